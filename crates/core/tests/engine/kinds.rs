//! Kinds of text in which a right list is easily called wrong, or a wrong one passed. Each is tried
//! with right and wrong lists of several sizes.

use crate::oracle::*;
use crate::reading::worded;
use crate::verifying::verify;
use hanoi_core::{Move, Verdict, Verdict::*};

fn lines(wording: &str, moves: &[Move]) -> String {
    worded(wording, moves).join("\n") + "\n"
}

fn solution(disks: u32) -> Vec<Move> {
    plan(&disks.to_string()).moves().collect()
}

/// The verdicts on the solution, on one that lacks its last move, and on one whose second move is
/// backwards, as `form` writes them.
fn verdicts(disks: u32, form: &impl Fn(&[Move]) -> String) -> [Verdict; 3] {
    let right = solution(disks);
    let mut backwards = right.clone();
    backwards[1] = backwards[1].reversed();
    let lists = [&right[..], &right[..right.len() - 1], &backwards[..]];
    lists.map(|moves| verify(&puzzle(&disks.to_string()), form(moves)).verdict)
}

fn is_read(form: impl Fn(&[Move]) -> String) {
    for disks in 2..=5 {
        let text = form(&solution(disks));
        assert_eq!(verdicts(disks, &form), [Optimal, Unfinished, Illegal], "{text}");
    }
}

/// From so many disks on, the right list is not called wrong and no wrong one is passed.
fn is_never_misjudged(fewest: u32, form: impl Fn(&[Move]) -> String) {
    for disks in fewest..=5 {
        let ([right, short, backwards], text) = (verdicts(disks, &form), form(&solution(disks)));
        assert!(matches!(right, Optimal | Unreadable), "{right}: {text}");
        assert!(!short.is_solution() && !backwards.is_solution(), "{text}");
    }
}

fn triples(moves: &[Move]) -> String {
    format!("moves = [{}]\n", worded("[{d},{F0},{T0}]", moves).join(","))
}

#[test]
fn a_final_list_in_brackets_is_judged_after_any_draft() {
    for draft in [
        "{s}. [{d},{F0},{T0}]",
        "{s} {d} {F0} {T0}",
        "| {s} | [{d},{F0},{T0}] | peg 0:[2] peg 1:[1] peg 2:[] |",
    ] {
        for disks in [2, 3] {
            is_read(|moves| lines(draft, &solution(disks)) + "Final answer:\n" + &triples(moves));
        }
    }
}

#[test]
fn comments_may_begin_with_a_number_and_a_hash_may_follow_one() {
    is_read(|moves| format!("[\n{}]", lines("[{d},{F0},{T0}], #{s}. disk {d} goes 0 → 1", moves)));
    is_read(|moves| lines("{d}# {F}-->{T}", moves));
    is_read(|moves| lines("把{d}#盘从{F}移到{T}", moves));
}

#[test]
fn a_closing_sentence_is_no_list() {
    for closing in [
        "With this full move list you solve your puzzle, moving from peg 0 to peg 2.",
        "**Answer:** this is all that it takes to get from peg 0 to peg 2.",
    ] {
        is_read(|moves| format!("```\n{}```\n\n{closing}", triples(moves)));
    }
}

#[test]
fn a_line_beside_the_list_or_inside_it_turns_no_verdict_round() {
    let sentence = "Move disk {d} from {F} to {T}";
    for remark in
        ["The largest, disk 2, went from A to C.", "Done: A to C", "So it is from A to C."]
    {
        for wording in [sentence, "{F} to {T}", "{s}. {F} to {T}"] {
            is_never_misjudged(2, |moves| lines(wording, moves) + remark);
        }
    }
    for lead in ["Like before, move", "And now move", "Finally put"] {
        is_never_misjudged(2, |moves| {
            let (last, others) = moves.split_last().unwrap();
            lines(sentence, others) + &lines(sentence, &[*last]).replace("Move", lead)
        });
    }
    for lead in ["Now move", "Then we move"] {
        let moves = solution(3);
        let again = lines(sentence, &moves[3..4]).replace("Move", lead);
        let text = lines(sentence, &moves[..4]) + &again + &lines(sentence, &moves[4..]);
        assert_eq!(verify(&puzzle("3"), text).verdict, Unreadable);
    }
}

