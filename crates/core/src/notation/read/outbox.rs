//! Passes statements on in order, once it is clear what their unsure numbers are.

use super::statement::Statement;
use super::{Batch, Claim, Evidence, Label, Mark, Reading, Sink, Wording};
use rustc_hash::FxHashMap;

/// How many statements are looked at before an unsure number is settled.
const WINDOW: usize = 256;

/// The most wordings whose numbers are remembered.
const MOST_WORDINGS: usize = 64;

/// Steps that go back further than this belong to another list, such as a summary.
const MOST_REDONE: u32 = 3;

#[derive(Clone, Copy)]
enum Meaning {
    Step,
    Disk,
    Nothing,
}

enum Waiting {
    Statement(Statement, u64, Vec<u8>),
    Mark(Mark),
    Pause,
}

#[derive(Clone, Copy)]
struct Sent {
    line: u64,
    step: Option<u32>,
    wording: Wording,
    /// Whether a remark or a heading has come since.
    interrupted: bool,
    names_disk: bool,
}

impl Sent {
    /// Whether `next` has the step after this one.
    fn leads_to(&self, next: &Statement) -> bool {
        self.step.zip(next.step).is_some_and(|(step, next)| step.checked_add(1) == Some(next.value))
    }
}

pub(super) struct Outbox<'a> {
    pub sink: &'a mut dyn Sink,
    /// The user's names, of which any that are numbers still have to be looked up.
    names: &'a [String],
    queue: Vec<Waiting>,
    meanings: FxHashMap<Wording, Meaning>,
    /// The last move that was sent, and the last weak one.
    last: [Option<Sent>; 2],
    /// A heading, until the next statement shows whether it only announced that one.
    heading: Option<(Statement, u64, Vec<u8>)>,
    /// Whether the last statement was a heading too, and so headings are the list.
    in_headings: bool,
    /// How many statements and marks it has been given.
    pub taken: u64,
}

impl<'a> Outbox<'a> {
    pub(super) fn new(sink: &'a mut dyn Sink, names: &'a [String]) -> Self {
        Outbox {
            sink,
            names,
            queue: Vec::new(),
            meanings: FxHashMap::default(),
            last: [None; 2],
            heading: None,
            in_headings: false,
            taken: 0,
        }
    }

    /// Takes a statement, and returns it as it was settled unless it has to wait.
    pub(super) fn statement(
        &mut self,
        statement: Statement,
        line: u64,
        text: &[u8],
    ) -> Reading<Option<Statement>> {
        let text = &text[..text.len().min(512)];
        self.taken += 1;
        if statement.wording.is_weak() {
            return self.pass(statement, line, text);
        }
        let pegs = |statement: &Statement| (statement.from.value, statement.to.value);
        let counts_on =
            self.queue.is_empty() && self.last[0].is_some_and(|last| last.leads_to(&statement));
        self.heading.take_if(|heading| {
            !statement.heading && (counts_on || pegs(&heading.0) == pegs(&statement))
        });
        self.release_heading()?;
        if !std::mem::replace(&mut self.in_headings, statement.heading) && statement.heading {
            self.heading = Some((statement, line, text.to_vec()));
            return Ok(None);
        }
        self.pass(statement, line, text)
    }

    fn release_heading(&mut self) -> Reading<()> {
        self.heading
            .take()
            .map_or(Ok(()), |(heading, line, text)| self.pass(heading, line, &text).map(drop))
    }

    fn pass(&mut self, statement: Statement, line: u64, text: &[u8]) -> Reading<Option<Statement>> {
        if self.queue.is_empty()
            && (statement.unsure.is_none() || self.meanings.contains_key(&statement.wording))
        {
            return self.send(statement, line, text).map(Some);
        }
        self.wait(Waiting::Statement(statement, line, text.to_vec())).map(|()| None)
    }

    pub(super) fn mark(&mut self, mark: Mark) -> Reading<()> {
        self.taken += 1;
        self.release_heading()?;
        if self.queue.is_empty() { self.sink.mark(mark) } else { self.wait(Waiting::Mark(mark)) }
    }

    /// Notes a break, after which another list may begin.
    pub(super) fn pause(&mut self) -> Reading<()> {
        self.taken += 1;
        if self.queue.is_empty() {
            self.interrupt();
            return Ok(());
        }
        self.wait(Waiting::Pause)
    }

    /// Takes moves from a fast path, which follow on from the last one in its wording.
    pub(super) fn batch(&mut self, batch: &Batch) -> Reading<()> {
        let last = &mut self.last[usize::from(batch.wording.is_weak())];
        if let (Some(last), Some(claim)) = (last, batch.claims.last()) {
            last.line = batch.line_of(claim);
            last.step = last.step.map(|step| step.saturating_add(batch.claims.len() as u32));
        }
        self.sink.moves(batch)
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.queue.is_empty() || self.heading.is_some()
    }

    pub(super) fn finish(&mut self) -> Reading<()> {
        self.release_heading().and_then(|()| self.flush())
    }

