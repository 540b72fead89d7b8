//! What pictures say. The words are in `pictures.ftl`.

use dashu_int::UBig;
use hanoi_core::{Advice, Move, Objection, Optimality, Peg, Phrase, Title, Written};
use hanoi_words::{Line, messages};

messages! {
    /// Text in a picture.
    pub enum Caption {
        Title { puzzle: Title },
        Start,
        After { step: UBig },
        Move { step: UBig, played: Move },
        Fault { step: u64, line: Line, text: Written },
        Illegal { objection: Objection },
        Waste { advice: Advice },
        Size { size: Phrase, optimality: Optimality, priced: bool },
        AllOn { peg: Peg },
        Dot,
        LabelledDot { pegs: Vec<Peg> },
        Edge,
        Arrow,
        Way { size: Phrase },
        Steps { first: UBig, last: UBig },
        Step { step: UBig },
        Tree,
        Marked { step: UBig, played: Move },
        PlotTitle,
        PlotDisks,
        PlotLength,
        PlotTruncated,
        PlotRate,
    }
}
