//! Finds the lists of Tower of Hanoi moves in a text, and says which one is the answer.
//!
//! ```text
//! lines ─▶ tokens ─▶ phrases ─▶ records ─▶ entries ─▶ lists
//! ```
//!
//! The reader knows how many pegs and disks there are, and nothing else about the puzzle. It hands
//! each list to a [`Listener`] of its own, which cannot answer. So the rules, the start, the goal
//! and the legality of a move have no way to change what is read.
//!
//! Time is linear in the text. Memory does not grow with it, unless every list is kept.

// The stages stand in their order, and each imports only those before it. The blank lines keep
// this order.
mod terms;

mod lines;

mod tokens;

mod phrases;

mod records;

mod entries;

mod lists;

mod forms;

mod fast;

mod stream;

pub use records::fields::are_keys_of_move;
pub use terms::Options;
pub use terms::claim::{Batch, Claim, Label, Name, Position, Stack};
pub use terms::encoding::Encoding;
pub use terms::form::{Field, Form, Template};
pub use terms::reading::{Doubt, List, Listener, MOST_IGNORED, Obstacle, Reading, Scope};

use std::io::{self, Read};

/// Reads all of `input`. Each list in it goes to a new listener from `listen`.
pub fn read<L: Listener>(
    input: impl Read,
    options: &Options,
    listen: &dyn Fn() -> L,
) -> io::Result<Reading<L>> {
    let mut text = lines::Text::new(input, options.encoding);
    let mut scopes = stream::Scopes::new(options, listen);
    while text.fill()? {
        let (bytes, lines) = scopes.skim(text.rest(), text.number());
        if bytes > 0 {
            text.advance(bytes, lines);
            continue;
        }
        let (bytes, lines) = match text.line() {
            Ok(line) => line.extent(scopes.read(&line)),
            Err(obstacle) => return Ok(Reading::refused(obstacle)),
        };
        text.advance(bytes, lines);
    }
    Ok(scopes.finish())
}
