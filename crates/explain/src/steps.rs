//! The idea of a solution and, on three pegs, why the largest disk that moves takes the steps that it does.

use super::{Entry, Equation, Expr, Point, is_short};
use dashu_int::UBig;
use hanoi_core::parts::Step;
use hanoi_core::{
    Arcs, Budget, Disk, Error, Goal, Job, Layout, Move, Peg, Plan, Priority, Puzzle, Result,
};

/// The steps of the whole solution.
pub(super) fn top(plan: &Plan) -> &[Step] {
    plan.root().map_or(&[], |root| &plan.part(root).steps)
}

/// What each line costs if the largest disk stands on each of `pegs` in turn, and the smaller disks
/// make way as cheaply as they can. `None` if that cannot be done.
fn costs(job: &Job, pegs: &[Peg], budget: &Budget) -> Result<Option<Vec<UBig>>> {
    let smaller = |layout: &Layout| match layout {
        Layout::Spread(position) => position.layers(1, job.disks as u32 - 1).into(),
        tower => tower.clone(),
    };
    let (mut now, mut lines) = (smaller(&job.start), Vec::new());
    let moves = pegs.windows(2).map(|ends| {
        (Layout::Tower(ends[0].third(ends[1])), job.rules.cost(ends[0], ends[1]).unwrap_or(0))
    });
    for (next, own) in moves.chain([(smaller(&job.goal), 0)]) {
        match Puzzle::new(job.rules.clone(), job.disks - 1, now, Some(next.clone()))?.count(budget)
        {
            Err(Error::NoSolution) => return Ok(None),
            count => lines.extend([count?.cost, own.into()]),
        }
        now = next;
    }
    lines.retain(|cost| !cost.is_zero());
    Ok(Some(lines))
}

/// The sum of some lines, unless there is nothing to add or it is too long to read.
fn addition(lines: &[UBig]) -> Option<Entry> {
    let total: UBig = lines.iter().sum();
    let terms = Expr::sum(lines.iter().cloned().map(Expr::number).collect());
    (lines.len() > 1 && is_short(&total))
        .then(|| Equation::new([terms, Expr::number(total)]).into())
}

/// Which routes the largest disk has, and which of them is better.
fn choice(job: &Job, disk: Disk, budget: &Budget) -> Result<Vec<Entry>> {
    let (rules, from, to) = (job.rules, job.start.peg_of(disk.size), job.goal.peg_of(disk.size));
    let (via, priced) = (from.third(to), rules.has_costs());
    if rules.cost(from, to).is_none() {
        return Ok(vec![Point::NoArc { disk, from, to, via }.into()]);
    } else if rules.cost(from, via).and(rules.cost(via, to)).is_none() {
        return Ok(vec![Point::NoDetour { disk, from, to, via }.into()]);
    }
    let routes = costs(job, &[from, to], budget)?.zip(costs(job, &[from, via, to], budget)?);
    let Some((direct, detour)) = routes else { return Ok(vec![Point::Closed { disk }.into()]) };
    let [by_direct, by_detour] = [&direct, &detour].map(|lines| lines.iter().sum::<UBig>());
    let verdict = match by_direct.cmp(&by_detour) {
        std::cmp::Ordering::Less => Point::DirectWins { priced },
        std::cmp::Ordering::Equal => Point::Tie,
        std::cmp::Ordering::Greater => Point::DetourWins { via, priced },
    };
    let entries = [
        Some(Point::Choice { disk, from, to }.into()),
        Some(Point::Direct { total: rules.amount(by_direct) }.into()),
        addition(&direct),
        Some(Point::Detour { via, total: rules.amount(by_detour) }.into()),
        addition(&detour),
        Some(verdict.into()),
    ];
    Ok(entries.into_iter().flatten().collect())
}

/// The thought that every solution rests on, if some disk can be in the way of another.
pub(super) fn idea(job: &Job, plan: &Plan) -> Vec<Entry> {
    let mut points = Vec::new();
    if job.disks > 1 && !plan.is_empty() {
        points.push(Point::OutOfTheWay { three: job.rules.pegs() == 3 });
        points.extend((job.rules.pegs() == 3 && job.is_simple()).then_some(Point::Recursion));
    }
    points.into_iter().map(Entry::from).collect()
}

/// What each goal takes, if the tower may end on one of several pegs.
pub(super) fn of_goals(puzzle: &Puzzle, plan: &Plan, budget: &Budget) -> Result<Vec<Entry>> {
    let (&Goal::AnyTower { except }, Some(chosen)) = (puzzle.goal(), plan.count().goal) else {
        return Ok(Vec::new());
    };
    let mut points = Vec::new();
    for peg in Peg::all(puzzle.pegs()).filter(|&peg| Some(peg) != except) {
        let (rules, goal) = (puzzle.rules(), Layout::Tower(peg));
        match Puzzle::from_position(rules.clone(), plan.start().clone(), Some(goal))?.count(budget)
        {
            Err(Error::NoSolution) => points.push(Point::NoWayTo { peg }),
            count => points.push(Point::GoalTakes { peg, total: rules.amount(count?.cost) }),
        }
    }
    points.push(Point::ChosenGoal { peg: chosen });
    Ok(points.into_iter().map(Entry::from).collect())
}

/// The reasons for the top of a cheapest solution.
pub(super) fn of_cheapest(job: &Job, plan: &Plan, budget: &Budget) -> Result<Vec<Entry>> {
    let smaller = job.disks as u32 - 1;
    let (disk, _) = plan.start().placed().nth(smaller as usize).expect("the job has this disk");
    let has_larger = plan.start().disks() as u64 > job.disks;
    let mut entries = Vec::from_iter(has_larger.then(|| Point::InPlace { disk }.into()));
    entries.extend(choice(job, disk, budget)?);
    for (index, step) in top(plan).iter().enumerate().filter(|_| smaller > 0) {
        match *step {
            Step::Move(Move { from, to, .. }) => {
                entries
                    .push(Point::Forced { disk, from, to, smaller, aside: from.third(to) }.into());
            }
            Step::Part(_) if index + 1 == top(plan).len() => {
                entries.push(Point::Follow { smaller }.into());
            }
            Step::Part(_) => {}
        }
    }
    Ok(entries)
}

/// The reasons for the top of what a strategy plays.
pub(super) fn of_strategy(priority: &Priority, plan: &Plan) -> Vec<Entry> {
    let arcs = Arcs(Peg::all(3).map(|peg| (peg, priority.favourite(peg), 1)).collect());
    let reason = |step: &Step| match *step {
        Step::Move(Move { disk, from, to }) => {
            (disk.size > 1).then_some(Point::OnlyMove { disk, from, to })
        }
        Step::Part(id) => {
            let part = plan.part(id);
            Some(Point::SmallerLeave { smaller: part.largest, from: part.from?, to: part.tower()? })
        }
    };
    let points =
        [Point::Favourites { arcs }].into_iter().chain(top(plan).iter().filter_map(reason));
    points.chain(plan.count().goal.map(|peg| Point::Ends { peg })).map(Entry::from).collect()
}
