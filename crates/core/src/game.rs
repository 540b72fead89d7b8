//! A puzzle that is played one move at a time. It knows no terminal, no keys and no clock.

use crate::budget::Budget;
use crate::error::{Result, invalid};
use crate::notation::ReadOptions;
use crate::pieces::{Disk, Move, Peg};
use crate::plan::{Moves, Plan};
use crate::prompt;
use crate::puzzle::{Board, Objection, Position, Puzzle, Reason};
use crate::random::SeededRandom;
use crate::verify::{Best, Guide, Known, Report, move_in_call, one_move};
use dashu_int::UBig;
use std::io::Read;

/// How many random positions are tried for a start.
const START_TRIES: usize = 1_000;

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The first rule that it breaks.
    pub reason: Reason,
    /// The same rule, with the disks and the pegs that show it.
    pub objection: Objection,
}

/// A game in progress. A move, an undo and a redo take constant time.
///
/// ```
/// use hanoi_core::{Budget, Game, Known, Peg};
///
/// let budget = Budget::default();
/// let mut game = Game::new("2".parse()?, &budget)?;
/// assert!(game.play(Peg(0), Peg(1), None).is_ok());
/// assert_eq!(game.distance(&budget)?, Known::Is(2u8.into()));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    guide: Guide,
    board: Board,
    position: Position,
    /// The moves made, and after them those that can be redone.
    line: Vec<Move>,
    made: usize,
    cost: u64,
    /// Whether a call of the tool has broken a rule since the last restart.
    is_lost: bool,
}

impl Game {
    /// The game at its start. `budget` is for the length of the best solution.
    pub fn new(puzzle: Puzzle, budget: &Budget) -> Result<Game> {
        Game::guided(Guide::new(&puzzle, budget)?, puzzle)
    }

    /// The game of a puzzle without a strategy, whose `plan` has been found already.
    pub fn knowing(puzzle: Puzzle, plan: Plan) -> Result<Game> {
        Game::guided(Guide::knowing(&puzzle, plan)?, puzzle)
    }

