//! Plays one list of claims under one numbering of the pegs.

use super::runner::Runner;
use super::waste::{Block, Finding};
use super::{Context, Fault, Known, MOST_KEPT, Note, Report, Verdict};
use crate::notation::read::{Batch, Claim};
use crate::{Board, Disk, Move, Position, Result, UBig};

/// The state of the list at an ellipsis.
#[derive(Clone)]
struct Gap {
    moves: u64,
    cost: u128,
    position: Position,
}

#[derive(Clone)]
pub(super) struct Replay {
    pub runner: Runner,
    fault: Option<Fault>,
    block: Block,
    gap: Option<Gap>,
    /// The same list with disk 1 as the largest, for as long as that is legal.
    mirror: Option<Board>,
    played: Vec<Move>,
}

impl Replay {
    pub(super) fn new(context: &Context, first_peg: u8) -> Replay {
        let runner = Runner::new(context, first_peg);
        let mirror = (!context.options.ignore_disks).then(|| runner.board.clone());
        let block = Block::new(&context.start, first_peg);
        Replay { runner, fault: None, block, gap: None, mirror, played: Vec::new() }
    }

    /// Whether no move so far breaks a rule, apart from any after an ellipsis.
    pub(super) fn is_legal(&self) -> bool {
        self.fault.is_none() || self.gap.is_some()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.fault.is_none()
    }

    pub(super) fn solves(&self, context: &Context) -> bool {
        self.is_alive() && context.puzzle.is_goal(&self.runner.board.position())
    }

    /// How well the start position suits the first claim: 1 if its source holds a disk, and 2 if
    /// that is the disk named.
    pub(super) fn suits(&self, claim: &Claim, start: &Position) -> u8 {
        let source = claim.from().peg(self.runner.first_peg);
        let named =
            claim.disk().and_then(|disk| start.places().get((disk.0 as usize).checked_sub(1)?));
        u8::from(start.places().contains(&source)) + u8::from(named == Some(&source))
    }

    pub(super) fn ellipsis(&mut self, context: &Context) {
        if self.is_alive()
            && self.runner.moves > 0
            && self.gap.as_ref().is_none_or(|gap| gap.moves < self.runner.moves)
        {
            let position = self.runner.board.position();
            self.gap = (!context.puzzle.is_goal(&position)).then_some(Gap {
                moves: self.runner.moves,
                cost: self.runner.cost,
                position,
            });
        }
    }

    pub(super) fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        self.play_mirrored(batch.claims, context);
        if !self.is_alive() {
            return Ok(());
        }
        let (runner, keep) = (&mut self.runner, context.keep && self.played.len() <= MOST_KEPT);
        let before = runner.moves;
        let played = runner.play(batch, context, keep.then_some(&mut self.played));
        let (legal, rest) = batch.claims.split_at((runner.moves - before) as usize);
        if let (Err(reason), [claim, ..]) = (played, rest) {
            let (from, to, disk) = runner.reading(claim, context);
            let objection = runner.board.objection(from, to, disk).unwrap_or_default();
            let (line, text) = (batch.line_of(claim), batch.quote(claim));
            self.fault = Some(Fault { step: runner.moves + 1, line, reason, text, objection });
        }
        self.block.extend(legal, batch.line);
        if self.block.is_full() {
            self.block.test(context, runner.board.position(), runner.cost, None)?;
        }
        Ok(())
    }

    fn play_mirrored(&mut self, claims: &[Claim], context: &Context) {
        let is_legal = |board: &mut Board, claim: &Claim| {
            let disk = claim
                .disk()
                .and_then(|disk| (context.start.disks() as u32 + 1).checked_sub(disk.0))
                .map(Disk);
            let (from, to) = claim.pegs(self.runner.first_peg, board, disk);
            disk.is_some() && board.play(from, to, disk).is_ok()
        };
        self.mirror.take_if(|board| !claims.iter().all(|claim| is_legal(board, claim)));
    }

    /// The report, without the notes and the words that only the text can give.
    pub(super) fn report(mut self, context: &Context) -> Result<Report> {
        let Context { puzzle, guide, budget, .. } = context;
        let mut position = self.runner.board.position();
        let reversed = self.fault.is_some() && self.mirror.is_some();
        let gap =
            self.gap.take().filter(|gap| self.fault.is_some() || gap.moves == self.runner.moves);
        let abridged = gap.is_some();
        if let Some(gap) = gap {
            (self.runner.moves, self.runner.cost, position, self.fault) =
                (gap.moves, gap.cost, gap.position, None);
            self.runner.goal_at = self.runner.goal_at.filter(|&at| at <= gap.moves);
            self.block.truncate(gap.moves);
            self.played.truncate(gap.moves as usize);
        }
        let (best, cost, solved) =
            (guide.best().get(), UBig::from(self.runner.cost), puzzle.is_goal(&position));
        let remaining =
            if solved { Known::Is(UBig::ZERO) } else { guide.distance(&position, budget)? };
        let as_cheap = |left: &UBig| best.is_some_and(|best| &cost + left <= best.cost);
        let on_course =
            as_cheap(remaining.get().unwrap_or(&UBig::ZERO)) && remaining.get().is_some();
        if on_course && !matches!(self.block.finding, Finding::Found(_)) {
            self.block.finding = Finding::NoneYet;
        } else {
            self.block.test(context, position.clone(), self.runner.cost, Some(&remaining))?;
        }

        let tower = position.tower().filter(|&peg| !solved && Some(peg) != puzzle.start().tower());
        let went_on =
            self.runner.goal_at.is_some_and(|at| at < self.runner.moves || self.fault.is_some());
        let notes = [
            (Note::WrongPeg, tower.is_some()),
            (Note::Abridged, abridged),
            (Note::PastGoal, went_on),
            (Note::DisksReversed, reversed && !abridged),
        ];
        let no_best = *guide.best() == Known::Unknown;
        let unknown = [
            ("shortest", no_best),
            ("optimality", no_best),
            ("remaining", remaining == Known::Unknown),
            ("first_waste", matches!(self.block.finding, Finding::Unknown)),
        ];
        Ok(Report {
            verdict: match (&self.fault, solved) {
                (Some(_), _) => Verdict::Illegal,
                (None, false) => Verdict::Unfinished,
                (None, true) if on_course => Verdict::Optimal,
                (None, true) => Verdict::Solved,
            },
            moves: self.runner.moves,
            position,
            shortest: best.map(|best| best.cost.clone()),
            optimality: best.map(|best| best.optimality),
            remaining: remaining.get().cloned(),
            first_waste: match self.block.finding {
                Finding::Found(waste) => Some(waste),
                _ => None,
            },
            error: self.fault,
            notes: notes.into_iter().filter_map(|(note, holds)| holds.then_some(note)).collect(),
            unknown: unknown
                .into_iter()
                .filter_map(|(field, holds)| holds.then_some(field))
                .collect(),
            read_as: "no moves".into(),
            played: self.played,
            cost,
        })
    }
}
