//! Which of the moves in a text are the list to judge.
//!
//! A bracketed list outranks everything around it, and the last one counts. Moves on lines are
//! followed in two ways at once: all of them together, and in runs, one for each wording, that end
//! where a new list may begin. All of them count if they carry on legally; that is one list in
//! several wordings or parts. Otherwise the last real run is the list and the rest are remarks,
//! unless a move in another wording stands so close that leaving it out would be a guess.

use super::attempt::Attempt;
use super::replay::Replay;
use super::{Context, Note, Report};
use crate::notation::read::{Batch, Evidence, Halt, Mark, Reading, Sink, Wording};
use crate::{Result, counted};

/// The most runs that are followed at once. The shortest gives way to a new one.
const MOST_RUNS: usize = 6;

struct Run {
    wording: u64,
    attempt: Attempt,
    /// Whether a new list may have begun since its last move.
    closed: bool,
    /// The last firm move in another wording since its last move.
    intruder: Option<String>,
    /// Such a move that stands within the run, or touches its end.
    doubt: Option<String>,
}

/// The moves on lines that have evidence of one strength.
#[derive(Default)]
struct Lines {
    all: Option<Attempt>,
    /// The wording of `all`, for as long as that is the only run and so stands for it.
    only: Option<(u64, bool)>,
    runs: Vec<Run>,
}

impl Lines {
    fn claims(&self) -> u64 {
        self.all.as_ref().map_or(0, |all| all.claims)
    }

    fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        let Wording { id: wording, evidence } = batch.wording;
        let run = |wording, attempt, closed| Run {
            wording,
            attempt,
            closed,
            intruder: None,
            doubt: None,
        };
        let Some(all) = &mut self.all else {
            self.only = Some((wording, false));
            return self.all.insert(Attempt::new(batch, context)).play(batch, context);
        };
        if let Some((first, closed)) = self.only.take_if(|only| *only != (wording, false)) {
            self.runs.push(run(first, all.clone(), closed));
        }
        all.play(batch, context)?;
        if self.only.is_some() {
            return Ok(());
        }
        let line = batch.line_of(&batch.claims[0]);
        for other in self
            .runs
            .iter_mut()
            .filter(|run| !run.closed && run.wording != wording && evidence == Evidence::Firm)
        {
            let intruder = other.intruder.get_or_insert_with(|| {
                format!("'{}' on line {line}", batch.quote(&batch.claims[0]))
            });
            if line <= other.attempt.lines.1 + 1 {
                other.doubt.get_or_insert_with(|| intruder.clone());
            }
        }
        let index =
            self.runs.iter().position(|run| !run.closed && run.wording == wording).unwrap_or_else(
                || {
                    if self.runs.len() == MOST_RUNS {
                        let shortest =
                            (0..MOST_RUNS).min_by_key(|&index| self.runs[index].attempt.claims);
                        self.runs.remove(shortest.unwrap_or(0));
                    }
                    self.runs.push(run(wording, Attempt::new(batch, context), false));
                    self.runs.len() - 1
                },
            );
        let own = &mut self.runs[index];
        own.doubt = own.doubt.take().or(own.intruder.take());
        own.attempt.play(batch, context)
    }

    fn restart(&mut self) {
        self.only.iter_mut().for_each(|(_, closed)| *closed = true);
        self.runs.iter_mut().for_each(|run| run.closed = true);
    }

    fn ellipsis(&mut self, context: &Context) {
        let open = self.runs.iter_mut().filter(|run| !run.closed).map(|run| &mut run.attempt);
        self.all.iter_mut().chain(open).for_each(|attempt| attempt.ellipsis(context));
    }

    fn report(&self, all: &Attempt, context: &Context) -> Reading<Report> {
        let longest = self.runs.iter().max_by_key(|run| run.attempt.claims);
        let is_list = |run: &&Run| {
            let Attempt { claims, lines: (first, last), .. } = run.attempt;
            let long = longest.is_none_or(|longest| 2 * claims > longest.attempt.claims);
            // A short second try stands together or is worded like the first; remarks do neither.
            let retry = (last - first < claims
                || longest.is_some_and(|longest| longest.wording == run.wording))
                && run.attempt.legal_moves(context) > 0;
            claims > 1 && (long || retry)
                || run.attempt.may(context, |replay| replay.solves(context))
        };
        let lists = || self.runs.iter().filter(is_list);
        let Some(last) = lists().max_by_key(|run| run.attempt.lines.1) else {
            return all.report("", context);
        };
        let solves = last.attempt.may(context, |replay| replay.solves(context));
        let gets_further = all.legal_moves(context) > last.attempt.legal_moves(context);
        // An abridged list followed by a whole one is two lists.
        let carries_on = all.may(context, if solves { Replay::is_alive } else { Replay::is_legal });
        let starts_afresh = lists().count() > 1 && last.attempt.legal_moves(context) > 0;
        match &last.doubt {
            _ if carries_on => return all.report("", context),
            Some(doubt) if solves => {
                return Err(Halt::Unreadable(format!(
                    "{doubt} is worded unlike the moves around it, and the verdict depends on whether it is one; start it with # if it is a remark, or name the wording with --template"
                )));
            }
            Some(_) => return all.report("", context),
            None if !solves && gets_further && !starts_afresh => return all.report("", context),
            None => {}
        }
        let mut report = last.attempt.report("", context)?;
        report.read_as += &format!(
            "; {} elsewhere not counted",
            counted(all.claims - last.attempt.claims, "move")
        );
        report.notes.extend((lists().count() > 1).then_some(Note::SeveralLists));
        Ok(report)
    }
}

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
    strong: Lines,
    weak: Lines,
    /// The first line that is only part of a move.
    broken: Option<String>,
}

