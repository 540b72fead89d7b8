//! What goes into the reader and what comes out of it. Every stage speaks in these terms.

pub(crate) mod claim;
pub(crate) mod encoding;
pub(crate) mod form;
pub(crate) mod reading;

use crate::terms::encoding::Encoding;
use crate::terms::form::Form;

/// A digest of what stands from the first field of a move to its last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording(pub(crate) u64);

/// All that the reader is told.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The number of pegs.
    pub pegs: usize,
    /// The number of disks.
    pub disks: usize,
    /// The size of each disk, the smallest first. It is empty if they all differ.
    pub sizes: Vec<u32>,
    /// The small letters of their colours. If there are none, no colour is read.
    pub colours: Vec<u8>,
    /// What the text calls the pegs, from the left, if the user has said so.
    pub names: Vec<String>,
    /// The form that every line must have, if the user has named one.
    pub form: Option<Form>,
    /// The forms that [`Reading::form`](crate::Reading::form) prefers to a template of its own making.
    pub known_forms: &'static [Form],
    /// How the bytes become text.
    pub encoding: Encoding,
    /// How many lines come before the text, if it is a part of a longer one.
    pub lines_before: u64,
    /// Whether to keep every list, also those outside the scope.
    pub keep_all: bool,
    /// Whether all the moves in one wording are one list, whatever stands between them.
    pub joins_parts: bool,
    /// The only wordings in which a line is a move, if they are known from another text. A text of
    /// positions has none.
    pub wordings: Option<Vec<Wording>>,
}

impl Options {
    /// The size of the largest disk.
    pub(crate) fn largest(&self) -> usize {
        self.sizes.last().map_or(self.disks, |&size| size as usize)
    }

    /// Whether the text is known to show positions, so that even a single one is a list.
    pub(crate) fn shows_positions(&self) -> bool {
        self.wordings.as_ref().is_some_and(Vec::is_empty)
    }
}
