use super::Exit;
use crate::args::{PuzzleArgs, ReadArgs};
use crate::error::Result;
use crate::input;
use crate::output::{note, print};
use crate::words::programs;
use hanoi_core::{ListReport, Verdict, Worded};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi verify 3 moves.txt
  hanoi verify 5 trace.txt --all
  echo 'AC AB CB' | hanoi verify 3 --json")]
pub struct Args {
    #[arg(long)]
    json: bool,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, allowance) = self.puzzle.open_named(
            Some(input::or_standard(self.file.as_deref())),
            self.read.names()?.as_ref(),
        )?;
        let (options, moves) =
            (self.read.options(self.puzzle.files)?, input::open(self.file.as_deref())?);
        let voice = self.read.voice(&puzzle)?;
        if self.all {
            let lists = allowance.run(|budget| puzzle.verify_all(moves, &options, budget))?;
            let line = |list: &ListReport| {
                if self.json {
                    list.json(programs()).to_string()
                } else {
                    list.headline(&puzzle).words(&voice)
                }
            };
            print(lists.iter().map(line).collect::<Vec<_>>().join("\n"))?;
            let judged = lists.iter().find(|list| list.judged);
            return Ok(exit(judged.map_or(Verdict::Unreadable, |list| list.report.verdict)));
        }
        let report = allowance.run(|budget| puzzle.verify(moves, &options, budget))?;
        let words = report.describe(&puzzle, &voice);
        match report.verdict {
            _ if self.json => print(report.json(programs()))?,
            Verdict::Unreadable => note(words),
            _ => print(words)?,
        }
        Ok(exit(report.verdict))
    }
}

fn exit(verdict: Verdict) -> Exit {
    Exit(match verdict {
        Verdict::Optimal | Verdict::Solved => 0,
        Verdict::Unfinished | Verdict::Illegal => 1,
        Verdict::Unreadable => 2,
    })
}
