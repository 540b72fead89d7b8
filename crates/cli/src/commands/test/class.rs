//! Marks the programs of a class side by side.

use super::marker::Marker;
use super::marks::Marks;
use crate::error::Result;
use crate::program::Source;
use crate::words::Notice;
use crate::{interrupt, progress};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// One program of a class.
pub struct Entrant<'a> {
    /// The name of its file. The only command has none.
    pub name: Option<String>,
    pub program: Program<'a>,
}

pub enum Program<'a> {
    /// A command, and the file that takes the place of `{file}` in it.
    Command(&'a [OsString], Option<&'a Path>),
    Source(Source),
}

/// Marks the `entrants` on all cores, and gives their marks to `take` in their order.
pub fn mark_all(
    entrants: &[Entrant],
    marker: &Marker,
    mut take: impl FnMut(&Entrant, Marks) -> Result<()>,
) -> Result<()> {
    let progress = progress::task(Notice::Running, Some(entrants.len() as u64));
    let (next, (sender, receiver)) = (AtomicUsize::new(0), std::sync::mpsc::channel());
    // Temporary folders are removed also after Ctrl-C.
    let _deferred = interrupt::defer();
    std::thread::scope(|scope| {
        for sender in vec![sender; marker.allowance.quiet().threads.min(entrants.len())] {
            let (next, progress) = (&next, &progress);
            scope.spawn(move || {
                let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for place in places.take_while(|&place| place < entrants.len()) {
                    let marks = match &entrants[place].program {
                        Program::Command(words, file) => marker.mark_command(words, *file),
                        Program::Source(source) => marker.mark_source(source),
                    };
                    progress.inc(1);
                    let has_failed = marks.is_err();
                    if sender.send((place, marks)).is_err() || has_failed {
                        break;
                    }
                }
            });
        }
        let (mut waiting, mut done) = (BTreeMap::new(), 0);
        for (place, marks) in receiver {
            waiting.insert(place, marks);
            while let Some(marks) = waiting.remove(&done) {
                take(&entrants[done], marks?)?;
                done += 1;
            }
        }
        Ok(())
    })
}
