//! The memory that a search may use, and its progress bar.

use bytesize::ByteSize;
use hanoi_core::{Budget, Effort, Progress, grouped};
use indicatif::{ProgressBar, ProgressStyle};
use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// A search that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Work {
    pub memory: u64,
    effort: Effort,
}

/// The memory that this process can still have.
fn free_memory() -> u64 {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(memory).ok();
    let free = system.as_ref().map(System::available_memory).filter(|&free| free > 0);
    // A control group's file cache counts as used, but gives way.
    let group = system.as_ref().and_then(System::cgroup_limits);
    let in_group = group.map(|group| group.total_memory.saturating_sub(group.rss));
    #[cfg(unix)]
    let allowed = rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    let allowed = None;
    [free, in_group, allowed]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or_else(|| Budget::default().memory)
}

/// A bar on standard error, which stays hidden unless that is a terminal.
pub fn bar(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

impl Work {
    /// More memory than is free is not granted, since the system would end the search.
    pub fn new(memory: Option<ByteSize>, prove: bool) -> Work {
        let free = free_memory();
        let memory = memory.map_or(free / 2, |memory| memory.as_u64().min(free / 4 * 3));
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
                let bar = shown.get_or_init(|| bar("searching {bar:24} {elapsed} {wide_msg}"));
                bar.set_length(space.unwrap_or(u64::MAX));
                bar.set_position(positions);
                bar.set_message(format!(
                    "distance {}, {} positions",
                    grouped(&depth),
                    grouped(&positions)
                ));
            }
            true
        };
        job(&Budget { hook: Some(&hook), ..self.quiet() })
    }
}
