//! Moves that can be stepped through: a plan, someone's attempt, or a game so far.

use crate::error::Result;
use crate::game::Game;
use crate::pieces::Move;
use crate::plan::{Moves, Plan};
use crate::puzzle::{Position, Puzzle};
use crate::verify::{Fault, Report, Waste};
use dashu_int::UBig;

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Plan(&'a Plan),
    Played(&'a [Move]),
}

/// The steps of a puzzle from its start, which is step 0. An attempt's illegal move is its last step.
#[derive(Clone, Copy, Debug)]
pub struct Timeline<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The first wasted move of an attempt.
    pub waste: Option<&'a Waste>,
    /// The illegal move of an attempt.
    pub fault: Option<&'a Fault>,
    source: Source<'a>,
}

/// The first moves of a list, up to so many, and the others.
fn split_at<'a>(moves: &'a [Move], count: &UBig) -> (&'a [Move], &'a [Move]) {
    moves.split_at(usize::try_from(count).unwrap_or(usize::MAX).min(moves.len()))
}

impl<'a> Timeline<'a> {
    /// The whole of a puzzle's plan.
    pub fn of_plan(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        Timeline { source: Source::Plan(plan), ..Timeline::of_start(puzzle) }
    }

    /// The whole of an attempt, from a report by [`Puzzle::verify_and_keep`].
    pub fn of_attempt(puzzle: &'a Puzzle, report: &'a Report) -> Self {
        let (waste, fault) = (report.first_waste.as_ref(), report.error.as_ref());
        Timeline { puzzle, waste, fault, source: Source::Played(&report.played) }
    }

    /// The moves that have been made in a game.
    pub fn of_game(game: &'a Game) -> Self {
        Timeline { source: Source::Played(game.made()), ..Timeline::of_start(game.puzzle()) }
    }

    /// The start alone.
    pub fn of_start(puzzle: &'a Puzzle) -> Self {
        Timeline { puzzle, waste: None, fault: None, source: Source::Played(&[]) }
    }

    /// The plan, if the moves are one.
    pub fn plan(&self) -> Option<&'a Plan> {
        match self.source {
            Source::Plan(plan) => Some(plan),
            Source::Played(_) => None,
        }
    }

    /// How many legal moves there are.
    pub fn legal_moves(&self) -> UBig {
        match self.source {
            Source::Plan(plan) => plan.len().clone(),
            Source::Played(moves) => moves.len().into(),
        }
    }

    /// The number of the last step.
    pub fn last_step(&self) -> UBig {
        self.legal_moves() + u8::from(self.fault.is_some())
    }

    /// The legal moves that follow `step`, up to so many.
    pub fn moves_after(&self, step: &UBig, most: usize) -> Vec<Move> {
        match self.source {
            Source::Plan(plan) => Moves::after(plan, step).take(most).collect(),
            Source::Played(moves) => split_at(moves, step).1.iter().copied().take(most).collect(),
        }
    }

    /// The position after `step`, or after the last legal move if that comes earlier.
    pub fn position(&self, step: &UBig) -> Result<Position> {
        match self.source {
            Source::Plan(plan) => {
                Ok(plan.at(step.min(plan.len())).expect("the plan has this step").1)
            }
            Source::Played(moves) => {
                let mut position = self.puzzle.start_position()?;
                split_at(moves, step).0.iter().for_each(|&mv| position.apply(mv));
                Ok(position)
            }
        }
    }

    /// The wasted move, if it is this step.
    pub fn waste_at(&self, step: &UBig) -> Option<&'a Waste> {
        self.waste.filter(|waste| *step == waste.step.into())
    }

    /// The illegal move, if it is this step.
    pub fn fault_at(&self, step: &UBig) -> Option<&'a Fault> {
        self.fault.filter(|fault| *step == fault.step.into())
    }
}
