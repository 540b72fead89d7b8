//! Someone else's program: building it, running it, and saying how that went. `test` and `judge stress` share this.

mod arguments;
mod child;
mod code;
mod languages;
#[cfg(target_os = "linux")]
mod lifeline;
mod source;

pub use arguments::ProgramArgs;
pub use languages::Toolchain;
pub use source::{Built, Source};

use crate::error::{Result, cause};
use crate::words::{Complaint, Notice, say};
use hanoi_core::{Encoding, printable};
use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// What one run may take.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Its own processor time. By the clock it may take a few times as long.
    pub time: Duration,
    /// The bytes of its output.
    pub bytes: u64,
}

/// What a program has written, and why it did not end well if it did not.
#[derive(Clone)]
pub struct Run {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    TimeOut(Duration),
    /// It has had little to do, and has not ended in this time by the clock.
    Waiting(Duration),
    Flood,
    Crash(ExitStatus),
}

impl Failure {
    pub fn is_time_out(self) -> bool {
        matches!(self, Failure::TimeOut(_) | Failure::Waiting(_))
    }

    /// The exit code, if the program has ended by itself. Windows gives a crash a code from 0xC0000000 on.
    pub fn exit_code(self) -> Option<i32> {
        let Failure::Crash(status) = self else { return None };
        status.code().filter(|&code| code as u32 >> 28 != 0xc)
    }

    pub fn notice(self) -> Notice {
        match self {
            Failure::TimeOut(time) => {
                Notice::TimeOut { time: humantime::format_duration(time).to_string() }
            }
            Failure::Waiting(time) => {
                Notice::Waiting { time: humantime::format_duration(time).to_string() }
            }
            Failure::Flood => Notice::Flood,
            Failure::Crash(status) => match status.code() {
                Some(code) => Notice::Crash { code: code.to_string() },
                None => Notice::Signal {
                    name: status.to_string().trim_start_matches("signal: ").into(),
                },
            },
        }
    }
}

/// The files that a command may stand for: its words, and its program in each folder of `PATH`.
pub fn files(words: &[OsString]) -> Vec<PathBuf> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let programs =
        std::env::split_paths(&folders).filter_map(|folder| Some(folder.join(words.first()?)));
    programs.chain(words.iter().map(PathBuf::from)).collect()
}

/// A name as text. A byte that is not UTF-8 is written as `\xb5`, so that names stay different.
pub fn name_of(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// A source or an output as text. The programs of a class may differ, so `encoding` is only for those
/// that are not in UTF-8.
pub fn decoded(bytes: &[u8], encoding: Encoding) -> hanoi_core::Result<String> {
    let encoding =
        if Encoding::default().check(bytes, 1).is_ok() { Encoding::default() } else { encoding };
    let mut text = Vec::with_capacity(bytes.len());
    encoding.decode(bytes).read_to_end(&mut text)?;
    encoding.check(&text, 1).map(String::from)
}

/// Runs a program with its arguments, without a shell, in a `folder` or else in this one. The error is
/// a [`Complaint::CannotRun`] if it does not start.
pub fn run(words: &[OsString], folder: Option<&Path>, input: &str, limits: Limits) -> Result<Run> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    let run = child::run(command, input, limits);
    crate::interrupt::check()?;
    let program = words[0].display().to_string();
    Ok(run.map_err(|error| match folder.is_none() && Path::new(&words[0]).is_dir() {
        true => Complaint::FolderAsProgram { name: program.trim_end_matches('/').into() },
        false => Complaint::CannotRun { program, why: cause(error) },
    })?)
}

/// The first lines of a text under a heading, safe to print. It begins with a line end.
pub fn section(heading: Notice, text: &[u8]) -> String {
    const LINES: usize = 20;
    const WIDTH: usize = 200;
    let text = String::from_utf8_lossy(text);
    let line = |line: &str| {
        let start: String = line.chars().take(WIDTH).collect();
        format!("\n  {}{}", printable(&start), if start.len() < line.len() { "..." } else { "" })
    };
    let more = match text.lines().count() {
        0 => say(Notice::Nothing),
        1..=LINES => String::new(),
        lines => format!("\n  {}", say(Notice::MoreLines { lines: lines - LINES })),
    };
    format!("\n{}{}{more}", say(heading), text.lines().take(LINES).map(line).collect::<String>())
}

impl Run {
    /// Its output and its errors, as sections.
    pub fn sections(&self) -> String {
        let errors = (!self.errors.is_empty()).then(|| section(Notice::Errors, &self.errors));
        section(Notice::Got, &self.output) + &errors.unwrap_or_default()
    }
}
