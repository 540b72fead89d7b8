//! An explanation and a call stack as text for a terminal, and as JSON.

use super::{Call, Cell, Entry, Equation, Explanation, Outline, Point, Section};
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
        self.line(Outline::Part { task: self.task.clone(), moves: self.moves.clone() }, voice)
    }
}

impl Call {
    /// Its call in the program, if it has one, and then the `long` words, or its task if that is one move.
    fn line(&self, long: Outline, voice: &Voice) -> String {
        let task = if self.moves.is_one() { self.task.words(voice) } else { long.words(voice) };
        match self.invocation.clone() {
            Some(call) => Outline::Invoked { call, task }.words(voice),
            None => task,
        }
    }

    /// The call as a line of a stack, with the steps that it spans.
    pub fn frame(&self, voice: &Voice) -> String {
        let (task, first, last) = (self.task.clone(), self.first.clone(), self.last());
        self.line(Outline::Frame { task, first, last }, voice)
    }
}

/// The `text` of each call, indented by its depth.
fn indented(calls: &[Call], text: fn(&Call, &Voice) -> String, voice: &Voice) -> Vec<String> {
    let fits = calls.iter().all(|call| call.depth <= MOST_INDENTS);
    let line = |call: &Call| {
        let margin = if fits { "  ".repeat(call.depth) } else { format!("{:3}  ", call.depth) };
        margin + &text(call, voice)
    };
    calls.iter().map(line).collect()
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
    /// Objects with the key `sentence`, `equation` or `table`. Each call is a sentence with a `depth`.
    fn json(&self, voice: &Voice) -> Vec<Value> {
        let call = |call: &Call| json!({"sentence": call.words(voice), "depth": call.depth});
        match self {
            Entry::Sentence(point) => vec![json!({"sentence": point.words(voice)})],
            Entry::Equation(equation) => vec![json!({"equation": equation.to_string()})],
            Entry::Table(rows) => vec![json!({"table": cells(rows, voice)})],
            Entry::Calls(calls) => calls.iter().map(call).collect(),
        }
    }

    /// Its lines, with their margin. Each begins with a line end.
    fn text(&self, voice: &Voice) -> String {
        let (margin, lines) = match self {
            Entry::Sentence(point) => ("  ", wrapped(&point.words(voice), COLUMNS - 2)),
            Entry::Equation(sides) => ("    ", equation(sides)),
            Entry::Table(rows) => ("    ", table(&cells(rows, voice))),
            Entry::Calls(calls) => ("  ", indented(calls, Call::words, voice)),
        };
        lines.iter().map(|line| format!("\n{margin}{line}")).collect()
    }
}

impl Section {
    /// An object with its `name`, its `heading` and its `entries`.
    pub fn json(&self, voice: &Voice) -> Value {
        let entries = Value::from_iter(self.entries.iter().flat_map(|entry| entry.json(voice)));
        json!({"name": self.topic.name(), "heading": self.topic.words(voice), "entries": entries})
    }

    fn text(&self, voice: &Voice) -> String {
        let entries: String = self.entries.iter().map(|entry| entry.text(voice)).collect();
        self.topic.words(voice) + &entries
    }
}

impl Explanation {
    fn summary(&self, puzzle: &Puzzle, voice: &Voice) -> String {
        let count = self.plan.count();
        let size = puzzle.rules().size(count.moves.clone(), count.cost.clone());
        Outline::Summary { puzzle: puzzle.title(), size }.words(voice)
    }

    /// The explanation for people.
    pub fn describe(&self, puzzle: &Puzzle, voice: &Voice) -> String {
        let mut paragraphs = vec![self.summary(puzzle, voice)];
        paragraphs.extend(self.sections.iter().map(|section| section.text(voice)));
        paragraphs.join("\n\n")
    }

    /// The [stack](crate::Calls::stack) at a step, for people.
    pub fn describe_stack(
        &self,
        puzzle: &Puzzle,
        step: &UBig,
        stack: &[Call],
        voice: &Voice,
    ) -> String {
        let mut text = self.summary(puzzle, voice) + "\n\n";
        let Some(outermost) = stack.first() else {
            return text + &Outline::EmptyStack.words(voice);
        };
        text += &Outline::Stack { step: step.clone() }.words(voice);
        text.extend(indented(stack, Call::frame, voice).iter().map(|line| format!("\n  {line}")));
        if outermost.invocation.is_some() {
            text += &Entry::from(Point::Arguments).text(voice);
        }
        text
    }
}
