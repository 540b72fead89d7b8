//! Records whose fields have names: a table's row under its header, an object of JSON, or a group
//! of `key: value` lines. Each becomes the tokens of `step 1 disk 1 from A to C`.

use crate::phrases::Phrase;
use crate::phrases::cues::Cue;
use crate::records::{Body, Frame, Record};
use crate::terms::Options;
use crate::terms::claim::{Name, Named};
use crate::terms::form::Field;
use crate::tokens::homonyms::settle;
use crate::tokens::lexer::tokens;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token, colours};
use hanoi_words::guarded_cell;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::ops::Range;

/// The fields of a move, in their usual order.
const KEYS: [Word; 4] = [Word::Step, Word::Disk, Word::From, Word::To];

/// The places of the disk and of the pegs among them.
const DISK: usize = 1;
const FROM: usize = 2;
const TO: usize = 3;

/// The most bytes in a table's header.
const LONGEST_HEADER: usize = 1000;

/// Parts a line into cells at one delimiter.
pub(crate) struct Cells(Box<csv_core::Reader>);

impl Cells {
    pub(crate) fn new(delimiter: u8) -> Cells {
        Cells(Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build()))
    }

    /// The place of each cell in `line`, and its text without quotes.
    pub(crate) fn of(&mut self, line: &str) -> Vec<(Range<usize>, String)> {
        use csv_core::ReadFieldResult as Found;
        let (mut cells, mut start, mut out) = (Vec::new(), 0, vec![0; line.len() + 1]);
        self.0.reset();
        loop {
            let (result, read, written) = self.0.read_field(&line.as_bytes()[start..], &mut out);
            let has_more = matches!(result, Found::Field { record_end: false });
            let end = start + read - usize::from(has_more);
            cells.push((start..end, String::from_utf8_lossy(&out[..written]).into_owned()));
            start += read;
            if !has_more {
                return cells;
            }
        }
    }
}

impl Options {
    /// The user's name that a cell holds, perhaps with the apostrophes that keep it from being a formula.
    pub(crate) fn name_in_cell(&self, cell: &str) -> Option<&str> {
        let names = || self.names.iter().map(String::as_str);
        let guarded = || names().find(|name| cell.contains('\'') && guarded_cell(name) == cell);
        names().find(|name| *name == cell).or_else(guarded)
    }
}

/// Which of [`KEYS`] a word says.
fn key_of(token: &Token) -> Option<usize> {
    match token.kind {
        Kind::Name(label) if label.name() == Name::Role(0) => Some(FROM),
        Kind::Name(label) if label.name() == Name::Role(2) => Some(TO),
        _ => KEYS.iter().position(|&key| token.word() == Some(key)),
    }
}

/// Which of [`KEYS`] a header's cell or an object's key is. It has at most three words.
fn key(name: &str, options: &Options) -> Option<usize> {
    let (pegs, colours) = (options.pegs, options.colours.clone());
    let words = tokens(name, &Options { pegs, colours, ..Options::default() }).0;
    let is_word = |token: &Token| matches!(token.kind, Kind::Word(..) | Kind::Name(_) | Kind::Stop);
    let keys = || words.iter().filter_map(key_of);
    let has_both_pegs = keys().any(|key| key == FROM) && keys().any(|key| key == TO);
    keys().max().filter(|_| words.len() <= 3 && words.iter().all(is_word) && !has_both_pegs)
}

/// The part of a move that an object's key names, as `target_peg` names [`Field::To`].
pub fn field_of_key(name: &str) -> Option<Field> {
    key(name, &Options::default()).map(|key| Field::NAMED[key].1)
}

