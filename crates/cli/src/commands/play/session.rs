//! A player's session at a [`Game`]: the disk in hand, watch mode, and what is said. It knows no
//! terminal, no keys and no clock.

use crate::error::Result;
use hanoi_core::{
    Action, Budget, Effect, Fault, Game, Known, Moves, Peg, Plan, Play, Puzzle, Report, UBig,
};
use hanoi_words::{Line, Shared};
use std::time::Duration;

/// The times of one move in watch mode, in milliseconds.
const PACES: [u64; 7] = [2000, 1000, 500, 250, 100, 30, 5];

/// What a key, a click or the clock asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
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

pub struct Session {
    pub game: Game,
    budget: Budget<'static>,
    /// How watch mode goes on once there is nothing to redo.
    way: Option<Moves<Plan>>,
    /// Whether the moves still to come are shown by the game, not made by the player.
    shown: bool,
    /// The attempt whose moves the game holds, until the player leaves it.
    attempt: Option<Report>,
    left: Known<UBig>,
    pub held: Option<Peg>,
    pub watching: bool,
    pace: usize,
    pub message: (Tone, Shared),
}

/// A message with its tone.
fn said(message: Play) -> (Tone, Shared) {
    let tone = match message {
        Play::Solved { .. } | Play::SolvedBest { .. } | Play::SolvedWorse { .. } => Tone::Good,
        Play::Empty { .. }
        | Play::NotAllowed { .. }
        | Play::Illegal { .. }
        | Play::Waste { .. }
        | Play::DeadEnd
        | Play::LongSearch => Tone::Bad,
        _ => Tone::Plain,
    };
    (tone, Shared::new(message))
}

