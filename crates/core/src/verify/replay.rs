//! Plays one list of claims under one numbering of the pegs.

use super::waste::{Block, Finding};
use super::{Context, Fault, Known, MOST_KEPT, Note, Report, Verdict};
use crate::notation::read::{Batch, Claim, Label};
use crate::{Board, Disk, Goal, Move, Peg, Position, Result, UBig};

/// The state of the list at an ellipsis.
#[derive(Clone)]
struct Gap {
    moves: u64,
    cost: u128,
    position: Position,
}

#[derive(Clone)]
pub(super) struct Replay {
    /// The number of the leftmost peg.
    pub first_peg: u8,
    board: Board,
    pub moves: u64,
    cost: u128,
    fault: Option<Fault>,
    /// Each disk's peg in the goal, by disk number; no peg at all if any tower will do.
    home: Vec<Peg>,
    misplaced: usize,
    /// The number of moves after which the goal was first reached.
    pub goal_at: Option<u64>,
    block: Block,
    gap: Option<Gap>,
    /// The same list with disk 1 as the largest, for as long as that is legal.
    mirror: Option<Board>,
    played: Vec<Move>,
}

/// The peg that a label names. Those that do not exist come out too high.
#[inline(always)]
fn peg(label: Label, first_peg: u8) -> Peg {
    Peg(label.as_number().map_or(label.0, |number| number.wrapping_sub(first_peg)))
}

#[inline(always)]
fn named_disk(claim: &Claim) -> Option<Disk> {
    (claim.disk != Claim::ANY_DISK).then_some(Disk(claim.disk))
}

/// The pegs of a claim. Where it names no source, that is wherever `disk` is.
fn pegs(claim: &Claim, first_peg: u8, board: &Board, disk: Option<Disk>) -> (Peg, Peg) {
    let found = || board.peg_of(disk?);
    let from = (claim.from == Label::WHEREVER).then(|| found().unwrap_or_default());
    (from.unwrap_or(peg(claim.from, first_peg)), peg(claim.to, first_peg))
}

impl Replay {
    pub(super) fn new(context: &Context, first_peg: u8) -> Replay {
        let (puzzle, start) = (context.puzzle, &context.start);
        let home = |disk| match puzzle.goal() {
            Goal::Exactly(goal) if disk > 0 => goal.peg_of(Disk(disk)),
            _ => Peg(u8::MAX),
        };
        let home: Vec<Peg> = (0..=start.disks() as u32).map(home).collect();
        let board = Board::new(puzzle.rules(), start);
        Replay {
            first_peg,
            mirror: (!context.options.ignore_disks).then(|| board.clone()),
            board,
            moves: 0,
            cost: 0,
            fault: None,
            misplaced: start.places().iter().zip(&home[1..]).filter(|(a, b)| a != b).count(),
            home,
            goal_at: puzzle.is_goal(start).then_some(0),
            block: Block::new(start),
            gap: None,
            played: Vec::new(),
        }
    }

    /// Whether no move so far breaks a rule, apart from any after an ellipsis.
    pub(super) fn is_legal(&self) -> bool {
        self.fault.is_none() || self.gap.is_some()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.fault.is_none()
    }

    pub(super) fn solves(&self, context: &Context) -> bool {
        self.is_alive() && context.puzzle.is_goal(&self.board.position())
    }

    /// How well the start position suits the first claim: 1 if its source holds a disk, and 2 if
    /// that is the disk named.
    pub(super) fn suits(&self, claim: &Claim, start: &Position) -> u8 {
        let source = peg(claim.from, self.first_peg);
        let named = named_disk(claim)
            .and_then(|disk| start.places().get((disk.0 as usize).checked_sub(1)?));
        u8::from(start.places().contains(&source)) + u8::from(named == Some(&source))
    }

    pub(super) fn ellipsis(&mut self, context: &Context) {
        if self.is_alive()
            && self.moves > 0
            && self.gap.as_ref().is_none_or(|gap| gap.moves < self.moves)
        {
            let position = self.board.position();
            self.gap = (!context.puzzle.is_goal(&position)).then_some(Gap {
                moves: self.moves,
                cost: self.cost,
                position,
            });
        }
    }

