//! `hanoi test`, which runs programs at many sizes and marks them.

mod class;
mod counts;
mod diagnosis;
mod fixed;
mod lists;
mod marker;
mod marks;
pub mod phrases;
mod printout;
mod size;
mod subject;

use super::Exit;
use crate::args::{ReadArgs, RulesArgs, SearchArgs, with_names};
use crate::error::{Result, ensure};
use crate::input::Files;
use crate::output::{self, check_target, note, print};
use crate::program::{self, ProgramArgs, Source, Toolchain, name_of};
use crate::quantities;
use crate::words::Complaint;
use class::{Entrant, Program, mark_all};
use fixed::Probe;
use hanoi_core::{Puzzle, Spec, limits};
use hanoi_tasks::TaskSet;
use marker::Marker;
use phrases::Mark;
use size::Size;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use subject::{Feed, PROBED_DISKS};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi test class/* -o marks.csv
  hanoi test --each class/*.rb -- ruby {file}
  hanoi test --count --rules adjacent --disks 1..35 -- ./a.out")]
pub struct Args {
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    disks: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "CALL", conflicts_with_all = ["each", "input"])]
    call: Option<String>,
    #[arg(long, conflicts_with_all = ["notation", "template", "any_length"])]
    #[arg(conflicts_with_all = ["peg_names", "first_peg", "ignore_disks"])]
    count: bool,
    #[arg(long, conflicts_with = "priority")]
    any_length: bool,
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = quantities::time)]
    timeout: Duration,
    #[arg(long, value_name = "FILE", num_args = 1..)]
    each: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    program: ProgramArgs,
    #[arg(long, value_name = "PEG", help_heading = "Puzzle")]
    from: Option<String>,
    #[arg(long, value_name = "GOAL", help_heading = "Puzzle")]
    to: Option<String>,
    #[command(flatten, next_help_heading = "Puzzle")]
    rules: RulesArgs,
    #[arg(long, value_name = "ORDER", help_heading = "Puzzle", conflicts_with = "search")]
    priority: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten, next_help_heading = "Files")]
    files: Files,
}

impl Args {
    /// The puzzle at its largest size, and the smallest size.
    fn puzzle(&self) -> Result<(Puzzle, u64)> {
        let usual = self.rules.spec().listed_sizes()?.unwrap_or(if self.count { 64 } else { 10 });
        let given = self.disks.as_deref().map(|text| TaskSet::parse_range(text, "--disks"));
        let sizes = given.transpose()?.unwrap_or(1..=usual);
        let most = limits::PLAN_DISKS;
        ensure!(*sizes.end() <= most, Complaint::ManySizes { most });
        let spec = Spec {
            start: format!("{}..{}", sizes.start(), sizes.end()),
            from: self.from.clone(),
            to: self.to.clone(),
            priority: self.priority.clone(),
            ..self.rules.spec()
        };
        let (puzzle, _) = Puzzle::parse_range(&with_names(spec, self.read.names()?.as_ref()))?;
        Ok((puzzle, *sizes.start()))
    }

    /// The programs to mark. A file that is not there, or that the marks would replace, is refused
    /// before any of them runs.
    fn entrants<'a>(&'a self, command: &'a [OsString]) -> Result<Vec<Entrant<'a>>> {
        let sources = if command.is_empty() { self.program.sources() } else { Vec::new() };
        let files = || self.each.iter().map(PathBuf::as_path).chain(sources.iter().copied());
        for file in files() {
            file.metadata().map_err(|error| crate::input::cannot_read(Some(file), error))?;
        }
        let read = files().map(PathBuf::from).chain(program::files(command));
        self.output.as_deref().map(|path| check_target(path, read)).transpose()?;
        let mut entrants = Vec::new();
        for file in files() {
            let name = name_of(file.as_os_str());
            let program = match Toolchain::of(file).filter(|_| file.is_file()) {
                _ if !command.is_empty() => Program::Command(command, Some(file)),
                Some(toolchain) => {
                    Program::Source(Source::open(file, toolchain, self.call.as_deref())?)
                }
                None => {
                    note(Mark::Skipped { name });
                    continue;
                }
            };
            entrants.push(Entrant { name: Some(name), program });
        }
        if self.each.is_empty() && !command.is_empty() {
            entrants.push(Entrant { name: None, program: Program::Command(command, None) });
        }
        Ok(entrants)
    }

    fn marker(&self, command: &[OsString]) -> Result<Marker> {
        let ((puzzle, first), lists) = (self.puzzle()?, !self.count);
        let (has_call, options) = (self.call.is_some(), self.read.options(self.files)?);
        let feed = Feed {
            input: subject::input_for(command, self.input.as_deref(), has_call)?,
            has_argument: self.input.is_none(),
            has_call,
            counts: self.count,
            timeout: self.timeout,
            encoding: options.encoding,
        };
        options.check(puzzle.pegs())?;
        let allowance = self.search.allowance();
        let sizes = |first, last| {
            allowance.run(|budget| {
                Size::all(&puzzle.with_sizes(last)?, first, lists, &budget.optional())
            })
        };
        let one = |disks| sizes(disks, disks).map(|mut sizes| sizes.remove(0));
        let all = sizes(first, puzzle.sizes())?;
        // Under some rules, only a few disks can be moved at all.
        let [small, large] = PROBED_DISKS.map(one);
        let (small, large) = match (small, large) {
            (Ok(small), Ok(large)) => (small, large),
            _ => (one(0)?, one(puzzle.sizes())?),
        };
        Ok(Marker {
            sizes: all,
            zero: (first > 0).then(|| one(0)).transpose()?,
            probe: Probe { small, large, lists },
            feed,
            goals: lists::goals(&puzzle, self.to.is_some()),
            any_length: self.any_length,
            options,
            allowance,
            turn: Default::default(),
        })
    }

    pub fn run(self) -> Result<Exit> {
        let command = self.program.command(!self.each.is_empty())?;
        if let Some(call) = &self.call {
            ensure!(command.is_empty() && call.contains(subject::SIZE), Complaint::CallNeeds);
        }
        subject::check_command(&command, &self.each)?;
        let (marker, entrants) = (self.marker(&command)?, self.entrants(&command)?);
        let voice = self.read.voice(&marker.sizes[0].puzzle)?;
        let is_class = entrants.len() > 1 || !self.each.is_empty();
        let (mut rows, mut passed, mut unmarked) = (Vec::new(), 0, 0);
        mark_all(&entrants, &marker, |Entrant { name, .. }, marks| {
            let text = match name {
                _ if self.json => marks.json(name.as_deref()).to_string(),
                Some(name) if is_class => marks.line(name, &voice),
                _ => marks.describe(&voice),
            };
            if self.output.as_deref() != Some(Path::new("-")) {
                print(text)?;
            }
            rows.push(
                marks.row(&name.clone().unwrap_or_else(|| name_of(&command.join(" ".as_ref())))),
            );
            passed += usize::from(marks.fault.is_none());
            unmarked += usize::from(marks.is_open);
            Ok(())
        })?;
        if let Some(path) = &self.output {
            output::save(Some(path), marks::sheet(rows)?)?;
        }
        if is_class && !self.json {
            note(Mark::Class { passed, programs: entrants.len(), unmarked });
        }
        Ok(Exit(if unmarked > 0 { 2 } else { u8::from(passed < entrants.len()) }))
    }
}
