//! Programs that have their number of disks in the source. The number is found by what it does to
//! the amount of output, and never by whether that output is right.

use super::size::Size;
use super::subject::{Feed, Subject};
use crate::program::{Run, Source};
use anyhow::Result;
use hanoi_judge::Printed;
use std::ops::Range;

/// The most numbers of one source that are tried.
const MOST_NUMBERS: usize = 24;

/// Two small sizes, which show whether an output depends on the size.
pub struct Probe {
    pub small: Size,
    pub large: Size,
    /// Whether the programs list their moves, or print only the count.
    pub lists: bool,
}

impl Probe {
    /// How much a run has printed: its letters and digits or, for a count, the sum of its numbers.
    fn amount(&self, run: &Run) -> f64 {
        let text = String::from_utf8_lossy(&run.output);
        if self.lists {
            return text.chars().filter(|c| c.is_alphanumeric()).count() as f64;
        }
        Printed::all(&text).filter_map(|number| number.0.replace(',', "").parse::<f64>().ok()).sum()
    }

    /// By how much the solution grows from the small size to the large one.
    fn growth(&self) -> f64 {
        (&self.large.count.moves - &self.small.count.moves).to_f64().value()
    }

    /// Whether the runs at both sizes show no sign of the size. A time that they print may differ.
    pub fn are_alike(&self, small: &Run, large: &Run) -> bool {
        let least = if self.lists { self.growth() / 2.0 } else { 1.0 };
        let is_same = small.output == large.output;
        is_same
            || small.failure == large.failure
                && small.failure.is_none()
                && (self.amount(large) - self.amount(small)).abs() < least
    }

    /// How well the output grows with the number at a place, if it does. `unchanged` is a run of the
    /// source as it is.
    fn effect(
        &self,
        source: &Source,
        place: &Range<usize>,
        unchanged: &Run,
        feed: &Feed,
    ) -> Result<Option<f64>> {
        let (subject, mut amounts) = (Subject::Fixed(source, place.clone()), Vec::new());
        let (value, _) = source.number(place.clone());
        for size in [&self.large, &self.small] {
            let run = match subject.run(size, feed, true)? {
                Ok(run) if run.output != unchanged.output || size.disks() == value => run,
                _ => return Ok(None),
            };
            if run.failure.is_some_and(|failure| failure.exit_code().is_none()) {
                return Ok(None);
            }
            amounts.push(self.amount(&run));
        }
        let growth = amounts[0] - amounts[1];
        // The number of disks makes a list grow most. A count grows even more with the 2 of 2^n.
        let fit = if self.lists { growth } else { -(growth - self.growth()).abs() };
        Ok((growth >= if self.lists { self.growth() } else { 1.0 }).then_some(fit))
    }

    /// The place of the number that sets the size of a `source`, if there is one.
    pub fn find(
        &self,
        source: &Source,
        unchanged: &Run,
        feed: &Feed,
    ) -> Result<Option<Range<usize>>> {
        let feed = feed.for_trial();
        // Every program has a few numbers 0 and 1, and they are seldom its size.
        let (likely, others): (Vec<_>, Vec<_>) = source
            .numbers()
            .into_iter()
            .rev()
            .partition(|place| source.number(place.clone()).0 > 1);
        for places in [likely, others] {
            let mut best: Option<(f64, Range<usize>)> = None;
            for place in places.into_iter().take(MOST_NUMBERS) {
                if let Some(fit) = self.effect(source, &place, unchanged, &feed)?
                    && best.as_ref().is_none_or(|(best, _)| fit > *best)
                {
                    best = Some((fit, place));
                }
            }
            if let Some((_, place)) = best {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }
}
