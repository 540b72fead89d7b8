//! What an [`Error`](crate::Error) can say. The words are in `errors.ftl`.

use crate::pieces::{Disk, Peg};
use dashu_int::UBig;
use hanoi_words::{Line, messages};

messages! {
    /// What is wrong with a question. Text that the user wrote is cut to an excerpt.
    pub enum Mistake {
        Negative { what: Subject, text: String },
        HugeNumber { what: Subject, text: String },
        NotWhole { what: Subject, text: String },
        OutOfRange { what: Subject, low: u64, high: u64, text: String },
        NotARange { what: Subject, text: String },
        Modulus { found: u64 },
        NotAPeg { text: String, most: usize },
        NoSuchPeg { peg: Peg, last: Peg },
        PegCount { pegs: usize, most: usize },
        OtherPegs { what: Subject, found: usize, pegs: usize },
        OtherDisks { what: Subject, disks: usize, wanted: u64 },
        DiskZero,
        OtherDisk { what: Subject, disk: Disk, found: usize, wanted: usize },
        AboveHeight { what: Subject, peg: Peg, disks: UBig, height: u32 },
        HeightCount { heights: usize, pegs: usize },
        CopyCount { counts: usize, sizes: u64 },
        NotAKind { text: String, hint: Option<Hint> },
        OrderWithoutCopies,
        ShortFormAndPosition { option: Subject },
        KindAndOption { option: Subject },
        UnclearOrder,
        FixedDisks,
        DiskMissing { disk: Disk },
        UpsideDown { disk: Disk, under: Disk, peg: Peg },
        NotAPosition { text: String },
        NotAStart { text: String },
        NotAGoal { text: String, hint: Option<Hint> },
        FromAndPosition,
        PegsAndPosition { pegs: usize, shown: usize },
        NotRules { text: String, hint: Option<Hint> },
        NoArcs,
        Loop { arc: String },
        ArcTwice { arc: String },
        RulesAndPegs { peg: Peg, pegs: usize },
        NotInOrder { text: String },
        TwiceInOrder { arc: String },
        MissingInOrder { arc: String },
        PriorityAndGoal,
        PriorityAndPegs,
        PriorityAndRules,
        PriorityAndPosition,
        PriorityAndTowers,
        PriorityAndJob { job: Box<str> },
        PriorityAndSolutions,
        RangeAndPosition,
        BackwardRange { first: u64, last: u64 },
        CannotSave,
        CannotSaveStacks,
        NameCount { names: usize, pegs: usize },
        BadName { name: String },
        NameTwice { name: String },
        NamesAndTriples,
        NamesAndFirstPeg { name: String },
        NotANotation { text: String, known: String, hint: Option<Hint> },
        NoSuchField { field: String, hint: Option<Hint> },
        NoField { text: String },
        TemplateWithoutMove,
        FirstPeg,
        StrictWithoutDisks,
        NotAnEncoding { text: String },
        NotUnicode { line: Line },
        NotEncoded { line: Line, encoding: String },
        SeveralMoves { moves: u64 },
        NoMove,
        NoStart,
        NotASolution,
        PastTheEnd { moves: UBig },
        TreeOfAttempt,
        NoProgram,
        ProgramOfStuckRules,
        NothingToPlot,
        DiskRange { most: u64 },
        DistanceRange,
        NotASplit { text: String },
        NotAProvider { text: String },
        NotAnObject,
        NotJson { why: String },
        TextNotJson { key: String, why: String },
        MissingKey { object: String, key: String },
        UnknownKey { key: String, hint: Option<Hint> },
        TwoGoals,
        NoPuzzle,
        WrongShortest { stated: UBig, best: UBig },
        ShortestOfNone { stated: UBig },
        Nested { most: usize },
        UnknownShape { text: String },
        NoMessage,
        FailedRequest { why: String },
        NotFinished,
        SeveralAnswers { key: String },
        EmptyReply { key: String },
    }

    /// Which limit a question is past.
    pub enum Excess {
        Disks { disks: u64, most: u64, job: Capacity },
        Sizes { sizes: u64, most: u64 },
        Colours { disks: u64, most: usize },
        Pieces { disks: u64, pegs: usize, most: usize },
        Arrangements { size: u32, most: u64, pieces: usize },
        SolutionDigits { most: u64 },
        Farthest { positions: u64, limit: String },
        Positions,
        TableCost,
        TableNodes { most: usize },
        Outline { most: usize },
        Tree { most: usize },
        Attempt { most: usize },
        LongPicture { most: usize },
        Picture { moves: UBig, most: usize },
        Sheet { most: usize },
        Worksheet { disks: usize, pegs: usize, moves: usize },
        Graph { most: usize },
        Network { positions: u64, moves: u64 },
        Curves { groups: usize, most: usize },
        Tasks { most: u64 },
        Distance { most: u64 },
        ImpossibleDistance { scrambled: bool },
        FewPuzzles { exist: u64, asked: u64, scrambled: bool },
        LongTask { disks: usize, moves: UBig, most: u64, classic: bool },
        RarePuzzles { disks: usize },
    }

    /// The job that a limit on disks is for.
    pub enum Capacity {
        Moves,
        Search,
        Classes,
        Tables,
        Exact,
        Modular,
        Scattered,
        AnyTower,
        Sharing,
    }

    /// What a number or a position is for. Text converts to `Named`, for a front end's own options.
    pub enum Subject {
        Named { name: String },
        Pegs,
        Heights,
        Copies,
        Kind,
        From,
        To,
        Disks,
        Step,
        Cost { arc: Box<str> },
        Shortest,
        Start,
        Goal,
        Position,
    }

    /// What the user may have meant.
    pub enum Hint {
        Perhaps { name: String },
    }

    /// The words of the errors that are neither a mistake nor an excess.
    pub enum Failure {
        NoSolution,
        TooLarge { needed: String, limit: String },
        FarTooLarge { limit: String },
        OutOfMemory { limit: String, bound: u64 },
        LongSearch,
        Cancelled,
        System { kind: String, why: String },
    }
}

impl From<&str> for Subject {
    fn from(name: &str) -> Subject {
        Subject::Named { name: name.into() }
    }
}