    pub(super) fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        self.play_mirrored(batch.claims, context);
        if !self.is_alive() {
            return Ok(());
        }
        let noted = self.block.moves.len();
        self.block.batches.push((noted, batch.line));
        let mut rest = batch.claims;
        while let Some((claim, later)) = {
            rest = &rest[self.play_plainly(rest, context)..];
            rest.split_first()
        } {
            // What the inner loop could not play: a move without a source, or an illegal one.
            let disk = named_disk(claim);
            let (from, to) = pegs(claim, self.first_peg, &self.board, disk);
            let disk = disk.filter(|_| !context.options.ignore_disks);
            if let Err(reason) = self.board.check(from, to, disk) {
                let objection = self.board.objection(from, to, disk).unwrap_or_default();
                let (line, text) = (batch.line_of(claim), batch.quote(claim));
                self.fault = Some(Fault { step: self.moves + 1, line, reason, text, objection });
                break;
            }
            self.play_plainly(&[Claim { from: Label(from.0), ..*claim }], context);
            rest = later;
        }
        if context.keep && self.played.len() <= MOST_KEPT {
            self.played.extend(self.block.moves[noted..].iter().map(|&(mv, _)| mv));
        }
        if !self.block.is_watching() || self.block.is_full() {
            let position = if self.block.is_watching() {
                self.board.position()
            } else {
                context.start.clone()
            };
            self.block.test(context, position, self.cost, None)?;
        }
        Ok(())
    }

    /// The inner loop. Plays claims until one is not legal, and returns how many that was.
    fn play_plainly(&mut self, claims: &[Claim], context: &Context) -> usize {
        let any_tower =
            matches!(context.puzzle.goal(), Goal::AnyTower { .. }) && self.goal_at.is_none();
        let ignored = if context.options.ignore_disks { Claim::ANY_DISK } else { 0 };
        let (first_peg, home, board) = (self.first_peg, &self.home[..], &mut self.board);
        let (mut cost, mut misplaced, mut count) = (0u64, self.misplaced, 0);
        let noted = self.block.moves.len();
        self.block
            .moves
            .resize(noted + claims.len(), (Move { disk: Disk(0), from: Peg(0), to: Peg(0) }, 0));
        for (claim, note) in claims.iter().zip(&mut self.block.moves[noted..]) {
            let disk = named_disk(&Claim { disk: claim.disk | ignored, ..*claim });
            let Ok((mv, price)) =
                board.play(peg(claim.from, first_peg), peg(claim.to, first_peg), disk)
            else {
                break;
            };
            (*note, cost, count) = ((mv, claim.line), cost + u64::from(price), count + 1);
            let home = home[mv.disk.0 as usize];
            misplaced = misplaced + usize::from(mv.from == home) - usize::from(mv.to == home);
            if misplaced == 0
                || any_tower && board.is_tower(mv.to) && context.puzzle.is_goal(&board.position())
            {
                self.goal_at.get_or_insert(self.moves + count as u64);
            }
        }
        self.block.moves.truncate(noted + count);
        (self.moves, self.cost, self.misplaced) =
            (self.moves + count as u64, self.cost + u128::from(cost), misplaced);
        count
    }

    fn play_mirrored(&mut self, claims: &[Claim], context: &Context) {
        let is_legal = |board: &mut Board, claim: &Claim| {
            let disk = (context.start.disks() as u32 + 1).checked_sub(claim.disk).map(Disk);
            let (from, to) = pegs(claim, self.first_peg, board, disk);
            disk.is_some() && board.play(from, to, disk).is_ok()
        };
        self.mirror.take_if(|board| !claims.iter().all(|claim| is_legal(board, claim)));
    }

    /// The report, without the notes and the words that only the text can give.
    pub(super) fn report(mut self, context: &Context) -> Result<Report> {
        let Context { puzzle, guide, budget, .. } = context;
        let mut position = self.board.position();
        let reversed = self.fault.is_some() && self.mirror.is_some();
        let gap = self.gap.take().filter(|gap| self.fault.is_some() || gap.moves == self.moves);
        let abridged = gap.is_some();
        if let Some(gap) = gap {
            (self.moves, self.cost, position, self.fault) =
                (gap.moves, gap.cost, gap.position, None);
            self.goal_at = self.goal_at.filter(|&at| at <= gap.moves);
            self.block.truncate(gap.moves);
            self.played.truncate(gap.moves as usize);
        }
        let (best, cost, solved) =
            (guide.best().get(), UBig::from(self.cost), puzzle.is_goal(&position));
        let remaining =
            if solved { Known::Is(UBig::ZERO) } else { guide.distance(&position, budget)? };
        let as_cheap = |left: &UBig| best.is_some_and(|best| &cost + left <= best.cost);
        let on_course =
            as_cheap(remaining.get().unwrap_or(&UBig::ZERO)) && remaining.get().is_some();
        if on_course && !matches!(self.block.finding, Finding::Found(_)) {
            self.block.finding = Finding::NoneYet;
        } else {
            self.block.test(context, position.clone(), self.cost, Some(&remaining))?;
        }

        let tower = position.tower().filter(|&peg| !solved && Some(peg) != puzzle.start().tower());
        let went_on = self.goal_at.is_some_and(|at| at < self.moves || self.fault.is_some());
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
            moves: self.moves,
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
