//! Seeded material for test inputs.

use hanoi_core::{Budget, Dice, Disk, Layout, Peg, Position, Puzzle, Rules, UBig};

/// How many small inputs come before the bounds and the traps.
pub(crate) const SMALL_ROUNDS: u64 = 16;

#[derive(Clone, Copy)]
enum Scale {
    /// So far above the lower bound.
    Small(u64),
    Largest,
    Any,
}

pub(crate) struct Cases {
    pub dice: Dice,
    scale: Scale,
}

impl Cases {
    pub(crate) fn nth(seed: u64, round: u64) -> Cases {
        let scale = if round < SMALL_ROUNDS { Scale::Small(round) } else { Scale::Any };
        Cases { dice: Dice::new(seed.wrapping_mul(1_000_003).wrapping_add(round)), scale }
    }

    pub(crate) fn largest(seed: u64) -> Cases {
        Cases { dice: Dice::new(seed), scale: Scale::Largest }
    }

    pub(crate) fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.dice.below((high - low + 1) as usize) as u64
    }

    /// A size within the limits, as this round's scale asks.
    pub(crate) fn size(&mut self, low: u64, high: u64) -> u64 {
        match self.scale {
            Scale::Small(round) => high.min(low + round),
            Scale::Largest => high,
            Scale::Any => self.between(low, high),
        }
    }

    /// The cases of one input, each ending its last line. A small input has just one.
    pub(crate) fn several(
        &mut self,
        most: u64,
        mut case: impl FnMut(&mut Cases) -> String,
    ) -> Vec<String> {
        let count = if matches!(self.scale, Scale::Small(_)) { 1 } else { self.size(1, most) };
        (0..count).map(|_| case(self) + "\n").collect()
    }

    /// Cases after a line with their number.
    pub(crate) fn counted(&mut self, most: u64, case: impl FnMut(&mut Cases) -> String) -> String {
        let cases = self.several(most, case);
        format!("{}\n{}", cases.len(), cases.concat())
    }

    /// Cases before a `closing` line.
    pub(crate) fn closed(
        &mut self,
        closing: &str,
        case: impl FnMut(&mut Cases) -> String,
    ) -> String {
        self.several(100, case).concat() + closing
    }

    /// One number on a line.
    pub(crate) fn lone(&mut self, low: u64, high: u64) -> String {
        format!("{}\n", self.size(low, high))
    }

    /// A step from `first` to 2^disks - 1, often one of those two.
    pub(crate) fn step(&mut self, first: u8, disks: u64) -> UBig {
        let steps = (UBig::ONE << disks as usize) - first;
        match self.dice.below(8) {
            0 => first.into(),
            1 => steps + first - 1u8,
            _ => self.dice.below_big(&steps) + first,
        }
    }

    pub(crate) fn position(&mut self, pegs: usize, disks: u64) -> Position {
        Position::new(pegs, self.dice.places(pegs, disks as usize)).expect("the pegs exist")
    }

    /// A position of the classic solution from A to `goal`.
    pub(crate) fn on_the_way(&mut self, disks: u64, goal: Peg) -> Position {
        let puzzle =
            |rules| Puzzle::new(rules, disks, Layout::Tower(Peg(0)), Some(Layout::Tower(goal)));
        let plan = Rules::parse("classic", None)
            .and_then(puzzle)
            .and_then(|puzzle| puzzle.solve(&Budget::default()));
        plan.ok().and_then(|plan| plan.at(&self.step(0, disks))).expect("a small classic puzzle").1
    }

    /// A position on the way to C, on the way to B, or anywhere.
    pub(crate) fn maybe_on_the_way(&mut self, disks: u64) -> Position {
        match self.dice.below(4) {
            0 => self.position(3, disks),
            1 => self.on_the_way(disks, Peg(1)),
            _ => self.on_the_way(disks, Peg(2)),
        }
    }
}

pub(crate) fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// The peg of each disk as a number from 1, smallest disk first.
pub(crate) fn places(position: &Position) -> String {
    spaced(position.places().iter().map(|peg| peg.0 + 1))
}

/// One line a peg: a count, and then the disks from the bottom up.
pub(crate) fn stacks(position: &Position) -> String {
    let line = |stack: &Vec<Disk>| {
        spaced([stack.len() as u32].into_iter().chain(stack.iter().map(|disk| disk.0)))
    };
    position.stacks().iter().map(line).collect::<Vec<_>>().join("\n")
}
