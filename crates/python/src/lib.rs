//! The native part of the Python package: conversions only. Reports cross as JSON, and numbers of
//! any size as decimal text.

mod calls;
mod game;
mod json;
mod tasks;

use calls::{Allowance, Reading, exception, read_options, run, to_json};
use hanoi_core::{Counting, Disk, Move, Plan, Position, Spec, Timeline, UBig, parse_number};
use hanoi_draw::{Picture, Scene};
use hanoi_tasks::Question;
use pyo3::prelude::*;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, OnceLock};

/// A disk as Python has it: its size, or with a colour a text like `"2r"`.
#[derive(FromPyObject, IntoPyObject)]
enum DiskName {
    Size(i64),
    Text(String),
}

impl From<Disk> for DiskName {
    fn from(disk: Disk) -> DiskName {
        match disk.colour {
            Some(_) => DiskName::Text(disk.to_string()),
            None => DiskName::Size(disk.size.into()),
        }
    }
}

/// A move as its disk and the names of its pegs.
type Triple = (DiskName, String, String);

fn triple(mv: Move) -> Triple {
    (mv.disk.into(), mv.from.to_string(), mv.to.to_string())
}

fn parse_modulus(text: Option<&str>) -> hanoi_core::Result<Option<u64>> {
    let parse = |text| hanoi_core::parse_bounded(text, "mod", 1..=hanoi_core::limits::MODULUS);
    text.map(parse).transpose()
}

/// The arguments of `Puzzle`, as the attributes of a Python object.
#[derive(FromPyObject)]
struct Setup {
    start: String,
    from_peg: Option<String>,
    to: Option<String>,
    pegs: Option<String>,
    rules: Option<String>,
    priority: Option<String>,
    search: bool,
    memory: Option<u64>,
    heights: Option<String>,
    copies: Option<String>,
    keep_order: bool,
    kind: Option<String>,
}

#[pyclass(frozen, module = "hanoi._engine")]
struct Engine {
    puzzle: hanoi_core::Puzzle,
    allowance: Allowance,
    plan: OnceLock<Arc<Plan>>,
}

