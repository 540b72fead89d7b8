use crate::formulas::value;
use crate::oracle::*;
use hanoi_core::{Budget, Language, Layout, Peg, Puzzle, Rules, UBig, Voice};
use hanoi_explain::{Calls, Cell, Entry, Explanation, Point, Purpose, Topic, Way};
use std::cell::RefCell;
use std::collections::HashMap;

fn explained(puzzle: &Puzzle) -> Explanation {
    let budget = Budget::default();
    Explanation::new(puzzle, puzzle.solve(&budget).unwrap(), 1, &budget).unwrap()
}

fn text(puzzle: &Puzzle, explanation: &Explanation, language: Language) -> String {
    explanation.describe(puzzle, &Voice::new(language, |_, _| None))
}

/// The equations of a text, each on one line. They are indented further than its sentences.
fn equations(text: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for line in text.lines().filter(|line| line.starts_with("    ") && line.contains(['=', '≈']))
    {
        match found.last_mut().filter(|_| line.trim().starts_with('=')) {
            Some(last) => *last += &format!(" {}", line.trim()),
            None => found.push(line.trim().into()),
        }
    }
    found
}

/// The count of a tower, from the solver and not from the explanation.
fn tower(puzzle: &Puzzle, way: &Way, is_cost: bool, at: &[f64]) -> f64 {
    let rules = at.get(1).map_or(puzzle.rules().clone(), |&pegs| {
        Rules::parse("classic", Some(pegs as usize)).unwrap()
    });
    let last = Peg(rules.pegs() as u8 - 1);
    assert!(at[0] >= 0.0);
    let tower = match *way {
        Way::Leaving { from } => {
            Puzzle::with_priority(at[0] as u64, from, puzzle.priority().unwrap().clone())
        }
        Way::Between { from, to } => {
            Puzzle::new(rules, at[0] as u64, Layout::Tower(from), Some(Layout::Tower(to.min(last))))
        }
    };
    let count = tower.unwrap().count(&Budget::default()).unwrap();
    if is_cost { count.cost } else { count.moves }.to_f64().value()
}

/// The ways for which the sentences say that a letter is the count, and whether it is their cost.
fn meaning(explanation: &Explanation, letter: char) -> (Vec<Way>, bool) {
    let entries = explanation.sections.iter().flat_map(|section| &section.entries);
    let between = |from, to| Way::Between { from: Peg(from), to: Peg(to) };
    let (mut ways, mut is_cost, mut is_own) = (Vec::new(), false, false);
    for entry in entries {
        let Entry::Sentence(point) = entry else { continue };
        match point {
            Point::MeaningOnPegs { .. } => ways.push(between(0, 2)),
            Point::Meaning { name, way, priced } => {
                is_own = name.to_string().starts_with(letter);
                ways.extend(is_own.then(|| way.clone()));
                is_cost |= is_own && *priced;
            }
            Point::Also { ways: more } if is_own => ways.extend(more.clone()),
            Point::Everywhere if is_own => match ways[0] {
                Way::Leaving { .. } => ways.extend(Peg::all(3).map(|from| Way::Leaving { from })),
                _ => ways.extend(
                    (0..3).flat_map(|from| [1, 2].map(|on| between(from, (from + on) % 3))),
                ),
            },
            _ => {}
        }
    }
    (ways, is_cost)
}