impl Session {
    pub fn new(
        puzzle: Puzzle,
        attempt: Option<Report>,
        budget: Budget<'static>,
    ) -> Result<Session> {
        let way = puzzle.prescribed_plan(&budget)?.map(|plan| Moves::after(plan, &UBig::ZERO));
        let greeting = attempt
            .as_ref()
            .map_or(Shared::new(Play::Greeting), |report| Shared::new(report.headline(&puzzle)));
        let mut game = Game::new(puzzle, &budget)?;
        for mv in attempt.iter().flat_map(|report| &report.played) {
            game.play(mv.from, mv.to, None).expect("a report keeps legal moves");
        }
        game.restart();
        Ok(Session {
            left: game.distance(&budget)?,
            shown: attempt.is_some(),
            message: (Tone::Plain, greeting),
            game,
            budget,
            way,
            attempt,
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
    pub fn score(&self) -> Vec<Play> {
        self.game.standing(&self.left)
    }

    pub fn act(&mut self, action: Control) -> Result<()> {
        if !matches!(action, Control::Tick | Control::Faster | Control::Slower | Control::Watch) {
            self.watching = false;
        }
        match action {
            Control::Choose(peg) => self.choose(peg)?,
            Control::PutBack => self.held = None,
            Control::Undo => {
                self.game.undo();
                self.arrive(false)?
            }
            Control::Restart => {
                self.game.restart();
                self.arrive(false)?
            }
            Control::Forward => self.forward()?,
            Control::Tick if self.watching => self.forward()?,
            Control::Tick => {}
            Control::Hint => {
                self.message = said(self.game.act(Action::Hint, &self.budget)?.message)
            }
            Control::Watch => {
                (self.watching, self.held) = (!self.watching, None);
                // Watching goes the best way from here, not through moves that were taken back.
                if !std::mem::replace(&mut self.shown, true) && !self.game.undone().is_empty() {
                    self.leave_line();
                }
            }
            Control::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Control::Slower => self.pace = self.pace.saturating_sub(1),
        }
        Ok(())
    }

    fn leave_line(&mut self) {
        self.game.forget_undone();
        (self.way, self.attempt) = (None, None);
    }

    fn choose(&mut self, peg: Peg) -> Result<()> {
        let expected = self.game.undone().first().copied();
        let action = self.held.take().map_or(Action::Lift(peg), |from| Action::Drop(from, peg));
        let Effect { message, moved, .. } = self.game.act(action, &self.budget)?;
        if moved.is_none() {
            self.held = matches!(message, Play::InHand { .. }).then_some(peg);
            self.message = said(message);
            return Ok(());
        } else if moved != expected {
            self.leave_line();
        }
        self.shown = self.attempt.is_some();
        self.arrive(false)
    }

    /// Makes the next move of the way that is being shown, and says whether there was one.
    fn follow_way(&mut self) -> Result<bool> {
        if self.way.is_none()
            && let Known::Is(way) = self.game.way(&self.budget)?
        {
            self.way = Some(way);
        }
        let next = self.way.as_mut().and_then(Iterator::next);
        Ok(next.is_some_and(|mv| self.game.play(mv.from, mv.to, None).is_ok()))
    }

    fn forward(&mut self) -> Result<()> {
        let has_moved = self.game.redo().is_some()
            || self.shown && self.attempt.is_none() && self.follow_way()?;
        if !has_moved {
            self.watching = false;
            self.message = said(match &self.attempt {
                Some(Report { error: Some(fault), .. }) => {
                    let Fault { step, line, text, objection, .. } = fault.clone();
                    Play::Illegal { step, line: Line(line), text, objection }
                }
                Some(report) => Play::ListEnds { headline: report.headline(self.game.puzzle()) },
                None if self.shown => self.game.dead_end(&self.left),
                None => Play::NothingToRedo,
            });
            return Ok(());
        }
        self.arrive(self.watching)
    }

    /// Brings the distance and the message up to date. In a `hurry` an unknown distance stays so,
    /// since each try at it takes a noticeable time.
    fn arrive(&mut self, hurry: bool) -> Result<()> {
        self.held = None;
        if !(hurry && self.left == Known::Unknown) || self.game.is_solved() {
            self.left = self.game.distance(&self.budget)?;
        }
        let waste = self.attempt.as_ref().and_then(|report| report.first_waste.as_ref());
        let waste = waste.filter(|waste| waste.step == self.game.made().len() as u64);
        self.watching &= waste.is_none();
        let message = waste
            .map(|waste| Play::Waste { played: waste.played, advice: waste.advice() })
            .or_else(|| self.game.ending(&self.left))
            .or_else(|| self.game.made().last().map(|&step| Play::Moved { step }));
        self.message = said(message.unwrap_or(Play::AtStart));
        Ok(())
    }
}

#[cfg(test)]
pub mod tests {
    use super::Control::*;
    use super::*;
    use hanoi_core::{ReadOptions, Spec};

    pub fn session(start: &str, rules: &str, attempt: Option<&str>) -> Session {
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
        Session::new(puzzle.clone(), attempt.map(report), Budget::default()).unwrap()
    }

    /// Plays capitals as pegs and the rest as actions, and returns all that the player sees.
    fn after(session: &mut Session, keys: &str) -> String {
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
            session.act(action.map_or_else(|| Choose(Peg(key - b'A')), |pair| pair.1)).unwrap();
        }
        let score: Vec<String> = session.score().iter().map(Play::to_string).collect();
        format!(
            "{} | {} | {}",
            session.game.position(),
            score.join("  "),
            crate::words::say(&session.message.1)
        )
    }

    #[test]
    fn refused_moves_and_putting_back_do_not_count() {
        let session = &mut session("2", "adjacent", None);
        assert_eq!(
            after(session, "AA"),
            "2,1// | Moves 0  Best 8  To go 8 | Put back. That is not a move."
        );
        assert!(
            after(session, "AC")
                .ends_with("To go 8 | Not allowed: the rules allow no move from A to C.")
        );
        assert!(after(session, "C").ends_with("Peg C is empty."));
        assert!(after(session, "ABAB").ends_with(
            "Moves 1  Best 8  To go 7 | Not allowed: disk 2 cannot go on the smaller disk 1 on B."
        ));
    }

    #[test]
    fn undo_redo_and_hints_follow_the_present_position() {
        let session = &mut session("2", "classic", None);
        assert_eq!(
            after(session, "AC?"),
            "2//1 | Moves 1  Best 3  To go 3 | Hint: move disk 1 from C to B."
        );
        assert!(after(session, "AB<<<>").starts_with("2//1 | Moves 1"));
        assert!(after(session, "CB>").ends_with("There is nothing to redo."));
        assert!(
            after(session, "ACBC").ends_with("Solved in 4 moves. The best solution takes 3 moves.")
        );
        assert!(after(session, "0ABACBC").ends_with("the best possible!"));
    }

    #[test]
    fn watch_mode_plays_the_rest_and_steps_both_ways() {
        let session = &mut session("64", "classic", None);
        assert!(after(session, "AC<w...w..").contains(
            "Moves 3  Best 18,446,744,073,709,551,615  To go 18,446,744,073,709,551,612"
        ));
        assert!(after(session, "<<>>>>").contains("Moves 5 "));
        let session = &mut self::session("3", "cyclic", None);
        assert!(
            after(session, &format!("ABw{}", ".".repeat(30))).starts_with("//3,2,1 | Moves 21 ")
        );
        assert!(!session.watching);
    }

    #[test]
    fn a_replay_stops_at_the_waste_and_at_the_fault() {
        let session = &mut session("2", "classic", Some("AC\nAB\nAB"));
        assert!(
            after(session, "w...").ends_with(
                "The first wasted move: disk 1 from A to C; better is disk 1 from A to B."
            )
        );
        assert!(
            after(session, ">>").ends_with("Move 3 on line 3, 'AB', is illegal: peg A is empty.")
        );
    }
}
