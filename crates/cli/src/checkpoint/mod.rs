//! The folder of `explore --checkpoint`.
//!
//! Each rank writes a [`part`], under a name that holds the level. Once all are on the disk, rank 0
//! replaces the index in one step, and only then removes the older parts. So the index always names a
//! complete save, whenever the search is killed.

mod part;

use crate::error::{Result, bail, cause, ensure};
use crate::output::{cannot_write, make_folder, note};
use crate::words::{Complaint, Notice};
use hanoi_core::{Puzzle, STORE_VERSION, Store, Team, excerpt};
use hanoi_words::Shared;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const INDEX: &str = "checkpoint.json";

/// A search that has just been killed may hold its lock for this long.
const LOCK_WAIT: Duration = Duration::from_secs(5);

/// What a complete search depends on.
#[derive(Clone, PartialEq, serde::Deserialize, serde::Serialize)]
struct Subject {
    start: String,
    rules: String,
}

#[derive(serde::Deserialize, serde::Serialize)]
struct Index {
    version: u32,
    puzzle: Subject,
    level: usize,
    /// There are none before the first save.
    parts: Vec<part::Summary>,
}

fn part_name(level: usize, part: usize, parts: usize) -> String {
    format!("level-{level}-part-{}-of-{parts}", part + 1)
}

/// Whether a file's name is that of a part.
fn is_part(name: &str) -> bool {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    matches!(name.split('-').collect::<Vec<_>>()[..],
        ["level", level, "part", part, "of", parts] if [level, part, parts].into_iter().all(is_number))
}

fn parts_in(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into()));
    let names: Vec<String> = names.collect::<io::Result<_>>()?;
    Ok(names.into_iter().filter(|name| is_part(name)).collect())
}

/// Why a file of the folder cannot be read.
fn unreadable(folder: &Path, file: &str, error: io::Error) -> Complaint {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
            Complaint::DamagedCheckpoint { name: folder.display().to_string(), file: file.into() }
        }
        _ => {
            let name = Shared::new(folder.join(file).display().to_string());
            Complaint::CannotRead { name, why: cause(error) }
        }
    }
}

/// Makes the folder if need be, and keeps other searches out of it while the result lives.
fn lock(folder: &Path) -> Result<File> {
    make_folder(folder)?;
    let file = File::create(folder.join("checkpoint.lock"));
    let (file, began) = (file.map_err(|error| cannot_write(folder, error))?, Instant::now());
    // Some file systems of clusters have no locks, which is no reason to refuse them.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        let name = folder.display().to_string();
        ensure!(began.elapsed() < LOCK_WAIT, Complaint::CheckpointInUse { name });
        std::thread::sleep(LOCK_WAIT / 50);
    }
    Ok(file)
}

/// The index of a folder, if it has one. It must be for this `puzzle`.
fn read_index(folder: &Path, puzzle: &Subject) -> Result<Option<Index>> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u32,
    }
    let (name, damaged) = (folder.display().to_string(), |error| unreadable(folder, INDEX, error));
    let text = match fs::read(folder.join(INDEX)) {
        Err(error) if error.kind() == ErrorKind::NotFound && parts_in(folder)?.is_empty() => {
            return Ok(None);
        }
        text => text.map_err(damaged)?,
    };
    let Versioned { version } = serde_json::from_slice(&text).map_err(|why| damaged(why.into()))?;
    ensure!(version == STORE_VERSION, Complaint::CheckpointVersion { name, version });
    let index: Index = serde_json::from_slice(&text).map_err(|why| damaged(why.into()))?;
    if index.puzzle != *puzzle {
        let Subject { start, rules } = &index.puzzle;
        bail!(Complaint::OtherCheckpoint { name, start: excerpt(start), rules: excerpt(rules) });
    }
    Ok(Some(index))
}

pub struct Checkpoint<'a> {
    folder: PathBuf,
    team: &'a dyn Team,
    puzzle: Subject,
    /// The last save; `None` until the folder has an index.
    index: Option<Index>,
    /// The part that this rank reads next, and its reader once it is open.
    reading: (usize, Option<part::Reader>),
    /// The time from one save to the next.
    pause: Duration,
    saved: Instant,
    _lock: Option<File>,
}

