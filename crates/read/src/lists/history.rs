//! Where a list ends: the signals that join a move to the list before it, or part it from that.

use crate::entries::signs::{Phase, Sign};
use crate::entries::{Entry, Move};
use crate::phrases::Phrase;
use crate::records::Frame;
use crate::terms::Options;
use crate::terms::claim::Claim;

/// The most wordings, and the most shapes of lines between its moves, that a list remembers.
const MOST_SHAPES: usize = 32;

/// The headings of a list are the last so many lines before it.
const HEADINGS: usize = 4;

/// A list that opens again repeats at least this many of its first moves.
const FEWEST_REPEATED: usize = 3;

/// How many of a list's first moves are kept to see whether it opens again.
const OPENING: usize = 128;

/// What the text between a list and the next move says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Junction {
    Joins,
    Parts,
    /// No signal applies.
    Silent,
}

/// The last move of a list.
#[derive(Clone, Copy)]
pub(crate) struct Last {
    pub claim: Claim,
    /// Its place in the list, from 1, and the step that the text gives it.
    pub place: u64,
    pub step: Option<u32>,
    pub line: u64,
    pub frame: Frame,
    /// Whether there is a line between it and the move before it.
    pub is_spaced: bool,
    /// Whether there is text between it and any move before it.
    pub is_headed: bool,
    pub has_echo: bool,
}

/// What a list has been like so far.
pub(crate) struct History {
    /// Its wordings, each with a phrase in it.
    pub wordings: Vec<(u64, Phrase)>,
    /// Whether it is made of asides.
    pub is_weak: bool,
    pub last: Last,
    opening: Vec<Claim>,
    first_step: Option<u32>,
    headings: Vec<Sign>,
    /// The shapes of the lines between its moves.
    interludes: Vec<u64>,
}

impl Last {
    fn of(mv: &Move, place: u64, is_spaced: bool, is_headed: bool) -> Last {
        let (line, frame) = (mv.record.line, mv.record.frame);
        Last {
            claim: mv.claim,
            place,
            step: mv.step,
            line,
            frame,
            is_spaced,
            is_headed,
            has_echo: false,
        }
    }
}

impl History {
    /// The history of a list whose `first` move comes after these `signs`.
    pub(crate) fn new(first: &Move, signs: &[Sign], is_weak: bool) -> History {
        History {
            wordings: vec![(first.wording(), first.phrase.clone())],
            is_weak,
            last: Last::of(first, 1, false, true),
            opening: vec![first.claim],
            first_step: first.step,
            headings: signs.iter().rev().take(HEADINGS).copied().collect(),
            interludes: Vec::new(),
        }
    }

    /// Takes in the next move, and the lines that came before it.
    pub(crate) fn extend(&mut self, next: &Move, signs: &[Sign]) {
        self.is_weak &= !self.has(next) && !self.counts_on_to(next);
        if !self.has(next) && self.wordings.len() < MOST_SHAPES {
            self.wordings.push((next.wording(), next.phrase.clone()));
        }
        for sign in signs {
            if !self.is_interlude(sign) && self.interludes.len() < MOST_SHAPES {
                self.interludes.push(sign.shape);
            }
        }
        self.opening.extend((self.opening.len() < OPENING).then_some(next.claim));
        self.last = Last::of(
            next,
            self.last.place + 1,
            next.record.line > self.last.line + 1,
            !signs.is_empty(),
        );
    }

    /// Whether a move is in one of its wordings.
    pub(crate) fn has(&self, next: &Move) -> bool {
        self.wordings.iter().any(|(wording, _)| *wording == next.wording())
    }

    pub(crate) fn is_one_move(&self) -> bool {
        self.opening.len() == 1
    }

    pub(crate) fn is_interlude(&self, sign: &Sign) -> bool {
        self.interludes.contains(&sign.shape)
    }

    pub(crate) fn counts_on_to(&self, next: &Move) -> bool {
        next.step.map(u64::from) == Some(self.last.step.map_or(self.last.place, u64::from) + 1)
    }

