//! Runs someone's program once, within limits, and leaves no process behind.

use super::{Failure, Limits, Run};
use crate::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// How much of the program's standard error is kept.
const ERROR_BYTES: u64 = 1 << 16;

/// How much of a flood is kept to be shown.
const FLOOD_BYTES: usize = 1 << 16;

/// The times between two looks at whether the program has ended.
const SHORTEST_PAUSE: Duration = Duration::from_micros(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// By the clock, a program may take this many times its limit of processor time.
const CLOCK_FACTOR: u32 = 4;

/// The time between two looks at the processor time, once the limit has passed by the clock.
const METER_PAUSE: Duration = Duration::from_millis(50);

/// A program that is ended, with all that it started, when this is dropped.
struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    fn start(command: Command) -> io::Result<ProcessTree> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(group).spawn().map(ProcessTree)
    }

    /// How the program itself has ended, if it has. What it started may still be running.
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    /// The processor time of the program, and of all that it has started and that still runs.
    fn processor_time(&self) -> Duration {
        // Where the system does not tell, only the clock ends a program.
        let Ok(mut system) = System::new() else { return Duration::ZERO };
        let kind = ProcessRefreshKind::nothing().with_cpu().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, kind);
        let is_own = |process: &&Process| {
            let line = std::iter::successors(Some(*process), |it| system.process(it.parent()?));
            line.take(system.processes().len()).any(|it| it.pid().as_u32() == self.0.id())
        };
        Duration::from_millis(
            system.processes().values().filter(is_own).map(Process::accumulated_cpu_time).sum(),
        )
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end. The program may have left its group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
        #[cfg(target_os = "linux")]
        end_orphans();
    }
}

/// Ends the descendants that left the process group. As a subreaper, this process inherits them,
/// and Linux gives them to its first thread. That thread must run no program while others do.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let path = format!("/proc/self/task/{}/children", std::process::id());
    let children = || std::fs::read_to_string(&path).unwrap_or_default();
    while let Some(orphan) = children().split(' ').find_map(|pid| Pid::from_raw(pid.parse().ok()?))
    {
        if kill_process(orphan, Signal::KILL)
            .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()))
            .is_err()
        {
            break;
        }
    }
}

/// Reads up to `most` bytes on another thread. With `drain`, the rest is read and dropped first.
fn collect(pipe: Option<impl Read + Send + 'static>, most: u64, drain: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        // What came before a failed read is all that there is.
        let _ = pipe.by_ref().take(most).read_to_end(&mut bytes);
        if drain {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        sender.send(bytes).ok()
    });
    receiver
}

/// A file that holds `input`. On Linux it is in memory, which is much quicker to make.
fn readable(input: &str) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let mut file = File::from(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Runs `command` on `input`, until it ends or passes one of its `limits`.
pub fn run(mut command: Command, input: &str, limits: Limits) -> io::Result<Run> {
    command.stdin(readable(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let _deferred = interrupt::defer();
    let mut tree = ProcessTree::start(command)?;
    // Where a sandbox refuses this, the program still ends in every other case.
    #[cfg(target_os = "linux")]
    let _lifeline = super::lifeline::Lifeline::to_group(tree.0.id());
    // If the program takes all the memory, the system is to end it and nothing else.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write(format!("/proc/{}/oom_score_adj", tree.0.id()), "1000");
    let (started, mut pause) = (Instant::now(), SHORTEST_PAUSE);
    let stdout = collect(tree.0.stdout().take(), limits.bytes + 1, false);
    let stderr = collect(tree.0.stderr().take(), ERROR_BYTES, true);
    let (mut output, mut next_look) = (None, limits.time);
    let by_the_clock = limits.time.saturating_mul(CLOCK_FACTOR);
    let is_flood = |output: &Vec<u8>| output.len() as u64 > limits.bytes;
    let failure = loop {
        interrupt::check()?;
        // A program usually ends just after its output does.
        match &output {
            None => output = stdout.recv_timeout(LONGEST_PAUSE).ok(),
            Some(_) => {
                std::thread::sleep(pause);
                pause = LONGEST_PAUSE.min(2 * pause);
            }
        }
        match tree.status()? {
            _ if output.as_ref().is_some_and(is_flood) => break Some(Failure::Flood),
            Some(status) => break (!status.success()).then_some(Failure::Crash(status)),
            None if started.elapsed() > next_look => {
                if tree.processor_time() >= limits.time {
                    break Some(Failure::TimeOut(limits.time));
                } else if next_look >= by_the_clock {
                    break Some(Failure::Waiting(by_the_clock));
                }
                next_look = by_the_clock.min(started.elapsed() + METER_PAUSE);
            }
            None => {}
        }
    };
    // With every writer gone, the pipes end.
    drop(tree);
    let rest =
        |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(Duration::from_secs(5)).unwrap_or_default();
    let output = output.unwrap_or_else(|| rest(stdout));
    let errors = rest(stderr);
    if is_flood(&output) {
        let output = output[..FLOOD_BYTES.min(output.len())].into();
        return Ok(Run { output, errors, failure: Some(Failure::Flood) });
    }
    Ok(Run { output, errors, failure })
}
