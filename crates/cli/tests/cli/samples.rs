//! Collections that are kept outside the project, in the folder that `HANOI_SAMPLES` names.

use crate::*;
use std::fs;
use std::path::PathBuf;

fn folder(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("HANOI_SAMPLES").expect("HANOI_SAMPLES names a folder"))
        .join(name)
}

#[test]
#[ignore = "needs HANOI_SAMPLES"]
fn attempts_get_their_expected_reports() {
    let rows: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(folder("attempts/expected.json")).unwrap()).unwrap();
    assert!(!rows.is_empty());
    for row in rows {
        let args = row["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let report = run(
            command("verify --json")
                .args(args)
                .arg(folder("attempts").join(row["file"].as_str().unwrap())),
            "",
        )
        .json();
        for field in ["/verdict", "/moves", "/remaining", "/error/step", "/error/reason"] {
            assert_eq!(report.pointer(field), row.pointer(field), "{row}");
        }
        assert_eq!(report["first_waste"]["step"], row["first_waste"], "{row}");
        assert!(
            row["notes"]
                .as_array()
                .unwrap()
                .iter()
                .all(|note| report["notes"].as_array().unwrap().contains(note)),
            "{row}"
        );
    }
}

#[test]
#[ignore = "needs HANOI_SAMPLES"]
fn judges_files_match() {
    let lines = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_string()).collect::<Vec<_>>()
    };
    let mut checked = 0;
    for problem in hanoi_judge::problems() {
        let files = fs::read_dir(folder("judges").join(problem.id))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path());
        for input in files.filter(|path| path.extension().is_some_and(|ending| ending == "in")) {
            let output = input.with_extension("out");
            let ours = fed(&format!("judge answer {}", problem.id), fs::read(&input).unwrap());
            assert_eq!(lines(&ours.out), lines(&fs::read_to_string(&output).unwrap()), "{input:?}");
            assert_eq!(
                run(command("judge check").arg(problem.id).args([&input, &output, &output]), "")
                    .code,
                0,
                "{input:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}
