//! Which part of a text is read: never the thinking, and only the last answer if it has tags.

pub(crate) mod section;

use crate::lines::Line;
use crate::lines::tags::{Tag, first_tag};
use crate::stream::section::Section;
use crate::terms::Options;
use crate::terms::reading::{List, Listener, Obstacle, Reading, Scope};

/// Sends each part of a text to a section of its own, so that no part changes how another is read.
pub(crate) struct Scopes<'a, L> {
    options: &'a Options,
    listen: &'a dyn Fn() -> L,
    /// The text that is not thinking, since the last answer tag.
    main: Section<'a, L>,
    /// The thinking that is open now.
    thinking: Option<Section<'a, L>>,
    has_thought: bool,
    in_answer: bool,
    /// What the last closed pair of answer tags held.
    answer: Option<Reading<L>>,
    /// The lists that are out of scope, if they are kept.
    others: Vec<List<L>>,
}

impl<'a, L: Listener> Scopes<'a, L> {
    pub(crate) fn new(options: &'a Options, listen: &'a dyn Fn() -> L) -> Self {
        Scopes {
            options,
            listen,
            main: Section::new(options, listen),
            thinking: None,
            has_thought: false,
            in_answer: false,
            answer: None,
            others: Vec::new(),
        }
    }

    /// The section that gets the next text, unless that is passed over.
    fn section(&mut self) -> Option<&mut Section<'a, L>> {
        let is_out = self.thinking.is_some() || self.answer.is_some() && !self.in_answer;
        (!is_out || self.options.keep_all).then(|| self.thinking.as_mut().unwrap_or(&mut self.main))
    }

    /// Takes the fast path as far as it goes. Returns the bytes and the line ends that it took.
    pub(crate) fn skim(&mut self, text: &[u8], line: u64) -> (usize, u64) {
        self.section().map_or((0, 0), |section| section.skim(text, line))
    }

    /// Reads a line, and returns how much of it was used. The rest of a piece comes again.
    pub(crate) fn read(&mut self, line: &Line) -> usize {
        let mut start = 0;
        while let Some((tag, span)) = first_tag(&line.text[start..]) {
            let text = &line.text[start..start + span.start];
            self.section().map(|section| section.read(&Line { text, end: Some(b""), ..*line }));
            self.pass(tag);
            start += span.end;
        }
        let rest = Line { text: &line.text[start..], begins: line.begins && start == 0, ..*line };
        start + self.section().map_or(rest.text.len(), |section| section.read(&rest))
    }

    fn pass(&mut self, tag: Tag) {
        match (tag, self.thinking.take()) {
            (Tag::EndThink, Some(thinking)) => self.set_aside(thinking.finish(), Scope::Thinking),
            (_, Some(thinking)) => self.thinking = Some(thinking),
            (Tag::Think, None) => self.thinking = Some(Section::new(self.options, self.listen)),
            // Many prompts end with the opening tag, so all before this one was thinking.
            (Tag::EndThink, None) => {
                for reading in [self.answer.take(), Some(self.restart())].into_iter().flatten() {
                    self.set_aside(reading, Scope::Thinking);
                }
                self.others.iter_mut().for_each(|list| list.scope = Scope::Thinking);
                self.in_answer = false;
            }
            (Tag::Answer, None) => {
                let before = self.restart();
                self.set_aside(before, Scope::Outside);
                self.in_answer = true;
            }
            (Tag::EndAnswer, None) if self.answer.is_some() && !self.in_answer => {}
            (Tag::EndAnswer, None) => {
                let answer = self.restart();
                if let Some(earlier) = self.answer.replace(answer) {
                    self.set_aside(earlier, Scope::Outside);
                }
                self.in_answer = false;
            }
        }
        self.has_thought |= matches!(tag, Tag::Think | Tag::EndThink);
    }

    fn restart(&mut self) -> Reading<L> {
        std::mem::replace(&mut self.main, Section::new(self.options, self.listen)).finish()
    }

    fn set_aside(&mut self, reading: Reading<L>, scope: Scope) {
        let lists = reading.others.into_iter().chain(reading.answer.ok().flatten());
        let kept = lists.filter(|_| self.options.keep_all);
        self.others.extend(kept.map(|list| List { scope, ..list }));
    }

    pub(crate) fn finish(mut self) -> Reading<L> {
        if let Some(thinking) = self.thinking.take() {
            self.set_aside(thinking.finish(), Scope::Thinking);
        }
        let mut reading = self.restart();
        if let Some(answer) = self.answer.take() {
            self.set_aside(std::mem::replace(&mut reading, answer), Scope::Outside);
        } else if self.has_thought && matches!(reading.answer, Ok(None)) && !reading.speaks_of_total
        {
            reading.answer = Err(Obstacle::OnlyThinking);
        }
        reading.others.append(&mut self.others);
        reading
    }
}
