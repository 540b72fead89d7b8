//! Files and pipes.

use crate::*;
use std::io::Read;

#[test]
fn positions_come_from_files_however_they_are_saved() {
    let utf16: Vec<u8> =
        "\u{feff}[[3],\r\n[],\r\n[2, 1]]\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::with(&[
        ("start", &utf16),
        ("goal", b"2, 1 / / 3\n"),
        ("binary", b"/\xff\0\x1b/"),
        ("nested", &[b'['; 100_000]),
    ]);
    assert_eq!(folder.hanoi("count @start --to @goal").out, "5\n");
    assert_eq!(folder.hanoi("locate @start @goal --to @goal").out, "5\n");
    for (name, cause) in [("binary", "--encoding"), ("nested", "cannot read nested")] {
        refused(&folder.hanoi(&format!("count @{name}")), cause);
        refused(&folder.hanoi(&format!("verify 3 {name}")), "unreadable");
    }
}

#[test]
fn a_fault_in_a_file_names_the_file() {
    let folder =
        Folder::with(&[("empty", b""), ("blank", b"\xef\xbb\xbf \r\n"), ("wrong", b"1,2//")]);
    for (name, cause) in
        [("empty", "it is empty"), ("blank", "it is empty"), ("wrong", "disk 2 lies")]
    {
        for line in ["count @", "count 2 --to @", "locate 2 @"] {
            refused(
                &folder.hanoi(&format!("{line}{name}")),
                &format!("cannot read {name}: {cause}"),
            );
        }
    }
    refused(&hanoi("count @"), "the name of a file");
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = Folder::with(&[("p.svg", b"2,1//"), ("moves.html", b"AB AC BC")]);
    for line in [
        "solve @p.svg -o p.svg",
        "solve 2 --from B --to @p.svg -o ./p.svg",
        "draw @p.svg -o p.svg",
        "draw 2 --replay moves.html -o moves.html",
    ] {
        refused(&folder.hanoi(line), "also reads");
    }
    assert_eq!([folder.read("p.svg"), folder.read("moves.html")], ["2,1//", "AB AC BC"]);
}

