//! The signals that end the program, such as Ctrl-C. They do so at once, except where something has
//! to be cleaned up first.

use signal_hook::{consts, flag};
use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Each signal that is handled, and whether it is to end the program at once.
static HANDLED: LazyLock<Vec<(c_int, Arc<AtomicBool>)>> = LazyLock::new(|| {
    let handle = |&signal: &c_int| {
        let at_once = Arc::new(AtomicBool::new(true));
        // If a handler cannot be set, the signal simply keeps its default.
        #[cfg(unix)]
        let _ = wipe_line_before(signal, at_once.clone());
        let _ = flag::register_conditional_default(signal, at_once.clone());
        let _ = flag::register_usize(signal, CAUGHT.clone(), signal as usize);
        (signal, at_once)
    };
    SIGNALS.iter().filter(|&&signal| !is_ignored(signal)).map(handle).collect()
});

/// Whether the line of progress is on the screen.
static IS_LINE_SHOWN: AtomicBool = AtomicBool::new(false);

/// Says whether a signal that ends the program has to take the line of progress off the screen.
pub fn note_line(is_shown: bool) {
    if is_shown {
        LazyLock::force(&HANDLED);
    }
    IS_LINE_SHOWN.store(is_shown, Relaxed);
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call runs code in a signal's handler")]
fn wipe_line_before(signal: c_int, at_once: Arc<AtomicBool>) -> io::Result<signal_hook::SigId> {
    use std::os::fd::AsRawFd;

    let nowhere = std::fs::File::options().write(true).open("/dev/null")?;
    let wipe = move || {
        if at_once.load(Relaxed)
            && IS_LINE_SHOWN.load(Relaxed)
            && let Ok(screen) = rustix::io::dup(io::stderr())
        {
            // Other threads run until the program has ended, and must not draw the line again.
            // SAFETY: both descriptors are open, and standard error stays open.
            unsafe { libc::dup2(nowhere.as_raw_fd(), libc::STDERR_FILENO) };
            let _ = rustix::io::write(screen, b"\r\x1b[2K");
        }
    };
    // SAFETY: the action only reads atomics and calls `dup`, `dup2`, `write` and `close`, which a handler may do.
    unsafe { signal_hook::low_level::register(signal, wipe) }
}

/// Whether the program was started with this signal ignored, as `nohup` does.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call reads a signal's action without changing it")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`. Without a new action, the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

/// While this lives, a signal only makes [`check`] fail, so that destructors get to run.
pub struct Deferred(Vec<&'static AtomicBool>);

fn defer_those(is_meant: impl Fn(c_int) -> bool) -> Deferred {
    let flags = HANDLED.iter().filter(|(signal, _)| is_meant(*signal)).map(|(_, flag)| &**flag);
    Deferred(flags.filter(|at_once| at_once.swap(false, Relaxed)).collect())
}

pub fn defer() -> Deferred {
    defer_those(|_| true)
}

/// [`defer`] for the sake of the terminal alone. A hang-up still ends the program at once, because the
/// terminal is then gone, and a wait for its keys would never end.
pub fn defer_for_terminal() -> Deferred {
    #[cfg(unix)]
    return defer_those(|signal| signal != consts::SIGHUP);
    #[cfg(not(unix))]
    defer()
}

impl Drop for Deferred {
    fn drop(&mut self) {
        self.0.iter().for_each(|at_once| at_once.store(true, Relaxed));
    }
}

/// The exit code that shells give to the signal that has come, if one has.
pub fn exit_code() -> Option<u8> {
    Some(CAUGHT.load(Relaxed) as u8).filter(|&signal| signal != 0).map(|signal| 128 + signal)
}

/// Fails if a signal has come. The failure is one of the system, so that a writer can return it.
pub fn check() -> io::Result<()> {
    exit_code().map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
}