impl Engine {
    /// Runs `job` on the plan, which is found only once.
    fn with_plan<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&Arc<Plan>) -> hanoi_core::Result<T> + Send,
    ) -> PyResult<T> {
        run(py, self.allowance, |budget| {
            let plan = match self.plan.get() {
                Some(plan) => plan.clone(),
                None => self.puzzle.solve(budget)?.into(),
            };
            job(self.plan.get_or_init(|| plan))
        })
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(setup: Setup) -> PyResult<Self> {
        let allowance = Allowance { prove: setup.search, memory: setup.memory };
        let Setup {
            start,
            from_peg: from,
            to,
            pegs,
            rules,
            priority,
            heights,
            copies,
            keep_order,
            kind,
            ..
        } = setup;
        let spec =
            Spec { start, from, to, pegs, rules, priority, heights, copies, keep_order, kind };
        let puzzle = hanoi_core::Puzzle::parse(&spec);
        Ok(Engine { puzzle: puzzle.map_err(exception)?, allowance, plan: OnceLock::new() })
    }

    fn __str__(&self) -> String {
        self.puzzle.to_string()
    }

    /// The cost as bytes, lowest first, and its optimality.
    fn count(&self, py: Python, modulus: Option<&str>) -> PyResult<(Vec<u8>, String)> {
        let count = run(py, self.allowance, |budget| match parse_modulus(modulus)? {
            Some(modulus) => self.puzzle.count_mod(modulus, budget),
            None => self.puzzle.count(budget),
        })?;
        Ok((count.cost.to_le_bytes().into(), count.optimality.to_string()))
    }

    /// The number of cheapest solutions as bytes, lowest first.
    fn solutions(&self, py: Python, modulus: Option<&str>) -> PyResult<Vec<u8>> {
        run(py, self.allowance, |budget| {
            let counting =
                Counting { modulus: parse_modulus(modulus)?, solutions: true, first: None };
            let counted = self.puzzle.counts(counting, budget)?.next().transpose()?;
            Ok(counted
                .and_then(|counted| counted.solutions)
                .unwrap_or_default()
                .to_le_bytes()
                .into())
        })
    }

    /// The moves after the first `skip`, each as the class `record` makes it.
    fn moves(&self, py: Python, skip: &str, record: Py<PyAny>) -> PyResult<Moves> {
        let moves = self.with_plan(py, |plan| {
            Ok(hanoi_core::Moves::after(plan.clone(), &parse_number(skip, "skip")?))
        })?;
        Ok(Moves { moves, record, made: FxHashMap::default() })
    }

    fn at(&self, py: Python, step: &str) -> PyResult<String> {
        to_json(
            &self.with_plan(py, |plan| {
                Ok(plan.at(&parse_number(step, hanoi_core::Subject::Step)?))
            })?,
        )
    }

    fn locate(&self, py: Python, position: &str) -> PyResult<Option<String>> {
        self.with_plan(py, |plan| {
            Ok(plan.locate(&Position::parse(position)?)?.map(|step| step.to_string()))
        })
    }

    /// The report as JSON and in words, and its score unless that would take a long search.
    fn verify(&self, py: Python, text: &[u8], reading: Reading) -> PyResult<tasks::Judged> {
        let (report, options, score) = run(py, self.allowance, |budget| {
            let options = read_options(reading)?;
            let report = self.puzzle.verify(text, &options, budget)?;
            let question = Question::from(self.puzzle.clone());
            let grader = question.grader_after(&report, budget)?;
            let score = |grader: hanoi_tasks::Grader| match grader.score(&report, budget)? {
                Some(score) => Ok(score),
                None => {
                    let text = tasks::decoded(text, options.encoding)?;
                    grader.grade(&text, &options, budget).map(|grade| grade.score)
                }
            };
            let score = grader.map(score).transpose()?;
            Ok((report, options, score))
        })?;
        tasks::judged(&self.puzzle, &report, &options, score, None)
    }

    /// The start as SVG, with as many of the first moves as an animation holds.
    fn picture(&self, py: Python) -> PyResult<String> {
        run(py, self.allowance, |budget| {
            let plan = self.puzzle.solve(&budget.optional())?;
            let mut scene = Scene::new(Timeline::of_plan(&self.puzzle, &plan));
            scene.limit = Some(UBig::from(Picture::Animation.most_moves()));
            scene.draw(Picture::Animation)
        })
    }

    fn grader(&self, py: Python) -> PyResult<tasks::Grader> {
        tasks::Grader::of(py, self.puzzle.clone().into(), self.allowance)
    }

    fn game(&self, py: Python, reading: Reading) -> PyResult<game::Game> {
        game::Game::of(py, self.puzzle.clone(), self.allowance, reading)
    }
}

#[pyclass(module = "hanoi._engine")]
struct Moves {
    moves: hanoi_core::Moves<Arc<Plan>>,
    record: Py<PyAny>,
    /// A solution has few different moves, and a record cannot be changed. So each is made only once.
    made: FxHashMap<Move, Py<PyAny>>,
}

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Py<PyAny>>> {
        let Some(mv) = self.moves.next() else { return Ok(None) };
        let record = match self.made.entry(mv) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.record.call1(py, triple(mv))?),
        };
        Ok(Some(record.clone_ref(py)))
    }
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::calls::{HanoiError, IllegalMoveError, LimitError, NoSolutionError};
    #[pymodule_export]
    use super::game::Game;
    #[pymodule_export]
    use super::json::{json_lines_of, json_of};
    #[pymodule_export]
    use super::tasks::{Grader, decode, response_text, tasks};
    #[pymodule_export]
    use super::{Engine, Moves};

    #[pymodule_export]
    const PUZZLE_KEYS: [&str; 10] = hanoi_tasks::PUZZLE_KEYS;
}
