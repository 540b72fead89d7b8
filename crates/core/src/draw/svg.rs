//! The single position and the sheet of steps, and what all pictures of a scene share.

use super::stage::{ALARM, INK, fitting, round};
use super::{Caption, Slice, escape, said};
use crate::error::too_much;
use crate::{Result, Worded};
use std::fmt::Write;

/// The height of a line of a caption.
const LINE: f64 = 24.0;

/// The most disks that a sheet or the frames of an animation draw in all, once for each move.
const MOST_DISKS: usize = 100_000;

/// The shape of a slide.
const SLIDE: (f64, f64) = (16.0, 9.0);

/// A whole picture around `body`.
pub(super) fn document(slice: &Slice, (width, height): (f64, f64), body: &str) -> String {
    let title = said(&Caption::Title { puzzle: slice.scene.puzzle.title() }, &slice.voice);
    let (width, height, language) = (round(width), round(height), slice.voice.language().code());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" xml:lang="{language}" fill="{INK}" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" text-anchor="middle"><title>{title}</title>
{body}
</svg>
"#
    )
}

/// Lines of text under a picture of this size, each shrunk to fit. Those that tell of a mistake
/// have its colour.
pub(super) fn captions(slice: &Slice, lines: &[Caption], (width, top): (f64, f64)) -> String {
    let line = |(index, caption): (usize, &Caption)| {
        let (text, y) = (caption.words(&slice.voice), round(top + 20.0 + LINE * index as f64));
        let is_bad = matches!(
            caption,
            Caption::Fault { .. } | Caption::Illegal { .. } | Caption::Waste { .. }
        );
        let colour = if is_bad { format!(r#" fill="{ALARM}""#) } else { String::new() };
        let (x, size) = (round(width / 2.0), fitting(&text, width - 16.0, slice.text_size));
        format!(
            r#"<text class="caption" x="{x}" y="{y}" font-size="{size}"{colour}>{}</text>"#,
            escape(&text)
        )
    };
    lines.iter().enumerate().map(line).collect()
}

/// The height that so many lines of [`captions`] take.
pub(super) fn room_for(lines: usize) -> f64 {
    10.0 + LINE * lines as f64
}

/// The size of one position with its caption.
pub(super) fn panel_size(slice: &Slice) -> (f64, f64) {
    (slice.stage.width, slice.stage.height + room_for(1 + usize::from(slice.has_remarks())))
}

/// The caption of a view, and the mark of its move if that is illegal.
pub(super) fn remarks(slice: &Slice, view: usize) -> String {
    let (stage, fault) = (&slice.stage, slice.fault.filter(|_| view > slice.moves.len()));
    fault.map_or(String::new(), |fault| stage.refusal(fault.pegs))
        + &captions(slice, &slice.captions(view), (stage.width, stage.height))
}

pub(super) fn check_disks(slice: &Slice) -> Result<()> {
    if slice.views() * slice.start.disks() > MOST_DISKS {
        too_much!(Sheet { most: MOST_DISKS });
    }
    Ok(())
}

pub(super) fn still(slice: &Slice) -> String {
    let stage = &slice.stage;
    let body = stage.backdrop() + &stage.disks(&slice.start) + &remarks(slice, slice.views() - 1);
    document(slice, panel_size(slice), &body)
}

/// Every view on one slide, in as many columns as makes the views largest.
pub(super) fn steps(slice: &Slice) -> Result<String> {
    check_disks(slice)?;
    let (stage, panels, (width, height)) = (&slice.stage, slice.views(), panel_size(slice));
    let unit = |columns: usize| {
        let across = (width + 30.0) * columns as f64 / SLIDE.0;
        across.max((height + 16.0) * panels.div_ceil(columns) as f64 / SLIDE.1).ceil()
    };
    // Of grids that fit equally well, the one with the fewest gaps.
    let columns = (1..=panels)
        .min_by_key(|&columns| (unit(columns) as u64, panels.next_multiple_of(columns)));
    let columns = columns.unwrap_or(1);
    let size = (SLIDE.0 * unit(columns), SLIDE.1 * unit(columns));
    let cell = (size.0 / columns as f64, size.1 / panels.div_ceil(columns) as f64);
    let (mut body, mut position) = (String::new(), slice.start.clone());
    for panel in 0..panels {
        let x = round(cell.0 * ((panel % columns) as f64 + 0.5) - width / 2.0);
        let y = round(cell.1 * ((panel / columns) as f64 + 0.5) - height / 2.0);
        let picture = stage.backdrop() + &stage.disks(&position) + &remarks(slice, panel);
        let _ = writeln!(body, r#"<g class="panel" transform="translate({x} {y})">{picture}</g>"#);
        slice.moves.get(panel).into_iter().for_each(|&mv| position.apply(mv));
    }
    Ok(document(slice, size, &body))
}
