//! Moves that come as calls of a tool, or one turn after another.

use crate::oracle::*;
use hanoi_core::{Budget, Game, Peg, ReadOptions, Reason, SeededRandom, Verdict};
use hanoi_tasks::{Grade, Response};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

fn graded(disks: u32, response: &Value, turns: bool, strict: bool) -> Grade {
    let (budget, raw) = (Budget::default(), to_raw_value(response).unwrap());
    let question = question(&json!({"puzzle": {"start": disks}})).unwrap();
    let (response, options) =
        (Response::read(&raw).unwrap(), ReadOptions { strict, ..Default::default() });
    let submission = response.submission(turns, "").unwrap();
    question.grader(&budget).unwrap().grade(submission, &options, &budget).unwrap()
}

/// The conversation in each provider's form in which the model makes these calls, and then says `text`.
fn conversations(calls: &[Value], text: &str) -> Vec<Value> {
    let each = |turn: &dyn Fn(&Value) -> [Value; 2], last: Value| {
        Value::from_iter(calls.iter().flat_map(turn).chain([last]))
    };
    let said = json!({"role": "assistant", "content": text});
    let result = || json!({"role": "tool", "content": "B->A"});
    let chat = |call: &Value| json!({"function": {"name": "f", "arguments": call.to_string()}});
    let block = |call: &Value| json!({"type": "tool_use", "name": "f", "input": call});
    let gemini = |call: &Value| {
        [
            json!({"role": "model", "parts": [{"functionCall": {"name": "f", "args": call}}]}),
            json!({"role": "user", "parts": [{"functionResponse": {"response": {"to": "A"}}}]}),
        ]
    };
    let gemini_said = json!({"role": "model", "parts": [{"text": text}]});
    vec![
        each(
            &|call| [json!({"role": "assistant", "tool_calls": [chat(call)]}), result()],
            said.clone(),
        ),
        json!({"choices": [{"message": {"content": text, "tool_calls": Value::from_iter(calls.iter().map(chat))}}]}),
        each(
            &|call| {
                let item = json!({"type": "function_call", "arguments": call.to_string()});
                [item, json!({"type": "function_call_output", "output": "B->A"})]
            },
            json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}),
        ),
        each(
            &|call| [json!({"role": "assistant", "content": [block(call)]}), result()],
            said.clone(),
        ),
        each(
            &|call| {
                [
                    json!({"type": "ai", "content": [block(call)], "tool_calls": [{"args": call}]}),
                    result(),
                ]
            },
            said,
        ),
        each(&gemini, gemini_said.clone()),
        json!({
            "automatic_function_calling_history": Value::from_iter(calls.iter().flat_map(gemini)),
            "candidates": [{"content": gemini_said}],
        }),
    ]
}

fn calls(moves: &str) -> Vec<Value> {
    moves.split(' ').map(|mv| json!({"from_peg": mv[..1], "to_peg": mv[1..]})).collect()
}

#[test]
fn calls_that_are_moves_are_the_answer_and_the_text_is_not() {
    let others = [
        json!({"code": "print('A->C')"}),
        json!({"to": "bob", "body": "A->C"}),
        json!({"source": "english", "target": "french"}),
        json!({"from": "A"}),
        json!({"disk_count": "10", "source": "A", "target": "C"}),
        json!({"n": 2, "source": "A", "target": "C", "spare": "B"}),
        json!({"num_disks": 2, "from_peg": "A", "to_peg": "C"}),
    ];
    for (calls, text, verdict, moves) in [
        (calls("AB AC BC"), "AC", Verdict::Optimal, 3),
        ([&others[..], &calls("AB AC"), &others, &calls("BC")].concat(), "", Verdict::Optimal, 3),
        (calls("AB"), "AB AC BC", Verdict::Unfinished, 1),
        (calls("AB AB AC BC"), "AB AC BC", Verdict::Illegal, 1),
        (calls("AA AB AC BC"), "", Verdict::Illegal, 0),
        (calls("AB AD AC BC"), "", Verdict::Illegal, 1),
        (others.to_vec(), "Move disk 1 from A to B", Verdict::Unfinished, 1),
    ] {
        for (conversation, strict) in
            conversations(&calls, text).iter().zip([true, false].iter().cycle())
        {
            let report = graded(2, conversation, false, *strict).report;
            assert_eq!((report.verdict, report.moves), (verdict, moves), "{conversation}");
        }
    }
    // The second look must not turn the first, illegal call into an unreadable answer.
    let late = &conversations(&calls("BC AC AB CB AC BA BC AC"), "")[0];
    assert_eq!(graded(3, late, false, false).report.verdict, Verdict::Illegal);
}

