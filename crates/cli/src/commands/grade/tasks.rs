//! The tasks that responses answer: in their own records, or in a file that is joined to them.

use super::lines::{self, Lines, RecordLine};
use crate::error::{Result, cause, ensure};
use crate::words::Complaint;
use hanoi_core::{Encoding, excerpt};
use hanoi_tasks::{Question, Record};
use serde_json::value::RawValue;
use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Task {
    pub question: Question,
    /// Its value for each field that `--by` names.
    pub fields: Vec<Option<Box<RawValue>>>,
    is_answered: AtomicBool,
}

/// The tasks of a file, by the text of their ids. So the number 7 and the string "7" are one id.
pub struct Tasks(HashMap<String, Task>);

impl Tasks {
    pub fn read(path: &Path, encoding: Encoding, by: &[String]) -> Result<Tasks> {
        let (mut tasks, mut lines) = (Tasks(HashMap::new()), Lines::open(Some(path), encoding)?);
        while let Some(batch) = lines.next_batch()? {
            for line in batch {
                tasks.add(&line, by).map_err(|error| Complaint::InFile {
                    name: path.display().to_string(),
                    line: hanoi_words::Line(line.number),
                    why: cause(error),
                })?;
            }
        }
        ensure!(!tasks.0.is_empty(), Complaint::NoTasks { name: path.display().to_string() });
        Ok(tasks)
    }

    fn add(&mut self, line: &RecordLine, by: &[String]) -> Result<()> {
        let text = line.text()?;
        let record = lines::record(&text)?;
        let id = record.given("id").or_else(|| record.given("custom_id"));
        let id = Record::text(id.ok_or(Complaint::TaskWithoutId)?);
        let task = Task {
            question: Question::read(&record)?,
            fields: by.iter().map(|path| record.given(path).map(RawValue::to_owned)).collect(),
            is_answered: false.into(),
        };
        ensure!(
            self.0.get(&id).is_none_or(|earlier| earlier.question.puzzle == task.question.puzzle),
            Complaint::IdTwice { id: excerpt(&id) }
        );
        self.0.entry(id).or_insert(task);
        Ok(())
    }

    /// The task that a response with this id answers.
    pub fn answered_by(&self, id: Option<&RawValue>) -> Result<&Task> {
        let id = Record::text(id.ok_or(Complaint::RecordWithoutId)?);
        let task = self.0.get(&id).ok_or_else(|| Complaint::UnknownId { id: excerpt(&id) })?;
        task.is_answered.store(true, Relaxed);
        Ok(task)
    }

    /// How many tasks no record has named.
    pub fn unanswered(&self) -> usize {
        self.0.values().filter(|task| !task.is_answered.load(Relaxed)).count()
    }
}
