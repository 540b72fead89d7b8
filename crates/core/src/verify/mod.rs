//! The verdict on someone's moves. The crate `hanoi-read` finds the list and knows no rules; the
//! binding and the replay here know no text. A bad verdict is then reviewed by other means.

mod account;
mod attempt;
mod binding;
mod call;
mod describe;
mod guide;
mod judgement;
mod move_table;
mod naming;
mod parts;
mod phrases;
mod player;
mod replay;
mod report;
mod review;
mod second_look;
mod shortcuts;
mod sighting;
mod single;
mod style;
mod submission;
mod waste;

pub use call::are_keys_of_move;
pub(crate) use call::move_in_call;
pub use guide::{Best, Guide, Known};
pub use phrases::{Account, Advice, Detail, Headline, Lines, Mend, Remark, Written};
pub use report::{Fault, ListReport, Note, Report, Scope, Verdict, Waste};
pub use shortcuts::PlainMove;
pub(crate) use single::one_move;
pub use style::Style;
pub use submission::Submission;

use crate::budget::Budget;
use crate::error::{Result, too_much};
use crate::notation::ReadOptions;
use crate::puzzle::{Position, Puzzle};
use attempt::Attempt;
use hanoi_read::{List, Reading, Wording};
use judgement::{AboutAnswer, Judgement};
use review::{MOST_REVIEWED, Review};
use std::io::Read;

/// The most moves that [`Puzzle::verify_and_keep`] keeps.
const MOST_KEPT: usize = 1 << 20;

/// What every replay of one text shares.
struct Context<'a> {
    puzzle: &'a Puzzle,
    start: Position,
    options: &'a ReadOptions,
    budget: Budget<'a>,
    guide: &'a Guide,
    /// Whether the legal moves are kept for the report.
    keep: bool,
    /// The wordings of the moves, if they are known. There are none in a list of positions.
    wordings: Option<Vec<Wording>>,
}

impl<'a> Context<'a> {
    fn new(
        puzzle: &'a Puzzle,
        guide: &'a Guide,
        options: &'a ReadOptions,
        budget: &Budget<'a>,
    ) -> Result<Self> {
        options.check(puzzle.pegs())?;
        let (start, budget) = (puzzle.start_position()?, budget.optional());
        Ok(Context { puzzle, start, options, budget, guide, keep: false, wordings: None })
    }

    fn for_reader(&self) -> hanoi_read::Options {
        let options = self.options.for_reader(&self.start);
        hanoi_read::Options { wordings: self.wordings.clone(), ..options }
    }

    fn read(
        &'a self,
        input: impl Read,
        options: &hanoi_read::Options,
    ) -> Result<Reading<Attempt<'a>>> {
        hanoi_read::read(input, options, &|| Attempt::new(self), &|| self.budget.poll())
    }

    /// The report on the list that is judged and, with `keep_all`, those on the others.
    fn verify(
        &'a self,
        mut input: impl Read,
        keep_all: bool,
    ) -> Result<(ListReport, Vec<ListReport>)> {
        let mut head = Vec::with_capacity(1 << 10);
        input.by_ref().take(MOST_REVIEWED as u64).read_to_end(&mut head)?;
        // A terminal would wait for more if it were read again after its end.
        let is_whole = head.len() < MOST_REVIEWED;
        let rest = input.take(if is_whole { 0 } else { u64::MAX });
        let as_asked = if keep_all { None } else { self.read_as_asked(&head)? };
        let Reading { answer, others, several, ignored, total, span, form } = match as_asked {
            Some(reading) => reading,
            None => {
                self.read(head.chain(rest), &hanoi_read::Options { keep_all, ..self.for_reader() })?
            }
        };
        let (mut judgement, mut other_size) = (Judgement::of(answer, form, self)?, None);
        if is_whole
            && !judgement.play.verdict.is_solution()
            && let Some(review) = Review::new(self, &head, span)
        {
            if let Some(moves) = judgement.whole_length() {
                let solves = |puzzle: &Puzzle, guide: &Guide| review.solves_other(puzzle, guide);
                other_size = review::other_size(self, moves, solves)?;
            }
            // The solution for more disks may hold this one. That for fewer may be only a part of it.
            if other_size.is_none_or(|sizes| sizes < self.puzzle.sizes())
                && let Some(why) = review.objection(&judgement, !ignored.is_empty())?
            {
                judgement = Judgement::unreadable(why, judgement.list, self)?;
                other_size = None;
            }
        }
        let other = |list: List<Attempt>| {
            let scope = list.scope.into();
            Ok(Judgement::of_list(list, None, self)?.report(scope, None, self))
        };
        let others = others.into_iter().map(other).collect::<Result<_>>()?;
        let answer = AboutAnswer { several, ignored, total, other_size };
        Ok((judgement.report(Scope::Answer, Some(answer), self), others))
    }
}

impl Puzzle {
    /// The guide for checking moves. Options are checked first, since it may take a search.
    pub fn guide(&self, options: &ReadOptions, budget: &Budget) -> Result<Guide> {
        self.without_priority("verify")?;
        options.check(self.pegs())?;
        Guide::new(self, &budget.optional())
    }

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
        self.verify_with(&self.guide(options, budget)?, input, options, budget)
    }

    /// [`verify`](Puzzle::verify) with a [`guide`](Puzzle::guide) that has been made already.
    pub fn verify_with(
        &self,
        guide: &Guide,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        Ok(Context::new(self, guide, options, budget)?.verify(input, false)?.0.report)
    }

    /// [`verify`](Puzzle::verify) for every list in the text, also those in a model's thinking, in
    /// the order of their lines. Exactly one is [`judged`](ListReport::judged). Memory grows with
    /// the number of lists.
    pub fn verify_all(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Vec<ListReport>> {
        let guide = self.guide(options, budget)?;
        let (answer, mut reports) =
            Context::new(self, &guide, options, budget)?.verify(input, true)?;
        reports.push(answer);
        reports.sort_by_key(|list| list.lines.map_or(u64::MAX, |(first, _)| first));
        Ok(reports)
    }

    /// [`verify`](Puzzle::verify), which also fills [`Report::played`] so that the attempt can be
    /// shown. Fails on a list of more than 1,048,576 legal moves.
    pub fn verify_and_keep(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        self.verify_and_keep_with(&self.guide(options, budget)?, input, options, budget)
    }

    /// [`verify_and_keep`](Puzzle::verify_and_keep) with a guide that has been made already.
    pub(crate) fn verify_and_keep_with(
        &self,
        guide: &Guide,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        let context = Context { keep: true, ..Context::new(self, guide, options, budget)? };
        let report = context.verify(input, false)?.0.report;
        if report.moves > MOST_KEPT as u64 {
            too_much!(Attempt { most: MOST_KEPT });
        }
        Ok(report)
    }
}
