//! A frontier kept as bitmaps, in chunks that exist only once the search has reached them.

use super::breadth::{Frontier, Level};
use super::chunk::{Chunk, Saved, Scratch};
use super::space::Space;
use super::symmetry::Symmetry;
use super::team::{Alone, Team, owner, route};
use crate::error::Result;
use crate::puzzle::Places;
use crate::solve::threads::share;
use crate::solve::tuning::CELLS_PER_THREAD;
use rustc_hash::FxHashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub(super) struct Bitmap<'a, const LANES: usize> {
    space: &'a Space<LANES>,
    symmetry: Symmetry,
    team: &'a dyn Team,
    /// The chunks that took part in the last step.
    active: FxHashMap<u64, Chunk<LANES>>,
    idle: FxHashMap<u64, Chunk<LANES>>,
    scratch: Vec<Scratch<LANES>>,
    bytes: u64,
}

impl<'a, const LANES: usize> Bitmap<'a, LANES> {
    /// This rank's share of a frontier that holds nothing yet, in a search with these `ends`.
    pub(super) fn empty(space: &'a Space<LANES>, ends: [&Places; 2], team: &'a dyn Team) -> Self {
        let (symmetry, scratch) = (Symmetry::new(space, ends), vec![Scratch::new(space.cells())]);
        let (active, idle) = Default::default();
        Bitmap { space, symmetry, team, active, idle, scratch, bytes: 0 }
    }

    /// The frontier that holds only `origin`, in a search whose other end is `other`.
    pub(super) fn new(space: &'a Space<LANES>, origin: &Places, other: &Places) -> Self {
        let mut bitmap = Bitmap::empty(space, [origin, other], &Alone);
        bitmap.begin(origin);
        bitmap
    }

    /// Puts `origin` into an empty frontier.
    pub(super) fn begin(&mut self, origin: &Places) {
        let (id, offset) = self.space.address(origin);
        if owner(id, self.team.ranks()) == self.team.rank() {
            let mut chunk = Chunk::new(self.space, &self.symmetry, id);
            chunk.inbox.push(vec![offset]);
            chunk.step(self.space, &self.symmetry, &mut self.scratch[0]);
            self.bytes += chunk.bytes();
            self.active.insert(id, chunk);
        }
    }

    /// Every chunk that this rank has reached, with its number.
    pub(super) fn saved(&self) -> impl Iterator<Item = (u64, Saved<LANES>)> {
        self.active.iter().chain(&self.idle).map(|(&id, chunk)| (id, chunk.saved()))
    }

    pub(super) fn restore(&mut self, id: u64, saved: Saved<LANES>) {
        let mut chunk = Chunk::new(self.space, &self.symmetry, id);
        chunk.restore(self.space, &self.symmetry, saved);
        self.bytes += chunk.bytes();
        if chunk.size > 0 { &mut self.active } else { &mut self.idle }.insert(id, chunk);
    }

    /// Returns to the level before, after one that was empty on every rank.
    pub(super) fn step_back(&mut self) {
        self.active.values_mut().for_each(Chunk::count_frontier);
    }

    /// This rank's positions of the frontier, with all those that they stand for.
    pub(super) fn positions(&self) -> impl Iterator<Item = Places> {
        self.frontier().flat_map(move |(id, chunk)| {
            let others = self.symmetry.others(id, self.space.pegs());
            chunk.frontier().flat_map(move |offset| {
                let position = self.space.position(id, offset);
                let renamed: Vec<_> =
                    others.iter().map(|other| other.position(&position)).collect();
                renamed.into_iter().chain([position])
            })
        })
    }

    fn frontier(&self) -> impl Iterator<Item = (u64, &Chunk<LANES>)> {
        self.active.iter().filter(|(_, chunk)| chunk.size > 0).map(|(&id, chunk)| (id, chunk))
    }

    /// Lets the chunks rest in which the last step found nothing.
    fn retire(&mut self) {
        for (id, mut chunk) in self.active.extract_if(|_, chunk| chunk.size == 0) {
            self.bytes -= chunk.bytes();
            chunk.drop_frontier();
            self.bytes += chunk.bytes();
            self.idle.insert(id, chunk);
        }
    }

    /// Hands what waits in the exits to the chunks that they lead to, on whichever rank, and wakes
    /// those. Returns the number of positions that arrived here.
    fn deliver(&mut self, memory: u64) -> Result<u64> {
        let exits = self.active.values_mut().flat_map(|chunk| &mut chunk.exits);
        let mail: Vec<_> = exits
            .filter(|exit| !exit.offsets.is_empty())
            .map(|exit| (exit.image.chunk, std::mem::take(&mut exit.offsets)))
            .collect();
        let bytes = |mail: &[(u64, Vec<u32>)]| {
            mail.iter().map(|letter| 4 * letter.1.capacity() as u64).sum::<u64>()
        };
        self.bytes -= bytes(&mail);
        let mail = route(self.team, mail, |letter| owner(letter.0, self.team.ranks()))?;
        self.bytes += bytes(&mail);
        let mut positions = 0;
        for (id, offsets) in mail {
            let chunk = self.active.entry(id).or_insert_with(|| {
                self.idle.remove(&id).unwrap_or_else(|| {
                    let chunk = Chunk::new(self.space, &self.symmetry, id);
                    self.bytes += chunk.bytes();
                    chunk
                })
            });
            positions += offsets.len() as u64;
            chunk.inbox.push(offsets);
            if self.bytes > memory {
                break;
            }
        }
        Ok(positions)
    }
}

impl<const LANES: usize> Frontier for Bitmap<'_, LANES> {
    fn advance(&mut self, memory: u64, threads: usize) -> Result<Level> {
        self.retire();
        let delivered = self.deliver(memory)?;
        let (space, symmetry) = (self.space, &self.symmetry);
        let cells: usize = self.active.values().map(|chunk| chunk.indices.len()).sum();
        let work = (cells + self.active.len() * space.cells().div_ceil(64)) as u64 + delivered;
        let threads = threads.min(cells / CELLS_PER_THREAD).min(self.active.len()).max(1);
        self.scratch.resize_with(threads.max(self.scratch.len()), || Scratch::new(space.cells()));

        let (bytes, full) = (AtomicU64::new(self.bytes), AtomicBool::new(false));
        let queue = Mutex::new(self.active.values_mut());
        let next = || queue.lock().ok()?.next();
        let step_chunks = |scratch: &mut Scratch<LANES>| {
            while let Some(chunk) = next() {
                if bytes.load(Relaxed) > memory {
                    return full.store(true, Relaxed);
                }
                let inbox: usize = chunk.inbox.iter().map(|offsets| 4 * offsets.capacity()).sum();
                let before = chunk.bytes() + inbox as u64;
                chunk.step(space, symmetry, scratch);
                bytes.fetch_add(chunk.bytes().wrapping_sub(before), Relaxed);
            }
        };
        share(threads, &mut self.scratch[..threads], step_chunks, &|| Ok(()))?;
        // A level with chunks left out must count as over the limit, whatever was freed since.
        self.bytes = bytes.into_inner().max(if full.into_inner() { memory + 1 } else { 0 });
        let positions = self.active.values().map(|chunk| chunk.size * chunk.weight).sum();
        Ok(Level { positions, work })
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    fn meeting(&self, other: &Self) -> Option<Places> {
        let shared = |(id, chunk): (u64, &Chunk<LANES>)| {
            Some((id, chunk.meeting(other.active.get(&id).filter(|chunk| chunk.size > 0)?)?))
        };
        let (id, offset) = self.frontier().filter_map(shared).min()?;
        Some(self.space.position(id, offset))
    }
}
