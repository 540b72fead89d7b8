//! The graph of all three-peg positions, which is a Sierpinski triangle.

use super::ink::{COLOURS, INK, Point, colours_of, cross, fitting, point_list, round, translation};
use super::{Caption, Slice, said, svg};
use hanoi_core::{Board, Move, Peg, Position, Result, Rules, too_much};
use maud::{Markup, html};

const MOST_DISKS: usize = 6;

/// Up to this many disks there is room to draw every position, on a card.
const CARD_DISKS: usize = 3;
const CARD: (f64, f64) = (78.0, 44.0);

/// The size of the corners' labels, which can still be read where the picture is as narrow as a phone.
const LABEL: f64 = 38.0;

const SIDE: f64 = 760.0;
const MARGIN: f64 = 80.0;
const HEIGHT: f64 = SIDE * 0.866;

/// Each disk, from the largest, picks one of three half-size triangles. Within that the other two
/// pegs trade corners, which brings the two ends of every move side by side.
fn place(position: &Position) -> Point {
    let mut corners = [(SIDE / 2.0, 0.0), (0.0, HEIGHT), (SIDE, HEIGHT)];
    let whole = ((1 << position.disks()) - 1).max(1);
    let (mut x, mut y) = (MARGIN, MARGIN);
    for (smaller, (_, peg)) in position.placed().enumerate().rev() {
        let share = f64::from(1 << smaller) / f64::from(whole);
        (x, y) = (x + share * corners[peg.index()].0, y + share * corners[peg.index()].1);
        corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
    }
    (round(x), round(y))
}

/// The two ends of each legal move from a position, and whether the move cannot be taken back.
fn edges(rules: &Rules, position: &Position) -> Vec<([Point; 2], bool)> {
    let edge = |(mv, _): (Move, u32)| {
        let mut next = position.clone();
        next.apply(mv);
        ([place(position), place(&next)], rules.cost(mv.to, mv.from).is_none())
    };
    Board::new(rules, position).legal_moves().map(edge).collect()
}

/// The head of an arrow, in the middle of an edge.
fn arrow_head([(x, y), (to_x, to_y)]: [Point; 2], size: f64) -> Markup {
    let angle = round((to_y - y).atan2(to_x - x).to_degrees());
    let middle = translation((round(x.midpoint(to_x)), round(y.midpoint(to_y))));
    html! { path d="M6 0L-5 5V-5Z" transform={ (middle) " rotate(" (angle) ") scale(" (size) ")" } {} }
}

fn has_cards(position: &Position) -> bool {
    (1..=CARD_DISKS).contains(&position.disks())
}

/// The little towers of a position, on a card with an `outline` of some colour and width.
fn card(position: &Position, (colour, thickness): (&str, f64)) -> Markup {
    let (slot, floor, disk_height) = (CARD.0 / 3.0 - 2.0, CARD.1 / 2.0 - 6.0, 9.0);
    html! {
        g.position transform=(translation(place(position))) {
            title { (position) }
            rect x=(-CARD.0 / 2.0) y=(-CARD.1 / 2.0) width=(CARD.0) height=(CARD.1) rx="6" fill="#fff"
                stroke=(colour) stroke-width=(thickness) {}
            @for (x, stack) in [-slot, 0.0, slot].into_iter().zip(position.stacks()) {
                path d=(format!("M{x} {floor}v-32m-10 32h20")) stroke=(INK) stroke-width="1.5" {}
                @for (under, disk) in (1u8..).zip(stack) {
                    @let width = 2.0 + 7.0 * f64::from(disk.size);
                    rect x=(x - width / 2.0) y=(floor - disk_height * f64::from(under)) width=(width)
                        height=(disk_height - 1.0) rx="3" fill=(colours_of(disk).0) stroke=[disk.colour.map(|_| INK)] {}
                }
            }
        }
    }
}

/// A position as a card or as a dot. An end of the way has a `colour`.
fn node(position: &Position, radius: f64, colour: Option<&str>) -> Markup {
    let (x, y) = place(position);
    match colour {
        _ if has_cards(position) => {
            card(position, colour.map_or((INK, 1.2), |colour| (colour, 7.0)))
        }
        Some(colour) => html! { circle cx=(x) cy=(y) r=(radius + 4.0) fill=(colour) {} },
        None => html! { circle.position cx=(x) cy=(y) r=(radius) { title { (position) } } },
    }
}

