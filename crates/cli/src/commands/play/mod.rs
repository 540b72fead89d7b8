mod screen;
mod session;

use super::{DONE, Exit};
use crate::args::{PuzzleArgs, ReadArgs};
use crate::error::{Error, Result, ensure};
use crate::words::{Complaint, Notice};
use crate::{interrupt, progress};
use hanoi_core::{Budget, Peg, Progress};
use ratatui::crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::is_raw_mode_enabled;
use screen::Screen;
use session::{Control, Session};
use std::cell::Cell;
use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi play 4
  hanoi play 3 --rules adjacent --watch
  hanoi play 3 --replay moves.txt")]
pub struct Args {
    #[arg(long)]
    watch: bool,
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    read: ReadArgs,
}

/// How often a waiting game looks for a signal.
const PULSE: Duration = Duration::from_millis(100);

struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // A terminal that has gone needs nothing more.
        let _ = execute!(stdout(), event::DisableMouseCapture, ratatui::crossterm::cursor::Show);
        let _ = ratatui::try_restore();
    }
}

fn quits(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('q')
        || key.modifiers == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'd'))
}

/// Whether a search may go on. It ends on a signal, or on a key that quits. Other keys are dropped.
fn may_search(_: Progress) -> bool {
    thread_local!(static NEXT_LOOK: Cell<Instant> = Cell::new(Instant::now() + PULSE));
    if Instant::now() < NEXT_LOOK.get() || !is_raw_mode_enabled().unwrap_or(false) {
        return true;
    }
    NEXT_LOOK.set(Instant::now() + PULSE);
    let next = || event::poll(Duration::ZERO).ok()?.then(event::read)?.ok();
    let has_quit = std::iter::from_fn(next).any(|event| event.as_key_event().is_some_and(quits));
    !has_quit && interrupt::check().is_ok()
}

/// What a key does. The small letters of commands win over pegs, which still have their capitals.
fn action_of(key: KeyCode, session: &Session, screen: &mut Screen) -> Option<Control> {
    let pegs = session.game.puzzle().pegs() as u8;
    Some(match key {
        KeyCode::Left if session.is_showing() => Control::Undo,
        KeyCode::Right if session.is_showing() => Control::Forward,
        KeyCode::Left | KeyCode::Right | KeyCode::Tab => {
            screen.cursor =
                Peg((screen.cursor.0 + if key == KeyCode::Left { pegs - 1 } else { 1 }) % pegs);
            return None;
        }
        KeyCode::Enter | KeyCode::Up | KeyCode::Down => Control::Choose(screen.cursor),
        KeyCode::Esc => Control::PutBack,
        KeyCode::Home | KeyCode::Char('0') => Control::Restart,
        KeyCode::Char('u') | KeyCode::Backspace => Control::Undo,
        KeyCode::Char('r') => Control::Forward,
        KeyCode::Char('h' | '?') => Control::Hint,
        KeyCode::Char(' ' | 'w') => Control::Watch,
        KeyCode::Char('+' | '=') => Control::Faster,
        KeyCode::Char('-') => Control::Slower,
        KeyCode::Char(name) => {
            Control::Choose(Peg::parse(&name.to_string()).ok().filter(|peg| peg.0 < pegs)?)
        }
        _ => return None,
    })
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        self.read.check_used(self.replay.as_deref())?;
        let (puzzle, allowance) =
            self.puzzle.open_named(self.replay.as_deref(), self.read.names()?.as_ref())?;
        ensure!(stdin().is_terminal() && stdout().is_terminal(), Complaint::NoTerminal);
        let attempt = self
            .replay
            .as_deref()
            .map(|path| self.read.attempt(path, self.puzzle.files, &puzzle, allowance))
            .transpose()?;
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut screen = Screen {
            voice: self.read.voice(&puzzle)?,
            pegs: puzzle.pegs() as u16,
            colour,
            cursor: Peg(0),
            area: Default::default(),
        };
        let budget = Budget { hook: Some(&may_search), ..allowance.quiet().optional() };
        let mut session = Session::new(puzzle, attempt, budget)?;
        if self.watch {
            session.act(Control::Watch)?;
        }

        let (_deferred, _restore) = (interrupt::defer_for_terminal(), Restore);
        progress::clear();
        let mut terminal = ratatui::try_init()?;
        execute!(stdout(), event::EnableMouseCapture)?;
        let _searching = progress::task(Notice::SearchingInGame, None);
        let (mut beat, mut pressed) = (Instant::now(), None);
        loop {
            interrupt::check()?;
            // During a long search, the line of progress takes the last row of the screen.
            if progress::clear() {
                terminal.clear()?;
            }
            let area = terminal.draw(|frame| screen.draw(frame, &session))?.area;
            terminal.set_cursor_position((0, area.height.saturating_sub(1)))?;
            let wait = if session.watching {
                session.pace().saturating_sub(beat.elapsed()).min(PULSE)
            } else {
                PULSE
            };
            let action = match event::poll(wait)?.then(event::read).transpose()? {
                Some(Event::Key(key)) if quits(key) => return DONE,
                Some(Event::Key(key)) if !key.is_release() => {
                    action_of(key.code, &session, &mut screen)
                }
                // Letting go over another peg ends a drag.
                Some(Event::Mouse(mouse)) => match (mouse.kind, screen.peg_at(mouse.column)) {
                    (MouseEventKind::Down(MouseButton::Left), peg) => {
                        pressed = peg;
                        peg.map(Control::Choose)
                    }
                    (MouseEventKind::Up(MouseButton::Left), peg)
                        if peg != pressed && session.held.is_some() =>
                    {
                        peg.map(Control::Choose)
                    }
                    _ => None,
                },
                _ => None,
            };
            if let Some(action) = action
                .or((session.watching && beat.elapsed() >= session.pace()).then_some(Control::Tick))
            {
                if let Control::Choose(peg) = action {
                    screen.cursor = peg;
                }
                beat = Instant::now();
                match session.act(action) {
                    Err(Error::Engine(hanoi_core::Error::Cancelled)) => {
                        interrupt::check()?;
                        return DONE;
                    }
                    acted => acted?,
                }
            }
        }
    }
}
