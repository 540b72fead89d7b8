//! Pictures of a solution or of someone's attempt, all made from one [`Scene`]; and the [`plot`] of
//! graded responses.

mod axis;
mod canvas;
mod curves;
mod graph;
mod lanes;
mod motion;
mod network;
mod phrases;
mod svg;
mod tree;

pub use axis::Axis;
pub use curves::{Curve, Rate, plot};
pub use motion::Frame;
pub use phrases::Caption;

use crate::error::{Result, invalid, too_much};
use crate::game::Game;
use crate::notation::PegNames;
use crate::plan::{Moves, Plan};
use crate::puzzle::{Move, Peg, Position, Puzzle};
use crate::verify::{Fault, Report, Waste};
use canvas::Canvas;
use dashu_int::UBig;
use hanoi_words::{Line, Voice, Worded, printable};
use network::Network;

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
    /// An SVG of a plan's recursion tree, with the way to the move before the slice marked.
    Tree,
    /// The graph of all positions on any pegs, for Graphviz.
    Dot,
    /// The same graph in GraphML.
    GraphMl,
}

impl Picture {
    /// The most moves that it shows.
    pub fn most_moves(self) -> usize {
        match self {
            Picture::Still | Picture::Tree => 0,
            Picture::Steps => 255,
            Picture::Animation => 1023,
            Picture::Graph => 10_000,
            Picture::Dot | Picture::GraphMl => network::MOST_POSITIONS as usize,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Plan(&'a Plan),
    /// Legal moves, with the report on them if there is one.
    Played(&'a [Move], Option<&'a Report>),
}

/// Moves to be drawn. Set the public fields to take a slice, to name the pegs, or for another language.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// How many moves to leave out at the start.
    pub skip: UBig,
    /// The most moves to show.
    pub limit: Option<UBig>,
    /// What to call the pegs.
    pub names: Option<PegNames>,
    /// The language of the captions. Without `names`, the pegs are called as it calls them.
    pub voice: Voice,
    /// How many levels of a [`Picture::Tree`] to draw; by default as many as fit a slide.
    pub depth: Option<usize>,
    puzzle: &'a Puzzle,
    source: Source<'a>,
}

/// The slice of a scene that a picture shows. Its views are the start, the position after each move,
/// and then the illegal move, if the slice reaches one.
struct Slice<'a> {
    scene: &'a Scene<'a>,
    /// How many legal moves come before it.
    before: UBig,
    start: Position,
    moves: Vec<Move>,
    waste: Option<&'a Waste>,
    fault: Option<&'a Fault>,
    canvas: Canvas,
    /// The size of captions. Those of a sheet are larger, since its panels are shown small.
    text_size: f64,
    /// The scene's voice, with the names of the pegs.
    voice: Voice,
}

impl<'a> Scene<'a> {
    fn new(puzzle: &'a Puzzle, source: Source<'a>) -> Self {
        let voice = Voice::plain().clone();
        Scene { skip: UBig::ZERO, limit: None, names: None, voice, depth: None, puzzle, source }
    }

    /// The whole of a puzzle's plan.
    pub fn of_plan(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        Scene::new(puzzle, Source::Plan(plan))
    }

    /// The whole of an attempt, from a report by [`Puzzle::verify_and_keep`].
    pub fn of_attempt(puzzle: &'a Puzzle, report: &'a Report) -> Self {
        Scene::new(puzzle, Source::Played(&report.played, Some(report)))
    }

    /// The moves that have been made in a game.
    pub fn of_game(game: &'a Game) -> Self {
        Scene::new(game.puzzle(), Source::Played(game.made(), None))
    }

