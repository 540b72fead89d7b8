//! Reads text whose notation nobody named: lines of prose, tables, and bracketed lists.

use super::dump::drop_positions;
use super::fields::Fields;
use super::list::{List, State};
use super::outbox::Outbox;
use super::remark::takes_back;
use super::split::Phrase;
use super::statement::{Grammar, Statement};
use super::table::{DiskColumn, Row, Table};
use super::token::{Kind, Token, says};
use super::tokenizer::Tokenizer;
use super::words::Cue;
use super::{Halt, Line, LineReader, Mark, Outcome, Reading};

/// An unfinished line is read once it has this many tokens, and keeps only its last moves.
const LONG_LINE: usize = 2048;

pub(super) struct Free<'a> {
    tokenizer: Tokenizer<'a>,
    grammar: Grammar,
    /// Whether only a list of triples is allowed.
    triples_only: bool,
    /// The tokens of this line that lie outside any list.
    tokens: Vec<Token>,
    list: Option<List>,
    /// Whether the last token was a square bracket, which opens a list if a bracket follows.
    after_bracket: bool,
    table: Option<Table>,
    disk_column: Option<DiskColumn>,
    fields: Fields,
    /// Whether there has been anything but space, empty brackets and headers.
    has_text: bool,
}

fn has(tokens: &[Token], kind: Kind) -> bool {
    tokens.iter().any(|token| token.kind == kind)
}

/// Whether a line is a Markdown heading, is all in bold, or leads up to something with a colon.
fn is_heading(text: &str) -> bool {
    let text = text.trim();
    text.starts_with("##")
        || text.starts_with("**") && text.ends_with("**")
        || text.trim_end_matches('*').ends_with([':', '：'])
}

/// Whether a line starts a run of a program, as `$ ./hanoi 3`, `n = 3` and "Number of disks" do.
fn starts_a_run(text: &str, tokens: &[Token]) -> bool {
    ["$ ", ">>> ", "n = ", "n="].iter().any(|start| text.starts_with(start))
        || says(tokens, Cue::Disks)
}

/// Whether a line is nothing but a route such as `A->B->C`.
fn is_two_moves_in_one(tokens: &[Token]) -> bool {
    use Kind::{Arrow, Letter};
    let route = tokens.last_chunk().map(|route: &[Token; 5]| route.map(|token| token.kind));
    matches!(route, Some([Letter(..), Arrow, Letter(..), Arrow, Letter(..)]))
        && tokens.len() <= 7
        && tokens.iter().all(|token| token.cue().is_none())
}

impl<'a> Free<'a> {
    pub(super) fn new(pegs: usize, names: &'a [String], triples_only: bool) -> Self {
        let tokenizer = Tokenizer { pegs, names, in_comment: false };
        let (list, table, tokens) = (None, None, Vec::new());
        Free {
            tokenizer,
            grammar: Grammar { pegs },
            triples_only,
            tokens,
            list,
            after_bracket: false,
            table,
            disk_column: None,
            fields: Fields::default(),
            has_text: false,
        }
    }

    /// Gives a token to the open list, or else to the line. Returns whether the line got it.
    fn route(&mut self, token: Token, line: &Line, out: &mut Outbox) -> Reading<bool> {
        let opens = std::mem::take(&mut self.after_bracket) && matches!(token.kind, Kind::Open(_));
        if opens {
            self.tokens.pop_if(|bracket| bracket.kind == Kind::Open(true));
            let list = List::new(self.grammar, says(&self.tokens, Cue::Example));
            (self.list, self.has_text) = (Some(list), true);
        }
        if let Some(list) = &mut self.list {
            let state = list.push(token, line.text.as_bytes(), line.number, out)?;
            if state != State::Open {
                self.list = None;
            }
            if state != State::Abandoned {
                return Ok(false);
            }
        }
        self.after_bracket = token.kind == Kind::Open(true);
        if matches!(token.kind, Kind::Fence | Kind::Answer) {
            self.read_tokens(line, true, out)?;
            (self.table, self.disk_column) = (None, None);
            if token.kind == Kind::Answer {
                out.mark(Mark::Answer)?;
            }
            out.pause()?;
            return Ok(false);
        }
        self.tokens.push(token);
        Ok(true)
    }

