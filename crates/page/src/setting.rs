//! A puzzle before any move: its rules in words, its start and its goal, and the values of the form.

use crate::phrases::Narration;
use crate::view::View;
use hanoi_core::{Arcs, Goal, Layout, Peg, Puzzle, Result, Voice, Worded};
use serde_json::{Value, json};

/// The form has a table of arcs for up to so many pegs.
const MOST_TABLED_PEGS: usize = 6;

/// The tower that stands for the goal where any will do.
pub(crate) fn any_tower(puzzle: &Puzzle) -> Layout {
    let last = Peg(puzzle.pegs() as u8 - 1);
    Layout::Tower(if puzzle.start().tower() == Some(last) { Peg(0) } else { last })
}

fn rules(puzzle: &Puzzle) -> Narration {
    let rules = puzzle.rules();
    match (puzzle.priority(), rules.name()) {
        (Some(priority), _) => Narration::Strategy { order: priority.arcs() },
        (None, Some(name)) => Narration::Named { name: name.into(), hub: Peg(1) },
        (None, None) => {
            let arc = |(from, to, cost)| match rules.has_costs() {
                true => Narration::PricedArc { from, to, cost },
                false => Narration::Arc { from, to },
            };
            Narration::Arcs { arcs: rules.arcs().map(arc).collect() }
        }
    }
}

pub(crate) fn setting(puzzle: &Puzzle, voice: &Voice) -> Result<Value> {
    let (pegs, disks) = (Peg::all(puzzle.pegs()), puzzle.disks() as usize);
    let (goal, aim) = match puzzle.goal() {
        Goal::Exactly(Layout::Tower(peg)) => {
            (Layout::Tower(*peg), Narration::ToTower { peg: *peg })
        }
        Goal::Exactly(spread) => (spread.clone(), Narration::ToPosition),
        Goal::AnyTower { except: Some(peg) } => {
            (any_tower(puzzle), Narration::ToAnother { peg: *peg })
        }
        Goal::AnyTower { except: None } => (any_tower(puzzle), Narration::ToAny),
    };
    let goal = goal.position(puzzle.pegs(), puzzle.disks());
    let cell = |from, to| json!({"cost": puzzle.rules().cost(from, to), "label": Narration::Arc { from, to }.words(voice)});
    let row = |from| Value::from_iter(pegs.clone().map(|to| cell(from, to)));
    let ranked = |(from, to, _)| {
        let arc = Narration::Arc { from, to };
        json!({"text": arc.words(voice), "label": Narration::Raise { arc: arc.into() }.words(voice)})
    };
    let order = puzzle.priority().map(|priority| priority.arcs());
    Ok(json!({
        "title": puzzle.title().words(voice),
        "rules": rules(puzzle).words(voice),
        "aim": aim.words(voice),
        "disks": disks,
        "names": Value::from_iter(pegs.clone().map(|peg| peg.words(voice))),
        "start": View::of(&puzzle.start_position()?, voice).saying(&[&Narration::Arranging { goal: false }], voice),
        "goal": View::of(&goal, voice).saying(&[&Narration::Arranging { goal: true }], voice),
        "kind": if order.is_some() { "priority" } else { puzzle.rules().name().unwrap_or("own") },
        "arcs": (puzzle.pegs() <= MOST_TABLED_PEGS).then(|| Value::from_iter(pegs.clone().map(row))),
        "order": order.map(|Arcs(arcs)| Value::from_iter(arcs.into_iter().map(ranked))),
    }))
}
