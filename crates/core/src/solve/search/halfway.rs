//! From tower to tower under the classic rules, by a search of all disks but the largest to half the
//! depth.
//!
//! Before the largest disk first moves, the others must reach a middle position, which leaves its peg
//! and one more empty. Say that this takes d moves. After its last move they need d again, and the
//! mirror image of the first half does it. So the shortest solutions have 2d + 1 moves, and move the
//! largest disk once.
//!
//! A level is a sorted list of [classes](super::classes). Every move can be taken back, so two levels
//! are enough to recognise the classes that have been seen. The [`Patterns`] drop those that cannot
//! arrive in time.

use super::classes::{Classes, Key};
use super::patterns::{self, Patterns, free_twins};
use super::ways::Ways;
use crate::error::{Error, Result};
use crate::solve::meter::Meter;
use crate::solve::tuning::{
    BLOCK_MOVES, BLOCKS_PER_THREAD, HALFWAY_MOVE_WORK, TABLE_ROOM, TABLE_SHARE,
};
use dashu_int::UBig;

type Level<W> = Vec<(Key, W)>;

fn bytes<W: Ways>(level: &Level<W>) -> u64 {
    let own = level.capacity() * size_of::<(Key, W)>();
    own as u64 + level.iter().map(|entry| entry.1.bytes()).sum::<u64>()
}

/// Sorts a level, and joins the entries of each class.
fn tidy<W: Ways>(level: &mut Level<W>) {
    level.sort_unstable_by_key(|entry| entry.0);
    level.dedup_by(|later, first| {
        let is_same = later.0 == first.0;
        if is_same {
            first.1.add(&later.1);
        }
        is_same
    });
}

/// Drops the part of a sorted list that comes before `key`, and says whether `key` is next. It is
/// quick when that part is short.
fn skip_to<W>(list: &mut &[(Key, W)], key: Key) -> bool {
    let mut end = 1;
    while list.get(end).is_some_and(|entry| entry.0 < key) {
        end *= 2;
    }
    *list = &list[list[..end.min(list.len())].partition_point(|entry| entry.0 < key)..];
    list.first().is_some_and(|entry| entry.0 == key)
}

struct Search<'a, W> {
    classes: Classes,
    patterns: &'a mut Patterns,
    /// The last two levels, the later one second.
    levels: [Level<W>; 2],
    /// The classes in a block.
    block: usize,
    /// The work of the moves so far.
    work: u64,
}

impl<W: Ways> Search<'_, W> {
    /// The new classes that follow a `block` of the last level and might arrive within `left` more
    /// moves, and the number of moves that were tried.
    fn after(&self, block: &[(Key, W)], left: u64) -> (Level<W>, u64) {
        let mut next = Vec::new();
        for (key, ways) in block {
            self.classes.steps(*key, |step| next.push((step.key, ways.times(step.moves))));
        }
        let moves = next.len() as u64;
        tidy(&mut next);
        let (mut seen, mut labels) = (self.levels.each_ref().map(Vec::as_slice), Vec::new());
        next.retain(|&(key, _)| {
            if seen.iter_mut().any(|level| skip_to(level, key)) {
                return false;
            }
            labels.clear();
            labels.extend(self.classes.labels(key));
            self.patterns.allows(&labels, left)
        });
        next.shrink_to_fit();
        (next, moves)
    }

    /// Adds the tables that have become worth their work. The levels take `held` bytes.
    fn strengthen(&mut self, held: u64, meter: &mut Meter) -> Result<()> {
        loop {
            let ((bytes, work), disks) = (self.patterns.next_size(), self.patterns.disks() + 1);
            let room = (meter.budget.memory / TABLE_ROOM).saturating_sub(self.patterns.bytes());
            if disks >= self.classes.disks || work / TABLE_SHARE > self.work || bytes > room {
                return Ok(());
            }
            self.patterns.extend(held, meter)?;
        }
    }

    /// Moves on by one level, after which `left` moves remain.
    fn advance(&mut self, left: u64, meter: &mut Meter) -> Result<()> {
        let held = self.levels.iter().map(bytes).sum();
        self.strengthen(held, meter)?;
        let (mut next, mut outside) = (Level::new(), 0);
        for batch in
            self.levels[1].chunks(self.block * BLOCKS_PER_THREAD * meter.budget.threads.max(1))
        {
            let parts =
                meter.share(u64::MAX, batch.chunks(self.block), |block| self.after(block, left))?;
            let work = HALFWAY_MOVE_WORK * parts.iter().map(|part| part.1).sum::<u64>();
            let added = parts.iter().map(|part| bytes(&part.0)).sum::<u64>();
            outside += added;
            self.work += work;
            meter.progress.positions += batch.len() as u64;
            meter.charge(work, self.patterns.bytes() + held + outside + added)?;
            next.reserve_exact(parts.iter().map(|part| part.0.len()).sum());
            next.extend(parts.into_iter().flat_map(|part| part.0));
        }
        tidy(&mut next);
        next.shrink_to_fit();
        self.levels = [std::mem::take(&mut self.levels[1]), next];
        Ok(())
    }
}

