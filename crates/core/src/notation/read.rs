//! How to read a list of moves: the user's options, and what they tell the reader.

use super::{Notation, PegNames, Template};
use crate::error::{Error, Result, invalid};
use crate::mistakes::Mistake;
use crate::pieces::Colour;
use crate::puzzle::Position;
use hanoi_read::{Field, Form, Label, Name};
use hanoi_words::{Line, excerpt};
use std::io::Read;
use std::sync::{Arc, LazyLock};

/// The encoding of a file. The default is UTF-8, and a byte-order mark always decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(hanoi_read::Encoding);

impl Encoding {
    /// `input` as UTF-8, which still has to be [checked](Encoding::check).
    pub fn decode(self, input: impl Read) -> impl Read {
        self.0.decode(input)
    }

    /// Decoded bytes as text, if they were text in this encoding. They begin on `line`.
    pub fn check(self, decoded: &[u8], line: u64) -> Result<&str> {
        self.0.check(decoded).map_err(|at| {
            let ends = decoded[..at].iter().filter(|&&byte| byte == b'\n').count();
            Error::Invalid(self.objection(line + ends as u64))
        })
    }

    pub(crate) fn objection(self, line: u64) -> Mistake {
        match self.0.name() {
            Some(name) => Mistake::NotEncoded { line: Line(line), encoding: name.into() },
            None => Mistake::NotUnicode { line: Line(line) },
        }
    }
}

impl std::str::FromStr for Encoding {
    type Err = Error;

    /// Finds an encoding by any of its labels in the WHATWG Encoding Standard.
    fn from_str(label: &str) -> Result<Encoding> {
        match hanoi_read::Encoding::for_label(label) {
            Some(encoding) => Ok(Encoding(encoding)),
            None => invalid!(NotAnEncoding { text: excerpt(label) }),
        }
    }
}

/// How to read a list of moves. By default everything is recognised from the text.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The notation that every line must match.
    pub notation: Option<Notation>,
    /// What the text calls the pegs.
    pub names: Option<PegNames>,
    /// The number of the leftmost peg, 0 or 1, where the text numbers them.
    pub first_peg: Option<u8>,
    /// Check only the pegs of each move, and ignore the disks that the text names.
    pub ignore_disks: bool,
    /// How the bytes become text.
    pub encoding: Encoding,
    /// Accept only what a prompt asks for: the `notation`, which is `sentence` by default, with the
    /// puzzle's own names for the pegs.
    pub strict: bool,
}

/// The form of each notation that has a name, in their order.
static NAMED_FORMS: LazyLock<[Form; 8]> =
    LazyLock::new(|| Notation::NAMED.map(|(_, notation)| notation.form()));

impl Notation {
    fn form(&self) -> Form {
        match self {
            Notation::Csv => Form::Csv,
            Notation::Jsonl => Form::Jsonl,
            Notation::Triples => Form::Triples,
            _ => Form::Lines(Arc::new([false, true].map(|states| self.template(states).0).into())),
        }
    }

    /// The notation with this form.
    pub(crate) fn of_form(form: Form) -> Notation {
        let mut all = Notation::NAMED.into_iter().zip(&*NAMED_FORMS);
        let named = all.find(|(_, known)| **known == form).map(|(named, _)| named);
        match (named, form) {
            (None, Form::Lines(own)) => Notation::Template(Template(own[0].clone())),
            (named, _) => named.map(|(_, notation)| notation).unwrap_or_default(),
        }
    }
}

impl ReadOptions {
    /// The notation that every line must match.
    pub(crate) fn exact_notation(&self) -> Option<&Notation> {
        self.notation.as_ref().or(self.strict.then_some(&Notation::Sentence))
    }

    /// Whether a list may call its pegs so. A strict reading takes letters or numbers only where
    /// the prompt has them.
    pub(crate) fn allows(&self, spellings: &[(Label, String)], pegs: usize) -> bool {
        let is_asked = |(label, _): &(Label, String)| match label.name() {
            Name::Letter(_) => self.notation.as_ref().and_then(Notation::first_peg).is_none(),
            Name::Number(_) => self.numbering().is_some() || pegs > 26,
            _ => true,
        };
        !self.strict || spellings.iter().all(is_asked)
    }

