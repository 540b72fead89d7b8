//! Writing a plan, or a slice of it, at the speed of copying memory.

use super::{Notation, PegNames, Template};
use crate::error::Result;
use crate::pieces::{Disk, Move};
use crate::plan::{PartId, Plan, Step, Walk};
use crate::puzzle::Position;
use dashu_int::UBig;
use hanoi_read::Field;
use hanoi_words::guarded_cell;
use rustc_hash::FxHashMap;
use std::io::{self, Write};

/// Parts of up to this many bytes are rendered once. The few in use stay in the second-level
/// cache, and each is long enough that most of it can be written without another copy.
const BLOCK_BYTES: usize = 96 << 10;

/// The rendered parts are forgotten when they pass this many bytes, as they can on many pegs.
const CACHE_BYTES: usize = 8 << 20;

/// A plan's moves as text. Set the public fields to take a slice.
#[derive(Clone, Debug)]
pub struct Listing<'a> {
    /// How many moves to leave out at the start. Steps keep their numbers.
    pub skip: UBig,
    /// The most moves to write.
    pub limit: Option<UBig>,
    plan: &'a Plan,
    template: Template,
    labels: Vec<String>,
    /// What comes before the moves, between two of them, and after them all.
    frame: [String; 3],
    /// What stands on both sides of a coloured disk: in its own field, and in a position.
    quotes: [&'static str; 2],
}

/// A peg's name as it must be written to stay text in `notation`. Names have no control characters.
fn escaped(name: &str, notation: &Notation) -> String {
    match notation {
        Notation::Jsonl => name.replace('\\', r"\\").replace('"', "\\\""),
        Notation::Csv => {
            let quote = if name.contains(['"', ',', ';']) { "\"" } else { "" };
            format!("{quote}{}{quote}", guarded_cell(name).replace('"', "\"\""))
        }
        _ => name.into(),
    }
}

/// What to write for each peg.
fn labels(notation: &Notation, names: Option<&PegNames>, pegs: usize) -> Result<Vec<String>> {
    notation.check_names(names, pegs)?;
    Ok(match notation.first_peg().map(usize::from) {
        Some(first) if names.is_none() => (first..first + pegs).map(|n| n.to_string()).collect(),
        _ => {
            PegNames::or_letters(names, pegs)?.iter().map(|name| escaped(name, notation)).collect()
        }
    })
}

#[inline(always)]
fn push_number(out: &mut Vec<u8>, number: u32) {
    match number {
        ..10 => out.push(b'0' + number as u8),
        10..100 => out.extend([number / 10, number % 10].map(|digit| b'0' + digit as u8)),
        _ => write!(out, "{number}").expect("memory takes any write"),
    }
}

#[inline(always)]
fn push_disk(out: &mut Vec<u8>, disk: Disk, quote: &str) {
    let Some(colour) = disk.colour else { return push_number(out, disk.size) };
    out.extend(quote.as_bytes());
    push_number(out, disk.size);
    out.push(colour.letter());
    out.extend(quote.as_bytes());
}

/// Adds one to a number in decimal digits.
fn increment(digits: &mut Vec<u8>) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            return *digit += 1;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
}

/// How often one can be added to a number in decimal digits before it gets another digit, up to `most`.
fn steps_in_width(digits: &[u8], most: u128) -> u128 {
    digits.iter().fold(0, |room, digit| most.min(10 * room + u128::from(b'9' - digit)))
}

/// The text of some moves, and the place of each step number in it.
#[derive(Default)]
struct Block {
    text: Vec<u8>,
    steps: Vec<usize>,
}

impl Block {
    fn clear(&mut self) {
        self.text.clear();
        self.steps.clear();
    }

    /// Numbers the moves on from `step`, which has to keep its width. Each has its number so many `times`.
    fn renumber(&mut self, step: &mut Vec<u8>, times: usize) {
        for places in self.steps.chunks(times.max(1)) {
            increment(step);
            for &place in places {
                self.text[place..][..step.len()].copy_from_slice(step);
            }
        }
    }
}

/// The digits in all the numbers from 1 to `last`.
fn digits_up_to(last: &UBig) -> UBig {
    let digits = last.to_string().len();
    (last + 1u8) * digits - (UBig::from(10u8).pow(digits) - 1u8) / 9u8
}

impl<'a> Listing<'a> {
    /// All of `plan` in `notation`; with `states`, each move has the position after it.
    pub fn new(
        plan: &'a Plan,
        notation: &Notation,
        names: Option<&PegNames>,
        states: bool,
    ) -> Result<Self> {
        let labels = labels(notation, names, plan.start().pegs())?;
        let mut template = notation.template(states);
        let frame = if *notation == Notation::Triples {
            ["[", if states { ",\n" } else { "," }, "]\n"].map(String::from)
        } else {
            template.0.end.push('\n');
            [
                notation.header(states).map_or_else(String::new, |h| format!("{h}\n")),
                "".into(),
                "".into(),
            ]
        };
        let quotes = match notation {
            Notation::Jsonl | Notation::Triples => ["\"", "\""],
            Notation::Csv => ["", "\"\""],
            _ => ["", "\""],
        };
        Ok(Listing { skip: UBig::ZERO, limit: None, plan, template, labels, frame, quotes })
    }

