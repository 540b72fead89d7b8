//! The cheapest way under any costs and in a space of any size: two [`Wave`]s that meet.

use super::pages::Pages;
use super::wave::{Arcs, Wave};
use super::{Meter, Query};
use crate::{Budget, Error, Move, Peg, Position, Result, Rules};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// The meter is told whenever this much work has been done.
const WORK_PER_REPORT: u64 = 1 << 12;

/// What an entry in the map of crossings takes, with room for the map to grow.
const CROSSING_BYTES: u64 = 96;

struct Search<'a> {
    pages: Pages,
    meter: Meter<'a>,
}

/// What the meter is told of the waves.
#[derive(Clone, Copy)]
struct Tally {
    bytes: u64,
    bound: u64,
    positions: u64,
}

impl Tally {
    fn charge(self, pages: &mut Pages, meter: &mut Meter) -> Result<()> {
        if pages.work < WORK_PER_REPORT {
            return Ok(());
        }
        let work = std::mem::take(&mut pages.work);
        meter.spend(work, self.bytes + pages.bytes(), self.bound, self.positions)
    }
}

impl Search<'_> {
    /// The least cost between two different positions, and the positions before and after one move
    /// near the middle of a way that has it. `arcs` are the forward and the backward ones.
    fn meet(
        &mut self,
        arcs: &[Arcs; 2],
        ends: [&Position; 2],
        within: u64,
    ) -> Result<(u64, [Position; 2])> {
        let Search { pages, meter } = self;
        pages.clear();
        let [mut forward, mut backward] =
            [0, 1].map(|end| Wave::new(&arcs[end], 1 << end, pages.address(ends[end]), pages));
        let (wave, other, reach, tally) = loop {
            let (wave, other) = match forward.reached <= backward.reached {
                true => (&mut forward, &backward),
                false => (&mut backward, &forward),
            };
            let (reach, behind) = wave.reach().zip(other.reach()).ok_or(Error::NoSolution)?;
            let dearest = wave.arcs.dearest();
            let tally = Tally {
                bytes: wave.bytes() + other.bytes(),
                bound: (reach + behind).saturating_sub(dearest).max(reach).max(behind),
                positions: wave.reached + other.reached,
            };
            if reach + behind > within || !wave.advance(pages) {
                break (&*wave, other, reach, tally);
            }
            wave.prune(pages, |pages| tally.charge(pages, meter))?;
            tally.charge(pages, meter)?;
        };

        // The first move from one wave into the other need not be on a cheapest way, but one of
        // the moves that cross between them is.
        let mut crossings = FxHashMap::default();
        for &(address, cost) in wave.log.iter().take_while(|entry| entry.1 < reach) {
            for (arcs, cost) in wave.arcs.untried(cost, reach) {
                pages.try_moves(address, arcs, |pages, next| {
                    if pages.mark(next) == other.mark {
                        let best = crossings.entry(next).or_insert((cost, address));
                        *best = if cost < best.0 { (cost, address) } else { *best };
                    }
                    false
                });
            }
            let bytes = tally.bytes + crossings.len() as u64 * CROSSING_BYTES;
            Tally { bytes, ..tally }.charge(pages, meter)?;
        }
        let ways = other.log.iter().filter_map(|(next, rest)| {
            crossings.get(next).map(|(cost, address)| (cost + rest, [*address, *next]))
        });
        let best = ways.min_by_key(|way| way.0).filter(|way| way.0 <= within);
        let (cost, mut sides) = best.ok_or(Error::NoSolution)?;
        if wave.mark > other.mark {
            sides.reverse();
        }
        Ok((cost, sides.map(|address| pages.position(address))))
    }
}

/// All pegs but those that no way needs: of empty pegs that the rules treat alike, one for each
/// disk is enough.
fn useful_pegs(Query { rules, start, goal, .. }: Query) -> Vec<Peg> {
    let is_used = |peg: &Peg| start.places().contains(peg) || goal.places().contains(peg);
    let (mut useful, empty): (Vec<Peg>, Vec<Peg>) = Peg::all(rules.pegs()).partition(is_used);
    let used = useful.len();
    for peg in empty {
        let twins = useful[used..].iter().filter(|&&other| rules.treats_alike(peg, other));
        if twins.count() < start.disks() {
            useful.push(peg);
        }
    }
    useful
}

