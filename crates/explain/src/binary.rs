//! The classic solution without recursion, and its link to counting in binary.

use super::{Cell, Entry, Point};
use hanoi_core::{Disk, Plan, Puzzle, UBig};

/// The table shows so many of the first moves.
const MOST_ROWS: usize = 8;

/// Whether a plan is the one solution of the classic puzzle, for at least two disks.
fn is_classic(puzzle: &Puzzle, plan: &Plan) -> bool {
    let (rules, disks) = (puzzle.rules(), plan.start().disks());
    let is_tower = puzzle.start().tower().is_some() && plan.count().goal.is_some();
    let has_classic_rules =
        rules.pegs() == 3 && rules.is_complete() && rules.uniform_cost().is_some();
    is_tower
        && has_classic_rules
        && puzzle.is_simple()
        && disks > 1
        && *plan.len() == (UBig::ONE << disks) - 1u8
}

/// The rule that gives each move from the one before, and the rule that gives its disk from its number.
pub(super) fn entries(puzzle: &Puzzle, plan: &Plan) -> Vec<Entry> {
    let Some(first) = plan.moves().next().filter(|_| is_classic(puzzle, plan)) else {
        return Vec::new();
    };
    let (one, two, three) = (first.from, first.to, first.from.third(first.to));
    let moves: Vec<_> = plan.moves().take(MOST_ROWS).collect();
    let digits = moves.len().ilog2() as usize + 1;
    let mut rows = vec![vec![Cell::Move, Cell::InBinary, Cell::Disk]];
    for (step, played) in (1usize..).zip(moves) {
        rows.push(vec![
            Cell::Number { value: step.into() },
            Cell::Digits { digits: format!("{step:0digits$b}") },
            Cell::OneDisk { disk: Disk::plain(played.disk.size) },
        ]);
    }
    // A strategy fixes the way of disk 1, and it is the goal that changes with the number of disks.
    let parity =
        puzzle.priority().is_none().then(|| Point::Parity { odd: plan.start().disks() % 2 == 1 });
    let points = [Some(Point::RoundAndRound { one, two, three }), parity, Some(Point::Binary)];
    points.into_iter().flatten().map(Entry::from).chain([Entry::Table(rows)]).collect()
}