#[test]
fn the_words_around_the_fields_do_not_part_a_list() {
    let leads =
        ["First, move", "Then move", "Now we move", "Next, let us move", "After that, move"];
    is_read(|moves| {
        let rests = worded(" disk {d} from {F} to {T}.\n", moves);
        leads.iter().cycle().zip(rests).map(|(lead, rest)| format!("{lead}{rest}")).collect()
    });
    is_never_misjudged(2, |moves| {
        "The size: ".to_string() + &lines("The {d} has gone from {F} to {T}.", moves)
    });
}

#[test]
fn two_wordings_may_take_turns_or_say_each_move_twice() {
    let of_disk = |mv: &Move| {
        lines(
            if mv.disk.size == 1 { "Top one: {F} => {T}" } else { "Disk {d} from {F} to {T}" },
            &[*mv],
        )
    };
    for disks in 3..=5 {
        let found = verdicts(disks, &|moves| moves.iter().map(of_disk).collect());
        assert_eq!(found, [Optimal, Unfinished, Illegal]);
    }
    let adjacent: String = plan("3 rules=adjacent")
        .moves()
        .map(|mv| {
            lines(
                if mv.disk.size == 1 { "Disk 1: {F} => {T}" } else { "Disk {d} from {F} to {T}" },
                &[mv],
            )
        })
        .collect();
    assert_eq!(verify(&puzzle("3 rules=adjacent"), adjacent).verdict, Optimal);
    is_read(|moves| lines("Move disk {d} from {F} to {T}\n{F}->{T}", moves));
    is_read(|moves| lines("{F}->{T}\nMove disk {d} from {F} to {T}", moves));
}

#[test]
fn what_has_no_source_and_target_is_no_move() {
    for text in ["请问A塔中放几个盘子？需要的次数是：1", "Pegs A, C and nothing else"]
    {
        assert_eq!(verify(&puzzle("1"), text).verdict, Unreadable, "{text}");
    }
    is_never_misjudged(2, |moves| worded("a disc to {T}", moves).join(", "));
}

#[test]
fn cues_are_followed_wherever_they_stand() {
    is_read(|moves| lines("Levar o anel {d} da origem {F} para o destino {T}", moves));
    is_read(|moves| lines("PUT POST{T1}, RING{d} from POST{F1}", moves));
    is_read(|moves| lines("{d}번째 원반을 {F1}에서 {T1}로 보냄", moves));
}

#[test]
fn a_trace_of_calls_is_not_played() {
    let call = |mv: &Move| {
        let (spare, line) = (
            hanoi_core::Peg(3 - mv.from.0 - mv.to.0),
            lines("Aro {d} desde {F} hacia {T}", &[*mv]),
        );
        format!("{} aros, desde {} hacia {} con apoyo de {spare}\n{line}", mv.disk, mv.to, mv.from)
    };
    is_read(|moves| moves.iter().map(call).collect());
}

#[test]
fn earlier_runs_are_not_played_as_part_of_the_list() {
    for heading in ["", "\nMore rings\n\n"] {
        let wording = "Ring {d} from {F} to {T}";
        is_never_misjudged(3, |moves| {
            lines(wording, &solution(2)) + heading + &lines(wording, moves)
        });
    }
}

#[test]
fn a_remark_does_not_part_a_list_where_its_first_moves_come_again() {
    for disks in 3..=7 {
        let moves = solution(disks);
        for at in 1..moves.len() {
            let text = lines("{F}->{T}", &moves[..at])
                + "Nearly there.\n"
                + &lines("{F}->{T}", &moves[at..]);
            assert_eq!(verify(&puzzle(&disks.to_string()), text).verdict, Optimal, "{disks} {at}");
        }
    }
}

#[test]
fn wordings_that_the_reader_misreads_get_no_verdict() {
    for wording in [
        r#""{F}\u2192{T}""#,
        "disk <{d}> from <{F}> to <{T}>",
        "{d}->[{F1},{T1}]",
        "ring{d}from{F}to{T}",
        "{F1}{T1}",
    ] {
        is_never_misjudged(3, |moves| lines(wording, moves));
    }
    is_never_misjudged(3, |moves| {
        lines("Ring {d} from {F} to {T}", moves).replace('B', "H").replace('C', "B")
    });
}