/// The least cost between two different positions, and moves that have it.
///
/// Waves keep no parents, so the moves come from solving each half in turn.
pub(super) fn search(query: Query, budget: &Budget) -> Result<(u64, Vec<Move>)> {
    let Query { rules, start, goal, within, .. } = query;
    let useful = useful_pegs(query);
    let rules = &rules.among(&useful);
    let arcs = [Arcs::new(rules), Arcs::new(&rules.reversed())];
    // Half the space at two bits a position, and as much again for the logs.
    let meter = query.meter(budget, (useful.len() as f64).powi(start.disks() as i32) / 4.0);
    let mut search = Search { pages: Pages::new(rules.pegs(), start.disks()), meter };
    let (cost, first) = search.meet(&arcs, [start, goal], within)?;
    // The moves still to be made, the nearest last. The goal ends the list as a move that stays.
    let mut ahead = vec![[goal.clone(), goal.clone()], first];
    let (mut here, mut moves) = (start.clone(), Vec::new());
    while let Some([before, after]) = ahead.pop() {
        if here == before {
            moves.extend(before.move_to(&after));
            here = after;
        } else {
            let middle = search.meet(&arcs, [&here, &before], cost)?.1;
            ahead.extend([[before, after], middle]);
        }
    }
    Ok((cost, moves))
}

/// How many positions lie at each distance from `start`, in moves.
pub(super) fn levels(rules: &Rules, start: &Position, budget: &Budget) -> Result<Vec<u64>> {
    let arcs = Arcs::new(&Rules::new(rules.pegs(), rules.arcs().map(|(a, b, _)| (a, b, 1)))?);
    let mut pages = Pages::new(rules.pegs(), start.disks());
    let mut meter = Meter::new(budget, start, pages.bytes_for_all(start.disks()));
    let (mut wave, mut levels) = (Wave::new(&arcs, 1, pages.address(start), &mut pages), vec![1]);
    while let Some(distance) = wave.reach() {
        let before = wave.reached;
        wave.advance(&mut pages);
        if wave.reached > before {
            levels.resize(distance as usize + 1, 0);
            levels[distance as usize] += wave.reached - before;
        }
        let bytes = wave.bytes() + 3 * size_of_val(&levels[..]) as u64;
        let tally = Tally { bytes, bound: levels.len() as u64 - 1, positions: wave.reached };
        wave.prune(&mut pages, |pages| tally.charge(pages, &mut meter))?;
        tally.charge(&mut pages, &mut meter)?;
    }
    Ok(levels)
}

/// The positions from which `goal` has one of these `costs`, by cost and then by their pegs, and
/// how many positions were visited for that. `None` if those would be more than `limit`.
pub(crate) fn starts(
    rules: &Rules,
    goal: &Position,
    costs: RangeInclusive<u64>,
    limit: usize,
) -> Option<(Vec<Position>, usize)> {
    let (arcs, mut pages) = (Arcs::new(&rules.reversed()), Pages::new(rules.pegs(), goal.disks()));
    let mut wave = Wave::new(&arcs, 1, pages.address(goal), &mut pages);
    while wave.log.len() <= limit && wave.reach().is_some_and(|reach| reach <= *costs.end()) {
        wave.advance(&mut pages);
    }
    if wave.log.len() > limit {
        return None;
    }
    let found = wave.log.iter().filter(|(_, cost)| costs.contains(cost));
    let mut found: Vec<_> = found.map(|&(address, cost)| (cost, pages.position(address))).collect();
    found.sort_unstable_by(|a, b| (a.0, a.1.places()).cmp(&(b.0, b.1.places())));
    Some((found.into_iter().map(|(_, start)| start).collect(), wave.log.len()))
}
