//! Which of a text's lists is the answer. It is the last one, unless that is a remark on the one
//! before it. A list of one move is a stray, and is the answer only if the text has no other.

use crate::entries::signs::Title;
use crate::entries::totals::Stated;
use crate::lists::outline::Outline;
use crate::terms::claim::Batch;
use crate::terms::reading::{List, Listener, MOST_IGNORED, Obstacle, Reading, Stop};

/// This many stray moves show that a list of one or two is a stray as well.
const FEWEST_STRAYS: u64 = 4;

/// A list of positions needs this many, since a start and a goal alone are only the puzzle.
const FEWEST_POSITIONS: u64 = 3;

/// A list, and how it stands in its text.
pub(crate) struct Candidate<L> {
    pub list: List<L>,
    pub outline: Outline,
    pub title: Option<Title>,
    /// Its first lines.
    pub lines: Vec<u64>,
    /// How many lines look like its moves and are not moves.
    pub broken: u64,
}

impl<L: Listener> Candidate<L> {
    /// Adds moves to the list. The listener hears none after a doubt.
    pub(crate) fn send(&mut self, batch: &Batch) -> Stop<L> {
        let mut lines = batch.claims.iter().map(|claim| batch.line + claim.line());
        self.list.lines.1 = lines.clone().next_back().unwrap_or(self.list.lines.1);
        self.list.len += batch.claims.len() as u64;
        while self.lines.len() < MOST_IGNORED
            && let Some(line) = lines.next()
        {
            if self.lines.last() != Some(&line) {
                self.lines.push(line);
            }
        }
        if self.list.doubt.is_none() { self.list.listener.moves(batch) } else { Ok(()) }
    }

    /// Whether it is clearly a list of moves, so that positions cannot be the answer.
    pub(crate) fn is_beyond_doubt(&self) -> bool {
        self.list.len > 2 * (self.broken + FEWEST_STRAYS)
    }

    /// Whether it is only a few matches among more lines of the same kind, among many `strays`, or
    /// among the rows of so many `positions`.
    fn is_scattered(&self, strays: u64, positions: u64) -> bool {
        let (len, is_bare) = (self.list.len, self.outline.first.is_bare());
        let stands_out = self.title == Some(Title::Answer) || self.list.bracketed;
        let is_outnumbered =
            len <= 2 && strays >= FEWEST_STRAYS || (is_bare || len == 1) && 2 * len < positions;
        self.broken >= len && !self.list.abridged || is_outnumbered && !stands_out
    }

    /// Whether it is one move that neither brackets nor a title make a list. A title does so only if
    /// the move is short, or is worded as the list `before` it is.
    fn is_stray(&self, before: Option<&Candidate<L>>) -> bool {
        let is_alike = before.is_some_and(|before| before.outline.wording == self.outline.wording);
        let is_titled =
            self.title == Some(Title::Answer) && (is_alike || self.outline.first.ends_tersely());
        self.list.len == 1 && !self.list.bracketed && !is_titled
    }

    /// Whether it is the answer rather than an `earlier` list.
    fn replaces(&self, earlier: &Candidate<L>) -> bool {
        let (len, earlier_len) = (self.list.len, earlier.list.len);
        let is_alike = self.outline.first.shape == earlier.outline.first.shape
            && self.list.bracketed == earlier.list.bracketed
            && self.outline.last.frame.in_sentence == earlier.outline.last.frame.in_sentence;
        match self.title {
            Some(Title::Answer) => true,
            Some(Title::Check) => len > earlier_len,
            _ => is_alike && len > 1 || 2 * len > earlier_len,
        }
    }
}

pub(crate) struct Choice<L> {
    best: Option<Candidate<L>>,
    /// The last stray, and whether an earlier one was another move.
    stray: Option<Candidate<L>>,
    strays_differ: bool,
    /// The lists that lost, if they are kept.
    others: Option<Vec<List<L>>>,
    several: bool,
    ignored: Vec<u64>,
    /// Every position, until there is a list of moves.
    pub positions: Option<List<L>>,
    /// How many lines might be moves and belong to no list.
    pub strays: u64,
    pub total: Option<Stated>,
    pub has_text: bool,
}

impl<L: Listener> Choice<L> {
    pub(crate) fn new(keep_all: bool) -> Self {
        Choice {
            best: None,
            stray: None,
            strays_differ: false,
            others: keep_all.then(Vec::new),
            several: false,
            ignored: Vec::new(),
            positions: None,
            strays: 0,
            total: None,
            has_text: false,
        }
    }

    /// Notes a line with a move that is not played.
    pub(crate) fn ignore(&mut self, line: u64) {
        if let Err(at) = self.ignored.binary_search(&line) {
            self.ignored.insert(at, line);
            self.ignored.truncate(MOST_IGNORED);
        }
    }

    /// Takes a list that has ended.
    pub(crate) fn offer(&mut self, next: Candidate<L>) {
        let loser = if next.is_stray(self.best.as_ref()) {
            let claim = next.outline.last.claim;
            let earlier = self.stray.replace(next);
            self.strays_differ |=
                earlier.iter().any(|it| !it.outline.last.claim.agrees_with(claim));
            earlier
        } else if self.best.as_ref().is_none_or(|best| next.replaces(best)) {
            self.best.replace(next)
        } else {
            Some(next)
        };
        self.reject(loser);
    }

    fn reject(&mut self, loser: Option<Candidate<L>>) {
        let Some(Candidate { list, lines, .. }) = loser else { return };
        lines.into_iter().for_each(|line| self.ignore(line));
        if list.len == 1 && !list.bracketed {
            self.strays += 1;
            return;
        }
        self.several = true;
        if let Some(others) = &mut self.others {
            others.push(list);
        }
    }

    pub(crate) fn finish(mut self, shows_positions: bool) -> Reading<L> {
        let total = self.total.map(|stated| stated.number.into());
        let is_empty = !self.has_text || total == Some(0);
        let (mut best, mut stray) = (self.best.take(), self.stray.take());
        if best.is_none() && !self.strays_differ && !is_empty {
            best = stray.take_if(|stray| stray.outline.first.may_stand_alone());
        }
        self.reject(stray);
        let positions =
            self.positions.take().filter(|list| list.len >= FEWEST_POSITIONS || shows_positions);
        let shown = positions.as_ref().map_or(0, |list| list.len);
        let scattered = best.take_if(|best| best.is_scattered(self.strays, shown));
        let is_scattered = scattered.is_some() || self.strays_differ;
        self.reject(scattered);
        let answer = match best.map(|best| best.list).or(positions) {
            None if is_scattered => Err(Obstacle::Scattered),
            None if !is_empty => Err(Obstacle::NoMoves),
            list => Ok(list),
        };
        let others = self.others.unwrap_or_default();
        Reading {
            others,
            several: self.several,
            ignored: self.ignored,
            total,
            ..Reading::of(answer)
        }
    }
}
