//! The solved rate against the size of the puzzle, as a figure for a paper.

use super::axis::{Axis, Scale};
use super::ink::{COLOURS, Point, point_list, round, translation};
use super::svg::NAMESPACE;
use super::{Caption, said};
use hanoi_core::{Result, invalid, too_much};
use hanoi_words::{Voice, printable};
use maud::{Markup, html};

/// The left, top, right and bottom edges of the area inside the axes.
const AREA: [f64; 4] = [68.0, 20.0, 600.0, 340.0];

/// The places in [`COLOURS`] that show well as thin lines on white, in the order of use.
const LINE_COLOURS: [usize; 6] = [4, 5, 2, 6, 0, 1];

/// Curves differ in these too, so that they can be told apart in grey.
const MARKS: [&str; 5] = [
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.6-3.6h7.2v7.2h-7.2z",
    "m0-5l5 8.5h-10z",
    "m0-5l5 5-5 5-5-5z",
    "m0 5l5-8.5h-10z",
];

/// So many curves have a colour and a mark of their own.
const MOST_CURVES: usize = LINE_COLOURS.len() * MARKS.len();

/// The most characters of a name in the legend.
const LONGEST_NAME: usize = 80;

/// How many of some responses solve their puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    /// Those that do.
    pub solved: u64,
    /// Those that met a limit of tokens, whether or not they solve it.
    pub truncated: u64,
    /// All of them. There must be at least one.
    pub all: u64,
}

impl std::ops::AddAssign for Rate {
    fn add_assign(&mut self, more: Rate) {
        self.solved += more.solved;
        self.truncated += more.truncated;
        self.all += more.all;
    }
}

impl Rate {
    /// The share that is solved, from 0 to 1.
    pub fn share(self) -> f64 {
        self.solved as f64 / self.all as f64
    }

    /// Wilson's 95% interval for the share. It keeps its meaning when all are solved, or none.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let all = self.all as f64;
        let lowest = |hits: f64| {
            let spread = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt();
            if hits == 0.0 { 0.0 } else { (hits + Z * Z / 2.0 - spread) / (all + Z * Z) }
        };
        [lowest(self.solved as f64), 1.0 - lowest((self.all - self.solved) as f64)]
    }
}

/// The results of one group of responses.
#[derive(Clone, Debug)]
pub struct Curve {
    /// What the legend calls it. A curve with an empty name is not in the legend.
    pub name: String,
    /// The rate for each size on the x axis, from the smallest.
    pub rates: Vec<(usize, Rate)>,
}

impl Curve {
    /// Each point's x and its rate. Sizes that share a point meet at the mean of their responses.
    fn points(&self, scale: &Scale) -> Vec<(f64, Rate)> {
        let point = |near: &[(usize, Rate)]| {
            let (mut sum, mut total) = (0.0, Rate::default());
            for &(size, rate) in near {
                sum += x(scale, size) * rate.all as f64;
                total += rate;
            }
            (round(sum / total.all as f64), total)
        };
        self.rates.chunk_by(|one, other| scale.joins(one.0, other.0)).map(point).collect()
    }
}

fn axes(scale: &Scale, voice: &Voice) -> Markup {
    let [left, top, right, bottom] = AREA;
    let title = if scale.axis == Axis::Disks { Caption::PlotDisks } else { Caption::PlotLength };
    html! {
        @for percent in [0, 20, 40, 60, 80, 100] {
            @let y = y(f64::from(percent) / 100.0);
            path d=(format!("M{left} {y}H{right}")) stroke="#e2e2e2" {}
            text x=(left - 8.0) y=(y + 5.0) text-anchor="end" { (percent) "%" }
        }
        @for (size, label) in scale.ticks() {
            path d=(format!("M{} {bottom}v5", x(scale, size))) stroke="#222" {}
            text x=(x(scale, size)) y=(bottom + 21.0) { (label) }
        }
        path d=(format!("M{left} {top}V{bottom}H{right}")) fill="none" stroke="#222" {}
        text x=(left.midpoint(right)) y=(bottom + 44.0) { (said(&title, voice)) }
        text transform={ (translation((18.0, top.midpoint(bottom)))) " rotate(-90)" } {
            (said(&Caption::PlotRate, voice))
        }
    }
}

fn x(scale: &Scale, size: usize) -> f64 {
    round(AREA[0] + scale.place(size) * (AREA[2] - AREA[0]))
}

fn y(share: f64) -> f64 {
    round(AREA[3] - 8.0 - share * (AREA[3] - 8.0 - AREA[1]))
}

