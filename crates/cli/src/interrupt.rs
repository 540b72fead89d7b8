//! Ctrl-C. It ends the program at once, except where something has to be put right first.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// While this lives, a signal only makes [`check`] fail, so that destructors get to run.
pub struct Deferred {
    at_once: &'static AtomicBool,
    before: bool,
}

pub fn defer() -> Deferred {
    static AT_ONCE: OnceLock<Arc<AtomicBool>> = OnceLock::new();
    let at_once = AT_ONCE.get_or_init(|| {
        let at_once = Arc::new(AtomicBool::new(true));
        for signal in [SIGINT, SIGTERM] {
            // If a handler cannot be set, the signal simply keeps its default.
            let _ = flag::register_conditional_default(signal, at_once.clone());
            let _ = flag::register_usize(signal, CAUGHT.clone(), signal as usize);
        }
        at_once
    });
    Deferred { before: at_once.swap(false, Relaxed), at_once }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        self.at_once.store(self.before, Relaxed);
    }
}

/// The exit code that shells give to the signal that has come, if one has.
pub fn exit_code() -> Option<u8> {
    Some(CAUGHT.load(Relaxed) as u8).filter(|&signal| signal != 0).map(|signal| 128 + signal)
}

pub fn check() -> io::Result<()> {
    exit_code().map_or(Ok(()), |_| Err(io::Error::other(hanoi_core::Error::Cancelled)))
}
