//! The move that a phrase states: its pegs, its disk, its step and its wording.

use super::roles::values;
use super::token::{Kind, Spanned, Token, says};
use super::words::Cue;
use super::{Evidence, Label, Wording};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The most words between the two pegs. A Han character counts a third.
const MOST_WORDS_BETWEEN: u32 = 6;

/// One move, as some text states it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    pub from: Spanned<Label>,
    pub to: Spanned<Label>,
    pub disk: Option<Spanned<u32>>,
    pub step: Option<Spanned<u32>>,
    /// A number that may be the disk or the step. The numbers on the other lines tell.
    pub unsure: Option<Spanned<u32>>,
    /// Whether a noun follows the unsure number, as in "move 1 disk".
    pub counted: bool,
    pub wording: Wording,
    /// The wording apart from how the phrase begins.
    pub core: u64,
    /// Whether it stands in a heading, which may only announce the move.
    pub heading: bool,
}

impl Statement {
    /// A move from text with a structure, where wording does not come into it.
    pub(super) fn plain(from: Spanned<Label>, to: Spanned<Label>, evidence: Evidence) -> Statement {
        let wording = Wording { evidence, id: 0, stepped: false };
        Statement {
            from,
            to,
            disk: None,
            step: None,
            unsure: None,
            counted: false,
            wording,
            core: 0,
            heading: false,
        }
    }

    /// Where in the text its last label or number ends.
    pub(super) fn end(&self) -> usize {
        let numbers = [self.disk, self.step].into_iter().flatten().map(|number| number.end);
        numbers.fold(self.from.end.max(self.to.end), u32::max) as usize
    }
}

/// Reads phrases for a puzzle with so many pegs.
#[derive(Clone, Copy)]
pub(super) struct Grammar {
    pub pegs: usize,
}

/// Whether the phrase is about several disks at once.
fn is_outline(tokens: &[Token]) -> bool {
    let number = |at: usize| tokens.get(at).and_then(Token::number).map(|number| number.value);
    tokens.iter().enumerate().any(|(at, token)| match token.cue() {
        Some(Cue::Disks) => {
            number(at.wrapping_sub(1)) != Some(1)
                || at > 1 && matches!(tokens[at - 2].kind, Kind::Letter(..))
        }
        Some(Cue::Counter) => {
            let ordinal = at > 1 && tokens[at - 2].cue() == Some(Cue::Ordinal);
            number(at.wrapping_sub(1)) > Some(1) && !ordinal
        }
        _ => false,
    })
}

/// Whether an arrow stands between commas, as in `print(a, "->", c)`.
fn is_code(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| (pair[0].kind, pair[1].kind) == (Kind::Comma, Kind::Arrow))
}

/// Whether one peg points at its stack, as in `Peg 1 -> [3, 2]`.
fn is_stack(tokens: &[Token]) -> bool {
    let from_peg = tokens.iter().skip_while(|token| token.label().is_none());
    from_peg.skip(1).take(2).map(|token| token.kind).eq([Kind::Arrow, Kind::Open(true)])
}

/// `tokens` up to a dump such as `A: 3 2  B: 1`.
fn before_dump(tokens: &[Token]) -> &[Token] {
    let kind = |at: usize| tokens.get(at).map(|token| token.kind);
    let is_peg = |&at: &usize| match tokens[at].kind {
        Kind::Letter(..) | Kind::Name(_) => true,
        Kind::Number(_) => at > 0 && tokens[at - 1].cue() == Some(Cue::Peg),
        _ => false,
    };
    let heads_stack = |&at: &usize| {
        let lone_peg =
            matches!(kind(at + 2), Some(Kind::Letter(..))) && kind(at + 3) != Some(Kind::Colon);
        let names_disk = matches!(kind(at + 2), Some(Kind::Word(Cue::Disk, _)))
            && !matches!(kind(at + 4), Some(Kind::Number(_) | Kind::Comma))
            && at > 1;
        kind(at + 1) == Some(Kind::Colon) && !lone_peg && !names_disk
    };
    let Some(at) = (0..tokens.len()).filter(is_peg).find(heads_stack) else { return tokens };
    // In "from A to C: ..." the peg before the colon ends the move.
    let leads = |token: &Token| matches!(token.kind, Kind::Arrow | Kind::Word(Cue::To, _));
    let earlier: Vec<usize> = (0..at).filter(is_peg).collect();
    let ends_move = match earlier[..] {
        [] => false,
        [only] => !tokens[only..at].iter().any(|token| token.kind == Kind::Open(false)),
        [.., last] => tokens[last..at].iter().any(leads) && !tokens[..last].iter().any(leads),
    };
    &tokens[..at + 2 * usize::from(ends_move)]
}

