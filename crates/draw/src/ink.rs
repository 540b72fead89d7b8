//! The colours, the measures and the small marks that all pictures share.

use hanoi_core::Disk;
use maud::{Markup, html};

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

/// The colours that letters stand for, in the order of [`Colour::index`](hanoi_core::Colour::index): red,
/// blue, green, yellow, orange, purple, white and black.
const NAMED_COLOURS: [(&str, &str); 8] = [
    ("#d1302b", "#fff"),
    ("#2166d1", "#fff"),
    ("#1d8540", "#fff"),
    ("#f5dc3b", "#111"),
    ("#f28e1c", "#111"),
    ("#8a4bbf", "#fff"),
    ("#fafafa", "#111"),
    ("#1c1c1c", "#fff"),
];

/// The colours that the other letters take in turn. None of them looks like a named one.
const OTHER_COLOURS: [(&str, &str); 6] = [
    ("#f4a6c6", "#111"),
    ("#5fd3cf", "#111"),
    ("#8c5a33", "#fff"),
    ("#b4dc62", "#111"),
    ("#a6a6a6", "#111"),
    ("#c9b8f0", "#111"),
];

/// The colour in which a disk is drawn, and that of its label. A disk without a colour gets one by its size.
pub fn colours_of(disk: Disk) -> (&'static str, &'static str) {
    let Some(colour) = disk.colour else { return COLOURS[disk.index() % COLOURS.len()] };
    match colour.index().checked_sub(NAMED_COLOURS.len()) {
        Some(other) => OTHER_COLOURS[other % OTHER_COLOURS.len()],
        None => NAMED_COLOURS[colour.index()],
    }
}

/// The red of a mistake, which can also be read on both.
pub(super) const ALARM: &str = "#d6342c";

/// The blue that marks what a picture is about.
pub(super) const MARK: &str = "#1485cc";

/// A point of a picture, as its x and its y.
pub(super) type Point = (f64, f64);

/// A coordinate without needless digits.
pub(super) fn round(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// About how wide `text` is. No font is at hand to ask, so this allows for a wide one.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    0.6 * size * hanoi_words::width(text) as f64
}

/// The size, up to `most`, at which `text` fits a width.
pub(super) fn fitting(text: &str, width: f64, most: f64) -> f64 {
    round((width / text_width(text, 1.0)).min(most))
}

/// The cross that marks an illegal move.
pub(super) fn cross((x, y): Point, arm: f64) -> Markup {
    let span = 2.0 * arm;
    let lines = format!("M{x} {y}m-{arm}-{arm}l{span} {span}m0-{span}l-{span} {span}");
    html! { path d=(lines) stroke=(ALARM) stroke-width="4.5" {} }
}

/// The value of `transform` that moves something to a point.
pub(super) fn translation((x, y): Point) -> String {
    format!("translate({x} {y})")
}

/// The value of `points` for a line or an outline through these.
pub(super) fn point_list(points: impl Iterator<Item = Point>) -> String {
    points.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}
