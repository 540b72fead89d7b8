//! The choice between the search and the boundary tables, for a job that has no formula.
//!
//! It depends on the puzzle and on counted work alone, so that neither memory nor threads can
//! change a plan. docs/performance.md has the measurements behind it.

use super::meter::most_work;
use super::search;
use super::tables::{Demands, Series, Tables};
use super::tuning::{HOPELESS, QUICK_WORK, TABLE_MEMORY, TURN_MEMORY};
use super::{Job, Size};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::limits::{self, check_disks};
use crate::mistakes::{Capacity, Excess};
use crate::pieces::Peg;
use crate::plan::{Method, Plan};
use crate::puzzle::Position;
use dashu_int::UBig;

/// From how many disks on the search is no longer short and the tables are faster, if an end is a
/// tower. They gain most where costs differ, where few arcs make solutions long, and where few pairs
/// of pegs are joined.
fn break_even(job: &Job) -> u64 {
    match Demands::new(job.rules).count() {
        _ if job.rules.uniform_cost().is_none() => 11,
        _ if job.rules.arcs().count() <= 4 => 13,
        ..=3 => 15,
        4 | 5 => 16,
        _ => 18,
    }
}

/// Solves a job by `search`, which is given its most work and its budget, or else by the tables,
/// whose plan goes to `tabled`. `whole` holds the start of the whole puzzle and the peg of its goal.
/// `series` holds the tables for a shorter tower, if there are any, and gets those of this job.
fn solve<'a, R>(
    job: &Job<'a>,
    series: &mut Option<Series<'a>>,
    whole: impl Fn() -> (Position, Option<Peg>),
    within: Option<&UBig>,
    budget: &Budget,
    search: impl Fn(u64, &Budget) -> Result<R>,
    tabled: impl Fn(Plan) -> R,
) -> Result<R> {
    let scattered = job.start.tower().or(job.goal.tower()).is_none();
    let whole_search = || search(most_work(budget), budget);
    if job.rules.pegs() != 4 || job.disks < break_even(job) + u64::from(scattered) {
        return whole_search();
    } else if job.disks > limits::TABLE_DISKS {
        let result = whole_search();
        if let Err(Error::TooLarge { .. } | Error::Limit(_)) = result {
            check_disks(job.disks, limits::TABLE_DISKS, Capacity::Tables)?;
        }
        return result;
    }
    job.check_reachable()?;
    let ends = [&job.start, &job.goal].map(|end| end.places(4, job.disks).to_vec());
    let kept = series.get_or_insert_with(|| Series::new(job.rules));
    let mut tables = Tables::new(kept, ends, within, most_work(budget), budget);
    // Two scattered positions may be close, however many disks they have. So the search gets turns,
    // each about as long as the tables have worked so far.
    let mut turn = scattered.then_some(QUICK_WORK);
    loop {
        if let Some(work) = turn.filter(|&work| work <= tables.work().max(QUICK_WORK)) {
            let room = budget.memory.saturating_sub(tables.bytes());
            turn = match search(work, &Budget { memory: room.min(TURN_MEMORY), ..*budget }) {
                Err(Error::LongSearch) => Some(4 * work),
                Err(Error::OutOfMemory { .. }) if room >= TURN_MEMORY => None,
                Err(Error::OutOfMemory { bound, .. }) => {
                    return Err(Error::OutOfMemory { limit: budget.memory, bound });
                }
                result => return result,
            };
        }
        match (tables.step(), tables.forecast()) {
            (Ok(Some(path)), _) => return Ok(tabled(tables.plan(job, &path, whole()))),
            (Err(Error::Limit(Excess::TableCost)), _) if scattered => break,
            (Err(error), _) => return Err(error),
            (_, needed) if scattered && needed > TABLE_MEMORY => break,
            (_, needed) if !scattered && needed > HOPELESS * budget.memory as f64 => {
                return Err(Error::TooLarge { needed, limit: budget.memory });
            }
            _ => {}
        }
    }
    *series = None;
    whole_search()
}

/// The size of a cheapest solution, and the method that has found it.
/// If that costs more than `within`, it may count as none.
pub(super) fn size<'a>(
    job: &Job<'a>,
    series: &mut Option<Series<'a>>,
    within: Option<&UBig>,
    budget: &Budget,
) -> Result<(Size, Method)> {
    let search = |most_work, budget: &Budget| {
        Ok((search::size(job, within, most_work, budget)?, Method::Search))
    };
    let size = |plan: Plan| {
        (Size { moves: plan.len().clone(), cost: plan.count().cost.clone() }, Method::Tables)
    };
    solve(job, series, || (job.start.position(4, job.disks), None), within, budget, search, size)
}

/// A cheapest solution. `start` and `end` are those of the whole puzzle.
pub(super) fn plan(job: &Job, start: Position, end: Option<Peg>, budget: &Budget) -> Result<Plan> {
    let search =
        |most_work, budget: &Budget| search::plan(job, start.clone(), end, most_work, budget);
    solve(job, &mut None, || (start.clone(), end), None, budget, search, |plan| plan)
}
