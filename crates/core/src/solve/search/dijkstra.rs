//! Dijkstra's search from one origin, with no queue of positions.
//!
//! Positions are logged as they are reached, which is in order of cost. For each price that an arc
//! has, a cursor walks along the log and tries the arcs of that price, and the cursor with the
//! cheapest move goes next. So the first way to a position is a cheapest one, and a mark is all
//! that has to be kept of it once its neighbours have been reached too.

use super::pages::{Address, Pages, make_room};
use crate::error::Result;
use crate::pieces::Peg;
use crate::puzzle::Rules;
use crate::solve::tuning::SHORT_LOG;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// The arcs of one price.
struct Group {
    price: u64,
    arcs: Vec<(Peg, Peg)>,
}

/// The arcs of some rules, the cheapest first.
pub(super) struct Arcs(Vec<Group>);

impl Arcs {
    pub(super) fn new(rules: &Rules) -> Arcs {
        let mut arcs: Vec<_> = rules.arcs().collect();
        arcs.sort_by_key(|arc| arc.2);
        let group = |arcs: &[(Peg, Peg, u32)]| Group {
            price: arcs[0].2.into(),
            arcs: arcs.iter().map(|arc| (arc.0, arc.1)).collect(),
        };
        Arcs(arcs.chunk_by(|a, b| a.2 == b.2).map(group).collect())
    }

    pub(super) fn highest_cost(&self) -> u64 {
        self.0.last().map_or(0, |group| group.price)
    }

    /// The arcs that lead from a position of this `cost` to `reach` or beyond, by their cost then.
    pub(super) fn untried(
        &self,
        cost: u64,
        reach: u64,
    ) -> impl Iterator<Item = (&[(Peg, Peg)], u64)> {
        let tried = self.0.partition_point(|group| cost + group.price < reach);
        self.0[tried..].iter().map(move |group| (&group.arcs[..], cost + group.price))
    }
}

pub(super) struct DijkstraSide<'a> {
    pub arcs: &'a Arcs,
    /// What it writes on the positions that it reaches: 1 or 2.
    pub mark: u8,
    /// Those positions with their costs, less any that have been pruned.
    pub log: Vec<(Address, u64)>,
    pub reached: u64,
    /// For each cursor, the cost after its next move, its group, and its place in the log.
    cursors: BinaryHeap<Reverse<(u64, usize, usize)>>,
    /// The groups whose cursors have come to the end of the log.
    idle: Vec<usize>,
    prune_at: usize,
}

impl<'a> DijkstraSide<'a> {
    pub(super) fn new(arcs: &'a Arcs, mark: u8, origin: Address, pages: &mut Pages) -> Self {
        pages.set_mark(origin, mark);
        let (log, cursors, idle) = (vec![(origin, 0)], BinaryHeap::new(), Vec::new());
        let mut side =
            DijkstraSide { arcs, mark, log, reached: 1, cursors, idle, prune_at: SHORT_LOG };
        side.place_cursors(0);
        side
    }

    fn place_cursors(&mut self, reach: u64) {
        self.cursors.clear();
        self.idle.clear();
        for (group, Group { price, .. }) in self.arcs.0.iter().enumerate() {
            let at = self.log.partition_point(|(_, cost)| cost + price < reach);
            match self.log.get(at) {
                Some((_, cost)) => self.cursors.push(Reverse((cost + price, group, at))),
                None => self.idle.push(group),
            }
        }
    }

    /// Every position cheaper than this has been reached; `None` once there are no more.
    pub(super) fn reach(&self) -> Option<u64> {
        self.cursors.peek().map(|cursor| cursor.0.0)
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.log.capacity() * size_of::<(Address, u64)>()) as u64
    }

    /// Tries the next few moves. Returns `false` if one leads to another side's mark.
    pub(super) fn advance(&mut self, pages: &mut Pages) -> bool {
        let Some(mut cursor) = self.cursors.peek_mut() else { return true };
        let Reverse((cost, group, mut at)) = *cursor;
        let (Group { price, arcs }, end) = (&self.arcs.0[group], self.log.len());
        // A small share of the log, so that two sides that take turns stay level.
        let last = end.min(at + 1 + (end / 8).min(1024) / arcs.len());
        while at < last && self.log[at].1 + price == cost {
            make_room(&mut self.log, arcs.len());
            let meets = pages.try_moves(self.log[at].0, arcs, |pages, next| {
                let mark = pages.mark(next);
                if mark == 0 {
                    pages.set_mark(next, self.mark);
                    self.log.push((next, cost));
                }
                mark & !self.mark != 0
            });
            if meets {
                return false;
            }
            at += 1;
        }
        if let Some((_, cost)) = self.log.get(at) {
            *cursor = Reverse((cost + price, group, at));
            drop(cursor);
        } else {
            PeekMut::pop(cursor);
            self.idle.push(group);
        }
        if self.log.len() > end {
            self.reached += (self.log.len() - end) as u64;
            let woken = |group: usize| Reverse((cost + self.arcs.0[group].price, group, end));
            self.cursors.extend(self.idle.drain(..).map(woken));
        }
        true
    }

    /// Each time that the log has grown by half, drops the positions whose neighbours have all been
    /// reached. `poll` is called for each position.
    pub(super) fn prune(
        &mut self,
        pages: &mut Pages,
        mut poll: impl FnMut(&mut Pages) -> Result<()>,
    ) -> Result<()> {
        let Some(reach) = self.reach().filter(|_| self.log.len() >= self.prune_at) else {
            return Ok(());
        };
        let mut kept = 0;
        for at in 0..self.log.len() {
            let (address, cost) = self.log[at];
            let is_open = |(arcs, _)| {
                pages.try_moves(address, arcs, |pages, next| pages.mark(next) != self.mark)
            };
            // The latest positions have tried no move yet, and are not worth a look.
            if cost == reach || self.arcs.untried(cost, reach).any(is_open) {
                self.log[kept] = (address, cost);
                kept += 1;
            }
            poll(pages)?;
        }
        self.log.truncate(kept);
        self.prune_at = kept + kept / 2 + SHORT_LOG;
        self.place_cursors(reach);
        Ok(())
    }
}
