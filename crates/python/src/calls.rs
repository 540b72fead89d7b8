//! What every call shares: the exceptions, the budget, and the options for reading.

use hanoi_core::{
    Budget, Effort, Error, Language, Notation, ReadOptions, Voice, Worded, spare_memory,
};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::cell::Cell;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pyo3::create_exception!(hanoi, HanoiError, PyValueError, "A question that cannot be answered.");
pyo3::create_exception!(hanoi, NoSolutionError, HanoiError, "No legal moves reach the goal.");
pyo3::create_exception!(
    hanoi,
    LimitError,
    HanoiError,
    "The question is past a limit of size or memory."
);

pyo3::create_exception!(hanoi, IllegalMoveError, HanoiError, "A move that breaks a rule.");

/// How often long work takes the GIL to look for Ctrl-C.
const PULSE: Duration = Duration::from_millis(50);

/// An option as the keyword argument that Python has for it.
fn keyword(name: &str, value: Option<&str>) -> Option<String> {
    let name = if name == "from" { "from_peg".into() } else { name.replace('-', "_") };
    Some(match value {
        _ if name == "all" || name == "tasks" => return None,
        _ if ["search", "ignore_disks", "scrambled"].contains(&&name[..]) => format!("{name}=True"),
        Some(number) if number.chars().all(|c| c.is_ascii_digit() || c == '.') => {
            format!("{name}={number}")
        }
        Some(text) => format!("{name}={text:?}"),
        None => format!("{name}="),
    })
}

pub(crate) fn voice() -> &'static Voice {
    static VOICE: LazyLock<Voice> = LazyLock::new(|| Voice::new(Language::English, keyword));
    &VOICE
}

pub(crate) fn exception(error: Error) -> PyErr {
    let message = error.words(voice());
    match error {
        Error::Invalid(_) => HanoiError::new_err(message),
        Error::NoSolution => NoSolutionError::new_err(message),
        Error::Io(error) => error.into(),
        _ => LimitError::new_err(message),
    }
}

/// How much a call may search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    /// Whether conjectures are proved.
    pub prove: bool,
    /// The most bytes, if the user has named them.
    pub memory: Option<u64>,
}

/// Runs `job` without the GIL, and stops it when a signal handler raises.
pub(crate) fn run<T: Send>(
    py: Python,
    Allowance { prove, memory }: Allowance,
    job: impl FnOnce(&Budget) -> hanoi_core::Result<T> + Send,
) -> PyResult<T> {
    // Asking the system takes longer than scoring an answer, so it is asked only once.
    static MACHINE: LazyLock<(u64, u64, usize)> = LazyLock::new(|| {
        (spare_memory(None), spare_memory(Some(u64::MAX)), Budget::default().threads)
    });
    let (usual, most, threads) = *MACHINE;
    let memory = memory.unwrap_or(usual).min(most);
    py.detach(|| {
        let (next, raised) = (Cell::new(Instant::now() + PULSE), Cell::new(None));
        let hook = |_| {
            if Instant::now() < next.get() {
                return true;
            }
            next.set(Instant::now() + PULSE);
            Python::attach(|py| py.check_signals()).map_err(|error| raised.set(Some(error))).is_ok()
        };
        let effort = if prove { Effort::Prove } else { Effort::Needed };
        job(&Budget { memory, threads, effort, hook: Some(&hook) })
            .map_err(|error| raised.take().unwrap_or_else(|| exception(error)))
    })
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// The options for reading moves, as the attributes of a Python object.
#[derive(FromPyObject)]
pub(crate) struct Reading {
    notation: Option<String>,
    template: Option<String>,
    peg_names: Option<String>,
    first_peg: Option<u8>,
    ignore_disks: bool,
    encoding: Option<String>,
    strict: bool,
}

pub(crate) fn read_options(reading: Reading) -> hanoi_core::Result<ReadOptions> {
    Ok(ReadOptions {
        notation: Notation::chosen(reading.notation.as_deref(), reading.template.as_deref())?,
        names: reading.peg_names.map(|text| text.parse()).transpose()?,
        first_peg: reading.first_peg,
        ignore_disks: reading.ignore_disks,
        encoding: reading.encoding.map(|label| label.parse()).transpose()?.unwrap_or_default(),
        strict: reading.strict,
    })
}
