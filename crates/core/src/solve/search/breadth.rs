//! Breadth-first search, over any way of storing a frontier.

use super::{Meter, Query};
use crate::{Error, Move, Position, Result};

/// One level of a search.
#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    /// How many positions it holds.
    pub positions: u64,
    /// What it took to find, in the units of [`QUICK_WORK`](super::QUICK_WORK).
    pub work: u64,
}

/// The positions at one distance from an origin, with whatever is needed to find the next ones.
pub(super) trait Frontier {
    /// Moves on by one level. It may give up once it holds more than `memory` bytes.
    fn advance(&mut self, memory: u64, threads: usize) -> Level;

    /// The memory that it holds.
    fn bytes(&self) -> u64;

    /// A position in both frontiers, always the same one, given that no earlier levels met.
    fn meeting(&self, other: &Self) -> Option<Position>;
}

/// The size of every level.
pub(super) fn levels(mut frontier: impl Frontier, meter: &mut Meter) -> Result<Vec<u64>> {
    let (mut levels, mut seen) = (vec![1], 1);
    loop {
        // Growing the list of levels holds it three times over for a moment.
        let own = 3 * size_of_val(&levels[..]) as u64;
        let level = frontier.advance(meter.memory.saturating_sub(own), meter.budget.threads);
        seen += level.positions;
        meter.spend(level.work, own + frontier.bytes(), levels.len() as u64 - 1, seen)?;
        if level.positions == 0 {
            return Ok(levels);
        }
        levels.push(level.positions);
    }
}

/// The length of a shortest way, and a position halfway along one.
fn meet<F: Frontier>(mut sides: [F; 2], within: u64, meter: &mut Meter) -> Result<(u64, Position)> {
    let mut seen = 2;
    for distance in 1..=within {
        let level =
            sides[0].advance(meter.memory.saturating_sub(sides[1].bytes()), meter.budget.threads);
        seen += level.positions;
        meter.spend(level.work, sides[0].bytes() + sides[1].bytes(), distance, seen)?;
        if level.positions == 0 {
            break;
        } else if let Some(middle) = sides[0].meeting(&sides[1]) {
            return Ok((distance, middle));
        }
        sides.swap(0, 1);
    }
    Err(Error::NoSolution)
}

/// The length of a shortest way between two different positions, and its moves if they are
/// wanted. `sides` makes the forward and the backward frontier for a pair of positions.
///
/// Frontiers keep no parents, so the moves come from solving each half in turn. The halves are
/// far smaller searches than the whole.
pub(super) fn shortest<F: Frontier>(
    query: Query,
    meter: &mut Meter,
    sides: impl Fn(&Position, &Position) -> [F; 2],
) -> Result<(u64, Vec<Move>)> {
    let (distance, middle) = meet(sides(query.start, query.goal), query.within, meter)?;
    let mut moves = Vec::new();
    if !query.moves {
        return Ok((distance, moves));
    }
    let mut here = query.start.clone();
    // The positions still to be passed, the nearest last, each with its distance from the start.
    let mut ahead = vec![(query.goal.clone(), distance), (middle, distance.div_ceil(2))];
    while let Some((next, at)) = ahead.pop() {
        let gap = at - moves.len() as u64;
        if gap > 1 {
            let middle = meet(sides(&here, &next), gap, meter)?.1;
            ahead.extend([(next, at), (middle, at - gap / 2)]);
            continue;
        }
        moves.extend(here.move_to(&next));
        here = next;
    }
    Ok((distance, moves))
}
