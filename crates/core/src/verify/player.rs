//! Plays claims on a board, and counts what they cost and when they first reach the goal.

use super::Context;
use super::binding::Binding;
use super::move_table::MoveTable;
use crate::pieces::{Disk, Move, Peg};
use crate::puzzle::{Board, Goal, Position, Reason};
use hanoi_read::{Batch, Claim, Label};
use std::rc::Rc;

/// A list this long pays for the table of the fast path.
const LONG_LIST: u64 = 1 << 14;

pub(super) struct ClaimPlayer {
    pub binding: Binding,
    pub board: Board,
    pub moves: u64,
    pub cost: u128,
    /// The number of moves after which the goal was first reached.
    pub goal_at: Option<u64>,
    /// The goal; none if any tower will do.
    home: Option<Rc<Position>>,
    misplaced: usize,
    move_table: Option<Rc<MoveTable>>,
}

impl Binding {
    /// The two pegs of a claim. Where it names no source, that is wherever `disk` is.
    pub(super) fn ends(&self, claim: Claim, board: &Board, disk: Option<u32>) -> (Peg, Peg) {
        let from = match claim.from() {
            Label::WHEREVER => disk.and_then(|disk| board.peg_of(Disk(disk))).unwrap_or_default(),
            label => self.peg(label),
        };
        (from, self.peg(claim.to()))
    }
}

impl ClaimPlayer {
    pub(super) fn new(context: &Context, binding: Binding) -> ClaimPlayer {
        let (puzzle, start) = (context.puzzle, &context.start);
        let home = match puzzle.goal() {
            Goal::Exactly(goal) => Some(Rc::new(goal.position(puzzle.pegs(), puzzle.disks()))),
            Goal::AnyTower { .. } => None,
        };
        let (board, goal_at) =
            (Board::new(puzzle.rules(), start), puzzle.is_goal(start).then_some(0));
        let mut player = ClaimPlayer {
            binding,
            board,
            moves: 0,
            cost: 0,
            goal_at,
            home,
            misplaced: 0,
            move_table: None,
        };
        player.misplaced = player.home.as_ref().map_or(0, |home| start.changes_to(home).count());
        player
    }

    /// How many of the smallest disks are not at home, if they stand on these `places`.
    fn misplaced_among(&self, places: &[Peg]) -> usize {
        self.home
            .iter()
            .flat_map(|home| home.placed().zip(places))
            .filter(|((_, home), place)| home != *place)
            .count()
    }

    /// Whether the disks on the board may stand as in the goal, while that is still of interest.
    fn may_be_at_goal(&self) -> bool {
        self.goal_at.is_none()
            && if self.home.is_some() { self.misplaced == 0 } else { self.board.is_tower() }
    }

    fn note_goal(&mut self, context: &Context) {
        if self.may_be_at_goal() && context.puzzle.is_goal(&self.board.position()) {
            self.goal_at = Some(self.moves);
        }
    }

    /// The pegs and the disk that a claim is checked with.
    pub(super) fn reading(&self, claim: &Claim, context: &Context) -> (Peg, Peg, Option<Disk>) {
        let (from, to) = self.binding.ends(*claim, &self.board, claim.disk());
        (from, to, claim.disk().map(Disk).filter(|_| !context.options.ignore_disks))
    }

    fn step(&mut self, claim: &Claim, context: &Context) -> Result<Move, Reason> {
        let (from, to, disk) = self.reading(claim, context);
        let (mv, cost) = self.board.play(from, to, disk)?;
        (self.moves, self.cost) = (self.moves + 1, self.cost + u128::from(cost));
        if let Some(home) = self.home.as_ref().and_then(|home| home.peg_of(mv.disk)) {
            self.misplaced = self.misplaced + usize::from(from == home) - usize::from(to == home);
        }
        Ok(mv)
    }

    /// Plays a batch up to its first illegal claim, if it has one. `kept` gets the moves.
    pub(super) fn play(
        &mut self,
        batch: &Batch,
        context: &Context,
        mut kept: Option<&mut Vec<Move>>,
    ) -> Result<(), Reason> {
        let (before, mut rest) = (self.moves, batch.claims);
        if let Some(move_table) =
            self.move_table.clone().filter(|_| kept.is_none() && rest.len() > 16)
        {
            // Where it stops early, the list is near its goal or its first fault.
            rest = &rest[self.run(&move_table, batch, context)..];
        }
        for claim in rest {
            let mv = self.step(claim, context)?;
            kept.iter_mut().for_each(|kept| kept.push(mv));
            self.note_goal(context);
        }
        if before < LONG_LIST && self.moves >= LONG_LIST {
            let move_table =
                MoveTable::new(context.puzzle.rules(), context.start.disks(), |label| {
                    self.binding.peg(label)
                });
            self.move_table = move_table.map(Rc::new);
        }
        Ok(())
    }

    /// Plays as much of a batch as the fast path can, and returns how many claims that was. The
    /// small disks are off the board meanwhile.
    fn run(&mut self, move_table: &MoveTable, batch: &Batch, context: &Context) -> usize {
        let places = self.board.lift(move_table.small);
        self.misplaced -= self.misplaced_among(&places);
        let (mut state, mut rest) = (move_table.state(&places), batch.claims);
        let names_disks = rest[0].disk().is_some() && !context.options.ignore_disks;
        let run = if names_disks { MoveTable::run::<true> } else { MoveTable::run::<false> };
        while !self.may_be_at_goal() {
            let (count, cost, larger) = run(move_table, rest, &mut state);
            (self.moves, self.cost) = (self.moves + count as u64, self.cost + u128::from(cost));
            rest = &rest[count..];
            if !larger || self.step(&rest[0], context).is_err() {
                break;
            }
            rest = &rest[1..];
        }
        self.board.put(move_table.places(state));
        self.misplaced += self.misplaced_among(move_table.places(state));
        self.note_goal(context);
        batch.claims.len() - rest.len()
    }
}
