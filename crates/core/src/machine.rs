//! How much memory the machine can spare.

use std::path::Path;
use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

/// The memory that this process can still have, if the system tells.
fn free_memory() -> Option<u64> {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let mut system = System::new_with_specifics(memory).ok();
    let free = system.as_ref().map(System::available_memory).filter(|&free| free > 0);
    let root = system.as_ref().and_then(System::cgroup_limits);
    // Slurm and systemd put their limits on the process's own control group, or on one above it.
    let own = system.as_mut().and_then(|system| {
        let id = sysinfo::get_current_pid().ok()?;
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, nothing);
        system.process(id)?.cgroup_limits()
    });
    // A control group's file cache counts as used, but gives way.
    let groups = [root, own].into_iter().flatten();
    let in_group = groups.map(|group| group.total_memory.saturating_sub(group.rss)).min();
    #[cfg(unix)]
    let allowed = rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    let allowed = None;
    let groups = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let unthrottled = room_under_high(Path::new("/sys/fs/cgroup"), &groups);
    [free, in_group, unthrottled, allowed].into_iter().flatten().min()
}

/// The least room under `memory.high` in a process's control group and those above it. Past that limit
/// Linux slows a process almost to a halt. `groups` is the text of the process's file `cgroup`.
fn room_under_high(root: &Path, groups: &str) -> Option<u64> {
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/"))?;
    let room = |group: &Path| {
        let read = |name: &str| std::fs::read_to_string(root.join(group).join(name)).ok();
        let high: u64 = read("memory.high")?.trim().parse().ok()?;
        let stat = read("memory.stat").unwrap_or_default();
        let used = stat.lines().find_map(|line| line.strip_prefix("anon ")?.parse().ok());
        Some(high.saturating_sub(used.unwrap_or(0)))
    };
    Path::new(own).ancestors().filter_map(room).min()
}

/// The bytes to grant a search: half of what is free, or what was `asked` for up to three quarters.
/// With more, the system might end the process.
pub fn spare_memory(asked: Option<u64>) -> u64 {
    let free = free_memory().unwrap_or_else(|| crate::budget::Budget::default().memory);
    asked.map_or(free / 2, |asked| asked.min(free / 4 * 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_group_above_a_process_decides() {
        let root = std::env::temp_dir().join(format!("hanoi-groups-{}", std::process::id()));
        std::fs::create_dir_all(root.join("user/job")).unwrap();
        let files = [
            ("user/memory.high", "1000\n"),
            ("user/memory.stat", "anon 300\nfile 600\n"),
            ("user/job/memory.high", "max\n"),
        ];
        files.iter().for_each(|(name, text)| std::fs::write(root.join(name), text).unwrap());
        assert_eq!(room_under_high(&root, "0::/user/job\n"), Some(700));
        assert_eq!(room_under_high(&root, "0::/\n"), None);
        std::fs::remove_dir_all(root).unwrap();
    }
}
