use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::output::print;
use anyhow::Result;
use hanoi_core::parse_number;
use serde_json::json;

/// Print move K and the position after it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi at 3 4
  hanoi at 64 1e18 --json")]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The step, like 1000, 1e18 or 2^63; 0 is the start
    #[arg(value_name = "K", allow_negative_numbers = true, help_heading = None)]
    step: String,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, work) = self.puzzle.open()?;
        let step = parse_number(&self.step, "the step")?;
        let reply = Reply { json: self.json, fields: &["step", "move", "position"] };
        reply.with(work.run(|budget| puzzle.solve(budget)), |plan| {
            let Some((mv, position)) = plan.at(&step) else {
                return reply.past_the_end(plan.len());
            };
            match mv {
                _ if self.json => {
                    print(json!({"step": step.to_string(), "move": mv, "position": position}))?
                }
                Some(mv) => print(format_args!("Move {mv}\n{position}"))?,
                None => print(position)?,
            }
            reply.qualify(&puzzle, plan.count());
            DONE
        })
    }
}
