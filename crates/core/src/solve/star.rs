//! A hub with three leaves, from leaf to leaf (proved by Bousch, 2017).
//!
//! Park the n - k smallest disks on the third leaf, take the k others along the line leaf, hub,
//! leaf in 3^k - 1 moves, and bring the small ones back: S(n) = min over k of
//! 2·S(n-k) + 3^k - 1. That is twice the sum of the n smallest numbers 2^i·3^j, and the best k is
//! how many of those are powers of three. Three disks take 2·(1 + 2 + 3) = 12 moves.

use crate::pieces::Peg;
use crate::plan::{Count, Piece, Plan, Recipe};
use crate::puzzle::{Position, Rules};
use dashu_int::UBig;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The hub, if the arcs form a star of four pegs.
pub(super) fn hub(rules: &Rules) -> Option<Peg> {
    let is_hub = |&hub: &Peg| rules.arcs().all(|(from, to, _)| from == hub || to == hub);
    Peg::all(4).find(is_hub).filter(|_| rules.pegs() == 4 && rules.arcs().count() == 6)
}

/// The numbers 2^i·3^j in rising order, each with whether it is a power of three.
fn smooth_numbers() -> impl Iterator<Item = (UBig, bool)> {
    let mut next = BinaryHeap::from([Reverse((UBig::ONE, true))]);
    std::iter::from_fn(move || {
        let Reverse((number, odd)) = next.pop()?;
        next.push(Reverse((&number << 1, false)));
        if odd {
            next.push(Reverse((&number * 3u8, true)));
        }
        Some((number, odd))
    })
}

/// The moves for so many disks, for one more, and so on.
pub(super) fn terms(disks: u64) -> impl Iterator<Item = UBig> {
    let mut numbers = smooth_numbers().map(|(number, _)| number);
    let mut sum: UBig = numbers.by_ref().take(disks as usize).sum();
    numbers.map(move |number| {
        let term = &sum << 1;
        sum += number;
        term
    })
}

pub(super) fn plan(start: Position, count: Count, disks: u32, [from, hub, to]: [Peg; 3]) -> Plan {
    let mut in_line = vec![0];
    for (_, odd) in smooth_numbers().take(disks as usize) {
        in_line.push(in_line[in_line.len() - 1] + u32::from(odd));
    }
    // A part moves the disks `low + 1..=high`, with or without the third leaf.
    Plan::build(start, count, (0, disks, from, to, true), |(low, high, from, to, free)| {
        let pieces = if low == high {
            vec![]
        } else if free {
            let (spare, split) = (Peg(6 - from.0 - to.0 - hub.0), high - in_line[high as usize]);
            vec![
                Piece::Part((0, split, from, spare, true)),
                Piece::Part((split, high, from, to, false)),
                Piece::Part((0, split, spare, to, true)),
            ]
        } else {
            let smaller = |from, to| Piece::Part((low, high - 1, from, to, false));
            let step = |from, to| Piece::moving(high, from, to);
            let across = smaller(from, to);
            vec![across, step(from, hub), smaller(to, from), step(hub, to), across]
        };
        Recipe::transfer(low + 1..=high, (from, to), pieces)
    })
}
