//! A frontier kept as bitmaps, in chunks that exist only once the search has reached them.

use super::breadth::{Frontier, Level};
use super::chunk::{Chunk, Scratch};
use super::space::{Cell, Space};
use super::symmetry::Symmetry;
use crate::Position;
use rustc_hash::FxHashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Stepping this many cells takes longer than starting a thread.
const CELLS_PER_THREAD: usize = 4096;

pub(super) struct Bitmap<'a, const LANES: usize> {
    space: &'a Space<LANES>,
    symmetry: Symmetry,
    /// The chunks that hold part of the frontier.
    active: FxHashMap<u64, Chunk<LANES>>,
    idle: FxHashMap<u64, Chunk<LANES>>,
    scratch: Vec<Scratch<LANES>>,
    bytes: u64,
}

impl<'a, const LANES: usize> Bitmap<'a, LANES> {
    /// The frontier that holds only `origin`, in a search whose other end is `other`.
    pub(super) fn new(space: &'a Space<LANES>, origin: &Position, other: &Position) -> Self {
        let symmetry = Symmetry::new(space, [origin, other]);
        let (id, offset) = space.address(origin);
        let (mut chunk, mut scratch) =
            (Chunk::new(space, &symmetry, id), Scratch::new(space.cells()));
        chunk.inbox.push(vec![offset]);
        chunk.step(space, &symmetry, &mut scratch);
        let (bytes, scratch) = (chunk.bytes(), vec![scratch]);
        let active = FxHashMap::from_iter([(id, chunk)]);
        Bitmap { space, symmetry, active, idle: FxHashMap::default(), scratch, bytes }
    }

    /// An estimate for a search of the whole space: a bit a position, and half as much again for
    /// the frontier.
    pub(super) fn bytes_for_all(&self) -> f64 {
        let chunks = (self.space.pegs() as f64).powi(self.space.digits[3] as i32);
        let chunk = self.space.cells() * size_of::<Cell<LANES>>();
        1.5 * chunk as f64 * chunks / self.symmetry.order() as f64
    }

    /// Hands what waits in the exits to the chunks that they lead to, and wakes those. Returns
    /// the number of positions handed over.
    fn deliver(&mut self, memory: u64) -> u64 {
        let exits = self.active.values_mut().flat_map(|chunk| &mut chunk.exits);
        let mail: Vec<_> = exits
            .filter(|exit| !exit.offsets.is_empty())
            .map(|exit| (exit.image.chunk, std::mem::take(&mut exit.offsets)))
            .collect();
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
        positions
    }
}

impl<const LANES: usize> Frontier for Bitmap<'_, LANES> {
    fn advance(&mut self, memory: u64, threads: usize) -> Level {
        let delivered = self.deliver(memory);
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
        // Threads last for one level. A pool would not survive the fork of a Python worker.
        let (own, others) = self.scratch[..threads].split_at_mut(1);
        std::thread::scope(|scope| {
            for scratch in others {
                // If a thread cannot start, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || step_chunks(scratch));
            }
            step_chunks(&mut own[0]);
        });
        // A level with chunks left out must count as over the limit, whatever was freed since.
        self.bytes = bytes.into_inner().max(if full.into_inner() { memory + 1 } else { 0 });
        self.idle.extend(self.active.extract_if(|_, chunk| chunk.size == 0));
        Level { positions: self.active.values().map(|chunk| chunk.size * chunk.weight).sum(), work }
    }

    fn bytes(&self) -> u64 {
        self.bytes
    }

    fn meeting(&self, other: &Self) -> Option<Position> {
        let shared =
            |(id, chunk): (&u64, &Chunk<LANES>)| Some((*id, chunk.meeting(other.active.get(id)?)?));
        let (id, offset) = self.active.iter().filter_map(shared).min()?;
        Some(self.space.position(id, offset))
    }
}
