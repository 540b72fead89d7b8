//! The words that lead into a line's moves: a prompt, a title, or a variable's name.

use super::remark::is_only_mentioned;
use super::split::Phrase;
use super::statement::{Grammar, Statement};
use super::token::{Kind, Token, says};
use super::words::Cue;
use super::{Evidence, Wording};

/// Whether a statement took a peg or a number from the text before `end`.
fn reaches_before(statement: &Statement, end: u32) -> bool {
    let numbers = [statement.disk, statement.step, statement.unsure].into_iter().flatten();
    let pegs = [statement.from, statement.to].map(|peg| peg.end);
    numbers.map(|number| number.end).chain(pegs).any(|at| (1..=end).contains(&at))
}

impl Grammar {
    /// Every move in a whole line. What comes before its first colon is set aside if the moves do
    /// without it.
    pub(super) fn line(&self, tokens: &[Token]) -> Vec<Phrase> {
        let whole = self.before_remark(tokens);
        let mut phrases = self.after_lead(tokens, &whole).unwrap_or(whole);
        if matches!(&phrases[..], [(_, only)] if is_only_mentioned(tokens, only)) {
            phrases.clear();
        }
        phrases
    }

    fn after_lead(&self, tokens: &[Token], whole: &[Phrase]) -> Option<Vec<Phrase>> {
        // "Enter the number of disks" needs no colon.
        let prompts = tokens.first()?.cue() == Some(Cue::Prompt);
        let ends = |token: &Token| matches!(token.kind, Kind::Colon | Kind::Question);
        let colon = tokens.iter().position(ends).or_else(|| {
            tokens.iter().position(|token| prompts && token.cue() == Some(Cue::Disks))
        })?;
        let (lead, rest) = (&tokens[..colon], &tokens[colon + 1..]);
        let asks = says(lead, Cue::Prompt)
            || tokens[colon].kind == Kind::Question
            || says(lead, Cue::Number) && lead.last()?.cue() == Some(Cue::Disks);
        // As in "Peg A:" or "From the left:".
        let names_a_peg = match lead {
            _ if says(lead, Cue::From) && !says(lead, Cue::To) => true,
            [peg] | [_, peg] if let Kind::Letter(peg, _) = peg.kind => usize::from(peg) < self.pegs,
            [noun, _] => noun.cue() == Some(Cue::Peg),
            _ => false,
        };
        // As in "Disk 2:" or "Step 5:". The numbers of a prompt only count things.
        let is_needed = |(_, first): &Phrase| {
            reaches_before(first, tokens[colon].start) && lead.iter().any(|t| t.number().is_some())
        };
        let is_key = matches!(lead.last()?.cue(), Some(Cue::To | Cue::Disk | Cue::Step));
        let states_move = |(_, statement): &Phrase| !statement.wording.is_weak();
        if names_a_peg || self.phrases(lead).iter().any(states_move) {
            return None;
        }
        let mut phrases = self.before_remark(rest);
        let is_lone = phrases.len() == 1;
        let first = &mut phrases.first_mut().filter(|first| asks || states_move(first))?.1;
        if is_key && !asks {
            // "Goal: A -> C" states the puzzle, and "to: C, from: A" a move.
            let is_goal = lead.last()?.cue() == Some(Cue::To)
                && rest.iter().all(|token| token.kind != Kind::Colon)
                && !says(rest, Cue::From) | says(rest, Cue::To);
            return (is_goal && is_lone).then(Vec::new);
        } else if !asks && whole.first().is_some_and(is_needed) {
            return None;
        }
        // After other words, a short move that names no disk may be the title of the list, and a
        // step may be recalled from it. Neither has the list's own wording.
        let is_bare = first.disk.is_none() && first.wording.evidence == Evidence::Firm;
        if is_lone && !asks && (is_bare || first.step.is_some()) {
            first.wording = Wording { id: !first.wording.id, ..first.wording };
        }
        let shifted = |(range, statement): Phrase| {
            (range.start + colon + 1..range.end + colon + 1, statement)
        };
        Some(phrases.into_iter().map(shifted).collect())
    }
}
