//! Which peg each label of a list stands for. This is the only step that sees the start and the
//! goal before any move is played, and it never looks at the rules.

use super::Context;
use super::naming::disk_in_position;
use crate::pieces::{Disk, Peg};
use crate::puzzle::Goal;
use hanoi_read::{Claim, Label, Name};
use std::cmp::Reverse;
use std::rc::Rc;

/// What a label stands for if the puzzle has no such peg.
const NOWHERE: Peg = Peg(u8::MAX);

/// The initials of the words for source, helper and target.
const ROLE_INITIALS: [&[u8; 3]; 17] = [
    b"SHD", b"SAD", b"STD", b"SMD", b"SID", b"SBD", b"SHT", b"SAT", b"SBT", b"SME", b"SAE", b"STE",
    b"OAD", b"OTD", b"IAF", b"FAT", b"FVT",
];

/// The initials of left, middle and right.
const SIDE_INITIALS: [&[u8; 3]; 2] = [b"LMR", b"LCR"];

/// A peg for each label.
#[derive(Clone)]
pub(super) struct Binding {
    pegs: Rc<[Peg; 256]>,
    /// The number of the leftmost peg.
    pub first_peg: u8,
}

/// The source, the helper and the target, as far as the puzzle has one of each.
fn roles(context: &Context) -> [Peg; 3] {
    let Goal::Exactly(goal) = context.puzzle.goal() else { return [NOWHERE; 3] };
    match (context.start.tower(), goal.tower()) {
        (Some(source), Some(target)) if source != target => [
            source,
            if context.puzzle.pegs() == 3 { source.third(target) } else { NOWHERE },
            target,
        ],
        _ => [NOWHERE; 3],
    }
}

/// The ways in which letters may name the pegs. Each gives the peg of every letter.
fn alphabets(letters: &[u8], context: &Context) -> Vec<[Peg; 26]> {
    let pegs = context.puzzle.pegs();
    let run =
        |first: usize| std::array::from_fn(|letter| Peg(letter.wrapping_sub(first).min(255) as u8));
    let initials = |initials: &[u8; 3], pegs: [Peg; 3]| {
        let place =
            |letter| initials.iter().position(|&initial| usize::from(initial - b'A') == letter);
        std::array::from_fn(|letter| place(letter).map_or(NOWHERE, |place| pegs[place]))
    };
    let begins = |initials: &&[u8; 3]| letters.contains(&(initials[0] - b'A'));
    let by_role =
        ROLE_INITIALS.into_iter().filter(begins).map(|family| initials(family, roles(context)));
    let by_side = SIDE_INITIALS
        .into_iter()
        .filter(|_| pegs == 3)
        .map(|family| initials(family, [0, 1, 2].map(Peg)));
    // A run such as X, Y, Z shares no letter with the puzzle's own.
    let runs = (pegs..=26usize.saturating_sub(pegs)).map(run);
    let covers = |alphabet: &[Peg; 26]| {
        letters.iter().all(|&letter| alphabet[usize::from(letter)].index() < pegs)
    };
    let is_open = context.options.names.is_none() && !context.options.strict && !covers(&run(0));
    let mut alphabets = vec![run(0)];
    if is_open {
        alphabets.extend(by_role.chain(by_side).chain(runs).filter(covers));
    }
    alphabets
}

impl Binding {
    /// The puzzle's own letters, and numbers from 1 unless the options say otherwise.
    pub(super) fn plain(context: &Context) -> Binding {
        let first_peg = context.options.numbering().unwrap_or(1);
        Binding::new(&alphabets(&[], context)[0], first_peg, false, context)
    }

