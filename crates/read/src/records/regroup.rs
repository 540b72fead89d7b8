//! Mends records that are cut in the wrong places: it joins those that are one position or one
//! move, and cuts off prompts.

use crate::phrases::Phrase;
use crate::records::fields;
use crate::records::pictures;
use crate::records::positions;
use crate::records::{Body, Record};
use crate::terms::Options;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

/// The move after a prompt is looked for among this many records, since a picture may come first.
const REACH: usize = 16;

/// The most tokens in a prompt.
const LONGEST_PROMPT: usize = 64;

/// The last `keep` records are only looked at, since what they belong to may not be complete.
pub(crate) fn regroup(records: Vec<Record>, keep: usize, options: &Options) -> Vec<Record> {
    let (mut regrouped, mut rest) = (Vec::with_capacity(records.len()), records.into_iter());
    while rest.len() > keep {
        let ahead = rest.as_slice();
        let joined = positions::gather(ahead, options)
            .or_else(|| pictures::gather(regrouped.last(), ahead, options))
            .or_else(|| fields::gather(ahead, options));
        if let Some((record, len)) = joined {
            regrouped.push(record);
            rest.nth(len - 1);
        } else if let Some(parts) = cut_prompt(ahead, options) {
            regrouped.extend(parts);
            rest.next();
        } else {
            regrouped.extend(rest.next());
        }
    }
    regrouped.extend(rest);
    regrouped
}

/// Whether some tokens ask the user for something.
fn asks(lead: &[Token]) -> bool {
    lead.iter().any(|token| token.word() == Some(Word::Prompt) || token.kind == Kind::Question)
}

/// Whether some tokens end in a mark, and are more than a step or a word such as "Goal:".
fn is_heading(lead: &[Token]) -> bool {
    use Word::{Disk, Filler, Move, Ordinal, Role, Step, StepAfter};
    let is_of_step = |token: &Token| match token.word() {
        Some(word) => matches!(word, Step | StepAfter | Move | Ordinal | Disk | Filler),
        None => token.is_punctuation() || token.number().is_some(),
    };
    let is_mark = |last: &Token| {
        last.kind == Kind::Arrow || last.is_punctuation() && last.kind != Kind::Comma
    };
    lead.last().is_some_and(is_mark)
        && !lead.iter().all(is_of_step)
        && !lead.iter().any(|token| matches!(token.word(), Some(Role(_))))
}

/// A prompt without a line end runs into the first move. This gives the prompt and the move, if the
/// first of `records` ends in the shape of a move that follows it.
fn cut_prompt(records: &[Record], options: &Options) -> Option<[Record; 2]> {
    let (record, phrase) = (&records[0], records[0].phrase()?);
    let later =
        || records[1..].iter().take(REACH).filter_map(|later| Some((later.line, later.phrase()?)));
    if later().next()?.1.shape == phrase.shape
        || record.frame.is_item_or_row()
        || record.frame.is_mentioned
    {
        return None;
    }
    let tokens = &phrase.tokens;
    let last_start = (0..tokens.len()).filter(|&at| tokens[at].is_slot()).nth_back(1)?;
    let can_start =
        |&at: &usize| !tokens[at].is_punctuation() || matches!(tokens[at].kind, Kind::Open(_));
    let starts = (1..=last_start.min(LONGEST_PROMPT)).filter(can_start);
    starts.filter(|&start| asks(&tokens[..start]) || is_heading(&tokens[..start])).find_map(
        |start| {
            let [lead, mv] =
                [&tokens[..start], &tokens[start..]].map(|part| Phrase::new(part.into(), options));
            let mut twins = later().filter(|(_, later)| later.shape == mv.shape);
            let (line, twin) = twins.next()?;
            // Where nothing is asked, the move has to be spaced like those after it. It must not
            // be a heading that the next move repeats, nor follow another move.
            let is_spaced_alike =
                line - record.line <= twins.next().map_or(1, |(third, _)| third - line).max(1);
            let is_repeated =
                mv.slots.iter().map(|slot| slot.kind).eq(twin.slots.iter().map(|slot| slot.kind));
            let at = tokens[start].span().start;
            (asks(&lead.tokens) || is_spaced_alike && !is_repeated && lead.link.is_none()).then(
                || {
                    let lead = Body::Phrase(Phrase { link: None, ..lead }.into());
                    [(record.span.start..at, lead), (at..record.span.end, Body::Phrase(mv.into()))]
                        .map(|(span, body)| Record { span, ..record.with(body) })
                },
            )
        },
    )
}
