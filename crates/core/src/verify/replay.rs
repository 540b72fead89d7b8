//! Plays one list under one binding of its labels.

use super::binding::Binding;
use super::player::ClaimPlayer;
use super::waste::{Block, Finding};
use super::{Context, Fault, Known, MOST_KEPT, Note, Verdict, Written};
use crate::error::Result;
use crate::pieces::{Disk, Move, Peg};
use crate::puzzle::{Board, Position};
use dashu_int::UBig;
use hanoi_read::{Batch, Claim, Label, Name, Stack};
use hanoi_words::excerpt;

pub(super) struct Replay {
    pub player: ClaimPlayer,
    fault: Option<Fault>,
    /// The line of a position that is not one move from the one before it.
    pub leap: Option<u64>,
    /// The line of the first position that the moves do not lead to.
    wrong_position: Option<u64>,
    block: Block,
    /// The same list with disk 1 as the largest, for as long as that is legal.
    mirror: Option<Board>,
    played: Vec<Move>,
}

/// What playing a list has shown. A [`Report`](super::Report) explains the fields.
pub(super) struct Played {
    pub verdict: Verdict,
    pub moves: u64,
    pub cost: UBig,
    pub position: Position,
    pub remaining: Known<UBig>,
    pub waste: Finding,
    pub error: Option<Fault>,
    pub notes: Vec<Note>,
    pub wrong_position: Option<u64>,
    pub kept: Vec<Move>,
}

pub(super) fn those_that_hold<T>(
    all: impl IntoIterator<Item = (T, bool)>,
) -> impl Iterator<Item = T> {
    all.into_iter().filter_map(|(item, holds)| holds.then_some(item))
}

impl Replay {
    pub(super) fn new(context: &Context, binding: Binding) -> Replay {
        let block = Block::new(&context.start, binding.clone());
        let player = ClaimPlayer::new(context, binding);
        let mirror = (!context.options.ignore_disks).then(|| player.board.clone());
        Replay {
            player,
            fault: None,
            leap: None,
            wrong_position: None,
            block,
            mirror,
            played: Vec::new(),
        }
    }

