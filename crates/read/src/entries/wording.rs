//! A move's wording is what stands from its first field to its last. So "First, move disk 1 from A
//! to C" and "Then move disk 2 from A to B." have one wording.

use crate::entries::columns::Roles;
use crate::phrases::{Phrase, hasher};
use crate::terms::{Options, Wording};
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};
use std::hash::{Hash, Hasher};

/// What stands before the fields of one move, or of several.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lead {
    /// A bit for each word that all of them have. The lowest stands for a step number.
    shared: u64,
    /// Whether any of them has a word that says more than "disk" or "from" does.
    has_words: bool,
}

impl Wording {
    /// The wording and the lead of a phrase whose slots have these roles.
    pub(crate) fn of(phrase: &Phrase, roles: Roles, options: &Options) -> (Wording, Lead) {
        let fields = [roles.from, Some(roles.to), roles.disk];
        let places = fields.map(|slot| Some(phrase.slots.get(slot?)?.at));
        let first = places.into_iter().flatten().min().unwrap_or(0);
        let last = places.into_iter().flatten().max().unwrap_or(0);
        let mut hasher = hasher();
        for at in (first..=last).filter(|&at| !phrase.tokens[at].is_filler()) {
            if let Some(part) = phrase.part(at, options) {
                (part, places.iter().position(|&place| place == Some(at))).hash(&mut hasher);
            }
        }
        (phrase.link.is_none() && phrase.is_bracketed()).hash(&mut hasher);
        (Wording(hasher.finish()), Lead::of(&phrase.tokens[..first], roles.step.is_some()))
    }
}

impl Lead {
    fn of(tokens: &[Token], has_step: bool) -> Lead {
        let mut lead = Lead { shared: has_step.into(), has_words: false };
        for token in tokens.iter().filter(|token| !token.is_filler()) {
            if let Kind::Word(word, hash) = token.kind
                && !matches!(word, Word::Then | Word::Nth(_))
            {
                lead.shared |= 2 << (hash % 63);
                lead.has_words |= !matches!(word, Word::Disk | Word::From | Word::Move);
            }
        }
        lead
    }

    pub(crate) fn has_step(self) -> bool {
        self.shared & 1 == 1
    }

    /// The lead of the moves of both.
    pub(crate) fn with(self, other: Lead) -> Lead {
        Lead { shared: self.shared & other.shared, has_words: self.has_words || other.has_words }
    }

    /// Whether it lacks a word that all the `others` have, or has words where they have none.
    pub(crate) fn is_unlike(self, others: Lead) -> bool {
        let are_bare = others.shared == 0 && !others.has_words;
        others.shared & !self.shared != 0 || self.has_words && are_bare
    }
}
