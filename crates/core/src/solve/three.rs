//! Three pegs, with any arcs, costs, start and goal: one recurrence.
//!
//! The largest disk that must move goes from a to b directly, or through the third peg c. It
//! never needs more, since a return to a peg could be cut out. Let D(u, v) be the least cost for
//! the smaller disks from u to v, where each is the start, the goal or a tower on a peg. Then the
//! cost with that disk is the lesser of
//!
//! ```text
//! D(u, c) + w(a, b) + D(c, v)
//! D(u, b) + w(a, c) + D(b, a) + w(c, b) + D(a, v)
//! ```
//!
//! and one pass from the smallest disk up fills D. The detour can win even in the classic rules:
//! `3//2,1` to `2,1//3` takes 5 moves with it and 7 without.

use super::{Job, Recurrence, Size};
use crate::limits::{self, check_disks};
use crate::number::Modulus;
use crate::plan::{Piece, Recipe};
use crate::{
    Budget, Capacity, Count, Disk, Error, Layout, Peg, Plan, Position, Result, Rules, UBig,
};

/// Up to this height the table beats fitting and raising a recurrence.
pub(super) const FEW_DISKS: u64 = 32;

/// One end of a transfer: a tower on a peg, or [`OWN`].
type End = Peg;

/// The job's own start on the left of a transfer, and its own goal on the right.
const OWN: End = Peg(3);

/// D for one number of disks; `None` where there is no way. Where all moves cost the same, only
/// `moves` is filled.
type Row = [[Option<Size>; 4]; 4];

/// Which transfers take the detour, for each number of disks, and the size of the whole job.
pub(super) struct Table {
    detours: Vec<u16>,
    pub size: Size,
}

fn detour_bit(u: End, v: End) -> u16 {
    1 << (4 * u.0 + v.0)
}

/// The routes of a disk from a to b that are worth trying, as the costs of its own moves.
struct Routes<'a> {
    rules: &'a Rules,
    uniform: bool,
    /// With at most this many ends that are not towers, a direct arc always beats the detour.
    /// That is known at equal costs: from tower to tower, and under the classic
    /// rules with a tower at either end.
    direct_wins: Option<usize>,
}

impl<'a> Routes<'a> {
    fn new(rules: &'a Rules) -> Self {
        let uniform = rules.uniform_cost().is_some();
        let direct_wins = (uniform && rules.is_connected()).then(|| rules.is_complete().into());
        Routes { rules, uniform, direct_wins }
    }

    fn direct_and_detour(&self, (u, v): (End, End), a: Peg, b: Peg) -> [Option<u32>; 2] {
        let (c, direct) = (a.third(b), self.rules.cost(a, b));
        let loose_ends = usize::from(u == OWN) + usize::from(v == OWN);
        if direct.is_some() && self.direct_wins >= Some(loose_ends) {
            return [direct, None];
        }
        [direct, self.rules.cost(a, c).zip(self.rules.cost(c, b)).map(|(ac, cb)| ac + cb)]
    }

    /// Whether a transfer between such ends may have to compare its two routes.
    fn compares(&self, ends: (End, End)) -> bool {
        self.rules.arcs().any(|(a, b, _)| self.direct_and_detour(ends, a, b)[1].is_some())
    }

    /// The best transfer whose largest disk goes from a to b, and whether it takes the detour.
    fn best(&self, row: &Row, (u, v): (End, End), a: Peg, b: Peg) -> Option<(Size, bool)> {
        let d = |u: End, v: End| row[u.index()][v.index()].as_ref();
        if a == b {
            return Some((d(u, v)?.clone(), false));
        }
        let c = a.third(b);
        let [direct, detour] = self.direct_and_detour((u, v), a, b);
        let direct = || Some(self.sum(&[d(u, c)?, d(c, v)?], direct?, 1));
        let detour = || Some(self.sum(&[d(u, b)?, d(b, a)?, d(a, v)?], detour?, 2));
        match (direct(), detour()) {
            (Some(direct), Some(detour)) if self.price(&detour) < self.price(&direct) => {
                Some((detour, true))
            }
            (Some(direct), _) => Some((direct, false)),
            (None, detour) => Some((detour?, true)),
        }
    }

    fn sum(&self, parts: &[&Size], own_cost: u32, own_moves: u32) -> Size {
        let total = |own: u32, of: fn(&Size) -> &UBig| {
            parts[2..].iter().fold(of(parts[0]) + of(parts[1]), |sum, part| sum + of(part)) + own
        };
        let cost = if self.uniform { UBig::ZERO } else { total(own_cost, |size| &size.cost) };
        Size { moves: total(own_moves, |size| &size.moves), cost }
    }

    fn price<'s>(&self, size: &'s Size) -> &'s UBig {
        if self.uniform { &size.moves } else { &size.cost }
    }
}

