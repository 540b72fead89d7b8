//! An entry is a record with what it means by itself, before it is known which list it is in.

pub(crate) mod columns;
pub(crate) mod shapes;
pub(crate) mod signs;
pub(crate) mod totals;
pub(crate) mod wording;

use crate::entries::signs::Sign;
use crate::entries::wording::Lead;
use crate::phrases::Phrase;
use crate::records::{Body, Record};
use crate::terms::Wording;
use crate::terms::claim::{Claim, Position};
use std::ops::Range;

pub(crate) enum Entry<'a> {
    Move(Move<'a>),
    Prose(&'a Record, Sign),
    Position(&'a Record, &'a Position),
    Ellipsis,
    /// The series with this number is never closed.
    CutOff(u32),
}

pub(crate) struct Move<'a> {
    pub record: &'a Record,
    pub phrase: &'a Phrase,
    pub claim: Claim,
    pub step: Option<u32>,
    pub disks_from_zero: bool,
    /// Where the source, the target, the disk and the step stand in the record's text.
    pub places: [Option<Range<usize>>; 4],
    pub wording: Wording,
    pub lead: Lead,
}

impl<'a> Entry<'a> {
    /// The entry of a record that is no move.
    pub(crate) fn other(record: &'a Record, disks: usize) -> Entry<'a> {
        match &record.body {
            Body::Phrase(phrase) => Entry::Prose(record, Sign::of_prose(phrase, disks)),
            Body::Markup | Body::Picture => Entry::Prose(record, Sign::default()),
            Body::Position(position) => Entry::Position(record, position),
            Body::Ellipsis => Entry::Ellipsis,
            Body::CutOff => Entry::CutOff(record.frame.series),
        }
    }

    pub(crate) fn as_move(&self) -> Option<&Move<'a>> {
        if let Entry::Move(mv) = self { Some(mv) } else { None }
    }

    pub(crate) fn sign(&self) -> Option<&Sign> {
        if let Entry::Prose(_, sign) = self { Some(sign) } else { None }
    }
}

/// The moves that come soon among `entries`, outside comments.
pub(crate) fn moves_among<'a, 'b>(entries: &'b [Entry<'a>]) -> impl Iterator<Item = &'b Move<'a>> {
    const SOON: usize = 256;
    entries.iter().take(SOON).filter_map(Entry::as_move).filter(|mv| !mv.record.frame.is_comment)
}

impl Move<'_> {
    /// What the words before its first peg or disk say.
    pub(crate) fn sign(&self) -> Sign {
        let start = self.places[..3].iter().flatten().map(|place| place.start).min();
        let lead = self.phrase.tokens.iter().take_while(|token| Some(token.span().start) < start);
        Sign { shape: self.phrase.shape, ..Sign::of_words(&self.phrase.tokens[..lead.count()]) }
    }

    /// Whether it is a line of numbers, as the rows of a picture are too.
    pub(crate) fn is_bare(&self) -> bool {
        self.record.frame.series == 0 && self.phrase.is_bare()
    }
}
