//! Shares a list of tasks among threads.

use crate::error::Result;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The results of `task` for all the `items`, in their order. The caller's thread calls `poll` after
/// each of its tasks, and a failure ends the work.
pub fn share<I: Send, R: Send>(
    threads: usize,
    items: impl IntoIterator<Item = I>,
    task: impl Fn(I) -> R + Sync,
    poll: &dyn Fn() -> Result<()>,
) -> Result<Vec<R>> {
    let slots: Vec<_> = items.into_iter().map(|item| Mutex::new((Some(item), None))).collect();
    let fill = |index: usize| {
        let mut slot = slots[index].lock().expect("one thread takes each slot");
        slot.1 = slot.0.take().map(&task);
    };
    run(threads, slots.len(), &fill, poll)?;
    Ok(slots.into_iter().filter_map(|slot| slot.into_inner().ok()?.1).collect())
}

/// Runs `task` on each number below `count`.
fn run(
    threads: usize,
    count: usize,
    task: &(dyn Fn(usize) + Sync),
    poll: &dyn Fn() -> Result<()>,
) -> Result<()> {
    let taken = AtomicUsize::new(0);
    let tasks = || std::iter::from_fn(|| Some(taken.fetch_add(1, Relaxed)).filter(|&i| i < count));
    // Threads last for one call. A pool would not survive the fork of a Python worker.
    std::thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // If a thread cannot start, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || tasks().for_each(task));
        }
        let result = tasks().try_for_each(|index| {
            task(index);
            poll()
        });
        taken.store(count, Relaxed);
        result
    })
}
