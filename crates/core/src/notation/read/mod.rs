//! Text in, claimed moves with line numbers out. Reading knows no rules, only the pegs' names.
//!
//! A line becomes [`token`]s, is [`split`] into phrases, and each phrase may be a [`statement`] of
//! one move. [`table`]s and bracketed [`list`]s have a little more structure. Lines that look like
//! one already read take the fast path of [`shape`]. Memory does not grow with the text.

mod dump;
mod fields;
mod free;
mod list;
mod outbox;
mod pegs;
mod roles;
mod shape;
mod split;
mod statement;
mod strict;
mod table;
mod token;
mod tokenizer;
mod words;

use crate::{Disk, Error, Notation, PegNames, excerpt};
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

/// A peg as the text names it: by its place, or by a number that may count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(pub u8);

impl Label {
    /// The text names only the disk and where it goes.
    pub(crate) const WHEREVER: Label = Label(127);

    pub(crate) const fn number(number: u32) -> Label {
        Label(128 + if number < 127 { number as u8 } else { 127 })
    }

    pub(crate) fn as_number(self) -> Option<u8> {
        self.0.checked_sub(128)
    }
}

/// A move as the text claims it. It is one word, so that the fast path can build it by adding:
/// from the low end the disk, the two labels, and how many lines after the first of its batch it
/// stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim(u64);

impl Claim {
    const FROM: u32 = 32;
    const TO: u32 = 40;
    const LINE: u32 = 48;

    fn new(disk: Option<u32>, from: Label, to: Label) -> Claim {
        Claim(
            u64::from(disk.unwrap_or(u32::MAX))
                | u64::from(from.0) << Claim::FROM
                | u64::from(to.0) << Claim::TO,
        )
    }

    /// The disk, if the text names one.
    pub(crate) fn disk(self) -> Option<Disk> {
        Some(Disk(self.0 as u32)).filter(|disk| disk.0 != u32::MAX)
    }

    pub(crate) fn from(self) -> Label {
        Label((self.0 >> Claim::FROM) as u8)
    }

    pub(crate) fn to(self) -> Label {
        Label((self.0 >> Claim::TO) as u8)
    }

    pub(crate) fn line(self) -> u64 {
        self.0 >> Claim::LINE
    }
}

/// How clearly some text states a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Evidence {
    /// Numbers with nothing to say that they are pegs, or a heading.
    Weak,
    /// A longer sentence without a disk, which may only talk about a move.
    Wordy,
    /// A short phrase, or one that names its disk.
    Firm,
    /// An item of a bracketed list.
    Listed,
}

/// The moves of one list share a wording, and the remarks around it seldom do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wording {
    pub evidence: Evidence,
    pub id: u64,
}

impl Wording {
    pub(crate) fn is_weak(self) -> bool {
        self.evidence == Evidence::Weak
    }
}

/// Some claims in one wording, and the text that they came from.
pub(crate) struct Batch<'a> {
    pub wording: Wording,
    pub line: u64,
    pub claims: &'a [Claim],
    /// Whether any claim may name its disk.
    pub names_disks: bool,
    text: &'a [u8],
}

fn quote(text: &[u8]) -> String {
    excerpt(&String::from_utf8_lossy(text).replace(tokenizer::UNKNOWN_BYTE, "\u{fffd}"))
}

impl Batch<'_> {
    pub(crate) fn line_of(&self, claim: &Claim) -> u64 {
        self.line + claim.line()
    }

    /// The text of a claim, safe to print.
    pub(crate) fn quote(&self, claim: &Claim) -> String {
        quote(self.text.split(|&byte| byte == b'\n').nth(claim.line() as usize).unwrap_or_default())
    }
}

/// What stands between the moves and bears on them.
#[derive(Debug)]
pub(crate) enum Mark {
    /// Another list of lines may begin: after a fence, a header or prose, or with new step numbers.
    Restart,
    Ellipsis,
    /// A bracketed list begins.
    ListStart,
    ListEllipsis,
    /// The bracketed list was never closed.
    CutOff,
    /// Something in the place of a move is not one.
    Broken {
        listed: bool,
        message: String,
    },
}

impl Mark {
    fn broken(listed: bool, line: u64, text: &[u8]) -> Mark {
        let message = format!(
            "'{}' on line {line} stands among the moves but is not one move; mend it, or start it with // if it is a remark",
            quote(text)
        );
        Mark::Broken { listed, message }
    }
}

/// Why reading stopped early.
pub(crate) enum Halt {
    Unreadable(String),
    Failed(Error),
}

impl Halt {
    fn mismatch(line: &Line) -> Halt {
        let (number, text) = (line.number, quote(line.text.as_bytes()));
        Halt::Unreadable(format!(
            "line {number} does not match the notation: '{text}'; mend it, or leave out --notation and --template"
        ))
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

pub(crate) type Reading<T> = Result<T, Halt>;

/// Takes what is read, in the order of the text.
pub(crate) trait Sink {
    fn moves(&mut self, batch: &Batch) -> Reading<()>;
    fn mark(&mut self, mark: Mark) -> Reading<()>;
    /// Called for each piece of the text, so that a long read can be stopped.
    fn poll(&mut self) -> Reading<()>;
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
    let mut buffer = vec![0; BUFFER];
    let (mut start, mut end, mut at_end, mut number, mut line_begins) = (0, 0, false, 1, true);
    loop {
        let text = &buffer[start..end];
        if line_begins && reader.is_between_lines() && !out.is_waiting() {
            let (batch, lines, bytes) = shapes.read(text, number);
            batch.map_or(Ok(()), |batch| out.sink.moves(&batch))?;
            if lines > 0 {
                (start, number) = (start + bytes, number + lines as u64);
                continue;
            }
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
            out.sink.moves(&batch)?;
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
