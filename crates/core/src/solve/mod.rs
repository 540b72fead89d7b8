//! The solvers, and the choice among them.

mod any_tower;
mod bound;
mod choice;
mod counter;
mod frame_stewart;
mod recall;
mod recurrence;
mod search;
mod solver;
mod star;
mod strategy;
mod tables;
mod threads;
mod three;

pub(crate) use bound::enough_moves;
use counter::Counter;
pub use counter::{Counted, Counting};
use recurrence::Recurrence;
pub(crate) use recurrence::linear_law;
pub use search::{Alone, Levels, STORE_VERSION, Store, Survey, Surveyed, Team};
pub(crate) use search::{renamings, starts};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::number::Modulus;
use crate::plan::{Count, Plan, Recipe};
use crate::puzzle::{Disk, Goal, Layout, Peg, Position, Priority, Puzzle, Rules};
use dashu_int::UBig;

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
    /// How many cheapest solutions there are, if that was asked.
    solutions: Option<UBig>,
}

/// The moves and the cost of a solution.
#[derive(Clone, Default)]
struct Size {
    moves: UBig,
    cost: UBig,
}

impl<'a> Job<'a> {
    fn new(puzzle: &'a Puzzle, disks: u64, goal: &Layout) -> Job<'a> {
        let (rules, start) = (puzzle.rules(), puzzle.start());
        if start.tower().and(goal.tower()).is_some() {
            let disks = if start == goal { 0 } else { disks };
            return Job { rules, disks, start: start.clone(), goal: goal.clone() };
        }
        let misplaced = |&disk: &u32| start.peg_of(Disk(disk)) != goal.peg_of(Disk(disk));
        let disks = (1..=disks as u32).rfind(misplaced).unwrap_or(0).into();
        let [start, goal] = [start, goal].map(|end| end.position(rules.pegs(), disks).into());
        Job { rules, disks, start, goal }
    }

    /// The two pegs, if this goes from tower to tower and all moves cost the same.
    pub(crate) fn plain_transfer(&self) -> Option<(Peg, Peg)> {
        self.rules.uniform_cost().and(self.start.tower().zip(self.goal.tower()))
    }

    /// Whether Frame-Stewart's count is proved for so many pegs and disks. On four pegs it is. With
    /// fewer disks than pegs it is 2n - 1, and every disk but the largest has to move twice.
    pub(crate) fn is_settled(&self) -> bool {
        self.rules.pegs() == 4 || self.disks < self.rules.pegs() as u64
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
                let mut table = three::Table::default();
                table.fill(job, Modulus(None), budget)?;
                table.plan(job, start, count)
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
        let counting = Counting { modulus: Some(modulus), ..Counting::default() };
        Ok(self.counts(counting, budget)?.next().expect("there is one height")?.count)
    }

    /// The best solution known, or what the strategy plays. A puzzle always gives the same plan.
    pub fn solve(&self, budget: &Budget) -> Result<Plan> {
        Ok(self.best_plan(budget.proves(), budget)?.0)
    }

    /// The exact answer. With `prove`, a conjecture is put to a search.
    pub(crate) fn best(&self, prove: bool, budget: &Budget) -> Result<Answer<'_>> {
        Counter::new(self, prove, budget).answer()
    }

    /// [`best`](Puzzle::best), with its plan.
    pub(crate) fn best_plan(&self, prove: bool, budget: &Budget) -> Result<(Plan, Answer<'_>)> {
        let start = self.start_position()?;
        let answer = match self.goal() {
            // A search for the moves finds their number too, so it need not run twice.
            Goal::Exactly(goal)
                if let job = Job::new(self, self.disks(), goal)
                    && let Method::Search = job.method() =>
            {
                let plan = choice::plan(&job, start, goal.tower(), budget)?;
                let count = plan.count().clone();
                return Ok((plan, Answer { job, method: Method::Search, count, solutions: None }));
            }
            _ => self.best(prove, budget)?,
        };
        Ok((answer.plan(start, budget)?, answer))
    }

    /// How many positions lie at each distance from the start, in moves. Searches the whole space.
    pub fn explore(&self, budget: &Budget) -> Result<Levels> {
        Ok(self.survey(Survey::default(), budget)?.levels)
    }

    /// [`explore`](Puzzle::explore), which can also be shared, saved, and asked for the farthest
    /// positions.
    pub fn survey(&self, survey: Survey, budget: &Budget) -> Result<Surveyed> {
        self.without_priority("explore")?;
        let (rules, start) = (self.rules().at_unit_cost(), self.start_position()?);
        // On three pegs the distances are known, and the list of levels may be too long by itself.
        let distance = |peg| {
            let job = Job { rules: &rules, ..Job::new(self, self.disks(), &Layout::Tower(peg)) };
            let size = three::Table::default().fill(&job, Modulus(None), budget);
            size.map_or(0.0, |size| size.moves.to_f64().value())
        };
        let least_radius =
            Peg::all(3).filter(|_| self.pegs() == 3).map(distance).fold(0.0, f64::max);
        survey.search(&rules, start, least_radius, budget)
    }
}
