//! The user's own names for the pegs.

use crate::error::invalid;
use crate::{Error, Peg, Result, excerpt, printable};

/// One name for each peg, from the left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<String>);

impl PegNames {
    /// The names, from the left.
    pub(super) fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// Refuses names that are too few or too many for so many pegs.
    pub(super) fn check(&self, pegs: usize) -> Result<()> {
        if self.0.len() != pegs {
            let names = crate::counted(self.0.len(), "name");
            invalid!(
                "--peg-names gives {names}, but the puzzle has {pegs} pegs; name each peg once"
            );
        }
        Ok(())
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
        let mut names: Vec<String> = Vec::new();
        for name in text.split([',', '，']).map(str::trim) {
            let shown = excerpt(name);
            if name.is_empty() || name.chars().count() > 64 || printable(name) != name {
                invalid!("the peg name '{shown}' must be 1 to 64 printable characters");
            } else if names.iter().any(|other| other.eq_ignore_ascii_case(name)) {
                invalid!("the peg name '{shown}' comes twice; give each peg its own");
            }
            names.push(name.into());
        }
        Ok(PegNames(names))
    }
}
