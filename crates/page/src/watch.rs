//! One step of a solution or of an attempt, and the rows of the list around it.

use crate::phrases::Narration;
use crate::view::{Tone, View, places};
use hanoi_core::{
    Error, Fault, Mistake, Move, Result, Subject, Timeline, UBig, Voice, Worded, grouped,
    half_width, parse_number,
};
use hanoi_draw::Caption;
use hanoi_words::Line;
use serde_json::{Value, json};

/// The list shows so many steps at a time.
const ROWS: usize = 100;

/// A longer number of a step is shown by its last digits, since those are the ones that change.
const MOST_DIGITS: usize = 24;

fn numbered(step: &UBig) -> String {
    match step.to_string() {
        digits if digits.len() <= MOST_DIGITS => grouped(&digits),
        digits => format!("…{}", &digits[digits.len() - MOST_DIGITS / 2..]),
    }
}

/// Reads the number of a step. It may have commas between its thousands, as the page writes it.
pub(crate) fn read_step(text: &str) -> Result<UBig> {
    let text = half_width(text.trim());
    let digits = text.replace(',', "");
    parse_number(if grouped(&digits) == text { &digits } else { &text }, Subject::Step)
}

/// What is said of a step, whose move is `played` if it is legal.
fn lines(
    timeline: &Timeline,
    step: &UBig,
    played: Option<Move>,
    voice: &Voice,
) -> (Tone, Vec<String>) {
    if let Some(Fault { step, line, text, objection, .. }) = timeline.fault_at(step).cloned() {
        let lines =
            [Caption::Fault { step, line: Line(line), text }, Caption::Illegal { objection }];
        return (Tone::Illegal, lines.map(|line| line.words(voice)).into());
    }
    let first = match played {
        Some(played) => Narration::Step { step: numbered(step), played }.words(voice),
        None => Caption::Start.words(voice),
    };
    match timeline.waste_at(step) {
        Some(waste) => {
            (Tone::Waste, vec![first, Caption::Waste { advice: waste.advice() }.words(voice)])
        }
        None => (Tone::Plain, vec![first]),
    }
}

/// The rows from the step `first` on.
fn rows(timeline: &Timeline, first: &UBig, voice: &Voice) -> Value {
    // No move leads to the start, and an illegal one is not among the moves.
    let mut moves = if first.is_zero() { vec![None] } else { Vec::new() };
    let before = first.max(&UBig::ONE) - 1u8;
    moves.extend(timeline.moves_after(&before, ROWS).into_iter().map(Some));
    moves.push(None);
    let last = timeline.last_step();
    let steps = (0..ROWS).map(|index| first + index).take_while(|step| *step <= last);
    let row = |(step, played): (UBig, Option<Move>)| {
        let (tone, lines) = lines(timeline, &step, played, voice);
        json!({"tone": tone, "lines": lines})
    };
    steps.zip(moves).map(row).collect()
}

/// The view of a step. The rows come with it unless the page has those from `listed` on.
pub(crate) fn frame(
    timeline: &Timeline,
    step: &UBig,
    listed: &str,
    voice: &Voice,
) -> Result<Value> {
    let last = timeline.last_step();
    if *step > last {
        return Err(Error::Invalid(Mistake::PastTheEnd { moves: last }));
    }
    let played = if step.is_zero() { None } else { timeline.moves_after(&(step - 1u8), 1).pop() };
    let (tone, lines) = lines(timeline, step, played, voice);
    let lines: Vec<&dyn Worded> = lines.iter().map(|line| line as &dyn Worded).collect();
    let mut view = View::of(&timeline.position(step)?, voice).saying(&lines, voice);
    view.arrow = timeline.fault_at(step).map(|fault| [fault.pegs.0.0, fault.pegs.1.0]);
    (view.tone, view.moved) = (tone, played.map(places));
    let first = step - step % ROWS;
    Ok(json!({
        "view": view,
        "step": step.to_string(),
        "last": last.to_string(),
        "first": first.to_string(),
        "rows": (first.to_string() != listed).then(|| rows(timeline, &first, voice)),
    }))
}
