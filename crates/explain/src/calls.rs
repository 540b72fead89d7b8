//! The parts of a plan as the calls of a recursive program.

use super::{Invocation, Program, Purpose, Span};
use dashu_int::UBig;
use hanoi_core::parts::{PartId, Step};
use hanoi_core::{Disk, Layout, Plan, Puzzle, Result, too_much};

/// The most lines of an outline.
const MOST_CALLS: usize = 5000;

/// A part that a search found has no structure, so only this many steps of a part are shown.
const MOST_STEPS: usize = 12;

/// A stretch of a solution with one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// How many calls it lies within.
    pub depth: usize,
    /// Its purpose, such as to move 3 disks from A to B.
    pub task: Purpose,
    /// The call of the puzzle's [`Program`] that it is, if there is one.
    pub invocation: Option<Invocation>,
    /// The step of its first move.
    pub first: UBig,
    /// How many moves it has.
    pub moves: UBig,
}

impl Call {
    /// The step of its last move.
    pub fn last(&self) -> UBig {
        &self.first + &self.moves - 1u8
    }
}

/// A part that is a single move is that move.
fn simplest(plan: &Plan, step: Step) -> Step {
    match step {
        Step::Part(id) if plan.part(id).steps.len() == 1 => plan.part(id).steps[0],
        _ => step,
    }
}

/// What a part is for; `None` if it is a single move.
pub fn purpose(plan: &Plan, id: PartId) -> Option<Purpose> {
    let part = plan.part(id);
    let stretch = plan.start().stretch(part.smallest, part.largest);
    let [smallest, largest] = [part.smallest, part.largest].map(Disk::plain);
    let disks = match stretch.len() {
        1 => Span::One { disk: largest },
        disks if stretch.start == 0 => Span::Smallest { disks: disks as u32 },
        _ => Span::Between { smallest, largest },
    };
    (part.steps.len() > 1).then_some(match (part.from, part.tower(), &part.to) {
        (Some(from), Some(to), _) if from == to => Purpose::Reorder { disks, peg: to },
        (Some(from), Some(to), _) => Purpose::Transfer { disks, from, to },
        (None, Some(to), _) => Purpose::Gather { disks, to },
        (_, _, Some(Layout::Spread(end))) => {
            let pegs = || end.placed().map(|(_, peg)| peg);
            Purpose::Divide { disks, one: pegs().min()?, other: pegs().max()? }
        }
        (Some(from), ..) => Purpose::Spread { disks, from },
        (None, ..) => Purpose::Rearrange { disks },
    })
}

/// The calls of a puzzle's plan.
#[derive(Clone, Debug)]
pub struct Calls<'a> {
    plan: &'a Plan,
    /// The program that makes these calls, if the puzzle has one.
    pub program: Option<Program>,
}

impl<'a> Calls<'a> {
    /// The calls of `plan`, which solving `puzzle` has given.
    pub fn new(puzzle: &Puzzle, plan: &'a Plan) -> Self {
        Calls { plan, program: Program::of(puzzle).ok() }
    }

    fn call(&self, step: Step, depth: usize, first: UBig) -> Call {
        let plan = self.plan;
        let task = match simplest(plan, step) {
            Step::Move(mv) => Purpose::Single { step: mv },
            Step::Part(id) => purpose(plan, id).unwrap_or(Purpose::Rest),
        };
        let invocation = match (step, &self.program) {
            (Step::Part(id), Some(program)) => program.invocation(plan.part(id)),
            _ => None,
        };
        Call { depth, task, invocation, first, moves: plan.step_len(step).clone() }
    }

    /// The whole solution and its parts, in order, down to `depth` levels below the whole.
    /// Fails if that is more than 5,000 calls.
    pub fn outline(&self, depth: usize) -> Result<Vec<Call>> {
        let (plan, mut calls) = (self.plan, Vec::new());
        // Each waiting call comes with its part, if it has calls of its own.
        let entry = |step, level, first| match simplest(plan, step) {
            Step::Part(id) if level < depth => (self.call(step, level, first), Some(id)),
            _ => (self.call(step, level, first), None),
        };
        let mut pending =
            Vec::from_iter(plan.root().map(|root| entry(Step::Part(root), 0, UBig::ONE)));
        while let Some((caller, part)) = pending.pop() {
            if calls.len() == MOST_CALLS {
                too_much!(Outline { most: MOST_CALLS });
            }
            let steps = part.map_or(&[][..], |id| &plan.part(id).steps);
            let (siblings, depth, mut first) =
                (pending.len(), caller.depth + 1, caller.first.clone());
            for &step in steps.iter().take(MOST_STEPS) {
                pending.push(entry(step, depth, first.clone()));
                first += plan.step_len(step);
            }
            if steps.len() > MOST_STEPS {
                let moves = &caller.first + &caller.moves - &first;
                pending.push((
                    Call { depth, task: Purpose::Rest, invocation: None, first, moves },
                    None,
                ));
            }
            pending[siblings..].reverse();
            calls.push(caller);
        }
        Ok(calls)
    }

    /// The calls that are under way at move `step`, from the whole solution down to that move.
    /// It is empty at step 0, and `None` past the last move.
    pub fn stack(&self, step: &UBig) -> Option<Vec<Call>> {
        let plan = self.plan;
        let Some(root) = plan.root().filter(|_| !step.is_zero()) else {
            return step.is_zero().then(Vec::new);
        };
        let mut first = UBig::ONE;
        let mut calls = vec![self.call(Step::Part(root), 0, first.clone())];
        for (id, index) in plan.path(&(step - 1u8)) {
            let steps = &plan.part(id).steps;
            steps[..index].iter().for_each(|&step| first += plan.step_len(step));
            if steps.len() > 1 {
                calls.push(self.call(steps[index], calls.len(), first.clone()));
            }
        }
        (step <= plan.len()).then_some(calls)
    }
}
