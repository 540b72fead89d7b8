//! The one place that decides whether a move is legal.

use super::{Objection, Places, Position, Rules};
use crate::pieces::{Disk, Move, Peg};
use std::fmt;

/// Why a move is illegal. Where several apply, the first in this order is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    /// The puzzle has no such peg.
    NoSuchPeg,
    /// The move starts and ends on one peg.
    SamePeg,
    /// The rules have no such arc.
    ForbiddenMove,
    /// There is no disk to take.
    EmptyPeg,
    /// The disk named is not the top one.
    WrongDisk,
    /// The disk would land on a smaller one.
    LargerOnSmaller,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reason::NoSuchPeg => "no-such-peg",
            Reason::SamePeg => "same-peg",
            Reason::ForbiddenMove => "forbidden-move",
            Reason::EmptyPeg => "empty-peg",
            Reason::WrongDisk => "wrong-disk",
            Reason::LargerOnSmaller => "larger-on-smaller",
        })
    }
}

impl serde::Serialize for Reason {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// Stands for the floor of a peg, which any disk may rest on.
const FLOOR: u32 = u32::MAX;

/// A position under some rules, on which moves are checked and played in constant time.
#[derive(Clone, Debug)]
pub struct Board {
    rules: Rules,
    /// The top disk of each peg.
    top: Vec<u32>,
    /// What each disk rests on, by disk number.
    below: Vec<u32>,
}

impl Board {
    /// A board set up at `position`.
    ///
    /// # Panics
    /// If the position has more pegs than the rules.
    pub fn new(rules: &Rules, position: &Position) -> Board {
        Board::at(rules, position.places())
    }

    /// The same for the form that the solvers work on.
    pub(crate) fn at(rules: &Rules, places: &Places) -> Board {
        let (top, below) = (vec![FLOOR; rules.pegs()], vec![FLOOR; places.disks() + 1]);
        let mut board = Board { rules: rules.clone(), top, below };
        board.put(places);
        board
    }

    /// The top disk of a peg.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.top.get(peg.index()).filter(|&&disk| disk != FLOOR).map(|&disk| Disk(disk))
    }

    /// The move from one peg to another and its cost, or why it is illegal. A `disk`, if named,
    /// must be the one on top.
    #[inline]
    pub fn check(&self, from: Peg, to: Peg, disk: Option<Disk>) -> Result<(Move, u32), Reason> {
        let (Some(&lifted), Some(&under)) = (self.top.get(from.index()), self.top.get(to.index()))
        else {
            return Err(Reason::NoSuchPeg);
        };
        let Some(cost) = self.rules.cost(from, to) else {
            return Err(if from == to { Reason::SamePeg } else { Reason::ForbiddenMove });
        };
        if lifted == FLOOR {
            Err(Reason::EmptyPeg)
        } else if disk.is_some_and(|disk| disk.0 != lifted) {
            Err(Reason::WrongDisk)
        } else if lifted > under {
            Err(Reason::LargerOnSmaller)
        } else {
            Ok((Move { disk: Disk(lifted), from, to }, cost))
        }
    }

    /// Plays the move if [`check`](Board::check) allows it.
    #[inline]
    pub fn play(&mut self, from: Peg, to: Peg, disk: Option<Disk>) -> Result<(Move, u32), Reason> {
        let (mv, cost) = self.check(from, to, disk)?;
        self.shift(mv);
        Ok((mv, cost))
    }

    /// Moves a top disk without asking the rules.
    #[inline]
    pub(crate) fn shift(&mut self, Move { disk, from, to }: Move) {
        let under = std::mem::replace(&mut self.top[to.index()], disk.0);
        self.top[from.index()] = std::mem::replace(&mut self.below[disk.0 as usize], under);
    }

    /// Every legal move and its cost, in the order of the arcs.
    pub fn legal_moves(&self) -> impl Iterator<Item = (Move, u32)> + '_ {
        self.rules.arcs().filter_map(|(from, to, _)| self.check(from, to, None).ok())
    }

    /// The rule that a move breaks, with the disks and the pegs that show it; `None` if it is legal.
    pub fn objection(&self, from: Peg, to: Peg, disk: Option<Disk>) -> Option<Objection> {
        Some(match self.check(from, to, disk).err()? {
            Reason::NoSuchPeg => Objection::NoSuchPeg { pegs: self.top.len() },
            Reason::SamePeg => Objection::SamePeg { peg: from },
            Reason::ForbiddenMove => Objection::Forbidden { from, to },
            Reason::EmptyPeg => Objection::EmptyPeg { peg: from },
            Reason::WrongDisk => {
                Objection::WrongDisk { peg: from, top: self.top(from)?, named: disk? }
            }
            Reason::LargerOnSmaller => {
                Objection::LargerOnSmaller { disk: self.top(from)?, under: self.top(to)?, peg: to }
            }
        })
    }

    /// The disks on a peg, from the top down.
    fn stack(&self, peg: Peg) -> impl Iterator<Item = Disk> + '_ {
        let next = |disk: &Disk| Some(Disk(self.below[disk.0 as usize])).filter(|d| d.0 != FLOOR);
        std::iter::successors(self.top(peg), next)
    }

    /// Whether these are the disks on a peg, from the bottom up.
    pub(crate) fn holds(&self, peg: Peg, mut disks: impl Iterator<Item = u32>) -> bool {
        let rests_on =
            |under, disk| (self.below.get(disk as usize) == Some(&under)).then_some(disk);
        disks.try_fold(FLOOR, rests_on).is_some_and(|top| self.top.get(peg.index()) == Some(&top))
    }

    pub(crate) fn peg_of(&self, disk: Disk) -> Option<Peg> {
        let holds = |&peg: &Peg| self.stack(peg).find(|&other| other >= disk) == Some(disk);
        Peg::all(self.top.len()).find(holds)
    }

    /// Whether all the disks are on one peg.
    pub(crate) fn is_tower(&self) -> bool {
        self.top.iter().filter(|&&disk| disk != FLOOR).count() == 1
    }

    /// Takes so many of the smallest disks off the board, and returns where they were.
    pub(crate) fn lift(&mut self, disks: usize) -> Vec<Peg> {
        let take = |disk: u32| {
            let peg =
                self.top.iter().position(|&top| top == disk).expect("the smallest disk is on top");
            self.top[peg] = self.below[disk as usize];
            Peg(peg as u8)
        };
        (1..=disks as u32).map(take).collect()
    }

    /// Puts the smallest disks, which are not on the board, on these pegs.
    pub(crate) fn put(&mut self, places: &[Peg]) {
        for (index, peg) in places.iter().enumerate().rev() {
            self.below[index + 1] = std::mem::replace(&mut self.top[peg.index()], index as u32 + 1);
        }
    }

    /// Where the disks are now.
    pub fn position(&self) -> Position {
        let mut places = vec![Peg(0); self.below.len() - 1];
        for peg in Peg::all(self.top.len()) {
            self.stack(peg).for_each(|disk| places[disk.index()] = peg);
        }
        Places::new(self.top.len(), places).into()
    }
}
