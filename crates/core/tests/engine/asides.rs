//! The text before, between and after the moves of a list adds no move and hides none.

use crate::choosing::check;
use crate::oracle::*;
use crate::reading::worded;
use crate::verifying::verify;
use hanoi_core::{Account, Move, Note, Peg, Report, Verdict::*};

#[test]
fn remarks_and_dumps_around_a_list_are_not_moves() {
    check(&[
        (
            "Solving the puzzle from A to C\n{7}The tower has now gone all the way from A to C.",
            Optimal,
            7,
            &[],
        ),
        ("Source: A, Target: C\n{7}", Optimal, 7, &[]),
        (
            "Move 3 disks from A to C using B:\n{7}That took 2^3 - 1 = 7 moves in 0.2 s.",
            Optimal,
            7,
            &[],
        ),
        (
            "1. Move the top 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move n-1 disks from B to C\n\n```\n{7}```",
            Optimal,
            7,
            &[],
        ),
        (
            "```\n{7}```\nThe key is to move disk 3 from A to C. Pegs A and B end up empty.",
            Optimal,
            7,
            &[],
        ),
        (
            "A->C\nA: 3 2\nB:\nC: 1\nA->B\nPeg 1: [3]\nPeg 2: [2]\nPeg 3: [1, 4]\nC->B\n[[3], [2, 1], []]\n3 | 2 1 |\nA B C",
            Unfinished,
            3,
            &[Note::WrongPosition],
        ),
        (
            "1 3\n{'A': [3, 2], 'B': [], 'C': [1]}\n1 2\n[\n [3],\n [2],\n [1]\n]\n3 2\n3/2,1/",
            Unfinished,
            3,
            &[],
        ),
        (
            "First, move disk 1 from A to C.\nThen A to B\nC->B\nNext, disk 3 goes from A over to C\nBA\nB C\nFinally, from A to C.",
            Unreadable,
            0,
            &[],
        ),
        (
            "First, move disk 1 from A to C.\nThen A to B\nC->B\nA->B\nB->A\nB->C",
            Unreadable,
            0,
            &[],
        ),
        (
            "Part one\n1. A->C\n2. A->B\n3. C->B\nPart two\n1. A->C\nPart three\n1. B->A\n2. B->C\n3. A->C",
            Optimal,
            7,
            &[],
        ),
        (
            "A->B is no good.\nmoves = [{triples}] # not [1,0,1]\nSo [3,0,2] is the key, and B->A.",
            Optimal,
            7,
            &[],
        ),
        (
            "{\"start\": [[3,2,1],[],[]], \"moves\": [{triples}], \"end\": [[],[],[3,2,1]]}",
            Optimal,
            7,
            &[],
        ),
        ("\\[ (2^n - 1) \\]\nmoves = [\n(0, 2),\n(0, 1)\n]", Unfinished, 2, &[]),
    ]);
}

/// Checks that a right list and several wrong ones get the same report in `form` as on plain lines.
fn reads_like_plain_lines(name: &str, form: impl Fn(&[Move]) -> String) {
    for disks in ["2", "3", "5"] {
        let right: Vec<Move> = plan(disks).moves().collect();
        let (first, last) = (right[0], right[right.len() - 1]);
        let other_first = Move { to: Peg(3 - first.to.0), ..first };
        for moves in [
            right.clone(),
            right[1..].into(),
            right[..right.len() - 1].into(),
            [&[other_first], &right[..]].concat(),
            [&right[..], &[last]].concat(),
        ] {
            let plain = if name.contains("{d}") { "disk {d} {F}->{T}" } else { "{F}->{T}" };
            let [found, expected] = [form(&moves), worded(plain, &moves).join("\n")]
                .map(|text| verify(&puzzle(disks), text));
            let gist = |report: &Report| {
                (report.verdict, report.moves, report.error.as_ref().map(|fault| fault.reason))
            };
            // A heading may happen to spell the very move that is missing.
            if matches!(found.read_as, Account::Sighted { .. }) && moves != right {
                continue;
            }
            assert_eq!(gist(&found), gist(&expected), "{}\n{}", form(&moves), found.read_as);
        }
    }
}

