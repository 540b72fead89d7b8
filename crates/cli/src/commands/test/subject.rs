//! A program under test, and how a number of disks reaches it.

use super::size::Size;
use crate::error::{Error, Result, bail, ensure};
use crate::program::{self, Built, Failure, Limits, Run, Source};
use crate::words::Complaint;
use hanoi_core::Encoding;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

pub const SIZE: &str = "{n}";
const FILE: &str = "{file}";

/// The two sizes that show whether an output depends on the size.
pub const PROBED_DISKS: [u64; 2] = [3, 5];

/// The line ends that follow the input, beside one for each move. A program with a fixed size may make
/// more moves than it is asked for.
const SPARE_LINE_ENDS: u64 = 1040;

/// The most time for a run that earns no mark.
const TRIAL_TIME: Duration = Duration::from_secs(1);

/// What all the programs are given.
pub struct Feed {
    /// Their standard input, with `{n}` for the number of disks.
    pub input: String,
    /// Whether a program from a source file gets that number as an argument too.
    pub has_argument: bool,
    /// Whether only a function of each source is called.
    pub has_call: bool,
    /// Whether the number of moves is asked for, and not their list.
    pub counts: bool,
    pub timeout: Duration,
    pub encoding: Encoding,
}

impl Feed {
    /// The feed for a run at a small size that earns no mark.
    pub fn for_trial(&self) -> Feed {
        Feed { timeout: self.timeout.min(TRIAL_TIME), input: self.input.clone(), ..*self }
    }

    /// This feed with more lines, each with one of the digits and letters that a menu may ask for.
    pub fn with_answers(&self) -> Feed {
        let keys = ('1'..='9').chain(['0']).chain('a'..='z').chain('A'..='Z');
        let input = self.input.chars().chain(keys.flat_map(|key| [key, '\n'])).collect();
        Feed { input, ..*self }
    }
}

pub enum Launch<'a> {
    /// A command, and the file that takes the place of `{file}` in it.
    Command(&'a [OsString], Option<&'a Path>),
    Built(Built),
    /// A source that has the number of disks at this place, and so is built for each size.
    Fixed(&'a Source, Range<usize>),
}

pub struct Subject<'a> {
    pub launch: Launch<'a>,
    /// The runs at small sizes so far, which are asked for more than once.
    runs: RefCell<BTreeMap<u64, Run>>,
}

/// A run, or why the program did not start.
pub type Attempt = Result<Run, Complaint>;

fn holds(word: &OsString, field: &str) -> bool {
    word.to_str().is_some_and(|word| word.contains(field))
}

/// Whether a name means the same inside a script as it does alone.
fn is_plain(file: &Path) -> bool {
    let is_safe = |letter: char| letter.is_alphanumeric() || "._-/+,=@:".contains(letter);
    file.to_str().is_some_and(|name| name.chars().all(is_safe))
}

/// The standard input for a command, or for source files if there is none. It is the size, unless
/// the user has `given` a text or the size is an argument.
pub fn input_for(command: &[OsString], given: Option<&str>, has_call: bool) -> Result<String> {
    let has_size = has_call || command.iter().any(|word| holds(word, SIZE));
    let input = match given.map(|text| text.replace("\\n", "\n")) {
        Some(text) if text.ends_with('\n') => text,
        Some(text) => text + "\n",
        None if has_size && !has_call => String::new(),
        None => format!("{SIZE}\n"),
    };
    ensure!(has_size || input.contains(SIZE), Complaint::NoSize);
    Ok(input)
}

/// Checks that each of the `files` reaches a command safely.
pub fn check_command(words: &[OsString], files: &[impl AsRef<Path>]) -> Result<()> {
    ensure!(words.iter().any(|word| holds(word, FILE)) != files.is_empty(), Complaint::EachAndFile);
    // An argument with spaces may be a script, in which a name could become a command.
    let is_script = |word: &OsString| holds(word, FILE) && holds(word, " ");
    let risky = files.iter().map(AsRef::as_ref).find(|file| !is_plain(file));
    if let Some(file) = risky.filter(|_| words.iter().any(is_script)) {
        bail!(Complaint::NameInScript { name: program::name_of(file.as_os_str()) });
    }
    Ok(())
}

/// The words of a command, with `{n}` and `{file}` filled in.
fn filled(words: &[OsString], file: Option<&Path>, disks: &str) -> Vec<OsString> {
    let fill = |(place, word): (usize, &OsString)| {
        let Some(text) = word.to_str() else { return word.clone() };
        let file = file.unwrap_or(Path::new(""));
        // A bare name would be looked for among the system's programs, or be taken for an option.
        let is_bare = place == 0 || file.as_os_str().as_encoded_bytes().starts_with(b"-");
        let file = if is_bare && text == FILE { Path::new(".").join(file) } else { file.into() };
        let parts = text.split(FILE).map(|part| part.replace(SIZE, disks).into());
        parts.collect::<Vec<OsString>>().join(file.as_os_str())
    };
    words.iter().enumerate().map(fill).collect()
}

impl<'a> Subject<'a> {
    pub fn new(launch: Launch<'a>) -> Self {
        Subject { launch, runs: RefCell::default() }
    }

    /// Takes a `run` for that at so many disks. One that has met a short time limit is of no use later.
    pub fn remember(&self, disks: u64, run: &Run) {
        if PROBED_DISKS.contains(&disks) && !run.failure.is_some_and(Failure::is_time_out) {
            self.runs.borrow_mut().insert(disks, run.clone());
        }
    }

    /// Its run at a size, with a line end for each move after the input.
    pub fn run(&self, size: &Size, feed: &Feed) -> Result<Attempt> {
        if let Some(run) = self.runs.borrow().get(&size.disks()) {
            return Ok(Ok(run.clone()));
        }
        Ok(self.launch.run(size, feed, true)?.inspect(|run| self.remember(size.disks(), run)))
    }
}

impl Launch<'_> {
    /// Runs it once. With `presses_enter`, a line end for each move follows the input.
    pub fn run(&self, size: &Size, feed: &Feed, presses_enter: bool) -> Result<Attempt> {
        let disks = size.disks().to_string();
        let line_ends = if presses_enter { size.listed_moves() + SPARE_LINE_ENDS } else { 0 };
        let input = feed.input.replace(SIZE, &disks) + &"\n".repeat(line_ends as usize);
        let limits = Limits { time: feed.timeout, bytes: size.room() };
        let arguments = match (feed.has_argument, feed.has_call && feed.counts) {
            (true, true) => vec![disks.clone(), "count".into()],
            (true, false) => vec![disks.clone()],
            (false, _) => Vec::new(),
        };
        match self {
            Launch::Command(words, file) => {
                match program::run(&filled(words, *file, &disks), None, &input, limits) {
                    // One student's file that cannot start is no reason to stop.
                    Err(Error::Complaint(why)) if holds(&words[0], FILE) => Ok(Err(*why)),
                    run => run.map(Ok),
                }
            }
            Launch::Built(built) => built.run(&arguments, &input, limits).map(Ok),
            Launch::Fixed(source, place) => {
                match source.with(place.clone(), &disks).build(feed.encoding)? {
                    Ok(built) => built.run(&arguments, &input, limits).map(Ok),
                    Err(why) => Ok(Err(why)),
                }
            }
        }
    }
}
