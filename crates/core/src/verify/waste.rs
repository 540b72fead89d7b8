//! Finds the first wasted move without asking for a distance after every move.
//!
//! The cost so far plus the distance left never falls. So that sum is tested once a block of
//! moves, and the first block in which it rose is bisected.

use super::{Context, Known, Waste};
use crate::{Move, Position, Result, UBig};

#[derive(Clone)]
pub(super) enum Finding {
    /// Every move before the block is on a shortest way.
    NoneYet,
    Found(Waste),
    /// The puzzle has no solution, so no move can lose one.
    Moot,
    Unknown,
}

/// The moves since the last test.
#[derive(Clone)]
pub(super) struct Block {
    pub finding: Finding,
    /// The moves, the cost and the position before the block.
    before: (u64, u128, Position),
    /// Each move, with how many lines after the first of its batch it stands.
    pub moves: Vec<(Move, u16)>,
    /// For each batch, its first index in `moves` and its first line.
    pub batches: Vec<(usize, u64)>,
}

impl Block {
    pub(super) fn new(start: &Position) -> Block {
        Block {
            finding: Finding::NoneYet,
            before: (0, 0, start.clone()),
            moves: Vec::new(),
            batches: Vec::new(),
        }
    }

    pub(super) fn is_watching(&self) -> bool {
        matches!(self.finding, Finding::NoneYet)
    }

    /// Whether there are enough moves to pay for a test, which is dearer with more disks or pegs.
    pub(super) fn is_full(&self) -> bool {
        let start = &self.before.2;
        let enough = if start.pegs() > 3 { usize::MAX } else { start.disks() * 2048 };
        self.moves.len() >= enough.clamp(1 << 14, 1 << 17)
    }

    /// Forgets all after the first `moves` moves of the list.
    pub(super) fn truncate(&mut self, moves: u64) {
        self.moves.truncate(moves.saturating_sub(self.before.0) as usize);
        if matches!(&self.finding, Finding::Found(waste) if waste.step > moves) {
            self.finding = Finding::Moot;
        }
    }

    /// Tests the block, which ends at `position` with a total `cost`, and starts the next one.
    /// `left` is the distance from there, if the caller has it already.
    pub(super) fn test(
        &mut self,
        context: &Context,
        position: Position,
        cost: u128,
        left: Option<&Known<UBig>>,
    ) -> Result<()> {
        if self.is_watching() && !self.moves.is_empty() {
            self.finding = self.search(context, &position, cost, left)?;
        }
        self.before = (self.before.0 + self.moves.len() as u64, cost, position);
        self.moves.clear();
        self.batches.clear();
        Ok(())
    }

    fn search(
        &self,
        context: &Context,
        end: &Position,
        end_cost: u128,
        left: Option<&Known<UBig>>,
    ) -> Result<Finding> {
        let distance = |position: &Position| context.guide.distance(position, &context.budget);
        let shortest = match distance(&context.start)? {
            Known::Is(shortest) => shortest,
            Known::Never => return Ok(Finding::Moot),
            Known::Unknown => return Ok(Finding::Unknown),
        };
        let is_on_course = |cost: u128, left: Known<UBig>| match left {
            Known::Is(left) => Some(left + cost <= shortest),
            Known::Never => Some(false),
            Known::Unknown => (UBig::from(cost) > shortest).then_some(false),
        };
        match is_on_course(end_cost, left.cloned().map_or_else(|| distance(end), Ok)?) {
            Some(true) => return Ok(Finding::NoneYet),
            Some(false) => {}
            None => return Ok(Finding::Unknown),
        }
        let (mut good, mut bad) = (0, self.moves.len());
        let (_, mut cost, mut position) = self.before.clone();
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            let (mut next_cost, mut next) = (cost, position.clone());
            for &(mv, _) in &self.moves[good..middle] {
                next_cost += u128::from(context.puzzle.rules().cost(mv.from, mv.to).unwrap_or(0));
                next.apply(mv);
            }
            match is_on_course(next_cost, distance(&next)?) {
                Some(true) => (good, cost, position) = (middle, next_cost, next),
                Some(false) => bad = middle,
                None => return Ok(Finding::Unknown),
            }
        }
        let better = context.guide.hint(&position, &context.budget)?;
        if better.is_none() && !context.puzzle.is_goal(&position) {
            return Ok(Finding::Unknown);
        }
        let (played, offset) = self.moves[good];
        let line = self.batches.iter().rfind(|batch| batch.0 <= good).map_or(0, |batch| batch.1)
            + u64::from(offset);
        Ok(Finding::Found(Waste { step: self.before.0 + bad as u64, line, played, better }))
    }
}
