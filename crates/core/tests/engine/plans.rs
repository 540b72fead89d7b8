use crate::oracle::*;
use hanoi_core::{Budget, Move, Moves, Plan, Puzzle, UBig};
use std::collections::HashMap;

/// Checks every question about a plan against its stream of moves.
fn agrees_with_its_stream(puzzle: &Puzzle, plan: &Plan, choices: &mut Choices) {
    let moves: Vec<Move> = plan.moves().collect();
    assert_eq!(plan.count().cost, replay(puzzle, moves.iter().copied()).into());
    let mut position = plan.start().clone();
    let mut steps = HashMap::from([(position.clone(), 0)]);
    let mut by_disk = vec![UBig::ZERO; position.disks()];
    assert_eq!(plan.at(&UBig::ZERO), Some((None, position.clone())));
    for (step, &mv) in (1usize..).zip(&moves) {
        position.apply(mv);
        by_disk[index(mv.disk)] += 1u8;
        steps.entry(position.clone()).or_insert(step);
        assert_eq!(plan.at(&step.into()), Some((Some(mv), position.clone())), "{puzzle}");
    }
    assert_eq!(plan.at(&(moves.len() + 1).into()), None);
    assert_eq!(plan.moves_by_disk(), by_disk);
    let others: Vec<_> =
        (0..100).map(|_| choices.position(puzzle.pegs(), position.disks())).collect();
    for position in steps.keys().chain(&others) {
        let expected = steps.get(position).map(|&step| UBig::from(step));
        assert_eq!(plan.locate(position).unwrap(), expected, "{puzzle}: {position}");
    }
    let skip = choices.below(moves.len() + 2);
    assert!(Moves::after(plan, &skip.into()).eq(moves.into_iter().skip(skip)), "{puzzle}");
}

#[test]
fn every_question_agrees_with_the_stream() {
    let mut cases = Cases(3);
    cases.check(500, |choices| {
        let (puzzle, plan) = choices.solvable();
        agrees_with_its_stream(&puzzle, &plan, choices);
    });
    for words in [
        "6 priority=AB,BA,CA,BC,CB,AC",
        "6 priority=AB,BC,CB,BA,CA,AC",
        "7 priority=AC,CB,BA,AB,BC,CA",
        "30 pegs=4",
        "40 pegs=6 from=C to=B",
        "150 pegs=100",
        "17 pegs=4 rules=star",
        "9 rules=AD,DA,BD,DB,CD,DC from=C to=A",
    ] {
        agrees_with_its_stream(&puzzle(words), &plan(words), &mut Choices::seeded(3));
    }
}

#[test]
fn adjacent_moves_per_disk_are_twice_a_power_of_three() {
    let expected: Vec<_> = (1..=50).map(|k| UBig::from(3u8).pow(50 - k) * 2u8).collect();
    assert_eq!(plan("50 rules=adjacent").moves_by_disk(), expected);
}

#[test]
fn the_deepest_plans_need_little_stack() {
    let work = || {
        for options in [
            "",
            "rules=cyclic",
            "priority=AB,BA,CA,BC,CB,AC",
            "pegs=4",
            "pegs=4 rules=star",
            "pegs=100",
        ] {
            let puzzle = puzzle(&format!("10000 {options}"));
            let plan = puzzle.solve(&Budget::default()).unwrap();
            let step = plan.len() / 7u8;
            let (mv, position) = plan.at(&step).unwrap();
            assert_eq!(Moves::after(&plan, &(&step - 1u8)).next(), mv);
            assert_eq!(plan.locate(&position).unwrap(), Some(step));
            assert_eq!(&plan.moves_by_disk().into_iter().sum::<UBig>(), plan.len());
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn searched_puzzles_keep_their_plans() {
    let lines = include_str!("plans.txt").lines().filter(|line| !line.starts_with('#'));
    for (words, pinned) in lines.map(|line| line.split_once(" | ").unwrap()) {
        let plan = plan(words);
        let letters = plan.moves().flat_map(|mv| [mv.from, mv.to]).map(|peg| b'A' + peg.0);
        let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = letters.fold(0xcbf2_9ce4_8422_2325, fnv);
        assert_eq!(format!("{} {hash:016x}", plan.len()), pinned, "{words}");
    }
}
