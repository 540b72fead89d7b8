//! The tags that set off a model's thinking and its answer.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

const TAGS: [(Tag, &str); 4] = [
    (
        Tag::Think,
        "<think> <thinking> <thought> <reasoning> <seed:think> [think] <|begin_of_thought|> \
         <|channel|>analysis<|message|>",
    ),
    (
        Tag::EndThink,
        "</think> </thinking> </thought> </reasoning> </seed:think> [/think] <|end_of_thought|> \
         <|channel|>final<|message|>",
    ),
    (Tag::Answer, "<answer> [answer]"),
    (Tag::EndAnswer, "</answer> [/answer]"),
];

/// The first tag in `text`. One that is quoted as code is only spoken of.
pub(crate) fn first_tag(text: &str) -> Option<(Tag, Range<usize>)> {
    let bytes = text.as_bytes();
    let may_be_tag = |&at: &usize| {
        bytes.get(at + 1).is_some_and(|next| next.is_ascii_alphabetic() || b"/|".contains(next))
    };
    memchr::memchr2_iter(b'<', b'[', bytes).filter(may_be_tag).find_map(|at| {
        let tags = TAGS.iter().flat_map(|&(tag, all)| all.split(' ').map(move |one| (tag, one)));
        tags.map(|(tag, spelling)| (tag, spelling, at..at + spelling.len()))
            .find(|(_, spelling, span)| {
                text.get(span.clone()).is_some_and(|found| found.eq_ignore_ascii_case(spelling))
                    && !(text[..at].ends_with('`') && text[span.end..].starts_with('`'))
            })
            .map(|(tag, _, span)| (tag, span))
    })
}
