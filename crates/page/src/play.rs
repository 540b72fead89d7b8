//! One turn of the game. The page keeps the moves, so each turn begins by playing them again.

use crate::phrases::Narration;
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
    Lift {
        peg: u8,
    },
    /// Drags a disk that has others on it, and so many under it.
    Pull {
        peg: u8,
        under: usize,
    },
    Move {
        from: u8,
        to: u8,
    },
    Undo,
    Redo,
    Restart,
    Hint,
}

impl Gesture {
    /// What it asks of the game. It is `None` if it asks nothing that the game can do.
    fn action(self) -> Option<Action> {
        Some(match self {
            Gesture::Show | Gesture::Pull { .. } => return None,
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

/// What a gesture does. Only a hint may take a search, so a move is never lost to one that is cancelled.
pub(crate) fn turn(
    mut game: Game,
    gesture: Gesture,
    voice: &Voice,
    budget: &Budget,
) -> Result<Value> {
    let Effect { message, moved, shown } = match gesture.action() {
        Some(action) => game.act(action, budget)?,
        None => game.made().last().map_or(Play::Greeting.into(), |&step| Effect::of_move(step)),
    };
    let pulled = match gesture {
        Gesture::Pull { peg, under } => game
            .position()
            .stacks()
            .get(usize::from(peg))
            .and_then(|stack| stack.get(under))
            .copied(),
        _ => None,
    };
    let mut view = View::of(game.position(), voice);
    if let Some(disk) = pulled {
        view = view.saying(&[&Narration::Buried { disk }], voice);
    } else {
        view = view.saying(&[&message], voice);
        (view.moved, view.arrow) = (moved.map(places), shown.map(|(from, to)| [from.0, to.0]));
    }
    if pulled.is_some() || matches!(message, Play::NotAllowed { .. }) {
        view.tone = Tone::Illegal;
    }
    Ok(json!({
        "view": view,
        "line": written(game.made().iter().chain(game.undone()).copied()),
        "made": game.made().len(),
        "undone": game.undone().len(),
        "legal": Value::from_iter(game.board().legal_moves().map(|(mv, _)| Vec::from(places(mv)))),
        "canEnd": moved.is_some() || matches!(gesture, Gesture::Show),
        "needsSearch": message == Play::LongSearch,
        "graph": graph(Scene::new(Timeline::of_game(&game)), voice),
    }))
}

/// How a game stands against the best solution, and its ending if it has come to one.
pub(crate) fn standing(game: &Game, voice: &Voice, budget: &Budget) -> Result<Value> {
    let (left, puzzle) = (game.distance(budget)?, game.puzzle());
    let by_strategy = puzzle.is_prescribed().then(|| puzzle.count(budget)).transpose()?;
    let longer =
        by_strategy.filter(|count| game.best().get().is_some_and(|best| best.cost < count.cost));
    let aside =
        longer.map(|count| Narration::StrategyIsLonger { size: puzzle.rules().amount(count.cost) });
    Ok(json!({
        "score": Value::from_iter(game.standing(&left).iter().map(|part| part.words(voice))),
        "aside": aside.words(voice),
        "solved": game.is_solved(),
        "unknown": left == Known::Unknown || *game.best() == Known::Unknown,
        "ending": game.ending(&left).map(|ending| ending.words(voice)),
    }))
}