    /// Reads the tokens gathered so far. Unless they are `complete`, the last moves stay behind.
    fn read_tokens(&mut self, line: &Line, complete: bool, out: &mut Outbox) -> Reading<Outcome> {
        let mut tokens = std::mem::take(&mut self.tokens);
        let text = line.text.as_bytes();
        if let Some(table) = Table::headed_by(&tokens).filter(|_| complete) {
            self.table = Some(table);
            self.disk_column = None;
            return out.pause().map(|()| Outcome::Other);
        } else if let Some(column) = DiskColumn::headed_by(&tokens).filter(|_| complete) {
            self.disk_column = Some(column);
            self.has_text = true;
            return out.pause().map(|()| Outcome::Other);
        }
        self.has_text |= tokens.iter().any(|token| {
            !matches!(
                token.kind,
                Kind::Open(_) | Kind::Close | Kind::Bar | Kind::Comma | Kind::Semicolon
            )
        });
        let row = self
            .table
            .as_ref()
            .filter(|_| complete)
            .map(|table| table.row(&tokens, self.grammar.pegs));
        let mark = match row.unwrap_or(Row::Outside) {
            Row::Move(statement) => {
                return Ok(out
                    .statement(statement, line.number, text)?
                    .map_or(Outcome::Other, Outcome::Move));
            }
            Row::Broken => Mark::broken(false, line.number, text),
            Row::Blank if has(&tokens, Kind::Ellipsis) => Mark::Ellipsis,
            Row::Blank => return Ok(Outcome::Nothing),
            Row::Outside => {
                self.disk_column.iter().for_each(|column| column.name_disk(&mut tokens));
                tokens.retain(|token| token.kind != Kind::Quote);
                drop_positions(&mut tokens, self.grammar.pegs);
                return if complete {
                    self.read_prose(&tokens, line, out)
                } else {
                    self.read_start(tokens, line, out)
                };
            }
        };
        out.mark(mark).map(|()| Outcome::Other)
    }

    /// Reads a whole line that is no part of a table.
    fn read_prose(&mut self, tokens: &[Token], line: &Line, out: &mut Outbox) -> Reading<Outcome> {
        let text = line.text.as_bytes();
        if let Some(completed) = self.fields.read(tokens) {
            completed.map(|statement| out.statement(statement, line.number, text)).transpose()?;
            return Ok(Outcome::Other);
        }
        let taken = out.taken;
        let corrects = takes_back(tokens);
        if corrects {
            out.mark(Mark::correction(None, line.number, text))?;
        }
        let (mut phrases, heading) = (self.grammar.line(tokens), is_heading(line.text));
        let labelled =
            phrases.first().is_some_and(|first| has(&tokens[..first.0.end], Kind::Colon));
        let words: u32 = tokens.iter().map(Token::length).sum();
        match &mut phrases[..] {
            [] if is_two_moves_in_one(tokens) => {
                out.mark(Mark::broken(false, line.number, text))?
            }
            // Another list may begin after a heading, a correction, a prompt or a sentence, or on
            // one line.
            [] if corrects
                || starts_a_run(line.text, tokens)
                || words >= if heading { 1 } else { 12 } =>
            {
                out.pause()?
            }
            [] => {}
            [(_, only)] => only.heading = heading,
            _ if labelled => out.pause()?,
            _ => {}
        }
        // Dots in a drawing, or trailing after a line's one move, leave nothing out.
        let dots_count = match phrases.len() {
            1 => tokens.windows(2).any(|pair| {
                matches!(pair[0].kind, Kind::Comma | Kind::Semicolon)
                    && pair[1].kind == Kind::Ellipsis
            }),
            _ => !has(tokens, Kind::Bar) && !says(tokens, Cue::Example),
        };
        let statement = self.send(tokens, &phrases, dots_count, line, out)?;
        Ok(match (statement, phrases.len()) {
            _ if corrects
                || phrases.is_empty() && out.taken != taken
                || dots_count && has(tokens, Kind::Ellipsis) =>
            {
                Outcome::Other
            }
            (Some(statement), 1) => Outcome::Move(statement),
            (_, 0) => Outcome::Nothing,
            _ => Outcome::Other,
        })
    }

