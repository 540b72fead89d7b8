//! The solvers, and the choice among them.

mod any_tower;
mod choice;
mod frame_stewart;
mod recall;
mod recurrence;
mod search;
mod star;
mod strategy;
mod tables;
mod three;

use recurrence::Recurrence;
pub(crate) use recurrence::linear_law;
pub use search::Levels;
pub(crate) use search::starts;

use crate::error::invalid;
use crate::limits::{self, check_disks};
use crate::number::Modulus;
use crate::plan::Recipe;
use crate::{
    Budget, Capacity, Count, Disk, Error, Goal, Layout, Optimality, Peg, Plan, Position, Priority,
    Puzzle, Result, Rules, UBig,
};

/// The part of a puzzle that takes work: one goal, and none of the largest disks that are
/// already in place, since moving those never helps.
pub(crate) struct Job<'a> {
    pub rules: &'a Rules,
    pub disks: u64,
    pub start: Layout,
    pub goal: Layout,
}

/// Which solver a job goes to.
#[derive(Clone, Copy)]
pub(crate) enum Method<'a> {
    /// The start is the goal.
    Done,
    Strategy(&'a Priority, Peg),
    ThreePegs,
    FrameStewart(Peg, Peg),
    Star {
        from: Peg,
        hub: Peg,
        to: Peg,
    },
    /// There is no formula: the search or the boundary tables.
    Search,
}

/// A job, its solver and the size of its solution.
pub(crate) struct Answer<'a> {
    pub job: Job<'a>,
    pub method: Method<'a>,
    pub count: Count,
}

/// The moves and the cost of a solution.
#[derive(Clone, Default)]
struct Size {
    moves: UBig,
    cost: UBig,
}

impl<'a> Job<'a> {
    fn new(puzzle: &'a Puzzle, goal: &Layout) -> Job<'a> {
        let (rules, start) = (puzzle.rules(), puzzle.start());
        if start.tower().and(goal.tower()).is_some() {
            let disks = if start == goal { 0 } else { puzzle.disks() };
            return Job { rules, disks, start: start.clone(), goal: goal.clone() };
        }
        let misplaced = |&disk: &u32| start.peg_of(Disk(disk)) != goal.peg_of(Disk(disk));
        let disks = (1..=puzzle.disks() as u32).rfind(misplaced).unwrap_or(0).into();
        let [start, goal] = [start, goal].map(|end| end.position(rules.pegs(), disks).into());
        Job { rules, disks, start, goal }
    }

    /// The two pegs, if this goes from tower to tower and all moves cost the same.
    pub(crate) fn plain_transfer(&self) -> Option<(Peg, Peg)> {
        self.rules.uniform_cost().and(self.start.tower().zip(self.goal.tower()))
    }

    fn method(&self) -> Method<'a> {
        match self.plain_transfer() {
            _ if self.disks == 0 => Method::Done,
            _ if self.rules.pegs() == 3 => Method::ThreePegs,
            Some((from, to)) if self.rules.is_complete() => Method::FrameStewart(from, to),
            Some((from, to)) => match star::hub(self.rules) {
                Some(hub) if hub != from && hub != to => Method::Star { from, hub, to },
                _ => Method::Search,
            },
            None => Method::Search,
        }
    }

    /// Fails if the arcs do not lead some disk to its goal.
    fn check_reachable(&self) -> Result<()> {
        let rules = self.rules;
        let reachable: Vec<_> = Peg::all(rules.pegs()).map(|peg| rules.reachable(peg)).collect();
        let arrives =
            |disk| reachable[self.start.peg_of(disk).index()][self.goal.peg_of(disk).index()];
        (1..=self.disks as u32).map(Disk).all(arrives).then_some(()).ok_or(Error::NoSolution)
    }

    /// The size of so many moves, where all cost the same.
    fn priced(&self, moves: UBig) -> Size {
        Size { cost: &moves * self.rules.uniform_cost().unwrap_or(1), moves }
    }

    /// Counts by `method`. The result is right modulo `modulus`, but need not be reduced.
    /// A search gives up, as if there were no solution, past the cost `within`.
    fn size(
        &self,
        method: Method,
        modulus: Modulus,
        within: Option<&UBig>,
        budget: &Budget,
    ) -> Result<Size> {
        let formula = |modular_limit: u64| match modulus.0 {
            Some(_) => check_disks(self.disks, modular_limit, Capacity::Modular),
            None => check_disks(self.disks, limits::FORMULA_DISKS, Capacity::Exact),
        };
        let moves = match method {
            Method::Done => UBig::ZERO,
            Method::Strategy(priority, from) => {
                formula(limits::MODULAR_DISKS)?;
                strategy::recurrence(priority, from).term(self.disks, modulus)
            }
            Method::ThreePegs => match self.plain_transfer() {
                Some((from, to)) if self.disks > three::FEW_DISKS => {
                    formula(limits::MODULAR_DISKS)?;
                    let recurrence = three::recurrence(self.rules, from, to);
                    recurrence.ok_or(Error::NoSolution)?.term(self.disks, modulus)
                }
                _ => return Ok(three::Table::fill(self, modulus, budget)?.size),
            },
            Method::FrameStewart(..) => {
                formula(limits::MODULAR_FRAME_STEWART_DISKS)?;
                frame_stewart::moves(self.disks, self.rules.pegs(), modulus)
            }
            Method::Star { .. } => {
                formula(limits::FORMULA_DISKS)?;
                star::moves(self.disks)
            }
            Method::Search => return choice::size(self, within, budget),
        };
        Ok(self.priced(moves))
    }
}

