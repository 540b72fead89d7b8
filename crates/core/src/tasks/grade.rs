//! The puzzle that a record asks, and the score of a response to it.

use crate::error::invalid;
use crate::{
    Budget, Effort, Puzzle, ReadOptions, Report, Result, Spec, UBig, Verdict, excerpt, suggestion,
};
use serde::Serialize;
use serde_json::Value;
use std::borrow::Cow;

/// A puzzle, and how its question numbered the pegs.
#[derive(Clone, Debug)]
pub struct Question {
    /// The puzzle.
    pub puzzle: Puzzle,
    first_peg: Option<u8>,
}

/// A report with its score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade {
    /// The report of [`Puzzle::verify`].
    #[serde(flatten)]
    pub report: Report,
    /// From 0 to 1; see [`Report::score`].
    pub score: f64,
}

impl From<Puzzle> for Question {
    fn from(puzzle: Puzzle) -> Question {
        // Past Z the puzzle's own names for the pegs are numbers from 1.
        Question { first_peg: (puzzle.pegs() > 26).then_some(1), puzzle }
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

impl Question {
    /// The question of a record with either a `puzzle`, as in a [`Task`](crate::Task), or the
    /// `metadata` of reasoning-gym.
    pub fn from_record(record: &Value) -> Result<Question> {
        let needed = |object: &str, key: &str| match text(&record[object][key]) {
            Some(text) => Ok(text),
            None => invalid!("the record's '{object}' has no '{key}'"),
        };
        if let Some(puzzle) = record["puzzle"].as_object() {
            const KEYS: [&str; 6] = ["start", "from", "goal", "to", "pegs", "rules"];
            if let Some(key) = puzzle.keys().find(|key| !KEYS.contains(&key.as_str())) {
                invalid!(
                    "the record's 'puzzle' has the unknown key '{}'{}",
                    excerpt(key),
                    suggestion(key, KEYS)
                );
            }
            let [_, from, goal, to, pegs, rules] = KEYS.map(|key| text(&record["puzzle"][key]));
            if goal.as_ref().zip(to.as_ref()).is_some_and(|(goal, to)| goal != to) {
                invalid!("the record's 'puzzle' has both a 'goal' and a 'to'; give one");
            }
            let spec = Spec {
                start: needed("puzzle", "start")?,
                from,
                to: goal.or(to),
                pegs,
                rules,
                priority: None,
            };
            Ok(Puzzle::parse(&spec)?.into())
        } else if record["metadata"].is_object() {
            let [start, pegs, from, to] = ["num_disks", "num_pegs", "start_peg", "target_peg"]
                .map(|key| needed("metadata", key));
            let spec = Spec {
                start: start?,
                pegs: Some(pegs?),
                from: Some(from?),
                to: Some(to?),
                ..Spec::default()
            };
            Ok(Question { puzzle: Puzzle::parse(&spec)?, first_peg: Some(1) })
        } else {
            invalid!("the record has neither a 'puzzle' nor reasoning-gym's 'metadata'")
        }
    }

    /// The text of a response as datasets hold it: a string, null for none, a list of moves, or
    /// chat messages, of which the last counts.
    pub fn response_text(response: &Value) -> Result<Cow<'_, str>> {
        let is_message = |value: &&Value| value.get("content").is_some();
        match response {
            Value::Null => Ok("".into()),
            Value::String(text) => Ok(text.into()),
            Value::Array(items) if let Some(last) = items.last().filter(is_message) => {
                Self::response_text(last)
            }
            Value::Array(items)
                if let Some(lines) = items
                    .iter()
                    .map(|item| item.as_str().or(item["text"].as_str()))
                    .collect::<Option<Vec<_>>>() =>
            {
                Ok(lines.join("\n").into())
            }
            Value::Array(_) => Ok(response.to_string().into()),
            message if is_message(&message) => Self::response_text(&message["content"]),
            _ => invalid!("a response is text, a list of moves, or chat messages"),
        }
    }

    /// Checks and scores a response.
    pub fn grade(&self, response: &str, budget: &Budget) -> Result<Grade> {
        let options = ReadOptions { first_peg: self.first_peg, ..ReadOptions::default() };
        let mut report = self.puzzle.verify(response.as_bytes(), &options, budget)?;
        // A solution earns the search that shows whether it is a shortest one.
        if report.verdict == Verdict::Solved && report.shortest.is_none() && !budget.proves() {
            report = self.puzzle.verify(
                response.as_bytes(),
                &options,
                &Budget { effort: Effort::Prove, ..*budget },
            )?;
        }
        Ok(Grade { score: report.score(), report })
    }
}

impl Report {
    /// 1 for an optimal list, and 0.5 + 0.5·shortest/cost for any other solution. Otherwise
    /// 0.5·(shortest - remaining)/shortest at the last legal position, but not below 0; and 0 if
    /// the list is unreadable or a distance is unknown.
    pub fn score(&self) -> f64 {
        // Enough bits that the quotient rounds as the true ratio does.
        let ratio =
            |part: UBig, whole: &UBig| ((part << 128) / whole).to_f64().value() / 2f64.powi(128);
        match (self.verdict, &self.shortest, &self.remaining) {
            (Verdict::Optimal, ..) => 1.0,
            (Verdict::Solved, Some(shortest), _) => 0.5 + 0.5 * ratio(shortest.clone(), &self.cost),
            (Verdict::Solved, None, _) => 0.5,
            (Verdict::Unfinished | Verdict::Illegal, Some(shortest), Some(left))
                if left < shortest =>
            {
                0.5 * ratio(shortest - left, shortest)
            }
            _ => 0.0,
        }
    }
}
