//! A short recursive program for a tower on three pegs, read off the plans for each number of disks.
//!
//! Every transfer of a tower takes one of two routes: its largest disk goes to the target directly, or
//! through the spare peg. Transfers that take the same route and call the same functions share a
//! function. So the classic rules get one function, and the cyclic rules two. Rules that would need
//! more get one function, which chooses the route by its pegs.

mod choice;
mod functions;
mod listing;

pub use listing::{CodeLanguage, CodeLine};

use choice::Choice;
use functions::{Function, Routes};
use hanoi_core::parts::{Part, Step};
use hanoi_core::{Budget, Goal, Layout, Peg, Plan, Puzzle, Result, UBig, invalid};
use hanoi_words::{Voice, Worded};

/// Where all moves cost the same, a route depends at most on whether the number of disks is 1, even or odd.
const EVEN_COST_DISKS: u32 = 8;

/// Otherwise the routes are read off up to so many disks, whose moves no program can print to the end.
const MOST_DISKS: u32 = 64;

/// The way of the largest disk in a transfer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// It goes to the target in one move.
    Direct,
    /// It goes to the spare peg, and from there to the target.
    Detour,
}

/// A statement of a program that calls a function or moves a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// The call that moves the whole tower to this peg.
    Start(Peg),
    /// A statement within a function.
    Within {
        /// The place of the function in the program.
        function: usize,
        /// The branch of that function.
        route: Route,
        /// Its place in the branch, where calls and moves take turns and a call comes first.
        place: usize,
    },
}

/// A call of one of a program's functions. It reads like `hanoi(3, A, B, C)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    name: &'static str,
    disks: u32,
    /// The source, the spare peg and the target.
    pegs: [Peg; 3],
}

impl Worded for Invocation {
    fn words(&self, voice: &Voice) -> String {
        let pegs = self.pegs.map(|peg| peg.words(voice));
        format!("{}({}, {})", self.name, self.disks, pegs.join(", "))
    }
}

/// A program that reads a number of disks, and prints the moves of the puzzle's own solution for them.
#[derive(Clone, Debug)]
pub struct Program {
    source: Peg,
    target: Choice<Peg>,
    /// The first is one that the program begins with.
    functions: Vec<Function>,
}

/// The two pegs of a part of a tower's plan.
fn ends(part: &Part) -> (Peg, Peg) {
    part.from.zip(part.tower()).expect("each part of a tower's plan is a transfer")
}

fn route(part: &Part) -> Route {
    let own_moves = part.steps.iter().filter(|step| matches!(step, Step::Move(_))).count();
    if own_moves == 1 { Route::Direct } else { Route::Detour }
}

/// The peg on which the tower starts, if the puzzle has a program.
fn source(puzzle: &Puzzle) -> Result<Peg> {
    let rules = puzzle.rules();
    let is_plain = *puzzle.disk_set() == puzzle.sizes().into() && rules.heights().is_empty();
    let leaves = |source: &Peg| match puzzle.goal() {
        Goal::Exactly(Layout::Tower(target)) => target != source,
        Goal::Exactly(Layout::Spread(_)) => false,
        Goal::AnyTower { .. } => true,
    };
    match puzzle.start().tower().filter(leaves).filter(|_| is_plain && rules.pegs() == 3) {
        Some(source) if rules.is_connected() => Ok(source),
        Some(_) => invalid!(ProgramOfStuckRules),
        None => invalid!(NoProgram),
    }
}

impl Program {
    /// The program for a puzzle. Fails unless a plain tower goes to another of three pegs.
    pub fn of(puzzle: &Puzzle) -> Result<Program> {
        let source = source(puzzle)?;
        let budget = Budget { threads: 1, ..Budget::default() };
        let most = puzzle.rules().uniform_cost().map_or(MOST_DISKS, |_| EVEN_COST_DISKS);
        let (mut routes, mut targets) = (Routes::new(most), Vec::new());
        for disks in 1..=most {
            let plan = puzzle.with_sizes(disks.into())?.solve(&budget)?;
            let root = plan.root().expect("the tower has to move");
            targets.push(Some(ends(plan.part(root)).1));
            for part in (0..=root).rev().map(|id| plan.part(id)) {
                routes.note(ends(part), part.largest, route(part));
            }
        }
        Ok(Program { source, target: Choice::of(&targets), functions: routes.functions() })
    }

    fn function_for(&self, ends: (Peg, Peg)) -> Option<usize> {
        self.functions.iter().position(|function| function.transfers.contains(&ends))
    }

    /// The call that makes a part of the puzzle's plan.
    pub(crate) fn invocation(&self, part: &Part) -> Option<Invocation> {
        let (from, to) = ends(part);
        let name = self.functions[self.function_for((from, to))?].name;
        Some(Invocation { name, disks: part.largest, pegs: [from, from.third(to), to] })
    }

    /// The statements that are under way at move `step` of the puzzle's plan. The last one makes that move.
    pub fn running(&self, plan: &Plan, step: &UBig) -> Vec<Statement> {
        let Some(root) = plan.root().filter(|_| !step.is_zero()) else { return Vec::new() };
        let within = |(id, index)| {
            let part = plan.part(id);
            // The plan leaves out the calls for no disks.
            let place = if part.largest == 1 { 2 * index + 1 } else { index };
            Some(Statement::Within {
                function: self.function_for(ends(part))?,
                route: route(part),
                place,
            })
        };
        let start = Statement::Start(ends(plan.part(root)).1);
        [start].into_iter().chain(plan.path(&(step - 1u8)).into_iter().filter_map(within)).collect()
    }
}
