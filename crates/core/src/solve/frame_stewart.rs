//! The classic rules on four pegs or more, from tower to tower (Frame and Stewart, 1941).
//!
//! Park the k smallest disks on a spare peg, move the rest without that peg, and bring the k
//! back: T(n, p) = min over k of 2·T(k, p) + T(n-k, p-1). This is shortest on four pegs (Bousch
//! 2014), and conjectured to be beyond.
//!
//! One more disk adds 2^t moves, and each t serves for C(t+p-3, p-3) disks in a row. On four pegs
//! the increments are 1, 2, 2, 4, 4, 4, 8, ..., so 5 disks take 13 moves.

use crate::number::Modulus;
use crate::pieces::Peg;
use crate::plan::{Count, Piece, Plan, Recipe};
use crate::puzzle::Position;
use dashu_int::UBig;

/// How many disks add 2^0, 2^1, 2^2, ... moves each.
fn runs(pegs: usize) -> impl Iterator<Item = u64> {
    (1..).scan(1u128, move |run, t| {
        let this = *run as u64;
        *run = (*run * (t + pegs as u128 - 3) / t).min(u64::MAX.into());
        Some(this)
    })
}

/// The moves for so many disks, for one more, and so on.
pub(super) fn terms(disks: u64, pegs: usize, modulus: Modulus) -> impl Iterator<Item = UBig> {
    let mut runs = runs(pegs);
    let (mut run, mut increment, mut total) = (runs.next().unwrap_or(1), UBig::ONE, UBig::ZERO);
    [disks].into_iter().chain(std::iter::repeat(1)).map(move |mut more| {
        while more > 0 {
            let taken = run.min(more);
            total = modulus.reduce(std::mem::take(&mut total) + &increment * taken);
            (run, more) = (run - taken, more - taken);
            if run == 0 {
                (run, increment) = (runs.next().unwrap_or(1), modulus.reduce(&increment << 1));
            }
        }
        total.clone()
    })
}

pub(super) fn moves(disks: u64, pegs: usize) -> UBig {
    terms(disks, pegs, Modulus(None)).next().expect("the terms never end")
}

/// The best number of disks to park. The increments of T(·, p) are those of 2·T(·, p) and of
/// T(·, p-1) merged in order, so it is the number that come from the first. On a tie it parks the
/// fewest.
fn parked(disks: u32, pegs: usize) -> u32 {
    let (mut left, mut parked, mut previous) = (u64::from(disks), 0, 0);
    for run in runs(pegs) {
        parked += run.min(left).saturating_sub(run - previous);
        if run >= left {
            break;
        }
        (left, previous) = (left - run, run);
    }
    parked.max(1) as u32
}

pub(super) fn plan(start: Position, count: Count, disks: u32, from: Peg, to: Peg) -> Plan {
    let all_pegs = u128::MAX >> (128 - start.pegs());
    // A part moves the disks `low + 1..=high`, on a set of pegs.
    Plan::build(start, count, (0, disks, from, to, all_pegs), |(low, high, from, to, pegs)| {
        let pieces = if high - low == 1 {
            vec![Piece::moving(high, from, to)]
        } else {
            let spare = Peg((pegs & !(1 << from.0 | 1 << to.0)).trailing_zeros() as u8);
            let split = low + parked(high - low, pegs.count_ones() as usize);
            vec![
                Piece::Part((low, split, from, spare, pegs)),
                Piece::Part((split, high, from, to, pegs & !(1 << spare.0))),
                Piece::Part((low, split, spare, to, pegs)),
            ]
        };
        Recipe::transfer(low + 1..=high, (from, to), pieces)
    })
}
