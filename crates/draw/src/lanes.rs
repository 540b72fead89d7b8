//! The allowed moves, as arrows under the pegs. Arrows share a lane only where they do not overlap,
//! so none crosses another or its cost.

use super::ink::{INK, fitting, round, text_width};
use hanoi_core::{Peg, Rules};
use maud::{Markup, html};

/// More arrows than this would be a picture of their own.
const MOST_ARROWS: usize = 40;

const LANE: f64 = 18.0;

/// The size of a cost's digits.
const DIGITS: f64 = 13.0;

struct Arrow {
    from: Peg,
    to: Peg,
    both_ways: bool,
    cost: Option<u32>,
}

impl Arrow {
    fn overlaps(&self, other: &Arrow) -> bool {
        let ends = |arrow: &Arrow| (arrow.from.min(arrow.to), arrow.from.max(arrow.to));
        ends(self).0 < ends(other).1 && ends(other).0 < ends(self).1
    }

    /// The arrow between two points of a lane, with a gap for its cost.
    fn draw(&self, (start, end): (f64, f64), y: f64) -> Markup {
        let (way, middle) = ((end - start).signum(), round(start.midpoint(end)));
        let label = self.cost.map(|cost| cost.to_string());
        let gap = label.as_ref().map_or(0.0, |label| text_width(label, DIGITS) / 2.0 + 5.0);
        let gap = way * gap.min((end - start).abs() / 2.0 - 13.0);
        let [start, end] = [start + 5.0 * way, end - 5.0 * way].map(round);
        let head = |tip: f64, way: f64| format!("M{tip} {y}l{} -4.5v9z", -9.0 * way);
        let line = format!(
            "M{} {y}H{}M{} {y}H{}",
            round(start + if self.both_ways { 6.0 * way } else { 0.0 }),
            round(middle - gap),
            round(middle + gap),
            round(end - 6.0 * way),
        );
        html! {
            path d=(line) stroke=(INK) stroke-width="1.5" {}
            path d=(head(end, way)) {}
            @if self.both_ways { path d=(head(start, -way)) {} }
            @if let Some(label) = label {
                @let size = fitting(&label, 2.0 * gap.abs() - 4.0, DIGITS);
                text.cost x=(middle) y=(round(y + 0.35 * size)) font-size=(size) { (label) }
            }
        }
    }
}

pub(super) struct Lanes(Vec<Vec<Arrow>>);

impl Lanes {
    /// There are none where every move is allowed and costs 1. The shortest arrows come first.
    pub(super) fn new(rules: &Rules) -> Lanes {
        let arrow = |(from, to, cost): (Peg, Peg, u32)| {
            let (both_ways, cost) =
                (rules.cost(to, from) == Some(cost), rules.has_costs().then_some(cost));
            (from < to || !both_ways).then_some(Arrow { from, to, both_ways, cost })
        };
        let mut arrows: Vec<Arrow> = rules.arcs().filter_map(arrow).collect();
        if rules.is_complete() && !rules.has_costs() || arrows.len() > MOST_ARROWS {
            arrows.clear();
        }
        arrows.sort_by_key(|arrow| (arrow.from.0.abs_diff(arrow.to.0), arrow.from > arrow.to));
        let mut lanes: Vec<Vec<Arrow>> = Vec::new();
        for arrow in arrows {
            match lanes.iter_mut().find(|lane| !lane.iter().any(|other| other.overlaps(&arrow))) {
                Some(lane) => lane.push(arrow),
                None => lanes.push(vec![arrow]),
            }
        }
        Lanes(lanes)
    }

    pub(super) fn height(&self) -> f64 {
        LANE * self.0.len() as f64
    }

    /// The arrows from `top` down. `x` gives the middle of each peg.
    pub(super) fn draw(&self, top: f64, x: impl Fn(Peg) -> f64) -> Markup {
        html! {
            @for (index, lane) in self.0.iter().enumerate() {
                @let y = round(top + LANE * (index as f64 + 0.5));
                @for arrow in lane { (arrow.draw((x(arrow.from), x(arrow.to)), y)) }
            }
        }
    }
}
