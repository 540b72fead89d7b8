//! How far the goal is from any position, and which move leads there.

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::pieces::{Move, Peg};
use crate::plan::{Count, Moves, Optimality, Plan};
use crate::puzzle::{Position, Puzzle};
use crate::solve::renamings;
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// An answer that may not exist, or may take too long to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Known<T> {
    /// The answer.
    Is(T),
    /// The goal cannot be reached.
    Never,
    /// It would take more search than the budget allows.
    Unknown,
}

impl<T> Known<T> {
    pub(super) fn of(result: Result<T>) -> Result<Known<T>> {
        match result {
            Ok(answer) => Ok(Known::Is(answer)),
            Err(Error::NoSolution) => Ok(Known::Never),
            Err(error) if error.is_search_limit() => Ok(Known::Unknown),
            Err(error) => Err(error),
        }
    }

    /// The answer, if there is one.
    pub fn get(&self) -> Option<&T> {
        match self {
            Known::Is(answer) => Some(answer),
            _ => None,
        }
    }
}

/// What the best solution known costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// Its cost.
    pub cost: UBig,
    /// Whether no solution costs less.
    pub optimality: Optimality,
}

impl From<Count> for Best {
    fn from(Count { cost, optimality, .. }: Count) -> Best {
        Best { cost, optimality }
    }
}

/// Answers questions about the rest of a puzzle, for checking and for hints.
#[derive(Clone, Debug)]
pub struct Guide {
    puzzle: Puzzle,
    best: Known<Best>,
    /// A plan by formula or from an earlier search, where distances may take a search. On its way no search is needed.
    plan: Option<Plan>,
    /// What long searches from other positions than the start have found: cheapest plans, and dead ends.
    other_plans: Vec<Plan>,
    dead_ends: Vec<Position>,
    /// Whether the rest of `plan` counts as a distance even if the plan is only conjectured.
    trusts_plan: bool,
    /// Other names for the spare pegs, under which a known solution is still one.
    renamings: Arc<[Vec<Peg>]>,
    /// The cost that is left at each position of a best solution that came from elsewhere.
    route: Arc<FxHashMap<Position, u64>>,
}

impl Guide {
    fn with(puzzle: Puzzle, best: Known<Best>, plan: Option<Plan>) -> Guide {
        let (other_plans, dead_ends, renamings, route) = Default::default();
        Guide { puzzle, best, plan, other_plans, dead_ends, trusts_plan: false, renamings, route }
    }

