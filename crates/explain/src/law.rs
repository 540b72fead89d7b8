//! The sections on how a tower's count grows with its height.

use super::induction::{self, Claim};
use super::method::Equations;
use super::steps::top;
use super::system::{self, NAMES, System};
use super::{Entry, Equation, Expr, Law, Point, Section, Topic, Way};
use super::{formula, is_short, oeis, single, tables};
use hanoi_core::parts::Step;
use hanoi_core::{Budget, Error, Job, Plan, Puzzle, Result, UBig};

/// How many values of a count are given.
pub(super) const FIRST_VALUES: u64 = 8;

/// What is known of a tower: its law, the sections that derive it, and where it overflows.
#[derive(Default)]
pub(super) struct Growth {
    pub law: Option<Law>,
    pub sections: Vec<Section>,
    pub overflow: Vec<Entry>,
}

pub(super) fn values_of(name: Expr, values: &[u64]) -> Entry {
    let values: Vec<String> = values.iter().map(u64::to_string).collect();
    Point::Values { name, values: values.join(", ") }.into()
}

/// The sum of the lengths of the outline's lines, which is the count `name`. Single moves in a row are one
/// term.
pub(super) fn lines_of(plan: &Plan, name: Expr) -> Option<Equation> {
    let runs =
        top(plan).chunk_by(|one, next| matches!((one, next), (Step::Move(_), Step::Move(_))));
    let lines = runs.map(|run| Expr::number(plan.step_len(run[0]) * run.len()));
    let sides = [name, Expr::sum(lines.collect()), Expr::number(plan.len().clone())];
    (top(plan).len() > 1 && is_short(plan.len())).then(|| Equation::new(sides))
}

/// The way of the largest disk that has to move.
pub(super) fn way_of(puzzle: &Puzzle, job: &Job) -> Way {
    let [from, to] = [&job.start, &job.goal].map(|end| end.peg_of(job.disks as u32));
    system::way(puzzle, from, to)
}

/// The counts of a tower for 1, 2, 3, ... disks, as far as they come quickly.
fn first_values(puzzle: &Puzzle, way: &Way, budget: &Budget) -> Result<Vec<u64>> {
    let (mut values, quick) = (Vec::new(), budget.quick());
    for disks in 1..=FIRST_VALUES {
        match system::tower_count(puzzle, way, disks, &quick) {
            Err(error) if error.is_search_limit() || matches!(error, Error::NoSolution) => break,
            count => values.extend(u64::try_from(count?)),
        }
    }
    Ok(values)
}

/// The equations of some sections, without those that only prove others.
pub(super) fn equations_of(sections: &[Section]) -> Vec<Equation> {
    let stated = sections.iter().filter(|section| section.topic != Topic::Induction);
    let equation = |entry: &Entry| match entry {
        Entry::Equation(equation) => Some(equation.clone()),
        _ => None,
    };
    stated.flat_map(|section| &section.entries).filter_map(equation).collect()
}

/// The formulas of several counts and their proof, if each is simple enough to be seen in its values.
/// That is shorter than the way through one recurrence for the first count.
fn guessed(system: &System) -> Option<Vec<Section>> {
    let (rows, start) = (system.rows().filter(|rows| rows.len() > 1)?, system.from - 1);
    let (mut claims, mut entries) = (Vec::new(), Vec::new());
    for ((name, values), row) in system.counts().zip(rows) {
        let formula = formula::simple(values, start)?;
        entries.push(values_of(Expr::before(name, 0), &first_of(values)));
        entries.push(Equation::new([Expr::before(name, 0), formula.clone()]).into());
        claims.push(Claim {
            name,
            recurrence: row.formula(),
            formula,
            first: vec![values[start].clone()],
        });
    }
    entries.insert(0, Point::Guess.into());
    Some(vec![
        Section::new(Topic::Formula, entries),
        induction::by_substitution(&claims, system.from),
    ])
}

/// The first values of a count from one disk on, out of those from no disk on.
fn first_of(values: &[UBig]) -> Vec<u64> {
    values[1..=FIRST_VALUES as usize].iter().flat_map(u64::try_from).collect()
}

