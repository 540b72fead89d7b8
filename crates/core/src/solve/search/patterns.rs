//! Lower bounds for the search to half the depth, from exact distances for groups of disks.
//!
//! A *middle position* leaves the first peg and one other peg empty, so that a larger disk could
//! move. A table (a *pattern database*) holds, for each class of a few disks, the moves to the nearest
//! middle position. Other disks can only be in the way, and each move belongs to one group. So the
//! distances of several groups may be added.

use super::classes::{Classes, Key};
use crate::error::Result;
use crate::limits::PEGS;
use crate::pieces::Peg;
use crate::puzzle::Rules;
use crate::solve::meter::Meter;
use crate::solve::tuning::WORK_PER_PEG;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The distance of a class that has not been reached. As a bound it is still true: a table ends at
/// this depth.
const FAR: u8 = u8::MAX;

/// One thread takes this many entries at a time.
const BLOCK: usize = 1 << 16;

/// The classes of the disks above the largest, under the classic rules. All pegs but the first are twins.
pub(super) fn classes(pegs: usize, disks: usize) -> Result<Classes> {
    let groups = [vec![Peg(0)], Peg::all(pegs).skip(1).collect()];
    Classes::check(&Rules::parse("classic", Some(pegs))?, &groups, disks, 1)
}

/// How many of the twins are empty, if the first peg is empty too.
pub(super) fn free_twins(pegs: usize, mut labels: impl Iterator<Item = u8>) -> u64 {
    let used = labels.try_fold(0, |used, label| (label > 0).then_some(label.max(used)));
    used.map_or(0, |used| pegs as u64 - 1 - u64::from(used))
}

pub(in crate::solve) struct Patterns {
    pegs: usize,
    /// `endings[k][u]` is the number of ways to label k more disks once u twins are in use.
    endings: Vec<Vec<u64>>,
    /// The tables by their number of disks. A class has its place in the order of the keys.
    tables: Vec<Vec<AtomicU8>>,
}

impl Patterns {
    pub(in crate::solve) fn new(pegs: usize) -> Patterns {
        let mut patterns = Patterns { pegs, endings: vec![vec![1; pegs]], tables: Vec::new() };
        patterns.push(vec![AtomicU8::new(0)]);
        patterns
    }

    fn push(&mut self, table: Vec<AtomicU8>) {
        let fewer = &self.endings[self.tables.len()];
        let more = |used: usize| {
            let with_new_twin = fewer.get(used + 1).copied().unwrap_or(0);
            fewer[used].saturating_mul(used as u64 + 1).saturating_add(with_new_twin)
        };
        self.endings.push((0..self.pegs).map(more).collect());
        self.tables.push(table);
    }

    /// The disks of the largest table.
    pub(super) fn disks(&self) -> usize {
        self.tables.len() - 1
    }

    pub(in crate::solve) fn bytes(&self) -> u64 {
        self.tables.iter().map(|table| table.len() as u64).sum()
    }

    /// The bytes of the table for one more disk, and the work of making it.
    pub(super) fn next_size(&self) -> (u64, u64) {
        let entries = self.endings[self.tables.len()][0];
        (
            entries,
            entries.saturating_mul(WORK_PER_PEG * self.pegs.min(self.tables.len() + 2) as u64),
        )
    }

    /// The place of a class of so many disks in its table.
    #[inline(always)]
    fn place(&self, disks: usize, labels: impl Iterator<Item = u8>) -> usize {
        let (mut place, mut used) = (0, 0);
        for (label, endings) in labels.zip(self.endings[..disks].iter().rev()) {
            place += u64::from(label) * endings[usize::from(used)];
            used = label.max(used);
        }
        place as usize
    }

    /// The labels of the class at a place.
    fn labels(&self, disks: usize, place: usize) -> impl Iterator<Item = u8> {
        let (mut rest, mut used) = (place as u64, 0);
        self.endings[..disks].iter().rev().map(move |endings| {
            let label = (rest / endings[used]).min(used as u64 + 1);
            rest -= label * endings[used];
            used = used.max(label as usize);
            label as u8
        })
    }

    /// Adds the table for one more disk, by a breadth-first search from all middle positions. The
    /// caller holds `held` bytes beside the tables.
    pub(super) fn extend(&mut self, held: u64, meter: &mut Meter) -> Result<()> {
        let ((entries, work), disks) = (self.next_size(), self.disks() + 1);
        let classes = classes(self.pegs, disks)?;
        meter.charge(work, held + self.bytes() + entries)?;
        let table: Vec<_> = (0..entries).map(|_| AtomicU8::new(FAR)).collect();
        let blocks = || (0..).step_by(BLOCK).zip(table.chunks(BLOCK));
        meter.share(u64::MAX, blocks(), |(first, block)| {
            for (place, entry) in (first..).zip(block) {
                if free_twins(self.pegs, self.labels(disks, place)) > 0 {
                    entry.store(0, Relaxed);
                }
            }
        })?;
        for distance in 1..FAR {
            let found = meter.share(u64::MAX, blocks(), |(first, block)| {
                let level = (first..).zip(block).filter(|at| at.1.load(Relaxed) == distance - 1);
                let reach = |key: Key| {
                    let entry = &table[self.place(disks, classes.labels(key))];
                    if entry.load(Relaxed) == FAR {
                        entry.store(distance, Relaxed);
                    }
                };
                let keys = level.map(|(place, _)| classes.pack(self.labels(disks, place)));
                keys.map(|key| classes.steps(key, |step| reach(step.key))).count()
            })?;
            if found.iter().all(|&classes| classes == 0) {
                break;
            }
        }
        self.push(table);
        Ok(())
    }

    /// The distance of one group of disks, from the labels that they have among all the disks.
    #[inline(always)]
    fn distance(&self, group: &[u8]) -> u64 {
        let (mut names, mut used) = ([0; PEGS], 0);
        let renamed = group.iter().map(|&label| {
            let name = &mut names[usize::from(label)];
            let is_new = u8::from(label > 0 && *name == 0);
            used += is_new;
            *name += used * is_new;
            *name
        });
        self.tables[group.len()][self.place(group.len(), renamed)].load(Relaxed).into()
    }

    /// Whether a class might reach a middle position within so many `moves`. The disks are cut into
    /// groups once from the largest down, and once from the smallest up.
    pub(super) fn allows(&self, labels: &[u8], moves: u64) -> bool {
        let (size, distance) = (self.disks().max(1), |group| self.distance(group));
        self.disks() == 0
            || labels.chunks(size).map(distance).sum::<u64>() <= moves
                && labels.rchunks(size).map(distance).sum::<u64>() <= moves
    }
}