/// The slot that a value is, or its only word. `text` is the value, and `span` its place in `line`.
fn value(line: &str, span: Range<usize>, text: &str, options: &Options) -> Option<Token> {
    let text = options.name_in_cell(text).unwrap_or(text);
    let mut found = tokens(text, options).0;
    let is_move =
        found.iter().any(|token| matches!(token.kind, Kind::Arrow | Kind::Word(Word::To, _)));
    if found.len() > 1 {
        settle(&mut found, text, options);
    }
    let only = found.first().filter(|token| found.len() == 1 && token.word().is_some());
    let token = found.iter().take(3).find(|token| token.is_slot()).or(only).filter(|_| !is_move)?;
    Some(match line[span.clone()].find(text).map(|at| (span.start + at) as u32) {
        Some(at) => Token { start: at + token.start, end: at + token.end, ..*token },
        None => Token { start: span.start as u32, end: span.end as u32, ..*token },
    })
}

/// A key for each value. The keys of the pegs stay even without one, to show what is missing.
fn keyed(mut values: [Option<Token>; 4], options: &Options) -> Vec<Token> {
    if let Some(disk) = values[DISK].as_mut().filter(|_| !options.colours.is_empty())
        && let Kind::Letter(letter) = disk.kind
    {
        disk.kind = colours::disk(None, letter);
    }
    let mut tokens = Vec::with_capacity(8);
    for ((key, hash), value) in KEYS.into_iter().zip(1..).zip(values) {
        let is_peg = matches!(key, Word::From | Word::To);
        let value = value.filter(|value| is_peg || value.number().is_some());
        let start = value.map_or(0, |value| value.start);
        tokens.extend((is_peg || value.is_some()).then_some(Token {
            kind: Kind::Word(key, hash),
            start,
            end: start,
        }));
        tokens.extend(value);
    }
    tokens
}

pub(crate) struct Table {
    delimiter: char,
    cells: Cells,
    /// The column of each of [`KEYS`].
    columns: [Option<usize>; 4],
    width: usize,
    /// Whether its header is only names of pegs, like `source,target`, and so may be a move.
    pub is_headed_by_roles: bool,
}

impl Table {
    /// The table that `line` is the header of. `words` are its tokens, among which no move is linked.
    pub(crate) fn headed_by(line: &str, words: &[Token], options: &Options) -> Option<Table> {
        let has = |place| words.iter().any(|token| key_of(token) == Some(place));
        if line.len() > LONGEST_HEADER || !has(FROM) || !has(TO) {
            return None;
        }
        let delimiter =
            ['|', '\t', ';', ',', ' '].into_iter().find(|&mark| line.trim().contains(mark))?;
        // Making a reader of cells is slow, so a sentence is turned away before that.
        let keys =
            || line.split(delimiter).filter(|cell| !cell.is_empty()).map(|cell| key(cell, options));
        let is_sentence = delimiter == ' ' && keys().filter(Option::is_none).nth(1).is_some();
        let is_in_brackets = line
            .split(delimiter)
            .any(|cell| cell.matches(['(', '[']).count() != cell.matches([')', ']']).count());
        if is_sentence || is_in_brackets || !keys().any(|key| key == Some(TO)) {
            return None;
        }
        let is_headed_by_roles = words.iter().all(|token| token.word().is_none());
        let cells = Cells::new(delimiter as u8);
        let mut table =
            Table { delimiter, cells, columns: [None; 4], width: 0, is_headed_by_roles };
        let keys: Vec<Option<usize>> =
            table.cells(line).iter().map(|cell| key(&cell.1, options)).collect();
        table.columns =
            [0, DISK, FROM, TO].map(|key| keys.iter().position(|&found| found == Some(key)));
        table.columns[FROM].and(table.columns[TO]).map(|_| Table { width: keys.len(), ..table })
    }

    fn cells(&mut self, line: &str) -> Vec<(Range<usize>, String)> {
        let mut cells = self.cells.of(line);
        cells.retain(|cell| self.delimiter != ' ' || !cell.0.is_empty());
        cells
    }

