//! The animation, the single position and the sheet of steps.

use super::stage::{INK, Point, round};
use super::{Slice, escape};
use crate::{Disk, Error, Result};
use std::fmt::Write;

/// The room for a caption.
const CAPTION: f64 = 34.0;

/// The most disks that a sheet of steps draws in all.
const MOST_SHEET_DISKS: usize = 100_000;

/// How long the animation rests before the first move and after the last, in moves.
const REST: f64 = 1.5;

/// When in its time a move's disk is at the top, over the other peg, and down.
const PHASES: [f64; 3] = [0.27, 0.63, 0.9];

/// A whole picture around `body`.
pub(super) fn document(slice: &Slice, (width, height): (f64, f64), body: &str) -> String {
    let (title, width, height) =
        (escape(&slice.scene.puzzle.to_string()), round(width), round(height));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" fill="{INK}" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" text-anchor="middle"><title>Tower of Hanoi: {title}</title>
{body}
</svg>
"#
    )
}

/// The caption after so many moves, shrunk to fit if it is long.
fn caption(slice: &Slice, moves: usize, attributes: &str, extra: &str) -> String {
    let (stage, text) = (&slice.stage, slice.caption(moves));
    let size = round((1.7 * stage.width / text.chars().count() as f64).min(17.0));
    let (x, y) = (stage.width / 2.0, stage.height + 20.0);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}"{attributes}>{}{extra}</text>"#,
        escape(&text)
    )
}

pub(super) fn still(slice: &Slice) -> String {
    let stage = &slice.stage;
    let body = stage.backdrop() + &stage.disks(&slice.start) + &caption(slice, 0, "", "");
    document(slice, (stage.width, stage.height + CAPTION), &body)
}

pub(super) fn steps(slice: &Slice) -> Result<String> {
    let (stage, panels) = (&slice.stage, slice.moves.len() + 1);
    if panels * slice.start.disks() > MOST_SHEET_DISKS {
        return Err(Error::Limit(
            "the sheet is too large: the limit is 100,000 disks in all; draw a slice with \
             --skip and --limit"
                .into(),
        ));
    }
    let (width, height) = (stage.width + 30.0, stage.height + CAPTION + 10.0);
    let columns = (panels as f64 * height / width).sqrt().round().clamp(1.0, 4.0) as usize;
    let (mut body, mut position) = (String::new(), slice.start.clone());
    for panel in 0..panels {
        let (x, y) =
            (15.0 + width * (panel % columns) as f64, round(height * (panel / columns) as f64));
        let picture = stage.backdrop() + &stage.disks(&position) + &caption(slice, panel, "", "");
        let _ = writeln!(body, r#"<g transform="translate({x} {y})">{picture}</g>"#);
        slice.moves.get(panel).into_iter().for_each(|&mv| position.apply(mv));
    }
    Ok(document(slice, (width * columns as f64, height * panels.div_ceil(columns) as f64), &body))
}

pub(super) fn animation(slice: &Slice) -> String {
    let (stage, moves) = (&slice.stage, slice.moves.len());
    let beats = moves as f64 + 2.0 * REST;
    // A long solution goes faster, but never too fast to follow.
    let seconds = round(beats * (30.0 / beats).clamp(0.35, 1.0));
    let timing = format!(r#"dur="{seconds}s" repeatCount="indefinite""#);
    let time = |beat: f64| format!("{:.6}", (beat + REST) / beats);

    let (resting, landings) = stage.points(&slice.start, &slice.moves);
    let mut tracks: Vec<Vec<(String, Point)>> =
        resting.iter().map(|&point| vec![("0".into(), point)]).collect();
    for (beat, (mv, &to)) in slice.moves.iter().zip(&landings).enumerate() {
        let track = &mut tracks[mv.disk.index()];
        let from = track[track.len() - 1].1;
        let points = [from, (from.0, stage.lift), (to.0, stage.lift), to];
        track
            .extend([0.0].iter().chain(&PHASES).map(|phase| time(beat as f64 + phase)).zip(points));
    }
    let mut body = stage.backdrop();
    for (index, mut track) in tracks.into_iter().enumerate() {
        track.push(("1".into(), track[track.len() - 1].1));
        let times: Vec<&str> = track.iter().map(|(time, _)| &time[..]).collect();
        let values: Vec<String> = track.iter().map(|(_, (x, y))| format!("{x} {y}")).collect();
        let motion = format!(
            r#"<animateTransform attributeName="transform" type="translate" {timing} calcMode="spline" keyTimes="{}" values="{}" keySplines="{}"/>"#,
            times.join(";"),
            values.join(";"),
            vec![".4 0 .6 1"; track.len() - 1].join(";")
        );
        body += "\n";
        body += &stage.disk(
            Disk::at_index(index),
            resting[index],
            if track.len() > 2 { &motion } else { "" },
        );
    }
    for shown in 0..=moves {
        let from = if shown == 0 { "0".into() } else { time(shown as f64 - 1.0) };
        let until = if shown == moves { "1".into() } else { time(shown as f64) };
        let switch = format!(
            r#"<animate attributeName="visibility" {timing} calcMode="discrete" keyTimes="0;{from};{until}" values="hidden;visible;hidden"/>"#
        );
        body += "\n";
        body += &caption(
            slice,
            shown,
            if shown == 0 { "" } else { r#" visibility="hidden""# },
            &switch,
        );
    }
    document(slice, (stage.width, stage.height + CAPTION), &body)
}
