//! Two kinds of answer leave the reader nothing to work out: sentences just as a prompt asks for them, and
//! moves that a program hands over as data. They skip its stages, and get the report that it would lead to.

use super::attempt::Attempt;
use super::judgement::{AboutAnswer, Judgement};
use super::{Context, Guide, Report, Scope};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::{Notation, ReadOptions};
use crate::puzzle::Puzzle;
use hanoi_read::{Batch, Claim, Label, List, Listener, Name, Reading};

/// In a longer text the fast path of the reader leaves nothing to gain.
const LONGEST_TEXT: usize = 64 << 10;

/// A move as data. Its pegs are ASCII capitals or digits.
#[derive(Clone, Copy, Debug)]
pub struct PlainMove {
    /// The size of its disk, if it names one.
    pub disk: Option<u8>,
    /// The peg that it leaves and the peg that it lands on.
    pub pegs: [u8; 2],
}

impl PlainMove {
    /// Whether it names a disk, and whether each peg is a letter.
    fn shape(self) -> (bool, [bool; 2]) {
        (self.disk.is_some(), self.pegs.map(|peg| peg.is_ascii_uppercase()))
    }

    fn claim(self) -> Claim {
        let [from, to] = self.pegs.map(|peg| match peg {
            b'A'..=b'Z' => Label::new(Name::Letter(peg - b'A')),
            _ => Label::new(Name::Number(peg.wrapping_sub(b'0'))),
        });
        Claim::new(self.disk.map(u32::from), from, to)
    }
}

/// Whether a list calls so many `pegs` only by their capitals, or only by their numbers.
fn are_own_names(spellings: &[(Label, String)], pegs: usize) -> bool {
    let is_capital = |(label, text): &(Label, String)| match label.name() {
        Name::Letter(letter) => usize::from(letter) < pegs && text.starts_with(char::is_uppercase),
        _ => false,
    };
    let is_number = |(label, _): &(Label, String)| match label.name() {
        Name::Number(number) => usize::from(number) <= pegs,
        _ => false,
    };
    spellings.len() <= pegs && (spellings.iter().all(is_capital) || spellings.iter().all(is_number))
}

impl<'a> Context<'a> {
    /// Whether the options and the disks leave the usual meaning to every name.
    fn has_usual_names(&self) -> bool {
        self.options.exact_notation().is_none()
            && self.options.names.is_none()
            && self.wordings.is_none()
            && self.start.is_plain()
    }

    /// The reading of a whole text, if each line in scope is a move in a notation that prompts ask for.
    pub(super) fn read_as_asked(&'a self, bytes: &[u8]) -> Result<Option<Reading<Attempt<'a>>>> {
        let is_tried = bytes.len() <= LONGEST_TEXT
            && self.has_usual_names()
            && self.options.encoding == Default::default();
        let text = if is_tried { str::from_utf8(bytes).unwrap_or_default() } else { "" };
        // Only the stages can tell whether a list counts its disks from 0.
        if !text.contains("\nMove disk ") || text.contains("disk 0") || text.starts_with('\u{feff}')
        {
            return Ok(None);
        }
        let notation = if text.contains(" from Peg ") { Notation::Gym } else { Notation::Sentence };
        let named = ReadOptions { notation: Some(notation), ..self.options.clone() };
        let options = named.for_reader(&self.start);
        let reading = self.read(bytes, &options)?;
        let Ok(Some(list)) = &reading.answer else { return Ok(None) };
        let scope = text[reading.span.clone()].trim();
        let is_bare = scope.lines().count() as u64 == list.len && !scope.contains('[');
        let is_clear = is_bare && are_own_names(&list.spellings, self.puzzle.pegs());
        Ok(is_clear.then(|| Reading { form: options.form, ..reading }))
    }
}

impl Puzzle {
    /// The report on `moves`, if they solve the puzzle. It is that of their JSON with one move on each line, of
    /// which the first is written as `opening`. Any other list has to be checked as that text.
    pub fn verify_plain(
        &self,
        guide: &Guide,
        (moves, opening): (&[PlainMove], &str),
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Option<Report>> {
        let context = Context::new(self, guide, options, budget)?;
        // The roles of three numbers are for the reader to find.
        let is_clear = |shape: &(bool, [bool; 2])| {
            matches!(shape, (_, [true, true]) | (false, [false, false]))
        };
        let Some(shape) = moves.first().map(|mv| mv.shape()).filter(is_clear) else {
            return Ok(None);
        };
        if !context.has_usual_names() || moves.iter().any(|mv| mv.shape() != shape) {
            return Ok(None);
        }
        let mut list = List::new(Attempt::new(&context), 1, opening);
        let claims = Vec::from_iter(moves.iter().map(|mv| mv.claim()));
        for (mv, claim) in moves.iter().zip(&claims) {
            if list.spellings.len() >= self.pegs() {
                break;
            }
            for (peg, label) in mv.pegs.into_iter().zip([claim.from(), claim.to()]) {
                list.note_spelling(label, str::from_utf8(&[peg]).ok(), self.pegs());
            }
        }
        for claims in claims.chunks(1 << 10) {
            budget.poll()?;
            list.listener.moves(&Batch { line: 1, claims, quote: &|_| String::new() })?;
        }
        (list.len, list.bracketed, list.names_disks) = (moves.len() as u64, true, shape.0);
        list.lines.1 = list.len;
        let judgement = Judgement::of_list(list, None, &context)?;
        let mut report =
            judgement.report(Scope::Answer, Some(AboutAnswer::default()), &context).report;
        report.first_waste.iter_mut().for_each(|waste| waste.line = waste.step);
        Ok(report.verdict.is_solution().then_some(report))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Spec;

    #[test]
    fn only_bare_sentences_take_the_shortcut() {
        let puzzle = Puzzle::parse(&Spec { start: "2".into(), ..Spec::default() }).unwrap();
        let (options, budget) = (ReadOptions::default(), Budget::default());
        let guide = puzzle.guide(&options, &budget).unwrap();
        let context = Context::new(&puzzle, &guide, &options, &budget).unwrap();
        for (text, takes_it) in [
            ("Move disk 1 from A to B\nMove disk 2 from A to C\n", true),
            ("<answer>\nMove disk 1 from Peg 1 to Peg 2\n</answer> Done.", true),
            ("Move disk 1 from A to B\n\nMove disk 2 from A to C", false),
            ("Moves:\nMove disk 1 from A to B", false),
        ] {
            assert_eq!(
                context.read_as_asked(text.as_bytes()).unwrap().is_some(),
                takes_it,
                "{text}"
            );
        }
    }
}
