//! Judges a contestant's output, with the outcomes of testlib.

use crate::session::Tokens;
use crate::{Error, Problem};
use hanoi_core::{Board, Budget, Disk, Peg, Puzzle, UBig, counted, excerpt};
use std::io::{self, Write};

/// The largest reference output that is held in memory.
const MOST_BYTES: usize = 256 << 20;

/// What a checker makes of an output. Each has a message that names the first difference.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outcome {
    /// The output is right.
    #[error("ok {0}")]
    Ok(String),
    /// The output can be read, and is wrong.
    #[error("wrong answer {0}")]
    WrongAnswer(String),
    /// The output does not have the form asked for.
    #[error("wrong output format {0}")]
    WrongFormat(String),
    /// The contestant is not to blame: the input or the jury's answer is bad.
    #[error("FAIL {0}")]
    Fail(String),
}

impl Outcome {
    /// The exit code that testlib has for it.
    pub fn exit_code(&self) -> u8 {
        match self {
            Outcome::Ok(_) => 0,
            Outcome::WrongAnswer(_) => 1,
            Outcome::WrongFormat(_) => 2,
            Outcome::Fail(_) => 3,
        }
    }
}

/// While an output is being read, what cannot be read is the contestant's fault.
impl From<Error> for Outcome {
    fn from(error: Error) -> Outcome {
        Outcome::WrongFormat(error.to_string())
    }
}

/// Reads a puzzle from an input, and plays an output's moves on a [`Referee`] for it.
#[derive(Debug)]
pub(crate) struct Replay {
    pub puzzle: fn(&mut Tokens) -> crate::Result<Puzzle>,
    pub play: fn(&mut Tokens, &mut Referee) -> Result<(), Outcome>,
}

pub(crate) struct Referee {
    pub board: Board,
    pub moves: u64,
}

impl Referee {
    /// Reads `move D from P to Q` and plays it. Returns the disk that it lands on.
    pub(crate) fn play(
        &mut self,
        output: &mut Tokens,
        peg: fn(&str) -> Option<Peg>,
    ) -> Result<Option<Disk>, Outcome> {
        let word = |output: &mut Tokens, expected: &str| {
            output.read(format_args!("'{expected}'"), |word| (word == expected).then_some(()))
        };
        word(output, "move")?;
        let disk = Some(Disk(output.read("a disk number", |word| word.parse().ok())?));
        word(output, "from")?;
        let from = output.read("a peg", peg)?;
        word(output, "to")?;
        let to = output.read("a peg", peg)?;
        self.moves += 1;
        if let Some(objection) = self.board.objection(from, to, disk) {
            return Err(wrong(output, format!("move {} is illegal: {objection}", self.moves)));
        }
        let under = self.board.top(to);
        Ok(self.board.play(from, to, disk).ok().and(under))
    }

    /// Compares the count that the output states with the moves that it has.
    pub(crate) fn confirm(&self, output: &Tokens, stated: u64) -> Result<(), Outcome> {
        let listed = counted(self.moves, "move");
        if stated == self.moves {
            Ok(())
        } else {
            Err(wrong(output, format!("the count is {stated}, but the list has {listed}")))
        }
    }
}

pub(crate) fn wrong(output: &Tokens, message: String) -> Outcome {
    Outcome::WrongAnswer(output.error(message).to_string())
}

/// A buffer that refuses to grow past [`MOST_BYTES`].
struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_BYTES {
            return Err(io::Error::other("its answer is too long to check: the limit is 256 MiB"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0"
        || !digits.starts_with('0')
            && !digits.is_empty()
            && digits.bytes().all(|b| b.is_ascii_digit())
}

fn compare(expected: &str, output: &mut Tokens) -> Result<String, Outcome> {
    let mut count = 0u64;
    for word in Tokens::new(expected) {
        count += 1;
        let numeric = is_integer(word);
        // Where a problem prints a number or `No`, one in place of the other is a wrong answer.
        let fits =
            |found: &&str| is_integer(found) || *found == "No" || !numeric && found.is_ascii();
        let found =
            output.read(format_args!("'{}'", Excerpt(word)), |found| Some(found).filter(fits))?;
        if found != word {
            return Err(wrong(
                output,
                format!("expected '{}', found '{}'", excerpt(word), excerpt(found)),
            ));
        }
    }
    output.end()?;
    Ok(counted(count, "token"))
}

/// Shortens a word only if it comes to be shown.
struct Excerpt<'a>(&'a str);

impl std::fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&excerpt(self.0))
    }
}

impl Replay {
    fn judge(&self, input: &str, output: &mut Tokens, budget: &Budget) -> Result<String, Outcome> {
        let fail = |error: &dyn std::error::Error| Outcome::Fail(format!("bad input: {error}"));
        let puzzle = (self.puzzle)(&mut Tokens::new(input)).map_err(|error| fail(&error))?;
        let start = puzzle.start_position().map_err(|error| fail(&error))?;
        let least = puzzle.count(budget).map_err(|error| fail(&error))?.moves;
        let mut referee = Referee { board: Board::new(puzzle.rules(), &start), moves: 0 };
        (self.play)(output, &mut referee)?;
        output.end()?;
        let moves = counted(referee.moves, "move");
        match UBig::from(referee.moves).cmp(&least) {
            _ if !puzzle.is_goal(&referee.board.position()) => {
                Err(wrong(output, format!("the goal is not reached after {moves}")))
            }
            std::cmp::Ordering::Greater => {
                Err(Outcome::WrongAnswer(format!("{moves} where {least} are enough")))
            }
            std::cmp::Ordering::Less => {
                Err(Outcome::Fail(format!("{moves} beat the best known, {least}")))
            }
            std::cmp::Ordering::Equal => Ok(moves),
        }
    }
}

impl Problem {
    /// [`answer`](Problem::answer) as a string, of up to 256 MiB.
    pub fn expected(&self, input: &str, budget: &Budget) -> crate::Result<String> {
        let mut expected = Bounded(Vec::new());
        self.answer(input, Some(MOST_BYTES as u64), &mut expected, budget)?;
        Ok(String::from_utf8_lossy(&expected.0).into_owned())
    }

    /// Judges `output` for `input`. White space does not matter. The jury's `answer`, if there is
    /// one, has to pass the same check.
    pub fn check(
        &self,
        input: &str,
        output: &str,
        answer: Option<&str>,
        budget: &Budget,
    ) -> Outcome {
        let expected = match self.expected(input, budget) {
            Ok(expected) => expected,
            Err(error) => return Outcome::Fail(format!("bad input: {error}")),
        };
        let judge = |text: &str| match &self.replay {
            Some(replay) => replay.judge(input, &mut Tokens::new(text), budget),
            None => compare(&expected, &mut Tokens::new(text)),
        };
        match answer.map(judge) {
            Some(Err(outcome)) => Outcome::Fail(format!("the answer file is bad: {outcome}")),
            _ => judge(output).map_or_else(|outcome| outcome, Outcome::Ok),
        }
    }
}
