//! A list within a response: the lines or the blocks of one message, or the messages of a conversation.

use super::shapes::{self, Holds, word};
use super::{Response, ending, unknown};
use crate::record::{Record, for_each_item, string};
use hanoi_core::{Error, Mistake, Result, invalid};
use serde_json::value::RawValue;

/// What a list has held so far.
#[derive(Default)]
struct Seen<'a> {
    has_text: bool,
    has_others: bool,
    /// The first block of an unknown type.
    unknown: Option<&'a RawValue>,
    /// The last message, without its text and its calls, or why it cannot be read.
    last: Option<std::result::Result<Response<'a>, Mistake>>,
    /// The phase of the last message, if the next may be a further item of the same reply.
    phase: Option<String>,
}

/// The phase of a message that is an item of a reply, as in OpenAI's `output` and Gemini's `steps`.
fn phase(message: &Record) -> Option<String> {
    let is_item =
        word(message, "type").is_some_and(|kind| kind == "message" || kind == "model_output");
    is_item.then(|| word(message, "phase").unwrap_or_default())
}

impl<'a> Response<'a> {
    /// Joins the lines or the blocks of a list, or takes its messages one by one.
    pub(super) fn open_list(&mut self, list: &'a RawValue) -> Result<()> {
        let mut seen = Seen::default();
        for_each_item(list, |index, item| {
            if let Some(line) = string(item) {
                let is_on_new_line = index == 0 || self.text.ends_with('\n') && !line.is_empty();
                self.text.extend([if is_on_new_line { "" } else { "\n" }, &line]);
                seen.has_text = true;
                return Ok(());
            }
            self.add_object(item, &mut seen)
        })?;
        if let Some(last) = seen.last {
            let last = last.map_err(Error::Invalid)?;
            (self.ending, self.wrappers) = (self.ending.max(last.ending), last.wrappers);
            if seen.has_text {
                return Err(unknown(list));
            }
        } else if seen.has_others && self.is_empty() {
            invalid!(NoMessage);
        }
        match seen.unknown {
            Some(block) if self.is_empty() && self.ending.is_none() => Err(unknown(block)),
            _ => Ok(()),
        }
    }

    /// Takes the messages of the conversation that has led to the last message of `reply`.
    pub(super) fn add_history(&mut self, history: &'a RawValue, reply: &Record<'a>) -> Result<()> {
        let mut seen = Seen::default();
        self.wrappers.push(reply.clone().into());
        for_each_item(history, |_, item| self.add_object(item, &mut seen))?;
        self.wrappers.pop();
        self.end_turn(&mut seen);
        Ok(())
    }

    fn add_object(&mut self, item: &'a RawValue, seen: &mut Seen<'a>) -> Result<()> {
        let object = Record::parse(item.get()).map_err(|_| unknown(item))?;
        let holds = shapes::holds(&object);
        if shapes::is_from_another(&object) {
            (seen.has_others, seen.phase) = (true, None);
            return Ok(());
        } else if object.given("role").is_some()
            || matches!(holds, Holds::Answer("content" | "parts", _))
        {
            return self.add_message(item, phase(&object), seen);
        }
        self.note(&object, &holds)?;
        match holds {
            Holds::Answer("text", block) => {
                // Inspect, whose blocks have this key, puts each on a new line. The libraries of the
                // providers put nothing between two blocks, and may cut a word in two.
                let is_new_line = seen.has_text && object.get("internal").is_some();
                self.text.extend([if is_new_line { "\n" } else { "" }, &Record::text(block)]);
                seen.has_text = true;
            }
            Holds::Answer(..) => return Err(unknown(item)),
            Holds::Unknown => {
                ending::refuse_error(&object)?;
                seen.unknown = seen.unknown.or(Some(item));
            }
            Holds::Nothing => {}
        }
        Ok(())
    }

    /// Takes a message of the model. Items of one reply that have the same `phase` are one turn.
    fn add_message(
        &mut self,
        item: &'a RawValue,
        phase: Option<String>,
        seen: &mut Seen<'a>,
    ) -> Result<()> {
        if phase.is_none() || phase != seen.phase {
            self.end_turn(seen);
        }
        let message = Response { wrappers: self.wrappers.clone(), ..Response::default() };
        let message = match message.only(item) {
            Ok(mut message) => {
                self.text += &std::mem::take(&mut message.text);
                self.calls.append(&mut message.calls);
                self.has_thinking |= message.has_thinking;
                Ok(message)
            }
            Err(Error::Invalid(mistake)) => Err(mistake),
            Err(error) => return Err(error),
        };
        (seen.last, seen.phase) = (Some(message), phase);
        Ok(())
    }

    /// Makes the last message an earlier one.
    fn end_turn(&mut self, seen: &mut Seen) {
        if let Some(last) = seen.last.take() {
            let text = std::mem::take(&mut self.text);
            self.earlier.push(last.map(|_| text));
        }
    }
}
