use crate::*;
use serde_json::{Value, json};

fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Stored task sets must keep their meaning, and a seed its bytes.
#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let lines = [
        "--count 2 --disks 2..3 --seed 1",
        "--count 2 --disks 3 --rules AB=2,BC,CA --scrambled --seed 2",
        "--count 2 --disks 9 --pegs 4 --scrambled --distance 3 --seed 3",
    ];
    let stored = include_str!("tasks.jsonl");
    assert_eq!(lines.map(|options| hanoi(&format!("tasks {options}")).out).concat(), stored);
    assert!(rows(&fed("grade --field answer", stored)).iter().all(|row| row["score"] == 1.0));
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(
        hanoi("tasks --count 500 --disks 3..8 --seed 1")
            .out
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325, fnv),
        10_753_938_722_880_180_402
    );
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
        ["all", "5,000", "0", "0", "0", "0", "1.000"]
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
