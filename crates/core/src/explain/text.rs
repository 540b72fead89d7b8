//! An explanation and a call stack as text for a terminal.

use super::{Call, Entry, Equation, Explanation, Outline, Section, Topic};
use crate::{Puzzle, UBig};
use hanoi_words::{Voice, Worded, table, width, wrapped};

const COLUMNS: usize = 80;

/// Calls deeper than this are not indented, so that they stay on the screen.
const MOST_INDENTS: usize = 12;

/// A heading, and then one line for each call. `detail` words those that are more than one move.
fn calls(
    heading: &dyn Worded,
    calls: &[Call],
    detail: fn(&Call) -> Outline,
    voice: &Voice,
) -> String {
    let indented = calls.iter().all(|call| call.depth <= MOST_INDENTS);
    let line = |call: &Call| {
        let margin =
            if indented { "  ".repeat(call.depth + 1) } else { format!("{:5}  ", call.depth) };
        let text =
            if call.moves.is_one() { call.task.words(voice) } else { detail(call).words(voice) };
        format!("\n{margin}{text}")
    };
    heading.words(voice) + &calls.iter().map(line).collect::<String>()
}

/// An equation on one line or, if it is long, with each later side on a line of its own.
fn equation(equation: &Equation) -> Vec<String> {
    let (whole, pieces) = (equation.to_string(), equation.pieces());
    if width(&whole) + 4 <= COLUMNS {
        return vec![whole];
    }
    let margin = " ".repeat(width(&pieces[0]));
    let lead = |index: usize| if index == 1 { &pieces[0] } else { &margin };
    (1..pieces.len()).map(|index| format!("{} {}", lead(index), pieces[index])).collect()
}

impl Entry {
    /// Its lines, without a margin.
    pub fn lines(&self, voice: &Voice) -> Vec<String> {
        match self {
            Entry::Sentence(point) => wrapped(&point.words(voice), COLUMNS - 2),
            Entry::Equation(sides) => equation(sides),
            Entry::Table(rows) => {
                let row =
                    |row: &Vec<_>| row.iter().map(|cell| Worded::words(cell, voice)).collect();
                table(&rows.iter().map(row).collect::<Vec<_>>())
            }
        }
    }
}

impl Section {
    fn text(&self, voice: &Voice) -> String {
        let lines = self.entries.iter().flat_map(|entry| {
            let margin = if matches!(entry, Entry::Sentence(_)) { "  " } else { "    " };
            entry.lines(voice).into_iter().map(move |line| format!("\n{margin}{line}"))
        });
        self.topic.words(voice) + &lines.collect::<String>()
    }
}

impl Explanation {
    fn summary(&self, puzzle: &Puzzle, voice: &Voice) -> String {
        let count = self.plan.count();
        let size = puzzle.rules().size(count.moves.clone(), count.cost.clone());
        Outline::Summary { puzzle: puzzle.title(), size }.words(voice)
    }

    /// The whole explanation for people, with an [`outline`](crate::Plan::outline) of its plan.
    pub fn describe(&self, puzzle: &Puzzle, outline: &[Call], voice: &Voice) -> String {
        let part =
            |call: &Call| Outline::Part { task: call.task.clone(), moves: call.moves.clone() };
        let mut paragraphs = vec![self.summary(puzzle, voice)];
        paragraphs
            .extend((!outline.is_empty()).then(|| calls(&Topic::Solution, outline, part, voice)));
        paragraphs.extend(self.sections.iter().map(|section| section.text(voice)));
        paragraphs.join("\n\n")
    }

    /// The [`stack`](crate::Plan::stack) at a step, for people.
    pub fn describe_stack(
        &self,
        puzzle: &Puzzle,
        step: &UBig,
        stack: &[Call],
        voice: &Voice,
    ) -> String {
        let frame = |call: &Call| Outline::Frame {
            task: call.task.clone(),
            first: call.first.clone(),
            last: call.last(),
        };
        let body = match stack {
            [] => Outline::EmptyStack.words(voice),
            _ => calls(&Outline::Stack { step: step.clone() }, stack, frame, voice),
        };
        format!("{}\n\n{body}", self.summary(puzzle, voice))
    }
}
