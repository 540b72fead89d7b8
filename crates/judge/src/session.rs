//! What an adapter works with: the input as tokens, the engine, and the output.

use crate::findings::{Expected, Finding};
use crate::{Error, Result};
use hanoi_core::{
    Budget, Disk, DiskSet, Layout, Listing, Notation, Peg, Plan, Position, Puzzle, Rules, UBig,
};
use hanoi_words::{Shared, Worded};
use std::fmt::Display;
use std::io::Write;

/// The answers to cases under this number are kept. Together they take at most a few tens of megabytes.
const MOST_REPEATED: u64 = 1 << 14;

/// Text read word by word, with the line of the last word.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    rest: &'a str,
    pub line: usize,
    /// Whether only the four blanks of testlib part the words, and not all white space.
    is_output: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (space, rest) = self.rest.split_at(self.rest.find(|c| !self.is_blank(c))?);
        self.line += space.bytes().filter(|&byte| byte == b'\n').count();
        let word;
        (word, self.rest) = rest.split_at(rest.find(|c| self.is_blank(c)).unwrap_or(rest.len()));
        Some(word)
    }
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Tokens { rest: text, line: 1, is_output: false }
    }

    fn is_blank(&self, c: char) -> bool {
        matches!(c, ' ' | '\t' | '\r' | '\n') || !self.is_output && c.is_whitespace()
    }

    /// The words of an output. As in testlib, only four characters part them.
    pub(crate) fn of_output(text: &'a str) -> Self {
        Tokens { is_output: true, ..Tokens::new(text) }
    }

    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub(crate) fn error(&self, message: impl Worded + Send + Sync + 'static) -> Error {
        Error::Input { line: self.line, message: Shared::new(message) }
    }

    /// The next word as `parse` reads it. `what` says what was expected, should that fail.
    fn expect<T>(
        &mut self,
        what: impl FnOnce() -> Expected,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        let word = self.next();
        word.and_then(parse).ok_or_else(|| {
            self.error(Finding::Unexpected {
                expected: what(),
                found: word.map_or(Expected::End, Expected::from),
            })
        })
    }

    pub(crate) fn read<T>(
        &mut self,
        what: impl Into<Expected>,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        self.expect(|| what.into(), parse)
    }

    pub(crate) fn number(&mut self, what: Expected) -> Result<u64> {
        self.expect(|| Expected::Whole { what: what.into() }, |word| word.parse().ok())
    }

    pub(crate) fn number_in(&mut self, what: Expected, low: u64, high: u64) -> Result<u64> {
        let parse = |word: &str| word.parse().ok().filter(|number| (low..=high).contains(number));
        self.expect(
            || Expected::Between {
                what: what.into(),
                low: low.to_string(),
                high: high.to_string(),
            },
            parse,
        )
    }

    /// Whether another case follows. The input ends with `closing`, or simply ends.
    pub(crate) fn more(&mut self, closing: &[&str]) -> bool {
        if !closing.is_empty() && self.clone().take(closing.len()).eq(closing.iter().copied()) {
            self.rest = "";
        }
        self.rest.contains(|c| !self.is_blank(c))
    }

    pub(crate) fn end(&mut self) -> Result<()> {
        if self.peek().is_none() { Ok(()) } else { self.read(Expected::End, |_| None) }
    }

    /// Blames what the engine refuses on the line just read.
    pub(crate) fn engine<T>(&self, result: hanoi_core::Result<T>) -> Result<T> {
        result.map_err(|error| self.error(error))
    }

    /// So many disk numbers.
    pub(crate) fn stack(&mut self, height: u64) -> Result<Vec<Disk>> {
        (0..height)
            .map(|_| self.read(Expected::Disk, |word| word.parse().ok().map(Disk::plain)))
            .collect()
    }

    /// Three stacks, each a count and then its disks from the bottom up.
    pub(crate) fn stacks(&mut self) -> Result<Vec<Vec<Disk>>> {
        (0..3)
            .map(|_| self.number(Expected::Height).and_then(|height| self.stack(height)))
            .collect()
    }

    /// A peg number from 1 for each disk, smallest disk first.
    pub(crate) fn places(&mut self, pegs: usize, disks: u64) -> Result<Layout> {
        let places =
            (0..disks).map(|_| Ok(Peg(self.number_in(Expected::Peg, 1, pegs as u64)? as u8 - 1)));
        let places = places.collect::<Result<_>>()?;
        self.engine(Position::new(pegs, places)).map(Layout::Spread)
    }

    /// The puzzle between two layouts under named rules.
    pub(crate) fn puzzle(
        &self,
        rules: &str,
        pegs: usize,
        disks: impl Into<DiskSet>,
        start: Layout,
        goal: Layout,
    ) -> Result<Puzzle> {
        self.engine(
            Rules::parse(rules, Some(pegs))
                .and_then(|rules| Puzzle::new(rules, disks, start, Some(goal))),
        )
    }

    /// A tower from the first peg to the last.
    pub(crate) fn tower(&self, rules: &str, pegs: usize, disks: u64) -> Result<Puzzle> {
        self.puzzle(rules, pegs, disks, A, Layout::Tower(Peg(pegs as u8 - 1)))
    }
}

