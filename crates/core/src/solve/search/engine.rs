//! The choice among the ways to search. It depends on the puzzle alone, so that neither memory nor
//! threads can change a plan.

use super::classes::{self, Classes};
use super::pages::Pages;
use super::space;
use super::symmetry::renamings;
use crate::puzzle::{Places, Rules};
use crate::solve::tuning::{BITMAP_ARCS, BITMAP_PEGS, DENSE_POSITIONS, LARGE_CLASS};

/// What a search over classes holds for each, at most.
const CLASS_BYTES: f64 = 256.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Engine {
    /// A breadth-first search over [bitmaps](super::bitmap), for equal costs.
    Bitmap,
    /// [Dijkstra's search](super::cheapest) over single positions.
    Positions,
    /// [Dijkstra's search](super::sparse) over classes, where many empty pegs are interchangeable.
    Classes,
}

impl Engine {
    fn choose(rules: &Rules, ends: [&Places; 2], is_dense: bool) -> Engine {
        let has_few_arcs = rules.arcs().count() <= BITMAP_ARCS * rules.pegs();
        let suits_bitmap = is_dense && has_few_arcs && rules.uniform_cost().is_some();
        let (groups, disks) = (classes::groups(rules, &ends), ends[0].disks());
        let suits_classes = classes::largest_class(&groups, disks) >= LARGE_CLASS
            && Classes::new(rules, &groups, disks).is_some();
        match (suits_bitmap, suits_classes) {
            (true, _) if !suits_classes || rules.pegs() <= BITMAP_PEGS => Engine::Bitmap,
            (_, true) => Engine::Classes,
            _ => Engine::Positions,
        }
    }

    /// The engine for a search between two positions.
    pub(super) fn between(rules: &Rules, ends: [&Places; 2]) -> Engine {
        let most = if rules.pegs() > 5 { DENSE_POSITIONS } else { space::MOST };
        Engine::choose(rules, ends, (rules.pegs() as f64).powi(ends[0].disks() as i32) <= most)
    }

    /// The engine for a complete search.
    pub(super) fn for_survey(rules: &Rules, start: &Places) -> Engine {
        Engine::choose(rules, [start, start], true)
    }

    /// About the bytes that it would hold if it reached every position.
    pub(super) fn bytes_for_all(self, rules: &Rules, ends: [&Places; 2]) -> f64 {
        let (pegs, disks) = (rules.pegs(), ends[0].disks());
        let positions = (pegs as f64).powi(disks as i32);
        match self {
            // A bit a position, and half as much again for the frontier.
            Engine::Bitmap => {
                let orders = renamings(rules, ends).len();
                1.5 * positions * space::bytes_per_position(pegs) / orders as f64
            }
            // The logs take about as much as the pages.
            Engine::Positions => 2.0 * Pages::bytes_for_all(pegs, disks),
            Engine::Classes => {
                let groups = classes::groups(rules, &ends);
                let labels: usize = groups.iter().map(|group| group.len().min(disks)).sum();
                CLASS_BYTES * (labels as f64).powi(disks as i32)
            }
        }
    }
}
