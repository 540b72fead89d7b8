//! A writer that passes its bytes on in pieces of the size that suits where they go.

use crate::error::{Error, Result};
use crate::interrupt;
use crate::progress::{self, Waited};
use std::fs::File;
use std::io::{self, LineWriter, Write};

/// The size of a write into a pipe. A small one lets the reader work on one piece while the next
/// is copied; one as large as the pipe makes the two take turns, several times more slowly.
///
/// Writes without a copy (`vmsplice`) gain only 4% when a real program reads the pipe, and reusing a
/// buffer then corrupts the output.
const PIPE_WRITE: usize = 8 << 10;

/// The size of a write into a file.
const FILE_WRITE: usize = 256 << 10;

pub struct Sink<'a> {
    /// The free bytes on its disk, if it is a file and the system tells.
    pub room: Option<u64>,
    inner: Box<dyn Write + 'a>,
    piece: usize,
    buffer: Vec<u8>,
    /// Whether a whole piece has been passed on since the last flush.
    is_streaming: bool,
}

/// How much of a result its reader took.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Whole,
    /// The reader had seen enough, which is no failure and calls for no remark.
    Part,
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

#[cfg(unix)]
fn free_space(file: &File) -> Option<u64> {
    let disk = rustix::fs::fstatvfs(file).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_space(_: &File) -> Option<u64> {
    None
}

/// Standard output, where it shares the screen with the line of progress.
struct Terminal;

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::aside(|| io::stdout().write_all(bytes).and_then(|()| self.flush()))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl<'a> Sink<'a> {
    pub(super) fn terminal() -> Self {
        // The line of progress would write over half a line of the result.
        let inner = Box::new(LineWriter::with_capacity(FILE_WRITE, Terminal));
        Sink { room: None, inner, piece: PIPE_WRITE, buffer: Vec::new(), is_streaming: false }
    }

    /// For a file, a device or a pipe.
    pub(super) fn file(inner: &'a mut File) -> io::Result<Self> {
        let on_disk = inner.metadata()?.is_file();
        let piece = if on_disk { FILE_WRITE } else { PIPE_WRITE };
        let room = free_space(inner).filter(|_| on_disk);
        Ok(Sink {
            room,
            inner: Box::new(Waited(inner)),
            piece,
            buffer: Vec::new(),
            is_streaming: false,
        })
    }

    /// Passes on all that `body` writes, also if it then fails.
    pub(super) fn fill(mut self, body: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Delivery> {
        let (made, flushed) = (body(&mut self), self.flush());
        match made.and(flushed.map_err(Into::into)) {
            Err(Error::System(error)) if is_closed_pipe(&error) => Ok(Delivery::Part),
            result => result.map(|()| Delivery::Whole),
        }
    }

    fn pass_on(&mut self) -> io::Result<()> {
        interrupt::check()?;
        let written = self.inner.write_all(&self.buffer);
        self.buffer.clear();
        written
    }

    /// Writes one line of JSON.
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> Result<()> {
        serde_json::to_writer(&mut *self, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_streaming |= self.buffer.len() + bytes.len() > self.piece;
        if self.buffer.len() == self.piece {
            self.pass_on()?;
        }
        if self.buffer.is_empty() && bytes.len() >= self.piece {
            interrupt::check()?;
            return self.inner.write(&bytes[..self.piece]);
        }
        let taken = bytes.len().min(self.piece - self.buffer.len());
        self.buffer.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        // The reader of a pipe may well show a short result on the terminal.
        if !std::mem::take(&mut self.is_streaming) && self.room.is_none() {
            progress::clear();
        }
        self.pass_on()
    }
}
