//! The fast path of a replay. Nearly every move is one of the few smallest disks, and those ignore
//! all the others. So what [`Board`] says about them is asked once and kept in a table, and such a
//! move becomes one look-up. The larger disks still move on the board.

use crate::notation::read::{Claim, Label};
use crate::{Board, Peg, Position, Rules};

/// The most placements of the small disks. The table has to stay in the first-level cache.
const STATES: usize = 2187;

/// No small disk is on either peg, so this may be a move of a larger one.
const LARGER: u16 = u16::MAX - 1;
const ILLEGAL: u16 = u16::MAX;

/// A move between two pegs, for each placement of the small disks.
#[derive(Clone)]
struct Row {
    next: [u16; STATES],
    disks: [u8; STATES],
    cost: u32,
}

pub(super) struct Express {
    pegs: usize,
    /// How many disks are small.
    pub small: usize,
    rows: Vec<Row>,
    /// What a label adds to the row as a source and as a target; too much if it names no peg.
    offsets: [[u8; 256]; 2],
}

impl Express {
    /// The table for these rules, unless there are too many pegs or too few disks to pay for one.
    pub(super) fn new(
        rules: &Rules,
        disks: usize,
        peg_of: impl Fn(Label) -> Peg,
    ) -> Option<Express> {
        let pegs = rules.pegs();
        let small = STATES.ilog(pegs) as usize;
        if small < 3 || disks <= small {
            return None;
        }
        let offsets = [pegs, 1].map(|stride| {
            std::array::from_fn(|label| match peg_of(Label(label as u8)).index() {
                peg if peg < pegs => (peg * stride) as u8,
                _ => u8::MAX,
            })
        });
        let rows = vec![Row { next: [ILLEGAL; STATES], disks: [0; STATES], cost: 0 }; pegs * pegs];
        let mut express = Express { pegs, small, rows, offsets };
        for state in 0..pegs.pow(small as u32) {
            let position = Position::unchecked(pegs, express.places(state).collect());
            let board = Board::new(rules, &position);
            for (from, to, cost) in rules.arcs() {
                let (next, disk) = match board.check(from, to, None) {
                    Ok((mv, _)) => {
                        let mut after = position.clone();
                        after.apply(mv);
                        (express.state(after.places()) as u16, mv.disk.0 as u8)
                    }
                    Err(_) if board.top(from).or(board.top(to)).is_none() => (LARGER, 0),
                    Err(_) => (ILLEGAL, 0),
                };
                let row = &mut express.rows[from.index() * pegs + to.index()];
                (row.next[state], row.disks[state], row.cost) = (next, disk, cost);
            }
        }
        Some(express)
    }

    /// The number of a placement of the small disks.
    pub(super) fn state(&self, places: &[Peg]) -> usize {
        places.iter().rev().fold(0, |state, peg| state * self.pegs + peg.index())
    }

    pub(super) fn places(&self, state: usize) -> impl Iterator<Item = Peg> {
        (0..self.small as u32).map(move |disk| Peg((state / self.pegs.pow(disk) % self.pegs) as u8))
    }

    /// Plays claims from `state` for as long as each is a legal move of a small disk. Returns how
    /// many that was, and whether the next may be a move of a larger one. Unless `FULL`, disks and
    /// costs are not looked at.
    #[inline(always)]
    pub(super) fn run<const FULL: bool>(
        &self,
        claims: &[Claim],
        state: &mut usize,
        cost: &mut u64,
    ) -> (usize, bool) {
        let offset =
            |end: usize, label: Label| usize::from(self.offsets[end][usize::from(label.0)]);
        let (mut now, mut count, mut larger) = (*state % STATES, 0, false);
        for claim in claims {
            let Some(row) = self.rows.get(offset(0, claim.from()) + offset(1, claim.to())) else {
                break;
            };
            let next = row.next[now];
            if usize::from(next) >= STATES {
                larger = next == LARGER;
                break;
            } else if FULL && claim.disk().is_some_and(|disk| disk.0 != u32::from(row.disks[now])) {
                break;
            }
            *cost += if FULL { row.cost.into() } else { 0 };
            (now, count) = (next.into(), count + 1);
        }
        *state = now;
        (count, larger)
    }
}
