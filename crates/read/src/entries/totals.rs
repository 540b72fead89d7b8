//! The number of moves that a text states for its list. It never changes which moves are read.

use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

/// How surely a number is the total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// "Total: 7", which does not say of what.
    Vague,
    /// "7 moves", or a number alone on the first or the last line.
    Likely,
    /// "Total moves: 7".
    Certain,
}

#[derive(Clone, Copy)]
pub(crate) struct Stated {
    pub number: u32,
    sureness: Sureness,
}

impl Stated {
    pub(crate) fn bare(number: u32) -> Stated {
        Stated { number, sureness: Sureness::Likely }
    }

    /// The total that a line of prose states. A number that equals the `disks` may only repeat them, as
    /// in "Moves for 2:", unless the line calls it the total of the moves.
    pub(crate) fn of(tokens: &[Token], disks: usize) -> Option<Stated> {
        let has = |word| tokens.iter().any(|token| token.word() == Some(word));
        // "7次" counts moves after a word for a total or for moving. "第7次移动" is one move.
        let first_number = tokens.iter().position(|token| token.number().is_some())?;
        let moved = tokens[..first_number].iter().any(|token| token.word() == Some(Word::Move));
        let counts_times = has(Word::Total) || moved;
        let is_noun = |token: &Token| {
            token.word() == Some(Word::Moves)
                || counts_times && token.word() == Some(Word::StepAfter)
        };
        let words = tokens.iter().filter(|token| !token.is_punctuation());
        let others = words.filter(|token| token.word().is_some_and(|word| word != Word::Filler));
        let sureness = match (tokens.iter().any(is_noun), has(Word::Total)) {
            (true, true) => Sureness::Certain,
            (true, false) => Sureness::Likely,
            // With more words, it is the total of something else, such as disks or calls.
            (false, true) if others.count() <= 2 && !has(Word::Disks) => Sureness::Vague,
            _ => return None,
        };
        let is_stated = |&at: &usize| {
            let kind = |back: usize| Some(tokens[at.checked_sub(back)?].kind);
            let next = tokens[at + 1..].iter().find(|token| !token.is_punctuation());
            tokens[at].number().is_some()
                && match (kind(2), kind(1)) {
                    // This is the end of a formula, or the value of a variable as in "n = 3".
                    (_, Some(Kind::Letter(_) | Kind::Number(_))) => false,
                    (Some(Kind::Letter(_)), Some(Kind::Colon)) => false,
                    _ => next.is_none_or(is_noun),
                }
        };
        let before_noun =
            (0..tokens.len()).filter(is_stated).find(|&at| tokens[at + 1..].iter().any(is_noun));
        let at = before_noun.or_else(|| (0..tokens.len()).rfind(is_stated))?;
        let number = tokens[at].number()?;
        (sureness == Sureness::Certain || number as usize != disks)
            .then_some(Stated { number, sureness })
    }

    /// The surer of two totals, or else the later.
    pub(crate) fn surer(earlier: Option<Stated>, later: Option<Stated>) -> Option<Stated> {
        earlier.into_iter().chain(later).max_by_key(|stated| stated.sureness)
    }
}
