//! The summary as a table: for people, as CSV, and as JSON.

use super::summary::{Summary, Tally};
use crate::output::note;
use anyhow::Result;
use hanoi_core::{Record, counted, csv_text, excerpt, grouped};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The columns of a summary's file, after those of `--by`.
pub const COLUMNS: [&str; 13] = [
    "disks",
    "records",
    "optimal",
    "solved",
    "unfinished",
    "illegal",
    "unreadable",
    "unscored",
    "mean_score",
    "solved_rate",
    "solved_low",
    "solved_high",
    "median_first_fault",
];

/// The headings for people. Each is as wide as its column.
const HEADINGS: [&str; 10] = [
    "disks",
    "  optimal",
    "   solved",
    " unfinished",
    "  illegal",
    " unreadable",
    " mean score",
    "   rate",
    "  95% interval",
    " first fault",
];

/// The value for each of [`COLUMNS`].
fn figures(disks: Option<usize>, tally: &Tally) -> Vec<Value> {
    let (rate, [low, high]) = (tally.rate(), tally.rate().interval());
    let disks = disks.map_or(json!("all"), |disks| json!(disks));
    let counts = [rate.all].into_iter().chain(tally.verdicts).chain([tally.unscored]);
    let measures =
        [tally.mean_score(), Some(rate.share()), Some(low), Some(high), tally.median_fault()];
    [disks].into_iter().chain(counts.map(Value::from)).chain(measures.map(Value::from)).collect()
}

fn line_for_people(disks: Option<usize>, tally: &Tally) -> String {
    let [low, high] = tally.rate().interval().map(|share| 100.0 * share);
    let measures = [
        tally.mean_score().map_or("-".into(), |score| format!("{score:.3}")),
        format!("{:.1}%", 100.0 * tally.rate().share()),
        format!("{low:.1}-{high:.1}%"),
        tally.median_fault().map_or("-".into(), |step| step.to_string()),
    ];
    let disks = disks.map_or("all".into(), |disks| disks.to_string());
    let cells = [disks].into_iter().chain(tally.verdicts.iter().map(grouped)).chain(measures);
    let padded = |(cell, heading): (String, &str)| match heading.strip_prefix(' ') {
        Some(rest) => format!(" {cell:>0$}", rest.len()),
        None => format!("{cell:>0$}", heading.len()),
    };
    cells.zip(HEADINGS).map(padded).collect()
}

impl Summary<'_> {
    /// Writes the table, and what it leaves out, to standard error.
    pub fn show(&self) {
        note(HEADINGS.concat());
        for group in &self.groups {
            if !self.by.is_empty() {
                note(excerpt(&self.describe(group)));
            }
            group.tallies().for_each(|(disks, tally)| note(line_for_people(disks, tally)));
        }
        let mut faults: Vec<_> = self.faults.iter().collect();
        faults.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let phrase = |(fault, count): &(&String, &u64)| format!("{fault} ({})", grouped(count));
        let faults: Vec<_> = faults.iter().take(5).map(phrase).collect();
        if !faults.is_empty() {
            note(format!("commonest faults: {}", faults.join(", ")));
        }
        for (index, name) in self.by.iter().enumerate() {
            let mut values = self.groups.iter().map(|group| group.values[index].get());
            if !self.groups.is_empty() && values.all(|value| value == "null") {
                note(format!("no graded record has the field '{name}' that --by names"));
            }
        }
        if self.unscored() > 0 {
            let rows = counted(self.unscored(), "row");
            note(format!("{rows} without a score, and left out of the mean; each has the cause"));
        }
        if self.broken > 0 {
            let records = counted(self.broken, "broken record");
            note(format!("{records} not graded; each has a row with its line and the cause"));
        }
    }

    pub fn csv(&self) -> String {
        let heading = self.by.iter().chain(&COLUMNS).map(|name| csv_text(name));
        let mut lines = vec![heading.collect::<Vec<_>>().join(",")];
        let cell = |json: &RawValue| match json.get().as_bytes()[0] {
            b'n' => String::new(),
            b'"' | b'[' | b'{' => csv_text(&Record::text(json)),
            _ => json.to_string(),
        };
        let figure = |figure: Value| match figure {
            Value::Null => String::new(),
            Value::String(word) => word,
            number => number.to_string(),
        };
        for group in &self.groups {
            for (disks, tally) in group.tallies() {
                let values = group.values.iter().map(|value| cell(value));
                let cells = values.chain(figures(disks, tally).into_iter().map(figure));
                lines.push(cells.collect::<Vec<_>>().join(","));
            }
        }
        lines.join("\n") + "\n"
    }

    pub fn json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            group: BTreeMap<&'a str, &'a RawValue>,
            #[serde(flatten)]
            figures: Map<String, Value>,
        }
        #[derive(Serialize)]
        struct File<'a> {
            version: u32,
            broken: u64,
            rows: Vec<Line<'a>>,
        }
        let rows = self.groups.iter().flat_map(|group| {
            group.tallies().map(|(disks, tally)| Line {
                group: self.by.iter().copied().zip(group.values.iter().map(Box::as_ref)).collect(),
                figures: COLUMNS.map(String::from).into_iter().zip(figures(disks, tally)).collect(),
            })
        });
        let file = File { version: 1, broken: self.broken, rows: rows.collect() };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}
