//! One chunk of a bitmap search, and the inner loop that takes it to the next level.

use super::space::{Cell, Space, moved};
use super::symmetry::{Image, Symmetry};
use crate::pieces::Peg;
use crate::puzzle::digits;
use std::array::from_fn;

/// A move of one of the disks that pick the chunk.
pub(super) struct Exit {
    arc: usize,
    pub image: Image,
    /// The positions of the next level that arrive this way, as offsets in the other chunk.
    pub offsets: Vec<u32>,
}

/// All the positions that place the largest disks alike. One thread owns it during a step.
pub(super) struct Chunk<const LANES: usize> {
    /// Empty before the first step, and again once every position has been seen.
    seen: Vec<Cell<LANES>>,
    unseen: u64,
    /// The cells that hold part of the frontier, in order, and their bits. A step that finds nothing
    /// leaves them as they were, since they may turn out to be the farthest positions.
    pub indices: Vec<u16>,
    cells: Vec<Cell<LANES>>,
    /// How many positions the last step found.
    pub size: u64,
    /// How many chunks this one stands for.
    pub weight: u64,
    /// The positions of the next level that come from other chunks.
    pub inbox: Vec<Vec<u32>>,
    pub exits: Vec<Exit>,
}

/// What has to be stored of a chunk: how many positions it has not seen, the cells of those that it
/// has, and the indices and the cells of its frontier.
pub(super) type Saved<const LANES: usize> = (u64, Vec<Cell<LANES>>, Vec<u16>, Vec<Cell<LANES>>);

/// A thread's working copy of a chunk. It is all zeros between steps.
pub(super) struct Scratch<const LANES: usize> {
    cells: Vec<Cell<LANES>>,
    /// One byte a cell, not a bit, so that marking needs no shift and no chain through memory.
    touched: Vec<u8>,
}

impl<const LANES: usize> Scratch<LANES> {
    pub(super) fn new(cells: usize) -> Self {
        Scratch { cells: vec![[0; LANES]; cells], touched: vec![0; cells.next_multiple_of(64)] }
    }
}

#[inline(always)]
fn zip<const LANES: usize>(
    a: &Cell<LANES>,
    b: &Cell<LANES>,
    f: impl Fn(u64, u64) -> u64,
) -> Cell<LANES> {
    from_fn(|lane| f(a[lane], b[lane]))
}

#[inline(always)]
fn any<const LANES: usize>(cell: &Cell<LANES>) -> bool {
    cell.iter().fold(0, |all, word| all | word) != 0
}

/// The places of the ones in `word`.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        place
    })
}

fn offsets<const LANES: usize>(index: u16, cell: Cell<LANES>) -> impl Iterator<Item = u32> {
    let first = u32::from(index) * LANES as u32;
    (first..).zip(cell).flat_map(|(word, bits)| ones(bits).map(move |bit| word * 64 + bit))
}

impl<const LANES: usize> Chunk<LANES> {
    pub(super) fn new(space: &Space<LANES>, symmetry: &Symmetry, id: u64) -> Self {
        let pegs = space.pegs();
        let places: Vec<Peg> = digits(id, pegs, space.digits[3]).collect();
        let exits = space.arcs.iter().enumerate().filter_map(|(index, arc)| {
            let image = symmetry.image(moved(id, &places, pegs, arc.from, arc.to)?, pegs);
            Some(Exit { arc: index, image, offsets: Vec::new() })
        });
        Chunk {
            seen: Vec::new(),
            unseen: space.bits() * (LANES * space.cells()) as u64,
            indices: Vec::new(),
            cells: Vec::new(),
            size: 0,
            weight: symmetry.order() / (symmetry.image(id, pegs).renamings.len() as u64 + 1),
            inbox: Vec::new(),
            exits: exits.collect(),
        }
    }

    pub(super) fn saved(&self) -> Saved<LANES> {
        let frontier = if self.size == 0 { 0 } else { self.indices.len() };
        let (indices, cells) = (&self.indices[..frontier], &self.cells[..frontier]);
        (self.unseen, self.seen.clone(), indices.into(), cells.into())
    }

    pub(super) fn restore(
        &mut self,
        space: &Space<LANES>,
        symmetry: &Symmetry,
        saved: Saved<LANES>,
    ) {
        (self.unseen, self.seen, self.indices, self.cells) = saved;
        self.count_frontier();
        self.fill_exits(space, symmetry);
    }

    pub(super) fn count_frontier(&mut self) {
        self.size = self.cells.as_flattened().iter().map(|word| u64::from(word.count_ones())).sum();
    }

    pub(super) fn drop_frontier(&mut self) {
        (self.indices, self.cells) = (Vec::new(), Vec::new());
    }

    /// The offsets of the frontier.
    pub(super) fn frontier(&self) -> impl Iterator<Item = u32> {
        self.indices.iter().zip(&self.cells).flat_map(|(&index, &cell)| offsets(index, cell))
    }

    /// The memory that it holds, apart from its inbox.
    pub(super) fn bytes(&self) -> u64 {
        // An exit's positions also take a place in the post and in an inbox, and those lists grow.
        let exit = |exit: &Exit| 6 * size_of::<Exit>() + 4 * exit.offsets.capacity();
        let exits = self.exits.iter().map(exit);
        let cells = size_of::<Cell<LANES>>() * (self.seen.capacity() + self.cells.capacity());
        (3 * size_of::<Self>() + cells + 2 * self.indices.capacity() + exits.sum::<usize>()) as u64
    }

