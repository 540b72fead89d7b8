//! A puzzle before any move: its rules in words, its start and its goal, and the values of the form.

use crate::named;
use crate::phrases::Narration;
use crate::setup::Setup;
use crate::view::View;
use hanoi_core::{
    Arcs, Colour, Disk, Goal, Instruction, Layout, Peg, Puzzle, Result, Voice, Worded,
};
use serde_json::{Value, json};

/// The form has a table of arcs for up to so many pegs.
const MOST_TABLED_PEGS: usize = 6;

/// The tower that stands for the goal where any will do.
pub(crate) fn any_tower(puzzle: &Puzzle) -> Layout {
    let last = Peg(puzzle.pegs() as u8 - 1);
    Layout::Tower(if puzzle.start().tower() == Some(last) { Peg(0) } else { last })
}

/// The key for each peg, if the pegs have names that begin with different letters or digits of a keyboard.
fn keys(pegs: usize, voice: &Voice) -> Option<Vec<String>> {
    let mut keys = Vec::new();
    for place in 0..pegs {
        let key = voice.peg(place)?.chars().next().filter(char::is_ascii_alphanumeric)?;
        let key = key.to_ascii_lowercase().to_string();
        if keys.contains(&key) {
            return None;
        }
        keys.push(key);
    }
    Some(keys)
}

pub(crate) fn setting(puzzle: &Puzzle, setup: &Setup, voice: &Voice) -> Result<Value> {
    let (pegs, disks) = (Peg::all(puzzle.pegs()), puzzle.sizes() as usize);
    let (goal, aim) = match puzzle.goal() {
        Goal::Exactly(Layout::Tower(peg)) if puzzle.disk_set().has_one_order() => {
            (Layout::Tower(*peg), Narration::ToTower { peg: *peg })
        }
        Goal::Exactly(spread) => (spread.clone(), Narration::ToPosition),
        Goal::AnyTower { except: Some(peg) } => {
            (any_tower(puzzle), Narration::ToAnother { peg: *peg })
        }
        Goal::AnyTower { except: None } => (any_tower(puzzle), Narration::ToAny),
    };
    let (start, goal) = (puzzle.start_position()?, puzzle.position_of(&goal));
    let paint = |colour: Colour| {
        let (fill, ink) = hanoi_draw::colours_of(Disk { size: 1, colour: Some(colour) });
        (colour.to_string(), json!([fill, ink]))
    };
    let keys = keys(puzzle.pegs(), voice);
    let cell = |from, to| json!({"cost": puzzle.rules().cost(from, to), "label": Instruction::Arc { from, to }.words(voice)});
    let row = |from| Value::from_iter(pegs.clone().map(|to| cell(from, to)));
    let ranked = |(from, to, _)| {
        let arc = Instruction::Arc { from, to };
        json!({"text": arc.words(voice), "label": Narration::Raise { arc }.words(voice)})
    };
    let order = puzzle.priority().map(|priority| priority.arcs());
    Ok(json!({
        "title": puzzle.title().words(voice),
        "rules": puzzle.instructions().iter().map(|it| it.words(voice)).collect::<String>(),
        "aim": aim.words(voice),
        "disks": disks,
        "hasCopies": !puzzle.disk_set().is_distinct(),
        "keysText": keys.clone().map(|keys| Narration::Keys { keys }).words(voice),
        "keys": keys.unwrap_or_default(),
        "canGrow": start.is_plain() || puzzle.with_sizes(puzzle.sizes() + 1).is_ok(),
        "named": named::name_of(setup),
        "heights": puzzle.rules().heights(),
        "colours": Value::from_iter(start.colours().into_iter().map(paint)),
        "names": Value::from_iter(pegs.clone().map(|peg| peg.words(voice))),
        "start": View::of(&start, voice).saying(&[&Narration::Arranging { goal: false }], voice),
        "goal": View::of(&goal, voice).saying(&[&Narration::Arranging { goal: true }], voice),
        "kind": if order.is_some() { "priority" } else { setup.rules_name(puzzle).unwrap_or("own") },
        "arcs": (puzzle.pegs() <= MOST_TABLED_PEGS).then(|| Value::from_iter(pegs.clone().map(row))),
        "order": order.map(|Arcs(arcs)| Value::from_iter(arcs.into_iter().map(ranked))),
    }))
}
