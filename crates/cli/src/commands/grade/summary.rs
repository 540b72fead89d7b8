//! Adds up the rows, for each group and each number of disks.

use super::row::{Graded, Outcome, Row};
use super::samples::{self, Samples};
use hanoi_draw::{Axis, Curve, Rate};
use hanoi_tasks::{Ending, Record};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashMap};

/// The figures of some rows. There is at least one.
#[derive(Clone, Default)]
pub struct Tally {
    /// How often each verdict came, in the order of `Verdict`.
    pub verdicts: [u64; 5],
    pub unscored: u64,
    pub truncated: u64,
    pub refused: u64,
    /// How many scores come from an earlier position than the last.
    pub estimated: u64,
    pub samples: Samples,
    total_score: f64,
    /// How often the first illegal move came at each step.
    fault_steps: BTreeMap<u64, u64>,
}

impl Tally {
    fn add(&mut self, graded: &Graded) {
        let Graded { report, score, ending, .. } = graded;
        self.verdicts[report.verdict as usize] += 1;
        self.unscored += u64::from(score.is_none());
        self.truncated += u64::from(*ending == Some(Ending::Truncated));
        self.refused += u64::from(*ending == Some(Ending::Refused));
        self.estimated += u64::from(graded.credited_moves.is_some());
        self.samples.add(graded.task, report.verdict.is_solution());
        self.total_score += score.unwrap_or(0.0);
        if let Some(fault) = &report.error {
            *self.fault_steps.entry(fault.step).or_default() += 1;
        }
    }

    pub fn rate(&self) -> Rate {
        let (solved, all) = (self.verdicts[0] + self.verdicts[1], self.verdicts.iter().sum());
        Rate { solved, truncated: self.truncated, all }
    }

    /// The mean over the rows that have a score.
    pub fn mean_score(&self) -> Option<f64> {
        let scored = self.rate().all - self.unscored;
        (scored > 0).then(|| self.total_score / scored as f64)
    }

    /// The median step of the first illegal move, over the rows that have one.
    pub fn median_fault(&self) -> Option<f64> {
        let faults: u64 = self.fault_steps.values().sum();
        let nth = |place: u64| {
            let mut seen = 0;
            let reached = self.fault_steps.iter().find(|(_, count)| {
                seen += **count;
                seen > place
            });
            reached.map(|(step, _)| *step as f64)
        };
        Some(nth(faults.checked_sub(1)? / 2)?.midpoint(nth(faults / 2)?))
    }
}

/// The rows that agree in the fields of `--by`.
#[derive(Default)]
pub struct Group {
    /// The value of each field.
    pub values: Vec<Box<RawValue>>,
    by_disks: BTreeMap<usize, Tally>,
    /// The rate for each cost of the best solution, where that is known and is not 0.
    by_length: BTreeMap<usize, Rate>,
    all: Tally,
}

impl Group {
    /// The figures for each number of disks, and then for all of them.
    pub fn tallies(&self) -> impl Iterator<Item = (Option<usize>, &Tally)> {
        let each = self.by_disks.iter().map(|(disks, tally)| (Some(*disks), tally));
        each.chain([(None, &self.all)])
    }
}

pub struct Summary<'a> {
    /// The fields that make the groups.
    pub by: Vec<&'a str>,
    /// The groups, in the order in which they first came.
    pub groups: Vec<Group>,
    /// The place of each group, by the text of its values.
    places: HashMap<Vec<String>, usize>,
    pub faults: BTreeMap<String, u64>,
    pub broken: u64,
}

impl<'a> Summary<'a> {
    pub fn new(by: &'a [String]) -> Summary<'a> {
        // Each group is parted by its disks anyway.
        let by = by.iter().map(String::as_str).filter(|&name| name != "disks").collect();
        Summary {
            by,
            groups: Vec::new(),
            places: HashMap::new(),
            faults: BTreeMap::new(),
            broken: 0,
        }
    }

    pub fn add(&mut self, row: &Row) {
        let Outcome::Graded(graded) = &row.outcome else {
            return self.broken += 1;
        };
        let report = &graded.report;
        let values: Vec<_> = self.by.iter().map(|name| row.value(name)).collect();
        let key = values.iter().map(|value| Record::text(value)).collect();
        let place = *self.places.entry(key).or_insert(self.groups.len());
        if place == self.groups.len() {
            self.groups.push(Group { values, ..Group::default() });
        }
        let group = &mut self.groups[place];
        for tally in [&mut group.all, group.by_disks.entry(graded.disks).or_default()] {
            tally.add(graded);
        }
        let length = report.shortest.as_ref().map(|cost| cost.try_into().unwrap_or(usize::MAX));
        if let Some(length @ 1..) = length {
            *group.by_length.entry(length).or_default() += Rate {
                solved: report.verdict.is_solution().into(),
                truncated: (graded.ending == Some(Ending::Truncated)).into(),
                all: 1,
            };
        }
        let reason = report.error.iter().map(|fault| fault.reason.to_string());
        let notes = report.notes.iter().filter(|_| report.verdict != hanoi_core::Verdict::Optimal);
        for fault in reason.chain(notes.map(ToString::to_string)) {
            *self.faults.entry(fault).or_default() += 1;
        }
    }

    /// The sum of a count over all the groups.
    pub fn total(&self, count: fn(&Tally) -> u64) -> u64 {
        self.groups.iter().map(|group| count(&group.all)).sum()
    }

    pub fn unscored(&self) -> u64 {
        self.total(|tally| tally.unscored)
    }

    /// The values of k for pass@k. There are none unless some task has several responses.
    pub fn ks(&self) -> Vec<u64> {
        samples::usual_ks(
            self.groups.iter().map(|group| group.all.samples.most()).max().unwrap_or(0),
        )
    }

    /// A group in words, such as `model = small, temperature = 0.7`.
    pub fn describe(&self, group: &Group) -> String {
        let pairs = self.by.iter().zip(&group.values);
        let pairs = pairs.map(|(name, value)| format!("{name} = {}", Record::text(value)));
        pairs.collect::<Vec<_>>().join(", ")
    }

    pub fn curves(&self, axis: Axis) -> Vec<Curve> {
        let curve = |group: &Group| Curve {
            name: match &group.values[..] {
                [only] if only.get().starts_with('"') => Record::text(only),
                _ => self.describe(group),
            },
            rates: match axis {
                Axis::Disks => {
                    group.by_disks.iter().map(|(disks, tally)| (*disks, tally.rate())).collect()
                }
                Axis::Length => group.by_length.clone().into_iter().collect(),
            },
        };
        self.groups.iter().map(curve).collect()
    }
}
