//! Takes one program through all its runs, and gives it its marks.

use super::counts;
use super::fixed::Probe;
use super::lists::ListJudge;
use super::marks::{Fault, Marks};
use super::phrases::{Cause, Flaw, Observation};
use super::printout::{Printout, breakdown, crash};
use super::size::Size;
use super::subject::{Attempt, Feed, Launch, Subject};
use crate::allowance::Allowance;
use crate::error::Result;
use crate::program::{Failure, Run, Source, decoded};
use crate::words::Complaint;
use hanoi_core::{Peg, Puzzle, ReadOptions, UBig};
use hanoi_words::{Line, Shared};
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

/// After so many time-outs in a row, larger sizes are not tried.
const PATIENCE: usize = 2;

/// A program that refuses 0 disks says so in fewer bytes than the trace of an endless recursion has.
const LONGEST_REFUSAL: usize = 300;

/// From so many moves on, an output with a byte for each move is surely a list.
const LONG_LIST: u64 = 1000;

/// So many bytes of two outputs are compared, since an endless one is cut at any place.
const COMPARED: usize = 4096;

pub struct Marker {
    /// The sizes that count.
    pub sizes: Vec<Size>,
    /// The size without disks, unless that counts.
    pub zero: Option<Size>,
    pub probe: Probe,
    pub feed: Feed,
    pub goals: Vec<Peg>,
    pub any_length: bool,
    pub options: ReadOptions,
    pub allowance: Allowance,
    /// Is held while a command runs, since commands may share files.
    pub turn: Mutex<()>,
}

/// The runs of one program at the sizes that count, from the smallest.
struct Runs {
    attempts: Vec<Attempt>,
    /// Whether it lists its moves although only their number is asked for.
    also_lists: bool,
}

/// The fault of a program that has not started.
fn obstacle(why: Complaint) -> (Fault, bool) {
    let (cause, is_open) = match why {
        Complaint::NoCompiler { .. } => (Cause::NoCompiler, true),
        Complaint::NoCall => (Cause::NoCall, true),
        Complaint::SourceEncoding => (Cause::Encoding, true),
        Complaint::Build { .. } => (Cause::Build, false),
        _ => (Cause::CannotRun, false),
    };
    (Fault::new(cause, why), is_open)
}

