use super::{DONE, Exit};
use crate::allowance::Allowance;
use crate::args::RulesArgs;
use crate::error::{Result, ensure};
use crate::output::{self, Delivery, note};
use crate::words::{Complaint, Notice, people};
use crate::{progress, quantities};
use hanoi_core::{Puzzle, Spec, parse_bounded};
use hanoi_tasks::{Provider, Split, Task, TaskSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// The sizes on a worksheet, unless others are asked for. Larger puzzles take too long with a pencil.
const WORKSHEET_SIZES: RangeInclusive<u64> = 3..=4;

/// The most puzzles on a worksheet.
const WORKSHEET_TASKS: u64 = 200;

/// The endings of files that no program would open as JSON Lines.
const OTHER_FORMATS: [&str; 11] =
    ["csv", "doc", "docx", "gif", "htm", "html", "jpg", "parquet", "png", "svg", "xlsx"];

#[derive(clap::Args)]
#[command(after_help = "
  hanoi tasks --count 500 --disks 3..8 --scrambled --distance 5..20 --split train
  hanoi tasks --like g,r/b/ --heights 3,2,1 --distance 5 -o worksheet.pdf
  hanoi tasks --classic --disks 1..15 --requests openai --model gpt-5")]
pub struct Args {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "10", allow_negative_numbers = true)]
    count: String,
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    disks: Option<String>,
    #[arg(long, value_name = "POSITION", conflicts_with_all = ["disks", "classic"])]
    like: Option<String>,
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
    fn is_worksheet(&self) -> bool {
        self.output.as_deref().is_some_and(|path| output::ending(path) == "pdf")
    }

    fn set(&self) -> Result<TaskSet> {
        let range = |text: &Option<String>, what| {
            text.as_deref().map(|text| TaskSet::parse_range(text, what)).transpose()
        };
        let spec = Spec { start: self.like.clone().unwrap_or_default(), ..self.rules.spec() };
        let has_own_sizes = self.like.is_some() || spec.listed_sizes()?.is_some();
        let usual = (self.is_worksheet() && !has_own_sizes).then_some(WORKSHEET_SIZES);
        let plain = TaskSet::of(&spec, range(&self.disks, "--disks")?.or(usual))?;
        let counts = if self.is_worksheet() { 1..=WORKSHEET_TASKS } else { 0..=u64::MAX };
        Ok(TaskSet {
            count: parse_bounded(&self.count, "--count", counts)?,
            scrambled: self.scrambled || plain.scrambled,
            distance: range(&self.distance, "--distance")?,
            seed: parse_bounded(&self.seed, "--seed", 0..=u64::MAX)?,
            split: self.split,
            classic: self.classic,
            ..plain
        })
    }

    fn write_worksheet(&self, puzzles: &[Puzzle], allowance: Allowance) -> Result<Delivery> {
        let solved =
            |puzzle: &Puzzle| Ok((puzzle.clone(), puzzle.best_plan(true, &allowance.quiet())?));
        let tasks: Vec<_> = puzzles.iter().map(solved).collect::<Result<_>>()?;
        output::save(
            self.output.as_deref(),
            output::pdf(&hanoi_draw::worksheet(&tasks, people())?)?,
        )?;
        Ok(Delivery::Whole)
    }

    fn write_lines(
        &self,
        puzzles: &[Puzzle],
        most_tokens: Option<u64>,
        allowance: Allowance,
    ) -> Result<Delivery> {
        let progress = progress::task(Notice::Writing, Some(puzzles.len() as u64));
        let budget = allowance.quiet();
        output::write(self.output.as_deref(), |out| {
            progress.wrap_iter(puzzles.iter()).try_for_each(|puzzle| {
                let task = Task::new(puzzle, &budget)?;
                match self.requests.zip(self.model.as_deref()) {
                    Some((provider, model)) => {
                        out.json_line(&task.request(provider, model, most_tokens))
                    }
                    None => out.json_line(&task),
                }
            })
        })
    }

    pub fn run(self) -> Result<Exit> {
        ensure!(!self.is_worksheet() || self.requests.is_none(), Complaint::RequestsOnPaper);
        if let Some(path) = &self.output {
            let ending = output::ending(path);
            ensure!(!OTHER_FORMATS.contains(&&ending[..]), Complaint::TasksAs { ending });
            output::check_target(path, None::<PathBuf>)?;
        }
        let most_tokens = self.max_tokens.as_deref();
        let most_tokens = most_tokens
            .map(|text| parse_bounded(text, "--max-tokens", 1..=u64::MAX))
            .transpose()?;
        let (set, allowance) = (self.set()?, Allowance::new(self.memory, false));
        let puzzles = allowance.run(|budget| set.puzzles(budget))?;
        let delivery = match self.is_worksheet() {
            true => self.write_worksheet(&puzzles, allowance)?,
            false => self.write_lines(&puzzles, most_tokens, allowance)?,
        };
        let towers = puzzles.iter().filter(|puzzle| puzzle.start().tower().is_some()).count();
        let wants_towers =
            !set.scrambled && set.like.kind().is_none() && set.split != Some(Split::Train);
        if delivery == Delivery::Whole && wants_towers && towers < puzzles.len() {
            note(Notice::FewTowers { towers });
        }
        DONE
    }
}
