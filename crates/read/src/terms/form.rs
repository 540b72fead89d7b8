//! The exact forms of a list that a user can name.

use std::sync::Arc;

/// A part of a move that a [`Template`] has a place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// The peg that the disk leaves.
    From,
    /// The peg that it goes to.
    To,
    /// The disk.
    Disk,
    /// The number of the move.
    Step,
    /// The position after the move, as JSON.
    Position,
}

/// The wording of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    /// Each field with the text before it.
    pub fields: Vec<(String, Field)>,
    /// The text after the last field.
    pub end: String,
}

/// A way of writing a whole list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each line fits one of these. They are shared, so that a form is quick to copy and to recognise.
    Lines(Arc<Vec<Template>>),
    /// CSV with the columns `step,disk,from,to`, and perhaps `position`.
    Csv,
    /// An object of JSON on each line, with `disk`, `from`, `to`, and perhaps `position`.
    Jsonl,
    /// One bracket of `[disk,from,to]`.
    Triples,
}

impl Field {
    /// Each field with its name, in the order of the columns of CSV.
    pub const NAMED: [(&str, Field); 5] = [
        ("step", Field::Step),
        ("disk", Field::Disk),
        ("from", Field::From),
        ("to", Field::To),
        ("position", Field::Position),
    ];
}
