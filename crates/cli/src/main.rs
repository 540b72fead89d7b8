//! The `hanoi` command.

mod allowance;
mod args;
mod checkpoint;
mod cluster;
mod commands;
mod error;
mod input;
mod interrupt;
mod output;
mod program;
mod progress;
mod quantities;
mod stopwatch;
mod words;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use cluster::Cluster;
use commands::{Command, Described, Exit};
use hanoi_core::{Language, Worded};
use output::note;
use std::process::ExitCode;

#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    max_term_width = words::help::COLUMNS,
    after_help = "
  hanoi solve 3
  hanoi count 64 --time 1s
  hanoi explain 3 --rules adjacent"
)]
struct Cli<C: Subcommand = Command> {
    // `words::choose` has read this before the parser runs, which only refuses an unknown value.
    #[arg(long, global = true, value_name = "zh|en", ignore_case = true, overrides_with = "lang")]
    #[arg(value_parser = Language::ALL.map(Language::code))]
    lang: Option<String>,
    #[command(subcommand)]
    command: C,
}

impl Cli {
    /// The definition of the arguments, with its help in the user's language.
    fn described() -> clap::Command {
        words::help::with_help(Cli::<Described>::command(), words::people())
    }
}

/// The arguments of a checker without the flags that Kattis puts after its three files. Those are for
/// other checkers, even if one is called `--help`.
fn as_kattis_calls(error: clap::Error) -> Result<Cli, clap::Error> {
    let all: Vec<_> = std::env::args_os().collect();
    let is_checker = all.iter().skip(1).take(2).eq(["judge", "check"]);
    let Some(kattis) = all.iter().position(|word| word == "--kattis").filter(|_| is_checker) else {
        return Err(error);
    };
    (kattis + 1..all.len()).find_map(|len| Cli::try_parse_from(&all[..len]).ok()).ok_or(error)
}

fn run(cluster: &Cluster) -> error::Result<Exit> {
    use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand as Bare;
    // Wording the help takes longer than most commands do, so it waits until it may be shown.
    let described = |_| Cli::from_arg_matches(&Cli::described().try_get_matches()?);
    match Cli::try_parse().or_else(as_kattis_calls).or_else(described) {
        Ok(cli) => cli.command.run(cluster),
        Err(help) if !help.use_stderr() || help.kind() == Bare => {
            help.print().or_else(|error| {
                if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) }
            })?;
            Ok(Exit(help.exit_code() as u8))
        }
        Err(error) => Err(words::usage::of(&error).into()),
    }
}

fn main() -> ExitCode {
    let arguments = words::choose(std::env::args_os().skip(1));
    // Ranks meet before they read their arguments, so that a mistake there is reported only once.
    let is_shared = arguments.first().is_some_and(|command| command == "explore");
    let cluster = if is_shared { Cluster::join() } else { Cluster::alone() };
    progress::begin();
    let result = run(&cluster);
    progress::end();
    let reports = cluster.leave(result.is_err());
    let Exit(code) = result.unwrap_or_else(|error| {
        // A judge reads what a checker says, and would blame its exit code 2 on the contestant.
        let (prefix, code, voice) = match arguments.iter().take(2).eq(["judge", "check"]) {
            true => ("FAIL", 3, words::programs()),
            false => ("hanoi:", 2, words::people()),
        };
        if reports {
            note(format!("{prefix} {}", error.words(voice)));
        }
        Exit(interrupt::exit_code().unwrap_or(code))
    });
    code.into()
}
