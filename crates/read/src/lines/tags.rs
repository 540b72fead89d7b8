//! The tags that set off a model's thinking and its answer.

use std::ops::Range;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
    /// The start of thinking whose end may have no mark.
    BareThought,
}

const TAGS: [(Tag, &str); 4] = [
    (
        Tag::Think,
        "<think> <thinking> <thought> <reasoning> <seed:think> [think] <|begin_of_thought|> \
         <|channel|>analysis<|message|> <|channel>thought <|start_thinking|> ◁think▷",
    ),
    (
        Tag::EndThink,
        "</think> </thinking> </thought> </reasoning> </seed:think> [/think] <|end_of_thought|> \
         <|channel|>final<|message|> <channel|> assistantfinal <|end_thinking|> ◁/think▷",
    ),
    (Tag::Answer, "<answer> [answer]"),
    (Tag::EndAnswer, "</answer> [/answer]"),
];

/// What is left of a tag at the very start of a text, once a trainer has removed the special tokens.
/// Of gpt-oss's tags, `analysis` and `assistantfinal` are left. Of Gemma's, only `thought` is.
pub(crate) fn bare_opening(first_line: &str) -> Option<(Tag, Range<usize>)> {
    match first_line.strip_prefix("analysis") {
        Some(rest) if !rest.starts_with([' ', ':']) => Some((Tag::Think, 0.."analysis".len())),
        _ => (first_line == "thought").then_some((Tag::BareThought, 0..first_line.len())),
    }
}

/// If `prompt` ends with a tag that opens the thinking, a text that opens it in the same way.
pub fn opening_in(prompt: &str) -> Option<&'static str> {
    let prompt = Some(prompt.trim_end()).filter(|end| !end.is_empty())?.to_ascii_lowercase();
    let opening = TAGS[0].1.split(' ').find(|tag| prompt.ends_with(tag))?;
    Some(if opening.ends_with("thought") { "thought\n" } else { "<think>" })
}

/// The first spelling of a tag that begins at `from` or later.
fn next_spelling(text: &str, from: usize) -> Option<(Tag, Range<usize>)> {
    let bytes = text.as_bytes();
    let may_be_tag = |&at: &usize| match bytes[at..] {
        [b'<' | b'[', next, ..] => next.is_ascii_alphabetic() || b"/|".contains(&next),
        [b'a', b's', b's', ..] => text[at..].starts_with("assistant"),
        [0xe2, ..] => text[at..].starts_with('◁'),
        _ => false,
    };
    static SPELLINGS: LazyLock<Vec<(Tag, &str)>> = LazyLock::new(|| {
        TAGS.iter().flat_map(|&(tag, all)| all.split(' ').map(move |one| (tag, one))).collect()
    });
    // Most lines have none of the first bytes of a tag, which is quick to see.
    let has_start = memchr::memchr3(b'<', b'[', 0xe2, &bytes[from..]).is_some();
    let end = if has_start || text[from..].contains("assistant") { text.len() } else { from };
    (from..end).filter(may_be_tag).find_map(|at| {
        SPELLINGS.iter().find_map(|&(tag, spelling)| {
            let span = at..at + spelling.len();
            text.get(span.clone())?.eq_ignore_ascii_case(spelling).then_some((tag, span))
        })
    })
}

/// Whether the text after a tag calls it a tag.
fn says_tag(after: &str) -> bool {
    let after = after.trim_start_matches(['*', '`']);
    after.starts_with(" tag") || after.trim_start().starts_with("标签")
}

/// The marks that may stand around a tag that a sentence names.
const AROUND: [char; 9] = ['*', '_', '`', '"', '\'', '(', ')', '（', '）'];

/// Whether a sentence goes on or ends after a tag, so that no new text begins there.
fn goes_on(after: &str) -> bool {
    let after = after.trim_start_matches(AROUND);
    after.starts_with(|c: char| ".,;:".contains(c) || !c.is_ascii())
        || after.strip_prefix(' ').is_some_and(|word| word.starts_with(char::is_lowercase))
}

/// Whether an opening tag and its closing one are only named together, as in "Use <a> and </a>".
fn is_named_pair(before: &str, between: &str, after: &str) -> bool {
    let first_word = between.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    let is_joint = first_word.is_none_or(|word| ["and", "or", "和", "与", "或"].contains(&word));
    let is_set_off = says_tag(after) || after.starts_with(['.', ',', '`', '"', '。', '，']);
    is_joint && (before.contains(char::is_alphabetic) || is_set_off)
}

/// Whether a tag is only named: it is in quotes, it is called a tag, or it would open the thinking in
/// the middle of a sentence.
fn is_named(tag: Tag, before: &str, after: &str) -> bool {
    let is_quoted = ['`', '"', '\''].iter().any(|&q| before.ends_with(q) && after.starts_with(q));
    let before = before.trim_end_matches(|c| c == ' ' || AROUND.contains(&c));
    let is_in_sentence = before.ends_with(|c: char| c.is_alphabetic() || ",:，：".contains(c));
    match tag {
        Tag::Think => is_quoted || says_tag(after) || is_in_sentence && goes_on(after),
        Tag::EndAnswer => is_quoted,
        _ => is_quoted || says_tag(after),
    }
}

/// The first tag in `text` that is used and not only named, with any marks that make it bold.
pub(crate) fn first_tag(text: &str) -> Option<(Tag, Range<usize>)> {
    let mut next = next_spelling(text, 0);
    while let Some((tag, span)) = next {
        let (before, after) = (&text[..span.start], &text[span.end..]);
        next = next_spelling(text, span.end);
        if let Some((closing, end)) = next.clone()
            && matches!((tag, closing), (Tag::Think, Tag::EndThink) | (Tag::Answer, Tag::EndAnswer))
            && is_named_pair(before, &text[span.end..end.start], &text[end.end..])
        {
            next = next_spelling(text, end.end);
        } else if !is_named(tag, before, after) {
            let is_mark = |(left, right): &(u8, u8)| left == right && b"*_".contains(left);
            let marks = before.bytes().rev().zip(after.bytes()).take_while(is_mark).count();
            return Some((tag, span.start - marks..span.end + marks));
        }
    }
    None
}
