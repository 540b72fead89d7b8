//! Which two labels of a phrase are the pegs of a move, and which number is its disk.

use super::token::{Kind, Token};
use super::words::Cue;
use super::{Evidence, Label, Wording};
use std::hash::{Hash, Hasher};

/// The most words between the two pegs. A Han character counts a third.
const MOST_WORDS_BETWEEN: u32 = 6;

/// A value and the bytes that it was read from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spanned<T> {
    pub value: T,
    pub start: u32,
    pub end: u32,
}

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
}

impl Statement {
    /// Where in the text its last label or number ends.
    pub(super) fn end(&self) -> usize {
        let numbers = [self.disk, self.step].into_iter().flatten().map(|number| number.end);
        numbers.fold(self.from.end.max(self.to.end), u32::max) as usize
    }
}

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

impl Token {
    pub(super) fn spanned<T>(&self, value: T) -> Spanned<T> {
        Spanned { value, start: self.start, end: self.end }
    }

    pub(super) fn cue(&self) -> Option<Cue> {
        match self.kind {
            Kind::Word(cue, _) => Some(cue),
            _ => None,
        }
    }

    pub(super) fn number(&self) -> Option<Spanned<u32>> {
        match self.kind {
            Kind::Number(number) => Some(self.spanned(number)),
            _ => None,
        }
    }

    pub(super) fn label(&self) -> Option<Spanned<Label>> {
        match self.kind {
            Kind::Number(number) => Some(self.spanned(Label::number(number))),
            Kind::Letter(peg, _) | Kind::Name(peg) => Some(self.spanned(Label(peg))),
            _ => None,
        }
    }

    /// In thirds of a word, for a word that signals nothing.
    fn length(&self) -> u32 {
        match self.kind {
            Kind::Word(Cue::Syllable, _) => 1,
            Kind::Word(Cue::Plain | Cue::Side(_), _) | Kind::Pair(.., false) => 3,
            _ => 0,
        }
    }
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
        match (token.kind, values.last_mut()) {
            (Kind::Number(_) | Kind::Letter(..) | Kind::Name(_), _) => {
                let reach = if matches!(role, Cue::Disk | Cue::Step) { 0 } else { 9 };
                let role = std::mem::replace(&mut role, Cue::Plain);
                let role = if distance <= reach { role } else { Cue::Plain };
                let marked = std::mem::take(&mut marked) && distance <= 6;
                values.push(Value { at, kind: token.kind, role, marked });
            }
            (Kind::Stop | Kind::Close, Some(last)) if first && at == 1 && last.is_number() => {
                last.role = Cue::Step
            }
            (Kind::Word(Cue::StepAfter, _), Some(last)) if near && last.is_number() => {
                last.role = Cue::Step
            }
            (Kind::Word(Cue::Disk, _), Some(last)) if near && skipped == 1 && last.is_number() => {
                last.role = Cue::Disk
            }
            (Kind::Word(Cue::Peg, _), Some(last)) if near && skipped == 1 => last.marked = true,
            (Kind::Word(Cue::FromAfter, _), Some(last)) => last.role = Cue::From,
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
                }
            }
            _ => distance += token.length(),
        }
    }
    values
}

/// Reads phrases for a puzzle with so many pegs.
#[derive(Clone, Copy)]
pub(super) struct Grammar {
    pub pegs: usize,
}

/// A test for being a peg. The first that exactly two values pass decides.
pub(super) type Tier = fn(&Value, usize) -> bool;

pub(super) const TIERS: [Tier; 6] = [
    |value, pegs| matches!(value.kind, Kind::Letter(peg, true) if usize::from(peg) < pegs),
    |value, _| matches!(value.kind, Kind::Name(_)),
    // The pronoun I aside, a capital past the last peg is a peg that does not exist.
    |value, _| matches!(value.kind, Kind::Letter(peg, true) if peg != b'I' - b'A'),
    |value, _| value.is_number() && value.is_cued(),
    |value, pegs| matches!(value.kind, Kind::Letter(peg, _) if usize::from(peg) < pegs),
    |value, _| value.is_cued() && !matches!(value.kind, Kind::Letter(0, false)),
];

