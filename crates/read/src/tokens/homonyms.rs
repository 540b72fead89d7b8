//! Tokens that can be a word or a peg, such as "a", "AB" and "source". Their line settles which.

use crate::terms::Options;
use crate::terms::claim::Name;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token, reached};

pub(crate) fn settle(tokens: &mut Vec<Token>, text: &str, options: &Options) {
    split_pairs(tokens, text, options);
    let has_small_letters =
        tokens.iter().any(|token| matches!(token.kind, Kind::Letter(b'b'..=b'z')));
    // Whether a word for "from" has come, and none for "to" after it.
    let mut after_from = false;
    for at in 0..tokens.len() {
        let rest = &tokens[at + 1..];
        let is_to =
            || after_from && tokens[at - 1].is_slot() && reached(rest).is_some_and(Token::is_slot);
        let before_word = rest
            .first()
            .and_then(Token::word)
            .is_some_and(|word| !matches!(word, Word::To | Word::From | Word::Move));
        let word = match (tokens[at].kind, rest) {
            // The Spanish "de A a C".
            (Kind::Letter(b'a' | b'A'), _) if is_to() => Some(Word::To),
            // The articles of "a disk" and "para o pino C", and the pronoun.
            (Kind::Letter(b'a'), _) if before_word && !has_small_letters => Some(Word::Plain),
            (Kind::Letter(b'a'..=b'z'), [noun, peg, ..]) if is_noun(noun) && peg.is_slot() => {
                Some(Word::Filler)
            }
            (pronoun @ Kind::Letter(b'I'), _) if before_word && !options.is_in_range(pronoun) => {
                Some(Word::Plain)
            }
            (Kind::Name(label), _) if let Name::Role(role) = label.name() => {
                leads_to_peg(rest, after_from).then_some(Word::Role(role))
            }
            _ => None,
        };
        tokens[at].kind = word.map_or(tokens[at].kind, |word| Kind::Word(word, 0));
        after_from = tokens[at].word() == Some(Word::From)
            || after_from && tokens[at].word() != Some(Word::To);
    }
}

/// Whether a token can be the noun in "peg C" or in "target C".
fn is_noun(token: &Token) -> bool {
    token.is_peg_noun()
        || matches!(token.kind, Kind::Name(label) if matches!(label.name(), Name::Role(_)))
}

/// Whether a role such as "source" only says what the peg at the start of `rest` is.
fn leads_to_peg(rest: &[Token], after_from: bool) -> bool {
    let is_key = rest.first().is_some_and(|next| next.kind == Kind::Colon);
    reached(rest).is_some_and(|peg| match peg.kind {
        Kind::Letter(b'a') => is_key || !after_from,
        Kind::Name(_) => is_key,
        _ => peg.is_slot(),
    })
}

/// The letters of a word that may be a move, and whether they surely are: two pegs in capitals.
fn pair(token: &Token, text: &str, options: &Options) -> Option<([Kind; 2], bool)> {
    let is_plain = token.word()? == Word::Plain;
    let bytes: [u8; 2] = text.as_bytes().get(token.span())?.try_into().ok()?;
    let are_capitals = bytes.iter().all(u8::is_ascii_uppercase);
    let letters = (are_capitals || is_plain && bytes.iter().all(u8::is_ascii_lowercase))
        .then_some(bytes.map(Kind::Letter))?;
    let pegs = letters.iter().filter(|&&letter| options.is_in_range(letter)).count();
    (pegs == 2 || pegs == 1 && is_plain).then_some((letters, pegs == 2 && are_capitals && is_plain))
}

/// Writes `AC` as `A -> C`, if it surely is a move or if its clause has no other words.
fn split_pairs(tokens: &mut Vec<Token>, text: &str, options: &Options) {
    let pair = |token: &Token| pair(token, text, options);
    if !tokens.iter().any(|token| pair(token).is_some()) {
        return;
    }
    let clause = tokens.iter().rposition(|token| token.kind == Kind::Colon).unwrap_or(0);
    let is_word = |token: &Token| matches!(token.kind, Kind::Word(..) | Kind::Letter(_));
    let is_wordless = tokens[clause..].iter().all(|token| !is_word(token) || pair(token).is_some());
    for (at, token) in std::mem::take(tokens).into_iter().enumerate() {
        let Some(([from, to], _)) =
            pair(&token).filter(|&(_, is_sure)| is_sure || is_wordless && at >= clause)
        else {
            tokens.push(token);
            continue;
        };
        let middle = token.start + 1;
        let parts =
            [(from, token.start, middle), (Kind::Arrow, middle, middle), (to, middle, token.end)];
        tokens.extend(parts.map(|(kind, start, end)| Token { kind, start, end }));
    }
}
