//! Passes statements on in order, once it is clear what their unsure numbers are.

use super::sequence::Sequence;
use super::statement::Statement;
use super::{Batch, Claim, Label, Mark, Reading, Sink, Wording};
use rustc_hash::FxHashMap;

/// How many statements are looked at before an unsure number is settled.
const WINDOW: usize = 256;

/// The most wordings whose numbers are remembered.
const MOST_WORDINGS: usize = 64;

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

pub(super) struct Outbox<'a> {
    pub sink: &'a mut dyn Sink,
    /// The user's names, of which any that are numbers still have to be looked up.
    names: &'a [String],
    queue: Vec<Waiting>,
    meanings: FxHashMap<Wording, Meaning>,
    sequence: Sequence,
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
            sequence: Sequence::default(),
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
        let counts_on = self.queue.is_empty() && self.sequence.counts_on(&statement);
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
            self.sequence.interrupt();
            return Ok(());
        }
        self.wait(Waiting::Pause)
    }

    /// Takes moves from a fast path, which follow on from the last one in its wording.
    pub(super) fn batch(&mut self, batch: &Batch) -> Reading<()> {
        self.sequence.skip(batch);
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
                Waiting::Pause => self.sequence.interrupt(),
            }
        }
        // A few lines are too little to go by for the rest of a long text.
        let crowded = self.meanings.len() > MOST_WORDINGS;
        self.meanings.retain(|wording, _| {
            !crowded && columns.get(wording).is_none_or(|column| column.len() >= 8)
        });
        Ok(())
    }

    fn send(&mut self, mut statement: Statement, line: u64, text: &[u8]) -> Reading<Statement> {
        if let Some(number) = statement.unsure.take() {
            let among_disks =
                statement.step.is_none() && self.sequence.is_among_disks(&statement, line);
            match self.meanings[&statement.wording] {
                // A list that names disks and has no steps does not start to count in the middle.
                Meaning::Step if !among_disks => statement.step = statement.step.or(Some(number)),
                Meaning::Step | Meaning::Disk => statement.disk = Some(number),
                Meaning::Nothing => {}
            }
        }
        self.sequence.follow(&mut statement, line, text, self.sink)?;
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
            last_step: statement.step.map(|step| step.value),
        })?;
        Ok(statement)
    }
}
