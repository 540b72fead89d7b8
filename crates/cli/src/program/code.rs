//! The little that has to be known of a program's text: its words and numbers outside comments and
//! strings. It works on bytes, because a source file may be in any encoding.

use std::ops::Range;

/// The end of a line is looked for among this many bytes.
const LONGEST_LINE: usize = 4096;

/// The length of the start of `text` up to and with `end`, which a backslash may escape.
fn through(text: &[u8], end: &[u8], escapes: bool) -> Option<usize> {
    let mut at = 0;
    while !text.get(at..)?.starts_with(end) {
        at += if escapes && text.get(at) == Some(&b'\\') { 2 } else { 1 };
    }
    Some(at + end.len())
}

/// The length of the comment or the string with which `text` begins. One that is never closed runs to
/// the end. A quote that its line does not close begins no string, as that of a lifetime in Rust.
fn skipped(text: &[u8], comment: &str) -> Option<usize> {
    let near = &text[..text.len().min(LONGEST_LINE)];
    let line = &near[..memchr::memchr2(b'\n', b'\r', near).unwrap_or(near.len())];
    let long = |start: &str, end: &str, escapes| {
        let rest = text.strip_prefix(start.as_bytes())?;
        Some(start.len() + through(rest, end.as_bytes(), escapes).unwrap_or(rest.len()))
    };
    let short = || Some(1 + through(&line[1..], &line[..1], true)?);
    match text[0] {
        _ if text.starts_with(comment.as_bytes()) => Some(line.len()),
        b'/' if comment == "//" => long("/*", "*/", false),
        b'"' => long("\"\"\"", "\"\"\"", true).or_else(short),
        b'\'' => long("'''", "'''", true).or_else(short),
        b'`' => long("`", "`", true),
        _ => None,
    }
}

/// The places of the words, numbers and marks of a text whose line comments begin with `comment`.
/// A number keeps its fraction, and a name keeps its dots.
pub fn tokens(text: &[u8], comment: &str) -> Vec<Range<usize>> {
    let is_part =
        |byte: &u8| byte.is_ascii_alphanumeric() || b"_.$".contains(byte) || !byte.is_ascii();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let rest = &text[at..];
        if b"#/\"'`".contains(&rest[0])
            && let Some(len) = skipped(rest, comment)
        {
            at += len;
            continue;
        }
        let len = rest.iter().take_while(|byte| is_part(byte)).count().max(1);
        if !rest[0].is_ascii_whitespace() {
            tokens.push(at..at + len);
        }
        at += len;
    }
    tokens
}

/// What a file of Java has to be called, and the full name of its class that has `main`.
pub fn java_names(text: &[u8]) -> (String, String) {
    let words: Vec<_> =
        tokens(text, "//").into_iter().map(|at| String::from_utf8_lossy(&text[at])).collect();
    let (mut package, mut class, mut public, mut main) = (String::new(), "Main", None, None);
    let (mut depth, mut is_public) = (0, false);
    for two in words.windows(2) {
        match (&*two[0], depth) {
            ("{", _) => (depth, is_public) = (depth + 1, false),
            ("}", _) => depth -= 1,
            ("package", 0) => package = format!("{}.", two[1]),
            ("public", 0) => is_public = true,
            ("class" | "interface" | "enum" | "record", 0) => {
                class = &two[1];
                public = public.or(is_public.then_some(class));
            }
            ("void", _) if two[1] == "main" => main = main.or(Some(class)),
            _ => {}
        }
    }
    // A name that is no identifier must not become a path or an option.
    let is_name = |name: &&str| name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let file = public.filter(is_name).unwrap_or("Main");
    (format!("{file}.java"), package + main.filter(is_name).unwrap_or(file))
}