fn exactly<const N: usize>(values: impl Iterator<Item = Value>) -> Option<[Value; N]> {
    values.take(N + 1).collect::<Vec<_>>().try_into().ok()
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
        kind(at + 1) == Some(Kind::Colon) && !lone_peg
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

impl Grammar {
    /// The move that `tokens` state, if they state exactly one.
    pub(super) fn statement(&self, tokens: &[Token]) -> Option<Statement> {
        let tokens = before_dump(tokens);
        if is_outline(tokens) {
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
        let has = |cue| between.iter().any(|token| token.cue() == Some(cue));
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
        let counted =
            unsure.and_then(|at| tokens.get(at + 1)).and_then(Token::cue).is_some_and(|cue| {
                matches!(cue, Cue::Plain | Cue::Syllable | Cue::Disk | Cue::Disks | Cue::Counter)
            });
        let mut unsure = unsure.and_then(|&at| tokens[at].number());
        if early.last().is_some_and(|&at| at > ends.0) {
            disk = disk.or(unsure.take());
        }

        let numbered = disk.or(unsure).is_some();
        let heading = !numbered && tokens.last().is_some_and(|last| last.kind == Kind::Colon);
        let evidence = match () {
            () if weak || heading => Evidence::Weak,
            () if numbered || words <= 2 => Evidence::Firm,
            () => Evidence::Wordy,
        };
        let mut hasher = rustc_hash::FxHasher::default();
        (numbered, from.value == Label::WHEREVER).hash(&mut hasher);
        for token in if weak { tokens } else { between } {
            match token.kind {
                Kind::Word(_, hash) => hash.hash(&mut hasher),
                Kind::Arrow => 1.hash(&mut hasher),
                _ => {}
            }
        }
        let wording = Wording { evidence, id: hasher.finish() };
        Some(Statement { from, to, disk, step, unsure, counted, wording })
    }

    /// The two values that are pegs, in the order of the text.
    fn two_pegs(&self, tokens: &[Token], values: &[Value], words: u32) -> Option<[Value; 2]> {
        let all = || values.iter().copied().filter(|value| value.role != Cue::Via);
        let with_role = |role| exactly::<1>(all().filter(move |value| value.role == role));
        let is_article = |value: &Value| {
            value.kind == Kind::Letter(0, false)
                && all().any(|other| matches!(other.kind, Kind::Letter(_, true)))
        };
        if let (Some([from]), Some([to])) = (with_role(Cue::From), with_role(Cue::To))
            && !is_article(&from)
            && !is_article(&to)
        {
            return Some(if from.at < to.at { [from, to] } else { [to, from] });
        }
        let arrows = tokens.iter().filter(|token| token.kind == Kind::Arrow).count();
        for tier in TIERS {
            let found: Vec<Value> = all().filter(|value| tier(value, self.pegs)).collect();
            let is_a = |value: Value| arrows < 2 && matches!(value.kind, Kind::Letter(0, _));
            let before_word = |value: Value| {
                tokens
                    .get(value.at + 1)
                    .and_then(Token::cue)
                    .is_some_and(|cue| matches!(cue, Cue::Plain | Cue::Disk))
            };
            match found[..] {
                // "Left" and "right" are everyday words, so they need company.
                [a, b]
                    if matches!(a.kind, Kind::Name(_))
                        && words > 1
                        && !a.is_cued()
                        && !b.is_cued() => {}
                [a, b] => return Some([a, b]),
                // One of three letters may be a word: "a disk from a to c", "de A A C".
                [extra, a, b] if is_a(extra) && before_word(extra) && !extra.is_cued() => {
                    return Some([a, b]);
                }
                [extra, a, b] if extra.role == Cue::Disk => return Some([a, b]),
                [a, extra, b] if is_a(extra) && a.is_cued() => return Some([a, b]),
                [a, disk, b] if disk.is_number() && arrows == 2 => return Some([a, b]),
                _ => {}
            }
        }
        if all().any(|value| TIERS[..2].iter().any(|tier| tier(&value, self.pegs)))
            && words + values.len() as u32 != 2
        {
            return None;
        }
        if words == 0
            && let Some(pair) =
                exactly::<2>(all()).filter(|[a, b]| !a.is_number() && !b.is_number())
        {
            return Some(pair);
        }
        self.two_numbers(tokens, &all().filter(Value::is_number).collect::<Vec<_>>(), words)
    }

    /// Among numbers alone, the pegs are the two that follow the same word, or else the last two.
    fn two_numbers(&self, tokens: &[Token], numbers: &[Value], words: u32) -> Option<[Value; 2]> {
        let lead = |value: &Value| {
            tokens.get(value.at.wrapping_sub(1)).filter(|t| t.cue().is_some()).map(|t| t.kind)
        };
        let alike = numbers
            .windows(2)
            .find(|pair| lead(&pair[0]).is_some() && lead(&pair[0]) == lead(&pair[1]));
        let [a, b] = *alike.unwrap_or(numbers).last_chunk().filter(|_| numbers.len() <= 4)?;
        let exists =
            |value: Value| matches!(value.kind, Kind::Number(n) if n as usize <= self.pegs);
        let bare = tokens[a.at..].iter().all(|token| token.cue().is_none())
            && words <= 1
            && lead(&a).is_none();
        let likely = alike.is_some() || numbers.len() > 2 || words <= 8;
        let arithmetic = tokens.iter().any(|token| token.cue() == Some(Cue::Prose));
        // Where it is plain that they are pegs, one of them may be a peg that does not exist.
        let plain = bare || a.is_cued() || b.is_cued();
        let fit = if plain { exists(a) || exists(b) } else { likely && exists(a) && exists(b) };
        (fit && !arithmetic).then_some([a, b])
    }

    /// A move in one word: `AC`, or a disk and only the peg that it goes to.
    fn one_word(
        &self,
        tokens: &[Token],
        values: &[Value],
        words: u32,
        disk: bool,
    ) -> Option<(Spanned<Label>, Spanned<Label>, usize)> {
        let mut pairs = tokens.iter().enumerate().filter_map(|(at, token)| match token.kind {
            Kind::Pair(a, b, capitals) => {
                let exist = usize::from(a.max(b)) < self.pegs;
                let alone = words == u32::from(!capitals)
                    && (exist || usize::from(a.max(b)) <= self.pegs || capitals);
                (alone || capitals && exist && words <= 2).then_some((at, token, a, b))
            }
            _ => None,
        });
        if let (Some((at, token, a, b)), None) = (pairs.next(), pairs.next()) {
            let middle = (token.start + token.end) / 2;
            let from = Spanned { value: Label(a), start: token.start, end: middle };
            return Some((from, Spanned { value: Label(b), start: middle, end: token.end }, at));
        }
        let [to] = values else { return None };
        let after_arrow = !to.is_number() && to.at > 0 && tokens[to.at - 1].kind == Kind::Arrow;
        let no_source = tokens.iter().all(|token| token.cue() != Some(Cue::From));
        let from = Spanned { value: Label::WHEREVER, start: 0, end: 0 };
        (disk && no_source && words <= 3 && (to.role == Cue::To || after_arrow)).then_some((
            from,
            tokens[to.at].label()?,
            to.at,
        ))
    }
}