/// The wording of a phrase whose pegs stand at `ends`, and its core.
fn wording(tokens: &[Token], ends: (usize, usize), numbered: bool, weak: bool) -> (Wording, u64) {
    let (lead, between) = (&tokens[..ends.1], &tokens[ends.0..ends.1]);
    let words = lead.iter().map(Token::length).sum::<u32>().div_ceil(3);
    let states = says(lead, Cue::Prose);
    // "Source: A, Target: C" more often states the puzzle than a move.
    let lists = !numbered && between.iter().any(|token| token.kind == Kind::Colon);
    let evidence = match () {
        () if weak => Evidence::Weak,
        () if words > 2 + u32::from(numbered) || states || lists => Evidence::Wordy,
        () => Evidence::Firm,
    };
    let telling = |token: &Token| match token.kind {
        Kind::Word(_, hash) => Some(hash),
        Kind::Arrow => Some(1),
        _ => None,
    };
    let signs: Vec<u32> = if weak { tokens } else { between }.iter().filter_map(telling).collect();
    let core = FxBuildHasher.hash_one((numbered, signs));
    let first_word =
        tokens[..ends.0].iter().filter(|token| token.cue().is_some()).find_map(telling);
    (Wording { evidence, id: FxBuildHasher.hash_one((core, first_word)), stepped: false }, core)
}

impl Grammar {
    /// The move that `tokens` state, if they state exactly one.
    pub(super) fn statement(&self, tokens: &[Token]) -> Option<Statement> {
        let tokens = before_dump(tokens);
        if is_outline(tokens) || is_code(tokens) || is_stack(tokens) {
            return None;
        }
        let mut values = values(tokens);
        let mut take = |role| {
            let index = values.iter().position(|value| value.role == role && value.is_number())?;
            tokens[values.remove(index).at].number()
        };
        let (mut step, mut disk) = (take(Cue::Step), take(Cue::Disk));
        let words = tokens.iter().map(Token::length).sum::<u32>().div_ceil(3);
        let (from, to, ends, weak) = match self.two_pegs(tokens, &values, words) {
            Some([a, b]) => {
                let back = tokens[a.at..b.at].iter().any(|token| token.kind == Kind::BackArrow);
                let swapped = back || b.role == Cue::From && a.role != Cue::From;
                let (from, to) = if swapped { (b, a) } else { (a, b) };
                let weak = [a, b].iter().all(|peg| peg.is_number() && !peg.is_cued());
                (tokens[from.at].label()?, tokens[to.at].label()?, (a.at, b.at), weak)
            }
            None => {
                let (from, to, at) = self.one_word(tokens, &values, words, disk.is_some())?;
                (from, to, (at, at), false)
            }
        };
        let between = &tokens[ends.0..ends.1];
        let has = |cue| says(between, cue);
        let gap: u32 = between.iter().map(Token::length).sum();
        let mentioned = has(Cue::Prose) || has(Cue::And) && gap <= 3;
        if gap > 3 * MOST_WORDS_BETWEEN || mentioned && !has(Cue::To) {
            return None;
        }

        // After the pegs, a number with a word before it is some other figure, such as a cost.
        let spare = values.iter().filter(|value| {
            value.is_number()
                && value.at != ends.0
                && value.at != ends.1
                && value.role != Cue::Via
                && (value.at < ends.1 || tokens[value.at - 1].cue().is_none())
        });
        let (mut early, late): (Vec<usize>, Vec<usize>) =
            spare.map(|value| value.at).partition(|&at| at < ends.1);
        if early.iter().filter(|&&at| at > ends.0).count() > usize::from(late.is_empty()) {
            return None;
        }
        if step.is_none() && early.len() > usize::from(disk.is_none()) {
            step = tokens[early.remove(0)].number();
        }
        let unsure =
            early.last().or(late.first().filter(|_| late.len() == 1)).filter(|_| disk.is_none());
        let counted = unsure
            .and_then(|at| tokens[at + 1..].iter().find(|token| token.kind != Kind::Stop))
            .and_then(Token::cue)
            .is_some_and(|cue| {
                matches!(cue, Cue::Plain | Cue::Syllable | Cue::Disk | Cue::Disks | Cue::Counter)
            });
        let mut unsure = unsure.and_then(|&at| tokens[at].number());
        if early.last().is_some_and(|&at| at > ends.0) {
            disk = disk.or(unsure.take());
        }

        let numbered = disk.or(unsure).is_some();
        let (wording, core) = wording(tokens, ends, numbered, weak);
        Some(Statement { from, to, disk, step, unsure, counted, wording, core, heading: false })
    }
}
