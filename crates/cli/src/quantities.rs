//! Sizes and times in options. Their numbers may be spelled like those of any other option.

use crate::words::Complaint;
use bytesize::ByteSize;
use hanoi_core::{excerpt, half_width, parse_number};
use std::time::Duration;

/// `text` with the number before its unit in plain digits, so that `1e3ms` becomes `1000ms`.
fn with_plain_number(text: &str) -> String {
    let text = half_width(text.trim());
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    parse_number(number, "").map_or_else(|_| text.clone(), |number| format!("{number}{unit}"))
}

/// Reads a size such as `512MiB` or `2^30`, in bytes.
pub fn bytes(text: &str) -> Result<u64, Complaint> {
    let size = with_plain_number(text).parse::<ByteSize>();
    size.map(|size| size.0).map_err(|_| Complaint::NotASize { text: excerpt(text) })
}

/// The Chinese units of time with their English names. A word comes before any shorter one that is part of it.
const CHINESE_UNITS: [(&str, &str); 10] = [
    ("纳秒", "ns"),
    ("微秒", "us"),
    ("毫秒", "ms"),
    ("秒钟", "s"),
    ("秒", "s"),
    ("分钟", "min"),
    ("分", "min"),
    ("小时", "h"),
    ("时", "h"),
    ("天", "d"),
];

/// Reads a time such as `250ms`, `1h 30m` or `1秒`.
pub fn time(text: &str) -> Result<Duration, Complaint> {
    let english =
        CHINESE_UNITS.iter().fold(text.to_string(), |text, (unit, name)| text.replace(unit, name));
    let time = humantime::parse_duration(&with_plain_number(&english));
    time.map_err(|_| Complaint::NotATime { text: excerpt(text) })
}
