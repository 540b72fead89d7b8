//! pass@k: the chance that at least one of k responses to a task solves it.

use hanoi_core::Puzzle;
use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A digest of a puzzle. Responses with the same one are samples of one task.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TaskKey(u64);

impl TaskKey {
    pub fn of(puzzle: &Puzzle) -> TaskKey {
        let mut hasher = DefaultHasher::new();
        puzzle.hash(&mut hasher);
        TaskKey(hasher.finish())
    }
}

/// The responses to one task.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tries {
    all: u64,
    failed: u64,
}

impl Tries {
    /// One minus the chance that k of them, drawn without repeats, have all failed. This estimate has
    /// no bias (Chen and others, 2021).
    fn pass_at(self, k: u64) -> f64 {
        let fails = |drawn| self.failed.saturating_sub(drawn) as f64 / (self.all - drawn) as f64;
        1.0 - (0..k).map(fails).product::<f64>()
    }
}

#[derive(Clone, Default)]
pub struct Samples(HashMap<TaskKey, Tries>);

impl Samples {
    pub fn add(&mut self, task: TaskKey, is_solved: bool) {
        let tries = self.0.entry(task).or_default();
        tries.all += 1;
        tries.failed += u64::from(!is_solved);
    }

    /// The most responses that one task has.
    pub fn most(&self) -> u64 {
        self.0.values().map(|tries| tries.all).max().unwrap_or(0)
    }

    /// The mean over the tasks that have k responses or more, if there are any.
    pub fn pass_at(&self, k: u64) -> Option<f64> {
        // The sum has a fixed order, so that it is rounded in the same way in every run.
        let mut alike: BTreeMap<Tries, f64> = BTreeMap::new();
        for tries in self.0.values().filter(|tries| tries.all >= k) {
            *alike.entry(*tries).or_default() += 1.0;
        }
        let total: f64 = alike.iter().map(|(tries, tasks)| tasks * tries.pass_at(k)).sum();
        (!alike.is_empty()).then(|| total / alike.values().sum::<f64>())
    }
}

/// The values of k that are reported if a task has so many responses at `most`.
pub fn usual_ks(most: u64) -> Vec<u64> {
    let is_usual = |k: &u64| k.is_power_of_two() || [5, 10, 100, 1000, most].contains(k);
    if most > 1 { (1..=most).filter(is_usual).collect() } else { Vec::new() }
}
