//! What only a terminal is shown: the progress of long work, and moves in the user's language.

use crate::*;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};
use std::io::{BufRead, Read};
use std::os::fd::OwnedFd;

/// The screen of a new terminal, and the end that a program writes to.
fn terminal() -> (OwnedFd, OwnedFd) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    tcsetwinsize(&screen, Winsize { ws_row: 24, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let terminal = ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen, terminal)
}

/// Whether `word` appears on a terminal before a minute has passed. The command is then ended.
fn shows(line: &str, word: &str) -> bool {
    let (screen, terminal) = terminal();
    let mut child =
        command(line).env("TERM", "xterm").stdout(Stdio::null()).stderr(terminal).spawn().unwrap();
    let ((sender, found), word) = (std::sync::mpsc::channel(), word.to_string());
    std::thread::spawn(move || {
        let mut seen = Vec::new();
        let mut bytes =
            std::io::BufReader::new(std::fs::File::from(screen)).bytes().map_while(Result::ok);
        sender.send(bytes.any(|byte| {
            seen.push(byte);
            seen.ends_with(word.as_bytes())
        }))
    });
    let is_shown = found.recv_timeout(std::time::Duration::from_secs(60)) == Ok(true);
    let _ = rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::TERM,
    );
    child.wait().unwrap();
    is_shown
}

#[test]
fn any_long_work_shows_a_line_and_short_work_shows_none() {
    assert!(shows("solve 64", "working"));
    assert!(shows("count 22 --pegs 5 --search --memory 2GiB", "positions"));
    assert!(shows("judge stress hdu2064 --timeout 1min -- sleep 60", "0/60"));
    assert!(!shows("solve 3", "working"));
}

#[test]
fn a_signal_takes_the_line_off_the_screen() {
    let (screen, terminal) = terminal();
    let mut working = command("solve 64");
    let mut child =
        working.env("TERM", "xterm").stdout(Stdio::null()).stderr(terminal).spawn().unwrap();
    drop(working);
    let (mut screen, mut seen) = (std::io::BufReader::new(std::fs::File::from(screen)), Vec::new());
    while !String::from_utf8_lossy(&seen).contains("working") {
        screen.read_until(b'\r', &mut seen).unwrap();
    }
    let pid = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(pid, rustix::process::Signal::TERM).unwrap();
    child.wait().unwrap();
    // Reading a terminal that has been closed ends in an error.
    let _ = screen.read_to_end(&mut seen);
    assert!(seen.ends_with(b"\r\x1b[2K"), "{:?}", String::from_utf8_lossy(&seen));
}

#[test]
fn a_long_search_says_so_also_into_a_pipe() {
    for line in ["count 33 --pegs 4 --rules adjacent", "count 22 --pegs 5 --search"] {
        let mut child = command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        std::io::BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(said.contains("this is a long search"), "{line}: {said}");
    }
}

#[test]
fn moves_are_in_the_users_language_only_on_a_terminal() {
    let shown = |line: &str| {
        let (screen, terminal) = terminal();
        assert!(command(line).stdout(terminal).status().unwrap().success());
        let bytes = std::io::BufReader::new(std::fs::File::from(screen)).bytes();
        String::from_utf8(bytes.map_while(Result::ok).collect()).unwrap().replace('\r', "")
    };
    let moves = shown("solve 3 --lang zh");
    assert!(moves.starts_with("把 1 号盘从 A 移到 C\n把 2 号盘从 A 移到 B\n"), "{moves}");
    assert!(
        fed("verify 3 --json", &moves).json()["read_as"]
            .as_str()
            .unwrap()
            .contains("with disk numbers")
    );
    assert_eq!(shown("at 3 4 --lang zh"), "把 3 号盘从 A 移到 C\n/2,1/3\n");
    assert_eq!(shown("solve 1 --lang zh --notation arrow"), "A->C\n");
    for line in ["solve 3", "at 3 4"] {
        assert_eq!(hanoi(&format!("{line} --lang zh")).out, shown(line));
    }
}