/// The label of a corner, where all the disks are on one peg.
fn corner_label(slice: &Slice, peg: Peg) -> Markup {
    let (below, label) =
        (MARGIN + HEIGHT + CARD.1 / 2.0 + LABEL, said(&Caption::AllOn { peg }, &slice.voice));
    let (x, y, anchor) = match peg.index() {
        0 => (MARGIN + SIDE / 2.0, MARGIN - CARD.1 / 2.0 - 14.0, "middle"),
        1 => (MARGIN - CARD.0 / 2.0, below, "start"),
        _ => (MARGIN + SIDE + CARD.0 / 2.0, below, "end"),
    };
    let size = fitting(&label, SIDE / 2.0, LABEL);
    html! { text x=(x) y=(round(y)) font-size=(size) text-anchor=(anchor) { (label) } }
}

/// Refuses the disks and pegs of a position whose graph cannot be drawn.
pub(super) fn check(start: &Position) -> Result<()> {
    if start.pegs() != 3 || start.disks() > MOST_DISKS || start.sizes() < start.disks() {
        too_much!(Graph { most: MOST_DISKS });
    }
    Ok(())
}

pub(super) fn graph(slice: &Slice) -> Result<String> {
    let (rules, disks) = (slice.scene.timeline.puzzle.rules(), slice.start.disks());
    let radius = round((SIDE / f64::from(1 << disks) / 7.0).clamp(2.0, 7.0));
    let positions = slice.start.all_like(rules, usize::MAX).unwrap_or_default();
    let edges: Vec<_> = positions.iter().flat_map(|position| edges(rules, position)).collect();
    let lines: String =
        edges.iter().map(|([(x, y), (to_x, to_y)], _)| format!("M{x} {y}L{to_x} {to_y}")).collect();

    let mut position = slice.start.clone();
    let mut way = vec![place(&position)];
    for &mv in &slice.moves {
        position.apply(mv);
        way.push(place(&position));
    }
    let (orange, blue, end) = (COLOURS[0].0, COLOURS[4].0, place(&position));
    let (size, legend) = ((SIDE + 2.0 * MARGIN, round(HEIGHT + 2.0 * MARGIN)), legend(slice));
    let body = html! {
        path d=(lines) fill="none" stroke=(INK) stroke-width="1.2" {}
        polyline points=(point_list(way.iter().copied())) fill="none" stroke=(orange)
            stroke-width=(radius + 1.0) stroke-linejoin="round" stroke-linecap="round" {}
        @for (ends, is_one_way) in edges {
            @if is_one_way { (arrow_head(ends, round(radius / 5.0))) }
        }
        @for position in &positions { (node(position, radius, None)) }
        @for peg in positions.iter().filter_map(Position::tower) { (corner_label(slice, peg)) }
        (node(&slice.start, radius, Some(orange)))
        (node(&position, radius, Some(blue)))
        @if slice.fault.is_some() { (cross(end, radius + 9.0)) }
        (svg::captions(slice, &legend, size))
    };
    Ok(svg::document(slice, (size.0, size.1 + svg::room_for(legend.len())), body))
}

/// What the nodes and the lines are, and the wasted and the illegal move of an attempt.
fn legend(slice: &Slice) -> Vec<Caption> {
    let (rules, cards) = (slice.scene.timeline.puzzle.rules(), has_cards(&slice.start));
    let has =
        |both_ways| rules.arcs().any(|(from, to, _)| rules.cost(to, from).is_some() == both_ways);
    let cost: u64 =
        slice.moves.iter().filter_map(|mv| rules.cost(mv.from, mv.to)).map(u64::from).sum();
    let lines = [
        Some(if cards { Caption::Card { pegs: Peg::all(3).collect() } } else { Caption::Dot }),
        has(true).then_some(Caption::Edge),
        has(false).then_some(Caption::Arrow),
        Some(Caption::Way { size: rules.size(slice.moves.len().into(), cost.into()), cards }),
    ];
    let mistakes =
        (0..slice.views()).map(|view| slice.captions(view)).filter(|lines| lines.len() > 1);
    lines.into_iter().flatten().chain(mistakes.flatten()).collect()
}
