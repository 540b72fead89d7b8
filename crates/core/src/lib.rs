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

pub mod prompt;

mod game;

mod controls;

mod timeline;

pub use budget::{Budget, Effort, Progress};
pub use controls::{Action, Effect, Play};
/// The unsigned integer of any size in which moves are counted.
pub use dashu_int::UBig;
pub use error::{Error, Result, suggestion};
pub use game::{Game, Refusal};
pub use hanoi_words::{Language, Voice, Worded, excerpt, grouped, printable};
#[cfg(feature = "machine")]
pub use machine::spare_memory;
pub use mistakes::{Capacity, Excess, Failure, Hint, Mistake, Subject};
pub use notation::{Encoding, Listing, Notation, PegNames, ReadOptions, Template};
pub use number::{half_width, parse_bounded, parse_number, parse_range};
pub use pieces::{Colour, Disk, Move, Peg};
pub use plan::{Count, Method, Moves, Optimality, Plan, parts};
pub use puzzle::{
    Arcs, Board, Copies, DiskSet, Goal, Instruction, Kind, Layout, Objection, Phrase, Position,
    Priority, Puzzle, Reason, Rules, Spec, Title,
};
pub use random::SeededRandom;
#[cfg(any(test, feature = "proof"))]
pub use solve::proof;
pub use solve::{
    Alone, Counted, Counting, Job, Levels, STORE_VERSION, Store, Survey, Surveyed, Team,
    enough_moves, linear_law, ring, share, starts,
};
pub use timeline::Timeline;
pub use verify::{
    Account, Advice, Best, Detail, Fault, Guide, Headline, Known, Lines, ListReport, Mend, Note,
    PlainMove, Remark, Report, Scope, Style, Submission, Verdict, Waste, Written, are_keys_of_move,
};
