//! A series is a bracket of bracketed items, such as `[[1,0,2], ...]`, on any number of lines.

use crate::lines::PIECE;
use crate::tokens::{Kind, Token};
use std::ops::Range;

/// What a stretch of a line is.
pub(crate) enum Stretch {
    /// These tokens are no item.
    Plain(Range<usize>),
    /// A series begins, within a sentence or not.
    Begin {
        in_sentence: bool,
    },
    /// These tokens are an item, with its brackets.
    Item(Range<usize>),
    /// An item that began on this earlier line ends, and this is its text.
    LongItem(u64, String),
    /// Words such as "[and so on]" stand in the place of an item.
    Ellipsis,
    End,
    /// The series ends without its bracket.
    CutOff,
}

/// An item that a line has left open.
struct OpenItem {
    line: u64,
    text: String,
    depth: usize,
}

#[derive(Default)]
pub(crate) struct Brackets {
    /// The bracket of the open series, and that of its items once there has been one.
    pub series: Option<(u8, Option<u8>)>,
    item: Option<OpenItem>,
    /// The bracket that ended the last line, which begins a series if another follows.
    last_open: Option<u8>,
}

fn opens(token: Option<&Token>) -> bool {
    token.is_some_and(|token| matches!(token.kind, Kind::Open(_)))
}

/// How many of `tokens` it takes to close `depth` open brackets, or else how many stay open.
fn closing(tokens: &[Token], mut depth: usize) -> Result<usize, usize> {
    for (token, len) in tokens.iter().zip(1..) {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) if depth <= 1 => return Ok(len),
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
    }
    Err(depth)
}

impl Brackets {
    /// Whether a line has left something open that the next one may complete.
    pub(crate) fn is_waiting(&self) -> bool {
        self.last_open.is_some() || self.is_in_item()
    }

    pub(crate) fn is_in_item(&self) -> bool {
        self.item.is_some()
    }

    /// Ends whatever is still open. An unfinished item is left out.
    pub(crate) fn cut_off(&mut self) -> Option<Stretch> {
        let open = std::mem::take(self);
        (open.series.is_some() || open.last_open.is_some()).then_some(Stretch::CutOff)
    }

    /// Forgets an item that this line has left open, and returns how long its text is.
    pub(crate) fn take_back_item(&mut self, line: u64) -> Option<usize> {
        self.item.take_if(|item| item.line == line).map(|item| item.text.len())
    }

    /// Parts a line, which is `text` without its comment, into stretches.
    pub(crate) fn read(&mut self, tokens: &[Token], text: &str, line: u64) -> Vec<Stretch> {
        let mut out = Vec::new();
        let (mut at, mut asides) = (self.resume(tokens, text, &mut out), 0usize);
        let mut plain = at;
        while let Some(token) = tokens.get(at) {
            let after_word = at > 0 && tokens[at - 1].word().is_some();
            let is_item = |bracket| {
                self.series.is_some_and(|(_, items)| items.is_none_or(|own| own == bracket))
            };
            let is_call =
                after_word && token.kind == Kind::Open(b'(') && tokens[at - 1].end == token.start;
            let in_series = self.series.is_some();
            let (len, found) = match token.kind {
                Kind::Open(bracket) if opens(tokens.get(at + 1)) && !is_call => {
                    (1, self.begin(bracket, after_word))
                }
                Kind::Open(bracket) if asides == 0 && !after_word && is_item(bracket) => {
                    self.item(bracket, tokens, at, text, line)
                }
                Kind::Close(bracket)
                    if asides == 0
                        && self.series.take_if(|series| series.0 == bracket).is_some() =>
                {
                    (1, vec![Stretch::End])
                }
                // Any other bracket belongs to the words between the items.
                kind => {
                    asides = (asides + usize::from(opens(Some(token))))
                        .saturating_sub(usize::from(matches!(kind, Kind::Close(_))));
                    self.last_open =
                        if let Kind::Open(bracket) = kind { Some(bracket) } else { None };
                    at += 1;
                    continue;
                }
            };
            out.extend(stretch(tokens, plain..at, in_series).into_iter().chain(found));
            (at, plain, asides, self.last_open) = (at + len, at + len, 0, None);
        }
        out.extend(stretch(tokens, plain..at, self.series.is_some() || self.last_open.is_some()));
        out
    }

    /// Goes on with what the last line left open, and returns how many tokens that takes.
    fn resume(&mut self, tokens: &[Token], text: &str, out: &mut Vec<Stretch>) -> usize {
        if let Some(bracket) = self.last_open.take_if(|_| opens(tokens.first())) {
            out.extend(self.begin(bracket, false));
        }
        let Some(item) = self.item.take() else { return 0 };
        match closing(tokens, item.depth) {
            Ok(len) => {
                out.push(Stretch::LongItem(
                    item.line,
                    item.text + " " + &text[..tokens[len - 1].span().end],
                ));
                len
            }
            Err(depth) if item.text.len() < PIECE => {
                self.item = Some(OpenItem { text: item.text + " " + text, depth, ..item });
                tokens.len()
            }
            Err(_) => {
                out.extend(self.cut_off());
                0
            }
        }
    }

    fn begin(&mut self, bracket: u8, in_sentence: bool) -> Vec<Stretch> {
        let earlier = self.series.replace((bracket, None)).map(|_| Stretch::CutOff);
        earlier.into_iter().chain([Stretch::Begin { in_sentence }]).collect()
    }

    /// Takes the item that opens at the token `at`, and returns how many tokens that is.
    fn item(
        &mut self,
        bracket: u8,
        tokens: &[Token],
        at: usize,
        text: &str,
        line: u64,
    ) -> (usize, Vec<Stretch>) {
        self.series = self.series.map(|(outer, _)| (outer, Some(bracket)));
        match closing(&tokens[at..], 0) {
            Ok(len)
                if len > 3
                    && tokens[at + 1..at + len - 1].iter().all(|token| token.word().is_some()) =>
            {
                (len, vec![Stretch::Ellipsis])
            }
            Ok(len) => (len, vec![Stretch::Item(at..at + len)]),
            Err(depth) => {
                self.item =
                    Some(OpenItem { line, text: text[tokens[at].span().start..].into(), depth });
                (tokens.len() - at, Vec::new())
            }
        }
    }
}

/// Some tokens that are no item, unless they are only the marks of a series.
fn stretch(tokens: &[Token], range: Range<usize>, in_series: bool) -> Option<Stretch> {
    let is_mark = |token: &Token| {
        in_series && matches!(token.kind, Kind::Comma | Kind::Break | Kind::Open(_))
    };
    (!tokens[range.clone()].iter().all(is_mark)).then_some(Stretch::Plain(range))
}
