//! What is asked: pegs, moves, positions, rules, and their text forms.

mod board;
mod disk_set;
mod phrases;
mod places;
mod position;
mod priority;
mod rules;
mod space;
mod spec;
mod text;

pub use board::{Board, Reason};
pub use disk_set::{Copies, DiskSet, Kind};
pub use phrases::{Arcs, Instruction, Objection, Phrase, Title};
pub(crate) use places::{Places, digits, number};
pub use position::Position;
pub use priority::Priority;
pub use rules::Rules;
pub use spec::Spec;

use crate::error::{Result, invalid};
use crate::mistakes::Subject;
use crate::pieces::Peg;

/// Where the disks stand. A tower takes no memory, however tall it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// All disks on one peg, in the order of their [`DiskSet`].
    Tower(Peg),
    /// Disks on several pegs, or in another order.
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

    /// The peg of a disk of this size. Of several, it is the one furthest to the left.
    #[inline]
    pub fn peg_of(&self, size: u32) -> Peg {
        match self {
            Layout::Tower(peg) => *peg,
            Layout::Spread(position) => position.places()[position.disks_up_to(size - 1)],
        }
    }

    /// Where the smallest `disks` disks stand, if all sizes differ.
    pub(crate) fn places(&self, pegs: usize, disks: u64) -> Places {
        Places::new(pegs, (1..=disks as u32).map(|size| self.peg_of(size)).collect())
    }

    /// This layout in its simplest form, if it suits these disks and these rules.
    fn checked(self, rules: &Rules, set: &DiskSet, what: Subject) -> Result<Layout> {
        match self {
            Layout::Tower(peg) if !rules.has_room(peg.among(rules.pegs())?, set.height()) => {
                let (disks, height) = (set.disks().into(), rules.heights()[peg.index()]);
                invalid!(AboveHeight { what, peg, disks, height })
            }
            Layout::Tower(_) => Ok(self),
            Layout::Spread(position) => {
                set.check(&position, rules.pegs(), what.clone())?;
                position.check_heights(rules, &what)?;
                Ok(set.layout(position))
            }
        }
    }
}

impl From<Position> for Layout {
    /// The layout of a position, which is a tower only if its disks are plain.
    fn from(position: Position) -> Layout {
        match position.is_plain() {
            true => DiskSet::of(&position).layout(position),
            false => Layout::Spread(position),
        }
    }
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
    set: DiskSet,
    start: Layout,
    goal: Goal,
    priority: Option<Priority>,
}

impl Puzzle {
    /// The puzzle of taking some `disks` from `start` to `goal`, or without a goal to a tower on
    /// any peg but the one where a tower starts. A number stands for so many plain disks.
    pub fn new(
        rules: Rules,
        disks: impl Into<DiskSet>,
        start: Layout,
        goal: Option<Layout>,
    ) -> Result<Puzzle> {
        let set = disks.into();
        let start = start.checked(&rules, &set, Subject::Start)?;
        let goal = match goal {
            Some(goal) => Goal::Exactly(goal.checked(&rules, &set, Subject::Goal)?),
            None => Goal::AnyTower { except: start.tower() },
        };
        Ok(Puzzle { rules, set, start, goal, priority: None })
    }

    /// The puzzle of taking the disks of `start` to `goal`. A tower as the goal is that of the start,
    /// so the order of its colours must be clear.
    pub fn from_position(rules: Rules, start: Position, goal: Option<Layout>) -> Result<Puzzle> {
        let set = DiskSet::of(&start);
        let is_written = matches!(goal, Some(Layout::Spread(_)));
        if !(is_written || start.tower().is_some() || set.has_one_order()) {
            invalid!(UnclearOrder);
        }
        Puzzle::new(rules, set, Layout::Spread(start), goal)
    }

    /// A tower on one of three pegs, played by a priority strategy until it stands on another.
    pub fn with_priority(disks: u64, from: Peg, priority: Priority) -> Result<Puzzle> {
        let classic = Puzzle::new(Rules::parse("classic", None)?, disks, Layout::Tower(from), None);
        Ok(Puzzle { priority: Some(priority), ..classic? })
    }

    /// What is left of this puzzle once `position` is reached: the same rules and goal, to be
    /// solved as cheaply as possible.
    pub fn resumed(&self, position: Position) -> Result<Puzzle> {
        let start = Layout::Spread(position).checked(&self.rules, &self.set, Subject::Position)?;
        let (rules, set, goal) = (self.rules.clone(), self.set.clone(), self.goal.clone());
        Ok(Puzzle { rules, set, start, goal, priority: None })
    }

    /// This puzzle with another number of sizes. Fails if the start or the goal was given as a position.
    pub fn with_sizes(&self, sizes: u64) -> Result<Puzzle> {
        let (rules, set) = (self.rules.clone(), self.set.with_sizes(sizes)?);
        let (start, goal) = match (set.own_ends(self.pegs()), self.start.tower(), &self.goal) {
            (Some([start, goal]), ..) => (Layout::Spread(start), Some(Layout::Spread(goal))),
            (_, None, _) | (.., Goal::Exactly(Layout::Spread(_))) => invalid!(RangeAndPosition),
            (_, Some(from), _) => (Layout::Tower(from), self.exact_goal().cloned()),
        };
        let puzzle = Puzzle::new(rules, set, start, goal)?;
        Ok(Puzzle { priority: self.priority.clone(), ..puzzle })
    }

    /// A tower of plain disks under these arcs and this strategy, on pegs without heights. Without `to`,
    /// it may end on any other peg.
    pub fn with_tower(&self, disks: u64, from: Peg, to: Option<Peg>) -> Result<Puzzle> {
        let rules = self.rules.with_heights(&[])?;
        let tower = Puzzle::new(rules, disks, Layout::Tower(from), to.map(Layout::Tower))?;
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

    /// The disks.
    pub fn disk_set(&self) -> &DiskSet {
        &self.set
    }

    /// The number of sizes. Unless some disks share a size, it is the number of disks.
    pub fn sizes(&self) -> u64 {
        self.set.sizes()
    }

    /// Whether all the disks differ in size and no peg is ever full. Then a position is one peg for each
    /// disk, and small disks move as if the large ones were not there.
    pub fn is_simple(&self) -> bool {
        self.set.is_distinct() && !self.rules.is_tight_for(self.set.height())
    }

    /// Whether the distance from some position may take a search. Otherwise a formula gives every one.
    pub fn may_take_search(&self) -> bool {
        self.pegs() > 3 || !self.is_simple()
    }

    /// Where the disks start.
    pub fn start(&self) -> &Layout {
        &self.start
    }

    /// The start, disk by disk. Fails past [`PLAN_DISKS`](crate::limits::PLAN_DISKS).
    pub fn start_position(&self) -> Result<Position> {
        self.set.check_written()?;
        Ok(self.position_of(&self.start))
    }

    /// A layout, disk by disk, of a puzzle that has a [start position](Puzzle::start_position).
    pub fn position_of(&self, layout: &Layout) -> Position {
        self.set.position(layout, self.pegs())
    }

    /// When the puzzle is over.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal, unless any tower will do.
    pub fn exact_goal(&self) -> Option<&Layout> {
        if let Goal::Exactly(goal) = &self.goal { Some(goal) } else { None }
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
            _ if self.sizes() == 0 => true,
            Goal::Exactly(Layout::Spread(goal)) => goal == position,
            Goal::Exactly(Layout::Tower(peg)) => self.set.tower_in(position) == Some(*peg),
            Goal::AnyTower { except } => {
                self.set.tower_in(position).is_some_and(|peg| Some(peg) != *except)
            }
        }
    }
}
