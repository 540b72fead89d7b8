//! How positions are laid out in bitmaps, and what a move does to that layout.
//!
//! A position is a number with one digit a disk. From the smallest disk up, the digits choose a
//! bit in a word, a lane in a cell, a cell in a chunk, and a chunk. All placements of the smallest
//! disks thus share a cell and advance together by masks and shifts, and a larger disk's move is
//! a masked OR into another cell. On four pegs a cell is 256 bits, one AVX2 register.

use crate::pieces::Peg;
use crate::puzzle::{Places, Rules, digits, number};

/// The most positions that are numbered, so that a count of them fits 64 bits.
pub(super) const MOST: f64 = 1.8e19;

/// The most words in a chunk. A chunk's working copy should stay in the second-level cache.
const CHUNK_WORDS: usize = 1 << 14;

/// The most pairs of a cell and an arc to examine, which bounds the set-up on many pegs.
const LINK_TRIALS: usize = 1 << 20;

pub(super) type Cell<const LANES: usize> = [u64; LANES];

/// Whether the fourth disk picks one of four lanes. Otherwise a cell is one word.
pub(super) fn has_lanes(position: &Places) -> bool {
    position.pegs() == 4 && position.disks() >= 4
}

/// The moves within a word that change the bit number by the same amount, up or down.
pub(super) struct Shift {
    pub up: u64,
    pub down: u64,
    pub by: u32,
}

/// An arc, with the bits of a cell at which no disk of the cell stands on either of its pegs.
pub(super) struct Arc<const LANES: usize> {
    pub from: Peg,
    pub to: Peg,
    pub clear: Cell<LANES>,
}

/// A move of one of the disks that pick the cell.
pub(super) struct Link {
    pub cell: u16,
    pub arc: u16,
}

pub(super) struct Space<const LANES: usize> {
    pub rules: Rules,
    /// How many disks pick the bit, the lane, the cell and the chunk.
    pub digits: [usize; 4],
    pub shifts: Vec<Shift>,
    /// `lanes[r][x]` holds the bits that may go from lane x to lane x ^ r.
    pub lanes: [Cell<LANES>; LANES],
    pub arcs: Vec<Arc<LANES>>,
    /// The links from each cell.
    pub links: Vec<Box<[Link]>>,
    /// For each cell, the pegs that its disks stand on, as a bit set; all ones if no arc is clear.
    pub occupied: Vec<u128>,
}

/// What a move along an arc makes of the `number` of these `places`: the smallest disk on either
/// peg moves, provided that it is on the first.
pub(super) fn moved(number: u64, places: &[Peg], pegs: usize, from: Peg, to: Peg) -> Option<u64> {
    let disk = places.iter().position(|&peg| peg == from || peg == to)?;
    let weight = (pegs as u64).pow(disk as u32);
    (places[disk] == from).then(|| number - weight * u64::from(from.0) + weight * u64::from(to.0))
}

/// The bytes of a bitmap for each position. On most numbers of pegs, part of each word is not used.
pub(super) fn bytes_per_position(pegs: usize) -> f64 {
    size_of::<u64>() as f64 / pegs.pow(64usize.ilog(pegs)) as f64
}

impl<const LANES: usize> Space<LANES> {
    pub(super) fn new(rules: &Rules, disks: usize) -> Self {
        let pegs = rules.pegs();
        let fitting = |room: usize, left: usize| (room.max(1).ilog(pegs) as usize).min(left);
        let (in_word, in_lane) = (fitting(64, disks), usize::from(LANES > 1));
        let room = (CHUNK_WORDS / LANES).min(LINK_TRIALS / rules.arcs().count().max(1));
        let in_chunk = fitting(room, disks - in_word - in_lane);
        let mut space = Space {
            rules: rules.clone(),
            digits: [in_word, in_lane, in_chunk, disks - in_word - in_lane - in_chunk],
            shifts: Vec::new(),
            lanes: [[0; LANES]; LANES],
            arcs: Vec::new(),
            links: Vec::new(),
            occupied: Vec::new(),
        };
        rules.arcs().for_each(|(from, to, _)| space.add_arc(from, to));
        (0..pegs.pow(in_chunk as u32)).for_each(|cell| space.add_cell(cell as u64));
        space
    }

    fn add_arc(&mut self, from: Peg, to: Peg) {
        let pegs = self.pegs();
        let mut clear = 0;
        for bit in 0..self.bits() {
            let places: Vec<Peg> = digits(bit, pegs, self.digits[0]).collect();
            if let Some(after) = moved(bit, &places, pegs, from, to) {
                let by = after.abs_diff(bit) as u32;
                let index =
                    self.shifts.iter().position(|shift| shift.by == by).unwrap_or_else(|| {
                        self.shifts.push(Shift { up: 0, down: 0, by });
                        self.shifts.len() - 1
                    });
                let shift = &mut self.shifts[index];
                *(if after > bit { &mut shift.up } else { &mut shift.down }) |= 1 << bit;
            } else if !places.contains(&to) {
                clear |= 1 << bit;
            }
        }
        let mut cell = [clear; LANES];
        if LANES > 1 {
            self.lanes[from.index() ^ to.index()][from.index()] = clear;
            (cell[from.index()], cell[to.index()]) = (0, 0);
        }
        self.arcs.push(Arc { from, to, clear: cell });
    }

    fn add_cell(&mut self, cell: u64) {
        let places: Vec<Peg> = digits(cell, self.pegs(), self.digits[2]).collect();
        let links = self.arcs.iter().enumerate().filter_map(|(index, arc)| {
            let cell = moved(cell, &places, self.pegs(), arc.from, arc.to)? as u16;
            Some(Link { cell, arc: index as u16 })
        });
        self.links.push(links.collect());
        let occupied = places.iter().fold(0, |set, peg| set | 1 << peg.0);
        let open = self.arcs.iter().any(|arc| occupied & arc.pegs() == 0);
        self.occupied.push(if open { occupied } else { u128::MAX });
    }

    pub(super) fn pegs(&self) -> usize {
        self.rules.pegs()
    }

    /// The bits of a word that are in use.
    pub(super) fn bits(&self) -> u64 {
        (self.pegs() as u64).pow(self.digits[0] as u32)
    }

    pub(super) fn cells(&self) -> usize {
        self.links.len()
    }

    /// The chunk of a position, and its offset there: 64 times the word, plus the bit.
    pub(super) fn address(&self, position: &Places) -> (u64, u32) {
        let (bit, rest) = position.split_at(self.digits[0]);
        let (word, chunk) = rest.split_at(self.digits[1] + self.digits[2]);
        let [bit, word, chunk] = [bit, word, chunk].map(|d| number(d.iter().copied(), self.pegs()));
        (chunk, (word * 64 + bit) as u32)
    }

    pub(super) fn position(&self, chunk: u64, offset: u32) -> Places {
        let [in_word, in_lane, in_chunk, outside] = self.digits;
        let places = digits((offset % 64).into(), self.pegs(), in_word)
            .chain(digits((offset / 64).into(), self.pegs(), in_lane + in_chunk))
            .chain(digits(chunk, self.pegs(), outside));
        Places::new(self.pegs(), places.collect())
    }
}

impl<const LANES: usize> Arc<LANES> {
    /// Its two pegs, as a bit set.
    pub(super) fn pegs(&self) -> u128 {
        1 << self.from.0 | 1 << self.to.0
    }
}
