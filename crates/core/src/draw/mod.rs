//! Pictures of a solution or of someone's attempt, all made from one [`Scene`]; and the [`plot`] of
//! graded responses.

mod curves;
mod graph;
mod page;
mod stage;
mod svg;

pub use curves::{Curve, Rate, plot};

use crate::{
    Error, Move, Moves, PegNames, Plan, Position, Puzzle, Report, Result, UBig, brief, counted,
};
use stage::Stage;

/// A kind of picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// An SVG that plays the moves in a loop, without a script.
    Animation,
    /// An SVG of the position before the first move shown.
    Still,
    /// An SVG sheet with the position after every move.
    Steps,
    /// An SVG of the graph of all three-peg positions, with the moves traced on it.
    Graph,
    /// One self-contained HTML page with a player.
    Page,
}

impl Picture {
    /// The most moves that it shows.
    pub fn most_moves(self) -> usize {
        match self {
            Picture::Still => 0,
            Picture::Steps => 255,
            Picture::Animation => 1023,
            Picture::Graph | Picture::Page => 10_000,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Plan(&'a Plan),
    Attempt(&'a Report),
}

/// Moves to be drawn. Set the public fields to take a slice, or to name the pegs.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// How many moves to leave out at the start.
    pub skip: UBig,
    /// The most moves to show.
    pub limit: Option<UBig>,
    /// What to call the pegs.
    pub names: Option<PegNames>,
    puzzle: &'a Puzzle,
    source: Source<'a>,
}

/// The slice of a scene that a picture shows.
struct Slice<'a> {
    scene: &'a Scene<'a>,
    start: Position,
    moves: Vec<Move>,
    stage: Stage,
}

impl<'a> Scene<'a> {
    /// The whole of a puzzle's plan.
    pub fn of_plan(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        Scene { skip: UBig::ZERO, limit: None, names: None, puzzle, source: Source::Plan(plan) }
    }

    /// The whole of an attempt, from a report by [`Puzzle::verify_and_keep`].
    pub fn of_attempt(puzzle: &'a Puzzle, report: &'a Report) -> Self {
        Scene {
            skip: UBig::ZERO,
            limit: None,
            names: None,
            puzzle,
            source: Source::Attempt(report),
        }
    }

    /// How many moves there are, whatever the slice.
    pub fn moves(&self) -> UBig {
        match self.source {
            Source::Plan(plan) => plan.len().clone(),
            Source::Attempt(report) => report.played.len().into(),
        }
    }

    /// The text of a picture. Fails if the slice is longer than [`Picture::most_moves`].
    pub fn draw(&self, picture: Picture) -> Result<String> {
        let slice = self.slice(picture)?;
        match picture {
            Picture::Animation => Ok(svg::animation(&slice)),
            Picture::Still => Ok(svg::still(&slice)),
            Picture::Steps => svg::steps(&slice),
            Picture::Graph => graph::graph(&slice),
            Picture::Page => Ok(page::page(&slice)),
        }
    }

    fn slice(&self, picture: Picture) -> Result<Slice<'_>> {
        let (all, most) = (self.moves(), picture.most_moves());
        if self.skip > all {
            crate::error::invalid!("that is past the last move: there are {}", brief(&all));
        }
        let wanted = self.limit.iter().cloned().fold(all - &self.skip, UBig::min);
        let len = match usize::try_from(&wanted) {
            _ if picture == Picture::Still => 0,
            Ok(len) if len <= most => len,
            _ => {
                let (wanted, most) = (counted(wanted, "move"), crate::grouped(&most));
                return Err(Error::Limit(format!(
                    "{wanted} are too many for this picture: the limit is {most}; draw a slice \
                     with --skip and --limit"
                )));
            }
        };
        let mut start = self.puzzle.start_position()?;
        let moves = match self.source {
            Source::Plan(plan) => {
                start = plan.at(&self.skip).map_or(start, |(_, position)| position);
                Moves::after(plan, &self.skip).take(len).collect()
            }
            Source::Attempt(report) => {
                let (before, rest) =
                    report.played.split_at(usize::try_from(&self.skip).unwrap_or(0));
                before.iter().for_each(|&mv| start.apply(mv));
                rest[..len].to_vec()
            }
        };
        let names = PegNames::or_letters(self.names.as_ref(), start.pegs())?;
        Ok(Slice {
            scene: self,
            stage: Stage::new(self.puzzle.rules(), start.disks(), names),
            start,
            moves,
        })
    }
}

impl Slice<'_> {
    /// The number of the step after so many of the slice's moves.
    fn step(&self, moves: usize) -> String {
        brief(&(&self.scene.skip + moves))
    }

    /// A move in words, with the pegs' names.
    fn words(&self, mv: Move) -> String {
        let names = &self.stage.names;
        format!("disk {} from {} to {}", mv.disk, names[mv.from.index()], names[mv.to.index()])
    }

    /// What to write under the position after so many of the slice's moves.
    fn caption(&self, moves: usize) -> String {
        match moves.checked_sub(1) {
            Some(index) => format!("Move {}: {}", self.step(moves), self.words(self.moves[index])),
            None if self.scene.skip.is_zero() => "Start".into(),
            None => format!("After move {}", self.step(0)),
        }
    }
}

/// `text` as it must be written to stay text in XML or HTML.
fn escape(text: &str) -> String {
    let text = crate::printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