    /// Reads all but the last moves of the start of a long line, and keeps the rest for later.
    fn read_start(
        &mut self,
        mut tokens: Vec<Token>,
        line: &Line,
        out: &mut Outbox,
    ) -> Reading<Outcome> {
        // Moves with nothing between them pair up only if the last one is whole, so try a few ends.
        let attempts =
            (0..12).map(|short| self.grammar.line(&tokens[..tokens.len().saturating_sub(short)]));
        let mut phrases =
            attempts.into_iter().find(|phrases| phrases.len() > 4).unwrap_or_default();
        phrases.truncate(phrases.len().saturating_sub(4));
        let done = phrases
            .last()
            .map_or(tokens.len().saturating_sub(LONG_LINE / 2), |phrase| phrase.0.end);
        self.tokens = tokens.split_off(done);
        self.send(&tokens, &phrases, true, line, out).map(|_| Outcome::Other)
    }

    /// Sends the phrases and the ellipses among them. Returns the last one, if it was settled.
    fn send(
        &self,
        tokens: &[Token],
        phrases: &[Phrase],
        dots_count: bool,
        line: &Line,
        out: &mut Outbox,
    ) -> Reading<Option<Statement>> {
        let (mut settled, mut read) = (None, 0);
        let dots = |tokens: &[Token], out: &mut Outbox| match tokens
            .iter()
            .any(|token| token.kind == Kind::Ellipsis)
        {
            true if dots_count => out.mark(Mark::Ellipsis),
            _ => Ok(()),
        };
        for (range, statement) in phrases {
            let first_label =
                range.clone().find(|&at| tokens[at].kind != Kind::Ellipsis).unwrap_or(range.start);
            dots(&tokens[read..first_label], out)?;
            read = first_label;
            let own = tokens[range.start].start as usize..tokens[range.end - 1].end as usize;
            let text = line.text.get(own).filter(|_| phrases.len() > 1).unwrap_or(line.text);
            settled = out.statement(*statement, line.number, text.as_bytes())?;
        }
        dots(&tokens[read..], out).map(|()| settled)
    }
}

impl LineReader for Free<'_> {
    fn line(&mut self, line: &Line, out: &mut Outbox) -> Reading<Outcome> {
        let mut fresh = Vec::new();
        let (mut plain, sent) = (true, out.taken);
        self.tokenizer.read(line.text, &mut fresh);
        self.has_text |= self.tokenizer.in_comment;
        self.tokenizer.in_comment &= !line.ends;
        for token in fresh {
            if self.triples_only
                && !matches!(
                    token.kind,
                    Kind::Open(true) | Kind::Close | Kind::Comma | Kind::Number(_)
                )
            {
                return Err(Halt::mismatch(line));
            }
            let outside = self.route(token, line, out)?;
            if self.triples_only && outside && token.number().is_some() {
                return Err(Halt::mismatch(line));
            }
            if self.tokens.len() >= LONG_LINE {
                self.read_tokens(line, false, out)?;
                plain = false;
            }
        }
        if !line.ends {
            // These tokens outlive their text.
            self.tokens.iter_mut().for_each(|token| (token.start, token.end) = (0, 0));
            return Ok(Outcome::Other);
        }
        // A line that held a list or a fence as well has no simple shape.
        plain &= out.taken == sent && self.list.is_none();
        let outcome = self.read_tokens(line, true, out)?;
        Ok(if plain && !self.after_bracket { outcome } else { Outcome::Other })
    }

    fn is_between_lines(&self) -> bool {
        self.list.is_none()
            && !self.after_bracket
            && self.tokens.is_empty()
            && !self.tokenizer.in_comment
    }

    fn between_items(&self) -> Option<bool> {
        let is_plain = !self.tokenizer.in_comment && self.tokenizer.names.is_empty();
        self.list.as_ref().filter(|_| is_plain)?.names_disks()
    }

    fn finish(&mut self, out: &mut Outbox) -> Reading<bool> {
        self.list.as_mut().map_or(Ok(()), |list| list.cut_off(out))?;
        Ok(self.has_text)
    }
}
