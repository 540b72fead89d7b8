//! Where every disk is.

use super::places::{Places, digits, number};
use crate::error::{Result, invalid};
use crate::limits;
use crate::number::half_width;
use crate::pieces::{Disk, Move, Peg};
use hanoi_words::excerpt;
use std::fmt;

/// A stack of disks on each peg. Every position is legal.
///
/// It displays as stacks from the bottom up, `3,1/2/`, and serializes as `[[3,1],[2],[]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(Places);

impl From<Places> for Position {
    fn from(places: Places) -> Position {
        Position(places)
    }
}

pub(super) fn check_pegs(pegs: usize) -> Result<()> {
    if !(3..=limits::PEGS).contains(&pegs) {
        invalid!(PegCount { pegs, most: limits::PEGS });
    }
    Ok(())
}

impl Position {
    /// The position with disk `i + 1` on `places[i]`.
    pub fn new(pegs: usize, places: Vec<Peg>) -> Result<Position> {
        check_pegs(pegs)?;
        places.iter().max().map(|peg| peg.among(pegs)).transpose()?;
        Ok(Places::new(pegs, places).into())
    }

    /// Every position of the same disks on the same pegs, if their number fits 64 bits.
    pub fn all_like(&self) -> impl Iterator<Item = Position> + use<> {
        let (pegs, disks) = (self.pegs(), self.disks());
        let numbered =
            move |number| Places::new(pegs, digits(number, pegs, disks).collect()).into();
        (0..(pegs as u64).saturating_pow(disks as u32)).map(numbered)
    }

    /// How many positions come before this one in [`all_like`](Position::all_like).
    pub fn rank(&self) -> u64 {
        number(self.0.iter().copied(), self.pegs())
    }

    /// The position with these stacks of disk numbers, each from the bottom up.
    pub fn from_stacks(stacks: &[Vec<u32>]) -> Result<Position> {
        check_pegs(stacks.len())?;
        let mut places = vec![None; stacks.iter().map(Vec::len).sum()];
        for (peg, stack) in Peg::all(stacks.len()).zip(stacks) {
            for &disk in stack {
                let Some(index) = disk.checked_sub(1) else {
                    invalid!(DiskZero);
                };
                if places.get_mut(index as usize).and_then(|place| place.replace(peg)).is_some() {
                    invalid!(DiskTwice { disk: Disk(disk) });
                }
            }
            if let Some(pair) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                invalid!(UpsideDown { disk: Disk(pair[1]), under: Disk(pair[0]), peg });
            }
        }
        if let Some(index) = places.iter().position(Option::is_none) {
            invalid!(DiskMissing { disk: Disk::at_index(index) });
        }
        Ok(Places::new(stacks.len(), places.into_iter().flatten().collect()).into())
    }

    /// Reads `3,1/2/` or `[[3,1],[2],[]]`.
    pub fn parse(text: &str) -> Result<Position> {
        let text = half_width(text);
        let text = text.trim();
        // An empty stack takes far more memory than its text, so the stacks are counted first.
        let marks = text.bytes().filter(|byte| b"/[".contains(byte)).count();
        let pegs = if text.starts_with('[') { marks - 1 } else { marks + 1 };
        if pegs > limits::PEGS {
            check_pegs(pegs)?;
        }
        let stack = |part: &str| -> Option<Vec<u32>> {
            let disks = part.split(|c: char| c == ',' || c.is_whitespace());
            disks.filter(|disk| !disk.is_empty()).map(|disk| disk.parse().ok()).collect()
        };
        let stacks: Option<Vec<Vec<u32>>> = if text.starts_with('[') {
            serde_json::from_str(text).ok()
        } else {
            text.split('/').map(stack).collect()
        };
        match stacks {
            Some(stacks) if stacks.len() >= 3 => Position::from_stacks(&stacks),
            _ => invalid!(NotAPosition { text: excerpt(text) }),
        }
    }

    /// Whether a text has the marks of a position, and so is neither a number nor a peg.
    pub(super) fn has_marks(text: &str) -> bool {
        half_width(text).contains(['/', '['])
    }

    /// [`parse`](Position::parse) for a text that has the marks of a position, and otherwise `None`.
    pub fn parse_if_stacks(text: &str) -> Result<Option<Position>> {
        Position::has_marks(text).then(|| Position::parse(text)).transpose()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.0.pegs()
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.0.disks()
    }

    /// The form that the solvers work on.
    pub(crate) fn places(&self) -> &Places {
        &self.0
    }

    /// Each disk with its peg, the smallest first.
    pub fn placed(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Disk, Peg)> + ExactSizeIterator + Clone {
        self.0.iter().enumerate().map(|(index, &peg)| (Disk::at_index(index), peg))
    }

    /// The peg of a disk, if the position has that disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        self.0.get((disk.0 as usize).checked_sub(1)?).copied()
    }

    /// The top disk of a peg, unless the peg is empty.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.placed().find(|&(_, own)| own == peg).map(|(disk, _)| disk)
    }

    /// The disks on each peg, from the bottom up.
    pub fn stacks(&self) -> Vec<Vec<Disk>> {
        let mut stacks = vec![Vec::new(); self.pegs()];
        for (disk, peg) in self.placed().rev() {
            stacks[peg.index()].push(disk);
        }
        stacks
    }

    /// The peg that holds all the disks, if there are disks and one peg does.
    pub fn tower(&self) -> Option<Peg> {
        self.0.tower()
    }

    /// This position with each peg's disks on the peg that `names` has in its place.
    pub(crate) fn renamed(&self, names: &[Peg]) -> Position {
        self.0.renamed(names).into()
    }

    /// The disks that stand elsewhere in `other`, each as a move to its place there. The smallest is
    /// first.
    pub fn changes_to(&self, other: &Position) -> impl DoubleEndedIterator<Item = Move> {
        let ends = self.placed().zip(other.placed());
        ends.map(|((disk, from), (_, to))| Move { disk, from, to }).filter(|mv| mv.from != mv.to)
    }

    /// Takes a disk from wherever it lies, and puts it in its order on a peg.
    ///
    /// # Panics
    /// If the position has no such disk.
    pub fn put(&mut self, disk: Disk, peg: Peg) {
        self.0[disk.index()] = peg;
    }

    /// Makes a move that is known to be legal, such as one from a plan.
    ///
    /// # Panics
    /// If the position has no such disk.
    pub fn apply(&mut self, mv: Move) {
        self.0.apply(mv);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stack =
            |stack: &Vec<Disk>| stack.iter().map(Disk::to_string).collect::<Vec<_>>().join(",");
        f.write_str(&self.stacks().iter().map(stack).collect::<Vec<_>>().join("/"))
    }
}

impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        self.stacks().serialize(to)
    }
}
