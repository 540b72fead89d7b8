//! What a player can do in a game, and what is said of it. The words are in `game.ftl`.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::pieces::{Disk, Move, Peg};
use crate::plan::Optimality;
use crate::puzzle::{Objection, Phrase};
use crate::verify::{Advice, Headline, Known, Written};
use dashu_int::UBig;
use hanoi_words::{Line, Shared, messages};

messages! {
    /// What a game says to its player.
    pub enum Play {
        Keys,
        ShowingKeys,
        SmallWindow,
        Moves { moves: usize },
        Cost { cost: u64 },
        Best { amount: Shared, proved: bool },
        ToGo { amount: Shared },
        NoWay,
        Unknown,
        Pace { milliseconds: u64 },
        Greeting,
        Hint { step: Move },
        Empty { peg: Peg },
        InHand { disk: Disk },
        PutBack,
        NotAllowed { objection: Objection },
        Illegal { step: u64, line: Line, text: Written, objection: Objection },
        ListEnds { headline: Headline },
        NothingToRedo,
        Waste { played: Move, advice: Advice },
        Moved { step: Move },
        Undone { step: Move },
        AtStart,
        LongSearch,
        SolvedBest { moves: usize, proved: bool },
        Solved { moves: usize },
        SolvedWorse { spent: Phrase, best: Phrase, proved: bool },
        DeadEnd,
    }
}

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Picks up the top disk of a peg. The game does not change until it is dropped.
    Lift(Peg),
    /// Drops the disk that was lifted from the first peg onto the second.
    Drop(Peg, Peg),
    /// Takes the last move back.
    Undo,
    /// Makes the move that was last taken back.
    Redo,
    /// Takes all the moves back.
    Restart,
    /// Asks for a good move.
    Hint,
}

/// What an [`Action`] has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What is said of it.
    pub message: Play,
    /// The way that a disk has gone.
    pub moved: Option<Move>,
    /// The pegs of a move that is only shown: a hint, or an illegal move.
    pub shown: Option<(Peg, Peg)>,
}

impl From<Play> for Effect {
    fn from(message: Play) -> Effect {
        Effect { message, moved: None, shown: None }
    }
}

impl Effect {
    /// The effect of making a move.
    pub fn of_move(step: Move) -> Effect {
        Effect { moved: Some(step), ..Play::Moved { step }.into() }
    }
}

impl Game {
    /// Does what the player asks, if the rules allow it. Only a hint may take a search.
    pub fn act(&mut self, action: Action, budget: &Budget) -> Result<Effect> {
        Ok(match action {
            Action::Lift(peg) => self
                .board()
                .top(peg)
                .map_or(Play::Empty { peg }, |disk| Play::InHand { disk })
                .into(),
            Action::Drop(from, to) if from == to => Play::PutBack.into(),
            Action::Drop(from, to) => match self.play(from, to, None) {
                Ok(step) => Effect::of_move(step),
                Err(refusal) => {
                    let message = Play::NotAllowed { objection: refusal.objection };
                    Effect { shown: Some((from, to)), ..message.into() }
                }
            },
            Action::Undo => match self.undo().map(Move::reversed) {
                Some(step) => Effect { moved: Some(step), ..Play::Undone { step }.into() },
                None => Play::AtStart.into(),
            },
            Action::Redo => self.redo().map_or(Play::NothingToRedo.into(), Effect::of_move),
            Action::Restart => {
                self.restart();
                Play::AtStart.into()
            }
            Action::Hint => match self.hint(budget)? {
                Some(step) => {
                    Effect { shown: Some((step.from, step.to)), ..Play::Hint { step }.into() }
                }
                None => self.dead_end(&self.distance(budget)?).into(),
            },
        })
    }

    /// How the game has ended, if it is won or can no longer be, with this distance `left`.
    pub fn ending(&self, left: &Known<UBig>) -> Option<Play> {
        (self.is_solved() || *left == Known::Never).then(|| self.dead_end(left))
    }

    /// The moves made against the best, and the distance that is `left`.
    pub fn standing(&self, left: &Known<UBig>) -> Vec<Play> {
        let known = |amount: Option<&UBig>, never: bool| match amount {
            Some(amount) => Shared::new(amount.clone()),
            None => Shared::new(if never { Play::NoWay } else { Play::Unknown }),
        };
        let best = self.best();
        let parts = [
            Some(Play::Moves { moves: self.made().len() }),
            self.puzzle().rules().has_costs().then(|| Play::Cost { cost: self.cost() }),
            Some(Play::Best {
                amount: known(best.get().map(|best| &best.cost), *best == Known::Never),
                proved: best.get().is_none_or(|best| best.optimality == Optimality::Proved),
            }),
            Some(Play::ToGo { amount: known(left.get(), *left == Known::Never) }),
        ];
        parts.into_iter().flatten().collect()
    }

    /// Why no move leads on from here, with this distance `left`.
    pub fn dead_end(&self, left: &Known<UBig>) -> Play {
        let moves = self.made().len();
        match self.best().get() {
            _ if *left == Known::Never => Play::DeadEnd,
            _ if !self.is_solved() => Play::LongSearch,
            Some(best) if best.cost >= self.cost().into() => {
                Play::SolvedBest { moves, proved: best.optimality == Optimality::Proved }
            }
            Some(best) => {
                let rules = self.puzzle().rules();
                Play::SolvedWorse {
                    spent: rules.size(moves.into(), self.cost().into()),
                    best: rules.amount(best.cost.clone()),
                    proved: best.optimality == Optimality::Proved,
                }
            }
            None => Play::Solved { moves },
        }
    }
}
