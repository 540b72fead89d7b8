//! The user's own names for the pegs.

use crate::error::{Error, Result, invalid};
use crate::number::half_width;
use crate::pieces::Peg;
use crate::puzzle::Position;
use hanoi_words::{Voice, excerpt, printable};

/// One name for each peg, from the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<String>);

impl PegNames {
    /// The names, from the left.
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// Refuses names that are too few or too many for so many pegs.
    pub(super) fn check(&self, pegs: usize) -> Result<()> {
        if self.0.len() != pegs {
            invalid!(NameCount { names: self.0.len(), pegs });
        }
        Ok(())
    }

    /// The first name that `place_of` takes for another peg than the one that it names.
    pub(super) fn misplaced(&self, place_of: impl Fn(&str) -> Option<usize>) -> Option<&str> {
        let is_elsewhere = |&(place, name): &(usize, &str)| {
            place_of(name).is_some_and(|other| other != place && other < self.0.len())
        };
        self.0.iter().map(String::as_str).enumerate().find(is_elsewhere).map(|(_, name)| name)
    }

    /// The peg that has this name.
    fn peg(&self, name: &str) -> Option<Peg> {
        let place = self.0.iter().position(|own| own.eq_ignore_ascii_case(name.trim()))?;
        Some(Peg(place.try_into().ok()?))
    }

    /// The peg that `text` means without any names, if the puzzle has that peg.
    fn usual_peg(&self, text: &str) -> Option<Peg> {
        Peg::parse(&half_width(text)).ok().filter(|peg| peg.index() < self.0.len())
    }

    /// The text for a start or a goal, with a peg's number in the place of its name. A text that means
    /// something without the names keeps that meaning.
    pub fn resolved(&self, text: &str) -> String {
        let has_meaning = self.usual_peg(text).is_some()
            || text.trim().eq_ignore_ascii_case("any")
            || Position::parse(text).is_ok();
        match self.peg(text).filter(|_| !has_meaning) {
            Some(peg) => (peg.index() + 1).to_string(),
            None => text.into(),
        }
    }

    /// The peg that `text` means although it is the name of another one.
    pub fn overruled(&self, text: &str) -> Option<Peg> {
        self.usual_peg(text).filter(|&usual| self.peg(text).is_some_and(|named| named != usual))
    }

    /// `voice` for a puzzle of so many pegs, which it calls by their `names` if there are any.
    pub fn voice(names: Option<&PegNames>, pegs: usize, voice: &Voice) -> Result<Voice> {
        names.map_or(Ok(voice.clone()), |names| names.check(pegs).map(|()| voice.naming(&names.0)))
    }

    /// What to call each of so many pegs: its name if there are `names`, or else its letter.
    pub fn or_letters(names: Option<&PegNames>, pegs: usize) -> Result<Vec<String>> {
        match names {
            Some(names) => names.check(pegs).map(|()| names.0.clone()),
            None => Ok(Peg::all(pegs).map(|peg| peg.to_string()).collect()),
        }
    }
}

impl std::str::FromStr for PegNames {
    type Err = Error;

    /// Reads names that are separated by commas, such as `left,middle,right`.
    fn from_str(text: &str) -> Result<PegNames> {
        let commas: &[char] = if text.contains([',', '，']) { &[',', '，'] } else { &['、'] };
        let mut names: Vec<String> = Vec::new();
        for name in text.split(commas).map(str::trim) {
            if name.is_empty() || name.chars().count() > 64 || printable(name) != name {
                invalid!(BadName { name: excerpt(name) });
            } else if names.iter().any(|other| other.eq_ignore_ascii_case(name)) {
                invalid!(NameTwice { name: excerpt(name) });
            }
            names.push(name.into());
        }
        Ok(PegNames(names))
    }
}
