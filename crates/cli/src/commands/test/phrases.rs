//! What `test` can say. The words are in `command.ftl`.

use crate::words::Notice;
use hanoi_core::{Move, Peg, UBig};
use hanoi_judge::Slip;
use hanoi_words::{Line, Shared, messages};

/// Why a program fails or has no mark, as programs read it.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    NoCompiler,
    NoCall,
    Encoding,
    MoreInput,
    Waits,
    Build,
    CannotRun,
    Crash,
    TimeOut,
    Flood,
    FixedSize,
    OnlyCount,
    Unreadable,
    Illegal,
    Unfinished,
    Strategy,
    Longer,
    WrongTotal,
    NoCount,
    WrongCount,
    Overflow,
}

messages! {
    /// What is wrong with an output, where the report of `verify` does not say it.
    pub enum Flaw {
        OffStrategy { step: u64, wanted: Move },
        Longer { found: UBig, best: UBig },
        WrongTotal { total: u64, moves: u64 },
        WildTotal { moves: u64 },
        NoCount,
        WrongCount { found: String, right: String },
        Spoiled { found: String, right: String, slip: Slip },
        OutputEncoding { why: Shared },
        Thrown { how: Notice, error: String },
        OneTooFew,
        OneTooMany,
        SpareForSource,
        SpareForTarget,
        SameSpare { peg: Peg },
        GoalChanges { peg: Peg, other: Peg },
        IgnoresInput,
        FixedSize { disks: u64 },
        OnlyCount,
        Silent,
        MoreInput,
        Waits { time: String, disks: u64 },
        Because { flaw: Box<Flaw>, verdict: Shared },
    }

    /// What is worth knowing about a program, and costs no marks.
    pub enum Observation {
        NoBaseCase,
        ExitCode { code: String },
        Changed { line: Line, number: String },
        AlsoLists { disks: u64 },
    }

    /// How a program or a class has fared.
    pub enum Mark {
        Passes { sizes: String },
        PassesTo { sizes: String, peg: Peg },
        Fails { disks: u64, why: Shared },
        Never { why: Shared },
        Unmarked { why: Shared },
        Others { sizes: String, passed: usize, all: usize },
        Noted { note: Observation },
        Row { name: String, passed: usize, all: usize, mark: Box<Mark> },
        OpenRow { name: String, mark: Box<Mark> },
        Skipped { name: String },
        Class { passed: usize, programs: usize, unmarked: usize },
    }
}
