//! Words on a line that are about a move, and must not hide it, add another, or pass for one.

use super::Evidence;
use super::split::Phrase;
use super::statement::{Grammar, Statement};
use super::token::{Kind, Token, says};
use super::words::Cue;

/// A remark begins within this many tokens of the start of its line, if it does at all.
const LONGEST_MOVE: usize = 32;

/// Whether a line's only move is an example, a total or a question.
pub(super) fn is_only_mentioned(tokens: &[Token], only: &Statement) -> bool {
    let pegs = only.from.end.max(only.to.end);
    let before = &tokens[..tokens.iter().take_while(|token| token.end <= pegs).count()];
    let asks = tokens.last().is_some_and(|last| last.kind == Kind::Question);
    says(before, Cue::Example)
        || says(before, Cue::Total) && only.disk.is_none()
        || asks && only.step.is_none() && only.wording.evidence == Evidence::Wordy
}

/// Whether a word such as "wait" stands as an exclamation, and not within a sentence.
pub(super) fn takes_back(tokens: &[Token]) -> bool {
    let is_word =
        |at: usize| tokens.get(at).and_then(Token::cue).is_some_and(|cue| cue != Cue::Syllable);
    (0..tokens.len()).any(|at| {
        tokens[at].cue() == Some(Cue::Correction)
            && !(is_word(at.wrapping_sub(1)) && is_word(at + 1))
    })
}

impl Grammar {
    /// [`phrases`](Grammar::phrases), unless the line is one move and a remark that names pegs.
    pub(super) fn before_remark(&self, tokens: &[Token]) -> Vec<Phrase> {
        let whole = self.phrases(tokens);
        let parts = |&at: &usize| {
            matches!(tokens[at].kind, Kind::Open(false) | Kind::Bar | Kind::Comma | Kind::Stop)
        };
        let states_move = |at: usize| {
            let leads = |token: &Token| matches!(token.kind, Kind::Arrow | Kind::Word(Cue::To, _));
            let head = tokens[..at].iter().any(leads).then(|| self.statement(&tokens[..at]))??;
            (!head.wording.is_weak() && head.from.end > 0).then_some((at, head))
        };
        let found = (2..tokens.len().min(LONGEST_MOVE)).filter(parts).find_map(states_move);
        let Some((at, head)) = found else { return whole };
        let remark = &tokens[at..];
        let has_words = remark.iter().any(|token| token.cue().is_some());
        let names_peg =
            remark.iter().any(|token| token.label().is_some() && token.number().is_none());
        let is_set_off = match remark[0].kind {
            Kind::Open(_) => remark
                .iter()
                .position(|token| token.kind == Kind::Close)
                .is_none_or(|close| close + 2 >= remark.len()),
            kind => kind == Kind::Bar,
        };
        let spoils = match &whole[..] {
            // In "A -> B (top 2 disks)" the remark makes an outline of the move.
            [] => names_peg || !says(remark, Cue::Disks),
            [(_, only)] => (only.from.value, only.to.value) != (head.from.value, head.to.value),
            [(_, first), (_, second)] => {
                is_set_off && (remark[0].kind != Kind::Bar || first.core != second.core)
            }
            _ => false,
        };
        if has_words && spoils { vec![(0..at, head)] } else { whole }
    }
}
