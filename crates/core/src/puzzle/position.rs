//! Where every disk is.

use crate::error::{Result, invalid};
use crate::limits;
use crate::number::half_width;
use crate::pieces::{Disk, Move, Peg};
use hanoi_words::excerpt;
use std::fmt;

/// The peg of each disk. Disks on a peg always lie in order, so every position is legal.
///
/// It displays as stacks from the bottom up, `3,1/2/`, and serializes as `[[3,1],[2],[]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: u8,
    pub(crate) places: Vec<Peg>,
}

pub(super) fn check_pegs(pegs: usize) -> Result<()> {
    if !(3..=limits::PEGS).contains(&pegs) {
        invalid!(PegCount { pegs, most: limits::PEGS });
    }
    Ok(())
}

/// The pegs of the `disks` disks that `number` places, smallest first.
pub(crate) fn digits(number: u64, pegs: usize, disks: usize) -> impl Iterator<Item = Peg> {
    (0..disks).scan(number, move |rest, _| {
        let peg = Peg((*rest % pegs as u64) as u8);
        *rest /= pegs as u64;
        Some(peg)
    })
}

/// The number that has these pegs as its digits, smallest disk lowest.
pub(crate) fn number(places: impl DoubleEndedIterator<Item = Peg>, pegs: usize) -> u64 {
    places.rev().fold(0, |number, peg| number * pegs as u64 + u64::from(peg.0))
}

impl Position {
    /// The position with disk `i + 1` on `places[i]`.
    pub fn new(pegs: usize, places: Vec<Peg>) -> Result<Position> {
        check_pegs(pegs)?;
        places.iter().max().map(|peg| peg.among(pegs)).transpose()?;
        Ok(Position::unchecked(pegs, places))
    }

    pub(crate) fn unchecked(pegs: usize, places: Vec<Peg>) -> Position {
        Position { pegs: pegs as u8, places }
    }

    /// The position with these stacks of disk numbers, each from the bottom up.
    pub fn from_stacks(stacks: &[Vec<u32>]) -> Result<Position> {
        check_pegs(stacks.len())?;
        let mut places = vec![None; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in Peg::all(stacks.len()).zip(stacks) {
            for &disk in stack {
                let Some(index) = disk.checked_sub(1) else {
                    invalid!(DiskZero);
                };
                if places.get_mut(index as usize).and_then(|place| place.replace(peg)).is_some() {
                    invalid!(DiskTwice { disk: Disk(disk) });
                }
            }
            if let Some(pair) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                invalid!(UpsideDown { disk: Disk(pair[1]), under: Disk(pair[0]), peg });
            }
        }
        if let Some(index) = places.iter().position(Option::is_none) {
            invalid!(DiskMissing { disk: Disk::at_index(index) });
        }
        Ok(Position::unchecked(stacks.len(), places.into_iter().flatten().collect()))
    }

    /// Reads `3,1/2/` or `[[3,1],[2],[]]`.
    pub fn parse(text: &str) -> Result<Position> {
        let text = half_width(text);
        let text = text.trim();
        // An empty stack takes far more memory than its text, so the stacks are counted first.
        let marks = text.bytes().filter(|byte| b"/[".contains(byte)).count();
        let pegs = if text.starts_with('[') { marks - 1 } else { marks + 1 };
        if pegs > limits::PEGS {
            check_pegs(pegs)?;
        }
        let stack = |part: &str| -> Option<Vec<u32>> {
            let disks = part.split(|c: char| c == ',' || c.is_whitespace());
            disks.filter(|disk| !disk.is_empty()).map(|disk| disk.parse().ok()).collect()
        };
        let stacks: Option<Vec<Vec<u32>>> = if text.starts_with('[') {
            serde_json::from_str(text).ok()
        } else {
            text.split('/').map(stack).collect()
        };
        match stacks {
            Some(stacks) if stacks.len() >= 3 => Position::from_stacks(&stacks),
            _ => invalid!(NotAPosition { text: excerpt(text) }),
        }
    }

    /// Whether a text has the marks of a position, and so is neither a number nor a peg.
    pub(super) fn has_marks(text: &str) -> bool {
        half_width(text).contains(['/', '['])
    }

    /// [`parse`](Position::parse) for a text that has the marks of a position, and otherwise `None`.
    pub fn parse_if_stacks(text: &str) -> Result<Option<Position>> {
        Position::has_marks(text).then(|| Position::parse(text)).transpose()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs.into()
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.places.len()
    }

    /// The peg of each disk, smallest disk first.
    pub fn places(&self) -> &[Peg] {
        &self.places
    }

    /// The disks on each peg, from the bottom up.
    pub fn stacks(&self) -> Vec<Vec<Disk>> {
        let mut stacks = vec![Vec::new(); self.pegs()];
        for (index, peg) in self.places.iter().enumerate().rev() {
            stacks[peg.index()].push(Disk::at_index(index));
        }
        stacks
    }

    /// The peg that holds all the disks, if there are disks and one peg does.
    pub fn tower(&self) -> Option<Peg> {
        self.places.first().copied().filter(|first| self.places.iter().all(|peg| peg == first))
    }

    /// This position with each peg's disks on the peg that `names` has in its place.
    pub(crate) fn renamed(&self, names: &[Peg]) -> Position {
        Position {
            pegs: self.pegs,
            places: self.places.iter().map(|peg| names[peg.index()]).collect(),
        }
    }

    /// The move that leads to `next`, which differs in one disk at most.
    pub(crate) fn move_to(&self, next: &Position) -> Option<Move> {
        let mut places = self.places.iter().zip(&next.places).enumerate();
        let (index, (&from, &to)) = places.find(|(_, (from, to))| from != to)?;
        Some(Move { disk: Disk::at_index(index), from, to })
    }

    /// Makes a move that is known to be legal, such as one from a plan.
    ///
    /// # Panics
    /// If the position has no such disk.
    pub fn apply(&mut self, mv: Move) {
        self.places[mv.disk.index()] = mv.to;
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stack =
            |stack: &Vec<Disk>| stack.iter().map(Disk::to_string).collect::<Vec<_>>().join(",");
        f.write_str(&self.stacks().iter().map(stack).collect::<Vec<_>>().join("/"))
    }
}

impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        self.stacks().serialize(to)
    }
}
