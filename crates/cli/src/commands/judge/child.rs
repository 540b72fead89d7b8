//! Runs someone's program once, within limits, and leaves no process behind.

use crate::interrupt;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// How much of the program's standard error is kept.
const ERROR_BYTES: u64 = 4096;

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

/// A program that is ended, with all that it started, when this is dropped.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        let _ =
            Command::new("taskkill").args(["/F", "/T", "/PID", &self.0.id().to_string()]).output();
        let _ = self.0.kill();
        let _ = self.0.wait();
        #[cfg(target_os = "linux")]
        end_orphans();
    }
}

/// Ends the descendants that left the process group. As a subreaper, this process inherits them.
#[cfg(target_os = "linux")]
fn end_orphans() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let children = || std::fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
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
        pipe.by_ref().take(most).read_to_end(&mut bytes).ok()?;
        if drain {
            io::copy(&mut pipe, &mut io::sink()).ok()?;
        }
        sender.send(bytes).ok()
    });
    receiver
}

/// Runs `command` on `input`, until it ends, takes too long, or writes more than `most` bytes.
pub fn run(command: &mut Command, input: &str, timeout: Duration, most: u64) -> io::Result<Run> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    let _deferred = interrupt::defer();
    let mut family =
        Family(command.stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);
    let started = Instant::now();
    let stdout = collect(family.0.stdout.take(), most + 1, false);
    let stderr = collect(family.0.stderr.take(), ERROR_BYTES, true);
    let mut output = None;
    let is_flood = |output: &Vec<u8>| output.len() as u64 > most;
    let ending = loop {
        interrupt::check()?;
        output = output.or_else(|| stdout.try_recv().ok());
        match family.0.try_wait()? {
            _ if output.as_ref().is_some_and(is_flood) => break Ending::Flooded,
            Some(status) => break Ending::Exited(status),
            None if started.elapsed() > timeout => break Ending::TimedOut,
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    };
    // With every writer gone, the pipes end.
    drop(family);
    let rest =
        |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(Duration::from_secs(5)).unwrap_or_default();
    let output = output.unwrap_or_else(|| rest(stdout));
    Ok(Run {
        ending: if is_flood(&output) { Ending::Flooded } else { ending },
        output,
        errors: rest(stderr),
    })
}