#[test]
fn only_a_complete_result_replaces_a_file() {
    let folder = Folder::with(&[("moves", b"old")]);
    assert_eq!(folder.hanoi("solve 3 --rules AB -o moves").code, 1);
    refused(&folder.hanoi("solve 3 -o missing/moves"), "cannot write missing/moves");
    refused(&folder.hanoi("solve 3 -o ."), "cannot write");
    assert_eq!((folder.read("moves"), folder.files()), ("old".into(), 1));
    assert_eq!(folder.hanoi("solve 12 -o moves").code, 0);
    assert_eq!((folder.read("moves"), folder.files()), (hanoi("solve 12").out, 1));
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_exit_code() {
    let mut child =
        command("solve 64").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
    for (line, code) in [
        ("count 64", 0),
        ("at 3 9 --json", 1),
        ("at 3 9", 1),
        ("verify 3", 1),
        ("count x", 2),
        ("--help", 0),
        ("completions bash", 0),
        ("explore 4", 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let status = command(line)
            .stdin(Stdio::null())
            .stdout(closed.try_clone().unwrap())
            .stderr(closed)
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{line}");
    }
}

#[cfg(unix)]
mod unix {
    use crate::*;
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn a_list_that_cannot_fit_is_refused_before_it_starts() {
        let folder = Folder::with(&[("moves", b"old")]);
        let size = "73,786,976,294,838,206,460 bytes";
        refused(&folder.hanoi("solve 64 --notation pairs -o moves"), size);
        let file = fs::OpenOptions::new().append(true).open(folder.path("moves")).unwrap();
        let ended = command("solve 64 --notation pairs").stdout(file).output().unwrap();
        let message = String::from_utf8(ended.stderr).unwrap();
        assert!(
            ended.status.code() == Some(2) && message.contains(size) && message.contains("--limit")
        );
        assert_eq!((folder.read("moves"), folder.files()), ("old".into(), 1));
        assert_eq!(folder.hanoi("solve 64 --limit 3 -o moves").code, 0);
    }

    #[test]
    fn a_replaced_file_keeps_its_owner() {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = Folder::with(&[("moves", b"old")]);
        // Only root may give a file away. Anyone else sees that their own file stays theirs.
        let _ = chown(folder.path("moves"), Some(1234), Some(5678));
        let owner = || fs::metadata(folder.path("moves")).map(|it| (it.uid(), it.gid())).unwrap();
        let before = owner();
        folder.hanoi("solve 1 --notation arrow -o moves");
        assert_eq!((folder.read("moves"), owner()), ("A->C\n".into(), before));
    }

    #[test]
    fn links_and_devices_are_written_through() {
        let folder = Folder::with(&[
            ("real", b"a much longer old text"),
            ("first", b"a much longer old text"),
        ]);
        fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o600)).unwrap();
        symlink("real", folder.path("link")).unwrap();
        symlink("new", folder.path("dangling")).unwrap();
        symlink("loop", folder.path("loop")).unwrap();
        fs::hard_link(folder.path("first"), folder.path("second")).unwrap();
        for (name, target) in [("link", "real"), ("dangling", "new"), ("second", "first")] {
            folder.hanoi(&format!("solve 1 --notation arrow -o {name}"));
            assert_eq!([folder.read(name), folder.read(target)], ["A->C\n"; 2]);
        }
        assert!(folder.path("link").is_symlink());
        assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o600);
        refused(&folder.hanoi("solve 1 -o loop"), "circle");
        assert_eq!(hanoi("solve 1 --notation arrow -o /dev/stdout").out, "A->C\n");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_or_a_read_only_folder_is_an_error() {
        for line in [
            "count 3",
            "solve 64",
            "at 3 1",
            "verify 3",
            "explore 3",
            "judge list",
            "man",
            "completions zsh",
            "--help",
        ] {
            let full = fs::File::create("/dev/full").unwrap();
            let ended = command(line).stdin(Stdio::null()).stdout(full).output().unwrap();
            assert_eq!(ended.status.code(), Some(2), "{line}");
        }
        refused(&hanoi("solve 3 -o /sys/moves"), "cannot write /sys/moves");
    }

    #[test]
    fn an_input_is_known_by_any_of_its_names() {
        let folder = Folder::with(&[("p.svg", b"2,1//")]);
        symlink("p.svg", folder.path("link.svg")).unwrap();
        fs::hard_link(folder.path("p.svg"), folder.path("twin.svg")).unwrap();
        for name in ["link.svg", "twin.svg"] {
            refused(&folder.hanoi(&format!("solve @p.svg -o {name}")), "also reads");
        }
        for line in ["solve @- -o p.svg", "draw 2 --replay - -o p.svg", "grade --plot p.svg"] {
            let file = fs::File::open(folder.path("p.svg")).unwrap();
            let ended = command(line).current_dir(folder.path(".")).stdin(file).output().unwrap();
            assert!(String::from_utf8(ended.stderr).unwrap().contains("also reads"), "{line}");
        }
        for line in ["test -o p.svg -- p.svg", "judge stress hdu2064 -o p.svg -- p.svg"] {
            fs::create_dir_all(folder.path("below")).unwrap();
            let mut command = command(&line.replace("-o p.svg", "-o ../p.svg"));
            command.current_dir(folder.path("below")).env("PATH", folder.path("."));
            refused(&run(&mut command, ""), "also reads");
        }
        assert_eq!(folder.read("p.svg"), "2,1//");
    }

    /// Each input has 8 MB, and the limit is what a stack or a value of JSON for each item would take.
    #[test]
    #[cfg(target_os = "linux")]
    fn memory_stays_in_proportion_to_the_input() {
        let many = |item: &str| item.repeat(8_000_000 / item.len());
        let record = |puzzle: &str| format!(r#"{{"response":"AC",{puzzle}}}"#);
        for (line, text, cause) in [
            ("count @big", many("/"), "3 to 100 pegs"),
            ("count @big", format!("[{}[]]", many("[],")), "3 to 100 pegs"),
            ("count @big", many("1,") + "//", "the limit for a position"),
            ("grade big", record(&format!(r#""puzzle":{{"start":"{}"}}"#, many("/"))), "100 pegs"),
            (
                "grade big",
                record(&format!(r#""puzzle":{{"start":[{}1]}}"#, many("1,"))),
                "position",
            ),
            ("grade big", record(&format!(r#""metadata":{{"x":[{}1]}}"#, many("1,"))), "num_disks"),
        ] {
            let folder = Folder::with(&[("big", text.as_bytes())]);
            let mut shell = Command::new("sh");
            shell.args([
                "-c",
                &format!("ulimit -d 160000; exec \"$0\" {line} --memory 1MiB --lang en"),
                HANOI,
            ]);
            let ran = run(shell.current_dir(folder.path(".")), "");
            assert!(
                ran.code == 2 && (ran.out.clone() + &ran.err).contains(cause),
                "{line}: {ran:?}"
            );
        }
    }
}
