//! The tables for no disks, one disk, two disks and so on.

use super::cost::{Cost, in_narrowest};
use super::grow::{self, grow};
use super::order::sort;
use super::prune::prune;
use super::sweep;
use super::table::{Demands, Pairs, SOURCE, TARGET, Table};
use crate::error::Result;
use crate::pieces::Peg;
use crate::puzzle::Rules;
use crate::solve::meter::Meter;

pub(in crate::solve) struct Series<'a> {
    pub(super) demands: Demands<'a>,
    /// The pegs of all the disks, at the start and in the goal.
    pub(super) ends: [Vec<Peg>; 2],
    /// By the number of disks. The moves are recovered from all of them.
    pub(super) tables: Vec<Table<i128>>,
    /// The pairs that the last table kept.
    pub(super) pairs: Pairs,
    /// What each table took to make.
    pub(super) work: Vec<u64>,
}

impl<'a> Series<'a> {
    /// The table for no disks.
    pub(in crate::solve) fn new(rules: &'a Rules) -> Self {
        let (demands, ends) = (Demands::new(rules), Default::default());
        let table = Table::empty(&demands);
        let after = |x| (TARGET..table.len()).filter(|&w| x != TARGET && w != x).collect();
        let pairs = (0..table.len()).map(after).collect();
        Series { demands, ends, tables: vec![table], pairs, work: vec![0] }
    }

    pub(in crate::solve) fn bytes(&self) -> u64 {
        let bytes =
            |table: &Table<i128>| table.costs.bytes() + size_of_val(&table.nodes[..]) as u64;
        self.tables[1..].iter().map(bytes).sum()
    }

    /// The disks of the last table.
    pub(super) fn disks(&self) -> usize {
        self.tables.len() - 1
    }

    /// The disks that are not in it.
    pub(super) fn large_disks(&self) -> usize {
        self.ends[0].len() - self.disks()
    }

    pub(super) fn last(&self) -> &Table<i128> {
        &self.tables[self.disks()]
    }

    /// The least cost for the disks of the last table alone, if they have a solution.
    pub(super) fn cost(&self) -> Option<i128> {
        self.last().costs[SOURCE][TARGET].finite()
    }

    /// Adds the table for one more disk.
    pub(super) fn extend(&mut self, meter: &mut Meter) -> Result<()> {
        let before = meter.work;
        let (table, pairs) = in_narrowest!(next(self, meter))?;
        self.tables.push(table);
        meter.kept = self.bytes();
        self.pairs = pairs;
        self.work.push(meter.work - before);
        Ok(())
    }
}

/// The next table and its pairs, or `None` if their costs do not fit the type `T`.
fn next<T: Cost>(series: &Series, meter: &mut Meter) -> Result<Option<(Table<i128>, Pairs)>> {
    let (demands, ends) =
        (&series.demands, series.ends.each_ref().map(|pegs| pegs[series.disks()]));
    if !grow::fits::<T>(series.last(), demands) {
        return Ok(None);
    }
    let grown = grow(&series.last().cast::<T>(), demands, ends, meter)?;
    if !sweep::fits(&grown) {
        return Ok(None);
    }
    let (table, pairs) = prune(sort(grown, meter)?, meter)?;
    meter.hold((table.len().pow(2) * (size_of::<T>() + size_of::<i128>())) as u64)?;
    Ok(Some((table.cast(), pairs)))
}
