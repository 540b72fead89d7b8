//! Text in, claimed moves with line numbers out. Reading knows no rules, only the pegs' names.
//!
//! A line becomes [`token`]s, loses any [`lead`] or [`remark`], and is [`split`] into phrases, each
//! of which may be a [`statement`] of one move. [`table`]s and bracketed [`list`]s have a little
//! more structure. Lines that look like one already read take the fast path of [`shape`], and plain
//! [`items`] of a list have one too. Memory does not grow with the text.

mod claim;
mod dump;
mod fields;
mod free;
mod items;
mod lead;
mod list;
mod outbox;
mod pegs;
mod remark;
mod roles;
mod sequence;
mod shape;
mod split;
mod statement;
mod strict;
mod table;
mod token;
mod tokenizer;
mod words;

pub(crate) use claim::{
    Batch, Claim, Correction, Evidence, Halt, Label, Mark, Reading, Sink, Wording,
};

use crate::{Error, Notation, PegNames};
use outbox::Outbox;
use std::io::Read;

/// The text is read in pieces of this size, which stay in the second-level cache.
const BUFFER: usize = 128 << 10;

/// How to read a list of moves. By default everything is recognised from the text.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The notation that every line must match.
    pub notation: Option<Notation>,
    /// What the text calls the pegs.
    pub names: Option<PegNames>,
    /// The number of the leftmost peg, 0 or 1, where the text numbers them.
    pub first_peg: Option<u8>,
    /// Judge by the pegs alone, whatever disks the text names.
    pub ignore_disks: bool,
}

impl ReadOptions {
    /// The number of the leftmost peg, if an option or the notation settles it.
    pub(crate) fn numbering(&self) -> Option<u8> {
        self.first_peg.or_else(|| self.notation.as_ref()?.first_peg())
    }
}

/// A line without its line end, or a piece of a very long one.
struct Line<'a> {
    number: u64,
    text: &'a str,
    ends: bool,
}

/// What a line held, as far as that can be assumed of the next line of the same shape.
enum Outcome {
    Move(statement::Statement),
    Nothing,
    Other,
}

trait LineReader {
    fn line(&mut self, line: &Line, out: &mut Outbox) -> Reading<Outcome>;
    /// Whether nothing from earlier lines is still open.
    fn is_between_lines(&self) -> bool;
    /// If the next thing may be one of the plain [`items`] of a list, whether those name disks.
    fn between_items(&self) -> Option<bool> {
        None
    }
    /// Returns whether there was text that needs a move in it to make sense.
    fn finish(&mut self, out: &mut Outbox) -> Reading<bool>;
}

/// The length of the next line of `text` and of its line end, if it is all there. A line that
/// fills the buffer is cut between two words.
fn next_line(text: &[u8], at_end: bool) -> Option<(usize, usize)> {
    match memchr::memchr2(b'\n', b'\r', text) {
        Some(len) if text[len..].starts_with(b"\r\n") => Some((len, 2)),
        Some(len) if text[len] == b'\n' || len + 1 < text.len() || at_end => Some((len, 1)),
        _ if at_end => Some((text.len(), 0)),
        _ if text.len() < BUFFER => None,
        _ => {
            let last = |ends: &[u8]| {
                text[BUFFER / 2..BUFFER - 1].iter().rposition(|byte| ends.contains(byte))
            };
            Some((BUFFER / 2 + last(b" ;])").or_else(|| last(b",.")).map_or(0, |at| at + 1), 0))
        }
    }
}

/// Reads all of `input` into `sink`. Returns whether it was anything but blank.
pub(crate) fn read(
    input: impl Read,
    pegs: usize,
    options: &ReadOptions,
    sink: &mut dyn Sink,
) -> Reading<bool> {
    options.notation.clone().unwrap_or_default().check_names(options.names.as_ref(), pegs)?;
    let names = options.names.as_ref().map_or(&[][..], PegNames::as_slice);
    let mut reader: Box<dyn LineReader> = match &options.notation {
        None | Some(Notation::Triples) => {
            Box::new(free::Free::new(pegs, names, options.notation.is_some()))
        }
        Some(notation) => Box::new(strict::Strict::new(notation, options.names.as_ref(), pegs)?),
    };
    let mut input = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    let (mut out, mut shapes) = (Outbox::new(sink, names), shape::Shapes::default());
    let (mut buffer, mut claims) = (vec![0; BUFFER], Vec::new());
    let (mut start, mut end, mut at_end, mut number, mut line_begins) = (0, 0, false, 1, true);
    loop {
        let text = &buffer[start..end];
        if line_begins && reader.is_between_lines() && !out.is_waiting() {
            let (batch, lines, bytes) = shapes.read(text, number);
            batch.map_or(Ok(()), |batch| out.batch(&batch))?;
            if lines > 0 {
                (start, number) = (start + bytes, number + lines as u64);
                continue;
            }
        }
        if let Some(names_disks) = reader.between_items().filter(|_| !out.is_waiting())
            && let Some((batch, lines, bytes)) = items::read(text, number, names_disks, &mut claims)
        {
            out.batch(&batch)?;
            (start, number, line_begins) = (start + bytes, number + lines, false);
            continue;
        }
        // Near the end of the buffer the fast path cannot look far enough ahead.
        let too_near = !at_end && text.len() < shape::WIDTH;
        let Some((len, line_end)) = next_line(text, at_end).filter(|_| !too_near) else {
            out.sink.poll()?;
            buffer.copy_within(start..end, 0);
            (start, end) = (0, end - start);
            match input.read(&mut buffer[end..]) {
                Ok(count) => (end, at_end) = (end + count, count == 0),
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Error::Io(error).into()),
            }
            continue;
        };
        let whole = &text[..len + line_end];
        let is_free = line_begins && reader.is_between_lines() && !out.is_waiting();
        let short = is_free.then(|| dump::shortened(whole, pegs)).flatten();
        if let Some(batch) = short.as_ref().and_then(|short| shapes.read_one(short, whole, number))
        {
            out.batch(&batch)?;
            (start, number) = (start + whole.len(), number + 1);
            continue;
        }
        if text[..len].contains(&0) {
            return Err(Halt::Unreadable(format!(
                "line {number} holds a zero byte, so this is not text; save the list as UTF-8"
            )));
        }
        // Each stray byte becomes one byte, so that places in the line stay the same.
        let mut clean = String::with_capacity(len);
        for chunk in text[..len].utf8_chunks() {
            clean.push_str(chunk.valid());
            clean.extend(chunk.invalid().iter().map(|_| tokenizer::UNKNOWN_BYTE));
        }
        let ends = line_end > 0 || at_end;
        match reader.line(&Line { number, text: &clean, ends }, &mut out)? {
            Outcome::Move(statement) if is_free => {
                let before_dump = |short: &&dump::Short| statement.end() <= short.dump;
                let line = short
                    .as_ref()
                    .filter(before_dump)
                    .map_or(whole, |short| &short.bytes[..short.len]);
                shapes.learn(line, Some(statement), pegs, !names.is_empty());
            }
            Outcome::Nothing if is_free => shapes.learn(whole, None, pegs, false),
            _ => shapes.forget(),
        }
        if at_end && line_end == 0 {
            let has_text = reader.finish(&mut out)?;
            return out.finish().map(|()| has_text);
        }
        (start, number, line_begins) = (start + len + line_end, number + u64::from(ends), ends);
    }
}
