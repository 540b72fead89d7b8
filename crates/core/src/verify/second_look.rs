//! The second look: do the lines of a text spell a solution?
//!
//! A misread text almost never solves the puzzle, so a good verdict proves itself. A bad verdict
//! proves nothing, because every misreading gives one. This file therefore shares no code with the
//! reader and knows no word of any language. It cuts the text into *pieces*, and looks for the
//! sources and targets of the solution at even steps among them, under any names of the pegs.

use crate::pieces::{Move, Peg};
use std::hash::BuildHasher;
use std::ops::Range;

/// The most pieces from one move to the next.
const MOST_STRIDE: usize = 59;

/// Where a text is cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// Around each run of digits, each run of letters, and each ideograph.
    Runs,
    /// Also around each capital letter, as `fromAtoC` needs.
    Capitals,
    /// Also around each digit, as `13` needs.
    Digits,
}

impl Cut {
    /// Whether a text has names that only this cut would part from their neighbours.
    pub(super) fn suits(self, text: &str) -> bool {
        let is_glued = |two: &[u8]| two[0].is_ascii_alphabetic() && two[1].is_ascii_uppercase();
        let is_pair = |word: &str| word.len() == 2 && word.bytes().all(|it| it.is_ascii_digit());
        match self {
            Cut::Runs => true,
            Cut::Capitals => text.as_bytes().windows(2).any(is_glued),
            Cut::Digits => text.split_ascii_whitespace().any(is_pair),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digit,
    Letter,
    Alone,
}

fn class(c: char, cut: Cut) -> Option<Class> {
    match c {
        'a'..='z' => Some(Class::Letter),
        _ if !c.is_alphanumeric() => None,
        '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => Some(Class::Alone),
        _ if cut == Cut::Capitals && c.is_uppercase() => Some(Class::Alone),
        _ if cut == Cut::Digits && c.is_numeric() => Some(Class::Alone),
        _ if c.is_numeric() => Some(Class::Digit),
        _ => Some(Class::Letter),
    }
}

/// The pieces of a text.
pub(super) struct Pieces<'a> {
    pub text: &'a str,
    pub spans: Vec<Range<usize>>,
    /// A hash of each piece.
    ids: Vec<u64>,
}

/// Where the moves stand among the pieces.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// The source of the first move, and how far on the source of each next move is.
    pub first: usize,
    pub stride: usize,
    /// How far after its source each target is.
    pub distance: usize,
}

impl Spelling {
    /// The source of the move with this index.
    pub(super) fn source(self, index: usize) -> usize {
        self.first + index * self.stride
    }

    pub(super) fn target(self, index: usize) -> usize {
        self.source(index) + self.distance
    }
}

impl<'a> Pieces<'a> {
    pub(super) fn new(text: &'a str, cut: Cut) -> Pieces<'a> {
        let (mut spans, mut before) = (Vec::<Range<usize>>::new(), None);
        for (at, c) in text.char_indices() {
            let (class, end) = (class(c, cut), at + c.len_utf8());
            match (class, spans.last_mut()) {
                (None, _) => {}
                (Some(Class::Digit | Class::Letter), Some(last)) if class == before => {
                    last.end = end
                }
                _ => spans.push(at..end),
            }
            before = class;
        }
        let id = |span: &Range<usize>| rustc_hash::FxBuildHasher.hash_one(&text[span.clone()]);
        Pieces { text, ids: spans.iter().map(id).collect(), spans }
    }

    pub(super) fn get(&self, at: usize) -> &'a str {
        &self.text[self.spans[at].clone()]
    }

    /// The pieces between the source and the target of a move, without the numbers.
    pub(super) fn words(&self, spelling: Spelling, index: usize) -> impl Iterator<Item = &str> {
        let between = (spelling.source(index) + 1..spelling.target(index)).map(|at| self.get(at));
        between.filter(|piece| !piece.starts_with(char::is_numeric))
    }

    /// Whether a spelling has the moves of `plan`, each worded as the one two before it, and has no
    /// such move after them.
    fn spell(&self, plan: &[Move], spelling: Spelling, names: &mut Vec<(Peg, u64)>) -> bool {
        let ends = plan.iter().enumerate().flat_map(|(index, mv)| {
            [(mv.from, self.ids[spelling.source(index)]), (mv.to, self.ids[spelling.target(index)])]
        });
        let is_worded_alike =
            |index| index < 2 || self.words(spelling, index).eq(self.words(spelling, index - 2));
        if !has_one_name_each(ends, names) || !(0..plan.len()).all(is_worded_alike) {
            return false;
        }
        let is_name = |at| names.iter().any(|(_, name)| self.ids.get(at) == Some(name));
        let next = plan.len();
        !(is_name(spelling.source(next)) && is_name(spelling.target(next)) && is_worded_alike(next))
    }

    /// The first spelling of `plan` that is `wanted`. The plan has at least one move.
    pub(super) fn find(
        &self,
        plan: &[Move],
        wanted: impl Fn(Spelling) -> bool,
    ) -> Option<Spelling> {
        // Nearly every try fails at one of the first places where a source comes again.
        let earlier =
            |later: usize| plan[..later].iter().position(|mv| mv.from == plan[later].from);
        let repeats = (1..plan.len()).filter_map(|later| Some((earlier(later)?, later)));
        let (repeats, mut names) = (Vec::from_iter(repeats.take(4)), Vec::new());
        for stride in 2..=MOST_STRIDE {
            let room = self.ids.len().saturating_sub((plan.len() - 1) * stride);
            for first in 0..room {
                let source = |index: usize| self.ids[first + index * stride];
                let sources = plan.iter().enumerate().map(|(index, mv)| (mv.from, source(index)));
                let differ = |&(one, other): &(usize, usize)| source(one) != source(other);
                if repeats.iter().any(differ) || !has_one_name_each(sources, &mut names) {
                    continue;
                }
                for distance in 1..stride.min(room - first) {
                    let spelling = Spelling { first, stride, distance };
                    if self.spell(plan, spelling, &mut names) && wanted(spelling) {
                        return Some(spelling);
                    }
                }
            }
        }
        None
    }
}

/// Whether each peg has one name all through, and the names differ. It leaves them in `names`.
pub(super) fn has_one_name_each<T: Copy + PartialEq>(
    mut uses: impl Iterator<Item = (Peg, T)>,
    names: &mut Vec<(Peg, T)>,
) -> bool {
    names.clear();
    uses.all(|(peg, name)| match names.iter().find(|known| known.0 == peg || known.1 == name) {
        Some(known) => *known == (peg, name),
        None => {
            names.push((peg, name));
            true
        }
    })
}
