mod lines;
mod row;
mod samples;
mod summary;
mod tables;
mod tasks;

use super::Exit;
use crate::args::{ReadArgs, SearchArgs};
use crate::error::{Error, Result, ensure};
use crate::input::{self, Files};
use crate::output::{self, Delivery, Still, ending, note};
use crate::progress;
use crate::words::{Complaint, Notice, people};
use hanoi_core::{Budget, ReadOptions, excerpt, limits};
use hanoi_draw::{Axis, plot};
use lines::Lines;
use rayon::prelude::*;
use row::{Grading, Row};
use std::io::Write;
use std::path::PathBuf;
use summary::Summary;
use tasks::Tasks;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi grade responses.jsonl > graded.jsonl
  hanoi grade batch.jsonl --tasks tasks.jsonl --by model --plot solved.svg > graded.jsonl
  hanoi tasks --count 20 | hanoi grade --field answer --strict")]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    field: Option<String>,
    #[arg(long, value_name = "FILE")]
    tasks: Option<PathBuf>,
    #[arg(long, conflicts_with = "ignore_disks")]
    strict: bool,
    #[arg(long)]
    turns: bool,
    #[arg(long)]
    open_thinking: bool,
    #[arg(long, value_name = "FIELDS", value_delimiter = ',', help_heading = "Results")]
    by: Vec<String>,
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    summary: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    plot: Option<PathBuf>,
    #[arg(long, value_name = "disks|length", value_parser = ["disks", "length"], hide_possible_values = true)]
    #[arg(requires = "plot", help_heading = "Results")]
    x_axis: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten, next_help_heading = "Files")]
    files: Files,
}

impl Args {
    /// Refuses what would otherwise fail only after all the records have been graded.
    fn check(&self) -> Result<()> {
        for (index, name) in self.by.iter().enumerate() {
            let is_taken = row::OF_THE_RESULT.contains(&&name[..])
                || tables::COLUMNS[1..].contains(&&name[..])
                || name.starts_with(tables::PASS_AT);
            ensure!(!is_taken, Complaint::TakenField { name: excerpt(name) });
            ensure!(
                !self.by[..index].contains(name),
                Complaint::FieldTwice { name: excerpt(name) }
            );
        }
        let (file, tasks) = (self.file.as_deref(), self.tasks.as_deref());
        ensure!(
            tasks.is_none_or(|tasks| tasks != "-") || file.is_some_and(|file| file != "-"),
            Complaint::BothFromInput
        );
        let inputs = || tasks.into_iter().chain([input::or_standard(file)]);
        if let Some(path) = &self.summary {
            ensure!(["csv", "json"].contains(&&ending(path)[..]), Complaint::SummaryEnding);
            output::check_target(path, inputs())?;
        }
        if let Some(path) = &self.plot {
            ensure!(Still::of(path).is_some(), Complaint::PlotEnding);
            output::check_target(path, inputs())?;
        }
        Ok(())
    }

    fn grading(&self) -> Result<Grading<'_>> {
        let Budget { memory, threads, effort, .. } = self.search.allowance().quiet();
        let read_tasks = |path| Tasks::read(path, self.files.encoding(), &self.by);
        Ok(Grading {
            field: self.field.as_deref(),
            by: &self.by,
            options: ReadOptions { strict: self.strict, ..self.read.options(self.files)? },
            turns: self.turns,
            open_thinking: self.open_thinking,
            tasks: self.tasks.as_deref().map(read_tasks).transpose()?,
            allowance: (memory, threads, effort),
            searched: Default::default(),
            recent: Default::default(),
        })
    }

    fn save(&self, summary: &Summary) -> Result<()> {
        if let Some(path) = self.summary.as_deref() {
            let text = if ending(path) == "csv" { summary.csv()? } else { summary.json()?.into() };
            output::save(Some(path), text)?;
        }
        if let Some((path, format)) =
            self.plot.as_deref().and_then(|path| Some((path, Still::of(path)?)))
        {
            let axis =
                if self.x_axis.as_deref() == Some("length") { Axis::Length } else { Axis::Disks };
            output::save(Some(path), format.bytes(plot(&summary.curves(axis), axis, people())?)?)?;
        }
        Ok(())
    }

    pub fn run(self) -> Result<Exit> {
        self.check()?;
        let grading = self.grading()?;
        let mut lines = Lines::open(self.file.as_deref(), self.files.encoding())?;
        // A score's searches cannot shrink to fit the memory, so fewer of them run at once.
        let (memory, cores, _) = grading.allowance;
        let threads = (memory / limits::SCORE_MEMORY).clamp(1, cores as u64);
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads as usize)
            .build_global()
            .map_err(Error::of_library)?;
        let progress = progress::task(Notice::Grading, None);
        let mut summary = Summary::new(&self.by);
        let mut next_rows = || -> Result<Option<Vec<Row>>> {
            let Some(batch) = lines.next_batch()? else { return Ok(None) };
            let rows = batch.par_iter().inspect(|_| progress.inc(1));
            let rows: Vec<Row> = rows.flat_map_iter(|line| grading.rows(line)).collect();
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
        drop(progress);
        if delivery == Delivery::Whole || has_files {
            summary.show();
            if let Some(missing @ 1..) = grading.tasks.as_ref().map(Tasks::unanswered) {
                note(Notice::Unanswered { tasks: missing });
            }
        }
        self.save(&summary)?;
        Ok(Exit(if summary.broken + summary.unscored() > 0 { 2 } else { 0 }))
    }
}
