//! A solution that the second look has found: its lines, and the options that would read it.

use super::second_look::{Cut, Pieces, Spelling};
use crate::notation::{Notation, PegNames, ReadOptions};
use crate::pieces::{Move, Peg};
use hanoi_words::printable;
use std::ops::Range;

/// The longest line from which a template is made.
const LONGEST_TEMPLATE: usize = 200;

pub(super) struct Sighting<'a> {
    pub cut: Cut,
    pub pieces: Pieces<'a>,
    pub spelling: Spelling,
    pub plan: &'a [Move],
}

/// The number of the line on which the byte `at` of a text stands.
pub(super) fn line_at(text: &str, at: usize) -> u64 {
    let before = &text[..at];
    (before.matches(['\n', '\r']).count() - before.matches("\r\n").count()) as u64 + 1
}

/// The bytes from the first of some lines of a text to the last.
pub(super) fn span_of(text: &str, (first, last): (u64, u64)) -> Range<usize> {
    let is_start = |&at: &usize| !text[at - 1..].starts_with("\r\n");
    let starts = text.match_indices(['\n', '\r']).map(|(at, _)| at + 1).filter(is_start);
    let mut starts = [0].into_iter().chain(starts);
    let mut after = |lines: u64| starts.nth(lines as usize).unwrap_or(text.len());
    after(first - 1)..after(last - first)
}

impl<'a> Sighting<'a> {
    /// Looks for a spelling of `plan` that has a part among the bytes `near`.
    pub(super) fn find(text: &'a str, plan: &'a [Move], near: Range<usize>) -> Option<Self> {
        [Cut::Runs, Cut::Capitals, Cut::Digits].into_iter().filter(|cut| cut.suits(text)).find_map(
            |cut| {
                let pieces = Pieces::new(text, cut);
                let is_near = |spelling: Spelling| {
                    pieces.spans[spelling.first].start < near.end
                        && near.start < pieces.spans[spelling.target(plan.len() - 1)].end
                };
                // `A <- C` says clearly that it is not a move from A to C.
                let points_back = |spelling: Spelling| {
                    let between = &text
                        [pieces.spans[spelling.first].end..pieces.spans[spelling.target(0)].start];
                    between.contains('←') || between.contains("<-") || between.contains("<=")
                };
                let spelling = pieces.find(plan, |found| is_near(found) && !points_back(found))?;
                Some(Sighting { cut, pieces, spelling, plan })
            },
        )
    }

    /// The whole lines on which the moves with these indexes stand.
    fn lines_of(&self, first: usize, last: usize) -> Range<usize> {
        let (text, spans) = (self.pieces.text, &self.pieces.spans);
        let start = spans[self.spelling.source(first)].start;
        let end = spans[self.spelling.target(last)].end;
        let start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        start..text[end..].find(['\n', '\r']).map_or(text.len(), |len| end + len)
    }

    /// The bytes of all its lines.
    pub(super) fn span(&self) -> Range<usize> {
        self.lines_of(0, self.plan.len() - 1)
    }

    /// What it calls a peg, if the plan uses that peg.
    pub(super) fn name(&self, peg: Peg) -> Option<&'a str> {
        let index = self.plan.iter().position(|mv| mv.from == peg || mv.to == peg)?;
        let end = if self.plan[index].from == peg { Spelling::source } else { Spelling::target };
        Some(self.pieces.get(end(self.spelling, index)))
    }

    /// If its names for so many pegs have an order of their own, as A, B, C and 1, 2, 3 have, whether
    /// they stand in that order. If they do not, the tower starts or ends on the wrong peg.
    pub(super) fn keeps_order(&self, pegs: usize) -> Option<bool> {
        let code =
            |peg| Some(u32::from(self.name(peg)?.parse::<char>().ok()?.to_ascii_uppercase()));
        let mut codes: Vec<u32> = Peg::all(pegs).map(code).collect::<Option<_>>()?;
        let is_sorted = codes.is_sorted();
        codes.sort();
        codes.windows(2).all(|two| two[0] + 1 == two[1]).then_some(is_sorted)
    }

    /// Its names for so many pegs, unless their own order says which pegs they are.
    pub(super) fn names(&self, pegs: usize) -> Option<PegNames> {
        let names: Vec<&str> = Peg::all(pegs).map(|peg| self.name(peg)).collect::<Option<_>>()?;
        names.join(",").parse().ok().filter(|_| self.keeps_order(pegs).is_none())
    }

    /// The field of a template that the piece `at` is, where that belongs to the last move.
    fn field(&self, at: usize) -> Option<&'static str> {
        let last = self.plan.len() - 1;
        let in_move = |index: usize| {
            let at = at.checked_sub((last - index) * self.spelling.stride);
            at.map(|at| self.pieces.get(at))
        };
        let is_disk = |(index, mv): (usize, &Move)| in_move(index) == Some(&mv.disk.to_string());
        if at == self.spelling.source(last) {
            Some("{from}")
        } else if at == self.spelling.target(last) {
            Some("{to}")
        } else if (0..last).all(|index| in_move(index) == in_move(last)) {
            None
        } else if self.plan.iter().enumerate().all(is_disk) {
            Some("{disk}")
        } else {
            Some("{step}")
        }
    }

    /// The template of the line of its last move.
    fn template(&self) -> Option<Notation> {
        let last = self.plan.len() - 1;
        let line = Some(self.lines_of(last, last)).filter(|line| line.len() <= LONGEST_TEMPLATE)?;
        let literal =
            |span: Range<usize>| self.pieces.text[span].replace('{', "{{").replace('}', "}}");
        let (mut template, mut done) = (String::new(), line.start);
        for (at, span) in self.pieces.spans.iter().enumerate() {
            if line.contains(&span.start)
                && let Some(field) = self.field(at)
            {
                template = template + &literal(done..span.start) + field;
                done = span.end;
            }
        }
        template += &literal(done..line.end);
        // A message has to show the template as it is.
        let template = Some(template.trim()).filter(|template| printable(template) == *template)?;
        template.parse().ok().map(Notation::Template)
    }

    /// Additions to `given` that may read its lines, the simplest first. They are still to be tried.
    pub(super) fn options(&self, pegs: usize, given: &ReadOptions) -> Vec<ReadOptions> {
        let named =
            self.names(pegs).map(|names| ReadOptions { names: Some(names), ..given.clone() });
        let mut all = Vec::from_iter(named.clone());
        if let Some(template) = self.template() {
            let with = |others| ReadOptions { notation: Some(template.clone()), ..others };
            all.extend([given.clone()].into_iter().chain(named).map(with));
        }
        all
    }
}
