//! What an object of a reply is, by its keys and its type.

use crate::record::{Record, for_each_item};
use hanoi_core::{Result, are_keys_of_move};
use serde_json::value::RawValue;

/// The keys that lead to the answer, the outermost first, and what each value may begin with.
const HOLDERS: [(&str, &str); 12] = [
    ("choices", "["),
    ("candidates", "["),
    ("body", "{"),
    ("result", "{"),
    ("output", "{["),
    ("message", "{"),
    ("messages", "["),
    ("content", "{[\""),
    ("parts", "["),
    ("response", "{\""),
    ("text", "\""),
    ("steps", "["),
];

/// The values of `type` in objects that lead to the answer.
const ANSWER_TYPES: [&str; 7] =
    ["text", "output_text", "message", "model_output", "assistant", "ai", "succeeded"];

/// A `type` or a key with one of these words in it is that of the model's thinking.
const THINKING: [&str; 3] = ["thinking", "reasoning", "thought"];

/// A `type` with one of these words in it is that of another block without an answer.
const SILENT_TYPES: [&str; 3] = ["tool", "_call", "refusal"];

/// An object holds no answer if each of its keys is about thinking, or begins with one of these.
const SILENT_KEYS: [&str; 8] = [
    "tool",
    "function",
    "executable",
    "codeExecution",
    "code_execution",
    "role",
    "index",
    "refusal",
];

/// The roles and the types of the messages that are not the model's.
const OTHER_ROLES: [&str; 9] = [
    "user",
    "human",
    "system",
    "developer",
    "tool",
    "function",
    "user_input",
    "function_call_output",
    "function_result",
];

/// The keys under which an object holds a call of a tool.
const CALLS: [&str; 4] = ["function", "function_call", "functionCall", "toolUse"];

/// The keys under which a call holds its arguments.
const ARGUMENTS: [&str; 3] = ["arguments", "args", "input"];

/// The most bytes in one move of a list.
const LONGEST_MOVE: usize = 1 << 16;

/// What an object holds.
pub(super) enum Holds<'a> {
    /// The answer is in the value of this key.
    Answer(&'static str, &'a RawValue),
    /// It is known to hold no answer, as a block of thinking does.
    Nothing,
    Unknown,
}

pub(super) fn word(object: &Record, key: &str) -> Option<String> {
    object.given(key).map(Record::text)
}

fn names_thinking(name: &str) -> bool {
    THINKING.iter().any(|word| name.contains(word))
}

/// Whether this is a block or a message of thinking.
fn is_thinking(object: &Record) -> bool {
    word(object, "thought").is_some_and(|flag| flag == "true")
        || word(object, "channel").is_some_and(|channel| channel == "analysis")
        || word(object, "type").is_some_and(|kind| names_thinking(&kind))
}

/// Whether an object is thinking, or has a field with some. An object beside an answer is only a
/// setting for the thinking.
pub(super) fn has_thinking(object: &Record, holds: &Holds) -> bool {
    let is_setting = |key: &str| {
        matches!(holds, Holds::Answer(..))
            && object.get(key).is_some_and(|it| it.get().starts_with('{'))
    };
    is_thinking(object) || object.keys().any(|key| names_thinking(key) && !is_setting(key))
}

pub(super) fn is_refusal(object: &Record) -> bool {
    object.filled("refusal").is_some() || word(object, "type").is_some_and(|kind| kind == "refusal")
}

/// Whether this is a message that the model did not write.
pub(super) fn is_from_another(object: &Record) -> bool {
    let role = word(object, "role").or_else(|| word(object, "type"));
    role.is_some_and(|role| OTHER_ROLES.iter().any(|other| role.eq_ignore_ascii_case(other)))
}

pub(super) fn holds<'a>(object: &Record<'a>) -> Holds<'a> {
    match word(object, "type") {
        _ if is_thinking(object) => return Holds::Nothing,
        Some(kind) if SILENT_TYPES.iter().any(|part| kind.contains(part)) => return Holds::Nothing,
        Some(kind) if !ANSWER_TYPES.contains(&&kind[..]) => return Holds::Unknown,
        _ => {}
    }
    for (key, openers) in HOLDERS {
        if let Some(value) = object.given(key).filter(|value| openers.contains(&value.get()[..1])) {
            return Holds::Answer(key, value);
        }
    }
    let is_silent =
        |key: &str| names_thinking(key) || SILENT_KEYS.iter().any(|start| key.starts_with(start));
    let has_null_content = object.get("content").is_some() && object.given("content").is_none();
    if has_null_content && object.given("role").is_some() || object.filled_keys().all(is_silent) {
        Holds::Nothing
    } else {
        Holds::Unknown
    }
}

/// The arguments as JSON, if an object is a call of a tool or holds one.
pub(super) fn arguments(object: &Record) -> Option<String> {
    let inner = CALLS.iter().find_map(|key| Record::parse(object.given(key)?.get()).ok());
    ARGUMENTS.iter().find_map(|key| word(inner.as_ref().unwrap_or(object), key))
}

/// Whether a list begins with a move, such as `[1,0,2]` or `{"from":"A","to":"C"}`.
pub(super) fn is_list_of_moves(list: &RawValue) -> bool {
    let mut items = serde_json::Deserializer::from_str(&list.get()[1..]).into_iter::<&RawValue>();
    let Some(Ok(first)) = items.next() else { return false };
    let text = first.get();
    text.len() <= LONGEST_MOVE
        && match Record::parse(text) {
            Ok(object) => are_keys_of_move(object.filled_keys()),
            Err(_) => text.starts_with('[') && !text.contains('{'),
        }
}

/// A list of moves as text in which the lines count the moves.
pub(super) fn one_move_a_line(list: &RawValue) -> Result<String> {
    let mut text = String::from("[");
    for_each_item(list, |index, item| {
        text += if index == 0 { "" } else { ",\n" };
        let has_escapes = item.get().len() <= LONGEST_MOVE && item.get().contains('\\');
        match has_escapes.then(|| serde_json::from_str::<serde_json::Value>(item.get())) {
            Some(Ok(value)) => text += &value.to_string(),
            _ => text += item.get(),
        }
        Ok(())
    })?;
    Ok(text + "]")
}
