//! The ranking of the six three-peg moves that defines a priority strategy.

use super::Arcs;
use super::rules::{arc_name, list_items, parse_arc};
use crate::error::{Result, invalid};
use crate::number::half_width;
use crate::pieces::Peg;
use hanoi_words::{Voice, Worded, excerpt};
use std::fmt;

/// The six moves on three pegs, best first. Each turn plays the best legal one that does not
/// touch the disk moved last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Priority(Vec<(Peg, Peg)>);

impl Priority {
    /// Reads an order such as `AB,BC,CA,BA,CB,AC`, with commas or spaces.
    pub fn parse(text: &str) -> Result<Priority> {
        let mut order = Vec::new();
        for item in list_items(&half_width(text)) {
            let arc = parse_arc(item).filter(|&(from, to)| from != to && from.max(to).index() < 3);
            match arc {
                None => invalid!(NotInOrder { text: excerpt(item) }),
                Some(arc) if order.contains(&arc) => {
                    invalid!(TwiceInOrder { arc: item.into() })
                }
                Some(arc) => order.push(arc),
            }
        }
        let mut arcs = Peg::all(3).flat_map(|from| Peg::all(3).map(move |to| (from, to)));
        if let Some((from, to)) = arcs.find(|arc| arc.0 != arc.1 && !order.contains(arc)) {
            invalid!(MissingInOrder { arc: arc_name(from, to) });
        }
        Ok(Priority(order))
    }

    /// The moves in their order.
    pub fn arcs(&self) -> Arcs {
        Arcs(self.0.iter().map(|&(from, to)| (from, to, 1)).collect())
    }

    /// Where the best-ranked move from one of the three pegs leads.
    pub fn favourite(&self, from: Peg) -> Peg {
        self.0.iter().find(|arc| arc.0 == from).expect("all six moves are ranked").1
    }
}

impl fmt::Display for Priority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.arcs().words(Voice::plain()))
    }
}
