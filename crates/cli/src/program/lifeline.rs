//! Lets Linux end a group of processes when this process ends, even if it is killed.
//!
//! When one end of a pipe is closed, Linux signals whoever has asked to hear of the other end.
//! Here that is the group, and the signal is `SIGKILL`. `PR_SET_PDEATHSIG` would not reach what the
//! program starts.
//!
//! The group exists only once its program has started, so a kill at that very moment leaves it running.
//! The new process could ask before its program begins, but only after a `fork`. That is slow, and the C
//! library then gives a file that is no program to the shell, where it would seem to crash.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;

/// The command of `fcntl` that chooses the signal. The crate `libc` has no name for it.
const F_SETSIG: libc::c_int = 10;

/// The group lives no longer than this value does.
pub struct Lifeline {
    _ends: (PipeReader, PipeWriter),
}

impl Lifeline {
    /// Ties the group that the process `leader` leads.
    #[allow(unsafe_code, reason = "no safe library offers these commands of fcntl")]
    pub fn to_group(leader: u32) -> io::Result<Lifeline> {
        let (reader, writer) = io::pipe()?;
        let settings = [
            (libc::F_SETOWN, -(leader as libc::pid_t)),
            (F_SETSIG, libc::SIGKILL),
            (libc::F_SETFL, libc::O_ASYNC),
        ];
        // Both ends ask, because either may be closed first.
        for end in [reader.as_raw_fd(), writer.as_raw_fd()] {
            for (command, value) in settings {
                // SAFETY: the end is open, and each of these commands takes one plain number.
                if unsafe { libc::fcntl(end, command, value) } == -1 {
                    return Err(io::Error::last_os_error());
                }
            }
        }
        Ok(Lifeline { _ends: (reader, writer) })
    }
}
