//! Finds the moves of a cheapest way, with a search that keeps no record of how it came anywhere.
//!
//! Such a search only tells the middle of a way. So each half is searched in turn, and then each half of
//! those. The halves are far smaller searches than the whole.

use super::Query;
use crate::error::Result;
use crate::pieces::Move;
use crate::puzzle::Places;

/// The least cost between two different positions, and a place near the middle of a way that has it.
pub(super) struct Middle {
    pub cost: u64,
    /// The positions before and after one move. Or else one position twice, which is at neither end.
    pub positions: [Places; 2],
}

/// The least cost of a query, and its moves if they are wanted. `middle` searches between two
/// positions, for a way that costs at most so much.
pub(super) fn solve(
    query: Query,
    mut middle: impl FnMut([&Places; 2], u64) -> Result<Middle>,
) -> Result<(u64, Vec<Move>)> {
    let Middle { cost, positions } = middle([query.start, query.goal], query.within)?;
    if !query.moves {
        return Ok((cost, Vec::new()));
    }
    // The places still to be passed, the nearest last.
    let mut ahead = vec![[query.goal.clone(), query.goal.clone()], positions];
    let (mut here, mut moves) = (query.start.clone(), Vec::new());
    while let Some([before, after]) = ahead.pop() {
        if here == before {
            moves.extend(before.move_to(&after));
            here = after;
        } else {
            let nearer = middle([&here, &before], cost)?.positions;
            ahead.extend([[before, after], nearer]);
        }
    }
    Ok((cost, moves))
}
