//! What an explanation has to say about each solver. No other part of it knows the solvers.

use super::law::{self, Growth};
use super::single::Single;
use super::system::NAMES;
use super::{Equation, Expr, Point, Section, Topic, Way, copies, formula, steps, tables};
use hanoi_core::{Budget, Job, Method, Optimality, Plan, Puzzle, Result, UBig, ring};

/// The equations of a solver for more than three pegs.
pub(super) struct Equations {
    /// What the count means.
    pub meaning: Point,
    pub idea: Point,
    /// The first has the count on its left side.
    pub equations: Vec<Equation>,
    /// The count for the puzzle's own disks, if the parts of its plan are the terms of the first equation.
    pub own: Option<Expr>,
}

/// What is said of the solver of a plan.
pub(super) struct Story {
    /// The idea, and why the largest disk takes its steps.
    pub steps: Vec<Section>,
    /// How the count grows with the number of sizes.
    pub growth: Growth,
    /// How good the answer is, and who says so.
    pub ground: Point,
}

fn count(arguments: &[Expr]) -> Expr {
    Expr::Call(NAMES[0], arguments.into())
}

/// The terms of `base`^`exponent` - 1.
fn power_less_one(base: u64, exponent: Expr) -> Vec<(i64, Option<Expr>)> {
    vec![(1, Some(Expr::number(base).pow(exponent))), (-1, None)]
}

/// The least, over k up to `most`, of parking some disks twice and moving the others once.
fn least(parked: Expr, moved: Vec<(i64, Option<Expr>)>, most: Expr) -> Expr {
    Expr::LeastOver([Expr::linear([(2, Some(parked))].into_iter().chain(moved)), most].into())
}

/// n - k
fn the_others() -> Expr {
    Expr::Sum(vec![Expr::Letter('n'), Expr::Minus(Expr::Letter('k').into())])
}

fn frame_stewart(job: &Job) -> Equations {
    let ([n, k, p], pegs) = (['n', 'k', 'p'].map(Expr::Letter), job.rules.pegs());
    let name = count(&[n.clone(), p.clone()]);
    let moved = vec![(1, Some(count(&[the_others(), Expr::less('p', 1)])))];
    let rule = [name.clone(), least(count(&[k, p.clone()]), moved, Expr::less('n', 1))];
    let three = [count(&[n.clone(), Expr::number(3u8)]), Expr::linear(power_less_one(2, n))];
    let one = [count(&[Expr::number(1u8), p]), Expr::number(1u8)];
    Equations {
        meaning: Point::MeaningOnPegs { name, pegs },
        idea: Point::Park,
        equations: vec![Equation::new(rule).from(2), Equation::new(three), Equation::new(one)],
        own: Some(count(&[Expr::number(job.disks), Expr::number(pegs)])),
    }
}

fn star(job: &Job, way: &Way) -> Equations {
    let (name, moved) = (Expr::before(NAMES[0], 0), power_less_one(3, Expr::Letter('k')));
    let rule = [name.clone(), least(count(&[the_others()]), moved, Expr::Letter('n'))];
    let none = [count(&[Expr::number(0u8)]), Expr::number(0u8)];
    Equations {
        meaning: Point::Meaning { name, way: way.clone(), priced: false },
        idea: Point::ParkOnLeaf,
        equations: vec![Equation::new(rule), Equation::new(none)],
        own: Some(count(&[Expr::number(job.disks)])),
    }
}

/// The recurrence of the ring with the terms that it starts from, and the section on its rate of growth.
fn ring(pegs_on: u8, way: &Way) -> (Equations, Vec<Section>) {
    let (name, first) = (Expr::before(NAMES[0], 0), ring::first_terms(pegs_on));
    let (times, from) = (ring::COEFFICIENTS.to_vec(), first.len());
    let terms = (1..).zip(&times).map(|(back, &by)| (by, Some(Expr::before(NAMES[0], back))));
    let mut equations = vec![Equation::new([name.clone(), Expr::linear(terms)]).from(from)];
    let term = |n: usize| Equation::new([Expr::at(NAMES[0], n), Expr::number(first[n])]);
    equations.extend((from - times.len()..from).map(term));
    let values: Vec<UBig> = first.iter().map(|&term| term.into()).collect();
    let rate = formula::sections(&Single { times, constant: 0.into(), from, until: None }, &values);
    let meaning = Point::Meaning { name, way: way.clone(), priced: false };
    (Equations { meaning, idea: Point::RingRecurrence, equations, own: None }, rate)
}

/// How a strategy's plan compares with a shortest one.
fn against_shortest(puzzle: &Puzzle, plan: &Plan, budget: &Budget) -> Result<Point> {
    let shortest = puzzle.resumed(plan.start().clone())?.count(budget)?.moves;
    let moves = plan.len() - &shortest;
    Ok(if moves.is_zero() { Point::AsShort } else { Point::Longer { moves, shortest } })
}

impl Story {
    /// The story of a plan for a job, whose largest disk goes `way`.
    pub(super) fn of(
        puzzle: &Puzzle,
        job: &Job,
        way: &Way,
        plan: &Plan,
        budget: &Budget,
    ) -> Result<Story> {
        let (priced, mut equations, mut rate) = (job.rules.has_costs(), None, None);
        let mut steps = vec![Section::new(Topic::Idea, steps::idea(job, plan))];
        let ground = match plan.count().method {
            Method::Done => Point::Done,
            Method::Strategy => {
                if let Some(priority) = job.priority.filter(|_| !plan.is_empty()) {
                    steps.push(Section::new(Topic::Steps, steps::of_strategy(priority, plan)));
                    steps.push(Section::new(Topic::Table, tables::strategy(puzzle, budget)?));
                }
                against_shortest(puzzle, plan, budget)?
            }
            Method::ThreePegs => {
                let mut reasons = steps::of_goals(puzzle, plan, budget)?;
                reasons.extend(steps::of_cheapest(job, plan, budget)?);
                steps.push(Section::new(Topic::Steps, reasons));
                Point::ThreePegs { priced }
            }
            Method::FrameStewart => {
                equations = Some(frame_stewart(job));
                match job.rules.pegs() {
                    4 => Point::FourPegs,
                    pegs if job.disks < pegs as u64 => Point::EachTwice { priced },
                    pegs if job.is_settled() => Point::FewSparePegs { spare: pegs - 2, priced },
                    _ => Point::Confirmed { priced },
                }
            }
            Method::Star => {
                equations = Some(star(job, way));
                Point::Star { priced }
            }
            Method::Ring => {
                (equations, rate) = job.ring().map(|pegs_on| ring(pegs_on, way)).unzip();
                Point::Ring { priced }
            }
            Method::Copies => Point::Copies { priced },
            Method::Tables if !job.is_simple() => Point::Layers { priced },
            Method::Search if !job.is_simple() => Point::BothEnds { priced },
            Method::Search | Method::Tables => Point::Searched { priced },
        };
        let budget = &budget.optional();
        let mut growth = match job.copies() {
            Some(copies) => copies::growth(job, &copies, way, plan, budget)?,
            None if plan.is_empty() || !job.is_simple() => Growth::default(),
            None => law::growth(puzzle, job, way.clone(), equations, plan, budget)?,
        };
        growth.sections.extend(rate.unwrap_or_default());
        let is_conjectured = plan.count().optimality == Optimality::Conjectured;
        Ok(Story {
            steps,
            growth,
            ground: if is_conjectured { Point::Conjectured } else { ground },
        })
    }
}
