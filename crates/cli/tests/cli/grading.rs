use crate::*;
use serde_json::{Value, json};

pub fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What a seed stands for: all of a task but its id and the words of its prompt.
fn puzzles(tasks: &str) -> String {
    let kept = |line: &str| {
        let task: Value = serde_json::from_str(line).unwrap();
        json!([task["puzzle"], task["shortest"], task["answer"]]).to_string()
    };
    tasks.lines().map(kept).collect()
}

/// The stored tasks and the hashed puzzles come from version 0.1.0.
#[test]
fn stored_sets_still_grade_and_a_seed_gives_the_same_puzzles() {
    let lines = [
        "--count 2 --disks 2..3 --seed 1",
        "--count 2 --disks 3 --rules AB=2,BC,CA --scrambled --seed 2",
    ];
    let stored = include_str!("tasks.jsonl");
    let fresh = lines.map(|options| hanoi(&format!("tasks {options}")).out).concat();
    assert!(fresh.lines().count() == 4 && puzzles(stored).starts_with(&puzzles(&fresh)));
    for options in ["", "--strict"] {
        let graded = rows(&fed(&format!("grade --field answer {options}"), stored));
        assert!(graded.len() == 6 && graded.iter().all(|row| row["score"] == 1.0));
    }
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let many = puzzles(&hanoi("tasks --count 500 --disks 3..8 --seed 1").out);
    assert_eq!(many.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), 18_027_554_811_703_086_546);
}

#[test]
fn a_classic_set_has_one_tower_for_each_size_and_a_prompt_for_trainers() {
    let tasks = rows(&hanoi("tasks --classic --disks 1..10"));
    assert_eq!(tasks.len(), 10);
    for (disks, task) in (1..).zip(&tasks) {
        let tower: Vec<u32> = (1..=disks).rev().collect();
        assert_eq!(task["puzzle"]["start"], json!([tower, [], []]));
        assert_eq!(task["puzzle"]["goal"], json!([[], [], tower]));
        assert_eq!(task["shortest"], (2u32.pow(disks) - 1).to_string());
        assert_eq!(task["prompt"], json!([{"role": "user", "content": task["question"]}]));
        assert!(task["question"].as_str().unwrap().contains("<answer>"));
    }
    refused(&hanoi("tasks --classic --count 3"), "--count");
    refused(&hanoi("tasks --classic --rules AB"), "no solution");
    refused(&hanoi("tasks --split dev"), "'train' or 'test'");
}

#[test]
fn rows_keep_their_order_across_batches() {
    let tasks = hanoi("tasks --count 5000 --disks 3..5 --scrambled");
    let graded = fed("grade --field answer", &tasks.out);
    let ids = |ran: &Ran| rows(ran).iter().map(|row| row["id"].clone()).collect::<Vec<_>>();
    assert_eq!((graded.code, ids(&graded)), (0, ids(&tasks)));
    assert!(rows(&graded).iter().all(|row| row["score"] == 1.0 && row["verdict"] == "optimal"));
    assert_eq!(
        graded.err.lines().last().unwrap().split_whitespace().collect::<Vec<_>>(),
        ["all", "5,000", "0", "0", "0", "0", "1.000", "100.0%", "99.9-100.0%", "-"]
    );
    refused(&hanoi("tasks --count 100 --disks 3"), "allow 78 different puzzles");
    refused(&hanoi("tasks --disks 30"), "the limit is 1,048,576");
}

#[test]
fn a_broken_record_gets_a_row_and_the_rest_are_graded() {
    let good = json!({"id": 7, "puzzle": {"start": "2,1//", "goal": "B"}, "response": "AC AC"})
        .to_string();
    let nested = "[".repeat(100_000);
    let broken = [
        "{",
        "[1]",
        &nested,
        r#"{"id":"x","response":""}"#,
        r#"{"puzzle":{"start":1}}"#,
        r#"{"puzzle":{"start":1e9},"response":""}"#,
    ];
    let ran = fed(
        "grade",
        [
            format!("\u{feff}{good}\r\n\r\n{}\n", broken.join("\n")).as_bytes(),
            b"\xff\0\n",
            good.as_bytes(),
        ]
        .concat(),
    );
    let rows = rows(&ran);
    assert_eq!((ran.code, rows.len(), &rows[0], &rows[4]["id"]), (2, 9, &rows[8], &json!("x")));
    assert_eq!(
        (&rows[0]["id"], &rows[0]["verdict"], rows[0]["score"].as_f64()),
        (&json!(7), &json!("illegal"), Some(1.0 / 6.0))
    );
    assert!(
        (3..).zip(&rows[1..8]).all(|(line, row)| row["line"] == line && row["cause"].is_string()),
        "{rows:?}"
    );
    assert!(ran.err.contains("larger-on-smaller (2)") && ran.err.contains("7 broken records"));
}

