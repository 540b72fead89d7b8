//! Which moves are allowed, and what they cost.

use super::position::check_pegs;
use crate::error::{Error, Result, invalid, suggestion};
use crate::limits;
use crate::mistakes::{Mistake, Subject};
use crate::number::{half_width, parse_bounded};
use crate::pieces::Peg;
use hanoi_words::excerpt;
use std::fmt;

/// Whether a rule set on so many pegs has the arc between two different pegs.
type HasArc = fn(from: usize, to: usize, pegs: usize) -> bool;

const NAMED: [(&str, HasArc); 4] = [
    ("classic", |_, _, _| true),
    ("adjacent", |from, to, _| from.abs_diff(to) == 1),
    ("cyclic", |from, to, pegs| (from + 1) % pegs == to),
    ("star", |from, to, _| from == 1 || to == 1),
];

/// A number of pegs and the one-way arcs along which a disk may move, each with a cost.
///
/// It displays as its name if it has one, and otherwise as its arcs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    /// Row by row; 0 where there is no arc.
    costs: Vec<u32>,
}

impl Rules {
    /// The rules with exactly these arcs, each as from, to and cost.
    pub fn new(pegs: usize, arcs: impl IntoIterator<Item = (Peg, Peg, u32)>) -> Result<Rules> {
        check_pegs(pegs)?;
        let mut costs = vec![0; pegs * pegs];
        for (from, to, cost) in arcs {
            let slot = &mut costs[from.among(pegs)?.index() * pegs + to.among(pegs)?.index()];
            let arc = arc_name(from, to);
            if from == to {
                invalid!(Loop { arc });
            } else if *slot != 0 {
                invalid!(ArcTwice { arc });
            } else if !(1..=limits::COST).contains(&cost) {
                let what = Subject::Cost { arc: arc.into() };
                invalid!(OutOfRange {
                    what,
                    low: 1,
                    high: limits::COST.into(),
                    text: cost.to_string()
                });
            }
            *slot = cost;
        }
        Ok(Rules { pegs, costs })
    }

    fn with_arcs(pegs: usize, has_arc: HasArc) -> Rules {
        let cost = |from, to| u32::from(from != to && has_arc(from, to, pegs));
        Rules { pegs, costs: (0..pegs * pegs).map(|i| cost(i / pegs, i % pegs)).collect() }
    }

    /// Reads `classic`, `adjacent`, `cyclic`, `star`, or arcs such as `AB=3,BC,CA=2`.
    /// Without `pegs` there are three, or as many as the arcs name.
    pub fn parse(text: &str, pegs: Option<usize>) -> Result<Rules> {
        let text = &half_width(text);
        pegs.map(check_pegs).transpose()?;
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some((_, has_arc)) = named {
            return Ok(Rules::with_arcs(pegs.unwrap_or(3), *has_arc));
        }
        let unknown = |item: &str| {
            Error::Invalid(Mistake::NotRules {
                text: excerpt(item),
                hint: suggestion(item, NAMED.map(|(name, _)| name)),
            })
        };
        let mut arcs = Vec::new();
        for item in list_items(text) {
            let (arc, cost) = item.split_once('=').unwrap_or((item, "1"));
            let (from, to) = parse_arc(arc).ok_or_else(|| unknown(item))?;
            let cost =
                parse_bounded(cost, Subject::Cost { arc: arc.into() }, 1..=limits::COST.into())?;
            arcs.push((from, to, cost as u32));
        }
        let last = arcs.iter().map(|arc| arc.0.max(arc.1)).max().ok_or_else(|| unknown(text))?;
        if let Some(pegs) = pegs.filter(|&pegs| last.index() >= pegs) {
            invalid!(RulesAndPegs { peg: last, pegs });
        }
        Rules::new(pegs.unwrap_or(3.max(last.index() + 1)), arcs)
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The cost of a move between two of the pegs, if it is allowed.
    #[inline]
    pub fn cost(&self, from: Peg, to: Peg) -> Option<u32> {
        Some(self.costs[from.index() * self.pegs + to.index()]).filter(|&cost| cost != 0)
    }

    /// Every arc as from, to and cost, in order.
    pub fn arcs(&self) -> impl Iterator<Item = (Peg, Peg, u32)> + '_ {
        let pegs = Peg::all(self.pegs);
        pegs.clone().flat_map(move |from| {
            pegs.clone().filter_map(move |to| Some((from, to, self.cost(from, to)?)))
        })
    }

    /// The cost that all arcs share, if they share one.
    pub fn uniform_cost(&self) -> Option<u32> {
        let mut costs = self.costs.iter().filter(|&&cost| cost != 0);
        let first = costs.next().unwrap_or(&1);
        costs.all(|cost| cost == first).then_some(*first)
    }

