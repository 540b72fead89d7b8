//! Keeps a list from being failed for moves that its writer took back.

use super::Context;
use super::attempt::Attempt;
use super::replay::Replay;
use crate::notation::read::{Correction, Halt, Reading, Wording};

/// The corrections that came in time to save a list.
#[derive(Default)]
pub(super) struct Corrections {
    /// One that no move has followed yet.
    pub announced: Option<Correction>,
    /// The last that moves did follow, and whether they had step numbers.
    made: Option<(Correction, bool)>,
}

impl Corrections {
    pub(super) fn follow(&mut self, wording: Wording) {
        if let Some(correction) = self.announced.take() {
            self.made = Some((correction, wording.stepped));
        }
    }

    /// Halts if `list` fails, and a correction stands within it or may join it to earlier moves.
    pub(super) fn check(&self, list: &Attempt, context: &Context) -> Reading<()> {
        let Some((Correction { line, text, is_step, .. }, stepped)) = &self.made else {
            return Ok(());
        };
        // Without step numbers, only its length and legality show that a list is a new try.
        let is_short =
            context.guide.best().get().is_some_and(|best| best.moves > list.claims.into());
        let carries_on = match stepped {
            true => *is_step && list.lines.0 == *line,
            false => is_short && !list.may(context, Replay::is_legal),
        };
        if list.solves(context) || list.lines.0 >= *line && !carries_on {
            return Ok(());
        }
        Err(Halt::Unreadable(format!(
            "'{text}' on line {line} may take back earlier moves, and the verdict depends on \
             which; start with // each line that is not to count"
        )))
    }
}
