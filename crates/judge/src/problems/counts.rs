//! How many moves does a tower take?

use super::PLAIN;
use crate::cases::spaced;
use crate::findings::{Expected, Trap};
use crate::session::{A, B, C, Session, Tokens};
use crate::traps::Test;
use crate::{Problem, Result};
use hanoi_core::{Budget, Copies, DiskSet, Peg, Priority, Puzzle, Rules, UBig, limits};

/// Reads a number of disks and prints what that tower costs.
fn tower(s: &mut Session, rules: &str, pegs: usize, modulus: Option<u64>) -> Result<()> {
    let disks = s.input.number(Expected::Disks)?;
    s.print_once(disks, |s| s.cost_mod(&s.input.tower(rules, pegs, disks)?, modulus))
}

/// Prints what a tower with these copies of so many sizes costs.
fn copies(s: &mut Session, sizes: u64, copies: Copies, modulus: Option<u64>) -> Result<()> {
    let disks = s.input.engine(DiskSet::of_copies(sizes, copies))?;
    s.print_cost(&s.input.puzzle("classic", 3, disks, A, C)?, modulus)
}

/// Reads the price from each peg to each, and a number of disks.
fn cf392b(input: &mut Tokens) -> Result<Puzzle> {
    let mut arcs = Vec::new();
    for (from, to) in (0..9).map(|cell| (Peg(cell / 3), Peg(cell % 3))) {
        let price = input.number_in(Expected::Price, (from != to).into(), limits::COST.into())?;
        arcs.extend((from != to).then_some((from, to, price as u32)));
    }
    let disks = input.number(Expected::Disks)?;
    input.engine(Rules::new(3, arcs).and_then(|rules| Puzzle::new(rules, disks, A, Some(C))))
}

const NO_DISKS: (Trap, Test) = (Trap::NoDisks, |input| Some(input.next()? == "0"));

