//! The parts of a plan as the calls of a recursive program.

use super::{Purpose, Span};
use crate::error::{Result, too_much};
use crate::plan::{PartId, Plan, Step};
use crate::puzzle::Layout;
use dashu_int::UBig;

/// The most lines of an outline.
const MOST_CALLS: usize = 5000;

/// A part that a search found has no structure, so only this many of its moves are shown.
const MOST_STEPS: usize = 12;

/// A stretch of a solution with one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// How many calls it lies within.
    pub depth: usize,
    /// Its purpose, such as to move 3 disks from A to B.
    pub task: Purpose,
    /// The step of its first move.
    pub first: UBig,
    /// How many moves it has.
    pub moves: UBig,
}

impl Call {
    /// The step of its last move.
    pub fn last(&self) -> UBig {
        &self.first + &self.moves - 1u8
    }
}

impl Plan {
    /// A part that is a single move is that move.
    fn simplest(&self, step: Step) -> Step {
        match step {
            Step::Part(id) if self.part(id).steps.len() == 1 => self.part(id).steps[0],
            _ => step,
        }
    }

    /// What a part is for; `None` if it is a single move.
    pub(crate) fn purpose(&self, id: PartId) -> Option<Purpose> {
        let part = self.part(id);
        let disks = match (part.smallest, part.largest) {
            (disk, largest) if disk == largest => Span::One { disk },
            (smallest, largest) if smallest.0 == 1 => Span::Smallest { disks: largest.0 },
            (smallest, largest) => Span::Between { smallest, largest },
        };
        (part.steps.len() > 1).then_some(match (part.from, &part.to) {
            (Some(from), &Some(Layout::Tower(to))) => Purpose::Transfer { disks, from, to },
            (None, &Some(Layout::Tower(to))) => Purpose::Gather { disks, to },
            (_, Some(Layout::Spread(end))) => {
                let pegs = || end.placed().map(|(_, peg)| peg);
                Purpose::Divide { disks, one: pegs().min()?, other: pegs().max()? }
            }
            (Some(from), None) => Purpose::Spread { disks, from },
            (None, None) => Purpose::Rearrange { disks },
        })
    }

    fn call(&self, step: Step, depth: usize, first: UBig) -> Call {
        let task = match self.simplest(step) {
            Step::Move(mv) => Purpose::Single { step: mv },
            Step::Part(id) => self.purpose(id).unwrap_or(Purpose::Rest),
        };
        Call { depth, task, first, moves: self.step_len(step).clone() }
    }

    /// The whole solution and its parts, in order, down to `depth` levels below the whole.
    /// Fails if that is more than 5,000 calls.
    pub fn outline(&self, depth: usize) -> Result<Vec<Call>> {
        let mut calls = Vec::new();
        let mut pending = Vec::from_iter(self.root().map(|root| (Step::Part(root), 0, UBig::ONE)));
        let mut left_out = None;
        while let Some((step, level, mut first)) = pending.pop() {
            if calls.len() == MOST_CALLS {
                too_much!(Outline { most: MOST_CALLS });
            }
            calls.push(self.call(step, level, first.clone()));
            let Step::Part(id) = self.simplest(step) else { continue };
            let steps = if level < depth { &self.part(id).steps[..] } else { &[] };
            let siblings = pending.len();
            for &step in steps.iter().take(MOST_STEPS) {
                pending.push((step, level + 1, first.clone()));
                first += self.step_len(step);
            }
            pending[siblings..].reverse();
            if steps.len() > MOST_STEPS {
                let moves = (steps.len() - MOST_STEPS).into();
                left_out = Some(Call { depth: level + 1, task: Purpose::Rest, first, moves });
            }
        }
        calls.extend(left_out);
        Ok(calls)
    }

    /// The calls that are under way at move `step`, from the whole solution down to that move.
    /// It is empty at step 0, and `None` past the last move.
    pub fn stack(&self, step: &UBig) -> Option<Vec<Call>> {
        let Some(root) = self.root().filter(|_| !step.is_zero()) else {
            return step.is_zero().then(Vec::new);
        };
        let mut first = UBig::ONE;
        let mut calls = vec![self.call(Step::Part(root), 0, first.clone())];
        for (id, index) in self.path(&(step - 1u8)) {
            let steps = &self.part(id).steps;
            steps[..index].iter().for_each(|&step| first += self.step_len(step));
            calls.extend(
                (steps.len() > 1).then(|| self.call(steps[index], calls.len(), first.clone())),
            );
        }
        (step <= self.len()).then_some(calls)
    }
}
