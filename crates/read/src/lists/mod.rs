//! Entries to lists. Each move gets a [`Placement`], and what stands between moves is kept until
//! the next one shows whether it was inside a list.

pub(crate) mod choice;
pub(crate) mod history;
pub(crate) mod placement;

use crate::entries::signs::{Phase, Sign, takes_back, title_of};
use crate::entries::{Entry, Move};
use crate::lists::choice::{Candidate, Choice};
use crate::lists::history::{History, Last};
use crate::lists::placement::{MoveInContext, Placement};
use crate::records::{Body, Frame, Record};
use crate::terms::Options;
use crate::terms::claim::{Batch, Label, Name, Position};
use crate::terms::reading::{List, Listener, Obstacle, Reading};

/// Only the last so many lines of a gap are kept.
const MOST_SIGNS: usize = 32;

/// What has come since the last move that was played.
#[derive(Default)]
struct Gap {
    signs: Vec<Sign>,
    /// A line that is a doubt if the list goes on, unless the steps count on across it.
    unsure: Option<Obstacle>,
    /// A line that is a doubt if the list goes on, and what that line stands in.
    broken: Option<(Obstacle, Frame)>,
    /// If there was an ellipsis, whether it came right after the move.
    ellipsis: Option<bool>,
    has_position: bool,
}

pub(crate) struct Lists<'a, L> {
    options: &'a Options,
    listen: &'a dyn Fn() -> L,
    open: Option<(Candidate<L>, History)>,
    gap: Gap,
    pub choice: Choice<L>,
}

impl<'a, L: Listener> Lists<'a, L> {
    pub(crate) fn new(options: &'a Options, listen: &'a dyn Fn() -> L) -> Self {
        Lists {
            options,
            listen,
            open: None,
            gap: Gap::default(),
            choice: Choice::new(options.keep_all),
        }
    }

    /// Takes the next entry. `ahead` are those that follow it.
    pub(crate) fn take(&mut self, entry: &Entry, ahead: &[Entry]) {
        match entry {
            Entry::Move(mv) => self.take_move(mv, ahead),
            Entry::Prose(record, sign) => self.take_prose(record, *sign),
            Entry::Position(record, position) => self.take_position(record, position),
            Entry::Ellipsis => {
                self.gap.ellipsis = self.gap.ellipsis.or(Some(self.gap.signs.is_empty()))
            }
            Entry::CutOff(series) => {
                if let Some((open, history)) = &mut self.open {
                    open.list.cut_off |= history.last.frame.series == *series;
                }
            }
        }
        self.choice.has_text |= !matches!(entry, Entry::Prose(record, _) if record.is_blank());
    }

    fn add_sign(&mut self, sign: Sign) {
        self.gap.signs.drain(..self.gap.signs.len().saturating_sub(MOST_SIGNS));
        self.gap.signs.push(sign);
    }

    fn add_broken(&mut self, obstacle: Obstacle, record: &Record) {
        self.gap.broken.get_or_insert((obstacle, record.frame));
        self.choice.ignore(record.line);
    }

    /// A line that is no move is broken if it is an item or a row, or if it looks like the moves.
    fn take_prose(&mut self, record: &Record, sign: Sign) {
        if let Some(phrase) =
            record.phrase().filter(|phrase| !phrase.slots.is_empty() && !record.frame.is_comment)
        {
            let resembles = |history: &History| {
                history.wordings.iter().any(|(_, own)| phrase.resembles(own, self.options))
            };
            let resembled = self
                .open
                .as_mut()
                .filter(|(_, history)| resembles(history))
                .map(|(open, _)| open.broken += 1);
            if resembled.is_some() || phrase.is_spoiled_move() || record.frame.is_item_or_row() {
                return self.add_broken(Obstacle::Broken(record.doubt()), record);
            }
        }
        if sign.takes_back {
            self.gap.unsure.get_or_insert(Obstacle::Correction(record.doubt()));
        }
        // A bare number is the total only on the first line or on the last.
        if !sign.is_bare_number || !self.choice.has_text {
            self.choice.note_total(&sign);
        }
        self.choice.strays += u64::from(
            matches!(record.body, Body::Picture)
                && self.open.as_ref().is_none_or(|(_, history)| history.wordings[0].1.is_bare()),
        );
        self.add_sign(sign);
    }

