//! Positions up to a renaming of interchangeable pegs.
//!
//! *Twins* are pegs that are empty at the ends of a search, and that could swap their names. All the
//! positions that differ only by a renaming of twins form a *class*, and are equally far from the
//! ends. A class is written with *labels* for the pegs. Going from the largest disk down, each twin
//! gets the next label of its group when it is first met.

use crate::error::{Error, Result};
use crate::limits::PEGS;
use crate::mistakes::{Capacity, Excess};
use crate::pieces::Peg;
use crate::puzzle::{Places, Rules};
use dashu_int::UBig;

/// A class, as the label of each disk. The largest disk has the highest bits.
pub(super) type Key = u128;

/// Stands for the disk on an empty peg, and for a label that has not been given.
const NONE: u8 = u8::MAX;

/// The pegs in groups. Twins share a group, and each peg that is used at the `ends` is alone in one.
pub(super) fn groups(rules: &Rules, ends: &[&Places]) -> Vec<Vec<Peg>> {
    rules.twins(|peg| ends.iter().all(|end| !end.contains(&peg)))
}

/// The most positions in one class of so many disks.
pub(super) fn largest_class(groups: &[Vec<Peg>], disks: usize) -> f64 {
    let mut choices: Vec<usize> = groups.iter().flat_map(|group| 1..=group.len()).collect();
    choices.sort_unstable();
    choices.into_iter().rev().take(disks).map(|choices| choices as f64).product()
}

struct Label {
    /// The peg that it stands for in the first position of a class.
    peg: Peg,
    group: usize,
    /// How many labels of its group come before it.
    earlier: usize,
    /// How many pegs of the group are left once those have been chosen.
    choices: u64,
    /// The labels to which a disk may move, each with the cost.
    arcs: Vec<(usize, u32)>,
}

/// A move from the first position of one class into another class.
pub(super) struct Step {
    pub key: Key,
    pub cost: u32,
    /// How many moves it stands for: one for each empty twin to which the disk could go.
    pub moves: u64,
}

pub(super) struct Classes {
    groups: Vec<Vec<Peg>>,
    labels: Vec<Label>,
    /// For each peg, the first label of its group.
    first_label: Vec<u8>,
    /// The bits of one label in a key.
    bits: usize,
    pub disks: usize,
}

impl Classes {
    /// The classes of so many disks, unless they do not fit a [`Key`].
    pub(super) fn new(rules: &Rules, groups: &[Vec<Peg>], disks: usize) -> Option<Classes> {
        let (mut labels, mut first_label) = (Vec::new(), vec![0; rules.pegs()]);
        for (group, pegs) in groups.iter().enumerate() {
            pegs.iter().for_each(|peg| first_label[peg.index()] = labels.len() as u8);
            // The disks cannot fill more pegs than there are disks.
            labels.extend(pegs.iter().take(disks).enumerate().map(|(earlier, &peg)| {
                let choices = (pegs.len() - earlier) as u64;
                Label { peg, group, earlier, choices, arcs: Vec::new() }
            }));
        }
        let pegs: Vec<Peg> = labels.iter().map(|label| label.peg).collect();
        for label in &mut labels {
            let arc = |to: usize| Some((to, rules.cost(label.peg, pegs[to])?));
            label.arcs = (0..pegs.len()).filter_map(arc).collect();
        }
        let bits = labels.len().next_power_of_two().ilog2() as usize;
        let classes = Classes { groups: groups.into(), labels, first_label, bits, disks };
        (bits * disks <= Key::BITS as usize).then_some(classes)
    }

    /// The same, but it refuses disks that do not fit. The puzzle has so many `more` beside them.
    pub(super) fn check(
        rules: &Rules,
        groups: &[Vec<Peg>],
        disks: usize,
        more: usize,
    ) -> Result<Classes> {
        Classes::new(rules, groups, disks).ok_or_else(|| {
            let fitting = (1..).take_while(|&disks| Classes::new(rules, groups, disks).is_some());
            let [disks, most] = [disks, fitting.count()].map(|disks| (disks + more) as u64);
            Error::Limit(Excess::Disks { disks, most, job: Capacity::Classes })
        })
    }

