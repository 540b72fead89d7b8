//! A list of tuples such as `("A", "C")`, `(0, 2)` or `(1, "A", "C")` as the moves that they are.

use hanoi_core::PlainMove;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

/// A whole number that is no truth value.
fn small_number(value: &Bound<PyAny>) -> Option<u8> {
    value.cast_exact::<PyInt>().ok()?.extract().ok()
}

/// The capital or the digit that names a peg.
fn peg(value: &Bound<PyAny>) -> Option<u8> {
    match value.cast_exact::<PyString>() {
        Ok(text) => match text.to_str().ok()?.as_bytes() {
            &[letter] if letter.is_ascii_uppercase() => Some(letter),
            _ => None,
        },
        Err(_) => small_number(value).filter(|&number| number < 10).map(|digit| b'0' + digit),
    }
}

fn plain_move(tuple: &Bound<PyTuple>) -> Option<PlainMove> {
    let item = |index| tuple.get_borrowed_item(index).ok();
    let (disk, first) = match tuple.len() {
        2 => (None, 0),
        3 => (Some(small_number(&*item(0)?)?), 1),
        _ => return None,
    };
    Some(PlainMove { disk, pegs: [peg(&*item(first)?)?, peg(&*item(first + 1)?)?] })
}

/// The moves in a list, unless one of its items is anything else.
pub(crate) fn moves(list: &Bound<PyList>) -> Option<Vec<PlainMove>> {
    let each = |item: Bound<PyAny>| match item.cast::<PyTuple>() {
        Ok(tuple) => plain_move(tuple),
        Err(_) => plain_move(&item.cast::<PyList>().ok()?.to_tuple()),
    };
    list.iter().map(each).collect()
}
