//! The score of a response, which is a function of the task and the response alone.
//!
//! Only the length of a shortest solution may take a long search, and that is settled before any
//! response is seen. Every other distance comes from [`Budget::fixed`].

use super::Question;
use dashu_int::UBig;
use hanoi_core::{
    Budget, Guide, Known, Optimality, ReadOptions, Report, Result, Submission, Verdict, invalid,
};
use serde::Serialize;

/// A report with its score.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade {
    /// The report of [`Puzzle::verify`](hanoi_core::Puzzle::verify).
    #[serde(flatten)]
    pub report: Report,
    /// 1 for an optimal list, and 0.5 + 0.5·shortest/cost for any other solution. Otherwise
    /// 0.5·(shortest - remaining)/shortest at the last legal position, but not below 0; and 0 if
    /// the list is unreadable.
    pub score: f64,
    /// If the distance from the last legal position is unknown, the number of moves after which the
    /// position came that earned the score. The true score may be another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credited_moves: Option<u64>,
}

/// A question whose shortest solution is known, so that any response to it has a score.
#[derive(Clone, Debug)]
pub struct Grader {
    question: Question,
    guide: Guide,
}

fn needs_search(guide: &Guide, budget: &Budget) -> bool {
    match guide.best() {
        Known::Is(best) => budget.proves() && best.optimality != Optimality::Proved,
        best => *best == Known::Unknown,
    }
}

impl Question {
    /// The grader, if it takes no long search. Fails if the task states a `shortest` that a formula
    /// or a short search shows to be wrong.
    pub fn quick_grader(&self, budget: &Budget) -> Result<Option<Grader>> {
        let guide = self.quick_guide(budget)?;
        (!needs_search(&guide, budget)).then(|| self.grader_with(guide, budget)).transpose()
    }

    /// The grader, after a long search for the least cost of a solution if the task does not state
    /// it. Fails if that search does not fit `budget`.
    pub fn grader(&self, budget: &Budget) -> Result<Grader> {
        let mut guide = self.quick_guide(budget)?;
        if needs_search(&guide, budget) {
            match guide.search(budget) {
                // A conjecture that is too large to prove is still the best known.
                Err(error) if error.is_search_limit() && guide.best().get().is_some() => {}
                result => result?,
            }
        }
        self.grader_with(guide, budget)
    }

    /// The grader of a guide that knows the least cost. It also learns the task's own answer, unless
    /// that is no best solution.
    fn grader_with(&self, mut guide: Guide, budget: &Budget) -> Result<Grader> {
        guide.trust_plan()?;
        if let Some(answer) = &self.answer {
            let report = self.report(&guide, &answer.into(), &ReadOptions::default(), budget)?;
            if report.verdict == Verdict::Optimal && report.played.len() as u64 == report.moves {
                guide.learn_moves(&report.played)?;
            }
        }
        Ok(Grader { question: self.clone(), guide })
    }

    /// The grader for a `report` on this puzzle, if the report knows the least cost or it takes no
    /// long search.
    pub fn grader_after(&self, report: &Report, budget: &Budget) -> Result<Option<Grader>> {
        let proved =
            report.shortest.clone().filter(|_| report.optimality == Some(Optimality::Proved));
        Question { shortest: proved, ..self.clone() }.quick_grader(&budget.fixed())
    }

    fn quick_guide(&self, budget: &Budget) -> Result<Guide> {
        self.puzzle.without_priority("score")?;
        let mut guide = Guide::new(&self.puzzle, &budget.fixed())?;
        let Some(stated) = &self.shortest else { return Ok(guide) };
        match guide.best() {
            Known::Unknown => guide.learn(stated.clone()),
            Known::Is(best) if best.cost == *stated => {}
            Known::Is(best) => {
                invalid!(WrongShortest { stated: stated.clone(), best: best.cost.clone() })
            }
            Known::Never => invalid!(ShortestOfNone { stated: stated.clone() }),
        }
        Ok(guide)
    }

    /// The report alone, for a question that has no [`grader`](Question::grader).
    pub fn verify<'a>(
        &self,
        response: impl Into<Submission<'a>>,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        let report = self.report(&self.quick_guide(budget)?, &response.into(), options, budget)?;
        Ok(Report { played: Vec::new(), ..report })
    }

    fn report(
        &self,
        guide: &Guide,
        response: &Submission,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        self.puzzle.verify_submission(guide, response, &self.reading(options), &budget.fixed())
    }
}

impl Grader {
    /// Checks and scores a response. No text makes it fail. Of `budget` only the hook is used.
    pub fn grade<'a>(
        &self,
        response: impl Into<Submission<'a>>,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Grade> {
        let mut report = self.question.report(&self.guide, &response.into(), options, budget)?;
        let played = std::mem::take(&mut report.played);
        let (mut left, mut credited_moves) = (report.remaining.clone(), None);
        if report.unknown.contains(&"remaining") && report.verdict != Verdict::Unreadable {
            (credited_moves, left) = self.guide.nearest(&played, &budget.fixed())?.unzip();
            credited_moves.get_or_insert(0);
        }
        let score = score(report.verdict, &report.cost, report.shortest.as_ref(), left.as_ref());
        Ok(Grade { score, credited_moves, report })
    }

    /// The score of a report that was made with any budget. It is `None` if the distance from the
    /// report's position is unknown, so that only [`grade`](Grader::grade) can give the score.
    pub fn score(&self, report: &Report, budget: &Budget) -> Result<Option<f64>> {
        let shortest = self.guide.best().get().map(|best| &best.cost);
        let left = match report.verdict.is_solution() {
            true => Known::Is(UBig::ZERO),
            false => self.guide.distance(&report.position, &budget.fixed())?,
        };
        let is_settled = left != Known::Unknown || report.verdict == Verdict::Unreadable;
        Ok(is_settled.then(|| score(report.verdict, &report.cost, shortest, left.get())))
    }
}

fn score(verdict: Verdict, cost: &UBig, shortest: Option<&UBig>, remaining: Option<&UBig>) -> f64 {
    // Enough bits that the quotient rounds as the true ratio does.
    let ratio =
        |part: UBig, whole: &UBig| ((part << 128) / whole).to_f64().value() / 2f64.powi(128);
    match (verdict, shortest, remaining) {
        (Verdict::Optimal, ..) => 1.0,
        (Verdict::Solved, Some(shortest), _) => 0.5 + 0.5 * ratio(shortest.clone(), cost),
        (Verdict::Solved, None, _) => 0.5,
        (Verdict::Unfinished | Verdict::Illegal, Some(shortest), Some(left)) if left < shortest => {
            0.5 * ratio(shortest - left, shortest)
        }
        _ => 0.0,
    }
}
