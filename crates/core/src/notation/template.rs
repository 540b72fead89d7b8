//! The wording of one move: text with fields in it.

use crate::error::{Error, Result, invalid, suggestion};
use hanoi_read::Field;
use hanoi_words::excerpt;
use std::fmt;

/// Text with the fields `{step}`, `{disk}`, `{from}`, `{to}` and `{position}`. Other braces stand
/// for themselves, and so do `{{` and `}}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(pub(super) hanoi_read::Template);

impl Template {
    /// How often it has a field.
    pub(super) fn uses(&self, field: Field) -> usize {
        self.0.fields.iter().filter(|(_, other)| *other == field).count()
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.uses(field) > 0
    }

    /// This template, with the position at its end unless it has one.
    pub(super) fn with_position(&self) -> Template {
        let mut template = self.0.clone();
        if !self.has(Field::Position) {
            template.fields.push((std::mem::take(&mut template.end) + "  ", Field::Position));
        }
        Template(template)
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escaped = |text: &str| text.replace('{', "{{").replace('}', "}}");
        for (text, field) in &self.0.fields {
            let name =
                Field::NAMED.iter().find(|(_, known)| known == field).map_or("", |(name, _)| name);
            write!(f, "{}{{{name}}}", escaped(text))?;
        }
        f.write_str(&escaped(&self.0.end))
    }
}

impl std::str::FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Template> {
        let (mut fields, mut literal, mut rest) = (Vec::new(), String::new(), text);
        while let Some(c) = rest.chars().next() {
            let inner = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            match inner
                .filter(|(name, _)| !name.is_empty() && name.chars().all(char::is_alphanumeric))
            {
                Some((name, after)) => {
                    let Some((_, field)) = Field::NAMED.iter().find(|(known, _)| *known == name)
                    else {
                        invalid!(NoSuchField {
                            field: excerpt(name),
                            hint: suggestion(name, Field::NAMED.map(|(name, _)| name))
                        });
                    };
                    fields.push((std::mem::take(&mut literal), *field));
                    rest = after;
                }
                None => {
                    literal.push(c);
                    let doubled = rest.starts_with("{{") || rest.starts_with("}}");
                    rest = &rest[c.len_utf8() + usize::from(doubled)..];
                }
            }
        }
        if fields.is_empty() {
            invalid!(NoField { text: excerpt(text) });
        }
        Ok(Template(hanoi_read::Template { fields, end: literal }))
    }
}
