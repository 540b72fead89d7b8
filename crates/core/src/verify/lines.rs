//! Which of the moves on lines are the list, and which are remarks or an earlier try.
//!
//! They are followed in two ways at once: all together, and in runs of one wording, which end
//! where a new list may begin. All of them count if they carry on legally: that is one list in
//! several wordings or parts. Otherwise the last real run is the list. A lone sentence that stands
//! before or after a uniform list is an aside, and never counts. If it touches the list and would
//! make it a solution, the text is ambiguous.

use super::Context;
use super::attempt::Attempt;
use super::replay::Replay;
use crate::Result;
use crate::notation::read::{Batch, Evidence, Wording};

/// The most runs that are followed at once. The shortest gives way to a new one.
const MOST_RUNS: usize = 8;

#[derive(Clone)]
struct Run {
    wording: Wording,
    attempt: Attempt,
    /// How many moves came before its first.
    offset: u64,
    /// Whether a new list may have begun since its last move.
    closed: bool,
    /// The first firm move in another wording since its last move.
    intruder: Option<String>,
    /// Such a move that stands within the run, or touches its end.
    doubt: Option<String>,
    /// The first move in its own wording after it was closed.
    sequel: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct Lines {
    all: Option<Attempt>,
    /// The wording of `all`, and whether it is closed, for as long as that is the only run.
    only: Option<(Wording, bool)>,
    runs: Vec<Run>,
    /// Whether the first move may be an aside.
    opens_aside: bool,
    /// An aside with no blank line between it and the list.
    close_aside: Option<String>,
    /// `all` before the lone moves at its end, and whether those are all asides. If they are not,
    /// it had reached the goal.
    before_tail: Option<(Attempt, bool)>,
}

/// The list among some lines.
pub(super) struct Choice<'a> {
    pub attempt: &'a Attempt,
    /// Whether there were other lists before it.
    pub several: bool,
    /// A move that was left out although it may belong.
    pub doubt: Option<&'a str>,
    /// Whether that is an aside with which the list would be a solution.
    pub needs_aside: bool,
}

impl Run {
    fn new(wording: Wording, attempt: Attempt, offset: u64, closed: bool) -> Run {
        Run { wording, attempt, offset, closed, intruder: None, doubt: None, sequel: None }
    }

    fn is_open_to(&self, wording: Wording) -> bool {
        !self.closed && self.wording == wording
    }
}

impl Lines {
    pub(super) fn claims(&self) -> u64 {
        self.all.as_ref().map_or(0, |all| all.claims)
    }

    /// The number of moves in the longest run.
    pub(super) fn longest(&self) -> u64 {
        self.runs.iter().map(|run| run.attempt.claims).max().unwrap_or(self.claims())
    }

