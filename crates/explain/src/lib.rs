//! Why an answer is what it is: a plan's parts, the count that follows from them, and how far it can
//! be trusted. On three pegs all of it is derived from the plans, whatever the rules.

mod algebra;
mod binary;
mod calls;
mod copies;
mod expr;
mod formula;
mod induction;
mod law;
mod method;
mod oeis;
mod phrases;
mod program;
mod single;
mod steps;
mod system;
mod tables;
mod text;

pub use calls::{Call, Calls, purpose};
pub use expr::{Equation, Expr};
pub use phrases::{Cell, Comment, Leg, Outline, Point, Purpose, Span, Topic, Way};
pub use program::{CodeLanguage, CodeLine, Invocation, Program, Route, Statement};

use dashu_int::UBig;
use hanoi_core::{Budget, Plan, Puzzle, Result};
use method::Story;

/// How a tower's count grows with its height.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Law {
    /// The count for 1, 2, 3, ... disks, of a tower that goes the way of the largest disk that moves.
    pub values: Vec<u64>,
    /// The sentence that says what is counted.
    pub subject: Point,
    /// The recurrence, and the formulas that follow from it.
    pub equations: Vec<Equation>,
}

/// One thing that an explanation says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A sentence, or a few.
    Sentence(Point),
    /// An equation.
    Equation(Equation),
    /// A table, whose first row is its heading.
    Table(Vec<Vec<Cell>>),
    /// An outline of the solution.
    Calls(Vec<Call>),
}

impl From<Point> for Entry {
    fn from(point: Point) -> Entry {
        Entry::Sentence(point)
    }
}

impl From<Equation> for Entry {
    fn from(equation: Equation) -> Entry {
        Entry::Equation(equation)
    }
}

/// What an explanation says on one topic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// The topic.
    pub topic: Topic,
    /// What is said, in order. It is never empty.
    pub entries: Vec<Entry>,
}

impl Topic {
    /// The names by which sections are chosen, in the order of the sections.
    pub const NAMES: [&str; 11] = [
        "idea",
        "steps",
        "table",
        "solution",
        "recurrence",
        "formula",
        "induction",
        "binary",
        "disks",
        "overflow",
        "grounds",
    ];

    /// The name by which its section is chosen. Topics that take each other's place share one.
    pub fn name(&self) -> &'static str {
        match self {
            Topic::Idea => "idea",
            Topic::Steps => "steps",
            Topic::Table => "table",
            Topic::Solution => "solution",
            Topic::Recurrence | Topic::Values => "recurrence",
            Topic::Formula | Topic::Growth => "formula",
            Topic::Induction => "induction",
            Topic::Rule => "binary",
            Topic::ByDisk => "disks",
            Topic::Overflow => "overflow",
            Topic::Grounds => "grounds",
        }
    }
}

impl Section {
    fn new(topic: Topic, entries: Vec<Entry>) -> Section {
        Section { topic, entries }
    }
}

/// A solution and the reasons for it.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The solution. [`Calls`] gives its parts.
    pub plan: Plan,
    /// The law of the tower, where there is one.
    pub law: Option<Law>,
    /// How good the answer is, and who says so.
    pub ground: Point,
    /// The derivation, which ends with that.
    pub sections: Vec<Section>,
}

/// Whether a number is short enough to stand in an equation.
fn is_short(number: &UBig) -> bool {
    u64::try_from(number).is_ok()
}

/// The outline of a plan, and what the arguments of its calls mean.
fn solution(puzzle: &Puzzle, plan: &Plan, depth: usize) -> Result<Vec<Entry>> {
    let calls = Calls::new(puzzle, plan);
    let mut entries = vec![Entry::Calls(calls.outline(depth)?)];
    entries.extend(calls.program.map(|_| Point::Arguments.into()));
    Ok(entries)
}

impl Explanation {
    /// Says why a puzzle's answer is what it is. `plan` is the one that solving it has given, and
    /// its outline goes down `depth` levels.
    pub fn new(puzzle: &Puzzle, plan: Plan, depth: usize, budget: &Budget) -> Result<Explanation> {
        let job = puzzle.job_of(plan.count());
        let way = law::way_of(puzzle, &job);
        let Story { steps: mut sections, growth, ground } =
            Story::of(puzzle, &job, &way, &plan, budget)?;
        let mut law = None;
        if !plan.is_empty() {
            law = growth.law;
            sections.push(Section::new(Topic::Solution, solution(puzzle, &plan, depth)?));
            sections.extend(growth.sections);
            sections.push(Section::new(Topic::Rule, binary::entries(puzzle, &plan)));
            sections.push(Section::new(Topic::ByDisk, tables::by_disk(&plan)));
            sections.push(Section::new(Topic::Overflow, growth.overflow));
        }
        sections.push(Section::new(Topic::Grounds, vec![ground.clone().into()]));
        sections.retain(|section| !section.entries.is_empty());
        Ok(Explanation { plan, law, ground, sections })
    }
}
