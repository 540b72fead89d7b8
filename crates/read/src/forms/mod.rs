//! Matches records against a form. This serves both a form that the user names and `read_options`.

pub(crate) mod common;
pub(crate) mod strict;

use crate::entries::Move;
use crate::records::fields::{Cells, object};
use crate::records::{Body, Record};
use crate::terms::Options;
use crate::terms::claim::{Claim, Label, Name, Named, Position};
use crate::terms::form::{Field, Form, Template};
use crate::tokens::Kind;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::ops::Range;

impl Template {
    /// The template that the line of this move fits.
    pub(crate) fn of(mv: &Move) -> Option<Template> {
        let fields =
            [Field::From, Field::To, Field::Disk, Field::Step].into_iter().zip(mv.places.clone());
        let mut places: Vec<_> =
            fields.filter_map(|(field, place)| Some((place?, field))).collect();
        places.sort_by_key(|(place, _)| place.start);
        let (text, mut fields, mut at) = (&mv.record.text, Vec::new(), 0);
        for (place, field) in places {
            fields.push((text.get(at..place.start)?.into(), field));
            at = place.end;
        }
        Some(Template { fields, end: text.get(at..)?.into() })
    }
}

/// What a record is in a form.
pub(crate) enum Fit<'a> {
    Move(Move<'a>, Option<Position>),
    Header,
    /// One bare number.
    Total,
    /// A position among triples, or the end of triples that are never closed.
    Other,
}

/// The fields of a record, as far as they have been read.
struct Fields<'a, 'b> {
    record: &'a Record,
    options: &'b Options,
    pegs: [Option<Label>; 2],
    numbers: [Option<u32>; 2],
    places: [Option<Range<usize>>; 4],
    position: Option<Position>,
}

/// The rest of `text`, if it begins with `start`. An empty string points to no memory, and the C library
/// can take fifty times as long to compare such a one.
fn after<'a>(start: &str, text: &'a str) -> Option<&'a str> {
    if start.is_empty() { Some(text) } else { text.strip_prefix(start) }
}

/// The number in the first digits of `text`, and its length.
fn number(text: &str, most_digits: usize) -> Option<(u32, usize)> {
    let len = text.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
    let add =
        |number: u32, digit: u8| number.saturating_mul(10).saturating_add((digit & 15).into());
    (len > 0).then(|| (text.bytes().take(len).fold(0, add), len))
}

