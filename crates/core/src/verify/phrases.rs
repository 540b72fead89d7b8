//! What a report can say. The words are in `report.ftl`.

use super::{Scope, Verdict};
use crate::mistakes::Mistake;
use crate::pieces::{Colour, Move, Peg};
use crate::puzzle::{Objection, Phrase};
use hanoi_words::{Clauses, Line, messages};

messages! {
    /// How a text was understood or, if it is unreadable, why not.
    pub enum Account {
        Empty,
        List { details: Clauses<Detail> },
        Bytes { mistake: Mistake },
        NotStrict { line: Line, text: String },
        NotStrictPegs,
        Mismatch { line: Line, text: String },
        NoMoves,
        OnlyThinking,
        EndlessThinking,
        Broken { line: Line, text: String },
        Stray { line: Line, text: String },
        Beside { line: Line },
        Correction { line: Line, text: String },
        OutOfOrder { line: Line, text: String },
        Stranger { line: Line, text: String, names: Vec<String> },
        Scattered,
        Numbering { from_zero: Detail, from_one: Detail },
        Leap { line: Line },
        Twins { line: Line, text: String },
        OwnNumbers { sizes: u64 },
        OtherColour { line: Line, text: String, colours: Vec<Colour> },
        UnknownPegs { line: Line, names: Vec<String> },
        Parts { lines: Lines },
        Sighted { lines: Lines, text: String, mend: Mend },
    }

    /// The options that read some lines as the solution, and whether they read the whole text so.
    pub enum Mend {
        Names { names: String, whole: bool },
        Template { template: String, whole: bool },
        Both { template: String, names: String, whole: bool },
        Rewrite,
    }

    /// One fact about how a list was understood.
    pub enum Detail {
        Moves { moves: u64, bracketed: bool, lines: Lines },
        Positions { positions: u64, bracketed: bool, lines: Lines },
        WithDisks { from_zero: bool },
        PegsAlone,
        Numbered { first: u8, peg: Peg },
        Names { names: Vec<String> },
        OneOfSeveral,
        Beginning { text: String },
        Field { name: &'static str },
        Result { verdict: Verdict, moves: u64 },
    }

    /// Lines of a text.
    pub enum Lines {
        Range { first: Line, last: Line },
        One { line: Line },
        Some { runs: Vec<Lines> },
        Run { first: Line, last: Line },
        Number { line: Line },
        None,
    }

    /// How a move was written: as text, or as the position that it leads to.
    pub enum Written {
        Text { text: String },
        Position { step: Move, position: String },
    }

    /// A verdict in one line.
    pub enum Headline {
        Optimal { spent: Phrase, priced: bool },
        AsBestKnown { spent: Phrase },
        Solved { spent: Phrase },
        Costlier { spent: Phrase, priced: bool, best: Phrase },
        CostlierThanKnown { spent: Phrase, best: Phrase },
        Unfinished { spent: Phrase },
        Illegal { step: u64 },
        Unreadable { why: Account },
        OfList {
            lines: Lines,
            scope: Scope,
            judged: bool,
            headline: Box<Headline>,
            fault: Option<Box<Remark>>,
        },
    }

    /// What should have happened in the place of a wasted move.
    pub enum Advice {
        Better { step: Move },
        Stop,
    }

    /// What a report says after its headline.
    pub enum Remark {
        Where { line: Line, objection: Objection },
        Quote { line: Line, text: Written },
        Rule { objection: Objection, numbering: bool },
        Waste { step: u64, line: Line, played: Move, advice: Advice },
        ToGo { left: Phrase },
        DeadEnd,
        Unknown { fields: Vec<Detail> },
        WrongPeg { peg: Peg },
        WrongOrder,
        Abridged,
        WrongPosition { line: Line },
        CutOff,
        PastGoal,
        SeveralLists,
        DisksReversed,
        OtherSize { disks: u64 },
        WrongTotal,
        Ignored { lines: Lines, more: bool },
        ReadAs { account: Account },
    }
}

impl From<(u64, u64)> for Lines {
    /// The lines from the first to the last.
    fn from((first, last): (u64, u64)) -> Lines {
        let (first, last) = (Line(first), Line(last));
        if first == last { Lines::One { line: first } } else { Lines::Range { first, last } }
    }
}

impl serde::Serialize for Account {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
