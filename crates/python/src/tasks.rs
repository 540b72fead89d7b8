//! Task sets, responses and their scores.

use crate::calls::{Allowance, Reading, exception, read_options, run, voice};
use hanoi_core::{
    Encoding, Error, Mistake, PegNames, Puzzle, ReadOptions, Report, Spec, Submission, Worded,
    parse_bounded,
};
use hanoi_tasks::{Grade, Provider, Question, Record, Response, Task, TaskSet};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pythonize::pythonize;
use std::io::Read;

/// The fields of a report as in its JSON, with its `text` for people, its `score` and its `credited_moves`.
pub(crate) fn judged<'py>(
    py: Python<'py>,
    (puzzle, options): (&Puzzle, &ReadOptions),
    report: &Report,
    score: Option<f64>,
    credited_moves: Option<u64>,
) -> PyResult<Bound<'py, PyAny>> {
    let named =
        PegNames::voice(options.names.as_ref(), puzzle.pegs(), voice()).map_err(exception)?;
    let fields = pythonize(py, report)?;
    fields.set_item(intern!(py, "read_as"), report.read_as.words(voice()))?;
    fields.set_item(intern!(py, "text"), report.describe(puzzle, &named))?;
    fields.set_item(intern!(py, "score"), score)?;
    fields.set_item(intern!(py, "credited_moves"), credited_moves)?;
    Ok(fields)
}

#[pyclass(frozen, module = "hanoi._engine")]
pub(crate) struct Grader {
    puzzle: Puzzle,
    grader: hanoi_tasks::Grader,
}

impl Grader {
    pub(crate) fn of(py: Python, question: Question, allowance: Allowance) -> PyResult<Grader> {
        let grader = run(py, allowance, |budget| question.grader(budget))?;
        Ok(Grader { puzzle: question.puzzle, grader })
    }

    fn graded(&self, py: Python, given: &Given, options: &ReadOptions) -> PyResult<Grade> {
        run(py, Allowance::default(), |budget| {
            let Given { data, is_json, turns, prompt } = given;
            if !is_json {
                return self.grader.grade(Submission::from(&**data).after(prompt), options, budget);
            }
            with_response(data, |response| {
                self.grader.grade(response.submission(*turns, prompt)?, options, budget)
            })
        })
    }
}

#[pymethods]
impl Grader {
    #[new]
    fn new(py: Python, record: &str) -> PyResult<Grader> {
        let question =
            Record::parse(&Record::standard(record)).and_then(|task| Question::read(&task));
        Grader::of(py, question.map_err(exception)?, Allowance::default())
    }

    /// Whether the task's own answer could tell it anything.
    fn wants_answer(&self) -> bool {
        self.puzzle.may_take_search()
    }

    /// The score, and whether the response solves the puzzle.
    fn score(&self, py: Python, given: Given, reading: Reading) -> PyResult<(f64, bool)> {
        let grade = self.graded(py, &given, &read_options(reading).map_err(exception)?)?;
        Ok((grade.score, grade.report.verdict.is_solution()))
    }

    fn grade<'py>(
        &self,
        py: Python<'py>,
        given: Given,
        reading: Reading,
    ) -> PyResult<Bound<'py, PyAny>> {
        let options = read_options(reading).map_err(exception)?;
        let grade = self.graded(py, &given, &options)?;
        judged(py, (&self.puzzle, &options), &grade.report, Some(grade.score), grade.credited_moves)
    }
}

/// A response, and how it came about.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Given {
    /// Its text, or else its JSON.
    data: PyBackedStr,
    is_json: bool,
    /// Whether the moves of all turns count.
    turns: bool,
    /// The end of the text that the model continued.
    prompt: PyBackedStr,
}

/// What `job` makes of the response in some JSON.
fn with_response<T>(
    json: &str,
    job: impl FnOnce(Response) -> hanoi_core::Result<T>,
) -> hanoi_core::Result<T> {
    let json = Record::standard(json);
    let value = serde_json::from_str(&json)
        .map_err(|error| Error::Invalid(Mistake::NotJson { why: error.to_string() }))?;
    job(Response::read(value)?)
}