    fn push_position(&self, position: &Position, out: &mut Vec<u8>) {
        for (peg, stack) in position.stacks().into_iter().enumerate() {
            out.extend(if peg == 0 { b"[[" } else { b",[" });
            for (under, disk) in stack.into_iter().enumerate() {
                if under > 0 {
                    out.push(b',');
                }
                push_disk(out, disk, self.quotes[1]);
            }
            out.push(b']');
        }
        out.push(b']');
    }

    /// Appends one move, after the separator.
    fn render(&self, mv: Move, step: &[u8], position: Option<&Position>, block: &mut Block) {
        let out = &mut block.text;
        out.extend(self.frame[1].as_bytes());
        for (text, field) in &self.template.0.fields {
            out.extend(text.as_bytes());
            match field {
                Field::Step => {
                    block.steps.push(out.len());
                    out.extend(step);
                }
                Field::Disk => push_disk(out, mv.disk, self.quotes[0]),
                Field::From => out.extend(self.labels[mv.from.index()].as_bytes()),
                Field::To => out.extend(self.labels[mv.to.index()].as_bytes()),
                Field::Position => {
                    if let Some(position) = position {
                        self.push_position(position, out);
                    }
                }
            }
        }
        out.extend(self.template.0.end.as_bytes());
    }

    /// The size of the text, without writing it. It is exact, except that each position may take
    /// a few bytes more. Takes time in the size of the plan.
    pub fn bytes(&self) -> UBig {
        let moves = self.plan.slice_len(&self.skip, self.limit.as_ref());
        let frame = UBig::from(self.frame[0].len() + self.frame[2].len());
        if moves.is_zero() {
            return frame;
        }
        let uses = |field| self.template.uses(field);
        // The shortest text of a position has a disk on every peg.
        let start = self.plan.start();
        let mut disks = Vec::new();
        start.placed().for_each(|(disk, _)| push_disk(&mut disks, disk, self.quotes[1]));
        let position =
            disks.len() + start.disks().saturating_sub(start.pegs()) + 3 * start.pegs() + 1;
        let up_to = |moves: &UBig| {
            let mut total =
                digits_up_to(moves) * uses(Field::Step) + moves * position * uses(Field::Position);
            let mut line = Block::default();
            self.plan.tally(moves, |mv, times| {
                line.clear();
                self.render(mv, &[], None, &mut line);
                total += times * line.text.len();
            });
            total
        };
        frame + up_to(&(&self.skip + moves)) - up_to(&self.skip) - self.frame[1].len()
    }

    /// Writes the text, in pieces of up to some 96 KiB. Memory stays within a few MiB.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(self.frame[0].as_bytes())?;
        // No one will see the end of a longer list.
        let mut left = u128::try_from(self.plan.slice_len(&self.skip, self.limit.as_ref()))
            .unwrap_or(u128::MAX);
        let mut walk = Walk::after(self.plan, &self.skip);
        let mut step = self.skip.to_string().into_bytes();
        let mut position = self
            .plan
            .at(&self.skip)
            .map(|(_, position)| position)
            .filter(|_| self.template.has(Field::Position));
        let step_uses = self.template.uses(Field::Step);
        // Each part is kept for one width of the step numbers.
        let (mut cache, mut cached) = (FxHashMap::<(PartId, usize), Block>::default(), 0);
        let mut line = Block::default();
        // The first move goes singly, to lose its separator and to show how long a line is.
        let (mut separator, mut block_moves) = (self.frame[1].len(), 0);
        while left > 0 {
            let (most, width) = match step_uses {
                0 => (left.min(block_moves), 0),
                _ => (steps_in_width(&step, left.min(block_moves)), step.len()),
            };
            match walk.next(self.plan, most as u64) {
                Some(Step::Part(id)) => {
                    if cached > CACHE_BYTES {
                        (cache, cached) = Default::default();
                    }
                    let block = cache.entry((id, width)).or_insert_with(|| {
                        let mut block = Block::default();
                        for mv in self.plan.moves_of(id) {
                            self.render(mv, &step, None, &mut block);
                        }
                        cached += block.text.capacity() + size_of_val(&block.steps[..]) + 64;
                        block
                    });
                    block.renumber(&mut step, step_uses);
                    out.write_all(&block.text)?;
                    left -= u128::try_from(&self.plan.part(id).len).expect("a block is short");
                }
                Some(Step::Move(mv)) => {
                    increment(&mut step);
                    position.iter_mut().for_each(|position| position.apply(mv));
                    line.clear();
                    self.render(mv, &step, position.as_ref(), &mut line);
                    out.write_all(&line.text[std::mem::take(&mut separator)..])?;
                    if position.is_none() && block_moves == 0 {
                        block_moves = (BLOCK_BYTES / line.text.len()) as u128;
                    }
                    left -= 1;
                }
                None => break,
            }
        }
        out.write_all(self.frame[2].as_bytes())
    }
}
