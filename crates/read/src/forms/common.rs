//! Finds a form that the user could name to get the same reading.

use crate::entries::Entry;
use crate::forms::Fit;
use crate::forms::strict::Strict;
use crate::records::{Body, Record};
use crate::terms::Options;
use crate::terms::form::{Form, Template};
use std::borrow::Cow;

/// The forms in which a strict reading of the text so far would give the same moves.
pub(crate) struct CommonForm<'f> {
    forms: Vec<Strict<'f>>,
    /// The line of the last move.
    line: Option<u64>,
    /// Whether there has been a record, and whether there has been any but an opening total.
    has_begun: bool,
    is_past_total: bool,
    /// Whether some line has given no record, as one with only a bracket does.
    pub has_unseen_line: bool,
}

impl<'f> CommonForm<'f> {
    pub(crate) fn new(known: &'f [Form]) -> Self {
        CommonForm {
            forms: known.iter().map(Cow::Borrowed).map(Strict::new).collect(),
            line: None,
            has_begun: false,
            is_past_total: false,
            has_unseen_line: false,
        }
    }

    pub(crate) fn check(&mut self, record: &Record, entry: &Entry, options: &Options) {
        let mv = entry.as_move();
        // The first move shows the text's own template.
        let own = mv
            .filter(|_| !self.is_past_total)
            .and_then(Template::of)
            .filter(|_| !record.frame.is_joined && record.frame.series == 0);
        self.forms.extend(own.map(|own| Strict::new(Cow::Owned(Form::Lines(vec![own].into())))));
        let is_same_line = self.line == Some(record.line);
        self.forms.retain_mut(|form| {
            // Except among triples a record is a whole line, so a second one on it is not new.
            if is_same_line && *form.matcher.form != Form::Triples {
                return matches!(record.body, Body::Position(_));
            }
            let claim = match form.read(record, options) {
                Some(Fit::Move(strict, _)) => Some(strict.claim),
                _ => None,
            };
            let is_drawn = matches!(record.body, Body::Picture | Body::Position(_))
                && record.frame.series == 0;
            form.mismatch.is_none() && !is_drawn && claim == mv.map(|mv| mv.claim)
        });
        self.is_past_total = self.has_begun || record.text.trim().parse::<u32>().is_err();
        self.has_begun = true;
        self.line = mv.map(|_| record.line).or(self.line);
    }

    pub(crate) fn finish(self) -> Option<Form> {
        let mut forms = self.forms.into_iter().map(|strict| strict.matcher.form);
        let found = forms.find(|form| !self.has_unseen_line || **form == Form::Triples);
        self.line.and(found).map(Cow::into_owned)
    }
}
