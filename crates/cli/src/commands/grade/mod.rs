mod lines;
mod row;
mod summary;
mod tables;
mod tasks;

use super::Exit;
use crate::args::ReadArgs;
use crate::input::Files;
use crate::output::{self, Delivery, note};
use crate::work::{Work, bar};
use anyhow::{Result, ensure};
use bytesize::ByteSize;
use hanoi_core::{Budget, ReadOptions, counted, excerpt, limits, plot};
use lines::Lines;
use rayon::prelude::*;
use row::{Grading, Row};
use std::io::Write;
use std::path::{Path, PathBuf};
use summary::Summary;
use tasks::Tasks;

/// Check and score the responses in a JSON Lines file
///
/// Each record has a response, and either the 'puzzle' of `hanoi tasks` or the 'metadata' of
/// reasoning-gym; or it has the id of a task in the file that --tasks names. Each row of the result
/// has the record's id, the report of `verify`, a score, and the number of disks.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi grade responses.jsonl > graded.jsonl
  hanoi grade batch.jsonl --tasks tasks.jsonl --by model --plot solved.svg > graded.jsonl
  hanoi tasks --count 20 | hanoi grade --field answer --strict")]
pub struct Args {
    /// The records [default: standard input]
    file: Option<PathBuf>,
    /// The key that holds the response, or a path like choices.0.text [default: response or result]
    #[arg(long, value_name = "PATH")]
    field: Option<String>,
    /// Take each puzzle from the task in this file whose id is the record's custom_id or id
    #[arg(long, value_name = "FILE")]
    tasks: Option<PathBuf>,
    /// Accept only the notation that the prompts ask for, with its disks
    #[arg(long, conflicts_with = "ignore_disks")]
    strict: bool,
    /// Copy these fields into the rows, and group the summary by them, like model,temperature
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', help_heading = "Results")]
    by: Vec<String>,
    /// Also write the summary to this file, which ends with .csv or .json
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    summary: Option<PathBuf>,
    /// Draw each group's solved rate against the disks in this file, which ends with .svg
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    plot: Option<PathBuf>,
    /// Search to prove a conjectured shortest solution
    #[arg(long, help_heading = "Search")]
    search: bool,
    /// The most memory to search for a shortest solution, like 3GiB [default: half of what is free]
    #[arg(long, value_name = "SIZE", help_heading = "Search")]
    memory: Option<ByteSize>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten, next_help_heading = "Files")]
    files: Files,
}

fn ends_with(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

impl Args {
    /// Refuses what would otherwise fail only after all the records have been graded.
    fn check(&self) -> Result<()> {
        for (index, name) in self.by.iter().enumerate() {
            let is_taken = row::OF_THE_RESULT.contains(&&name[..])
                || tables::COLUMNS[1..].contains(&&name[..]);
            let shown = excerpt(name);
            ensure!(
                !is_taken,
                "--by cannot take '{shown}', which the results use; rename that field"
            );
            ensure!(!self.by[..index].contains(name), "--by names '{shown}' twice");
        }
        let (file, tasks) = (self.file.as_deref(), self.tasks.as_deref());
        ensure!(
            tasks.is_none_or(|tasks| tasks != "-") || file.is_some_and(|file| file != "-"),
            "the tasks and the responses cannot both come from standard input"
        );
        if let Some(path) = &self.summary {
            let is_known = ends_with(path, "csv") || ends_with(path, "json");
            ensure!(is_known, "the name for --summary must end with .csv or .json");
            output::check_target(path, &[file, tasks])?;
        }
        if let Some(path) = &self.plot {
            ensure!(ends_with(path, "svg"), "the name for --plot must end with .svg");
            output::check_target(path, &[file, tasks])?;
        }
        Ok(())
    }

    fn grading(&self) -> Result<Grading<'_>> {
        let Budget { memory, threads, effort, .. } = Work::new(self.memory, self.search).quiet();
        let read_tasks = |path| Tasks::read(path, self.files.encoding(), &self.by);
        Ok(Grading {
            field: self.field.as_deref(),
            by: &self.by,
            options: ReadOptions { strict: self.strict, ..self.read.options(self.files)? },
            tasks: self.tasks.as_deref().map(read_tasks).transpose()?,
            allowance: (memory, threads, effort),
            searched: Default::default(),
        })
    }

    fn save(&self, summary: &Summary) -> Result<()> {
        if let Some(path) = self.summary.as_deref() {
            let text = if ends_with(path, "csv") { summary.csv() } else { summary.json()? };
            output::save(Some(path), text)?;
        }
        self.plot
            .as_deref()
            .map_or(Ok(()), |path| output::save(Some(path), plot(&summary.curves())?))
    }

    pub fn run(self) -> Result<Exit> {
        self.check()?;
        let grading = self.grading()?;
        let mut lines = Lines::open(self.file.as_deref(), self.files.encoding())?;
        // A score's searches cannot shrink to fit the memory, so fewer of them run at once.
        let (memory, cores, _) = grading.allowance;
        let threads = (memory / limits::SCORE_MEMORY).clamp(1, cores as u64);
        rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build_global()?;
        let progress = bar("{spinner} graded {human_pos} in {elapsed}");
        let mut summary = Summary::new(&self.by);
        let mut next_rows = || -> Result<Option<Vec<Row>>> {
            let Some(batch) = lines.next_batch()? else { return Ok(None) };
            let rows = batch.par_iter().map(|line| grading.row(line)).inspect(|_| progress.inc(1));
            let rows: Vec<Row> = rows.collect();
            rows.iter().for_each(|row| summary.add(row));
            Ok(Some(rows))
        };
        let delivery = output::write(None, |out| {
            while let Some(rows) = next_rows()? {
                rows.iter().try_for_each(|row| out.json_line(row))?;
                out.flush()?;
            }
            Ok(())
        })?;
        // The files cover every record, also if the reader of the rows has stopped early.
        let has_files = self.summary.is_some() || self.plot.is_some();
        while delivery == Delivery::Part && has_files && next_rows()?.is_some() {}
        progress.finish_and_clear();
        if delivery == Delivery::Whole || has_files {
            summary.show();
            if let Some(missing @ 1..) = grading.tasks.as_ref().map(Tasks::unanswered) {
                note(format!("{} without a response, and left out", counted(missing, "task")));
            }
        }
        self.save(&summary)?;
        Ok(Exit(if summary.broken + summary.unscored() > 0 { 2 } else { 0 }))
    }
}
