//! Moves with one field a line, as in YAML: `disk: 1`, `from: A`, `to: C`.

use super::statement::Statement;
use super::token::{Kind, Spanned, Token};
use super::words::Cue;
use super::{Evidence, Label};

#[derive(Default)]
pub(super) struct Fields {
    /// Whether a record names its disk before it is complete. If not, disks go unchecked.
    disk_first: Option<bool>,
    disk: Option<Spanned<u32>>,
    from: Option<Spanned<Label>>,
    to: Option<Spanned<Label>>,
}

impl Fields {
    /// `None` unless the line is one field. Otherwise the move that it completes, if any.
    pub(super) fn read(&mut self, tokens: &[Token]) -> Option<Option<Statement>> {
        let matters = |token: &&Token| {
            token.kind != Kind::Comma && !matches!(token.cue(), Some(Cue::Peg | Cue::Number))
        };
        let words: Vec<&Token> = tokens.iter().filter(matters).take(4).collect();
        let [key, Token { kind: Kind::Colon, .. }, value] = words[..] else { return None };
        match key.cue()? {
            Cue::Disk => self.disk = Some(value.number()?),
            Cue::From => self.from = Some(value.label()?),
            Cue::To => self.to = Some(value.label()?),
            _ => return None,
        }
        let Some((from, to)) = self.from.zip(self.to) else { return Some(None) };
        let disk = self.disk.take();
        let disk = self.disk_first.get_or_insert(disk.is_some()).then_some(disk).flatten();
        (self.from, self.to) = (None, None);
        // Once only, this is more likely a statement of the puzzle.
        Some(Some(Statement { disk, ..Statement::plain(from, to, Evidence::Wordy) }))
    }
}