    /// The highest cost of an arc; 1 if there is none.
    pub fn highest_cost(&self) -> u64 {
        self.costs.iter().copied().fold(1, u32::max).into()
    }

    /// Whether some move costs more than 1, so that cost and number of moves differ.
    pub fn has_costs(&self) -> bool {
        self.uniform_cost() != Some(1)
    }

    /// Whether a disk may go from any peg to any other.
    pub fn is_complete(&self) -> bool {
        self.costs.iter().filter(|&&cost| cost == 0).count() == self.pegs
    }

    /// For each peg, whether arcs lead there from `from`.
    pub(crate) fn reachable(&self, from: Peg) -> Vec<bool> {
        let (mut seen, mut todo) = (vec![false; self.pegs], vec![from]);
        while let Some(peg) = todo.pop() {
            if !std::mem::replace(&mut seen[peg.index()], true) {
                todo.extend(Peg::all(self.pegs).filter(|&to| self.cost(peg, to).is_some()));
            }
        }
        seen
    }

    /// Whether arcs lead from every peg to every other.
    pub fn is_connected(&self) -> bool {
        self.is_complete()
            || [self, &self.reversed()]
                .iter()
                .all(|rules| !rules.reachable(Peg(0)).contains(&false))
    }

    /// Whether the rules stay the same when each peg takes the name that `renamed` gives it.
    pub(crate) fn allow_renaming(&self, renamed: impl Fn(Peg) -> Peg) -> bool {
        let keeps = |from, to| self.cost(from, to) == self.cost(renamed(from), renamed(to));
        let mut changed = Peg::all(self.pegs).filter(|&peg| renamed(peg) != peg);
        changed.all(|peg| Peg::all(self.pegs).all(|other| keeps(peg, other) && keeps(other, peg)))
    }

    /// All the pegs, in groups of *twins*: pegs that are free, and that could swap their names. A peg
    /// that is not free is alone in its group. Groups and their pegs are in order from the left.
    pub(crate) fn twins(&self, is_free: impl Fn(Peg) -> bool) -> Vec<Vec<Peg>> {
        let can_swap = |a, b| {
            self.allow_renaming(|peg| {
                if peg == a {
                    b
                } else if peg == b {
                    a
                } else {
                    peg
                }
            })
        };
        let mut groups: Vec<Vec<Peg>> = Vec::new();
        for peg in Peg::all(self.pegs) {
            let is_twin = |other| can_swap(peg, other) && is_free(other);
            match groups.iter_mut().find(|group| is_free(peg) && is_twin(group[0])) {
                Some(group) => group.push(peg),
                None => groups.push(vec![peg]),
            }
        }
        groups
    }

    /// These rules with only the arcs among some of the pegs.
    pub(crate) fn among(&self, pegs: &[Peg]) -> Rules {
        let mut costs = vec![0; self.costs.len()];
        for at in pegs.iter().flat_map(|a| pegs.iter().map(|b| a.index() * self.pegs + b.index())) {
            costs[at] = self.costs[at];
        }
        Rules { pegs: self.pegs, costs }
    }

    /// These rules with every cost 1.
    pub(crate) fn at_unit_cost(&self) -> Rules {
        Rules { pegs: self.pegs, costs: self.costs.iter().map(|&cost| cost.min(1)).collect() }
    }

    /// These rules with every arc turned round.
    pub fn reversed(&self) -> Rules {
        let pegs = self.pegs;
        let costs = (0..pegs * pegs).map(|i| self.costs[i % pegs * pegs + i / pegs]);
        Rules { pegs, costs: costs.collect() }
    }

    /// The name of this arc set, if it has one.
    pub fn name(&self) -> Option<&'static str> {
        let named =
            NAMED.iter().find(|(_, has_arc)| *self == Rules::with_arcs(self.pegs, *has_arc));
        named.map(|(name, _)| *name)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let arc = |(from, to, cost)| match cost {
            1 => arc_name(from, to),
            _ => format!("{}={cost}", arc_name(from, to)),
        };
        f.write_str(&self.arcs().map(arc).collect::<Vec<_>>().join(","))
    }
}

/// `AB`, or `27-28` where a peg has no letter.
pub(super) fn arc_name(from: Peg, to: Peg) -> String {
    if from.max(to).index() < 26 { format!("{from}{to}") } else { format!("{from}-{to}") }
}

/// Reads `AB`, `12`, `A-B`, `A->B` or `27-28`.
pub(super) fn parse_arc(text: &str) -> Option<(Peg, Peg)> {
    let halves = text.split_once("->").or_else(|| text.split_once('-'));
    let (from, to) = halves.or_else(|| text.split_at_checked(1).filter(|_| text.len() == 2))?;
    Some((Peg::parse(from).ok()?, Peg::parse(to).ok()?))
}

/// The items of a list that is separated by commas or spaces.
pub(super) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}