    fn take_position(&mut self, record: &Record, position: &Position) {
        // One row of a picture, such as `[ 1 ] [   ] [   ]`, is not a whole position.
        let sizes = || position.stacks.iter().map(|stack| stack.disks.len());
        let is_row = sizes().all(|size| size <= 1) && sizes().sum::<usize>() < self.options.disks;
        let lead = self.gap.signs.last_mut().and_then(|lead| lead.names_end.take());
        let has_moves = self.open.as_ref().is_some_and(|(open, _)| open.is_beyond_doubt());
        if !is_row && lead != Some(Name::Role(2)) && !has_moves {
            let new = || List {
                of_positions: true,
                ..List::new((self.listen)(), record.line, record.quote())
            };
            let list = self.choice.positions.get_or_insert_with(new);
            (list.len, list.lines.1) = (list.len + 1, record.line);
            list.listener.reached(position);
        }
        // Only the first position after a move shows where that move leads.
        let Gap { signs, unsure, ellipsis, has_position, .. } = &self.gap;
        let is_near = !has_position && signs.len() <= 2 && title_of(signs).is_none();
        if is_near && !is_row && lead.is_none() && unsure.is_none() && ellipsis.is_none() {
            self.show(position);
        }
        self.gap.has_position = true;
    }

    fn take_move(&mut self, mv: &Move, ahead: &[Entry]) {
        let (record, history) = (mv.record, self.open.as_ref().map(|(_, history)| history));
        match (MoveInContext { mv, history, signs: &self.gap.signs, ahead, options: self.options })
            .placement()
        {
            Placement::Continues => return self.go_on(mv),
            Placement::Begins => return self.begin(mv, false),
            Placement::BeginsWeakly => return self.begin(mv, true),
            Placement::Echo => {
                self.open.iter_mut().for_each(|(_, history)| history.last.has_echo = true);
                // A heading that announces its move still heads a phase.
                if mv.lead().phase == Some(Phase::Named) {
                    self.add_sign(mv.lead());
                }
            }
            Placement::Ignored => self.add_sign(mv.lead()),
            Placement::Aside => {
                self.gap.unsure.get_or_insert(Obstacle::Aside(record.doubt()));
                self.choice.strays += 1;
                self.add_sign(mv.lead());
            }
            Placement::Misfit => self.add_broken(Obstacle::Broken(record.doubt()), record),
            Placement::OutOfOrder => self.add_broken(Obstacle::OutOfOrder(record.doubt()), record),
            Placement::StepAgain => self.add_broken(Obstacle::Correction(record.doubt()), record),
        }
        self.choice.ignore(record.line);
    }

    fn begin(&mut self, mv: &Move, is_weak: bool) {
        self.close();
        let (gap, frame) = (std::mem::take(&mut self.gap), mv.record.frame);
        // A broken first item or row is inside the list. Bare numbers that are no pegs may be a
        // header, such as the disks and the total.
        let broken = gap.broken.filter(|(_, other)| *other == frame && frame.is_item_or_row());
        let is_past_pegs = |label: Label| match label.name() {
            Name::Number(number) => usize::from(number) > self.options.pegs,
            _ => false,
        };
        let may_be_header =
            mv.is_bare() && (is_past_pegs(mv.claim.from()) || is_past_pegs(mv.claim.to()));
        let list = List {
            bracketed: frame.series != 0,
            names_disks: mv.claim.disk().is_some(),
            disks_from_zero: mv.disks_from_zero,
            doubt: broken
                .map(|(obstacle, _)| obstacle)
                .or(may_be_header.then(|| Obstacle::Broken(mv.record.doubt()))),
            ..List::new((self.listen)(), mv.record.line, mv.record.quote())
        };
        let title = mv.lead().title.or(title_of(&gap.signs));
        self.open = Some((Candidate::new(list, title), History::new(mv, &gap.signs, is_weak)));
        self.play(mv);
    }

