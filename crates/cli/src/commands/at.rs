use super::{DONE, Exit, Reply};
use crate::args::{NamesArgs, PuzzleArgs};
use crate::error::Result;
use crate::output::{print, voice_of};
use crate::words::Notice;
use hanoi_core::{Move, PegNames, Position, Subject, UBig, Worded, parse_number};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi at 3 4
  hanoi at 64 1e18 --json")]
pub struct Args {
    #[arg(long, conflicts_with = "peg_names")]
    json: bool,
    #[command(flatten)]
    names: NamesArgs,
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
            Some(Move { disk, from, to }) => {
                let voice =
                    PegNames::voice(self.names.get()?.as_ref(), position.pegs(), voice_of(None))?;
                let (disk, [from, to]) =
                    (disk.to_string(), [from, to].map(|peg| peg.words(&voice)));
                print(format_args!("{}\n{position}", Notice::Move { disk, from, to }.words(&voice)))
            }
            None => print(position),
        }
    }

    pub fn run(self) -> Result<Exit> {
        let (puzzle, allowance) = self.puzzle.open_named(None, self.names.get()?.as_ref())?;
        let voice = self.names.voice(&puzzle)?;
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
            reply.qualify(&puzzle, plan.count(), &voice);
            DONE
        })
    }
}
