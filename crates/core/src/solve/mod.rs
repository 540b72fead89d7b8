//! The solvers, and the choice among them.

mod any_tower;
mod bound;
mod choice;
mod copies;
mod counter;
mod frame_stewart;
mod job;
mod meter;
mod recall;
mod recurrence;
pub mod ring;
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
pub use job::Job;
use recurrence::Recurrence;
pub use recurrence::linear_law;
pub(crate) use search::renamings;
pub use search::starts;
pub use search::{Alone, Levels, STORE_VERSION, Store, Survey, Surveyed, Team};
#[cfg(any(test, feature = "proof"))]
pub use tables::proof;
pub use threads::share;

use crate::budget::Budget;
use crate::error::Result;
use crate::number::Modulus;
use crate::pieces::Peg;
use crate::plan::{Count, Method, Plan, Recipe};
use crate::puzzle::{Goal, Layout, Position, Puzzle};
use dashu_int::UBig;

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

impl Answer<'_> {
    /// The moves, from `start`, which is that of the whole puzzle.
    fn plan(&self, start: Position, budget: &Budget) -> Result<Plan> {
        let (job, count) = (&self.job, self.count.clone());
        let (disks, suits) = (job.disks as u32, "the method suits the job");
        Ok(match count.method {
            Method::Done => {
                let nothing = |()| Recipe::new(1..=1, None, None, vec![]);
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
            Method::Copies => {
                let (copies, pegs) = job.copies().zip(job.plain_transfer()).expect(suits);
                copies::plan(start, count, (disks, copies.keep_order), pegs)
            }
            Method::Ring | Method::Search | Method::Tables => {
                choice::plan(job, start, count.goal, budget)?
            }
        })
    }
}

impl Puzzle {
    /// The size of the best solution known, or of what the strategy plays, without its moves.
    ///
    /// From tower to tower by formula this takes about as long as printing the number. Other
    /// three-peg puzzles take time in the square of the disks. The rest are searched, on
    /// three or four pegs with the help of boundary tables.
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
            && let job = Job::new(self, self.sizes(), goal)
            && !job.method().has_instant_plan()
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
        if !self.is_simple() {
            return survey.search_stacks(&rules, &start, budget);
        }
        // On three pegs the distances are known, and the list of levels may be too long by itself.
        let distance = |peg| {
            let job = Job { rules: &rules, ..Job::new(self, self.sizes(), &Layout::Tower(peg)) };
            let size = three::Table::default().fill(&job, Modulus(None), budget);
            size.map_or(0.0, |size| size.moves.to_f64().value())
        };
        let least_radius =
            Peg::all(3).filter(|_| self.pegs() == 3).map(distance).fold(0.0, f64::max);
        survey.search(&rules, start, least_radius, budget)
    }
}
