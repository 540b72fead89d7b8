//! The graph of all three-peg positions, which is a Sierpinski triangle.

use super::stage::{COLOURS, INK, Point, round};
use super::{Slice, escape, svg};
use crate::{Board, Error, Peg, Position, Result};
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
        return Err(Error::Limit(format!(
            "the graph is drawn for three pegs and up to {MOST_DISKS} disks"
        )));
    }
    let labelled = disks <= LABELLED_DISKS;
    let radius = round((SIDE / f64::from(1 << disks) / 7.0).clamp(2.0, 7.0));
    let (mut edges, mut heads, mut nodes) = (String::new(), String::new(), String::new());
    for number in 0..3u32.pow(disks as u32) {
        let position = Position::unchecked(
            3,
            (0..disks as u32).map(|disk| Peg((number / 3u32.pow(disk) % 3) as u8)).collect(),
        );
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
        let tower = position
            .tower()
            .map(|peg| format!("all on {}", escape(&slice.stage.names[peg.index()])));
        let label = match (tower, position.places().first()) {
            (Some(tower), Some(peg)) => {
                Some((tower, 0.0, if peg.0 == 0 { -20.0 } else { 32.0 }, "middle"))
            }
            _ if !labelled => None,
            _ if y > MARGIN + HEIGHT - 1.0 => Some((position.to_string(), 0.0, 30.0, "middle")),
            _ => Some(beside(&position, (x, y))),
        };
        if let Some((text, dx, dy, anchor)) = label {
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
    let (middle, bottom) = (MARGIN + SIDE / 2.0, round(HEIGHT + 2.0 * MARGIN));
    let moves = crate::counted(slice.moves.len(), "move");
    let body = format!(
        r#"<path d="{edges}" fill="none" stroke="{INK}" stroke-width="1.2"/>
<polyline points="{points}" fill="none" stroke="{orange}" stroke-width="{}" stroke-linejoin="round" stroke-linecap="round"/>
{heads}{nodes}{ends}
<text x="{middle}" y="{bottom}" font-size="18">{moves}, from the orange dot to the blue one</text>"#,
        radius + 1.0
    );
    Ok(svg::document(slice, (SIDE + 2.0 * MARGIN, bottom + 20.0), &body))
}

/// A label on the side of a point that has no edges: away from the middle of its own small triangle.
fn beside(position: &Position, (x, y): Point) -> (String, f64, f64, &'static str) {
    let with_smallest_on =
        |peg| place(&Position::unchecked(3, [&[peg], &position.places()[1..]].concat()));
    let middle = Peg::all(3).map(|peg| with_smallest_on(peg).0).sum::<f64>() / 3.0;
    let toward = if (x - middle).abs() < 1.0 { x - MARGIN - SIDE / 2.0 } else { x - middle };
    let on_base = Peg::all(3).filter(|&peg| (with_smallest_on(peg).1 - y).abs() < 1.0).count() == 2;
    let dy = if on_base { -8.0 } else { 4.0 };
    if toward < 0.0 {
        (position.to_string(), -13.0, dy, "end")
    } else {
        (position.to_string(), 13.0, dy, "start")
    }
}
