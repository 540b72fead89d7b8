//! The answer in a response, as datasets and the providers of models store it.
//!
//! A response is text, a list of moves, or wrappers around text: a reply holds a message, which
//! holds blocks. Each object is either known to hold the answer under one key, or known to hold
//! none, as a block of thinking does. Anything else is an error, unless it stands beside a text,
//! since to read it as an empty answer would give a right one the score 0.

mod ending;
mod list;
mod shapes;

pub use ending::Ending;

use super::record::{Record, for_each_item};
use hanoi_core::{Error, Mistake, Result, Submission, invalid};
use hanoi_words::excerpt;
use serde_json::value::RawValue;
use shapes::{Holds, word};
use std::rc::Rc;

/// The most wrappers around an answer.
const MOST_WRAPPERS: usize = 16;

/// Where Gemini's library keeps the turns in which it has called tools by itself.
const HISTORY: [&str; 2] =
    ["automatic_function_calling_history", "automaticFunctionCallingHistory"];

/// An answer, taken out of its wrappers.
#[derive(Clone, Debug, Default)]
pub struct Response<'a> {
    /// What the model answered last, without the thinking that came in blocks of its own.
    pub text: String,
    /// Why the reply stops early, if it says that it does.
    pub ending: Option<Ending>,
    /// The text of each earlier message of the model, or why it is not known.
    earlier: Vec<std::result::Result<String, Mistake>>,
    /// The arguments of each call of a tool, in all the messages.
    calls: Vec<String>,
    /// Whether the thinking has come apart from the text.
    has_thinking: bool,
    /// The objects around the answer. All the choices of a reply share the outer ones.
    wrappers: Vec<Rc<Record<'a>>>,
}

/// What is left to do once a value has been opened.
enum Next<'a> {
    Nothing,
    Open(&'a RawValue),
    /// Each of these is an answer of its own. They are the list under this key.
    Choose(&'static str, Vec<&'a RawValue>),
}

fn unknown(value: &RawValue) -> Error {
    Error::Invalid(Mistake::UnknownShape { text: excerpt(value.get()) })
}

impl<'a> Response<'a> {
    /// Finds the answer in text, a list of moves, chat messages, or a provider's whole reply. Null
    /// is an empty answer. Fails on a shape that is not known, on a request that has not finished,
    /// and on a reply with several choices.
    pub fn read(value: &'a RawValue) -> Result<Response<'a>> {
        Response::default().only(value)
    }

    /// [`read`](Response::read) for each choice of a reply. There is at least one result.
    pub fn read_all(value: &'a RawValue) -> Vec<Result<Response<'a>>> {
        let mut response = Response::default();
        match response.descend(value) {
            Ok(Next::Choose(_, all)) => all.iter().map(|one| response.clone().only(one)).collect(),
            Ok(_) => vec![response.finished()],
            Err(error) => vec![Err(error)],
        }
    }

    /// [`read_all`](Response::read_all) for the value at `path` in a record, if there is one.
    ///
    /// The record may give the finish reason itself. Its own `error` and `status` count only beside
    /// an empty answer, since they may also be someone's verdict on the answer.
    pub fn at(record: &Record<'a>, path: &str) -> Vec<Result<Response<'a>>> {
        let refuse_failure = || {
            ending::refuse_error(record)?;
            ending::ending_at(record, "type")?;
            ending::ending_at(record, "status")
        };
        let complete = |response: Result<Response<'a>>| {
            if response.as_ref().ok().is_none_or(Response::is_empty) {
                refuse_failure()?;
            }
            let response = response?;
            Ok(Response { ending: response.ending.or(ending::reason(record)?), ..response })
        };
        match record.get(path) {
            Some(value) => Response::read_all(value).into_iter().map(complete).collect(),
            None => refuse_failure().err().into_iter().map(Err).collect(),
        }
    }

    /// A value that the reply has beside its answer, such as `model`.
    pub fn given(&self, path: &str) -> Option<&'a RawValue> {
        self.wrappers.iter().find_map(|wrapper| wrapper.given(path))
    }

    /// What is to be graded: the calls of tools, and the last text or, with `turns`, all the texts.
    /// They come [after](Submission::after) `prompt`, unless the thinking has come apart from them.
    pub fn submission(&self, turns: bool, prompt: &str) -> Result<Submission<'_>> {
        let mut texts = Vec::new();
        for text in self.earlier.iter().filter(|_| turns) {
            texts.push(text.as_deref().map_err(|mistake| Error::Invalid(mistake.clone()))?);
        }
        texts.push(&self.text);
        Ok(Submission::new(texts, &self.calls).after(if self.has_thinking { "" } else { prompt }))
    }

    fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.calls.is_empty()
    }

    /// This response with the one answer in `value`.
    fn only(mut self, value: &'a RawValue) -> Result<Response<'a>> {
        match self.descend(value)? {
            Next::Choose(key, _) => invalid!(SeveralAnswers { key: key.into() }),
            _ => self.finished(),
        }
    }

    /// Fails if the finish reason is null, as in a stream that has not ended. Some servers in the form
    /// of OpenAI leave it null for good, so there the reply must also be empty.
    fn finished(self) -> Result<Response<'a>> {
        let has_stopped =
            self.wrappers.iter().filter_map(|wrapper| ending::has_stopped(wrapper)).max();
        let is_anthropic = || {
            self.given("usage").is_some()
                && self
                    .wrappers
                    .iter()
                    .any(|it| word(it, "type").is_some_and(|kind| kind == "message"))
        };
        if has_stopped == Some(false)
            && self.ending.is_none()
            && (self.is_empty() || is_anthropic())
        {
            invalid!(NotFinished);
        }
        Ok(self)
    }

    /// Opens one wrapper after another, down to the answer or to several choices.
    fn descend(&mut self, mut value: &'a RawValue) -> Result<Next<'a>> {
        loop {
            if self.wrappers.len() > MOST_WRAPPERS {
                invalid!(Nested { most: MOST_WRAPPERS });
            }
            match value.get().as_bytes()[0] {
                b'n' => {}
                b'"' => self.text = Record::text(value),
                b'[' if shapes::is_list_of_moves(value) => {
                    self.text = shapes::one_move_a_line(value)?;
                }
                b'[' => self.open_list(value)?,
                b'{' => match self.open_object(value)? {
                    Next::Open(inner) => {
                        value = inner;
                        continue;
                    }
                    next => return Ok(next),
                },
                _ => return Err(unknown(value)),
            }
            return Ok(Next::Nothing);
        }
    }

    fn open_object(&mut self, value: &'a RawValue) -> Result<Next<'a>> {
        let object = Record::parse(value.get())?;
        if shapes::is_from_another(&object) {
            invalid!(NoMessage);
        } else if self.wrappers.is_empty() && value.get()[1..].trim_start() == "}" {
            return Err(unknown(value));
        }
        ending::refuse_error(&object)?;
        ending::ending_at(&object, "type")?;
        self.ending = self.ending.max(ending::reason(&object)?);
        // The status of a whole reply overrules those of its items.
        if self.given("status").is_none() {
            self.ending = self.ending.max(ending::ending_at(&object, "status")?);
        }
        if let Some(history) = HISTORY.iter().find_map(|key| object.filled(key)) {
            self.add_history(history, &object)?;
        }
        let holds = shapes::holds(&object);
        self.note(&object, &holds)?;
        let has_stopped = ending::has_stopped(&object).is_some();
        self.wrappers.push(object.into());
        match holds {
            Holds::Answer(key @ ("choices" | "candidates"), list) => {
                let mut choices = Vec::new();
                for_each_item(list, |_, choice| {
                    choices.push(choice);
                    Ok(())
                })?;
                match choices[..] {
                    [] => invalid!(EmptyReply { key: key.into() }),
                    [only] => Ok(Next::Open(only)),
                    _ => Ok(Next::Choose(key, choices)),
                }
            }
            Holds::Answer(_, inner) => Ok(Next::Open(inner)),
            Holds::Unknown if !has_stopped => Err(unknown(value)),
            _ => Ok(Next::Nothing),
        }
    }

    /// Notes what a message or a block has beside text: thinking, a refusal, and calls of tools.
    fn note(&mut self, object: &Record, holds: &Holds) -> Result<()> {
        self.has_thinking |= shapes::has_thinking(object, holds);
        if shapes::is_refusal(object) {
            self.ending = Some(Ending::Refused);
        }
        // LangChain gives a call both in the `tool_calls` of its message, and as a block.
        if self.wrappers.last().is_some_and(|message| message.filled("tool_calls").is_some()) {
            return Ok(());
        }
        if let Some(calls) = object.filled("tool_calls") {
            return for_each_item(calls, |_, call| {
                self.calls.extend(shapes::arguments(&Record::parse(call.get())?));
                Ok(())
            });
        }
        let is_message = word(object, "role").is_some();
        if matches!(holds, Holds::Nothing) || is_message && object.given("function_call").is_some()
        {
            self.calls.extend(shapes::arguments(object));
        }
        Ok(())
    }
}
