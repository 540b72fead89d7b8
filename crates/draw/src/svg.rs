//! The single position and the sheet of steps, and what all pictures of a scene share.

use super::ink::{ALARM, INK, fitting, round, translation};
use super::{Caption, Slice, said};
use hanoi_core::{Result, too_much};
use hanoi_words::{Voice, Worded};
use maud::{Markup, html};

/// The height of a line of a caption.
const LINE: f64 = 24.0;

/// The most disks that a sheet or the frames of an animation draw in all, once for each move.
const MOST_DISKS: usize = 100_000;

/// The shape of a slide.
const SLIDE: (f64, f64) = (16.0, 9.0);

pub(super) const NAMESPACE: &str = "http://www.w3.org/2000/svg";

const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// A whole picture of a scene around `body`.
pub(super) fn document(slice: &Slice, size: (f64, f64), body: Markup) -> String {
    titled(
        &Caption::Title { puzzle: slice.scene.timeline.puzzle.title() },
        &slice.voice,
        size,
        body,
    )
}

/// A whole picture with this title around `body`.
pub(super) fn titled(
    title: &impl Worded,
    voice: &Voice,
    (width, height): (f64, f64),
    body: Markup,
) -> String {
    let (width, height, language) = (round(width), round(height), voice.language().code());
    let picture = html! {
        svg xmlns=(NAMESPACE) viewBox={ "0 0 " (width) " " (height) } width=(width) height=(height)
            role="img" xml:lang=(language) fill=(INK) font-family=(FONTS) text-anchor="middle" {
            title { (said(title, voice)) } "\n" (body) "\n"
        }
        "\n"
    };
    picture.into()
}

/// Lines of text under a picture of this size, each shrunk to fit. Those that tell of a mistake
/// have its colour.
pub(super) fn captions(slice: &Slice, lines: &[Caption], (width, top): (f64, f64)) -> Markup {
    let is_bad = |caption: &Caption| {
        matches!(caption, Caption::Fault { .. } | Caption::Illegal { .. } | Caption::Waste { .. })
    };
    html! {
        @for (index, caption) in lines.iter().enumerate() {
            @let words = said(caption, &slice.voice);
            text.caption x=(round(width / 2.0)) y=(round(top + 20.0 + LINE * index as f64))
                font-size=(fitting(&words, width - 16.0, slice.text_size))
                fill=[is_bad(caption).then_some(ALARM)] { (words) }
        }
    }
}

/// The height that so many lines of [`captions`] take.
pub(super) fn room_for(lines: usize) -> f64 {
    10.0 + LINE * lines as f64
}

/// The size of one position with its caption.
pub(super) fn panel_size(slice: &Slice) -> (f64, f64) {
    (slice.canvas.width, slice.canvas.height + room_for(1 + usize::from(slice.has_remarks())))
}

/// The caption of a view, and the mark of its move if that is illegal.
pub(super) fn remarks(slice: &Slice, view: usize) -> Markup {
    let (canvas, fault) = (&slice.canvas, slice.fault.filter(|_| view > slice.moves.len()));
    html! {
        @if let Some(fault) = fault { (canvas.refusal(fault.pegs)) }
        (captions(slice, &slice.captions(view), (canvas.width, canvas.height)))
    }
}

/// One view, with its disks as they have been drawn.
fn panel(slice: &Slice, disks: Markup, view: usize) -> Markup {
    html! { (slice.canvas.backdrop()) (disks) (remarks(slice, view)) }
}

pub(super) fn check_disks(slice: &Slice) -> Result<()> {
    if slice.views() * slice.start.disks() > MOST_DISKS {
        too_much!(Sheet { most: MOST_DISKS });
    }
    Ok(())
}

pub(super) fn still(slice: &Slice) -> String {
    let body = panel(slice, slice.canvas.disks(&slice.start), slice.views() - 1);
    document(slice, panel_size(slice), body)
}

/// Every view on one slide with its move marked, in as many columns as makes the views largest.
pub(super) fn steps(slice: &Slice) -> Result<String> {
    check_disks(slice)?;
    let (canvas, panels, (width, height)) = (&slice.canvas, slice.views(), panel_size(slice));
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
    let mut position = slice.start.clone();
    let views = (0..panels).map(|view| {
        let x = round(cell.0 * ((view % columns) as f64 + 0.5) - width / 2.0);
        let y = round(cell.1 * ((view / columns) as f64 + 0.5) - height / 2.0);
        let moved = view.checked_sub(1).and_then(|before| slice.moves.get(before));
        let disks = html! {
            (canvas.disks(&position))
            @if let Some(&moved) = moved { (canvas.mark(&position, moved)) }
        };
        let picture = panel(slice, disks, view);
        slice.moves.get(view).into_iter().for_each(|&mv| position.apply(mv));
        html! { g.panel transform=(translation((x, y))) { (picture) } "\n" }
    });
    Ok(document(slice, size, html! { @for view in views { (view) } }))
}
