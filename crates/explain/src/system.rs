//! The coupled counts of towers on three pegs, read off their plans.
//!
//! The top of a tower's plan is a few transfers of the smaller disks, with moves of the largest
//! between them. That gives one equation for each way that a tower can go. Ways whose counts are
//! always equal share a name, so the classic rules need one equation and the cyclic rules two.

use super::steps::top;
use super::{Entry, Equation, Expr, Leg, Point, Way, is_short};
use dashu_int::UBig;
use hanoi_core::parts::Step;
use hanoi_core::{Budget, Peg, Plan, Puzzle, Result};
use hanoi_words::Clauses;

/// The counts are worked out up to so many disks. A linear system of six counts is settled by far
/// fewer, and every count passes 2^64 long before.
pub(super) const HORIZON: usize = 200;

pub(super) const NAMES: [char; 6] = ['T', 'U', 'V', 'W', 'R', 'S'];

/// One stage of a transfer, with the peg where it ends.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The smaller disks go the way at this index.
    Smaller(usize, Peg),
    /// The largest disk moves at this cost.
    Largest(u32, Peg),
}

type Route = Vec<Stage>;

/// A count that the equations name.
struct Quantity {
    /// Its letter.
    name: char,
    /// The ways for which it is the count of a tower of n disks.
    ways: Vec<Way>,
    /// Whether it counts the cost, and not the moves.
    is_cost: bool,
}

/// One way for a tower to go.
struct Transfer {
    way: Way,
    /// Its route or, where the costs give a choice, both.
    routes: Vec<Route>,
    /// Its count for 0, 1, 2, ... disks.
    values: Vec<UBig>,
}

/// A count as multiples of the named counts for one disk fewer, and a constant.
pub(super) struct Row {
    pub times: Vec<i64>,
    pub constant: i64,
}

impl Row {
    pub(super) fn formula(&self) -> Expr {
        let counts = NAMES.map(|name| Some(Expr::before(name, 1)));
        Expr::linear(self.times.iter().copied().zip(counts).chain([(self.constant, None)]))
    }
}

pub(super) struct System<'a> {
    puzzle: &'a Puzzle,
    transfers: Vec<Transfer>,
    /// For each name, the transfer that stands for it. The first is the puzzle's own.
    named: Vec<usize>,
    /// The least number of disks for which the equations hold.
    pub from: usize,
    /// Whether the puzzle's own tower passes other pegs with one disk more.
    alternates: bool,
}

/// The puzzle of a tower under the rules or the strategy of another.
pub(super) fn tower(puzzle: &Puzzle, way: &Way, disks: u64) -> Result<Puzzle> {
    match *way {
        Way::Between { from, to } => puzzle.with_tower(disks, from, Some(to)),
        Way::Leaving { from } => puzzle.with_tower(disks, from, None),
    }
}

/// The count of that tower: its cost, which at unit cost is its moves.
pub(super) fn tower_count(puzzle: &Puzzle, way: &Way, disks: u64, budget: &Budget) -> Result<UBig> {
    Ok(tower(puzzle, way, disks)?.best(false, budget)?.cost)
}

/// What settles the count of a tower that goes from one peg to another.
pub(super) fn way(puzzle: &Puzzle, from: Peg, to: Peg) -> Way {
    if puzzle.is_prescribed() { Way::Leaving { from } } else { Way::Between { from, to } }
}

