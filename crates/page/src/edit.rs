//! The changes that the form makes to a puzzle. Each keeps as much of the rest as it can.

use crate::phrases::{Aspect, Narration};
use crate::setup::{Setup, given};
use crate::{choices, named};
use hanoi_core::{
    Error, Layout, Mistake, Peg, PegNames, Position, Puzzle, Result, Rules, Subject, limits,
    parse_bounded,
};
use serde::Deserialize;
use std::cmp::Reverse;

/// The order that a puzzle gets when it is first given one: that of the sample of SHOI2008.
const FIRST_ORDER: &str = "AB,BC,CA,BA,CB,AC";

#[derive(Clone, Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub(crate) enum Change {
    Disks {
        text: String,
    },
    Pegs {
        text: String,
    },
    /// A name, arcs, or `priority`.
    Rules {
        text: String,
    },
    /// The cost of one arc. Without a cost, or with 0, the arc is forbidden.
    Cost {
        from: u8,
        to: u8,
        text: String,
    },
    /// The move at this place in the priority order trades places with the one before it.
    Raise {
        place: usize,
    },
    /// One disk of the start or of the goal goes to a peg, whatever lies there. It has so many disks
    /// `under` it on the peg that it comes `from`.
    Place {
        goal: bool,
        from: u8,
        under: usize,
        peg: u8,
    },
    /// The name of one of the [named](crate::named) puzzles.
    Named {
        text: String,
    },
    Heights {
        text: String,
    },
    Start {
        text: String,
    },
    Goal {
        text: String,
    },
    Names {
        text: String,
    },
}

/// A position with other numbers of sizes and pegs. New disks go under the largest, and the disks of a peg
/// that is gone go to the last. Only plain disks can change their number.
fn fitted(position: &Position, sizes: u64, pegs: usize) -> Result<Position> {
    let last = Peg(pegs as u8 - 1);
    if position.is_plain() {
        let mut places: Vec<Peg> = position.placed().map(|(_, peg)| peg.min(last)).collect();
        places.resize(sizes as usize, places[places.len() - 1]);
        return Position::new(pegs, places);
    } else if sizes != position.sizes() as u64 {
        return Err(Error::Invalid(Mistake::FixedDisks));
    }
    let mut stacks = vec![Vec::new(); pegs];
    for (peg, stack) in Peg::all(position.pegs()).zip(position.stacks()) {
        stacks[peg.min(last).index()].extend(stack);
    }
    stacks[last.index()].sort_by_key(|disk| Reverse(disk.size));
    Position::from_stacks(&stacks)
}

/// The rules, which may have a `name`, on another number of pegs. A new peg is as high as the last.
fn refitted(rules: &Rules, name: Option<&str>, pegs: usize) -> Result<Rules> {
    let mut heights = rules.heights().to_vec();
    if let Some(&last) = heights.last() {
        heights.resize(pegs, last);
    }
    let arcs = match name {
        Some(name) => Rules::parse(name, Some(pegs))?,
        None => Rules::new(pegs, rules.arcs().filter(|arc| arc.0.max(arc.1).index() < pegs))?,
    };
    arcs.with_heights(&heights)
}

/// The puzzle with other numbers of sizes and pegs. A tower that was to go to the last peg still is.
fn resized(setup: &Setup, puzzle: &Puzzle, sizes: u64, pegs: usize) -> Result<Puzzle> {
    let (was_last, last) = (Peg(puzzle.pegs() as u8 - 1), Peg(pegs as u8 - 1));
    let set = puzzle.disk_set().with_sizes(sizes).map_err(|error| match error {
        Error::Invalid(_) => Error::Invalid(Mistake::FixedDisks),
        error => error,
    })?;
    let rules = refitted(puzzle.rules(), setup.rules_name(puzzle), pegs)?;
    if let Some([start, goal]) = set.own_ends(pegs) {
        return Puzzle::new(rules, set, Layout::Spread(start), Some(Layout::Spread(goal)));
    }
    let fitted = |layout: &Layout| match layout {
        Layout::Tower(peg) => Ok(Layout::Tower(last.min(*peg))),
        Layout::Spread(position) => fitted(position, sizes, pegs).map(Layout::Spread),
    };
    let goal = match puzzle.exact_goal() {
        Some(goal) if *goal == Layout::Tower(was_last) => Some(Layout::Tower(last)),
        goal => goal.map(fitted).transpose()?,
    };
    Puzzle::new(rules, set, fitted(puzzle.start())?, goal)
}

