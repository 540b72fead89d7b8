//! The fast path. A line that differs from one already read only in its pegs and digits means
//! the same kind of move, so it is checked bytewise against that line's shape, and not tokenized.

use super::statement::{Spanned, Statement};
use super::{Claim, Label, Wording};

/// The longest line that has a shape, with its line end.
pub(super) const WIDTH: usize = 128;

/// The most shapes that are kept: enough for each pair of three named pegs with several widths
/// of number.
const MOST_SHAPES: usize = 24;

/// The most lines that are matched in one go.
const BATCH: usize = 2048;

/// Where a peg is: the label is the byte at `at`, under `mask`, plus `offset`.
#[derive(Clone, Copy)]
struct Slot {
    at: usize,
    mask: u8,
    offset: u8,
}

struct Shape {
    /// A line matches if each byte exceeds `low` by no more than `span`.
    low: [u8; WIDTH],
    span: [u8; WIDTH],
    len: usize,
    /// From and to; `None` for a line without a move.
    pegs: Option<[Slot; 2]>,
    disk: std::ops::Range<usize>,
    /// The disk, unless it has digits to read.
    fixed_disk: u32,
}

impl Shape {
    fn new(line: &[u8]) -> Shape {
        let (mut low, mut span) = ([0; WIDTH], [u8::MAX; WIDTH]);
        low[..line.len()].copy_from_slice(line);
        span[..line.len()].fill(0);
        Shape { low, span, len: line.len(), pegs: None, disk: 0..0, fixed_disk: Claim::ANY_DISK }
    }

    /// Lets a peg that is one letter or digit be any other that exists.
    fn open_peg(&mut self, peg: Spanned<Label>, pegs: usize, named: bool) -> Slot {
        let at = peg.start as usize;
        let (low, count) = match self.low[at] {
            _ if named || peg.end != peg.start + 1 => (0, 0),
            b'0'..=b'9' => (b'0', (pegs + 1).min(10)),
            b'A'..=b'Z' => (b'A', pegs.min(26)),
            _ => (b'a', pegs.min(26)),
        };
        let (byte, first) = (self.low[at], if low == b'0' { Label::number(0).0 } else { 0 });
        if usize::from(byte.wrapping_sub(low)) >= count || byte - low + first != peg.value.0 {
            return Slot { at: 0, mask: 0, offset: peg.value.0 };
        }
        (self.low[at], self.span[at]) = (low, count as u8 - 1);
        Slot { at, mask: u8::MAX, offset: first.wrapping_sub(low) }
    }

    /// Lets a number be any other with as many digits, if it has `least` of them or more. Returns
    /// where they are.
    fn open_number(
        &mut self,
        number: Spanned<u32>,
        least: usize,
    ) -> Option<std::ops::Range<usize>> {
        let text = &self.low[number.start as usize..number.end as usize];
        let digits = number.start as usize + text.iter().take_while(|&&b| b == b'0').count()
            ..number.end as usize;
        if str::from_utf8(text).ok()?.parse() != Ok(number.value)
            || !(least..=9).contains(&digits.len())
        {
            return None;
        }
        for at in digits.clone() {
            (self.low[at], self.span[at]) = if at == digits.start { (b'1', 8) } else { (b'0', 9) };
        }
        Some(digits)
    }

    #[inline(always)]
    fn fits<const N: usize>(&self, window: &[u8; N]) -> bool {
        let excess =
            |at: usize| window[at].wrapping_sub(self.low[at]).saturating_sub(self.span[at]);
        (0..N).fold(0, |all, at| all | excess(at)) == 0
    }

    /// Reads lines of this shape from the start of `text`, one a claim, and returns how many.
    #[inline(always)]
    fn run<const N: usize>(
        &self,
        text: &[u8],
        line: usize,
        claims: &mut [Claim],
        disk: impl Fn(&[u8; N]) -> u32,
    ) -> usize {
        let [from, to] = self.pegs.unwrap_or([Slot { at: 0, mask: 0, offset: 0 }; 2]);
        let mut rest = text;
        for (count, claim) in claims.iter_mut().enumerate() {
            let Some(window) = rest.first_chunk::<N>().filter(|window| self.fits(window)) else {
                return count;
            };
            let label =
                |slot: Slot| Label((window[slot.at % N] & slot.mask).wrapping_add(slot.offset));
            *claim = Claim {
                disk: disk(window),
                from: label(from),
                to: label(to),
                line: (line + count) as u16,
            };
            rest = &rest[self.len.min(N)..];
        }
        claims.len()
    }

