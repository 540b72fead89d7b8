//! The fast path. A line that differs from one already read only in its pegs and digits means
//! the same kind of move, so it is checked bytewise against that line's shape, and not tokenized.

use super::dump::Short;
use super::statement::Statement;
use super::token::Spanned;
use super::{Batch, Claim, Label, Wording};
use std::ops::Range;

/// The longest line that has a shape, with its line end.
pub(super) const WIDTH: usize = 128;

/// The bytes that are compared at once.
const LANES: usize = 32;

/// The most shapes that are kept: enough for each pair of three named pegs with several widths
/// of number.
const MOST_SHAPES: usize = 24;

/// The most lines that are matched in one go. Their claims stay in the first-level cache.
pub(super) const BATCH: usize = 1024;

/// A text matches if each of its bytes exceeds `low` by no more than `span`.
#[derive(Clone)]
struct Pattern {
    low: [u8; WIDTH],
    span: [u8; WIDTH],
}

impl Pattern {
    const ANYTHING: Pattern = Pattern { low: [0; WIDTH], span: [u8::MAX; WIDTH] };

    /// Whether `text` has N bytes, and they match.
    #[inline(always)]
    fn fits<const N: usize>(&self, text: &[u8]) -> bool {
        let Some(window) = text.first_chunk::<N>() else { return false };
        let mut excess = 0;
        for (at, byte) in window.iter().enumerate() {
            excess |= byte.wrapping_sub(self.low[at]).saturating_sub(self.span[at]);
        }
        excess == 0
    }

    /// How many times in a row, up to `most`, it matches every `stride` bytes of `text`.
    #[inline(always)]
    fn repeats<const N: usize>(&self, text: &[u8], stride: usize, most: usize) -> usize {
        let (mut count, mut rest) = (0, text);
        while count < most && self.fits::<N>(rest) {
            (count, rest) = (count + 1, &rest[stride.min(N)..]);
        }
        count
    }
}

struct Shape {
    len: usize,
    line: Pattern,
    /// As many whole lines as [`WIDTH`] holds.
    lines: Pattern,
    /// What all claims of this shape share; `None` for a line without a move.
    base: Option<Claim>,
    /// The places of the two pegs, each with what its byte weighs in the claim.
    pegs: [(usize, u64); 2],
    /// The places of the disk's digits, unless the disk is part of `base`.
    disk: Range<usize>,
    step: Option<Range<usize>>,
}

impl Shape {
    fn new(text: &[u8]) -> Shape {
        let (len, mut line) = (text.len(), Pattern::ANYTHING);
        line.low[..len].copy_from_slice(text);
        line.span[..len].fill(0);
        Shape {
            len,
            line,
            lines: Pattern::ANYTHING,
            base: None,
            pegs: [(0, 0); 2],
            disk: 0..0,
            step: None,
        }
    }

    /// Opens the places of a statement's pegs and numbers. Pegs stay fixed if they are `named`.
    fn with(mut self, statement: &Statement, pegs: usize, named: bool) -> Option<Shape> {
        // A step of one digit may begin another list, which the slow path has to see.
        if let Some(step) = statement.step {
            self.step = Some(self.open_number(step, 2)?);
        }
        self.disk = statement.disk.and_then(|disk| self.open_number(disk, 1)).unwrap_or(0..0);
        let disk = statement.disk.map(|disk| if self.disk.is_empty() { disk.value } else { 0 });
        let mut base = Claim::new(disk, statement.from.value, statement.to.value);
        for (end, (peg, shift)) in
            [(statement.from, Claim::FROM), (statement.to, Claim::TO)].into_iter().enumerate()
        {
            let (at, byte) = (peg.start as usize, *self.line.low.get(peg.start as usize)?);
            if !named && self.open_peg(peg, pegs) {
                self.pegs[end] = (at, 1 << shift);
                base.0 = base.0.wrapping_sub(u64::from(byte) << shift);
            }
        }
        Some(Shape { base: Some(base), ..self })
    }