    /// Each stack with its peg. Labels that are not the list's own count for nothing.
    fn placed<'a>(&'a self, stacks: &'a [Stack]) -> impl Iterator<Item = (Peg, &'a [u32])> {
        let peg = |stack: &Stack| self.player.binding.peg(stack.label);
        let are_known = stacks.iter().all(|stack| peg(stack).index() < stacks.len());
        (0..).zip(stacks).map(move |(place, stack)| {
            (if are_known { peg(stack) } else { Peg(place) }, &stack.disks[..])
        })
    }

    /// Notes a position that the text shows, if it is the first that the moves do not lead to.
    pub(super) fn compare(&mut self, shown: &hanoi_read::Position) {
        let agrees = |(peg, disks): (Peg, &[u32])| {
            let (board, disks) = (&self.player.board, disks.iter().copied());
            board.holds(peg, disks.clone()) || board.holds(peg, disks.rev())
        };
        if self.fault.is_none()
            && self.wrong_position.is_none()
            && !self.placed(&shown.stacks).all(agrees)
        {
            self.wrong_position = Some(shown.line);
        }
    }

    /// Plays the move that leads to the next position of a list, if it differs from the last.
    pub(super) fn reach(&mut self, next: &hanoi_read::Position, context: &Context) -> Result<()> {
        if self.fault.is_some() || self.leap.is_some() {
            return Ok(());
        }
        let (now, mut stacks) = (self.player.board.position(), vec![Vec::new(); next.stacks.len()]);
        for (peg, disks) in self.placed(&next.stacks) {
            stacks[peg.index()].extend(disks);
            stacks[peg.index()].sort_by(|one: &u32, other| other.cmp(one));
        }
        let then = Position::from_stacks(&stacks)
            .ok()
            .filter(|then| then.disks() == now.disks() && now.changes_to(then).count() <= 1);
        self.leap = then.is_none().then_some(next.line);
        let Some(then) = then else { return Ok(()) };
        let Some(mv) = now.changes_to(&then).next() else { return Ok(()) };
        let [from, to] = [mv.from, mv.to].map(|peg| Label::new(Name::Place(peg.0)));
        let claims = &[Claim::new(Some(mv.disk.0), from, to)];
        self.play(&Batch { line: next.line, claims, quote: &|_| String::new() }, context)?;
        if let Some(fault) = &mut self.fault {
            fault.text = Written::Position { step: mv, position: excerpt(&then.to_string()) };
        }
        Ok(())
    }

    pub(super) fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        self.play_mirrored(batch.claims, context);
        if self.fault.is_some() {
            return Ok(());
        }
        let (player, keep) = (&mut self.player, context.keep && self.played.len() <= MOST_KEPT);
        let before = player.moves;
        let played = player.play(batch, context, keep.then_some(&mut self.played));
        let (legal, rest) = batch.claims.split_at((player.moves - before) as usize);
        if let (Err(reason), [claim, ..]) = (played, rest) {
            let (from, to, disk) = player.reading(claim, context);
            let objection = player.board.objection(from, to, disk).expect("the move is illegal");
            let (line, text) = (batch.line + claim.line(), excerpt(&(batch.quote)(legal.len())));
            let (step, text, pegs) = (player.moves + 1, Written::Text { text }, (from, to));
            self.fault = Some(Fault { step, line, reason, text, pegs, objection });
        }
        self.block.extend(legal, batch.line);
        if self.block.is_full() {
            self.block.test(context, player.board.position(), player.cost, None)?;
        }
        Ok(())
    }

    fn play_mirrored(&mut self, claims: &[Claim], context: &Context) {
        let is_legal = |board: &mut Board, claim: &Claim| {
            let disk =
                claim.disk().and_then(|disk| (context.start.disks() as u32 + 1).checked_sub(disk));
            let (from, to) = self.player.binding.ends(*claim, board, disk);
            disk.is_some() && board.play(from, to, disk.map(Disk)).is_ok()
        };
        self.mirror.take_if(|board| !claims.iter().all(|claim| is_legal(board, claim)));
    }

    pub(super) fn finish(mut self, context: &Context) -> Result<Played> {
        let Context { puzzle, guide, budget, .. } = context;
        let position = self.player.board.position();
        let reversed = self.fault.is_some() && self.mirror.is_some();
        let (best, cost, solved) =
            (guide.best().get(), UBig::from(self.player.cost), puzzle.is_goal(&position));
        let remaining =
            if solved { Known::Is(UBig::ZERO) } else { guide.distance(&position, budget)? };
        let as_cheap = |left: &UBig| best.is_some_and(|best| &cost + left <= best.cost);
        let on_course =
            as_cheap(remaining.get().unwrap_or(&UBig::ZERO)) && remaining.get().is_some();
        if on_course && !matches!(self.block.finding, Finding::Found(_)) {
            self.block.finding = Finding::NoneYet;
        } else {
            self.block.test(context, position.clone(), self.player.cost, Some(&remaining))?;
        }

        let tower = position.tower().filter(|&peg| !solved && Some(peg) != puzzle.start().tower());
        let went_on =
            self.player.goal_at.is_some_and(|at| at < self.player.moves || self.fault.is_some());
        let notes = [
            (Note::WrongPeg, tower.is_some()),
            (Note::PastGoal, went_on),
            (Note::DisksReversed, reversed),
            (Note::WrongPosition, self.wrong_position.is_some()),
        ];
        Ok(Played {
            verdict: match (&self.fault, solved) {
                (Some(_), _) => Verdict::Illegal,
                (None, false) => Verdict::Unfinished,
                (None, true) if on_course => Verdict::Optimal,
                (None, true) => Verdict::Solved,
            },
            moves: self.player.moves,
            position,
            remaining,
            waste: self.block.finding,
            error: self.fault,
            notes: those_that_hold(notes).collect(),
            wrong_position: self.wrong_position,
            kept: self.played,
            cost,
        })
    }
}