/// The puzzle in which the disk that is on a peg, with so many under it, is on another `peg`.
fn placed(puzzle: &Puzzle, in_goal: bool, (from, under): (Peg, usize), peg: Peg) -> Result<Puzzle> {
    let any_tower = in_goal.then(|| crate::setting::any_tower(puzzle));
    let mut start = puzzle.start_position()?;
    let mut goal = puzzle.exact_goal().or(any_tower.as_ref()).map(|goal| puzzle.position_of(goal));
    let end = goal.as_mut().filter(|_| in_goal).unwrap_or(&mut start);
    let index = end.placed().enumerate().rev().filter(|(_, (_, own))| *own == from).nth(under);
    if let Some((index, _)) = index.filter(|_| peg.index() < puzzle.pegs()) {
        end.put(index, peg);
    }
    Puzzle::from_position(puzzle.rules().clone(), start, goal.map(Layout::Spread))
}

/// The names for another number of pegs. A new peg is called by its letter.
fn renamed(names: &str, pegs: usize) -> String {
    let Ok(names) = names.parse::<PegNames>() else { return String::new() };
    let name = |peg: Peg| names.as_slice().get(peg.index()).cloned().unwrap_or(peg.to_string());
    Peg::all(pegs).map(name).collect::<Vec<_>>().join(",")
}

/// A setup after a change, and what has to be said of that change.
pub(crate) struct Changed {
    pub setup: Setup,
    pub remark: Option<Narration>,
}

impl Change {
    /// Whether this change is meant to change an aspect of the puzzle.
    fn is_about(&self, aspect: &Aspect, keeps_costs: bool) -> bool {
        match (self, aspect) {
            (Change::Place { goal, .. }, Aspect::Start) => !goal,
            (Change::Place { goal, .. }, Aspect::Goal) => *goal,
            // Rules with a name are chosen again in one step, but a table of costs would have to be typed again.
            (Change::Rules { .. }, Aspect::Rules) => keeps_costs,
            (Change::Disks { .. }, Aspect::Disks)
            | (Change::Pegs { .. }, Aspect::Pegs)
            | (Change::Cost { .. }, Aspect::Rules)
            | (Change::Rules { .. } | Change::Raise { .. }, Aspect::Order)
            | (Change::Named { .. } | Change::Place { .. } | Change::Goal { .. }, Aspect::Towers)
            | (Change::Heights { .. }, Aspect::Heights | Aspect::Towers)
            | (Change::Start { .. }, Aspect::Start | Aspect::Disks | Aspect::Towers)
            | (Change::Goal { .. }, Aspect::Goal)
            | (Change::Names { .. }, Aspect::Names) => true,
            _ => false,
        }
    }

    /// The setup after this change, if that is a puzzle. The remark names each other choice that has changed.
    pub(crate) fn apply(&self, setup: &Setup) -> Result<Changed> {
        let before = setup.puzzle()?;
        let old = setup.following(&before);
        let new = self.clone().made(old.clone(), &before)?;
        let after = new.puzzle()?;
        let new = new.following(&after);
        let mut aspects = choices::undone((&old, &before), (&new, &after));
        let keeps_costs = before.rules().name().is_some() || after.rules().name().is_none();
        aspects.retain(|aspect| !self.is_about(aspect, keeps_costs));
        let remark = match new.rules_name(&after) == after.rules().name() {
            _ if !aspects.is_empty() => Some(Narration::AlsoChanged { aspects }),
            false if (&old.rules, &old.pegs) != (&new.rules, &new.pegs) => {
                Some(Narration::StarIsRow)
            }
            _ => None,
        };
        Ok(Changed { setup: new, remark })
    }