#[test]
fn what_leads_into_a_list_neither_hides_a_move_nor_adds_one() {
    for lead in [
        "Enter the number of disks: ",
        "Enter n (1-9): ",
        "enter no of disks ",
        "Number of disks: ",
        "How many disks? ",
        "请输入汉诺塔的层数：",
        "Anzahl der Scheiben: ",
        "The 7 moves are: ",
        "Goal: A -> C\n\n",
        "Like [[1, 0, 2], ...].\n",
        "Should it be disk 1 that goes first, from A to C?\n\n",
        "For example, move disk 1 from A to C\n\n",
        "```\nprint(f\"Move disk 1 from {a} to {c}\")\n```\n",
        "<think>\nMove disk 1 from A to C\n</think>\n",
        "<think>[[1,0,2],[2,0,1]]</think>",
    ] {
        for (wording, gap) in [
            ("Move disk {d} from {F} to {T}", "\n"),
            ("{F} -> {T}", "\n"),
            ("{F}->{T}", ", "),
            ("Move disk {d} from {F} to {T}", ""),
        ] {
            let form = |moves: &[Move]| {
                format!("{lead}{}\nAgain? (y/n)", worded(wording, moves).join(gap))
            };
            reads_like_plain_lines(wording, form);
        }
    }
    for wording in ["{F}->{T}", "move({FN},{TN})", "{d}:{F}->{T}"] {
        for (open, close) in [("X = [", "]."), ("", "")] {
            reads_like_plain_lines(wording, |moves| {
                format!("{open}{}{close}", worded(wording, moves).join(", "))
            });
        }
    }
}

#[test]
fn what_stands_between_the_moves_does_not_change_the_report() {
    for (header, wording) in [
        ("", "**Move {s}:**\nDisk {d}: {F} → {T}\n"),
        ("", "{s}. Move disk {d} from {F} to {T}\n   This is legal because it lies on top."),
        ("", "{s}. Move disk {d} from {F} to {T}\n```\nA: [3, 2]\nB: []\n```"),
        ("", "Move disk {d} from {F} to {T}\nA -> [3, 2]\nB -> []\nC => 1"),
        ("", "Move disk {d} from {F1} to {T1}\nPeg 1 -> [3, 2]\nPeg 2 -> [1]"),
        ("", "{s}. {F} -> {T} (the smallest is not on {T} yet, nor on {F})"),
        ("", "{s}. {F} -> {T} so that B is free"),
        ("", "{s}. **{F} → {T}** — it goes to {T}, since B is needed later"),
        ("", "Move disk {d} from {F} to {T} (next we move the stack from B to C)"),
        ("", "Move disk {d} from {F} to {T}\nPress Enter to continue..."),
        ("Step,Disk,Move,Notes\n", "{s},{d},{F} to {T},it goes to {T}"),
        (
            "| # | Move | Peg A | Peg B | Peg C |\n| 0 | Start | 2 1 | |\n",
            "| {s} | Disk {d}: {F} → {T} | 2 | 1 |",
        ),
        ("| Step | Move | Disk |\n|-|-|-|\n", "| {s} | {F} → {T} | {d} |"),
    ] {
        reads_like_plain_lines(wording, |moves| {
            format!("{header}{}", worded(wording, moves).join("\n"))
        });
    }
}

#[test]
fn an_aside_never_counts_whether_or_not_it_would_help() {
    let moves: Vec<Move> = plan("3").moves().collect();
    for wording in
        ["Move disk {d} from {F} to {T}", "{s}. {F}->{T}", "Take the topmost disk from {F} to {T}"]
    {
        let text = |moves: &[Move]| worded(wording, moves).join("\n");
        for aside in [
            "This moves the tower from A to C.",
            "Damit ist der Turm von A nach C versetzt.",
            "这样就把所有盘子从 A 移到了 C。",
            "print(a, \"->\", c)",
            "The smallest disk cycles A → C → B → A.",
            "Never put a larger disk on a smaller one.",
        ] {
            let texts = [
                format!("{aside}\n\n{}\n\n{aside}", text(&moves)),
                format!("{}\n\nThat is all.\n{aside}", text(&moves[..6])),
                format!("{aside}\n\nHere they are.\n{}", text(&moves[1..])),
            ];
            let verdicts = texts.map(|text| verify(&puzzle("3"), text).verdict);
            assert_eq!(verdicts, [Optimal, Unfinished, Illegal], "{wording}: {aside}");
        }
    }
}
