//! The arguments that name a program: source files, or a command.

use super::Toolchain;
use crate::error::{Result, ensure};
use crate::words::Complaint;
use std::ffi::OsString;
use std::path::Path;

#[derive(clap::Args)]
pub struct ProgramArgs {
    #[arg(value_name = "FILE", required_unless_present = "command")]
    source: Vec<OsString>,
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Whether a path is there, and is nothing that could be run, as the README of a class is not.
fn is_data(path: &Path) -> bool {
    #[cfg(unix)]
    let can_run =
        |data: &std::fs::Metadata| std::os::unix::fs::MetadataExt::mode(data) & 0o111 != 0;
    #[cfg(not(unix))]
    let can_run =
        |_: &std::fs::Metadata| path.extension().is_none_or(|it| it == "exe" || it == "bat");
    let is_in_folder = path.components().count() > 1 || path.extension().is_some();
    is_in_folder && path.metadata().is_ok_and(|data| data.is_dir() || !can_run(&data))
}

impl ProgramArgs {
    /// The arguments before `--`, as files.
    pub fn sources(&self) -> Vec<&Path> {
        self.source.iter().map(Path::new).collect()
    }

    /// The words of the command. There are none if the arguments are source files, which they never are
    /// where a command `is_needed`.
    pub fn command(&self, is_needed: bool) -> Result<Vec<OsString>> {
        let first =
            self.sources().into_iter().find(|file| Toolchain::of(file).is_some() || !is_data(file));
        if is_needed || first.is_none_or(|first| Toolchain::of(first).is_none()) {
            return Ok([&self.source[..], &self.command].concat());
        }
        ensure!(self.command.is_empty(), Complaint::SourceAndCommand);
        Ok(Vec::new())
    }
}
