//! What long work may spend, and how it reports and stops.

use crate::error::{Error, Result};

/// How much searching a question may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Give up with [`Error::LongSearch`] after a fixed amount of work, a fraction of a second.
    Quick,
    /// Search wherever there is no formula.
    Needed,
    /// Also search to prove what a formula only conjectures.
    Prove,
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The distance that a search has reached.
    pub depth: u64,
    /// The positions that it has seen; 0 when the work is not a search.
    pub positions: u64,
    /// The positions that there are, where that fits.
    pub space: Option<u64>,
    /// The work so far, in a unit of its own that takes about the same time throughout one search.
    pub work: u64,
    /// An estimate of the work of the whole search, once there is one.
    pub expected: Option<f64>,
}

/// The memory, effort and attention that the caller grants to one question.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most bytes that a search may hold.
    pub memory: u64,
    /// The most threads that a search may use. With 1 it starts none.
    pub threads: usize,
    /// How much searching is allowed.
    pub effort: Effort,
    /// Called often, on the caller's thread. Returning `false` ends the work with
    /// [`Error::Cancelled`].
    pub hook: Option<&'a dyn Fn(Progress) -> bool>,
}

impl Default for Budget<'_> {
    /// 4 GiB, all cores, [`Effort::Needed`] and no hook.
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Budget { memory: 4 << 30, threads, effort: Effort::Needed, hook: None }
    }
}

impl Budget<'_> {
    pub(crate) fn report(&self, progress: Progress) -> Result<()> {
        if self.hook.is_none_or(|hook| hook(progress)) { Ok(()) } else { Err(Error::Cancelled) }
    }

    /// Gives the hook a chance to cancel work that is not a search.
    pub fn poll(&self) -> Result<()> {
        self.report(Progress::default())
    }

    /// Whether a conjecture is to be put to a search.
    pub fn proves(&self) -> bool {
        self.effort == Effort::Prove
    }

    /// A short search whose result is the same on every machine. The work and the memory are both
    /// counted, against bounds that never change. Only the hook is kept.
    pub fn fixed(self) -> Self {
        Budget { memory: crate::limits::SCORE_MEMORY, threads: 1, ..self.quick() }
    }

    /// This budget for an answer that is not worth a long search.
    pub fn quick(self) -> Self {
        Budget { effort: Effort::Quick, ..self }
    }

    /// This budget for a question that may go unanswered: no long search unless one was asked for.
    pub fn optional(self) -> Self {
        let effort = if self.proves() { Effort::Prove } else { Effort::Quick };
        Budget { effort, ..self }
    }
}
