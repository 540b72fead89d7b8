//! A solution has few different lines, and each comes many times. So a line is cut only once.

use crate::records::{Frame, Record};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// So many lines are remembered, each of up to so many bytes.
const MOST_LINES: usize = 64;
const LONGEST_LINE: usize = 200;

/// All that the cutting of a whole line depends on, apart from its text: the frame, how many frames
/// there have been, and the brackets of the open series.
pub(crate) type Surroundings = (Frame, u32, Option<(u8, Option<u8>)>);

/// The lines that have each given one phrase, and have left their surroundings as they were.
#[derive(Default)]
pub(crate) struct Repeats {
    surroundings: Surroundings,
    records: FxHashMap<Rc<str>, Record>,
}

impl Repeats {
    /// The record of `text` on this `line`, if that text has been cut in the same surroundings.
    pub(crate) fn find(&self, text: &str, line: u64, surroundings: Surroundings) -> Option<Record> {
        let known = self.records.get(text).filter(|_| self.surroundings == surroundings)?;
        Some(Record { line, ..known.clone() })
    }

    /// Remembers the only record of the line `text`.
    pub(crate) fn note(&mut self, text: &str, record: &Record, surroundings: Surroundings) {
        if self.surroundings != surroundings {
            self.surroundings = surroundings;
            self.records.clear();
        }
        let has_room = self.records.len() < MOST_LINES && text.len() <= LONGEST_LINE;
        if has_room && record.phrase().is_some() && *record.text == *text {
            self.records.reserve(MOST_LINES / 4);
            self.records.insert(record.text.clone(), record.clone());
        }
    }
}