#[test]
fn the_rows_of_a_grid_are_no_moves() {
    is_never_misjudged(3, |moves| {
        let disks = moves.iter().map(|mv| mv.disk.size).max().unwrap();
        let mut stacks = [Vec::from_iter((1..=disks).rev()), vec![], vec![]];
        let mut text = String::new();
        for mv in moves {
            let disk = stacks[mv.from.index()].pop();
            stacks[mv.to.index()].extend(disk);
            for height in (0..disks as usize).rev() {
                let cell = |stack: &Vec<u32>| stack.get(height).map_or("-".into(), u32::to_string);
                text += &(Vec::from_iter(stacks.iter().map(cell)).join("\t") + "\n");
            }
            text += "\n";
        }
        text
    });
}

#[test]
fn one_move_under_a_title_is_the_answer() {
    for answer in ["Final answer: A->C", "Final answer:\nMove disk 1 from A to C"] {
        let report = verify(&puzzle("2"), lines("{F}->{T}", &solution(2)) + answer);
        assert_eq!((report.verdict, report.moves), (Unfinished, 1), "{answer}");
    }
}

#[test]
fn parts_under_any_headings_are_not_judged_alone() {
    for disks in 2..=5 {
        let moves = solution(disks);
        let (first, second) = moves.split_at(moves.len() / 2);
        let numbered = [first, second].map(|part| lines("{s}. {F}->{T}", part));
        let fenced = [first, second].map(|part| format!("```\n{}```\n", lines("{F}{T}", part)));
        for [first, second] in [numbered, fenced, [first, second].map(triples)] {
            let text = format!("Clear the way:\n{first}Rebuild on C:\n{second}");
            assert_eq!(verify(&puzzle(&disks.to_string()), &text).verdict, Unreadable, "{text}");
        }
    }
}

#[test]
fn a_heading_or_a_call_that_announces_moves_is_not_played() {
    is_read(|moves| {
        "Move 3 disk(s) from A to C\n".to_string() + &lines("Move from {F} to {T}", moves)
    });
    for heading in ["**Phase {s}: Move disk {d} from {F} to {T}**", "moveTower({d},{T},{F})"] {
        let form = |moves: &[Move]| {
            lines(&format!("{heading}\n- Move disk {{d}} from {{F}} to {{T}}"), moves)
        };
        (3..=5)
            .for_each(|disks| assert_eq!(verdicts(disks, &form), [Optimal, Unfinished, Illegal]));
    }
}

#[test]
fn a_step_may_stand_in_the_brackets_of_its_move() {
    for wording in ["({s}, ('{F}', '{T}'))", "({s0}, [{F0}, {T0}])", "[{s}, {F1}, {T1}]"] {
        is_read(|moves| format!("[{}]", worded(wording, moves).join(", ")));
    }
}

/// The list that a recursive function returns if it does not join its three parts. With `to_nothing`,
/// its smallest case is an empty list and not one move.
fn nested(moves: &[String], to_nothing: bool) -> String {
    match moves {
        [] => "[]".into(),
        [only] if !to_nothing => only.clone(),
        _ => {
            let middle = moves.len() / 2;
            let [before, after] =
                [&moves[..middle], &moves[middle + 1..]].map(|part| nested(part, to_nothing));
            format!("[{before}, {}, {after}]", moves[middle])
        }
    }
}

#[test]
fn lists_within_lists_are_not_judged_by_one_part() {
    for wording in ["('{F}', '{T}')", "[{F0}, {T0}]", "[{d}, {F1}, {T1}]", "'{F}->{T}'"] {
        for to_nothing in [false, true] {
            is_never_misjudged(3, |moves| nested(&worded(wording, moves), to_nothing));
        }
        is_never_misjudged(3, |moves| {
            let rows = worded(wording, moves);
            let rows = rows.chunks(4).map(|row| format!("[{}]", row.join(", ")));
            format!("[{}]", Vec::from_iter(rows).join(", "))
        });
    }
}
