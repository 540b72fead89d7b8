//! Which of a text's lists is the answer. It is the last one, unless that is a remark on the one
//! before it.

use crate::entries::signs::{Sign, Title};
use crate::entries::totals::Stated;
use crate::lists::history::History;
use crate::terms::claim::Batch;
use crate::terms::reading::{List, Listener, MOST_IGNORED, Obstacle, Reading};

/// This many stray moves show that a list of one or two is a stray as well.
const FEWEST_STRAYS: u64 = 4;

/// A list of positions needs this many, since a start and a goal alone are only the puzzle.
const FEWEST_POSITIONS: u64 = 3;

/// A list, and how it stands in its text.
pub(crate) struct Candidate<L> {
    pub list: List<L>,
    title: Option<Title>,
    /// Its first lines.
    lines: Vec<u64>,
    /// How many lines look like its moves and are not moves.
    pub broken: u64,
}

impl<L: Listener> Candidate<L> {
    pub(crate) fn new(list: List<L>, title: Option<Title>) -> Self {
        Candidate { list, title, lines: Vec::new(), broken: 0 }
    }

    /// Adds moves to the list. The listener hears none after a doubt.
    pub(crate) fn send(&mut self, batch: &Batch) {
        let mut lines = batch.claims.iter().map(|claim| batch.line + claim.line());
        self.list.lines.1 = lines.clone().next_back().unwrap_or(self.list.lines.1);
        self.list.len += batch.claims.len() as u64;
        while self.lines.len() < MOST_IGNORED
            && let Some(line) = lines.next()
        {
            self.lines.extend((self.lines.last() != Some(&line)).then_some(line));
        }
        if self.list.doubt.is_none() {
            self.list.listener.moves(batch);
        }
    }

    /// Whether it is clearly a list of moves, so that positions cannot be the answer.
    pub(crate) fn is_beyond_doubt(&self) -> bool {
        self.list.len > 2 * (self.broken + FEWEST_STRAYS)
    }

    /// Whether it is only a few matches among more lines of the same kind, or among many strays.
    fn is_scattered(&self, strays: u64) -> bool {
        let stands_out =
            self.title == Some(Title::Answer) || self.list.bracketed || self.list.len > 2;
        self.broken >= self.list.len && !self.list.abridged
            || strays >= FEWEST_STRAYS && !stands_out
    }
}

pub(crate) struct Choice<L> {
    best: Option<(Candidate<L>, History)>,
    /// The lists that lost, if they are kept.
    others: Option<Vec<List<L>>>,
    several: bool,
    ignored: Vec<u64>,
    /// Every position, until there is a list of moves.
    pub positions: Option<List<L>>,
    /// How many lines might be moves and belong to no list.
    pub strays: u64,
    total: Option<u32>,
    stated: Option<Stated>,
    pub has_text: bool,
}

impl<L: Listener> Choice<L> {
    pub(crate) fn new(keep_all: bool) -> Self {
        let (others, ignored) = (keep_all.then(Vec::new), Vec::new());
        Choice {
            best: None,
            others,
            several: false,
            ignored,
            positions: None,
            strays: 0,
            total: None,
            stated: None,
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
    pub(crate) fn offer(&mut self, next: Candidate<L>, history: History) {
        let wins = self.best.as_ref().is_none_or(|(best, earlier)| {
            let (len, best_len) = (next.list.len, best.list.len);
            let is_alike =
                earlier.wordings.iter().any(|(wording, _)| *wording == history.wordings[0].0);
            match next.title {
                _ if earlier.is_weak => !history.is_weak || len >= best_len,
                Some(Title::Answer) => true,
                Some(Title::Check) => len > best_len,
                _ => is_alike && len > 1 || 2 * len > best_len,
            }
        });
        let loser = if wins {
            self.best.replace((next, history)).map(|(best, _)| best)
        } else {
            Some(next)
        };
        loser.into_iter().for_each(|loser| self.reject(loser));
    }

    fn reject(&mut self, Candidate { list, lines, .. }: Candidate<L>) {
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

    pub(crate) fn note_total(&mut self, sign: &Sign) {
        self.total = sign.total.or(self.total);
        self.stated = Stated::surer(self.stated, sign.stated);
    }

    /// The reading. Positions, or a stated total of 0, outweigh a lone aside.
    pub(crate) fn finish(mut self) -> Reading<L> {
        let positions = self.positions.take().filter(|list| list.len >= FEWEST_POSITIONS);
        let is_empty = !self.has_text || self.total == Some(0);
        let is_scattered =
            self.best.as_ref().is_some_and(|(best, _)| best.is_scattered(self.strays));
        let is_outweighed = |history: &History| {
            history.is_weak && history.is_one_move() && (positions.is_some() || is_empty)
        };
        if let Some((loser, _)) =
            self.best.take_if(|(_, history)| is_scattered || is_outweighed(history))
        {
            self.reject(loser);
        }
        let answer = match self.best.map(|(best, _)| best.list).or(positions) {
            None if is_scattered => Err(Obstacle::Scattered),
            None if !is_empty => Err(Obstacle::NoMoves),
            list => Ok(list),
        };
        Reading {
            answer,
            others: self.others.unwrap_or_default(),
            several: self.several,
            ignored: self.ignored,
            total: self.stated.map(|stated| stated.number.into()),
            speaks_of_total: self.total.is_some(),
            form: None,
        }
    }
}
