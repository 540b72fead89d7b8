//! One stretch of text in one scope, put through the stages as a stream.
//!
//! Records wait in a window, so that each is read in the light of those after it. Once a list has
//! a [`Streak`], nothing waits, and the fast path takes over.

use crate::entries::Entry;
use crate::entries::shapes::{SAMPLE, Shapes};
use crate::fast::Streak;
use crate::forms::common::CommonForm;
use crate::forms::strict::Strict;
use crate::lines::{Extent, TextLine};
use crate::lists::Lists;
use crate::records::cutter::Cutter;
use crate::records::regroup::regroup;
use crate::records::{Body, Frame, Record};
use crate::terms::Options;
use crate::terms::form::Form;
use crate::terms::reading::{Listener, Reading, Stop};
use std::borrow::Cow;

/// The window is settled when it holds this many records, or this many bytes of text.
const WINDOW: (usize, usize) = (4096, 1 << 19);

pub(crate) struct Section<'a, L> {
    options: &'a Options,
    /// Its records are the window.
    cutter: Cutter<'a>,
    window_bytes: usize,
    /// The form that the user has named. It takes the place of the shapes and of the rules for lists.
    strict: Option<Strict<'a>>,
    shapes: Shapes,
    common_form: CommonForm<'a>,
    lists: Lists<'a, L>,
    streak: Streak,
}

impl<'a, L: Listener> Section<'a, L> {
    pub(crate) fn new(options: &'a Options, listen: &'a dyn Fn() -> L) -> Self {
        Section {
            options,
            cutter: Cutter::new(options),
            window_bytes: 0,
            strict: options.form.as_ref().map(|form| Strict::new(Cow::Borrowed(form))),
            shapes: Shapes::default(),
            common_form: CommonForm::new(if options.form.is_none() {
                options.known_forms
            } else {
                &[]
            }),
            lists: Lists::new(options, listen),
            streak: Streak::default(),
        }
    }

    /// Puts the window through the stages, but for the last `keep` records.
    fn settle(&mut self, keep: usize, line: Option<&TextLine>) -> Stop<L> {
        let options = self.options;
        let mut records = std::mem::take(&mut self.cutter.records);
        if self.strict.is_none() {
            records = regroup(records, keep / 2, options);
            self.shapes.learn(&records, options);
        }
        let len = records.len().saturating_sub(keep);
        let entries = match &mut self.strict {
            Some(strict) => strict.play(&records[..len], &mut self.lists, options)?,
            None => {
                let entries: Vec<Entry> =
                    records.iter().map(|record| self.shapes.entry(record, options)).collect();
                for (at, entry) in entries[..len].iter().enumerate() {
                    self.common_form.check(&records[at], entry, options);
                    self.lists.take(entry, &entries[at + 1..])?;
                }
                entries
            }
        };
        if let Some(line) = line.filter(|_| self.has_streak()) {
            self.streak.learn(line, &entries, options);
        }
        (self.cutter.records, self.window_bytes) = (records.split_off(len), 0);
        Ok(())
    }

    fn has_streak(&self) -> bool {
        let is_sound = self.lists.is_sound() && self.strict.as_ref().is_none_or(Strict::is_sound);
        is_sound && self.streak.series().is_some_and(|series| self.cutter.rests_in(series))
    }

    /// Takes the fast path as far as it goes.
    pub(crate) fn skim(&mut self, text: &[u8], line: u64) -> Stop<L, Extent> {
        if !self.has_streak() || !self.lists.ends_in_move() {
            return Ok(Extent::default());
        }
        self.streak.patterns.read(text, line, self.options, &mut self.lists)
    }

    /// Reads a line, and returns how much of it was used.
    pub(crate) fn read(&mut self, line: &TextLine) -> Stop<L, usize> {
        let (before, mut used) = (self.cutter.records.len(), line.text.len());
        if self.strict.as_ref().is_some_and(|strict| strict.mismatch.is_some()) {
            return Ok(used);
        } else if matches!(self.options.form, None | Some(Form::Triples)) {
            used = self.cutter.line(line);
        } else if !line.text.trim().is_empty() {
            let body = Body::Phrase(Default::default());
            self.cutter.records.push(Record::new(line.number, line.text, Frame::default(), body));
        }
        self.common_form.has_unseen_line |=
            self.cutter.records.len() == before && !line.text.trim().is_empty();
        let had_streak = self.streak.series().is_some();
        self.streak.follow(&self.cutter.records[before..], self.strict.is_some());
        self.window_bytes += used;
        // Many records of one shape may also be the rows of pictures, which have to wait for each other.
        if !had_streak && self.streak.series().is_some() {
            self.settle(SAMPLE / 2, None)?;
            if self.lists.open_len() < SAMPLE as u64 / 4 {
                self.streak = Streak::default();
            }
        }
        let len = self.cutter.records.len();
        if self.streak.series().is_some() {
            self.settle(0, Some(line))?;
        } else if len >= WINDOW.0 || self.window_bytes >= WINDOW.1 {
            self.settle((2 * SAMPLE).min(len / 2), None)?;
        }
        Ok(used)
    }

    pub(crate) fn finish(mut self) -> Stop<L, Reading<L>> {
        self.cutter.finish();
        self.settle(0, None)?;
        if let Some(mismatch) = self.strict.and_then(|strict| strict.mismatch) {
            return Ok(Reading::of(Err(mismatch)));
        }
        let reading = self.lists.finish();
        let form = self.common_form.finish().filter(|_| reading.ignored.is_empty());
        Ok(Reading { form, ..reading })
    }
}
