//! Where pegs and disks stand in a picture, and how they look.

use super::ink::{
    ALARM, COLOURS, INK, MARK, Point, colours_of, cross, fitting, round, translation,
};
use super::lanes::Lanes;
use hanoi_core::{Disk, Move, Peg, Position, Rules};
use maud::{Markup, html};

const MARGIN: f64 = 12.0;

/// A disk in a picture, and its middle.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub disk: Disk,
    pub point: Point,
}

/// Where a move ends, and the place of its disk among the sprites.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub sprite: usize,
    pub point: Point,
}

pub(super) struct Canvas {
    pub names: Vec<String>,
    pub width: f64,
    pub height: f64,
    /// The height at which disks travel.
    pub lift: f64,
    sizes: usize,
    /// For each peg, how many disks it is drawn to hold, if the pegs have heights.
    heights: Vec<usize>,
    /// The width that one peg has to itself.
    slot: f64,
    thickness: f64,
    floor: f64,
    lanes: Lanes,
}

impl Canvas {
    pub(super) fn new(rules: &Rules, start: &Position, names: Vec<String>) -> Canvas {
        // A peg that could hold more than all the disks is drawn to hold one more.
        let drawn = |&height: &u32| (start.disks() + 1).min(height as usize);
        let heights: Vec<usize> = rules.heights().iter().map(drawn).collect();
        let (sizes, disks) =
            (start.sizes(), heights.iter().copied().max().unwrap_or(start.disks()));
        // Many pegs share a width at which the numbers can still be read on a phone.
        let slot = round((130.0 + 9.0 * sizes as f64).min(760.0 / rules.pegs() as f64).max(110.0));
        let thickness = (420.0 / disks.max(1) as f64).min(if disks > 10 { 20.0 } else { 24.0 });
        let lift = MARGIN + 12.0;
        let floor = round(lift + 36.0 + thickness * disks.max(2) as f64);
        let lanes = Lanes::new(rules);
        let width = round(slot * rules.pegs() as f64 + 2.0 * MARGIN);
        Canvas {
            names,
            width,
            height: floor + 40.0 + lanes.height(),
            lift,
            sizes,
            heights,
            slot,
            thickness,
            floor,
            lanes,
        }
    }

    fn x(&self, peg: Peg) -> f64 {
        round(MARGIN + self.slot * (f64::from(peg.0) + 0.5))
    }

    /// Where a disk rests that has `under` disks beneath it.
    fn point(&self, peg: Peg, under: usize) -> Point {
        (self.x(peg), round(self.floor - self.thickness * (under as f64 + 0.5)))
    }

    /// Each disk of `position`, the smallest first, and then where each of `moves` takes one of them.
    pub(super) fn sprites(
        &self,
        position: &Position,
        moves: &[Move],
    ) -> (Vec<Sprite>, Vec<Landing>) {
        let (mut sprites, mut stacks) = (Vec::new(), vec![Vec::new(); position.pegs()]);
        for (sprite, (disk, peg)) in position.placed().enumerate().rev() {
            sprites.push(Sprite { disk, point: self.point(peg, stacks[peg.index()].len()) });
            stacks[peg.index()].push(sprite);
        }
        sprites.reverse();
        let land = |&Move { from, to, .. }: &Move| {
            let sprite = stacks[from.index()].pop().expect("the move is legal");
            let point = self.point(to, stacks[to.index()].len());
            stacks[to.index()].push(sprite);
            Landing { sprite, point }
        };
        (sprites, moves.iter().map(land).collect())
    }

    /// The floor, the pegs, their names, and the arcs if the rules restrict them.
    pub(super) fn backdrop(&self) -> Markup {
        let floor = self.floor;
        let top = |peg: Peg| match self.heights.get(peg.index()) {
            Some(&height) => round(floor - self.thickness * (height as f64 + 0.25)),
            None => self.lift + 20.0,
        };
        html! {
            rect x=(MARGIN) y=(floor) width=(self.width - 2.0 * MARGIN) height="8" rx="4" {}
            @for (peg, name) in Peg::all(self.names.len()).zip(&self.names) {
                @let (x, size) = (self.x(peg), fitting(name, 0.85 * self.slot, 18.0));
                rect x=(x - 3.5) y=(top(peg)) width="7" height=(round(floor - top(peg) + 4.0)) rx="3.5" {}
                text x=(x) y=(floor + 30.0) font-size=(size) font-weight="600" { (name) }
            }
            (self.lanes.draw(floor + 40.0, |peg| self.x(peg)))
        }
    }

