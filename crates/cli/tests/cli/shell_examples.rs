//! Runs the examples that the docs show without their output, in a real shell. These are the calls
//! of `hanoi` in `sh` blocks, and those between backticks in sentences and tables. Each must succeed.

use crate::*;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Examples that take minutes are run with fewer disks.
const SMALLER: [(&str, &str); 4] = [
    ("explore 15", "explore 9"),
    ("explore 19", "explore 9"),
    ("count 1..21", "count 1..8"),
    ("count N", "count 8"),
];

/// The examples of a page, in order. A mere mention such as `hanoi grade FILE` is not one.
fn examples(page: &str) -> Vec<&str> {
    let calls = page.split("```").enumerate().flat_map(|(index, part)| match index % 2 {
        0 => part.split('`').skip(1).step_by(2).collect(),
        _ => part.strip_prefix("sh\n").map_or(Vec::new(), |block| block.lines().collect()),
    });
    let is_concrete = |call: &&str| {
        call.contains(|c: char| c.is_ascii_digit() || c == '-') && !call.contains("COMMAND")
    };
    calls.filter(|call| call.starts_with("hanoi ")).filter(is_concrete).collect()
}

/// A folder with the files that the examples name. Its programs all run `$RIGHT_PROGRAM`.
fn readers_folder() -> Folder {
    let folder = Folder::with(&[("hanoi.py", b""), ("solution.py", b"")]);
    std::fs::create_dir(folder.path("class")).unwrap();
    std::fs::write(folder.path("class/a.py"), "").unwrap();
    std::fs::write(folder.path("class/a.rb"), "").unwrap();
    for program in ["a.out", "python3", "java", "ruby"].map(|name| folder.path(name)) {
        std::fs::write(&program, "#!/bin/sh\n[ \"$2\" = -c ] || eval \"$RIGHT_PROGRAM\"\n")
            .unwrap();
        std::fs::set_permissions(program, PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder
}

/// The program that is right for the problem which an example tests.
fn right_program(example: &str) -> String {
    let student = testing::student();
    let programs = [
        ("hdu2064", "hanoi judge answer hdu2064".into()),
        ("--rules adjacent", format!("{student} adjacent $2")),
        ("--input", format!("{student} named")),
    ];
    let special = programs.into_iter().find(|(sign, _)| example.contains(sign));
    special.map_or(format!("{student} sentence"), |(_, program)| program)
}

/// The replies of a model that solves all these tasks.
fn replies(tasks: &str) -> String {
    let reply = |line: &str| {
        let task: Value = serde_json::from_str(line).unwrap();
        json!({"id": task["id"], "model": "a", "response": task["answer"]}).to_string() + "\n"
    };
    tasks.lines().map(reply).collect()
}

#[test]
fn the_examples_for_a_shell_succeed() {
    let mut count = 0;
    for page in docs::pages() {
        let (text, folder) = (std::fs::read_to_string(&page).unwrap(), readers_folder());
        let (here, built) = (folder.path("."), Path::new(HANOI).parent().unwrap());
        let path =
            format!("{}:{}:{}", built.display(), here.display(), std::env::var("PATH").unwrap());
        for example in examples(&text) {
            if example.contains("replies.jsonl") {
                let replies = replies(&folder.read("tasks.jsonl"));
                std::fs::write(folder.path("replies.jsonl"), replies).unwrap();
            }
            let line =
                SMALLER.iter().fold(example.to_string(), |line, (old, new)| line.replace(old, new));
            let mut shell = Command::new("sh");
            shell.args(["-c", &line]).current_dir(&here).env("PATH", &path).env("LC_ALL", "C");
            let ran = run(shell.env("RIGHT_PROGRAM", right_program(example)), "");
            if example.starts_with("hanoi play") {
                refused(&ran, "needs a terminal");
            } else {
                // A picture with Chinese words needs a font that many machines do not have.
                let lacks_font = ran.err.contains("请安装中文字体");
                assert!(ran.code == 0 || lacks_font, "{page:?}: {example}: {ran:?}");
            }
            count += 1;
        }
    }
    assert!(count > 40, "{count}");
}