/// The growth of a tower that goes `way`.
pub(super) fn growth(
    puzzle: &Puzzle,
    job: &Job,
    way: Way,
    known: Option<Equations>,
    plan: &Plan,
    budget: &Budget,
) -> Result<Growth> {
    let is_tower = job.start.tower().and(job.goal.tower()).is_some();
    if puzzle.pegs() > 3 && is_tower {
        return on_more_pegs(puzzle, job.disks, way, known, plan, budget);
    } else if puzzle.pegs() > 3 {
        // Towers are the building blocks of any three-peg solution, but not of one found by search.
        return Ok(Growth::default());
    } else if !puzzle.rules().is_connected() {
        let stuck = Section::new(Topic::Recurrence, vec![Point::Stuck.into()]);
        return Ok(Growth { sections: vec![stuck], ..Growth::default() });
    }
    let (system, disks) = (System::new(puzzle, &way, budget)?, job.disks);
    let values = first_of(system.values());
    let mut entries = if is_tower { Vec::new() } else { vec![Point::Blocks.into()] };
    entries.extend(system.entries());
    if is_tower && let Some(instance) = system.instance(plan, disks as usize) {
        entries.push(Point::Instance { disks, priced: puzzle.rules().has_costs() }.into());
        entries.push(instance.into());
    }
    entries.push(values_of(Expr::before(NAMES[0], 0), &values));
    entries.extend(oeis::entry(puzzle, &way));
    let formulas = guessed(&system).or_else(|| {
        let (derivation, single) = single::single(&system)?;
        entries.extend(derivation);
        Some(formula::sections(&single, system.values()))
    });
    let mut sections = vec![Section::new(Topic::Recurrence, entries)];
    sections.extend(formulas.unwrap_or_default());
    // The count of a tower says nothing of the numbers that a scattered position needs.
    let count = |disks| system.values().get(disks as usize).cloned().filter(|_| is_tower);
    Ok(Growth {
        law: Some(Law { subject: system.subject(), equations: equations_of(&sections), values }),
        sections,
        overflow: tables::overflow(NAMES[0], count),
    })
}

fn on_more_pegs(
    puzzle: &Puzzle,
    disks: u64,
    way: Way,
    known: Option<Equations>,
    plan: &Plan,
    budget: &Budget,
) -> Result<Growth> {
    let mut values = first_values(puzzle, &way, budget)?;
    // The equations count moves, which all cost the same there. The answer is their cost.
    let each = puzzle.rules().uniform_cost().filter(|_| known.is_some()).unwrap_or(1);
    let is_cost = puzzle.rules().has_costs() && each == 1;
    values.iter_mut().for_each(|value| *value /= u64::from(each));
    let mut name = Expr::before(NAMES[0], 0);
    let mut subject = Point::Meaning { name: name.clone(), way: way.clone(), priced: is_cost };
    let (mut topic, mut entries, mut overflow) = (Topic::Values, Vec::new(), Vec::new());
    if let Some(Equations { meaning, idea, equations, own }) = known {
        (topic, subject, name) = (Topic::Recurrence, meaning, equations[0].sides[0].clone());
        entries.push(idea.into());
        entries.extend(equations.into_iter().map(Entry::from));
        if let Some(instance) = own.and_then(|own| lines_of(plan, own)) {
            entries.extend([Point::Instance { disks, priced: false }.into(), instance.into()]);
        }
        let count = |disks| system::tower_count(puzzle, &way, disks, budget).ok();
        overflow = if each == 1 { tables::overflow(NAMES[0], count) } else { Vec::new() };
    }
    entries.insert(0, subject.clone().into());
    if !values.is_empty() {
        entries.push(values_of(name, &values));
    }
    entries.extend(oeis::entry(puzzle, &way));
    let sections = vec![Section::new(topic, entries)];
    let law = Law { subject, equations: equations_of(&sections), values };
    Ok(Growth { law: Some(law), sections, overflow })
}