    /// The lowest offset in this frontier that `other` has seen.
    pub(super) fn meeting(&self, other: &Self) -> Option<u32> {
        self.indices.iter().zip(&self.cells).find_map(|(&index, cell)| {
            let seen = other.seen.get(usize::from(index)).unwrap_or(&[u64::MAX; LANES]);
            let both = zip(cell, seen, |a, b| a & b);
            if any(&both) { offsets(index, both).next() } else { None }
        })
    }

    /// Replaces the frontier by the next level, and fills the exits for the one after.
    pub(super) fn step(
        &mut self,
        space: &Space<LANES>,
        symmetry: &Symmetry,
        scratch: &mut Scratch<LANES>,
    ) {
        let inbox = std::mem::take(&mut self.inbox);
        self.size = 0;
        if self.unseen > 0 {
            self.seen.resize(space.cells(), [0; LANES]);
            for &offset in inbox.iter().flatten() {
                let word = offset as usize / 64;
                scratch.cells[word / LANES][word % LANES] |= 1 << (offset % 64);
                scratch.touched[word / LANES] = 1;
            }
            advance(self, space, scratch);
            self.unseen -= self.size;
        }
        if self.unseen == 0 {
            self.seen = Vec::new();
        }
        if self.size > 0 && !self.exits.is_empty() {
            self.fill_exits(space, symmetry);
        }
    }

    fn fill_exits(&mut self, space: &Space<LANES>, symmetry: &Symmetry) {
        for (&index, cell) in self.indices.iter().zip(&self.cells) {
            let occupied = space.occupied[usize::from(index)];
            if occupied == u128::MAX {
                continue;
            }
            for exit in &mut self.exits {
                let arc = &space.arcs[exit.arc];
                if occupied & arc.pegs() != 0 {
                    continue;
                }
                offsets(index, zip(cell, &arc.clear, |a, b| a & b)).for_each(|offset| {
                    if exit.image.unchanged {
                        exit.offsets.push(offset);
                    }
                    let renamed = |&renaming: &usize| symmetry.renamings[renaming].offset(offset);
                    exit.offsets.extend(exit.image.renamings.iter().map(renamed));
                });
            }
        }
    }
}

/// Every position that one move of a disk within the cell leads to.
#[inline(always)]
fn spread<const LANES: usize>(space: &Space<LANES>, cell: &Cell<LANES>) -> Cell<LANES> {
    let mut next = [0; LANES];
    for shift in &space.shifts {
        let shifted = |word: u64| (word & shift.up) << shift.by | (word & shift.down) >> shift.by;
        next = zip(&next, cell, |next, word| next | shifted(word));
    }
    for turn in 1..LANES {
        let leaving = zip(cell, &space.lanes[turn], |a, b| a & b);
        next = from_fn(|lane| next[lane] | leaving[lane ^ turn]);
    }
    next
}

/// Pushes the frontier into the scratch copy, then keeps what has not been seen. Whether a cell
/// is empty cannot be predicted, so neither pass branches on it.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn advance<const LANES: usize>(
    chunk: &mut Chunk<LANES>,
    space: &Space<LANES>,
    scratch: &mut Scratch<LANES>,
) {
    let (next, touched) = (&mut scratch.cells[..], &mut scratch.touched[..]);
    for (&index, cell) in chunk.indices.iter().zip(&chunk.cells) {
        let index = usize::from(index);
        next[index] = zip(&next[index], &spread(space, cell), |a, b| a | b);
        touched[index] = 1;
        for link in &space.links[index] {
            let leaving = zip(cell, &space.arcs[usize::from(link.arc)].clear, |a, b| a & b);
            let target = usize::from(link.cell);
            next[target] = zip(&next[target], &leaving, |a, b| a | b);
            touched[target] |= u8::from(any(&leaving));
        }
    }

    let (mut kept, mut size) = (0, 0);
    let (before, first) =
        (chunk.cells.len(), chunk.indices.first().copied().zip(chunk.cells.first().copied()));
    for (group, marks) in touched.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        // The product gathers the low bits of eight bytes in its top byte.
        let gather =
            |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let set =
            marks.as_chunks::<8>().0.iter().rev().fold(0, |set, bytes| set << 8 | gather(bytes));
        if set == 0 {
            continue;
        }
        *marks = [0; 64];
        if chunk.cells.len() < kept + 64 {
            chunk.cells.resize(kept + 64, [0; LANES]);
            chunk.indices.resize(kept + 64, 0);
        }
        let (cells, indices, seen) =
            (&mut chunk.cells[..], &mut chunk.indices[..], &mut chunk.seen[..]);
        for place in ones(set) {
            let index = group * 64 + place as usize;
            let reached = std::mem::replace(&mut next[index], [0; LANES]);
            let fresh = zip(&reached, &seen[index], |reached, seen| reached & !seen);
            seen[index] = zip(&reached, &seen[index], |a, b| a | b);
            (cells[kept], indices[kept]) = (fresh, index as u16);
            let count: u32 = fresh.iter().map(|word| word.count_ones()).sum();
            kept += usize::from(count != 0);
            size += u64::from(count);
        }
    }
    // If no cell was kept, only the first has been written over.
    if let (0, Some(first)) = (kept, first) {
        ((chunk.indices[0], chunk.cells[0]), kept) = (first, before);
    }
    chunk.cells.truncate(kept);
    chunk.indices.truncate(kept);
    chunk.size = size;
}
