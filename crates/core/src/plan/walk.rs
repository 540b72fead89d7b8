//! The moves of a plan, in order.

use super::{PartId, Plan, Step};
use crate::pieces::Move;
use dashu_int::UBig;
use std::borrow::Borrow;

/// A place in a plan: the open parts, each with the index of its next step.
#[derive(Clone, Debug)]
pub(crate) struct Walk(Vec<(PartId, usize)>);

impl Walk {
    /// A walk that begins after `skip` moves.
    pub(crate) fn after(plan: &Plan, skip: &UBig) -> Walk {
        let mut path = plan.path(skip);
        path.iter_mut().rev().skip(1).for_each(|(_, index)| *index += 1);
        Walk(path)
    }

    /// The next move, or the next part if that has at most `whole` moves.
    pub(crate) fn next(&mut self, plan: &Plan, whole: u64) -> Option<Step> {
        loop {
            let (id, index) = self.0.last_mut()?;
            let step = plan.parts[*id].steps.get(*index).copied();
            *index += 1;
            match step {
                None => drop(self.0.pop()),
                Some(Step::Part(child)) if whole == 0 || plan.parts[child].len > whole.into() => {
                    self.0.push((child, 0));
                }
                _ => return step,
            }
        }
    }
}

/// An iterator over the moves of a plan, which it may borrow or own. Each move takes constant
/// time on average.
#[derive(Clone, Debug)]
pub struct Moves<P> {
    plan: P,
    walk: Walk,
}

impl<P: Borrow<Plan>> Moves<P> {
    /// The moves of `plan` after the first `skip`.
    pub fn after(plan: P, skip: &UBig) -> Self {
        Moves { walk: Walk::after(plan.borrow(), skip), plan }
    }
}

impl<P: Borrow<Plan>> Iterator for Moves<P> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        match self.walk.next(self.plan.borrow(), 0)? {
            Step::Move(mv) => Some(mv),
            Step::Part(_) => unreachable!("no part is empty"),
        }
    }
}

impl Plan {
    /// All the moves. [`Moves::after`] begins anywhere else.
    pub fn moves(&self) -> Moves<&Plan> {
        Moves::after(self, &UBig::ZERO)
    }

    /// How many moves are left after the first `skip`, up to `limit`.
    pub(crate) fn slice_len(&self, skip: &UBig, limit: Option<&UBig>) -> UBig {
        let left = self.len() - skip.min(self.len());
        limit.map_or(&left, |limit| limit.min(&left)).clone()
    }

    pub(crate) fn moves_of(&self, part: PartId) -> Moves<&Plan> {
        Moves { plan: self, walk: Walk(vec![(part, 0)]) }
    }
}
