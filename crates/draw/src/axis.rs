//! The x axis of a plot: where a size stands on it, and which sizes get a mark.

/// How many points a curve has at most on an axis of lengths.
const MOST_POINTS: f64 = 24.0;

/// What the x axis of a plot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The number of disks.
    Disks,
    /// The cost of the best solution, which is at least 1. The scale is logarithmic, and lengths
    /// that lie close together share a point.
    Length,
}

/// An axis with the least and the greatest size on it.
pub(super) struct Scale {
    pub axis: Axis,
    pub first: usize,
    pub last: usize,
}

impl Scale {
    /// Where a size stands, from 0 at the left edge to 1 at the right one.
    pub(super) fn place(&self, size: usize) -> f64 {
        let [size, first, last] = [size, self.first, self.last].map(|size| size as f64);
        match self.axis {
            Axis::Disks => (size - first + 0.5) / (last - first + 1.0),
            Axis::Length => ((size / first).ln() + 0.1) / ((last / first).ln() + 0.2),
        }
    }

    /// Whether two sizes are drawn as one point.
    pub(super) fn joins(&self, one: usize, other: usize) -> bool {
        let slot = |size| (self.place(size) * MOST_POINTS).floor();
        self.axis == Axis::Length && slot(one) == slot(other)
    }

    /// The sizes that get a mark, each with its label.
    pub(super) fn ticks(&self) -> Vec<(usize, String)> {
        let Scale { axis, first, last } = *self;
        let powers = || (0..).map_while(|power| 10usize.checked_pow(power));
        let mut round = powers().flat_map(|power| [1, 2, 5].map(|step| power.saturating_mul(step)));
        let plain = |size: usize| (size, size.to_string());
        if axis == Axis::Disks || last / first < 5 {
            let most_ticks = if last < 100 { 20 } else { 8 };
            let step = round.find(|step| (last - first) / step < most_ticks).unwrap_or(1);
            let ticks = (first.div_ceil(step)..=last / step).map(|times| times * step);
            return ticks.map(plain).collect();
        } else if last < 10_000 {
            return round.filter(|size| (first..=last).contains(size)).map(plain).collect();
        }
        let inside = powers().filter(|size| (first..=last).contains(size));
        let every = if last / first < 1_000_000_000 { 1 } else { 2 };
        let short =
            |size: usize| if size < 100_000 { plain(size) } else { (size, format!("{size:e}")) };
        inside.step_by(every).map(short).collect()
    }
}
