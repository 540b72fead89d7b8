//! Cuts a line that holds several moves into one phrase each.

use super::pegs::{TIERS, Tier};
use super::roles::{Value, values};
use super::statement::{Grammar, Statement};
use super::token::{Kind, Token, says};
use super::words::Cue;
use std::ops::Range;

/// A statement, and the tokens that it was read from.
pub(super) type Phrase = (Range<usize>, Statement);

/// Finds the places at which a new phrase might begin.
type Cutter = fn(&Grammar, &[Token]) -> Vec<usize>;

/// The strongest first. Those after a cutter are tried on each of its pieces.
const CUTTERS: [Cutter; 7] = [
    |_, tokens| after(tokens, |kind| matches!(kind, Kind::Semicolon | Kind::Ellipsis)),
    |_, tokens| before_steps(tokens),
    |_, tokens| after(tokens, |kind| kind == Kind::Stop),
    |_, tokens| after(tokens, |kind| kind == Kind::Close),
    |_, tokens| after(tokens, |kind| kind == Kind::Comma),
    |_, tokens| {
        (1..tokens.len())
            .filter(|&at| tokens[0].cue().is_some() && tokens[at].kind == tokens[0].kind)
            .collect()
    },
    Grammar::after_pairs,
];

fn after(tokens: &[Token], ends: fn(Kind) -> bool) -> Vec<usize> {
    (1..tokens.len()).filter(|&at| ends(tokens[at - 1].kind)).collect()
}

/// Before each later step number, if the line starts with one: `1. A->C 2. A->B`.
fn before_steps(tokens: &[Token]) -> Vec<usize> {
    let [Token { kind: Kind::Number(first), .. }, mark, ..] = tokens else { return vec![] };
    let mut next = first.saturating_add(1);
    let is_next = |&at: &usize| {
        let free = !matches!(tokens[at - 1].kind, Kind::Word(..) | Kind::Arrow);
        let found =
            free && tokens[at].kind == Kind::Number(next) && tokens[at + 1].kind == mark.kind;
        next = next.saturating_add(found.into());
        found
    };
    let marked = matches!(mark.kind, Kind::Stop | Kind::Close | Kind::Colon);
    if marked { (2..tokens.len() - 1).filter(is_next).collect() } else { vec![] }
}

impl Grammar {
    /// Every move in `tokens`, in order.
    pub(super) fn phrases(&self, tokens: &[Token]) -> Vec<Phrase> {
        self.phrases_by(&CUTTERS, tokens, 0)
    }

    fn phrases_by(&self, cutters: &[Cutter], tokens: &[Token], offset: usize) -> Vec<Phrase> {
        let labels = |token: &Token| match token.kind {
            Kind::Pair(..) => 2,
            _ => usize::from(token.label().is_some()),
        };
        let labels: usize = tokens.iter().map(labels).sum();
        let whole =
            self.statement(tokens).map(|statement| (offset..offset + tokens.len(), statement));
        let mut only = None;
        for (index, cutter) in
            cutters.iter().enumerate().filter(|_| labels >= 3 + usize::from(whole.is_some()))
        {
            let cuts = cutter(self, tokens);
            if cuts.is_empty() {
                continue;
            }
            let pieces = [0].iter().chain(&cuts).zip(cuts.iter().copied().chain([tokens.len()]));
            let read = |(&start, end)| {
                self.phrases_by(&cutters[index + 1..], &tokens[start..end], offset + start)
            };
            let mut phrases: Vec<Phrase> = pieces.flat_map(read).collect();
            // Numbers beside a move in words are a dump, and a move said twice is one move.
            if phrases.iter().any(|phrase| !phrase.1.wording.is_weak()) {
                phrases.retain(|phrase| !phrase.1.wording.is_weak());
            }
            phrases.dedup_by(|(_, b), (_, a)| {
                (a.from.value, a.to.value) == (b.from.value, b.to.value) && a.core != b.core
            });
            if let [_, (_, second), ..] = phrases[..] {
                // The words that lead into the line are no part of its first move's wording.
                if phrases[0].1.core == second.core {
                    phrases[0].1.wording = second.wording;
                }
                return phrases;
            }
            // One move with a remark that names more pegs, unless the whole is an outline.
            only = only.or(phrases.pop().filter(|phrase| !phrase.1.wording.is_weak()));
        }
        let outline = |phrase: &Phrase| says(&tokens[..phrase.0.start - offset], Cue::Disks);
        whole.or(only.filter(|phrase| !outline(phrase))).into_iter().collect()
    }

    /// With nothing between the moves, each ends at its second peg.
    fn after_pairs(&self, tokens: &[Token]) -> Vec<usize> {
        let pairs = after(tokens, |kind| matches!(kind, Kind::Pair(..)));
        let values = values(tokens);
        if values.iter().all(Value::is_number)
            && !pairs.is_empty()
            && tokens.iter().all(|token| token.cue().is_none())
        {
            return pairs;
        }
        let bare: &[Tier] =
            &[|value, pegs| matches!(value.kind, Kind::Number(n) if n as usize <= pegs + 1)];
        let only_numbers = values.len() > 4
            && tokens.iter().all(|token| !matches!(token.kind, Kind::Arrow | Kind::Bar))
            && tokens.iter().all(|token| token.cue().is_none())
            && values.iter().all(|value| bare[0](value, self.pegs));
        // Letters past the last peg come first here, so that one of them cannot shift the pairs.
        let tiers = [TIERS[2], TIERS[0], TIERS[1], TIERS[5], TIERS[4]];
        let tiers = tiers.iter().chain(bare.iter().filter(|_| only_numbers));
        let mut found = tiers
            .map(|tier| values.iter().filter(|value| tier(value, self.pegs)).collect::<Vec<_>>());
        let Some(pegs) = found.find(|pegs| pegs.len() >= 4 && pegs.len().is_multiple_of(2)) else {
            return vec![];
        };
        // `A B C D` under a drawing names the pegs.
        let names_all = pegs.len() == self.pegs
            && (0..).zip(&pegs).all(|(peg, value)| value.kind == Kind::Letter(peg, true));
        let ends = pegs.iter().skip(1).step_by(2).map(|value| value.at + 1);
        let ends: Vec<usize> = ends.filter(|&end| end < tokens.len()).collect();
        // Nor is a route such as `A -> B -> C -> A` two moves.
        let is_route = ends.iter().any(|&end| tokens[end].kind == Kind::Arrow);
        if names_all || is_route { vec![] } else { ends }
    }
}
