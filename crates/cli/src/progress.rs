//! The line on standard error that shows progress. It appears only on a terminal, and only after a
//! second of work in which nothing was printed.
//!
//! A thread of its own draws the line, so all work shows it without being asked. Work that can say
//! more about itself starts a [`task`].

use crate::interrupt;
use crate::words::{Notice, say};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use std::io::{self, IsTerminal, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The time from one drawing of the line to the next.
pub const TICK: Duration = Duration::from_millis(100);

/// The line appears after so many ticks.
const SILENT_TICKS: u32 = 10;

struct StatusLine {
    shown: Option<ProgressBar>,
    /// The ticks since something was last printed or waited for.
    ticks: u32,
    /// The tasks that have been started. The last that is still alive is shown.
    tasks: Vec<WeakProgressBar>,
    has_ended: bool,
}

static LINE: Mutex<StatusLine> =
    Mutex::new(StatusLine { shown: None, ticks: 0, tasks: Vec::new(), has_ended: false });

/// How many reads and writes of a [`Waited`] have begun, and how many have ended.
static WAITS: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

fn line() -> MutexGuard<'static, StatusLine> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl StatusLine {
    /// Takes the line off the screen. Returns whether it was there.
    fn clear(&mut self) -> bool {
        self.ticks = 0;
        interrupt::note_line(false);
        self.shown.take().is_some()
    }

    fn draw(&mut self, elapsed: Duration) {
        let task = self.tasks.iter().rev().find_map(WeakProgressBar::upgrade);
        let task = task.unwrap_or_else(|| ProgressBar::hidden().with_prefix(say(Notice::Working)));
        let amount = match (task.length(), task.position()) {
            (Some(_), _) if task.message().is_empty() => "{bar:24} {human_pos}/{human_len} ",
            (Some(_), _) => "{bar:24} ",
            (None, 1..) if task.message().is_empty() => "{human_pos} ",
            (None, _) => "",
        };
        let template = format!("{{spinner}} {{prefix}} {amount}{{elapsed}} {{wide_msg}}");
        interrupt::note_line(true);
        let bar = self.shown.get_or_insert_with(|| {
            ProgressBar::no_length().with_elapsed(elapsed).with_finish(ProgressFinish::AndClear)
        });
        bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        bar.set_prefix(task.prefix());
        bar.set_message(task.message());
        bar.update(|state| {
            state.set_len(task.length().unwrap_or(u64::MAX));
            state.set_pos(task.position());
        });
        // At the end of the line, the terminal's echo of Ctrl-C would begin another and leave this one.
        let _ = io::stderr().write_all(b"\r");
    }
}

/// Starts the thread that draws the line, if standard error is a terminal.
pub fn begin() {
    let watch = || {
        let (began, mut before) = (Instant::now(), [0, 0]);
        loop {
            std::thread::sleep(TICK);
            let (mut line, waits) = (line(), WAITS.each_ref().map(|count| count.load(Relaxed)));
            line.ticks += 1;
            // The same read or write has lasted for a whole tick, so the program is not working.
            if line.has_ended || waits == before && waits[0] != waits[1] {
                line.clear();
            } else if line.ticks >= SILENT_TICKS {
                line.draw(began.elapsed());
            }
            before = waits;
        }
    };
    if io::stderr().is_terminal() {
        std::thread::spawn(watch);
    }
}

/// Takes the line off the screen for good.
pub fn end() {
    let mut line = line();
    line.has_ended = true;
    line.clear();
}

/// Takes the line off the screen until more work has been done. Returns whether it was there.
pub fn clear() -> bool {
    line().clear()
}

/// Runs `print`, which writes to the terminal, while the line is off the screen.
pub fn aside<T>(print: impl FnOnce() -> T) -> T {
    let mut line = line();
    line.clear();
    print()
}

/// A counter for work of so many `steps`. The line shows it for as long as it is kept.
pub fn task(doing: Notice, steps: Option<u64>) -> ProgressBar {
    let task = ProgressBar::hidden().with_prefix(say(doing));
    steps.inspect(|&steps| task.set_length(steps));
    let mut line = line();
    line.tasks.retain(|task| task.upgrade().is_some());
    line.tasks.push(task.downgrade());
    task
}

/// An input or an output that may keep the program waiting, such as a keyboard or a pager. The line
/// stays off the screen during such a wait.
pub struct Waited<T>(pub T);

fn counted<T>(wait: impl FnOnce() -> T) -> T {
    WAITS[0].fetch_add(1, Relaxed);
    let result = wait();
    WAITS[1].fetch_add(1, Relaxed);
    result
}

impl<R: Read> Read for Waited<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        counted(|| self.0.read(bytes))
    }
}

impl<W: Write> Write for Waited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        counted(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
