//! Writes a named file, which only a complete result replaces.

use super::{Delivery, Sink};
use crate::error::{Result, bail};
use crate::interrupt;
use crate::words::Complaint;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

/// Paths that stand for a file that is open already.
const OPEN_FILES: [&str; 3] = ["/dev/std", "/dev/fd/", "/proc/"];

/// Where the links at `path` lead, whether or not there is a file yet.
fn destination(path: &Path) -> Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..40 {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path.set_file_name(link);
    }
    bail!(Complaint::LinkCircle)
}

/// Whether the file has hard links, which a rename would leave with the old text.
#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

/// Gives a new file the owner and the group of an `old` one, and says whether that was allowed.
#[cfg(unix)]
fn hand_over(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn hand_over(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes beside the file that `path` leads to, and renames the result once it is complete.
/// A device or a pipe is written through.
pub(super) fn replace(path: &Path, body: impl FnOnce(&mut Sink) -> Result<()>) -> Result<Delivery> {
    let old = fs::metadata(path).ok();
    let is_open = OPEN_FILES.iter().any(|start| path.to_string_lossy().starts_with(start));
    if is_open || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Sink::file(&mut OpenOptions::new().append(true).open(path)?)?.fill(body);
    }
    // Opening the old file shows whether it may be written.
    let in_place = old.is_some().then(|| OpenOptions::new().write(true).open(path)).transpose()?;
    let (target, _deferred) = (destination(path)?, interrupt::defer());
    let create =
        |path: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(path);
    let folder = target.parent().unwrap_or(&target);
    let mut new = tempfile::Builder::new().prefix(".hanoi-").make_in(folder, create)?;
    // Where a new file cannot stand in for the old one, its text is copied into that.
    let mut must_copy = false;
    if let Some(old) = &old {
        must_copy = has_other_names(old) || !hand_over(new.as_file(), old);
        new.as_file().set_permissions(old.permissions())?;
    }
    let delivery = Sink::file(new.as_file_mut())?.fill(body)?;
    match in_place.filter(|_| must_copy) {
        Some(file) => {
            new.rewind()?;
            file.set_len(io::copy(&mut new, &mut &file)?)?;
        }
        None => drop(new.persist(&target).map_err(|failure| failure.error)?),
    }
    Ok(delivery)
}
