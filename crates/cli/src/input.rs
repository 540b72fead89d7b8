//! Reading users' files.

use crate::error::{Error, Result, cause, ensure};
use crate::output::note;
use crate::progress::Waited;
use crate::words::{Complaint, Notice};
use bytesize::ByteSize;
use hanoi_core::{Encoding, Position};
use hanoi_words::Shared;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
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

pub fn cannot_read(path: Option<&Path>, why: impl Into<Error>) -> Complaint {
    Complaint::CannotRead { name: name(path), why: cause(why) }
}

/// The file, or standard input if there is none or it is `-`.
pub fn open(path: Option<&Path>) -> Result<Box<dyn Read + Send>> {
    let Some(file) = path.filter(|path| *path != "-") else {
        if io::stdin().is_terminal() {
            note(Notice::TypeInput);
        }
        return Ok(Box::new(Waited(io::stdin())));
    };
    ensure!(!file.is_dir(), cannot_read(path, Complaint::Folder));
    Ok(Box::new(Waited(File::open(file).map_err(|error| cannot_read(path, error))?)))
}

/// The path of a file, or `-` for standard input.
pub fn or_standard(path: Option<&Path>) -> &Path {
    path.unwrap_or("-".as_ref())
}

/// The file that an argument of the form `@FILE` names.
pub fn named_file(argument: &str) -> Option<&Path> {
    argument.strip_prefix('@').map(Path::new)
}

/// The option that says how files are saved.
#[derive(clap::Args, Clone, Copy)]
pub struct Files {
    #[arg(long, value_name = "LABEL")]
    encoding: Option<Encoding>,
}

impl Files {
    pub fn has_encoding(self) -> bool {
        self.encoding.is_some()
    }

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
        String::from_utf8(bytes).map_err(Error::of_library)
    }

    /// An argument itself or, for `@FILE`, what that file holds. A fault in the file names the file.
    pub fn position_text(self, argument: &str) -> Result<String> {
        let Some(file) = named_file(argument) else { return Ok(argument.into()) };
        ensure!(file != "", Complaint::NoFileName);
        let text = self.text(Some(file))?;
        ensure!(!text.trim().is_empty(), cannot_read(Some(file), Complaint::EmptyFile));
        Position::parse_if_stacks(&text).map_err(|error| cannot_read(Some(file), error))?;
        Ok(text)
    }
}
