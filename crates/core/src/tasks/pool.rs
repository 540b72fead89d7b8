//! Draws puzzles of one size without ever repeating one, until there are none left.
//!
//! Random pairs of positions do while most of them qualify. Once they keep failing, it takes each
//! goal in turn and lists the starts that lie at the right distance from it, which finds even the
//! rarest puzzles and knows when it has found the last.

use super::{MOST_MOVES, TaskSet};
use crate::solve::starts;
use crate::{Budget, Dice, Effort, Error, Peg, Position, Puzzle, Result, UBig, counted};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// After so many failures in a row, random pairs are given up.
const TRIES: usize = 32;

/// The most positions around one goal that are listed.
const MOST_NEAR: usize = 2_000_000;

/// The most positions that are listed for the sake of one puzzle.
const MOST_WORK: usize = 50_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Towers,
    /// From anything but a tower to a tower.
    ToTower,
    Scrambled,
}

type Places = Vec<Peg>;

pub(super) struct Pool<'a> {
    set: &'a TaskSet,
    kind: Kind,
    disks: usize,
    drawn: FxHashSet<(Places, Places)>,
    guessing: bool,
    /// The goals whose starts have been listed at least once.
    opened: FxHashSet<Places>,
    /// Those that have starts left, each with how many to take at its next turn.
    waiting: VecDeque<(Places, usize)>,
    /// Pairs that qualify and have not been handed out.
    ready: Vec<(Places, Places)>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(set: &'a TaskSet, kind: Kind, disks: usize) -> Self {
        let (drawn, opened, waiting, ready) = Default::default();
        Pool { set, kind, disks, drawn, guessing: true, opened, waiting, ready }
    }

    fn puzzle(&self, (start, goal): &(Places, Places)) -> Result<Puzzle> {
        let layout =
            |places: &Places| Position::unchecked(self.set.rules.pegs(), places.clone()).into();
        Puzzle::new(self.set.rules.clone(), self.disks as u64, layout(start), Some(layout(goal)))
    }

    fn random(&self, tower: bool, dice: &mut Dice) -> Places {
        let pegs = self.set.rules.pegs();
        if tower { dice.places(pegs, 1).repeat(self.disks) } else { dice.places(pegs, self.disks) }
    }

    fn is_new(&self, pair: &(Places, Places)) -> bool {
        let from_tower = pair.0.iter().all(|&peg| peg == pair.0[0]);
        pair.0 != pair.1
            && !(self.kind == Kind::ToTower && from_tower)
            && !self.drawn.contains(pair)
    }

    /// Whether a pair has a solution of the right length. With `guess`, a long search counts as no.
    fn qualifies(&self, pair: &(Places, Places), guess: bool, budget: &Budget) -> Result<bool> {
        // A guess must come out the same whatever memory the machine has.
        let quick = Budget { effort: Effort::Quick, memory: 1 << 30, ..*budget };
        let budget = if guess && self.set.distance.is_some() { &quick } else { budget };
        let count = match self.puzzle(pair)?.best(true, budget) {
            Ok(answer) => answer.count,
            Err(Error::NoSolution) => return Ok(false),
            Err(error) if error.is_search_limit() && budget.effort == Effort::Quick => {
                return Ok(false);
            }
            Err(error) => return Err(error),
        };
        let in_range = |range: &std::ops::RangeInclusive<u64>| {
            u64::try_from(&count.cost).is_ok_and(|cost| range.contains(&cost))
        };
        let fits = self.set.distance.as_ref().is_none_or(in_range);
        if fits && count.moves > MOST_MOVES.into() {
            let (disks, moves) = (self.disks, counted(count.moves, "move"));
            return Err(Error::Limit(format!(
                "a task of {disks} disks takes {moves}: the limit is 1,048,576; lower --disks \
                 or set --distance"
            )));
        }
        Ok(fits)
    }

    pub(super) fn draw(&mut self, dice: &mut Dice, budget: &Budget) -> Result<Option<Puzzle>> {
        budget.poll()?;
        let pair = match self.kind {
            Kind::Towers => self.next_towers(dice, budget)?,
            _ => self
                .guess(dice, budget)?
                .map_or_else(|| self.next_listed(dice, budget), |pair| Ok(Some(pair)))?,
        };
        self.drawn.extend(pair.clone());
        pair.map(|pair| self.puzzle(&pair)).transpose()
    }

    fn next_towers(
        &mut self,
        dice: &mut Dice,
        budget: &Budget,
    ) -> Result<Option<(Places, Places)>> {
        // Every disk of a tower but the largest moves at least twice.
        let too_tall = self
            .set
            .distance
            .as_ref()
            .is_some_and(|range| 2 * self.disks as u64 - 1 > *range.end());
        if std::mem::take(&mut self.guessing) && !too_tall {
            let towers = Peg::all(self.set.rules.pegs()).map(|peg| vec![peg; self.disks]);
            self.ready = towers
                .clone()
                .flat_map(|start| towers.clone().map(move |goal| (start.clone(), goal)))
                .collect();
        }
        while !self.ready.is_empty() {
            let pair = self.ready.swap_remove(dice.below(self.ready.len()));
            if self.is_new(&pair) && self.qualifies(&pair, false, budget)? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }

    fn guess(&mut self, dice: &mut Dice, budget: &Budget) -> Result<Option<(Places, Places)>> {
        for _ in 0..if self.guessing { TRIES } else { 0 } {
            let pair = (self.random(false, dice), self.random(self.kind == Kind::ToTower, dice));
            if self.is_new(&pair) && self.qualifies(&pair, true, budget)? {
                return Ok(Some(pair));
            }
        }
        self.guessing = false;
        Ok(None)
    }

    fn next_listed(
        &mut self,
        dice: &mut Dice,
        budget: &Budget,
    ) -> Result<Option<(Places, Places)>> {
        let rules = &self.set.rules;
        let (least, most) = self.set.distance.clone().unwrap_or(1..=u64::MAX).into_inner();
        // With every arc, no two positions are further apart than the classic count.
        let dearest = rules.arcs().map(|arc| arc.2).max().unwrap_or(0);
        if rules.is_complete() && ((UBig::ONE << self.disks) - 1u8) * dearest < least.into() {
            return Ok(None);
        }
        let goals = rules.pegs().saturating_pow(if self.kind == Kind::ToTower {
            1
        } else {
            self.disks as u32
        });
        let mut work = 0;
        while self.ready.is_empty() {
            budget.poll()?;
            let (goal, take) = if self.opened.len() < goals {
                let goal = self.random(self.kind == Kind::ToTower, dice);
                if !self.opened.insert(goal.clone()) {
                    continue;
                }
                (goal, 1)
            } else {
                let Some(next) = self.waiting.pop_front() else { return Ok(None) };
                next
            };
            let around = Position::unchecked(rules.pegs(), goal.clone());
            let limit = MOST_NEAR.min(MOST_WORK - work);
            let Some((found, visited)) = starts(rules, &around, least..=most, limit) else {
                return Err(Error::Limit(format!(
                    "such puzzles of {} disks are too rare to find; change --distance or --disks",
                    self.disks
                )));
            };
            work += visited;
            let pairs = found.into_iter().map(|start| (start.places, goal.clone()));
            let mut pairs: Vec<_> = pairs.filter(|pair| self.is_new(pair)).collect();
            self.ready.extend(
                (0..take.min(pairs.len())).map(|_| pairs.swap_remove(dice.below(pairs.len()))),
            );
            self.waiting.extend((!pairs.is_empty()).then_some((goal, 2 * take)));
        }
        Ok(self.ready.pop())
    }
}
