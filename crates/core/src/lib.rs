//! One engine for every Tower of Hanoi question.
//!
//! A [`Puzzle`] is rules, a start and a goal. Solving it gives a [`Plan`], which can count, list
//! and look up moves at any size.
//!
//! ```
//! use hanoi_core::{Budget, Puzzle, Spec};
//!
//! let spec = Spec { start: "64".into(), rules: Some("adjacent".into()), ..Spec::default() };
//! let plan = Puzzle::parse(&spec)?.solve(&Budget::default())?;
//! assert_eq!(plan.len().to_string(), "3433683820292512484657849089280");
//! assert_eq!(plan.moves().next().unwrap().to_string(), "disk 1 from A to B");
//! # Ok::<(), hanoi_core::Error>(())
//! ```
//!
//! Errors, reports and explanations are typed values. They display in English, and [`Worded`] gives
//! their words in any [`Voice`].
//!
//! The crate touches no terminal and no files, and keeps no global state. The feature `machine`
//! adds `spare_memory`, which asks the system how much a search may take.

// The modules stand in the order of their layers, and each imports only those before it. The blank
// lines keep this order.
mod pieces;

mod mistakes;

mod error;

pub mod limits;

mod number;

mod budget;

#[cfg(feature = "machine")]
mod machine;

mod puzzle;

mod random;

mod plan;

mod solve;

mod notation;

mod verify;

mod prompt;

mod game;

mod controls;

mod timeline;

mod tasks;

mod explain;

mod draw;

pub use budget::{Budget, Effort, Progress};
pub use controls::{Action, Effect, Play};
/// The unsigned integer of any size in which moves are counted.
pub use dashu_int::UBig;
pub use draw::{Axis, Caption, Curve, Frame, Picture, Rate, Scene, plot};
pub use error::{Error, Result, suggestion};
pub use explain::{
    Call, Cell, Entry, Equation, Explanation, Expr, Law, Leg, Outline, Point, Purpose, Quantity,
    Section, Span, Topic, Way,
};
pub use game::{Game, Refusal};
pub use hanoi_words::{Language, Voice, Worded, excerpt, grouped, printable};
#[cfg(feature = "machine")]
pub use machine::spare_memory;
pub use mistakes::{Capacity, Excess, Failure, Hint, Mistake, Subject};
pub use notation::{Encoding, Listing, Notation, PegNames, ReadOptions, Template};
pub use number::{half_width, parse_bounded, parse_number};
pub use pieces::{Disk, Move, Peg};
pub use plan::{Count, Method, Moves, Optimality, Plan};
pub use puzzle::{
    Arcs, Board, Goal, Layout, Objection, Phrase, Position, Priority, Puzzle, Reason, Rules, Spec,
    Title,
};
pub use random::SeededRandom;
pub use solve::{
    Alone, Counted, Counting, Job, Levels, STORE_VERSION, Store, Survey, Surveyed, Team,
};
pub use tasks::{
    Ending, Grade, Grader, Provider, Question, Record, Response, Split, Task, TaskSet,
};
pub use timeline::Timeline;
pub use verify::{
    Account, Advice, Best, Detail, Fault, Guide, Headline, Known, Lines, ListReport, Mend, Note,
    Remark, Report, Scope, Style, Submission, Verdict, Waste, Written,
};
