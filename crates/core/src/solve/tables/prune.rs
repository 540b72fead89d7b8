//! Drops the nodes and pairs of a table that no canonical path uses.
//!
//! Among the cheapest paths for a word, the canonical one comes first in the order of the nodes.
//! Every word keeps its canonical path, and so its cost.

use super::chains::chains;
use super::cost::Cost;
use super::sweep::{Link, Links, sweep};
use super::table::{ENDS, Pairs, SOURCE, TARGET, Table};
use crate::error::Result;
use crate::solve::meter::Meter;
use crate::solve::tuning::WORTHWHILE;

/// What is left of `table`, and the pairs of its nodes that are left.
pub(super) fn prune<T: Cost>(mut table: Table<T>, meter: &mut Meter) -> Result<(Table<T>, Pairs)> {
    let link = |to| Link { to, regrets: Vec::new() };
    let pairs = chains(&table, meter)?.into_iter();
    let mut links: Links<T> = pairs.map(|list| list.into_iter().map(link).collect()).collect();
    let count = |links: &Links<T>| links.iter().map(Vec::len).sum::<usize>();
    drop_loose_nodes(&mut table, &mut links);
    // The links point forward after an even number of sweeps.
    let mut sweeps = 0;
    loop {
        let before = count(&links);
        links = sweep(&table, [SOURCE, TARGET][sweeps % 2], links, meter)?;
        drop_loose_nodes(&mut table, &mut links);
        sweeps += 1;
        if sweeps > 1 && before - count(&links) <= before / WORTHWHILE {
            break;
        }
    }
    let mut pairs = vec![Vec::new(); table.len()];
    for (from, list) in links.iter().enumerate() {
        for &Link { to, .. } in list {
            if sweeps % 2 == 0 { pairs[from].push(to) } else { pairs[to].push(from) }
        }
    }
    Ok((table, pairs))
}

/// Drops every node, other than the ends, that no link enters or that no link leaves.
fn drop_loose_nodes<T: Cost>(table: &mut Table<T>, links: &mut Links<T>) {
    let mut stays = vec![true; table.len()];
    loop {
        let (mut entered, mut left) = (vec![false; table.len()], vec![false; table.len()]);
        for (from, list) in links.iter().enumerate().filter(|(from, _)| stays[*from]) {
            for link in list.iter().filter(|link| stays[link.to]) {
                (left[from], entered[link.to]) = (true, true);
            }
        }
        let next: Vec<_> = (0..table.len()).map(|x| x < ENDS || entered[x] && left[x]).collect();
        if std::mem::replace(&mut stays, next) == stays {
            break;
        }
    }
    let kept: Vec<usize> = (0..table.len()).filter(|&node| stays[node]).collect();
    let renumber = |&from: &usize| {
        let rivals = &stays[table.class(table.nodes[from].class)];
        let mut list = std::mem::take(&mut links[from]);
        list.retain(|link| stays[link.to]);
        for link in &mut list {
            link.to = kept.partition_point(|&node| node < link.to);
            let mut rivals = rivals.iter();
            link.regrets.retain(|_| rivals.next() == Some(&true));
            link.regrets.shrink_to_fit();
        }
        list
    };
    *links = kept.iter().map(renumber).collect();
    *table = table.select(&kept);
}