#[test]
fn a_call_may_name_its_move_in_many_ways() {
    let score =
        |calls: Value| graded(2, &conversations(calls.as_array().unwrap(), "")[0], false, true);
    for calls in [
        json!([{"from": 0, "to": 1}, {"from": 0, "to": 2}, {"from": 1, "to": 2}]),
        json!([{"src": 1.0, "dst": 2.0}, {"src": "1", "dst": "3"}, {"dst": 3, "src": 2}]),
        json!([{"move": "A->B"}, {"move": [2, "A", "C"]}, {"disk": 1, "to": "C"}]),
        json!([
            {"why": "Later from A to C.", "source": "left", "target": "middle"},
            {"disk": 2, "step": 2, "confidence": 1, "fromPeg": "left", "toPeg": "right"},
            {"disk": null, "source": "middle", "target": "right"},
        ]),
        json!([{"disk": 0, "from": "A", "to": "B"}, {"disk": 1, "from": "A", "to": "C"}, {"disk": 0, "from": "B", "to": "C"}]),
    ] {
        assert_eq!(score(calls.clone()).score, 1.0, "{calls}");
    }
    let wrong_disk = score(json!([{"disk": 2, "from": "A", "to": "B"}]));
    assert_eq!(wrong_disk.report.error.unwrap().reason, Reason::WrongDisk);
}

#[test]
fn turns_are_read_alone_and_played_as_one_list() {
    let conversation = |turns: &[&str]| {
        let turn = |text| {
            [
                json!({"role": "assistant", "content": text}),
                json!({"role": "user", "content": "C->A"}),
            ]
        };
        Value::from_iter(turns.iter().flat_map(turn))
    };
    let varied = conversation(&[
        "Let me begin.",
        "<think>A->C?</think>I move the small disk from A to B.",
        "Perhaps B->A.\n<answer>Move disk 2 from A to C</answer>",
        "B->C",
        "Done!",
    ]);
    assert_eq!(graded(2, &varied, true, false).score, 1.0);
    assert_eq!(graded(2, &varied, false, false).score, 0.0);
    assert_eq!(graded(2, &varied, true, true).report.verdict, Verdict::Unreadable);
    let fault = graded(2, &conversation(&["So:\nA->B", "A->B", "A->C"]), true, false).report.error;
    assert_eq!(fault.map(|fault| (fault.step, fault.line)), Some((2, 3)));
    let cut = ["<answer>Move disk 1 from A to B</answer>", "<answer>Move disk 2 fr"];
    assert_eq!(graded(2, &conversation(&cut), true, true).score, 0.5 / 3.0);
    let unclear = conversation(&["A->B", "A->C\nWait.\nA->B", "B->C"]);
    assert_eq!(graded(2, &unclear, true, false).report.verdict, Verdict::Unreadable);
}

#[test]
fn a_game_by_calls_ends_as_its_conversation_is_graded() {
    Cases(26).check(100, |choices| {
        let mut game = Game::new(puzzle("3"), &Budget::default()).unwrap();
        let mut made = calls("AC");
        for _ in 0..choices.below(12) {
            let [from, to] = [(); 2].map(|()| ["A", "B", "C", "nowhere"][choices.below(4)]);
            made.push(json!({"from_peg": from, "to_peg": to}));
        }
        for call in &made {
            assert!(!game.call(&call.to_string(), &ReadOptions::default()).is_empty());
        }
        let report = graded(3, &conversations(&made, "")[0], false, true).report;
        assert_eq!((&report.position, report.error.is_some()), (game.position(), game.is_lost()));
    });
}

#[test]
fn a_scrambled_game_can_always_be_won() {
    let (budget, mut random) = (Budget::default(), SeededRandom::new(1));
    for words in ["2", "3 rules=AB,BC,AC"] {
        let mut game = Game::new(puzzle(words), &budget).unwrap();
        let (rules, goal) = (game.puzzle().rules().clone(), vec![Peg(2); game.position().disks()]);
        for _ in 0..30 {
            game.scramble(&mut random, &budget).unwrap();
            assert!(
                dijkstra(&rules, &game.position().places())[&goal] > 0 && game.made().is_empty()
            );
        }
    }
}
