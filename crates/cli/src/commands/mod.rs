//! One file a command.

mod at;
mod count;
mod draw;
mod explain;
mod explore;
mod generate;
mod grade;
mod judge;
mod locate;
mod play;
mod solve;
mod tasks;
pub mod test;
mod verify;

use crate::cluster::Cluster;
use crate::error::Result;
use crate::output::{note, print};
use crate::words::{Notice, programs};
use hanoi_core::{Count, Error, Goal, Optimality, Puzzle, UBig, Voice, Worded};
use serde_json::{Value, json};

/// An exit code.
pub struct Exit(pub u8);

pub const DONE: Result<Exit> = Ok(Exit(0));

/// Declares the commands twice, since the parser and the help need their options at different times.
macro_rules! commands {
    ($($variants:tt)*) => {
        /// Only the command that is named gets its options. Making all would take a fifth of a short run.
        #[derive(clap::Subcommand)]
        #[command(defer = true)]
        pub enum Command { $($variants)* }

        /// Every command has its options at once, so that they can be given their help.
        #[derive(clap::Subcommand)]
        pub enum Described { $($variants)* }
    };
}

commands! {
    Count(count::Args),
    Solve(solve::Args),
    At(at::Args),
    Locate(locate::Args),
    Verify(verify::Args),
    Test(test::Args),
    Explain(explain::Args),
    Draw(draw::Args),
    Play(play::Args),
    Explore(explore::Args),
    Tasks(tasks::Args),
    Grade(grade::Args),
    #[command(subcommand)]
    Judge(judge::Command),
    Completions(generate::Completions),
    Man(generate::Man),
}

impl Command {
    pub fn run(self, cluster: &Cluster) -> Result<Exit> {
        match self {
            Command::Count(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::At(args) => args.run(),
            Command::Locate(args) => args.run(),
            Command::Verify(args) => args.run(),
            Command::Test(args) => args.run(),
            Command::Explain(args) => args.run(),
            Command::Draw(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Explore(args) => args.run(cluster),
            Command::Tasks(args) => args.run(),
            Command::Grade(args) => args.run(),
            Command::Judge(command) => command.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}

/// How a command answers: in words, or as one JSON object with these fields.
#[derive(Clone, Copy)]
struct Reply<'a> {
    json: bool,
    fields: &'a [&'a str],
}

impl Reply<'_> {
    const WORDS: Reply<'static> = Reply { json: false, fields: &[] };

    /// Answers a sound question with no.
    fn no(self, why: impl Worded) -> Result<Exit> {
        if self.json {
            let nulls = self.fields.iter().map(|&field| (field, Value::Null));
            print(Value::from_iter(nulls.chain([("reason", json!(why.words(programs())))])))?;
        } else {
            note(why);
        }
        Ok(Exit(1))
    }

    fn past_the_end(self, moves: &UBig) -> Result<Exit> {
        self.no(Notice::PastTheEnd { moves: moves.clone() })
    }

    /// Goes on with what a solver found, unless there is no solution.
    fn with<T>(
        self,
        found: hanoi_core::Result<T>,
        then: impl FnOnce(T) -> Result<Exit>,
    ) -> Result<Exit> {
        match found {
            Err(no @ Error::NoSolution) => self.no(no),
            found => then(found?),
        }
    }

    /// Tells people what the bare result leaves out.
    fn qualify(self, puzzle: &Puzzle, count: &Count, voice: &Voice) {
        if self.json {
            return;
        }
        if let (Goal::AnyTower { .. }, Some(peg), 1..) = (puzzle.goal(), count.goal, puzzle.sizes())
        {
            note(Notice::EndsOn { peg }.words(voice));
        }
        if puzzle.sizes() > 0 && *puzzle.goal() == Goal::Exactly(puzzle.start().clone()) {
            note(Notice::AlreadyThere);
        }
        if count.optimality == Optimality::Conjectured {
            note(Notice::Conjectured);
        }
    }
}
