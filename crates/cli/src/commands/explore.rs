use super::{DONE, Exit};
use crate::args::PuzzleArgs;
use crate::output::{self, Delivery, note};
use crate::words::Notice;
use anyhow::Result;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi explore 3
  hanoi explore 10 --pegs 4 --json")]
pub struct Args {
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    levels: &'a [u64],
    radius: usize,
    reachable: String,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, work) = self.puzzle.open()?;
        let levels = work.run(|budget| puzzle.explore(budget))?;
        let (radius, reachable) = (levels.radius(), levels.reachable());
        let delivery = output::write(None, |out| {
            if self.json {
                return out.json_line(&Json {
                    levels: &levels.0,
                    radius,
                    reachable: reachable.to_string(),
                });
            }
            (0..).zip(&levels.0).try_for_each(|(distance, positions): (u64, _)| {
                Ok(writeln!(out, "{distance} {positions}")?)
            })
        })?;
        if !self.json && delivery == Delivery::Whole {
            note(Notice::Reachable { positions: reachable.into(), moves: radius });
        }
        DONE
    }
}
