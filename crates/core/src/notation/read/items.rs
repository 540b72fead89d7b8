//! The fast path within a bracketed list: items such as `[1,0,2]`, with nothing but commas, spaces
//! and line ends between them. It stops at anything else, and leaves that to the tokenizer.

use super::shape::BATCH;
use super::{Batch, Claim, Label, Wording};

/// Space between two items is followed for this many bytes at most.
const WIDEST_GAP: usize = 32;

/// A disk's number without leading zeros, and the text after it.
#[inline(always)]
fn disk(text: &[u8]) -> Option<(u32, &[u8])> {
    match *text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] => {
            Some((u32::from((tens & 15) * 10 + (ones & 15)), rest))
        }
        [ones @ b'1'..=b'9', ref rest @ ..] => Some((u32::from(ones & 15), rest)),
        _ => None,
    }
}

#[inline(always)]
fn peg(text: &[u8]) -> Option<(Label, &[u8])> {
    let (digit, rest) = text.split_first().filter(|(digit, _)| digit.is_ascii_digit())?;
    Some((Label::number(u32::from(digit & 15)), rest))
}

#[inline(always)]
fn comma(text: &[u8]) -> Option<&[u8]> {
    let rest = text.strip_prefix(b",")?;
    Some(rest.strip_prefix(b" ").unwrap_or(rest))
}

/// The next item, the line ends before it, and the text after it.
#[inline(always)]
fn item(text: &[u8], names_disks: bool) -> Option<(Claim, u64, &[u8])> {
    let (mut at, mut lines) = (0, 0);
    loop {
        match *text.get(at).filter(|_| at < WIDEST_GAP)? {
            b'[' => break,
            b',' | b' ' | b'\t' => {}
            b'\n' => lines += 1,
            b'\r' if text.get(at + 1) == Some(&b'\n') => {}
            _ => return None,
        }
        at += 1;
    }
    let (disk, rest) = match &text[at + 1..] {
        rest if names_disks => {
            disk(rest).and_then(|(disk, rest)| Some((Some(disk), comma(rest)?)))?
        }
        rest => (None, rest),
    };
    let (from, rest) = peg(rest)?;
    let (to, rest) = peg(comma(rest)?)?;
    Some((Claim::new(disk, from, to), lines, rest.strip_prefix(b"]")?))
}

/// Reads the items at the start of `text`, which is on `line`, into `claims`. Returns them, and how
/// many line ends and bytes they took.
pub(super) fn read<'a>(
    text: &[u8],
    line: u64,
    names_disks: bool,
    claims: &'a mut Vec<Claim>,
) -> Option<(Batch<'a>, u64, usize)> {
    let (mut rest, mut lines) = (text, 0);
    claims.clear();
    while claims.len() < BATCH
        && let Some((claim, line_ends, after)) = item(rest, names_disks)
    {
        (rest, lines) = (after, lines + line_ends);
        claims.push(Claim(claim.0 | lines << Claim::LINE));
    }
    let batch =
        Batch { wording: Wording::LISTED, line, claims, names_disks, text: None, last_step: None };
    (!batch.claims.is_empty()).then_some((batch, lines, text.len() - rest.len()))
}
