//! One list of moves, replayed under each numbering of the pegs that is still possible.

use super::replay::Replay;
use super::{Context, Report};
use crate::notation::read::{Batch, Claim, Evidence, Halt, Label, Reading, Wording};
use crate::{Result, counted};

#[derive(Clone)]
pub(super) struct Attempt {
    /// With pegs from 1, and then from 0 if the labels are numbers and no option settles it.
    replays: Vec<Replay>,
    first: Claim,
    second: Option<Claim>,
    /// Whether a label has been seen that only counting from 0 explains, or only counting from 1.
    shown: [bool; 2],
    pub claims: u64,
    pub lines: (u64, u64),
    /// The text of the first move.
    opening: String,
}

impl Attempt {
    /// An attempt that is about to get `batch`, its first.
    pub(super) fn new(batch: &Batch, context: &Context) -> Attempt {
        let first = batch.claims[0];
        let numbered = first.to().as_number().is_some()
            && (first.from().as_number().is_some() || first.from() == Label::WHEREVER);
        let numberings = match context.options.numbering() {
            Some(first_peg) => vec![first_peg],
            None if numbered => vec![1, 0],
            None => vec![1],
        };
        let replays =
            numberings.into_iter().map(|first_peg| Replay::new(context, first_peg)).collect();
        let line = batch.line_of(&first);
        Attempt {
            replays,
            first,
            second: None,
            shown: [false; 2],
            claims: 0,
            lines: (line, line),
            opening: batch.quote(&first),
        }
    }

    pub(super) fn play(&mut self, batch: &Batch, context: &Context) -> Result<()> {
        self.replays.iter_mut().try_for_each(|replay| replay.play(batch, context))?;
        if self.claims < 2 {
            self.second = batch.claims.get(1 - self.claims as usize).copied();
        }
        self.claims += batch.claims.len() as u64;
        self.lines.1 = batch.claims.last().map_or(self.lines.1, |last| batch.line_of(last));
        // A numbering that is still legal cannot have met the other's own label.
        let settled =
            |replay: &Replay| replay.is_alive() && self.shown[usize::from(replay.runner.first_peg)];
        if self.replays.len() > 1 && !self.replays.iter().any(settled) {
            let last = Label::number(context.puzzle.pegs() as u32);
            for label in batch.claims.iter().flat_map(|claim| [claim.from(), claim.to()]) {
                self.shown[0] |= label == Label::number(0);
                self.shown[1] |= label == last || label.0 < Label::WHEREVER.0;
            }
        }
        Ok(())
    }

    pub(super) fn ellipsis(&mut self, context: &Context) {
        self.replays.iter_mut().for_each(|replay| replay.ellipsis(context));
    }

    /// The replays that the labels in use, or failing that the start position, leave possible.
    fn possible(&self, context: &Context) -> &[Replay] {
        let [from_one, from_zero] = &self.replays[..] else { return &self.replays };
        let suits = |replay: &Replay| replay.suits(&self.first, &context.start);
        match self.shown[1].cmp(&self.shown[0]).then(suits(from_one).cmp(&suits(from_zero))) {
            std::cmp::Ordering::Greater => &self.replays[..1],
            std::cmp::Ordering::Less => &self.replays[1..],
            std::cmp::Ordering::Equal => &self.replays,
        }
    }

    /// Whether some possible replay passes a test.
    pub(super) fn may(&self, context: &Context, test: impl Fn(&Replay) -> bool) -> bool {
        self.possible(context).iter().any(test)
    }

    pub(super) fn solves(&self, context: &Context) -> bool {
        self.may(context, |replay| replay.solves(context))
    }

    /// Its first move, for a message.
    pub(super) fn quoted(&self) -> String {
        format!("'{}' on line {}", self.opening, self.lines.0)
    }

    /// Whether `batch` follows with no line between.
    pub(super) fn touches(&self, batch: &Batch) -> bool {
        batch.line_of(&batch.claims[0]) <= self.lines.1 + 1
    }

    /// Whether its first move, in this `wording`, reads like a word about the list: it names no
    /// disk, and is wordy or stands apart.
    pub(super) fn is_aside(&self, wording: Wording, touches: bool) -> bool {
        self.first.disk().is_none() && (wording.evidence == Evidence::Wordy || !touches)
    }

    /// The most legal moves in any possible replay.
    pub(super) fn legal_moves(&self, context: &Context) -> u64 {
        self.possible(context).iter().map(|replay| replay.runner.moves).max().unwrap_or(0)
    }

    /// The report on this attempt, whose moves stand in a `form` such as "a bracketed list of ".
    pub(super) fn report(&self, form: &str, context: &Context) -> Reading<Report> {
        let (to, disk) = (self.first.to(), self.first.disk());
        let is_strange = |label: Label| (context.puzzle.pegs()..26).contains(&label.0.into());
        if is_strange(self.first.from())
            && (is_strange(to)
                || self.second.is_some_and(|next| is_strange(next.from()) || is_strange(next.to())))
        {
            return Err(Halt::Unreadable(format!(
                "the list that begins {} has other pegs than the puzzle; say what \
                 they are called with --peg-names, or how many there are with --pegs",
                self.quoted()
            )));
        }
        let possible = self.possible(context);
        let mut report = possible[0].clone().report(context)?;
        let mut numbering = match possible[0].runner.first_peg {
            _ if to.as_number().is_none() => String::new(),
            first => format!(", pegs numbered from {first} (so {first} is A)"),
        };
        if let Some(other) = possible.get(1) {
            let (from_zero, from_one) = (other.clone().report(context)?.verdict, report.verdict);
            if from_zero != from_one {
                return Err(Halt::Unreadable(format!(
                    "the pegs may be numbered from 0 or from 1, and the list is {from_zero} one \
                     way and {from_one} the other; say which with --first-peg 0|1"
                )));
            }
            numbering += ", though from 0 the verdict is the same";
        }
        let lines = match self.lines {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let disks = if disk.is_none() || context.options.ignore_disks {
            "by pegs alone"
        } else {
            "with their disks"
        };
        report.read_as = format!(
            "{form}{} on {lines}, {disks}{numbering}, beginning '{}'",
            counted(self.claims, "move"),
            self.opening
        );
        Ok(report)
    }
}
