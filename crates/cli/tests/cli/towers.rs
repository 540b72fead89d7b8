//! Equal disks, colours and heights through the commands.

use crate::testing::student;
use crate::*;
use serde_json::json;

const LONDON: &str = "g,r/b/ --heights 3,2,1";

#[test]
fn explore_needs_no_goal() {
    // The Tower of London has 36 positions, and none is more than 8 moves from another.
    let found = hanoi(&format!("explore {LONDON} --json")).json();
    assert_eq!((&found["reachable"], &found["radius"]), (&json!("36"), &json!(8)));
    // Each disk that is alone in its size may stand on any peg, but C takes only one of them.
    assert_eq!(hanoi("explore 2 --heights 2,2,1 --json").json()["reachable"], "8");
    // Two different disks stand in 12 ways.
    assert_eq!(hanoi("explore 2 --kind bicolor --json").json()["reachable"], "144");
    let saved = Folder::with(&[]).hanoi(&format!("explore {LONDON} --checkpoint saved"));
    refused(&saved, "cannot be saved");
}

#[test]
fn a_program_is_marked_by_the_disks_that_were_asked_for() {
    let marks = |options: &str, kind: &str| {
        hanoi(&format!("test --timeout 1min --disks 1..5 --json {options} -- {} {kind}", student()))
            .json()
    };
    assert_eq!(marks("--copies 2", "twice")["passed"], json!([1, 2, 3, 4, 5]));
    for (options, kind) in [("--copies 3", "twice"), ("--copies 2", "sentence")] {
        assert_eq!(marks(options, kind)["passed"], json!([]), "{options} {kind}");
    }
    // Every second move of this program is the classic solution, which is no reason to pass it.
    assert!(marks("", "twice")["passed"].as_array().is_none_or(Vec::is_empty));
    let own = format!("{} solve {{n}} --kind antwerp", shell_words::quote(HANOI));
    assert_eq!(hanoi(&format!("test --timeout 1min --kind antwerp --disks 1..5 -- {own}")).code, 0);
}

#[test]
fn tasks_of_the_tower_of_london_have_their_distance_and_are_graded() {
    let tasks = hanoi("tasks --like g,r/b/ --heights 3,2,1 --distance 5 --count 20").out;
    let graded = fed("grade --field answer --strict", &tasks).out;
    let rows = graded.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(rows.filter(|row| row["score"] == 1.0 && row["moves"] == 5).count(), 20);
}
