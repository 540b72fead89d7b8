//! Rows under a header that says which column is which: CSV, TSV and Markdown tables.

use super::statement::Statement;
use super::token::{Kind, Spanned, Token};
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

impl Table {
    /// The table that `tokens` are the header of, if they are one.
    pub(super) fn headed_by(tokens: &[Token]) -> Option<Table> {
        let has = |cell: &[Token], cue| cell.iter().any(|token| token.cue() == Some(cue));
        // The only numbers in a header head columns such as "Peg 1".
        let is_value = |at: usize| {
            tokens[at].number().is_some() && !(at > 1 && tokens[at - 1].cue() == Some(Cue::Peg))
        };
        if !has(tokens, Cue::To) || (0..tokens.len()).any(is_value) {
            return None;
        }
        let present = |kind: &Kind| tokens.iter().any(|token| token.kind == *kind);
        let delimiter = [Kind::Bar, Kind::Semicolon, Kind::Comma].into_iter().find(present);
        // Without a delimiter the "peg" of "from peg" is not a column.
        let words: Vec<Token> = tokens
            .iter()
            .copied()
            .filter(|token| {
                delimiter.is_some() || !matches!(token.cue(), Some(Cue::Peg | Cue::Number))
            })
            .collect();
        let cells = cells(&words, delimiter);
        let terse = |cell: &[Token]| {
            cell.iter().all(|token| token.label().is_none() && token.cue() != Some(Cue::Plain))
        };
        let column = |cue| cells.iter().position(|cell| has(cell, cue) && terse(cell));
        let (from, to) = (column(Cue::From).or(column(Cue::Of))?, column(Cue::To)?);
        let disk = column(Cue::Disk)
            .or_else(|| cells.iter().position(|cell| has(cell, Cue::Disk) && cell.len() <= 4));
        let labelled = delimiter.is_none() && tokens.iter().any(|token| token.label().is_some());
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
