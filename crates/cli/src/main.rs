//! The `hanoi` command.

mod args;
mod commands;
mod input;
mod interrupt;
mod output;
mod work;

use clap::Parser;
use commands::{Command, Exit};
use output::note;
use std::process::ExitCode;

/// One tool for every Tower of Hanoi question
///
/// It counts, lists, explains, draws and checks solutions, exactly, at any size, under any rules.
/// It exits with 0 for done or yes, 1 when the answer is no, and 2 for an error.
#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  hanoi solve 3
  hanoi count 64 --time 1s
  hanoi explain 3 --rules adjacent"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The cause and the mend from one of clap's messages, on one line.
fn one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let parts = text.trim_start_matches("error: ").split("\n\n");
    let parts = parts.filter(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let parts: Vec<String> =
        parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    parts.join("; ") + "; see --help"
}

fn run() -> anyhow::Result<Exit> {
    use clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand as Bare;
    match Cli::try_parse() {
        Ok(cli) => cli.command.run(),
        Err(help) if !help.use_stderr() || help.kind() == Bare => {
            help.print().or_else(|error| {
                if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) }
            })?;
            Ok(Exit(help.exit_code() as u8))
        }
        Err(error) => anyhow::bail!(one_line(&error)),
    }
}

fn main() -> ExitCode {
    let Exit(code) = run().unwrap_or_else(|error| {
        // A judge would blame a checker's exit code 2 on the contestant.
        let checking = std::env::args_os().skip(1).take(2).eq(["judge", "check"]);
        let (prefix, code) = if checking { ("FAIL", 3) } else { ("hanoi:", 2) };
        note(format!("{prefix} {error:#}"));
        Exit(interrupt::exit_code().unwrap_or(code))
    });
    code.into()
}
