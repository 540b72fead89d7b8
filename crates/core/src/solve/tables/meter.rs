//! Counts the work and the memory of the tables, and shares the work among threads.

use crate::{Budget, Error, Progress, Result};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A product reads so many bytes in one unit of work. The unit is the search's, which takes about
/// 25 nanoseconds.
pub(super) const BYTES_PER_WORK: u64 = 2048;

/// This much work takes longer than starting a thread.
const WORK_PER_THREAD: u64 = 4000;

pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// The work so far. It depends on the puzzle alone, never on the threads or the memory.
    pub work: u64,
    /// Past this much work the tables give up with [`Error::LongSearch`].
    most_work: u64,
    /// The bytes of the finished tables.
    pub kept: u64,
    /// The most bytes that have been held beside those.
    pub peak: u64,
    /// What the caller is told. Its depth is a cost that no solution can beat.
    pub progress: Progress,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: &'a Budget, most_work: u64) -> Self {
        Meter { budget, work: 0, most_work, kept: 0, peak: 0, progress: Progress::default() }
    }

    /// Notes that no solution costs less than `cost`.
    pub(super) fn prove(&mut self, cost: i128) {
        self.progress.depth = self.progress.depth.max(cost.try_into().unwrap_or(u64::MAX));
    }

    /// Fails unless there is room for so many `bytes` beside the finished tables.
    pub(super) fn hold(&mut self, bytes: u64) -> Result<()> {
        self.peak = self.peak.max(bytes);
        if self.kept + bytes > self.budget.memory {
            return Err(Error::OutOfMemory {
                limit: self.budget.memory,
                bound: self.progress.depth,
            });
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<()> {
        self.work += work;
        if self.work > self.most_work {
            return Err(Error::LongSearch);
        }
        self.budget.report(self.progress)
    }

    /// The result of `task`, unless it takes more than `work`.
    pub(super) fn allowing<R>(
        &mut self,
        work: u64,
        task: impl FnOnce(&mut Self) -> Result<R>,
    ) -> Result<Option<R>> {
        let most_work = self.most_work;
        self.most_work = most_work.min(self.work.saturating_add(work));
        let result = task(self);
        self.most_work = most_work;
        match result {
            Err(Error::LongSearch) if self.work <= most_work => Ok(None),
            result => result.map(Some),
        }
    }

    /// The results of `task` for all the `items`, in their order. `work` is about what that takes.
    pub(super) fn share<I: Send, R: Send>(
        &self,
        work: u64,
        items: impl IntoIterator<Item = I>,
        task: impl Fn(I) -> R + Sync,
    ) -> Result<Vec<R>> {
        let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
        self.run(work, slots.len(), &|index| {
            let mut slot = slots[index].lock().expect("one thread takes each slot");
            slot.1 = slot.0.take().map(&task);
        })?;
        Ok(slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect())
    }

    /// Runs `task` on each number below `count`, and lets the caller cancel between two of them.
    fn run(&self, work: u64, count: usize, task: &(dyn Fn(usize) + Sync)) -> Result<()> {
        let threads = self.budget.threads.min(count).min((work / WORK_PER_THREAD) as usize);
        let taken = AtomicUsize::new(0);
        let tasks =
            || std::iter::from_fn(|| Some(taken.fetch_add(1, Relaxed)).filter(|&i| i < count));
        // Threads last for one call. A pool would not survive the fork of a Python worker.
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If a thread cannot start, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || tasks().for_each(task));
            }
            let result = tasks().try_for_each(|index| {
                task(index);
                self.budget.report(self.progress)
            });
            taken.store(count, Relaxed);
            result
        })
    }
}
