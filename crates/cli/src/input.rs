//! Reading users' files.

use crate::words::{Complaint, cause};
use anyhow::{Result, ensure};
use bytesize::ByteSize;
use hanoi_core::Encoding;
use hanoi_words::Shared;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most text that is held in memory: a position, a judge's input, or one record.
pub const MOST_BYTES: u64 = 256 << 20;

/// How a message names an input.
pub fn name(path: Option<&Path>) -> Shared {
    let path = path.filter(|path| *path != "-");
    path.map_or(Shared::new(Complaint::StandardInput), |path| {
        Shared::new(path.display().to_string())
    })
}

fn cannot_read(path: Option<&Path>, why: impl Into<anyhow::Error>) -> Complaint {
    Complaint::CannotRead { name: name(path), why: cause(why) }
}

/// The file, or standard input if there is none or it is `-`.
pub fn open(path: Option<&Path>) -> Result<Box<dyn Read + Send>> {
    let Some(file) = path.filter(|path| *path != "-") else { return Ok(Box::new(io::stdin())) };
    ensure!(!file.is_dir(), cannot_read(path, Complaint::Folder));
    Ok(Box::new(File::open(file).map_err(|error| cannot_read(path, error))?))
}

/// The option that says how files are saved.
#[derive(clap::Args, Clone, Copy)]
pub struct Files {
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Files {
    pub fn encoding(self) -> Encoding {
        self.encoding.unwrap_or_default()
    }

    /// The whole text of a file, or of standard input.
    pub fn text(self, path: Option<&Path>) -> Result<String> {
        let mut bytes = Vec::new();
        let mut input = self.encoding().decode(open(path)?).take(MOST_BYTES + 1);
        input.read_to_end(&mut bytes).map_err(|error| cannot_read(path, error))?;
        let most = ByteSize(MOST_BYTES);
        ensure!(
            bytes.len() as u64 <= most.0,
            Complaint::LargeFile { name: name(path), most: most.to_string() }
        );
        self.encoding().check(&bytes, 1).map_err(|error| cannot_read(path, error))?;
        Ok(String::from_utf8(bytes)?)
    }

    /// An argument itself or, for `@FILE`, what that file holds.
    pub fn inline_or_file(self, argument: &str) -> Result<String> {
        argument
            .strip_prefix('@')
            .map_or_else(|| Ok(argument.into()), |path| self.text(Some(path.as_ref())))
    }
}
