//! How many moves lie between scattered positions?

use super::PLAIN;
use crate::cases::{Cases, places, spaced};
use crate::session::{A, Session};
use crate::{Expected, Problem, Result};
use hanoi_core::{Layout, Position, Puzzle};

/// Reads a number of disks, then the peg of each at the start and in the goal.
fn two_positions(s: &mut Session, rules: &str) -> Result<Puzzle> {
    let disks = s.input.number(Expected::Disks)?;
    let (start, goal) = (s.input.places(3, disks)?, s.input.places(3, disks)?);
    s.input.puzzle(rules, 3, disks, start, goal)
}

fn write_two_positions(g: &mut Cases, disks: u64) -> String {
    format!("{disks}\n{}\n{}", places(&g.position(3, disks)), places(&g.position(3, disks)))
}

pub(super) const PROBLEMS: &[Problem] = &[
    Problem {
        id: "uva10795",
        seconds: Some(3),
        command: "count POSITION --to POSITION",
        sample: (
            "3\n1 1 1\n2 2 2\n3\n1 2 3\n3 2 1\n4\n1 1 1 1\n1 1 1 1\n0\n",
            "Case 1: 7\nCase 2: 3\nCase 3: 0\n",
        ),
        traps: &["3\n3 3 1\n1 1 3\n0\n"],
        answer: |s| {
            s.cases_until(&["0"], |s, case| {
                let moves = two_positions(s, "classic").and_then(|puzzle| s.cost(&puzzle))?;
                s.print(format_args!("Case {case}: {moves}"))
            })
        },
        generate: |g| {
            g.closed("0\n", |g| {
                let disks = g.size(1, 60);
                write_two_positions(g, disks)
            })
        },
        ..PLAIN
    },
    Problem {
        id: "nwrrc2024",
        aliases: &["luogu12112"],
        command: "count POSITION --to POSITION --rules adjacent --mod 998244353",
        sample: (
            "4\n1\n1\n3\n2\n3 3\n2 1\n3\n3 2 1\n1 2 3\n4\n2 1 3 2\n2 1 3 2\n",
            "2\n7\n20\n0\n",
        ),
        answer: |s| {
            s.counted_cases(|s| {
                two_positions(s, "adjacent")
                    .and_then(|puzzle| s.print_cost(&puzzle, Some(998_244_353)))
            })
        },
        generate: |g| {
            let disks = g.size(1, 100_000);
            let disks = if disks == 100_000 { disks } else { 1 + (disks - 1) % 1000 };
            g.counted((100_000 / disks).min(1000), |g| write_two_positions(g, disks))
        },
        ..PLAIN
    },
    Problem {
        id: "poj1920",
        aliases: &["boj2270", "ceoi2003"],
        seconds: Some(1),
        command: "count POSITION --to PEG --mod 1000000",
        sample: ("7\n2 1 4\n2 1\n3\n7 6 5 4\n", "3\n4\n"),
        traps: &["3\n0 3 0\n\n3 2 1\n\n"],
        // Gathering anywhere else would also have to clear the way for the largest disk.
        answer: |s| {
            let disks = s.input.number_in(Expected::Disks, 1, u32::MAX.into())?;
            let heights: Result<Vec<u64>> =
                (0..3).map(|_| s.input.number(Expected::Height)).collect();
            let stacks: Result<Vec<_>> =
                heights?.into_iter().map(|height| s.input.stack(height)).collect();
            let start = s.input.engine(Position::from_stacks(&stacks?))?;
            let peg = start.places().last().copied().unwrap_or_default();
            let puzzle =
                s.input.puzzle("classic", 3, disks, Layout::Spread(start), Layout::Tower(peg))?;
            s.print(peg.0 + 1)?;
            s.print_cost(&puzzle, Some(1_000_000))
        },
        generate: |g| {
            let disks = g.size(1, 100_000);
            let stacks = g.position(3, disks).stacks();
            let lines: String = stacks.iter().map(|stack| spaced(stack) + "\n").collect();
            format!("{disks}\n{}\n{lines}", spaced(stacks.iter().map(Vec::len)))
        },
        ..PLAIN
    },
    Problem {
        id: "hackerrank-gena",
        command: "count POSITION --to A",
        sample: ("3\n1 4 1\n", "3\n"),
        traps: &["10\n4 4 4 4 4 4 4 4 4 4\n", "10\n1 1 1 1 1 1 1 1 1 1\n"],
        answer: |s| {
            let disks = s.input.number(Expected::Disks)?;
            let start = s.input.places(4, disks)?;
            s.print_cost(&s.input.puzzle("classic", 4, disks, start, A)?, None)
        },
        generate: |g| {
            let disks = g.size(1, 10);
            format!("{disks}\n{}\n", places(&g.position(4, disks)))
        },
        ..PLAIN
    },
];
