use crate::oracle::*;
use hanoi_core::{Budget, ReadOptions, Verdict};
use hanoi_tasks::{Ending, Grade, Response};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

const RIGHT: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C";

fn text(response: &Value) -> Result<String, String> {
    let raw = to_raw_value(response).unwrap();
    Response::read(&raw).map(|response| response.text).map_err(|error| error.to_string())
}

fn grade(record: &Value, response: &str, strict: bool) -> Grade {
    let (budget, options) = (Budget::default(), ReadOptions { strict, ..ReadOptions::default() });
    let grader = question(record).unwrap().grader(&budget).unwrap();
    grader.grade(response, &options, &budget).unwrap()
}

/// Each provider's reply, with this thinking and this answer.
fn replies(thinking: &str, answer: &str) -> Vec<Value> {
    let blocks = json!([
        {"type": "thinking", "thinking": thinking, "signature": "s"},
        {"type": "redacted_thinking", "data": thinking},
        {"type": "tool_use", "id": "t", "input": {"text": thinking}},
        {"type": "text", "text": answer},
    ]);
    let chat = json!({"error": null, "choices": [
        {"index": 0, "message": {"role": "assistant", "reasoning": thinking, "content": answer}},
    ]});
    vec![
        json!({"type": "succeeded", "message": {"type": "message", "role": "assistant", "content": blocks}}),
        blocks,
        json!({"status_code": 200, "body": chat}),
        chat,
        json!({"choices": [{"text": answer}]}),
        json!({"text": {"format": {"type": "text"}}, "output": [
            {"type": "reasoning", "content": [{"type": "reasoning_text", "text": thinking}]},
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": answer}]},
        ]}),
        json!({"candidates": [{"content": {"role": "model", "parts": [
            {"text": thinking, "thought": true},
            {"text": null, "functionCall": {"name": "f"}},
            {"text": answer, "thought": null},
        ]}}]}),
        json!({"output": {"message": {"role": "assistant", "content": [
            {"reasoningContent": {"reasoningText": {"text": thinking}}},
            {"text": answer},
        ]}}}),
        json!({"model": "m", "thinking": thinking, "response": answer}),
        json!([
            {"role": "user", "content": [{"type": "image", "text": thinking}]},
            {"role": "assistant", "content": thinking},
            {"role": "assistant", "content": answer},
            {"role": "tool", "content": thinking},
        ]),
        json!([{"content": thinking}, {"content": [{"text": answer}]}]),
    ]
}

#[test]
fn a_reply_gives_its_answer_and_never_its_thinking() {
    for reply in replies("thinking", "answer") {
        assert_eq!(text(&reply).as_deref(), Ok("answer"), "{reply}");
    }
    let record = json!({"puzzle": {"start": 2}});
    let tagged = json!(format!("<think>\n{RIGHT}\n</think>\nI give up"));
    for reply in replies(RIGHT, "I give up").into_iter().chain([tagged]) {
        assert_eq!(grade(&record, &text(&reply).unwrap(), false).score, 0.0, "{reply}");
    }
}

#[test]
fn a_reply_that_stopped_before_its_answer_is_empty() {
    for reply in [
        json!(null),
        json!([]),
        json!({"role": "assistant", "content": null, "name": "m", "reasoning_content": RIGHT}),
        json!({"role": "assistant", "tool_calls": [{"id": "t"}]}),
        json!({"output": [{"type": "reasoning", "summary": [{"text": RIGHT}]}]}),
        json!({"candidates": [{"content": {"role": "model"}, "finishReason": "MAX_TOKENS"}]}),
        json!({"candidates": [{"finishReason": "SAFETY", "index": 0}]}),
        json!([{"role": "assistant", "channel": "analysis", "content": RIGHT}]),
    ] {
        assert_eq!(text(&reply).as_deref(), Ok(""), "{reply}");
    }
}

