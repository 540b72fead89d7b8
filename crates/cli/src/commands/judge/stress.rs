use super::child::{self, Ending};
use crate::commands::{DONE, Exit};
use crate::output::{self, print};
use crate::work::{Work, bar};
use anyhow::{Context, Result};
use hanoi_core::{counted, printable};
use hanoi_judge::Outcome;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// Run your program on seeded inputs, and show the first on which it goes wrong
///
/// The inputs keep to the judge's limits: small ones first, then the known traps and the bounds,
/// then random ones. The program is run directly, without a shell.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi judge stress hdu2064 -- ./a.out
  hanoi judge stress uva10795 --runs 500 -o failing.in -- python3 solution.py")]
pub struct Args {
    /// The problem's id or alias
    id: String,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Chooses the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The time allowed for one input, like 500ms [default: twice the judge's limit]
    #[arg(long, value_name = "TIME")]
    timeout: Option<humantime::Duration>,
    /// Save the whole input that fails to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The program and its arguments, after --
    #[arg(required = true)]
    command: Vec<OsString>,
}

/// The first lines of a text under a heading, safe to print.
fn section(heading: &str, text: &str) -> String {
    const LINES: usize = 20;
    const WIDTH: usize = 200;
    let line = |line: &str| {
        let start: String = line.chars().take(WIDTH).collect();
        format!("\n  {}{}", printable(&start), if start.len() < line.len() { "..." } else { "" })
    };
    let more = match text.lines().count() {
        0 => " (nothing)".into(),
        1..=LINES => String::new(),
        lines => format!("\n  ... and {}", counted(lines - LINES, "more line")),
    };
    format!("\n{heading}:{}{more}", text.lines().take(LINES).map(line).collect::<String>())
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let problem = hanoi_judge::find(&self.id)?;
        let timeout = self.timeout.map_or(2 * problem.time_limit(), Into::into);
        let budget = Work::new(None, false).quiet();
        let progress = bar("testing {bar:24} {pos}/{len}");
        progress.set_length(self.runs.into());
        for (number, input) in (1..=self.runs).zip(problem.inputs(self.seed)) {
            let expected = problem.expected(&input, &budget)?;
            let mut command = Command::new(&self.command[0]);
            let run = child::run(
                command.args(&self.command[1..]),
                &input,
                timeout,
                4 * expected.len() as u64 + (1 << 20),
            );
            let run = run.with_context(|| {
                format!(
                    "cannot run '{}' (it gets no shell, so write ./program, and do not quote it \
                 with its arguments)",
                    self.command[0].display()
                )
            })?;
            let (output, errors) =
                (String::from_utf8_lossy(&run.output), String::from_utf8_lossy(&run.errors));
            let fault = match run.ending {
                Ending::TimedOut => {
                    format!("time-out after {}", humantime::format_duration(timeout))
                }
                Ending::Flooded => "a flood of output".into(),
                Ending::Exited(status) if !status.success() => format!("crash ({status})"),
                Ending::Exited(_) => match problem.check(&input, &output, None, &budget) {
                    Outcome::Ok(_) => {
                        progress.inc(1);
                        continue;
                    }
                    outcome => outcome.to_string(),
                },
            };
            progress.finish_and_clear();
            let errors = if errors.is_empty() {
                String::new()
            } else {
                section("Its standard error", &errors)
            };
            let sections = [
                section("Input", &input),
                section("Expected", &expected),
                section("Got", &output),
                errors,
            ];
            print(format_args!("Input {number} fails: {fault}{}", sections.concat()))?;
            if let Some(path) = &self.output {
                output::save(Some(path), input)?;
            }
            return Ok(Exit(1));
        }
        progress.finish_and_clear();
        print(format_args!("ok: right on {}", counted(self.runs, "input")))?;
        DONE
    }
}
