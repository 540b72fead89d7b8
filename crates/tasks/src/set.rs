//! The puzzles of a seeded set of tasks.

use super::pool::{Kind, Pool};
use super::split::Split;
use dashu_int::ops::Gcd;
use hanoi_core::{
    Budget, Error, Excess, Puzzle, Result, Rules, SeededRandom, enough_moves, invalid, too_much,
};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// The most tasks in a set.
const MOST_TASKS: u64 = 1_000_000;
/// The most disks in a task.
const MOST_DISKS: u64 = 64;
/// The most moves in a task's answer.
pub(super) const MOST_MOVES: u64 = 1 << 20;

/// What a set of tasks is drawn from. Equal settings give the same tasks on every machine.
#[derive(Clone, Debug)]
pub struct TaskSet {
    /// How many tasks.
    pub count: u64,
    /// How many disks a task has. The sizes take turns for as long as each has puzzles left.
    pub disks: RangeInclusive<u64>,
    /// The rules of every task.
    pub rules: Rules,
    /// Any start and any goal. Otherwise the goal is a tower, and so is the start for as long as
    /// there are such puzzles left.
    pub scrambled: bool,
    /// The least cost that a task's solution may have, and the most.
    pub distance: Option<RangeInclusive<u64>>,
    /// Chooses among the puzzles.
    pub seed: u64,
    /// Takes the puzzles from only one of two parts that share none.
    pub split: Option<Split>,
    /// The tower from the first peg to the last, once for each size. Then only `disks` and `rules`
    /// count.
    pub classic: bool,
}

impl TaskSet {
    /// Reads `3..8`, which includes both ends, or one number. `what` names it in errors.
    pub fn parse_range(text: &str, what: &str) -> Result<RangeInclusive<u64>> {
        hanoi_core::parse_range(text, what.into(), u64::MAX)
    }

    /// The puzzles of the set, all different and none already solved. Fails, with their number,
    /// if there are fewer than `count`.
    pub fn puzzles(&self, budget: &Budget) -> Result<Vec<Puzzle>> {
        if self.disks.is_empty() || *self.disks.start() == 0 || *self.disks.end() > MOST_DISKS {
            invalid!(DiskRange { most: MOST_DISKS });
        } else if self.distance.as_ref().is_some_and(RangeInclusive::is_empty) {
            invalid!(DistanceRange);
        }
        if self.classic {
            let all = TaskSet { distance: None, ..self.clone() };
            let tower = |disks| Pool::new(&all, Kind::Towers, disks as usize).classic(budget);
            return self.disks.clone().map(tower).collect();
        }
        if *self.costs().start() > MOST_MOVES * self.rules.highest_cost() {
            too_much!(Distance { most: MOST_MOVES });
        }
        let (asked, scrambled) = (self.count, self.scrambled);
        let too_few = |exist: u64| Error::Limit(Excess::FewPuzzles { exist, asked, scrambled });
        match self.size() {
            Some(exist) if exist < self.count => return Err(too_few(exist)),
            _ if self.count > MOST_TASKS => {
                too_much!(Tasks { most: MOST_TASKS });
            }
            _ => {}
        }
        let (mut random, mut puzzles) = (SeededRandom::new(self.seed), Vec::new());
        let kinds = if scrambled { &[Kind::Scrambled][..] } else { &[Kind::Towers, Kind::ToTower] };
        let mut given_up = None;
        for &kind in kinds {
            let sizes = self.disks.clone().map(|disks| disks as usize);
            let sizes = sizes.filter(|&disks| self.may_have(disks));
            let mut pools: VecDeque<Pool> =
                sizes.map(|disks| Pool::new(self, kind, disks)).collect();
            while let Some(mut pool) = pools.pop_front().filter(|_| (puzzles.len() as u64) < asked)
            {
                if let Some(puzzle) = pool.draw(&mut random, budget)? {
                    puzzles.push(puzzle);
                    pools.push_back(pool);
                } else if pool.has_given_up() {
                    given_up = Some(pool.disks);
                }
            }
        }
        match (puzzles.len() as u64, given_up) {
            (found, _) if found >= asked => Ok(puzzles),
            (_, Some(disks)) => too_much!(RarePuzzles { disks }),
            (0, None) if self.distance.is_some() && self.split.is_none() => {
                too_much!(ImpossibleDistance { scrambled })
            }
            (found, None) => Err(too_few(found)),
        }
    }

    /// Whether arithmetic leaves room for a puzzle of so many disks that has the right cost.
    fn may_have(&self, disks: usize) -> bool {
        let prices = self.rules.arcs().map(|arc| u64::from(arc.2));
        let unit = prices.reduce(|unit, price| unit.gcd(price)).unwrap_or(1);
        let (least, most) = self.costs().into_inner();
        least.div_ceil(unit) <= most / unit
            && enough_moves(&self.rules, disks) * self.rules.highest_cost() >= least.into()
    }

    /// What a task's solution may cost.
    pub(super) fn costs(&self) -> RangeInclusive<u64> {
        self.distance.clone().unwrap_or(1..=u64::MAX)
    }

    /// How many puzzles there are, where that is plain: when every position can reach every other.
    fn size(&self) -> Option<u64> {
        let pegs = self.rules.pegs() as u64;
        let with = |disks: u64| {
            let positions = pegs.saturating_pow(disks as u32);
            (positions - 1).saturating_mul(if self.scrambled { positions } else { pegs })
        };
        (self.distance.is_none() && self.split.is_none() && self.rules.is_connected())
            .then(|| self.disks.clone().map(with).fold(0, u64::saturating_add))
    }
}