    /// The tokens of `line`, if it is a row with something in the place of a peg.
    pub(crate) fn row(&mut self, line: &str, options: &Options) -> Option<Vec<Token>> {
        let cells = line.contains(self.delimiter).then(|| self.cells(line))?;
        let values = self.columns.map(|column| {
            let (span, text) = cells.get(column?)?;
            value(line, span.clone(), text, options)
        });
        let (pegs, is_full) = (values[FROM..].iter().flatten(), cells.len() == self.width);
        let is_terse = cells.iter().all(|cell| cell.1.split_whitespace().count() <= 2);
        let is_row = match pegs.clone().any(Token::is_slot) {
            has_peg if self.delimiter == ' ' => has_peg && is_full,
            true => is_full || is_terse,
            false => is_full && pegs.count() == 2,
        };
        let has_names = values.iter().flatten().any(|value| matches!(value.kind, Kind::Name(_)));
        (is_row && !(self.is_headed_by_roles && has_names)).then(|| keyed(values, options))
    }
}

/// The place and the text of each value of a JSON object, by its key.
pub(crate) fn object(text: &str) -> Option<BTreeMap<String, (Range<usize>, String)>> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let field = |(key, raw): (String, &RawValue)| {
        let (raw, start) = (raw.get(), raw.get().as_ptr().addr() - text.as_ptr().addr());
        (key, (start..start + raw.len(), serde_json::from_str(raw).unwrap_or_else(|_| raw.into())))
    };
    Some(fields.into_iter().map(field).collect())
}

/// The first of two values with the same meaning. Where one is a size and the other a colour, it has both.
fn joined(first: Option<Token>, second: Option<Token>) -> Option<Token> {
    let [one, other] = [first, second].map(|value| value?.number().map(Named::of));
    let Some((one, other)) = one.zip(other) else { return first.or(second) };
    let both = Named { size: one.size.or(other.size), colour: one.colour.or(other.colour) };
    first.map(|first| Token { kind: Kind::Number(both.number()), ..first })
}

/// The fields of some `tokens` of `line`, if they are an object of JSON with a source and a target.
pub(crate) fn object_tokens(line: &str, tokens: &[Token], options: &Options) -> Option<Vec<Token>> {
    let start = tokens.first().filter(|first| first.kind == Kind::Open(b'{'))?.span().start;
    let span = start..tokens.last()?.span().end;
    let mut values = [None; 4];
    for (name, (place, text)) in object(line[span.clone()].trim_end_matches([',', ' ']))? {
        let place = span.start + place.start..span.start + place.end;
        if let Some(key) = key(&name, options).filter(|_| !text.starts_with(['[', '{'])) {
            values[key] = joined(values[key], value(line, place, &text, options));
        }
    }
    (values[FROM].is_some() && values[TO].is_some()).then(|| keyed(values, options))
}

/// The move that the first of `records` are, one `key: value` each, and how many records that is.
pub(crate) fn gather(records: &[Record], options: &Options) -> Option<(Record, usize)> {
    let (mut values, mut text, mut len) = ([None; 4], String::new(), 0);
    for record in records {
        let field = record.phrase().and_then(|phrase| {
            let [slot] = phrase.slots[..] else { return None };
            let key = [Cue::Step, Cue::Disk, Cue::From, Cue::To]
                .iter()
                .position(|&cue| cue == slot.cue)?;
            let is_short = phrase.tokens.len() <= 6
                && phrase.tokens[..slot.at].iter().any(|token| token.kind == Kind::Colon);
            (is_short && values[key].is_none()).then(|| (key, phrase.tokens[slot.at]))
        });
        let Some((key, token)) = field else { break };
        let start = text.len() as u32 + token.start - record.span.start as u32;
        values[key] = Some(Token { start, end: start + token.end - token.start, ..token });
        (text, len) = (text + &record.text[record.span.clone()] + " ", len + 1);
    }
    let phrase = (values[FROM].is_some() && values[TO].is_some())
        .then(|| Phrase::new(keyed(values, options), options))?;
    let frame = Frame { is_joined: true, ..records[0].frame };
    let record = Record {
        span: 0..text.len(),
        text: text.into(),
        frame,
        ..records[0].with(Body::Phrase(phrase.into()))
    };
    Some((record, len))
}
