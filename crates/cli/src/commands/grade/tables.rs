//! The summary as a table: for people, as CSV, and as JSON.

use super::summary::{Summary, Tally};
use crate::error::Result;
use crate::output::{self, note};
use crate::words::{Notice, say};
use hanoi_core::{excerpt, grouped};
use hanoi_tasks::Record;
use hanoi_words::{padded, width};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The columns of a summary's file, after those of `--by`.
pub const COLUMNS: [&str; 16] = [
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
    "truncated",
    "refused",
    "estimated",
];

/// The columns of pass@k come last, and their names begin with this.
pub const PASS_AT: &str = "pass@";

/// The columns for people, each with its least width.
const HEADINGS: [(&str, usize); 10] = [
    ("disks", 5),
    ("optimal", 8),
    ("solved", 8),
    ("unfinished", 10),
    ("illegal", 8),
    ("unreadable", 10),
    ("mean", 10),
    ("rate", 6),
    ("interval", 13),
    ("fault", 11),
];

fn heading(name: &str) -> String {
    say(Notice::Column { name: name.into() })
}

/// The value for each of [`COLUMNS`], and then pass@k for each of `ks`.
fn figures(disks: Option<usize>, tally: &Tally, ks: &[u64]) -> Vec<Value> {
    let (rate, [low, high]) = (tally.rate(), tally.rate().interval());
    let mut figures = vec![disks.map_or(json!("all"), |disks| json!(disks)), rate.all.into()];
    figures.extend(tally.verdicts.map(Value::from));
    figures.push(tally.unscored.into());
    let measures =
        [tally.mean_score(), Some(rate.share()), Some(low), Some(high), tally.median_fault()];
    figures.extend(measures.map(Value::from));
    figures.extend([tally.truncated, tally.refused, tally.estimated].map(Value::from));
    figures.extend(ks.iter().map(|&k| Value::from(tally.samples.pass_at(k))));
    figures
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The table for people. Beside [`HEADINGS`] it has only the columns that say something.
struct Table {
    has_endings: bool,
    ks: Vec<u64>,
    /// The heading of each column, and its width.
    columns: Vec<(String, usize)>,
}

impl Table {
    fn new(has_endings: bool, ks: Vec<u64>) -> Table {
        let mut columns = HEADINGS.map(|(name, least)| (heading(name), least)).to_vec();
        if has_endings {
            columns.extend(["truncated", "refused"].map(|name| (heading(name), 7)));
        }
        columns.extend(ks.iter().map(|k| (format!("{PASS_AT}{k}"), 6)));
        for (heading, least) in &mut columns {
            *least = width(heading).max(*least);
        }
        Table { has_endings, ks, columns }
    }

    fn aligned(&self, cells: Vec<String>) -> String {
        let cells = cells.iter().zip(&self.columns).map(|(cell, (_, width))| padded(cell, *width));
        cells.collect::<Vec<_>>().join(" ")
    }

    fn line(&self, disks: Option<usize>, tally: &Tally) -> String {
        let [low, high] = tally.rate().interval();
        let mut cells = vec![disks.map_or(say(Notice::All), |disks| disks.to_string())];
        cells.extend(tally.verdicts.iter().map(grouped));
        cells.extend([
            tally.mean_score().map_or("-".into(), |score| format!("{score:.3}")),
            percent(tally.rate().share()),
            format!("{:.1}-{}", 100.0 * low, percent(high)),
            tally.median_fault().map_or("-".into(), |step| step.to_string()),
        ]);
        if self.has_endings {
            cells.extend([tally.truncated, tally.refused].iter().map(grouped));
        }
        cells.extend(self.ks.iter().map(|&k| tally.samples.pass_at(k).map_or("-".into(), percent)));
        self.aligned(cells)
    }
}

impl Summary<'_> {
    /// The names of the columns of a file, after those of `--by`.
    fn columns(&self) -> Vec<String> {
        let passes = self.ks().into_iter().map(|k| format!("{PASS_AT}{k}"));
        COLUMNS.map(String::from).into_iter().chain(passes).collect()
    }

    /// Writes the table, and what it leaves out, to standard error.
    pub fn show(&self) {
        // The files have every k. A line on the screen has room for the first and the last.
        let mut ks = self.ks();
        if ks.len() > 2 {
            ks.drain(1..ks.len() - 1);
        }
        let has_endings = self.total(|tally| tally.truncated + tally.refused) > 0;
        let table = Table::new(has_endings, ks);
        note(table.aligned(table.columns.iter().map(|(heading, _)| heading.clone()).collect()));
        for group in &self.groups {
            if !self.by.is_empty() {
                note(excerpt(&self.describe(group)));
            }
            group.tallies().for_each(|(disks, tally)| note(table.line(disks, tally)));
        }
        let mut faults: Vec<_> = self.faults.iter().collect();
        faults.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let phrase = |(fault, count): &(&String, &u64)| format!("{fault} ({})", grouped(count));
        let faults: Vec<_> = faults.iter().take(5).map(phrase).collect();
        if !faults.is_empty() {
            note(Notice::Faults { faults });
        }
        for (index, name) in self.by.iter().enumerate() {
            let mut values = self.groups.iter().map(|group| group.values[index].get());
            if !self.groups.is_empty() && values.all(|value| value == "null") {
                note(Notice::NoField { name: excerpt(name) });
            }
        }
        if let rows @ 1.. = self.total(|tally| tally.estimated) {
            note(Notice::Estimated { rows });
        }
        if self.unscored() > 0 {
            note(Notice::Unscored { rows: self.unscored() });
        }
        if self.broken > 0 {
            note(Notice::Broken { records: self.broken });
        }
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let heading = self.by.iter().map(|name| name.to_string()).chain(self.columns()).collect();
        let ks = self.ks();
        let value =
            |json: &RawValue| if json.get() == "null" { String::new() } else { Record::text(json) };
        let figure = |figure: Value| match figure {
            Value::Null => String::new(),
            Value::String(word) => word,
            number => number.to_string(),
        };
        let rows = self.groups.iter().flat_map(|group| {
            group.tallies().map(|(disks, tally)| {
                let values = group.values.iter().map(|json| value(json));
                values.chain(figures(disks, tally, &ks).into_iter().map(figure)).collect()
            })
        });
        output::csv([heading].into_iter().chain(rows))
    }

    pub fn json(&self) -> Result<String> {
        #[derive(Serialize)]
        struct SummaryRow<'a> {
            #[serde(flatten)]
            group: BTreeMap<&'a str, &'a RawValue>,
            #[serde(flatten)]
            figures: Map<String, Value>,
        }
        #[derive(Serialize)]
        struct File<'a> {
            version: u32,
            broken: u64,
            rows: Vec<SummaryRow<'a>>,
        }
        let (columns, ks) = (self.columns(), self.ks());
        let rows = self.groups.iter().flat_map(|group| {
            group.tallies().map(|(disks, tally)| SummaryRow {
                group: self.by.iter().copied().zip(group.values.iter().map(Box::as_ref)).collect(),
                figures: columns.iter().cloned().zip(figures(disks, tally, &ks)).collect(),
            })
        });
        let file = File { version: 1, broken: self.broken, rows: rows.collect() };
        Ok(serde_json::to_string_pretty(&file)? + "\n")
    }
}