impl Job<'_> {
    fn ends(&self) -> (End, End) {
        (self.start.tower().unwrap_or(OWN), self.goal.tower().unwrap_or(OWN))
    }

    /// The pegs on which `disk` begins and ends a transfer.
    fn pegs_of(&self, disk: u32, (u, v): (End, End)) -> (Peg, Peg) {
        let peg = |end: End, own: &Layout| if end == OWN { own.peg_of(Disk(disk)) } else { end };
        (peg(u, &self.start), peg(v, &self.goal))
    }
}

impl Table {
    /// Takes time in the square of the disks, or in the disks alone when there is a modulus and
    /// no two routes ever have to be compared.
    pub(super) fn fill(job: &Job, modulus: Modulus, budget: &Budget) -> Result<Table> {
        check_disks(job.disks, limits::THREE_PEG_DISKS, Capacity::Scattered)?;
        let routes = Routes::new(job.rules);
        let whole = job.ends();
        let modulus = if routes.compares(whole) { Modulus(None) } else { modulus };
        let ends = |own: End| Peg::all(if own == OWN { 4 } else { 3 });
        let mut smaller: Vec<_> =
            ends(whole.0).flat_map(|u| ends(whole.1).map(move |v| (u, v))).collect();
        smaller.retain(|&ends| ends != (OWN, OWN));

        let mut row: Row = std::array::from_fn(|_| std::array::from_fn(|_| Some(Size::default())));
        let mut detours = vec![0];
        for disk in 1..=job.disks as u32 {
            if disk % 1024 == 0 {
                budget.poll()?;
            }
            let (mut next, mut taken) = (Row::default(), 0);
            let needed = if u64::from(disk) < job.disks { &smaller[..] } else { &[whole] };
            for &(u, v) in needed {
                let (a, b) = job.pegs_of(disk, (u, v));
                let Some((size, detour)) = routes.best(&row, (u, v), a, b) else { continue };
                let (moves, cost) = (modulus.reduce(size.moves), modulus.reduce(size.cost));
                next[u.index()][v.index()] = Some(Size { moves, cost });
                taken |= if detour { detour_bit(u, v) } else { 0 };
            }
            row = next;
            detours.push(taken);
        }
        let size = row[whole.0.index()][whole.1.index()].take().ok_or(Error::NoSolution)?;
        Ok(Table { detours, size: if routes.uniform { job.priced(size.moves) } else { size } })
    }

    pub(super) fn plan(&self, job: &Job, start: Position, count: Count) -> Plan {
        let disks = job.disks as u32;
        // Where the smallest disks of the start or the goal form a tower, they share its parts.
        let tower_of = |own: &Layout| {
            let peg = own.peg_of(Disk(1));
            (peg, (1..=disks).take_while(|&disk| own.peg_of(Disk(disk)) == peg).count() as u32)
        };
        let towers = [tower_of(&job.start), tower_of(&job.goal)];
        Plan::build(start, count, (disks, job.ends()), |(disk, (u, v))| {
            let end =
                |end: End, (peg, height)| if end == OWN && disk <= height { peg } else { end };
            let (u, v) = (end(u, towers[0]), end(v, towers[1]));
            let smaller = |u, v| Piece::Part((disk - 1, (u, v)));
            let step = |from, to| Piece::moving(disk, from, to);
            let pieces = match (disk > 0).then(|| job.pegs_of(disk, (u, v))) {
                None => vec![],
                Some((a, b)) if a == b => vec![smaller(u, v)],
                Some((a, b)) if self.detours[disk as usize] & detour_bit(u, v) == 0 => {
                    vec![smaller(u, a.third(b)), step(a, b), smaller(a.third(b), v)]
                }
                Some((a, b)) => {
                    let c = a.third(b);
                    vec![smaller(u, b), step(a, c), smaller(b, a), step(c, b), smaller(a, v)]
                }
            };
            let [from, to] = [u, v].map(|end| (end != OWN).then_some(end));
            Recipe { disks: 1..=disk, from, to: to.map(Layout::Tower), pieces }
        })
    }
}

/// The recurrence for the moves from tower to tower at equal costs. The route of the largest
/// disk is then the same at every height, so the six transfers form a linear system. `None` if
/// some peg cannot reach another: then no tower of three disks can move.
pub(super) fn recurrence(rules: &Rules, from: Peg, to: Peg) -> Option<Recurrence> {
    let next = |row: &[[u64; 3]; 3], a: usize, b: usize| match (3 - a).wrapping_sub(b) {
        _ if a == b => 0,
        c if rules.cost(Peg(a as u8), Peg(b as u8)).is_some() => row[a][c] + 1 + row[c][b],
        _ => 2 * row[a][b] + 2 + row[b][a],
    };
    let rows = std::iter::successors(Some([[0; 3]; 3]), |row| {
        Some(std::array::from_fn(|a| std::array::from_fn(|b| next(row, a, b))))
    });
    rules.is_connected().then(|| Recurrence::fit(rows.map(|row| row[from.index()][to.index()])))
}
