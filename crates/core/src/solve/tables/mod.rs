//! Boundary tables: exact solutions on four pegs, far past the reach of a search over positions.
//!
//! The small disks matter to the large ones in one way only. A large disk can move between two pegs
//! when all the small ones stand on the other two. So a [`table`] of the costs between such
//! positions can replace the small disks, and nearly all of those positions can be proved useless.
//!
//! A [`series`] adds one disk at a time: [`grow`] doubles the nodes, [`order`] sorts them, and
//! [`prune`] drops most of them again. When [`split`] finds that another disk would cost more than it
//! saves, [`finish`](mod@finish) searches over the large disks, and [`recover`] makes the plan.
//! docs/mathematics.md has the method and its proof.

mod agenda;
mod chains;
mod cost;
mod crossing;
mod finish;
mod grow;
mod matrix;
mod meter;
mod order;
mod prune;
mod recover;
mod series;
mod side;
mod split;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use super::Job;
use crate::{Budget, Error, Peg, Plan, Position, Result, Rules, UBig};
use meter::Meter;
use series::Series;
use table::Demands;

/// How many pairs of pegs the arcs join.
pub(super) fn demands(rules: &Rules) -> usize {
    Demands::new(rules).classes().len()
}

/// A cheapest solution, unless finding it takes more than `most_work`. If it costs more than
/// `within`, it may count as none. `whole` holds the start of the whole puzzle, and the peg of its goal.
pub(super) fn plan(
    job: &Job,
    whole: (Position, Option<Peg>),
    within: Option<&UBig>,
    most_work: u64,
    budget: &Budget,
) -> Result<Plan> {
    let demands = Demands::new(job.rules);
    let [start, goal] = [&job.start, &job.goal].map(|end| end.position(4, job.disks));
    let within = within.and_then(|cost| cost.try_into().ok()).unwrap_or(i128::MAX);
    let mut meter = Meter::new(budget, most_work);
    let mut series = Series::new(&demands, [start.places(), goal.places()]);
    loop {
        if let Some(path) = split::finish_if_it_pays(&series, &mut meter)? {
            return Ok(recover::plan(job, &series, &path, whole));
        }
        split::check_prospects(&series, &meter)?;
        series.extend(&mut meter)?;
        // Larger disks can only make a puzzle harder.
        meter.prove(series.cost().filter(|&cost| cost <= within).ok_or(Error::NoSolution)?);
    }
}
