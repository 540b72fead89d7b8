//! A choice between two things that depends on the arguments of a call, with a short condition for it.

use hanoi_core::Peg;

/// Numbers of disks: `first`, and from there every `stride`-th up to `last`, or without an end.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: usize,
    stride: usize,
    last: Option<usize>,
}

impl Run {
    /// The longest run from `first` that has no `Some(false)` among the `wanted`, which begin with one disk.
    fn longest(first: usize, stride: usize, wanted: &[Option<bool>]) -> Run {
        let all = (first..=wanted.len()).step_by(stride);
        let end = all.clone().find(|&disks| wanted[disks - 1] == Some(false));
        let last = end.and_then(|end| {
            all.filter(|&disks| disks < end && wanted[disks - 1] == Some(true)).last()
        });
        Run { first, stride, last }
    }

    fn has(&self, disks: usize) -> bool {
        (self.first..=self.last.unwrap_or(usize::MAX)).contains(&disks)
            && (disks - self.first).is_multiple_of(self.stride)
    }

    fn tests(&self) -> Vec<String> {
        if self.last == Some(self.first) {
            return vec![format!("n == {}", self.first)];
        }
        let tests = [
            (self.stride > 1)
                .then(|| format!("n % {} == {}", self.stride, self.first % self.stride)),
            (self.first > self.stride).then(|| format!("n >= {}", self.first)),
            self.last.map(|last| format!("n <= {last}")),
        ];
        tests.into_iter().flatten().collect()
    }
}

/// Calls with some numbers of disks, and perhaps only those with one source and one target.
#[derive(Clone, Debug)]
pub(super) struct Case {
    pub ends: Option<(Peg, Peg)>,
    /// The tests of n that must all hold. They are written the same in every language.
    pub tests: Vec<String>,
}

/// Cases with these `ends` that together have each number of disks that is `wanted`, and none that is not.
pub(super) fn cover(ends: Option<(Peg, Peg)>, wanted: &[Option<bool>]) -> Vec<Case> {
    let mut left: Vec<usize> =
        (1..=wanted.len()).filter(|&n| wanted[n - 1] == Some(true)).collect();
    let mut cases = Vec::new();
    while let Some(&first) = left.first() {
        let covered = |run: &Run| left.iter().filter(|&&disks| run.has(disks)).count();
        let [every, every_other] = [1, 2].map(|stride| Run::longest(first, stride, wanted));
        let run = if covered(&every_other) > covered(&every) { every_other } else { every };
        left.retain(|&disks| !run.has(disks));
        cases.push(Case { ends, tests: run.tests() });
    }
    cases
}

/// What is done, and what is done instead in some cases.
#[derive(Clone, Debug)]
pub(super) struct Choice<T> {
    pub usual: T,
    pub exception: Option<(Vec<Case>, T)>,
}

impl<T: Copy + PartialEq> Choice<T> {
    /// The choice that gives these `values` for 1, 2, 3, ... disks. They are of at most two kinds, and
    /// `None` stands where either will do.
    pub(super) fn of(values: &[Option<T>]) -> Choice<T> {
        let usual = *values.iter().flatten().next_back().expect("some value is needed");
        let is_other = values.iter().map(|value| value.map(|value| value != usual));
        let other = values.iter().flatten().find(|&&value| value != usual);
        Choice {
            usual,
            exception: other.map(|&other| (cover(None, &Vec::from_iter(is_other)), other)),
        }
    }
}
