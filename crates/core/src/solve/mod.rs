//! The solvers, and the choice among them.

mod any_tower;
mod bound;
mod choice;
mod counter;
mod frame_stewart;
mod meter;
mod recall;
mod recurrence;
mod search;
mod solver;
mod star;
mod strategy;
mod tables;
mod threads;
mod three;
mod tuning;

pub use bound::enough_moves;
use counter::Counter;
pub use counter::{Counted, Counting};
use recurrence::Recurrence;
pub use recurrence::linear_law;
pub(crate) use search::renamings;
pub use search::starts;
pub use search::{Alone, Levels, STORE_VERSION, Store, Survey, Surveyed, Team};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::number::Modulus;
use crate::pieces::{Disk, Peg};
use crate::plan::{Count, Method, Plan, Recipe};
use crate::puzzle::{Goal, Layout, Position, Priority, Puzzle, Rules};
use dashu_int::UBig;

/// The part of a puzzle that takes work: one goal, and none of the largest disks that are
/// already in place, since moving those never helps.
pub struct Job<'a> {
    /// The rules.
    pub rules: &'a Rules,
    /// The number of disks that are left.
    pub disks: u64,
    /// Where those start.
    pub start: Layout,
    /// Where they end.
    pub goal: Layout,
    /// The strategy that is played, if the job is not simply to be solved cheaply.
    pub priority: Option<&'a Priority>,
}

/// A job and the size of its solution.
struct Answer<'a> {
    job: Job<'a>,
    count: Count,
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
        let (rules, start, priority) = (puzzle.rules(), puzzle.start(), puzzle.priority());
        if start.tower().and(goal.tower()).is_some() {
            let disks = if start == goal { 0 } else { disks };
            return Job { rules, disks, start: start.clone(), goal: goal.clone(), priority };
        }
        let misplaced = |&disk: &u32| start.peg_of(Disk(disk)) != goal.peg_of(Disk(disk));
        let disks = (1..=disks as u32).rfind(misplaced).unwrap_or(0).into();
        let [start, goal] = [start, goal].map(|end| end.position(rules.pegs(), disks).into());
        Job { rules, disks, start, goal, priority }
    }

    /// The two pegs, if this goes from tower to tower and all moves cost the same.
    pub(crate) fn plain_transfer(&self) -> Option<(Peg, Peg)> {
        self.rules.uniform_cost().and(self.start.tower().zip(self.goal.tower()))
    }

    /// Whether Frame-Stewart's count is proved for so many pegs and disks. On four pegs it is. With
    /// fewer disks than pegs it is 2n - 1, and every disk but the largest has to move twice.
    pub fn is_settled(&self) -> bool {
        self.rules.pegs() == 4 || self.disks < self.rules.pegs() as u64
    }

    /// The strategy, and the peg that its tower leaves.
    fn strategy(&self) -> Option<(&'a Priority, Peg)> {
        self.priority.zip(self.start.tower())
    }

    /// The start, the hub and the goal, if this is a tower between two outer pegs of a star.
    fn star(&self) -> Option<[Peg; 3]> {
        let ((from, to), hub) = self.plain_transfer().zip(star::hub(self.rules))?;
        (hub != from && hub != to).then_some([from, hub, to])
    }

    /// The solver that the job goes to. A search may hand it on to the tables.
    fn method(&self) -> Method {
        if self.priority.is_some() {
            Method::Strategy
        } else if self.disks == 0 {
            Method::Done
        } else if self.rules.pegs() == 3 {
            Method::ThreePegs
        } else if self.plain_transfer().is_some() && self.rules.is_complete() {
            Method::FrameStewart
        } else if self.star().is_some() {
            Method::Star
        } else {
            Method::Search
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
    fn plan(&self, start: Position, budget: &Budget) -> Result<Plan> {
        let (job, count) = (&self.job, self.count.clone());
        let (disks, suits) = (job.disks as u32, "the method suits the job");
        Ok(match count.method {
            Method::Done => {
                let nothing = |()| Recipe { disks: 1..=1, from: None, to: None, pieces: vec![] };
                Plan::build(start, count, (), nothing)
            }
            Method::Strategy => {
                let (priority, from) = job.strategy().expect(suits);
                strategy::plan(start, count, priority, from)
            }
            Method::ThreePegs => {
                let mut table = three::Table::default();
                table.fill(job, Modulus(None), budget)?;
                table.plan(job, start, count)
            }
            Method::FrameStewart => {
                let (from, to) = job.plain_transfer().expect(suits);
                frame_stewart::plan(start, count, disks, from, to)
            }
            Method::Star => star::plan(start, count, disks, job.star().expect(suits)),
            Method::Search | Method::Tables => choice::plan(job, start, count.goal, budget)?,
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
        self.best(budget.proves(), budget)
    }

    /// [`count`](Puzzle::count) modulo a number from 1 to 2^63, which reaches far taller towers.
    pub fn count_mod(&self, modulus: u64, budget: &Budget) -> Result<Count> {
        let counting = Counting { modulus: Some(modulus), ..Counting::default() };
        Ok(self.counts(counting, budget)?.next().expect("there is one height")?.count)
    }

    /// The best solution known, or what the strategy plays. A puzzle always gives the same plan.
    pub fn solve(&self, budget: &Budget) -> Result<Plan> {
        self.best_plan(budget.proves(), budget)
    }

    /// The plan of a puzzle that is [prescribed](Puzzle::is_prescribed).
    pub fn prescribed_plan(&self, budget: &Budget) -> Result<Option<Plan>> {
        self.is_prescribed().then(|| self.solve(budget)).transpose()
    }

    /// [`count`](Puzzle::count), in which a conjecture is put to a search only with `prove`.
    pub fn best(&self, prove: bool, budget: &Budget) -> Result<Count> {
        Ok(Counter::new(self, prove, budget).answer()?.count)
    }

    /// [`solve`](Puzzle::solve), in which a conjecture is put to a search only with `prove`.
    pub fn best_plan(&self, prove: bool, budget: &Budget) -> Result<Plan> {
        let start = self.start_position()?;
        // A search for the moves finds their number too, so it need not run twice.
        if let Goal::Exactly(goal) = self.goal()
            && let job = Job::new(self, self.disks(), goal)
            && !job.method().is_formula()
        {
            return choice::plan(&job, start, goal.tower(), budget);
        }
        Counter::new(self, prove, budget).answer()?.plan(start, budget)
    }

    /// How many positions lie at each distance from the start, in moves. Searches the whole space.
    /// The search can be shared, saved, and asked for the farthest positions.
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
        survey.search(&rules, start.places().clone(), least_radius, budget)
    }
}
