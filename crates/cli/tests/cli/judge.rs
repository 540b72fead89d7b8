use crate::*;

#[test]
fn answers_do_not_depend_on_white_space_and_errors_name_the_line() {
    assert_eq!(fed("judge answer HDU2064", "\u{feff}1\r\n\r\n3\r\n12").out, "2\n26\n531440\n");
    assert_eq!(fed("judge answer bzoj1019", "2 AB BA CA BC CB AC").out, "5\n");
    assert_eq!(fed("judge answer hdu2064", "41").out, "36472996377170786402\n");
    refused(
        &fed("judge answer hdu1995", "1\n\n3 x"),
        "line 3: expected a disk from 1 to 3, found 'x'",
    );
    refused(&hanoi("judge answer hdu2046"), "did you mean 'hdu2064'");
    assert_eq!(hanoi("judge list --json").json()["problems"].as_array().unwrap().len(), 25);
}

#[test]
fn the_checker_follows_testlib_and_kattis() {
    let huge = "9".repeat(100_000);
    let folder = Folder::with(&[
        ("in", b"3\n"),
        ("right", b"26\r\n"),
        ("wrong", b"27"),
        ("huge", huge.as_bytes()),
        ("junk", b"\xff\0\x1b[2J"),
    ]);
    for (files, code, start) in [
        ("in right", 0, "ok "),
        ("in right right", 0, "ok "),
        ("in wrong", 1, "wrong answer line 1: expected '26', found '27'"),
        ("in huge", 1, "wrong answer "),
        ("in junk", 2, "wrong output format "),
        ("in missing", 2, "wrong output format "),
        ("junk right", 3, "FAIL "),
        ("missing right", 3, "FAIL "),
        ("in right wrong", 3, "FAIL "),
        ("in", 3, "FAIL "),
        ("in right --kattis", 3, "FAIL "),
    ] {
        let ran = folder.hanoi(&format!("judge check hdu2064 {files}"));
        assert!(
            ran.code == code
                && ran.err.starts_with(start)
                && ran.err.len() < 300
                && ran.out.is_empty(),
            "{files}: {ran:?}"
        );
    }
    assert_eq!(folder.hanoi("judge check nothing in right").code, 3);
    for (output, code, start) in
        [("26", 42, "ok"), ("25", 43, "wrong answer"), ("", 43, "wrong output format")]
    {
        assert_eq!(
            run(
                command("judge check hdu2064 --kattis in right .").current_dir(folder.path(".")),
                output
            )
            .code,
            code
        );
        assert!(folder.read("judgemessage.txt").starts_with(start));
    }
}

#[test]
fn stress_passes_our_own_answers() {
    for problem in hanoi_judge::problems() {
        let ran = run(
            command(&format!("judge stress {} --runs 24 --timeout 5min --", problem.id))
                .args([HANOI, "judge", "answer", problem.id]),
            "",
        );
        assert_eq!(
            (ran.code, &*ran.out),
            (0, "ok: right on 24 inputs\n"),
            "{}: {ran:?}",
            problem.id
        );
    }
}

#[test]
fn stress_catches_faulty_programs() {
    let folder = Folder::with(&[("faulty.rs", include_bytes!("faulty.rs"))]);
    assert!(
        Command::new("rustc")
            .arg("faulty.rs")
            .current_dir(folder.path("."))
            .status()
            .unwrap()
            .success()
    );
    let stress = |options: &str, fault: &str| {
        let ran = run(
            command(&format!("judge stress {options} --"))
                .arg(folder.path("faulty"))
                .arg(fault)
                .current_dir(folder.path(".")),
            "",
        );
        assert_eq!(ran.code, 1, "{ran:?}");
        ran.out
    };
    let float = stress("hdu2064 --timeout 1min -o failing", "float");
    assert!(
        float.contains("wrong answer")
            && float.contains("Input:\n  34\nExpected:\n  16677181699666568\nGot:\n"),
        "{float}"
    );
    assert_eq!(folder.read("failing"), "34\n");
    assert!(stress("uva10795 --timeout 1min", "once").contains("wrong answer"));
    assert!(stress("hdu2064 --timeout 1min", "flood").contains("a flood of output"));
    assert!(stress("hdu2064 --timeout 1min", "crash").contains("crash"));
    assert!(stress("hdu2064 --timeout 1s", "endless").contains("time-out after 1s"));
    // The endless program's own child holds this lock for as long as it lives.
    #[cfg(target_os = "linux")]
    assert!(std::fs::File::create(folder.path("lock")).unwrap().try_lock().is_ok());
    refused(&hanoi("judge stress hdu2064 -- ./no-such-program"), "cannot run");
}
