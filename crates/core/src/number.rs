//! Large whole numbers as people type and read them.

use crate::error::{Result, invalid};
use crate::mistakes::Subject;
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use hanoi_words::excerpt;
use std::ops::RangeInclusive;

/// Far above any step of any plan, and still instant to compute.
const MAX_BITS: usize = 1 << 20;

/// `text` with the full-width letters, digits and marks of a Chinese keyboard as their plain twins.
pub fn half_width(text: &str) -> String {
    let plain = |letter: char| match letter {
        '、' => ',',
        '【' => '[',
        '】' => ']',
        _ => unicode_hfwidth::to_standard_width(letter).unwrap_or(letter),
    };
    text.chars().map(plain).collect()
}

/// Reads `1000`, `1_000_000`, `1e18`, `2^63`, `2^64-1` or `1e9+7`. `what` names it in errors.
pub fn parse_number(text: &str, what: impl Into<Subject>) -> Result<UBig> {
    let plain = half_width(text);
    let (text, what): (_, Subject) = (plain.trim(), what.into());
    if text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        invalid!(Negative { what: what.clone(), text: excerpt(text) });
    }
    let digits = |part: &str| -> Result<UBig> {
        let plain = part.trim().replace('_', "");
        if plain.len() > MAX_BITS / 3 {
            invalid!(HugeNumber { what: what.clone(), text: excerpt(text) });
        }
        match plain.parse() {
            Ok(number) if plain.bytes().all(|b| b.is_ascii_digit()) => Ok(number),
            _ => invalid!(NotWhole { what: what.clone(), text: excerpt(text) }),
        }
    };
    let power = |base: UBig, exponent: &str| match usize::try_from(digits(exponent)?) {
        Ok(exponent) if base.bit_len().saturating_mul(exponent) <= MAX_BITS => {
            Ok(base.pow(exponent))
        }
        _ => invalid!(HugeNumber { what: what.clone(), text: excerpt(text) }),
    };
    let Some(mark) = text.find(['^', 'e', 'E']) else { return digits(text) };
    let (lead, rest) = (digits(&text[..mark])?, &text[mark + 1..]);
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let value = if text[mark..].starts_with('^') {
        power(lead, exponent)?
    } else {
        lead * power(10u8.into(), exponent)?
    };
    match offset.split_at_checked(1) {
        Some(("+", more)) => Ok(value + digits(more)?),
        Some((_, less)) if digits(less)? <= value => Ok(value - digits(less)?),
        Some(_) => invalid!(Negative { what: what.clone(), text: excerpt(text) }),
        None => Ok(value),
    }
}

/// [`parse_number`] for a number that must lie in `range`.
pub fn parse_bounded(
    text: &str,
    what: impl Into<Subject>,
    range: RangeInclusive<u64>,
) -> Result<u64> {
    let what = what.into();
    match u64::try_from(parse_number(text, what.clone())?) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => invalid!(OutOfRange {
            what,
            low: *range.start(),
            high: *range.end(),
            text: excerpt(text)
        }),
    }
}

/// Reads `3..8`, which includes both ends, or one number. Neither end may be past `most`.
pub fn parse_range(text: &str, what: Subject, most: u64) -> Result<RangeInclusive<u64>> {
    let text = &half_width(text);
    let has_other_mark = text.trim_start_matches('-').contains(['-', ',', ':']);
    if !text.contains("..") && has_other_mark && parse_number(text, what.clone()).is_err() {
        invalid!(NotARange { what, text: excerpt(text) });
    }
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let ends = [low, high.trim_start_matches('=')];
    if text.contains("..") && ends.iter().any(|end| end.trim().is_empty() || end.contains('.')) {
        invalid!(NotARange { what, text: excerpt(text) });
    }
    let [low, high] = ends.map(|end| parse_bounded(end, what.clone(), 0..=most));
    Ok(low?..=high?)
}

/// Serializes a number that may pass 2^53 as a decimal string.
pub(crate) fn decimal<S: serde::Serializer>(
    number: &UBig,
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    to.collect_str(number)
}

/// Reduces numbers modulo M, or leaves them exact when there is no M.
#[derive(Clone, Copy)]
pub(crate) struct Modulus(pub Option<u64>);

impl Modulus {
    pub(crate) fn reduce(self, number: UBig) -> UBig {
        match self.0 {
            Some(modulus) => (number % modulus).into(),
            None => number,
        }
    }
}
