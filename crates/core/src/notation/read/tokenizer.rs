//! Text to tokens. Markup, colour codes, comments and `3,2//1` dumps go no further than this.

use super::token::{Kind, Token};
use super::words::{Cue, cue};
use std::borrow::Cow;
use std::hash::BuildHasher;

/// Stands in for a byte that is not UTF-8, and counts as a letter.
pub(super) const UNKNOWN_BYTE: char = '\u{1a}';

/// What a spreadsheet leaves in a cell that it cannot work out. These start no comment.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

/// The tags that end a model's thinking, or begin its answer.
const ANSWER_TAGS: [&str; 4] = ["/think", "/thinking", "/reasoning", "answer"];

/// Other tags that part a text as a fence would.
const SECTION_TAGS: [&str; 6] = ["think", "thinking", "reasoning", "answer", "solution", "output"];

const HUGE: u32 = u32::MAX - 1;

pub(super) struct Tokenizer<'a> {
    pub pegs: usize,
    pub names: &'a [String],
    /// Whether the line so far ends inside a comment.
    pub in_comment: bool,
}

/// Full-width letters, digits and signs as their ASCII twins.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

fn digit(c: char) -> Option<u32> {
    if c.is_ascii() {
        return c.to_digit(10);
    }
    // The zeros of Arabic, Persian, Devanagari, Bengali, Thai and full-width digits.
    let zeros = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
    zeros.iter().map(|zero| (c as u32).wrapping_sub(*zero)).find(|&digit| digit < 10)
}

/// Scripts that run together without spaces are told apart, so that `从A柱` has a letter in it.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    European,
    /// Each character is a word.
    Han,
    Hiragana,
    Other,
}

fn script(c: char) -> Option<Script> {
    match narrow(c) {
        '\u{300}'..='\u{36f}' | '°' => Some(Script::European),
        UNKNOWN_BYTE | '\u{fffd}' => Some(Script::Other),
        c if !c.is_alphabetic() => None,
        ..='\u{52f}' | '\u{1e00}'..='\u{1fff}' => Some(Script::European),
        '\u{3040}'..='\u{309f}' => Some(Script::Hiragana),
        '\u{3400}'..='\u{9fff}' => Some(Script::Han),
        _ => Some(Script::Other),
    }
}

/// The length of the longest start of `text` whose characters all pass.
fn run(text: &str, mut pass: impl FnMut(char) -> bool) -> usize {
    text.find(|c| !pass(c)).unwrap_or(text.len())
}

fn word(text: &str) -> Kind {
    let lower = match text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        true => Cow::Borrowed(text),
        false => Cow::Owned(text.to_lowercase()),
    };
    Kind::Word(cue(&lower), rustc_hash::FxBuildHasher.hash_one(&lower) as u32)
}

fn ends_with_noun(text: &str) -> bool {
    let last = text.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    matches!(word(last), Kind::Word(Cue::Disk | Cue::Peg | Cue::Step, _))
}

