//! What the words around a label or a number say that it is.

use super::token::{Kind, Token};
use super::words::Cue;

/// A label or number, with what the words around it say.
#[derive(Clone, Copy)]
pub(super) struct Value {
    /// Its place among the tokens.
    pub at: usize,
    pub kind: Kind,
    pub role: Cue,
    /// Whether it follows a word such as "peg" or "de", or touches an arrow.
    marked: bool,
}

impl Value {
    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// Whether anything but its place suggests that it is a peg.
    pub(super) fn is_cued(&self) -> bool {
        self.marked || matches!(self.role, Cue::From | Cue::To)
    }
}

/// Whether `tokens` start with a word for "disk" that has no number after it.
fn is_bare_disk(tokens: &[Token]) -> bool {
    let mut kinds = tokens.iter().map(|token| token.kind).filter(|&kind| kind != Kind::Colon);
    matches!(kinds.next(), Some(Kind::Word(Cue::Disk, _)))
        && matches!(kinds.next(), Some(Kind::Letter(..) | Kind::Word(Cue::From | Cue::Of, _)))
}

/// The labels and numbers among `tokens`, each with its role.
pub(super) fn values(tokens: &[Token]) -> Vec<Value> {
    let mut values: Vec<Value> = Vec::with_capacity(8);
    let (mut role, mut marked, mut distance) = (Cue::Plain, false, 0);
    for (at, token) in tokens.iter().enumerate() {
        // The value just before this token, apart from a word such as 号.
        let skipped = usize::from(at > 0 && tokens[at - 1].cue() == Some(Cue::Number));
        let near = values.last().is_some_and(|last| last.at + 1 + skipped == at);
        let first = values.len() == 1;
        let awaits_peg = match tokens[..at].last().map(|before| before.kind) {
            Some(Kind::Arrow) => true,
            None | Some(Kind::Comma | Kind::Bar | Kind::Colon) => false,
            Some(_) => distance <= 3 && matches!(role, Cue::From | Cue::To),
        };
        match (token.kind, values.last_mut()) {
            (Kind::Number(_) | Kind::Letter(..) | Kind::Name(_), _) => {
                let reach = if matches!(role, Cue::Disk | Cue::Step) { 0 } else { 9 };
                let role = std::mem::replace(&mut role, Cue::Plain);
                let role = if distance <= reach { role } else { Cue::Plain };
                let marked = std::mem::take(&mut marked) && distance <= 6;
                values.push(Value { at, kind: token.kind, role, marked });
            }
            // In German and Turkish `2. Scheibe` may be the second disk. The other lines tell.
            (Kind::Stop, _) if at == 1 && is_bare_disk(&tokens[2..]) => {}
            (Kind::Stop | Kind::Close, Some(last)) if first && at == 1 && last.is_number() => {
                last.role = Cue::Step
            }
            (Kind::Word(Cue::StepAfter, _), Some(last)) if near && last.is_number() => {
                last.role = Cue::Step
            }
            (Kind::Word(Cue::Disk, _), Some(last)) if near && skipped == 1 && last.is_number() => {
                last.role = Cue::Disk
            }
            // 第2个盘, "the second disk".
            (Kind::Word(Cue::Disk, _), Some(last))
                if last.at + 2 == at
                    && last.at > 0
                    && last.is_number()
                    && [at - 3, at - 1].map(|at| tokens[at].cue())
                        == [Some(Cue::Ordinal), Some(Cue::Counter)] =>
            {
                last.role = Cue::Disk
            }
            (Kind::Word(Cue::Peg, _), Some(last)) if near && skipped == 1 => last.marked = true,
            (Kind::Word(Cue::FromAfter, _), Some(last)) => last.role = Cue::From,
            // In "from spare B to source A" the second word only names the peg.
            (Kind::Word(Cue::From | Cue::To | Cue::Via, _), _) if awaits_peg => marked = true,
            (Kind::Word(cue @ (Cue::From | Cue::To | Cue::Via | Cue::Disk | Cue::Step), _), _) => {
                (role, distance) = (cue, 0);
            }
            (Kind::Word(Cue::Peg | Cue::Of, _), _) => {
                (marked, distance) = (true, 0);
                role = if matches!(role, Cue::Disk | Cue::Step) { Cue::Plain } else { role };
            }
            (Kind::Arrow | Kind::BackArrow, last) => {
                role = Cue::Plain;
                if let Some(last) = last.filter(|last| !matches!(last.role, Cue::Disk | Cue::Step))
                {
                    (last.marked, marked, distance) = (true, true, 0);
                    last.role = if last.role == Cue::Via { Cue::Plain } else { last.role };
                }
            }
            (Kind::Comma | Kind::Semicolon, _) if role == Cue::Disk => role = Cue::Plain,
            _ => distance += token.length(),
        }
    }
    values
}
