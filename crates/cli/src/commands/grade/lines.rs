//! A file of JSON Lines, read a batch at a time.

use crate::error::{Result, cause, ensure};
use crate::input;
use crate::words::Complaint;
use bytesize::ByteSize;
use hanoi_core::Encoding;
use hanoi_tasks::Record;
use hanoi_words::Shared;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The most records, and roughly the most bytes, that are graded together.
const BATCH: (usize, usize) = (2048, 64 << 20);

pub struct RecordLine {
    pub number: u64,
    bytes: Vec<u8>,
    encoding: Encoding,
}

impl RecordLine {
    /// The line as standard JSON, if it is JSON at all.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        let most = ByteSize(input::MOST_BYTES);
        ensure!(
            self.bytes.len() as u64 <= most.0,
            Complaint::LargeRecord { most: most.to_string() }
        );
        Ok(Record::standard(self.encoding.check(&self.bytes, self.number)?))
    }
}

pub fn record(text: &str) -> Result<Record<'_>> {
    Ok(Record::parse(text).map_err(|error| Complaint::NotARecord { why: cause(error) })?)
}

pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    name: Shared,
    encoding: Encoding,
    number: u64,
    /// Whether the last line ended with CR, so that an LF which follows belongs to it.
    is_after_cr: bool,
}

impl Lines {
    pub fn open(path: Option<&Path>, encoding: Encoding) -> Result<Lines> {
        let text: Box<dyn Read> = Box::new(encoding.decode(input::open(path)?));
        let input = BufReader::with_capacity(4 << 20, text);
        Ok(Lines { input, name: input::name(path), encoding, number: 0, is_after_cr: false })
    }

    /// The next lines that are not blank, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Vec<RecordLine>>> {
        let batch = self.fill().map_err(|error| Complaint::CannotRead {
            name: self.name.clone(),
            why: cause(error),
        })?;
        Ok((!batch.is_empty()).then_some(batch))
    }

    /// The next line, which ends with LF, CR LF or CR. Of a line past the limit, only the start is kept.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        if std::mem::take(&mut self.is_after_cr) && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        loop {
            let bytes = self.input.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let length = end.unwrap_or(bytes.len());
            line.extend(&bytes[..length.min(input::MOST_BYTES as usize + 1 - line.len())]);
            match end {
                Some(end) => {
                    // An LF that is left in the buffer would look like the start of another line.
                    let is_crlf = bytes[end..].starts_with(b"\r\n");
                    self.is_after_cr = bytes[end] == b'\r' && !is_crlf;
                    self.input.consume(end + 1 + usize::from(is_crlf));
                    return Ok(Some(line));
                }
                None if length == 0 => return Ok((!line.is_empty()).then_some(line)),
                None => self.input.consume(length),
            }
        }
    }

    /// A batch ends early where reading on would have to wait.
    fn fill(&mut self) -> io::Result<Vec<RecordLine>> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while batch.len() < BATCH.0
            && size < BATCH.1
            && (batch.is_empty() || !self.input.buffer().is_empty())
        {
            let Some(mut bytes) = self.next_line()? else { break };
            (self.number, size) = (self.number + 1, size + bytes.len());
            bytes.truncate(bytes.trim_ascii_end().len());
            if !bytes.is_empty() {
                batch.push(RecordLine { number: self.number, bytes, encoding: self.encoding });
            }
        }
        Ok(batch)
    }
}
