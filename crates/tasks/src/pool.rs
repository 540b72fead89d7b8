//! Draws puzzles of one size without ever repeating one, until there are none left.
//!
//! It has two methods, and both go out from the goal. *Sampling* scatters the goal's disks at random,
//! which is quick while most results are new. Once that keeps failing, *listing* finds all the starts
//! at the right distance from each goal. That finds even the rarest puzzles, and knows when it has
//! found the last. Where the lists would be too long, sampling takes over again, with more patience.

use super::set::{MOST_MOVES, TaskSet};
use super::split::Split;
use hanoi_core::{
    Budget, Count, DiskSet, Effort, Error, Layout, Peg, Position, Puzzle, Result, SeededRandom,
    enough_moves, starts, too_much,
};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// After so many failures in a row, sampling gives way to listing.
const FIRST_TRIES: usize = 32;

/// After so many failures in a row, where listing is not possible, the pool gives up.
const LAST_TRIES: usize = 1_000;

/// A sample whose search was too long counts as so many failures.
const LONG_SEARCH: usize = 200;

/// The most positions around one goal that are listed.
const MOST_NEAR: usize = 2_000_000;

/// On pegs with heights, the positions are counted up to so many.
const MOST_COUNTED: usize = 100_000;

/// The most moves that listing tries for the sake of one puzzle: a second or two.
const MOST_WORK: usize = 120_000_000;

/// Turning to another goal takes as long as trying this many moves.
const GOAL_WORK: usize = 15_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// From one of the pool's own starts to one of its own goals.
    Towers,
    /// From any other start to such a goal.
    ToTower,
    Scrambled,
}

/// The two ends of a puzzle.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Ends {
    start: Position,
    goal: Position,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Sampling,
    Listing,
    SamplingAgain,
}

pub(super) struct Pool<'a> {
    set: &'a TaskSet,
    kind: Kind,
    disks: &'a DiskSet,
    /// A position of those disks.
    pub like: Position,
    /// The towers that the pegs have room for, as starts and as goals, or else the ends of a named puzzle.
    own: [Vec<Position>; 2],
    /// How many positions there are, or the largest number if they are very many.
    positions: usize,
    /// Whether every puzzle of these disks [qualifies](Pool::qualifies), so that none has to be counted.
    all_qualify: bool,
    phase: Phase,
    drawn: FxHashSet<Ends>,
    /// The goals whose starts have been listed at least once.
    opened: FxHashSet<Position>,
    /// Those that have starts left, each with how many to take at its next turn.
    waiting: VecDeque<(Position, usize)>,
    /// The puzzles that have been listed, and have not been handed out.
    ready: Vec<Ends>,
}

/// The budget for a sample, which must come out the same whatever memory the machine has.
fn quick<'a>(budget: &Budget<'a>) -> Budget<'a> {
    Budget { effort: Effort::Quick, memory: 1 << 30, ..*budget }
}

impl<'a> Pool<'a> {
    pub(super) fn new(set: &'a TaskSet, kind: Kind, disks: &'a DiskSet) -> Self {
        let (rules, like) = (&set.rules, set.any_position(disks));
        let towers = || {
            let pegs =
                Peg::all(rules.pegs()).filter(|&peg| rules.has_room(peg, like.disks() as u64));
            pegs.map(|peg| disks.position(&Layout::Tower(peg), rules.pegs())).collect()
        };
        let own = match disks.own_ends(rules.pegs()) {
            Some(ends) => ends.map(|end| Vec::from_iter(rules.has_room_for(&end).then_some(end))),
            None => [towers(), towers()],
        };
        let mut ready = Vec::new();
        // Every disk of a tower but the largest moves at least twice.
        if kind == Kind::Towers && 2 * disks.sizes() - 1 <= *set.costs().end() {
            for start in &own[0] {
                ready.extend(
                    own[1].iter().map(|goal| Ends { start: start.clone(), goal: goal.clone() }),
                );
            }
        }
        let positions = match rules.is_tight_for(like.disks() as u64) {
            true => like.all_like(rules, MOST_COUNTED).map_or(usize::MAX, |all| all.len()),
            false => like.count_like() as usize,
        };
        // On more pegs, or with other disks, a search may fail. That has to be known before any task is written.
        let all_qualify = set.distance.is_none()
            && rules.pegs() == 3
            && like.is_plain()
            && rules.joins_all_positions(like.disks() as u64)
            && !rules.has_costs()
            && enough_moves(rules, &like) <= MOST_MOVES.into();
        Pool {
            set,
            kind,
            disks,
            like,
            own,
            positions,
            all_qualify,
            phase: Phase::Sampling,
            drawn: FxHashSet::default(),
            opened: FxHashSet::default(),
            waiting: VecDeque::new(),
            ready,
        }
    }

