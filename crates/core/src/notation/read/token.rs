//! The units that a line is read in.

use super::Label;
use super::words::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Saturates, and is `u32::MAX - 1` when negative.
    Number(u32),
    /// A lone letter: its place in the alphabet, and whether it is a capital.
    Letter(u8, bool),
    /// Two letters, as in `AC`, and whether they are capitals.
    Pair(u8, u8, bool),
    /// A peg called by its name.
    Name(u8),
    /// A word's cue, and a hash of it.
    Word(Cue, u32),
    Arrow,
    BackArrow,
    /// An opening bracket, and whether it is square.
    Open(bool),
    Close,
    Comma,
    Semicolon,
    Stop,
    /// `:` or `=`.
    Colon,
    Question,
    /// `|`, a tab, or a long dash between spaces.
    Bar,
    Quote,
    Ellipsis,
    Fence,
    /// A tag after which a model's answer begins.
    Answer,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// Its bytes in the text.
    pub start: u32,
    pub end: u32,
}

/// A value and the bytes that it was read from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spanned<T> {
    pub value: T,
    pub start: u32,
    pub end: u32,
}

/// Whether any of `tokens` is a word with this cue.
pub(super) fn says(tokens: &[Token], cue: Cue) -> bool {
    tokens.iter().any(|token| token.cue() == Some(cue))
}

impl Token {
    pub(super) fn spanned<T>(&self, value: T) -> Spanned<T> {
        Spanned { value, start: self.start, end: self.end }
    }

    pub(super) fn cue(&self) -> Option<Cue> {
        match self.kind {
            Kind::Word(cue, _) => Some(cue),
            _ => None,
        }
    }

    pub(super) fn number(&self) -> Option<Spanned<u32>> {
        match self.kind {
            Kind::Number(number) => Some(self.spanned(number)),
            _ => None,
        }
    }

    pub(super) fn label(&self) -> Option<Spanned<Label>> {
        match self.kind {
            Kind::Number(number) => Some(self.spanned(Label::number(number))),
            Kind::Letter(peg, _) | Kind::Name(peg) => Some(self.spanned(Label(peg))),
            _ => None,
        }
    }

    /// In thirds of a word, for a word that signals nothing.
    pub(super) fn length(&self) -> u32 {
        match self.kind {
            Kind::Word(Cue::Syllable, _) => 1,
            Kind::Word(
                Cue::Plain
                | Cue::Correction
                | Cue::Prompt
                | Cue::Example
                | Cue::Total
                | Cue::Side(_),
                _,
            )
            | Kind::Pair(.., false) => 3,
            _ => 0,
        }
    }
}
