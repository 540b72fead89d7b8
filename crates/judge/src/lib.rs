//! Online-judge problems about the Tower of Hanoi, each a thin adapter over [`hanoi_core`].
//!
//! ```
//! let mut output = Vec::new();
//! hanoi_judge::find("HDU2064")?.answer("1\n3\n", None, &mut output, &Default::default())?;
//! assert_eq!(output, b"2\n26\n");
//! # Ok::<(), hanoi_judge::Error>(())
//! ```
//!
//! The answers match the problems' published samples. None was submitted to a judge.

mod cases;
mod check;
mod choices;
mod findings;
mod names;
mod numbers;
mod problems;
mod session;
mod shrink;
mod traps;

pub use check::Outcome;
pub use findings::{Expected, Finding, Slip, Trap};
pub use names::find;
pub use numbers::{Printed, Printout, answers};
pub use shrink::Input;

use cases::Cases;
use hanoi_core::{Budget, Failure};
use hanoi_words::{Line, Shared, Voice, Worded};
use session::Session;
use std::io::Write;
use std::time::Duration;

/// Why a judge's input got no answer.
#[derive(Debug)]
pub enum Error {
    /// No problem has this id, or several have it as their title.
    UnknownProblem(String),
    /// The input is malformed, or asks for more than the engine can do.
    Input {
        /// Where, from 1.
        line: usize,
        /// What was expected and what was found, or what the engine said.
        message: Shared,
    },
    /// The output could not be written.
    Io(std::io::Error),
}

impl Worded for Error {
    fn words(&self, voice: &Voice) -> String {
        match self {
            Error::UnknownProblem(id) => names::not_found(id).words(voice),
            Error::Input { line, message } => {
                Finding::OnLine { line: Line(*line as u64), finding: message.clone() }.words(voice)
            }
            Error::Io(error) => Failure::from(error).words(voice),
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words(Voice::plain()))
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Error::Io(error)
    }
}

type Result<T> = std::result::Result<T, Error>;

/// Reads an input, and writes its output.
type Answer = fn(&mut Session) -> Result<()>;

/// One problem of one judge.
#[derive(Debug)]
pub struct Problem {
    /// Its name here, in lower case.
    pub id: &'static str,
    /// Its names on other judges.
    pub aliases: &'static [&'static str],
    /// The judge's time limit in seconds, where it is known.
    pub seconds: Option<u64>,
    /// The arguments of the `hanoi` command that asks the same question.
    pub command: &'static str,
    /// An input and its output: the published sample, where one is at hand.
    pub sample: (&'static str, &'static str),
    /// Inputs on which programs are known to go wrong.
    traps: &'static [&'static str],
    /// The traps that have a name, each with the test of whether an input holds it.
    named_traps: &'static [(Trap, traps::Test)],
    answer: Answer,
    /// Another answer that the judge is known to accept. Each token may come from either.
    accepted: Option<Answer>,
    /// Writes an input within the limits.
    generate: fn(&mut Cases) -> String,
    /// Judges an output by replaying it, where several are right.
    replay: Option<check::Replay>,
}

/// Every problem.
pub fn problems() -> impl Iterator<Item = &'static Problem> {
    problems::ALL.into_iter().flatten()
}

impl Problem {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.id].into_iter().chain(self.aliases.iter().copied())
    }

    /// What the judge calls it.
    pub fn title(&self, voice: &Voice) -> String {
        voice.message(&format!("title-{}", self.id), &[])
    }

    /// The judge's limits on the input.
    pub fn limits(&self, voice: &Voice) -> String {
        voice.message(&format!("limits-{}", self.id), &[])
    }

    /// What its input holds.
    pub fn input(&self, voice: &Voice) -> String {
        voice.message(&format!("input-{}", self.id), &[])
    }

    /// What its output has to hold.
    pub fn output(&self, voice: &Voice) -> String {
        voice.message(&format!("output-{}", self.id), &[])
    }

    /// The whole [`command`](Problem::command), with a remark where it needs one.
    pub fn command_line(&self, voice: &Voice) -> String {
        let remark = voice.lookup(&format!("remark-{}", self.id));
        format!("hanoi {}{}", self.command, remark.unwrap_or_default())
    }

    /// The judge's time limit, or one second where that is not known.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(1))
    }

    /// Writes the judge's exact output for `input`, which is read as tokens. A list of moves that
    /// takes more than `room` bytes is refused before it starts.
    pub fn answer(
        &self,
        input: &str,
        room: Option<u64>,
        output: &mut dyn Write,
        budget: &Budget,
    ) -> Result<()> {
        Session::new(input, output, room, budget).run(self.answer)
    }
}
