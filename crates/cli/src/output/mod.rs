//! Where results and messages go.

mod animation;
mod fonts;
mod pages;
mod picture;
mod replace;
mod sheet;
mod sink;

pub use animation::gif;
pub use pages::pdf;
pub use picture::{Still, ending};
pub use sheet::csv;
pub use sink::{Delivery, Sink, is_closed_pipe};

use crate::error::{Error, Result, cause, ensure};
use crate::words::{Complaint, Notice, people, programs, say};
use crate::{interrupt, progress};
use hanoi_core::{Language, Notation, Voice, Worded};
use same_file::Handle;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Says something to the user, on one line of standard error.
pub fn note(message: impl Worded) {
    let text = say(message);
    // There is nowhere left to report a failure.
    let _ = progress::aside(|| writeln!(io::stderr(), "{text}"));
}

/// Writes a result, and a line end, to standard output.
pub fn print(result: impl Display) -> Result<()> {
    save(None, format!("{result}\n"))
}

/// Writes `text` as it is.
pub fn save(path: Option<&Path>, text: impl AsRef<[u8]>) -> Result<()> {
    write(path, |out| Ok(out.write_all(text.as_ref())?)).map(drop)
}

pub fn cannot_write(path: &Path, why: impl Into<Error>) -> Complaint {
    Complaint::CannotWrite { name: path.display().to_string(), why: cause(why) }
}

/// Writes what `body` makes to `path` or, without one, to standard output. If `body` fails, the
/// file stays as it was, while standard output keeps what it has been given.
pub fn write(path: Option<&Path>, body: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Delivery> {
    match path.filter(|path| *path != "-") {
        Some(path) => replace::replace(path, body).or_else(|error| {
            interrupt::check()?;
            Err(cannot_write(path, error).into())
        }),
        None if io::stdout().is_terminal() => Sink::terminal().fill(body),
        None => Sink::file(&mut raw_stdout()?)?.fill(body).map_err(|error| match error {
            Error::System(_) => Complaint::CannotPrint { why: cause(error) }.into(),
            error => error,
        }),
    }
}

/// The voice for moves that are written to `path` or, without one, to standard output. Only a terminal is
/// sure to be read by a person.
pub fn voice_of(path: Option<&Path>) -> &'static Voice {
    let is_shown = path.is_none_or(|path| path == "-") && io::stdout().is_terminal();
    if is_shown { people() } else { programs() }
}

/// The sentence for a move in that voice. In English it is the notation `sentence`.
pub fn usual_notation(path: Option<&Path>) -> Notation {
    let voice = voice_of(path);
    if voice.language() == Language::English {
        return Notation::Sentence;
    }
    let [disk, from, to] = ["{disk}", "{from}", "{to}"].map(String::from);
    Notation::Template(
        Notice::Move { disk, from, to }.words(voice).parse().expect("a sound template"),
    )
}

/// Makes a folder, unless it is there already.
pub fn make_folder(folder: &Path) -> Result<()> {
    ensure!(folder.is_dir() || !folder.exists(), cannot_write(folder, Complaint::NotAFolder));
    Ok(std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?)
}

/// What tells a plain file from all others, whatever its name or its links. `-` is standard input.
fn identity(path: &Path) -> Option<Handle> {
    match path == "-" {
        true => Handle::stdin().ok(),
        // Opening a named pipe would wait for its other end.
        false => path.is_file().then(|| Handle::from_path(path).ok())?,
    }
}

/// Refuses, before any work is done, a file that has no folder or that is one of the `inputs`.
pub fn check_target(path: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let has_folder = std::path::absolute(path)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, cannot_write(path, Complaint::NoFolder));
    let Some(target) = identity(path).filter(|_| path != "-") else { return Ok(()) };
    let is_read =
        inputs.into_iter().any(|input| identity(input.as_ref()).as_ref() == Some(&target));
    ensure!(!is_read, cannot_write(path, Complaint::AlsoRead));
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