impl<'a> Fields<'a, '_> {
    /// The peg at the start of `text`, and its length.
    fn peg(&self, text: &str, most_digits: usize) -> Option<(Label, usize)> {
        let is_here =
            |name: &str| text.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name));
        let named = (0..).zip(&self.options.names).filter(|(_, name)| is_here(name));
        match text.bytes().next()? {
            _ if !self.options.names.is_empty() => named
                .map(|(place, name)| (Label::new(Name::Place(place)), name.len()))
                .max_by_key(|found| found.1),
            letter if letter.is_ascii_alphabetic() => {
                Some((self.options.label(Kind::Letter(letter)), 1))
            }
            _ => number(text, most_digits)
                .map(|(number, len)| (self.options.label(Kind::Number(number)), len)),
        }
    }

    /// The disk at the start of `text`, and its length. A capital is its colour only before a space.
    fn disk(&self, text: &str) -> Option<(u32, usize)> {
        let (size, len) = number(text, usize::MAX)?;
        let colour = match text.as_bytes()[len..] {
            _ if self.options.colours.is_empty() => None,
            [letter @ b'a'..=b'z', ..] | [letter @ b'A'..=b'Z', b' ', ..] => {
                Some(letter.to_ascii_lowercase())
            }
            _ => None,
        };
        let size = Some(if size < Named::FIRST { size } else { u32::MAX });
        Some((Named { size, colour }.number(), len + usize::from(colour.is_some())))
    }

    /// Reads a field from the start of `text`, which is at `start` in its line. Returns its length.
    fn read(&mut self, field: Field, text: &str, start: usize, peg_digits: usize) -> Option<usize> {
        let (index, len) = (
            field as usize,
            match field {
                Field::From | Field::To => {
                    self.peg(text, peg_digits)
                        .inspect(|(label, _)| self.pegs[field as usize] = Some(*label))?
                        .1
                }
                Field::Disk => self.disk(text).inspect(|disk| self.numbers[0] = Some(disk.0))?.1,
                Field::Step => {
                    number(text, usize::MAX).inspect(|step| self.numbers[1] = Some(step.0))?.1
                }
                Field::Position => {
                    let mut values =
                        serde_json::Deserializer::from_str(text).into_iter::<Vec<Vec<&RawValue>>>();
                    let stacks =
                        values.next()?.ok().filter(|stacks| stacks.len() == self.options.pegs)?;
                    let disk = |value: &RawValue| {
                        let text = value.get().trim_matches('"');
                        self.disk(text).filter(|disk| disk.1 == text.len()).map(|disk| disk.0)
                    };
                    let stack = |stack: Vec<&RawValue>| stack.into_iter().map(disk).collect();
                    let disks: Vec<Vec<u32>> =
                        stacks.into_iter().map(stack).collect::<Option<_>>()?;
                    let position = self.position.insert(Position {
                        line: self.record.line,
                        ..Position::empty(disks.len())
                    });
                    position
                        .stacks
                        .iter_mut()
                        .zip(disks)
                        .for_each(|(stack, disks)| stack.disks = disks);
                    return Some(values.byte_offset());
                }
            },
        );
        self.places[index] = Some(start..start + len);
        Some(len)
    }

    /// Reads a field that is all of `value`, which stands within `span` of the line.
    fn read_whole(&mut self, field: Field, value: &str, span: Range<usize>) -> Option<()> {
        let bare = value.strip_prefix('\'').unwrap_or(value.trim());
        let value = self.options.name_in_cell(value).unwrap_or(bare);
        let start = span.start + self.record.text[span].find(value).unwrap_or_default();
        (self.read(field, value, start, usize::MAX)? == value.len()).then_some(())
    }

    fn by_template(mut self, template: &Template) -> Option<Fit<'a>> {
        let line = &*self.record.text;
        let mut rest = line.trim_start();
        for (index, (text, field)) in template.fields.iter().enumerate() {
            rest = after(if index == 0 { text.trim_start() } else { text }, rest)?;
            // A peg that touches the next field is one digit, as in `13`.
            let touches = template.fields.get(index + 1).is_some_and(|(text, _)| text.is_empty());
            let digits = if touches && self.options.pegs < 10 { 1 } else { usize::MAX };
            rest = &rest[self.read(*field, rest, line.len() - rest.len(), digits)?..];
        }
        after(template.end.trim_end(), rest)?.trim_end().is_empty().then(|| self.fit())?
    }

    fn by_cells(mut self, cells: Vec<(Range<usize>, String)>) -> Option<Fit<'a>> {
        let mut columns =
            (4..=5).contains(&cells.len()).then(|| cells.into_iter().zip(Field::NAMED))?;
        if columns.clone().all(|((_, text), (name, _))| text.trim() == name) {
            return Some(Fit::Header);
        }
        columns.try_for_each(|((span, text), (_, field))| self.read_whole(field, &text, span))?;
        self.fit()
    }

    fn by_keys(mut self) -> Option<Fit<'a>> {
        for (key, (span, text)) in object(&self.record.text)? {
            let (_, field) = Field::NAMED[1..].iter().find(|(name, _)| *name == key)?;
            self.read_whole(*field, &text, span)?;
        }
        self.pegs[0].and(self.numbers[0]).and(self.fit())
    }

    fn by_item(mut self) -> Option<Fit<'a>> {
        let record = self.record;
        let phrase = match &record.body {
            _ if record.quote().trim() == "[]" => return Some(Fit::Header),
            _ if record.frame.series == 0 => return None,
            Body::Position(_) | Body::CutOff => return Some(Fit::Other),
            _ => record.phrase().filter(|phrase| phrase.is_bare() && phrase.slots.len() == 3)?,
        };
        for (slot, field) in phrase.slots.iter().zip([Field::Disk, Field::From, Field::To]) {
            match field {
                Field::Disk => self.numbers[0] = Some(slot.number()?),
                _ => self.read_whole(
                    field,
                    &slot.number()?.to_string(),
                    phrase.tokens[slot.at].span(),
                )?,
            }
            self.places[field as usize] = Some(phrase.tokens[slot.at].span());
        }
        self.fit()
    }

    fn fit(self) -> Option<Fit<'a>> {
        let Fields { record, pegs: [from, to], numbers: [disk, step], places, position, .. } = self;
        let (claim, phrase) =
            (Claim::new(disk, from.unwrap_or(Label::WHEREVER), to?), record.phrase()?);
        let (wording, lead) = Default::default();
        let mv =
            Move { record, phrase, claim, step, disks_from_zero: false, places, wording, lead };
        Some(Fit::Move(mv, position))
    }
}

/// Matches records against one form.
pub(crate) struct Matcher<'f> {
    pub form: Cow<'f, Form>,
    /// It is made when it is first needed, since that takes some microseconds.
    cells: Option<Box<Cells>>,
}

impl<'f> Matcher<'f> {
    pub(crate) fn new(form: Cow<'f, Form>) -> Self {
        Matcher { form, cells: None }
    }

    /// What a record is, if it fits. Except among triples, its text is taken for a whole line.
    pub(crate) fn read<'a>(&mut self, record: &'a Record, options: &Options) -> Option<Fit<'a>> {
        let (line, (pegs, numbers, places)) = (&*record.text, Default::default());
        let fields = || Fields {
            record,
            options,
            pegs,
            numbers,
            places: Clone::clone(&places),
            position: None,
        };
        let fit = match &*self.form {
            Form::Lines(templates) => {
                templates.iter().find_map(|template| fields().by_template(template))
            }
            Form::Csv if line.matches(',').nth(2).is_some() => fields()
                .by_cells(self.cells.get_or_insert_with(|| Cells::new(b',').into()).of(line)),
            Form::Jsonl if line.contains('{') => fields().by_keys(),
            Form::Csv | Form::Jsonl => None,
            Form::Triples => fields().by_item(),
        };
        fit.or_else(|| line.trim().parse::<u32>().ok().map(|_| Fit::Total))
    }
}
