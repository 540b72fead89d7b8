use super::{DONE, Exit};
use crate::allowance::Allowance;
use crate::args::RulesArgs;
use crate::error::Result;
use crate::output::{self, Delivery, note};
use crate::words::Notice;
use crate::{progress, quantities};
use hanoi_core::{Rules, limits, parse_bounded};
use hanoi_tasks::{Provider, Split, Task, TaskSet};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi tasks --count 500 --disks 3..8 --seed 1
  hanoi tasks --count 100 --disks 6 --pegs 4 --scrambled --distance 10..20 --split train
  hanoi tasks --classic --disks 1..15 --requests openai --model gpt-5")]
pub struct Args {
    #[arg(long, value_name = "N", default_value = "10", allow_negative_numbers = true)]
    count: String,
    #[arg(long, value_name = "RANGE", default_value = "3..8", allow_hyphen_values = true)]
    disks: String,
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    seed: String,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long)]
    scrambled: bool,
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    distance: Option<String>,
    #[arg(long, value_name = "train|test")]
    split: Option<Split>,
    #[arg(long, conflicts_with_all = ["count", "seed", "scrambled", "distance", "split"])]
    classic: bool,
    #[arg(long, value_name = "openai|anthropic", requires = "model")]
    requests: Option<Provider>,
    #[arg(long, value_name = "NAME", requires = "requests")]
    model: Option<String>,
    #[arg(long, value_name = "N", requires = "requests", allow_negative_numbers = true)]
    max_tokens: Option<String>,
    #[arg(long, value_name = "SIZE", value_parser = quantities::bytes)]
    memory: Option<u64>,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let pegs = self
            .rules
            .pegs
            .map(|text| parse_bounded(&text, "--pegs", 3..=limits::PEGS as u64))
            .transpose()?;
        let set = TaskSet {
            count: parse_bounded(&self.count, "--count", 0..=u64::MAX)?,
            disks: TaskSet::parse_range(&self.disks, "--disks")?,
            rules: Rules::parse(
                self.rules.rules.as_deref().unwrap_or("classic"),
                pegs.map(|pegs| pegs as usize),
            )?,
            scrambled: self.scrambled,
            distance: self
                .distance
                .map(|text| TaskSet::parse_range(&text, "--distance"))
                .transpose()?,
            seed: parse_bounded(&self.seed, "--seed", 0..=u64::MAX)?,
            split: self.split,
            classic: self.classic,
        };
        let most_tokens = self.max_tokens.as_deref();
        let most_tokens = most_tokens
            .map(|text| parse_bounded(text, "--max-tokens", 1..=u64::MAX))
            .transpose()?;
        let allowance = Allowance::new(self.memory, false);
        let puzzles = allowance.run(|budget| set.puzzles(budget))?;
        let progress = progress::task(Notice::Writing, Some(puzzles.len() as u64));
        let budget = allowance.quiet();
        let delivery = output::write(None, |out| {
            progress.wrap_iter(puzzles.iter()).try_for_each(|puzzle| {
                let task = Task::new(puzzle, &budget)?;
                match self.requests.zip(self.model.as_deref()) {
                    Some((provider, model)) => {
                        out.json_line(&task.request(provider, model, most_tokens))
                    }
                    None => out.json_line(&task),
                }
            })
        })?;
        let towers = puzzles.iter().filter(|puzzle| puzzle.start().tower().is_some()).count();
        let wants_towers = !set.scrambled && set.split != Some(Split::Train);
        if delivery == Delivery::Whole && wants_towers && towers < puzzles.len() {
            note(Notice::FewTowers { towers });
        }
        DONE
    }
}
