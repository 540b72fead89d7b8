//! Which part of a text is read: never the thinking, and only the last answer if it has tags.

pub(crate) mod section;

use crate::lines::tags::{Tag, bare_opening, first_tag};
use crate::lines::{Extent, TextLine};
use crate::stream::section::Section;
use crate::terms::Options;
use crate::terms::reading::{List, Listener, Obstacle, Reading, Scope, Stop};

/// Sends each part of a text to a section of its own, so that no part changes how another is read.
pub(crate) struct Scopes<'a, L> {
    options: &'a Options,
    listen: &'a dyn Fn() -> L,
    /// The text that is not thinking, since the last answer tag.
    main: Section<'a, L>,
    /// The thinking that is open now.
    thinking: Option<Section<'a, L>>,
    /// The number of bytes before the text that follows the last tag.
    after_tag: usize,
    has_thought: bool,
    /// Whether thinking has begun whose end may have no mark. Then only a closed answer at the very
    /// end of the text is sure to come after it.
    may_be_thinking: bool,
    /// Whether a word or a number has come since the last tag.
    has_words: bool,
    /// Whether the last tag ends its line.
    is_tag_last: bool,
    in_answer: bool,
    /// What the last closed pair of answer tags held.
    answer: Option<Reading<L>>,
    others: Others<L>,
}

/// The lists that are out of scope, if they are kept.
struct Others<L> {
    lists: Vec<List<L>>,
    are_kept: bool,
}

impl<L> Others<L> {
    fn add(&mut self, reading: Reading<L>, scope: Scope) {
        if self.are_kept {
            let lists = reading.others.into_iter().chain(reading.answer.ok().flatten());
            self.lists.extend(lists.map(|list| List { scope, ..list }));
        }
    }
}

impl<'a, L: Listener> Scopes<'a, L> {
    pub(crate) fn new(options: &'a Options, listen: &'a dyn Fn() -> L) -> Self {
        Scopes {
            options,
            listen,
            main: Section::new(options, listen),
            thinking: None,
            after_tag: 0,
            has_thought: false,
            may_be_thinking: false,
            has_words: false,
            is_tag_last: false,
            in_answer: false,
            answer: None,
            others: Others { lists: Vec::new(), are_kept: options.keep_all },
        }
    }

    /// The section that gets the next text, unless that is passed over.
    fn section(&mut self) -> Option<&mut Section<'a, L>> {
        let is_out = self.thinking.is_some() || self.answer.is_some() && !self.in_answer;
        (!is_out || self.options.keep_all).then(|| self.thinking.as_mut().unwrap_or(&mut self.main))
    }

    /// Takes the fast path as far as it goes.
    pub(crate) fn skim(&mut self, text: &[u8], line: u64) -> Stop<L, Extent> {
        self.section().map_or(Ok(Extent::default()), |section| section.skim(text, line))
    }

    /// Reads a line that begins after `offset` bytes, and returns how much of it was used. The rest
    /// of a piece comes again.
    pub(crate) fn read(&mut self, line: &TextLine, offset: usize) -> Stop<L, usize> {
        let mut start = 0;
        let mut opening = if offset == 0 { bare_opening(line.text) } else { None };
        while let Some((tag, span)) = opening.take().or_else(|| first_tag(&line.text[start..])) {
            let text = &line.text[start..start + span.start];
            if let Some(section) = self.section() {
                section.read(&TextLine { text, end: Some(b""), ..*line })?;
            }
            self.pass(tag, offset.saturating_add(start + span.start))?;
            start += span.end;
            self.is_tag_last = line.text[start..].trim_start().is_empty();
            self.after_tag = offset.saturating_add(start);
        }
        let rest =
            TextLine { text: &line.text[start..], begins: line.begins && start == 0, ..*line };
        self.has_words |= self.may_be_thinking && rest.text.contains(char::is_alphanumeric);
        Ok(start + self.section().map_or(Ok(rest.text.len()), |section| section.read(&rest))?)
    }

    /// Passes a tag that begins after `offset` bytes.
    fn pass(&mut self, tag: Tag, offset: usize) -> Stop<L> {
        match (tag, self.thinking.take()) {
            (Tag::EndThink, Some(thinking)) => self.others.add(thinking.finish()?, Scope::Thinking),
            (_, Some(thinking)) => self.thinking = Some(thinking),
            (Tag::Think, None) => self.thinking = Some(Section::new(self.options, self.listen)),
            (Tag::BareThought, None) => self.may_be_thinking = true,
            // Many prompts end with the opening tag, so all before this one was thinking.
            (Tag::EndThink, None) => {
                let before = self.restart(offset)?;
                for reading in self.answer.take().into_iter().chain([before]) {
                    self.others.add(reading, Scope::Thinking);
                }
                self.others.lists.iter_mut().for_each(|list| list.scope = Scope::Thinking);
                self.in_answer = false;
            }
            (Tag::Answer, None) if !self.in_answer => {
                let before = self.restart(offset)?;
                self.others.add(before, Scope::Outside);
                self.in_answer = true;
            }
            (Tag::EndAnswer, None) if self.answer.is_some() && !self.in_answer => {}
            // A second opening tag may be a closing one that lacks its slash.
            (Tag::Answer | Tag::EndAnswer, None) => {
                let answer = self.restart(offset)?;
                if let Some(earlier) = self.answer.replace(answer) {
                    self.others.add(earlier, Scope::Outside);
                }
                self.in_answer = tag == Tag::Answer;
            }
        }
        self.has_thought |= matches!(tag, Tag::Think | Tag::EndThink);
        self.may_be_thinking &= tag != Tag::EndThink;
        self.has_words = false;
        Ok(())
    }

    /// Ends the main section after `offset` bytes, and begins another.
    fn restart(&mut self, offset: usize) -> Stop<L, Reading<L>> {
        let ended = std::mem::replace(&mut self.main, Section::new(self.options, self.listen));
        Ok(Reading { span: self.after_tag..offset, ..ended.finish()? })
    }

    /// The reading of a text that has `len` bytes.
    pub(crate) fn finish(mut self, len: usize) -> Stop<L, Reading<L>> {
        if let Some(thinking) = self.thinking.take() {
            self.others.add(thinking.finish()?, Scope::Thinking);
            self.after_tag = len;
        }
        let mut reading = Reading { span: self.after_tag..len, ..self.main.finish()? };
        let ends_in_answer = self.answer.is_some() && !self.has_words && !self.in_answer;
        if let Some(mut other) = self.answer.take() {
            // An answer that is never closed replaces the one before, unless its tag is only named.
            let has_begun = match reading.answer {
                Ok(ref list) => list.is_some(),
                Err(_) => self.is_tag_last,
            };
            if !(self.in_answer && has_begun) {
                std::mem::swap(&mut reading, &mut other);
            }
            self.others.add(other, Scope::Outside);
        } else if self.has_thought && matches!(reading.answer, Ok(None)) && reading.total.is_none()
        {
            reading.answer = Err(Obstacle::OnlyThinking);
        }
        if self.may_be_thinking && !ends_in_answer {
            let unsure =
                std::mem::replace(&mut reading, Reading::of(Err(Obstacle::EndlessThinking)));
            self.others.add(unsure, Scope::Thinking);
        }
        reading.others.append(&mut self.others.lists);
        Ok(reading)
    }
}
