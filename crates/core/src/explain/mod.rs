//! Why an answer is what it is: a plan's parts, its recurrence, and how far it can be trusted.

mod calls;
mod law;

pub use calls::Call;

use crate::solve::{Answer, Method};
use crate::{
    Budget, Disk, Error, Layout, Optimality, Peg, Plan, Priority, Puzzle, Result, brief, counted,
};
use serde::Serialize;

/// How many values of a recurrence are given.
const FIRST_VALUES: u64 = 8;

/// How a tower's count grows with its height.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Law {
    /// What is counted, such as "T(n), the moves for a tower of n disks from A to C".
    pub subject: String,
    /// The recurrence and its first terms. There are none where no formula is known.
    pub equations: Vec<String>,
    /// The values for 1, 2, 3, ... disks.
    pub values: Vec<u64>,
}

/// A solution and the reasons for it.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The solution. [`Plan::outline`] and [`Plan::stack`] put its parts in words.
    pub plan: Plan,
    /// The law of the tower, unless nothing has to move.
    pub law: Option<Law>,
    /// Sentences on where the answer comes from, and on how good it is.
    pub grounds: Vec<String>,
}

impl Puzzle {
    /// Solves the puzzle, and says why the answer is what it is.
    pub fn explain(&self, budget: &Budget) -> Result<Explanation> {
        let (plan, answer) = self.best_plan(budget.proves(), budget)?;
        let law = (answer.job.disks > 0)
            .then(|| self.law(&answer, &budget.optional()))
            .transpose()?
            .flatten();
        let least = if self.rules().has_costs() {
            "No solution is cheaper"
        } else {
            "No solution is shorter"
        };
        let grounds = match answer.method {
            Method::Done => vec!["Proved: the start is already the goal.".into()],
            Method::Strategy(priority, from) => {
                self.strategy_grounds(priority, from, &plan, budget)?
            }
            Method::ThreePegs => vec![format!(
                "Proved. {least}: the largest misplaced disk goes either directly or by way \
                 of the third peg, the smaller ones must stand aside in a tower each time, \
                 and the better route is taken for every disk."
            )],
            Method::FrameStewart(..) if plan.count().optimality == Optimality::Conjectured => vec![
                "Conjectured. This is the Frame-Stewart method, the best known, which is not \
                 proved best past four pegs; --search proves it where memory allows."
                    .into(),
            ],
            Method::FrameStewart(..) if self.pegs() > 4 => vec![format!(
                "Proved by search. {least} than this one, by \
                 the Frame-Stewart method."
            )],
            Method::FrameStewart(..) => vec![format!(
                "Proved. {least} than the Frame-Stewart method's on \
                 four pegs (Bousch 2014)."
            )],
            Method::Star { .. } => vec![format!(
                "Proved. {least} than parking the smallest disks on the third leaf (Bousch \
                 2017)."
            )],
            Method::Search => vec![format!(
                "Found by search, as no formula is known. {least}: \
                 the search tried them all."
            )],
        };
        Ok(Explanation { plan, law, grounds })
    }

    /// The law for a tower that goes the way of the largest misplaced disk, if one can.
    fn law(&self, answer: &Answer, budget: &Budget) -> Result<Option<Law>> {
        let largest = Disk(answer.job.disks as u32);
        let (from, to) = (answer.job.start.peg_of(largest), answer.job.goal.peg_of(largest));
        let tower = |disks| match self.priority() {
            Some(priority) => Puzzle::with_priority(disks, from, priority.clone()),
            None => Puzzle::new(
                self.rules().clone(),
                disks,
                Layout::Tower(from),
                Some(Layout::Tower(to)),
            ),
        };
        let one_disk = tower(1)?;
        let equations = law::equations(&one_disk.best(false, budget)?);
        let name = equations.first().and_then(|equation| equation.split(" = ").next());
        let in_moves =
            self.rules().uniform_cost().is_some() && name.is_none_or(|name| name.starts_with('T'));
        let mut values = Vec::new();
        for disks in 1..=FIRST_VALUES {
            match tower(disks)?.best(false, &Budget { effort: crate::Effort::Quick, ..*budget }) {
                Ok(Answer { count, .. }) => {
                    values.extend(u64::try_from(if in_moves { count.moves } else { count.cost }))
                }
                Err(error) if error.is_search_limit() || matches!(error, Error::NoSolution) => {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        let way = match (self.priority(), name) {
            (Some(_), _) => format!("to leave {from}"),
            (_, Some("T(n,p)")) => format!("on p = {} pegs", self.pegs()),
            _ => format!("from {from} to {to}"),
        };
        let subject = format!(
            "{}, the {} for a tower of n disks {way}",
            name.unwrap_or("T(n)"),
            if in_moves { "moves" } else { "cost" }
        );
        let is_transfer = answer.job.start.tower().and(answer.job.goal.tower()).is_some();
        // Towers are the building blocks of any three-peg solution, but not of one found by search.
        Ok((is_transfer || self.pegs() == 3).then_some(Law { subject, equations, values }))
    }

    fn strategy_grounds(
        &self,
        priority: &Priority,
        from: Peg,
        plan: &Plan,
        budget: &Budget,
    ) -> Result<Vec<String>> {
        let deciding: Vec<String> =
            Peg::all(3).map(|peg| format!("{peg}{}", priority.favourite(peg))).collect();
        let shortest = self.resumed(plan.start().clone())?.count(budget)?.moves;
        let comparison = match plan.len() - &shortest {
            extra if extra.is_zero() => "which here is as short as any solution".into(),
            extra => format!(
                "which takes {} more than the shortest solution's {}",
                counted(extra, "move"),
                brief(&shortest)
            ),
        };
        Ok(vec![
            format!(
                "Only the best-ranked move from each peg decides: {}. They steer disk 1, and \
                 every other move is forced.",
                deciding.join(", ")
            ),
            format!(
                "The tower ends on {}.",
                plan.count().goal.filter(|_| !plan.is_empty()).unwrap_or(from)
            ),
            format!("This is merely what the strategy does, {comparison}."),
        ])
    }
}