impl Marker {
    fn turn_for(&self, subject: &Subject) -> Option<MutexGuard<'_, ()>> {
        matches!(subject.launch, Launch::Command(..)).then(|| self.turn.lock().ok()).flatten()
    }

    fn run_all(&self, subject: &Subject, presses_enter: bool) -> Result<Runs> {
        let (mut runs, mut time_outs) = (Runs { attempts: Vec::new(), also_lists: false }, 0);
        for size in &self.sizes {
            if time_outs == PATIENCE || runs.also_lists && size.listed_moves() == 0 {
                break;
            }
            let attempt = match presses_enter {
                true => subject.run(size, &self.feed)?,
                false => subject.launch.run(size, &self.feed, false)?,
            };
            time_outs = match &attempt {
                Ok(run) if run.failure.is_some_and(Failure::is_time_out) => time_outs + 1,
                Ok(_) => 0,
                Err(_) => PATIENCE,
            };
            let is_list = |run: &Run| {
                run.output.len() as u64 >= size.listed_moves() && breakdown(run).is_none()
            };
            runs.also_lists |= !self.probe.lists
                && size.listed_moves() >= LONG_LIST
                && attempt.as_ref().is_ok_and(is_list);
            runs.attempts.push(attempt);
        }
        Ok(runs)
    }

    /// The moves for the number of disks that a source has in it, if it has a fixed size.
    fn fixed_total(&self, subject: &Subject) -> Option<UBig> {
        let Launch::Fixed(source, place) = &subject.launch else { return None };
        let puzzle =
            self.probe.small.puzzle.with_sizes(source.number(place.clone()).0.min(64)).ok()?;
        Some(puzzle.count(&self.allowance.quiet().optional()).ok()?.moves)
    }

    fn judge(&self, subject: &Subject, Runs { attempts, also_lists }: Runs) -> Result<Marks> {
        let all = if also_lists { attempts.len() } else { self.sizes.len() };
        let (mut printouts, mut last_fault) = (Vec::new(), None);
        for (attempt, size) in attempts.into_iter().zip(&self.sizes) {
            let run = match attempt {
                Ok(run) => run,
                Err(why) => {
                    last_fault =
                        Some(Fault { at: Some((size.puzzle.clone(), None)), ..obstacle(why).0 });
                    break;
                }
            };
            let output = if breakdown(&run).is_some() { &[][..] } else { &run.output };
            let text = match decoded(output, self.feed.encoding) {
                Ok(text) => text,
                // Digits are the same in the usual encodings.
                Err(_) if !self.probe.lists => String::from_utf8_lossy(output).into(),
                Err(why) => {
                    let fault =
                        Fault::new(Cause::Encoding, Flaw::OutputEncoding { why: Shared::new(why) });
                    return Ok(Marks::open(fault, all));
                }
            };
            printouts.push(Printout { size, run, text });
        }
        let (options, goals, budget) = (&self.options, &self.goals[..], self.allowance.quiet());
        let mut marks = match self.probe.lists {
            true => ListJudge {
                options,
                goals,
                any_length: self.any_length,
                fixed_total: self.fixed_total(subject),
                budget,
            }
            .judge(&printouts)?,
            false => {
                // Without a large size, only the moves themselves show that there is a list.
                let is_list = |it: &Printout| {
                    it.size.listed_moves() >= 3
                        && it.text.lines().count() as u64 > it.size.listed_moves()
                };
                counts::judge(
                    &printouts,
                    also_lists || printouts.last().is_some_and(is_list),
                    &budget,
                )?
            }
        };
        let mut passing = printouts.iter().filter(|it| marks.passed.contains(&it.size.disks()));
        if let Some(code) = passing.find_map(|it| it.run.failure?.exit_code()) {
            marks.notes.push(Observation::ExitCode { code: code.to_string() });
        }
        if let Some(last) = printouts.last().filter(|_| all < self.sizes.len()) {
            marks.notes.push(Observation::AlsoLists { disks: last.size.disks() });
        }
        Ok(Marks { all, fault: marks.fault.take().or(last_fault), ..marks })
    }

    /// Whether the program goes on for ever, or crashes, when there are no disks.
    fn lacks_base_case(&self, subject: &Subject, runs: &Runs) -> Result<bool> {
        let has_ended = |attempt: &Attempt| {
            attempt.as_ref().is_ok_and(|run| breakdown(run).is_none() && !run.output.is_empty())
        };
        let first = runs.attempts.first().filter(|first| has_ended(first));
        let (Some(zero), Some(Ok(first))) = (&self.zero, first) else { return Ok(false) };
        let feed = self.feed.for_trial();
        let crashes = |run: Run| {
            breakdown(&run).is_some()
                || crash(first).is_none()
                    && crash(&run).is_some()
                    && run.errors.len() > LONGEST_REFUSAL
        };
        Ok(subject.run(zero, &feed)?.is_ok_and(crashes))
    }

    /// Whether the program reads more than its size, as a menu does: other lines after it change the run.
    fn reads_more(&self, subject: &Subject, size: &Size) -> Result<bool> {
        let _turn = self.turn_for(subject);
        let start = |feed: &Feed| -> Result<_> {
            let run = subject.launch.run(size, feed, true)?.ok();
            Ok(run.map(|run| (run.failure, Vec::from_iter(run.output.into_iter().take(COMPARED)))))
        };
        let feed = self.feed.for_trial();
        Ok(start(&feed)? != start(&feed.with_answers())?)
    }

    /// Why a run that has not come to a good end may say nothing about the program's moves.
    fn excuse(&self, subject: &Subject, marks: &Marks) -> Result<Option<(Cause, Flaw)>> {
        let Some(Fault { at: Some((puzzle, Some(run))), cause, .. }) = &marks.fault else {
            return Ok(None);
        };
        let disks = puzzle.sizes();
        if let Some(Failure::Waiting(time)) = run.failure {
            let time = humantime::format_duration(time).to_string();
            return Ok(Some((Cause::Waits, Flaw::Waits { time, disks })));
        }
        // In a menu, one of the sizes may happen to choose the right item.
        let may_ask = matches!(cause, Cause::Crash | Cause::Flood | Cause::TimeOut)
            && marks.passed.len() <= 1
            && self.feed.has_argument
            && !self.feed.has_call;
        match self.size_of(puzzle) {
            Some(size) if may_ask && self.reads_more(subject, size)? => {
                Ok(Some((Cause::MoreInput, Flaw::MoreInput)))
            }
            _ => Ok(None),
        }
    }

    fn size_of(&self, puzzle: &Puzzle) -> Option<&Size> {
        self.sizes.iter().find(|size| size.disks() == puzzle.sizes())
    }

    /// The marks of a program that gets its size in the usual way.
    fn marks(&self, subject: &Subject) -> Result<Marks> {
        let turn = self.turn_for(subject);
        let runs = self.run_all(subject, true)?;
        let lacks_base_case = self.lacks_base_case(subject, &runs)?;
        drop(turn);
        let mut marks = self.judge(subject, runs)?;
        // A program that reads cases up to the end of its input takes each line end for one more.
        if let Some(Fault { at: Some((puzzle, Some(run))), cause, .. }) = &marks.fault
            && *cause != Cause::TimeOut
            && !matches!(subject.launch, Launch::Fixed(..))
            && let Some(size) = self.size_of(puzzle)
        {
            let _turn = self.turn_for(subject);
            let differs = |plain: Run| plain.output != run.output && breakdown(&plain).is_none();
            if subject.launch.run(size, &self.feed, false)?.is_ok_and(differs) {
                let plain = self.judge(subject, self.run_all(subject, false)?)?;
                marks = if plain.passed.len() > marks.passed.len() { plain } else { marks };
            }
        }
        if let Some((cause, flaw)) = self.excuse(subject, &marks)?
            && let Some(fault) = &mut marks.fault
        {
            (fault.cause, fault.why, marks.is_open) = (cause, Shared::new(flaw), true);
        }
        if lacks_base_case {
            marks.notes.push(Observation::NoBaseCase);
        }
        Ok(marks)
    }

    /// A run of the program, if its output does not depend on the size that it is given.
    fn constant_run(&self, subject: &Subject) -> Result<Option<Run>> {
        let _turn = self.turn_for(subject);
        let feed = self.feed.for_trial();
        let Ok(small) = subject.run(&self.probe.small, &feed)? else { return Ok(None) };
        let Ok(large) = subject.run(&self.probe.large, &feed)? else { return Ok(None) };
        Ok(self.probe.are_alike(&small, &large).then_some(small))
    }

    /// `marks`, with the cause that a program has if its moves or its count never change.
    fn of_constant(&self, mut marks: Marks) -> Marks {
        let is_about_answer = |fault: &Fault| {
            let has_moves = fault.report.as_ref().is_some_and(|report| report.lines.is_some());
            has_moves && fault.cause != Cause::Unreadable || fault.cause == Cause::WrongCount
        };
        if let Some(fault) = marks.fault.as_mut().filter(|fault| is_about_answer(fault)) {
            let other_size = fault.report.as_ref().and_then(|report| report.other_size);
            let solved = marks.passed.first().copied().or(other_size);
            let flaw = solved.map_or(Flaw::IgnoresInput, |disks| Flaw::FixedSize { disks });
            (fault.cause, fault.why) = (Cause::FixedSize, Shared::new(flaw));
        }
        marks
    }

    /// The marks of a command.
    pub fn mark_command(&self, words: &[OsString], file: Option<&Path>) -> Result<Marks> {
        let command = &Subject::new(Launch::Command(words, file));
        let marks = self.marks(command)?;
        let may_be_constant = marks.passed.len() <= 1
            && marks
                .fault
                .as_ref()
                .is_some_and(|fault| fault.report.is_some() || fault.cause == Cause::WrongCount);
        Ok(if may_be_constant && self.constant_run(command)?.is_some() {
            self.of_constant(marks)
        } else {
            marks
        })
    }

    /// The marks of a source file.
    pub fn mark_source(&self, source: &Source) -> Result<Marks> {
        let built = match source.build(self.feed.encoding)? {
            Ok(built) => Subject::new(Launch::Built(built)),
            Err(why) => {
                let (fault, is_open) = obstacle(why);
                return Ok(Marks { is_open, ..Marks::open(fault, self.sizes.len()) });
            }
        };
        let Some(run) = self.constant_run(&built)? else { return self.marks(&built) };
        // A program that prints nothing and ends is only a function, and a call gives it its size.
        let can_be_changed =
            !self.feed.has_call && (!run.output.is_empty() || breakdown(&run).is_some());
        if can_be_changed
            && let Some((changed, place)) = self.probe.find(source, &run, &self.feed)?
        {
            let (number, line) = source.number(place);
            let mut marks = self.marks(&changed)?;
            marks
                .notes
                .insert(0, Observation::Changed { line: Line(line), number: number.to_string() });
            return Ok(marks);
        }
        Ok(self.of_constant(self.marks(&built)?))
    }
}
