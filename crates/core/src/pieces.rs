//! Pegs, disks and moves.

use hanoi_words::{Voice, Worded, worded_as_displayed};
use serde::Serialize;
use std::fmt;

/// A peg, counted from 0 at the left. It displays as a letter, or past Z as a number from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub u8);

impl Peg {
    /// The peg's place from the left, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The first `pegs` pegs, from the left.
    pub fn all(pegs: usize) -> impl Iterator<Item = Peg> + Clone {
        (0..pegs as u8).map(Peg)
    }

    /// Of three pegs, the one that is neither this nor `other`.
    pub fn third(self, other: Peg) -> Peg {
        Peg(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..26 => char::from(b'A' + self.0).fmt(f),
            _ => (self.index() + 1).fmt(f),
        }
    }
}

impl Serialize for Peg {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// A disk, by size. Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Disk(pub u32);

impl Disk {
    /// How wide it is. The smallest has the size 1.
    pub fn size(self) -> usize {
        self.0 as usize
    }

    /// Its place in a list that has an item for each disk, the smallest first.
    pub(crate) fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) fn at_index(index: usize) -> Disk {
        Disk(index as u32 + 1)
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    /// The move that takes this one back.
    pub fn reversed(self) -> Move {
        Move { from: self.to, to: self.from, ..self }
    }
}

worded_as_displayed!(Disk);

impl Worded for Peg {
    fn words(&self, voice: &Voice) -> String {
        voice.peg(self.index()).map_or_else(|| self.to_string(), String::from)
    }
}
