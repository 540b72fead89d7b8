//! The real binary, run as users run it.

mod checkpoints;
mod commands;
mod counting;
mod docs;
mod files;
mod grading;
mod judge;
mod languages;
mod options;
mod pictures;
mod results;
mod samples;
#[cfg(unix)]
mod shell_examples;
#[cfg(unix)]
mod signals;
mod sources;
#[cfg(target_os = "linux")]
mod terminal;
mod testing;
mod towers;
mod verifying;

use std::io::Write;
use std::process::{Command, Stdio};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

fn command(line: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.args(shell_words::split(line).unwrap()).env("LC_ALL", "C");
    command
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn fed(line: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(line), input)
}

fn hanoi(line: &str) -> Ran {
    fed(line, "")
}

/// Checks that a run ended with exit 2 and one line on standard error that holds `cause`.
fn refused(ran: &Ran, cause: &str) {
    assert!(
        ran.code == 2
            && ran.out.is_empty()
            && ran.err.lines().count() == 1
            && ran.err.contains(cause),
        "{cause}: {ran:?}"
    );
}

/// Compiles a program that lies beside the tests, and gives its path, quoted for a command line.
fn compiled(name: &str) -> String {
    let source = format!("{}/tests/cli/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    // Tests may run as separate processes, so each builds in a folder of its own.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = Command::new("rustc")
        .args(["--edition", "2024", &source])
        .current_dir(folder.path())
        .status()
        .unwrap();
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let path = format!("{}/{file}", env!("CARGO_TARGET_TMPDIR"));
    assert!(built.success());
    std::fs::rename(folder.path().join(file), &path).unwrap();
    shell_words::quote(&path).into()
}

/// A scratch folder in which commands run.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| std::fs::write(folder.path(name), bytes).unwrap());
        folder
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> usize {
        std::fs::read_dir(self.0.path()).unwrap().count()
    }

    fn hanoi(&self, line: &str) -> Ran {
        run(command(line).current_dir(self.0.path()), "")
    }
}
