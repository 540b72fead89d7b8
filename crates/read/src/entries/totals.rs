//! The number of moves that a text states for its list.

use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

/// How surely a number is the total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    /// "Minimum moves: 7", which may be what the list should have had.
    Least,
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

/// The number that a token is. A value such as `None` is one that no list has.
fn value(token: &Token) -> Option<u32> {
    if token.word() == Some(Word::Nothing) { Some(u32::MAX) } else { token.number() }
}

/// The index of the number with which some tokens end, as in "Moves: 7" or "The moves were 7". It
/// must not be a peg, the end of a formula, or the value of a variable as in "n = 3".
fn closing_value(tokens: &[Token]) -> Option<usize> {
    let at = tokens.iter().rposition(|token| !token.is_punctuation())?;
    let is_value = match tokens[..at] {
        [.., Token { kind: Kind::Letter(_), .. }, Token { kind: Kind::Colon, .. }] => false,
        [.., before] => {
            !before.is_slot()
                && !before.is_peg_noun()
                && !matches!(before.word(), Some(Word::To | Word::Disk))
        }
        [] => false,
    };
    is_value.then_some(at)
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
        let first_number = tokens.iter().position(|token| value(token).is_some())?;
        let moved = tokens[..first_number].iter().any(|token| token.word() == Some(Word::Move));
        let counts_times = has(Word::Total) || moved;
        let is_noun = |token: &Token| {
            token.word() == Some(Word::Moves)
                || counts_times && token.word() == Some(Word::StepAfter)
        };
        let words = tokens.iter().filter(|token| !token.is_punctuation());
        let others = words.filter(|token| {
            token.word().is_some_and(|word| !matches!(word, Word::Filler | Word::Nothing))
        });
        let sureness = match (tokens.iter().any(is_noun), has(Word::Total) || has(Word::Count)) {
            (true, _) if has(Word::Least) => Sureness::Least,
            (true, true) => Sureness::Certain,
            (true, false) => Sureness::Likely,
            // With more words, it is the total of something else, such as disks or calls.
            (false, true) if others.count() <= 2 && !has(Word::Disks) && !has(Word::Disk) => {
                Sureness::Vague
            }
            _ => return None,
        };
        // "7 moves", where the number does not end a formula.
        let counts = |&at: &usize| {
            let is_in_formula = at > 0 && tokens[at - 1].is_slot();
            tokens[at].number().is_some()
                && tokens.get(at + 1).is_some_and(is_noun)
                && !is_in_formula
        };
        let at = (0..tokens.len()).find(counts).or_else(|| closing_value(tokens))?;
        let number = value(&tokens[at])?;
        (sureness == Sureness::Certain || number == 0 || number as usize != disks)
            .then_some(Stated { number, sureness })
    }

    /// The surer of two totals, or else the later.
    pub(crate) fn surer(earlier: Option<Stated>, later: Option<Stated>) -> Option<Stated> {
        earlier.into_iter().chain(later).max_by_key(|stated| stated.sureness)
    }
}
