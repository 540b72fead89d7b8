//! The graph of all three-peg positions, which is a Sierpinski triangle.

use super::stage::{COLOURS, INK, Point, cross, round};
use super::{Caption, Slice, said, svg};
use crate::error::too_much;
use crate::puzzle::digits;
use crate::{Board, Peg, Position, Result};
use std::fmt::Write;

const MOST_DISKS: usize = 6;

/// Up to this many disks there is room to label every position.
const LABELLED_DISKS: usize = 3;

const SIDE: f64 = 760.0;
const MARGIN: f64 = 70.0;
const HEIGHT: f64 = SIDE * 0.866;

/// Each disk, from the largest, picks one of three half-size triangles. Within that the other two
/// pegs trade corners, which brings the two ends of every move side by side.
fn place(position: &Position) -> Point {
    let mut corners = [(SIDE / 2.0, 0.0), (0.0, HEIGHT), (SIDE, HEIGHT)];
    let whole = ((1 << position.disks()) - 1).max(1);
    let (mut x, mut y) = (MARGIN, MARGIN);
    for (index, peg) in position.places().iter().enumerate().rev() {
        let share = f64::from(1 << index) / f64::from(whole);
        (x, y) = (x + share * corners[peg.index()].0, y + share * corners[peg.index()].1);
        corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
    }
    (round(x), round(y))
}

pub(super) fn graph(slice: &Slice) -> Result<String> {
    let (rules, disks) = (slice.scene.puzzle.rules(), slice.start.disks());
    if rules.pegs() != 3 || disks > MOST_DISKS {
        too_much!(Graph { most: MOST_DISKS });
    }
    let radius = round((SIDE / f64::from(1 << disks) / 7.0).clamp(2.0, 7.0));
    let (mut edges, mut heads, mut nodes) = (String::new(), String::new(), String::new());
    for number in 0..3u64.pow(disks as u32) {
        let position = Position::unchecked(3, digits(number, 3, disks).collect());
        let (x, y) = place(&position);
        for (mv, _) in Board::new(rules, &position).legal_moves() {
            let mut next = position.clone();
            next.apply(mv);
            let (to_x, to_y) = place(&next);
            let _ = write!(edges, "M{x} {y}L{to_x} {to_y}");
            if rules.cost(mv.to, mv.from).is_none() {
                let (angle, size) =
                    (round((to_y - y).atan2(to_x - x).to_degrees()), round(radius / 5.0));
                let (x, y) = (round(x.midpoint(to_x)), round(y.midpoint(to_y)));
                let _ = write!(
                    heads,
                    r#"<path d="M6 0L-5 5V-5Z" transform="translate({x} {y}) rotate({angle}) scale({size})"/>"#
                );
            }
        }
        let _ = write!(
            nodes,
            r#"<circle cx="{x}" cy="{y}" r="{radius}"><title>{position}</title></circle>"#
        );
        let tower = position.tower().map(|peg| said(&Caption::AllOn { peg }, &slice.voice));
        if let Some(text) =
            tower.or((disks > 0 && disks <= LABELLED_DISKS).then(|| position.to_string()))
        {
            let (dx, dy, anchor) =
                if y < MARGIN + 1.0 { (0.0, -20.0, "middle") } else { room(&position, (x, y)) };
            let _ = write!(
                nodes,
                r#"<text x="{}" y="{}" font-size="16" text-anchor="{anchor}">{text}</text>"#,
                x + dx,
                y + dy
            );
        }
    }

    let mut position = slice.start.clone();
    let mut way = vec![place(&position)];
    for &mv in &slice.moves {
        position.apply(mv);
        way.push(place(&position));
    }
    let points: String = way.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let dot = |(x, y): Point, colour: &str| {
        format!(r#"<circle cx="{x}" cy="{y}" r="{}" fill="{colour}"/>"#, radius + 4.0)
    };
    let (orange, blue) = (COLOURS[0].0, COLOURS[4].0);
    let ends = dot(way[0], orange) + &dot(way[way.len() - 1], blue);
    let refusal = slice.fault.map_or(String::new(), |_| cross(way[way.len() - 1], radius + 9.0));
    let (size, legend) = ((SIDE + 2.0 * MARGIN, round(HEIGHT + 1.7 * MARGIN)), legend(slice));
    let body = format!(
        r#"<path d="{edges}" fill="none" stroke="{INK}" stroke-width="1.2"/>
<polyline points="{points}" fill="none" stroke="{orange}" stroke-width="{}" stroke-linejoin="round" stroke-linecap="round"/>
{heads}{nodes}{ends}{refusal}
{}"#,
        radius + 1.0,
        svg::captions(slice, &legend, size)
    );
    Ok(svg::document(slice, (size.0, size.1 + svg::room_for(legend.len())), &body))
}

/// What the dots and the lines are, and the wasted and the illegal move of an attempt.
fn legend(slice: &Slice) -> Vec<Caption> {
    let (rules, is_labelled) = (slice.scene.puzzle.rules(), slice.start.disks() <= LABELLED_DISKS);
    let has =
        |both_ways| rules.arcs().any(|(from, to, _)| rules.cost(to, from).is_some() == both_ways);
    let cost: u64 =
        slice.moves.iter().filter_map(|mv| rules.cost(mv.from, mv.to)).map(u64::from).sum();
    let lines = [
        Some(if is_labelled {
            Caption::LabelledDot { pegs: Peg::all(3).collect() }
        } else {
            Caption::Dot
        }),
        has(true).then_some(Caption::Edge),
        has(false).then_some(Caption::Arrow),
        Some(Caption::Way { size: rules.size(slice.moves.len().into(), cost.into()) }),
    ];
    let mistakes =
        (0..slice.views()).map(|view| slice.captions(view)).filter(|lines| lines.len() > 1);
    lines.into_iter().flatten().chain(mistakes.flatten()).collect()
}

/// Where a label has room: beside its point, away from the middle of its own small triangle, or
/// below if an edge leaves on that side.
fn room(position: &Position, (x, y): Point) -> (f64, f64, &'static str) {
    let with = |disk: usize, peg: Peg| {
        let mut next = position.clone();
        next.places[disk] = peg;
        place(&next)
    };
    let middle = Peg::all(3).map(|peg| with(0, peg).0).sum::<f64>() / 3.0;
    let toward = if (x - middle).abs() < 1.0 { x - MARGIN - SIDE / 2.0 } else { x - middle };
    let places = position.places();
    let larger = places.iter().position(|&peg| peg != places[0]);
    let is_level =
        larger.is_some_and(|disk| (with(disk, places[0].third(places[disk])).1 - y).abs() < 1.0);
    match () {
        () if is_level || y > MARGIN + HEIGHT - 1.0 => (0.0, 28.0, "middle"),
        () if toward < 0.0 => (-13.0, -2.0, "end"),
        () => (13.0, -2.0, "start"),
    }
}
