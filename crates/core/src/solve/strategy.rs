//! The priority strategy of SHOI2008.
//!
//! Smaller disks ignore larger ones, so "k disks leave peg x" is one part with one destination.
//! The k - 1 smaller disks leave for y, and disk k can only go to the third peg z. If the smaller
//! ones now leave y for z, that is all. Otherwise they return to x, disk k goes on to y, and they
//! follow it there. One disk goes where its peg's best-ranked move leads.

use super::Recurrence;
use crate::pieces::Peg;
use crate::plan::{Count, Piece, Plan, Recipe};
use crate::puzzle::{Position, Priority};

/// For each peg, where a tower that leaves it ends, and after how many moves (saturating).
type Row = [(Peg, u64); 3];

/// The rows for 1, 2, 3, ... disks.
fn rows(priority: &Priority) -> impl Iterator<Item = Row> {
    let pegs = [Peg(0), Peg(1), Peg(2)];
    std::iter::successors(Some(pegs.map(|x| (priority.favourite(x), 1u64))), move |row: &Row| {
        Some(pegs.map(|x| {
            let (y, out) = row[x.index()];
            let (next, on) = row[y.index()];
            let once = out.saturating_add(on).saturating_add(1);
            if next == x { (y, once.saturating_add(out).saturating_add(1)) } else { (next, once) }
        }))
    })
}

/// The peg on which the tower ends. From two disks on it depends only on their parity.
pub(super) fn destination(priority: &Priority, from: Peg, disks: u64) -> Peg {
    let alike = if disks < 2 { 1 } else { 2 + disks % 2 };
    rows(priority).nth(alike as usize - 1).expect("the rows never end")[from.index()].0
}

/// It comes to 2^n - 1, 3^(n-1) or 2·3^(n-1) - 1.
pub(super) fn recurrence(priority: &Priority, from: Peg) -> Recurrence {
    Recurrence::fit([0].into_iter().chain(rows(priority).map(|row| row[from.index()].1)))
}

pub(super) fn plan(start: Position, count: Count, priority: &Priority, from: Peg) -> Plan {
    let disks = start.disks() as u32;
    let rows: Vec<Row> = rows(priority).take(start.disks().max(1)).collect();
    let end = |disks: u32, peg: Peg| rows[disks.max(1) as usize - 1][peg.index()].0;
    Plan::build(start, count, (disks, from), |(disk, x)| {
        let smaller = |peg| Piece::Part((disk - 1, peg));
        let step = |from, to| Piece::moving(disk, from, to);
        let y = end(disk.saturating_sub(1), x);
        let z = x.third(y);
        let pieces = match disk {
            0 => vec![],
            1 => vec![step(x, y)],
            _ if end(disk, x) == z => vec![smaller(x), step(x, z), smaller(y)],
            _ => vec![smaller(x), step(x, z), smaller(y), step(z, y), smaller(x)],
        };
        Recipe::transfer(1..=disk, (x, end(disk, x)), pieces)
    })
}
