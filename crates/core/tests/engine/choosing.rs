//! Which of the moves in a text are the list.

use crate::oracle::*;
use crate::reading::worded;
use crate::verifying::verify;
use hanoi_core::{Move, Note, Verdict, Verdict::*};

const SEVEN: &str = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n";
const TRIPLES: &str = "[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]";

pub fn check(cases: &[(&str, Verdict, u64, &[Note])]) {
    let failures: Vec<String> = cases
        .iter()
        .filter_map(|&(text, verdict, moves, notes)| {
            let report =
                verify(&puzzle("3"), text.replace("{7}", SEVEN).replace("{triples}", TRIPLES));
            ((report.verdict, report.moves, &report.notes[..]) != (verdict, moves, notes)).then(
                || {
                    format!(
                        "{text:?}: {} {} {:?} {}",
                        report.verdict, report.moves, report.notes, report.read_as
                    )
                },
            )
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_answers_of_chat_models_are_read() {
    use Note::SeveralLists;
    check(&[
        ("{7}\nNote that disk 3 moves only once, from A to C.", Optimal, 7, &[]),
        ("The plan: move disk 3 from A to C after clearing it.\n\n{7}", Optimal, 7, &[]),
        ("<think>A->B? No.</think>\n<answer>{7}</answer>", Optimal, 7, &[]),
        ("{7}\n**Final answer:**\n{7}", Optimal, 7, &[SeveralLists]),
        ("A->B\nA->B\nWait, that is wrong. Let me start over.\n{7}", Optimal, 7, &[SeveralLists]),
        ("{7}\nSummary: A->C, A->B, C->B, A->C, B->A, B->C, A->C", Optimal, 7, &[SeveralLists]),
        (
            "AC\nAB\nCB\n### Phase 2: disk 3 from A to C\nAC\n### Phase 3\nBA\nBC\nAC",
            Optimal,
            7,
            &[],
        ),
        (
            "AC\nAB\nCB\n### Phase 2: disk 3 from A to C\n### Phase 3\nBA\nBC\nAC",
            Unreadable,
            0,
            &[],
        ),
        ("\\[ \\boxed{A \\to C, A \\to B} \\]", Unfinished, 2, &[]),
        ("- disk: 1\n  from: A\n  to: C\n- disk: 3\n  from: A\n  to: B", Illegal, 1, &[]),
        (
            "| Disk | From | To | Peg 0 | Peg 1 |\n| 1 | 0 | 2 | 3,2 | - |\n| 2 | 0 | 1 | 3 | 2 |",
            Unfinished,
            2,
            &[],
        ),
    ]);
}

#[test]
fn grids_totals_summaries_and_earlier_runs_do_not_count() {
    use Note::SeveralLists;
    check(&[
        (
            "AC\n0 0 0\n2 0 0\n3 0 1\nAB\n0 0 0\n0 0 0\n3 2 1\nCB\n0 0 0\n0 1 0\n3 2 0",
            Unfinished,
            3,
            &[],
        ),
        (
            "I write each one as [disk, from, to].\n1. [1, 0, 2]\n2. [2, 0, 1]\n3. [2, 2, 1]",
            Illegal,
            2,
            &[],
        ),
        ("{7}Total moves from A to C: 7", Optimal, 7, &[]),
        ("AC\nAB\nCB\nAC\nBA\nBC\nFinished: A -> C in 6 steps", Unreadable, 0, &[]),
        (
            "[{triples}]\nThat is the format, e.g. [[1,0,2], [2,0,1], ...].",
            Optimal,
            7,
            &[SeveralLists],
        ),
        (
            "{7}\n**总结**：\n- 前3步：A → B\n- 第4步：A → C\n- 后3步：B → C",
            Optimal,
            7,
            &[SeveralLists],
        ),
        ("n = 2\nA->B\nA->C\nB->C\nn = 3\n{7}", Optimal, 7, &[SeveralLists]),
        ("first run\nA->C\nsecond run\n{7}", Optimal, 7, &[]),
        ("$ ./hanoi 2\nA->B\nA->C\nB->C\n$ ./hanoi 3\n{7}", Optimal, 7, &[SeveralLists]),
        ("Disks: 2\nA->B\nA->C\nB->C\nDisks: 3\n{7}", Optimal, 7, &[SeveralLists]),
        (
            "1. AC\n2. AB\n3. CB\n**Phase 2: disk 3 from A to C**\n4. BA\n5. BC\n6. AC",
            Unfinished,
            6,
            &[],
        ),
    ]);
}

#[test]
fn the_phases_of_an_answer_are_one_list_and_smaller_puzzles_are_not() {
    use Note::SeveralLists;
    let phases = |heads: [&str; 3], end: &str| {
        let parts = ["1. A->C\n2. A->B\n3. C->B", "1. A->C", "1. B->A\n2. B->C\n3. A->C"];
        heads
            .iter()
            .zip(parts)
            .map(|(head, part)| format!("{head}\n{part}\n{end}"))
            .collect::<String>()
    };
    let texts = [
        phases(["Phase 1", "Phase 2: Move the largest disk from A to C", "Phase 3"], ""),
        phases(["First:\n```", "Then:\n```", "Finally:\n```"], "```\n"),
        phases(
            ["第一步：把1、2号盘从A移到B", "第二步：把3号盘从A移到C", "第三步：把1、2号盘从B移到C"],
            "\n",
        ),
    ];
    check(&texts.each_ref().map(|text| (&text[..], Optimal, 7, &[][..])));
    check(&[
        (
            "Moves 1-3: AC, AB, CB\nMove 4 (the largest disk): AC\nMoves 5-7: BA, BC, AC",
            Optimal,
            7,
            &[],
        ),
        (
            "For 1 disk:\nA->C\nFor 2 disks:\nA->B\nA->C\nB->C\nFor 3 disks:\n{7}",
            Optimal,
            7,
            &[SeveralLists],
        ),
        ("2 disks: AB, AC, BC\n3 disks: AC, AB, CB, AC, BA, BC, AC", Optimal, 7, &[SeveralLists]),
        ("hanoi(3, A->C)\nhanoi(2, A->B)\nA->C\nA->B\nhanoi(1, C->B)\nC->B", Unfinished, 3, &[]),
        ("go(from=A, to=C, aux=B)\ngo(from=A, to=B, aux=C)\nA->C\nA->B", Unfinished, 2, &[]),
        ("disk,from,to\n,A,C\n2,A,B\n1,C,B", Unfinished, 3, &[]),
        (r#"{"disk":NaN,"from":"A","to":"C"}"#, Unreadable, 0, &[]),
        ("From: 1\nTo: 3\nFrom: 1\nTo: 2\nFrom: 3\nTo: 2\nFrom: 1\nTo: 3", Unfinished, 4, &[]),
        (
            "第一步：将小盘从A移到C\n第二步：将大盘从A移到B\n第三步：将小盘从C移到B",
            Unfinished,
            3,
            &[],
        ),
    ]);
}

#[test]
fn pegs_may_be_called_by_any_known_family_of_names() {
    for (words, names) in [
        ("3", "X Y Z"),
        ("3", "p q r"),
        ("3", "L M R"),
        ("3", "甲 乙 丙"),
        ("3", "first second third"),
        ("3", "S A D"),
        ("3 to=B", "S D H"),
        ("3 to=B", "start end middle"),
        ("3 from=C to=A", "target helper source"),
        ("3 pegs=4", "W X Y Z"),
    ] {
        let names: Vec<&str> = names.split(' ').collect();
        let line = |mv: Move| {
            format!(
                "Disk {} from {} to {}\n",
                mv.disk,
                names[mv.from.index()],
                names[mv.to.index()]
            )
        };
        let report = verify(&puzzle(words), plan(words).moves().map(line).collect::<String>());
        assert_eq!(report.verdict, Optimal, "{names:?}: {}", report.read_as);
    }
}

#[test]
fn thinking_is_never_read_and_only_the_last_answer_is() {
    check(&[
        ("<think>{7}</think>I give up.", Unreadable, 0, &[]),
        ("{7}</think>I give up.", Unreadable, 0, &[]),
        ("<THINK>{7}<answer>{7}</answer>", Unreadable, 0, &[]),
        (
            "<|channel|>analysis<|message|>{7}<|channel|>final<|message|>A->C",
            Unfinished,
            1,
            &[Note::OtherSize],
        ),
        ("A->C\n<think>A->C</think>\nA->B", Unfinished, 2, &[]),
        ("<answer>{7}</answer> or <answer>A->C</answer>\n{7}", Unfinished, 1, &[Note::OtherSize]),
        ("{7}<answer></answer>", Unfinished, 0, &[]),
        ("<answer>{7}</answer> I used <answer> tags.", Optimal, 7, &[]),
        ("{7}There is no `<answer>` tag.", Optimal, 7, &[]),
    ]);
}

#[test]
fn the_total_that_a_text_states_is_kept() {
    for (text, total) in [
        ("7\n{7}", Some(7)),
        ("{7}8", Some(8)),
        ("{7}Total moves: 9", Some(9)),
        ("共 7 步\n{7}", Some(7)),
        ("Disks: 3\n{7}", None),
        ("{7}移动了8次", Some(8)),
        ("{7}一共需要移动 8 次", Some(8)),
        ("{7}Total = 2^3 - 1 = 8", Some(8)),
        ("{7}Total number of moves for 3 disks: 8", Some(8)),
        ("{7}It took 8 moves for 3 disks.", Some(8)),
        ("{7}Total moves: 8\nMinimum moves: 7", Some(8)),
        ("{7}Total moves: 7\nTotal recursive calls: 15", Some(7)),
        ("{7}Total recursive calls: 15", None),
        ("Steps to move 3:\n{7}", None),
        ("Hanoi(3) moves:\n{7}", None),
        ("{7}Total moves: 3", Some(3)),
        ("{7}You made 8 moves\nMinimum moves: 7", Some(8)),
        ("{7}count = 99", Some(99)),
        ("{7}Total moves: None", Some(u32::MAX.into())),
        ("Disk count: 4\n{7}", None),
        ("{7}Minimum moves: 8", Some(8)),
        ("{7}The total number of moves is 8.", Some(8)),
        ("These moves go from peg 0 to peg 2:\n{7}", None),
        ("hanoi(3, 0, 2, 1, moves)\n{7}", None),
        ("Phase 1 (3 moves)\nAC AB CB\nThat took 3 moves.\nAC BA BC AC", None),
        ("Steps for n = 3:\n{7}", None),
        ("Number of moves is 2^n - 1\n{7}", None),
        ("Enter the total number of disks: 3\n{7}", None),
    ] {
        let report = verify(&puzzle("3"), text.replace("{7}", SEVEN));
        assert_eq!((report.verdict, report.stated_total), (Optimal, total), "{text}");
        let is_wrong = total.is_some_and(|total| total != 7);
        assert_eq!(report.notes == [Note::WrongTotal], is_wrong, "{text}");
    }
}

#[test]
fn a_step_that_is_recalled_is_not_played_again() {
    let moves: Vec<Move> = plan("5").moves().collect();
    let list = worded("{s}. Move disk {d} from {F} to {T}", &moves).join("\n");
    let text = format!("{list}\n\nCheck: move 16 takes disk 5 from A to C.");
    assert_eq!(verify(&puzzle("5"), text).verdict, Optimal);
}

#[test]
fn a_line_in_its_own_wording_is_checked_like_the_rest() {
    check(&[
        ("1. A->C\n2. A->B\n3. Now take disk 3 off A and put it on B\n4. C->B", Illegal, 2, &[]),
        (
            "Move disk 1 from A to C\nMove 3 from A to B\nMove disk 1 from C to B\nMove disk 3 from A to C",
            Unreadable,
            0,
            &[],
        ),
        ("1. A->C\nThe big one has to wait until later.\n2. A->C\n3. C->B", Illegal, 1, &[]),
        ("Disk 1: Left (A) → Right (C)\nDisk 2: Left (A) → Middle (B)", Unfinished, 2, &[]),
        (
            "from source A to target C\nfrom source A to spare B\nfrom target C to spare B",
            Unfinished,
            3,
            &[],
        ),
        (
            "Source (A) -> Target (C)\nTarget (C) -> Spare (B)\nSpare (B) -> Source (A)",
            Unfinished,
            3,
            &[],
        ),
        ("A->C\nIl y a eu 1 déplacement. C'est fini !", Unfinished, 1, &[Note::OtherSize]),
    ]);
}

#[test]
fn the_last_list_is_judged_whole() {
    use Note::*;
    check(&[
        ("[[1,0,1]] no, rather [{triples}]", Optimal, 7, &[SeveralLists]),
        ("[{triples}] no, rather [[1,0,1],[2,0,1]]", Illegal, 1, &[SeveralLists]),
        ("```\nA->B\nA->B\n```\nSorry:\n```\n{7}```", Optimal, 7, &[SeveralLists]),
        ("```\n{7}```\nShorter:\n```\nA->B\nA->B\n```", Illegal, 1, &[SeveralLists]),
        (
            "1. A->B\n2. A->C\n3. B->C\n\n1. A->C\n2. A->B\n3. C->B\n4. A->C\n5. B->A\n6. B->C\n7. A->C",
            Optimal,
            7,
            &[SeveralLists],
        ),
        ("{7}{7}", Unreadable, 0, &[]),
        ("{7}C->A", Unfinished, 8, &[PastGoal]),
        ("AB AC BC AB CA CB AB", Unfinished, 7, &[WrongPeg]),
        ("[[1,0,2],[2,0,1],[1,2", Unfinished, 2, &[CutOff]),
        ("```\n[[1,0,2],[2,0,1],\n```\nAgain: [{triples}]", Optimal, 7, &[SeveralLists]),
        ("[[1,0,2],[2,0,1], ..., [2,1,2],[3,0,1]]", Unfinished, 2, &[Abridged]),
        ("[[1,0,2],[2,0,1], # ... and so on\n[1,2,1]]", Unfinished, 2, &[Abridged]),
        ("A->C\nA->B\n…\nA->C", Unfinished, 2, &[Abridged]),
        ("AC, AB, ..., AC", Unfinished, 2, &[Abridged]),
        ("Thinking...\nA->C\nA->C", Illegal, 1, &[]),
        ("1. A->C\n...\n2. A->B", Unfinished, 2, &[]),
        ("disk 3 A->C\ndisk 2 A->B\ndisk 3 C->B", Illegal, 0, &[DisksReversed]),
        ("[[1,0,2],[1,0,1],[1,2,1]]", Illegal, 1, &[]),
        ("[[1,0,2],[2,0,-1]]", Illegal, 1, &[]),
        ("1 3\n1 4", Illegal, 1, &[]),
        ("AC AD CB AC", Illegal, 1, &[]),
        ("A->C A->X C->B", Illegal, 1, &[]),
        (" \n\t\n", Unfinished, 0, &[]),
    ]);
}
