//! Plans that were made earlier: their moves, and the solver that they came from.

use super::{Answer, Job, Method, search};
use crate::error::invalid;
use crate::number::Modulus;
use crate::{Board, Budget, Count, Goal, Layout, Optimality, Peg, Plan, Puzzle, Result, UBig};

impl Puzzle {
    /// The job and the solver that a solution of this size belongs to.
    pub(crate) fn answer_of(&self, count: Count, budget: &Budget) -> Result<Answer<'_>> {
        let end = match self.goal() {
            Goal::Exactly(goal) => goal.clone(),
            Goal::AnyTower { .. } => Layout::Tower(count.goal.unwrap_or_default()),
        };
        let job = Job::new(self, &end);
        let method = match (job.method(), self.priority().zip(self.start().tower())) {
            (_, Some((priority, from))) => Method::Strategy(priority, from),
            // Only a search could have beaten the formula.
            (method @ Method::FrameStewart(..), _)
                if job.size(method, Modulus(None), None, budget)?.cost != count.cost =>
            {
                Method::Search
            }
            (method, _) => method,
        };
        Ok(Answer { job, method, count })
    }

    /// The plan that [`solve`](Puzzle::solve) gave earlier, from the pegs of its moves and without a
    /// search. Fails unless they solve the puzzle. How good they are is taken on trust.
    pub fn recall(
        &self,
        arcs: impl IntoIterator<Item = (Peg, Peg)>,
        optimality: Optimality,
        budget: &Budget,
    ) -> Result<Plan> {
        let start = self.start_position()?;
        let (mut board, mut list, mut cost) =
            (Board::new(self.rules(), &start), Vec::new(), UBig::ZERO);
        for (from, to) in arcs {
            let Ok((mv, price)) = board.play(from, to, None) else { invalid!(NotASolution) };
            list.push(mv);
            cost += price;
        }
        let end = board.position();
        if !self.is_goal(&end) {
            invalid!(NotASolution);
        }
        let answer = self.answer_of(
            Count { moves: list.len().into(), cost, optimality, goal: end.tower() },
            budget,
        )?;
        match answer.method {
            // A formula gives the moves their structure, and a search has only confirmed it.
            Method::FrameStewart(..) => answer.plan(start, budget),
            _ => Ok(search::flat(&answer.job, start, answer.count, &list)),
        }
    }
}
