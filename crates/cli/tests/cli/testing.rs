use crate::*;
use serde_json::{Value, json};

pub fn student() -> &'static str {
    static STUDENT: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| compiled("student"));
    &STUDENT
}

fn tested(options: &str, kind: &str) -> Ran {
    hanoi(&format!("test --timeout 1min {options} -- {} {kind}", student()))
}

#[test]
fn right_programs_pass_in_any_wording() {
    for (options, kind) in [
        ("", "sentence"),
        ("", "prompt"),
        ("", "arrow"),
        ("", "chinese"),
        ("", "total"),
        ("", "cses"),
        ("--template '{from} {to}'", "cses"),
        ("--input '{n} a b c' --to B", "named"),
        (
            "--input '{n}\\nx y z' --to B --peg-names x,y,z --template '{from}->{disk}->{to}'",
            "named",
        ),
        ("", "sentence {n}"),
        ("", "wrong-goal"),
        ("", "no-base-case"),
        ("", "exit-code"),
        ("", "enter"),
        ("", "cases"),
        ("", "echo"),
        ("", "strange"),
        ("--to any", "wrong-goal"),
        ("--count", "total"),
        ("--count", "cses"),
        ("--rules adjacent --disks 0..6", "adjacent"),
        ("--any-length --disks 0..6", "adjacent"),
        ("--count", "exact"),
        ("--count --disks 0..63", "long"),
        ("--count --disks 0..53", "double"),
    ] {
        let ran = tested(options, kind);
        assert!(ran.code == 0 && ran.out.starts_with("ok: right for "), "{kind}: {ran:?}");
    }
}

#[test]
fn each_typical_bug_is_found_at_its_smallest_size() {
    for (options, kind, disks, cause, says) in [
        ("", "swapped", 2, "illegal", "peg A is empty"),
        ("", "fixed-spare", 3, "illegal", "spare peg is always B"),
        (
            "",
            "prints-spare",
            2,
            "illegal",
            "prints the spare peg in the place of the peg that the disk goes to",
        ),
        ("", "too-few", 1, "unfinished", "one disk too few"),
        ("", "too-many", 1, "illegal", "one disk too many"),
        ("", "three", 1, "fixed-size", "always solves 3 disks"),
        ("", "exact", 1, "only-count", "add --count"),
        ("", "alternating", 2, "unfinished", "ends on C for some sizes and on B for others"),
        ("--to any", "alternating", 2, "unfinished", "ends on C for some sizes"),
        ("", "abort", 1, "crash", "crash"),
        ("", "count-99", 1, "wrong-total", "a total of 99"),
        ("", "total-none", 1, "wrong-total", "no number"),
        (
            "--disks 0..10",
            "no-base-case",
            0,
            "crash",
            "passes 10 of the 11 tests, namely those with 1..10 disks",
        ),
        ("", "wrong-total", 1, "wrong-total", "a total of 2"),
        ("--to C", "wrong-goal", 1, "unfinished", "Still to go"),
        ("--rules cyclic", "wrong-goal", 1, "unfinished", "Still to go"),
        ("", "silent", 1, "unfinished", "(nothing)"),
        ("--disks 0..5", "adjacent", 1, "longer", "--any-length"),
        ("--disks 0..1", "flood", 0, "flood", "too much output"),
        ("--template '{from} {to}'", "arrow", 1, "unreadable", "A --> C"),
        ("--priority AB,BC,CA,BA,CB,AC", "sentence", 1, "strategy", "from A to B"),
        (
            "--count",
            "int",
            32,
            "overflow",
            "prints -1, and the right count is 4294967295. That is the right value after it has overflowed a 32-bit",
        ),
        ("--count", "long", 64, "overflow", "64-bit"),
        ("--count", "shift", 32, "overflow", "probably an overflow"),
        ("--count", "double", 54, "overflow", "rounded"),
        ("--count", "power", 1, "wrong-count", "prints 2, and the right count is 1"),
        ("--count --disks 3", "silent", 3, "no-count", "no number"),
    ] {
        let (ran, json) =
            (tested(options, kind), tested(&format!("{options} --json"), kind).json());
        assert!(ran.code == 1 && ran.out.contains(says), "{kind}: {}", ran.out);
        let failure = &json["first_failure"];
        assert_eq!(
            (&failure["disks"], &failure["cause"]),
            (&json!(disks), &json!(cause)),
            "{kind}"
        );
    }
    assert_eq!(tested("--priority AC,CB,BA,CA,BC,AB --disks 3", "sentence").code, 0);
}

