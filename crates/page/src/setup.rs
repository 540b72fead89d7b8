//! A puzzle as the page's address holds it.

use hanoi_core::{PegNames, Puzzle, Result, Rules, Spec};
use serde::{Deserialize, Serialize};

const STAR: &str = "star";

/// The text of each option, which is empty if it is not given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Setup {
    pub start: String,
    pub from: String,
    pub to: String,
    pub pegs: String,
    pub rules: String,
    pub priority: String,
    pub heights: String,
    pub copies: String,
    pub keep_order: String,
    pub kind: String,
    pub names: String,
}

pub(crate) fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.into())
}

impl Setup {
    /// The one way in which the page writes this puzzle.
    pub(crate) fn of(puzzle: &Puzzle, names: String) -> Setup {
        let spec = Spec::of(puzzle);
        Setup {
            start: spec.start,
            from: spec.from.unwrap_or_default(),
            to: spec.to.unwrap_or_default(),
            pegs: spec.pegs.unwrap_or_default(),
            rules: spec.rules.unwrap_or_default(),
            priority: spec.priority.unwrap_or_default(),
            heights: spec.heights.unwrap_or_default(),
            copies: spec.copies.unwrap_or_default(),
            keep_order: if spec.keep_order { "yes" } else { "" }.into(),
            kind: spec.kind.unwrap_or_default(),
            names,
        }
    }

    /// The same for a puzzle that has come from this setup, whose names it keeps. It is still called a star if it
    /// is one, although a star on three pegs is also a row.
    pub(crate) fn following(&self, puzzle: &Puzzle) -> Setup {
        let mut setup = Setup::of(puzzle, self.names.clone());
        let star = Rules::parse(STAR, Some(puzzle.pegs()));
        if self.rules == STAR && star.is_ok_and(|star| star.arcs().eq(puzzle.rules().arcs())) {
            setup.rules = STAR.into();
        }
        setup
    }

    /// The name of the rules of this setup's `puzzle`, if they have one.
    pub(crate) fn rules_name(&self, puzzle: &Puzzle) -> Option<&'static str> {
        if self.rules == STAR { Some(STAR) } else { puzzle.rules().name() }
    }

    /// The puzzle, if it is small enough to have moves.
    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        let puzzle = Puzzle::parse(&Spec {
            start: self.start.clone(),
            from: given(&self.from),
            to: given(&self.to),
            pegs: given(&self.pegs),
            rules: given(&self.rules),
            priority: given(&self.priority),
            heights: given(&self.heights),
            copies: given(&self.copies),
            keep_order: !self.keep_order.is_empty(),
            kind: given(&self.kind),
        })?;
        PegNames::or_letters(self.names()?.as_ref(), puzzle.pegs())?;
        puzzle.start_position().map(|_| puzzle)
    }

    pub(crate) fn names(&self) -> Result<Option<PegNames>> {
        given(&self.names).map(|names| names.parse()).transpose()
    }
}
