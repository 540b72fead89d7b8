//! The verdict on someone's moves. Reading knows no rules, and the replay here knows no text.

mod attempt;
mod corrections;
mod describe;
mod express;
mod guide;
mod lines;
mod lists;
mod replay;
mod report;
mod runner;
mod waste;

pub use guide::{Guide, Known};
pub use report::{Fault, Note, Report, Verdict, Waste};

use crate::notation::read::{Halt, read};
use crate::{Budget, Position, Puzzle, ReadOptions, Result};
use std::io::Read;

/// The most moves that [`Puzzle::verify_and_keep`] keeps.
const MOST_KEPT: usize = 1 << 20;

/// What every replay of one text shares.
struct Context<'a> {
    puzzle: &'a Puzzle,
    start: Position,
    options: &'a ReadOptions,
    budget: Budget<'a>,
    guide: Guide,
    /// Whether the legal moves are kept for the report.
    keep: bool,
}

impl Puzzle {
    /// Reads a list of moves from `input`, plays it, and says how it went.
    ///
    /// Text that cannot be understood gives a report too, with [`Verdict::Unreadable`]. Time is
    /// linear in the text, and memory does not grow with it. Distances that would take a long
    /// search are left unknown, unless the budget has [`Effort::Prove`](crate::Effort::Prove).
    pub fn verify(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        self.judge(input, options, budget, false)
    }

    /// [`verify`](Puzzle::verify), which also fills [`Report::played`] so that the attempt can be
    /// shown. Fails on a list of more than 1,048,576 legal moves.
    pub fn verify_and_keep(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        let report = self.judge(input, options, budget, true)?;
        if report.moves > MOST_KEPT as u64 {
            let most = crate::grouped(&MOST_KEPT);
            return Err(crate::Error::Limit(format!(
                "the list is too long to show: the limit is {most} moves"
            )));
        }
        Ok(report)
    }

    fn judge(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
        keep: bool,
    ) -> Result<Report> {
        self.without_priority("verify")?;
        if options.first_peg > Some(1) {
            crate::error::invalid!("the first peg is numbered 0 or 1");
        }
        let (start, budget) = (self.start_position()?, budget.optional());
        let context = Context {
            puzzle: self,
            start,
            options,
            budget,
            guide: Guide::new(self, &budget)?,
            keep,
        };
        let mut lists = lists::Lists::new(&context);
        let report = read(input, self.pegs(), options, &mut lists)
            .and_then(|has_text| lists.report(has_text));
        match report {
            Ok(report) => Ok(report),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::Unreadable(why)) => {
                let report = replay::Replay::new(&context, 1).report(&context)?;
                Ok(Report { verdict: Verdict::Unreadable, read_as: why, ..report })
            }
        }
    }
}