impl Tokenizer<'_> {
    /// Appends the tokens of `text`, which is a line or a piece of one.
    pub(super) fn read(&mut self, text: &str, tokens: &mut Vec<Token>) {
        let (mut at, mut no_dump_before) = (0, 0);
        while at < text.len() {
            let (before, rest) = text.split_at(at);
            let (kind, len) = if self.in_comment {
                ((rest.contains("...") || rest.contains('…')).then_some(Kind::Ellipsis), rest.len())
            } else if let Some((peg, len)) = self.name(before, rest) {
                (Some(Kind::Name(peg)), len)
            } else if at >= no_dump_before
                && rest.starts_with(|c: char| c == '/' || c.is_ascii_digit())
            {
                let numbers = &rest[..run(rest, |c| matches!(c, '0'..='9' | ',' | '/'))];
                no_dump_before = at + numbers.len();
                let dump = numbers.matches('/').count() > 1 && numbers.contains(|c| c != '/');
                (None, if dump { numbers.len() } else { 0 })
            } else {
                self.token(before, rest)
            };
            tokens.extend(kind.map(|kind| Token {
                kind,
                start: at as u32,
                end: (at + len) as u32,
            }));
            at += len;
        }
    }

    /// The longest of the user's peg names that starts here. Names that are numbers stay numbers.
    fn name(&self, before: &str, rest: &str) -> Option<(u8, usize)> {
        let glued = |a: &str, b: &str| {
            let is_part = |c: char| c.is_ascii_digit() || script(c) == Some(Script::European);
            a.ends_with(is_part) && b.starts_with(is_part)
        };
        let fits = |name: &String| {
            rest.split_at_checked(name.len()).is_some_and(|(head, tail)| {
                head.eq_ignore_ascii_case(name) && !glued(before, head) && !glued(head, tail)
            }) && name.parse::<u32>().is_err()
        };
        let found = (0..).zip(self.names).filter(|(_, name)| fits(name));
        found.map(|(peg, name)| (peg, name.len())).max_by_key(|&(_, len)| len)
    }

    /// The token at the start of `rest`, if what stands there is one, and its length.
    fn token(&mut self, before: &str, rest: &str) -> (Option<Kind>, usize) {
        let first = rest.chars().next().unwrap_or_default();
        let after = &rest[first.len_utf8()..];
        let repeated = || run(rest, |c| c == first);
        let starts =
            |word: &str| rest.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(word));
        let kind = match narrow(first) {
            ' ' => return (None, first.len_utf8()),
            c if digit(c).is_some() => return number(before, rest),
            _ if starts("y/n") => return (Some(Kind::Word(Cue::Plain, 0)), 3),
            _ if starts("e.g") => return (Some(Kind::Word(Cue::Example, 0)), 3),
            c if let Some(script) = script(c) => return self.letters(script, rest),
            '#' if repeated() > 1 => return (None, repeated()),
            '#' if let Some(error) =
                SPREADSHEET_ERRORS.iter().find(|error| rest.starts_with(**error)) =>
            {
                return (Some(Kind::Word(Cue::Plain, 0)), error.len());
            }
            // A lone sign heads a column. Before a digit or after "disk" it numbers something.
            '#' if after.starts_with(|c: char| c.is_ascii_digit())
                || ends_with_noun(before)
                || after.trim_start().starts_with([',', ';', '|', '"'])
                || after.starts_with('\t') =>
            {
                None
            }
            '#' | '/' if first != '/' || after.starts_with('/') => {
                self.in_comment = true;
                None
            }
            '`' | '~' if repeated() >= 3 => {
                let language = run(&rest[repeated()..], |c| c.is_ascii_lowercase());
                return (Some(Kind::Fence), repeated() + language);
            }
            '.' if repeated() >= 3 => return (Some(Kind::Ellipsis), repeated()),
            '\u{1b}' if after.starts_with('[') => {
                let code = 2 + run(&after[1..], |c| c.is_ascii_digit() || c == ';');
                return (
                    None,
                    code + usize::from(rest[code..].starts_with(|c: char| c.is_ascii_alphabetic())),
                );
            }
            '\\' => {
                let command = &after[..run(after, |c| c.is_ascii_alphabetic())];
                return match command {
                    // The brackets of `\[ ... \]` only mark mathematics.
                    "" if after.starts_with(['[', ']', '(', ')']) => (None, first.len_utf8() + 1),
                    _ if command == "to" || command.ends_with("ightarrow") => {
                        (Some(Kind::Arrow), first.len_utf8() + command.len())
                    }
                    _ if command.ends_with("dots") => {
                        (Some(Kind::Ellipsis), first.len_utf8() + command.len())
                    }
                    _ if command.starts_with('n') => (Some(Kind::Semicolon), first.len_utf8() + 1),
                    _ => (None, first.len_utf8() + command.len()),
                };
            }
            '<' if after.starts_with(['-', '=']) => Some(Kind::BackArrow),
            '<' => {
                let tag = run(after, |c| c.is_ascii_lowercase() || c == '/');
                let kind = match &after[..tag] {
                    _ if tag == 0 || !after[tag..].starts_with('>') => {
                        return (None, first.len_utf8());
                    }
                    name if ANSWER_TAGS.contains(&name) => Kind::Answer,
                    name if SECTION_TAGS.contains(&name.trim_matches('/')) => Kind::Fence,
                    _ => Kind::Semicolon,
                };
                return (Some(kind), first.len_utf8() + tag + 1);
            }
            '=' if after.trim_start_matches('=').starts_with('>') => return (None, repeated()),
            '=' => return (Some(Kind::Colon), repeated()),
            '>'
            | '→'
            | '⇒'
            | '⇨'
            | '⇢'
            | '↦'
            | '⟶'
            | '⟹'
            | '⮕'
            | '»'
            | '▶'
            | '►'
            | '\u{2794}'..='\u{27be}' => Some(Kind::Arrow),
            '←' | '⇐' | '⟵' | '⬅' => Some(Kind::BackArrow),
            '[' => Some(Kind::Open(true)),
            '(' | '{' | '【' => Some(Kind::Open(false)),
            // A label over an arrow, as in `A \xrightarrow{1} C`, stands between two.
            '}' if before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with("arrow{") => {
                Some(Kind::Arrow)
            }
            ']' | ')' | '}' | '】' => Some(Kind::Close),
            ',' | '،' => Some(Kind::Comma),
            ';' => Some(Kind::Semicolon),
            '.' | '。' | '、' | '!' => Some(Kind::Stop),
            ':' => Some(Kind::Colon),
            '?' => Some(Kind::Question),
            '|' | '\t' | '│' => Some(Kind::Bar),
            '—' if before.ends_with(' ') && after.starts_with(' ') => Some(Kind::Bar),
            '"' => Some(Kind::Quote),
            '…' | '⋮' | '⋯' => Some(Kind::Ellipsis),
            '^' | '+' if !before.trim().is_empty() => Some(Kind::Word(Cue::Prose, 0)),
            _ => None,
        };
        (kind, first.len_utf8())
    }

    fn letters(&self, of: Script, rest: &str) -> (Option<Kind>, usize) {
        // A capital after small letters starts a word, as in `fromPeg` and `pegA`.
        let (mut count, mut lower) = (0, false);
        let len = run(rest, |c| {
            let goes_on = count == 0
                || of != Script::Han && script(c) == Some(of) && !(lower && c.is_uppercase());
            (count, lower) = (count + 1, c.is_lowercase());
            goes_on
        });
        // So does one after a lone capital, as in `to CMove` where line ends are missing.
        let glued =
            matches!(rest.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..]);
        let (text, after) = rest.split_at(if glued { 1 } else { len });
        let mut chars = text.chars().map(narrow);
        let place = |c: char| c.to_ascii_uppercase() as u8 - b'A';
        let kind = match (chars.next(), chars.next(), chars.next(), word(text)) {
            (.., Kind::Word(Cue::Side(peg), _)) if self.pegs == 3 && self.names.is_empty() => {
                Kind::Name(peg)
            }
            (.., Kind::Word(Cue::Plain, hash)) if of == Script::Han => {
                Kind::Word(Cue::Syllable, hash)
            }
            // `D1` and `T2` are a word and a number.
            (.., word) if after.starts_with(|c: char| c.is_ascii_digit()) => word,
            (Some(a), None, ..) if a.is_ascii_alphabetic() => {
                Kind::Letter(place(a), a.is_ascii_uppercase())
            }
            (Some(a), Some(b), None, Kind::Word(cue, _))
                if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() =>
            {
                let capitals = a.is_ascii_uppercase() && b.is_ascii_uppercase();
                let inside =
                    [a, b].into_iter().filter(|&c| usize::from(place(c)) < self.pegs).count();
                match (inside, capitals, cue) {
                    (2, true, _) | (1.., _, Cue::Plain) => Kind::Pair(place(a), place(b), capitals),
                    _ => word(text),
                }
            }
            (.., word) => word,
        };
        (Some(kind), text.len())
    }
}

