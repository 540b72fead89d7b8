//! Where results go: standard output, or a file that only a complete result replaces.

use crate::interrupt;
use anyhow::{Context, Result, bail};
use hanoi_core::{UBig, brief, printable};
use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::Path;

/// The size of a write into a pipe. A small one lets the reader work on one piece while the next
/// is copied; one as large as the pipe makes the two take turns, several times more slowly.
const PIPE_WRITE: usize = 8 << 10;

/// The size of a write into a file.
const FILE_WRITE: usize = 256 << 10;

/// Says something to the user, on one line of standard error.
pub fn note(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// A reader that has seen enough is no failure.
pub fn unless_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Writes a result, and a line end, to standard output.
pub fn print(result: impl Display) -> Result<()> {
    save(None, format!("{result}\n"))
}

/// Writes `text` as it is to a file or, without one, to standard output.
pub fn save(path: Option<&Path>, text: impl AsRef<[u8]>) -> Result<()> {
    write(path, || UBig::ZERO, |out| out.write_all(text.as_ref()))
}

/// Writes what `body` makes to standard output. If it fails, what it has written stands.
pub fn stream(body: impl FnOnce(&mut Sink) -> Result<()>) -> Result<()> {
    let mut failure = Ok(());
    let keep_own_failure = |error: anyhow::Error| match error.downcast::<io::Error>() {
        Ok(error) => Err(error),
        Err(error) => {
            failure = Err(error);
            Ok(())
        }
    };
    write(None, || UBig::ZERO, |out| body(out).or_else(keep_own_failure))?;
    failure
}

/// Writes one line of JSON.
pub fn json_line(out: &mut Sink, value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// A writer that passes its bytes on in pieces of one size.
pub struct Sink<'a> {
    inner: &'a mut dyn Write,
    piece: usize,
    buffer: Vec<u8>,
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.buffer.is_empty() && bytes.len() >= self.piece {
            interrupt::check()?;
            return self.inner.write(&bytes[..self.piece]);
        }
        if self.buffer.len() == self.piece {
            return self.flush().and_then(|()| self.write(bytes));
        }
        let taken = bytes.len().min(self.piece - self.buffer.len());
        self.buffer.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        interrupt::check()?;
        self.inner.write_all(&self.buffer)?;
        self.buffer.clear();
        self.inner.flush()
    }
}

fn fill(
    inner: &mut dyn Write,
    piece: usize,
    body: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> io::Result<()> {
    let mut sink = Sink { inner, piece, buffer: Vec::new() };
    unless_closed(body(&mut sink).and_then(|()| sink.flush()))
}

/// The bytes that are free on the disk of `file`, where the system tells.
fn free_space(file: &File) -> Option<u64> {
    #[cfg(unix)]
    {
        let disk = rustix::fs::fstatvfs(file).ok().filter(|disk| disk.f_blocks > 0)?;
        Some(disk.f_bavail.saturating_mul(disk.f_frsize))
    }
    #[cfg(not(unix))]
    {
        let _ = file;
        None
    }
}

/// Writes to a file, device or pipe, after checking that a file has room for `size` bytes.
fn fill_file(
    mut file: &File,
    size: impl FnOnce() -> UBig,
    body: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> Result<()> {
    let on_disk = file.metadata()?.is_file();
    if let Some(free) = free_space(file).filter(|_| on_disk) {
        let (size, free) = (size(), UBig::from(free));
        if size > free {
            let (size, free) = (brief(&size), brief(&free));
            bail!(
                "the list takes {size} bytes and the disk has {free} free; write a part of it with --limit"
            );
        }
    }
    Ok(fill(&mut file, if on_disk { FILE_WRITE } else { PIPE_WRITE }, body)?)
}

/// Standard output without its line buffer.
fn raw_stdout() -> io::Result<File> {
    #[cfg(not(windows))]
    let owned = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    owned.map(File::from)
}

/// Writes what `body` makes to `path`, or without one to standard output. `size` is called only
/// if that is on a disk.
pub fn write(
    path: Option<&Path>,
    size: impl FnOnce() -> UBig,
    body: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|path| *path != "-") {
        Some(path) => {
            replace(path, size, body).with_context(|| format!("cannot write {}", path.display()))
        }
        None if io::stdout().is_terminal() => Ok(fill(&mut io::stdout(), PIPE_WRITE, body)?),
        None => fill_file(&raw_stdout()?, size, body).context("cannot write to standard output"),
    }
}

/// Writes beside the file that `path` leads to, and renames the result once it is complete.
fn replace(
    path: &Path,
    size: impl FnOnce() -> UBig,
    body: impl FnOnce(&mut Sink) -> io::Result<()>,
) -> Result<()> {
    let old = fs::metadata(path).ok();
    // Paths such as /dev/stdout stand for a file that is open already, and which must stay.
    let is_open = ["/dev/std", "/dev/fd/", "/proc/"]
        .iter()
        .any(|start| path.to_string_lossy().starts_with(start));
    if is_open || old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill_file(&OpenOptions::new().append(true).open(path)?, size, body);
    }
    // Opening the old file shows whether it may be written.
    let in_place = old.is_some().then(|| OpenOptions::new().write(true).open(path)).transpose()?;
    let mut target = std::path::absolute(path)?;
    for hop in 0.. {
        let Ok(link) = fs::read_link(&target) else { break };
        anyhow::ensure!(hop < 40, "its links go round in a circle");
        target.set_file_name(link);
    }
    let _deferred = interrupt::defer();
    let create =
        |path: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(path);
    let folder = target.parent().unwrap_or(&target);
    let mut new = tempfile::Builder::new().prefix(".hanoi-").make_in(folder, create)?;
    if let Some(old) = &old {
        new.as_file().set_permissions(old.permissions())?;
    }
    fill_file(new.as_file(), size, body)?;
    match in_place.filter(|_| old.as_ref().is_some_and(has_other_names)) {
        Some(mut file) => {
            new.rewind()?;
            file.set_len(io::copy(&mut new, &mut &file)?)?;
            file.flush()?;
        }
        None => drop(new.persist(&target).map_err(|failure| failure.error)?),
    }
    Ok(())
}

/// Whether the file has hard links, which a rename would leave with the old text.
fn has_other_names(file: &fs::Metadata) -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::nlink(file) > 1;
    #[cfg(not(unix))]
    return !file.is_file();
}
