//! Where pegs and disks stand in a picture, and how they look.

use super::escape;
use crate::{Disk, Move, Peg, Position, Rules};
use std::fmt::Write;

/// A grey that can be read on both white and black.
pub(super) const INK: &str = "#737c88";

/// The colours of Okabe and Ito, which colour-blind viewers can tell apart, each with the colour
/// of its number.
pub(super) const COLOURS: [(&str, &str); 7] = [
    ("#e69f00", "#111"),
    ("#56b4e9", "#111"),
    ("#009e73", "#111"),
    ("#f0e442", "#111"),
    ("#0072b2", "#fff"),
    ("#d55e00", "#111"),
    ("#cc79a7", "#111"),
];

/// More arcs than this would hide each other.
const MOST_ARCS: usize = 40;

const MARGIN: f64 = 12.0;

/// The middle of a disk.
pub(super) type Point = (f64, f64);

/// An arc under the pegs.
struct Arrow {
    from: Peg,
    to: Peg,
    both_ways: bool,
    cost: Option<u32>,
    depth: f64,
}

pub(super) struct Stage {
    pub names: Vec<String>,
    pub width: f64,
    pub height: f64,
    /// The height at which disks travel.
    pub lift: f64,
    disks: usize,
    /// The width that one peg has to itself.
    slot: f64,
    thickness: f64,
    floor: f64,
    arrows: Vec<Arrow>,
}

