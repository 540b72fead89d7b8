use super::child::{self, Ending};
use crate::commands::{DONE, Exit};
use crate::output::{self, print};
use crate::words::{Complaint, Notice, cause, say};
use crate::work::{Work, bar};
use anyhow::Result;
use hanoi_core::printable;
use hanoi_judge::Outcome;
use hanoi_words::Shared;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi judge stress hdu2064 -- ./a.out
  hanoi judge stress uva10795 --runs 500 -o failing.in -- python3 solution.py")]
pub struct Args {
    id: String,
    #[arg(long, value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "TIME")]
    timeout: Option<humantime::Duration>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(required = true)]
    command: Vec<OsString>,
}

/// The first lines of a text under a heading, safe to print.
fn section(heading: Notice, text: &str) -> String {
    const LINES: usize = 20;
    const WIDTH: usize = 200;
    let line = |line: &str| {
        let start: String = line.chars().take(WIDTH).collect();
        format!("\n  {}{}", printable(&start), if start.len() < line.len() { "..." } else { "" })
    };
    let more = match text.lines().count() {
        0 => say(Notice::Nothing),
        1..=LINES => String::new(),
        lines => format!("\n  {}", say(Notice::MoreLines { lines: lines - LINES })),
    };
    format!("\n{}{}{more}", say(heading), text.lines().take(LINES).map(line).collect::<String>())
}

fn crash(status: ExitStatus) -> Notice {
    match status.code() {
        Some(code) => Notice::Crash { code: code.to_string() },
        None => Notice::Signal { name: status.to_string().trim_start_matches("signal: ").into() },
    }
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let problem = hanoi_judge::find(&self.id)?;
        let timeout = self.timeout.map_or(2 * problem.time_limit(), Into::into);
        let budget = Work::new(None, false).quiet();
        let progress = bar(Notice::Testing, "{bar:24} {pos}/{len}");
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
            let program = self.command[0].display().to_string();
            let run = run.map_err(|error| Complaint::CannotRun { program, why: cause(error) })?;
            let (output, errors) =
                (String::from_utf8_lossy(&run.output), String::from_utf8_lossy(&run.errors));
            let fault = match run.ending {
                Ending::TimedOut => Shared::new(Notice::TimeOut {
                    time: humantime::format_duration(timeout).to_string(),
                }),
                Ending::Flooded => Shared::new(Notice::Flood),
                Ending::Exited(status) if !status.success() => Shared::new(crash(status)),
                Ending::Exited(_) => match problem.check(&input, &output, None, &budget) {
                    Outcome::Ok(_) => {
                        progress.inc(1);
                        continue;
                    }
                    outcome => Shared::new(outcome),
                },
            };
            progress.finish_and_clear();
            let errors =
                if errors.is_empty() { String::new() } else { section(Notice::Errors, &errors) };
            let sections = [
                section(Notice::Input, &input),
                section(Notice::Expected, &expected),
                section(Notice::Got, &output),
                errors,
            ];
            print(say(Notice::Fails { number, fault }) + &sections.concat())?;
            if let Some(path) = &self.output {
                output::save(Some(path), input)?;
            }
            return Ok(Exit(1));
        }
        progress.finish_and_clear();
        print(say(Notice::Passes { runs: self.runs }))?;
        DONE
    }
}
