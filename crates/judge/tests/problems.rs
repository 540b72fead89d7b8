//! Every problem against its sample, and the checkers against spoiled outputs.

use hanoi_core::{Budget, Dice};
use hanoi_judge::{Outcome, find, problems};
use hanoi_words::{Voice, Worded};

fn check(id: &str, input: &str, output: &str) -> Outcome {
    find(id).unwrap().check(input, output, None, &Budget::default())
}

fn answer(id: &str, input: &str) -> String {
    find(id).unwrap().expected(input, &Budget::default()).unwrap()
}

#[test]
fn every_sample_matches() {
    assert_eq!(problems().count(), 25);
    for problem in problems() {
        let (input, output) = problem.sample;
        assert!(
            !problem.title(Voice::plain()).is_empty()
                && !problem.limits(Voice::plain()).is_empty()
                && !problem.command.is_empty()
        );
        assert_eq!(answer(problem.id, input), output, "{}", problem.id);
        assert_eq!(
            answer(&problem.id.to_uppercase(), input.replace('\n', "\r\n\r\n").trim_end()),
            output
        );
        assert_eq!(check(problem.id, input, output).exit_code(), 0, "{}", problem.id);
    }
}

#[test]
fn the_known_traps_are_avoided() {
    for (id, input, output) in [
        ("hdu2064", "4 35", "80\n50031545098999706\n"),
        ("uva10795", "3 3 3 1 1 1 3 0", "Case 1: 5\n"),
        ("uva254", "5 0 1 1 2 3 0 0", "5 0 0\n0 1 0\n0 0 2\n"),
        ("uva10444", "0 5 0 0", "Case 1: 0\n"),
        ("kattis-thathanoi", "1 3 2 1 2 0", "No\n"),
        ("hdu1997", "1 2 0 2 2 1 0", "false\n"),
        ("poj1920", "3\n0 3 0\n\n3 2 1\n\n", "2\n0\n"),
        ("boj1914", "100", "1267650600228229401496703205375\n"),
    ] {
        assert_eq!(answer(id, input), output, "{id}");
    }
    assert!(
        matches!(check("cses2165", "64", ""), Outcome::Fail(why) if why.words(Voice::plain()).contains("the list takes"))
    );
    assert_eq!(answer("boj1914", "20").lines().count(), 1 << 20);
}

#[test]
fn lists_are_replayed_not_compared() {
    let swap = "2  1 2 1 1 0  1 1 1 2 0";
    for (output, code) in [
        ("move 1 from B to C move 2 from A to B move 1 from C to A 3", 0),
        ("move 2 from A to C move 1 from B to A move 2 from C to B 3", 0),
        ("move 2 from A to C move 1 from B to A move 2 from C to B 4", 1),
        ("move 1 from B to A move 1 from A to C move 2 from A to B move 1 from C to A 4", 1),
        ("move 2 from A to B 1", 1),
        ("move 1 from B to C 1", 1),
        ("move 1 from B", 2),
    ] {
        assert_eq!(check("luogu1242", swap, output).exit_code(), code, "{output}");
    }
    for (output, code) in [
        ("3 move 1 from 1 to 3 move 2 from 1 to 4 move 1 from 3 to 4 atop 2", 0),
        ("3 move 1 from 1 to 3 move 2 from 1 to 4 move 1 from 3 to 4", 1),
        ("3 move 1 from 1 to 3 atop 2 move 2 from 1 to 4 move 1 from 3 to 4 atop 2", 1),
        ("3 move 1 from 1 to 0", 1),
    ] {
        assert_eq!(check("sgu202", "2 4", output).exit_code(), code, "{output}");
    }
}

#[test]
fn spoiled_outputs_are_rejected_and_spoiled_inputs_never_crash() {
    const JUNK: [&str; 8] =
        ["", "-1", "99999999999999999999999999", "4294967296", "é", "1.0", "0 0 7", "10001"];
    let mut dice = Dice::new(1);
    for problem in problems() {
        let (input, output) = problem.sample;
        for junk in JUNK.repeat(4) {
            let mut spoil = |text: &'static str| {
                let mut words: Vec<&str> = text.split_whitespace().collect();
                let at = dice.below(words.len());
                words[at] = junk;
                words.join(" ")
            };
            let (bad_output, bad_input) = (spoil(output), spoil(input));
            assert!(
                matches!(check(problem.id, input, &bad_output).exit_code(), 1 | 2),
                "{}: {bad_output}",
                problem.id
            );
            if let Err(error) = problem.expected(&bad_input, &Budget::default()) {
                assert!(error.to_string().starts_with("line 1: "), "{}: {error}", problem.id);
            }
        }
    }
}
