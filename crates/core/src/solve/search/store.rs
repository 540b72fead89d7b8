//! Saves a complete search between two levels, and takes it up again with any number of ranks.
//!
//! The records are a stored format. They depend on the layout in [`space`](super::space) and on the
//! renamings in [`symmetry`](super::symmetry), so a change to either needs a new [`STORE_VERSION`].

use super::bitmap::Bitmap;
use super::breadth::Frontier;
use super::chunk::Saved;
use super::team::{Team, owner, route, sum};
use crate::error::Result;
use crate::solve::meter::Meter;
use std::io;

/// The version of the records that a [`Store`] is given.
pub const STORE_VERSION: u32 = 1;

/// A record begins with the number of its chunk, or with this if it holds sizes of levels.
const LEVELS: u64 = u64::MAX;

/// The most sizes of levels in one record.
const LEVELS_PER_RECORD: usize = 1 << 14;

/// A rank passes records on once it has read this many bytes.
const ROUND_BYTES: usize = 4 << 20;

/// Where one rank keeps its share of a complete search. A record is at most 1 MiB.
pub trait Store {
    /// The next record of the last save, as it was given. The records that one rank saved must all
    /// be read by one rank, in their order. It does not matter by which.
    fn read(&mut self) -> Result<Option<Vec<u8>>>;

    /// Learns that a save has been read whole, and that the search goes on from this `level`.
    fn resumed(&mut self, level: usize);

    /// Whether it is time to save. All ranks save if one says so.
    fn is_due(&self) -> bool;

    /// Replaces the last save by the state at this `level`. All ranks call this together.
    fn save(
        &mut self,
        level: usize,
        records: &mut dyn Iterator<Item = io::Result<Vec<u8>>>,
    ) -> Result<()>;
}

/// Saves the `levels` so far, and the chunks with the positions of the last one.
pub(super) fn save<const LANES: usize>(
    bitmap: &Bitmap<LANES>,
    levels: &[u64],
    team: &dyn Team,
    store: &mut dyn Store,
) -> Result<()> {
    let sizes = levels.chunks(LEVELS_PER_RECORD).filter(|_| team.rank() == 0);
    let sizes = sizes.map(|sizes| borsh::to_vec(&(LEVELS, sizes)));
    let chunks = bitmap.saved().map(|chunk| borsh::to_vec(&chunk));
    store.save(levels.len() - 1, &mut sizes.chain(chunks))
}

/// Fills an empty bitmap from the last save, and returns the levels so far. There are none if nothing
/// has been saved.
pub(super) fn load<const LANES: usize>(
    bitmap: &mut Bitmap<LANES>,
    team: &dyn Team,
    store: &mut dyn Store,
    meter: &mut Meter,
) -> Result<Vec<u64>> {
    let mut levels = Vec::new();
    loop {
        let (mut post, mut bytes) = (Vec::new(), 0);
        while bytes < ROUND_BYTES
            && let Some(record) = store.read()?
        {
            let ranks = match borsh::from_slice(record.get(..8).unwrap_or_default())? {
                LEVELS => 0..team.ranks(),
                chunk => owner(chunk, team.ranks())..owner(chunk, team.ranks()) + 1,
            };
            bytes += ranks.len() * record.len();
            post.extend(ranks.map(|rank| (rank as u64, record.clone())));
        }
        if sum(team, [bytes as u64])? == [0] {
            if let Some(level) = levels.len().checked_sub(1) {
                store.resumed(level);
            }
            return Ok(levels);
        }
        for (_, record) in route(team, post, |letter| letter.0 as usize)? {
            match record.strip_prefix(&LEVELS.to_le_bytes()) {
                Some(sizes) => levels.extend(borsh::from_slice::<Vec<u64>>(sizes)?),
                None => {
                    let (id, chunk): (u64, Saved<LANES>) = borsh::from_slice(&record)?;
                    bitmap.restore(id, chunk);
                }
            }
        }
        meter.charge(0, bitmap.bytes() + size_of_val(&levels[..]) as u64)?;
    }
}
