//! What is generated from the definition of the arguments.

use super::{DONE, Exit};
use crate::error::Result;
use crate::{Cli, output};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi completions bash > ~/.local/share/bash-completion/completions/hanoi
  hanoi completions fish > ~/.config/fish/completions/hanoi.fish")]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit> {
        // The generator panics on a failed write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::described(), "hanoi", &mut script);
        output::save(None, script)?;
        DONE
    }
}

#[derive(clap::Args)]
#[command(after_help = "
  hanoi man > hanoi.1
  hanoi man ~/.local/share/man/man1")]
pub struct Man {
    folder: Option<PathBuf>,
}

impl Man {
    pub fn run(self) -> Result<Exit> {
        match self.folder {
            Some(folder) => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::described(), &folder))
                .map_err(|error| output::cannot_write(&folder, error))?,
            None => {
                output::write(
                    None,
                    |out| Ok(clap_mangen::Man::new(Cli::described()).render(out)?),
                )?;
            }
        }
        DONE
    }
}
