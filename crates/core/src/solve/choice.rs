//! The choice between the search and the boundary tables, for a job that has no formula.
//!
//! It depends on the puzzle and on counted work alone, so that neither memory nor threads can
//! change a plan.

use super::meter::most_work;
use super::search;
use super::tables::{Demands, Series, Tables};
use super::tuning::{
    HOPELESS, QUICK_WORK, SEARCHED_POSITIONS, STACK_SLOWNESS, TABLE_MEMORY, THREE_PEG_PATIENCE,
    TURN_MEMORY,
};
use super::{Job, Size};
use crate::budget::Budget;
use crate::error::{Error, Result, too_much};
use crate::limits::{self, check_disks};
use crate::mistakes::{Capacity, Excess};
use crate::pieces::Peg;
use crate::plan::{Method, Plan};
use crate::puzzle::Position;
use dashu_int::UBig;

/// From how many disks on the search is no longer short and the tables are faster, if an end is a
/// tower. They gain most where costs differ, where few arcs make solutions long, and where few pairs
/// of pegs are joined. The numbers come from forcing each method in turn on towers of 12 to 16 disks,
/// except the last: there the search is still faster, but takes too much memory.
fn break_even(job: &Job) -> u64 {
    match Demands::new(job.rules).count() {
        _ if job.rules.uniform_cost().is_none() => 11,
        _ if job.rules.arcs().count() <= 4 => 13,
        ..=3 => 15,
        4 | 5 => 16,
        _ => 18,
    }
}

/// Whether the tables can take a job, and are likely to be faster than the search.
fn suits_tables(job: &Job, scattered: bool) -> Result<bool> {
    let pegs = job.rules.pegs();
    if job.is_simple() {
        return Ok(pegs == 4 && job.disks >= break_even(job) + u64::from(scattered));
    } else if pegs > 4 || job.is_tight() || job.disks == 1 {
        return Ok(false);
    }
    let searched = match pegs {
        3 => SEARCHED_POSITIONS,
        _ => 4f64.powi(break_even(job) as i32) / STACK_SLOWNESS,
    };
    Ok(job.disks > limits::TABLE_DISKS || job.positions()?[0].count_like() > searched)
}

/// The start and the goal of a job, unless it is past a limit of the tables.
fn tabled_ends(job: &Job) -> Result<[Position; 2]> {
    if job.is_simple() {
        check_disks(job.disks, limits::TABLE_DISKS, Capacity::Tables)?;
        job.check_reachable()?;
    } else if job.disks > limits::TABLE_DISKS {
        too_much!(Sizes { sizes: job.disks, most: limits::TABLE_DISKS });
    }
    let ends = job.positions()?;
    let is_large = |&ways: &f64| ways > limits::ARRANGEMENTS as f64;
    if let Some(index) = ends[0].arrangements().iter().position(is_large) {
        let (most, pieces) = (limits::ARRANGEMENTS, limits::STACKED_PIECES);
        too_much!(Arrangements { size: index as u32 + 1, most, pieces });
    }
    Ok(ends)
}