/// Works out every equation that is printed for a puzzle, and returns how many there are.
fn check_equations(puzzle: &Puzzle) -> usize {
    let explanation = explained(puzzle);
    let printed = equations(&text(puzzle, &explanation, Language::English));
    assert_eq!(printed, equations(&text(puzzle, &explanation, Language::Chinese)));
    let known = RefCell::new(HashMap::new());
    let count = |name: char, at: &[f64]| {
        *known.borrow_mut().entry(format!("{name}{at:?}")).or_insert_with(|| {
            let (ways, is_cost) = meaning(&explanation, name);
            let all: Vec<f64> = ways.iter().map(|way| tower(puzzle, way, is_cost, at)).collect();
            assert!(all.iter().all(|one| *one == all[0]), "{puzzle}: {name}{at:?}");
            all[0]
        })
    };
    let pegs = ('p', puzzle.pegs() as f64);
    let mut characteristic = None;
    for line in &printed {
        let (equation, range) = line.split_once("   (").unwrap_or((line, "1"));
        let sides: Vec<&str> = equation.split(['=', '≈']).collect();
        assert!(sides.len() > 1, "{puzzle}: {line}");
        let agree = |sides: &[&str], letter, slack: f64| {
            let values: Vec<f64> =
                sides.iter().map(|side| value(side, &[letter, pegs], &count)).collect();
            let is_near = |one: &f64| (one - values[0]).abs() <= slack;
            assert!(values.iter().all(is_near), "{puzzle}: {line} at {letter:?} gives {values:?}");
        };
        if equation.starts_with("x^") {
            characteristic = Some(sides);
        } else if equation.starts_with('x') {
            let root = value(sides[1], &[], &count);
            agree(
                characteristic.as_ref().unwrap(),
                ('x', root),
                if equation.contains('≈') { 1e-3 } else { 1e-9 },
            );
            // Two steps, since the routes may alternate.
            let growth = (count('T', &[152.0]) / count('T', &[150.0])).sqrt();
            assert!(!equation.contains('≈') || (growth - root).abs() < 1e-5, "{puzzle}: {growth}");
        } else {
            let from: u32 = range.split([' ', ')']).find_map(|word| word.parse().ok()).unwrap();
            for n in (from..from + 12).chain([90]) {
                // Small sizes are exact. At large ones the reader's own arithmetic rounds.
                let size = if equation.contains('n') { count('T', &[n.into()]) } else { 0.0 };
                agree(&sides, ('n', n.into()), 0.01 + 1e-13 * size);
            }
        }
    }
    for (disks, found) in (1..).zip(explanation.law.iter().flat_map(|law| &law.values)) {
        assert_eq!(*found as f64, count('T', &[f64::from(disks)]), "{puzzle}");
    }
    printed.len()
}

#[test]
fn every_printed_equation_holds_under_any_three_peg_rules() {
    let (mut cases, mut checked) = (Cases(12), 0);
    for (set, highest_cost) in
        (0..64).flat_map(|set| [1, 3, 20, 1_000_000_000].map(|highest_cost| (set, highest_cost)))
    {
        cases.check(1, |choices| {
            let arcs = all_arcs(3).enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            let rules = Rules::new(
                3,
                arcs.map(|(_, (a, b))| (a, b, 1 + choices.below(highest_cost) as u32)),
            )
            .unwrap();
            let towers = [1, 2].map(|to| {
                let disks = 1 + choices.below(5) as u64;
                Puzzle::new(
                    rules.clone(),
                    disks,
                    Layout::Tower(Peg(0)),
                    Some(Layout::Tower(Peg(to))),
                )
                .unwrap()
            });
            for puzzle in towers.into_iter().chain([choices.puzzle_under(rules, 4)]) {
                if puzzle.count(&Budget::default()).is_ok() {
                    checked += check_equations(&puzzle);
                }
            }
        });
    }
    assert!(checked > 2000, "{checked}");
}

