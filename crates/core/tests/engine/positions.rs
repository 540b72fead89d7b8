//! Texts that print positions, with their moves or without them.

use crate::oracle::*;
use crate::verifying::{same_on_both_paths, verify};
use hanoi_core::{Move, Note, Reason, Verdict::*};

type Stacks = Vec<Vec<u32>>;

/// The stacks at the start and after each move, legal or not.
fn stacks_along(disks: u32, moves: &[Move]) -> Vec<Stacks> {
    let mut all = vec![vec![(1..=disks).rev().collect(), vec![], vec![]]];
    for mv in moves {
        let mut next: Stacks = all[all.len() - 1].clone();
        let disk = next[mv.from.index()].pop().unwrap();
        next[mv.to.index()].push(disk);
        all.push(next);
    }
    all
}

fn spaced(disks: &[u32]) -> String {
    disks.iter().map(|disk| format!(" {disk}")).collect()
}

/// Ways of printing four disks. Each ends with a line end.
const LAYOUTS: [fn(&Stacks) -> String; 10] = [
    |s| format!("{s:?}\n"),
    |s| format!("State: {:?} {:?} {:?}\n", s[0], s[1], s[2]),
    |s| format!("{{'C': {:?}, 'A': {:?}, 'B': {:?}}}\n", s[2], s[0], s[1]),
    |s| format!("A:{} | B:{} | C:{}\n", spaced(&s[0]), spaced(&s[1]), spaced(&s[2])),
    |s| {
        format!(
            "Tower 1:{}\nTower 2:{}\nTower 3:{}\n\n",
            spaced(&s[0]),
            spaced(&s[1]),
            spaced(&s[2])
        )
    },
    |s| format!("source = {:?}\ntarget = {:?}\nhelper = {:?}\n", s[0], s[2], s[1]),
    |s| format!("{:?}\n{:?}\n{:?}\n=====\n", s[0], s[1], s[2]),
    |s| s.iter().map(|stack| format!("|{}\n", spaced(stack))).collect(),
    // From the top down, with the disks counted from 0.
    |s| {
        format!(
            "{:?}\n",
            Stacks::from_iter(
                s.iter().map(|stack| stack.iter().rev().map(|disk| disk - 1).collect())
            )
        )
    },
    // A grid that is filled with zeros, with a column for each peg.
    |s| {
        let row = |height| {
            spaced(&Vec::from_iter(s.iter().map(|stack| *stack.get(height).unwrap_or(&0))))
        };
        (0..4).rev().map(|height| row(height) + "\n").collect::<String>() + "\n"
    },
];

#[test]
fn positions_alone_are_judged_by_their_differences() {
    let right: Vec<Move> = plan("4").moves().collect();
    let mut wrong = right.clone();
    wrong.truncate(8);
    wrong[7].to = right[6].to;
    for layout in LAYOUTS {
        let report =
            |all: &[Stacks]| verify(&puzzle("4"), all.iter().map(layout).collect::<String>());
        let (all, about) = (stacks_along(4, &right), layout(&stacks_along(4, &right)[5]));
        assert_eq!(report(&all).verdict, Optimal, "{about}");
        assert_eq!(report(&all[1..]).verdict, Optimal, "{about}");
        assert_eq!(
            (report(&all[..15]).verdict, report(&all[..15]).moves),
            (Unfinished, 14),
            "{about}"
        );
        let fault = report(&stacks_along(4, &wrong)).error.map(|fault| (fault.step, fault.reason));
        assert_eq!(fault, Some((8, Reason::LargerOnSmaller)), "{about}");
        // Two moves at once are never passed, and nor are the start and the goal by themselves.
        assert_eq!(report(&[&all[..6], &all[7..]].concat()).verdict, Unreadable, "{about}");
        assert_eq!(report(&[all[0].clone(), all[15].clone()]).verdict, Unreadable, "{about}");
    }
}

#[test]
fn with_moves_the_first_position_that_disagrees_is_noted() {
    let moves: Vec<Move> = plan("4").moves().collect();
    for layout in LAYOUTS {
        for spoiled in [None, Some(1), Some(9), Some(15)] {
            let mut all = stacks_along(4, &moves);
            spoiled.into_iter().for_each(|at| all[at] = all[at - 1].clone());
            let (mut text, mut line) = (layout(&all[0]), None);
            for (step, mv) in (1..).zip(&moves) {
                text += &format!("Move {mv}\n");
                line = line.or((spoiled == Some(step)).then(|| text.lines().count() as u64 + 1));
                text += &layout(&all[step]);
            }
            let report = verify(&puzzle("4"), &text);
            assert_eq!((report.verdict, report.wrong_position), (Optimal, line), "{text}");
            assert_eq!(report.notes == [Note::WrongPosition], line.is_some());
        }
    }
}

#[test]
fn a_wrong_position_is_found_on_the_fast_path_too() {
    let (moves, mut cases): (Vec<Move>, _) = (plan("11").moves().collect(), Cases(31));
    cases.check(40, |choices| {
        let (mut all, at) = (stacks_along(11, &moves), 1 + choices.below(moves.len()));
        let stack = all[at].iter_mut().max_by_key(|stack| stack.len()).unwrap();
        let place = choices.below(stack.len());
        stack[place] = stack[place] % 11 + 1;
        let line = |(mv, stacks): (&Move, &Stacks)| {
            format!("Move {mv}  {}\n", serde_json::to_string(stacks).unwrap())
        };
        let text: String = moves.iter().zip(&all[1..]).map(line).collect();
        let report = verify(&puzzle("11"), &text);
        assert!(same_on_both_paths(&puzzle("11"), &text, &text.replace('\n', "\r")) > 1500);
        assert_eq!((report.verdict, report.wrong_position), (Optimal, Some(at as u64)));
    });
}

#[test]
fn a_long_series_of_grids_is_not_taken_for_a_long_list() {
    for disks in [6, 9] {
        let moves: Vec<Move> = plan(&disks.to_string()).moves().collect();
        let grid = |stacks: &Stacks| {
            let row = |height| {
                spaced(&Vec::from_iter(stacks.iter().map(|it| *it.get(height).unwrap_or(&0))))
            };
            (0..disks as usize).rev().map(|height| row(height) + "\n").collect::<String>() + "\n"
        };
        let text: String = stacks_along(disks, &moves).iter().map(grid).collect();
        assert_eq!(verify(&puzzle(&disks.to_string()), text).verdict, Optimal);
    }
}
