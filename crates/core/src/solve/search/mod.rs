//! Exact search over positions, for whatever has neither a formula nor boundary tables.
//!
//! At equal costs it is a breadth-first search from both ends over bitmaps ([`bitmap`]). Unequal
//! costs, very many arcs, and spaces too large to number take Dijkstra's search ([`cheapest`]). The
//! choice depends on the puzzle alone, so that neither memory nor threads can change a plan.

mod bitmap;
mod breadth;
mod cheapest;
mod chunk;
mod pages;
mod space;
mod symmetry;
mod wave;

pub(crate) use cheapest::starts;

use super::{Job, Size};
use crate::plan::{Piece, Recipe};
use crate::{
    Budget, Count, Effort, Error, Layout, Move, Optimality, Peg, Plan, Position, Progress, Result,
    Rules, UBig, limits,
};
use bitmap::Bitmap;
use space::Space;

/// The work that [`Effort::Quick`] allows, in steps of one bitmap cell: about a tenth of a second.
pub(super) const QUICK_WORK: u64 = 4_000_000;

/// A space that cannot fit is still tried with this many bytes and [`QUICK_WORK`], because one-way
/// arcs may cut nearly all of it off.
const PROBE_MEMORY: u64 = 16 << 20;

/// With more arcs a peg than this, a bitmap's chunks are so small and have so many exits that they
/// take far more memory than single positions do, and save no time.
const BITMAP_ARCS: usize = 10;

/// On more than five pegs a bitmap is too sparse to pay beyond this many positions.
const DENSE_POSITIONS: f64 = 1e11;

/// The positions that can be reached from a start, by distance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Levels(pub Vec<u64>);

impl Levels {
    /// The distance to the farthest position.
    pub fn radius(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// How many positions can be reached.
    pub fn reachable(&self) -> u64 {
        self.0.iter().sum()
    }
}

/// The work that the effort of `budget` allows.
pub(super) fn most_work(budget: &Budget) -> u64 {
    if budget.effort == Effort::Quick { QUICK_WORK } else { u64::MAX }
}

/// Holds one search to its budget.
struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// The memory in force, which is small for a probe.
    memory: u64,
    /// What the search would need, if it is only a probe.
    needed: Option<f64>,
    space: Option<u64>,
    work: u64,
    most_work: u64,
}

impl<'a> Meter<'a> {
    fn new(budget: &'a Budget, start: &Position, needed: f64) -> Self {
        let needed = Some(needed).filter(|&needed| needed > budget.memory as f64);
        let memory = budget.memory.min(needed.map_or(u64::MAX, |_| PROBE_MEMORY));
        let space = (start.pegs() as u64).checked_pow(start.disks() as u32);
        Meter { budget, memory, needed, space, work: 0, most_work: most_work(budget) }
    }

    /// Accounts for more `work`, after which the search holds `bytes` and has proved that the
    /// distance is at least `bound`.
    fn spend(&mut self, work: u64, bytes: u64, bound: u64, positions: u64) -> Result<()> {
        self.work += work;
        let limit = self.budget.memory;
        match self.needed {
            Some(needed) if bytes > self.memory || self.work > QUICK_WORK => {
                Err(Error::TooLarge { needed, limit })
            }
            None if bytes > self.memory => Err(Error::OutOfMemory { limit, bound }),
            _ if self.work > self.most_work => Err(Error::LongSearch),
            _ => self.budget.report(Progress { depth: bound, positions, space: self.space }),
        }
    }
}

/// What a search is to find.
#[derive(Clone, Copy)]
struct Query<'a> {
    rules: &'a Rules,
    start: &'a Position,
    goal: &'a Position,
    /// A dearer solution counts as none.
    within: u64,
    /// Whether the moves are wanted, or only their number.
    moves: bool,
    /// After more work than this, it gives up.
    most_work: u64,
}

impl Query<'_> {
    /// The meter for a search that needs so many bytes if it has to go far. It does when either
    /// end is a tower, which must be taken apart before its largest disk can move.
    fn meter<'a>(&self, budget: &'a Budget, needed: f64) -> Meter<'a> {
        let far = self.start.tower().or(self.goal.tower()).is_some();
        let meter = Meter::new(budget, self.start, if far { needed } else { 0.0 });
        Meter { most_work: self.most_work, ..meter }
    }

    fn positions(&self) -> f64 {
        (self.rules.pegs() as f64).powi(self.start.disks() as i32)
    }
}