    #[inline(always)]
    fn run_within<const N: usize>(&self, text: &[u8], line: usize, claims: &mut [Claim]) -> usize {
        let (digits, fixed) = (self.disk.clone(), self.fixed_disk);
        let digit = |byte: u8| u32::from(byte & 15);
        match digits.len() {
            0 => self.run::<N>(text, line, claims, |_| fixed),
            1 => self.run::<N>(text, line, claims, |window| digit(window[digits.start % N])),
            _ => self.run::<N>(text, line, claims, |window| {
                window[digits.clone()].iter().fold(0, |n, &b| n * 10 + digit(b))
            }),
        }
    }
}

/// The shapes of recent lines, whose moves all have one wording.
pub(super) struct Shapes {
    /// The oldest first.
    shapes: Vec<Shape>,
    pub wording: Option<Wording>,
    claims: Vec<Claim>,
}

impl Shapes {
    pub(super) fn new() -> Shapes {
        Shapes { shapes: Vec::new(), wording: None, claims: Vec::new() }
    }

    pub(super) fn forget(&mut self) {
        self.shapes.clear();
    }

    /// Remembers a line, with its line end, and the move that it held, if any.
    pub(super) fn learn(
        &mut self,
        line: &[u8],
        statement: Option<Statement>,
        pegs: usize,
        named: bool,
    ) {
        if line.len() > WIDTH || line.last() != Some(&b'\n') {
            return;
        }
        let mut shape = Shape::new(line);
        if let Some(statement) = statement {
            if self.wording.replace(statement.wording) != Some(statement.wording) {
                self.forget();
            }
            // A step of one digit may begin another list, which the slow path has to see.
            if statement.step.is_some_and(|step| shape.open_number(step, 2).is_none()) {
                return;
            }
            shape.pegs =
                Some([statement.from, statement.to].map(|peg| shape.open_peg(peg, pegs, named)));
            if let Some(disk) = statement.disk {
                shape.fixed_disk = disk.value;
                shape.disk = shape.open_number(disk, 1).unwrap_or(0..0);
            }
        }
        if self.shapes.len() == MOST_SHAPES {
            self.forget();
        }
        self.shapes.push(shape);
    }

    /// Reads the lines at the start of `text` that have a known shape. Returns their claims, and
    /// how many lines and bytes they are.
    pub(super) fn read(&mut self, text: &[u8]) -> (&[Claim], usize, usize) {
        if !self.shapes.is_empty() {
            self.claims.resize(BATCH, Claim { disk: 0, from: Label(0), to: Label(0), line: 0 });
        }
        let (moves, lines, bytes) = read(&self.shapes, text, &mut self.claims);
        (&self.claims[..moves], lines, bytes)
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(shapes: &[Shape], text: &[u8], claims: &mut [Claim]) -> (usize, usize, usize) {
    let (mut moves, mut lines, mut bytes) = (0, 0, 0);
    'lines: while lines < claims.len() {
        let (rest, room) = (&text[bytes..], claims.len() - lines);
        let Some(head) = rest.first_chunk::<32>() else { break };
        for shape in shapes.iter().filter(|shape| shape.fits(head)) {
            let claims = &mut claims[moves..moves + room];
            let count = match shape.len {
                ..=32 => shape.run_within::<32>(rest, lines, claims),
                33..=64 => shape.run_within::<64>(rest, lines, claims),
                _ => shape.run_within::<WIDTH>(rest, lines, claims),
            };
            if count > 0 {
                moves += if shape.pegs.is_some() { count } else { 0 };
                (lines, bytes) = (lines + count, bytes + count * shape.len);
                continue 'lines;
            }
        }
        break;
    }
    (moves, lines, bytes)
}