    /// The line and the head of an arrow over the pegs. The line has a `gap` on each side of its middle.
    fn arrow(&self, start: f64, end: f64, gap: f64) -> [String; 2] {
        let (low, high) = (self.lift + 14.0, self.lift - 8.0);
        let (middle, way) = (round(start.midpoint(end)), (end - start).signum());
        let [near, far, out, back] =
            [middle - gap * way, middle + gap * way, start + 14.0 * way, end - 14.0 * way]
                .map(round);
        [
            format!(
                "M{start} {low}Q{start} {high} {out} {high}H{near}M{far} {high}H{back}Q{end} {high} {end} {low}"
            ),
            format!("M{end} {low}m-6-8l6 9 6-9"),
        ]
    }

    /// The move that has led to `position`: an arrow over the pegs, and a ring around its disk.
    pub(super) fn mark(&self, position: &Position, Move { disk, from, to }: Move) -> Markup {
        let under = position.placed().filter(|&(_, peg)| peg == to).count() - 1;
        let (width, height) = (round(self.disk_width(disk) + 6.0), round(self.thickness + 4.0));
        html! {
            g.moved fill="none" stroke=(MARK) stroke-width="3.5" stroke-linecap="round" {
                path d=(self.arrow(self.x(from), self.x(to), 0.0).concat()) {}
                rect transform=(translation(self.point(to, under))) x=(-width / 2.0) y=(-height / 2.0)
                    width=(width) height=(height) rx=(round(height / 2.4)) {}
            }
        }
    }

    /// An illegal move: an arrow over the pegs that is crossed out. Where the move does not join two
    /// pegs of the puzzle, there is only the cross.
    pub(super) fn refusal(&self, (from, to): (Peg, Peg)) -> Markup {
        let [start, end] =
            [from, to].map(|peg| (peg.index() < self.names.len()).then(|| self.x(peg)));
        let (middle, arrow) = match (start, end) {
            (Some(start), Some(end)) if from != to => {
                let [line, head] = self.arrow(start, end, 16.0);
                (
                    round(start.midpoint(end)),
                    html! { path d=(line) stroke-dasharray="6 6" {} path d=(head) {} },
                )
            }
            _ => (start.or(end).unwrap_or(self.width / 2.0), html! {}),
        };
        html! {
            g.refusal fill="none" stroke=(ALARM) stroke-width="2.5" stroke-linecap="round" {
                (arrow) (cross((middle, self.lift - 8.0), 9.0))
            }
        }
    }

    fn disk_width(&self, disk: Disk) -> f64 {
        let (narrowest, widest) = (0.26 * self.slot, self.slot - 14.0);
        // Coloured disks that all have one size are as wide as a middle disk.
        let rank = if self.sizes == 1 && disk.colour.is_some() { 1 } else { disk.index() };
        round(narrowest + (widest - narrowest) * rank as f64 / (self.sizes.max(3) - 1) as f64)
    }

    /// A disk at `point`, with `extra` elements in its group.
    pub(super) fn disk(&self, disk: Disk, point: Point, extra: Markup) -> Markup {
        let width = self.disk_width(disk);
        let height = round(self.thickness - (self.thickness / 12.0).min(1.5));
        let (fill, ink) = colours_of(disk);
        // White and black need an outline on a page of their own colour.
        let outline = disk.colour.map(|_| INK);
        let size = round((self.thickness * 0.72).min(15.0));
        html! {
            g.disk transform=(translation(point)) {
                rect x=(-width / 2.0) y=(-height / 2.0) width=(width) height=(height)
                    rx=(round(height / 2.4)) fill=(fill) stroke=[outline] {}
                @if size >= 4.0 {
                    text y=(round(size * 0.36)) font-size=(size) font-weight="700" fill=(ink) { (disk.label(self.sizes)) }
                }
                (extra)
            }
        }
    }

    /// Every disk of `position`, smallest first.
    pub(super) fn disks(&self, position: &Position) -> Markup {
        let mut sprites = self.sprites(position, &[]).0;
        if self.thickness >= 1.0 {
            return self.disks_at(&sprites);
        }
        // Disks that are thinner than a pixel cannot be told apart. Those of one width make one block.
        let outline = |sprite: &Sprite| (sprite.point.0, self.disk_width(sprite.disk).round());
        sprites.sort_by(|one, other| one.point.0.total_cmp(&other.point.0));
        let block = |run: &[Sprite]| {
            let ((x, width), top) = (outline(&run[0]), run[0].point.1 - self.thickness / 2.0);
            let height = self.thickness * run.len() as f64 + 0.02;
            format!(
                "M{} {}h{width}v{}h-{width}z",
                round(x - width / 2.0),
                round(top),
                round(height)
            )
        };
        let runs = sprites.chunk_by(|one, other| outline(one) == outline(other));
        html! { path d=(runs.map(block).collect::<String>()) fill=(COLOURS[1].0) {} }
    }

    /// The disks of these sprites.
    pub(super) fn disks_at(&self, sprites: &[Sprite]) -> Markup {
        html! {
            @for sprite in sprites {
                (self.disk(sprite.disk, sprite.point, html! {}))
            }
        }
    }
}
