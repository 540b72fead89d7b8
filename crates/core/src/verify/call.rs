//! The move in the arguments of a call of a tool.

use hanoi_read::{Field, field_of_key};
use serde_json::{Map, Value};

/// The key of an object that holds a whole move, as in `{"move": "A->C"}`.
fn is_key_of_whole_move(key: &str) -> bool {
    key.eq_ignore_ascii_case("move")
}

/// Whether an object with these keys may be a move: it has a `move`, or it says where something goes.
pub fn are_keys_of_move<'a>(mut keys: impl Iterator<Item = &'a str>) -> bool {
    keys.any(|key| is_key_of_whole_move(key) || field_of_key(key) == Some(Field::To))
}

/// The part of a move that an argument is. A number of disks is none.
fn field_of(key: &str) -> Option<Field> {
    field_of_key(key).filter(|_| !key.to_lowercase().contains("disks"))
}

/// Whether an argument is another number or another peg, as in the call of a function that solves a
/// whole tower. Words, such as a reason for the move, and ids are not.
fn is_foreign((key, value): (&String, &Value)) -> bool {
    let is_short =
        value.is_number() || value.as_str().is_some_and(|text| text.chars().count() == 1);
    let is_own = field_of(key).is_some() || is_key_of_whole_move(key);
    is_short && !is_own && !key.to_lowercase().ends_with("id")
}

/// The move in `arguments`, which are an object of JSON, as one line for the reader.
pub(crate) fn move_in_call(arguments: &str) -> Option<String> {
    let arguments: Map<String, Value> = serde_json::from_str(arguments).ok()?;
    if arguments.iter().any(is_foreign) {
        return None;
    }
    let mut fields = Map::new();
    for (name, field) in [("disk", Field::Disk), ("from", Field::From), ("to", Field::To)] {
        let mut given =
            arguments.iter().filter(|(_, value)| value.is_string() || value.is_number());
        if let Some((_, value)) = given.find(|(key, _)| field_of(key) == Some(field)) {
            // Gemini writes a whole number as 1.0.
            let whole = value.as_f64().filter(|number| number.fract() == 0.0);
            fields.insert(name.into(), whole.map_or(value.clone(), |whole| (whole as i64).into()));
        }
    }
    if fields.contains_key("to") && fields.len() > 1 {
        return Some(Value::from(fields).to_string());
    }
    let (_, whole) = arguments.iter().find(|(key, _)| is_key_of_whole_move(key))?;
    Some(whole.as_str().map_or_else(|| whole.to_string(), |text| text.replace(['\n', '\r'], " ")))
}