pub(super) const PROBLEMS: &[Problem] = &[
    Problem {
        id: "hdu2064",
        seconds: Some(1),
        command: "count N --rules adjacent",
        sample: ("1\n3\n12\n", "2\n26\n531440\n"),
        traps: &["34\n", "35\n"],
        answer: |s| s.cases_until(&[], |s, _| tower(s, "adjacent", 3, None)),
        generate: |g| g.closed("", |g| g.size(1, 35).to_string()),
        ..PLAIN
    },
    Problem {
        id: "shoi2008",
        aliases: &["bzoj1019", "luogu4285", "boj1155", "poj3572"],
        command: "count N --priority AB,BC,CA,BA,CB,AC",
        sample: ("3\nAB BC CA BA CB AC\n", "7\n"),
        traps: &["2\nAB BA CA BC CB AC\n", "30\nAB BA CA BC CB AC\n", "30\nAC BC CB BA CA AB\n"],
        answer: |s| {
            let disks = s.input.number(Expected::Disks)?;
            let order: Result<Vec<_>> = (0..6).map(|_| s.input.read(Expected::Arc, Some)).collect();
            let puzzle = Priority::parse(&order?.join(" "))
                .and_then(|order| Puzzle::with_priority(disks, Peg(0), order));
            s.print_cost(&s.input.engine(puzzle)?, None)
        },
        generate: |g| {
            let mut moves = vec!["AB", "AC", "BA", "BC", "CA", "CB"];
            let order = spaced((1..=6).rev().map(|left| moves.remove(g.below(left))));
            format!("{}\n{order}\n", g.size(1, 30))
        },
        ..PLAIN
    },
    Problem {
        id: "luogu1760",
        seconds: Some(1),
        command: "count N",
        sample: ("31\n", "2147483647\n"),
        traps: &["64\n", "129\n"],
        answer: |s| tower(s, "classic", 3, None),
        generate: |g| g.lone(1, 15_000),
        ..PLAIN
    },
    Problem {
        id: "noip2007",
        aliases: &["luogu1096"],
        command: "count N --copies 2",
        sample: ("2\n", "6\n"),
        traps: &["63\n", "128\n"],
        answer: |s| {
            let sizes = s.input.number(Expected::Sizes)?;
            copies(s, sizes, Copies { counts: [2].into(), keep_order: false }, None)
        },
        generate: |g| g.lone(1, 200),
        ..PLAIN
    },
    Problem {
        id: "poj3601",
        command: "count 5 --copies 1,2,1,2,1 --keep-order --mod M",
        sample: (
            "1 1000\n2\n5 1000\n1 1 1 1 1\n5 1000\n2 2 2 2 2\n5 1000\n1 2 1 2 1\n",
            "3\n31\n123\n41\n",
        ),
        traps: &["1 1\n1\n", "1 4\n2\n1 2\n100000\n", "3 1000\n3 1 2\n"],
        answer: |s| {
            s.cases_until(&[], |s, _| {
                let sizes = s.input.number_in(Expected::Sizes, 1, limits::FORMULA_DISKS)?;
                let modulus = s.input.number_in(Expected::Modulus, 1, limits::MODULUS)?;
                let count = |_| s.input.number_in(Expected::Copies, 1, limits::COPIES);
                let counts = (0..sizes).map(count).collect::<Result<_>>()?;
                copies(s, sizes, Copies { counts, keep_order: true }, Some(modulus))
            })
        },
        generate: |g| {
            g.closed("", |g| {
                let (sizes, modulus) = (g.size(1, 100), 1_000_001 - g.between(1, 1_000_000));
                // A size with one disk is a case of its own, so small numbers are common.
                let count = |_| {
                    let most = [1, 3, 100_000][g.below(3)];
                    g.between(1, most)
                };
                format!("{sizes} {modulus}\n{}", spaced((0..sizes).map(count)))
            })
        },
        ..PLAIN
    },
    Problem {
        id: "hdu2077",
        command: "count N-1 --rules adjacent --to B",
        sample: ("2\n1\n10\n", "2\n19684\n"),
        // The smaller disks go to the middle, the largest crosses over them, and they follow.
        answer: |s| {
            s.counted_cases(|s| {
                let smaller = s.input.number_in(Expected::Disks, 1, limits::FORMULA_DISKS)? - 1;
                let to_middle = s.cost(&s.input.puzzle("adjacent", 3, smaller, A, B)?)?;
                s.print(to_middle * 2u8 + 2u8)
            })
        },
        generate: |g| g.counted(100, |g| g.size(1, 20).to_string()),
        ..PLAIN
    },
    Problem {
        id: "hdu1996",
        command: "explore N",
        sample: ("3\n1\n3\n29\n", "3\n27\n68630377364883\n"),
        // With adjacent moves only, the solution passes every position once.
        answer: |s| {
            s.counted_cases(|s| {
                let puzzle = s.tower("adjacent", 3)?;
                s.print(s.cost(&puzzle)? + 1u8)
            })
        },
        generate: |g| g.counted(100, |g| g.size(1, 29).to_string()),
        ..PLAIN
    },
    Problem {
        id: "cf392b",
        command: "count N --rules AB=2,AC=1,BA=1,BC=100,CA=1,CB=2",
        sample: ("0 2 2\n1 0 100\n1 2 0\n3\n", "19\n"),
        traps: &[
            "0 1 10000\n1 0 1\n10000 1 0\n40\n",
            "0 10000 10000\n10000 0 10000\n10000 10000 0\n40\n",
        ],
        // The cheapest solution has more moves than the shortest.
        named_traps: &[(Trap::Detour, |input| {
            let puzzle = cf392b(input).ok()?;
            Some(
                puzzle.count(&Budget::default()).ok()?.moves
                    >= UBig::ONE << puzzle.sizes() as usize,
            )
        })],
        answer: |s| cf392b(&mut s.input).and_then(|puzzle| s.print_cost(&puzzle, None)),
        generate: |g| {
            let mut price = |from, to| {
                if from == to { 0 } else { 1 + g.between(0, 9999) / [1, 100, 2000][g.below(3)] }
            };
            let rows: String =
                (0..3).map(|from| spaced((0..3).map(|to| price(from, to))) + "\n").collect();
            rows + &g.lone(1, 40)
        },
        ..PLAIN
    },
    Problem {
        id: "hdu1207",
        command: "count N --pegs 4",
        sample: ("1\n3\n12\n", "1\n5\n81\n"),
        traps: &["63\n64\n"],
        answer: |s| s.cases_until(&[], |s, _| tower(s, "classic", 4, None)),
        generate: |g| g.closed("", |g| g.size(1, 64).to_string()),
        ..PLAIN
    },
    Problem {
        id: "acwing96",
        aliases: &["poj1958"],
        command: "count 1..12 --pegs 4",
        // It has no input and no published sample. These are the first terms of OEIS A007664.
        sample: ("", "1\n3\n5\n9\n13\n17\n25\n33\n41\n49\n65\n81\n"),
        answer: |s| {
            (1..=12).try_for_each(|disks| s.print_cost(&s.input.tower("classic", 4, disks)?, None))
        },
        ..PLAIN
    },
    Problem {
        id: "uva10254",
        command: "count N --pegs 4",
        sample: ("1\n2\n28\n64\n", "1\n3\n769\n18433\n"),
        traps: &["0\n10000\n0\n"],
        named_traps: &[NO_DISKS],
        answer: |s| s.cases_until(&[], |s, _| tower(s, "classic", 4, None)),
        generate: |g| g.closed("", |g| g.size(0, 10_000).to_string()),
        ..PLAIN
    },
    Problem {
        id: "luogu1573",
        seconds: Some(1),
        command: "count N --pegs 4 --mod 1000007",
        sample: ("2\n", "3\n"),
        answer: |s| tower(s, "classic", 4, Some(1_000_007)),
        generate: |g| g.lone(1, 2_000_000_000),
        ..PLAIN
    },
    Problem {
        id: "uva10444",
        command: "count N --pegs P",
        sample: ("3 4\n4 4\n10 4\n10 5\n0 0\n", "Case 1: 5\nCase 2: 9\nCase 3: 49\nCase 4: 31\n"),
        traps: &["0 5\n200 4\n0 0\n"],
        named_traps: &[NO_DISKS],
        answer: |s| {
            s.cases_until(&["0", "0"], |s, case| {
                let disks = s.input.number(Expected::Disks)?;
                let pegs = s.input.number_in(Expected::Pegs, 3, limits::PEGS as u64)?;
                let moves = s.cost(&s.input.tower("classic", pegs as usize, disks)?)?;
                s.print(format_args!("Case {case}: {moves}"))
            })
        },
        generate: |g| g.closed("0 0\n", |g| format!("{} {}", g.size(0, 200), g.between(4, 20))),
        ..PLAIN
    },
];
