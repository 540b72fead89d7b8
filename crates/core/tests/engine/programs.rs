//! The programs of `explain --code`, run by a small interpreter of their Python source.

use crate::oracle::*;
use hanoi_core::{Budget, Layout, Peg, Puzzle, Rules, UBig, Voice, Worded};
use hanoi_explain::{Calls, CodeLanguage, CodeLine, Program, Statement};
use std::collections::HashMap;

/// A move, with the statements and the calls that were under way when it was printed.
#[derive(Debug, PartialEq)]
struct Printed {
    text: String,
    statements: Vec<Statement>,
    calls: Vec<String>,
}

struct Run<'a> {
    lines: &'a [CodeLine],
    stack: Vec<(Statement, String)>,
    printed: Vec<Printed>,
}

type Variables = HashMap<&'static str, String>;

fn value(text: &str, variables: &Variables) -> String {
    let number = |text| value(text, variables).parse::<u32>().unwrap();
    match text.split(' ').collect::<Vec<_>>()[..] {
        [left, "-", right] => (number(left) - number(right)).to_string(),
        [left, "%", right] => (number(left) % number(right)).to_string(),
        _ => variables.get(text).cloned().unwrap_or_else(|| text.trim_matches('"').into()),
    }
}

fn holds(condition: &str, variables: &Variables) -> bool {
    let test = |test: &str| {
        let sign = [" == ", " <= ", " >= "].into_iter().find(|sign| test.contains(sign)).unwrap();
        let (left, right) = test.split_once(sign).unwrap();
        let [left, right] =
            [left, right].map(|side| value(side, variables)).map(|it| (it.len(), it));
        left == right || sign == " <= " && left < right || sign == " >= " && left > right
    };
    condition.split(" or ").any(|case| case.trim_matches(['(', ')']).split(" and ").all(test))
}

impl Run<'_> {
    /// Runs the lines from `first` on, for as long as they have at least this margin.
    fn block(&mut self, first: usize, margin: usize, variables: &Variables) {
        let (lines, mut is_taken) = (self.lines, true);
        for line in &lines[first..] {
            let text = line.text.trim_start();
            let own = line.text.len() - text.len();
            match text.strip_prefix("if ") {
                _ if own < margin => return,
                _ if text == "else:" => is_taken = !is_taken,
                _ if own > margin && !is_taken => {}
                Some(condition) => is_taken = holds(condition.trim_end_matches(':'), variables),
                None if text == "return" => return,
                None => self.call(line, variables),
            }
        }
    }

    fn call(&mut self, line: &CodeLine, variables: &Variables) {
        let (name, arguments) = line.text.trim().trim_end_matches(')').split_once('(').unwrap();
        let values: Vec<String> = arguments.split(", ").map(|it| value(it, variables)).collect();
        self.stack.push((line.statement.unwrap(), format!("{name}({})", values.join(", "))));
        if name == "move" {
            let (statements, mut calls): (_, Vec<_>) = self.stack.iter().cloned().unzip();
            calls.pop();
            let text = format!("disk {} from {} to {}", values[0], values[1], values[2]);
            self.printed.push(Printed { text, statements, calls });
        } else {
            let head = format!("def {name}(n, source, spare, target):");
            let at = self.lines.iter().position(|line| line.text == head).unwrap();
            self.block(
                at + 1,
                4,
                &["n", "source", "spare", "target"].into_iter().zip(values).collect(),
            );
        }
        self.stack.pop();
    }
}

/// Checks the program of a puzzle for so many disks against its plan, its stack and its running lines.
fn check(puzzle: &Puzzle, most_disks: u64) {
    let (program, voice) = (Program::of(puzzle).unwrap(), Voice::plain());
    let lines = program.lines(CodeLanguage::Python, voice);
    assert!(lines.len() <= 50, "{puzzle}");
    let start = lines.iter().position(|line| line.text == "n = int(input())").unwrap();
    for disks in 0..=most_disks {
        let mut run = Run { lines: &lines, stack: Vec::new(), printed: Vec::new() };
        run.block(start + 1, 0, &[("n", disks.to_string())].into());
        let sized = puzzle.with_sizes(disks).unwrap();
        let plan = sized.solve(&Budget::default()).unwrap();
        let calls = Calls::new(&sized, &plan);
        assert_eq!(UBig::from(run.printed.len()), *plan.len(), "{sized}");
        for ((step, mv), printed) in (1usize..).map(UBig::from).zip(plan.moves()).zip(run.printed) {
            let stack = calls.stack(&step).unwrap();
            let calls =
                stack.iter().flat_map(|call| &call.invocation).map(|it| it.words(voice)).collect();
            let statements = program.running(&plan, &step);
            assert_eq!(printed, Printed { text: mv.to_string(), statements, calls }, "{sized}");
        }
    }
}

#[test]
fn a_program_makes_the_moves_and_the_calls_of_its_plan_under_any_rules() {
    let (mut cases, mut checked) = (Cases(30), 0);
    for (set, highest_cost) in (0..64).flat_map(|set| [1, 4, 40].map(|cost| (set, cost))) {
        cases.check(1, |choices| {
            let arcs = all_arcs(3).enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            let priced = arcs.map(|(_, (a, b))| (a, b, 1 + choices.below(highest_cost) as u32));
            let rules = Rules::new(3, priced).unwrap();
            for goal in [Some(Layout::Tower(Peg(1))), Some(Layout::Tower(Peg(2))), None] {
                let puzzle = Puzzle::new(rules.clone(), 1, Layout::Tower(Peg(0)), goal).unwrap();
                assert_eq!(Program::of(&puzzle).is_ok(), rules.is_connected());
                if rules.is_connected() {
                    check(&puzzle, 5);
                    checked += 1;
                }
            }
        });
    }
    // Of the 64 sets of arcs on three pegs, 18 lead from every peg to every other.
    assert_eq!(checked, 18 * 3 * 3);
}

#[test]
fn a_program_holds_past_the_disks_that_it_was_read_from() {
    for order in
        ["AB,BC,CA,BA,CB,AC", "AB,BA,CA,BC,CB,AC", "AB,BC,CB,BA,CA,AC", "AC,BA,CB,AB,BC,CA"]
    {
        for from in ["A", "B", "C"] {
            check(&puzzle(&format!("3 from={from} priority={order}")), 6);
        }
    }
    check(&puzzle("3 priority=AB,BC,CA,BA,CB,AC"), 11);
    check(&puzzle("3 priority=AB,BC,CB,BA,CA,AC"), 9);
    check(&puzzle("3 rules=AB,AC=300,BA,BC,CA,CB"), 10);
}

#[test]
fn the_textbook_puzzles_have_the_textbook_functions() {
    for (words, functions) in
        [("3", 1), ("3 rules=adjacent", 1), ("3 rules=cyclic", 2), ("3 rules=cyclic to=B", 2)]
    {
        let lines =
            Program::of(&puzzle(words)).unwrap().lines(CodeLanguage::Python, Voice::plain());
        let starting =
            |start| lines.iter().filter(|line| line.text.trim().starts_with(start)).count();
        // One more function prints a move, and the only condition in each is for no disks.
        assert_eq!((starting("def "), starting("if ")), (functions + 1, functions), "{words}");
    }
    for words in ["3,1/2/", "3 pegs=4", "3 copies=2", "3 to=A", "3 heights=5", "1 rules=AB,BC"] {
        assert!(Program::of(&puzzle(words)).is_err(), "{words}");
    }
}