/// The colour and the mark of the curve at `index`.
fn style(index: usize) -> (&'static str, &'static str) {
    (COLOURS[LINE_COLOURS[index % LINE_COLOURS.len()]].0, MARKS[index % MARKS.len()])
}

/// A line through `points` with a mark on each.
fn line(index: usize, points: &[Point], marked: &[Point]) -> Markup {
    let (colour, mark) = style(index);
    let marks: String = marked.iter().map(|(x, y)| format!("M{x} {y}{mark}")).collect();
    html! {
        polyline points=(point_list(points.iter().copied())) fill="none" stroke=(colour) stroke-width="2" {}
        path d=(marks) fill=(colour) {}
    }
}

/// The band of a curve's intervals. Its outline makes that of a single point show as a bar.
fn band(index: usize, rates: &[(f64, Rate)]) -> Markup {
    let edge = |end: usize| rates.iter().map(move |(x, rate)| (*x, y(rate.interval()[end])));
    let (colour, outline) = (style(index).0, if rates.len() == 1 { 12 } else { 0 });
    html! {
        polygon points=(point_list(edge(0).chain(edge(1).rev()))) fill=(colour) stroke=(colour)
            stroke-width=(outline) opacity=".15" {}
    }
}

/// The share of a curve's responses that met a limit of tokens, as a dashed line.
fn truncation(index: usize, rates: &[(f64, Rate)]) -> Markup {
    let points = rates.iter().map(|(x, rate)| (*x, y(rate.truncated as f64 / rate.all as f64)));
    html! {
        polyline points=(point_list(points)) fill="none" stroke=(style(index).0) stroke-dasharray="5 4" {}
    }
}

/// Draws the curves as SVG, each with a band for its 95% intervals, and with a dashed line if some of
/// its responses were truncated. Fails if there is no point to draw, or there are more than 30 curves.
pub fn plot(curves: &[Curve], axis: Axis, voice: &Voice) -> Result<String> {
    let sizes = || curves.iter().flat_map(|curve| &curve.rates).map(|(size, _)| *size);
    let Some((first, last)) = sizes().min().zip(sizes().max()) else {
        invalid!(NothingToPlot);
    };
    if curves.len() > MOST_CURVES {
        too_much!(Curves { groups: curves.len(), most: MOST_CURVES });
    }
    let scale = Scale { axis, first, last };
    let rates: Vec<_> = curves.iter().map(|curve| curve.points(&scale)).collect();
    let mut parts = vec![axes(&scale, voice)];
    parts.extend(rates.iter().enumerate().map(|(index, rates)| band(index, rates)));
    let (mut width, mut height) = (AREA[2] + 20.0, AREA[3] + 56.0);
    let is_truncated = |rates: &[(f64, Rate)]| rates.iter().any(|(_, rate)| rate.truncated > 0);
    if rates.iter().any(|rates| is_truncated(rates)) {
        let (x, y) = (AREA[0].midpoint(AREA[2]), height + 10.0);
        parts.push(
            html! { text x=(x) y=(y) font-size="12" { (said(&Caption::PlotTruncated, voice)) } },
        );
        height = y + 12.0;
    }
    for (index, (curve, rates)) in curves.iter().zip(&rates).enumerate() {
        if is_truncated(rates) {
            parts.push(truncation(index, rates));
        }
        let points: Vec<_> = rates.iter().map(|(x, rate)| (*x, y(rate.share()))).collect();
        parts.push(line(index, &points, &points));
        if curve.name.is_empty() {
            continue;
        }
        let (x, y) = (AREA[2] + 20.0, AREA[1] + 6.0 + 22.0 * index as f64);
        let mut letters = curve.name.chars();
        let mut name: String = letters.by_ref().take(LONGEST_NAME).collect();
        name.extend(letters.next().map(|_| '…'));
        parts.push(line(index, &[(x, y), (x + 28.0, y)], &[(x + 14.0, y)]));
        let (x, y) = (x + 36.0, y + 5.0);
        parts.push(html! { text x=(x) y=(y) text-anchor="start" { (printable(&name)) } });
        let length = 8.6 * hanoi_words::width(&name) as f64;
        (width, height) = (width.max(round(x + length + 12.0)), height.max(y + 14.0));
    }
    let figure = html! {
        svg xmlns=(NAMESPACE) viewBox={ "0 0 " (width) " " (height) } width=(width) height=(height)
            role="img" fill="#222" font-family="Helvetica, Arial, sans-serif" font-size="14"
            text-anchor="middle" {
            title { (said(&Caption::PlotTitle, voice)) }
            rect width="100%" height="100%" fill="#fff" {}
            @for part in parts { "\n" (part) }
        }
        "\n"
    };
    Ok(figure.into())
}
