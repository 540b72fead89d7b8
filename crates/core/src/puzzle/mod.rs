//! What is asked: pegs, moves, positions, rules, and their text forms.

mod board;
mod phrases;
mod places;
mod position;
mod priority;
mod rules;
mod spec;

pub use board::{Board, Reason};
pub use phrases::{Arcs, Objection, Phrase, Title};
pub(crate) use places::{Places, digits, number};
pub use position::Position;
pub use priority::Priority;
pub use rules::Rules;
pub use spec::Spec;

use crate::error::{Result, invalid};
use crate::limits;
use crate::mistakes::Subject;
use crate::pieces::{Disk, Peg};

/// Where the disks stand. A tower takes no memory, however tall it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// All disks on one peg.
    Tower(Peg),
    /// Disks on several pegs.
    Spread(Position),
}

impl Layout {
    /// The peg, if this is a tower.
    pub fn tower(&self) -> Option<Peg> {
        match self {
            Layout::Tower(peg) => Some(*peg),
            Layout::Spread(_) => None,
        }
    }

    /// The peg of one of the disks.
    pub fn peg_of(&self, disk: Disk) -> Peg {
        match self {
            Layout::Tower(peg) => *peg,
            Layout::Spread(position) => position.places()[disk.index()],
        }
    }

    /// Where the smallest `disks` disks stand.
    pub fn position(&self, pegs: usize, disks: u64) -> Position {
        self.places(pegs, disks).into()
    }

    /// The same in the form that the solvers work on.
    pub(crate) fn places(&self, pegs: usize, disks: u64) -> Places {
        let places = (0..disks as usize).map(|index| self.peg_of(Disk::at_index(index)));
        Places::new(pegs, places.collect())
    }

    /// This layout in its simplest form, if it suits a puzzle of this size.
    fn checked(self, pegs: usize, disks: u64, what: Subject) -> Result<Layout> {
        match self {
            Layout::Tower(peg) => Ok(Layout::Tower(peg.among(pegs)?)),
            Layout::Spread(position) => {
                check_size(&position, pegs, disks, what)?;
                Ok(position.into())
            }
        }
    }
}

impl From<Position> for Layout {
    fn from(position: Position) -> Layout {
        match position.tower() {
            None if position.disks() > 0 => Layout::Spread(position),
            peg => Layout::Tower(peg.unwrap_or_default()),
        }
    }
}

pub(crate) fn check_size(
    position: &Position,
    pegs: usize,
    disks: u64,
    what: Subject,
) -> Result<()> {
    if position.pegs() != pegs {
        invalid!(OtherPegs { what, found: position.pegs(), pegs });
    } else if position.disks() as u64 != disks {
        invalid!(OtherDisks { what, disks: position.disks(), wanted: disks });
    }
    Ok(())
}

/// When a puzzle is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The disks stand so.
    Exactly(Layout),
    /// A tower stands on any peg but this one.
    AnyTower {
        /// The peg on which a tower started.
        except: Option<Peg>,
    },
}

/// Rules, a start and a goal, checked once when it is built.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    disks: u64,
    start: Layout,
    goal: Goal,
    priority: Option<Priority>,
}

impl Puzzle {
    /// The puzzle of taking `disks` disks from `start` to `goal`, or without a goal to a tower on
    /// any peg but the one where a tower starts.
    pub fn new(rules: Rules, disks: u64, start: Layout, goal: Option<Layout>) -> Result<Puzzle> {
        let start = start.checked(rules.pegs(), disks, Subject::Start)?;
        let goal = match goal {
            Some(goal) => Goal::Exactly(goal.checked(rules.pegs(), disks, Subject::Goal)?),
            None => Goal::AnyTower { except: start.tower() },
        };
        Ok(Puzzle { rules, disks, start, goal, priority: None })
    }

    /// A tower on one of three pegs, played by a priority strategy until it stands on another.
    pub fn with_priority(disks: u64, from: Peg, priority: Priority) -> Result<Puzzle> {
        let classic = Puzzle::new(Rules::parse("classic", None)?, disks, Layout::Tower(from), None);
        Ok(Puzzle { priority: Some(priority), ..classic? })
    }

    /// What is left of this puzzle once `position` is reached: the same rules and goal, to be
    /// solved as cheaply as possible.
    pub fn resumed(&self, position: Position) -> Result<Puzzle> {
        let start = Layout::Spread(position).checked(self.pegs(), self.disks, Subject::Position)?;
        Ok(Puzzle { start, priority: None, ..self.clone() })
    }

    /// This puzzle with a tower of another height. Fails if the start or the goal is not a tower.
    pub fn with_disks(&self, disks: u64) -> Result<Puzzle> {
        if self.start.tower().is_none() || matches!(self.goal, Goal::Exactly(Layout::Spread(_))) {
            invalid!(RangeAndPosition);
        }
        Ok(Puzzle { disks, ..self.clone() })
    }

    /// A tower under these rules and this strategy. Without `to`, it may end on any other peg.
    pub fn with_tower(&self, disks: u64, from: Peg, to: Option<Peg>) -> Result<Puzzle> {
        let tower =
            Puzzle::new(self.rules.clone(), disks, Layout::Tower(from), to.map(Layout::Tower))?;
        Ok(Puzzle { priority: self.priority.clone().filter(|_| to.is_none()), ..tower })
    }

    /// The pegs other than `peg` that are not the start of a tower, and that the rules treat as they
    /// treat `peg`.
    pub fn pegs_like(&self, peg: Peg) -> Vec<Peg> {
        let twins = self.rules.twins(|other| Some(other) != self.start.tower());
        let own = twins.into_iter().find(|twins| twins.contains(&peg)).unwrap_or_default();
        own.into_iter().filter(|&other| other != peg).collect()
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.rules.pegs()
    }

    /// The number of disks.
    pub fn disks(&self) -> u64 {
        self.disks
    }

    /// Where the disks start.
    pub fn start(&self) -> &Layout {
        &self.start
    }

    /// The start, disk by disk. Fails past [`limits::PLAN_DISKS`].
    pub fn start_position(&self) -> Result<Position> {
        limits::check_plan(self.disks)?;
        Ok(self.start.position(self.pegs(), self.disks))
    }

    /// When the puzzle is over.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The strategy that is played, if the puzzle is not simply to be solved cheaply.
    pub fn priority(&self) -> Option<&Priority> {
        self.priority.as_ref()
    }

    /// Whether the puzzle settles every move itself, so that neither its goal nor its way is a choice.
    pub fn is_prescribed(&self) -> bool {
        self.priority.is_some()
    }

    /// Refuses a strategy for a `job` that only makes sense without one.
    pub fn without_priority(&self, job: &str) -> Result<()> {
        if self.priority.is_some() {
            invalid!(PriorityAndJob { job: job.into() });
        }
        Ok(())
    }

    /// Whether the puzzle is over at `position`.
    pub fn is_goal(&self, position: &Position) -> bool {
        match &self.goal {
            _ if self.disks == 0 => true,
            Goal::Exactly(Layout::Spread(goal)) => goal == position,
            Goal::Exactly(Layout::Tower(peg)) => position.tower() == Some(*peg),
            Goal::AnyTower { except } => position.tower().is_some_and(|peg| Some(peg) != *except),
        }
    }
}
