//! What reading yields: claimed moves, and the marks between them.

use super::{Line, tokenizer};
use crate::{Disk, Error, excerpt};

/// A peg as the text names it: by its place, or by a number that may count from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Label(pub u8);

impl Label {
    /// The text names only the disk and where it goes.
    pub(crate) const WHEREVER: Label = Label(127);

    pub(crate) const fn number(number: u32) -> Label {
        Label(128 + if number < 127 { number as u8 } else { 127 })
    }

    pub(crate) fn as_number(self) -> Option<u8> {
        self.0.checked_sub(128)
    }
}

/// A move as the text claims it. It is one word, so that the fast path can build it by adding:
/// from the low end the disk, the two labels, and how many lines after the first of its batch it
/// stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim(pub(super) u64);

impl Claim {
    pub(super) const FROM: u32 = 32;
    pub(super) const TO: u32 = 40;
    pub(super) const LINE: u32 = 48;

    pub(super) fn new(disk: Option<u32>, from: Label, to: Label) -> Claim {
        Claim(
            u64::from(disk.unwrap_or(u32::MAX))
                | u64::from(from.0) << Claim::FROM
                | u64::from(to.0) << Claim::TO,
        )
    }

    /// The disk, if the text names one.
    pub(crate) fn disk(self) -> Option<Disk> {
        Some(Disk(self.0 as u32)).filter(|disk| disk.0 != u32::MAX)
    }

    pub(crate) fn from(self) -> Label {
        Label((self.0 >> Claim::FROM) as u8)
    }

    pub(crate) fn to(self) -> Label {
        Label((self.0 >> Claim::TO) as u8)
    }

    pub(crate) fn line(self) -> u64 {
        self.0 >> Claim::LINE
    }
}

/// How clearly some text states a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Evidence {
    /// Numbers with nothing to say that they are pegs.
    Weak,
    /// A longer sentence, which may only talk about a move.
    Wordy,
    /// A short phrase.
    Firm,
    /// An item of a bracketed list.
    Listed,
}

/// The moves of one list share a wording, and the remarks around it seldom do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wording {
    pub evidence: Evidence,
    pub id: u64,
    /// Whether the moves have step numbers.
    pub stepped: bool,
}

impl Wording {
    /// All items of bracketed lists have this one.
    pub(super) const LISTED: Wording =
        Wording { evidence: Evidence::Listed, id: 0, stepped: false };

    pub(crate) fn is_weak(self) -> bool {
        self.evidence == Evidence::Weak
    }
}

/// Some claims in one wording, and the text that they came from.
pub(crate) struct Batch<'a> {
    pub wording: Wording,
    pub line: u64,
    pub claims: &'a [Claim],
    /// Whether any claim may name its disk.
    pub names_disks: bool,
    /// The step of the last claim.
    pub(super) last_step: Option<u32>,
    /// `None` for items such as `[1, 0, 2]`, which their claims spell out.
    pub(super) text: Option<&'a [u8]>,
}

fn quote(text: &[u8]) -> String {
    excerpt(&String::from_utf8_lossy(text).replace(tokenizer::UNKNOWN_BYTE, "\u{fffd}"))
}

impl Batch<'_> {
    pub(crate) fn line_of(&self, claim: &Claim) -> u64 {
        self.line + claim.line()
    }

    /// The text of a claim, safe to print.
    pub(crate) fn quote(&self, claim: &Claim) -> String {
        let Some(text) = self.text else {
            let pegs = [claim.from(), claim.to()].map(|peg| peg.as_number().unwrap_or_default());
            let disk = claim.disk().map(|disk| format!("{disk}, ")).unwrap_or_default();
            return format!("[{disk}{}, {}]", pegs[0], pegs[1]);
        };
        quote(text.split(|&byte| byte == b'\n').nth(claim.line() as usize).unwrap_or_default())
    }
}

/// A line that says "wait" or "oops", or a step that comes again after a remark.
#[derive(Debug)]
pub(crate) struct Correction {
    pub line: u64,
    pub text: String,
    /// How many moves it may take back.
    pub back: u64,
    /// Whether it is a step, which then cannot be the start of another list.
    pub is_step: bool,
}

/// What stands between the moves and bears on them.
#[derive(Debug)]
pub(crate) enum Mark {
    /// The next move on a line, a weak one or not, may begin another list: it comes after a fence,
    /// a header or prose, or has new step numbers.
    Restart {
        weak: bool,
    },
    /// All so far was a model's thinking or a sample, if any move follows.
    Answer,
    Ellipsis,
    /// A bracketed list begins.
    ListStart,
    ListEllipsis,
    /// The bracketed list was never closed.
    CutOff,
    /// The text may take back some moves, and go on with others.
    Correction(Correction),
    /// Something in the place of a move is not one.
    Broken {
        listed: bool,
        message: String,
    },
}

impl Mark {
    /// A correction that names the number of `steps` that it takes back, or else may take the last
    /// two.
    pub(super) fn correction(steps: Option<u32>, line: u64, text: &[u8]) -> Mark {
        let (back, is_step) = (steps.unwrap_or(2).into(), steps.is_some());
        Mark::Correction(Correction { line, text: quote(text), back, is_step })
    }

    pub(super) fn broken(listed: bool, line: u64, text: &[u8]) -> Mark {
        let message = format!(
            "'{}' on line {line} stands among the moves but is not one move; mend it, or \
             start it with // if it is a remark",
            quote(text)
        );
        Mark::Broken { listed, message }
    }
}

/// Why reading stopped early.
pub(crate) enum Halt {
    Unreadable(String),
    Failed(Error),
}

impl Halt {
    pub(super) fn mismatch(line: &Line) -> Halt {
        let (number, text) = (line.number, quote(line.text.as_bytes()));
        Halt::Unreadable(format!(
            "line {number} does not match the notation: '{text}'; mend it, or leave out \
             --notation and --template"
        ))
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

pub(crate) type Reading<T> = Result<T, Halt>;

/// Takes what is read, in the order of the text.
pub(crate) trait Sink {
    fn moves(&mut self, batch: &Batch) -> Reading<()>;
    fn mark(&mut self, mark: Mark) -> Reading<()>;
    /// Called for each piece of the text, so that a long read can be stopped.
    fn poll(&mut self) -> Reading<()>;
}
