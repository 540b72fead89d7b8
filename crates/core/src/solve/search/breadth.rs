//! Breadth-first search, over any way of storing a frontier.

use super::Query;
use super::halves::{self, Middle};
use crate::error::{Error, Result};
use crate::pieces::Move;
use crate::puzzle::{Board, Places, Rules};
use crate::solve::meter::Meter;

/// One level of a search.
#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    /// How many positions it holds.
    pub positions: u64,
    /// What it took to find, in the units of [`QUICK_WORK`](crate::solve::tuning::QUICK_WORK).
    pub work: u64,
}

/// The positions at one distance from an origin, with whatever is needed to find the next ones.
pub(super) trait Frontier {
    /// Moves on by one level. It may give up once it holds more than `memory` bytes.
    fn advance(&mut self, memory: u64, threads: usize) -> Result<Level>;

    /// The memory that it holds.
    fn bytes(&self) -> u64;

    /// A position in both frontiers, always the same one, given that no earlier levels met.
    fn meeting(&self, other: &Self) -> Option<Places>;
}

/// The length of a shortest way, and a position halfway along one.
fn meet<F: Frontier>(mut sides: [F; 2], within: u64, meter: &mut Meter) -> Result<(u64, Places)> {
    let mut seen = 2;
    for distance in 1..=within {
        let room = meter.budget.memory.saturating_sub(sides[1].bytes());
        let level = sides[0].advance(room, meter.budget.threads)?;
        seen += level.positions;
        meter.reach(distance, seen);
        meter.charge(level.work, sides[0].bytes() + sides[1].bytes())?;
        if level.positions == 0 {
            break;
        } else if let Some(middle) = sides[0].meeting(&sides[1]) {
            return Ok((distance, middle));
        }
        sides.swap(0, 1);
    }
    Err(Error::NoSolution)
}

/// Whether one legal move leads from `start` to `goal`.
fn are_neighbours(rules: &Rules, start: &Places, goal: &Places) -> bool {
    start.move_to(goal).is_some_and(|Move { disk, from, to }| {
        let larger = disk.index() + 1..;
        start[larger.clone()] == goal[larger]
            && Board::at(rules, start).check(from, to, Some(disk)).is_ok()
    })
}

/// The length of a shortest way between two different positions, and its moves if they are
/// wanted. `sides` makes the forward and the backward frontier for a pair of positions.
pub(super) fn shortest<F: Frontier>(
    query: Query,
    meter: &mut Meter,
    sides: impl Fn(&Places, &Places) -> [F; 2],
) -> Result<(u64, Vec<Move>)> {
    halves::solve(query, |[start, goal], within| {
        if within > 0 && are_neighbours(query.rules, start, goal) {
            return Ok(Middle { cost: 1, positions: [start.clone(), goal.clone()] });
        }
        let (cost, middle) = meet(sides(start, goal), within, meter)?;
        Ok(Middle { cost, positions: [middle.clone(), middle] })
    })
}
