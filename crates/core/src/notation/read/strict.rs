//! Reads text in a named notation or template, where every line must match.

use super::outbox::Outbox;
use super::statement::Statement;
use super::token::Spanned;
use super::{Evidence, Halt, Label, Line, LineReader, Outcome, Reading};
use crate::error::invalid;
use crate::notation::template::{Field, Template};
use crate::notation::write::labels;
use crate::{Notation, PegNames, Result};

pub(super) struct Strict {
    /// Without and with the position.
    templates: [Template; 2],
    headers: [Option<&'static str>; 2],
    /// The user's names for the pegs, as they are written.
    names: Vec<String>,
    /// Whether spaces may follow a colon or a comma, as in JSON.
    spaced: bool,
}

impl Strict {
    pub(super) fn new(
        notation: &Notation,
        names: Option<&PegNames>,
        pegs: usize,
    ) -> Result<Strict> {
        let templates = [false, true].map(|states| notation.template(states));
        let has = |field| templates[0].has(field);
        if !has(Field::To) || !has(Field::From) && !has(Field::Disk) {
            invalid!("to read moves, the template needs {{to}}, and {{from}} or {{disk}}");
        }
        let names = if names.is_some() { labels(notation, names, pegs)? } else { Vec::new() };
        Ok(Strict {
            templates,
            headers: [false, true].map(|states| notation.header(states)),
            names,
            spaced: *notation == Notation::Jsonl,
        })
    }

    /// `text` after the `fixed` words of a template.
    fn after<'a>(&self, text: &'a str, fixed: &str) -> Option<&'a str> {
        fixed.chars().try_fold(text, |rest, c| {
            let rest = rest.strip_prefix(c)?;
            Some(if self.spaced && matches!(c, ':' | ',') { rest.trim_start() } else { rest })
        })
    }

    /// The peg at the start of `text`, and the length of its label.
    fn peg(&self, text: &str) -> Option<(Label, usize)> {
        let named = (0..).zip(&self.names).filter(|(_, name)| text.starts_with(*name));
        let named = named.map(|(peg, name)| (Label(peg), name.len())).max_by_key(|found| found.1);
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let plain = match letter {
            Some(letter) => Some((Label(letter.to_ascii_uppercase() - b'A'), 1)),
            None => number(text).map(|(number, len)| (Label::number(number), len)),
        };
        if self.names.is_empty() { plain } else { named }
    }

    fn matching(&self, template: &Template, line: &str) -> Option<Statement> {
        let nowhere = Spanned { value: Label::WHEREVER, start: 0, end: 0 };
        let mut found = Statement::plain(nowhere, nowhere, Evidence::Firm);
        let mut rest = line.trim_start();
        for (index, (text, field)) in template.fields.iter().enumerate() {
            rest = self.after(rest, if index == 0 { text.trim_start() } else { text })?;
            let start = (line.len() - rest.len()) as u32;
            let len = match field {
                Field::From | Field::To => {
                    let (value, len) = self.peg(rest)?;
                    let slot = if *field == Field::From { &mut found.from } else { &mut found.to };
                    *slot = Spanned { value, start, end: start + len as u32 };
                    len
                }
                Field::Disk | Field::Step => {
                    let (value, len) = number(rest)?;
                    let slot =
                        if *field == Field::Disk { &mut found.disk } else { &mut found.step };
                    *slot = Some(Spanned { value, start, end: start + len as u32 });
                    len
                }
                Field::Position => rest.strip_prefix("[[")?.find("]]")? + 4,
            };
            rest = &rest[len..];
        }
        (rest.trim_end() == template.end.trim_end()).then_some(found)
    }
}

/// The number at the start of `text`, and its length.
fn number(text: &str) -> Option<(u32, usize)> {
    let len = text.bytes().take_while(u8::is_ascii_digit).count();
    (len > 0).then(|| (text[..len].parse().unwrap_or(u32::MAX).min(u32::MAX - 1), len))
}

impl LineReader for Strict {
    fn line(&mut self, line: &Line, out: &mut Outbox) -> Reading<Outcome> {
        if line.text.trim().is_empty() || self.headers.contains(&Some(line.text.trim())) {
            return Ok(Outcome::Nothing);
        }
        let found = self.templates.iter().find_map(|template| self.matching(template, line.text));
        let statement = found.filter(|_| line.ends).ok_or_else(|| Halt::mismatch(line))?;
        Ok(out
            .statement(statement, line.number, line.text.as_bytes())?
            .map_or(Outcome::Other, Outcome::Move))
    }

    fn is_between_lines(&self) -> bool {
        true
    }

    fn finish(&mut self, _: &mut Outbox) -> Reading<bool> {
        Ok(false)
    }
}
