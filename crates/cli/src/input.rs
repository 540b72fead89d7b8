//! Reading users' files.

use anyhow::{Context, Result, ensure};
use bytesize::ByteSize;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most text that is held in memory: a position, a judge's input, or one record.
pub const MOST_BYTES: u64 = 256 << 20;

/// How a message names an input.
pub fn name(path: Option<&Path>) -> String {
    path.filter(|path| *path != "-")
        .map_or("standard input".into(), |path| path.display().to_string())
}

/// The file, or standard input if there is none or it is `-`.
pub fn open(path: Option<&Path>) -> Result<Box<dyn Read + Send>> {
    let Some(path) = path.filter(|path| *path != "-") else { return Ok(Box::new(io::stdin())) };
    ensure!(!path.is_dir(), "cannot read {}: it is a folder", path.display());
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
}

/// `input` as UTF-8, whatever its byte-order mark says that it is.
pub fn decoded(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The text of `input`, or `None` if it has more than `most` bytes.
pub fn text_within(input: impl Read, most: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    decoded(input).take(most + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= most).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}

/// The whole text of a file, or of standard input.
pub fn text(path: Option<&Path>) -> Result<String> {
    let text = text_within(open(path)?, MOST_BYTES)
        .with_context(|| format!("cannot read {}", name(path)))?;
    text.with_context(|| {
        format!("{} is too large: the limit is {}", name(path), ByteSize(MOST_BYTES))
    })
}

/// An argument itself or, for `@FILE`, what that file holds.
pub fn inline_or_file(argument: &str) -> Result<String> {
    argument.strip_prefix('@').map_or_else(|| Ok(argument.into()), |path| text(Some(path.as_ref())))
}