    fn wait(&mut self, entry: Waiting) -> Reading<()> {
        self.queue.push(entry);
        if self.queue.len() < WINDOW { Ok(()) } else { self.flush() }
    }

    /// Settles and sends all that waits. Steps go up, disks go up and down, and the 1 of
    /// "move 1 disk" stays.
    fn flush(&mut self) -> Reading<()> {
        let mut columns: FxHashMap<Wording, Vec<(u32, bool)>> = FxHashMap::default();
        for entry in &self.queue {
            if let Waiting::Statement(
                Statement { unsure: Some(number), counted, wording, .. },
                ..,
            ) = entry
            {
                columns.entry(*wording).or_default().push((number.value, *counted));
            }
        }
        for (wording, column) in &columns {
            let rises = column.windows(2).filter(|pair| pair[0].0 < pair[1].0).count();
            let meaning = match () {
                () if column.iter().all(|&number| number == (1, true)) => Meaning::Nothing,
                () if 3 * rises >= 2 * (column.len() - 1) => Meaning::Step,
                () => Meaning::Disk,
            };
            self.meanings.entry(*wording).or_insert(meaning);
        }
        for entry in std::mem::take(&mut self.queue) {
            match entry {
                Waiting::Statement(statement, line, text) => {
                    self.send(statement, line, &text)?;
                }
                Waiting::Mark(mark) => self.sink.mark(mark)?,
                Waiting::Pause => self.interrupt(),
            }
        }
        // A few lines are too little to go by for the rest of a long text.
        let crowded = self.meanings.len() > MOST_WORDINGS;
        self.meanings.retain(|wording, _| {
            !crowded && columns.get(wording).is_none_or(|column| column.len() >= 8)
        });
        Ok(())
    }

    fn interrupt(&mut self) {
        self.last.iter_mut().flatten().for_each(|last| last.interrupted = true);
    }

    /// Sends what it means if a move does not simply follow on from the `last`.
    fn follow(&mut self, last: Sent, next: Sent, text: &[u8]) -> Reading<()> {
        let alike = last.wording == next.wording;
        let starts_again = match (last.step, next.step) {
            // A list whose steps count on goes on, whatever stands between them.
            (Some(before), Some(step)) if alike && before.checked_add(1) == Some(step) => false,
            (Some(before), Some(step)) => {
                if alike && last.interrupted && step > 1 && before.wrapping_sub(step) < MOST_REDONE
                {
                    self.sink.mark(Mark::correction(Some(before - step + 1), next.line, text))?;
                }
                last.interrupted || step < before && (step < 10 || next.line > last.line + 1)
            }
            (None, Some(step)) => last.interrupted || step <= 1,
            (Some(_), None) => last.interrupted || next.line > last.line + 1,
            (None, None) => last.interrupted,
        };
        let weak = next.wording.is_weak();
        if starts_again { self.sink.mark(Mark::Restart { weak }) } else { Ok(()) }
    }

    fn send(&mut self, mut statement: Statement, line: u64, text: &[u8]) -> Reading<Statement> {
        let rank = usize::from(statement.wording.is_weak());
        let last = self.last[rank];
        if let Some(number) = statement.unsure.take() {
            // A list that names disks and has no steps does not start to count in the middle.
            let among_disks = last.is_some_and(|last| {
                last.names_disk && last.step.is_none() && !last.interrupted && last.line + 1 >= line
            });
            match self.meanings[&statement.wording] {
                Meaning::Step if among_disks && statement.step.is_none() => {
                    statement.disk = Some(number)
                }
                Meaning::Step => statement.step = statement.step.or(Some(number)),
                Meaning::Disk => statement.disk = Some(number),
                Meaning::Nothing => {}
            }
        }
        let (step, names_disk) = (statement.step.map(|step| step.value), statement.disk.is_some());
        statement.wording.stepped = step.is_some();
        // The next step of a list belongs to it in any wording, unless it may be a closing remark.
        let is_plain = names_disk || statement.wording.evidence != Evidence::Wordy;
        if let Some(last) =
            last.filter(|last| is_plain && step > Some(1) && last.leads_to(&statement))
        {
            statement.wording = last.wording;
        }
        let sent = Sent { line, step, wording: statement.wording, interrupted: false, names_disk };
        self.last[rank] = Some(sent);
        last.map_or(Ok(()), |last| self.follow(last, sent, text))?;
        for label in [&mut statement.from.value, &mut statement.to.value] {
            let named =
                |name: &String| name.parse().is_ok_and(|number| Label::number(number) == *label);
            if let Some(peg) = self.names.iter().position(named) {
                *label = Label(peg as u8);
            }
        }
        let claims = [Claim::new(
            statement.disk.map(|disk| disk.value),
            statement.from.value,
            statement.to.value,
        )];
        self.sink.moves(&Batch {
            wording: statement.wording,
            line,
            claims: &claims,
            names_disks: statement.disk.is_some(),
            text: Some(text),
        })?;
        Ok(statement)
    }
}
