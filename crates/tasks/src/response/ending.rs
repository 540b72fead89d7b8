//! How a reply has ended, from its status and its finish reason.
//!
//! The words are those of the Python libraries of OpenAI, Anthropic, Google and Inspect, and a few
//! that servers of the same form add. A word that is in no list stands for a complete reply.

use super::shapes::word;
use crate::record::Record;
use hanoi_core::{Result, invalid};
use hanoi_words::excerpt;
use serde::Serialize;

/// Why a reply stops before the model has finished its answer. Such a reply is still scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It met a limit of tokens.
    Truncated,
    /// The model refused, or the provider's filter stopped what the model wrote.
    Refused,
}

/// Where a reply says why it has stopped.
const REASONS: [&str; 8] = [
    "finish_reason",
    "finishReason",
    "stop_reason",
    "stopReason",
    "done_reason",
    "incomplete_details.reason",
    "response_metadata.finish_reason",
    "response_metadata.stop_reason",
];

/// Where a request says that it has got no reply.
const ERRORS: [&str; 3] = ["error", "promptFeedback.blockReason", "prompt_feedback.block_reason"];

const TRUNCATED: &str = "length max_tokens max_output_tokens model_length incomplete continuation \
    model_context_window_exceeded max_messages reasoning_deadline_exceeded budget_exceeded \
    requires_continuation too_many_tool_calls";

const REFUSED: &str = "refusal content_filter content_filtered guardrail_intervened safety spii \
    recitation language blocklist prohibited_content escalation model_armor image_safety \
    image_prohibited_content image_recitation";

/// The request has failed, was cancelled, or is still running.
const FAILED: &str = "error errored failed abort canceled cancelled cancelling expired queued \
    in_progress pause_turn compaction server_timeout steered schema_enforcement_failed other \
    image_other finish_reason_unspecified malformed_response missing_thought_signature \
    pup_limited_disabled insufficient_system_resource timeout timed_out running pending";

/// What the word at `path` says. Fails if it says that there is no finished reply.
pub(super) fn ending_at(object: &Record, path: &str) -> Result<Option<Ending>> {
    let Some(said) = word(object, path) else { return Ok(None) };
    let is_among = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(&said));
    if is_among(FAILED) {
        invalid!(FailedRequest { why: excerpt(&said) });
    }
    let endings = [(TRUNCATED, Ending::Truncated), (REFUSED, Ending::Refused)];
    Ok(endings.into_iter().find(|(words, _)| is_among(words)).map(|(_, ending)| ending))
}

/// What the finish reasons of an object say.
pub(super) fn reason(object: &Record) -> Result<Option<Ending>> {
    // This is how Ollama marks a piece of a stream.
    if word(object, "done").is_some_and(|done| done == "false") && object.given("model").is_some() {
        invalid!(NotFinished);
    }
    REASONS.iter().try_fold(None, |ending, path| Ok(ending.max(ending_at(object, path)?)))
}

/// Whether an object gives a finish reason. It is `None` if the object has no place for one.
pub(super) fn has_stopped(object: &Record) -> Option<bool> {
    let given = REASONS.iter().filter(|path| object.get(path).is_some());
    given.map(|path| object.given(path).is_some()).max()
}

/// Fails if an object has an error, or a status of HTTP that is no success.
pub(super) fn refuse_error(object: &Record) -> Result<()> {
    let error = ERRORS.iter().find_map(|path| object.filled(path)).map(Record::text);
    let is_failure = |code: &String| code.parse::<f32>().is_ok_and(|code| code >= 300.0);
    let code =
        ["status_code", "status"].iter().find_map(|key| word(object, key).filter(is_failure));
    match code.map(|code| word(object, "body.error").unwrap_or(code)).or(error) {
        Some(why) => invalid!(FailedRequest { why: excerpt(&why) }),
        None => Ok(()),
    }
}