    /// The tower from the first peg to the last, or the named puzzle. Fails if it has no solution, or too
    /// long a one.
    pub(super) fn classic(set: &TaskSet, disks: &DiskSet, budget: &Budget) -> Result<Puzzle> {
        let pegs = set.rules.pegs();
        let towers =
            || [0, pegs as u8 - 1].map(|peg| disks.position(&Layout::Tower(Peg(peg)), pegs));
        let [start, goal] = disks.own_ends(pegs).unwrap_or_else(towers);
        let (pool, ends) = (Pool::new(set, Kind::Towers, disks), Ends { start, goal });
        if pool.qualifies(&ends, budget)? { pool.puzzle(&ends) } else { Err(Error::NoSolution) }
    }

    /// Another puzzle, or `None` if there is none left or the pool [gives up](Pool::has_given_up).
    pub(super) fn draw(
        &mut self,
        random: &mut SeededRandom,
        budget: &Budget,
    ) -> Result<Option<Puzzle>> {
        budget.poll()?;
        let ends = match self.kind {
            Kind::Towers => self.next_towers(random, budget)?,
            Kind::ToTower if self.own[1].is_empty() => None,
            _ => self.next_scattered(random, budget)?,
        };
        self.drawn.extend(ends.clone());
        ends.map(|ends| self.puzzle(&ends)).transpose()
    }

    /// Whether there may be more puzzles, although [`draw`](Pool::draw) has found none.
    pub(super) fn has_given_up(&self) -> bool {
        self.phase == Phase::SamplingAgain
    }

    fn puzzle(&self, Ends { start, goal }: &Ends) -> Result<Puzzle> {
        let [start, goal] = [start, goal].map(|end| Layout::Spread(end.clone()));
        Puzzle::new(self.set.rules.clone(), self.disks.clone(), start, Some(goal))
    }

    /// Any position or, with `is_own`, one of the pool's own for an `end`: 0 for the start, and 1 for the goal.
    fn random_position(&self, is_own: bool, end: usize, random: &mut SeededRandom) -> Position {
        match &self.own[end][..] {
            own @ [_, ..] if is_own => own[random.below(own.len())].clone(),
            _ => random.position_like(&self.like, &self.set.rules),
        }
    }

    fn is_new(&self, ends: &Ends) -> bool {
        let Ends { start, goal } = ends;
        start != goal
            && !(self.kind == Kind::ToTower && self.own[0].contains(start))
            && !self.drawn.contains(ends)
            && self.set.split.is_none_or(|split| split == Split::of(start, goal))
    }

