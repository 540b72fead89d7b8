//! Texts that have no single reading.

use crate::oracle::*;
use crate::reading::worded;
use crate::verifying::verify;
use hanoi_core::{Move, Verdict::*};

#[test]
fn what_is_ambiguous_is_unreadable_and_names_the_mend() {
    for (words, text, mend) in [
        ("3", "I cannot solve this.", "holds no move"),
        ("3", "# nothing", "holds no move"),
        ("2", "oak->elm\noak->ash\nelm->ash", "--peg-names oak,elm,ash"),
        ("2", "10->20\n10->30\n20->30", "--peg-names 10,20,30"),
        ("2", "K->P\nK->T\nP->T", "--peg-names K,P,T"),
        ("2", "A->T\nA->B\nT->B", "--peg-names A,T,B"),
        ("2", "start->oak\nstart->end\noak->end", "--peg-names start,oak,end"),
        ("2/1/", "source->target", "names source, target,"),
        ("1", "S->T", "names S, T,"),
        ("2/1/ to=2//1", "1 2", "--first-peg 0 or --first-peg 1"),
        ("2", "A->B\nThe other goes from A to C\nB->C\nC->A", "line 2"),
        ("2", "A->B\nA->B->C\nB->C", "line 2"),
        ("2", "[[1,0,1],[2,0],[1,1,2]]", "[2,0]"),
        ("2", "[[null,0,1],[2,0,2],[1,1,2]]", "[null,0,1]"),
        ("2", "[[1,0,1],[2,0,2],[1,1,2],[1]]", "[1]"),
        ("2", "disk,from,to\n1,n/a,1\n2,0,2\n1,1,2", "line 2"),
        ("2", "disk,from,to\n1,0,#DIV/0!\n2,0,2\n1,1,2", "line 2"),
        ("2", "step,from,to\n1,A,B\n2,A,\n3,B,C", "line 3"),
        ("2", "(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)", "do not form one list"),
        ("2", "| 1 | A->B | 3 | B->C |\n| 2 | A->C | | |", "in their order"),
        (
            "3",
            "hanoi(n - 1, source, auxiliary, target)\nhanoi(n - 1, auxiliary, target, source)\nhanoi(3, 'A', 'C', 'B')",
            "no move",
        ),
        (
            "3",
            "def go(n, source, target, spare):\n  moves.append([1, source, target])\ngo(3, 'A', 'C', 'B')",
            "no move",
        ),
        ("2", "disk,from,to\n1,A,\n2,A,", "line 2"),
        ("2", "<think>A->B A->C B->C", "--all"),
        ("1", "A\0-\0>\0C\0", "UTF-8"),
    ] {
        let report = verify(&puzzle(words), text);
        assert!(
            report.verdict == Unreadable && said(&report.read_as).contains(mend),
            "{text:?}: {report:?}"
        );
    }
}

#[test]
fn a_correction_leaves_a_legal_list_in_doubt_and_an_illegal_one_illegal() {
    let right: Vec<Move> = plan("6").moves().collect();
    let verdict = |parts: &[&[String]]| verify(&puzzle("6"), parts.concat().join("\n")).verdict;
    for (wording, remark) in [
        ("{s}. Move disk {d} from {F} to {T}", "Tuo ei käy, joten yritetään uudelleen."),
        ("{s}. {F1} {T1}", "That is not good, so once more:"),
        ("{F}->{T}", "Oops."),
        ("从{F}移动到{T}", "错了，应该是："),
    ] {
        for (at, back) in [(4, 1), (8, 2), (40, 1), (58, 1)] {
            let mut wrong = right[..=at].to_vec();
            wrong[at] = right[at - 1];
            let (tried, lines) = (worded(wording, &wrong), worded(wording, &right));
            let (remark, rest) = ([remark.to_string()], &lines[at + 1 - back..]);
            assert_eq!(verdict(&[&lines[..=at], &remark, rest]), Unreadable, "{wording} at {at}");
            assert_eq!(verdict(&[&tried, &remark, rest]), Illegal, "{wording} at {at}");
            // No correction is made, or a whole new list follows.
            assert_eq!(verdict(&[&lines, &remark]), Optimal, "{wording} at {at}");
            assert_eq!(verdict(&[&tried, &remark, &lines]), Optimal, "{wording} at {at}");
        }
    }
    assert_eq!(verify(&puzzle("2"), "A->C, wait, A->B\nA->C\nB->C").verdict, Unreadable);
}
