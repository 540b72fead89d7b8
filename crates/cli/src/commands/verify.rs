use super::Exit;
use crate::args::{PuzzleArgs, ReadArgs};
use crate::input;
use crate::output::{note, print};
use anyhow::Result;
use hanoi_core::Verdict;
use std::io::IsTerminal;
use std::path::PathBuf;

/// Check someone's moves, and say where they went wrong
///
/// The notation is recognised from the text. With --notation or --template, every line must match.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi verify 3 moves.txt
  hanoi solve 4 --rules cyclic | hanoi verify 4 --rules cyclic
  echo 'AC AB CB' | hanoi verify 3 --json")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The list of moves [default: standard input]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, work) = self.puzzle.open()?;
        let (options, moves) = (self.read.options()?, input::open(self.file.as_deref())?);
        if self.file.is_none() && std::io::stdin().is_terminal() {
            note("type the moves, and end with Ctrl-D (on Windows, Ctrl-Z and Enter)");
        }
        let report = work.run(|budget| puzzle.verify(moves, &options, budget))?;
        let words = report.describe(&puzzle, &self.read.labels(&puzzle)?);
        match report.verdict {
            _ if self.json => print(serde_json::to_string(&report)?)?,
            Verdict::Unreadable => note(words),
            _ => print(words)?,
        }
        Ok(Exit(match report.verdict {
            Verdict::Optimal | Verdict::Solved => 0,
            Verdict::Unfinished | Verdict::Illegal => 1,
            Verdict::Unreadable => 2,
        }))
    }
}