    /// The first signal that applies to `next`. `signs` come before it, and `ahead` after it.
    pub(crate) fn junction(
        &self,
        next: &Move,
        signs: &[Sign],
        ahead: &[Entry],
        options: &Options,
    ) -> Junction {
        let (frame, last) = (next.record.frame, self.last.frame);
        if frame.series == last.series && (frame.series != 0 || self.counts_on_to(next)) {
            return Junction::Joins;
        }
        let is_own = self.has(next);
        let lead = (!is_own).then(|| next.lead());
        let news: Vec<&Sign> = signs.iter().filter(|sign| !self.recurs(sign, ahead)).collect();
        if news.iter().copied().chain(&lead).any(|sign| sign.title.is_some()) {
            return Junction::Parts;
        }
        let is_followed = ahead
            .iter()
            .find(|entry| !matches!(entry, Entry::Position(..)))
            .and_then(Entry::as_move)
            .is_some_and(|after| after.wording() == next.wording());
        let opens_again = (!news.is_empty() || !is_own && is_followed)
            && self.is_opened_by(next, signs, ahead, options);
        let phase = signs.iter().chain(&lead).filter_map(|sign| sign.phase).max();
        let is_phase = phase == Some(Phase::Named) || phase == Some(Phase::Implied) && !opens_again;
        if is_phase && self.first_step <= Some(1) && (is_own || !is_followed) {
            return Junction::Joins;
        }
        // Moves that each have a heading or a fence to themselves are still one list.
        let are_alone = is_own && self.last.is_headed && !is_followed;
        let is_set_off = frame.block != last.block
            || news.iter().any(|sign| sign.is_total || self.is_headed_again_by(sign));
        let starts_again = next.step.is_some_and(|step| {
            step <= 1 && (!is_own || Some(step) < self.last.step || !signs.is_empty())
        });
        let parts =
            frame.series != last.series || is_set_off && !are_alone || starts_again || opens_again;
        if parts { Junction::Parts } else { Junction::Silent }
    }

    /// Whether a line comes all through the list, as in a trace, and so says nothing of its end.
    fn recurs(&self, sign: &Sign, ahead: &[Entry]) -> bool {
        let is_same = |other: &&Sign| other.shape == sign.shape;
        // The lines up to the second move ahead.
        let soon = ahead[..ahead.len().min(128)]
            .split_inclusive(|entry| entry.as_move().is_some())
            .take(2);
        let soon = soon.filter(|gap| gap.last().is_some_and(|last| last.as_move().is_some()));
        self.is_interlude(sign)
            || soon.flatten().filter_map(Entry::sign).any(|other| is_same(&other))
            || sign.numbers.is_some() && self.headings.iter().filter(is_same).count() > 1
    }

    /// Whether a line is one of the list's own headings with another number.
    fn is_headed_again_by(&self, sign: &Sign) -> bool {
        self.headings.iter().any(|own| own.shape == sign.shape && own.numbers != sign.numbers)
    }

    /// Whether the moves from `next` on begin as this list does. A solution comes back to its first
    /// moves by itself, but only before it is complete, and for less than half of its length.
    fn is_opened_by(
        &self,
        next: &Move,
        signs: &[Sign],
        ahead: &[Entry],
        options: &Options,
    ) -> bool {
        let (moves, len) =
            ([next].into_iter().chain(ahead.iter().filter_map(Entry::as_move)), self.opening.len());
        let repeated = moves
            .zip(&self.opening)
            .take_while(|(mv, first)| mv.claim.agrees_with(**first))
            .count();
        let may_be_over =
            (len + 1).ilog2() as usize >= options.disks || signs.iter().any(|sign| sign.takes_back);
        repeated >= FEWEST_REPEATED && (may_be_over || 2 * repeated >= len)
            || repeated == len && signs.iter().any(|sign| sign.leads)
    }
}
