//! Python's values as JSON. For the small values of one call, this is several times as fast as the
//! module `json`.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use std::borrow::Cow;

/// The engine reads no deeper JSON than this. Such a value probably holds itself.
const DEEPEST: usize = 128;

type Value<'py> = Bound<'py, PyAny>;

struct Writer<'a, 'py> {
    text: Vec<u8>,
    /// Turns any other value into one that JSON has.
    plain: &'a Value<'py>,
}

impl<'py> Writer<'_, 'py> {
    /// A lone surrogate, as a tokenizer may leave, is replaced.
    fn string(&mut self, text: &Bound<'py, PyString>) {
        let text = text.to_str().map_or_else(|_| text.to_string_lossy(), Cow::Borrowed);
        serde_json::to_writer(&mut self.text, &text).expect("memory takes any write");
    }

    /// Writes each of some items, with `separator` between them and the `brackets` around them.
    fn each<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        (brackets, separator): (&[u8; 2], &[u8; 2]),
        write: impl Fn(&mut Self, T) -> PyResult<()>,
    ) -> PyResult<()> {
        self.text.push(brackets[0]);
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.text.extend(separator);
            }
            write(self, item)?;
        }
        self.text.push(brackets[1]);
        Ok(())
    }

    fn value(&mut self, value: &Value<'py>, depth: usize) -> PyResult<()> {
        let item = |this: &mut Self, item: Value<'py>| this.value(&item, depth + 1);
        if depth > DEEPEST {
            return Err(PyValueError::new_err("the value is nested too deeply"));
        } else if let Ok(text) = value.cast::<PyString>() {
            self.string(text);
        } else if let Ok(tuple) = value.cast::<PyTuple>() {
            self.each(tuple.iter_borrowed(), (b"[]", b", "), |this, it| {
                this.value(&it, depth + 1)
            })?;
        } else if let Ok(list) = value.cast::<PyList>() {
            self.each(list.iter(), (b"[]", b", "), item)?;
        } else if let Ok(dict) = value.cast::<PyDict>() {
            // The items are taken first, since `plain` could change the dictionary.
            self.each(Vec::from_iter(dict).into_iter(), (b"{}", b", "), |this, (key, value)| {
                this.string(&key.str()?);
                this.text.extend(b": ");
                item(this, value)
            })?;
        } else if let Some(simple) = simple(value)? {
            serde_json::to_writer(&mut self.text, &simple).expect("memory takes any write");
        } else if value.is_instance_of::<PyInt>() {
            self.text.extend(value.call_method0("__index__")?.str()?.to_cow()?.as_bytes());
        } else {
            let plain = self.plain.call1((value,))?;
            if plain.get_type().is(value.get_type()) {
                return Err(PyTypeError::new_err(format!("{} is not data", value.get_type())));
            }
            item(self, plain)?;
        }
        Ok(())
    }

    fn finish(self) -> String {
        String::from_utf8(self.text).expect("JSON is text")
    }
}

/// None, a truth value, or a number that fits a machine word. NaN stands for a missing value.
fn simple(value: &Value) -> PyResult<Option<serde_json::Value>> {
    Ok(match value {
        _ if value.is_none() => Some(serde_json::Value::Null),
        _ if value.is_instance_of::<PyBool>() => Some(value.is_truthy()?.into()),
        _ if value.is_instance_of::<PyInt>() => value.extract::<i64>().ok().map(Into::into),
        _ if value.is_instance_of::<PyFloat>() => Some(value.extract::<f64>()?.into()),
        _ => None,
    })
}

/// A value as JSON. `plain` turns any part that JSON does not have into one that it has.
#[pyfunction]
pub(crate) fn json_of<'py>(value: &Value<'py>, plain: &Value<'py>) -> PyResult<String> {
    let mut writer = Writer { text: Vec::with_capacity(256), plain };
    writer.value(value, 0)?;
    Ok(writer.finish())
}

/// The same for a list, with each item on a line of its own.
#[pyfunction]
pub(crate) fn json_lines_of<'py>(
    list: &Bound<'py, PyList>,
    plain: &Value<'py>,
) -> PyResult<String> {
    let mut writer = Writer { text: Vec::with_capacity(16 * list.len()), plain };
    writer.each(list.iter(), (b"[]", b",\n"), |this, item| this.value(&item, 1))?;
    Ok(writer.finish())
}
