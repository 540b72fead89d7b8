//! Dijkstra's search from both ends, one position at a time, over a hash map.

use super::Query;
use crate::{Board, Budget, Error, Move, Peg, Position, Result, Rules};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a position takes besides its disks: its entries in the map and the queue, with room for
/// both to grow.
const ENTRY_BYTES: u64 = 168;

/// The work of trying one move, in the units of [`QUICK_WORK`](super::QUICK_WORK).
const MOVE_WORK: u64 = 4;

struct Side {
    rules: Rules,
    /// The least cost known to each position, and the last move of that way.
    known: IndexMap<Box<[Peg]>, (u64, Option<Move>), FxBuildHasher>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

impl Side {
    fn new(rules: Rules, origin: &Position) -> Side {
        let known = IndexMap::from_iter([(origin.places().into(), (0, None))]);
        Side { rules, known, queue: BinaryHeap::from([Reverse((0, 0))]) }
    }

    /// Every position cheaper than this has been expanded.
    fn reach(&self) -> Option<u64> {
        self.queue.peek().map(|Reverse((cost, _))| *cost)
    }

    /// Expands the cheapest open position, and shows `reached` each way that it improves.
    /// Returns the number of moves tried.
    fn expand(&mut self, mut reached: impl FnMut(&[Peg], u64)) -> u64 {
        let Some(Reverse((cost, index))) = self.queue.pop() else { return 0 };
        let Some((places, _)) = self.known.get_index(index).filter(|(_, way)| way.0 == cost) else {
            return 0;
        };
        let mut position = Position::unchecked(self.rules.pegs(), places.to_vec());
        let mut tried = 0;
        for (mv, price) in Board::new(&self.rules, &position).legal_moves() {
            let cost = cost + u64::from(price);
            position.apply(mv);
            if self.known.get(position.places()).is_none_or(|way| cost < way.0) {
                let (index, _) = self.known.insert_full(position.places().into(), (cost, Some(mv)));
                self.queue.push(Reverse((cost, index)));
                reached(position.places(), cost);
            }
            position.apply(mv.reversed());
            tried += 1;
        }
        tried
    }

    /// The moves that lead from the origin to `places`, the last first.
    fn way_back(&self, mut places: Vec<Peg>) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || {
            let mv = self.known[&places[..]].1?;
            places[mv.disk.index()] = mv.from;
            Some(mv)
        })
    }
}

/// The least cost between two different positions, and moves that have it.
pub(super) fn search(query: Query, budget: &Budget) -> Result<(u64, Vec<Move>)> {
    let (disks, pegs) = (query.start.disks() as u64, query.rules.pegs() as u64);
    let entry = ENTRY_BYTES + disks;
    // Two searches that meet halfway have seen a fraction of the space.
    let mut meter = query.meter(budget, query.positions() * entry as f64 / 8.0);
    let mut forward = Side::new(query.rules.clone(), query.start);
    let mut backward = Side::new(query.rules.reversed(), query.goal);
    let mut best: Option<(u64, Vec<Peg>)> = None;
    while let (Some(ahead), Some(behind)) = (forward.reach(), backward.reach()) {
        let bound = ahead + behind;
        if bound > query.within || best.as_ref().is_some_and(|best| best.0 <= bound) {
            break;
        }
        let (side, other) = match forward.known.len() <= backward.known.len() {
            true => (&mut forward, &backward),
            false => (&mut backward, &forward),
        };
        let tried = side.expand(|places, cost| {
            if let Some((rest, _)) = other.known.get(places)
                && best.as_ref().is_none_or(|best| cost + rest < best.0)
            {
                best = Some((cost + rest, places.to_vec()));
            }
        });
        let positions = (forward.known.len() + backward.known.len()) as u64;
        let work = tried * (MOVE_WORK + disks / 8) + pegs * pegs / 16;
        meter.spend(work, positions * entry, bound, positions)?;
    }
    let (cost, middle) = best.filter(|best| best.0 <= query.within).ok_or(Error::NoSolution)?;
    let mut moves: Vec<Move> = forward.way_back(middle.clone()).collect();
    moves.reverse();
    moves.extend(backward.way_back(middle).map(Move::reversed));
    Ok((cost, moves))
}
