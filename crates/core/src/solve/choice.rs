//! The choice between the search and the boundary tables, for a job that has no formula.
//!
//! It depends on the puzzle and on counted work alone, so that neither memory nor threads can
//! change a plan. docs/performance.md has the measurements behind it.

use super::{Job, Size, search, tables};
use crate::limits::{self, check_disks};
use crate::{Budget, Capacity, Effort, Error, Peg, Plan, Position, Result, UBig};

/// From how many disks on the search is no longer short and the tables are faster, if an end is a
/// tower. They gain most where costs differ, where few arcs make solutions long, and where few pairs
/// of pegs are joined.
fn break_even(job: &Job) -> u64 {
    match tables::demands(job.rules) {
        _ if job.rules.uniform_cost().is_none() => 11,
        _ if job.rules.arcs().count() <= 4 => 13,
        ..=3 => 15,
        4 | 5 => 16,
        _ => 18,
    }
}

/// What `search` finds, or `None` if the job is one for the tables.
fn searched<R>(
    job: &Job,
    budget: &Budget,
    search: impl Fn(&Budget) -> Result<R>,
) -> Result<Option<R>> {
    let has_tower = job.start.tower().or(job.goal.tower()).is_some();
    if job.rules.pegs() != 4 || job.disks < break_even(job) + u64::from(!has_tower) {
        return search(budget).map(Some);
    } else if job.disks > limits::TABLE_DISKS {
        let result = search(budget);
        if let Err(Error::TooLarge { .. } | Error::Limit(_)) = result {
            check_disks(job.disks, limits::TABLE_DISKS, Capacity::Tables)?;
        }
        return result.map(Some);
    } else if has_tower {
        return job.check_reachable().map(|()| None);
    }
    // Two scattered positions may be only a few moves apart, however many disks they have.
    let short = budget.fixed();
    match search(&Budget { memory: short.memory.min(budget.memory), ..short }) {
        Err(Error::LongSearch) => Ok(None),
        Err(Error::OutOfMemory { .. }) if budget.memory >= short.memory => Ok(None),
        result => result.map(Some),
    }
}

/// The plan of the tables, for a puzzle with this `start` whose tower ends on `end`.
fn tabled(
    job: &Job,
    start: Position,
    end: Option<Peg>,
    within: Option<&UBig>,
    budget: &Budget,
) -> Result<Plan> {
    let most_work = if budget.effort == Effort::Quick { search::QUICK_WORK } else { u64::MAX };
    tables::plan(job, (start, end), within, most_work, budget)
}

/// The size of a cheapest solution. If that costs more than `within`, it may count as none.
pub(super) fn size(job: &Job, within: Option<&UBig>, budget: &Budget) -> Result<Size> {
    if let Some(size) = searched(job, budget, |budget| search::size(job, within, budget))? {
        return Ok(size);
    }
    let plan = tabled(job, job.start.position(4, job.disks), None, within, budget)?;
    Ok(Size { moves: plan.len().clone(), cost: plan.count().cost.clone() })
}

/// A cheapest solution. `start` and `end` are those of the whole puzzle.
pub(super) fn plan(job: &Job, start: Position, end: Option<Peg>, budget: &Budget) -> Result<Plan> {
    match searched(job, budget, |budget| search::plan(job, start.clone(), end, budget))? {
        Some(plan) => Ok(plan),
        None => tabled(job, start, end, None, budget),
    }
}