    /// Makes a move the next of the open list, or the first if there is none.
    pub(crate) fn go_on(&mut self, mv: &Move) {
        let Some((Candidate { list, .. }, history)) = &mut self.open else {
            return self.begin(mv, false);
        };
        let gap = std::mem::take(&mut self.gap);
        let correction =
            takes_back(mv.phrase.core()).then(|| Obstacle::Correction(mv.record.doubt()));
        let unsure = gap.unsure.or(correction).filter(|_| !history.counts_on_to(mv));
        list.abridged |= gap.ellipsis.is_some() && !history.counts_on_to(mv);
        if list.doubt.is_none() && !list.abridged {
            list.doubt = gap.broken.map(|(obstacle, _)| obstacle).or(unsure);
        }
        history.extend(mv, &gap.signs);
        self.play(mv);
    }

    fn play(&mut self, mv: &Move) {
        let (record, Some((open, _))) = (mv.record, &mut self.open) else { return };
        if open.list.abridged {
            return self.choice.ignore(record.line);
        }
        for (label, place) in [mv.claim.from(), mv.claim.to()].into_iter().zip(mv.places.clone()) {
            if label == Label::UNKNOWN {
                open.list.doubt.get_or_insert_with(|| Obstacle::Stranger(record.doubt()));
            }
            open.list.note_spelling(
                label,
                place.and_then(|place| record.text.get(place)),
                self.options.pegs,
            );
        }
        open.send(&Batch {
            line: record.line,
            claims: &[mv.claim],
            quote: &|_| record.quote().into(),
        });
        let remark = &mv.phrase.tokens[mv.phrase.core().len()..];
        if takes_back(remark) {
            self.gap.unsure = Some(Obstacle::Correction(record.doubt()));
            self.add_sign(Sign::of_words(remark));
        }
    }

    /// Whether the list would go on unharmed if the next record were in its wording.
    pub(crate) fn is_sound(&self) -> bool {
        let is_clear =
            self.gap.unsure.is_none() && self.gap.broken.is_none() && self.gap.ellipsis.is_none();
        is_clear && self.open.as_ref().is_some_and(|(open, _)| !open.list.abridged)
    }

    /// The last move of the open list, if no text has come after it.
    pub(crate) fn last(&self) -> Option<&Last> {
        self.open
            .as_ref()
            .map(|(_, history)| &history.last)
            .filter(|last| self.gap.signs.is_empty() && !last.has_echo)
    }

    /// Plays moves from the fast path. The last of them has this `step`.
    pub(crate) fn streak(&mut self, batch: &Batch, step: Option<u32>) {
        let (Some((open, History { last, .. })), [earlier @ .., claim]) =
            (&mut self.open, batch.claims)
        else {
            return;
        };
        open.send(batch);
        let (line, before) = (
            open.list.lines.1,
            earlier.last().map_or(last.line, |claim| batch.line + claim.line()),
        );
        *last = Last {
            claim: *claim,
            place: open.list.len,
            step,
            line,
            is_spaced: line > before + 1,
            ..*last
        };
        self.gap.has_position = false;
    }

    /// Passes on the position that follows the last move.
    pub(crate) fn show(&mut self, position: &Position) {
        if let Some((Candidate { list, .. }, _)) = &mut self.open
            && list.doubt.is_none()
            && !list.abridged
        {
            list.listener.shown(position);
        }
        self.gap.has_position = true;
    }

    fn close(&mut self) {
        let Some((mut open, history)) = self.open.take() else { return };
        // A broken last item of a series is inside the list too.
        let series = Some(history.last.frame.series).filter(|&series| series != 0);
        let broken = self.gap.broken.take_if(|(_, frame)| Some(frame.series) == series);
        if open.list.doubt.is_none() && !open.list.abridged && self.gap.ellipsis.is_none() {
            open.list.doubt = broken.map(|(obstacle, _)| obstacle);
        }
        open.list.abridged |= self.gap.ellipsis == Some(true);
        self.choice.offer(open, history);
    }

    pub(crate) fn finish(mut self) -> Reading<L> {
        if let Some(closing) = self.gap.signs.last().filter(|sign| sign.is_bare_number) {
            self.choice.note_total(closing);
        }
        self.close();
        let mut reading = self.choice.finish();
        // Where no row of a table is a move, the first one shows why.
        if let (Err(why @ Obstacle::NoMoves), Some((broken, Frame { is_row: true, .. }))) =
            (&mut reading.answer, self.gap.broken)
        {
            *why = broken;
        }
        reading
    }
}
