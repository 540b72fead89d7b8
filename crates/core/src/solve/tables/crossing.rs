//! The cheapest ways from one node through a class to another node.

use super::cost::Cost;
use super::matrix::Panel;
use super::table::{SOURCE, TARGET, Table};
use crate::error::Result;
use crate::solve::meter::Meter;
use crate::solve::tuning::{BYTES_PER_WORK, ROWS_IN_CACHE};
use std::ops::Range;

/// The ways from one node through one class.
pub(super) struct Crossing<'a, T> {
    table: &'a Table<T>,
    pub from: usize,
    pub class: Range<usize>,
    /// For each node, the least cost of such a way to it; -1 if no path could take that way.
    pub least: Vec<T>,
}

impl<T: Cost> Crossing<'_, T> {
    /// For each node, whether a cheapest way to it leads through the node `via`.
    #[inline(always)]
    pub(super) fn leads_through(&self, via: usize) -> impl Iterator<Item = bool> {
        let first = self.table.costs[self.from][via];
        let ways = self.table.costs[via].iter().zip(&self.least);
        ways.map(move |(&second, &least)| first.plus(second) == least)
    }
}

/// The results of `task` on the crossing of `class` from every node that could come before it.
pub(super) fn crossings<T: Cost, R: Send>(
    table: &Table<T>,
    class: Range<usize>,
    meter: &mut Meter,
    task: impl Fn(&Crossing<T>) -> R + Sync,
) -> Result<Vec<R>> {
    let panel = Panel::new(&table.costs, class.clone(), class.clone());
    let from: Vec<_> = (0..table.len()).filter(|u| *u != TARGET && !class.contains(u)).collect();
    let work = from.len() as u64 * (6 * panel.bytes() / BYTES_PER_WORK + table.len() as u64 / 4);
    meter.spend(work)?;
    let results = meter.share(work, from.chunks(ROWS_IN_CACHE), |batch| {
        let left: Vec<_> = batch.iter().map(|&from| &table.costs[from][class.clone()]).collect();
        let product = panel.after(&left);
        let cross = |(i, &from): (usize, &usize)| {
            let mut least = product[i][..table.len()].to_vec();
            for (to, cost) in least.iter_mut().enumerate() {
                if *cost == T::INFINITY || to == SOURCE || class.contains(&to) {
                    *cost = T::of(-1);
                }
            }
            task(&Crossing { table, from, class: class.clone(), least })
        };
        batch.iter().enumerate().map(cross).collect::<Vec<_>>()
    })?;
    Ok(results.into_iter().flatten().collect())
}
