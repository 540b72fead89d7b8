//! What the words between moves say about the lists around them.

use crate::entries::totals::Stated;
use crate::phrases::Phrase;
use crate::phrases::cues::Cue;
use crate::terms::claim::Name;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

/// A word counts as a sign among the first few of a sentence, or in one that ends with a colon.
const OPENING: usize = 5;

/// How words introduce the list that follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    /// As the answer: "Final answer:", "Let me start over."
    Answer,
    /// As moves that are gone through again: "Check:", "For example:".
    Check,
    /// As one more list: "Summary:".
    Recap,
}

/// How words introduce the next part of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    /// "Then:" or "Move 2 disks from B to C:", which could head another list as well.
    Implied,
    /// "Phase 2", or "continuing".
    Named,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Sign {
    /// The shape of its record, and a digest of the numbers in it.
    pub shape: u64,
    pub numbers: Option<u32>,
    pub title: Option<Title>,
    pub phase: Option<Phase>,
    /// Whether it ends with a colon, and so introduces what follows.
    pub leads: bool,
    pub is_summary: bool,
    pub takes_back: bool,
    /// The start or the goal, if it speaks of one. A position after it then shows no step.
    pub names_end: Option<Name>,
    /// The number of moves that it states, and whether it is nothing but that number.
    pub total: Option<Stated>,
    pub is_bare_number: bool,
}

/// How some lines introduce the list after them. Another heading puts an end to a "Check:".
pub(crate) fn title_of(signs: &[Sign]) -> Option<Title> {
    let lasts = |title: &Title, sign: &Sign| *title == Title::Answer || !sign.leads;
    signs.iter().fold(None, |title, sign| sign.title.or(title.filter(|title| lasts(title, sign))))
}

/// Whether "wait" opens a clause, or "wrong" closes one.
pub(crate) fn takes_back(tokens: &[Token]) -> bool {
    let is_edge =
        |at: usize| tokens.get(at).and_then(Token::word).is_none_or(|word| word == Word::Filler);
    (0..tokens.len()).any(|at| match tokens[at].word() {
        Some(Word::Wait) => is_edge(at.wrapping_sub(1)),
        Some(Word::Wrong) => is_edge(at + 1),
        _ => false,
    })
}

/// A number in digits, or in a word such as "second".
fn value(token: &Token) -> Option<u32> {
    if let Some(Word::Nth(place)) = token.word() {
        Some(u32::from(place) + 1)
    } else {
        token.number()
    }
}

fn words(tokens: &[Token]) -> Vec<&Token> {
    tokens.iter().filter(|token| !token.is_punctuation()).collect()
}

/// The last title in a sentence. One like "Check: legal" has none, since it introduces nothing.
fn title(sentence: &[Token]) -> Option<Title> {
    let words = words(sentence);
    let word = |at: usize| words.get(at).and_then(|token| token.word());
    let leads = sentence
        .last()
        .is_some_and(|last| last.kind == Kind::Colon || last.word() == Some(Word::Mention));
    if !leads && sentence.iter().any(|token| token.kind == Kind::Colon) {
        return None;
    }
    (0..if leads { words.len() } else { words.len().min(OPENING) }).rev().find_map(|at| match word(
        at,
    ) {
        Some(Word::Answer) => Some(Title::Answer),
        Some(Word::Solution) if words.len() == 1 => Some(Title::Answer),
        Some(Word::Whole) if [at + 1, at + 2].map(word).contains(&Some(Word::Solution)) => {
            Some(Title::Answer)
        }
        Some(Word::Try) | None
            if word(at + 1) == Some(Word::Again) && words[at].number().is_none() =>
        {
            Some(Title::Answer)
        }
        Some(Word::Check) => Some(Title::Check),
        Some(Word::Mention) if leads => Some(Title::Check),
        Some(Word::Recap) => Some(Title::Recap),
        _ => None,
    })
}

/// Whether a sentence heads a later part of a list: "Part two", "Step 2: ...", "Move 2:",
/// "Moves 5-7".
fn is_phase(sentence: &[Token]) -> bool {
    let is_noun = |token: &Token| match token.word() {
        Some(Word::Move) => sentence.len() <= 3,
        Some(Word::Moves) => matches!(sentence, [_, first, ..] if first.number().is_some()),
        Some(Word::StepAfter) => sentence.iter().any(|it| it.word() == Some(Word::Ordinal)),
        word => matches!(word, Some(Word::Phase | Word::Step)),
    };
    sentence.iter().take(OPENING).position(is_noun).is_some_and(|at| {
        let number = sentence[at.saturating_sub(1)..].iter().take(3).find_map(value);
        number
            .map_or(matches!(sentence[at].word(), Some(Word::Phase | Word::StepAfter)), |number| {
                number > 1
            })
    })
}

impl Sign {
    /// The sign of a phrase that is no move.
    pub(crate) fn of_prose(phrase: &Phrase, disks: usize) -> Sign {
        let (tokens, sign) = (&phrase.tokens, Sign::of_words(&phrase.tokens));
        let amount =
            phrase.slots.iter().find(|slot| slot.cue == Cue::Amount).and_then(|slot| slot.number());
        let is_summary = phrase.link.is_some() && phrase.is_summary();
        let carries_on = tokens.iter().find_map(Token::word) == Some(Word::Then);
        let is_part =
            carries_on || is_summary && amount.is_none_or(|amount| (amount as usize) < disks);
        let bare_number = tokens.first().and_then(Token::number).filter(|_| tokens.len() == 1);
        let phase = sign.phase.or(is_part.then_some(Phase::Implied));
        // The heading of a part may count the moves of that part.
        let total = Stated::of(tokens, disks).filter(|_| phase.is_none());
        Sign {
            shape: phrase.outline,
            numbers: tokens
                .iter()
                .filter_map(value)
                .reduce(|all, next| all.wrapping_mul(31) ^ next),
            phase,
            is_summary,
            total: bare_number.map(Stated::bare).or(total),
            is_bare_number: bare_number.is_some(),
            ..sign
        }
    }

    /// The sign of some words, such as those that lead into a move.
    pub(crate) fn of_words(tokens: &[Token]) -> Sign {
        let sentences = || tokens.split(Token::ends_sentence);
        let end = |token: &Token| match token.kind {
            Kind::Word(Word::Role(role), _) => Some(Name::Role(role)),
            Kind::Name(label) => Some(label.name()),
            _ => None,
        };
        Sign {
            title: sentences().rev().find_map(title),
            phase: sentences().any(is_phase).then_some(Phase::Named),
            leads: tokens.last().is_some_and(|last| last.kind == Kind::Colon),
            takes_back: takes_back(tokens),
            names_end: tokens
                .iter()
                .take(OPENING)
                .filter_map(end)
                .find(|name| matches!(name, Name::Role(0 | 2))),
            ..Sign::default()
        }
    }
}
