//! The changes that the form makes to a puzzle. Each keeps as much of the rest as it can.

use crate::setup::Setup;
use hanoi_core::{
    Error, Goal, Layout, Mistake, Peg, PegNames, Position, Puzzle, Result, Rules, Subject, limits,
    parse_bounded,
};
use serde::Deserialize;

/// The order that a puzzle gets when it is first given one: that of the sample of SHOI2008.
const FIRST_ORDER: &str = "AB,BC,CA,BA,CB,AC";

#[derive(Deserialize)]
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
    /// One disk of the start or of the goal goes to a peg, whatever lies there.
    Place {
        goal: bool,
        disk: usize,
        peg: u8,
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

/// The start and the goal. The goal is `None` where any tower will do.
fn ends(puzzle: &Puzzle) -> (Layout, Option<Layout>) {
    let goal = if let Goal::Exactly(goal) = puzzle.goal() { Some(goal.clone()) } else { None };
    (puzzle.start().clone(), goal)
}

/// The puzzle with other numbers of disks and pegs. New disks go under the largest, and the disks of
/// a peg that is gone go to the last. A tower that was to go to the last peg still is.
fn resized(puzzle: &Puzzle, disks: u64, pegs: usize) -> Result<Puzzle> {
    let (was_last, last) = (Peg(puzzle.pegs() as u8 - 1), Peg(pegs as u8 - 1));
    let fitted = |layout: Layout| -> Result<Layout> {
        let Layout::Spread(position) = layout else {
            return Ok(Layout::Tower(layout.tower().unwrap_or(last).min(last)));
        };
        let mut places: Vec<Peg> = position.placed().map(|(_, peg)| peg.min(last)).collect();
        places.resize(disks as usize, places[places.len() - 1]);
        Ok(Position::new(pegs, places)?.into())
    };
    let rules = match puzzle.rules().name() {
        Some(name) => Rules::parse(name, Some(pegs))?,
        None => Rules::new(pegs, puzzle.rules().arcs().filter(|arc| arc.0.max(arc.1) <= last))?,
    };
    let (start, goal) = ends(puzzle);
    let goal =
        goal.map(|goal| if goal == Layout::Tower(was_last) { Layout::Tower(last) } else { goal });
    Puzzle::new(rules, disks, fitted(start)?, goal.map(fitted).transpose()?)
}

fn placed(puzzle: &Puzzle, in_goal: bool, disk: usize, peg: Peg) -> Result<Puzzle> {
    let moved = |layout: &Layout| -> Result<Layout> {
        let position = layout.position(puzzle.pegs(), puzzle.disks());
        let places = position.placed().map(|(own, old)| if own.size() == disk { peg } else { old });
        Ok(Position::new(puzzle.pegs(), places.collect())?.into())
    };
    let (start, goal) = match ends(puzzle) {
        (start, goal) if in_goal => {
            (start, Some(moved(&goal.unwrap_or(crate::setting::any_tower(puzzle)))?))
        }
        (start, goal) => (moved(&start)?, goal),
    };
    Puzzle::new(puzzle.rules().clone(), puzzle.disks(), start, goal)
}

/// The names for another number of pegs. A new peg is called by its letter.
fn renamed(names: &str, pegs: usize) -> String {
    let Ok(names) = names.parse::<PegNames>() else { return String::new() };
    let name = |peg: Peg| names.as_slice().get(peg.index()).cloned().unwrap_or(peg.to_string());
    Peg::all(pegs).map(name).collect::<Vec<_>>().join(",")
}

impl Change {
    /// The setup after this change, if that is a puzzle.
    pub(crate) fn apply(self, setup: &Setup) -> Result<Setup> {
        let puzzle = setup.puzzle()?;
        let old = Setup::of(&puzzle, setup.names.clone());
        let of = |changed: Puzzle| Setup::of(&changed, renamed(&setup.names, changed.pegs()));
        let new = match self {
            Change::Disks { text } => {
                let disks = parse_bounded(&text, Subject::Disks, 0..=limits::PLAN_DISKS)?;
                match puzzle.priority() {
                    Some(_) => Setup { start: disks.to_string(), ..old },
                    None => of(resized(&puzzle, disks, puzzle.pegs())?),
                }
            }
            Change::Pegs { text } => {
                let pegs = parse_bounded(&text, Subject::Pegs, 3..=limits::PEGS as u64)?;
                of(resized(&puzzle, puzzle.disks(), pegs as usize)?)
            }
            Change::Rules { text } if text == "priority" => {
                let names = of(resized(&puzzle, puzzle.disks(), 3)?).names;
                Setup {
                    start: puzzle.disks().to_string(),
                    priority: FIRST_ORDER.into(),
                    names,
                    ..Setup::default()
                }
            }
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
            Change::Place { goal, disk, peg } => of(placed(&puzzle, goal, disk, Peg(peg))?),
            Change::Start { text } => {
                let kept = Setup { start: text, from: String::new(), ..old };
                // A start of another size cannot keep the pegs and the goal.
                let fresh = Setup { to: String::new(), pegs: String::new(), ..kept.clone() };
                if kept.puzzle().is_ok() { kept } else { fresh }
            }
            Change::Goal { text } => Setup { to: text, ..old },
            Change::Names { text } => Setup { names: text, ..old },
        };
        if new.rules.is_empty() && new.priority.is_empty() {
            return Err(Error::Invalid(Mistake::NoArcs));
        }
        Ok(Setup::of(&new.puzzle()?, new.names))
    }
}