    /// The label of each disk, the largest first.
    pub(super) fn labels(&self, key: Key) -> impl Iterator<Item = u8> {
        let (bits, mut rest) = (self.bits, key << (Key::BITS as usize - self.bits * self.disks));
        (0..self.disks).map(move |_| {
            let label = (rest >> 120) as u8 >> (8 - bits);
            rest <<= bits & 7;
            label
        })
    }

    /// The class with these labels, the largest disk first.
    pub(super) fn pack(&self, labels: impl Iterator<Item = u8>) -> Key {
        labels.fold(0, |key, label| key << (self.bits & 7) | Key::from(label))
    }

    /// The pegs of the first position of a class, the largest disk first.
    fn pegs(&self, key: Key) -> impl Iterator<Item = Peg> {
        self.labels(key).map(|label| self.labels[usize::from(label)].peg)
    }

    /// The class in which the disks stand on these pegs, the largest disk first.
    fn class_of(&self, pegs: impl Iterator<Item = Peg>) -> Key {
        let (mut given, mut taken) = ([NONE; PEGS], [0; PEGS]);
        self.pack(pegs.map(|peg| {
            if given[peg.index()] == NONE {
                let first = self.first_label[peg.index()];
                given[peg.index()] = first + taken[usize::from(first)];
                taken[usize::from(first)] += 1;
            }
            given[peg.index()]
        }))
    }

    pub(super) fn key(&self, position: &Places) -> Key {
        self.class_of(position.iter().rev().copied())
    }

    /// The first position of a class.
    pub(super) fn position(&self, key: Key) -> Places {
        let mut places: Vec<Peg> = self.pegs(key).collect();
        places.reverse();
        Places::new(self.first_label.len(), places)
    }

    /// The labels that a class uses, in order.
    fn used(&self, key: Key) -> impl Iterator<Item = &Label> {
        let set = self.labels(key).fold(0u128, |set, label| set | 1 << label);
        self.labels.iter().enumerate().filter(move |(at, _)| set >> at & 1 == 1).map(|pair| pair.1)
    }

    /// How many positions a class holds.
    pub(super) fn weight(&self, key: Key) -> UBig {
        self.used(key).map(|label| UBig::from(label.choices)).product()
    }

    /// Every position of a class, given that their number fits 64 bits.
    pub(super) fn members(&self, key: Key) -> impl Iterator<Item = Places> {
        let (first, used): (_, Vec<_>) = (self.position(key), self.used(key).collect());
        (0..used.iter().map(|label| label.choices).product()).map(move |mut rest: u64| {
            let (mut free, mut names) = (Vec::new(), [Peg(0); PEGS]);
            for label in &used {
                if label.earlier == 0 {
                    free.clone_from(&self.groups[label.group]);
                }
                names[label.peg.index()] = free.swap_remove((rest % label.choices) as usize);
                rest /= label.choices;
            }
            first.renamed(&names)
        })
    }

    /// Shows `visit` the moves that lead out of a class.
    #[inline(always)]
    pub(super) fn steps(&self, key: Key, mut visit: impl FnMut(Step)) {
        let (mut tops, mut heights) = ([NONE; PEGS], [0u8; PEGS]);
        for (disk, label) in (0..self.disks as u8).rev().zip(self.labels(key)) {
            tops[usize::from(label)] = disk;
            heights[usize::from(label)] += 1;
        }
        for (from, source) in self.labels.iter().enumerate().filter(|(at, _)| heights[*at] > 0) {
            let leaves_twin = heights[from] == 1 && self.groups[source.group].len() > 1;
            for &(to, cost) in source.arcs.iter().filter(|arc| tops[arc.0] > tops[from]) {
                let target = &self.labels[to];
                let opens_twin = heights[to] == 0 && self.groups[target.group].len() > 1;
                // The first empty twin stands for all. A lone disk that changes twins stays in its class.
                let is_later = target.earlier > 0 && heights[to - 1] == 0;
                if is_later || opens_twin && leaves_twin && source.group == target.group {
                    continue;
                }
                let mut next = key ^ ((from ^ to) as Key) << (self.bits * usize::from(tops[from]));
                if opens_twin || leaves_twin {
                    next = self.class_of(self.pegs(next));
                }
                visit(Step { key: next, cost, moves: if opens_twin { target.choices } else { 1 } });
            }
        }
    }
}
