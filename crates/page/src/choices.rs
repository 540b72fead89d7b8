//! The choices that make up a puzzle, and those of them that a change has undone.

use crate::named;
use crate::phrases::Aspect;
use crate::setup::Setup;
use hanoi_core::{Peg, Puzzle};

/// One thing that can be chosen.
struct Choice {
    aspect: Aspect,
    value: String,
    /// Whether the value is there without anyone having chosen it.
    is_usual: bool,
}

fn choices(setup: &Setup, puzzle: &Puzzle) -> [Choice; 9] {
    let choice = |aspect, value: &str, is_usual| {
        // An empty peg more or less leaves a position as it is.
        Choice {
            aspect,
            value: value.trim_end_matches('/').into(),
            is_usual: is_usual || value.is_empty(),
        }
    };
    let (name, is_fixed) = (named::name_of(setup), named::is_fixed(setup));
    let start = if setup.start.contains('/') { &setup.start } else { &setup.from };
    let last = Peg(puzzle.pegs() as u8 - 1).to_string();
    let towers = format!("{name} {}", setup.copies);
    [
        choice(Aspect::Towers, &towers, name == named::PLAIN),
        choice(
            Aspect::Disks,
            &puzzle.sizes().to_string(),
            is_fixed || puzzle.sizes() == named::USUAL_SIZES,
        ),
        choice(Aspect::Pegs, &setup.pegs, puzzle.pegs() == 3),
        choice(Aspect::Start, start, is_fixed || start == "A"),
        choice(Aspect::Goal, &setup.to, is_fixed || setup.to == last),
        choice(Aspect::Rules, &setup.rules, setup.rules == "classic"),
        choice(Aspect::Order, &setup.priority, false),
        choice(Aspect::Heights, &setup.heights, is_fixed),
        choice(Aspect::Names, &setup.names, false),
    ]
}

/// What had been chosen in the `old` puzzle, and is not so in the `new` one.
pub(crate) fn undone(old: (&Setup, &Puzzle), new: (&Setup, &Puzzle)) -> Vec<Aspect> {
    let is_kept = |old: &Choice, new: &Choice| match old.aspect {
        // A list for the pegs may have grown with them.
        Aspect::Heights | Aspect::Names => {
            format!("{},", new.value).starts_with(&format!("{},", old.value))
        }
        _ => old.value == new.value,
    };
    let pairs = choices(old.0, old.1).into_iter().zip(choices(new.0, new.1));
    pairs
        .filter(|(old, new)| !old.is_usual && !is_kept(old, new))
        .map(|(old, _)| old.aspect)
        .collect()
}
