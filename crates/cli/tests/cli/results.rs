//! `grade` on providers' batches, and the summary that it makes.

use crate::grading::rows;
use crate::*;
use serde_json::{Value, json};

fn lines(records: impl IntoIterator<Item = Value>) -> Vec<u8> {
    records.into_iter().map(|record| format!("{record}\n")).collect::<String>().into()
}

#[test]
fn batch_results_are_joined_to_their_tasks() {
    let tasks = lines([
        json!({"id": 1, "puzzle": {"start": 1}, "level": "easy"}),
        json!({"id": "two", "puzzle": {"start": 2}, "level": "hard"}),
        json!({"id": "unasked", "puzzle": {"start": 3}}),
    ]);
    let reply = json!({"model": "o", "choices": [{"message": {"content": "A->C"}}]});
    let message = json!({"model": "c", "content": [{"type": "text", "text": "AB AC BC"}]});
    let batch = lines([
        json!({"id": "b1", "custom_id": "1", "response": {"body": reply}, "error": null}),
        json!({"custom_id": "two", "result": {"type": "succeeded", "message": message}}),
        json!({"id": "b2", "custom_id": "1", "response": null, "error": {"code": "batch_expired"}}),
        json!({"custom_id": "two", "result": {"type": "errored", "error": {"type": "overloaded"}}}),
        json!({"id": "three", "response": ""}),
    ]);
    let twice = [&tasks[..], br#"{"id":"1","puzzle":{"start":4}}"#].concat();
    let folder = Folder::with(&[("tasks", &tasks), ("batch", &batch), ("twice", &twice)]);
    let ran = folder.hanoi("grade batch --tasks tasks --by model,level");
    let rows = rows(&ran);
    let gist = |row: &Value| ["id", "score", "disks", "model", "level"].map(|key| row[key].clone());
    assert_eq!(json!(gist(&rows[0])), json!(["1", 1.0, 1, "o", "easy"]));
    assert_eq!(json!(gist(&rows[1])), json!(["two", 1.0, 2, "c", "hard"]));
    for (row, cause) in rows[2..].iter().zip(["batch_expired", "overloaded", "no task has"]) {
        assert!(row["cause"].as_str().unwrap().contains(cause), "{row}");
    }
    assert!(ran.code == 2 && rows.len() == 5 && ran.err.contains("1 task without a response"));
    refused(&folder.hanoi("grade batch --tasks twice"), "line 4: the id '1'");
}

#[test]
fn a_field_may_be_a_path() {
    let record = r#"{"puzzle":{"start":1},"a":{"b":["no","A->C"]},"x.y":"A->C","x":{"y":"no"}}"#;
    for path in ["a.b.1", "a.b[1]", "x.y"] {
        assert_eq!(fed(&format!("grade --field {path}"), record).json()["score"], 1.0, "{path}");
    }
    assert!(fed("grade --field a.b.2", record).out.contains("no 'a.b.2'"));
}

/// Of the first model's 29 answers one is right, and four are illegal at moves 1, 2, 3 and 3.
fn study() -> Folder {
    let first = ["AB AC BC", "BC", "AB AB", "AB AC AB", "AB AC AB"].into_iter().chain(["?"; 24]);
    let answers = first.map(|text| ("small, \"v2\"", text)).chain([("=<b>&", "AB AC BC")]);
    let record = |(model, text)| json!({"puzzle": {"start": 2}, "model": model, "response": text});
    Folder::with(&[("in.json", &lines(answers.map(record)))])
}

#[test]
fn the_summary_has_the_rate_its_interval_and_the_median_fault() {
    let folder = study();
    assert_eq!(folder.hanoi("grade in.json --by model --summary out.json").code, 0);
    let summary: Value = serde_json::from_str(&folder.read("out.json")).unwrap();
    let row = &summary["rows"][0];
    assert_eq!(
        json!([row["model"], row["disks"], row["records"], row["median_first_fault"]]),
        json!(["small, \"v2\"", 2, 29, 2.5])
    );
    // These are from SciPy: binomtest(1, 29).proportion_ci(method="wilson").
    for (column, expected) in [("solved_low", 0.0061), ("solved_high", 0.1718)] {
        assert!((row[column].as_f64().unwrap() - expected).abs() < 5e-5, "{row}");
    }
    assert_eq!(summary["rows"][1]["disks"], "all");
    assert!(folder.hanoi("grade in.json --by modle").err.contains("the field 'modle'"));
}

#[test]
fn names_stay_text_in_the_table_and_the_plot() {
    let folder = study();
    folder.hanoi("grade in.json --by model --summary out.csv --plot out.svg");
    let table = folder.read("out.csv");
    assert!(table.starts_with("model,disks,records,"), "{table}");
    assert!(table.contains("\n\"small, \"\"v2\"\"\",2,29,1,0,0,4,24,0,"), "{table}");
    assert!(table.contains("\n'=<b>&,all,1,1,"), "{table}");
    assert!(folder.read("out.svg").contains(">=&lt;b&gt;&amp;</text>"));
}

#[test]
fn results_never_replace_the_records_or_their_own_fields() {
    let folder = study();
    let before = folder.read("in.json");
    refused(&folder.hanoi("grade in.json --summary ./in.json"), "also reads");
    refused(&folder.hanoi("grade in.json --plot none/plot.svg"), "does not exist");
    refused(&folder.hanoi("grade in.json --summary out.txt"), ".csv or .json");
    assert_eq!((folder.read("in.json"), folder.files()), (before, 1));
    let row = rows(&folder.hanoi("grade in.json")).remove(0);
    for field in row.as_object().unwrap().keys() {
        let ran = folder.hanoi(&format!("grade in.json --by {field}"));
        assert!(ran.err.contains("cannot take") || rows(&ran)[0] == row, "{field}");
    }
}

#[test]
fn a_batch_of_requests_asks_for_the_tasks_of_the_same_options() {
    let tasks = rows(&hanoi("tasks --count 3 --seed 7"));
    let asked =
        |options: &str| rows(&hanoi(&format!("tasks --count 3 --seed 7 --model m {options}")));
    let (id, messages) = (&tasks[2]["id"], &tasks[2]["prompt"]);
    let body = json!({"model": "m", "messages": messages, "max_completion_tokens": 9});
    assert_eq!(
        asked("--requests openai --max-tokens 9")[2],
        json!({"custom_id": id, "method": "POST", "url": "/v1/chat/completions", "body": body})
    );
    assert_eq!(
        asked("--requests anthropic")[2],
        json!({"custom_id": id, "params": {"model": "m", "messages": messages, "max_tokens": 32000}})
    );
    refused(&hanoi("tasks --requests openai"), "--model");
    refused(&hanoi("tasks --requests other --model m"), "'openai' or 'anthropic'");
}

#[test]
fn a_records_own_error_counts_only_beside_an_empty_response() {
    let record = |response, more: Value| {
        let mut record = json!({"puzzle": {"start": 1}, "response": response});
        record.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        fed("grade", record.to_string()).json()
    };
    for failure in
        [json!({"error": "timeout"}), json!({"status": "failed"}), json!({"status_code": 500})]
    {
        assert!(record("", failure.clone())["cause"].is_string(), "{failure}");
        assert_eq!(record("A->C", failure)["score"], 1.0);
    }
    assert!(record("A->B", json!({"finish_reason": "abort"}))["cause"].is_string());
    assert_eq!(record("A->B", json!({"finish_reason": "length"}))["ending"], "truncated");
}

#[test]
fn each_choice_gets_a_row_and_the_summary_counts_samples_and_endings() {
    let choice = |(text, reason)| json!({"message": {"content": text}, "finish_reason": reason});
    let first =
        [("A->C", "stop"), ("", "length"), ("", "content_filter"), ("A->B", "stop"), ("", "error")];
    let records = lines([
        json!({"puzzle": {"start": 1}, "response": {"choices": first.map(choice)}}),
        json!({"puzzle": {"start": 5}, "response": "no"}),
        json!({"puzzle": {"start": 5}, "response": "no"}),
    ]);
    let folder = Folder::with(&[("in", &records)]);
    let ran = folder.hanoi("grade in --summary out.json --plot out.svg --x-axis length");
    let gist = |row: &Value| json!([row["choice"], row["score"], row["ending"]]);
    assert_eq!(
        Value::from_iter(rows(&ran)[..6].iter().map(gist)),
        json!([
            [0, 1.0, null],
            [1, 0.0, "truncated"],
            [2, 0.0, "refused"],
            [3, 0.0, null],
            [4, null, null],
            [null, 0.0, null]
        ])
    );
    // Of the six pairs of the first task's four answers, three hold the right one.
    let summary: Value = serde_json::from_str(&folder.read("out.json")).unwrap();
    let columns = ["truncated", "refused", "pass@1", "pass@2", "pass@4"];
    let figures = |row: usize| json!(columns.map(|column| &summary["rows"][row][column]));
    assert_eq!(figures(0), json!([1, 1, 0.25, 0.5, 1.0]));
    assert_eq!(figures(1), json!([0, 0, 0.0, 0.0, null]));
    assert_eq!(figures(2), json!([1, 1, 0.125, 0.25, 1.0]));
    assert!(
        ran.err.lines().next().unwrap().ends_with("truncated refused pass@1 pass@4"),
        "{ran:?}"
    );
    let plot = folder.read("out.svg");
    assert!(
        ["Length of the best", ">20</text>", "dasharray"].iter().all(|part| plot.contains(part))
    );
}