    /// A guide to the cheapest way through `puzzle`, whether or not it has a strategy.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Guide> {
        let puzzle = puzzle.resumed(puzzle.start_position()?)?;
        let mut count = Known::of(puzzle.best(budget.proves(), budget))?;
        if budget.proves() && count == Known::Unknown {
            // A conjecture that is too large to prove is still the best known.
            count = Known::of(puzzle.best(false, &budget.quick()))?;
        }
        let plan = match &count {
            Known::Is(count) if count.method.has_instant_plan() && puzzle.may_take_search() => {
                Some(puzzle.plan_of(count.clone(), budget)?)
            }
            _ => None,
        };
        let best = match count {
            Known::Is(count) => Known::Is(count.into()),
            Known::Never => Known::Never,
            Known::Unknown => Known::Unknown,
        };
        Ok(Guide::with(puzzle, best, plan))
    }

    /// A guide that knows a cheapest `plan` for `puzzle` already.
    pub(crate) fn knowing(puzzle: &Puzzle, plan: Plan) -> Result<Guide> {
        let (puzzle, best) =
            (puzzle.resumed(puzzle.start_position()?)?, Known::Is(plan.count().clone().into()));
        Ok(Guide::with(puzzle, best, Some(plan)))
    }

    /// The best solution known for the whole puzzle.
    pub fn best(&self) -> &Known<Best> {
        &self.best
    }

    /// Takes the proved least cost of the whole puzzle from elsewhere.
    pub fn learn(&mut self, cost: UBig) {
        self.best = Known::Is(Best { cost, optimality: Optimality::Proved });
    }

    /// Takes a best solution from elsewhere, as its legal `moves` from the start.
    pub fn learn_moves(&mut self, moves: &[Move]) -> Result<()> {
        let price = |mv: &Move| self.puzzle.rules().cost(mv.from, mv.to).map_or(0, u64::from);
        let (mut position, mut left) =
            (self.puzzle.start_position()?, moves.iter().map(price).sum());
        let mut route = FxHashMap::from_iter([(position.clone(), left)]);
        for mv in moves {
            position.apply(*mv);
            left -= price(mv);
            route.insert(position.clone(), left);
        }
        self.route = route.into();
        Ok(())
    }

    /// Lets the rest of a conjectured plan count as a distance, as its whole counts as the best. A
    /// known solution then also counts with its spare pegs exchanged.
    pub fn trust_plan(&mut self) -> Result<()> {
        self.trusts_plan = true;
        if self.puzzle.may_take_search() {
            let start = self.puzzle.start_position()?;
            let goal =
                self.puzzle.position_of(self.puzzle.exact_goal().unwrap_or(self.puzzle.start()));
            self.renamings =
                renamings(self.puzzle.rules(), [start.places(), goal.places()])[1..].into();
        }
        Ok(())
    }

    /// Solves the whole puzzle with another budget. Fails if that is not enough.
    pub fn search(&mut self, budget: &Budget) -> Result<()> {
        (self.best, self.plan) = match self.puzzle.solve(budget) {
            Ok(plan) => (Known::Is(plan.count().clone().into()), Some(plan)),
            Err(Error::NoSolution) => (Known::Never, None),
            Err(error) => return Err(error),
        };
        Ok(())
    }

    /// Proves the best solution and finds the way from `position`, so that neither takes a search again.
    /// Fails if the budget is not enough for one of them.
    pub fn search_from(&mut self, position: &Position, budget: &Budget) -> Result<()> {
        let rest = self.puzzle.resumed(position.clone())?;
        let is_settled = match &self.best {
            Known::Is(best) => best.optimality == Optimality::Proved,
            best => *best == Known::Never,
        };
        let whole = if is_settled { Ok(()) } else { self.search(budget) };
        let is_known = self.on_plan(position, true).is_some() || self.dead_ends.contains(position);
        if !is_known && (is_settled || rest != self.puzzle) {
            match rest.best_plan(true, budget) {
                Err(Error::NoSolution) => self.dead_ends.push(position.clone()),
                plan => self.other_plans.push(plan?),
            }
        }
        whole
    }

    /// The plan for the whole puzzle, if the guide has needed one.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// A known plan and the step at which it reaches `position`.
    fn on_plan(&self, position: &Position, only_proved: bool) -> Option<(&Plan, UBig)> {
        let good = |plan: &&Plan| !only_proved || plan.count().optimality == Optimality::Proved;
        let mut plans = self.other_plans.iter().chain(&self.plan).filter(good);
        plans.find_map(|plan| Some((plan, plan.locate(position).ok()??)))
    }

    /// The cost that is left at `position`, if it lies on a best solution that is known.
    fn on_known_way(&self, position: &Position) -> Option<UBig> {
        let left_at = |position: &Position| {
            self.route.get(position).map(|&left| left.into()).or_else(|| {
                let (plan, step) = self.on_plan(position, !self.trusts_plan)?;
                Some(&plan.count().cost - plan.cost_of(&step, self.puzzle.rules()))
            })
        };
        left_at(position)
            .or_else(|| self.renamings.iter().find_map(|names| left_at(&position.renamed(names))))
    }

    /// Of the positions that `moves` pass from the start, the one on a known best solution that is
    /// nearest to the goal: after how many moves it comes, and the cost that is left there.
    pub fn nearest(&self, moves: &[Move], budget: &Budget) -> Result<Option<(u64, UBig)>> {
        let mut guide = self.clone();
        if self.plan.is_none() && self.route.is_empty() {
            let found = Known::of(self.puzzle.best_plan(true, budget))?;
            guide.plan = found.get().cloned();
        }
        let mut position = self.puzzle.start_position()?;
        let known = (1..).zip(moves).filter_map(|(step, &mv)| {
            position.apply(mv);
            Some((step, guide.on_known_way(&position)?))
        });
        Ok(known.min_by(|one, other| one.1.cmp(&other.1)))
    }

    /// The least cost from `position` to the goal. It is proved, never conjectured, unless the guide
    /// has been told to [trust its plan](Guide::trust_plan).
    pub fn distance(&self, position: &Position, budget: &Budget) -> Result<Known<UBig>> {
        let rest = self.puzzle.resumed(position.clone())?;
        if let Some(left) = self.on_known_way(position) {
            return Ok(Known::Is(left));
        } else if self.dead_ends.contains(position) {
            return Ok(Known::Never);
        }
        match &self.best {
            Known::Is(best) if rest == self.puzzle && best.optimality == Optimality::Proved => {
                Ok(Known::Is(best.cost.clone()))
            }
            Known::Unknown if rest == self.puzzle => Ok(Known::Unknown),
            _ => Known::of(rest.best(true, budget).map(|count| count.cost)),
        }
    }

    /// The moves of the best way known from `position`: a cheapest one where that can be found,
    /// and otherwise the rest of the conjectured plan, if `position` is on it.
    pub fn way(&self, position: &Position, budget: &Budget) -> Result<Known<Moves<Plan>>> {
        let rest_of = |(plan, step): (&Plan, UBig)| Known::Is(Moves::after(plan.clone(), &step));
        if let Some(found) = self.on_plan(position, true) {
            return Ok(rest_of(found));
        }
        let rest = self.puzzle.resumed(position.clone())?;
        Ok(match Known::of(rest.best_plan(true, budget))? {
            Known::Is(plan) => Known::Is(Moves::after(plan, &UBig::ZERO)),
            Known::Never => Known::Never,
            Known::Unknown => self.on_plan(position, false).map_or(Known::Unknown, rest_of),
        })
    }

    /// The first move of the [`way`](Guide::way), if there is one.
    pub fn hint(&self, position: &Position, budget: &Budget) -> Result<Option<Move>> {
        Ok(match self.way(position, budget)? {
            Known::Is(mut moves) => moves.next(),
            _ => None,
        })
    }
}
