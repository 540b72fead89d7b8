use super::{DONE, Exit, Reply};
use crate::args::{NotationArgs, PuzzleArgs, SliceArgs};
use crate::error::{Result, ensure};
use crate::output::{self, Delivery};
use crate::words::Complaint;
use hanoi_core::{Listing, Notation, UBig};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi solve 3 --notation arrow --states
  hanoi solve 64 --skip 2^63 --limit 5
  hanoi solve 3//2,1 --to 2,1//3")]
pub struct Args {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long)]
    states: bool,
    #[arg(long, conflicts_with = "template")]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    slice: SliceArgs,
    #[command(flatten)]
    notation: NotationArgs,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let names = self.notation.names.get()?;
        let (puzzle, allowance) = self.puzzle.open_named(None, names.as_ref())?;
        self.output.as_deref().map(|path| self.puzzle.check_target(path, None)).transpose()?;
        let (skip, limit) = self.slice.skip_and_limit()?;
        let notation = match self.notation.notation()? {
            Some(notation) => notation,
            None if self.json => Notation::Jsonl,
            None => output::usual_notation(self.output.as_deref()),
        };
        ensure!(!self.json || notation == Notation::Jsonl, Complaint::JsonAndNotation);
        let voice = self.notation.names.voice(&puzzle)?;
        let reply = Reply { json: self.json, fields: &["disk", "from", "to"] };
        reply.with(allowance.run(|budget| puzzle.solve(budget)), |plan| {
            let mut listing = Listing::new(&plan, &notation, names.as_ref(), self.states)?;
            if skip > *plan.len() {
                return reply.past_the_end(plan.len());
            }
            (listing.skip, listing.limit) = (skip, limit);
            let delivery = output::write(self.output.as_deref(), |out| {
                if let Some((room, bytes)) =
                    out.room.map(|room| (UBig::from(room), listing.bytes()))
                {
                    ensure!(bytes <= room, Complaint::NoRoom { bytes, free: room });
                }
                Ok(listing.write(out)?)
            })?;
            if delivery == Delivery::Whole {
                Reply::WORDS.qualify(&puzzle, plan.count(), &voice);
            }
            DONE
        })
    }
}
