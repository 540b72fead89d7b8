//! Text to tokens. Markup and comments go no further than this, and all arrows become two kinds.

use crate::terms::Options;
use crate::terms::claim::{Label, Name, Named};
use crate::tokens::words::{LONGEST_UNSPACED, Meaning, Word, beside_copies, meaning};
use crate::tokens::{Kind, Token, colours};
use std::borrow::Cow;
use std::hash::BuildHasher;

/// Stands for a number that is negative or too large to be a peg or a disk.
const HUGE: u32 = u32::MAX - 1;

/// A word whose spelling does not matter, such as a fraction.
const FIGURE: Kind = Kind::Word(Word::Plain, 0);

/// Full-width letters, digits and signs as their twins in ASCII.
fn narrow(c: char) -> char {
    if c.is_ascii() {
        c
    } else {
        unicode_hfwidth::to_standard_width(c).filter(char::is_ascii).unwrap_or(c)
    }
}

fn digit(c: char) -> Option<u32> {
    // The zeros of Arabic, Persian, Devanagari, Bengali, Thai and full-width digits.
    let zeros = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];
    let other = || zeros.iter().map(|zero| (c as u32).wrapping_sub(*zero)).find(|&d| d < 10);
    if c.is_ascii() { c.to_digit(10) } else { other() }
}

/// Scripts are told apart, so that `从A柱` has a letter in it.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    European,
    /// Chinese, Japanese and Korean, where words run together.
    Unspaced,
    Other,
}

fn script(c: char) -> Option<Script> {
    match narrow(c) {
        c if c.is_ascii() => c.is_ascii_alphabetic().then_some(Script::European),
        '\u{300}'..='\u{36f}' | '°' => Some(Script::European),
        '\u{3041}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => Some(Script::Unspaced),
        c if !c.is_alphabetic() => None,
        ..='\u{52f}' | '\u{1e00}'..='\u{1fff}' => Some(Script::European),
        _ => Some(Script::Other),
    }
}

/// The length of the longest start of `text` whose characters all pass.
fn run(text: &str, mut pass: impl FnMut(char) -> bool) -> usize {
    text.find(|c| !pass(c)).unwrap_or(text.len())
}

fn lower_case(word: &str) -> Cow<'_, str> {
    match word.is_ascii() {
        true if !word.bytes().any(|byte| byte.is_ascii_uppercase()) => word.into(),
        _ => word.to_lowercase().into(),
    }
}

/// The tokens of `text`, and where its comment begins if it has one.
pub(crate) fn tokens(text: &str, options: &Options) -> (Vec<Token>, Option<usize>) {
    let (has_slash, tokens) = (text.contains('/'), Vec::with_capacity(12));
    let mut lexer = Lexer { text, options, at: 0, has_slash, tokens };
    let mut comment = None;
    while let Some(first) = text[lexer.at..].chars().next() {
        if matches!(narrow(first), '#' | '/') && lexer.name().is_none() && lexer.is_comment() {
            comment = Some(lexer.at);
            break;
        }
        let (kind, len) = if first == ' ' { (None, 1) } else { lexer.next(first) };
        kind.into_iter().for_each(|kind| lexer.push(kind, len));
        lexer.at += len;
    }
    if options.colours.is_empty() {
        return (lexer.tokens, comment);
    }
    (colours::settle(&lexer.tokens, options), comment)
}

struct Lexer<'a> {
    text: &'a str,
    options: &'a Options,
    at: usize,
    has_slash: bool,
    tokens: Vec<Token>,
}

