//! When the fast path may take over, and what it learns. A list has a *streak* once a whole sample of
//! records in a row has had one shape: its roles are then settled, and the next such record is
//! sure to be played.

pub(crate) mod patterns;
pub(crate) mod states;

use crate::entries::shapes::SAMPLE;
use crate::entries::{Entry, Move};
use crate::fast::patterns::Patterns;
use crate::lines::TextLine;
use crate::records::{Body, Frame, Record};
use crate::terms::Options;
use crate::tokens::Kind;
use std::ops::Range;

/// The most kinds of line, such as "Press Enter", that may stand between the moves of a streak.
const MOST_INTERLUDES: usize = 4;

#[derive(Default)]
pub(crate) struct Streak {
    /// The shape and the frame of the last records, and how many in a row have had them.
    kind: (u64, Frame),
    len: usize,
    /// The shapes of the lines without slots that have come between them.
    interludes: Vec<u64>,
    has_steps: bool,
    pub patterns: Patterns,
}

impl Streak {
    /// If a list has a streak, the number of its series, or 0.
    pub(crate) fn series(&self) -> Option<u32> {
        (self.len >= SAMPLE).then_some(self.kind.1.series)
    }

    /// Follows the records of one line. In a named form each is a move, though it has no slots.
    pub(crate) fn follow(&mut self, records: &[Record], is_strict: bool) {
        for (at, record) in records.iter().enumerate() {
            match &record.body {
                Body::Phrase(phrase) if phrase.slots.len() > 1 || is_strict => {
                    let kind = (phrase.shape, record.frame);
                    (self.kind, self.len) =
                        (kind, if kind == self.kind { self.len + 1 } else { 0 });
                }
                Body::Phrase(phrase) if phrase.slots.is_empty() && !phrase.is_bracketed() => {
                    if !self.interludes.contains(&phrase.shape) {
                        self.interludes.drain(..self.interludes.len() / MOST_INTERLUDES);
                        self.interludes.push(phrase.shape);
                        self.len = 0;
                    }
                }
                Body::Position(_) if at > 0 => {}
                _ => self.len = 0,
            }
            if self.len == 0 {
                self.patterns.forget();
            }
        }
    }

    /// Learns the patterns of a line that has just been played. Its entries are the last of these.
    pub(crate) fn learn(&mut self, line: &TextLine, entries: &[Entry], options: &Options) {
        // A lone carriage return may be the first half of a line end, so it ends no pattern.
        let end = line.end.filter(|end| end.ends_with(b"\n"));
        let bytes = [line.text.as_bytes(), end.unwrap_or(b"\0")].concat();
        let is_own = |entry: &&Entry| match entry {
            Entry::Move(Move { record, .. })
            | Entry::Prose(record, _)
            | Entry::Position(record, _) => {
                record.line == line.number && *record.text == *line.text
            }
            _ => false,
        };
        let own = &entries
            [entries.len() - entries.iter().rev().take(2 * SAMPLE).take_while(is_own).count()..];
        let (whole, is_whole) = (0..bytes.len(), line.begins && end.is_some());
        // In a named form a position is part of its line's record.
        let has_position = |next: Option<&Entry>| {
            matches!(next, Some(Entry::Position(..)))
                || options.form.is_some() && self.kind.1.series == 0 && line.text.contains("[[")
        };
        match own {
            [] if is_whole && line.text.trim().is_empty() => {
                self.patterns.learn(&bytes, whole, None, options)
            }
            _ if self.kind.1.series != 0 => {
                for (at, entry) in own.iter().enumerate() {
                    if let Some((mv, unit)) =
                        entry.as_move().and_then(|mv| Some((mv, item(mv, &bytes)?)))
                    {
                        self.patterns.learn(
                            &bytes,
                            unit,
                            Some((mv, has_position(own.get(at + 1)))),
                            options,
                        );
                    }
                }
            }
            // After a line of text, a step that does not count on is a correction.
            [Entry::Prose(..)] if is_whole && !self.has_steps => {
                self.patterns.learn(&bytes, whole, None, options)
            }
            [Entry::Move(mv)] | [Entry::Move(mv), Entry::Position(..)] if is_whole => {
                self.has_steps = mv.step.is_some();
                self.patterns.learn(&bytes, whole, Some((mv, has_position(own.get(1)))), options);
            }
            _ => {}
        }
    }
}

/// The place of an item in its line, with its indent and with the commas and spaces after it.
fn item(mv: &Move, line: &[u8]) -> Option<Range<usize>> {
    let text = line.get(mv.record.span.clone())?;
    let is_bracket = |byte: &u8| b"[({".contains(byte);
    let start = mv.record.span.start
        + text.iter().position(is_bracket).filter(|&at| text[..at].trim_ascii().is_empty())?;
    let last = mv.phrase.tokens.last().filter(|last| matches!(last.kind, Kind::Close(_)));
    let end = last.map_or(mv.record.span.end, |last| last.span().end);
    let gap = line[end..].iter().take_while(|byte| b", \t\r\n".contains(byte)).count();
    let indent = if line[..start].trim_ascii().is_empty() { start } else { 0 };
    (gap > 0 && b"])}".contains(&line[end - 1])).then_some(start - indent..end + gap)
}