    pub(super) fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        let wording = batch.wording;
        let all = self.all.take().unwrap_or_else(|| {
            self.only = Some((wording, false));
            Attempt::new(batch, context)
        });
        if let Some((first, closed)) = self.only.take_if(|only| *only != (wording, false)) {
            self.opens_aside =
                all.claims == 1 && first != wording && all.is_aside(first, all.touches(batch));
            self.close_aside = (self.opens_aside && all.touches(batch)).then(|| all.quoted());
            self.runs.push(Run::new(first, all.clone(), 0, closed));
        }
        if self.only.is_none() {
            self.play_in_run(batch, &all, context)?;
        }
        self.all.insert(all).play(batch, context)
    }

    /// `all` has not had the batch yet.
    fn play_in_run(&mut self, batch: &Batch, all: &Attempt, context: &Context) -> Result<()> {
        let (wording, first) = (batch.wording, &batch.claims[0]);
        let quoted = || format!("'{}' on line {}", batch.quote(first), batch.line_of(first));
        let others = self.runs.iter_mut().filter(|run| !run.closed && run.wording != wording);
        for other in others.filter(|_| wording.evidence == Evidence::Firm) {
            let intruder = other.intruder.get_or_insert_with(quoted);
            if other.attempt.touches(batch) {
                other.doubt.get_or_insert_with(|| intruder.clone());
            }
        }
        if let Some(run) = self.runs.iter_mut().find(|run| run.is_open_to(wording)) {
            self.before_tail = None;
            run.doubt = run.doubt.take().or(run.intruder.take());
            return run.attempt.play(batch, context);
        }
        // Without step numbers, nothing says whether a move in the list's own wording starts anew.
        let is_twin =
            |run: &&mut Run| run.wording == wording && !wording.stepped && run.attempt.claims > 1;
        if let Some(twin) = self.runs.iter_mut().rfind(is_twin) {
            twin.sequel.get_or_insert_with(quoted);
        }
        let mut attempt = Attempt::new(batch, context);
        attempt.play(batch, context)?;
        let aside = self.uniform().is_some_and(|usual| usual != wording)
            && attempt.is_aside(wording, all.touches(batch));
        if aside && all.touches(batch) {
            self.close_aside = Some(quoted());
        }
        // Where each move stands apart, one more is no afterthought.
        let stands_alike = self.before_tail.is_none()
            && self
                .runs
                .last()
                .is_some_and(|run| run.wording == wording && run.attempt.claims == 1);
        match &mut self.before_tail {
            _ if attempt.claims > 1 || stands_alike => self.before_tail = None,
            _ if all.solves(context) => self.before_tail = Some((all.clone(), aside)),
            Some((before, asides)) if aside || before.solves(context) => *asides &= aside,
            tail => *tail = aside.then(|| (all.clone(), true)),
        }
        if self.runs.len() == MOST_RUNS {
            let shortest = (0..MOST_RUNS).min_by_key(|&index| self.runs[index].attempt.claims);
            self.runs.remove(shortest.unwrap_or(0));
        }
        self.runs.push(Run::new(wording, attempt, all.claims, false));
        Ok(())
    }

    /// The wording of the list, if it has one: it repeats, and covers most of the moves.
    fn uniform(&self) -> Option<Wording> {
        let wording = self.runs.iter().max_by_key(|run| run.attempt.claims)?.wording;
        let claims = |same: bool| -> u64 {
            self.runs
                .iter()
                .filter(|run| (run.wording == wording) == same)
                .map(|run| run.attempt.claims)
                .sum()
        };
        (claims(true) > claims(false).max(1)).then_some(wording)
    }

    /// Whether the latest move is in a list that is legal, or would be without its last `moves`.
    pub(super) fn is_legal_but_for(&self, moves: u64, context: &Context) -> bool {
        let latest = self.all.as_ref().map(|all| all.lines.1);
        let mut lists = self.all.iter().chain(self.runs.iter().map(|run| &run.attempt));
        lists.any(|list| {
            Some(list.lines.1) == latest && list.legal_moves(context) + moves >= list.claims
        })
    }

    pub(super) fn restart(&mut self) {
        self.only.iter_mut().for_each(|(_, closed)| *closed = true);
        self.runs.iter_mut().for_each(|run| run.closed = true);
    }

    pub(super) fn ellipsis(&mut self, context: &Context) {
        let latest = self.all.as_ref().map(|all| all.lines.1);
        let open =
            self.runs.iter_mut().filter(|run| !run.closed || Some(run.attempt.lines.1) == latest);
        self.all
            .iter_mut()
            .chain(open.map(|run| &mut run.attempt))
            .for_each(|attempt| attempt.ellipsis(context));
    }

    /// The runs that are lists, not remarks.
    fn lists(&self, context: &Context) -> Vec<&Run> {
        let longest = self.runs.iter().max_by_key(|run| run.attempt.claims);
        let is_list = |run: &&Run| {
            let claims = run.attempt.claims;
            // A short second try is worded like the first, and remarks are not.
            let alike = longest.is_some_and(|longest| longest.wording == run.wording);
            let retry = alike && run.attempt.legal_moves(context) > 0;
            claims > 1 && (2 * claims > self.longest() || retry) || run.attempt.solves(context)
        };
        self.runs.iter().filter(is_list).collect()
    }

    pub(super) fn choose(&self, context: &Context) -> Option<Choice<'_>> {
        let choice = self.choose_without_asides(context)?;
        let is_needed = !choice.attempt.solves(context) && self.all.as_ref()?.solves(context);
        let aside = self.close_aside.as_deref().filter(|_| is_needed);
        Some(Choice { doubt: choice.doubt.or(aside), needs_aside: aside.is_some(), ..choice })
    }

    fn choose_without_asides(&self, context: &Context) -> Option<Choice<'_>> {
        let whole =
            |attempt| Some(Choice { attempt, several: false, doubt: None, needs_aside: false });
        let all = match &self.before_tail {
            Some((before, true)) => before,
            _ => self.all.as_ref()?,
        };
        let lists = self.lists(context);
        let Some(last) = lists.iter().max_by_key(|run| run.attempt.lines.1) else {
            return whole(self.finished(all, context));
        };
        let choice = Choice {
            attempt: &last.attempt,
            several: lists.len() > 1,
            doubt: last.doubt.as_deref(),
            needs_aside: false,
        };
        let (solves, legal) = (last.attempt.solves(context), last.attempt.legal_moves(context));
        let after_aside =
            self.opens_aside && last.offset == 1 && self.uniform() == Some(last.wording);
        // An abridged list followed by a whole one is two lists.
        let carries_on = all.may(context, if solves { Replay::is_alive } else { Replay::is_legal });
        let done_before =
            |replay: &Replay| replay.runner.goal_at.is_some_and(|at| at <= last.offset);
        let is_retry = choice.several
            && legal > 0
            && (all.legal_moves(context) <= last.offset || legal == last.attempt.claims)
            && (2 * last.attempt.claims > self.longest() || all.may(context, done_before));
        match () {
            () if carries_on && !after_aside => whole(all),
            () if solves => {
                Some(Choice { doubt: choice.doubt.or(last.sequel.as_deref()), ..choice })
            }
            () if choice.doubt.is_some() => whole(all),
            () if after_aside
                || is_retry
                || all.legal_moves(context) <= legal && !choice.several =>
            {
                Some(choice)
            }
            () => whole(self.finished(all, context)),
        }
    }

    /// `all`, without the lone moves that follow a solution and do not carry on from it.
    fn finished<'a>(&'a self, all: &'a Attempt, context: &Context) -> &'a Attempt {
        let apart = |before: &&Attempt| {
            all.lines.1 > before.lines.1 + 1 && !all.may(context, Replay::is_alive)
        };
        self.before_tail.as_ref().map(|(before, _)| before).filter(apart).unwrap_or(all)
    }
}