impl Answer<'_> {
    /// The moves, from `start`, which is that of the whole puzzle.
    pub(crate) fn plan(&self, start: Position, budget: &Budget) -> Result<Plan> {
        let (job, count) = (&self.job, self.count.clone());
        let disks = job.disks as u32;
        Ok(match self.method {
            Method::Done => {
                let nothing = |()| Recipe { disks: 1..=1, from: None, to: None, pieces: vec![] };
                Plan::build(start, count, (), nothing)
            }
            Method::Strategy(priority, from) => strategy::plan(start, count, priority, from),
            Method::ThreePegs => {
                three::Table::fill(job, Modulus(None), budget)?.plan(job, start, count)
            }
            Method::FrameStewart(from, to) => frame_stewart::plan(start, count, disks, from, to),
            Method::Star { from, hub, to } => star::plan(start, count, disks, [from, hub, to]),
            Method::Search => choice::plan(job, start, count.goal, budget)?,
        })
    }
}

impl Puzzle {
    /// The size of the best solution known, or of what the strategy plays, without its moves.
    ///
    /// From tower to tower by formula this takes about as long as printing the number. Other
    /// three-peg puzzles take time in the square of the disks. The rest are searched, on
    /// four pegs with the help of boundary tables.
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        Ok(self.best(budget.proves(), budget)?.count)
    }

    /// [`count`](Puzzle::count) modulo a number from 1 to 2^63, which reaches far taller towers.
    pub fn count_mod(&self, modulus: u64, budget: &Budget) -> Result<Count> {
        if !(1..=limits::MODULUS).contains(&modulus) {
            invalid!(Modulus { found: modulus });
        }
        let modulus = Modulus(Some(modulus));
        let count = self.answer(modulus, budget.proves(), budget)?.count;
        Ok(Count { moves: modulus.reduce(count.moves), cost: modulus.reduce(count.cost), ..count })
    }

    /// The best solution known, or what the strategy plays. A puzzle always gives the same plan.
    pub fn solve(&self, budget: &Budget) -> Result<Plan> {
        Ok(self.best_plan(budget.proves(), budget)?.0)
    }

    /// The exact answer. With `prove`, a conjecture is put to a search.
    pub(crate) fn best(&self, prove: bool, budget: &Budget) -> Result<Answer<'_>> {
        self.answer(Modulus(None), prove, budget)
    }

    /// [`best`](Puzzle::best), with its plan.
    pub(crate) fn best_plan(&self, prove: bool, budget: &Budget) -> Result<(Plan, Answer<'_>)> {
        let start = self.start_position()?;
        let answer = match self.goal() {
            // A search for the moves finds their number too, so it need not run twice.
            Goal::Exactly(goal) if matches!(Job::new(self, goal).method(), Method::Search) => {
                let job = Job::new(self, goal);
                let plan = choice::plan(&job, start, goal.tower(), budget)?;
                let count = plan.count().clone();
                return Ok((plan, Answer { job, method: Method::Search, count }));
            }
            _ => self.best(prove, budget)?,
        };
        Ok((answer.plan(start, budget)?, answer))
    }

    /// How many positions lie at each distance from the start, in moves. Searches the whole space.
    pub fn explore(&self, budget: &Budget) -> Result<Levels> {
        self.without_priority("explore")?;
        search::explore(self.rules(), &self.start_position()?, budget)
    }

    /// Picks the goal and the solver, and counts.
    fn answer(&self, modulus: Modulus, prove: bool, budget: &Budget) -> Result<Answer<'_>> {
        if let (Some(priority), Some(from)) = (self.priority(), self.start().tower()) {
            let to = strategy::destination(priority, from, self.disks());
            let job = Job::new(self, &Layout::Tower(to));
            let method = Method::Strategy(priority, from);
            let Size { moves, cost } = job.size(method, modulus, None, budget)?;
            let count = Count { moves, cost, optimality: Optimality::Strategy, goal: Some(to) };
            return Ok(Answer { job, method, count });
        }
        match self.goal() {
            Goal::Exactly(goal) => self.answer_for(goal, modulus, prove, None, budget),
            Goal::AnyTower { except } => self.cheapest_tower(*except, prove, budget),
        }
    }

    fn answer_for(
        &self,
        goal: &Layout,
        modulus: Modulus,
        prove: bool,
        within: Option<&UBig>,
        budget: &Budget,
    ) -> Result<Answer<'_>> {
        let job = Job::new(self, goal);
        let mut method = job.method();
        let conjectured = matches!(method, Method::FrameStewart(..)) && self.pegs() > 4;
        let (size, optimality) = if !conjectured {
            (job.size(method, modulus, within, budget)?, Optimality::Proved)
        } else if prove {
            // The formula keeps its plan unless the search beats it.
            let found = job.size(Method::Search, modulus, within, budget)?;
            if found.cost < job.size(method, Modulus(None), None, budget)?.cost {
                method = Method::Search;
            }
            (found, Optimality::Proved)
        } else {
            (job.size(method, modulus, None, budget)?, Optimality::Conjectured)
        };
        let count = Count { moves: size.moves, cost: size.cost, optimality, goal: goal.tower() };
        Ok(Answer { job, method, count })
    }
}
