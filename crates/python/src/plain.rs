//! A list of tuples such as `("A", "C")`, `(0, 2)` or `(1, "A", "C")` as the moves that they are.

use hanoi_core::PlainMove;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

const MOST_KNOWN: usize = 10;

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

/// The first few objects that have named a peg. Python has only one for each letter or small number.
#[derive(Default)]
struct KnownPegs<'py>(Vec<(Bound<'py, PyAny>, u8)>);

impl<'py> KnownPegs<'py> {
    fn peg(&mut self, value: &Bound<'py, PyAny>) -> Option<u8> {
        if let Some((_, peg)) = self.0.iter().find(|(known, _)| known.is(value)) {
            return Some(*peg);
        }
        let peg = peg(value)?;
        if self.0.len() < MOST_KNOWN {
            self.0.push((value.clone(), peg));
        }
        Some(peg)
    }

    fn plain_move(&mut self, tuple: &Bound<'py, PyTuple>) -> Option<PlainMove> {
        let mut items = tuple.iter_borrowed();
        let disk = match items.len() {
            2 => None,
            3 => Some(small_number(&*items.next()?)?),
            _ => return None,
        };
        Some(PlainMove { disk, pegs: [self.peg(&*items.next()?)?, self.peg(&*items.next()?)?] })
    }
}

/// The moves in a list, unless one of its items is anything else.
pub(crate) fn moves(list: &Bound<PyList>) -> Option<Vec<PlainMove>> {
    let (mut known, mut moves) = (KnownPegs::default(), Vec::with_capacity(list.len()));
    for item in list.to_tuple().iter_borrowed() {
        moves.push(match item.cast::<PyTuple>() {
            Ok(tuple) => known.plain_move(&tuple)?,
            Err(_) => known.plain_move(&item.cast::<PyList>().ok()?.to_tuple())?,
        });
    }
    Some(moves)
}
