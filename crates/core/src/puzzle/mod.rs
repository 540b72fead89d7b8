//! What is asked: pegs, moves, positions, rules, and their text forms.

mod board;
mod pieces;
mod position;
mod priority;
mod rules;
mod spec;

pub use board::{Board, Reason};
pub use pieces::{Disk, Move, Peg};
pub use position::Position;
pub(crate) use position::{digits, number};
pub use priority::Priority;
pub use rules::Rules;
pub use spec::Spec;

use crate::error::invalid;
use crate::{Result, limits};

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

    pub(crate) fn peg_of(&self, disk: Disk) -> Peg {
        match self {
            Layout::Tower(peg) => *peg,
            Layout::Spread(position) => position.places()[disk.index()],
        }
    }

    /// Where the smallest `disks` disks stand.
    pub(crate) fn position(&self, pegs: usize, disks: u64) -> Position {
        let places = (0..disks as usize).map(|index| self.peg_of(Disk::at_index(index)));
        Position::unchecked(pegs, places.collect())
    }

    /// This layout in its simplest form, if it suits a puzzle of this size.
    fn checked(self, pegs: usize, disks: u64, role: &str) -> Result<Layout> {
        match self {
            Layout::Tower(peg) => Ok(Layout::Tower(peg.among(pegs)?)),
            Layout::Spread(position) => {
                check_size(&position, pegs, disks, role)?;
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

pub(crate) fn check_size(position: &Position, pegs: usize, disks: u64, role: &str) -> Result<()> {
    if position.pegs() != pegs {
        invalid!("{role} has {} pegs, but the puzzle has {pegs}; make them agree", position.pegs());
    } else if position.disks() as u64 != disks {
        let found = crate::counted(position.disks(), "disk");
        invalid!("{role} has {found}, but the puzzle has {disks}; make them agree");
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
        let start = start.checked(rules.pegs(), disks, "the start")?;
        let goal = match goal {
            Some(goal) => Goal::Exactly(goal.checked(rules.pegs(), disks, "the goal (--to)")?),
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
        let start = Layout::Spread(position).checked(self.pegs(), self.disks, "the position")?;
        Ok(Puzzle { start, priority: None, ..self.clone() })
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

    /// Refuses a strategy for a `job` that only makes sense without one.
    pub(crate) fn without_priority(&self, job: &str) -> Result<()> {
        if self.priority.is_some() {
            invalid!(
                "--priority does not go with {job}; leave it out, and use --to any for its goal"
            );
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

impl std::fmt::Display for Puzzle {
    /// A phrase such as "3 disks from A to C, classic rules".
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let layout = |layout: &Layout| match layout {
            Layout::Tower(peg) => peg.to_string(),
            Layout::Spread(position) => crate::excerpt(&position.to_string()),
        };
        let goal = match &self.goal {
            Goal::Exactly(goal) => layout(goal),
            Goal::AnyTower { except: Some(_) } => "another peg".into(),
            Goal::AnyTower { except: None } => "any peg".into(),
        };
        write!(f, "{} from {} to {goal}", crate::counted(self.disks, "disk"), layout(&self.start))?;
        if self.pegs() > 3 {
            write!(f, " on {} pegs", self.pegs())?;
        }
        match (&self.priority, self.rules.name()) {
            (Some(priority), _) => write!(f, ", by the priority {priority}"),
            (None, Some(name)) => write!(f, ", {name} rules"),
            (None, None) => write!(f, ", arcs {}", crate::excerpt(&self.rules.to_string())),
        }
    }
}
