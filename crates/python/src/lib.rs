//! The native part of the Python package: conversions only. Numbers of any size cross as decimal
//! text, or as bytes.

mod calls;
mod game;
mod json;
mod plain;
mod tasks;

use calls::{Allowance, Reading, exception, read_options, run};
use hanoi_core::{
    Budget, Counting, Disk, Guide, Move, Plan, Position, ReadOptions, Report, Spec, Timeline, UBig,
    parse_number,
};
use hanoi_draw::{Picture, Scene};
use hanoi_tasks::Question;
use pyo3::prelude::*;
use pyo3::types::PyList;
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

/// The disks on each peg, from the bottom up.
type Stacks = Vec<Vec<DiskName>>;

fn stacks(position: &Position) -> Stacks {
    let names = |stack: Vec<Disk>| stack.into_iter().map(DiskName::from).collect();
    position.stacks().into_iter().map(names).collect()
}

/// The value in a cell, which `make` gives the first time. After a failure it is asked again.
fn kept<T>(
    cell: &OnceLock<T>,
    make: impl FnOnce() -> hanoi_core::Result<T>,
) -> hanoi_core::Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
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
    guide: OnceLock<Guide>,
    quick_grader: OnceLock<Option<hanoi_tasks::Grader>>,
}

impl Engine {
    /// Runs `job` on the plan, which is found only once.
    fn with_plan<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&Arc<Plan>) -> hanoi_core::Result<T> + Send,
    ) -> PyResult<T> {
        run(py, self.allowance, |budget| {
            job(kept(&self.plan, || Ok(self.puzzle.solve(budget)?.into()))?)
        })
    }

    fn guide(&self, options: &ReadOptions, budget: &Budget) -> hanoi_core::Result<&Guide> {
        kept(&self.guide, || self.puzzle.guide(options, budget))
    }

    /// The grader for the reports of that guide, unless it would take a long search.
    fn quick_grader(
        &self,
        report: &Report,
        budget: &Budget,
    ) -> hanoi_core::Result<Option<&hanoi_tasks::Grader>> {
        let make = || Question::from(self.puzzle.clone()).grader_after(report, budget);
        kept(&self.quick_grader, make).map(Option::as_ref)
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
        let puzzle = hanoi_core::Puzzle::parse(&spec).map_err(exception)?;
        let (plan, guide, quick_grader) = Default::default();
        Ok(Engine { puzzle, allowance, plan, guide, quick_grader })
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

    /// The move and the stacks after it, unless the step is past the last move.
    fn at(&self, py: Python, step: &str) -> PyResult<Option<(Option<Triple>, Stacks)>> {
        let found = self
            .with_plan(py, |plan| Ok(plan.at(&parse_number(step, hanoi_core::Subject::Step)?)))?;
        Ok(found.map(|(mv, position)| (mv.map(triple), stacks(&position))))
    }

    fn locate(&self, py: Python, position: &str) -> PyResult<Option<String>> {
        self.with_plan(py, |plan| {
            Ok(plan.locate(&Position::parse(position)?)?.map(|step| step.to_string()))
        })
    }

    /// The fields of the report on a text. It has no score if that would take a long search.
    fn verify<'py>(
        &self,
        py: Python<'py>,
        text: &[u8],
        reading: Reading,
    ) -> PyResult<Bound<'py, PyAny>> {
        let options = read_options(reading).map_err(exception)?;
        let (report, score) = run(py, self.allowance, |budget| {
            let guide = self.guide(&options, budget)?;
            let report = self.puzzle.verify_with(guide, text, &options, budget)?;
            let score = |grader: &hanoi_tasks::Grader| match grader.score(&report, budget)? {
                Some(score) => Ok(score),
                None => {
                    let text = tasks::decoded(text, options.encoding)?;
                    grader.grade(&text, &options, budget).map(|grade| grade.score)
                }
            };
            let score = self.quick_grader(&report, budget)?.map(score).transpose()?;
            Ok((report, score))
        })?;
        tasks::judged(py, (&self.puzzle, &options), &report, score, None)
    }

    /// The same for a list of plain moves. It is `None` for a list that has to be checked as text.
    fn verify_plain<'py>(
        &self,
        list: &Bound<'py, PyList>,
        reading: Reading,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, options) = (list.py(), read_options(reading).map_err(exception)?);
        let Some(moves) = plain::moves(list) else { return Ok(None) };
        let scored = run(py, self.allowance, |budget| {
            let guide = self.guide(&options, budget)?;
            let report = self.puzzle.verify_plain(guide, &moves, &options, budget)?;
            let Some(report) = report else { return Ok(None) };
            Ok(match self.quick_grader(&report, budget)? {
                Some(grader) => grader.score(&report, budget)?.map(|score| (report, Some(score))),
                None => Some((report, None)),
            })
        })?;
        let judged =
            |(report, score)| tasks::judged(py, (&self.puzzle, &options), &report, score, None);
        scored.map(judged).transpose()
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
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const PUZZLE_KEYS: [&str; 10] = hanoi_tasks::PUZZLE_KEYS;
}