impl<'a> System<'a> {
    /// The system for a tower that goes `way`. The rules must lead from every peg to every other.
    pub(super) fn new(puzzle: &'a Puzzle, way: &Way, budget: &Budget) -> Result<System<'a>> {
        let mut system =
            System { puzzle, transfers: Vec::new(), named: Vec::new(), from: 1, alternates: false };
        let pairs = Peg::all(3).flat_map(|from| Peg::all(3).map(move |to| (from, to)));
        let mut ways: Vec<Way> =
            pairs.filter(|(a, b)| a != b).map(|(a, b)| self::way(puzzle, a, b)).collect();
        ways.dedup();
        ways.sort_by_key(|other| other != way);
        for way in ways {
            let values = vec![UBig::ZERO, tower_count(puzzle, &way, 1, budget)?];
            system.transfers.push(Transfer { way, routes: Vec::new(), values });
        }
        for index in 0..system.transfers.len() {
            system.transfers[index].routes = system.routes(&system.transfers[index].way, budget)?;
        }
        let all = 0..system.transfers.len();
        if all.clone().any(|index| system.next(index, 1) != system.transfers[index].values[1]) {
            system.from = 2;
        }
        for (disks, index) in (2..=HORIZON).flat_map(|disks| all.clone().map(move |at| (disks, at)))
        {
            let value = system.next(index, disks);
            system.transfers[index].values.push(value);
        }
        system.name_from(0);
        system.alternates = matches!(way, Way::Leaving { .. })
            && system.route_like(way, puzzle.sizes() + 1, budget)? != system.transfers[0].routes[0];
        Ok(system)
    }

    fn smaller(&self, from: Peg, to: Peg) -> Stage {
        let way = way(self.puzzle, from, to);
        Stage::Smaller(self.transfers.iter().position(|other| other.way == way).unwrap_or(0), to)
    }

    fn largest(&self, from: Peg, to: Peg) -> Option<Stage> {
        Some(Stage::Largest(self.puzzle.rules().cost(from, to)?, to))
    }

    /// The route at the top of a tower's plan.
    fn route_of(&self, plan: &Plan) -> Route {
        let line = |step: &Step| match *step {
            Step::Move(mv) => self.largest(mv.from, mv.to),
            Step::Part(id) => Some(self.smaller(plan.part(id).from?, plan.part(id).tower()?)),
        };
        top(plan).iter().filter_map(line).collect()
    }

    /// Both routes, if the rules have both and their costs decide between them.
    fn choice(&self, way: &Way) -> Option<Vec<Route>> {
        let Way::Between { from: a, to: b } = *way else { return None };
        let (c, smaller) = (a.third(b), |from, to| self.smaller(from, to));
        let direct = vec![smaller(a, c), self.largest(a, b)?, smaller(c, b)];
        let (out, on) = (self.largest(a, c)?, self.largest(c, b)?);
        let detour = vec![smaller(a, b), out, smaller(b, a), on, smaller(a, b)];
        self.puzzle.rules().uniform_cost().is_none().then(|| vec![direct, detour])
    }

    fn routes(&self, way: &Way, budget: &Budget) -> Result<Vec<Route>> {
        self.choice(way)
            .map_or_else(|| Ok(vec![self.route_like(way, self.puzzle.sizes(), budget)?]), Ok)
    }

    /// The route of a tower of about so many disks. Where a strategy takes a tower may depend on
    /// whether its height is even, and on nothing else.
    fn route_like(&self, way: &Way, disks: u64, budget: &Budget) -> Result<Route> {
        Ok(self.route_of(&tower(self.puzzle, way, 2 + disks % 2)?.solve(budget)?))
    }

    fn value(&self, line: &Stage, disks: usize) -> UBig {
        match *line {
            Stage::Smaller(index, _) => self.transfers[index].values[disks - 1].clone(),
            Stage::Largest(cost, _) => cost.into(),
        }
    }

    /// The count of a transfer, from those with one disk fewer.
    fn next(&self, index: usize, disks: usize) -> UBig {
        let total = |route: &Route| route.iter().map(|line| self.value(line, disks)).sum::<UBig>();
        self.transfers[index].routes.iter().map(total).min().unwrap_or_default()
    }

    /// The place among the names of the count that a transfer has.
    fn name_of(&self, index: usize) -> Option<usize> {
        let is_equal =
            |&other: &usize| self.transfers[other].values == self.transfers[index].values;
        self.named.iter().position(is_equal)
    }

    /// Names a transfer's count, and all that its routes need.
    fn name_from(&mut self, index: usize) {
        if self.name_of(index).is_none() {
            self.named.push(index);
            for line in self.transfers[index].routes.concat() {
                if let Stage::Smaller(smaller, _) = line {
                    self.name_from(smaller);
                }
            }
        }
    }

    /// The puzzle's own count for 0, 1, 2, ... disks.
    pub(super) fn values(&self) -> &[UBig] {
        &self.transfers[0].values
    }

    /// Each name, with its count for 0, 1, 2, ... disks.
    pub(super) fn counts(&self) -> impl Iterator<Item = (char, &[UBig])> {
        NAMES.into_iter().zip(self.named.iter().map(|&index| &self.transfers[index].values[..]))
    }

    /// Each name, with the ways that it counts.
    fn quantities(&self) -> Vec<Quantity> {
        let quantity = |(place, &first): (usize, &usize)| {
            let is_alike = |index: &usize| *index != first && self.name_of(*index) == Some(place);
            let alike = [first].into_iter().chain((0..self.transfers.len()).filter(is_alike));
            let ways = alike.map(|index| self.transfers[index].way.clone()).collect();
            Quantity { name: NAMES[place], ways, is_cost: self.puzzle.rules().has_costs() }
        };
        self.named.iter().enumerate().map(quantity).collect()
    }

    fn row(&self, route: &Route) -> Row {
        let mut row = Row { times: vec![0; self.named.len()], constant: 0 };
        for line in route {
            match *line {
                Stage::Smaller(index, _) => row.times[self.name_of(index).unwrap_or(0)] += 1,
                Stage::Largest(cost, _) => row.constant += i64::from(cost),
            }
        }
        row
    }

    /// The equation of each name, unless some have a choice of routes.
    pub(super) fn rows(&self) -> Option<Vec<Row>> {
        let row = |&index: &usize| match &self.transfers[index].routes[..] {
            [only] => Some(self.row(only)),
            _ => None,
        };
        self.named.iter().map(row).collect()
    }

    /// A route with one term for each line. `count` writes a named count of the smaller disks.
    fn terms(&self, route: &Route, count: impl Fn(char) -> Expr) -> Expr {
        let term = |line: &Stage| match *line {
            Stage::Smaller(index, _) => count(NAMES[self.name_of(index).unwrap_or(0)]),
            Stage::Largest(cost, _) => Expr::number(cost),
        };
        Expr::sum(route.iter().map(term).collect())
    }

    /// How the lines of a transfer become the terms of its equation.
    fn derivation(&self, name: char, Transfer { way, routes, .. }: &Transfer) -> [Entry; 2] {
        let (way, terms) = (way.clone(), |route| self.terms(route, |name| Expr::before(name, 1)));
        let (point, sides) = match (&routes[..], &way) {
            ([_, _], &Way::Between { from, to }) => {
                let least = Expr::Least(routes.iter().map(terms).collect());
                (Point::Cheaper { way, via: from.third(to) }, vec![least])
            }
            _ => {
                let leg = |line: &Stage| match *line {
                    Stage::Smaller(_, to) => Leg::Smaller { to },
                    Stage::Largest(_, to) => Leg::Largest { to },
                };
                let route = &routes[0];
                let (legs, singles) = (Clauses(route.iter().map(leg).collect()), route.len() / 2);
                (
                    Point::Shape { way, legs, transfers: singles + 1, singles },
                    vec![terms(route), self.row(route).formula()],
                )
            }
        };
        let sides = [Expr::before(name, 0)].into_iter().chain(sides);
        [point.into(), Equation::new(sides).from(self.from).into()]
    }

    /// The sentence that says what the first name counts.
    pub(super) fn subject(&self) -> Point {
        let Quantity { name, mut ways, is_cost } = self.quantities().swap_remove(0);
        Point::Meaning { name: Expr::before(name, 0), way: ways.swap_remove(0), priced: is_cost }
    }

    /// What each name means, its equation, and the first values.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for Quantity { name, mut ways, is_cost } in self.quantities() {
            let is_all = ways.len() == self.transfers.len();
            let (name, way) = (Expr::before(name, 0), ways.remove(0));
            entries.push(Point::Meaning { name, way, priced: is_cost }.into());
            let alike = (!ways.is_empty()).then_some(if is_all {
                Point::Everywhere
            } else {
                Point::Also { ways }
            });
            entries.extend(alike.map(Entry::from));
        }
        let odd = self.puzzle.sizes() % 2 == 1;
        entries.extend(self.alternates.then(|| Point::Alternates { odd }.into()));
        let named =
            || NAMES.into_iter().zip(self.named.iter().map(|&index| &self.transfers[index]));
        entries.extend(named().flat_map(|(name, transfer)| self.derivation(name, transfer)));
        // The first counts are those of no disk or of one, and so are equal.
        let first = named().map(|(name, _)| Expr::at(name, self.from - 1));
        let value = Expr::number(self.values()[self.from - 1].clone());
        entries.extend([Point::Begin.into(), Equation::new(first.chain([value])).into()]);
        entries
    }

    /// The first equation for the plan of a tower of so many disks, with its numbers.
    pub(super) fn instance(&self, plan: &Plan, disks: usize) -> Option<Equation> {
        let total = self.values().get(disks).filter(|total| disks > 1 && is_short(total))?;
        let route = self.route_of(plan);
        let numbers = route.iter().map(|line| Expr::number(self.value(line, disks)));
        Some(Equation::new([
            Expr::at(NAMES[0], disks),
            self.terms(&route, |name| Expr::at(name, disks - 1)),
            Expr::sum(numbers.collect()),
            Expr::number(total.clone()),
        ]))
    }
}
