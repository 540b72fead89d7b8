//! The solved rate against the number of disks, as a figure for a paper.

use super::stage::{COLOURS, round};
use super::{Caption, escape, said};
use crate::error::{invalid, too_much};
use crate::{Result, Voice};
use std::fmt::Write;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    /// Those that do.
    pub solved: u64,
    /// All of them. There must be at least one.
    pub all: u64,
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
    /// The rate for each number of disks, from the fewest.
    pub rates: Vec<(usize, Rate)>,
}

/// The first and the last number of disks on the axis.
struct Span(usize, usize);

impl Span {
    fn x(&self, disks: usize) -> f64 {
        let share = ((disks - self.0) as f64 + 0.5) / (self.1 - self.0 + 1) as f64;
        round(AREA[0] + share * (AREA[2] - AREA[0]))
    }

    fn axes(&self, voice: &Voice) -> String {
        let ([left, top, right, bottom], mut out) = (AREA, String::new());
        for percent in [0, 20, 40, 60, 80, 100] {
            let y = y(f64::from(percent) / 100.0);
            let _ = writeln!(
                out,
                r##"<path d="M{left} {y}H{right}" stroke="#e2e2e2"/><text x="{}" y="{}" text-anchor="end">{percent}%</text>"##,
                left - 8.0,
                y + 5.0
            );
        }
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10usize.pow(power)));
        let most_ticks = if self.1 < 100 { 20 } else { 10 };
        let step = steps.find(|step| (self.1 - self.0) / step < most_ticks).unwrap_or(1);
        for disks in (self.0.next_multiple_of(step)..=self.1).step_by(step) {
            let (x, y) = (self.x(disks), bottom + 21.0);
            let _ = writeln!(
                out,
                r##"<path d="M{x} {bottom}v5" stroke="#222"/><text x="{x}" y="{y}">{disks}</text>"##
            );
        }
        let (middle, centre) = (top.midpoint(bottom), left.midpoint(right));
        out + &format!(
            r##"<path d="M{left} {top}V{bottom}H{right}" fill="none" stroke="#222"/>
<text x="{centre}" y="{}">{}</text><text transform="translate(18 {middle}) rotate(-90)">{}</text>
"##,
            bottom + 44.0,
            said(&Caption::PlotDisks, voice),
            said(&Caption::PlotRate, voice)
        )
    }
}

fn y(share: f64) -> f64 {
    round(AREA[3] - 8.0 - share * (AREA[3] - 8.0 - AREA[1]))
}

/// The colour and the mark of the curve at `index`.
fn style(index: usize) -> (&'static str, &'static str) {
    (COLOURS[LINE_COLOURS[index % LINE_COLOURS.len()]].0, MARKS[index % MARKS.len()])
}

/// A line through `points` with a mark on each.
fn line(index: usize, points: &[(f64, f64)], marked: &[(f64, f64)]) -> String {
    let (colour, mark) = style(index);
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    let marks: String = marked.iter().map(|(x, y)| format!("M{x} {y}{mark}")).collect();
    format!(
        r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2"/><path d="{marks}" fill="{colour}"/>
"#,
        points.join(" ")
    )
}

/// The band of a curve's intervals. Its outline makes that of a single point show as a bar.
fn band(index: usize, curve: &Curve, span: &Span) -> String {
    let edge = |end: usize| {
        let point = move |(disks, rate): &(usize, Rate)| {
            format!("{},{}", span.x(*disks), y(rate.interval()[end]))
        };
        curve.rates.iter().map(point)
    };
    let (colour, points) = (style(index).0, edge(0).chain(edge(1).rev()).collect::<Vec<_>>());
    format!(
        r#"<polygon points="{}" fill="{colour}" stroke="{colour}" stroke-width="{}" opacity=".15"/>
"#,
        points.join(" "),
        if curve.rates.len() == 1 { 12 } else { 0 }
    )
}

/// Draws the curves as SVG, each with a band for its 95% intervals. Fails if there is no point to
/// draw, or if there are more than 30 curves.
pub fn plot(curves: &[Curve], voice: &Voice) -> Result<String> {
    let disks = || curves.iter().flat_map(|curve| &curve.rates).map(|(disks, _)| *disks);
    let Some(span) = disks().min().zip(disks().max()).map(|(first, last)| Span(first, last)) else {
        invalid!(NothingToPlot);
    };
    if curves.len() > MOST_CURVES {
        too_much!(Curves { groups: curves.len(), most: MOST_CURVES });
    }
    let mut body = span.axes(voice);
    body.extend(curves.iter().enumerate().map(|(index, curve)| band(index, curve, &span)));
    let (mut width, mut height) = (AREA[2] + 20.0, AREA[3] + 56.0);
    for (index, curve) in curves.iter().enumerate() {
        let point = |(disks, rate): &(usize, Rate)| (span.x(*disks), y(rate.share()));
        let points: Vec<_> = curve.rates.iter().map(point).collect();
        body += &line(index, &points, &points);
        if curve.name.is_empty() {
            continue;
        }
        let (x, y) = (AREA[2] + 20.0, AREA[1] + 6.0 + 22.0 * index as f64);
        let mut letters = curve.name.chars();
        let mut name: String = letters.by_ref().take(LONGEST_NAME).collect();
        name.extend(letters.next().map(|_| '…'));
        body += &line(index, &[(x, y), (x + 28.0, y)], &[(x + 14.0, y)]);
        let (x, y) = (x + 36.0, y + 5.0);
        let _ =
            writeln!(body, r#"<text x="{x}" y="{y}" text-anchor="start">{}</text>"#, escape(&name));
        let length = 8.6 * hanoi_words::width(&name) as f64;
        (width, height) = (width.max(round(x + length + 12.0)), height.max(y + 14.0));
    }
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" fill="#222" font-family="Helvetica, Arial, sans-serif" font-size="14" text-anchor="middle"><title>{}</title>
<rect width="100%" height="100%" fill="#fff"/>
{body}</svg>
"##,
        said(&Caption::PlotTitle, voice)
    ))
}
