//! Lines to records.

use crate::lines::TextLine;
use crate::phrases::cues::Slot;
use crate::phrases::links::Link;
use crate::phrases::{Phrase, parse};
use crate::records::brackets::{Brackets, Stretch};
use crate::records::fields::{Table, object_tokens};
use crate::records::positions;
use crate::records::repeats::{Repeats, Surroundings};
use crate::records::split;
use crate::records::{Body, Frame, Record};
use crate::terms::Options;
use crate::terms::claim::Position;
use crate::tokens::homonyms;
use crate::tokens::lexer;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// A text with its tokens and its positions.
struct Source {
    line: u64,
    text: Rc<str>,
    tokens: Vec<Token>,
    positions: Vec<Position>,
    /// Where its comment begins, or else its length.
    len: usize,
    /// The slots and the links of all its tokens, from when they are first needed until they are used.
    parsed: Cell<Option<(Vec<Slot>, Vec<Link>)>>,
}

impl Source {
    fn new(line: u64, text: &str, options: &Options) -> Source {
        let (mut tokens, comment) = lexer::tokens(text, options);
        let positions = positions::extract(&mut tokens, line, options);
        homonyms::settle(&mut tokens, text, options);
        let len = comment.unwrap_or(text.len());
        Source { line, text: text.into(), tokens, positions, len, parsed: Cell::default() }
    }

    /// The slots and the links of some of its tokens.
    fn parse(&self, range: Range<usize>, options: &Options) -> (Vec<Slot>, Vec<Link>) {
        let known = self.parsed.take().filter(|_| range == self.all());
        known.unwrap_or_else(|| parse(&self.tokens[range], options))
    }

    /// Whether cues link two of its slots into a move.
    fn has_link(&self, options: &Options) -> bool {
        let (slots, links) = self.parse(self.all(), options);
        let has_link = !links.is_empty();
        self.parsed.set(Some((slots, links)));
        has_link
    }

    fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A record of some of its tokens. At either end of the line it takes in any markup.
    fn record(&self, range: Range<usize>, frame: Frame, body: Body) -> Record {
        let start = if range.start == 0 { 0 } else { self.tokens[range.start].span().start };
        let is_last = range.end == self.tokens.len();
        let end = if is_last { self.text.len() } else { self.tokens[range.end - 1].span().end };
        Record { line: self.line, text: self.text.clone(), span: start..end, frame, body }
    }
}

pub(crate) struct Cutter<'a> {
    options: &'a Options,
    brackets: Brackets,
    /// The last table, and the number of its block.
    table: Option<(Table, u32)>,
    /// The frame of the next item.
    frame: Frame,
    /// How many series, fences and tables there have been.
    frames: u32,
    /// Whether the last piece of a long line ended in a comment.
    in_comment: bool,
    repeats: Repeats,
    pub records: Vec<Record>,
}