pub(crate) const A: Layout = Layout::Tower(Peg(0));
pub(crate) const B: Layout = Layout::Tower(Peg(1));
pub(crate) const C: Layout = Layout::Tower(Peg(2));

pub(crate) struct Session<'a> {
    pub input: Tokens<'a>,
    output: &'a mut dyn Write,
    /// The bytes that the output has room for.
    room: Option<u64>,
    pub budget: &'a Budget<'a>,
    /// The lines that [`print_once`](Session::print_once) has worked out, by their case.
    lines: Vec<Option<String>>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        input: &'a str,
        output: &'a mut dyn Write,
        room: Option<u64>,
        budget: &'a Budget,
    ) -> Self {
        Session { input: Tokens::new(input), output, room, budget, lines: Vec::new() }
    }

    /// Runs `answer`, which has to read the whole input.
    pub(crate) fn run(mut self, answer: crate::Answer) -> Result<()> {
        answer(&mut self)?;
        self.input.end()
    }

    /// Runs `case` as often as the first number of the input says.
    pub(crate) fn counted_cases(&mut self, case: fn(&mut Self) -> Result<()>) -> Result<()> {
        (0..self.input.number(Expected::Cases)?).try_for_each(|_| case(self))
    }

    /// Runs `case`, with its number from 1, until `closing` or the end of the input.
    pub(crate) fn cases_until(
        &mut self,
        closing: &[&str],
        case: fn(&mut Self, u64) -> Result<()>,
    ) -> Result<()> {
        let mut number = 0;
        while self.input.more(closing) {
            number += 1;
            case(self, number)?;
        }
        Ok(())
    }

    /// Reads a number of disks: a tower that goes from the first peg to the last.
    pub(crate) fn tower(&mut self, rules: &str, pegs: usize) -> Result<Puzzle> {
        let disks = self.input.number(Expected::Disks)?;
        self.input.tower(rules, pegs, disks)
    }

    pub(crate) fn cost(&self, puzzle: &Puzzle) -> Result<UBig> {
        self.cost_mod(puzzle, None)
    }

    pub(crate) fn plan(&self, puzzle: &Puzzle) -> Result<Plan> {
        self.input.engine(puzzle.solve(self.budget))
    }

    pub(crate) fn print(&mut self, line: impl Display) -> Result<()> {
        Ok(writeln!(self.output, "{line}")?)
    }

    /// Prints the answer to a case that is only this `number`. Long inputs repeat few such cases, so
    /// `answer` is asked once for each. All the cases of an input have to ask the same question.
    pub(crate) fn print_once(
        &mut self,
        number: u64,
        answer: impl FnOnce(&Self) -> Result<UBig>,
    ) -> Result<()> {
        if number >= MOST_REPEATED {
            return self.print(answer(self)?);
        }
        let at = number as usize;
        if self.lines.get(at).is_none_or(Option::is_none) {
            self.lines.resize(self.lines.len().max(at + 1), None);
            self.lines[at] = Some(format!("{}\n", answer(self)?));
        }
        Ok(self.output.write_all(self.lines[at].as_deref().unwrap_or_default().as_bytes())?)
    }

    /// The least cost of a puzzle, reduced if there is a `modulus`.
    pub(crate) fn cost_mod(&self, puzzle: &Puzzle, modulus: Option<u64>) -> Result<UBig> {
        let count =
            modulus.map_or_else(|| puzzle.count(self.budget), |m| puzzle.count_mod(m, self.budget));
        Ok(self.input.engine(count)?.cost)
    }

    pub(crate) fn print_cost(&mut self, puzzle: &Puzzle, modulus: Option<u64>) -> Result<()> {
        self.print(self.cost_mod(puzzle, modulus)?)
    }

    /// The moves of `plan` as text, if the output has room for them.
    pub(crate) fn listing<'p>(&self, plan: &'p Plan, notation: &Notation) -> Result<Listing<'p>> {
        let listing = self.input.engine(Listing::new(plan, notation, None, false))?;
        self.check_room(|| listing.bytes())?;
        Ok(listing)
    }

    /// Fails unless the output has room for so many `bytes`.
    pub(crate) fn check_room(&self, bytes: impl FnOnce() -> UBig) -> Result<()> {
        match self.room.map(|room| (UBig::from(room), bytes())) {
            Some((room, bytes)) if bytes > room => {
                Err(self.input.error(Finding::NoRoom { bytes, room }))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn print_moves(&mut self, listing: &Listing) -> Result<()> {
        Ok(listing.write(&mut self.output)?)
    }
}
