//! An explanation and a call stack as text for a terminal, and as JSON.

use super::{Call, Cell, Entry, Equation, Explanation, Outline, Section, Topic};
use dashu_int::UBig;
use hanoi_core::Puzzle;
use hanoi_words::{Voice, Worded, table, width, wrapped};
use serde_json::{Value, json};

const COLUMNS: usize = 80;

/// Calls deeper than this are not indented, so that they stay on the screen.
const MOST_INDENTS: usize = 12;

/// A call as a line of an outline.
impl Worded for Call {
    fn words(&self, voice: &Voice) -> String {
        match self.moves.is_one() {
            true => self.task.words(voice),
            false => {
                Outline::Part { task: self.task.clone(), moves: self.moves.clone() }.words(voice)
            }
        }
    }
}

impl Call {
    /// The call as a line of a stack, with the steps that it spans.
    pub fn frame(&self, voice: &Voice) -> String {
        let frame = Outline::Frame {
            task: self.task.clone(),
            first: self.first.clone(),
            last: self.last(),
        };
        if self.moves.is_one() { self.words(voice) } else { frame.words(voice) }
    }
}

/// A heading, and then the `text` of each call on a line.
fn calls(
    heading: &dyn Worded,
    calls: &[Call],
    text: fn(&Call, &Voice) -> String,
    voice: &Voice,
) -> String {
    let indented = calls.iter().all(|call| call.depth <= MOST_INDENTS);
    let line = |call: &Call| {
        let margin =
            if indented { "  ".repeat(call.depth + 1) } else { format!("{:5}  ", call.depth) };
        format!("\n{margin}{}", text(call, voice))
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

fn cells(rows: &[Vec<Cell>], voice: &Voice) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.iter().map(|cell| cell.words(voice)).collect()).collect()
}

impl Entry {
    /// An object with the one key `sentence`, `equation` or `table`.
    pub fn json(&self, voice: &Voice) -> Value {
        match self {
            Entry::Sentence(point) => json!({"sentence": point.words(voice)}),
            Entry::Equation(equation) => json!({"equation": equation.to_string()}),
            Entry::Table(rows) => json!({"table": cells(rows, voice)}),
        }
    }

    /// Its lines, without a margin.
    pub fn lines(&self, voice: &Voice) -> Vec<String> {
        match self {
            Entry::Sentence(point) => wrapped(&point.words(voice), COLUMNS - 2),
            Entry::Equation(sides) => equation(sides),
            Entry::Table(rows) => table(&cells(rows, voice)),
        }
    }
}

impl Section {
    /// An object with its `heading` and its `entries`.
    pub fn json(&self, voice: &Voice) -> Value {
        let entries = Value::from_iter(self.entries.iter().map(|entry| entry.json(voice)));
        json!({"heading": self.topic.words(voice), "entries": entries})
    }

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

    /// The whole explanation for people, with an [`outline`](crate::outline) of its plan.
    pub fn describe(&self, puzzle: &Puzzle, outline: &[Call], voice: &Voice) -> String {
        let mut paragraphs = vec![self.summary(puzzle, voice)];
        paragraphs.extend(
            (!outline.is_empty()).then(|| calls(&Topic::Solution, outline, Call::words, voice)),
        );
        paragraphs.extend(self.sections.iter().map(|section| section.text(voice)));
        paragraphs.join("\n\n")
    }

    /// The [`stack`](crate::stack) at a step, for people.
    pub fn describe_stack(
        &self,
        puzzle: &Puzzle,
        step: &UBig,
        stack: &[Call],
        voice: &Voice,
    ) -> String {
        let body = match stack {
            [] => Outline::EmptyStack.words(voice),
            _ => calls(&Outline::Stack { step: step.clone() }, stack, Call::frame, voice),
        };
        format!("{}\n\n{body}", self.summary(puzzle, voice))
    }
}