impl<'a> Cutter<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        let (brackets, table, frame, repeats) = Default::default();
        let records = Vec::with_capacity(32);
        Cutter { options, brackets, table, frame, frames: 0, in_comment: false, repeats, records }
    }

    /// Whether the next text stands in `series`, and nothing is waiting for it to complete.
    pub(crate) fn rests_in(&self, series: u32) -> bool {
        self.frame.series == series && !self.brackets.is_waiting() && !self.in_comment
    }

    /// Cuts a line into records, and returns how much of it was used. A piece of a long line keeps
    /// its last record back, since the next piece may complete that.
    pub(crate) fn line(&mut self, line: &TextLine) -> usize {
        let is_whole = line.begins && line.end.is_some();
        let Some(before) = self.surroundings().filter(|_| is_whole) else { return self.cut(line) };
        if let Some(record) = self.repeats.find(line.text, line.number, before) {
            self.records.push(record);
            return line.text.len();
        }
        let (len, used) = (self.records.len(), self.cut(line));
        if let [only] = &self.records[len..]
            && self.surroundings() == Some(before)
        {
            self.repeats.note(line.text, only, before);
        }
        used
    }

    /// What the next line stands in, unless something is waiting for that line to complete it.
    fn surroundings(&self) -> Option<Surroundings> {
        self.rests_in(self.frame.series).then_some((self.frame, self.frames, self.brackets.series))
    }

    fn cut(&mut self, line: &TextLine) -> usize {
        let (mut rest, mut after_fence) = (line.text, false);
        if self.in_comment {
            self.in_comment = line.end.is_none();
            return rest.len();
        }
        while rest.contains('`')
            && let Some((before, after)) = rest.split_once("```")
        {
            self.unfenced(&TextLine { text: before, end: Some(b""), ..*line });
            self.finish();
            self.frames += 1;
            self.frame.block = if self.frame.block == 0 { self.frames } else { 0 };
            self.records.push(Record::new(line.number, "```", self.plain(), Body::Markup));
            (rest, after_fence) = (after, true);
        }
        let names_language =
            after_fence && rest.trim_end().bytes().all(|byte| byte.is_ascii_lowercase());
        line.text.len()
            - if names_language { 0 } else { self.unfenced(&TextLine { text: rest, ..*line }) }
    }

    /// Ends any series that is still open.
    pub(crate) fn finish(&mut self) {
        if self.brackets.cut_off().is_some() {
            self.cut_off();
        }
    }

    fn cut_off(&mut self) {
        self.records.push(Record::new(0, "", self.frame, Body::CutOff));
        self.frame = self.plain();
    }

    /// The frame of text that is no item.
    fn plain(&self) -> Frame {
        Frame { block: self.frame.block, ..Frame::default() }
    }

    /// Cuts text without a fence, and returns how many bytes at its end it has kept back.
    fn unfenced(&mut self, line: &TextLine) -> usize {
        if line.text.trim().is_empty() {
            return 0;
        }
        let (source, before) =
            (Source::new(line.number, line.text, self.options), self.records.len());
        // A line with a move of its own is not the rest of an item.
        let is_string = line.text.trim_start().starts_with(['"', '\'']);
        if self.brackets.is_in_item() && !is_string && source.has_link(self.options) {
            self.finish();
        }
        if self.frame.series == 0 && line.end.is_some() && self.table(&source) {
            return 0;
        }
        for stretch in self.brackets.read(&source.tokens, &line.text[..source.len], line.number) {
            self.stretch(&source, stretch);
        }
        if source.len < line.text.len() {
            self.in_comment = line.end.is_none();
            self.comment(&source, line.begins || self.frame.series == 0);
        } else if source.tokens.is_empty() {
            self.push(&source, 0..0, self.plain(), Phrase::default());
        } else if line.end.is_none() && self.records.len() > before + 1 {
            return self.keep_back(line, before);
        }
        0
    }

    /// Takes back the unfinished item or the last record of a piece, and returns its length.
    fn keep_back(&mut self, piece: &TextLine, before: usize) -> usize {
        if self.frame.series != 0 {
            return self.brackets.take_back_item(piece.number).unwrap_or(0);
        }
        let is_last = |record: &Record| {
            record.phrase().is_some() && record.frame.series == 0 && record.span.start > 0
        };
        let last = self.records[before..].iter().rposition(|record| record.phrase().is_some());
        let last = last.map(|at| before + at).filter(|&at| is_last(&self.records[at]));
        last.and_then(|at| self.records.drain(at..).next())
            .map_or(0, |last| piece.text.len() - last.span.start)
    }

    /// Takes a line that is a table's header or one of its rows. Returns whether it is either.
    fn table(&mut self, source: &Source) -> bool {
        let (text, options) = (&*source.text, self.options);
        let is_total = source.tokens.iter().any(|token| token.word() == Some(Word::Total));
        let start = text.trim_start().as_bytes();
        if is_total
            || matches!(start, [b'/', b'/', ..] | [b'#', b' ', ..] | [b'[' | b'(' | b'{', ..])
        {
            return false;
        }
        if !source.has_link(options)
            && let Some(table) = Table::headed_by(text, &source.tokens, options)
        {
            let is_header = !table.is_headed_by_roles;
            self.frames += 1;
            self.table = Some((table, self.frames));
            self.records
                .extend(is_header.then(|| source.record(source.all(), self.plain(), Body::Markup)));
            return is_header;
        }
        let Some((table, block)) = &mut self.table else { return false };
        let frame = Frame { block: *block, is_row: true, ..Frame::default() };
        table
            .row(text, options)
            .map(|row| self.push(source, source.all(), frame, Phrase::new(row, options)))
            .is_some()
    }

    /// A comment that opens with an ellipsis is one. Any other counts only if it is a whole line.
    fn comment(&mut self, source: &Source, begins_line: bool) {
        let words = source.text[source.len..].trim_start_matches(['#', '＃', '/', ' ', '(']);
        if words.starts_with("...") || words.starts_with('…') {
            self.records.push(source.record(source.all(), self.frame, Body::Ellipsis));
        } else if source.tokens.is_empty() && begins_line {
            let inner = Source::new(source.line, words, self.options);
            self.phrases(&inner, inner.all(), Frame { is_comment: true, ..self.plain() });
        }
    }

    fn stretch(&mut self, source: &Source, stretch: Stretch) {
        match stretch {
            Stretch::Plain(range) => self.phrases(source, range, self.plain()),
            Stretch::Begin { in_sentence } => {
                self.frames += 1;
                self.frame = Frame { series: self.frames, in_sentence, ..self.plain() };
            }
            Stretch::Item(range) => self.phrases(source, range, self.frame),
            Stretch::LongItem(line, text) => {
                let item = Source::new(line, &text, self.options);
                self.phrases(&item, item.all(), self.frame);
            }
            Stretch::Ellipsis => {
                self.records.push(source.record(source.all(), self.frame, Body::Ellipsis))
            }
            Stretch::End => self.frame = self.plain(),
            Stretch::CutOff => self.cut_off(),
        }
    }

    /// Makes a record of each move and each ellipsis among some tokens.
    fn phrases(&mut self, source: &Source, range: Range<usize>, mut frame: Frame) {
        let (tokens, options) = (&source.tokens[range.clone()], self.options);
        if let Some(fields) = object_tokens(&source.text, tokens, options) {
            let frame = Frame { is_row: true, ..frame };
            return self.push(source, range, frame, Phrase::new(fields, options));
        }
        let (slots, links) = source.parse(range.clone(), options);
        let lead = &tokens[..links.first().map_or(0, |link| slots[link.to].at)];
        frame.is_mentioned =
            frame.series == 0 && lead.iter().any(|token| token.word() == Some(Word::Mention));
        // An object that is not strict JSON, such as a dictionary of Python, has named fields too.
        frame.is_row = !links.is_empty() && tokens[0].kind == Kind::Open(b'{');
        let pieces = split::pieces(tokens, &slots, &links, options);
        if pieces.is_empty() {
            let phrase = Phrase::parsed(tokens.into(), slots, links.first().copied(), options);
            return self.push(source, range, frame, phrase);
        }
        for piece in
            pieces.into_iter().map(|piece| range.start + piece.start..range.start + piece.end)
        {
            match &source.tokens[piece.clone()] {
                [Token { kind: Kind::Ellipsis, .. }] => {
                    self.records.push(source.record(piece, frame, Body::Ellipsis))
                }
                tokens => self.push(source, piece, frame, Phrase::new(tokens.into(), options)),
            }
        }
    }

    /// Adds a phrase, and the positions that stand before and after its move.
    fn push(&mut self, source: &Source, range: Range<usize>, frame: Frame, phrase: Phrase) {
        let position = |at: usize| match source.tokens[at].kind {
            Kind::Position(index) => Some(source.record(
                at..at + 1,
                frame,
                Body::Position(source.positions[index as usize].clone()),
            )),
            _ => None,
        };
        let target = phrase.link.map_or(0, |link| phrase.tokens[phrase.slots[link.to].at].start);
        let split = range.start
            + source.tokens[range.clone()].partition_point(|token| token.start < target);
        let is_only_positions = phrase.tokens.iter().all(Token::is_punctuation)
            && range.clone().any(|at| matches!(source.tokens[at].kind, Kind::Position(_)));
        self.records.extend((range.start..split).filter_map(position));
        self.records.extend(
            (!is_only_positions)
                .then(|| source.record(range.clone(), frame, Body::Phrase(phrase.into()))),
        );
        self.records.extend((split..range.end).filter_map(position));
    }
}
