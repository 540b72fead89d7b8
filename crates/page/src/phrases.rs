//! What the page can say, and its voice. The words are in `page.ftl`.

use hanoi_core::{Disk, Error, Instruction, Language, Move, Peg, Phrase, Voice};
use hanoi_words::{Shared, messages};
use std::sync::LazyLock;

messages! {
    /// The fixed text of the page. Its scripts ask for each by the name of its variant.
    pub enum Label {
        Name,
        NoScripts,
        NoEngine,
        Stopped,
        OtherVersion,
        OtherLanguage,
        Theme,
        Parts,
        Choose,
        Play,
        Watch,
        Understand,
        Check,
        Board,
        Caption,
        Details,
        Disks,
        Sizes,
        Pegs,
        Rules,
        Classic,
        Adjacent,
        Cyclic,
        Star,
        Priority,
        Own,
        Towers,
        Distinct,
        Double,
        Ordered,
        Bicolor,
        Antwerp,
        London,
        Sorting,
        OwnTowers,
        Heights,
        Arcs,
        ArcsText,
        Order,
        Arrange,
        Start,
        Goal,
        StartText,
        GoalText,
        Names,
        AsText,
        TakeBack,
        Undo,
        Redo,
        Hint,
        Restart,
        Again,
        Larger,
        HowToPlay,
        SearchLonger,
        Cancel,
        Cancelled,
        StillUnknown,
        Retry,
        First,
        Back,
        Run,
        Pause,
        Next,
        Last,
        Speed,
        Position,
        GoTo,
        Go,
        Total,
        HowToWatch,
        Moves,
        Earlier,
        Later,
        Program,
        CodeLanguage,
        HowToRead,
        Stack,
        Tree,
        Way,
        OwnWay,
        Paste,
        PasteFirst,
        TextChanged,
        DoCheck,
        Reading,
        FirstPeg,
        FromText,
        Notation,
        Template,
        IgnoreDisks,
        ToWaste,
        ToFault,
        TooLong,
    }

    /// What the page says of a puzzle or of a step.
    pub enum Narration {
        Raise { arc: Instruction },
        ToTower { peg: Peg },
        ToPosition,
        ToAnother { peg: Peg },
        ToAny,
        Arranging { goal: bool },
        Peg { peg: Peg, disks: String },
        EmptyPeg { peg: Peg },
        Step { step: String, played: Move },
        Searching { distance: u64, positions: u64 },
        SearchFailed { why: Shared },
        Answer { size: Shared },
        Unsolvable,
        Uncounted,
        NotTaken { why: Shared },
        AlsoChanged { aspects: Vec<Aspect> },
        StarIsRow,
        FixedEnds,
        Buried { disk: Disk },
        StrategyIsLonger { size: Phrase },
        Keys { keys: Vec<String> },
    }

    /// One of the things about a puzzle that can be chosen.
    pub enum Aspect {
        Towers,
        Disks,
        Pegs,
        Start,
        Goal,
        Rules,
        Order,
        Heights,
        Names,
    }
}

impl From<Narration> for Error {
    fn from(refusal: Narration) -> Error {
        Error::Caller(Shared::new(refusal))
    }
}

/// An option as the page has it. One that it lacks is named as an option of the command.
fn field(language: Language, name: &str, value: Option<&str>) -> Option<String> {
    let voice = Voice::new(language, |_, _| None);
    let of_command = || voice.message("field-of-the-command", &[("name", &name)]);
    let field = voice.lookup(&format!("field-{name}")).unwrap_or_else(of_command);
    match value {
        _ if ["all", "code"].contains(&name) => None,
        Some(value) => {
            Some(voice.message("field-with-value", &[("field", &field), ("value", &value)]))
        }
        None => Some(field),
    }
}

pub(crate) fn voice(language: Language) -> &'static Voice {
    static ENGLISH: LazyLock<Voice> = LazyLock::new(|| {
        Voice::new(Language::English, |name, value| field(Language::English, name, value))
    });
    static CHINESE: LazyLock<Voice> = LazyLock::new(|| {
        Voice::new(Language::Chinese, |name, value| field(Language::Chinese, name, value))
    });
    match language {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    }
}