    /// The number of the leftmost peg, if an option or the notation settles it.
    pub fn numbering(&self) -> Option<u8> {
        self.first_peg.or_else(|| self.notation.as_ref()?.first_peg())
    }

    /// A name that is the number of another peg, if the pegs are numbered from `first`.
    fn name_against(&self, first: u8) -> Option<&str> {
        let place_of = |name: &str| name.parse::<usize>().ok()?.checked_sub(first.into());
        self.names.as_ref()?.misplaced(place_of)
    }

    /// Whether numbers from `first` can stand for pegs beside the names. With the names 0, 1 and 2,
    /// numbers from 1 cannot, so 3 is no peg.
    pub fn agrees_with_numbers(&self, first: u8) -> bool {
        self.name_against(first).is_none()
    }

    /// Whether the puzzle's own letters can stand for pegs beside the names. With the names S, A
    /// and D they cannot, so B is no peg.
    pub(crate) fn agrees_with_letters(&self) -> bool {
        let place_of = |name: &str| match name.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_uppercase() - b'A'))
            }
            _ => None,
        };
        self.names.as_ref().and_then(|names| names.misplaced(place_of)).is_none()
    }

    /// Refuses options that cannot read a list on so many pegs.
    pub fn check(&self, pegs: usize) -> Result<()> {
        let notation = self.notation.clone().unwrap_or_default();
        let has = |field| match &notation {
            Notation::Template(own) => own.has(field),
            _ => true,
        };
        if self.first_peg > Some(1) {
            invalid!(FirstPeg);
        } else if let Some(name) = self.first_peg.and_then(|first| self.name_against(first)) {
            invalid!(NamesAndFirstPeg { name: excerpt(name) });
        } else if self.strict && self.ignore_disks {
            invalid!(StrictWithoutDisks);
        } else if !has(Field::To) || !has(Field::From) && !has(Field::Disk) {
            invalid!(TemplateWithoutMove);
        }
        notation.check_names(self.names.as_ref(), pegs)
    }

    /// These options for the calls of a tool, which have a form of their own whatever the prompt asks.
    pub(crate) fn for_calls(&self) -> ReadOptions {
        ReadOptions { notation: None, strict: false, first_peg: self.numbering(), ..self.clone() }
    }

    /// The form that every line must have. A strict reading lets a move end with a full stop.
    fn form_of(&self, notation: &Notation) -> Form {
        let named = Notation::NAMED.iter().position(|(_, named)| named == notation);
        let mut form = named.map_or_else(|| notation.form(), |at| NAMED_FORMS[at].clone());
        if let Form::Lines(templates) = &mut form
            && self.strict
        {
            let end = format!("{}.", templates[0].end.trim_end());
            let with_stop = hanoi_read::Template { end, ..templates[0].clone() };
            Arc::make_mut(templates).push(with_stop);
        }
        form
    }

    pub(crate) fn for_reader(&self, start: &Position) -> hanoi_read::Options {
        let is_distinct = start.disks() == start.sizes();
        hanoi_read::Options {
            pegs: start.pegs(),
            disks: start.disks(),
            sizes: start.placed().take_while(|_| !is_distinct).map(|(disk, _)| disk.size).collect(),
            colours: start.colours().into_iter().map(Colour::letter).collect(),
            names: self.names.as_ref().map_or(Vec::new(), |names| names.as_slice().into()),
            form: self.exact_notation().map(|notation| self.form_of(notation)),
            known_forms: &*NAMED_FORMS,
            encoding: self.encoding.0,
            ..hanoi_read::Options::default()
        }
    }

    /// These options as arguments of the command.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let notation = self.exact_notation().map(|notation| match notation.name() {
            Some(name) => ("--notation", name.to_string()),
            None => ("--template", notation.template(false).to_string()),
        });
        let valued = [
            notation,
            self.names.as_ref().map(|names| ("--peg-names", names.as_slice().join(","))),
            self.first_peg.map(|number| ("--first-peg", number.to_string())),
            self.encoding.0.name().map(|name| ("--encoding", name.into())),
        ];
        let valued =
            valued.into_iter().flatten().flat_map(|(option, value)| [option.into(), value]);
        valued.chain(self.ignore_disks.then(|| "--ignore-disks".into())).collect()
    }
}