#[pyfunction]
pub(crate) fn response_text(response: &str) -> PyResult<String> {
    with_response(response, |response| Ok(response.text)).map_err(exception)
}

#[pyfunction]
pub(crate) fn decode(bytes: &[u8], label: Option<&str>) -> PyResult<String> {
    let encoding = label.map(str::parse).transpose().map_err(exception)?;
    decoded(bytes, encoding.unwrap_or_default()).map_err(exception)
}

pub(crate) fn decoded(bytes: &[u8], encoding: Encoding) -> hanoi_core::Result<String> {
    let mut decoded = Vec::new();
    encoding.decode(bytes).read_to_end(&mut decoded)?;
    Ok(encoding.check(&decoded, 1)?.into())
}

/// The arguments of `tasks`, as the attributes of a Python object.
#[derive(FromPyObject)]
pub(crate) struct Order {
    tasks: String,
    disks: Option<String>,
    seed: String,
    pegs: Option<String>,
    rules: Option<String>,
    heights: Option<String>,
    copies: Option<String>,
    keep_order: bool,
    kind: Option<String>,
    like: Option<String>,
    scrambled: bool,
    distance: Option<String>,
    split: Option<String>,
    classic: bool,
    requests: Option<String>,
    model: String,
    max_tokens: Option<String>,
}

impl Order {
    fn set(&self) -> hanoi_core::Result<TaskSet> {
        let distance = self.distance.as_deref();
        let spec = Spec {
            start: self.like.clone().unwrap_or_default(),
            pegs: self.pegs.clone(),
            rules: self.rules.clone(),
            heights: self.heights.clone(),
            copies: self.copies.clone(),
            keep_order: self.keep_order,
            kind: self.kind.clone(),
            ..Spec::default()
        };
        let sizes = self.disks.as_deref().map(|text| TaskSet::parse_range(text, "disks"));
        let plain = TaskSet::of(&spec, sizes.transpose()?)?;
        Ok(TaskSet {
            count: parse_bounded(&self.tasks, "count", 0..=u64::MAX)?,
            seed: parse_bounded(&self.seed, "seed", 0..=u64::MAX)?,
            distance: distance.map(|text| TaskSet::parse_range(text, "distance")).transpose()?,
            split: self.split.as_deref().map(str::parse).transpose()?,
            scrambled: self.scrambled || plain.scrambled,
            classic: self.classic,
            ..plain
        })
    }
}

#[pyfunction]
pub(crate) fn tasks<'py>(py: Python<'py>, order: Order) -> PyResult<Bound<'py, PyAny>> {
    let provider = order.requests.as_deref().map(str::parse::<Provider>).transpose();
    let tokens =
        order.max_tokens.as_deref().map(|text| parse_bounded(text, "max_tokens", 1..=u64::MAX));
    let (provider, tokens) = (provider.map_err(exception)?, tokens.transpose().map_err(exception)?);
    let tasks =
        run(py, Allowance::default(), |budget| Task::all(&order.set()?.puzzles(budget)?, budget))?;
    let Some(provider) = provider else { return records(py, &tasks) };
    let requests = tasks.iter().map(|task| task.request(provider, &order.model, tokens));
    records(py, &Vec::from_iter(requests))
}

/// Many records as a list of dicts. None is garbage, so the collector waits until all are made.
fn records<'py>(py: Python<'py>, all: &[impl serde::Serialize]) -> PyResult<Bound<'py, PyAny>> {
    let collector = py.import("gc")?;
    let was_enabled = collector.call_method0("isenabled")?.is_truthy()?;
    collector.call_method0("disable")?;
    let list = pythonize(py, all);
    if was_enabled {
        collector.call_method0("enable")?;
    }
    Ok(list?)
}
