//! Positions that are printed among the moves, and must not be taken for them.

use super::shape::WIDTH;
use super::token::{Kind, Token};

/// Whether these groups of numbers are a position, one stack a peg, and not moves.
pub(super) fn is_position(groups: &[&[Token]], pegs: usize) -> bool {
    let plain = |token: &Token| matches!(token.kind, Kind::Number(_) | Kind::Comma | Kind::Quote);
    let stack =
        |group: &&[Token]| group.iter().filter_map(Token::number).map(|n| n.value).collect();
    if groups.len() != pegs || !groups.iter().all(|group| group.iter().all(plain)) {
        return false;
    }
    let stacks: Vec<Vec<u32>> = groups.iter().map(stack).collect();
    let mut disks = stacks.concat();
    disks.sort_unstable();
    stacks.iter().any(Vec::is_empty) || disks.windows(2).all(|pair| pair[0] != pair[1])
}

/// Removes each dump such as `[3, 2] [] [1]`.
pub(super) fn drop_positions(tokens: &mut Vec<Token>, pegs: usize) {
    let mut at = 0;
    while at < tokens.len() {
        let (mut groups, mut end) = (Vec::new(), at);
        while matches!(tokens.get(end).map(|token| token.kind), Some(Kind::Open(_))) {
            let inner = tokens[end + 1..]
                .iter()
                .take_while(|token| matches!(token.kind, Kind::Number(_) | Kind::Comma));
            let close = end + 1 + inner.count();
            if tokens.get(close).is_none_or(|token| token.kind != Kind::Close) {
                break;
            }
            groups.push(&tokens[end + 1..close]);
            let gap = tokens[close + 1..]
                .iter()
                .take_while(|token| matches!(token.kind, Kind::Comma | Kind::Bar));
            end = close + 1 + gap.count();
        }
        if is_position(&groups, pegs) {
            tokens.drain(at..end);
        } else {
            at = end.max(at + 1);
        }
    }
}

/// A line in which `[[]]` stands for a position, so that it has a shape.
pub(super) struct Short {
    pub bytes: [u8; WIDTH],
    pub len: usize,
    /// Where the position began.
    pub dump: usize,
}

/// `line` with its position shortened, if it plainly has one as `--states` writes it.
pub(super) fn shortened(line: &[u8], pegs: usize) -> Option<Short> {
    let dump = memchr::memchr(b'[', line).filter(|&at| line[at..].starts_with(b"[["))?;
    let (mut rest, mut seen) = (&line[dump + 1..], [false; 100]);
    for peg in 1..=pegs {
        rest = rest.strip_prefix(b"[")?;
        loop {
            let disk;
            (disk, rest) = match *rest {
                [b']', ..] => break,
                [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ..] => {
                    ((tens & 15) * 10 + (ones & 15), &rest[2..])
                }
                [ones @ b'1'..=b'9', ..] => (ones & 15, &rest[1..]),
                _ => return None,
            };
            if std::mem::replace(&mut seen[usize::from(disk)], true) {
                return None;
            }
            let Some(more) = rest.strip_prefix(b",") else { break };
            rest = more;
        }
        rest = rest.strip_prefix(if peg < pegs { b"]," } else { b"]]" })?;
    }
    let (mut bytes, mut len) = ([0; WIDTH], 0);
    for piece in [&line[..dump], b"[[]]", rest] {
        bytes.get_mut(len..len + piece.len())?.copy_from_slice(piece);
        len += piece.len();
    }
    Some(Short { bytes, len, dump })
}