#[test]
fn ids_come_back_as_written_and_half_an_emoji_is_no_fault() {
    for id in ["18446744073709551617", "1.10", r#""q7""#, r#"["a",1e400]"#] {
        let ran = fed(
            "grade",
            format!(r#"{{"id":{id},"puzzle":{{"start":1}},"response":"A->C \ud83d"}}"#),
        );
        assert!(ran.out.starts_with(&format!(r#"{{"id":{id},"verdict":"optimal""#)), "{}", ran.out);
    }
    let ran = fed("grade", r#"{"puzzle":{"start":1,"goal":"B","to":"C"},"response":"A->C"}"#);
    assert!(ran.code == 2 && ran.out.contains("both a 'goal' and a 'to'"), "{}", ran.out);
}

#[test]
fn the_reading_options_of_verify_apply() {
    for (options, response) in [
        ("--peg-names p,q,r", "p q\np r\nq r"),
        ("--first-peg 0", "0 1\n0 2\n1 2"),
        ("--ignore-disks", "disk 2 from A to B\ndisk 1 from A to C\ndisk 2 from B to C"),
        ("--template '{to}<{from}'", "B<A\nC<A\nC<B"),
        ("--notation zh", "从 A 移动到 B\n从 A 移动到 C\n从 B 移动到 C"),
    ] {
        let record = json!({"puzzle": {"start": 2}, "response": response}).to_string();
        assert_eq!(fed(&format!("grade {options}"), record).json()["score"], 1.0, "{options}");
    }
    let gbk = b"{\"puzzle\":{\"start\":1},\"response\":\"\xb4\xd3 A \xb5\xbd C\"}";
    assert_eq!(fed("grade --encoding gbk", gbk).json()["score"], 1.0);
    refused(&hanoi("grade --strict --ignore-disks"), "--ignore-disks");
}

#[test]
fn only_a_shortest_that_cannot_be_had_gives_no_score() {
    // OEIS A160002 gives 2,328 moves for 18 disks on four pegs in a row.
    let (puzzle, answer) = (
        json!({"start": 18, "pegs": 4, "rules": "adjacent"}),
        hanoi("solve 18 --pegs 4 --rules adjacent").out,
    );
    let records = |shortest: Value| {
        [&answer[..], "no idea", "A->B"]
            .map(|response| json!({"puzzle": puzzle, "shortest": shortest, "response": response}))
            .map(|record| format!("{record}\n"))
            .concat()
    };
    let scores = |ran: &Ran| rows(ran).iter().map(|row| row["score"].as_f64()).collect::<Vec<_>>();
    let found = scores(&fed("grade --search", records(Value::Null)));
    assert_eq!(found, [Some(1.0), Some(0.0), Some(0.5 / 2328.0)]);
    for options in ["--memory 1KiB", "--search"] {
        let stated = fed(&format!("grade {options}"), records(json!("2328")));
        assert_eq!(scores(&stated), [Some(1.0), Some(0.0), Some(0.0)]);
        assert!(stated.err.contains("1 row has the score of an earlier position"), "{stated:?}");
    }
    let unasked = fed("grade", records(Value::Null));
    assert_eq!((unasked.code, scores(&unasked)), (2, vec![None; 3]));
    assert!(rows(&unasked).iter().all(|row| row["cause"].as_str().unwrap().contains("--search")));
    let starved = fed("grade --search --memory 1KiB", records(Value::Null));
    assert_eq!((starved.code, scores(&starved)), (2, vec![None; 3]));
    assert!(rows(&starved).iter().all(|row| row["cause"].as_str().unwrap().contains("memory")));
    assert_eq!(rows(&starved)[0]["verdict"], "solved");
    assert!(starved.err.contains("3 rows without a score"), "{starved:?}");
}

#[test]
fn the_words_that_python_writes_for_missing_numbers_are_null() {
    let ran = fed(
        "grade",
        r#"{"id":"NaN \" NaN","p":[-Infinity],"puzzle":{"start":1,"pegs":NaN},"response":NaN}"#,
    );
    assert_eq!((&ran.json()["id"], &ran.json()["score"]), (&json!("NaN \" NaN"), &json!(0.0)));
}

#[test]
fn records_and_tasks_may_have_any_line_ends() {
    let tasks = hanoi("tasks --count 3").out;
    let graded = |end: &str| {
        let [tasks, records] =
            [tasks.clone(), tasks.clone() + "\nbroken\n"].map(|text| text.replace('\n', end));
        let folder = Folder::with(&[("tasks", tasks.as_bytes()), ("records", records.as_bytes())]);
        folder.hanoi("grade records --tasks tasks --field answer").out
    };
    let plain = graded("\n");
    assert!(
        plain.matches(r#""score":1.0"#).count() == 3 && plain.contains(r#""line":5"#),
        "{plain}"
    );
    assert_eq!([graded("\r"), graded("\r\n")], [plain.clone(), plain]);
}

#[test]
fn a_note_on_a_best_answer_is_no_fault_and_a_lone_id_asks_for_the_tasks() {
    let records = br#"{"puzzle": {"start": 2}, "response": "AC AC\nFinal answer: AB AC BC"}
{"id": "hanoi-3-0b7d448f0c65888c", "response": "A->C"}"#;
    let ran = Folder::with(&[("replies", records)]).hanoi("grade replies");
    assert_eq!(rows(&ran)[0]["notes"], json!(["several-lists"]));
    assert!(!ran.err.contains("several-lists") && ran.out.contains("with --tasks"), "{ran:?}");
}
