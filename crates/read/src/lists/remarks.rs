//! Lines that hold a move and still are not one: echoes, examples, and the rows of a picture.

use crate::entries::signs::{Sign, Title, title_of};
use crate::entries::{Entry, Move};
use crate::lists::outline::Outline;
use crate::terms::claim::Label;
use crate::tokens::words::Word;

/// A move with what comes before and after it.
pub(crate) struct MoveInContext<'a> {
    pub mv: &'a Move<'a>,
    /// The list before it, and the lines since the last move of that.
    pub outline: Option<&'a Outline>,
    pub signs: &'a [Sign],
    pub ahead: &'a [Entry<'a>],
}

impl MoveInContext<'_> {
    fn is_own(&self, mv: &Move) -> bool {
        self.outline.is_some_and(|outline| outline.has(mv))
    }

    /// Whether it is among fewer lines of bare numbers than there are `disks`, after a list in words.
    pub(crate) fn is_row_of_picture(&self, disks: usize) -> bool {
        let is_row =
            |entry: &&Entry| entry.as_move().is_some_and(|next| next.wording == self.mv.wording);
        self.mv.is_bare()
            && self.outline.is_some_and(|outline| !outline.first.is_bare())
            && title_of(self.signs) != Some(Title::Answer)
            && self.ahead.iter().take(disks).take_while(is_row).count() < disks
    }

    /// Whether it only repeats the move before it or announces the one after it, in another wording.
    /// It can repeat a move only if that is `unechoed`.
    pub(crate) fn is_echo(&self, unechoed: bool) -> bool {
        let mv = self.mv;
        let is_untitled = |entry: &&Entry| entry.sign().is_none_or(|sign| sign.title.is_none());
        let next = self.ahead.iter().take(3).take_while(is_untitled).find_map(Entry::as_move);
        // The heading of a part may announce its first move in the list's own wording.
        let is_headed =
            |next: &Move| next.claim == mv.claim && next.phrase.shape != mv.phrase.shape;
        let heads = || {
            mv.phrase
                .core()
                .iter()
                .any(|it| matches!(it.word(), Some(Word::Phase | Word::Step | Word::StepAfter)))
        };
        if next.is_some_and(is_headed) && heads() {
            return true;
        } else if self.is_own(mv)
            || mv.record.frame.is_item_or_row()
            || next.is_some_and(|next| next.wording == mv.wording)
        {
            return false;
        }
        let repeats = |outline: &Outline| {
            outline.last.claim.agrees_with(mv.claim)
                && !outline.counts_on_to(mv)
                && mv.sign().title.or(title_of(self.signs)).is_none()
        };
        // Of the two wordings the list's own is played, or else the one that says more.
        let weight = |mv: &Move| {
            (self.is_own(mv), mv.claim.from() != Label::WHEREVER, mv.claim.disk().is_some())
        };
        let is_announced =
            |next: &Move| next.claim.agrees_with(mv.claim) && weight(next) >= weight(mv);
        unechoed && self.outline.is_some_and(repeats) || next.is_some_and(is_announced)
    }

    /// Whether it is an example, or the large disk between two summaries of a plan.
    pub(crate) fn is_only_spoken_of(&self) -> bool {
        let is_traced = |sign| self.outline.is_some_and(|outline| outline.is_interlude(sign));
        let is_planned = self.signs.last().is_some_and(|sign| sign.is_summary && !is_traced(sign))
            && self.ahead.first().and_then(Entry::sign).is_some_and(|sign| sign.is_summary)
            && self.mv.claim.disk() != Some(1);
        self.mv.record.frame.is_mentioned || is_planned
    }
}