impl Lexer<'_> {
    fn push(&mut self, kind: Kind, len: usize) {
        self.tokens.push(Token { kind, start: self.at as u32, end: (self.at + len) as u32 });
    }

    /// Whether a comment begins here. A `#` may also mark a heading, or be the sign for "number".
    fn is_comment(&self) -> bool {
        let (before, rest) = self.text.split_at(self.at);
        let Some(after) = rest.strip_prefix(['#', '＃']) else {
            return rest.starts_with("//") && self.dump().is_none();
        };
        let last = self.tokens.last();
        let may_number = last
            .is_none_or(|last| matches!(last.word(), Some(Word::Disk | Word::Step | Word::Move)));
        let ends_item = last.is_some_and(|last| matches!(last.kind, Kind::Comma | Kind::Close(_)));
        let is_digit = |c: char| c.is_ascii_digit();
        let numbers = if may_number { after.trim_start() } else { after }.starts_with(is_digit)
            && !ends_item
            || before.ends_with(is_digit);
        let heads_column = after.trim_start_matches(' ').starts_with([',', ';', '|', '\t']);
        let is_heading = after.starts_with('#') || before.ends_with('#');
        !(numbers || heads_column || is_heading || last.is_some_and(Token::is_peg_noun))
    }

    /// The longest of the user's names that starts here. Lone letters and numbers stay as they are.
    fn name(&self) -> Option<(Option<Kind>, usize)> {
        let (before, rest) = self.text.split_at(self.at);
        let is_part = |c: char| c.is_ascii_digit() || script(c) == Some(Script::European);
        let glued = |one: &str, other: &str| one.ends_with(is_part) && other.starts_with(is_part);
        let fits = |name: &String| {
            rest.split_at_checked(name.len()).is_some_and(|(head, tail)| {
                head.eq_ignore_ascii_case(name) && !glued(before, head) && !glued(head, tail)
            }) && name.parse::<u32>().is_err()
                && !matches!(name.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        };
        let found = (0..).zip(&self.options.names).filter(|(_, name)| fits(name));
        let (place, name) = found.max_by_key(|(_, name)| name.len())?;
        Some((Some(Kind::Name(Label::new(Name::Place(place)))), name.len()))
    }

    /// What a word in lower case means in this puzzle.
    fn meaning(&self, word: &str) -> Option<Meaning> {
        let has_colours = !self.options.colours.is_empty();
        let has_copies = !self.options.sizes.is_empty();
        let own = has_colours.then(|| colours::meaning(word)).flatten();
        let own = own.or_else(|| has_copies.then(|| beside_copies(word))?);
        own.map(Meaning::Word).or_else(|| meaning(word))
    }

    /// What a symbol such as a coloured circle means. It has a meaning only in some puzzles.
    fn symbol(&self, text: &str) -> Option<Meaning> {
        let is_plain = self.options.colours.is_empty() && self.options.sizes.is_empty();
        (!is_plain && !text.is_ascii()).then(|| self.meaning(text))?
    }

    fn is_colour(&self, c: char) -> bool {
        self.options.colours.iter().any(|&letter| char::from(letter) == c)
    }

    /// The position that starts here, if it is written like `3,2//1` or `2r/b/`.
    fn dump(&self) -> Option<&str> {
        let is_part = |c: char| matches!(c, '0'..='9' | ',' | '/') || self.is_colour(c);
        let (before, rest) = self.text.split_at(self.at);
        let dump = (!before.ends_with(is_part)).then(|| &rest[..run(rest, is_part)])?;
        let disks = || dump.split([',', '/']).filter(|disk| !disk.is_empty());
        let is_disk =
            |disk: &str| disk.parse().is_ok_and(|disk: usize| disk <= self.options.largest());
        let is_date = dump.split('/').all(|part| part.parse::<u32>().is_ok());
        let stacks = dump.bytes().filter(|&byte| byte == b'/').count() + 1;
        (stacks == self.options.pegs && disks().count() > 0 && (!is_date || disks().all(is_disk)))
            .then_some(dump)
    }

    /// The token that starts with `first`, if what stands here is one, and its length.
    fn next(&mut self, first: char) -> (Option<Kind>, usize) {
        if !self.options.names.is_empty()
            && let Some(name) = self.name()
        {
            return name;
        }
        let (before, rest) = self.text.split_at(self.at);
        let (len, after) = (first.len_utf8(), &rest[first.len_utf8()..]);
        let kind = match narrow(first) {
            c if self.has_slash
                && (matches!(c, '0'..='9' | '/') || self.is_colour(c))
                && let Some(dump) = self.dump() =>
            {
                // A colour alone is a disk of size 1.
                let sized =
                    |item: &str| if item.starts_with(char::is_alphabetic) { "1" } else { "" };
                let items = dump.split_inclusive([',', '/']).flat_map(|item| [sized(item), item]);
                let (len, dump) =
                    (dump.len(), format!("[{}]", String::from_iter(items).replace('/', "][")));
                tokens(&dump, self.options).0.iter().for_each(|token| self.push(token.kind, len));
                return (None, len);
            }
            c if digit(c).is_some() => return self.number(),
            c if let Some(script) = script(c) => return self.letters(script),
            '\\' => return self.command(),
            '<' => return self.angle(len),
            '.' if rest.starts_with("...") => {
                return (Some(Kind::Ellipsis), run(rest, |c| c == '.'));
            }
            // A colour code.
            '\u{1b}' if after.starts_with('[') => {
                let code = 2 + run(&after[1..], |c| c.is_ascii_digit() || c == ';');
                return (
                    None,
                    code + usize::from(rest[code..].starts_with(|c: char| c.is_ascii_alphabetic())),
                );
            }
            '=' => {
                let len = run(rest, |c| c == first);
                return (
                    (len < 3 * first.len_utf8() && !rest[len..].starts_with('>'))
                        .then_some(Kind::Colon),
                    len,
                );
            }
            '>' | '→' | '⇒' | '⇨' | '⇢' | '↦' | '⟶' | '⟹' | '⮕' | '»' | '▶' | '►' => {
                Kind::Arrow
            }
            '\u{2794}'..='\u{27be}' => Kind::Arrow,
            '←' | '⇐' | '⟵' | '⬅' => Kind::BackArrow,
            // A label over an arrow, as in `A \xrightarrow{1} C`, stands between two arrows.
            '}' if before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with("arrow{") => {
                Kind::Arrow
            }
            c @ ('[' | '(' | '{') => Kind::Open(c as u8),
            ']' => Kind::Close(b'['),
            ')' => Kind::Close(b'('),
            '}' => Kind::Close(b'{'),
            ',' | '،' => Kind::Comma,
            ';' => Kind::Break,
            '.' | '。' | '、' | '!' => Kind::Stop,
            ':' => Kind::Colon,
            '?' => Kind::Question,
            '|' | '\t' | '│' => Kind::Bar,
            '—' | '–' if before.ends_with(' ') && after.starts_with(' ') => Kind::Dash,
            '…' | '⋮' | '⋯' => Kind::Ellipsis,
            '^' => FIGURE,
            _ if let Some(Meaning::Word(word)) = self.symbol(&rest[..len]) => Kind::Word(word, 0),
            _ => return (None, len),
        };
        // An arrow that opens a line is a bullet, and `-->>` is one arrow.
        let is_extra =
            kind == Kind::Arrow && self.tokens.last().is_none_or(|last| last.kind == kind);
        (Some(kind).filter(|_| !is_extra), len)
    }

    /// A command of LaTeX, or an escape of JSON.
    fn command(&self) -> (Option<Kind>, usize) {
        let after = self.text[self.at..].trim_start_matches(['\\', '＼']);
        let slashes = self.text.len() - self.at - after.len();
        let name = &after[..run(after, |c| c.is_ascii_alphabetic())];
        let code =
            after.strip_prefix('u').and_then(|rest| u32::from_str_radix(rest.get(..4)?, 16).ok());
        let (kind, len) = match name {
            _ if let Some(escaped) = code.and_then(char::from_u32) => {
                // At the start of a line, an arrow would be a bullet.
                let (found, _) = tokens(&format!("1 {escaped}"), self.options);
                (found.get(1).map(|token| token.kind), 5)
            }
            // The brackets of `\[ ... \]` only mark mathematics.
            "" => (None, usize::from(after.starts_with(['[', ']', '(', ')']))),
            // The bracket of `\xrightarrow{1}` goes with it.
            "xrightarrow" if after[name.len()..].starts_with('{') => {
                (Some(Kind::Arrow), name.len() + 1)
            }
            _ if name == "to" || name.ends_with("ightarrow") => (Some(Kind::Arrow), name.len()),
            _ if name.ends_with("eftarrow") => (Some(Kind::BackArrow), name.len()),
            _ if name.ends_with("dots") => (Some(Kind::Ellipsis), name.len()),
            _ if name.starts_with('n') => (Some(Kind::Break), 1),
            _ => (None, name.len()),
        };
        (kind, slashes + len)
    }

    /// What opens with `<`, which has `len` bytes: an arrow, or a tag of HTML.
    fn angle(&self, len: usize) -> (Option<Kind>, usize) {
        let after = &self.text[self.at + len..];
        let shaft = run(after, |c| matches!(c, '-' | '=' | '—'));
        if shaft > 0 {
            let points_both_ways = after[shaft..].starts_with('>');
            let kind = if points_both_ways { FIGURE } else { Kind::BackArrow };
            return (Some(kind), len + shaft + usize::from(points_both_ways));
        }
        let name = &after[..run(after, |c| c.is_ascii_alphanumeric() || "/|_".contains(c))];
        match after[name.len()..].starts_with('>') {
            true => (Some(Kind::Break), len + name.len() + 1),
            false => (None, len),
        }
    }

    fn letters(&self, of: Script) -> (Option<Kind>, usize) {
        let (before, rest) = self.text.split_at(self.at);
        let listed = |text: &str| {
            let ends = text.char_indices().map(|(at, c)| at + c.len_utf8()).take(LONGEST_UNSPACED);
            ends.filter(|&end| self.meaning(&text[..end]).is_some()).last()
        };
        // A capital starts a word after a small letter, as in `fromPeg`, and before small letters,
        // as in `to CMove` where line ends are missing.
        let (mut len, mut lower) = (0, false);
        for (at, c) in rest.char_indices().take_while(|&(_, c)| script(c) == Some(of)) {
            let starts_word = match of {
                Script::Unspaced => listed(&rest[at..]).is_some(),
                _ => {
                    c.is_uppercase()
                        && (lower
                            || matches!(rest.as_bytes()[at..], [_, b'a'..=b'z', b'a'..=b'z', ..]))
                }
            };
            if starts_word && at > 0 {
                break;
            } else if starts_word && of == Script::Unspaced {
                len = listed(rest).unwrap_or_default();
                break;
            }
            (len, lower) = (at + c.len_utf8(), c.is_lowercase());
        }
        let (text, after) = rest.split_at(len);
        let mut chars = text.chars().map(narrow);
        let letter = chars.next().filter(|c| c.is_ascii() && chars.next().is_none());
        // The end of "it's".
        let is_ending = before
            .strip_suffix(['\'', '’'])
            .is_some_and(|stem| stem.ends_with(char::is_alphabetic));
        let digits = letter.map_or(0, |_| run(after, |c| c.is_ascii_digit()));
        let size = after[..digits].parse::<u32>().ok();
        let kind = match letter {
            Some('e' | 'E') if after.starts_with(".g") => {
                return (
                    Some(Kind::Word(Word::Mention, 0)),
                    len + 2 + usize::from(after.starts_with(".g.")),
                );
            }
            Some('y' | 'Y') if after.starts_with("/n") || after.starts_with("/N") => {
                return (Some(FIGURE), len + 2);
            }
            Some('n' | 'N') if after.starts_with("-1") => {
                return (Some(Kind::Word(Word::Several, 0)), len + 2);
            }
            // `R2` is the red disk 2, and `x2` makes a move twice.
            Some(letter) if self.is_colour(letter.to_ascii_lowercase()) && size.is_some() => {
                return (Some(colours::disk(size, letter as u8)), len + digits);
            }
            Some('x') if !self.options.sizes.is_empty() && size > Some(1) => {
                return (Some(Kind::Word(Word::Several, 0)), len + digits);
            }
            // `D1` and `T2` are a noun and a number.
            Some(letter) if after.starts_with(|c: char| c.is_ascii_digit()) => Kind::Word(
                if matches!(letter, 'd' | 'D') { Word::Disk } else { Word::Peg },
                letter.into(),
            ),
            Some(letter) if !is_ending => Kind::Letter(letter as u8),
            _ if after.starts_with("(s)") => {
                return (Some(self.word(&format!("{text}s"))), len + 3);
            }
            _ => self.word(text),
        };
        (Some(kind), len)
    }

    fn word(&self, text: &str) -> Kind {
        let lower = &*lower_case(text);
        let hash = rustc_hash::FxBuildHasher.hash_one(lower) as u32;
        match self.meaning(lower) {
            // "1 disk" and "2 disks" are one shape of heading.
            Some(Meaning::Word(word @ (Word::Disk | Word::Disks))) => Kind::Word(word, 1),
            Some(Meaning::Word(word)) => Kind::Word(word, hash),
            Some(Meaning::Name(name)) => Kind::Name(Label::new(name)),
            None => Kind::Word(Word::Plain, hash),
        }
    }

    fn number(&self) -> (Option<Kind>, usize) {
        let (before, rest) = self.text.split_at(self.at);
        let digits = |text: &str| run(text, |c| digit(c).is_some());
        let (whole, after) = rest.split_at(digits(rest));
        let add = |number: u32, digit| number.saturating_mul(10).saturating_add(digit);
        // A hyphen is a sign only after a word or in a list: not in `1-3`, `-1-` or as a bullet.
        let negative = before
            .strip_suffix('-')
            .is_some_and(|lead| lead.ends_with([' ', ',', '[', '(', ';', '>']))
            && !after.starts_with('-')
            && self.tokens.last().is_some_and(|last| !last.is_slot());
        let value = whole.chars().filter_map(digit).fold(0, add);
        let value = if negative || value >= Named::FIRST { HUGE } else { value };
        let tail = after.strip_prefix(['.', '/']).map_or("", |tail| &tail[..digits(tail)]);
        let len = whole.len() + 1 + tail.len();
        match after.as_bytes().first() {
            _ if tail.is_empty() => (Some(Kind::Number(value)), whole.len()),
            // `2.0` is 2, and `2/7` is step 2 of 7.
            Some(b'.') if tail.bytes().any(|digit| digit != b'0') => (Some(FIGURE), len),
            _ => (Some(Kind::Number(value)), len),
        }
    }
}
