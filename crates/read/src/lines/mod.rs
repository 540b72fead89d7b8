//! Bytes to lines.

pub(crate) mod tags;

use crate::terms::encoding::Encoding;
use crate::terms::reading::Obstacle;
use encoding_rs_io::DecodeReaderBytes;
use std::io::{self, Read};

/// The bytes that are held at once. They stay in the second-level cache.
const BUFFER: usize = 128 << 10;

/// The buffer begins this small, since clearing a large one takes longer than reading a short text.
const FIRST_BUFFER: usize = 2 << 10;

/// A longer line is read in pieces. A position of 10,000 disks fits in one.
pub(crate) const PIECE: usize = 64 << 10;

/// So many bytes are always ready to be looked at, unless the text ends.
pub(crate) const WIDTH: usize = 128;

/// A line, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub number: u64,
    pub text: &'a str,
    /// Whether the text is the beginning of its line.
    pub begins: bool,
    /// The line end after the text, or `None` if the line goes on in another piece.
    pub end: Option<&'a [u8]>,
}

/// How much of a text has been read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub bytes: usize,
    pub line_ends: u64,
}

impl TextLine<'_> {
    /// What is behind the reader once it has `used` so many bytes of the text.
    pub(crate) fn extent(&self, used: usize) -> Extent {
        match self.end {
            Some(end) => Extent { bytes: self.text.len() + end.len(), line_ends: 1 },
            None => Extent { bytes: used, line_ends: 0 },
        }
    }
}

pub(crate) struct Text<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    encoding: Encoding,
    buffer: Vec<u8>,
    unread: std::ops::Range<usize>,
    at_end: bool,
    /// What is behind the reader.
    done: Extent,
    line_begins: bool,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(input: R, encoding: Encoding, lines_before: u64) -> Text<R> {
        let (input, buffer) = (encoding.decode(input), vec![0; FIRST_BUFFER]);
        Text {
            input,
            encoding,
            buffer,
            unread: 0..0,
            at_end: false,
            done: Extent { bytes: 0, line_ends: lines_before },
            line_begins: true,
        }
    }

    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    /// The number of the line on which the rest begins.
    pub(crate) fn number(&self) -> u64 {
        self.done.line_ends + 1
    }

    /// How many bytes come before the rest.
    pub(crate) fn offset(&self) -> usize {
        self.done.bytes
    }

    pub(crate) fn advance(&mut self, by: Extent) {
        self.line_begins = matches!(self.rest()[..by.bytes].last(), Some(b'\n' | b'\r'));
        self.unread.start += by.bytes;
        self.done.bytes = self.done.bytes.saturating_add(by.bytes);
        self.done.line_ends += by.line_ends;
    }

    /// Reads on until the rest holds a whole line or piece, and as much as the fast path looks
    /// at. Returns whether there is any rest.
    pub(crate) fn fill<E: From<io::Error>>(
        &mut self,
        proceed: &dyn Fn() -> Result<(), E>,
    ) -> Result<bool, E> {
        let mut searched = 0;
        while !self.at_end && self.unread.len() <= PIECE {
            // The last byte may be the first half of a line end.
            let rest = &self.rest()[..self.unread.len().saturating_sub(1)];
            if rest.len() >= WIDTH {
                if memchr::memchr2(b'\n', b'\r', &rest[searched..]).is_some() {
                    break;
                }
                searched = rest.len();
            }
            if self.unread.end == self.buffer.len() {
                self.buffer.resize(BUFFER.min(4 * self.buffer.len()), 0);
            }
            if self.unread.start > 0 {
                self.buffer.copy_within(self.unread.clone(), 0);
                self.unread = 0..self.unread.len();
            }
            proceed()?;
            match self.input.read(&mut self.buffer[self.unread.end..]) {
                Ok(count) => (self.unread.end, self.at_end) = (self.unread.end + count, count == 0),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(!self.unread.is_empty())
    }

    /// The line or piece at the start of the rest. A piece ends between two words if it can.
    pub(crate) fn line(&self) -> Result<TextLine<'_>, Obstacle> {
        let rest = self.rest();
        let (len, end) = match memchr::memchr2(b'\n', b'\r', &rest[..rest.len().min(PIECE)]) {
            Some(len) if rest[len..].starts_with(b"\r\n") => (len, Some(2)),
            Some(len) => (len, Some(1)),
            None if rest.len() <= PIECE => (rest.len(), Some(0)),
            None => {
                let last = |ends: fn(u8) -> bool| (PIECE / 2..PIECE).rfind(|&at| ends(rest[at]));
                let starts_character = |byte| !(0x80..0xc0).contains(&byte);
                let word_end = last(|byte| b" ,;<".contains(&byte));
                (word_end.or_else(|| last(starts_character)).unwrap_or(PIECE), None)
            }
        };
        let text = self.encoding.check(&rest[..len]).map_err(|_| Obstacle::Bytes(self.number()))?;
        Ok(TextLine {
            number: self.number(),
            text,
            begins: self.line_begins,
            end: end.map(|end| &rest[len..len + end]),
        })
    }
}
