//! What is done before a list is called wrong. It may be right for another number of disks, or the
//! reader may have misread it. Nothing here ever makes a verdict better.

use super::judgement::{Judgement, Listed};
use super::second_look::has_one_name_each;
use super::sighting::{Sighting, line_at, span_of};
use super::{Account, Context, Guide, Known, Mend, Verdict};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::{Encoding, Notation, ReadOptions};
use crate::pieces::Move;
use crate::puzzle::{Puzzle, Reason};
use hanoi_words::excerpt;
use std::io::Read;
use std::ops::Range;

/// A text is reviewed only if it has fewer bytes than this.
pub(super) const MOST_REVIEWED: usize = 1 << 20;

/// A solution with fewer moves than this is spelled by chance too often to overrule the reader.
pub(super) const FEWEST_MOVES: usize = 7;

/// The most disks for which a list is recognised as the solution.
const MOST_OTHER_DISKS: u64 = 64;

/// The other number of disks whose shortest solution has so many `moves`, if the list `solves` that puzzle.
pub(super) fn other_size(
    context: &Context,
    moves: u64,
    solves: impl Fn(&Puzzle, &Guide) -> Result<bool>,
) -> Result<Option<u64>> {
    let budget = context.budget.quick();
    for disks in (1..=MOST_OTHER_DISKS).filter(|&disks| disks != context.puzzle.sizes()) {
        let Ok(puzzle) = context.puzzle.with_sizes(disks) else { break };
        match Known::of(puzzle.count(&budget))? {
            Known::Is(count) if count.moves < moves.into() => {}
            Known::Is(count) if count.moves == moves.into() => {
                let guide = Guide::new(&puzzle, &budget)?;
                return Ok(solves(&puzzle, &guide)?.then_some(disks));
            }
            _ => break,
        }
    }
    Ok(None)
}

pub(super) struct Review<'a> {
    context: &'a Context<'a>,
    text: String,
    /// The part of it that is read for the answer.
    span: Range<usize>,
    /// The user's options, for a text that has been decoded already.
    options: ReadOptions,
    budget: Budget<'a>,
}

impl<'a> Review<'a> {
    /// The review of all the `bytes` of a text, unless they are not in its encoding.
    pub(super) fn new(context: &'a Context<'a>, bytes: &[u8], span: Range<usize>) -> Option<Self> {
        let mut text = String::with_capacity(bytes.len());
        context.options.encoding.decode(bytes).read_to_string(&mut text).ok()?;
        let options = ReadOptions { encoding: Encoding::default(), ..context.options.clone() };
        Some(Review { context, text, span, options, budget: context.budget.quick() })
    }

