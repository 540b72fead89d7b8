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

/// Whether a key is that of a number of disks or of a spare peg, as a function that moves a whole
/// tower has them.
fn is_key_of_tower(key: &str) -> bool {
    const WORDS: [&str; 8] =
        ["disks", "discs", "diskcount", "height", "aux", "spare", "helper", "via"];
    let key = key.to_lowercase().replace(['_', '-', ' '], "");
    key == "n" || WORDS.iter().any(|word| key.contains(word))
}

/// The move in `arguments`, which are an object of JSON, as one line for the reader.
pub(crate) fn move_in_call(arguments: &str) -> Option<String> {
    let arguments: Map<String, Value> = serde_json::from_str(arguments).ok()?;
    if arguments.keys().any(|key| is_key_of_tower(key)) {
        return None;
    }
    let mut fields = Map::new();
    for (name, field) in [("disk", Field::Disk), ("from", Field::From), ("to", Field::To)] {
        let mut given =
            arguments.iter().filter(|(_, value)| value.is_string() || value.is_number());
        if let Some((_, value)) = given.find(|(key, _)| field_of_key(key) == Some(field)) {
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
