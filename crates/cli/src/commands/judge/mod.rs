mod check;
mod data;
mod stress;

use super::{DONE, Exit};
use crate::allowance::Allowance;
use crate::error::Result;
use crate::input::Files;
use crate::output::{self, Sink, print};
use crate::words::help::COLUMNS;
use crate::words::{Notice, people, programs, say};
use hanoi_judge::{Error, Problem};
use hanoi_words::wrapped;
use serde_json::{Value, json};

#[derive(clap::Subcommand)]
#[command(after_help = "
  hanoi judge list
  echo 12 | hanoi judge answer hdu2064
  hanoi judge stress hdu2064 solution.cpp")]
pub enum Command {
    #[command(after_help = "
  hanoi judge list
  hanoi judge list poj1920")]
    List {
        id: Option<String>,
        #[arg(long)]
        json: bool,
    },
    #[command(after_help = "
  echo 12 | hanoi judge answer hdu2064
  echo 3 AB BC CA BA CB AC | hanoi judge answer shoi2008")]
    Answer {
        id: String,
        #[command(flatten)]
        files: Files,
    },
    Check(check::Args),
    Stress(stress::Args),
    Data(data::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Command::List { id, json } => {
                list(id.as_deref().map(hanoi_judge::find).transpose()?, json)?
            }
            Command::Answer { id, files } => answer(hanoi_judge::find(&id)?, files)?,
            Command::Check(args) => return args.run(),
            Command::Stress(args) => return args.run(),
            Command::Data(args) => return args.run(),
        }
        DONE
    }
}

fn list(only: Option<&Problem>, json: bool) -> Result<()> {
    let problems =
        hanoi_judge::problems().filter(|problem| only.is_none_or(|only| only.id == problem.id));
    if json {
        return print(json!({"problems": Value::from_iter(problems.map(as_json))}));
    }
    let details = only.map(|problem| {
        let (input, output) = problem.sample;
        let reads = say(Notice::InputIs { text: problem.input(people()) });
        let prints = say(Notice::OutputIs { text: problem.output(people()) });
        let [reads, prints] = [reads, prints].map(|text| wrapped(&text, COLUMNS).join("\n"));
        let (before, after) = (say(Notice::Input), say(Notice::Output));
        format!("\n{reads}\n{prints}\n\n{before}\n{input}\n{after}\n{}", output.trim_end())
    });
    print(problems.map(in_words).chain(details).collect::<Vec<_>>().join("\n"))
}

fn as_json(problem: &Problem) -> Value {
    json!({
        "id": problem.id,
        "aliases": problem.aliases,
        "title": problem.title(programs()),
        "limits": problem.limits(programs()),
        "input": problem.input(programs()),
        "output": problem.output(programs()),
        "seconds": problem.seconds,
        "command": problem.command_line(programs()),
    })
}

fn in_words(problem: &Problem) -> String {
    let (aliases, seconds) = (problem.aliases.to_vec(), problem.seconds.unwrap_or(0));
    let title = say(Notice::Problem {
        title: problem.title(people()),
        known: !aliases.is_empty(),
        aliases,
    });
    let limits = say(Notice::Limits { limits: problem.limits(people()), seconds });
    let (id, command) = (problem.id, problem.command_line(people()));
    format!("{id:21} {title}\n{0:21} {limits}\n{0:21} {command}", "")
}

fn answer(problem: &Problem, files: Files) -> Result<()> {
    let input = files.text(None)?;
    let allowance = Allowance::new(None, false);
    let answer = |out: &mut Sink| match allowance
        .run(|budget| problem.answer(&input, out.room, out, budget))
    {
        Err(Error::Io(error)) => Err(error.into()),
        result => Ok(result?),
    };
    output::write(None, answer).map(drop)
}
