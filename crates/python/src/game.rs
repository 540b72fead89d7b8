//! The game, one move at a time.

use crate::calls::{
    Allowance, IllegalMoveError, Reading, exception, read_options, run, to_json, voice,
};
use crate::{DiskName, Stacks, Triple, stacks, triple};
use hanoi_core::{Disk, Peg, PegNames, Puzzle, ReadOptions, SeededRandom, Worded};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyString};

#[pyclass(module = "hanoi._engine")]
pub(crate) struct Game {
    game: hanoi_core::Game,
    allowance: Allowance,
    options: ReadOptions,
    /// Whether disks of one size differ in colour.
    shows_order: bool,
}

impl Game {
    pub(crate) fn of(
        py: Python,
        puzzle: Puzzle,
        allowance: Allowance,
        reading: Reading,
    ) -> PyResult<Game> {
        let options = read_options(reading).map_err(exception)?;
        let game = run(py, allowance, |budget| hanoi_core::Game::new(puzzle, &budget.optional()))?;
        let shows_order = !game.puzzle().disk_set().has_one_order();
        Ok(Game { game, allowance, options, shows_order })
    }

    /// The peg of a name, or of a number. One that no puzzle has is refused by the rules.
    fn peg(&self, name: &Bound<PyAny>) -> PyResult<Peg> {
        if let Ok(name) = name.cast::<PyString>() {
            return Peg::parse(name.to_str()?).map_err(exception);
        }
        let place =
            name.extract::<i64>()?.saturating_sub(self.options.first_peg.unwrap_or(1).into());
        Ok(Peg(place.try_into().unwrap_or(u8::MAX)))
    }

    /// The place of each disk's peg, in the order of the disks' sizes and then of their colours. If the order
    /// of disks on a peg can differ, there follows for each disk the number of disks under it.
    fn observation(&self) -> Vec<i64> {
        let position = self.game.position();
        if !self.shows_order {
            return position.placed().map(|(_, peg)| peg.0.into()).collect();
        }
        let mut disks = Vec::new();
        for (peg, stack) in (0..).zip(position.stacks()) {
            disks.extend(stack.into_iter().zip(0..).map(|(disk, under)| (disk, peg, under)));
        }
        disks.sort_unstable();
        disks.iter().map(|it| it.1).chain(disks.iter().map(|it| it.2)).collect()
    }

    fn make(&mut self, py: Python, (from, to, disk): (Peg, Peg, Option<Disk>)) -> PyResult<Triple> {
        self.game.play(from, to, disk).map(triple).or_else(|refusal| {
            let named =
                PegNames::voice(self.options.names.as_ref(), self.game.puzzle().pegs(), voice())
                    .map_err(exception)?;
            let error = IllegalMoveError::new_err(refusal.objection.words(&named));
            error.value(py).setattr("reason", refusal.reason.to_string())?;
            Err(error)
        })
    }
}

#[pymethods]
impl Game {
    fn position(&self) -> Stacks {
        stacks(self.game.position())
    }

    /// Each allowed move's pegs and cost.
    fn arcs(&self) -> Vec<(String, String, u32)> {
        let named = |(from, to, cost): (Peg, Peg, u32)| (from.to_string(), to.to_string(), cost);
        self.game.puzzle().rules().arcs().map(named).collect()
    }

    /// The memory of two arrays. One has the numbers of the [`observation`](Game::observation) in 64 bits.
    /// The other has a byte for each arc, which is 1 if a disk may move along it now.
    fn observe<'py>(&self, py: Python<'py>) -> [Bound<'py, PyByteArray>; 2] {
        let places: Vec<_> = self.observation().into_iter().map(i64::to_ne_bytes).collect();
        let is_legal = |(from, to, _)| self.game.board().check(from, to, None).is_ok().into();
        let mask: Vec<u8> = self.game.puzzle().rules().arcs().map(is_legal).collect();
        [places.as_flattened(), &mask].map(|bytes| PyByteArray::new(py, bytes))
    }

    /// Tries the arc at this index. It gives whether the move was legal, minus its cost, and
    /// whether the puzzle is now solved.
    fn act(&mut self, arc: i64) -> PyResult<(bool, f64, bool)> {
        let arcs = || self.game.puzzle().rules().arcs();
        let Some((from, to, cost)) = usize::try_from(arc).ok().and_then(|at| arcs().nth(at)) else {
            let last = arcs().count().saturating_sub(1);
            return Err(PyValueError::new_err(format!("an action is from 0 to {last}, not {arc}")));
        };
        let is_legal = self.game.board().check(from, to, None).is_ok()
            && self.game.play(from, to, None).is_ok();
        Ok((is_legal, -f64::from(cost), self.game.is_solved()))
    }

    fn legal_moves(&self) -> Vec<Triple> {
        self.game.board().legal_moves().map(|(mv, _)| triple(mv)).collect()
    }

    fn history(&self) -> Vec<Triple> {
        self.game.made().iter().copied().map(triple).collect()
    }

    fn steps(&self) -> usize {
        self.game.made().len()
    }

    fn cost(&self) -> u64 {
        self.game.cost()
    }

    fn solved(&self) -> bool {
        self.game.is_solved()
    }

    fn question(&self) -> String {
        self.game.question()
    }

    fn tool(&self) -> PyResult<String> {
        to_json(&self.game.tool())
    }

    fn tool_question(&self) -> String {
        self.game.tool_question()
    }

    fn call(&mut self, arguments: &str) -> String {
        self.game.call(arguments, &self.options)
    }

    fn lost(&self) -> bool {
        self.game.is_lost()
    }

    fn scramble(&mut self, py: Python, seed: u64) -> PyResult<()> {
        let mut random = SeededRandom::new(seed);
        run(py, self.allowance, |budget| self.game.scramble(&mut random, &budget.optional()))
    }

    /// The distance as bytes, lowest first.
    fn remaining(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        let left = run(py, self.allowance, |budget| self.game.distance(&budget.optional()))?;
        Ok(left.get().map(|left| left.to_le_bytes().into()))
    }

    fn hint(&self, py: Python) -> PyResult<Option<Triple>> {
        Ok(run(py, self.allowance, |budget| self.game.hint(&budget.optional()))?.map(triple))
    }

    fn play(
        &mut self,
        disk: Option<DiskName>,
        source: &Bound<PyAny>,
        target: &Bound<PyAny>,
    ) -> PyResult<Triple> {
        let disk = disk.filter(|_| !self.options.ignore_disks);
        // No puzzle has a disk of the size 0, so the rules refuse it.
        let disk = disk.map(|disk| match disk {
            DiskName::Size(size) => Disk::plain(size.try_into().unwrap_or(0)),
            DiskName::Text(text) => Disk::parse(&text).unwrap_or(Disk::plain(0)),
        });
        self.make(source.py(), (self.peg(source)?, self.peg(target)?, disk))
    }

    fn play_text(&mut self, py: Python, text: &str) -> PyResult<Triple> {
        let found = py.detach(|| self.game.read(text, &self.options)).map_err(exception)?;
        self.make(py, found)
    }

    fn undo(&mut self) -> Option<Triple> {
        self.game.undo().map(triple)
    }

    fn restart(&mut self) {
        self.game.restart();
    }
}