    /// The options after this change to the `old` ones, which are those of `puzzle`.
    fn made(self, old: Setup, puzzle: &Puzzle) -> Result<Setup> {
        let of = |changed: Puzzle| Setup {
            names: renamed(&old.names, changed.pegs()),
            ..old.following(&changed)
        };
        let new = match self {
            Change::Disks { text } => {
                let disks = parse_bounded(&text, Subject::Disks, 0..=limits::PLAN_DISKS)?;
                match puzzle.priority() {
                    Some(_) => Setup { start: disks.to_string(), ..old },
                    None => of(resized(&old, puzzle, disks, puzzle.pegs())?),
                }
            }
            Change::Pegs { text } => {
                let pegs = parse_bounded(&text, Subject::Pegs, 3..=limits::PEGS as u64)?;
                match puzzle.priority() {
                    Some(_) if pegs == 3 => old,
                    Some(_) => return Err(Narration::FixedEnds.into()),
                    None => of(resized(&old, puzzle, puzzle.sizes(), pegs as usize)?),
                }
            }
            Change::Rules { text } if text == "priority" => {
                let from = puzzle.start().tower().filter(|peg| peg.index() < 3).unwrap_or_default();
                Setup {
                    start: puzzle.sizes().to_string(),
                    from: from.to_string(),
                    priority: given(&old.priority).unwrap_or(FIRST_ORDER.into()),
                    names: renamed(&old.names, 3),
                    ..Setup::default()
                }
            }
            Change::Rules { text } if text == "own" => old,
            Change::Rules { text } => Setup { rules: text, priority: String::new(), ..old },
            Change::Cost { from, to, text } => {
                let (from, to) = (Peg(from), Peg(to));
                let what = Subject::Cost { arc: format!("{from}→{to}").into() };
                let cost = parse_bounded(
                    if text.trim().is_empty() { "0" } else { &text },
                    what,
                    0..=limits::COST.into(),
                )?;
                let others = puzzle.rules().arcs().filter(|arc| (arc.0, arc.1) != (from, to));
                let rules = Rules::new(
                    puzzle.pegs(),
                    others.chain((cost > 0).then_some((from, to, cost as u32))),
                )?;
                Setup { rules: rules.to_string(), ..old }
            }
            Change::Raise { place } => {
                let mut order: Vec<&str> = old.priority.split(',').collect();
                if (1..order.len()).contains(&place) {
                    order.swap(place - 1, place);
                }
                Setup { priority: order.join(","), ..old }
            }
            Change::Place { .. } if puzzle.is_prescribed() => {
                return Err(Narration::FixedEnds.into());
            }
            Change::Place { goal, from, under, peg } => {
                of(placed(puzzle, goal, (Peg(from), under), Peg(peg))?)
            }
            Change::Named { text } => named::chosen(&text, &old),
            Change::Heights { text } => Setup { heights: text, ..old },
            Change::Start { text } => {
                // A position takes the place of a short form, and other disks cannot keep the goal.
                let kept = Setup { start: text, from: String::new(), ..old };
                let [copies, keep_order, kind, to, pegs, heights] = Default::default();
                let written = Setup { copies, keep_order, kind, ..kept.clone() };
                let anew = Setup { to, ..written.clone() };
                let fresh = Setup { pegs, heights, ..anew.clone() };
                [kept, written, anew].into_iter().find(|it| it.puzzle().is_ok()).unwrap_or(fresh)
            }
            Change::Goal { text } if !old.kind.is_empty() => {
                let start = puzzle.start_position()?.to_string();
                Setup { start, to: text, kind: String::new(), ..old }
            }
            Change::Goal { text } => {
                let to = old.names()?.map_or(text.clone(), |names| names.resolved(&text));
                Setup { to, ..old }
            }
            Change::Names { text } => Setup { names: text, ..old },
        };
        if new.rules.is_empty() && new.priority.is_empty() {
            return Err(Error::Invalid(Mistake::NoArcs));
        }
        Ok(new)
    }
}
