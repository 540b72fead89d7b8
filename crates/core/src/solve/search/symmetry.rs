//! The renamings of pegs that change neither the rules nor the ends of a search.
//!
//! They map each level of the search onto itself, so of all the chunks that are renamings of one
//! another only the one with the lowest number is kept.

use super::space::Space;
use crate::pieces::Peg;
use crate::puzzle::{Places, Rules, digits, number};

/// At most this many empty pegs are permuted: 24 renamings.
const MOST_PEGS: usize = 4;

/// One renaming, and what it does to the addresses within a chunk.
pub(super) struct Renaming {
    pegs: Vec<Peg>,
    bits: Vec<u32>,
    words: Vec<u32>,
}

impl Renaming {
    fn new<const LANES: usize>(space: &Space<LANES>, pegs: Vec<Peg>) -> Renaming {
        let table = |disks: usize| {
            (0..disks).fold(vec![0], |lower: Vec<u32>, _| {
                let base = lower.len() as u32;
                let with = |peg: &Peg| u32::from(peg.0) * base;
                pegs.iter()
                    .map(with)
                    .flat_map(|top| lower.iter().map(move |low| top + low))
                    .collect()
            })
        };
        let (bits, words) = (table(space.digits[0]), table(space.digits[1] + space.digits[2]));
        Renaming { pegs, bits, words }
    }

    pub(super) fn position(&self, position: &Places) -> Places {
        position.renamed(&self.pegs)
    }

    pub(super) fn offset(&self, offset: u32) -> u32 {
        self.words[offset as usize / 64] * 64 + self.bits[offset as usize % 64]
    }
}

/// A group of renamings.
pub(super) struct Symmetry {
    /// All but the one that changes nothing.
    pub renamings: Vec<Renaming>,
    /// How many disks pick the chunk.
    disks: usize,
}

/// The chunk that is kept in place of another, and the ways to get there.
pub(super) struct Image {
    pub chunk: u64,
    /// Whether that is the chunk itself.
    pub unchanged: bool,
    /// The renamings that lead there, by index.
    pub renamings: Vec<usize>,
}

/// The renamings of empty pegs that keep the rules, as the new name of each peg. The first changes nothing.
pub(crate) fn renamings(rules: &Rules, ends: [&Places; 2]) -> Vec<Vec<Peg>> {
    let all = Peg::all(rules.pegs());
    let is_empty = |peg: &Peg| ends.iter().all(|end| !end.contains(peg));
    let empty: Vec<Peg> = all.clone().filter(is_empty).take(MOST_PEGS).collect();
    let mut orders = vec![all.collect::<Vec<_>>()];
    for (index, peg) in empty.iter().enumerate() {
        let swapped = |order: &Vec<Peg>, other: &Peg| {
            let mut order = order.clone();
            order.swap(peg.index(), other.index());
            order
        };
        let more = empty[..index].iter().flat_map(|other| orders.iter().map(|o| swapped(o, other)));
        orders.extend(more.collect::<Vec<_>>());
    }
    orders.retain(|order| rules.allow_renaming(|peg| order[peg.index()]));
    orders
}

impl Symmetry {
    pub(super) fn new<const LANES: usize>(space: &Space<LANES>, ends: [&Places; 2]) -> Self {
        // With a single chunk there is nothing to save.
        let orders = if space.digits[3] == 0 { vec![] } else { renamings(&space.rules, ends) };
        let renamings =
            orders.into_iter().skip(1).map(|order| Renaming::new(space, order)).collect();
        Symmetry { renamings, disks: space.digits[3] }
    }

    /// The number of renamings, with the one that changes nothing.
    pub(super) fn order(&self) -> u64 {
        self.renamings.len() as u64 + 1
    }

    /// What each renaming makes of a chunk.
    fn images(&self, chunk: u64, pegs: usize) -> Vec<u64> {
        let places: Vec<Peg> = digits(chunk, pegs, self.disks).collect();
        let renamed =
            |renaming: &Renaming| number(places.iter().map(|peg| renaming.pegs[peg.index()]), pegs);
        self.renamings.iter().map(renamed).collect()
    }

    /// One renaming for each of the other chunks that a chunk stands for.
    pub(super) fn others(&self, chunk: u64, pegs: usize) -> Vec<&Renaming> {
        let images = self.images(chunk, pegs);
        let is_new = |&at: &usize| images[at] != chunk && !images[..at].contains(&images[at]);
        (0..images.len()).filter(is_new).map(|at| &self.renamings[at]).collect()
    }

    pub(super) fn image(&self, chunk: u64, pegs: usize) -> Image {
        let images = self.images(chunk, pegs);
        let lowest = images.iter().copied().fold(chunk, u64::min);
        let renamings = (0..images.len()).filter(|&index| images[index] == lowest).collect();
        Image { chunk: lowest, unchanged: lowest == chunk, renamings }
    }
}
