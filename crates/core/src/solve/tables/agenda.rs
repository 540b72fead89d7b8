//! The order in which a sweep visits its links.
//!
//! Regrets creep up, a little with each round, along cycles of cheap pairs. Those are few, so they
//! are settled first, and the many other pairs are visited far less often.

use crate::solve::tuning::SWEEP_BATCH;

/// A link of the sweep.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LinkId {
    pub to: u16,
    pub from: u16,
    /// Its place among the links that leave the same node.
    pub place: u16,
}

/// The links that wait for a visit.
pub(super) struct Agenda {
    is_waiting: Vec<Vec<bool>>,
    /// How often each link has been put on the agenda.
    visits: Vec<Vec<u32>>,
    /// The cheap links that enter each class, and then the expensive ones.
    lists: [Vec<Vec<LinkId>>; 2],
    /// The class whose turn it is, among the cheap links and among the expensive ones.
    turns: [usize; 2],
    /// The class of the list that was taken last, and what is left of that list.
    current: (usize, Vec<LinkId>),
}

impl Agenda {
    /// An empty agenda for so many `classes`, and for nodes that so many `links` leave.
    pub(super) fn new(classes: usize, links: &[usize]) -> Self {
        Agenda {
            is_waiting: links.iter().map(|&count| vec![false; count]).collect(),
            visits: links.iter().map(|&count| vec![0; count]).collect(),
            lists: [(); 2].map(|()| vec![Vec::new(); classes]),
            turns: [0; 2],
            current: (0, Vec::new()),
        }
    }

    /// Adds a link that enters `class`, unless it is waiting already.
    pub(super) fn add(&mut self, link: LinkId, class: usize, is_cheap: bool) {
        let (from, place) = (usize::from(link.from), usize::from(link.place));
        if !std::mem::replace(&mut self.is_waiting[from][place], true) {
            self.visits[from][place] += 1;
            self.lists[usize::from(!is_cheap)][class].push(link);
        }
    }

    /// How often each link that leaves `node` has been added.
    pub(super) fn visits(&self, node: usize) -> &[u32] {
        &self.visits[node]
    }

    /// A class, and some links that enter it.
    pub(super) fn next(&mut self) -> Option<(usize, Vec<LinkId>)> {
        if self.current.1.is_empty() {
            let (classes, turns) = (self.lists[0].len(), self.turns);
            let in_turn =
                |kind: usize| (0..classes).map(move |i| (kind, (turns[kind] + i) % classes));
            let (kind, class) = in_turn(0)
                .chain(in_turn(1))
                .find(|&(kind, class)| !self.lists[kind][class].is_empty())?;
            self.turns[kind] = class + 1;
            self.current = (class, std::mem::take(&mut self.lists[kind][class]));
            self.current.1.sort_unstable();
        }
        let (class, list) = &mut self.current;
        let batch = list.split_off(list.len().saturating_sub(SWEEP_BATCH));
        for link in &batch {
            self.is_waiting[usize::from(link.from)][usize::from(link.place)] = false;
        }
        Some((*class, batch))
    }
}
