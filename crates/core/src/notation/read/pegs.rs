//! Which two labels of a phrase are the pegs of its move.

use super::Label;
use super::roles::Value;
use super::statement::Grammar;
use super::token::{Kind, Spanned, Token, says};
use super::words::Cue;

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

fn is_gloss(a: Value, b: Value) -> bool {
    matches!((a.kind, b.kind), (Kind::Name(x), Kind::Letter(y, _)) | (Kind::Letter(x, _), Kind::Name(y)) if x == y)
}

impl Grammar {
    /// The two values that are pegs, in the order of the text.
    pub(super) fn two_pegs(
        &self,
        tokens: &[Token],
        values: &[Value],
        words: u32,
    ) -> Option<[Value; 2]> {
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
        // A phrase that opens with `A -> B` is that move, whatever pegs it goes on to mention.
        if let Some([a, b]) = exactly::<2>(all().skip_while(Value::is_number).take(2))
            && arrows == 1
            && b.at == a.at + 2
            && tokens[a.at + 1].kind == Kind::Arrow
            && [a, b].iter().all(|peg| TIERS[0](peg, self.pegs))
            && tokens[..a.at].iter().all(|token| token.length() == 0)
        {
            return Some([a, b]);
        }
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
                // "A larger disk on a smaller one" has two articles.
                [a, b]
                    if is_a(a)
                        && b.kind == Kind::Letter(0, false)
                        && before_word(a)
                        && before_word(b) => {}
                // "Left (A)" is one peg, and a small letter far from a capital is a word.
                [a, b] if is_gloss(a, b) => return None,
                [
                    Value { kind: Kind::Letter(0, false), .. },
                    Value { kind: Kind::Letter(_, true), .. },
                ] if words > 2 && !found[1].is_cued() => return None,
                // `A -> 3 2` shows what a peg holds. Only past Z do letters and numbers mix.
                [a, b] if !a.is_number() && b.is_number() && self.pegs <= 26 => return None,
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
            && let Some(pair) = exactly::<2>(all())
                .filter(|&[a, b]| !a.is_number() && !b.is_number() && !is_gloss(a, b))
        {
            return Some(pair);
        }
        // More arrows than a move has make a route, such as `0 -> 2 -> 1 -> 0`.
        if arrows > 2 {
            return None;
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
        let arithmetic = says(tokens, Cue::Prose);
        // Where it is plain that they are pegs, one of them may be a peg that does not exist.
        let plain = bare || a.is_cued() || b.is_cued();
        let fit = if plain { exists(a) || exists(b) } else { likely && exists(a) && exists(b) };
        (fit && !arithmetic).then_some([a, b])
    }

    /// A move in one word: `AC`, or a disk and only the peg that it goes to.
    pub(super) fn one_word(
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
        let no_source =
            tokens.iter().all(|token| !matches!(token.cue(), Some(Cue::From | Cue::Of)));
        let from = Spanned { value: Label::WHEREVER, start: 0, end: 0 };
        (disk && no_source && words <= 3 && (to.role == Cue::To || after_arrow)).then_some((
            from,
            tokens[to.at].label()?,
            to.at,
        ))
    }
}
