//! Puts the nodes of each class in order: first those through which the most cheapest ways cross
//! the class. Nodes that tie stay in the order of the table before.
//!
//! Every order gives right answers. But the order breaks the ties between equally cheap paths, and
//! so it decides how many nodes are kept. Under most rules, ordering by the sum of a node's costs keeps more.

use super::cost::Cost;
use super::crossing::{Crossing, crossings};
use super::table::{ENDS, Table};
use crate::error::Result;
use crate::solve::meter::Meter;
use std::cmp::Reverse;

pub(super) fn sort<T: Cost>(table: Table<T>, meter: &mut Meter) -> Result<Table<T>> {
    let mut totals = vec![0; table.len()];
    for class in table.classes().into_iter().skip(ENDS) {
        for uses in crossings(&table, class.clone(), meter, uses)? {
            class.clone().zip(uses).for_each(|(node, uses)| totals[node] += u64::from(uses));
        }
    }
    let mut nodes: Vec<usize> = (0..table.len()).collect();
    nodes.sort_by_key(|&node| (table.nodes[node].class, Reverse(totals[node])));
    Ok(table.select(&nodes))
}

/// For each node of the class, how many cheapest ways lead through it.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn uses<T: Cost>(crossing: &Crossing<T>) -> Vec<u16> {
    let mut uses = Vec::with_capacity(crossing.class.len());
    for via in crossing.class.clone() {
        uses.push(crossing.leads_through(via).map(u16::from).sum());
    }
    uses
}
