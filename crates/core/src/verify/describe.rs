//! A report and a position in words, for people.

use super::{Detail, Headline, Lines, ListReport, Note, Remark, Report, Verdict};
use crate::pieces::{Disk, Peg};
use crate::plan::Optimality;
use crate::puzzle::{Position, Puzzle, Reason};
use hanoi_words::{Line, Voice, Worded, centred};

/// The widest drawing, in characters. Larger positions are listed peg by peg.
const WIDTH: usize = 96;

/// The pegs and their disks in plain text, over the pegs' names.
fn drawing(position: &Position, heights: &[u32], voice: &Voice) -> String {
    let names: Vec<String> = Peg::all(position.pegs()).map(|peg| peg.words(voice)).collect();
    let stacks = position.stacks();
    let longest = names.iter().map(|name| hanoi_words::width(name)).max().unwrap_or(0);
    let width = (2 * position.sizes() + 1).max(longest) + 2;
    if width * stacks.len() > WIDTH {
        let line = |(name, stack): (&String, &Vec<Disk>)| {
            let top: Vec<String> =
                stack[stack.len().saturating_sub(16)..].iter().map(Disk::to_string).collect();
            let more = if stack.len() > top.len() { " ..." } else { "" };
            format!("  {name}:{more} {}", top.join(" ")).trim_end().to_string() + "\n"
        };
        return names.iter().zip(&stacks).map(line).collect();
    }
    let row = |cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| centred(cell, width)).collect();
        format!("  {}\n", cells.trim_end())
    };
    let cell = |peg: usize, under: usize| match stacks[peg].get(under) {
        Some(disk) => format!("{:=^1$}", disk.label(position.sizes()), 2 * disk.size as usize + 1),
        None if heights.get(peg).is_some_and(|&height| under >= height as usize) => String::new(),
        None => "|".into(),
    };
    let tallest = heights.iter().max().map(|&height| position.disks().min(height as usize));
    let levels = tallest.unwrap_or_else(|| 1 + stacks.iter().map(Vec::len).max().unwrap_or(0));
    let rows =
        (0..levels).rev().map(|under| row((0..stacks.len()).map(|peg| cell(peg, under)).collect()));
    rows.chain([format!("  {}\n", "-".repeat(width * stacks.len())), row(names)]).collect()
}

/// Rising numbers of lines, such as "lines 1 to 3, 7".
fn line_numbers(lines: &[u64]) -> Lines {
    let run = |run: &[u64]| match *run {
        [first, .., last] => Lines::Run { first: Line(first), last: Line(last) },
        _ => Lines::Number { line: Line(run[0]) },
    };
    match *lines {
        [line] => Lines::One { line: Line(line) },
        _ => {
            Lines::Some { runs: lines.chunk_by(|line, next| line + 1 == *next).map(run).collect() }
        }
    }
}

impl ListReport {
    /// Where the list stands and how it fared, in one line.
    pub fn headline(&self, puzzle: &Puzzle) -> Headline {
        let fault = self.report.error.as_ref();
        Headline::OfList {
            lines: self.lines.map_or(Lines::None, Lines::from),
            scope: self.scope,
            judged: self.judged,
            headline: self.report.headline(puzzle).into(),
            fault: fault.map(|fault| {
                Remark::Where { line: Line(fault.line), objection: fault.objection.clone() }.into()
            }),
        }
    }
}

impl Report {
    /// The report for people, in several lines that are safe to print.
    pub fn describe(&self, puzzle: &Puzzle, voice: &Voice) -> String {
        let mut lines = vec![self.headline(puzzle).words(voice)];
        if self.verdict != Verdict::Unreadable {
            lines.extend(self.error.as_ref().map(|fault| {
                let quote = Remark::Quote { line: Line(fault.line), text: fault.text.clone() };
                format!("\n  {}", quote.words(voice))
            }));
            lines.extend((!self.verdict.is_solution()).then(|| {
                format!("\n{}", drawing(&self.position, puzzle.rules().heights(), voice))
            }));
            lines.extend(self.remarks(puzzle).iter().map(|remark| remark.words(voice)));
        }
        lines.join("\n")
    }

    /// The verdict, in one line.
    pub fn headline(&self, puzzle: &Puzzle) -> Headline {
        let (rules, proved) = (puzzle.rules(), self.optimality == Some(Optimality::Proved));
        let (spent, priced) = (rules.size(self.moves.into(), self.cost.clone()), rules.has_costs());
        match (self.verdict, &self.error, self.shortest.clone().map(|cost| rules.amount(cost))) {
            (Verdict::Unreadable, ..) => Headline::Unreadable { why: self.read_as.clone() },
            (_, Some(fault), _) => Headline::Illegal { step: fault.step },
            (Verdict::Optimal, ..) if proved => Headline::Optimal { spent, priced },
            (Verdict::Optimal, ..) => Headline::AsBestKnown { spent },
            (Verdict::Solved, _, Some(best)) if proved => {
                Headline::Costlier { spent, priced, best }
            }
            (Verdict::Solved, _, Some(best)) => Headline::CostlierThanKnown { spent, best },
            (Verdict::Solved, ..) => Headline::Solved { spent },
            _ => Headline::Unfinished { spent },
        }
    }

    /// What else there is to say, one sentence or two at a time.
    pub fn remarks(&self, puzzle: &Puzzle) -> Vec<Remark> {
        let mut remarks = Vec::from_iter(self.error.as_ref().map(|fault| Remark::Rule {
            objection: fault.objection.clone(),
            numbering: fault.step == 1
                && self.position.sizes() > 1
                && fault.reason == Reason::WrongDisk
                && !self.notes.contains(&Note::DisksReversed),
        }));
        remarks.extend(self.first_waste.as_ref().map(|waste| Remark::Waste {
            step: waste.step,
            line: Line(waste.line),
            played: waste.played,
            advice: waste.advice(),
        }));
        match &self.remaining {
            Some(left) if left.is_zero() => {}
            Some(left) => remarks.push(Remark::ToGo { left: puzzle.rules().amount(left.clone()) }),
            None if self.unknown.contains(&"remaining") => {}
            None => remarks.push(Remark::DeadEnd),
        }
        if !self.unknown.is_empty() {
            remarks.push(Remark::Unknown {
                fields: self.unknown.iter().map(|&name| Detail::Field { name }).collect(),
            });
        }
        remarks.extend(self.notes.iter().map(|note| self.remark_on(*note)));
        if !self.ignored.is_empty() {
            let more = self.ignored.len() == hanoi_read::MOST_IGNORED;
            remarks.push(Remark::Ignored { lines: line_numbers(&self.ignored), more });
        }
        remarks.push(Remark::ReadAs { account: self.read_as.clone() });
        remarks
    }

    fn remark_on(&self, note: Note) -> Remark {
        match note {
            Note::WrongPeg => Remark::WrongPeg { peg: self.position.tower().unwrap_or_default() },
            Note::WrongOrder => Remark::WrongOrder,
            Note::Abridged => Remark::Abridged,
            Note::WrongPosition => {
                Remark::WrongPosition { line: Line(self.wrong_position.unwrap_or_default()) }
            }
            Note::CutOff => Remark::CutOff,
            Note::PastGoal => Remark::PastGoal,
            Note::SeveralLists => Remark::SeveralLists,
            Note::DisksReversed => Remark::DisksReversed,
            Note::OtherSize => Remark::OtherSize { disks: self.other_size.unwrap_or_default() },
            Note::WrongTotal => Remark::WrongTotal,
        }
    }
}
