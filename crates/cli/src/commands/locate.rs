use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::error::Result;
use crate::input;
use crate::output::print;
use crate::words::{Notice, people};
use hanoi_core::Position;
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi locate 3 3/2,1/
  hanoi locate 3 '[[],[3,2,1],[]]' --rules adjacent --json")]
pub struct Args {
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[arg(help_heading = None)]
    position: String,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, allowance) = self.puzzle.open(input::named_file(&self.position))?;
        let position = Position::parse(&self.puzzle.files.position_text(&self.position)?)?;
        let reply = Reply { json: self.json, fields: &["step", "remaining"] };
        reply.with(allowance.run(|budget| puzzle.solve(budget)), |plan| {
            let Some(step) = plan.locate(&position)? else {
                return reply.no(Notice::NotOnTheWay);
            };
            if self.json {
                let remaining = (plan.len() - &step).to_string();
                print(json!({"step": step.to_string(), "remaining": remaining}))?;
            } else {
                print(step)?;
            }
            reply.qualify(&puzzle, plan.count(), people());
            DONE
        })
    }
}
