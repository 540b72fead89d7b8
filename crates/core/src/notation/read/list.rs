//! A bracketed list of bracketed moves, such as `[[1,0,2], ...]`, on any number of lines.

use super::dump::is_position;
use super::outbox::Outbox;
use super::statement::{Grammar, Statement};
use super::token::{Kind, Token};
use super::{Evidence, Mark, Reading, Wording};

/// An item is cut off after this many tokens, which is more than any stack of a dump has.
const MOST_TOKENS: usize = 1 << 15;

struct Item {
    line: u64,
    tokens: Vec<Token>,
    /// How it was written, for messages.
    text: Vec<u8>,
}

pub(super) struct List {
    grammar: Grammar,
    /// 1 between the items.
    depth: usize,
    /// The items not yet passed on. The first few wait, because they may be a position.
    items: Vec<Item>,
    waiting: bool,
    /// Whether a word such as "format" leads into it.
    is_example: bool,
    /// Whether it is only a few items and an ellipsis so far.
    is_stub: bool,
    /// How many numbers a move has, once there has been a move.
    numbers: Option<usize>,
    /// The first item that was no move, until a move shows that this is a list of them.
    stray: Option<Mark>,
}

/// What a token did to the list.
#[derive(PartialEq)]
pub(super) enum State {
    Open,
    Closed,
    /// It is over, and the token is not part of it.
    Abandoned,
}

impl List {
    /// A list whose outer bracket has been read.
    pub(super) fn new(grammar: Grammar, is_example: bool) -> List {
        List {
            grammar,
            is_example,
            is_stub: false,
            depth: 1,
            items: Vec::new(),
            waiting: true,
            numbers: None,
            stray: None,
        }
    }

    /// Whether the items name their disks, if it is between two items and they are only numbers.
    pub(super) fn names_disks(&self) -> Option<bool> {
        let numbers = self.numbers.filter(|_| self.depth == 1 && self.items.is_empty())?;
        (2..=3).contains(&numbers).then_some(numbers == 3)
    }

    pub(super) fn push(
        &mut self,
        token: Token,
        text: &[u8],
        line: u64,
        out: &mut Outbox,
    ) -> Reading<State> {
        let fresh_item =
            self.depth == 2 && self.items.last().is_some_and(|item| item.tokens.is_empty());
        match (token.kind, self.depth) {
            (Kind::Fence | Kind::Answer, _) => return self.cut_off(out).map(|()| State::Abandoned),
            (Kind::Open(_), 1) => {
                self.is_stub = false;
                self.items.push(Item { line, tokens: Vec::new(), text: Vec::new() });
                self.depth = 2;
            }
            // What looked like an item is the start of another list.
            (Kind::Open(_), 2) if fresh_item => {
                self.cut_off(out)?;
                *self = List::new(self.grammar, self.is_example);
                return self.push(token, text, line, out);
            }
            (Kind::Open(_), _) => self.depth += 1,
            (Kind::Close, 1) => {
                let groups: Vec<&[Token]> =
                    self.items.iter().map(|item| &item.tokens[..]).collect();
                if !(self.waiting && is_position(&groups, self.grammar.pegs)) {
                    self.flush(out)?;
                }
                // It only showed the form of an answer, if another follows.
                if self.is_stub {
                    out.mark(Mark::Answer)?;
                }
                return Ok(State::Closed);
            }
            (Kind::Close, _) => {
                self.depth -= 1;
                let held: usize = self.items.iter().map(|item| item.tokens.len()).sum();
                if self.depth == 1
                    && (!self.waiting || self.items.len() > self.grammar.pegs || held > MOST_TOKENS)
                {
                    self.flush(out)?;
                }
            }
            (Kind::Ellipsis, 1) if self.is_example && self.waiting => return Ok(State::Abandoned),
            (Kind::Ellipsis | Kind::Word(..), 1) => {
                self.is_stub |= self.waiting && token.kind == Kind::Ellipsis;
                self.flush(out)?;
                match self.numbers {
                    None => return Ok(State::Abandoned),
                    Some(_) if token.kind == Kind::Ellipsis => out.mark(Mark::ListEllipsis)?,
                    Some(_) => {}
                }
            }
            (Kind::Quote, _) => {}
            (_, 2) => {
                if let Some(item) =
                    self.items.last_mut().filter(|item| item.tokens.len() < MOST_TOKENS)
                {
                    if item.text.len() < 200 {
                        let gap = !item.tokens.is_empty()
                            && !matches!(token.kind, Kind::Comma | Kind::Colon);
                        item.text.extend(gap.then_some(b' '));
                        item.text.extend(
                            text[token.start as usize..token.end as usize].iter().take(200),
                        );
                    }
                    item.tokens.push(token);
                }
            }
            _ => {}
        }
        Ok(State::Open)
    }

    /// Ends a list that was never closed. An unfinished item is left out.
    pub(super) fn cut_off(&mut self, out: &mut Outbox) -> Reading<()> {
        if self.depth > 1 {
            self.items.pop();
        }
        self.flush(out)?;
        if self.numbers.is_some() { out.mark(Mark::CutOff) } else { Ok(()) }
    }

    fn flush(&mut self, out: &mut Outbox) -> Reading<()> {
        self.waiting = false;
        for Item { line, tokens, text } in self.items.drain(..) {
            let text = [b"[", &text[..], b"]"].concat();
            let numbers = tokens.iter().filter_map(Token::number).count();
            let bare =
                tokens.iter().all(|token| matches!(token.kind, Kind::Number(_) | Kind::Comma));
            let statement = if bare { bare_item(&tokens) } else { self.grammar.statement(&tokens) };
            // In `[null, 0, 2]` a word stands in the place of a number.
            let keyed = tokens.iter().any(|token| token.kind == Kind::Colon);
            let statement = statement.filter(|statement| keyed || !statement.wording.is_weak());
            match statement.filter(|_| !bare || self.numbers.is_none_or(|first| first == numbers)) {
                Some(mut statement) => {
                    if self.numbers.is_none() {
                        self.numbers = Some(numbers);
                        out.mark(Mark::ListStart)?;
                        self.stray.take().map_or(Ok(()), |stray| out.mark(stray))?;
                    }
                    statement.wording = Wording::LISTED;
                    out.statement(statement, line, &text)?;
                }
                None => {
                    // Words in place of moves, such as "(and so on)", leave some out.
                    let gap = tokens.iter().any(|token| token.kind == Kind::Ellipsis)
                        || tokens.iter().any(|token| token.cue().is_some())
                            && !tokens
                                .iter()
                                .any(|token| matches!(token.kind, Kind::Comma | Kind::Colon));
                    let mark =
                        if gap { Mark::ListEllipsis } else { Mark::broken(true, line, &text) };
                    match self.numbers {
                        Some(_) => out.mark(mark)?,
                        None if !gap => drop(self.stray.get_or_insert(mark)),
                        None => {}
                    }
                }
            }
        }
        Ok(())
    }
}

/// `[from, to]`, `[disk, from, to]` or `[step, disk, from, to]`.
fn bare_item(tokens: &[Token]) -> Option<Statement> {
    let mut numbers = tokens.iter().filter(|token| token.number().is_some()).rev();
    let (to, from) = (numbers.next()?.label()?, numbers.next()?.label()?);
    let disk = numbers.next().and_then(Token::number);
    (numbers.count() <= 1)
        .then_some(Statement { disk, ..Statement::plain(from, to, Evidence::Listed) })
}