#[test]
fn a_class_gets_a_row_each_whatever_one_program_does() {
    let folder = Folder::with(&[
        ("=1+1.py", b"busy"),
        ("-张三, {n}.py", b"chinese"),
        ("007", b"flood"),
        ("last.py", b"no-base-case"),
    ]);
    let files = "=1+1.py './-张三, {n}.py' 007 last.py";
    let line = format!(
        "test --disks 0..3 --timeout 500ms --each {files} -o marks.csv -- {} {{file}}",
        student()
    );
    let ran = folder.hanoi(&line);
    assert!(ran.code == 1 && ran.out.lines().count() == 4 && ran.err.contains("1 of 4"), "{ran:?}");
    let sheet = folder.read("marks.csv");
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(
        rows[0],
        "\u{feff}file,passed,of,sizes_passed,first_failure,cause,detail,goal,notes"
    );
    assert_eq!(rows[1], "'=1+1.py,0,4,,0,time-out,time-out after 500ms,,");
    assert_eq!(rows[2], "\"./-张三, {n}.py\",4,4,0..3,,,,C,");
    assert!(
        rows[3].starts_with("./007,0,4,,0,flood,")
            && rows[4].starts_with("last.py,3,4,1..3,0,crash,")
    );
    let ran = folder.hanoi("test --each last.py --json -- {file}");
    assert_eq!((ran.code, &ran.json()["first_failure"]["cause"]), (1, &Value::from("cannot-run")));
}

#[test]
fn a_call_that_cannot_work_is_refused_before_any_program_runs() {
    let folder = Folder::with(&[("a.py", b"mine"), ("a;b.py", b"")]);
    for (line, cause) in [
        ("test -- ./nothing", "cannot run"),
        ("test ./", "to name the files in it, write ./*"),
        ("test --each a.py -- nothing-of-this-name {file}", "cannot run"),
        ("test --input 3 -- x", "never learn"),
        ("test --each a.py -- x", "both or neither"),
        ("test -- x {file}", "both or neither"),
        ("test --each a.py b.py -- x {file}", "b.py"),
        ("test --each 'a;b.py' -- sh -c 'python3 {file}'", "inside a script"),
        ("test --each a.py -o a.py -- x {file}", "a.py"),
        ("test --disks 0..30 -- x", "21 disks"),
        ("test --disks 5..1 -- x", "1..5"),
        ("test --count --pegs 4 --rules adjacent -- x", "--search"),
        ("test --count --pegs 4 --rules adjacent -- x", "lower --disks"),
        ("test a.py -- x", "not both"),
        ("test a.py --call 'f(3)'", "{n}"),
        ("test a.py b.py", "b.py"),
        ("test a.py -o a.py", "a.py"),
        ("test --rules AB -- x", "no solution"),
        ("test --template '{disk}' -- x", "{to}"),
    ] {
        refused(&folder.hanoi(line), cause);
    }
    assert_eq!(folder.read("a.py"), "mine");
    assert!(hanoi("test --help").out.contains("'{n} a b c'"));
}

#[test]
fn habits_that_cost_no_marks_are_noted() {
    for (options, kind, goal, note) in [
        ("", "no-base-case", json!("C"), "no base case for 0 disks"),
        ("", "exit-code", json!("C"), "exit code 7 after right output"),
        ("--count", "total", Value::Null, "it also lists its moves, so the sizes end at 12 disks"),
    ] {
        let marks = tested(&format!("{options} --json"), kind).json();
        assert_eq!((&marks["first_failure"], &marks["goal"]), (&Value::Null, &goal), "{kind}");
        assert_eq!(marks["notes"], json!([note]));
    }
    assert_eq!(tested("--json", "wrong-goal").json()["goal"], "B");
    assert_eq!(tested("--json", "strange-to-b").json()["goal"], "B");
}

#[test]
fn what_cannot_be_told_gets_no_mark() {
    for (options, kind, cause) in [
        ("", "directions", "unreadable"),
        ("--to C", "strange-to-b", "unreadable"),
        ("", "gbk", "encoding"),
    ] {
        let ran = tested(&format!("{options} --json"), kind);
        assert_eq!((ran.code, &ran.json()["passed"]), (2, &Value::Null), "{kind}");
        assert_eq!(ran.json()["first_failure"]["cause"], cause);
    }
    // The encoding is only for the programs that do not write UTF-8.
    assert!(["gbk", "chinese"].iter().all(|kind| tested("--encoding gbk", kind).code == 0));
}

#[test]
fn the_time_limit_counts_processor_time_and_the_input_keeps_its_blank_lines() {
    let with = |options: &str, kind: &str| {
        hanoi(&format!("test --disks 1 {options} -- {} {kind}", student()))
    };
    assert_eq!(with("--timeout 1s", "sleepy").code, 0);
    assert!(with("--timeout 500ms", "busy").out.contains("time-out after 500ms"));
    // Waiting shows nothing about the moves.
    let waits = with("--timeout 200ms --json", "endless").json();
    assert_eq!(
        (&waits["passed"], &waits["first_failure"]["cause"]),
        (&Value::Null, &json!("waits"))
    );
    assert_eq!(with("--input '\\n{n}\\n\\n\\nx'", "lines").code, 0);
}
