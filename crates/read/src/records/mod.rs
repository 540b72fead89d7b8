//! A record is a line, an item of a series, a table's row, or one of many moves on a line. It
//! holds at most one move.

pub(crate) mod brackets;
pub(crate) mod cutter;
pub(crate) mod fields;
pub(crate) mod pictures;
pub(crate) mod positions;
pub(crate) mod regroup;
pub(crate) mod repeats;
pub(crate) mod split;
pub(crate) mod stacks;

use crate::phrases::Phrase;
use crate::terms::claim::Position;
use crate::terms::reading::Doubt;
use crate::tokens::Kind;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) enum Body {
    Phrase(Rc<Phrase>),
    Position(Position),
    /// A code fence, or a table's header.
    Markup,
    /// Stacks or a drawing that are not a whole position.
    Picture,
    Ellipsis,
    /// The series before it is never closed.
    CutOff,
}

/// What a record stands in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    /// The number of its series, or 0.
    pub series: u32,
    /// Whether that series stands within a sentence.
    pub in_sentence: bool,
    /// The number of its code fence or its table, or 0.
    pub block: u32,
    /// Whether it is a table's row or an object in braces, whose fields have names.
    pub is_row: bool,
    /// Whether it is made of several lines.
    pub is_joined: bool,
    pub is_comment: bool,
    /// Whether a word such as "example" comes before it on its line.
    pub is_mentioned: bool,
}

impl Frame {
    pub(crate) fn is_item_or_row(self) -> bool {
        self.series != 0 || self.is_row
    }
}

#[derive(Clone)]
pub(crate) struct Record {
    pub line: u64,
    /// The text that the places of its tokens refer to. It is usually the whole line.
    pub text: Rc<str>,
    /// Its own part of that text.
    pub span: Range<usize>,
    pub frame: Frame,
    pub body: Body,
}

/// The text of a record as it is quoted, without the space or the comma after it.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_end().trim_end_matches(',')
}

impl Record {
    /// A record that is all of `text`.
    pub(crate) fn new(line: u64, text: &str, frame: Frame, body: Body) -> Record {
        Record { line, text: text.into(), span: 0..text.len(), frame, body }
    }

    /// Another record in the same place.
    pub(crate) fn with(&self, body: Body) -> Record {
        Record { text: self.text.clone(), span: self.span.clone(), body, ..*self }
    }

    pub(crate) fn phrase(&self) -> Option<&Phrase> {
        if let Body::Phrase(phrase) = &self.body { Some(phrase) } else { None }
    }

    pub(crate) fn quote(&self) -> &str {
        trimmed(&self.text[self.span.clone()])
    }

    pub(crate) fn doubt(&self) -> Doubt {
        Doubt { line: self.line, text: self.quote().into() }
    }

    /// Whether a text of only this is an empty list: a fence, a header, or `moves = []`.
    pub(crate) fn is_blank(&self) -> bool {
        let is_empty_bracket = |phrase: &Phrase| {
            let last = phrase.tokens.iter().rev().take(2).map(|token| token.kind);
            phrase.tokens.len() <= 4 && last.eq([Kind::Close(b'['), Kind::Open(b'[')])
        };
        matches!(self.body, Body::Markup) || self.phrase().is_some_and(is_empty_bracket)
    }
}
