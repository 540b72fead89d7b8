//! A puzzle as a question for a model, which stands on its own. A prompt is part of a task's data,
//! so it is English in every language and is not in the catalogues.

use crate::pieces::{Disk, Move, Peg};
use crate::puzzle::{Goal, Objection, Position, Puzzle, Rules};
use serde_json::{Value, json};

fn stacks(position: &Position) -> String {
    let line = |(peg, stack): (Peg, Vec<Disk>)| {
        let disks: Vec<String> = stack.iter().map(Disk::to_string).collect();
        format!("Peg {peg}: {}\n", if disks.is_empty() { "empty".into() } else { disks.join(", ") })
    };
    Peg::all(position.pegs()).zip(position.stacks()).map(line).collect()
}

/// The rules, where the disks are, and the goal. `when` names the position.
fn setting(puzzle: &Puzzle, when: &str, position: &Position) -> String {
    let rules = puzzle.rules();
    let goal = match puzzle.goal() {
        Goal::Exactly(goal) => stacks(&goal.position(rules.pegs(), puzzle.disks())),
        Goal::AnyTower { except: Some(peg) } => format!("All disks on one peg other than {peg}.\n"),
        Goal::AnyTower { except: None } => "All disks on one peg.\n".into(),
    };
    format!(
        "Solve this Tower of Hanoi puzzle with {} disk{} and {} pegs. Disks are numbered by size, and \
         disk 1 is the smallest.\n\n\
         Rules:\n\
         - A move takes the top disk of one peg and puts it on top of another peg.\n\
         - A disk may never lie on a smaller disk.\n\
         - {}\n\n\
         {when}, with each peg's disks from the bottom up:\n{}\n\
         Goal:\n{goal}\n\
         Reach the goal {}.",
        hanoi_words::grouped(&position.disks()),
        if position.disks() == 1 { "" } else { "s" },
        rules.pegs(),
        allowed_moves(rules),
        stacks(position),
        if rules.has_costs() { "at the least total cost" } else { "in as few moves as possible" },
    )
}

fn allowed_moves(rules: &Rules) -> String {
    if rules.is_complete() && !rules.has_costs() {
        return "A disk may move from any peg to any other.".into();
    }
    let arc = |(from, to, cost)| match rules.has_costs() {
        true => format!("{from} to {to} (cost {cost})"),
        false => format!("{from} to {to}"),
    };
    let arcs: Vec<String> = rules.arcs().map(arc).collect();
    format!("Only these moves are allowed: {}.", arcs.join(", "))
}

/// The notation `sentence`. It has no example, since a model that copied one would earn credit.
const FORM: &str = "in the form \"Move disk <number> from <peg> to <peg>\", where <peg> is only \
                    the name of a peg, without the word \"Peg\"";

/// Asks for a whole solution.
pub fn all_moves(puzzle: &Puzzle, start: &Position) -> String {
    format!(
        "{} Write every move on a line of its own, {FORM}. Put this list, and nothing else, inside \
         <answer> tags.",
        setting(puzzle, "Start", start)
    )
}

/// Asks for one move from `position`.
pub(crate) fn next_move(puzzle: &Puzzle, position: &Position) -> String {
    format!(
        "{} Write only your next move, {FORM}. Put this move, and nothing else, inside <answer> \
         tags.",
        setting(puzzle, "Now", position)
    )
}

/// The tool that makes one move: its name, its description, and the JSON Schema of its arguments.
/// Their names are not `from` and `to`, so that they can be those of a Python function.
pub(crate) fn tool(pegs: usize) -> Value {
    let names: Vec<String> = Peg::all(pegs).map(|peg| peg.to_string()).collect();
    let peg = |description| json!({"type": "string", "enum": names, "description": description});
    json!({
        "name": "move",
        "description": "Moves the top disk of one peg onto another peg, and shows the new position.",
        "parameters": {
            "type": "object",
            "properties": {
                "from_peg": peg("The peg that the disk leaves."),
                "to_peg": peg("The peg that the disk goes to."),
            },
            "required": ["from_peg", "to_peg"],
            "additionalProperties": false,
        },
    })
}

/// Asks for a whole solution from `position`, by calls of the [`tool`].
pub(crate) fn moves_by_tool(puzzle: &Puzzle, position: &Position) -> String {
    format!(
        "{} Make each move by a call of the tool \"move\". An illegal move ends the game. Stop \
         when you have reached the goal.",
        setting(puzzle, "Start", position)
    )
}

/// The answer to a call that is no move.
pub(crate) const NO_MOVE: &str =
    "That is not a move, so nothing has changed. Name two pegs, as from_peg and to_peg.";

/// The answer to each call after an illegal one.
pub(crate) const GAME_OVER: &str = "The game is over, because a move was illegal.";

/// The answer to a call that breaks a rule.
pub(crate) fn illegal(objection: &Objection) -> String {
    format!("That move is illegal: {objection}. The game is over.")
}

/// The answer to a call that has made a move.
pub(crate) fn moved(mv: Move, position: &Position, is_solved: bool) -> String {
    let end = if is_solved { "You have reached the goal." } else { "That is not yet the goal." };
    format!("Moved {mv}. Now, with each peg's disks from the bottom up:\n{}{end}", stacks(position))
}
