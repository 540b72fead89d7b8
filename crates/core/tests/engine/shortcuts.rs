//! The answers that skip the stages of the reader get the report that the stages would lead to.

use crate::oracle::*;
use hanoi_core::Verdict::*;
use hanoi_core::{Account, Budget, Move, Peg, PlainMove, Puzzle, ReadOptions, SeededRandom};

const PUZZLES: [&str; 9] =
    ["1", "2", "3", "4 to=B", "7", "9", "3 rules=adjacent", "4 pegs=4", "3,1/2/ to=/1/3,2"];

/// The solution of a puzzle, perhaps with a detour or another end.
fn attempt(puzzle: &Puzzle, random: &mut SeededRandom) -> Vec<Move> {
    let mut moves: Vec<Move> = puzzle.solve(&Budget::default()).unwrap().moves().collect();
    for _ in 0..random.below(3) {
        let at = random.below(moves.len());
        let mv = moves[at];
        match random.below(6) {
            0 => moves.truncate(at + 1),
            1 => moves.insert(at, mv),
            2 => moves.extend(moves.clone()),
            _ => drop(moves.splice(at..at, [mv, mv.reversed()])),
        }
    }
    moves
}

fn options(random: &mut SeededRandom) -> ReadOptions {
    let first_peg = [None, None, Some(0), Some(1)][random.below(4)];
    ReadOptions { first_peg, ignore_disks: random.below(5) == 0, ..ReadOptions::default() }
}

#[test]
fn sentences_as_asked_get_the_report_of_the_stages() {
    let (mut random, budget) = (SeededRandom::new(31), Budget::default());
    let strange =
        ["0", "1", "2", "3", "4", "9", "12", "007", "99999999999", "A", "a", "D", "I", "x"];
    let frames = [
        ("", ""),
        ("", "\n"),
        ("<answer>", "</answer>"),
        ("<think>A->B</think>\nHere:\n<answer>\n", "\n</answer> Done."),
        ("7\n", ""),
        ("", "\n\nMove disk 1 from A to B"),
        ("```\n", "\n```"),
        ("  ", "  [[1],[],[]]"),
    ];
    for _ in 0..1500 {
        let puzzle = puzzle(PUZZLES[random.below(PUZZLES.len())]);
        let (word, first) =
            [("", b'A'), ("Peg ", b'1'), ("", b'1'), ("Peg ", b'0'), ("", b'x')][random.below(5)];
        let name = |peg: Peg| char::from(first + peg.0).to_string();
        let fields = |mv: Move| [mv.disk.to_string(), name(mv.from), name(mv.to)];
        let mut rows: Vec<_> = attempt(&puzzle, &mut random).into_iter().map(fields).collect();
        for _ in 0..random.below(3) {
            let (row, field) = (random.below(rows.len()), random.below(3));
            rows[row][field] = strange[random.below(strange.len())].into();
        }
        let line = |[disk, from, to]: &[String; 3]| {
            format!("Move disk {disk} from {word}{from} to {word}{to}")
        };
        let (before, after) = frames[random.below(frames.len())];
        let end = ["\n", "\r\n", " \n"][random.below(3)];
        let text = [before, &Vec::from_iter(rows.iter().map(line)).join(end), after].concat();
        let options = options(&mut random);
        // The search for all lists takes no shortcut.
        let all = puzzle.verify_all(text.as_bytes(), &options, &budget).unwrap();
        let by_stages = all.into_iter().find(|list| list.judged).unwrap().report;
        assert_eq!(
            puzzle.verify(text.as_bytes(), &options, &budget).unwrap(),
            by_stages,
            "{text:.600}"
        );
    }
}

#[test]
fn plain_moves_get_the_report_of_their_json() {
    let (mut random, budget) = (SeededRandom::new(32), Budget::default());
    let mut verdicts = Vec::new();
    for _ in 0..2000 {
        let puzzle = puzzle(PUZZLES[random.below(PUZZLES.len())]);
        let (has_disks, first) = (random.below(2) == 0, b"AAA01W"[random.below(6)]);
        let plain = |mv: Move| PlainMove {
            disk: has_disks.then_some(mv.disk.size as u8),
            pegs: [mv.from, mv.to].map(|peg| first + peg.0),
        };
        let mut moves: Vec<_> = attempt(&puzzle, &mut random).into_iter().map(plain).collect();
        let at = random.below(moves.len());
        match random.below(8) {
            0 => moves[at].pegs[random.below(2)] = first + random.below(4) as u8,
            1 => moves[at].disk = moves[at].disk.map(|_| random.below(12) as u8),
            _ => {}
        }
        let item = |mv: &PlainMove| {
            let quote = if first.is_ascii_digit() { "" } else { "\"" };
            let [from, to] = mv.pegs.map(|peg| format!("{quote}{}{quote}", char::from(peg)));
            format!("[{}{from}, {to}]", mv.disk.map_or(String::new(), |disk| format!("{disk}, ")))
        };
        let json = format!("[{}]", Vec::from_iter(moves.iter().map(item)).join(",\n"));
        let options = options(&mut random);
        let guide = puzzle.guide(&options, &budget).unwrap();
        let Some(report) = puzzle.verify_plain(&guide, &moves, &options, &budget).unwrap() else {
            continue;
        };
        let of_json = puzzle.verify(json.as_bytes(), &options, &budget).unwrap();
        if !matches!(of_json.read_as, Account::Sighted { .. }) {
            assert_eq!(report, of_json, "{json:.200}");
        }
        verdicts.push(report.verdict);
    }
    for verdict in [Optimal, Solved, Unfinished, Illegal] {
        assert!(verdicts.iter().filter(|&&each| each == verdict).count() > 50, "{verdict}");
    }
}
