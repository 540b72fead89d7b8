//! Two bits for every position of a space of any size.
//!
//! A page holds all placements of the smallest disks under one placement of the others, and exists
//! only once a search has reached it. Most moves stay within their page, and need no hashing.

use crate::pieces::Peg;
use crate::puzzle::{Places, digits, number};
use crate::solve::tuning::LOOK_UP_WORK;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::cmp::Ordering;

/// A page holds at most this many positions, divided by the number of pegs: the more pegs, the
/// fewer of a page's positions a search visits.
const PAGE_ROOM: usize = 1 << 14;

/// On more pegs than this, it pays to pass over the arcs from an empty one.
const FEW_PEGS: usize = 8;

/// What a page takes in the index besides its disks, with room for the index to grow.
const INDEX_BYTES: usize = 112;

/// A position, by its page and its offset there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Address(u64);

impl Address {
    fn new(page: usize, offset: usize) -> Address {
        Address((page as u64) << 16 | offset as u64)
    }

    fn parts(self) -> (usize, usize) {
        ((self.0 >> 16) as usize, usize::from(self.0 as u16))
    }
}

pub(super) struct Pages {
    pegs: usize,
    /// How many disks pick the offset.
    small: usize,
    /// For each offset and peg, the weight of the top disk's digit; `u16::MAX` without such a disk.
    tops: Vec<u16>,
    /// The pegs of the other disks, for each page.
    index: IndexSet<Box<[Peg]>, FxBuildHasher>,
    /// The bytes of a page.
    stride: usize,
    marks: Vec<u8>,
    /// The work of the moves tried since this was last reset.
    pub work: u64,
}

/// Lets a list take `more` items. It grows by an eighth, since doubling could waste gigabytes.
pub(super) fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.len() + more > list.capacity() {
        list.reserve_exact(more + 64 + list.len() / 8);
    }
}

impl Pages {
    pub(super) fn new(pegs: usize, disks: usize) -> Pages {
        let small = disks.min((PAGE_ROOM / pegs).ilog(pegs) as usize);
        let size = pegs.pow(small as u32);
        let mut tops = vec![u16::MAX; size * pegs];
        for (offset, tops) in (0..).zip(tops.chunks_mut(pegs)) {
            for (disk, peg) in (0..).zip(digits(offset, pegs, small)) {
                tops[peg.index()] = tops[peg.index()].min(pegs.pow(disk) as u16);
            }
        }
        let (index, marks) = Default::default();
        Pages { pegs, small, tops, index, stride: size.div_ceil(4), marks, work: 0 }
    }

    pub(super) fn clear(&mut self) {
        (self.index, self.marks) = Default::default();
    }

    pub(super) fn bytes(&self) -> u64 {
        let disks = self.index.first().map_or(0, |large| large.len());
        (self.marks.capacity() + self.index.len() * (INDEX_BYTES + disks)) as u64
    }

    /// What all pages for so many disks would take.
    pub(super) fn bytes_for_all(pegs: usize, disks: usize) -> f64 {
        let Pages { small, stride, .. } = Pages::new(pegs, disks);
        (pegs as f64).powi((disks - small) as i32) * (stride + INDEX_BYTES) as f64
    }

    /// The page for a placement of the larger disks.
    fn page(&mut self, large: Box<[Peg]>) -> usize {
        self.work += LOOK_UP_WORK + large.len() as u64 / 8;
        let (page, is_new) = self.index.insert_full(large);
        if is_new {
            make_room(&mut self.marks, self.stride);
            self.marks.resize(self.index.len() * self.stride, 0);
        }
        page
    }

    pub(super) fn address(&mut self, position: &Places) -> Address {
        let (small, large) = position.split_at(self.small);
        Address::new(self.page(large.into()), number(small.iter().copied(), self.pegs) as usize)
    }

    pub(super) fn position(&self, address: Address) -> Places {
        let (page, offset) = address.parts();
        let small = digits(offset as u64, self.pegs, self.small);
        Places::new(self.pegs, small.chain(self.index[page].iter().copied()).collect())
    }

    /// Shows `stop` where each move along `arcs` leads, until it returns `true`, and returns
    /// whether it did. The arcs are in order of their sources.
    #[inline(always)]
    pub(super) fn try_moves(
        &mut self,
        address: Address,
        mut arcs: &[(Peg, Peg)],
        mut stop: impl FnMut(&mut Pages, Address) -> bool,
    ) -> bool {
        while let Some(&(from, to)) = arcs.split_off_first() {
            match self.moved(address, from, to) {
                Some(next) if stop(self, next) => return true,
                None if self.pegs > FEW_PEGS && self.is_empty(address, from) => {
                    arcs = &arcs[arcs.partition_point(|arc| arc.0 == from)..];
                }
                _ => {}
            }
        }
        false
    }

    fn is_empty(&self, address: Address, peg: Peg) -> bool {
        let (page, offset) = address.parts();
        self.tops[offset * self.pegs + peg.index()] == u16::MAX && !self.index[page].contains(&peg)
    }

    #[inline(always)]
    fn moved(&mut self, address: Address, from: Peg, to: Peg) -> Option<Address> {
        self.work += 1;
        let (page, offset) = address.parts();
        let top = |peg: Peg| usize::from(self.tops[offset * self.pegs + peg.index()]);
        match top(from).cmp(&top(to)) {
            Ordering::Less => {
                Some(Address::new(page, offset + top(from) * to.index() - top(from) * from.index()))
            }
            Ordering::Equal => {
                self.next_page(page, from, to).map(|page| Address::new(page, offset))
            }
            Ordering::Greater => None,
        }
    }

    fn next_page(&mut self, page: usize, from: Peg, to: Peg) -> Option<usize> {
        let large = &self.index[page];
        let disk = large.iter().position(|&peg| peg == from || peg == to);
        self.work += disk.unwrap_or(large.len()) as u64 / 16;
        let disk = disk.filter(|&disk| large[disk] == from)?;
        let mut large = large.clone();
        large[disk] = to;
        Some(self.page(large))
    }

    /// The two bits of a position: 0 until it has been marked.
    pub(super) fn mark(&self, address: Address) -> u8 {
        let (page, offset) = address.parts();
        self.marks[page * self.stride + offset / 4] >> (offset % 4 * 2) & 3
    }

    pub(super) fn set_mark(&mut self, address: Address, mark: u8) {
        let (page, offset) = address.parts();
        self.marks[page * self.stride + offset / 4] |= mark << (offset % 4 * 2);
    }
}
