//! The recurrence of a tower with several disks of each size.

use super::induction::{self, Claim};
use super::law::{Growth, lines_of, values_of};
use super::{Entry, Equation, Expr, Law, Point, Section, Topic, Way, law, tables};
use hanoi_core::{Budget, Copies, DiskSet, Job, Layout, Plan, Puzzle, Result};

/// The names of the counts in any order and in the first order.
const ANY: char = 'A';
const KEPT: char = 'B';

/// So many times the disks of the size n, as a term of an equation.
fn largest(times: i64, copies: &Copies) -> (i64, Option<Expr>) {
    match copies.each() {
        Some(each) => (times * each as i64, None),
        None => (times, Some(Expr::before('m', 0))),
    }
}

fn twice_smaller() -> (i64, Option<Expr>) {
    (2, Some(Expr::before(ANY, 1)))
}

/// The recurrence for a tower whose disks may end in any order.
fn in_any_order(copies: &Copies, way: &Way) -> Vec<Entry> {
    let name = Expr::before(ANY, 0);
    let rule = [name.clone(), Expr::linear([twice_smaller(), largest(1, copies)])];
    vec![
        Point::MeaningInAnyOrder { name, way: way.clone() }.into(),
        Point::LayerCrosses.into(),
        Equation::new(rule).into(),
        Point::Begin.into(),
        Equation::new([Expr::at(ANY, 0), Expr::number(0u8)]).into(),
    ]
}

/// The recurrence for a tower whose disks must end in their first order.
fn in_first_order(copies: &Copies, way: &Way) -> Vec<Entry> {
    let name = Expr::before(KEPT, 0);
    let terms = [twice_smaller(), largest(2, copies), (1, Some(Expr::before(KEPT, 1)))];
    let smallest = copies.of(1);
    let first = Expr::Sum(vec![
        Expr::Product(vec![Expr::number(2u8), Expr::number(smallest)]),
        Expr::Minus(Expr::number(1u8).into()),
    ]);
    let mut entries = vec![
        Point::MeaningInOrder { name: name.clone(), way: way.clone() }.into(),
        Point::LayerCrossesTwice.into(),
        Equation::new([name.clone(), Expr::linear(terms)]).from(2).into(),
    ];
    if copies.counts.contains(&1) {
        entries.push(Point::LoneDisk.into());
        entries.push(Equation::new([name, Expr::before(ANY, 0)]).into());
    }
    entries.push(Point::SmallestLayer.into());
    entries.push(Equation::new([Expr::at(KEPT, 1), first, Expr::number(2 * smallest - 1)]).into());
    entries
}

/// The formulas and their proof, where every size has `each` disks.
fn formulas(each: u64, keep_order: bool) -> [Section; 2] {
    let (times, power) = (each as i64, || Some(Expr::number(2u8).pow(Expr::Letter('n'))));
    let shifted = |back| Expr::linear([(1, Some(Expr::before(ANY, back))), (times, None)]);
    let any = Expr::linear([(times, power()), (-times, None)]);
    let mut entries = vec![
        Point::AddToBoth { amount: Expr::number(each) }.into(),
        Equation::new([shifted(0), Expr::linear([(2, Some(shifted(1)))])]).into(),
        Point::Doubles { term: shifted(0) }.into(),
        Equation::new([Expr::before(ANY, 0), any.clone()]).into(),
    ];
    let recurrence = Expr::linear([twice_smaller(), (times, None)]);
    let mut claims = vec![Claim { name: ANY, recurrence, formula: any, first: vec![each.into()] }];
    if keep_order {
        let step = Expr::linear([(1, Some(Expr::before(KEPT, 1))), (times, power())]);
        let sum = Expr::linear([(2 * times, power()), (-2 * times - 1, None)]);
        entries.extend([
            Point::PutInto { name: Expr::before(KEPT, 0) }.into(),
            Equation::new([Expr::before(KEPT, 0), step.clone()]).from(2).into(),
            Point::AddUp.into(),
            Equation::new([Expr::before(KEPT, 0), sum.clone()]).into(),
        ]);
        let first = vec![(2 * each - 1).into()];
        claims.push(Claim { name: KEPT, recurrence: step, formula: sum, first });
    }
    [Section::new(Topic::Formula, entries), induction::by_substitution(&claims, 2)]
}

/// How the moves of a job with these `copies` grow with its number of sizes.
pub(super) fn growth(
    job: &Job,
    copies: &Copies,
    way: &Way,
    plan: &Plan,
    budget: &Budget,
) -> Result<Growth> {
    let (rules, letter) =
        (job.rules.with_heights(&[])?, if copies.keep_order { KEPT } else { ANY });
    let all = DiskSet::of_copies(copies.counts.len() as u64, copies.clone())?;
    let moves = |sizes: u64| {
        let (start, goal): (Layout, _) = (job.start.clone(), Some(job.goal.clone()));
        let tower = Puzzle::new(rules.clone(), all.with_sizes(sizes).ok()?, start, goal);
        Some(tower.ok()?.count(budget).ok()?.moves)
    };
    let values: Vec<u64> =
        (1..=law::FIRST_VALUES).map_while(moves).flat_map(u64::try_from).collect();
    let mut entries = Vec::new();
    if copies.each().is_none() {
        let counts: Vec<u64> = copies.counts.iter().copied().take(values.len()).collect();
        entries.push(Point::MeaningOfCopies { name: Expr::before('m', 0) }.into());
        entries.push(values_of(Expr::before('m', 0), &counts));
    }
    entries.extend(in_any_order(copies, way));
    if copies.keep_order {
        entries.extend(in_first_order(copies, way));
    }
    if let Some(instance) = lines_of(plan, Expr::at(letter, job.disks as usize)) {
        entries.extend([Point::OwnLines { sizes: job.disks }.into(), instance.into()]);
    }
    let name = Expr::before(letter, 0);
    entries.push(values_of(name.clone(), &values));
    let mut sections = vec![Section::new(Topic::Recurrence, entries)];
    sections.extend(copies.each().into_iter().flat_map(|each| formulas(each, copies.keep_order)));
    let subject = match copies.keep_order {
        true => Point::MeaningInOrder { name, way: way.clone() },
        false => Point::MeaningInAnyOrder { name, way: way.clone() },
    };
    Ok(Growth {
        law: Some(Law { values, subject, equations: law::equations_of(&sections) }),
        sections,
        overflow: tables::overflow(letter, moves),
    })
}
