//! The memory that a search may use, and its progress bar.

use crate::words::{Notice, say};
use bytesize::ByteSize;
use hanoi_core::{Budget, Effort, Progress, spare_memory};
use indicatif::{ProgressBar, ProgressStyle};
use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

/// A search that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Work {
    pub memory: u64,
    effort: Effort,
}

/// A bar on standard error, which stays hidden unless that is a terminal.
pub fn bar(doing: Notice, rest: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{} {rest}", say(doing)))
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

impl Work {
    pub fn new(memory: Option<ByteSize>, prove: bool) -> Work {
        let memory = spare_memory(memory.map(|memory| memory.as_u64()));
        Work { memory, effort: if prove { Effort::Prove } else { Effort::Needed } }
    }

    /// A budget that shows nothing.
    pub fn quiet(self) -> Budget<'static> {
        Budget { memory: self.memory, effort: self.effort, ..Budget::default() }
    }

    /// Runs `job` with a budget that shows a bar during long searches.
    pub fn run<T>(self, job: impl FnOnce(&Budget) -> T) -> T {
        let (next, shown) = (Cell::new(Instant::now() + PATIENCE), OnceCell::new());
        let hook = |Progress { depth, positions, space }| {
            if positions > 0 && Instant::now() >= next.get() {
                next.set(Instant::now() + PATIENCE / 4);
                let bar =
                    shown.get_or_init(|| bar(Notice::Searching, "{bar:24} {elapsed} {wide_msg}"));
                bar.set_length(space.unwrap_or(u64::MAX));
                bar.set_position(positions);
                bar.set_message(say(Notice::Reached { distance: depth, positions }));
            }
            true
        };
        job(&Budget { hook: Some(&hook), ..self.quiet() })
    }
}
