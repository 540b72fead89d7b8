use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::error::Result;
use crate::output::print;
use crate::words::people;
use hanoi_core::{Move, Position, Subject, UBig, parse_number};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi at 3 4
  hanoi at 64 1e18 --json")]
pub struct Args {
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(value_name = "K", allow_negative_numbers = true, help_heading = None)]
    step: String,
}

impl Args {
    fn show(&self, step: &UBig, mv: Option<Move>, position: Position) -> Result<()> {
        match mv {
            _ if self.json => {
                print(json!({"step": step.to_string(), "move": mv, "position": position}))
            }
            Some(mv) => print(format_args!("Move {mv}\n{position}")),
            None => print(position),
        }
    }

    pub fn run(self) -> Result<Exit> {
        let (puzzle, allowance) = self.puzzle.open(None)?;
        let step = parse_number(&self.step, Subject::Step)?;
        if step.is_zero() {
            return self.show(&step, None, puzzle.start_position()?).and(DONE);
        }
        let reply = Reply { json: self.json, fields: &["step", "move", "position"] };
        reply.with(allowance.run(|budget| puzzle.solve(budget)), |plan| {
            let Some((mv, position)) = plan.at(&step) else {
                return reply.past_the_end(plan.len());
            };
            self.show(&step, mv, position)?;
            reply.qualify(&puzzle, plan.count(), people());
            DONE
        })
    }
}