/// One order for each choice of the best-ranked move from each peg.
fn orders() -> impl Iterator<Item = String> {
    (0..8).map(|choice| {
        let pairs = [["AB", "AC"], ["BA", "BC"], ["CA", "CB"]].into_iter().enumerate();
        let ranked = |(peg, pair): (usize, [&'static str; 2])| {
            [pair[choice >> peg & 1], pair[!choice >> peg & 1]]
        };
        pairs.flat_map(ranked).collect::<Vec<_>>().join(",")
    })
}

#[test]
fn every_printed_equation_holds_for_strategies_and_more_pegs() {
    let others = [
        "pegs=4",
        "pegs=7",
        "pegs=4 rules=cyclic",
        "pegs=4 rules=star",
        "pegs=4 rules=AB=2,BA=2,BC=2,CB=2,BD=2,DB=2",
    ]
    .map(String::from);
    for options in orders().map(|order| format!("priority={order}")).chain(others) {
        for disks in [1, 4, 5] {
            assert!(check_equations(&puzzle(&format!("{disks} {options}"))) > 1);
        }
    }
}

#[test]
fn the_heart_puzzles_are_derived_as_in_a_textbook() {
    for (words, lines) in [
        (
            "4",
            &[
                "T(n) = T(n-1) + 1 + T(n-1) = 2·T(n-1) + 1",
                "T(n) = 2^n - 1",
                "The direct route is shorter.",
            ][..],
        ),
        (
            "3 rules=adjacent",
            &[
                "Disk 3 can go from A to B only when the two smaller disks are both on C.",
                "3 transfers of n-1 disks and 2 single moves",
                "= 3·T(n-1) + 2",
                "T(n) + 1 = 3·(T(n-1) + 1)",
                "T(n) = 3^n - 1",
            ],
        ),
        (
            "3 rules=cyclic",
            &[
                "= 7 + 1 + 5 + 1 + 7 = 21",
                "U(n) = T(n-1) + 1 + T(n-1)",
                "= 2·T(n-1) + 2·T(n-2) + 3",
                "x = 1 + √3",
            ],
        ),
        ("4 priority=AB,BC,CB,BA,CA,AC", &["AB,BC,CB", "T(n) = 3^(n-1)"]),
        ("4 priority=AB,BA,CA,BC,CB,AC", &["T(n) = 2·3^(n-1) - 1"]),
        (
            "3 rules=AB,AC=50,BA,BC,CA,CB",
            &["4 + 50 + 4 = 58", "7 + 1 + 3 + 1 + 7 = 19", "The route through B is cheaper."],
        ),
        ("3 rules=AB,AC,BC,CA,CB", &["x ≈ 2.34"]),
        ("3 rules=AB,BC,CA,AC", &["x = (1 + √17)/2"]),
        ("3 rules=AB=2,AC=2,BA=2,BC=2,CA=2,CB=2", &["T(n) = 2·2^n - 2", "32-bit integer 31 "]),
        ("3 priority=AB,BC,CA,BA,CB,AC", &["those for an odd n"]),
        ("11 pegs=5", &["Conjectured", "A007665"]),
        ("5 pegs=5", &["Proved. At most 3 disks can make way"]),
        ("3 rules=adjacent from=B", &["A003462"]),
        ("3 rules=CA,AC,CB,BC,CD,DC from=D to=C", &["A291877"]),
        (
            "12 pegs=4 rules=cyclic to=B",
            &["T(n) = T(n-1) + T(n-2) + T(n-3) - 2·T(n-5) (n ≥ 12)", "x ≈ 1.695621", "A338024"],
        ),
        ("4 pegs=5", &["Proved. No solution is shorter, because the largest disk"]),
    ] {
        let puzzle = puzzle(words);
        let text = text(&puzzle, &explained(&puzzle), Language::English);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(lines.iter().all(|line| text.contains(line)), "{text}");
    }
}

fn entries(explanation: &Explanation, topic: Topic) -> &[Entry] {
    &explanation.sections.iter().find(|section| section.topic == topic).unwrap().entries
}

/// The rows of a topic's table, without its heading.
fn rows(explanation: &Explanation, topic: Topic) -> &[Vec<Cell>] {
    let Entry::Table(rows) = &entries(explanation, topic)[0] else { panic!() };
    &rows[1..]
}

#[test]
fn the_route_that_is_called_better_is_the_one_taken_and_is_forced_as_told() {
    let mut cases = Cases(15);
    cases.check(300, |choices| {
        let (puzzle, plan) = choices.solvable();
        if puzzle.pegs() != 3 || plan.is_empty() {
            return;
        }
        let (largest, mut position) =
            (plan.moves().map(|mv| mv.disk).max().unwrap(), plan.start().clone());
        let mut made = Vec::new();
        for mv in plan.moves() {
            made.extend(
                (mv.disk == largest).then(|| (mv, position.places()[..index(largest)].to_vec())),
            );
            position.apply(mv);
        }
        let mut forced = made.iter();
        for entry in entries(&explained(&puzzle), Topic::Steps) {
            match *entry {
                Entry::Sentence(Point::DirectWins { .. } | Point::Tie | Point::NoDetour { .. }) => {
                    assert_eq!(made.len(), 1)
                }
                Entry::Sentence(Point::DetourWins { .. } | Point::NoArc { .. }) => {
                    assert_eq!(made.len(), 2)
                }
                Entry::Sentence(Point::Forced { disk, from, to, smaller, aside }) => {
                    let (mv, places) = forced.next().unwrap();
                    assert_eq!(
                        (mv.disk, mv.from, mv.to, places),
                        (disk, from, to, &vec![aside; smaller as usize])
                    );
                }
                _ => {}
            }
        }
        assert!(largest.size == 1 || forced.next().is_none(), "{puzzle}");
    });
}

#[test]
fn the_table_of_a_strategy_is_what_playing_it_gives() {
    for order in orders() {
        let explanation = explained(&puzzle(&format!("6 priority={order}")));
        let arcs: Vec<Vec<Peg>> =
            order.split(',').map(|arc| arc.bytes().map(|peg| Peg(peg - b'A')).collect()).collect();
        assert_eq!(rows(&explanation, Topic::Table).len(), 6);
        for (disks, row) in (1..).zip(rows(&explanation, Topic::Table)) {
            for (from, cell) in Peg::all(3).zip(&row[1..]) {
                let (mut places, mut last, mut moves) = (vec![from; disks], None, 0u64);
                while places[0] == from || places.iter().any(|peg| *peg != places[0]) {
                    let legal = |arc: &Vec<Peg>| {
                        Some((
                            movable(&places, arc[0], arc[1]).filter(|&disk| Some(disk) != last)?,
                            arc[1],
                        ))
                    };
                    let (disk, to) = arcs.iter().find_map(legal).unwrap();
                    (places[disk], last, moves) = (to, Some(disk), moves + 1);
                }
                assert_eq!(*cell, Cell::Arrival { peg: places[0], moves: moves.into() });
            }
        }
    }
}

#[test]
fn numbers_first_fail_where_the_machines_own_do() {
    for (words, times, more) in [("3", 2, 1), ("3 rules=adjacent", 3, 2)] {
        let counts = || std::iter::successors(Some(0u128), |count| Some(times * count + more));
        let fits: [fn(u128) -> bool; 5] = [
            |count| i32::try_from(count).is_ok(),
            |count| u32::try_from(count).is_ok(),
            |count| i64::try_from(count).is_ok(),
            |count| u64::try_from(count).is_ok(),
            |count| count as f64 as u128 == count,
        ];
        let wanted = fits.map(|fits| Cell::Number {
            value: counts().position(|count| !fits(count)).unwrap().into(),
        });
        let explanation = explained(&puzzle(words));
        assert!(rows(&explanation, Topic::Overflow).iter().map(|row| &row[1]).eq(&wanted));
    }
}

#[test]
fn a_stack_narrows_to_its_move_and_an_outline_unfolds_to_all_moves() {
    let mut cases = Cases(13);
    cases.check(100, |choices| {
        let (puzzle, plan) = choices.solvable();
        let calls = Calls::new(&puzzle, &plan);
        let outline = calls.outline(usize::MAX).unwrap();
        for (step, mv) in (1usize..).map(UBig::from).zip(plan.moves()) {
            let stack = calls.stack(&step).unwrap();
            assert!(
                stack.iter().all(|call| call.first <= step && step < &call.first + &call.moves)
            );
            assert_eq!(
                (&stack[0].moves, &stack[stack.len() - 1].task),
                (plan.len(), &Purpose::Single { step: mv })
            );
            assert!(
                stack.iter().all(|call| outline.contains(call))
                    || outline.iter().any(|call| call.task == Purpose::Rest)
            );
        }
        assert_eq!(calls.stack(&(plan.len() + 1u8)), None);
    });
    let tall = plan("64");
    let calls = Calls::new(&puzzle("64"), &tall);
    assert_eq!(calls.stack(&UBig::ONE).unwrap().len(), 64);
    assert!(calls.outline(64).is_err());
}

fn topics(puzzle: &Puzzle) -> Vec<&'static str> {
    explained(puzzle).sections.iter().map(|section| section.topic.name()).collect()
}

