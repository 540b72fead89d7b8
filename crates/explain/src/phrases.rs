//! What an explanation can say. The words are in `explain.ftl`.

use super::{Expr, Invocation};
use dashu_int::UBig;
use hanoi_core::{Arcs, Disk, Move, Peg, Phrase, Title};
use hanoi_words::{Clauses, messages};

messages! {
    /// What a stretch of a solution is for.
    pub enum Purpose {
        Single { step: Move },
        Transfer { disks: Span, from: Peg, to: Peg },
        Gather { disks: Span, to: Peg },
        Divide { disks: Span, one: Peg, other: Peg },
        Reorder { disks: Span, peg: Peg },
        Spread { disks: Span, from: Peg },
        Rearrange { disks: Span },
        Rest,
    }

    /// The disks that a stretch of a solution moves.
    pub enum Span {
        One { disk: Disk },
        Smallest { disks: u32 },
        Between { smallest: Disk, largest: Disk },
    }

    /// A line of an outline or of a call stack.
    pub enum Outline {
        Summary { puzzle: Title, size: Phrase },
        Part { task: Purpose, moves: UBig },
        Stack { step: UBig },
        Frame { task: Purpose, first: UBig, last: UBig },
        Invoked { call: Invocation, task: String },
        EmptyStack,
    }

    /// The heading of a section.
    pub enum Topic {
        Idea,
        Solution,
        Steps,
        Table,
        Recurrence,
        Values,
        Formula,
        Growth,
        Induction,
        Rule,
        ByDisk,
        Overflow,
        Grounds,
    }

    /// Where a tower goes. A strategy settles only the peg that it leaves.
    pub enum Way {
        Between { from: Peg, to: Peg },
        Leaving { from: Peg },
    }

    /// One line of the transfer of a tower of n disks.
    pub enum Leg {
        Smaller { to: Peg },
        Largest { to: Peg },
    }

    /// A sentence of a derivation.
    pub enum Point {
        OutOfTheWay { three: bool },
        Recursion,
        Arguments,
        InPlace { disk: Disk },
        NoArc { disk: Disk, from: Peg, to: Peg, via: Peg },
        NoDetour { disk: Disk, from: Peg, to: Peg, via: Peg },
        Closed { disk: Disk },
        Choice { disk: Disk, from: Peg, to: Peg },
        GoalTakes { peg: Peg, total: Phrase },
        NoWayTo { peg: Peg },
        ChosenGoal { peg: Peg },
        Direct { total: Phrase },
        Detour { via: Peg, total: Phrase },
        DirectWins { priced: bool },
        DetourWins { via: Peg, priced: bool },
        Tie,
        Forced { disk: Disk, from: Peg, to: Peg, smaller: u32, aside: Peg },
        Follow { smaller: u32 },
        Favourites { arcs: Arcs },
        SmallerLeave { smaller: u32, from: Peg, to: Peg },
        OnlyMove { disk: Disk, from: Peg, to: Peg },
        Ends { peg: Peg },
        TableRule,
        Meaning { name: Expr, way: Way, priced: bool },
        MeaningOnPegs { name: Expr, pegs: usize },
        Also { ways: Vec<Way> },
        Everywhere,
        Blocks,
        Alternates { odd: bool },
        Shape { way: Way, legs: Clauses<Leg>, transfers: usize, singles: usize },
        Cheaper { way: Way, via: Peg },
        Park,
        ParkOnLeaf,
        Begin,
        Instance { disks: u64, priced: bool },
        Values { name: Expr, values: String },
        Oeis { id: String },
        RingRecurrence,
        Stuck,
        Substitute { name: Expr },
        Cancel,
        Fitted { from: u64, until: u64 },
        AddToBoth { amount: Expr },
        Geometric { term: Expr, ratio: Expr },
        Characteristic { name: Expr },
        Roots,
        Combine { name: Expr, repeated: bool },
        Rate,
        Guess,
        BaseCase,
        Step { counts: usize },
        StepByParts { order: usize },
        SumObeys,
        Induced { counts: usize, first: usize },
        RoundAndRound { one: Peg, two: Peg, three: Peg },
        Parity { odd: bool },
        Binary,
        Ratio { ratio: UBig },
        DoubleSooner { name: Expr, disks: u64 },
        MeaningOfCopies { name: Expr },
        MeaningInAnyOrder { name: Expr, way: Way },
        MeaningInOrder { name: Expr, way: Way },
        LayerCrosses,
        LayerCrossesTwice,
        LoneDisk,
        SmallestLayer,
        OwnLines { sizes: u64 },
        Doubles { term: Expr },
        PutInto { name: Expr },
        AddUp,
        Done,
        ThreePegs { priced: bool },
        FourPegs,
        Conjectured,
        EachTwice { priced: bool },
        FewSparePegs { spare: usize, priced: bool },
        Ring { priced: bool },
        Confirmed { priced: bool },
        Star { priced: bool },
        Searched { priced: bool },
        Copies { priced: bool },
        Layers { priced: bool },
        BothEnds { priced: bool },
        AsShort,
        Longer { moves: UBig, shortest: UBig },
    }

    /// A comment in a program.
    pub enum Comment {
        Transfer,
        Direct,
        Detour,
        EitherRoute,
    }

    /// A cell of a table.
    pub enum Cell {
        OneDisk { disk: Disk },
        Formula { value: Expr },
        Number { value: UBig },
        Digits { digits: String },
        Gap,
        From { peg: Peg },
        Arrival { peg: Peg, moves: UBig },
        Disk,
        Move,
        InBinary,
        Size,
        Moves,
        Type,
        Signed { bits: usize },
        Unsigned { bits: usize },
        Double,
    }
}