impl<'a> Lists<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Lists {
            context,
            bracketed: Bracketed::default(),
            strong: Lines::default(),
            weak: Lines::default(),
            broken: None,
        }
    }

    pub(super) fn report(self, has_text: bool) -> Reading<Report> {
        let Lists { context, bracketed, .. } = self;
        // Dumps between the moves can pass for weak moves, and a title for a strong one.
        let lines =
            if 3 * self.strong.claims() > self.weak.claims() { &self.strong } else { &self.weak };
        let mut report = match (&bracketed.attempt, &lines.all) {
            (Some(attempt), _) => match bracketed.broken {
                Some(message) => return Err(Halt::Unreadable(message)),
                None => attempt.report("a bracketed list of ", context)?,
            },
            _ if let Some(message) = self.broken => return Err(Halt::Unreadable(message)),
            (None, Some(all)) => lines.report(all, context)?,
            (None, None) if has_text => {
                return Err(Halt::Unreadable("the text holds no move; write each like 'A->C', or give the names of the pegs with --peg-names or the wording with --template".into()));
            }
            (None, None) => Replay::new(context, 1).report(context)?,
        };
        report.notes.extend(bracketed.cut_off.then_some(Note::CutOff));
        report.notes.extend((bracketed.count > 1).then_some(Note::SeveralLists));
        report.notes.sort();
        Ok(report)
    }
}

impl Sink for Lists<'_> {
    fn moves(&mut self, batch: &Batch) -> Reading<()> {
        let context = self.context;
        Ok(match batch.wording.evidence {
            Evidence::Listed => self
                .bracketed
                .attempt
                .get_or_insert_with(|| Attempt::new(batch, context))
                .play(batch, context),
            _ if self.bracketed.count > 0 => Ok(()),
            Evidence::Weak => self.weak.play(batch, context),
            Evidence::Wordy | Evidence::Firm => self.strong.play(batch, context),
        }?)
    }

    fn mark(&mut self, mark: Mark) -> Reading<()> {
        let (context, list) = (self.context, &mut self.bracketed);
        match mark {
            Mark::Restart => {
                [&mut self.strong, &mut self.weak].into_iter().for_each(Lines::restart)
            }
            Mark::Ellipsis => [&mut self.strong, &mut self.weak]
                .into_iter()
                .for_each(|lines| lines.ellipsis(context)),
            Mark::ListStart => *list = Bracketed { count: list.count + 1, ..Bracketed::default() },
            Mark::ListEllipsis => {
                list.attempt.iter_mut().for_each(|attempt| attempt.ellipsis(context))
            }
            Mark::CutOff => list.cut_off = true,
            // Once a list has broken a rule, nothing later can change its verdict.
            Mark::Broken { listed: true, .. }
                if list
                    .attempt
                    .as_ref()
                    .is_some_and(|attempt| !attempt.may(context, Replay::is_alive)) => {}
            Mark::Broken { listed: true, message } => drop(list.broken.get_or_insert(message)),
            Mark::Broken { listed: false, message } => drop(self.broken.get_or_insert(message)),
        }
        Ok(())
    }

    fn poll(&mut self) -> Reading<()> {
        Ok(self.context.budget.poll()?)
    }
}
