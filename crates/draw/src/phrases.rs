//! What pictures say. The words are in `pictures.ftl`.

use dashu_int::UBig;
use hanoi_core::{Advice, Move, Objection, Optimality, Peg, Phrase, Title, Written};
use hanoi_explain::Call;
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
        Card { pegs: Vec<Peg> },
        Edge,
        Arrow,
        Way { size: Phrase, cards: bool },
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

    /// Text on a worksheet.
    pub enum Sheet {
        Title,
        Pupil,
        Task { priced: bool, from: Peg, to: Peg },
        Start { number: usize },
        Goal,
        Key,
        OtherAnswers,
        Answer { number: usize, size: Phrase },
    }
}

impl Caption {
    /// The steps that a call spans.
    pub fn of_steps(call: &Call) -> Caption {
        match call.moves.is_one() {
            true => Caption::Step { step: call.first.clone() },
            false => Caption::Steps { first: call.first.clone(), last: call.last() },
        }
    }
}
