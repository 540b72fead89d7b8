//! Rows under a header that says which column is which: CSV, TSV and Markdown tables.

use super::statement::Statement;
use super::token::{Kind, Spanned, Token, says};
use super::words::Cue;
use super::{Evidence, Label};

pub(super) struct Table {
    /// `None` where only spaces part the columns.
    delimiter: Option<Kind>,
    width: usize,
    from: usize,
    to: usize,
    disk: Option<usize>,
    step: Option<usize>,
}

pub(super) enum Row {
    Move(Statement),
    /// It has part of a move.
    Broken,
    /// A total, a rule, or nothing.
    Blank,
    /// It is not cut into this table's columns.
    Outside,
}

fn cells(tokens: &[Token], delimiter: Option<Kind>) -> Vec<&[Token]> {
    let Some(delimiter) = delimiter else { return tokens.chunks(1).collect() };
    let mut quoted = false;
    let is_delimiter = |token: &Token| {
        quoted ^= token.kind == Kind::Quote;
        token.kind == delimiter && !quoted
    };
    tokens.split(is_delimiter).collect()
}

fn delimiter(tokens: &[Token]) -> Option<Kind> {
    let present = |kind: &Kind| tokens.iter().any(|token| token.kind == *kind);
    [Kind::Bar, Kind::Semicolon, Kind::Comma].into_iter().find(present)
}

/// The column of disks in a table that has both pegs in one column, and is read as prose.
pub(super) struct DiskColumn {
    delimiter: Kind,
    index: usize,
}

impl DiskColumn {
    pub(super) fn headed_by(tokens: &[Token]) -> Option<DiskColumn> {
        let delimiter = delimiter(tokens).filter(|_| tokens.iter().all(|t| t.label().is_none()))?;
        let cells = cells(tokens, Some(delimiter));
        let index = cells.iter().position(|cell| says(cell, Cue::Disk))?;
        let is_terse = |cell: &&[Token]| cell.iter().filter_map(Token::cue).count() <= 2;
        cells.iter().all(is_terse).then_some(DiskColumn { delimiter, index })
    }

    /// Puts the word "disk" before the number in this column.
    pub(super) fn name_disk(&self, tokens: &mut Vec<Token>) {
        let cells = cells(tokens, Some(self.delimiter));
        if let Some([number]) = cells.get(self.index).filter(|_| cells.len() > 1)
            && number.number().is_some()
        {
            let at = cells[..self.index].iter().map(|cell| cell.len() + 1).sum();
            tokens.insert(at, Token { kind: Kind::Word(Cue::Disk, 0), ..*number });
        }
    }
}

impl Table {
    /// The table that `tokens` are the header of, if they are one.
    pub(super) fn headed_by(tokens: &[Token]) -> Option<Table> {
        // The only numbers in a header head columns such as "Peg 1".
        let is_value = |at: usize| {
            tokens[at].number().is_some() && !(at > 1 && tokens[at - 1].cue() == Some(Cue::Peg))
        };
        if !says(tokens, Cue::To) || (0..tokens.len()).any(is_value) {
            return None;
        }
        let delimiter = delimiter(tokens);
        // Without a delimiter the "peg" of "from peg" is not a column.
        let words: Vec<Token> = tokens
            .iter()
            .copied()
            .filter(|token| {
                delimiter.is_some() || !matches!(token.cue(), Some(Cue::Peg | Cue::Number))
            })
            .collect();
        let cells = cells(&words, delimiter);
        // Nor is a sentence that goes on to explain `[disk, from, to]` a header.
        if cells[0].iter().skip(3).any(|token| token.kind == Kind::Open(true)) {
            return None;
        }
        let terse = |cell: &[Token]| {
            cell.iter().all(|token| token.label().is_none() && token.cue() != Some(Cue::Plain))
        };
        let column = |cue| cells.iter().position(|cell| says(cell, cue) && terse(cell));
        let (from, to) = (column(Cue::From).or(column(Cue::Of))?, column(Cue::To)?);
        let disk = column(Cue::Disk)
            .or_else(|| cells.iter().position(|cell| says(cell, Cue::Disk) && cell.len() <= 4));
        // `[move,disk,from,left,to,right]` and `Source -> Target` are no headers.
        let is_move = |token: &Token| token.label().is_some() || token.kind == Kind::Arrow;
        let between = cells[from.min(to)..from.max(to)]
            .iter()
            .any(|cell| cell.iter().all(is_move) && !cell.is_empty());
        let labelled = between || delimiter.is_none() && tokens.iter().any(is_move);
        let disk = disk.filter(|&disk| disk != from && disk != to);
        (from != to && !labelled).then(|| Table {
            delimiter,
            width: cells.len(),
            from,
            to,
            disk,
            step: column(Cue::Step),
        })
    }

    pub(super) fn row(&self, tokens: &[Token], pegs: usize) -> Row {
        let cells = cells(tokens, self.delimiter);
        if cells.len() <= self.from.max(self.to)
            || self.delimiter.is_none() && cells.len() != self.width
        {
            return Row::Outside;
        }
        // A cell holds a label, and perhaps a gloss as in "Peg A (left)", but no `n/a` or `NaN`.
        let label = |column: usize| {
            let cell = cells[column];
            let at = cell.iter().position(|token| token.label().is_some())?;
            let is_peg = !matches!(cell[at].kind, Kind::Letter(peg, _) if usize::from(peg) >= pegs);
            let alone = cell
                .iter()
                .filter(|token| token.kind != Kind::Quote && token.cue() != Some(Cue::Peg))
                .count()
                == 1;
            cell[at].label().filter(|_| alone || is_peg && cell.len() <= 6)
        };
        let is_sum = |label: Spanned<Label>| {
            label.value.as_number().is_some_and(|number| usize::from(number) > pegs)
        };
        let number = |column: Option<usize>| cells.get(column?)?.iter().find_map(Token::number);
        // Where no column is called "step", a leading number still is one.
        let leading = (0..self.from.min(self.to))
            .find(|&column| Some(column) != self.disk && number(Some(column)).is_some());
        let (disk, step) = (number(self.disk), number(self.step.or(leading)));
        match (label(self.from), label(self.to)) {
            (Some(from), Some(to)) if disk.or(step).is_none() && is_sum(from) && is_sum(to) => {
                Row::Blank
            }
            (Some(from), Some(to)) => {
                Row::Move(Statement { disk, step, ..Statement::plain(from, to, Evidence::Firm) })
            }
            (Some(_), None) | (None, Some(_)) if disk.or(step).is_some() => Row::Broken,
            _ if cells.len() == self.width => Row::Blank,
            _ => Row::Outside,
        }
    }
}
