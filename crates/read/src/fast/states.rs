//! The fast path for a position such as `[[3,2],[],[1]]` after each move.

use crate::terms::claim::Position;

/// The last position that was read. A move changes only the tops of two stacks, so the rest of
/// the next position is compared as bytes, and is not read again.
#[derive(Default)]
pub(crate) struct States {
    pub position: Position,
    /// For each stack, the text of all but its last two disks, and how many disks that is.
    bottoms: Vec<(Vec<u8>, usize)>,
}

/// The disk of one or two digits at the start of `text`, and the text after it.
fn disk(text: &[u8]) -> Option<(u32, &[u8])> {
    match *text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', ref rest @ ..] => {
            Some((u32::from((tens & 15) * 10 + (ones & 15)), rest))
        }
        [ones @ b'1'..=b'9', ref rest @ ..] => Some((u32::from(ones & 15), rest)),
        _ => None,
    }
}

fn after_comma(text: &[u8]) -> Option<&[u8]> {
    let rest = text.strip_prefix(b",")?;
    Some(rest.strip_prefix(b" ").unwrap_or(rest))
}

impl States {
    pub(crate) fn new(pegs: usize) -> States {
        States { position: Position::empty(pegs), bottoms: vec![(Vec::new(), 0); pegs] }
    }

    /// Reads the position at the start of `text`, and returns its length.
    pub(crate) fn read(&mut self, text: &[u8]) -> Option<usize> {
        let mut rest = text.strip_prefix(b"[")?;
        for (place, (stack, (bottom, count))) in
            self.position.stacks.iter_mut().zip(&mut self.bottoms).enumerate()
        {
            let start = if place > 0 { after_comma(rest)? } else { rest }.strip_prefix(b"[")?;
            if *count > 0 && !start.starts_with(bottom) {
                bottom.clear();
                *count = 0;
            }
            stack.disks.truncate(*count);
            rest = &start[bottom.len()..];
            // The text from each of the last two disks on.
            let mut tops = [rest; 2];
            while !stack.disks.is_empty() || !rest.starts_with(b"]") {
                let (disk, after) = disk(rest)?;
                stack.disks.push(disk);
                tops = [tops[1], rest];
                match after_comma(after) {
                    Some(next) => rest = next,
                    None => {
                        rest = after;
                        break;
                    }
                }
            }
            rest = rest.strip_prefix(b"]")?;
            bottom.extend_from_slice(&start[bottom.len()..start.len() - tops[0].len()]);
            *count = stack.disks.len().saturating_sub(2).max(*count);
        }
        Some(text.len() - rest.strip_prefix(b"]")?.len())
    }
}
