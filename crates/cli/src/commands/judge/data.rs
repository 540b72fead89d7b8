use crate::allowance::Allowance;
use crate::commands::{DONE, Exit};
use crate::error::{Result, ensure};
use crate::output::{self, cannot_write, note};
use crate::words::{Complaint, Notice};
use hanoi_core::parse_bounded;
use std::fs;
use std::path::PathBuf;

const MOST_TESTS: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi judge data hdu2064 tests
  hanoi judge data luogu1242 tests --count 50 --seed 7")]
pub struct Args {
    id: String,
    folder: PathBuf,
    #[arg(long, value_name = "N", default_value = "20", allow_negative_numbers = true)]
    count: String,
    #[arg(long, default_value = "1", allow_negative_numbers = true)]
    seed: String,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (problem, folder) = (hanoi_judge::find(&self.id)?, &self.folder);
        let budget = Allowance::new(None, false).quiet();
        let count = parse_bounded(&self.count, "--count", 1..=MOST_TESTS)? as usize;
        let inputs = problem.data(parse_bounded(&self.seed, "--seed", 0..=u64::MAX)?, count);
        let paths = |number| ["in", "out"].map(|ending| folder.join(format!("{number}.{ending}")));
        // The same command may be repeated, but other tests are never replaced.
        for (number, input) in (1..).zip(&inputs) {
            let [input_path, output_path] = paths(number);
            let output =
                output_path.exists().then(|| problem.expected(input, &budget)).transpose()?;
            for (path, text) in [(input_path, Some(input)), (output_path, output.as_ref())] {
                let is_same =
                    |text: &String| fs::read(&path).is_ok_and(|old| old == text.as_bytes());
                let is_free = !path.exists() || text.is_some_and(is_same);
                ensure!(is_free, cannot_write(&path, Complaint::OtherTest));
            }
        }
        output::make_folder(folder)?;
        for (number, input) in (1..).zip(&inputs) {
            let [input_path, output_path] = paths(number);
            output::save(Some(&input_path), input)?;
            output::save(Some(&output_path), problem.expected(input, &budget)?)?;
        }
        note(Notice::Written { tests: inputs.len(), name: folder.display().to_string() });
        DONE
    }
}