#[test]
fn what_is_not_known_to_be_an_answer_is_an_error() {
    let nested = (0..40).fold(json!(RIGHT), |inner, _| json!({"content": inner}));
    for (reply, cause) in [
        (json!(7), "not known"),
        (json!({}), "not known"),
        (json!([464, 2000, 13]), "not known"),
        (json!({"reasoning": "easy", "answer": RIGHT}), "not known"),
        (json!({"role": "assistant", "answer": RIGHT}), "not known"),
        (json!([{"from": "gpt", "value": RIGHT}]), "not known"),
        (json!([{"type": "scratchpad", "text": RIGHT}]), "not known"),
        (json!([[{"role": "assistant", "content": RIGHT}]]), "not known"),
        (json!({"message": "Too many requests", "code": 429}), "not known"),
        (json!({"choices": [{"text": RIGHT}, {"text": ""}]}), "several 'choices'"),
        (json!([{"role": "user", "content": RIGHT}]), "no message from the model"),
        (json!({"status_code": 500, "body": {"error": {"message": "busy"}}}), "busy"),
        (json!({"type": "expired"}), "finished: expired"),
        (nested, "too deeply"),
    ] {
        assert!(text(&reply).is_err_and(|error| error.contains(cause)), "{reply}");
    }
}

#[test]
fn a_request_that_has_not_finished_is_no_reply_and_one_that_stopped_early_is() {
    let chat = |reason| json!({"choices": [{"finish_reason": reason, "message": {"content": ""}}]});
    let message = |reason| json!({"type": "message", "content": [], "stop_reason": reason});
    let candidate =
        |reason| json!({"candidates": [{"finishReason": reason, "citationMetadata": {"a": 1}}]});
    let response = |status| json!({"status": status, "output": []});
    let incomplete =
        |why| json!({"status": "incomplete", "incomplete_details": {"reason": why}, "output": []});
    let ending =
        |reply: &Value| Response::read(&to_raw_value(reply).unwrap()).map(|read| read.ending).ok();
    let failed = [
        chat(json!("error")),
        chat(json!(null)),
        message(json!("pause_turn")),
        message(json!(null)),
        json!({"type": "message", "content": "A->B", "stop_reason": null, "usage": {}}),
        json!({"model": "m", "response": "", "done": false}),
        candidate("OTHER"),
        response("failed"),
        response("cancelled"),
        response("queued"),
        response("in_progress"),
        incomplete("steered"),
        json!({"status_code": 429, "body": chat(json!("stop"))}),
        json!({"promptFeedback": {"blockReason": "SAFETY"}}),
        json!([{"role": "assistant", "content": RIGHT}, {"role": "assistant", "status": "in_progress"}]),
    ];
    let truncated = [
        chat(json!("length")),
        message(json!("max_tokens")),
        message(json!("model_context_window_exceeded")),
        candidate("MAX_TOKENS"),
        incomplete("max_output_tokens"),
    ];
    let refused = [
        chat(json!("content_filter")),
        message(json!("refusal")),
        candidate("RECITATION"),
        incomplete("content_filter"),
        json!({"role": "assistant", "content": null, "refusal": "No."}),
        json!({"output": [{"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}]}),
    ];
    let complete = [
        chat(json!("stop")),
        message(json!("end_turn")),
        candidate("STOP"),
        json!({"choices": [{"finish_reason": null, "text": RIGHT}]}),
        json!({"status": "completed", "output": [{"type": "mcp_call", "status": "failed", "error": "x"}]}),
    ];
    for (replies, expected) in [
        (&failed[..], None),
        (&truncated, Some(Some(Ending::Truncated))),
        (&refused, Some(Some(Ending::Refused))),
        (&complete, Some(None)),
    ] {
        replies.iter().for_each(|reply| assert_eq!(ending(reply), expected, "{reply}"));
    }
}

#[test]
fn lists_of_moves_lines_and_blocks_are_read_whole() {
    for reply in [
        json!(["A->B", "A->C\n", "B->C"]),
        json!([[0, 1], [0, 2], [1, 2]]),
        json!([[1, "A", "B"], [2, "A", "C"], [1, "B", "C"]]),
        json!([{"from": 0, "to": 1}, {"from": 0, "to": 2}, {"from": 1, "to": 2}]),
        json!([{"source": "A", "target": "B"}, {"source": "A", "target": "C"}, {"source": "B", "target": "C"}]),
        json!([{"move": "A->B"}, {"move": "A->C"}, {"move": "B->C"}]),
        json!([{"text": "A->B\nA-"}, {"text": ">"}, {"type": "new"}, {"text": "C\nB->C"}]),
        json!(["A->B", "A->C", "B->C"].map(|text| json!({"text": text, "internal": null}))),
        json!({"output": [
            {"type": "message", "phase": "commentary", "content": [{"text": "Not A->C"}]},
            {"type": "message", "content": [{"type": "output_text", "text": "A->B\nA-"}]},
            {"type": "message", "content": [{"type": "output_text", "text": ">C\nB->C"}]},
        ]}),
        json!({"status": "completed", "steps": [{"type": "model_output", "content": [{"text": RIGHT}]}]}),
    ] {
        let graded = grade(&json!({"puzzle": {"start": 2}}), &text(&reply).unwrap(), false);
        assert_eq!(graded.score, 1.0, "{reply}");
    }
}

#[test]
fn a_strict_reading_takes_only_the_notation_of_the_prompt() {
    let own = json!({"puzzle": {"start": 1}});
    let gym = json!({"metadata": {"num_disks": 1, "num_pegs": 3, "start_peg": 1, "target_peg": 3}});
    for (record, response, verdict) in [
        (&own, "Move disk 1 from A to C\n", Verdict::Optimal),
        (&own, "It is easy.\n<answer>\nMove disk 1 from A to C\n</answer> Done.", Verdict::Optimal),
        (&own, "<think>A->B?</think>Move disk 1 from A to C", Verdict::Optimal),
        (&own, "Move disk 2 from A to C", Verdict::Illegal),
        (&own, "Move disk 1 from A to D", Verdict::Illegal),
        (&own, "A->C", Verdict::Unreadable),
        (&own, "Move disk from A to C", Verdict::Unreadable),
        (&own, "It is easy.\nMove disk 1 from A to C", Verdict::Unreadable),
        (&own, "Move disk 1 from 1 to 3", Verdict::Unreadable),
        (&own, "Move disk 1 from X to Z", Verdict::Unreadable),
        (&own, "Move disk 1 from Peg 1 to Peg 3", Verdict::Unreadable),
        (&gym, "Move disk 1 from Peg 1 to Peg 3", Verdict::Optimal),
        (&gym, "Move disk 1 from Peg A to Peg C", Verdict::Unreadable),
        (&gym, "Move disk 1 from A to C", Verdict::Unreadable),
    ] {
        assert_eq!(grade(record, response, true).report.verdict, verdict, "{response}");
    }
}

#[test]
fn a_score_does_not_depend_on_the_budget() {
    let record = json!({"puzzle": {"start": 9, "pegs": 4}});
    for response in ["AB AC", "AB AC BD AB", "AD DA"] {
        let starved = Budget { memory: 0, threads: 1, ..Budget::default() };
        let grade = plain_grade(&record, response, &starved).unwrap();
        assert!(grade.report.remaining.is_some());
        assert_eq!(grade, plain_grade(&record, response, &Budget::default()).unwrap());
    }
}

#[test]
fn a_task_that_contradicts_its_own_shortest_is_refused() {
    let record = json!({"puzzle": "{\"start\":3}", "shortest": 5.0});
    let refusal = plain_grade(&record, "", &Budget::default()).unwrap_err().to_string();
    assert!(refusal.contains("is 5") && refusal.contains("takes 7"), "{refusal}");
}
