use crate::commands::Exit;
use crate::input::Files;
use crate::output::{cannot_write, note};
use crate::words::{cause, programs};
use crate::work::Work;
use anyhow::Result;
use hanoi_core::Worded;
use hanoi_judge::Outcome;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi judge check sgu202 input.txt output.txt
  hanoi judge check luogu1242 --kattis 1.in 1.ans feedback/ < output.txt")]
pub struct Args {
    id: String,
    input: PathBuf,
    output: PathBuf,
    #[arg(required_if_eq("kattis", "true"))]
    answer: Option<PathBuf>,
    #[arg(requires = "kattis")]
    flags: Vec<String>,
    #[arg(long)]
    kattis: bool,
    #[command(flatten)]
    files: Files,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let problem = hanoi_judge::find(&self.id)?;
        let (output, answer, feedback) = match self.kattis {
            true => (None, Some(self.output), self.answer),
            false => (Some(self.output), self.answer, None),
        };
        let input = self.files.text(Some(&self.input))?;
        let answer = answer.map(|path| self.files.text(Some(&path))).transpose()?;
        // As in testlib, a missing output is the contestant's doing.
        let output = self.files.text(output.as_deref()).map_err(cause);
        let text = output.as_deref().unwrap_or_default();
        let outcome = match (
            problem.check(&input, text, answer.as_deref(), &Work::new(None, false).quiet()),
            output,
        ) {
            (failure @ Outcome::Fail(_), _) | (failure, Ok(_)) => failure,
            (_, Err(why)) => Outcome::WrongFormat(why),
        };
        let message = outcome.words(programs());
        let code = match (feedback, outcome.exit_code()) {
            (None, code) => code,
            (Some(folder), code) => {
                let path = folder.join("judgemessage.txt");
                std::fs::write(&path, format!("{message}\n"))
                    .map_err(|error| cannot_write(&path, error))?;
                [42, 43, 43, 3][usize::from(code)]
            }
        };
        note(message);
        Ok(Exit(code))
    }
}
