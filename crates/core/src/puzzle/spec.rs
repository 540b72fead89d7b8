//! A puzzle as people name it.

use super::{Goal, Layout, Position, Priority, Puzzle, Rules};
use crate::error::{Result, invalid};
use crate::limits;
use crate::mistakes::Subject;
use crate::number::{half_width, parse_bounded, parse_range};
use crate::pieces::Peg;
use hanoi_words::excerpt;

/// The unchecked text of a puzzle: the words of the command line, one field an option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    /// A number of disks, or a position.
    pub start: String,
    /// The peg on which a tower starts; A by default.
    pub from: Option<String>,
    /// A peg, a position, or `any`; the last peg by default.
    pub to: Option<String>,
    /// The number of pegs; by default what the rest implies, or 3.
    pub pegs: Option<String>,
    /// A rule set's name, or arcs; `classic` by default.
    pub rules: Option<String>,
    /// The ranking of a priority strategy.
    pub priority: Option<String>,
}

impl Spec {
    /// The one way in which a puzzle is written with all its options.
    pub fn of(puzzle: &Puzzle) -> Spec {
        let (start, from) = match puzzle.start() {
            Layout::Tower(peg) => (puzzle.disks().to_string(), Some(peg.to_string())),
            Layout::Spread(position) => (position.to_string(), None),
        };
        let to = match puzzle.goal() {
            _ if puzzle.is_prescribed() => None,
            Goal::Exactly(Layout::Tower(peg)) => Some(peg.to_string()),
            Goal::Exactly(Layout::Spread(position)) => Some(position.to_string()),
            Goal::AnyTower { .. } => Some("any".into()),
        };
        let (pegs, rules) = (Some(puzzle.pegs().to_string()), Some(puzzle.rules().to_string()));
        Spec { start, from, to, pegs, rules, priority: puzzle.priority().map(ToString::to_string) }
    }
}

impl Puzzle {
    /// [`parse`](Puzzle::parse), where the start may also be a range of heights such as `1..20`. It then
    /// gives the puzzle with the tallest tower, and the first height.
    pub fn parse_heights(spec: &Spec) -> Result<(Puzzle, Option<u64>)> {
        let start = half_width(&spec.start);
        // `1-5` and `1:5` are meant as ranges too, and are told how to write one.
        let is_digits = |part: &str| part.trim().parse::<u64>().is_ok();
        let is_range = start.contains("..")
            || start.split_once(['-', ':']).is_some_and(|(a, b)| is_digits(a) && is_digits(b));
        if !is_range || Position::has_marks(&start) {
            return Ok((Puzzle::parse(spec)?, None));
        }
        let (first, last) =
            parse_range(&start, Subject::Disks, limits::MODULAR_DISKS)?.into_inner();
        if first > last {
            invalid!(BackwardRange { first, last });
        } else if spec.to.as_deref().is_some_and(Position::has_marks) {
            invalid!(RangeAndPosition);
        }
        Ok((Puzzle::parse(&Spec { start: last.to_string(), ..spec.clone() })?, Some(first)))
    }

    /// Checks the text of a puzzle. Options that contradict each other are refused by name.
    pub fn parse(spec: &Spec) -> Result<Puzzle> {
        let [from, to] = [&spec.from, &spec.to].map(|text| text.as_deref().map(half_width));
        let spec = &Spec { start: half_width(&spec.start), from, to, ..spec.clone() };
        let start = Position::parse_if_stacks(&spec.start)?;
        let goal = spec.to.as_deref().map(Position::parse_if_stacks).transpose()?.flatten();
        let rules = Rules::parse(
            spec.rules.as_deref().unwrap_or("classic"),
            stated_pegs(spec, start.as_ref(), goal.as_ref())?,
        )?;
        let from = spec.from.as_deref().map(Peg::parse).transpose()?;
        let (disks, start) = match start {
            Some(position) if from.is_some() && from != position.tower() => {
                invalid!(FromAndPosition)
            }
            Some(position) => (position.disks() as u64, position.into()),
            None if spec.start.contains(',') => {
                invalid!(NotAStart { text: excerpt(&spec.start) })
            }
            None => (
                parse_bounded(&spec.start, Subject::Disks, 0..=limits::MODULAR_DISKS)?,
                Layout::Tower(from.unwrap_or_default()),
            ),
        };
        if let Some(order) = &spec.priority {
            return match start {
                _ if spec.to.is_some() => {
                    invalid!(PriorityAndGoal)
                }
                _ if rules.pegs() != 3 => invalid!(PriorityAndPegs),
                _ if rules.name() != Some("classic") => {
                    invalid!(PriorityAndRules)
                }
                Layout::Tower(from) => Puzzle::with_priority(disks, from, Priority::parse(order)?),
                Layout::Spread(_) => {
                    invalid!(PriorityAndPosition)
                }
            };
        }
        let goal = match (goal, spec.to.as_deref().map(str::trim)) {
            (Some(position), _) => Some(Layout::Spread(position)),
            (None, None) => Some(Layout::Tower(Peg(rules.pegs() as u8 - 1))),
            (None, Some(any)) if any.eq_ignore_ascii_case("any") => None,
            (None, Some(text)) => match Peg::parse(text) {
                Ok(peg) => Some(Layout::Tower(peg)),
                Err(_) => invalid!(NotAGoal {
                    text: excerpt(text),
                    hint: crate::error::suggestion(text, ["any"])
                }),
            },
        };
        Puzzle::new(rules, disks, start, goal)
    }
}

/// The number of pegs that `pegs` or a position states.
fn stated_pegs(
    spec: &Spec,
    start: Option<&Position>,
    goal: Option<&Position>,
) -> Result<Option<usize>> {
    let shown = start.or(goal).map(Position::pegs);
    let Some(text) = &spec.pegs else { return Ok(shown) };
    let pegs = parse_bounded(text, Subject::Pegs, 3..=limits::PEGS as u64)? as usize;
    match shown {
        Some(shown) if shown != pegs => {
            invalid!(PegsAndPosition { pegs, shown })
        }
        _ => Ok(Some(pegs)),
    }
}

impl std::str::FromStr for Puzzle {
    type Err = crate::error::Error;

    /// Reads a number of disks or a position, with every option at its default.
    fn from_str(start: &str) -> Result<Puzzle> {
        Puzzle::parse(&Spec { start: start.into(), ..Spec::default() })
    }
}

impl Peg {
    /// Reads a letter in either case, or a number from 1.
    pub fn parse(text: &str) -> Result<Peg> {
        match (text.trim().as_bytes(), text.trim().parse::<usize>()) {
            ([letter], _) if letter.is_ascii_alphabetic() => {
                Ok(Peg(letter.to_ascii_uppercase() - b'A'))
            }
            (_, Ok(number @ 1..=limits::PEGS)) => Ok(Peg(number as u8 - 1)),
            _ => invalid!(NotAPeg { text: excerpt(text), most: limits::PEGS }),
        }
    }

    /// This peg, if a puzzle of `pegs` pegs has it.
    pub(crate) fn among(self, pegs: usize) -> Result<Peg> {
        if self.index() >= pegs {
            invalid!(NoSuchPeg { peg: self, last: Peg(pegs as u8 - 1) });
        }
        Ok(self)
    }
}