    fn new(alphabet: &[Peg; 26], first_peg: u8, has_roles: bool, context: &Context) -> Binding {
        let roles = roles(context);
        let by_letter = context.options.agrees_with_letters();
        let by_number = context.options.agrees_with_numbers(first_peg);
        // Letters or numbers that contradict the user's names stand for none of the puzzle's pegs.
        let only_if = |agrees: bool, peg: Peg| {
            if agrees || peg.index() >= context.puzzle.pegs() { peg } else { NOWHERE }
        };
        let mut pegs = [NOWHERE; 256];
        let mut bind = |name: Name, peg: Peg| pegs[usize::from(Label::new(name).0)] = peg;
        for (letter, &peg) in (0..).zip(alphabet) {
            bind(Name::Letter(letter), only_if(by_letter, peg));
        }
        for number in 0..Label::NUMBERS {
            bind(Name::Number(number), only_if(by_number, Peg(number.wrapping_sub(first_peg))));
        }
        for place in 0..Label::PLACES {
            bind(Name::Place(place), Peg(place));
        }
        for (index, role) in (0..).zip(roles) {
            bind(Name::Role(index), role);
            if context.puzzle.pegs() == 3 {
                bind(Name::Side(index), Peg(index));
            }
        }
        // Between "start" and "end", the middle is the helper.
        if has_roles {
            bind(Name::Side(1), roles[1]);
        }
        Binding { pegs: Rc::new(pegs), first_peg }
    }

    /// The bindings that suit a list best, by the `labels` that it uses and by its `first` move.
    pub(super) fn best(labels: &[Label], first: Option<Claim>, context: &Context) -> Vec<Binding> {
        let names = || labels.iter().map(|label| label.name());
        let letters: Vec<u8> = names()
            .filter_map(|name| if let Name::Letter(letter) = name { Some(letter) } else { None })
            .collect();
        let numberings = match context.options.numbering() {
            Some(first_peg) => vec![first_peg],
            // Past Z, the puzzle's own labels are numbers from 1.
            None if !letters.is_empty() && context.puzzle.pegs() > 26 => vec![1],
            None if names().any(|name| matches!(name, Name::Number(_))) => vec![1, 0],
            None => vec![1],
        };
        let has_roles = names().any(|name| matches!(name, Name::Role(_)));
        let with = |alphabet| {
            numberings
                .iter()
                .map(move |&first_peg| Binding::new(&alphabet, first_peg, has_roles, context))
        };
        let mut bindings: Vec<Binding> =
            alphabets(&letters, context).into_iter().flat_map(with).collect();
        let best = bindings.iter().map(|binding| binding.fit(labels, first, context)).max();
        bindings.retain(|binding| Some(binding.fit(labels, first, context)) == best);
        bindings
    }

    /// How well it suits a list: by the labels that name no peg, then by whether the first move
    /// leaves a peg that holds disks, and then by whether that peg holds the disk that is named.
    pub(super) fn fit(
        &self,
        labels: &[Label],
        first: Option<Claim>,
        context: &Context,
    ) -> (Reverse<usize>, bool, bool) {
        let source = first.map(|first| self.peg(first.from()));
        let named = first.and_then(Claim::disk).map(disk_in_position);
        let is_named = |(disk, peg): (Disk, Peg)| {
            Some(peg) == source && named.is_some_and(|it| disk.answers_to(it))
        };
        let holds_disks = source.is_some_and(|source| context.start.top(source).is_some());
        (
            Reverse(self.strays(labels, context).count()),
            holds_disks,
            context.start.placed().any(is_named),
        )
    }

    fn strays<'a>(
        &'a self,
        labels: &'a [Label],
        context: &Context,
    ) -> impl Iterator<Item = &'a Label> {
        let pegs = context.puzzle.pegs();
        labels.iter().filter(move |&&label| self.peg(label).index() >= pegs)
    }

    /// Whether the labels that name no peg can be slips, and are not names of another kind.
    pub(super) fn covers(&self, labels: &[Label], context: &Context) -> bool {
        let (pegs, strays) = (context.puzzle.pegs(), self.strays(labels, context).count());
        let is_slip = |&label: &Label| match label.name() {
            Name::Letter(_) => labels.len() > pegs || self.peg(label).index() == pegs,
            Name::Number(_) | Name::Place(_) => true,
            _ => false,
        };
        (strays <= 1 || 2 * strays < labels.len()) && self.strays(labels, context).all(is_slip)
    }

    /// The peg of a label. One that the puzzle lacks comes out too high.
    #[inline]
    pub(super) fn peg(&self, label: Label) -> Peg {
        self.pegs[usize::from(label.0)]
    }
}
