//! The moves in time: as one SVG that plays them, and as frames for formats that cannot.

use super::ink::{Point, round};
use super::{Slice, svg};
use hanoi_core::Result;
use maud::{Markup, html};

/// How long the animation rests before the first move and after the last, in beats.
const REST: f64 = 1.5;

/// How many beats an illegal move is shown for, which is long enough to read why it is illegal.
const FAULT_BEATS: f64 = 5.0;

/// When in its beat a move's disk is at rest, at the top, over the other peg, and down.
const PHASES: [f64; 4] = [0.0, 0.27, 0.63, 0.9];

/// A long solution has fewer frames for each move, so that it has about so many in all.
const FRAMES: usize = 320;

/// The most frames for one move.
const SMOOTHEST: usize = 14;

/// One picture of an animation.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The disks and the caption, as a picture that goes over the backdrop.
    pub svg: String,
    /// How long it is shown.
    pub seconds: f64,
}

/// The pictures of an animation.
pub struct Film<F> {
    /// The picture of what never changes: the pegs and their names.
    pub backdrop: String,
    /// Each [`Frame`], which is made when it is asked for.
    pub frames: F,
}

impl Slice<'_> {
    fn beats(&self) -> f64 {
        self.moves.len() as f64 + 2.0 * REST + self.fault.map_or(0.0, |_| FAULT_BEATS)
    }

    /// The seconds of one beat. A long solution goes faster, but never too fast to follow.
    fn beat(&self) -> f64 {
        (30.0 / self.beats()).clamp(0.35, 1.0)
    }

    /// Where a disk is at each of the [`PHASES`].
    fn flight(&self, from: Point, to: Point) -> [Point; 4] {
        [from, (from.0, self.canvas.lift), (to.0, self.canvas.lift), to]
    }
}

pub(super) fn animation(slice: &Slice) -> String {
    let (canvas, beats) = (&slice.canvas, slice.beats());
    let duration = format!("{}s", round(beats * slice.beat()));
    let time = |beat: f64| format!("{:.6}", (beat + REST) / beats);

    let (resting, landings) = canvas.sprites(&slice.start, &slice.moves);
    let mut tracks: Vec<Vec<(String, Point)>> =
        resting.iter().map(|sprite| vec![("0".into(), sprite.point)]).collect();
    for (beat, landing) in landings.iter().enumerate() {
        let track = &mut tracks[landing.sprite];
        let points = slice.flight(track[track.len() - 1].1, landing.point);
        track.extend(PHASES.iter().map(|phase| time(beat as f64 + phase)).zip(points));
    }
    let body = html! {
        (canvas.backdrop())
        @for (sprite, track) in resting.iter().zip(tracks) {
            "\n" (canvas.disk(sprite.disk, sprite.point, motion(track, &duration)))
        }
        @for view in 0..slice.views() {
            @let from = if view == 0 { "0".into() } else { time(view as f64 - 1.0) };
            @let until = if view + 1 == slice.views() { "1".into() } else { time(view as f64) };
            "\n"
            g visibility=[(view > 0).then_some("hidden")] {
                (svg::remarks(slice, view))
                animate attributeName="visibility" dur=(duration) repeatCount="indefinite"
                    calcMode="discrete" keyTimes={ "0;" (from) ";" (until) }
                    values="hidden;visible;hidden" {}
            }
        }
    };
    svg::document(slice, svg::panel_size(slice), body)
}

/// What moves a disk along a `track` of times and points. It is empty for a disk that stays.
fn motion(mut track: Vec<(String, Point)>, duration: &str) -> Markup {
    track.push(("1".into(), track[track.len() - 1].1));
    let times: Vec<&str> = track.iter().map(|(time, _)| &time[..]).collect();
    let values: Vec<String> = track.iter().map(|(_, (x, y))| format!("{x} {y}")).collect();
    html! {
        @if track.len() > 2 {
            animateTransform attributeName="transform" type="translate" dur=(duration)
                repeatCount="indefinite" calcMode="spline" keyTimes=(times.join(";"))
                values=(values.join(";")) keySplines=(vec![".4 0 .6 1"; track.len() - 1].join(";")) {}
        }
    }
}

/// Where a disk in `flight` is at a time within its beat.
fn along(flight: [Point; 4], time: f64) -> Point {
    let leg = PHASES[1..3].iter().filter(|&&phase| phase < time).count();
    let share = (time - PHASES[leg]) / (PHASES[leg + 1] - PHASES[leg]);
    let ((x, y), (to_x, to_y)) = (flight[leg], flight[leg + 1]);
    (round(x + share * (to_x - x)), round(y + share * (to_y - y)))
}

pub(super) fn film(slice: Slice<'_>) -> Result<Film<impl Iterator<Item = Frame>>> {
    svg::check_disks(&slice)?;
    let backdrop = svg::document(&slice, svg::panel_size(&slice), slice.canvas.backdrop());
    let moves = slice.moves.len();
    let (mut sprites, landings) = slice.canvas.sprites(&slice.start, &slice.moves);
    let each = (FRAMES / moves.max(1)).clamp(1, SMOOTHEST);
    let is_move = move |view| (1..=moves).contains(&view);
    let times = (0..slice.views()).flat_map(move |view| {
        (if is_move(view) { 1 } else { each }..=each).map(move |at| (view, at))
    });
    let mut flight = [(0.0, 0.0); 4];
    let frames = times.map(move |(view, at)| {
        let mut beats = if view == 0 { REST } else { FAULT_BEATS };
        if is_move(view) {
            let landing = landings[view - 1];
            let point = &mut sprites[landing.sprite].point;
            if at == 1 {
                flight = slice.flight(*point, landing.point);
            }
            beats = PHASES[3] / each as f64;
            *point = along(flight, at as f64 * beats);
            beats += if at == each { 1.0 - PHASES[3] } else { 0.0 };
        }
        beats += if (view + 1, at) == (slice.views(), each) { REST } else { 0.0 };
        let body = html! { (slice.canvas.disks_at(&sprites)) (svg::remarks(&slice, view)) };
        let svg = svg::document(&slice, svg::panel_size(&slice), body);
        Frame { svg, seconds: beats * slice.beat() }
    });
    Ok(Film { backdrop, frames })
}