/// Solves a job by `search`, which is given its most work and its budget, or else by the tables,
/// whose cost and plan go to `tabled`. `whole` turns the job's start into that of the whole puzzle, and gives
/// the peg of its goal. `kept` holds the tables of shorter towers, and gets those of this job.
fn solve<'a, R>(
    job: &Job<'a>,
    kept: &mut Vec<Series<'a>>,
    whole: impl Fn(Position) -> (Position, Option<Peg>),
    within: Option<&UBig>,
    budget: &Budget,
    search: impl Fn(u64, &Budget) -> Result<R>,
    tabled: impl Fn(UBig, &dyn Fn() -> Plan) -> R,
) -> Result<R> {
    // On three pegs the tables stay small, however the disks stand.
    let scattered = job.rules.pegs() > 3 && job.start.tower().or(job.goal.tower()).is_none();
    let whole_search = || search(most_work(budget), budget);
    // A job that is too large for both is told of the limit of the tables.
    let search_past = |limit: Error| match whole_search() {
        Err(Error::TooLarge { .. } | Error::Limit(_)) => Err(limit),
        result => result,
    };
    if !suits_tables(job, scattered)? {
        return whole_search();
    }
    let ends = match tabled_ends(job) {
        Err(limit @ Error::Limit(_)) => return search_past(limit),
        ends => ends?,
    };
    let at = kept.iter().position(|series| series.begins(&ends)).unwrap_or_else(|| {
        kept.push(Series::new(job.rules));
        kept.len() - 1
    });
    let start = ends[0].clone();
    let patience = if job.rules.pegs() == 3 { THREE_PEG_PATIENCE } else { 1 };
    let most = most_work(budget).saturating_mul(patience);
    let mut tables = Tables::new(&mut kept[at], ends, within, most, budget);
    // Two scattered positions may be close, however many disks they have. So the search gets turns,
    // each about as long as the tables have worked so far.
    let mut turn = scattered.then_some(QUICK_WORK);
    loop {
        if let Some(work) = turn.filter(|&work| work <= tables.work().max(QUICK_WORK)) {
            let room = budget.memory.saturating_sub(tables.bytes());
            turn = match search(work, &Budget { memory: room.min(TURN_MEMORY), ..*budget }) {
                Err(Error::LongSearch) => Some(4 * work),
                Err(Error::Limit(Excess::Pieces { .. })) => None,
                Err(Error::OutOfMemory { .. }) if room >= TURN_MEMORY => None,
                Err(Error::OutOfMemory { bound, .. }) => {
                    return Err(Error::OutOfMemory { limit: budget.memory, bound });
                }
                result => return result,
            };
        }
        match (tables.step(), tables.forecast()) {
            (Ok(Some(path)), _) => {
                let plan = || tables.plan(job, &path, whole(start.clone()));
                return Ok(tabled(path.cost.unsigned_abs().into(), &plan));
            }
            (Err(Error::Limit(Excess::TableCost)), _) if scattered => break,
            (Err(limit @ Error::Limit(Excess::TableNodes { .. })), _) if !job.is_simple() => {
                kept.clear();
                return search_past(limit);
            }
            (Err(error), _) => return Err(error),
            (_, needed) if scattered && needed > TABLE_MEMORY => break,
            (_, needed) if !scattered && needed > HOPELESS * budget.memory as f64 => {
                return Err(Error::TooLarge { needed, limit: budget.memory });
            }
            _ => {}
        }
    }
    kept.clear();
    whole_search()
}

/// The size of a cheapest solution, and the method that has found it.
/// If that costs more than `within`, it may count as none.
pub(super) fn size<'a>(
    job: &Job<'a>,
    series: &mut Vec<Series<'a>>,
    within: Option<&UBig>,
    budget: &Budget,
) -> Result<(Size, Method)> {
    let search = |most_work, budget: &Budget| {
        Ok((search::size(job, within, most_work, budget)?, Method::Search))
    };
    let size = |cost: UBig, plan: &dyn Fn() -> Plan| {
        let moves =
            job.rules.uniform_cost().map_or_else(|| plan().len().clone(), |each| &cost / each);
        (Size { moves, cost }, Method::Tables)
    };
    solve(job, series, |start| (start, None), within, budget, search, size)
}

/// A cheapest solution. `start` and `end` are those of the whole puzzle.
pub(super) fn plan(job: &Job, start: Position, end: Option<Peg>, budget: &Budget) -> Result<Plan> {
    let search =
        |most_work, budget: &Budget| search::plan(job, start.clone(), end, most_work, budget);
    let whole = |_| (start.clone(), end);
    let plan = solve(job, &mut Vec::new(), whole, None, budget, search, |_, plan| plan())?;
    // A plan names the method by which its job is counted.
    Ok(if job.method() == Method::Ring { plan.counted_by(Method::Ring) } else { plan })
}
