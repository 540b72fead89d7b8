//! Where results and messages go.

mod replace;
mod sink;

pub use sink::{Delivery, Sink, is_closed_pipe};

use anyhow::{Context, Result, ensure};
use hanoi_core::printable;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Says something to the user, on one line of standard error.
pub fn note(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Writes a result, and a line end, to standard output.
pub fn print(result: impl Display) -> Result<()> {
    save(None, format!("{result}\n"))
}

/// Writes `text` as it is.
pub fn save(path: Option<&Path>, text: impl AsRef<[u8]>) -> Result<()> {
    write(path, |out| Ok(out.write_all(text.as_ref())?)).map(drop)
}

/// Writes what `body` makes to `path` or, without one, to standard output. If `body` fails, the
/// file stays as it was, while standard output keeps what it has been given.
pub fn write(path: Option<&Path>, body: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Delivery> {
    match path.filter(|path| *path != "-") {
        Some(path) => {
            replace::replace(path, body).with_context(|| format!("cannot write {}", path.display()))
        }
        None if io::stdout().is_terminal() => Sink::terminal(&mut io::stdout()).fill(body),
        None => Sink::file(&mut raw_stdout()?)?.fill(body).map_err(|error| {
            match error.is::<io::Error>() {
                true => error.context("cannot write to standard output"),
                false => error,
            }
        }),
    }
}

/// Refuses, before any work is done, a file that has no folder or that is one of the `inputs`.
pub fn check_target(path: &Path, inputs: &[Option<&Path>]) -> Result<()> {
    let (name, absolute) = (path.display(), std::path::absolute(path)?);
    let has_folder = absolute.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, "cannot write {name}: its folder does not exist");
    let target = path.canonicalize().ok();
    let is_input = |input: &&Path| target.is_some() && input.canonicalize().ok() == target;
    ensure!(
        !inputs.iter().flatten().any(is_input),
        "cannot write {name}: it is also read; choose another name"
    );
    Ok(())
}

/// Standard output without its line buffer.
fn raw_stdout() -> io::Result<File> {
    #[cfg(not(windows))]
    let owned = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    owned.map(File::from)
}
