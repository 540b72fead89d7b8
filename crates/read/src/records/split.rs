//! Cuts a line that holds many moves after each of them.

use crate::phrases::cues::Slot;
use crate::phrases::links::Link;
use crate::terms::Options;
use crate::tokens::{Kind, Token};
use std::ops::Range;

/// The tokens of each record on a line, or nothing if the line is one record. An ellipsis in the
/// place of a move is a record by itself.
pub(crate) fn pieces(
    tokens: &[Token],
    slots: &[Slot],
    links: &[Link],
    options: &Options,
) -> Vec<Range<usize>> {
    let cuts = match links {
        [] => between_groups(tokens).unwrap_or_else(|| between_pairs(tokens, options)),
        _ => between_links(tokens, slots, links),
    };
    if cuts.is_empty() && ellipsis(tokens).is_none() {
        return Vec::new();
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    let has_content = |piece: &Range<usize>| {
        tokens[piece.clone()]
            .iter()
            .any(|token| !token.is_punctuation() || matches!(token.kind, Kind::Position(_)))
    };
    for end in cuts.into_iter().chain([tokens.len()]) {
        while let Some(at) = ellipsis(&tokens[start..end]).map(|at| start + at) {
            // A lone number before it is its step.
            let is_step = |piece: &Range<usize>| {
                tokens[piece.clone()].iter().filter(|token| !token.is_punctuation()).count() < 2
            };
            pieces.extend(Some(start..at).filter(|before| !is_step(before)));
            pieces.push(at..at + 1);
            start = at + 1;
        }
        pieces.extend(Some(start..end).filter(has_content));
        start = end;
    }
    pieces
}

/// The index of the first ellipsis that stands by itself. One after a word trails off, and one
/// right before the first word of a line only indents it.
fn ellipsis(tokens: &[Token]) -> Option<usize> {
    let mut has_words = match tokens {
        [dots, word, ..] => dots.start == 0 && dots.end == word.start && !word.is_punctuation(),
        _ => false,
    };
    tokens.iter().position(|token| {
        has_words = match token.kind {
            Kind::Comma | Kind::Break | Kind::Bar => false,
            _ => has_words || !token.is_punctuation() && token.number().is_none(),
        };
        token.kind == Kind::Ellipsis && !has_words
    })
}

/// A second move that a parenthesis or a long dash sets off is a comment, and is not cut off.
fn between_links(tokens: &[Token], slots: &[Slot], links: &[Link]) -> Vec<usize> {
    let (mut cuts, mut end, mut scanned, mut depth) = (Vec::new(), links[0].end, links[0].end, 0);
    for next in &links[1..] {
        let start = slots[next.first()].at;
        let count =
            |kind| tokens[scanned..start].iter().filter(|token| token.kind == kind).count() as i64;
        depth += count(Kind::Open(b'(')) - count(Kind::Close(b'('));
        if depth <= 0 && (links.len() > 2 || count(Kind::Dash) == 0) {
            cuts.push(end + end_of_move(&tokens[end..start]));
            end = next.end;
        }
        scanned = start;
    }
    cuts
}

/// How many of the tokens between two moves belong to the first: all up to a mark that parts them,
/// or else only its closing brackets and position.
fn end_of_move(between: &[Token]) -> usize {
    let mut end = 0;
    for (token, len) in between.iter().zip(1..) {
        match token.kind {
            Kind::Comma | Kind::Stop | Kind::Break | Kind::Bar | Kind::Dash => return len,
            Kind::Close(_) | Kind::Position(_) => end = len,
            Kind::Ellipsis | Kind::Number(_) | Kind::Letter(_) | Kind::Name(_) => break,
            _ => {}
        }
    }
    end
}

/// Without cues, a line is cut at the strongest mark that leaves groups of as many slots.
fn between_groups(tokens: &[Token]) -> Option<Vec<usize>> {
    let slots = |group: &[Token]| group.iter().filter(|token| token.is_slot()).count();
    let marks = [
        Kind::Break,
        Kind::Close(b'['),
        Kind::Close(b'('),
        Kind::Close(b'{'),
        Kind::Bar,
        Kind::Comma,
        Kind::Stop,
    ];
    let is_even = |mark: &Kind| {
        // A prompt may lengthen the first group, and the last may be cut off.
        let groups = tokens.split(|token| token.kind == *mark);
        let sizes: Vec<usize> = groups.map(slots).filter(|&slots| slots > 0).collect();
        let [first, second, ref rest @ ..] = sizes[..] else { return false };
        second >= 2 && first >= second && rest.iter().rev().skip(1).all(|&size| size == second)
    };
    let has_mark = |mark: &Kind| tokens.iter().any(|token| token.kind == *mark);
    let mark = (slots(tokens) >= 4).then(|| marks.into_iter().filter(has_mark).find(is_even))??;
    Some((1..tokens.len()).filter(|&at| tokens[at - 1].kind == mark).collect())
}

/// With no words or marks between the moves, each ends at its second peg.
fn between_pairs(tokens: &[Token], options: &Options) -> Vec<usize> {
    let lead = tokens.iter().rposition(|token| matches!(token.kind, Kind::Colon | Kind::Question));
    let clause = lead.map_or(0, |at| at + 1)..tokens.len();
    let is_plain =
        |token: &Token| token.is_slot() || matches!(token.kind, Kind::Stop | Kind::Position(_));
    if clause.len() < 4 || !tokens[clause.clone()].iter().all(is_plain) {
        return Vec::new();
    }
    let slots = clause.filter(|&at| tokens[at].is_slot());
    let (numbers, labels): (Vec<usize>, Vec<usize>) =
        slots.partition(|&at| tokens[at].number().is_some());
    // Four numbers are one move with its step and its disk, and `A B C D` names the pegs.
    let are_pegs =
        numbers.len() > 4 && numbers.iter().all(|&at| options.is_in_range(tokens[at].kind));
    let pegs = if labels.is_empty() && are_pegs { numbers } else { labels };
    let names_all = pegs.len() == options.pegs
        && pegs.is_sorted_by(|&one, &next| {
            options.label(tokens[one].kind) < options.label(tokens[next].kind)
        });
    // An odd peg is left over only where a piece of a long line ends.
    let are_pairs = !names_all && (pegs.len().is_multiple_of(2) || pegs.len() > 64);
    (2..pegs.len()).step_by(2).filter(|_| are_pairs).map(|next| pegs[next - 1] + 1).collect()
}
