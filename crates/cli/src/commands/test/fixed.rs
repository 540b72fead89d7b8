//! Programs that have their number of disks in the source. The number is found by what it does to
//! the amount of output, and never by whether that output is right.

use super::printout::breakdown;
use super::size::Size;
use super::subject::{Feed, Launch, Subject};
use crate::error::Result;
use crate::program::{Run, Source};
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

    /// How well the output grows with the number that is changed in a `subject`, if it does.
    /// `unchanged` is a run with that number's own `value`.
    fn effect(
        &self,
        subject: &Subject,
        value: u64,
        unchanged: &Run,
        feed: &Feed,
    ) -> Result<Option<f64>> {
        subject.remember(value, unchanged);
        let has_ended = |run: &Run| breakdown(run).is_none();
        // Most numbers change little, and one run shows that.
        let matters =
            |large: &Run| value == self.large.disks() || !self.are_alike(large, unchanged);
        let Some(large) = subject.run(&self.large, feed)?.ok().filter(has_ended).filter(matters)
        else {
            return Ok(None);
        };
        let Some(small) = subject.run(&self.small, feed)?.ok().filter(has_ended) else {
            return Ok(None);
        };
        let growth = self.amount(&large) - self.amount(&small);
        // The number of disks makes a list grow most. A count grows even more with the 2 of 2^n.
        let fit = if self.lists { growth } else { -(growth - self.growth()).abs() };
        Ok((growth >= if self.lists { self.growth() } else { 1.0 }).then_some(fit))
    }

    /// A `source` with the number that sets its size changed, and the place of that number.
    pub fn find<'a>(
        &self,
        source: &'a Source,
        unchanged: &Run,
        feed: &Feed,
    ) -> Result<Option<(Subject<'a>, Range<usize>)>> {
        let (feed, value) =
            (feed.for_trial(), |place: &Range<usize>| source.number(place.clone()).0);
        // Every program has a few numbers 0 and 1, and they are seldom its size.
        let (likely, others): (Vec<_>, Vec<_>) =
            source.numbers().into_iter().rev().partition(|place| value(place) > 1);
        for places in [likely, others] {
            let (mut best, mut best_fit) = (None, f64::NEG_INFINITY);
            for place in places.into_iter().take(MOST_NUMBERS) {
                let subject = Subject::new(Launch::Fixed(source, place.clone()));
                if let Some(fit) = self.effect(&subject, value(&place), unchanged, &feed)?
                    && fit > best_fit
                {
                    (best, best_fit) = (Some((subject, place)), fit);
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }
}