impl<'a> Checkpoint<'a> {
    /// Opens a folder for all the ranks of a `team`, or refuses it.
    pub fn open(
        folder: &Path,
        puzzle: &Puzzle,
        pause: Duration,
        team: &'a dyn Team,
    ) -> Result<Self> {
        let (start, rules) = (puzzle.start_position()?.to_string(), puzzle.rules().to_string());
        let puzzle = Subject { start, rules };
        let lock = (team.rank() == 0).then(|| lock(folder)).transpose()?;
        let index = lock.as_ref().map(|_| read_index(folder, &puzzle)).transpose()?.flatten();
        let index = serde_json::from_slice(&team.tell(&serde_json::to_vec(&index)?)?[0])?;
        let (folder, reading, saved) = (folder.into(), (team.rank(), None), Instant::now());
        Ok(Checkpoint { folder, team, puzzle, index, reading, pause, saved, _lock: lock })
    }

    /// Makes these parts the save that counts.
    fn commit(&mut self, level: usize, parts: Vec<part::Summary>) -> hanoi_core::Result<()> {
        let index = Index { version: STORE_VERSION, puzzle: self.puzzle.clone(), level, parts };
        if self.team.rank() == 0 {
            self.replace_index(&index).map_err(|why| cannot_write(&self.folder, why))?;
        }
        self.index = Some(index);
        Ok(())
    }

    fn replace_index(&self, index: &Index) -> io::Result<()> {
        let new = self.folder.join(format!("{INDEX}.new"));
        let mut file = File::create(&new)?;
        writeln!(file, "{}", serde_json::to_string(index)?)?;
        file.sync_all()?;
        fs::rename(new, self.folder.join(INDEX))?;
        // The new names have to be on the disk before the old files go.
        #[cfg(unix)]
        File::open(&self.folder)?.sync_all()?;
        let parts = index.parts.len();
        let current: Vec<_> = (0..parts).map(|part| part_name(index.level, part, parts)).collect();
        let old = parts_in(&self.folder)?.into_iter().filter(|name| !current.contains(name));
        old.into_iter().try_for_each(|name| fs::remove_file(self.folder.join(name)))
    }
}

impl Store for Checkpoint<'_> {
    fn read(&mut self) -> hanoi_core::Result<Option<Vec<u8>>> {
        // The search begins, so an empty folder now belongs to this puzzle.
        let Some(Index { level, parts, .. }) = &self.index else {
            return self.commit(0, Vec::new()).map(|()| None);
        };
        while let Some(&summary) = parts.get(self.reading.0) {
            let name = part_name(*level, self.reading.0, parts.len());
            let damaged = |error| unreadable(&self.folder, &name, error);
            let reader = match &mut self.reading.1 {
                Some(reader) => reader,
                none => none.insert(
                    part::Reader::open(&self.folder.join(&name), summary).map_err(damaged)?,
                ),
            };
            if let Some(record) = reader.record().map_err(damaged)? {
                return Ok(Some(record));
            }
            self.reading = (self.reading.0 + self.team.ranks(), None);
        }
        Ok(None)
    }

    fn resumed(&mut self, level: usize) {
        if self.team.rank() == 0 {
            note(Notice::Resumed { distance: level, name: self.folder.display().to_string() });
        }
        self.saved = Instant::now();
    }

    fn is_due(&self) -> bool {
        self.saved.elapsed() >= self.pause
    }

    fn save(
        &mut self,
        level: usize,
        records: &mut dyn Iterator<Item = io::Result<Vec<u8>>>,
    ) -> hanoi_core::Result<()> {
        // A level that has been saved already must not be written over.
        if self.index.as_ref().is_some_and(|index| index.level == level && !index.parts.is_empty())
        {
            return Ok(());
        }
        let path = self.folder.join(part_name(level, self.team.rank(), self.team.ranks()));
        let summary = part::write(&path, records).map_err(|why| cannot_write(&path, why))?;
        let told = self.team.tell(&serde_json::to_vec(&summary).map_err(io::Error::from)?)?;
        let parts = told.iter().map(|summary| serde_json::from_slice(summary));
        self.commit(level, parts.collect::<Result<_, _>>().map_err(io::Error::from)?)?;
        self.saved = Instant::now();
        Ok(())
    }
}
