//! A puzzle as the page's address holds it.

use hanoi_core::{PegNames, Puzzle, Result, Spec};
use serde::{Deserialize, Serialize};

/// The text of each option, which is empty if it is not given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Setup {
    pub start: String,
    pub from: String,
    pub to: String,
    pub pegs: String,
    pub rules: String,
    pub priority: String,
    pub names: String,
}

pub(crate) fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.into())
}

impl Setup {
    /// The one way in which the page writes this puzzle.
    pub(crate) fn of(puzzle: &Puzzle, names: String) -> Setup {
        let Spec { start, from, to, pegs, rules, priority } = Spec::of(puzzle);
        let [from, to, pegs, rules, priority] =
            [from, to, pegs, rules, priority].map(Option::unwrap_or_default);
        Setup { start, from, to, pegs, rules, priority, names }
    }

    /// The puzzle, if it is small enough to have moves.
    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        let [from, to, pegs, rules, priority] =
            [&self.from, &self.to, &self.pegs, &self.rules, &self.priority].map(|text| given(text));
        let puzzle =
            Puzzle::parse(&Spec { start: self.start.clone(), from, to, pegs, rules, priority })?;
        PegNames::or_letters(self.names()?.as_ref(), puzzle.pegs())?;
        puzzle.start_position().map(|_| puzzle)
    }

    pub(crate) fn names(&self) -> Result<Option<PegNames>> {
        given(&self.names).map(|names| names.parse()).transpose()
    }
}