fn number(before: &str, rest: &str) -> (Option<Kind>, usize) {
    let digits = |text: &str| run(text, |c| digit(c).is_some());
    let (whole, after) = rest.split_at(digits(rest));
    let value =
        whole.chars().filter_map(digit).fold(0u32, |n, d| n.saturating_mul(10).saturating_add(d));
    // A dash is a sign only inside brackets or lists, or after a word: not in `1-3` or as a bullet.
    let negative = before.strip_suffix('-').is_some_and(|lead| {
        lead.trim_end().ends_with([',', '[', '(', ';', '>'])
            || lead.ends_with(' ') && !lead.trim().is_empty()
    });
    let kind = Kind::Number(if negative { HUGE } else { value.min(HUGE) });
    let tail = after.strip_prefix(['.', '/', ':']).map_or("", |tail| &tail[..digits(tail)]);
    let len = whole.len() + 1 + tail.len();
    match after.as_bytes().first() {
        _ if tail.is_empty() => (Some(kind), whole.len()),
        // `2.0` is 2, and `2/7` is step 2 of 7.
        Some(b'.') if tail.bytes().all(|b| b == b'0') => (Some(kind), len),
        Some(b'/') => (Some(kind), len),
        // A time of day.
        Some(b':') if tail.len() == 2 && rest[len..].starts_with(':') => {
            (None, run(rest, |c| matches!(c, '0'..='9' | ':' | '.')))
        }
        Some(b':') => (Some(kind), whole.len()),
        _ => (Some(Kind::Word(Cue::Plain, 0)), len),
    }
}
