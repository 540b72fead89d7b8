//! What a program has printed at one size, and what the way in which it ended means.

use super::marks::Fault;
use super::phrases::{Cause, Flaw};
use super::size::Size;
use crate::program::{Failure, Run};
use hanoi_core::excerpt;

pub struct Printout<'a> {
    pub size: &'a Size,
    pub run: Run,
    /// The output as text. It is empty if the run has broken down.
    pub text: String,
}

/// The fault of a run that has not come to its own end. An exit code other than 0 is no such fault.
pub fn breakdown(run: &Run) -> Option<Fault> {
    let failure = run.failure.filter(|failure| failure.exit_code().is_none())?;
    let cause = match failure {
        Failure::TimeOut(_) | Failure::Waiting(_) => Cause::TimeOut,
        Failure::Flood => Cause::Flood,
        Failure::Crash(_) => Cause::Crash,
    };
    Some(Fault::new(cause, failure.notice()))
}

/// The fault of a run that has broken down, or has failed with a message or without any output. A
/// shell's complaint about `system("pause")` is no message of the program.
pub fn crash(run: &Run) -> Option<Fault> {
    let errors = String::from_utf8_lossy(&run.errors);
    let has_message = errors.lines().any(|line| !line.starts_with("sh: "));
    let failure = run.failure.filter(|_| has_message || run.output.is_empty());
    let crash = |failure: Failure| {
        let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
        match errors.lines().filter(|line| !line.starts_with(' ')).find(is_error) {
            Some(error) => Fault::new(
                Cause::Crash,
                Flaw::Thrown { how: failure.notice(), error: excerpt(error) },
            ),
            None => Fault::new(Cause::Crash, failure.notice()),
        }
    };
    breakdown(run).or(failure.map(crash))
}

impl Printout<'_> {
    /// The fault of this run, where its output has the fault `of_output`. Output that is right makes
    /// up for an exit code, and output that is wrong is explained by a crash.
    pub fn fault(&self, of_output: Option<Fault>) -> Option<Fault> {
        match of_output {
            Some(fault) => crash(&self.run).or(Some(fault)),
            None => breakdown(&self.run),
        }
    }
}