/// A number of moves that no solution beats. The disks leave the first peg from the smallest up, so of
/// those that move only once in the first half, each takes a spare peg of its own. The others move
/// at least twice.
pub(super) fn least_moves(pegs: usize, disks: usize) -> u64 {
    let (smaller, spare) = (disks as u64 - 1, pegs as u64 - 2);
    2 * (smaller + smaller.saturating_sub(spare)) + 1
}

/// More bytes than a search can hold: an entry for each position, or for each way to group the disks.
pub(super) fn bytes_for_all(pegs: usize, disks: usize) -> f64 {
    (1..disks).map(|disk| pegs.min(disk + 1) as f64).product::<f64>()
        * size_of::<(Key, UBig)>() as f64
}

/// The length of the shortest solutions for a tower of so many disks, and their number. It fails with
/// [`Error::NoSolution`] if they have more moves than `within`.
pub(super) fn search<W: Ways>(
    pegs: usize,
    disks: usize,
    within: u64,
    patterns: &mut Patterns,
    meter: &mut Meter,
) -> Result<(u64, W)> {
    let deepest = within.checked_sub(1).ok_or(Error::NoSolution)? / 2;
    if disks == 1 {
        return Ok((1, W::one()));
    }
    let classes = patterns::classes(pegs, disks - 1)?;
    // Between two pegs, at most one move is legal.
    let (levels, block) = ([vec![], vec![(0, W::one())]], BLOCK_MOVES / (pegs * (pegs - 1) / 2));
    let mut search = Search { classes, patterns, levels, block, work: 0 };
    for depth in 1..=deepest {
        meter.progress.depth = 2 * depth + 1;
        search.advance(deepest - depth, meter)?;
        let Search { classes, levels: [_, level], .. } = &search;
        // Of the positions of a class, a share leaves the goal empty: `free` in `pegs - 1`.
        let halves = level.iter().filter_map(|(key, ways)| {
            let free = free_twins(pegs, classes.labels(*key));
            let weight = || classes.weight(*key) * UBig::from(pegs - 1);
            (free > 0).then(|| ways.times(free).through(ways, weight))
        });
        if let Some(ways) = halves.reduce(|mut sum, ways| {
            sum.add(&ways);
            sum
        }) {
            return Ok((2 * depth + 1, ways));
        }
    }
    Err(Error::NoSolution)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;

    /// The search proves a count by finding nothing, so it must be seen to find something too.
    #[test]
    fn one_more_move_lets_the_search_find_a_solution() {
        // OEIS A007664 and A007665.
        let four = [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97];
        let five = [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47, 55];
        for (pegs, counts) in [(4, four), (5, five)] {
            let (mut patterns, mut meter) =
                (Patterns::new(pegs), Meter::new(Budget::default(), u64::MAX));
            for (disks, moves) in (1..).zip(counts) {
                let mut within = |most| search::<()>(pegs, disks, most, &mut patterns, &mut meter);
                assert!(matches!(within(moves - 1), Err(Error::NoSolution)), "{disks} on {pegs}");
                assert_eq!(within(moves).unwrap().0, moves);
                assert!(least_moves(pegs, disks) <= moves);
                // With room to spare it must not report a longer solution either.
                assert!(disks > 11 || within(moves + 6).unwrap().0 == moves);
            }
            assert!(patterns.disks() > 6, "the tables played no part");
        }
    }
}
