//! A file of JSON Lines, read a batch at a time.

use crate::input;
use crate::words::{Complaint, cause};
use anyhow::{Result, ensure};
use bytesize::ByteSize;
use hanoi_core::{Encoding, Record};
use hanoi_words::Shared;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

/// The most records, and roughly the most bytes, that are graded together.
const BATCH: (usize, usize) = (2048, 64 << 20);

pub struct Line {
    pub number: u64,
    bytes: Vec<u8>,
    encoding: Encoding,
}

impl Line {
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
}

impl Lines {
    pub fn open(path: Option<&Path>, encoding: Encoding) -> Result<Lines> {
        let text: Box<dyn Read> = Box::new(encoding.decode(input::open(path)?));
        let input = BufReader::with_capacity(4 << 20, text);
        Ok(Lines { input, name: input::name(path), encoding, number: 0 })
    }

    /// The next lines that are not blank, or `None` at the end.
    pub fn next_batch(&mut self) -> Result<Option<Vec<Line>>> {
        let batch = self.fill().map_err(|error| Complaint::CannotRead {
            name: self.name.clone(),
            why: cause(error),
        })?;
        Ok((!batch.is_empty()).then_some(batch))
    }

    /// A batch ends early where reading on would have to wait.
    fn fill(&mut self) -> io::Result<Vec<Line>> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while batch.len() < BATCH.0
            && size < BATCH.1
            && (batch.is_empty() || !self.input.buffer().is_empty())
        {
            let mut bytes = Vec::new();
            match (&mut self.input).take(input::MOST_BYTES + 1).read_until(b'\n', &mut bytes)? {
                0 => break,
                _ if bytes.ends_with(b"\n") => {}
                _ => drop(self.input.skip_until(b'\n')?),
            }
            (self.number, size) = (self.number + 1, size + bytes.len());
            bytes.truncate(bytes.trim_ascii_end().len());
            if !bytes.is_empty() {
                batch.push(Line { number: self.number, bytes, encoding: self.encoding });
            }
        }
        Ok(batch)
    }
}
