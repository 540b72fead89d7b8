//! What the board shows at one moment.

use crate::phrases::Narration;
use hanoi_core::{Disk, Move, Peg, Position, Voice, Worded};
use serde::Serialize;

/// The disks of a peg are listed by so many runs, from the top.
const MOST_RUNS: usize = 12;

/// How a view is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Plain,
    Waste,
    Illegal,
}

#[derive(Serialize)]
struct Stack {
    /// From the bottom up.
    disks: Vec<Disk>,
    /// The same in short, such as `64–5, 3`, and as a sentence for a screen reader.
    runs: String,
    label: String,
}

#[derive(Serialize)]
pub(crate) struct View {
    stacks: Vec<Stack>,
    /// The places of the two pegs of the move that led here. Its disk is on top of the second.
    pub moved: Option<[u8; 2]>,
    /// Those of a move that is only shown: a hint, or an illegal move. The puzzle may lack them.
    pub arrow: Option<[u8; 2]>,
    pub tone: Tone,
    caption: Vec<String>,
}

pub(crate) fn places(mv: Move) -> [u8; 2] {
    [mv.from.0, mv.to.0]
}

fn runs(disks: &[Disk]) -> String {
    let run = |run: &[Disk]| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => run.iter().map(Disk::to_string).collect::<Vec<_>>().join(", "),
    };
    let all = disks
        .chunk_by(|below, above| *below == Disk::plain(above.size + 1) && above.colour.is_none());
    let mut runs: Vec<String> = all.rev().take(MOST_RUNS + 1).map(run).collect();
    runs.iter_mut().skip(MOST_RUNS).for_each(|rest| *rest = "…".into());
    runs.reverse();
    runs.join(", ")
}

impl View {
    pub(crate) fn of(position: &Position, voice: &Voice) -> View {
        let stack = |(peg, disks): (Peg, Vec<Disk>)| {
            let runs = runs(&disks);
            let label = if disks.is_empty() {
                Narration::EmptyPeg { peg }
            } else {
                Narration::Peg { peg, disks: runs.clone() }
            };
            Stack { disks, runs, label: label.words(voice) }
        };
        let stacks = Peg::all(position.pegs()).zip(position.stacks()).map(stack).collect();
        View { stacks, moved: None, arrow: None, tone: Tone::Plain, caption: Vec::new() }
    }

    /// The view with more lines under it.
    pub(crate) fn saying(mut self, lines: &[&dyn Worded], voice: &Voice) -> View {
        self.caption.extend(lines.iter().map(|line| line.words(voice)));
        self
    }
}
