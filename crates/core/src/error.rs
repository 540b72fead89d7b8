//! The ways in which a question can fail, and help for wording them.

use bytesize::ByteSize;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a question got no answer. Each message is one line, safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The question is malformed or contradicts itself.
    #[error("{0}")]
    Invalid(String),
    /// The question is sound, but past one of the stated [limits](crate::limits).
    #[error("{0}")]
    Limit(String),
    /// No sequence of legal moves reaches the goal.
    #[error("there is no solution: no legal moves lead from the start to the goal")]
    NoSolution,
    /// A search was refused because its space does not fit the memory allowed.
    #[error(
        "this search would need {} of memory and may use {}; use fewer disks or raise --memory",
        approximate_size(*needed), ByteSize(*limit)
    )]
    TooLarge {
        /// An estimate, in bytes.
        needed: f64,
        /// The memory allowed, in bytes.
        limit: u64,
    },
    /// A search grew until it met the memory limit.
    #[error(
        "the search stopped at its memory limit of {}, having proved a distance of at least \
         {bound}; raise --memory to go on", ByteSize(*limit)
    )]
    OutOfMemory {
        /// The memory allowed, in bytes.
        limit: u64,
        /// The distance sought is no less than this.
        bound: u64,
    },
    /// The answer takes more search than [`Effort::Quick`](crate::Effort::Quick) allows.
    #[error("this takes a long search; --search allows one")]
    LongSearch,
    /// The hook of the [`Budget`](crate::Budget) asked to stop.
    #[error("interrupted")]
    Cancelled,
    /// The caller's reader or writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    /// Whether a search gave up, which leaves the answer unknown rather than the question wrong.
    pub(crate) fn is_search_limit(&self) -> bool {
        matches!(self, Error::TooLarge { .. } | Error::OutOfMemory { .. } | Error::LongSearch)
    }
}

/// Returns an [`Error::Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)*) => { return Err($crate::Error::Invalid(format!($($message)*))) };
}
pub(crate) use invalid;

fn approximate_size(bytes: f64) -> String {
    if bytes < u64::MAX as f64 {
        format!("about {}", ByteSize(bytes as u64))
    } else {
        "more than 16 EiB".into()
    }
}

/// `text` with everything that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => out.push(' '),
            _ if c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}') => {
                out.extend(c.escape_default());
            }
            _ => out.push(c),
        }
    }
    out
}

/// The start of someone's `text`, made [`printable`], for a message.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(100) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// "; did you mean 'x'?" for the one of `known` that `word` most resembles, or nothing.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&word, name), name))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or_else(String::new, |(_, name)| format!("; did you mean '{name}'?"))
}