    /// Lets a peg that is one letter or digit be any other that exists. Returns whether it is one.
    fn open_peg(&mut self, peg: Spanned<Label>, pegs: usize) -> bool {
        let at = peg.start as usize;
        let (low, first, count) = match self.line.low[at] {
            b'0'..=b'9' => (b'0', Label::number(0).0, (pegs + 1).min(10)),
            b'A'..=b'Z' => (b'A', 0, pegs.min(26)),
            _ => (b'a', 0, pegs.min(26)),
        };
        let place = self.line.low[at].wrapping_sub(low);
        let opens =
            peg.end == peg.start + 1 && usize::from(place) < count && first + place == peg.value.0;
        if opens {
            (self.line.low[at], self.line.span[at]) = (low, count as u8 - 1);
        }
        opens
    }

    /// Lets a number be any other with as many digits, if it has `least` of them or more. Returns
    /// where they are.
    fn open_number(&mut self, number: Spanned<u32>, least: usize) -> Option<Range<usize>> {
        let text = &self.line.low[number.start as usize..number.end as usize];
        let zeros = text.iter().take_while(|&&byte| byte == b'0').count();
        let digits = number.start as usize + zeros..number.end as usize;
        if str::from_utf8(text).ok()?.parse() != Ok(number.value)
            || !(least..=9).contains(&digits.len())
        {
            return None;
        }
        for at in digits.clone() {
            (self.line.low[at], self.line.span[at]) =
                if at == digits.start { (b'1', 8) } else { (b'0', 9) };
        }
        Some(digits)
    }

    fn tiled(mut self) -> Shape {
        for at in 0..WIDTH / self.len * self.len {
            (self.lines.low[at], self.lines.span[at]) =
                (self.line.low[at % self.len], self.line.span[at % self.len]);
        }
        self
    }

    /// How many lines at the start of `text` have this shape, up to `most`.
    #[inline(always)]
    fn count(&self, text: &[u8], most: usize) -> usize {
        let (line, len) = (&self.line, self.len);
        if len > LANES {
            return line.repeats::<WIDTH>(text, len, most);
        }
        // Short lines are matched many at a time, once they have shown that they repeat.
        let mut count = line.repeats::<LANES>(text, len, most.min(4));
        if count == 4 {
            let group = WIDTH / len;
            count += group
                * self.lines.repeats::<WIDTH>(
                    &text[count * len..],
                    group * len,
                    (most - count) / group,
                );
            count += line.repeats::<LANES>(&text[count * len..], len, most - count);
        }
        count
    }

    /// Fills `claims` from lines of this shape, of which the first is `line` lines into its batch.
    #[inline(always)]
    fn extract(&self, base: Claim, text: &[u8], line: usize, claims: &mut [Claim]) {
        let ([(from, from_weight), (to, to_weight)], len) = (self.pegs, self.len);
        let base = base.0.wrapping_add((line as u64) << Claim::LINE);
        let claim = |count: usize, from: u8, to: u8, disk: u64| {
            let pegs = u64::from(from) * from_weight + u64::from(to) * to_weight;
            Claim(base.wrapping_add(pegs + disk + ((count as u64) << Claim::LINE)))
        };
        let claims = claims.iter_mut().enumerate();
        let digit = |byte: &u8| u64::from(byte & 15);
        if len == 4
            && self.disk.is_empty()
            && self.pegs == [(0, 1 << Claim::FROM), (2, 1 << Claim::TO)]
        {
            // The shortest lines that programs write, `1 3`: with constants this is vectorized.
            let mut base = base;
            for ((_, slot), text) in claims.zip(text.as_chunks::<4>().0) {
                let word = u64::from(u32::from_le_bytes(*text));
                let pegs = (word & 0xff) << Claim::FROM | (word & 0xff_0000) << (Claim::TO - 16);
                (*slot, base) =
                    (Claim(base.wrapping_add(pegs)), base.wrapping_add(1 << Claim::LINE));
            }
        } else if self.disk.len() == 1 {
            for ((count, slot), text) in claims.zip(text.chunks_exact(len)) {
                *slot = claim(count, text[from], text[to], digit(&text[self.disk.start]));
            }
        } else {
            for ((count, slot), text) in claims.zip(text.chunks_exact(len)) {
                let disk =
                    text[self.disk.clone()].iter().fold(0, |disk, byte| disk * 10 + digit(byte));
                *slot = claim(count, text[from], text[to], disk);
            }
        }
    }
}

