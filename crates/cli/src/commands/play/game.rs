//! The game as a state machine. It knows no terminal, no keys and no clock.

use anyhow::Result;
use hanoi_core::{
    Board, Budget, Guide, Known, Move, Moves, Optimality, Peg, Plan, Position, Puzzle, Report,
    UBig, brief, counted,
};
use std::time::Duration;

/// The times of one move in watch mode, in milliseconds.
const PACES: [u64; 7] = [2000, 1000, 500, 250, 100, 30, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Pick up this peg's top disk, or put the disk in hand there.
    Choose(Peg),
    PutBack,
    Undo,
    /// Redo or, with nothing to redo while watching, play the next move.
    Forward,
    Hint,
    /// Start or pause the playing of the rest.
    Watch,
    Faster,
    Slower,
    Restart,
    /// One beat of watch mode has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

pub struct Game {
    pub puzzle: Puzzle,
    budget: Budget<'static>,
    guide: Guide,
    pub position: Position,
    /// The moves made, and after them those that can be redone.
    line: Vec<Move>,
    made: usize,
    cost: u64,
    /// How watch mode goes on from the end of `line`.
    way: Option<Moves<Plan>>,
    /// Whether the moves still to come are shown by the game, not made by the player.
    shown: bool,
    /// The attempt that `line` holds, until the player leaves it.
    attempt: Option<Report>,
    left: Known<UBig>,
    pub held: Option<Peg>,
    pub watching: bool,
    pace: usize,
    pub message: (Tone, String),
}

impl Game {
    pub fn new(puzzle: Puzzle, attempt: Option<Report>, budget: Budget<'static>) -> Result<Game> {
        let (guide, position) = (Guide::new(&puzzle, &budget)?, puzzle.start_position()?);
        let way = puzzle
            .priority()
            .map(|_| puzzle.solve(&budget))
            .transpose()?
            .map(|plan| Moves::after(plan, &UBig::ZERO));
        let greeting =
            attempt.as_ref().map_or("Choose a peg to pick up its top disk.".into(), |report| {
                report.headline(&puzzle)
            });
        Ok(Game {
            left: guide.distance(&position, &budget)?,
            line: attempt.as_ref().map_or_else(Vec::new, |report| report.played.clone()),
            shown: attempt.is_some(),
            message: (Tone::Plain, greeting),
            puzzle,
            budget,
            guide,
            position,
            way,
            attempt,
            made: 0,
            cost: 0,
            held: None,
            watching: false,
            pace: 2,
        })
    }

    /// Whether the game is showing moves, or has paused in that.
    pub fn is_showing(&self) -> bool {
        self.shown && self.held.is_none()
    }

    /// The time of one move in watch mode.
    pub fn pace(&self) -> Duration {
        Duration::from_millis(PACES[self.pace])
    }

    /// The moves made against the best, and the distance left.
    pub fn score(&self) -> String {
        let known = |amount: Option<&UBig>, never: bool| {
            amount.map_or(if never { "no way" } else { "unknown" }.into(), brief)
        };
        let best = self.guide.best();
        let conjectured = best.get().is_some_and(|best| best.optimality != Optimality::Proved);
        let cost = if self.puzzle.rules().has_costs() {
            format!("  Cost {}", self.cost)
        } else {
            String::new()
        };
        format!(
            "Moves {}{cost}  {} {}  To go {}",
            self.made,
            if conjectured { "Best known" } else { "Best" },
            known(best.get().map(|best| &best.cost), *best == Known::Never),
            known(self.left.get(), self.left == Known::Never),
        )
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        if !matches!(action, Action::Tick | Action::Faster | Action::Slower | Action::Watch) {
            self.watching = false;
        }
        match action {
            Action::Choose(peg) => self.choose(peg)?,
            Action::PutBack => self.held = None,
            Action::Undo | Action::Restart => {
                self.rewind(if action == Action::Undo { self.made.saturating_sub(1) } else { 0 })?
            }
            Action::Forward => self.forward()?,
            Action::Tick if self.watching => self.forward()?,
            Action::Tick => {}
            Action::Hint => {
                self.message = match self.guide.hint(&self.position, &self.budget)? {
                    Some(mv) => (Tone::Plain, format!("Hint: move {mv}.")),
                    None => self.dead_end(),
                }
            }
            Action::Watch => {
                (self.watching, self.held) = (!self.watching, None);
                // Watching goes the best way from here, not through moves that were taken back.
                if !std::mem::replace(&mut self.shown, true) && self.made < self.line.len() {
                    self.leave_line();
                }
            }
            Action::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Action::Slower => self.pace = self.pace.saturating_sub(1),
        }
        Ok(())
    }

    fn leave_line(&mut self) {
        self.line.truncate(self.made);
        (self.way, self.attempt) = (None, None);
    }

    fn choose(&mut self, to: Peg) -> Result<()> {
        let board = Board::new(self.puzzle.rules(), &self.position);
        self.message = match (self.held.take(), board.top(to)) {
            (None, None) => (Tone::Bad, format!("Peg {to} is empty.")),
            (None, Some(disk)) => {
                self.held = Some(to);
                (Tone::Plain, format!("Disk {disk} is in hand. Choose a peg for it."))
            }
            (Some(from), _) if from == to => (Tone::Plain, "Put back. That is not a move.".into()),
            (Some(from), _) => match board.check(from, to, None) {
                Ok((mv, _)) => {
                    if self.line.get(self.made) != Some(&mv) {
                        self.leave_line();
                        self.line.push(mv);
                    }
                    self.shown = self.attempt.is_some();
                    return self.forward();
                }
                Err(_) => (
                    Tone::Bad,
                    format!(
                        "Not allowed: {}.",
                        board.objection(from, to, None).unwrap_or_default()
                    ),
                ),
            },
        };
        Ok(())
    }

    fn price(&self, mv: Move) -> u64 {
        self.puzzle.rules().cost(mv.from, mv.to).unwrap_or(0).into()
    }

    fn rewind(&mut self, made: usize) -> Result<()> {
        for index in (made..self.made).rev() {
            self.position.apply(self.line[index].reversed());
            self.cost -= self.price(self.line[index]);
        }
        self.made = made;
        self.arrive(false)
    }

    fn forward(&mut self) -> Result<()> {
        if self.made == self.line.len() && self.shown && self.attempt.is_none() {
            if self.way.is_none()
                && let Known::Is(way) = self.guide.way(&self.position, &self.budget)?
            {
                self.way = Some(way);
            }
            self.line.extend(self.way.as_mut().and_then(Iterator::next));
        }
        let Some(&mv) = self.line.get(self.made) else {
            self.watching = false;
            self.message = match &self.attempt {
                Some(Report { error: Some(fault), .. }) => (
                    Tone::Bad,
                    format!(
                        "Move {} on line {}, '{}', is illegal: {}.",
                        fault.step, fault.line, fault.text, fault.objection
                    ),
                ),
                Some(report) => (
                    Tone::Plain,
                    format!("The list ends here. It is {}.", report.headline(&self.puzzle)),
                ),
                None if self.shown => self.dead_end(),
                None => (Tone::Plain, "There is nothing to redo.".into()),
            };
            return Ok(());
        };
        self.position.apply(mv);
        (self.made, self.cost) = (self.made + 1, self.cost + self.price(mv));
        self.arrive(self.watching)
    }

    /// Brings the distance and the message up to date. In a `hurry` an unknown distance stays so,
    /// since each try at it takes a noticeable time.
    fn arrive(&mut self, hurry: bool) -> Result<()> {
        self.held = None;
        if !(hurry && self.left == Known::Unknown) || self.puzzle.is_goal(&self.position) {
            self.left = self.guide.distance(&self.position, &self.budget)?;
        }
        let waste = self.attempt.as_ref().and_then(|report| report.first_waste.as_ref());
        self.message = match (
            waste.filter(|waste| waste.step == self.made as u64),
            self.line[..self.made].last(),
        ) {
            (Some(waste), _) => {
                self.watching = false;
                let better = waste.advice(|mv| mv.to_string());
                (Tone::Bad, format!("The first wasted move: {}; {better}.", waste.played))
            }
            _ if self.puzzle.is_goal(&self.position) || self.left == Known::Never => {
                self.dead_end()
            }
            (_, Some(mv)) => (Tone::Plain, format!("Moved {mv}.")),
            (_, None) => (Tone::Plain, "At the start.".into()),
        };
        Ok(())
    }

    /// Why no move leads on from here.
    fn dead_end(&self) -> (Tone, String) {
        let moves = counted(self.made, "move");
        match self.guide.best().get() {
            _ if self.left == Known::Never => {
                (Tone::Bad, "The goal cannot be reached from here.".into())
            }
            _ if !self.puzzle.is_goal(&self.position) => {
                (Tone::Bad, "Finding the way takes a long search, which --search allows.".into())
            }
            Some(best) if best.cost >= self.cost.into() => {
                let best = if best.optimality == Optimality::Proved { "possible" } else { "known" };
                (Tone::Good, format!("Solved in {moves}, the best {best}!"))
            }
            _ => (Tone::Good, format!("Solved in {moves}.")),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::Action::*;
    use super::*;
    use hanoi_core::{ReadOptions, Spec};

    pub fn game(start: &str, rules: &str, attempt: Option<&str>) -> Game {
        let puzzle = Puzzle::parse(&Spec {
            start: start.into(),
            rules: Some(rules.into()),
            ..Spec::default()
        })
        .unwrap();
        let report = |text: &str| {
            puzzle
                .verify_and_keep(text.as_bytes(), &ReadOptions::default(), &Budget::default())
                .unwrap()
        };
        Game::new(puzzle.clone(), attempt.map(report), Budget::default()).unwrap()
    }

    /// Plays capitals as pegs and the rest as actions, and returns all that the player sees.
    fn after(game: &mut Game, keys: &str) -> String {
        for key in keys.bytes() {
            let action = [
                (b'<', Undo),
                (b'>', Forward),
                (b'?', Hint),
                (b'w', Watch),
                (b'.', Tick),
                (b'0', Restart),
            ]
            .into_iter()
            .find(|pair| pair.0 == key);
            game.act(action.map_or_else(|| Choose(Peg(key - b'A')), |pair| pair.1)).unwrap();
        }
        format!("{} | {} | {}", game.position, game.score(), game.message.1)
    }

    #[test]
    fn refused_moves_and_putting_back_do_not_count() {
        let game = &mut game("2", "adjacent", None);
        assert_eq!(
            after(game, "AA"),
            "2,1// | Moves 0  Best 8  To go 8 | Put back. That is not a move."
        );
        assert!(
            after(game, "AC")
                .ends_with("To go 8 | Not allowed: the rules allow no move from A to C.")
        );
        assert!(after(game, "C").ends_with("Peg C is empty."));
        assert!(after(game, "ABAB").ends_with(
            "Moves 1  Best 8  To go 7 | Not allowed: disk 2 cannot go on the smaller disk 1 on B."
        ));
    }

    #[test]
    fn undo_redo_and_hints_follow_the_present_position() {
        let game = &mut game("2", "classic", None);
        assert_eq!(
            after(game, "AC?"),
            "2//1 | Moves 1  Best 3  To go 3 | Hint: move disk 1 from C to B."
        );
        assert!(after(game, "AB<<<>").starts_with("2//1 | Moves 1"));
        assert!(after(game, "CB>").ends_with("There is nothing to redo."));
        assert!(after(game, "ACBC").ends_with("Solved in 4 moves."));
        assert!(after(game, "0ABACBC").ends_with("the best possible!"));
    }

    #[test]
    fn watch_mode_plays_the_rest_and_steps_both_ways() {
        let game = &mut game("64", "classic", None);
        assert!(after(game, "AC<w...w..").contains(
            "Moves 3  Best 18,446,744,073,709,551,615  To go 18,446,744,073,709,551,612"
        ));
        assert!(after(game, "<<>>>>").contains("Moves 5 "));
        let game = &mut self::game("3", "cyclic", None);
        assert!(after(game, &format!("ABw{}", ".".repeat(30))).starts_with("//3,2,1 | Moves 21 "));
        assert!(!game.watching);
    }

    #[test]
    fn a_replay_stops_at_the_waste_and_at_the_fault() {
        let game = &mut game("2", "classic", Some("AC\nAB\nAB"));
        assert!(
            after(game, "w...").ends_with(
                "The first wasted move: disk 1 from A to C; better is disk 1 from A to B."
            )
        );
        assert!(after(game, ">>").ends_with("Move 3 on line 3, 'AB', is illegal: peg A is empty."));
    }
}