    /// The start alone.
    pub fn of_start(puzzle: &'a Puzzle) -> Self {
        Scene::new(puzzle, Source::Played(&[], None))
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// How many moves there are, whatever the slice. An attempt's illegal move is its last.
    pub fn moves(&self) -> UBig {
        match self.source {
            Source::Plan(plan) => plan.len().clone(),
            Source::Played(moves, report) => {
                (moves.len() + report.iter().flat_map(|report| &report.error).count()).into()
            }
        }
    }

    /// The text of a picture. Fails if the slice is longer than [`Picture::most_moves`].
    pub fn draw(&self, picture: Picture) -> Result<String> {
        let slice = self.slice(picture)?;
        match picture {
            Picture::Animation => Ok(motion::animation(&slice)),
            Picture::Still => Ok(svg::still(&slice)),
            Picture::Steps => svg::steps(&slice),
            Picture::Graph => graph::graph(&slice),
            Picture::Tree => tree::tree(&slice),
            Picture::Dot => Ok(Network::new(&slice)?.dot()),
            Picture::GraphMl => Ok(Network::new(&slice)?.graphml()),
        }
    }

    /// The [`Picture::Animation`] as still pictures of one size, for formats such as GIF.
    pub fn frames(&self) -> Result<impl Iterator<Item = Frame>> {
        motion::frames(self.slice(Picture::Animation)?)
    }

    fn slice(&self, picture: Picture) -> Result<Slice<'_>> {
        let (all, most) = (self.moves(), picture.most_moves());
        if self.skip > all {
            invalid!(PastTheEnd { moves: all });
        }
        let wanted = self.limit.iter().cloned().fold(all - &self.skip, UBig::min);
        let len = match usize::try_from(&wanted) {
            _ if most == 0 => 0,
            Ok(len) if len <= most => len,
            _ => too_much!(Picture { moves: wanted, most }),
        };
        let (mut start, mut before) = (self.puzzle.start_position()?, self.skip.clone());
        let (moves, waste, fault) = match self.source {
            Source::Plan(plan) => {
                start = plan.at(&self.skip).map_or(start, |(_, position)| position);
                (Moves::after(plan, &self.skip).take(len).collect(), None, None)
            }
            Source::Played(moves, report) => {
                let (skip, legal) = (usize::try_from(&self.skip).unwrap_or(0), moves.len());
                let (earlier, rest) = moves.split_at(skip.min(legal));
                earlier.iter().for_each(|&mv| start.apply(mv));
                before = earlier.len().into();
                let fault =
                    report.and_then(|report| report.error.as_ref()).filter(|_| skip + len > legal);
                (
                    rest.iter().copied().take(len).collect(),
                    report.and_then(|report| report.first_waste.as_ref()),
                    fault,
                )
            }
        };
        let voice = PegNames::voice(self.names.as_ref(), start.pegs(), &self.voice)?;
        let names = Peg::all(start.pegs()).map(|peg| peg.words(&voice)).collect();
        let canvas = Canvas::new(self.puzzle.rules(), start.disks(), names);
        let text_size = if picture == Picture::Steps { 22.0 } else { 17.0 };
        Ok(Slice { scene: self, before, start, moves, waste, fault, canvas, text_size, voice })
    }
}

impl Slice<'_> {
    fn views(&self) -> usize {
        1 + self.moves.len() + self.fault.iter().len()
    }

    /// The number of the step after so many of the slice's moves.
    fn step(&self, moves: usize) -> UBig {
        &self.before + moves
    }

    /// Whether some view has a second line under it.
    fn has_remarks(&self) -> bool {
        let shown = |waste: &Waste| {
            (self.step(0)..=self.step(self.moves.len())).contains(&waste.step.into())
        };
        self.fault.is_some() || self.waste.is_some_and(shown)
    }

    /// What to write under a view: its move, and then what is wrong with that move, if anything is.
    fn captions(&self, view: usize) -> Vec<Caption> {
        if let Some(Fault { step, line, text, objection, .. }) =
            self.fault.filter(|_| view > self.moves.len())
        {
            let written = Caption::Fault { step: *step, line: Line(*line), text: text.clone() };
            return vec![written, Caption::Illegal { objection: objection.clone() }];
        }
        let step = self.step(view);
        let waste = self.waste.filter(|waste| step == waste.step.into());
        let first = match view.checked_sub(1) {
            Some(index) => Caption::Move { step, played: self.moves[index] },
            None if step.is_zero() => Caption::Start,
            None => Caption::After { step },
        };
        [first]
            .into_iter()
            .chain(waste.map(|waste| Caption::Waste { advice: waste.advice() }))
            .collect()
    }
}

/// The words of a message, without the control characters that XML cannot hold.
fn said(message: &impl Worded, voice: &Voice) -> String {
    printable(&message.words(voice))
}
