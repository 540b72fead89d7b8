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
        _ if name == "all" => return None,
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

/// How much a call may search: whether to prove conjectures, and with how many bytes.
pub(crate) type Allowance = (bool, Option<u64>);

/// Runs `job` without the GIL, and stops it when a signal handler raises.
pub(crate) fn run<T: Send>(
    py: Python,
    (prove, memory): Allowance,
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

/// The notation, the template, the peg names and the encoding; the first peg; and whether to ignore
/// the disks and to be strict.
pub(crate) type Reading = ([Option<String>; 4], Option<u8>, bool, bool);

pub(crate) fn read_options(reading: Reading) -> hanoi_core::Result<ReadOptions> {
    let ([notation, template, names, encoding], first_peg, ignore_disks, strict) = reading;
    Ok(ReadOptions {
        notation: Notation::chosen(notation.as_deref(), template.as_deref())?,
        names: names.map(|text| text.parse()).transpose()?,
        first_peg,
        ignore_disks,
        encoding: encoding.map(|label| label.parse()).transpose()?.unwrap_or_default(),
        strict,
    })
}
