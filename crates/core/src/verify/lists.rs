//! Which of the moves in a text are the list to judge.
//!
//! A bracketed list outranks everything around it, and the last one counts. Moves on
//! [lines](super::lines) are ranked by how clearly the text states them.

use super::attempt::Attempt;
use super::corrections::Corrections;
use super::lines::{Choice, Lines};
use super::replay::Replay;
use super::{Context, Note, Report};
use crate::counted;
use crate::notation::read::{Batch, Evidence, Halt, Mark, Reading, Sink};

/// The latest bracketed list.
#[derive(Default)]
struct Bracketed {
    attempt: Option<Attempt>,
    /// How many there have been.
    count: u64,
    cut_off: bool,
    broken: Option<String>,
}

pub(super) struct Lists<'a> {
    context: &'a Context<'a>,
    bracketed: Bracketed,
    weak: Lines,
    /// The firm and the wordy moves together.
    strong: Lines,
    /// The firm ones alone, once there has been a wordy one.
    firm: Option<Lines>,
    /// The first line that is only part of a move.
    broken: Option<String>,
    corrections: Corrections,
    /// Whether all so far was a model's thinking, which the next move will replace.
    answer_is_due: bool,
    /// Whether thinking that held a list has been replaced.
    had_list: bool,
}

impl<'a> Lists<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        let (bracketed, weak, strong, firm, broken, corrections) = Default::default();
        Lists {
            context,
            bracketed,
            weak,
            strong,
            firm,
            broken,
            corrections,
            answer_is_due: false,
            had_list: false,
        }
    }

    /// Forgets a model's thinking, if an answer to replace it begins here.
    fn begin_answer(&mut self) {
        if self.answer_is_due {
            let had_list = self.had_list || self.bracketed.count > 0 || self.strong.longest() > 1;
            *self = Lists { had_list, ..Lists::new(self.context) };
        }
    }

    fn lines(&mut self) -> impl Iterator<Item = &mut Lines> {
        [&mut self.weak, &mut self.strong].into_iter().chain(&mut self.firm)
    }

    /// The list among the lines, and how many moves of its rank there are in all.
    fn choose(&self) -> Option<(Choice<'_>, u64)> {
        let context = self.context;
        // Dumps between the moves can pass for weak moves, and a title for a strong one.
        let (weak, strong) = (self.weak.choose(context), self.strong.choose(context));
        let legal = |list: &Option<Choice>| {
            list.as_ref().map_or(0, |list| list.attempt.legal_moves(context))
        };
        let are_dumps = self.strong.claims() > 2 && legal(&weak) < legal(&strong);
        if 3 * self.strong.claims() <= self.weak.claims() && !are_dumps {
            return Some((weak?, self.weak.claims()));
        }
        let strong = strong?;
        // Beside a list of firm moves, wordy ones are remarks unless it cannot do without them.
        let firm = self.firm.as_ref().filter(|firm| firm.longest() >= self.strong.longest());
        let suffices = |firm: &Choice| {
            firm.attempt.solves(context)
                || firm.attempt.legal_moves(context) >= strong.attempt.legal_moves(context)
                    && !strong.needs_aside
        };
        let firm = firm.and_then(|firm| firm.choose(context)).filter(suffices);
        Some((firm.unwrap_or(strong), self.strong.claims()))
    }

    fn report_on_lines(&self, has_text: bool) -> Reading<Report> {
        let (choice, claims) = match (&self.broken, self.choose()) {
            (Some(message), _) => return Err(Halt::Unreadable(message.clone())),
            (None, Some((Choice { doubt: Some(doubt), .. }, _))) => {
                return Err(Halt::Unreadable(format!(
                    "{doubt} may be a move or a remark, and the verdict depends on which; start \
                     it with // if it is a remark, or name the wording with --template"
                )));
            }
            (None, Some(chosen)) => chosen,
            (None, None) if has_text => {
                return Err(Halt::Unreadable(
                    "the text holds no move; write each like 'A->C', or give the names of the \
                     pegs with --peg-names or the wording with --template"
                        .into(),
                ));
            }
            (None, None) => return Ok(Replay::new(self.context, 1).report(self.context)?),
        };
        self.corrections.check(choice.attempt, self.context)?;
        let mut report = choice.attempt.report("", self.context)?;
        if claims > choice.attempt.claims {
            report.read_as += &format!(
                "; {} elsewhere not counted",
                counted(claims - choice.attempt.claims, "move")
            );
        }
        report.notes.extend(choice.several.then_some(Note::SeveralLists));
        Ok(report)
    }

    pub(super) fn report(self, has_text: bool) -> Reading<Report> {
        let list = &self.bracketed;
        let mut report = match (&list.attempt, &list.broken) {
            (Some(_), Some(message)) => return Err(Halt::Unreadable(message.clone())),
            (Some(attempt), None) => attempt.report("a bracketed list of ", self.context)?,
            (None, _) => self.report_on_lines(has_text)?,
        };
        report.notes.extend(list.cut_off.then_some(Note::CutOff));
        report.notes.extend((list.count > 1 || self.had_list).then_some(Note::SeveralLists));
        report.notes.sort();
        report.notes.dedup();
        Ok(report)
    }
}

impl Sink for Lists<'_> {
    fn moves(&mut self, batch: &Batch) -> Reading<()> {
        let context = self.context;
        self.begin_answer();
        self.corrections.follow(batch.wording);
        match batch.wording.evidence {
            Evidence::Listed => self
                .bracketed
                .attempt
                .get_or_insert_with(|| Attempt::new(batch, context))
                .play(batch, context)?,
            _ if self.bracketed.count > 0 => {}
            Evidence::Weak => self.weak.play(batch, context)?,
            Evidence::Wordy => {
                self.firm.get_or_insert_with(|| self.strong.clone());
                self.strong.play(batch, context)?;
            }
            Evidence::Firm => self
                .firm
                .iter_mut()
                .chain([&mut self.strong])
                .try_for_each(|lines| lines.play(batch, context))?,
        }
        Ok(())
    }

    fn mark(&mut self, mark: Mark) -> Reading<()> {
        if matches!(mark, Mark::ListStart) {
            self.begin_answer();
        }
        let (context, list) = (self.context, &mut self.bracketed);
        // Once a list has broken a rule, nothing later can change its verdict.
        let has_failed = |attempt: &Attempt| !attempt.may(context, Replay::is_alive);
        match mark {
            Mark::Restart { weak: true } => self.weak.restart(),
            Mark::Restart { weak: false } => self.lines().skip(1).for_each(Lines::restart),
            Mark::Answer => self.answer_is_due = true,
            Mark::Ellipsis => self.lines().for_each(|lines| lines.ellipsis(context)),
            Mark::Correction(fix) => {
                if self.lines().any(|lines| lines.is_legal_but_for(fix.back, context)) {
                    self.corrections.announced = Some(fix);
                }
            }
            Mark::ListStart => *list = Bracketed { count: list.count + 1, ..Bracketed::default() },
            Mark::ListEllipsis => {
                list.attempt.iter_mut().for_each(|attempt| attempt.ellipsis(context))
            }
            Mark::CutOff => list.cut_off = true,
            Mark::Broken { listed: true, .. } if list.attempt.as_ref().is_some_and(has_failed) => {}
            Mark::Broken { listed: true, message } => drop(list.broken.get_or_insert(message)),
            Mark::Broken { listed: false, message } => drop(self.broken.get_or_insert(message)),
        }
        Ok(())
    }

    fn poll(&mut self) -> Reading<()> {
        Ok(self.context.budget.poll()?)
    }
}
