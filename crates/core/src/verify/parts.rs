//! A list that comes in parts: the turns of a conversation, or the calls of a tool.
//!
//! Each part is read alone, as the player on the other side has read it. The moves of all the parts
//! are then played as one list, so the names of the pegs are worked out once.

use super::Context;
use super::attempt::Attempt;
use super::judgement::{AboutAnswer, Judgement};
use super::report::{Report, Scope};
use crate::error::{Error, Result};
use hanoi_read::{Batch, Claim, Label, List, Listener, Name, Obstacle, Position};

/// A move of a part, with its line and its text.
struct Heard {
    claim: Claim,
    line: u64,
    text: String,
}

/// Keeps the moves of a part.
#[derive(Default)]
struct Part(Vec<Heard>);

impl Listener for Part {
    type Error = Error;

    fn moves(&mut self, batch: &Batch) -> Result<()> {
        self.0.extend(batch.claims.iter().enumerate().map(|(index, &claim)| Heard {
            claim,
            line: batch.line + claim.line(),
            text: (batch.quote)(index),
        }));
        Ok(())
    }

    fn shown(&mut self, _: &Position) -> Result<()> {
        Ok(())
    }

    fn reached(&mut self, _: &Position) -> Result<()> {
        Ok(())
    }
}

/// Whether the list is one move, and names its pegs in a way that the reader knows.
fn is_one_move(list: &List<Part>) -> bool {
    let is_known = |label: Label| label.name() != Name::Unknown;
    list.doubt.is_none()
        && matches!(&list.listener.0[..], [only] if is_known(only.claim.from()) && is_known(only.claim.to()))
}

impl<'a> Context<'a> {
    /// The list in a part that comes after so many lines, if it has one, or why that is not clear.
    fn read_part(
        &self,
        text: &str,
        lines_before: u64,
    ) -> Result<std::result::Result<Option<List<Part>>, Obstacle>> {
        let options = hanoi_read::Options { lines_before, ..self.for_reader() };
        let proceed = || self.budget.poll();
        Ok(match hanoi_read::read(text.as_bytes(), &options, &Part::default, &proceed)?.answer {
            Err(Obstacle::NoMoves | Obstacle::OnlyThinking) => Ok(None),
            answer => answer.map(|list| list.filter(|list| !list.of_positions)),
        })
    }

    /// The report on those `calls` that are a move, if there are any. Each call is one line.
    pub(super) fn verify_calls(&'a self, calls: &[String]) -> Result<Option<Report>> {
        let mut parts = Vec::new();
        for call in calls {
            parts.extend(
                self.read_part(call, parts.len() as u64)?.ok().flatten().filter(is_one_move),
            );
        }
        (!parts.is_empty()).then(|| self.judge_parts(parts, None)).transpose()
    }

    /// The report on the moves of all the `turns`. Their lines count on from one to the next.
    pub(super) fn verify_turns(&'a self, turns: &[impl AsRef<str>]) -> Result<Report> {
        let (mut parts, mut lines) = (Vec::new(), 0);
        for turn in turns.iter().map(AsRef::as_ref) {
            match self.read_part(turn, lines)? {
                Ok(part) => parts.extend(part),
                Err(obstacle) => return self.judge_parts(parts, Some(obstacle)),
            }
            lines += turn.lines().count() as u64;
        }
        self.judge_parts(parts, None)
    }

    /// Plays the `parts` as one list. An `obstacle` says why what follows them is not clear.
    fn judge_parts(&'a self, parts: Vec<List<Part>>, obstacle: Option<Obstacle>) -> Result<Report> {
        let answer = match parts.first() {
            None => Err(obstacle.unwrap_or(Obstacle::NoMoves)),
            Some(first) => {
                let mut whole = List::new(Attempt::new(self), first.lines.0, &first.opening);
                whole.disks_from_zero = parts.iter().any(|part| part.disks_from_zero);
                for part in parts {
                    if whole.doubt.is_none() && !whole.abridged {
                        self.append(part, &mut whole)?;
                    }
                }
                whole.doubt = whole.doubt.or(obstacle);
                Ok(Some(whole))
            }
        };
        let judgement = Judgement::of(answer, None, self)?;
        Ok(judgement.report(Scope::Answer, Some(AboutAnswer::default()), self).report)
    }

    fn append(&self, part: List<Part>, whole: &mut List<Attempt>) -> Result<()> {
        // A part that does not name disk 0 cannot show that the disks count from 0.
        let shift = u32::from(whole.disks_from_zero && !part.disks_from_zero);
        for Heard { claim, line, text } in part.listener.0 {
            let claims =
                &[Claim::new(claim.disk().map(|disk| disk + shift), claim.from(), claim.to())];
            whole.listener.moves(&Batch { line, claims, quote: &|_| text.clone() })?;
        }
        for (label, spelling) in &part.spellings {
            whole.note_spelling(*label, Some(spelling), self.puzzle.pegs());
        }
        whole.lines.1 = part.lines.1;
        whole.len += part.len;
        whole.names_disks |= part.names_disks;
        whole.stray_before = whole.stray_before.or(part.stray_before).or(whole.stray_after);
        whole.stray_after = part.stray_after;
        (whole.abridged, whole.cut_off, whole.doubt) = (part.abridged, part.cut_off, part.doubt);
        Ok(())
    }
}
