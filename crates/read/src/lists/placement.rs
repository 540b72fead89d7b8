//! What becomes of one move: it continues the list before it, begins another, or is left out.

use crate::entries::signs::{Sign, Title, title_of};
use crate::entries::{Entry, Move};
use crate::lists::history::{History, Junction};
use crate::terms::Options;
use crate::terms::claim::{Label, Name};
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

pub(crate) enum Placement {
    Continues,
    Begins,
    /// It is an aside, and begins a list only because there is no better one.
    BeginsWeakly,
    /// It repeats its neighbour in another wording.
    Echo,
    /// It is in a comment or a picture.
    Ignored,
    /// It is ignored at either end of a list, and is a doubt inside one.
    Aside,
    /// It is an item of the list's series, and has other fields than the rest.
    Misfit,
    /// Its step has been played already.
    StepAgain,
    /// It is in a later column of a table whose steps count down the columns.
    OutOfOrder,
}

/// A move with what comes before and after it.
pub(crate) struct MoveInContext<'a> {
    pub mv: &'a Move<'a>,
    /// The list before it, and the lines since the last move of that.
    pub history: Option<&'a History>,
    pub signs: &'a [Sign],
    pub ahead: &'a [Entry<'a>],
    pub options: &'a Options,
}

impl MoveInContext<'_> {
    pub(crate) fn placement(&self) -> Placement {
        let MoveInContext { mv, history, signs, ahead, options } = *self;
        let junction =
            history.map_or(Junction::Parts, |history| history.junction(mv, signs, ahead, options));
        let is_step_again =
            mv.step.is_some() && history.is_some_and(|history| mv.step <= history.last.step);
        match junction {
            _ if mv.record.frame.is_comment || self.is_row_of_picture() => Placement::Ignored,
            _ if self.is_echo() => Placement::Echo,
            _ if self.is_only_spoken_of() => Placement::Aside,
            Junction::Silent if self.is_own() && is_step_again && !signs.is_empty() => {
                Placement::StepAgain
            }
            Junction::Silent if self.is_beside_last() => Placement::OutOfOrder,
            Junction::Joins | Junction::Silent if self.is_own() => Placement::Continues,
            Junction::Joins if self.is_item() && mv.phrase.link.is_none() => Placement::Misfit,
            _ if self.is_aside() && self.firm_history().is_some() => Placement::Aside,
            _ if self.is_aside() && self.touches() => Placement::Continues,
            _ if self.is_aside() => Placement::BeginsWeakly,
            Junction::Joins if self.firm_history().is_some() || self.counts_on() => {
                Placement::Continues
            }
            Junction::Silent if self.joins_in_another_wording() => Placement::Continues,
            _ => Placement::Begins,
        }
    }

    /// The list before it, unless that is made of asides.
    fn firm_history(&self) -> Option<&History> {
        self.history.filter(|history| !history.is_weak)
    }

    /// Whether it is in a wording of the list before it.
    fn is_own(&self) -> bool {
        self.history.is_some_and(|history| history.has(self.mv))
    }

    fn is_item(&self) -> bool {
        self.mv.record.frame.series != 0
    }

    fn counts_on(&self) -> bool {
        self.history.is_some_and(|history| history.counts_on_to(self.mv))
    }

    /// Whether it is in no wording of the list, and none of the next `few` moves is in its own.
    fn is_lone(&self, few: usize) -> bool {
        let mut following = self.ahead.iter().filter_map(Entry::as_move).take(few);
        !self.is_own()
            && !self.mv.record.frame.is_item_or_row()
            && following.all(|next| next.wording() != self.mv.wording())
    }

    /// Whether it stands right after the list, or as far from it as the list's own moves stand.
    fn touches(&self) -> bool {
        let is_near = |history: &History| {
            let may_be_spaced = history.last.is_spaced || history.is_one_move() && self.is_lone(2);
            self.mv.record.line <= history.last.line + 1 || may_be_spaced
        };
        self.signs.is_empty() && self.history.is_some_and(is_near)
    }

    /// Whether it has a numbered cell of its own, in the same row as the list's last move.
    fn is_beside_last(&self) -> bool {
        let [step, bar, ..] = self.mv.phrase.tokens[..] else { return false };
        let is_numbered = step.number().is_some() && bar.kind == Kind::Bar;
        is_numbered && self.history.is_some_and(|history| history.last.line == self.mv.record.line)
    }

    /// Whether it opens with a word such as "then" or "finally".
    fn carries_on(&self) -> bool {
        matches!(
            self.mv.phrase.tokens.iter().find_map(Token::word),
            Some(Word::Then | Word::Nth(_))
        )
    }

    /// Whether it is among a few lines of bare numbers after a list that has words.
    fn is_row_of_picture(&self) -> bool {
        let has_words = |history: &History| !history.wordings[0].1.is_bare();
        let is_row = |entry: &&Entry| {
            entry.as_move().is_some_and(|next| next.wording() == self.mv.wording())
        };
        let most = self.options.disks;
        self.mv.is_bare()
            && self.firm_history().is_some_and(has_words)
            && title_of(self.signs) != Some(Title::Answer)
            && self.ahead.iter().take(most).take_while(is_row).count() < most
    }

    /// Whether it is lone, and only repeats the move before it or announces the one after it.
    fn is_echo(&self) -> bool {
        let claim = self.mv.claim;
        let repeats = |history: &History| {
            let is_other_list = self.mv.lead().title.or(title_of(self.signs)).is_some();
            history.last.claim.agrees_with(claim)
                && !history.last.has_echo
                && !self.counts_on()
                && !is_other_list
        };
        // Of two wordings the list's own is played, or else the one that says more.
        let weight = |mv: &Move| {
            let is_own = self.history.is_some_and(|history| history.has(mv));
            let is_sentence = mv.phrase.is_worded() && mv.claim.disk().is_none();
            (is_own, mv.claim.from() != Label::WHEREVER, !is_sentence, mv.step.is_some())
        };
        let near = self.ahead.iter().take(3);
        let next = near
            .take_while(|entry| entry.sign().is_none_or(|sign| sign.title.is_none()))
            .find_map(Entry::as_move);
        let is_announced =
            |next: &Move| next.claim.agrees_with(claim) && weight(next) >= weight(self.mv);
        self.is_lone(1)
            && (self.firm_history().is_some_and(repeats) || next.is_some_and(is_announced))
    }

    /// Whether it is an example, a question, or the large disk between two summaries of an outline.
    fn is_only_spoken_of(&self) -> bool {
        let tokens = &self.mv.phrase.tokens;
        let asks = tokens.last().is_some_and(|last| last.kind == Kind::Question)
            && tokens.iter().any(|token| token.word() == Some(Word::Plain));
        let is_traced =
            |sign| self.is_own() && self.history.is_some_and(|history| history.is_interlude(sign));
        let is_outlined = self.signs.last().is_some_and(|sign| sign.is_summary && !is_traced(sign))
            && self.ahead.first().and_then(Entry::sign).is_some_and(|sign| sign.is_summary)
            && self.mv.claim.disk() != Some(1);
        self.mv.record.frame.is_mentioned
            || is_outlined
            || asks && !self.is_own() && self.mv.step.is_none()
    }

    /// Whether it is lone, and says less than the moves of a list do.
    fn is_aside(&self) -> bool {
        let (claim, phrase) = (self.mv.claim, self.mv.phrase);
        let has_words = phrase
            .core()
            .iter()
            .filter_map(Token::word)
            .any(|word| !matches!(word, Word::To | Word::Move));
        let begins_like_list =
            |history: &History| phrase.resembles(&history.wordings[0].1, self.options);
        let is_sentence = (has_words || matches!(claim.from().name(), Name::Role(_)))
            && !self.carries_on()
            && !self.history.is_some_and(begins_like_list);
        let is_unnumbered = self.mv.step.is_none()
            && self.firm_history().is_some_and(|history| history.last.step.is_some());
        let says_less = claim.from() == Label::WHEREVER
            || claim.disk().is_none() && is_sentence
            || is_unnumbered;
        let title =
            self.mv.lead().title.or(title_of(self.signs).filter(|_| self.firm_history().is_none()));
        self.is_lone(2) && says_less && !self.counts_on() && title != Some(Title::Answer)
    }

    /// Whether it touches the list, opens with "then", or is followed by the list's own wording.
    /// Bare numbers and words are never one list.
    fn joins_in_another_wording(&self) -> bool {
        let resumes = |history: &History| {
            let mut moves = self
                .ahead
                .iter()
                .enumerate()
                .filter_map(|(at, entry)| Some((at, entry.as_move()?)));
            moves.by_ref().take(2).find(|(_, next)| history.has(next)).is_some_and(|(at, next)| {
                let signs: Vec<Sign> =
                    self.ahead[..at].iter().filter_map(Entry::sign).copied().collect();
                history.junction(next, &signs, &self.ahead[at + 1..], self.options)
                    != Junction::Parts
            })
        };
        let history = self
            .firm_history()
            .filter(|history| history.wordings[0].1.is_bare() == self.mv.is_bare());
        history.is_some_and(|history| self.touches() || self.carries_on() || resumes(history))
    }
}