#[test]
fn the_idea_comes_first_and_no_section_is_idle() {
    let classic = Topic::NAMES.into_iter().filter(|&name| name != "table");
    assert_eq!(topics(&puzzle("3")), Vec::from_iter(classic));
    let scattered = topics(&puzzle("3,1/2/"));
    assert!(scattered[0] == "idea" && !scattered.contains(&"overflow"), "{scattered:?}");
    for words in ["3 rules=adjacent", "3,1/2/", "3 pegs=4", "3 priority=AB,BA,CA,BC,CB,AC"] {
        assert!(!topics(&puzzle(words)).contains(&"binary"), "{words}");
    }
}

#[test]
fn a_simple_count_takes_the_short_way_and_every_formula_is_proved() {
    let arcs = |set: u32| all_arcs(3).enumerate().filter(move |(bit, _)| set >> bit & 1 == 1);
    let rules = (0..64).map(|set| Rules::new(3, arcs(set).map(|(_, (a, b))| (a, b, 1))).unwrap());
    let tower = |rules| Puzzle::new(rules, 4, Layout::Tower(Peg(0)), Some(Layout::Tower(Peg(1))));
    let towers = rules.filter(Rules::is_connected).map(|rules| tower(rules).unwrap());
    let mut simple = 0;
    for puzzle in towers.chain(orders().map(|order| puzzle(&format!("4 priority={order}")))) {
        let explanation = explained(&puzzle);
        let values = &explanation.law.as_ref().unwrap().values;
        let has_ratio = |ratio: i64| {
            let rest = |two: &[u64]| two[1] as i64 - ratio * two[0] as i64;
            values.windows(2).all(|two| rest(two) == rest(values))
        };
        let is_simple = has_ratio(2) || has_ratio(3);
        let said = text(&puzzle, &explanation, Language::English);
        assert_eq!(said.contains("characteristic"), !is_simple, "{said}");
        assert_eq!(said.contains("by induction:"), said.contains("to a formula:"), "{said}");
        simple += u32::from(is_simple);
    }
    assert_eq!(simple, 12);
}

