use crate::oracle::*;
use hanoi_core::{Budget, Layout, Peg, Puzzle, Rules, UBig};
use std::collections::HashMap;

/// Stands for ∞, and for anything that it is added to.
const NEVER: i128 = 1 << 100;

type Operator = fn(i128, i128) -> i128;

/// Evaluates printed equations, as a reader would.
struct Equations<'a> {
    lines: &'a [String],
    known: HashMap<(String, Vec<i128>), i128>,
}

/// The pieces of `text` between those `separators` that stand outside all brackets.
fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let outside = |(at, _): &(usize, &str)| {
        text[..*at].matches('(').count() == text[..*at].matches(')').count()
    };
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(separator).filter(outside) {
        pieces.push(&text[start..at]);
        start = at + separator.len();
    }
    pieces.push(&text[start..]);
    pieces
}

impl Equations<'_> {
    fn value(&mut self, text: &str, names: &[(&str, i128)]) -> i128 {
        let text = text.trim();
        if let Some((range, body)) =
            text.strip_prefix("min over k = 1..").and_then(|rest| rest.split_once(" of "))
        {
            return (1..=self.value(range, names))
                .map(|k| self.value(body, &[&[("k", k)], names].concat()))
                .min()
                .unwrap();
        }
        let operators: [(&str, Operator); 5] = [
            ("+", |a, b| a + b),
            ("-", |a, b| a - b),
            ("·", |a, b| a * b),
            ("/", |a, b| a / b),
            ("^", |a, b| a.pow(b as u32)),
        ];
        for (sign, operator) in operators {
            if let pieces @ [_, _, ..] = &split(text, sign)[..] {
                return pieces
                    .iter()
                    .map(|piece| self.value(piece, names))
                    .reduce(operator)
                    .unwrap()
                    .min(NEVER);
            }
        }
        let Some((function, arguments)) =
            text.strip_suffix(')').and_then(|call| call.split_once('('))
        else {
            let name = names.iter().find(|name| name.0 == text);
            return name.map_or_else(
                || if text == "∞" { NEVER } else { text.parse().unwrap() },
                |name| name.1,
            );
        };
        let arguments: Vec<i128> =
            split(arguments, ",").iter().map(|argument| self.value(argument, names)).collect();
        if function.is_empty() || function == "min" {
            return arguments.into_iter().min().unwrap();
        }
        self.call(function, arguments)
    }

    /// Uses the last equation that fits, since the first terms come after the rule.
    fn call(&mut self, function: &str, arguments: Vec<i128>) -> i128 {
        let key = (function.to_string(), arguments);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        for line in self.lines.iter().rev() {
            let (heads, body) = line
                .split_once(" = ")
                .filter(|(head, _)| !head.ends_with("(0)"))
                .or(line.rsplit_once(" = "))
                .unwrap();
            for head in heads.split(" = ").filter_map(|head| head.strip_prefix(function)) {
                let names: Vec<(&str, i128)> =
                    head.trim_matches(['(', ')']).split(',').zip(key.1.iter().copied()).collect();
                if names
                    .iter()
                    .all(|(name, value)| name.parse().map_or(true, |fixed: i128| fixed == *value))
                {
                    // A rule and its closed form have to agree.
                    let forms = if body.starts_with("min") {
                        vec![body]
                    } else {
                        body.split(" = ").collect()
                    };
                    let values: Vec<i128> =
                        forms.iter().map(|form| self.value(form, &names)).collect();
                    assert!(values.iter().all(|value| *value == values[0]), "{line} at {names:?}");
                    self.known.insert(key, values[0]);
                    return values[0];
                }
            }
        }
        panic!("no equation for {key:?}");
    }
}

