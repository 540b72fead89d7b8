//! How each move follows on from the last: in the same list, in another, or as a correction.

use super::statement::Statement;
use super::{Batch, Evidence, Mark, Reading, Sink, Wording};

/// Steps that go back further than this belong to another list, such as a summary.
const MOST_REDONE: u32 = 3;

#[derive(Clone, Copy)]
struct Last {
    line: u64,
    step: Option<u32>,
    wording: Wording,
    names_disk: bool,
    /// Whether a remark or a heading has come since.
    interrupted: bool,
}

/// The last move, and the last weak one.
#[derive(Default)]
pub(super) struct Sequence([Option<Last>; 2]);

impl Sequence {
    fn last(&self, statement: &Statement) -> Option<Last> {
        self.0[usize::from(statement.wording.is_weak())]
    }

    pub(super) fn interrupt(&mut self) {
        self.0.iter_mut().flatten().for_each(|last| last.interrupted = true);
    }

    /// Passes over moves from a fast path, which are worded like the last one.
    pub(super) fn skip(&mut self, batch: &Batch) {
        let last = &mut self.0[usize::from(batch.wording.is_weak())];
        if let (Some(last), Some(claim)) = (last, batch.claims.last()) {
            (last.line, last.step) = (batch.line_of(claim), batch.last_step);
        }
    }

    /// Whether `next` has the step after the last.
    pub(super) fn counts_on(&self, next: &Statement) -> bool {
        let steps = self.last(next).and_then(|last| last.step).zip(next.step);
        steps.is_some_and(|(last, next)| last.checked_add(1) == Some(next.value))
    }

    /// Whether `next` directly follows a move that has a disk and no step.
    pub(super) fn is_among_disks(&self, next: &Statement, line: u64) -> bool {
        self.last(next).is_some_and(|last| {
            last.names_disk && last.step.is_none() && !last.interrupted && last.line + 1 >= line
        })
    }

    /// Settles the wording of `next`, and tells `sink` if it does not simply follow on.
    pub(super) fn follow(
        &mut self,
        next: &mut Statement,
        line: u64,
        text: &[u8],
        sink: &mut dyn Sink,
    ) -> Reading<()> {
        let (step, names_disk) = (next.step.map(|step| step.value), next.disk.is_some());
        let (last, counts_on, weak) =
            (self.last(next), self.counts_on(next), next.wording.is_weak());
        next.wording.stepped = step.is_some();
        // The next step of a list belongs to it in any wording, unless it may be a closing remark.
        let is_plain = names_disk || next.wording.evidence != Evidence::Wordy;
        if let Some(last) = last.filter(|_| counts_on && is_plain && step > Some(1)) {
            next.wording = last.wording;
        }
        self.0[usize::from(weak)] =
            Some(Last { line, step, wording: next.wording, names_disk, interrupted: false });
        let Some(last) = last else { return Ok(()) };
        let (alike, apart) = (last.wording == next.wording, line > last.line + 1);
        let starts_again = match (last.step, step) {
            _ if alike && counts_on => return Ok(()),
            (Some(before), Some(step)) => {
                if alike
                    && last.interrupted
                    && (2..=before).contains(&step)
                    && before - step < MOST_REDONE
                {
                    sink.mark(Mark::correction(Some(before - step + 1), line, text))?;
                }
                // In one wording, the fast path would not notice that longer numbers go back.
                step < before && (step < 10 || apart && !alike)
            }
            (None, Some(step)) => step <= 1,
            (Some(_), None) => apart,
            (None, None) => false,
        };
        if starts_again || last.interrupted { sink.mark(Mark::Restart { weak }) } else { Ok(()) }
    }
}