    /// The size of a cheapest solution, if there is a solution.
    fn count(&self, ends: &Ends, budget: &Budget) -> Result<Option<Count>> {
        match self.puzzle(ends)?.best(true, budget) {
            Ok(count) => Ok(Some(count)),
            Err(Error::NoSolution) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether a puzzle has a solution of the right cost. Fails if that has too many moves.
    fn qualifies(&self, ends: &Ends, budget: &Budget) -> Result<bool> {
        if self.all_qualify {
            return Ok(true);
        }
        let Some(count) = self.count(ends, budget)? else { return Ok(false) };
        let fits =
            self.set.distance.as_ref().is_none_or(|range| {
                u64::try_from(&count.cost).is_ok_and(|cost| range.contains(&cost))
            });
        if fits && count.moves > MOST_MOVES.into() {
            too_much!(LongTask {
                disks: self.like.disks(),
                moves: count.moves,
                most: MOST_MOVES,
                classic: self.set.classic
            });
        }
        Ok(fits)
    }

    fn next_towers(&mut self, random: &mut SeededRandom, budget: &Budget) -> Result<Option<Ends>> {
        while !self.ready.is_empty() {
            let ends = self.ready.swap_remove(random.below(self.ready.len()));
            if self.is_new(&ends) && self.qualifies(&ends, budget)? {
                return Ok(Some(ends));
            }
        }
        Ok(None)
    }

    fn next_scattered(
        &mut self,
        random: &mut SeededRandom,
        budget: &Budget,
    ) -> Result<Option<Ends>> {
        if self.phase == Phase::Sampling {
            let rarity = if self.set.split.is_some() { Split::ONE_IN as usize } else { 1 };
            if let Some(ends) = self.sample(FIRST_TRIES * rarity, random, budget)? {
                return Ok(Some(ends));
            }
            self.phase = Phase::Listing;
        }
        if self.phase == Phase::Listing {
            if self.list(random, budget)? {
                return Ok(self.ready.pop());
            }
            self.phase = Phase::SamplingAgain;
        }
        self.sample(LAST_TRIES, random, budget)
    }

    /// A new puzzle, unless so many `tries` in a row fail.
    fn sample(
        &self,
        tries: usize,
        random: &mut SeededRandom,
        budget: &Budget,
    ) -> Result<Option<Ends>> {
        let mut failures = 0;
        while failures < tries {
            budget.poll()?;
            // Towers lie far from most positions, and farthest from each other.
            let turn = if self.phase == Phase::SamplingAgain { failures % 4 } else { 0 };
            let start = self.random_position(turn % 2 == 1, 0, random);
            let goal = self.random_position(self.kind == Kind::ToTower || turn >= 2, 1, random);
            let ends = Ends { start, goal };
            if self.set.distance.is_none() {
                if self.is_new(&ends) && self.qualifies(&ends, budget)? {
                    return Ok(Some(ends));
                }
            } else {
                match self.brought_near(ends, random, &quick(budget)) {
                    Ok(Some(ends)) => return Ok(Some(ends)),
                    Ok(None) => {}
                    Err(error) if error.is_search_limit() => failures += LONG_SEARCH,
                    Err(error) => return Err(error),
                }
            }
            failures += 1;
        }
        Ok(None)
    }

    /// A new puzzle with the goal of `far` and a cost in the range, if `far` leads to one.
    ///
    /// The disks leave the goal for their places in the far start, the smallest first, until the way
    /// back is long enough. The end of a cheapest solution is a cheapest solution too.
    fn brought_near(
        &self,
        far: Ends,
        random: &mut SeededRandom,
        budget: &Budget,
    ) -> Result<Option<Ends>> {
        let (least, most) = self.set.costs().into_inner();
        let wanted = least + random.below((most - least).min(MOST_MOVES) as usize + 1) as u64;
        let mut ends = Ends { start: far.goal.clone(), goal: far.goal.clone() };
        let rules = &self.set.rules;
        let is_connected = rules.joins_all_positions(self.like.disks() as u64);
        for size in 1..=self.like.sizes() as u32 {
            let before = ends.start.clone();
            ends.start.copy_layers(&far.start, size, size);
            if ends.start == before || !rules.has_room_for(&ends.start) {
                continue;
            }
            // Counting is the slow part, and so few disks cannot be far enough yet.
            let most = enough_moves(rules, &self.like.layers(1, size)) * rules.highest_cost();
            if most < wanted.into() && is_connected {
                continue;
            }
            match self.count(&ends, budget)? {
                Some(count) if count.cost >= wanted.into() => {
                    let plan = self.puzzle(&ends)?.best_plan(true, budget)?;
                    let step = plan.last_step_with(&wanted.into(), rules);
                    ends.start = plan.at(&step).expect("the plan has this step").1;
                    break;
                }
                Some(_) => {}
                None => ends.start = before,
            }
        }
        let is_good = rules.has_room_for(&ends.start) && self.is_new(&ends);
        Ok((is_good && self.qualifies(&ends, budget)?).then_some(ends))
    }

    /// Lists the starts of one goal after another, until a new puzzle is ready or there is none
    /// left. Returns `false` if that is too much work.
    fn list(&mut self, random: &mut SeededRandom, budget: &Budget) -> Result<bool> {
        let (rules, to_tower) = (&self.set.rules, self.kind == Kind::ToTower);
        let goals = if to_tower { self.own[1].len() } else { self.positions };
        let (arcs, mut work) = (rules.arcs().count().max(1), 0);
        while self.ready.is_empty() {
            budget.poll()?;
            let (goal, take) = if self.opened.len() < goals {
                let goal = self.random_position(to_tower, 1, random);
                if !self.opened.insert(goal.clone()) {
                    continue;
                }
                (goal, 1)
            } else {
                let Some(next) = self.waiting.pop_front() else { return Ok(true) };
                next
            };
            let limit = MOST_NEAR.min(MOST_WORK.saturating_sub(work) / arcs);
            let Some((found, visited)) = starts(rules, &goal, self.set.costs(), limit, budget)?
            else {
                return Ok(false);
            };
            work += GOAL_WORK + visited * arcs;
            let all = found.into_iter().map(|start| Ends { start, goal: goal.clone() });
            let mut new: Vec<Ends> = all.filter(|ends| self.is_new(ends)).collect();
            for _ in 0..take.min(new.len()) {
                self.ready.push(new.swap_remove(random.below(new.len())));
            }
            if !new.is_empty() {
                self.waiting.push_back((goal, 2 * take));
            }
        }
        Ok(true)
    }
}
