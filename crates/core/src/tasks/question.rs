//! The puzzle that a record asks.

use crate::error::invalid;
use crate::{
    Encoding, Notation, Puzzle, ReadOptions, Result, Spec, Subject, UBig, excerpt, parse_number,
    suggestion,
};
use serde_json::Value;
use std::borrow::Cow;

/// A puzzle, and how its prompt asked for the answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The least cost of a solution, if the task states it.
    pub(super) shortest: Option<UBig>,
    pub(super) is_from_gym: bool,
}

impl From<Puzzle> for Question {
    fn from(puzzle: Puzzle) -> Question {
        Question { puzzle, shortest: None, is_from_gym: false }
    }
}

/// A field of a record as the text of an option. Data frames turn 3 into 3.0 or "3", also within
/// a position.
fn text(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => return None,
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").into(),
        Value::Array(items) => format!(
            "[{}]",
            items
                .iter()
                .map(|item| text(item).unwrap_or("null".into()))
                .collect::<Vec<_>>()
                .join(",")
        ),
        other => other.to_string(),
    })
}

/// The value of a key. Tables that cannot hold an object hold its JSON as a string.
fn object<'a>(record: &'a Value, key: &str) -> Result<Cow<'a, Value>> {
    match &record[key] {
        Value::String(text) if text.trim_start().starts_with('{') => {
            match serde_json::from_str(text) {
                Ok(value) => Ok(Cow::Owned(value)),
                Err(error) => invalid!(TextNotJson { key: key.into(), why: error.to_string() }),
            }
        }
        value => Ok(Cow::Borrowed(value)),
    }
}

fn needed(object: &Value, name: &str, key: &str) -> Result<String> {
    match text(&object[key]) {
        Some(text) => Ok(text),
        None => invalid!(MissingKey { object: name.into(), key: key.into() }),
    }
}

fn spec_of_puzzle(puzzle: &Value) -> Result<Spec> {
    const KEYS: [&str; 6] = ["start", "from", "goal", "to", "pegs", "rules"];
    let mut keys = puzzle.as_object().into_iter().flat_map(|puzzle| puzzle.keys());
    if let Some(key) = keys.find(|key| !KEYS.contains(&key.as_str())) {
        invalid!(UnknownKey { key: excerpt(key), hint: suggestion(key, KEYS) });
    }
    let [_, from, goal, to, pegs, rules] = KEYS.map(|key| text(&puzzle[key]));
    if goal.as_ref().zip(to.as_ref()).is_some_and(|(goal, to)| goal != to) {
        invalid!(TwoGoals);
    }
    let start = needed(puzzle, "puzzle", "start")?;
    Ok(Spec { start, from, to: goal.or(to), pegs, rules, priority: None })
}

fn spec_of_metadata(metadata: &Value) -> Result<Spec> {
    let [start, pegs, from, to] = ["num_disks", "num_pegs", "start_peg", "target_peg"]
        .map(|key| needed(metadata, "metadata", key));
    Ok(Spec {
        start: start?,
        pegs: Some(pegs?),
        from: Some(from?),
        to: Some(to?),
        ..Spec::default()
    })
}

impl Question {
    /// The keys of a record that [`from_record`](Question::from_record) reads.
    pub const KEYS: [&str; 3] = ["puzzle", "metadata", "shortest"];

    /// The question of a record with either a `puzzle`, as in a [`Task`](crate::Task), or the
    /// `metadata` of reasoning-gym.
    pub fn from_record(record: &Value) -> Result<Question> {
        let puzzle = object(record, "puzzle")?;
        let spec = if puzzle.is_object() {
            spec_of_puzzle(&puzzle)?
        } else if let metadata = object(record, "metadata")?
            && metadata.is_object()
        {
            spec_of_metadata(&metadata)?
        } else {
            invalid!(NoPuzzle)
        };
        let shortest = text(&record["shortest"]).filter(|text| !text.is_empty());
        Ok(Question {
            puzzle: Puzzle::parse(&spec)?,
            shortest: shortest.map(|text| parse_number(&text, Subject::Shortest)).transpose()?,
            is_from_gym: !puzzle.is_object(),
        })
    }

    /// The user's `options` for a response that is text already, with what the prompt settles.
    pub(super) fn reading(&self, options: &ReadOptions) -> ReadOptions {
        let asked = (options.strict && self.is_from_gym).then_some(Notation::Gym);
        let notation = options.notation.clone().or(asked);
        let options = ReadOptions { notation, encoding: Encoding::default(), ..options.clone() };
        // Past Z the puzzle's own names for the pegs are numbers from 1.
        let is_numbered = self.is_from_gym || self.puzzle.pegs() > 26;
        ReadOptions { first_peg: options.numbering().or(is_numbered.then_some(1)), ..options }
    }
}
