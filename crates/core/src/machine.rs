//! How much memory the machine can spare.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

/// The memory that this process can still have, if the system tells.
fn free_memory() -> Option<u64> {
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
    [free, in_group, allowed].into_iter().flatten().min()
}

/// The bytes to grant a search: half of what is free, or what was `asked` for up to three quarters.
/// With more, the system might end the process.
pub fn spare_memory(asked: Option<u64>) -> u64 {
    let free = free_memory().unwrap_or_else(|| crate::Budget::default().memory);
    asked.map_or(free / 2, |asked| asked.min(free / 4 * 3))
}