#[test]
fn the_rules_without_recursion_give_the_solution() {
    for words in ["4", "5", "4 from=C to=B", "5 priority=AB,BC,CA,BA,CB,AC"] {
        let explanation = explained(&puzzle(words));
        let [Entry::Sentence(Point::RoundAndRound { one, two, three }), .., Entry::Table(rows)] =
            entries(&explanation, Topic::Rule)
        else {
            panic!()
        };
        let (circle, mut places) =
            ([*one, *two, *three], explanation.plan.start().places().to_vec());
        for (step, mv) in (1usize..).zip(explanation.plan.moves()) {
            let others = all_arcs(3).filter(|&(from, to)| movable(&places, from, to) > Some(0));
            let wanted = match step % 2 {
                1 => vec![(circle[step / 2 % 3], circle[(step / 2 + 1) % 3])],
                _ => others.collect(),
            };
            assert_eq!(wanted, [(mv.from, mv.to)], "{words}");
            places[index(mv.disk)] = mv.to;
            if let Some([_, Cell::Digits { digits }, Cell::OneDisk { disk }]) =
                rows.get(step).map(|row| &row[..])
            {
                assert_eq!(usize::from_str_radix(digits, 2), Ok(step));
                assert_eq!(disk.size as usize, digits.len() - digits.rfind('1').unwrap());
            }
        }
    }
}
