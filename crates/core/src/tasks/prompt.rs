//! A puzzle as a question that stands on its own.

use crate::{Disk, Peg, Position, Rules, counted};

fn stacks(position: &Position) -> String {
    let line = |(peg, stack): (Peg, Vec<Disk>)| {
        let disks: Vec<String> = stack.iter().map(Disk::to_string).collect();
        format!("Peg {peg}: {}\n", if disks.is_empty() { "empty".into() } else { disks.join(", ") })
    };
    Peg::all(position.pegs()).zip(position.stacks()).map(line).collect()
}

pub(super) fn question(rules: &Rules, start: &Position, goal: &Position) -> String {
    let arc = |(from, to, cost)| match rules.has_costs() {
        true => format!("{from} to {to} (cost {cost})"),
        false => format!("{from} to {to}"),
    };
    let allowed = match rules.is_complete() && !rules.has_costs() {
        true => "A disk may move from any peg to any other.".into(),
        false => format!(
            "Only these moves are allowed: {}.",
            rules.arcs().map(arc).collect::<Vec<_>>().join(", ")
        ),
    };
    format!(
        "Solve this Tower of Hanoi puzzle with {} and {} pegs. Disks are numbered by size, and disk 1 is the smallest.\n\n\
         Rules:\n\
         - A move takes the top disk of one peg and puts it on top of another peg.\n\
         - A disk may never lie on a smaller disk.\n\
         - {allowed}\n\n\
         Start, with each peg's disks from the bottom up:\n{}\n\
         Goal:\n{}\n\
         Reach the goal {}. Write every move on a line of its own, in the form \"Move disk <number> from <peg> to <peg>\".",
        counted(start.disks(), "disk"),
        rules.pegs(),
        stacks(start),
        stacks(goal),
        if rules.has_costs() { "at the least total cost" } else { "in as few moves as possible" },
    )
}
