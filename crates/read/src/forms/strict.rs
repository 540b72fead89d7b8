//! Reading in one [`Form`], where every line must fit and nothing is guessed.

use crate::entries::Entry;
use crate::entries::signs::Sign;
use crate::entries::totals::Stated;
use crate::forms::{Fit, Matcher};
use crate::lists::Lists;
use crate::records::Record;
use crate::terms::Options;
use crate::terms::form::Form;
use crate::terms::reading::{Doubt, Listener, Obstacle, Stop};
use std::borrow::Cow;

/// Follows the records of a text that should all have one form.
pub(crate) struct Strict<'f> {
    pub matcher: Matcher<'f>,
    has_begun: bool,
    /// A bare number after the first line. It is the total if nothing follows it.
    closing_total: Option<Doubt>,
    /// The first line that does not fit.
    pub mismatch: Option<Obstacle>,
}

impl<'f> Strict<'f> {
    pub(crate) fn new(form: Cow<'f, Form>) -> Self {
        Strict {
            matcher: Matcher::new(form),
            has_begun: false,
            closing_total: None,
            mismatch: None,
        }
    }

    /// Whether every line so far has fitted, and another may follow.
    pub(crate) fn is_sound(&self) -> bool {
        self.mismatch.is_none() && self.closing_total.is_none()
    }

    pub(crate) fn read<'a>(&mut self, record: &'a Record, options: &Options) -> Option<Fit<'a>> {
        let fit = self.matcher.read(record, options);
        let misfit = self.closing_total.take().or_else(|| fit.is_none().then(|| record.doubt()));
        self.mismatch = self.mismatch.take().or(misfit.map(Obstacle::Mismatch));
        self.closing_total =
            (matches!(fit, Some(Fit::Total)) && self.has_begun).then(|| record.doubt());
        self.has_begun = true;
        fit
    }

    /// Plays all the moves of `records` as one list, and returns the entries that it has taken.
    pub(crate) fn play<'a, L: Listener>(
        &mut self,
        records: &'a [Record],
        lists: &mut Lists<L>,
        options: &Options,
    ) -> Stop<L, Vec<Entry<'a>>> {
        let mut entries = Vec::with_capacity(records.len());
        for record in records {
            let entry = match self.read(record, options) {
                Some(Fit::Move(mv, position)) => {
                    lists.go_on(&mv)?;
                    position.iter().try_for_each(|position| lists.show(position))?;
                    Entry::Move(mv)
                }
                Some(Fit::Total) => {
                    let total = record.quote().trim().parse().ok().map(Stated::bare);
                    let sign = Sign { total, is_bare_number: true, ..Sign::default() };
                    lists.take(&Entry::Prose(record, sign), &[])?;
                    continue;
                }
                Some(Fit::Other) => {
                    let entry = Entry::other(record, options.disks);
                    lists.take(&entry, &[])?;
                    entry
                }
                Some(Fit::Header) | None => continue,
            };
            entries.push(entry);
        }
        Ok(entries)
    }
}
