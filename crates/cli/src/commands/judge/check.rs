use crate::allowance::Allowance;
use crate::commands::Exit;
use crate::error::{Result, bail, cause};
use crate::input::Files;
use crate::output::{cannot_write, check_target, note};
use crate::words::{Complaint, programs};
use hanoi_core::{Worded, printable};
use hanoi_judge::Outcome;
use maud::html;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi judge check sgu202 input.txt output.txt
  hanoi judge check sgu202 --testset tests 1.in 1.out 1.ans report.xml -appes
  hanoi judge check luogu1242 --kattis 1.in 1.ans feedback/ < output.txt")]
pub struct Args {
    id: String,
    input: PathBuf,
    output: PathBuf,
    #[arg(required_if_eq("kattis", "true"))]
    answer: Option<PathBuf>,
    #[arg(allow_hyphen_values = true)]
    rest: Vec<OsString>,
    #[arg(long)]
    kattis: bool,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    testset: Option<OsString>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<OsString>,
    #[command(flatten)]
    files: Files,
}

/// An outcome as the XML of testlib's `-appes`. It declares the encoding that testlib does, and holds
/// only ASCII.
fn appes(outcome: &Outcome) -> String {
    let name = ["accepted", "wrong-answer", "presentation-error", "fail"]
        [usize::from(outcome.exit_code())];
    let xml = html! { result outcome=(name) { (printable(&outcome.message().words(programs()))) } };
    let ascii = |letter: char| match letter.is_ascii() {
        true => letter.to_string(),
        false => format!("&#{};", u32::from(letter)),
    };
    let xml: String = xml.into_string().chars().map(ascii).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?>{xml}\n")
}

fn write(path: &Path, text: String) -> Result<()> {
    Ok(std::fs::write(path, text).map_err(|error| cannot_write(path, error))?)
}

impl Args {
    /// Judges the file `output`, or standard input. With Kattis, an empty `answer` says nothing.
    fn judge(&self, output: Option<&Path>, answer: Option<&Path>) -> Outcome {
        let judge = || -> Result<Outcome> {
            let problem = hanoi_judge::find(&self.id)?;
            let input = self.files.text(Some(&self.input))?;
            let answer = answer.map(|path| self.files.text(Some(path))).transpose()?;
            let answer = answer.filter(|answer| !(self.kattis && answer.trim().is_empty()));
            // As in testlib, a missing output is the contestant's doing.
            let output = self.files.text(output).map_err(cause);
            let (text, budget) =
                (output.as_deref().unwrap_or_default(), Allowance::new(None, false).quiet());
            Ok(match (problem.check(&input, text, answer.as_deref(), &budget), output) {
                (failure @ Outcome::Fail(_), _) | (failure, Ok(_)) => failure,
                (_, Err(why)) => Outcome::WrongFormat(why),
            })
        };
        judge().unwrap_or_else(|error| Outcome::Fail(cause(error)))
    }

    /// The file for testlib's report, if there is one, and whether it is to be XML.
    fn report(&self) -> Result<Option<(&Path, bool)>> {
        let (mut rest, mut words) = (self.rest.iter(), Vec::new());
        // testlib takes these two options anywhere.
        while let Some(word) = rest.next() {
            if !(word == "--testset" || word == "--group") || rest.next().is_none() {
                words.push(word);
            }
        }
        let is_file = |word: &OsString| !word.as_encoded_bytes().starts_with(b"-");
        Ok(match words[..] {
            [] => None,
            [file] if is_file(file) => Some((file.as_ref(), false)),
            [file, form] if is_file(file) && (form == "-appes" || form == "-APPES") => {
                Some((file.as_ref(), true))
            }
            _ => bail!(Complaint::CheckerCall),
        })
    }

    fn as_testlib(&self) -> Result<(Outcome, u8)> {
        let report = self.report()?;
        let read = [&*self.input, &self.output].into_iter().chain(self.answer.as_deref());
        report.map(|(path, _)| check_target(path, read)).transpose()?;
        let outcome = self.judge(Some(&self.output), self.answer.as_deref());
        match report {
            Some((path, true)) => write(path, appes(&outcome))?,
            Some((path, false)) => write(path, outcome.message().words(programs()))?,
            None => {}
        }
        let code = outcome.exit_code();
        Ok((outcome, code))
    }

    fn as_kattis(&self, feedback: &Path) -> Result<(Outcome, u8)> {
        let outcome = self.judge(None, Some(&self.output));
        write(&feedback.join("judgemessage.txt"), outcome.words(programs()) + "\n")?;
        let code = [42, 43, 43, 3][usize::from(outcome.exit_code())];
        Ok((outcome, code))
    }

    pub fn run(self) -> Result<Exit> {
        let (outcome, code) = match self.answer.as_deref().filter(|_| self.kattis) {
            Some(feedback) => self.as_kattis(feedback)?,
            None => self.as_testlib()?,
        };
        note(outcome.words(programs()));
        Ok(Exit(code))
    }
}