/// The shapes of recent lines, whose moves all have one wording.
#[derive(Default)]
pub(super) struct Shapes {
    shapes: Vec<Shape>,
    wording: Option<Wording>,
    names_disks: bool,
    claims: Vec<Claim>,
}

impl Shapes {
    pub(super) fn forget(&mut self) {
        self.shapes.clear();
        self.names_disks = false;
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
        let wording = statement.map(|statement| statement.wording).or(self.wording);
        if std::mem::replace(&mut self.wording, wording) != wording
            || self.shapes.len() == MOST_SHAPES
        {
            self.forget();
        }
        let shape = match &statement {
            Some(statement) => Shape::new(line).with(statement, pegs, named),
            None => Some(Shape::new(line)),
        };
        self.names_disks |= statement.is_some_and(|statement| statement.disk.is_some());
        self.shapes.extend(shape.map(Shape::tiled));
        self.claims.resize(BATCH, Claim(0));
    }

    /// Reads the lines at the start of `text` that have a known shape; the first is number `line`.
    /// Returns their moves, and how many lines and bytes they are.
    pub(super) fn read<'a>(
        &'a mut self,
        text: &'a [u8],
        line: u64,
    ) -> (Option<Batch<'a>>, usize, usize) {
        let found = read(&self.shapes, text, &mut self.claims);
        (self.batch(found, line, text), found.lines, found.bytes)
    }

    /// Reads one line, `text`, by its `short` form.
    pub(super) fn read_one<'a>(
        &'a mut self,
        short: &Short,
        text: &'a [u8],
        line: u64,
    ) -> Option<Batch<'a>> {
        let found = read(&self.shapes, &short.bytes, self.claims.get_mut(..1)?);
        self.batch(found, line, text)
    }

    fn batch<'a>(&'a self, found: Found, line: u64, text: &'a [u8]) -> Option<Batch<'a>> {
        let Found { moves, last_step, .. } = found;
        let wording = self.wording.filter(|_| moves > 0)?;
        Some(Batch {
            wording,
            line,
            claims: &self.claims[..moves],
            names_disks: self.names_disks,
            text: Some(text),
            last_step,
        })
    }
}

#[derive(Clone, Copy)]
struct Found {
    moves: usize,
    lines: usize,
    bytes: usize,
    last_step: Option<u32>,
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read(shapes: &[Shape], text: &[u8], claims: &mut [Claim]) -> Found {
    let (mut moves, mut lines, mut bytes, mut step) = (0, 0, 0, None);
    'lines: while lines < claims.len() {
        let rest = &text[bytes..];
        for shape in shapes {
            let count = if shape.line.fits::<LANES>(rest) {
                shape.count(rest, claims.len() - lines)
            } else {
                0
            };
            if count == 0 {
                continue;
            }
            if let Some(base) = shape.base {
                shape.extract(base, rest, lines, &mut claims[moves..moves + count]);
                moves += count;
                step = shape.step.clone().map(|digits| &rest[(count - 1) * shape.len..][digits]);
            }
            (lines, bytes) = (lines + count, bytes + count * shape.len);
            continue 'lines;
        }
        break;
    }
    let last_step = step.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
    Found { moves, lines, bytes, last_step }
}
