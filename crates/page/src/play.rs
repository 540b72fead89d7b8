//! One turn of the game. The page keeps the moves, so each turn begins by playing them again.

use crate::understand::graph;
use crate::view::{Tone, View, places};
use hanoi_core::{Action, Budget, Effect, Game, Known, Peg, Play, Result, Timeline, Voice, Worded};
use hanoi_draw::Scene;
use serde::Deserialize;
use serde_json::{Value, json};

/// What the player does on the page.
#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub(crate) enum Gesture {
    Show,
    Lift { peg: u8 },
    Move { from: u8, to: u8 },
    Undo,
    Redo,
    Restart,
    Hint,
}

impl Gesture {
    /// What it asks of the game. It is `None` if the game is only to be shown.
    fn action(self) -> Option<Action> {
        Some(match self {
            Gesture::Show => return None,
            Gesture::Lift { peg } => Action::Lift(Peg(peg)),
            Gesture::Move { from, to } => Action::Drop(Peg(from), Peg(to)),
            Gesture::Undo => Action::Undo,
            Gesture::Redo => Action::Redo,
            Gesture::Restart => Action::Restart,
            Gesture::Hint => Action::Hint,
        })
    }
}

/// The moves of a game as the address holds them, such as `A-C.A-B`, and how many of them are made.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    line: String,
    made: String,
}

pub(crate) fn written(moves: impl Iterator<Item = hanoi_core::Move>) -> String {
    moves.map(|mv| format!("{}-{}", mv.from, mv.to)).collect::<Vec<_>>().join(".")
}

/// The pegs of each move, up to the first that cannot be read.
pub(crate) fn read(line: &str) -> impl Iterator<Item = (Peg, Peg)> {
    line.split('.').map_while(|arc| {
        let (from, to) = arc.split_once('-')?;
        Peg::parse(from).ok().zip(Peg::parse(to).ok())
    })
}

impl Record {
    /// A game after these moves, as far as they are legal.
    pub(crate) fn played_on(&self, fresh: &Game) -> Game {
        let mut game = fresh.clone();
        let legal =
            read(&self.line).take_while(|&(from, to)| game.play(from, to, None).is_ok()).count();
        for _ in self.made.parse().unwrap_or(legal)..legal {
            game.undo();
        }
        game
    }
}

pub(crate) fn turn(
    mut game: Game,
    gesture: Gesture,
    voice: &Voice,
    budget: &Budget,
) -> Result<Value> {
    let action = gesture.action();
    let Effect { mut message, moved, shown } = match action {
        Some(action) => game.act(action, budget)?,
        None => game.made().last().map_or(Play::Greeting.into(), |&step| Effect::of_move(step)),
    };
    let legal = Value::from_iter(game.board().legal_moves().map(|(mv, _)| Vec::from(places(mv))));
    if let Some(Action::Lift(_)) = action {
        // Nothing has changed, and the distance may take a search.
        let view = View::of(game.position(), voice).saying(&[&message], voice);
        return Ok(json!({"view": view, "legal": legal}));
    }
    let left = game.distance(budget)?;
    let mut tone =
        if matches!(message, Play::NotAllowed { .. }) { Tone::Illegal } else { Tone::Plain };
    if let Some(ending) = game.ending(&left).filter(|_| moved.is_some() || action.is_none()) {
        (tone, message) = (if game.is_solved() { Tone::Good } else { Tone::Waste }, ending);
    }
    let mut view = View::of(game.position(), voice).saying(&[&message], voice);
    (view.tone, view.moved) = (tone, moved.map(places));
    view.arrow = shown.map(|(from, to)| [from.0, to.0]);
    Ok(json!({
        "view": view,
        "line": written(game.made().iter().chain(game.undone()).copied()),
        "made": game.made().len(),
        "undone": game.undone().len(),
        "legal": legal,
        "score": Value::from_iter(game.standing(&left).iter().map(|part| part.words(voice))),
        "solved": game.is_solved(),
        "unknown": left == Known::Unknown || *game.best() == Known::Unknown,
        "graph": graph(Scene::new(Timeline::of_game(&game)), voice),
    }))
}