    /// The context in which the decoded text is read once more, for the same puzzle.
    fn context_to_reread(&self) -> Result<Context<'_>> {
        Context::new(self.context.puzzle, self.context.guide, &self.options, &self.budget)
    }

    /// Whether the reader alone finds that a text solves a puzzle.
    fn solves(
        &self,
        text: &str,
        puzzle: &Puzzle,
        guide: &Guide,
        options: &ReadOptions,
    ) -> Result<bool> {
        if options.check(puzzle.pegs()).is_err() {
            return Ok(false);
        }
        let context = Context::new(puzzle, guide, options, &self.budget)?;
        let reading = context.read(text.as_bytes(), &context.for_reader())?;
        Ok(Judgement::of(reading.answer, None, &context)?.play.verdict.is_solution())
    }

    /// Whether the whole text solves another puzzle.
    pub(super) fn solves_other(&self, puzzle: &Puzzle, guide: &Guide) -> Result<bool> {
        self.solves(&self.text, puzzle, guide, &self.options)
    }

    /// The moves of the puzzle's solution, unless the text is too short to hold them.
    fn plan(&self) -> Result<Vec<Move>> {
        let Context { guide, start, .. } = self.context;
        let most = self.span.len() / 2;
        let is_long = |moves: &dashu_int::UBig| *moves > most.into();
        let may_fit = guide
            .best()
            .get()
            .is_some_and(|best| self.context.puzzle.rules().has_costs() || !is_long(&best.cost));
        if may_fit && let Known::Is(moves) = guide.way(start, &self.budget)? {
            let plan: Vec<Move> = moves.take(most + 1).collect();
            return Ok(if plan.len() > most { Vec::new() } else { plan });
        }
        Ok(Vec::new())
    }

    /// Whether the reader has read the `plan` too, as the first moves of a list on this `line`.
    /// Then the tower is on the wrong peg, a disk is misnamed, or the list goes on.
    fn has_read(&self, judgement: &Judgement, list: &Listed, plan: &[Move], line: u64) -> bool {
        let uses = plan.iter().zip(&list.opening);
        let uses = uses.flat_map(|(mv, claim)| [(mv.from, claim.from()), (mv.to, claim.to())]);
        // A name that stands for one peg all through is no slip, unless the options rule it out.
        let has_own_name = judgement.play.error.as_ref().is_some_and(|fault| {
            fault.reason == Reason::NoSuchPeg && fault.step <= plan.len() as u64
        }) && self.options.names.is_none()
            && self.options.first_peg.is_none();
        list.lines.0 == line
            && list.len >= plan.len() as u64
            && !has_own_name
            && has_one_name_each(uses, &mut Vec::new())
    }

    /// Whether the reader finds another list on this `line` that has at least so many `moves`.
    fn has_rival(&self, line: u64, moves: usize) -> Result<bool> {
        let context = self.context_to_reread()?;
        let keeping = hanoi_read::Options { keep_all: true, ..context.for_reader() };
        let others = context.read(self.text.as_bytes(), &keeping)?.others;
        let mut on_line =
            others.iter().filter(|list| (list.lines.0..=list.lines.1).contains(&line));
        Ok(on_line.any(|list| list.len >= moves as u64))
    }

    /// Whether a list is a solution that gives equal disks numbers of their own, in the place of their size.
    fn numbers_each_disk(&self, judgement: &Judgement) -> Result<bool> {
        let Context { puzzle, guide, start, .. } = self.context;
        let is_misnamed =
            judgement.play.error.as_ref().is_some_and(|it| it.reason == Reason::WrongDisk);
        let mut numbers =
            judgement.list.iter().flat_map(|list| &list.opening).flat_map(|it| it.disk());
        let is_own = |number: u32| (start.sizes() + 1..=start.disks()).contains(&(number as usize));
        let by_pegs = ReadOptions { ignore_disks: true, ..self.options.clone() };
        Ok(is_misnamed
            && self.options.exact_notation().is_none()
            && numbers.any(is_own)
            && self.solves(&self.text, puzzle, guide, &by_pegs)?)
    }

    /// Why a verdict that is no solution cannot stand, or what can be added to `unreadable`. The text
    /// may have `other_moves` that were not played.
    pub(super) fn objection(
        &self,
        judgement: &Judgement,
        other_moves: bool,
    ) -> Result<Option<Account>> {
        if self.numbers_each_disk(judgement)? {
            return Ok(Some(Account::OwnNumbers { sizes: self.context.puzzle.sizes() }));
        }
        let sighted = self.second_look(judgement)?;
        if sighted.is_some() || !other_moves || judgement.whole_length().is_none() {
            return Ok(sighted);
        }
        // The list may be only the last part of the solution.
        let context = self.context_to_reread()?;
        let joining = hanoi_read::Options { joins_parts: true, ..context.for_reader() };
        let reading = context.read(self.text.as_bytes(), &joining)?;
        let joined = Judgement::of(reading.answer, None, &context)?;
        let list = joined.list.filter(|_| joined.play.verdict.is_solution());
        Ok(list.map(|list| Account::Parts { lines: list.lines.into() }))
    }

    /// Where the text seems to hold the solution, if the reader has not found it there.
    fn second_look(&self, judgement: &Judgement) -> Result<Option<Account>> {
        let is_unreadable = judgement.play.verdict == Verdict::Unreadable;
        if self.options.exact_notation().is_some() {
            return Ok(None);
        }
        // These say already why the lines that spell the solution are not one.
        if matches!(judgement.read_as, Account::Twins { .. } | Account::OtherColour { .. }) {
            return Ok(None);
        }
        let lacks_names =
            matches!(judgement.read_as, Account::Stranger { .. } | Account::UnknownPegs { .. });
        let plan = self.plan()?;
        if plan.len() < if lacks_names { 2 } else { FEWEST_MOVES } {
            return Ok(None);
        }
        let (scope, start) = (&self.text[self.span.clone()], self.span.start);
        let judged = judgement.list.as_ref().filter(|_| !is_unreadable);
        let near = judged.map_or(self.span.clone(), |list| span_of(&self.text, list.lines));
        let near = near.start.saturating_sub(start)..near.end.saturating_sub(start);
        let Some(sighting) = Sighting::find(scope, &plan, near) else { return Ok(None) };
        let span = sighting.span();
        let [first, last] = [span.start, span.end].map(|at| line_at(&self.text, start + at));
        if judged.is_some_and(|list| self.has_read(judgement, list, &plan, first)) {
            return Ok(None);
        }
        // Brackets show where rival lists begin and end, even on one line.
        if judged.is_some_and(|list| list.bracketed)
            && first == last
            && self.has_rival(first, plan.len())?
        {
            return Ok(None);
        }
        let mend = self.mend(&sighting, &scope[span.clone()])?;
        // A short solution is only worth naming with options that read it.
        let text = excerpt(scope[span].split(['\n', '\r']).next().unwrap_or_default());
        let is_worth = plan.len() >= FEWEST_MOVES || mend != Mend::Rewrite;
        Ok(is_worth.then(|| Account::Sighted { lines: (first, last).into(), text, mend }))
    }

    /// The first options with which the `lines` of a sighting are a solution.
    fn mend(&self, sighting: &Sighting, lines: &str) -> Result<Mend> {
        let Context { puzzle, guide, .. } = self.context;
        for options in sighting.options(puzzle.pegs(), &self.options) {
            if !self.solves(lines, puzzle, guide, &options)? {
                continue;
            }
            let whole = self.solves(&self.text, puzzle, guide, &options)?;
            let names = options.names.map(|names| names.as_slice().join(","));
            return Ok(match (options.notation, names) {
                (Some(Notation::Template(template)), Some(names)) => {
                    Mend::Both { template: template.to_string(), names, whole }
                }
                (Some(Notation::Template(template)), None) => {
                    Mend::Template { template: template.to_string(), whole }
                }
                (_, names) => Mend::Names { names: names.unwrap_or_default(), whole },
            });
        }
        Ok(Mend::Rewrite)
    }
}
