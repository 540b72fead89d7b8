//! Pictures of a solution or of someone's attempt, all made from one [`Scene`]; and the [`plot`] of
//! graded responses.

mod axis;
mod canvas;
mod curves;
mod graph;
mod ink;
mod lanes;
mod motion;
mod network;
mod phrases;
mod svg;
mod tree;
mod worksheet;

pub use axis::Axis;
pub use curves::{Curve, Rate, plot};
pub use ink::colours_of;
pub use motion::{Film, Frame};
pub use phrases::{Caption, Sheet};
pub use worksheet::worksheet;

use canvas::Canvas;
use dashu_int::UBig;
use hanoi_core::{
    Budget, Fault, Move, Peg, PegNames, Plan, Position, Progress, Puzzle, Result, Timeline, Waste,
    invalid, too_much,
};
use hanoi_words::{Line, Voice, Worded, printable};
use network::Network;
use std::cell::Cell;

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

    /// Refuses a puzzle that is too large for this picture, whatever its moves are.
    pub fn check(self, puzzle: &Puzzle) -> Result<()> {
        match self {
            Picture::Graph => graph::check(&puzzle.start_position()?),
            Picture::Dot | Picture::GraphMl => {
                network::check(&puzzle.start_position()?, puzzle.rules())
            }
            _ => Ok(()),
        }
    }

    /// The solution of a puzzle, for a slice of it. A search ends as soon as it has proved that the slice is
    /// too long for this picture.
    pub fn solve(
        self,
        puzzle: &Puzzle,
        (skip, limit): (&UBig, Option<&UBig>),
        budget: &Budget,
    ) -> Result<Plan> {
        let (most, is_too_long) = (self.most_moves(), Cell::new(false));
        // With several goals, the distance of one says nothing of the others.
        if most == 0
            || limit.is_some_and(|limit| *limit <= most.into())
            || puzzle.exact_goal().is_none()
        {
            return puzzle.solve(budget);
        }
        let most_cost = (skip + most) * puzzle.rules().highest_cost();
        let hook = |progress: Progress| {
            is_too_long.set(is_too_long.get() || most_cost < progress.depth.into());
            !is_too_long.get() && budget.hook.is_none_or(|hook| hook(progress))
        };
        let plan = puzzle.solve(&Budget { hook: Some(&hook), ..*budget });
        if is_too_long.get() {
            too_much!(LongPicture { most });
        }
        plan
    }
}

/// Moves to be drawn. Set the public fields to take a slice, to name the pegs, or for another language.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    /// All the moves.
    pub timeline: Timeline<'a>,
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
}

/// The slice of a scene that a picture shows. Its views are the start, the position after each move,
/// and then the illegal move, if the slice reaches one.
struct Slice<'a> {
    scene: &'a Scene<'a>,
    /// How many legal moves come before it.
    before: UBig,
    start: Position,
    moves: Vec<Move>,
    fault: Option<&'a Fault>,
    canvas: Canvas,
    /// The size of captions. Those of a sheet are larger, since its panels are shown small.
    text_size: f64,
    /// The scene's voice, with the names of the pegs.
    voice: Voice,
}

impl<'a> Scene<'a> {
    /// The whole of a timeline.
    pub fn new(timeline: Timeline<'a>) -> Self {
        let voice = Voice::plain().clone();
        Scene { timeline, skip: UBig::ZERO, limit: None, names: None, voice, depth: None }
    }

    /// The text of a picture. Fails if the slice is longer than [`Picture::most_moves`].
    pub fn draw(&self, picture: Picture) -> Result<String> {
        picture.check(self.timeline.puzzle)?;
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
    pub fn film(&self) -> Result<Film<impl Iterator<Item = Frame>>> {
        motion::film(self.slice(Picture::Animation)?)
    }

    fn slice(&self, picture: Picture) -> Result<Slice<'_>> {
        let (all, most) = (self.timeline.last_step(), picture.most_moves());
        if self.skip > all {
            invalid!(PastTheEnd { moves: all });
        }
        let wanted = self.limit.iter().cloned().fold(all - &self.skip, UBig::min);
        let len = match usize::try_from(&wanted) {
            _ if most == 0 => 0,
            Ok(len) if len <= most => len,
            _ => too_much!(Picture { moves: wanted, most }),
        };
        let (timeline, legal) = (&self.timeline, self.timeline.legal_moves());
        let (start, moves) =
            (timeline.position(&self.skip)?, timeline.moves_after(&self.skip, len));
        let fault = timeline.fault.filter(|_| &self.skip + len > legal);
        let before = legal.min(self.skip.clone());
        let voice = PegNames::voice(self.names.as_ref(), start.pegs(), &self.voice)?;
        let names = Peg::all(start.pegs()).map(|peg| peg.words(&voice)).collect();
        let canvas = Canvas::new(timeline.puzzle.rules(), &start, names);
        let text_size = if picture == Picture::Steps { 22.0 } else { 17.0 };
        Ok(Slice { scene: self, before, start, moves, fault, canvas, text_size, voice })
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
        self.fault.is_some() || self.scene.timeline.waste.is_some_and(shown)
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
        let waste = self.scene.timeline.waste_at(&step);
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