/// A coordinate without needless digits.
pub(super) fn round(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn arrows(rules: &Rules) -> Vec<Arrow> {
    let arrow = |(from, to, cost): (Peg, Peg, u32)| {
        let back = rules.cost(to, from);
        let (both_ways, cost) = (back == Some(cost), rules.has_costs().then_some(cost));
        // The way back hangs lower than the way there.
        let rank = 2 * from.0.abs_diff(to.0).min(6) - u8::from(from < to || back.is_none());
        let depth = 4.0 + f64::from(rank) * if cost.is_some() { 22.0 } else { 11.0 };
        (from < to || !both_ways).then_some(Arrow { from, to, both_ways, cost, depth })
    };
    let arrows: Vec<Arrow> = rules.arcs().filter_map(arrow).collect();
    let plain = rules.is_complete() && !rules.has_costs();
    if plain || arrows.len() > MOST_ARCS { Vec::new() } else { arrows }
}

impl Stage {
    pub(super) fn new(rules: &Rules, disks: usize, names: Vec<String>) -> Stage {
        // Many pegs share a width at which the numbers can still be read on a phone.
        let slot = round((130.0 + 9.0 * disks as f64).min(760.0 / rules.pegs() as f64).max(110.0));
        let thickness = (420.0 / disks.max(1) as f64).min(if disks > 10 { 20.0 } else { 24.0 });
        let lift = MARGIN + 12.0;
        let floor = round(lift + 36.0 + thickness * disks.max(2) as f64);
        let arrows = arrows(rules);
        let below = arrows.iter().map(|arrow| arrow.depth + 14.0).fold(0.0, f64::max);
        let width = round(slot * rules.pegs() as f64 + 2.0 * MARGIN);
        Stage {
            names,
            width,
            height: floor + 40.0 + below,
            lift,
            disks,
            slot,
            thickness,
            floor,
            arrows,
        }
    }

    fn x(&self, peg: Peg) -> f64 {
        round(MARGIN + self.slot * (f64::from(peg.0) + 0.5))
    }

    /// Where a disk rests that has `under` disks beneath it.
    fn point(&self, peg: Peg, under: usize) -> Point {
        (self.x(peg), round(self.floor - self.thickness * (under as f64 + 0.5)))
    }

    /// Where each disk is in `position`, smallest first, and then where each of `moves` lands.
    pub(super) fn points(&self, position: &Position, moves: &[Move]) -> (Vec<Point>, Vec<Point>) {
        let mut heights = vec![0; position.pegs()];
        let mut land = |from: Option<Peg>, to: Peg| {
            from.into_iter().for_each(|from| heights[from.index()] -= 1);
            heights[to.index()] += 1;
            self.point(to, heights[to.index()] - 1)
        };
        let mut resting: Vec<Point> =
            position.places().iter().rev().map(|&peg| land(None, peg)).collect();
        resting.reverse();
        (resting, moves.iter().map(|mv| land(Some(mv.from), mv.to)).collect())
    }

    /// The floor, the pegs, their names, and the arcs if the rules restrict them.
    pub(super) fn backdrop(&self) -> String {
        let Stage { floor, .. } = self;
        let (top, length) = (self.lift + 20.0, self.width - 2.0 * MARGIN);
        let mut out =
            format!(r#"<rect x="{MARGIN}" y="{floor}" width="{length}" height="8" rx="4"/>"#);
        for (peg, name) in Peg::all(self.names.len()).zip(&self.names) {
            let (x, size) =
                (self.x(peg), round((1.5 * self.slot / name.chars().count() as f64).min(18.0)));
            let _ = write!(
                out,
                r#"<rect x="{}" y="{top}" width="7" height="{}" rx="3.5"/><text x="{x}" y="{}" font-size="{size}" font-weight="600">{}</text>"#,
                x - 3.5,
                round(floor - top + 4.0),
                floor + 30.0,
                escape(name)
            );
        }
        out.extend(self.arrows.iter().map(|arrow| self.arrow(arrow)));
        out
    }

    fn arrow(&self, &Arrow { from, to, both_ways, cost, depth }: &Arrow) -> String {
        let inset = if from < to { 10.0 } else { -10.0 };
        let (start, end, y) = (self.x(from) + inset, self.x(to) - inset, self.floor + 38.0);
        let (middle, bend) = (round(start.midpoint(end)), y + 2.0 * depth);
        // Heads sit some way along the curve, where those of several arcs do not meet.
        let head = |tip: f64| {
            const ALONG: f64 = 0.8;
            let (x, y) = (
                middle + (tip - middle) * (2.0 * ALONG - 1.0),
                y + 4.0 * depth * ALONG * (1.0 - ALONG),
            );
            let angle =
                (4.0 * depth * (1.0 - 2.0 * ALONG)).atan2(2.0 * (tip - middle)).to_degrees();
            let (x, y, angle) = (round(x), round(y), round(angle));
            format!(r#"<path d="M6 0L-5 5V-5Z" transform="translate({x} {y}) rotate({angle})"/>"#)
        };
        let line = format!(
            r#"<path d="M{start} {y}Q{middle} {bend} {end} {y}" fill="none" stroke="{INK}" stroke-width="1.5"/>"#
        );
        let label = cost.map(|cost| {
            format!(r#"<text x="{middle}" y="{}" font-size="13">{cost}</text>"#, y + depth - 4.0)
        });
        line + &head(end)
            + &if both_ways { head(start) } else { String::new() }
            + &label.unwrap_or_default()
    }

    /// A disk at `point`, with `extra` elements in its group.
    pub(super) fn disk(&self, disk: Disk, (x, y): Point, extra: &str) -> String {
        let (narrowest, widest) = (0.26 * self.slot, self.slot - 14.0);
        let width = round(
            narrowest
                + (widest - narrowest) * disk.index() as f64
                    / self.disks.max(3).saturating_sub(1) as f64,
        );
        let height = round(self.thickness - (self.thickness / 12.0).min(1.5));
        let (fill, ink) = COLOURS[disk.index() % COLOURS.len()];
        let size = round((self.thickness * 0.72).min(15.0));
        let number = if size < 4.0 {
            String::new()
        } else {
            format!(
                r#"<text y="{}" font-size="{size}" font-weight="700" fill="{ink}">{disk}</text>"#,
                round(size * 0.36)
            )
        };
        format!(
            r#"<g class="disk" transform="translate({x} {y})"><rect x="{}" y="{}" width="{width}" height="{height}" rx="{}" fill="{fill}"/>{number}{extra}</g>"#,
            -width / 2.0,
            -height / 2.0,
            round(height / 2.4)
        )
    }

    /// Every disk of `position`, smallest first.
    pub(super) fn disks(&self, position: &Position) -> String {
        let points = self.points(position, &[]).0.into_iter().enumerate();
        points.map(|(index, point)| self.disk(Disk::at_index(index), point, "")).collect()
    }
}
