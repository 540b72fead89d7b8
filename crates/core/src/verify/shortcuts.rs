//! Two kinds of answer leave the reader nothing to work out: sentences just as a prompt asks for them, and
//! moves that a program hands over as data. They skip its stages, and get the reading that those would give.

use super::attempt::Attempt;
use super::judgement::{AboutAnswer, Judgement};
use super::review::other_size;
use super::{Context, Guide, Report, Scope};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::{Notation, ReadOptions};
use crate::puzzle::Puzzle;
use hanoi_read::{Batch, Claim, Form, Label, List, Listener, Name, Reading};

/// In a longer text the fast path of the reader leaves nothing to gain.
const LONGEST_TEXT: usize = 64 << 10;

/// So many moves are played at a time.
const BATCH: usize = 1 << 10;

/// A move as data. Its pegs are ASCII capitals or digits.
#[derive(Clone, Copy, Debug)]
pub struct PlainMove {
    /// The size of its disk, if it names one.
    pub disk: Option<u8>,
    /// The peg that it leaves and the peg that it lands on.
    pub pegs: [u8; 2],
}

fn label(peg: u8) -> Label {
    match peg {
        b'A'..=b'Z' => Label::new(Name::Letter(peg - b'A')),
        _ => Label::new(Name::Number(peg.wrapping_sub(b'0'))),
    }
}

impl PlainMove {
    /// Whether it names a disk, and whether each peg is a letter.
    fn shape(self) -> (bool, [bool; 2]) {
        (self.disk.is_some(), self.pegs.map(|peg| peg.is_ascii_uppercase()))
    }

    /// The move as an item of a JSON list.
    fn json(self) -> String {
        let [from, to] = self.pegs.map(char::from);
        let disk = self.disk.map_or(String::new(), |disk| format!("{disk}, "));
        match from.is_ascii_digit() {
            true => format!("[{disk}{from}, {to}]"),
            false => format!(r#"[{disk}"{from}", "{to}"]"#),
        }
    }

    fn claim(self, line: u16) -> Claim {
        let [from, to] = self.pegs.map(label);
        Claim::new(self.disk.map(u32::from), from, to).on_line(line)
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

    /// The judgement of `moves` of one shape, unless they have names of their own for the pegs.
    fn judge_plain(&'a self, moves: &[PlainMove], form: Option<Form>) -> Result<Option<Judgement>> {
        let mut list = List::new(Attempt::new(self), 1, &moves[0].json());
        let mut is_known = [false; 256];
        for peg in moves.iter().flat_map(|mv| mv.pegs) {
            if !std::mem::replace(&mut is_known[usize::from(peg)], true) {
                list.note_spelling(label(peg), str::from_utf8(&[peg]).ok(), self.puzzle.pegs());
            }
        }
        if !are_own_names(&list.spellings, self.puzzle.pegs()) {
            return Ok(None);
        }
        for some in moves.chunks(BATCH) {
            self.budget.poll()?;
            let claims = &Vec::from_iter(some.iter().zip(0..).map(|(mv, line)| mv.claim(line)));
            let quote = &|index: usize| some[index].json();
            list.listener.moves(&Batch { line: list.len + 1, claims, quote })?;
            list.len += some.len() as u64;
        }
        (list.lines.1, list.bracketed, list.names_disks) =
            (list.len, true, moves[0].disk.is_some());
        Judgement::of_list(list, form, self).map(Some)
    }
}

impl Puzzle {
    /// The report on `moves` as on their JSON with one move on each line, but without a second look, since
    /// data cannot be misread. It is `None` if their meaning is not plain, so that the reader has to find it.
    pub fn verify_plain(
        &self,
        guide: &Guide,
        moves: &[PlainMove],
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Option<Report>> {
        let context = Context::new(self, guide, options, budget)?;
        // One item alone is no list yet, and could be anything.
        let [first, _, ..] = moves else { return Ok(None) };
        let shape = first.shape();
        let is_plain =
            |mv: &PlainMove| mv.shape() == shape && mv.disk != Some(0) && mv.pegs[0] != mv.pegs[1];
        if !context.has_usual_names() || !moves.iter().all(is_plain) {
            return Ok(None);
        }
        let form = (shape == (true, [false; 2])).then_some(Form::Triples);
        let Some(judgement) = context.judge_plain(moves, form.clone())? else { return Ok(None) };
        let is_solution = judgement.play.verdict.is_solution();
        // Three numbers may have other roles, and rising numbers may be steps and not disks.
        let may_be_steps = moves.windows(2).all(|two| two[0].disk < two[1].disk);
        if shape.0 && may_be_steps || form.is_some() && !is_solution {
            return Ok(None);
        }
        let solves = |puzzle: &Puzzle, guide: &Guide| {
            let context = Context::new(puzzle, guide, options, &context.budget.quick())?;
            Ok(context.judge_plain(moves, None)?.is_some_and(|it| it.play.verdict.is_solution()))
        };
        let other_size = match judgement.whole_length().filter(|_| !is_solution) {
            Some(len) => other_size(&context, len, solves)?,
            None => None,
        };
        let about = AboutAnswer { other_size, ..AboutAnswer::default() };
        Ok(Some(judgement.report(Scope::Answer, Some(about), &context).report))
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