fn suits_bitmap(rules: &Rules) -> bool {
    rules.arcs().count() <= BITMAP_ARCS * rules.pegs()
}

fn run(
    job: &Job,
    within: Option<&UBig>,
    moves: bool,
    most_work: u64,
    budget: &Budget,
) -> Result<(Size, Vec<Move>)> {
    let rules = job.rules;
    limits::check_disks(job.disks, limits::PLAN_DISKS, crate::Capacity::Search)?;
    let [start, goal] = [&job.start, &job.goal].map(|end| end.position(rules.pegs(), job.disks));
    job.check_reachable()?;
    let within = within.and_then(|cost| cost.try_into().ok()).unwrap_or(u64::MAX);
    let query = Query { rules, start: &start, goal: &goal, within, moves, most_work };
    let dense = query.positions() <= if rules.pegs() > 5 { DENSE_POSITIONS } else { space::MOST };
    let Some(cost) = rules.uniform_cost().filter(|_| dense && suits_bitmap(rules)) else {
        let (cost, moves) = cheapest::search(query, budget)?;
        return Ok((Size { moves: moves.len().into(), cost: cost.into() }, moves));
    };
    let query = Query { within: within / u64::from(cost), ..query };
    let (distance, moves) = if space::has_lanes(&start) {
        between::<4>(query, budget)?
    } else {
        between::<1>(query, budget)?
    };
    Ok((job.priced(distance.into()), moves))
}

fn between<const LANES: usize>(query: Query, budget: &Budget) -> Result<(u64, Vec<Move>)> {
    let disks = query.start.disks();
    let forward = Space::<LANES>::new(query.rules, disks);
    let backward = Space::new(&query.rules.reversed(), disks);
    let sides = |start: &Position, goal: &Position| {
        [Bitmap::new(&forward, start, goal), Bitmap::new(&backward, goal, start)]
    };
    let needed = sides(query.start, query.goal)[0].bytes_for_all();
    breadth::shortest(query, &mut query.meter(budget, needed), sides)
}

/// The size of a cheapest solution that costs no more than `within`.
pub(super) fn size(
    job: &Job,
    within: Option<&UBig>,
    most_work: u64,
    budget: &Budget,
) -> Result<Size> {
    Ok(run(job, within, false, most_work, budget)?.0)
}

/// A cheapest solution, as one flat part. `start` and `end` are those of the whole puzzle.
pub(super) fn plan(
    job: &Job,
    start: Position,
    end: Option<Peg>,
    most_work: u64,
    budget: &Budget,
) -> Result<Plan> {
    let (Size { moves, cost }, list) = run(job, None, true, most_work, budget)?;
    let count = Count { moves, cost, optimality: Optimality::Proved, goal: end };
    Ok(flat(job, start, count, &list))
}

/// A plan of one part, with these moves.
pub(super) fn flat(job: &Job, start: Position, count: Count, list: &[Move]) -> Plan {
    Plan::build(start, count, (), |()| Recipe {
        disks: 1..=job.disks as u32,
        from: job.start.tower(),
        to: job.goal.tower().map(Layout::Tower),
        pieces: list.iter().copied().map(Piece::Move).collect(),
    })
}

pub(super) fn explore(rules: &Rules, start: &Position, budget: &Budget) -> Result<Levels> {
    fn with<const LANES: usize>(
        rules: &Rules,
        start: &Position,
        budget: &Budget,
    ) -> Result<Levels> {
        let space = Space::<LANES>::new(rules, start.disks());
        let frontier = Bitmap::new(&space, start, start);
        let mut meter = Meter::new(budget, start, frontier.bytes_for_all());
        breadth::levels(frontier, &mut meter).map(Levels)
    }
    let positions = (rules.pegs() as f64).powi(start.disks() as i32);
    if positions > space::MOST {
        return Err(Error::TooLarge { needed: positions / 8.0, limit: budget.memory });
    }
    if !suits_bitmap(rules) {
        cheapest::levels(rules, start, budget).map(Levels)
    } else if space::has_lanes(start) {
        with::<4>(rules, start, budget)
    } else {
        with::<1>(rules, start, budget)
    }
}
