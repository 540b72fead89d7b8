//! Two parts of all puzzles, for training and for testing.

use hanoi_core::{Error, Peg, Position, Result, invalid};
use hanoi_words::excerpt;
use siphasher::sip::SipHasher24;

/// The part that a puzzle belongs to. Its start and its goal decide that, and no seed or rule does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// About four puzzles in five.
    Train,
    /// The others, and every puzzle from a tower to a tower.
    Test,
}

/// What is left of a puzzle without the names of its pegs, and without the largest disks that are
/// already in place, since no cheapest solution moves those. It is the start and the goal of each
/// disk, the largest first, with the pegs numbered in the order in which they come.
fn outline(start: &Position, goal: &Position) -> Vec<[u8; 2]> {
    let mut met: Vec<Peg> = Vec::new();
    let mut number = |peg: Peg| {
        if !met.contains(&peg) {
            met.push(peg);
        }
        met.iter().take_while(|&&known| known != peg).count() as u8
    };
    let ends = start.placed().zip(goal.placed()).map(|((_, from), (_, to))| (from, to));
    let moving = ends.rev().skip_while(|(from, to)| from == to);
    moving.map(|(from, to)| [number(from), number(to)]).collect()
}

impl Split {
    /// One puzzle in so many is for testing.
    pub(super) const ONE_IN: u64 = 5;

    /// The part of a start and a goal. Users rely on it across releases, so it must not change.
    pub(super) fn of(start: &Position, goal: &Position) -> Split {
        // A puzzle that is played backwards has the same solution, read from its end.
        let outline = outline(start, goal).min(outline(goal, start));
        let is_tower_to_tower = outline.iter().all(|pegs| *pegs == [0, 1]);
        let hash = SipHasher24::new().hash(outline.as_flattened());
        if is_tower_to_tower || hash.is_multiple_of(Split::ONE_IN) {
            Split::Test
        } else {
            Split::Train
        }
    }
}

impl std::str::FromStr for Split {
    type Err = Error;

    fn from_str(text: &str) -> Result<Split> {
        match text {
            "train" => Ok(Split::Train),
            "test" => Ok(Split::Test),
            _ => invalid!(NotASplit { text: excerpt(text) }),
        }
    }
}
