//! What is generated from the definition of the arguments.

use super::{DONE, Exit};
use crate::{Cli, output};
use anyhow::{Context, Result};
use clap::CommandFactory;
use std::path::PathBuf;

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi completions bash > ~/.local/share/bash-completion/completions/hanoi
  hanoi completions fish > ~/.config/fish/completions/hanoi.fish")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit> {
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "hanoi", &mut script);
        output::save(None, script)?;
        DONE
    }
}

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi man > hanoi.1
  hanoi man ~/.local/share/man/man1")]
pub struct Man {
    /// Write all the pages into this folder
    folder: Option<PathBuf>,
}

impl Man {
    pub fn run(self) -> Result<Exit> {
        match self.folder {
            Some(folder) => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write to {}", folder.display()))?,
            None => {
                output::write(None, |out| Ok(clap_mangen::Man::new(Cli::command()).render(out)?))?;
            }
        }
        DONE
    }
}
