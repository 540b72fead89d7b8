//! A signal that ends the command leaves no file and no program behind.

use crate::*;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use std::process::Child;

const SIGNALS: [(Signal, &str); 4] =
    [(Signal::INT, "INT"), (Signal::TERM, "TERM"), (Signal::HUP, "HUP"), (Signal::QUIT, "QUIT")];

/// Starts the command in `folder`, with one signal `ignored`, and waits until it `is_busy`.
fn start(folder: &Folder, ignored: &str, line: &str, is_busy: impl Fn() -> bool) -> Child {
    // The tests may have been started with signals ignored, and a handler is not inherited.
    for (signal, _) in SIGNALS {
        signal_hook::flag::register_conditional_default(
            signal.as_raw(),
            std::sync::Arc::new(true.into()),
        )
        .unwrap();
    }
    let script = format!("trap '' {ignored}; exec \"$0\" --lang en {line}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, HANOI]).current_dir(folder.path("."));
    let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !is_busy() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child
}

fn assert_interrupted(child: Child, signal: Signal) {
    kill_process(Pid::from_child(&child), signal).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(128 + signal.as_raw()));
    assert_eq!(String::from_utf8(ended.stderr).unwrap(), "hanoi: interrupted\n");
}

/// The process number that a program has written to the file `pid`.
fn pid(folder: &Folder) -> Option<Pid> {
    let text = std::fs::read_to_string(folder.path("pid")).ok()?;
    Pid::from_raw(text.strip_suffix('\n')?.parse().ok()?)
}

#[test]
fn an_interrupted_write_leaves_the_old_file_and_nothing_else() {
    for (signal, _) in SIGNALS {
        let folder = Folder::with(&[("moves", b"old")]);
        let child = start(&folder, "USR1", "solve 21 --states -o moves", || folder.files() > 1);
        assert_interrupted(child, signal);
        assert_eq!((folder.read("moves"), folder.files()), ("old".into(), 1));
    }
}

#[test]
fn the_program_under_test_ends_too() {
    for (signal, _) in SIGNALS {
        for line in ["judge stress hdu2064", "test"] {
            let folder = Folder::with(&[]);
            let line = format!("{line} --timeout 1min -- sh -c 'echo $$ > pid; exec sleep 60'");
            assert_interrupted(start(&folder, "USR1", &line, || pid(&folder).is_some()), signal);
            assert!(test_kill_process(pid(&folder).unwrap()).is_err(), "{line}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_program_has_started_ends_even_if_the_command_is_killed() {
    let folder = Folder::with(&[]);
    // No pipe holds this much, so the program goes on only after the command has finished starting it.
    let program = "head -c 2000000 /dev/zero >&2; sleep 600 & echo $! > pid; wait";
    let line = format!("test --timeout 1h -- sh -c '{program}'");
    let mut child = start(&folder, "USR1", &line, || pid(&folder).is_some());
    child.kill().unwrap();
    child.wait().unwrap();
    // An ended program that nobody has waited for is still listed, with the state Z.
    let stat = format!("/proc/{}/stat", pid(&folder).unwrap().as_raw_nonzero());
    let has_ended = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        std::fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z"))
    };
    assert!((0..6000).any(has_ended));
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for (signal, name) in SIGNALS {
        let folder = Folder::with(&[]);
        let program = "echo $$ > pid; until [ -e go ]; do sleep 0.01; done; echo 7";
        let line = format!("test --count --disks 3 --timeout 1min -- sh -c '{program}'");
        let child = start(&folder, name, &line, || pid(&folder).is_some());
        kill_process(Pid::from_child(&child), signal).unwrap();
        std::fs::write(folder.path("go"), "").unwrap();
        assert!(child.wait_with_output().unwrap().status.success(), "{name}");
    }
}

#[test]
fn a_program_is_judged_by_its_own_end_while_its_children_run_on() {
    let ran = hanoi("test --count --disks 3 -- sh -c 'sleep 60 > /dev/null & echo 7; exit 3'");
    assert!(ran.out.contains("exit code 3 after right output"), "{ran:?}");
}