    fn guided(guide: Guide, puzzle: Puzzle) -> Result<Game> {
        let position = puzzle.start_position()?;
        let board = Board::new(puzzle.rules(), &position);
        Ok(Game {
            puzzle,
            guide,
            board,
            position,
            line: Vec::new(),
            made: 0,
            cost: 0,
            is_lost: false,
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks are.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The same position, for asking which moves are legal.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that led here.
    pub fn made(&self) -> &[Move] {
        &self.line[..self.made]
    }

    /// The moves that [`redo`](Game::redo) would make.
    pub fn undone(&self) -> &[Move] {
        &self.line[self.made..]
    }

    /// What the moves made have cost.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Whether the disks stand as in the goal.
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_goal(&self.position)
    }

    /// The best solution known, from the start.
    pub fn best(&self) -> &Known<Best> {
        self.guide.best()
    }

    /// The least cost from here to the goal.
    pub fn distance(&self, budget: &Budget) -> Result<Known<UBig>> {
        self.guide.distance(&self.position, budget)
    }

    /// The moves of the best way known from here.
    pub fn way(&self, budget: &Budget) -> Result<Known<Moves<Plan>>> {
        self.guide.way(&self.position, budget)
    }

    /// The first move of that way, if there is one.
    pub fn hint(&self, budget: &Budget) -> Result<Option<Move>> {
        self.guide.hint(&self.position, budget)
    }

    /// Makes the long search that [`best`](Game::best) and [`way`](Game::way) may need here, and keeps what it
    /// finds. Fails if the budget is not enough.
    pub fn search(&mut self, budget: &Budget) -> Result<()> {
        self.guide.search_from(&self.position, budget)
    }

    /// The plan for the whole puzzle, if the game has needed one.
    pub fn plan(&self) -> Option<&Plan> {
        self.guide.plan()
    }

    /// The rules, the position and the goal, as a question that asks a model for its next move.
    pub fn question(&self) -> String {
        prompt::next_move(&self.puzzle, &self.position)
    }

    /// The tool with which a model plays: its `name`, its `description`, and the JSON Schema of its
    /// `parameters`.
    pub fn tool(&self) -> serde_json::Value {
        prompt::tool(self.puzzle.pegs())
    }

    /// The rules, the position and the goal, as a question that asks a model to play by that tool.
    pub fn tool_question(&self) -> String {
        prompt::moves_by_tool(&self.puzzle, &self.position)
    }

    /// Plays the move in the `arguments` of a call, which are JSON, and returns the answer for the
    /// model. As in its score, a call that is no move changes nothing, and an illegal one ends the game.
    pub fn call(&mut self, arguments: &str, options: &ReadOptions) -> String {
        if self.is_lost {
            return prompt::GAME_OVER.into();
        }
        let read = |text: String| self.read(&text, &options.for_calls()).ok();
        let Some((from, to, disk)) = move_in_call(arguments).and_then(read) else {
            return prompt::NO_MOVE.into();
        };
        match self.play(from, to, disk) {
            Ok(mv) => prompt::moved(mv, &self.position, self.is_solved()),
            Err(refusal) => {
                self.is_lost = true;
                prompt::illegal(&refusal.objection)
            }
        }
    }

    /// Whether an illegal [`call`](Game::call) has ended the game. A restart forgets that.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// What [`play`](Game::play) needs for the move in `text`. Fails unless there is exactly one.
    pub fn read(&self, text: &str, options: &ReadOptions) -> Result<(Peg, Peg, Option<Disk>)> {
        one_move((&self.puzzle, &self.guide), &self.board, text, options)
    }

    /// The report of [`Puzzle::verify_and_keep`] on a whole list, which is played from the start.
    pub fn check(
        &self,
        input: impl Read,
        options: &ReadOptions,
        budget: &Budget,
    ) -> Result<Report> {
        self.puzzle.verify_and_keep_with(&self.guide, input, options, budget)
    }

    /// Makes a move, or changes nothing. A `disk`, if named, must be the one on top. The moves that
    /// were undone are forgotten, unless this is the first of them.
    pub fn play(
        &mut self,
        from: Peg,
        to: Peg,
        disk: Option<Disk>,
    ) -> std::result::Result<Move, Refusal> {
        let (mv, _) = self.board.check(from, to, disk).map_err(|reason| Refusal {
            reason,
            objection: self.board.objection(from, to, disk).expect("the move is illegal"),
        })?;
        if self.undone().first() != Some(&mv) {
            self.forget_undone();
            self.line.push(mv);
        }
        self.redo();
        Ok(mv)
    }

    /// Takes the last move back, also along a one-way arc, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = *self.made().last()?;
        (self.made, self.cost) = (self.made - 1, self.cost - self.price(mv));
        self.shift(mv.reversed());
        Some(mv)
    }

    /// Makes the move that was last undone, and returns it.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.undone().first()?;
        (self.made, self.cost) = (self.made + 1, self.cost + self.price(mv));
        self.shift(mv);
        Some(mv)
    }

    /// Undoes every move.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
        self.is_lost = false;
    }

    /// Forgets every move, and puts the disks in a random position that is not the goal but leads to
    /// it. [`best`](Game::best) and [`check`](Game::check) still speak of the puzzle's own start.
    pub fn scramble(&mut self, random: &mut SeededRandom, budget: &Budget) -> Result<()> {
        let rules = self.puzzle.rules();
        let is_connected = rules.joins_all_positions(self.position.disks() as u64);
        for _ in 0..START_TRIES {
            let position = random.position_like(&self.position, rules);
            if !self.puzzle.is_goal(&position)
                && (is_connected || self.guide.distance(&position, budget)?.get().is_some())
            {
                (self.board, self.position) = (Board::new(rules, &position), position);
                (self.line, self.made, self.cost, self.is_lost) = (Vec::new(), 0, 0, false);
                return Ok(());
            }
        }
        invalid!(NoStart)
    }

    /// Leaves nothing to redo.
    pub fn forget_undone(&mut self) {
        self.line.truncate(self.made);
    }

    fn price(&self, mv: Move) -> u64 {
        self.puzzle.rules().cost(mv.from, mv.to).unwrap_or(0).into()
    }

    fn shift(&mut self, mv: Move) {
        self.board.shift(mv);
        self.position.apply(mv);
    }
}
