//! From a list that has been read and played to its report.

use super::account::{settled, understood, why};
use super::attempt::Attempt;
use super::binding::Binding;
use super::replay::{Played, Replay, those_that_hold};
use super::waste::Finding;
use super::{Account, Context, Known, ListReport, Note, Report, Scope, Verdict};
use crate::error::Result;
use crate::pieces::Peg;
use hanoi_read::{Claim, Form, List, Obstacle};

/// What is still needed of a list after it has been played.
pub(super) struct Listed {
    pub lines: (u64, u64),
    pub len: u64,
    pub bracketed: bool,
    /// Its first moves.
    pub opening: Vec<Claim>,
    /// Whether it is a list of moves that is neither abridged nor cut off.
    is_whole: bool,
}

/// How a list, or a text without one, was read and how it fared.
pub(super) struct Judgement {
    pub play: Played,
    pub list: Option<Listed>,
    pub read_as: Account,
    read_options: Vec<String>,
    written: Vec<(Peg, Peg)>,
}

/// What the rest of a text adds to the report on the list that is judged.
#[derive(Default)]
pub(super) struct AboutAnswer {
    pub several: bool,
    pub ignored: Vec<u64>,
    pub total: Option<u64>,
    pub other_size: Option<u64>,
}

impl Judgement {
    /// The judgement of no moves at all.
    fn empty(context: &Context) -> Result<Judgement> {
        let play = Replay::new(context, Binding::plain(context)).finish(context)?;
        Ok(Judgement {
            play,
            list: None,
            read_as: Account::Empty,
            read_options: context.options.arguments(),
            written: Vec::new(),
        })
    }

    /// The judgement of a text or a list that has no single reading.
    pub(super) fn unreadable(
        why: Account,
        list: Option<Listed>,
        context: &Context,
    ) -> Result<Judgement> {
        let play = Played { verdict: Verdict::Unreadable, ..Judgement::empty(context)?.play };
        Ok(Judgement { play, list, read_as: why, read_options: Vec::new(), written: Vec::new() })
    }

    /// The judgement of the reader's `answer`. Every line in scope has `form`, if there is one.
    pub(super) fn of(
        answer: std::result::Result<Option<List<Attempt>>, Obstacle>,
        form: Option<Form>,
        context: &Context,
    ) -> Result<Judgement> {
        match answer {
            Ok(Some(list)) => Judgement::of_list(list, form, context),
            Ok(None) => Judgement::empty(context),
            Err(obstacle) => {
                Judgement::unreadable(why(&obstacle, &[], context.options), None, context)
            }
        }
    }

    pub(super) fn of_list(
        mut list: List<Attempt>,
        form: Option<Form>,
        context: &Context,
    ) -> Result<Judgement> {
        let listed = Some(Listed {
            lines: list.lines,
            len: list.len,
            bracketed: list.bracketed,
            opening: list.listener.opening.clone(),
            is_whole: !(list.of_positions || list.abridged || list.cut_off) && list.doubt.is_none(),
        });
        let outcome = list.listener.outcome()?;
        let agreed = match settled(&list, outcome, context) {
            Ok(agreed) => agreed,
            Err(why) => return Judgement::unreadable(why, listed, context),
        };
        let ((read_as, same), mut play) = (understood(&list, &agreed, form, context), agreed.play);
        play.notes.extend(those_that_hold([
            (Note::Abridged, list.abridged),
            (Note::CutOff, list.cut_off),
        ]));
        let pegs =
            |claim: &Claim| (agreed.binding.peg(claim.from()), agreed.binding.peg(claim.to()));
        let written =
            list.listener.opening.iter().take_while(|_| play.error.is_some()).map(pegs).collect();
        Ok(Judgement { play, list: listed, read_as, read_options: same.arguments(), written })
    }

    /// How many moves its list has, if that is readable and nothing is left out of it.
    pub(super) fn whole_length(&self) -> Option<u64> {
        let is_readable = self.play.verdict != Verdict::Unreadable;
        self.list.as_ref().filter(|list| list.is_whole && is_readable).map(|list| list.len)
    }

    /// Whether a stated `total` is neither the number of the moves nor their cost.
    fn contradicts(&self, total: u64, context: &Context) -> bool {
        let Played { moves, cost, error, verdict, .. } = &self.play;
        match error {
            // What the moves after an illegal one cost is not known.
            Some(_) => {
                !context.puzzle.rules().has_costs()
                    && self.whole_length().is_some_and(|len| len != total)
            }
            None => {
                let is_whole = verdict.is_solution() || self.whole_length().is_some();
                is_whole && total != *moves && *cost != total.into()
            }
        }
    }

    /// The report. The list that is judged comes with what is known about the `answer`.
    pub(super) fn report(
        self,
        scope: Scope,
        answer: Option<AboutAnswer>,
        context: &Context,
    ) -> ListReport {
        let judged = answer.is_some();
        let AboutAnswer { several, ignored, total, other_size } = answer.unwrap_or_default();
        let more_notes = [
            (Note::SeveralLists, several),
            (Note::OtherSize, other_size.is_some()),
            (Note::WrongTotal, total.is_some_and(|total| self.contradicts(total, context))),
        ];
        let (Judgement { play, list, read_as, read_options, written }, best) =
            (self, context.guide.best());
        let mut notes = play.notes;
        notes.extend(those_that_hold(more_notes));
        notes.sort();
        let unknown = [
            ("shortest", *best == Known::Unknown),
            ("optimality", *best == Known::Unknown),
            ("remaining", play.remaining == Known::Unknown),
            ("first_waste", matches!(play.waste, Finding::Unknown)),
        ];
        let report = Report {
            verdict: play.verdict,
            moves: play.moves,
            cost: play.cost,
            position: play.position,
            shortest: best.get().map(|best| best.cost.clone()),
            optimality: best.get().map(|best| best.optimality),
            remaining: play.remaining.get().cloned(),
            first_waste: match play.waste {
                Finding::Found(waste) => Some(waste),
                _ => None,
            },
            error: play.error,
            notes,
            unknown: those_that_hold(unknown).collect(),
            wrong_position: play.wrong_position,
            ignored,
            read_as,
            read_options,
            stated_total: total,
            other_size,
            written,
            lines: list.map(|list| list.lines),
            played: play.kept,
        };
        ListReport { lines: report.lines, scope, judged, report }
    }
}