fn recurrence_agrees_with_count(with_disks: impl Fn(u64) -> Puzzle) {
    let Ok(explanation) = with_disks(2).explain(&Budget::default()) else { return };
    let law = explanation.law.unwrap();
    let mut equations = Equations { lines: &law.equations, known: HashMap::new() };
    let head = law.subject.split(", the ").next().unwrap();
    for disks in 1..=25 {
        let puzzle = with_disks(disks);
        let count = puzzle
            .count(&Budget::default())
            .ok()
            .map(|count| if law.subject.contains("the cost") { count.cost } else { count.moves });
        let value = equations.value(head, &[("n", disks.into()), ("p", puzzle.pegs() as i128)]);
        assert_eq!(
            (value < NEVER).then(|| UBig::from(value as u128)),
            count,
            "{puzzle}: {:?}",
            law.equations
        );
        assert!(
            disks > 8 || law.values.get(disks as usize - 1).map(|&value| value.into()) == count,
            "{puzzle}"
        );
    }
}

#[test]
fn every_printed_recurrence_agrees_with_count() {
    let mut dice = Dice::new(12);
    for set in 0..64 {
        for dearest in [1, 20] {
            let arcs = all_arcs(3).enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            let rules =
                Rules::new(3, arcs.map(|(_, (a, b))| (a, b, 1 + dice.below(dearest) as u32)))
                    .unwrap();
            recurrence_agrees_with_count(|disks| {
                Puzzle::new(
                    rules.clone(),
                    disks,
                    Layout::Tower(Peg(0)),
                    Some(Layout::Tower(Peg(2))),
                )
                .unwrap()
            });
        }
    }
    for options in [
        "pegs=4",
        "pegs=7",
        "pegs=4 rules=star",
        "priority=AB,BA,CA,BC,CB,AC",
        "priority=AB,BC,CB,BA,CA,AC",
        "priority=AC,CB,BA,AB,BC,CA",
    ] {
        recurrence_agrees_with_count(|disks| puzzle(&format!("{disks} {options}")));
    }
}

#[test]
fn the_heart_puzzles_have_their_textbook_forms() {
    for (words, rule, steps, ground) in [
        ("4", "T(n) = 2·T(n-1) + 1 = 2^n - 1", 3, "Proved"),
        ("4 rules=adjacent", "T(n) = 3·T(n-1) + 2 = 3^n - 1", 5, "Proved"),
        ("4 priority=AB,BC,CB,BA,CA,AC", "T(n) = 3·T(n-1) = 3^(n-1)", 3, "AB, BC, CB"),
        ("4 pegs=5", "T(n,p) = min over k = 1..n-1 of 2·T(k,p) + T(n-k,p-1)", 3, "Conjectured"),
    ] {
        let explanation = puzzle(words).explain(&Budget::default()).unwrap();
        assert_eq!(explanation.law.unwrap().equations[0], rule);
        assert_eq!(explanation.plan.outline(1).unwrap().len(), 1 + steps);
        assert!(explanation.grounds[0].contains(ground), "{words}");
    }
}

#[test]
fn a_stack_narrows_to_its_move_and_an_outline_unfolds_to_all_moves() {
    let mut dice = Dice::new(13);
    for (_, plan) in (0..100).map(|_| dice.solvable()) {
        let outline = plan.outline(usize::MAX).unwrap();
        for (step, mv) in (1usize..).map(UBig::from).zip(plan.moves()) {
            let stack = plan.stack(&step).unwrap();
            assert!(
                stack.iter().all(|call| call.first <= step && step < &call.first + &call.moves)
            );
            assert_eq!(
                (&stack[0].moves, &stack[stack.len() - 1].task),
                (plan.len(), &format!("move {mv}"))
            );
            assert!(
                stack.iter().all(|call| outline.contains(call))
                    || outline.iter().any(|call| call.task == "and so on")
            );
        }
        assert_eq!(plan.stack(&(plan.len() + 1u8)), None);
    }
    assert_eq!(plan("64").stack(&UBig::ONE).unwrap().len(), 64);
    assert!(plan("64").outline(64).is_err());
}
