//! The engine as the page's scripts use it.

use hanoi_core::{Budget, Language, Puzzle, ReadOptions, Spec, UBig};
use hanoi_page::{Engine, Opening, file};
use serde_json::{Value, json};

/// Asks a question. Its test fails if that takes a search with progress to tell, unless it `may_search`.
fn ask_with(engine: &mut Engine, question: Value, may_search: bool) -> Value {
    let tell = |progress: &str| assert!(may_search, "{progress}");
    serde_json::from_str(&engine.answer(&question.to_string(), &|| true, &tell)).unwrap()
}

fn ask(engine: &mut Engine, question: Value) -> Value {
    ask_with(engine, question, true)
}

fn opened(setup: Value) -> Engine {
    let mut engine = Engine::default();
    let answer = ask(&mut engine, json!({"ask": "open", "setup": setup}));
    assert!(answer["setting"].is_object(), "{answer}");
    engine
}

/// What the file of a puzzle carries.
fn carried(puzzle: &Puzzle) -> Value {
    let (plan, options) = (puzzle.solve(&Budget::default()).unwrap(), &ReadOptions::default());
    let opening = Opening {
        puzzle,
        plan: Some(&plan),
        attempt: None,
        options,
        skip: UBig::ZERO,
        limit: None,
        language: Language::English,
    };
    let page = file(&opening).unwrap();
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_plan_that_took_a_long_search_is_carried_and_needs_none() {
    assert!(carried(&"64".parse().unwrap())["found"].is_null());
    let spec =
        Spec { start: "10".into(), rules: Some("AB=2,BA,BC,CB,CD,DC".into()), ..Spec::default() };
    let puzzle = Puzzle::parse(&spec).unwrap();
    let (data, cost) = (carried(&puzzle), puzzle.count(&Budget::default()).unwrap().cost);
    let engine = &mut Engine::default();
    let open = json!({"ask": "open", "setup": data["state"], "found": data["found"]});
    ask_with(engine, open.clone(), false);
    assert_eq!(ask_with(engine, json!({"ask": "solve"}), false)["cost"], cost.to_string());
    let standing = ask_with(engine, json!({"ask": "standing", "record": {"line": "A-B"}}), false);
    assert_eq!(standing["score"][3], format!("To go {}", hanoi_core::grouped(&(cost - 2u8))));

    let mut damaged = open;
    damaged["found"]["moves"] = "A-B".into();
    assert_eq!(
        ask(&mut Engine::default(), damaged)["refusal"],
        "the stored moves do not solve this puzzle"
    );
}

#[test]
fn a_change_keeps_as_much_of_the_puzzle_as_it_can() {
    for (setup, change, wanted) in [
        (json!({"start": "3"}), json!({"what": "pegs", "text": "5"}), "3 A E classic"),
        (
            json!({"start": "3", "to": "B", "rules": "cyclic"}),
            json!({"what": "pegs", "text": "4"}),
            "3 A B cyclic",
        ),
        (
            json!({"start": "2//1/3", "rules": "AB,BC=2,CD"}),
            json!({"what": "pegs", "text": "3"}),
            "2//3,1  C AB,BC=2",
        ),
        (
            json!({"start": "1/2/", "to": "any"}),
            json!({"what": "disks", "text": "4"}),
            "1/4,3,2/  any classic",
        ),
        (json!({"start": "1/2/"}), json!({"what": "disks", "text": "1"}), "1 A C classic"),
        (
            json!({"start": "2"}),
            json!({"what": "place", "goal": true, "from": 2, "under": 0, "peg": 0}),
            "2 A 2//1 classic",
        ),
        (
            json!({"start": "2", "rules": "adjacent"}),
            json!({"what": "cost", "from": 1, "to": 0, "text": ""}),
            "2 A C AB,BC,CB",
        ),
        (
            json!({"start": "2", "to": "1//2"}),
            json!({"what": "start", "text": "3/2/1/"}),
            "3/2/1/  D classic",
        ),
        (json!({"start": "3/2/1/"}), json!({"what": "rules", "text": "priority"}), "3 A  classic"),
    ] {
        let new =
            ask(&mut Engine::default(), json!({"ask": "edit", "setup": setup, "change": change}));
        assert_eq!(
            ["start", "from", "to", "rules"]
                .map(|key| new["setup"][key].as_str().unwrap())
                .join(" "),
            wanted
        );
    }
}

#[test]
fn names_outlast_a_change_of_pegs_and_a_refusal_names_the_fields_of_the_page() {
    let setup = json!({"start": "3", "rules": "AC", "names": "x,y,z"});
    let edit = |change| {
        ask(&mut Engine::default(), json!({"ask": "edit", "setup": setup, "change": change}))
    };
    assert_eq!(edit(json!({"what": "pegs", "text": "4"}))["setup"]["names"], "x,y,z,D");
    for (change, why) in [
        (json!({"what": "goal", "text": "D"}), "add pegs with “Pegs”"),
        (json!({"what": "cost", "from": 0, "to": 2, "text": ""}), "at least one move"),
    ] {
        assert!(edit(change)["refusal"].as_str().unwrap().contains(why));
    }
}

#[test]
fn the_rows_are_the_captions_of_their_steps() {
    let engine = &mut opened(json!({"start": "7"}));
    let text = format!("{}A->C\nA->C", "A->B\nB->A\n".repeat(49));
    ask(engine, json!({"ask": "check", "attempt": {"text": text}}));
    for (kind, last) in [("watch", 127), ("replay", 100)] {
        for step in 0..=last {
            let frame = ask(engine, json!({"ask": kind, "step": step.to_string(), "listed": ""}));
            let rows = frame["rows"].as_array().unwrap();
            assert_eq!(rows.len(), (last + 1 - step / 100 * 100).min(100));
            assert_eq!(rows[step % 100]["lines"], frame["view"]["caption"]);
        }
        assert!(ask(engine, json!({"ask": kind, "step": (last + 1).to_string(), "listed": ""}))["refusal"].is_string());
    }
}

#[test]
fn with_costs_it_is_the_cost_that_is_called_proved() {
    let answer = ask(
        &mut opened(json!({"start": "2", "rules": "AB,AC=9,BA,BC,CA,CB"})),
        json!({"ask": "solve"}),
    );
    assert_eq!(answer["summary"], "7 moves at a cost of 7 (the cost is proved to be the least)");
}

#[test]
fn a_choice_names_each_other_choice_that_it_changes() {
    let priority = json!({"start": "3", "priority": "AB,BC,CA,BA,CB,AC"});
    for (setup, change, wanted) in [
        (json!({"start": "3"}), json!({"what": "rules", "text": "priority"}), ""),
        (json!({"start": "3", "names": "x,y,z"}), json!({"what": "pegs", "text": "4"}), ""),
        (json!({"start": "3"}), json!({"what": "named", "text": "london"}), ""),
        (
            json!({"start": "3/2/1/", "to": "B"}),
            json!({"what": "rules", "text": "priority"}),
            ": the number of pegs, the start, the goal.",
        ),
        (priority.clone(), json!({"what": "named", "text": "double"}), ": the priority order."),
        (
            json!({"start": "64"}),
            json!({"what": "named", "text": "bicolor"}),
            ": the number of disks.",
        ),
        (
            json!({"start": "3", "to": "D", "pegs": "5"}),
            json!({"what": "pegs", "text": "3"}),
            ": the goal.",
        ),
        (json!({"start": "3"}), json!({"what": "rules", "text": "star"}), "from four pegs on."),
        (priority.clone(), json!({"what": "pegs", "text": "4"}), "choose other rules first."),
        (
            priority,
            json!({"what": "place", "goal": false, "from": 0, "under": 2, "peg": 1}),
            "choose other rules first.",
        ),
    ] {
        let answer =
            ask(&mut Engine::default(), json!({"ask": "edit", "setup": setup, "change": change}));
        let words = answer["words"].as_str().or(answer["refusal"].as_str()).unwrap();
        assert!(
            words.ends_with(wanted) && words.is_empty() == wanted.is_empty(),
            "{change}: {words}"
        );
    }
}

#[test]
fn a_long_search_is_made_once_and_serves_the_moves_and_the_hints_after_it() {
    let engine = &mut opened(json!({"start": "17", "rules": "AB=2,BA,BC,CB,CD,DC"}));
    let mut record = json!({"line": "A-B.B-C.A-B.C-B.B-A"});
    assert_eq!(ask(engine, json!({"ask": "standing", "record": record}))["unknown"], true);
    assert_eq!(ask(engine, json!({"ask": "search", "record": record})), json!({}));
    for _ in 0..20 {
        let turn = |action| json!({"ask": "play", "record": record, "action": action});
        let arrow = &ask_with(engine, turn(json!({"what": "hint"})), false)["view"]["arrow"];
        let moved = ask_with(
            engine,
            turn(json!({"what": "move", "from": arrow[0], "to": arrow[1]})),
            false,
        );
        record = json!({"line": moved["line"]});
        assert_eq!(
            ask_with(engine, json!({"ask": "standing", "record": record}), false)["unknown"],
            false
        );
    }
    assert!(ask_with(engine, json!({"ask": "solve"}), false)["cost"].is_string());
}
