//! Large whole numbers as people type and read them.

use crate::error::invalid;
use crate::{Result, UBig, excerpt};
use dashu_int::ops::BitTest;

/// Far above any step of any plan, and still instant to compute.
const MAX_BITS: usize = 1 << 20;

/// Reads `1000`, `1_000_000`, `1e18`, `2^63`, `2^64-1` or `1e9+7`. `what` names it in errors.
pub fn parse_number(text: &str, what: &str) -> Result<UBig> {
    let (text, shown) = (text.trim(), excerpt(text));
    if text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
        invalid!("{what} cannot be negative, and '{shown}' is; use 0 or more");
    }
    let digits = |part: &str| -> Result<UBig> {
        let plain = part.trim().replace('_', "");
        if plain.len() > MAX_BITS / 3 {
            invalid!("{what} '{shown}' is too large; use a smaller number");
        }
        match plain.parse() {
            Ok(number) if plain.bytes().all(|b| b.is_ascii_digit()) => Ok(number),
            _ => invalid!(
                "{what} must be a whole number, not '{shown}'; write it like 12, 1_000_000, \
                 1e18 or 2^63"
            ),
        }
    };
    let power = |base: UBig, exponent: &str| match usize::try_from(digits(exponent)?) {
        Ok(exponent) if base.bit_len().saturating_mul(exponent) <= MAX_BITS => {
            Ok(base.pow(exponent))
        }
        _ => invalid!("{what} '{shown}' is too large; use a smaller number"),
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
        Some(_) => invalid!("{what} cannot be negative, and '{shown}' is; use 0 or more"),
        None => Ok(value),
    }
}

/// [`parse_number`] for a number that must lie in `range`.
pub fn parse_bounded(text: &str, what: &str, range: std::ops::RangeInclusive<u64>) -> Result<u64> {
    match u64::try_from(parse_number(text, what)?) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => invalid!(
            "{what} must be from {} to {}, not {}",
            grouped(range.start()),
            grouped(range.end()),
            excerpt(text)
        ),
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: &impl std::fmt::Display) -> String {
    let digits = number.to_string();
    let mut out = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// A number short enough for a sentence: [`grouped`] to 30 digits, and `about 1.23e45` beyond.
pub fn brief(number: &UBig) -> String {
    let digits = number.to_string();
    match digits.len() {
        ..=30 => grouped(&digits),
        len => format!("about {}.{}e{}", &digits[..1], &digits[1..3], len - 1),
    }
}

/// "1 move", "1,023 moves".
pub fn counted(number: impl Into<UBig>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", brief(&number), if number.is_one() { "" } else { "s" })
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
