use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::output::print;
use crate::words::{Complaint, Notice, people, say};
use anyhow::Result;
use hanoi_core::{Disk, UBig, grouped, limits, parse_bounded};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi count 64 --time 1s
  hanoi count 12 --rules adjacent
  hanoi count 1e18 --mod 1000000007")]
pub struct Args {
    #[arg(long = "mod", value_name = "M", conflicts_with = "time", allow_negative_numbers = true)]
    modulus: Option<String>,
    #[arg(long, value_name = "PACE", allow_hyphen_values = true)]
    time: Option<String>,
    #[arg(long)]
    by_disk: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const SECOND: u64 = 1_000_000_000;

/// The mean Gregorian year.
const YEAR: u64 = 31_556_952 * SECOND;

/// In nanoseconds, the largest first.
const UNITS: [(&str, u64); 8] = [
    ("year", YEAR),
    ("day", 86_400 * SECOND),
    ("hour", 3_600 * SECOND),
    ("minute", 60 * SECOND),
    ("second", SECOND),
    ("millisecond", 1_000_000),
    ("microsecond", 1_000),
    ("nanosecond", 1),
];

/// A time in the largest unit that it fills, rounded down to three decimals.
fn in_words(nanoseconds: &UBig) -> String {
    let (unit, length) =
        UNITS.into_iter().find(|unit| *nanoseconds >= unit.1.into()).unwrap_or(("second", SECOND));
    let thousandths = nanoseconds * 1000u16 / length;
    let fraction = format!(".{:03}", &thousandths % 1000u16);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    say(Notice::Time { amount: grouped(&(thousandths / 1000u16)) + fraction, unit: unit.into() })
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, work) = self.puzzle.open()?;
        let modulus = self
            .modulus
            .map(|text| parse_bounded(&text, "--mod", 1..=limits::MODULUS))
            .transpose()?;
        let pace = self
            .time
            .map(|text| humantime::parse_duration(&text).map_err(|_| Complaint::NotAPace { text }));
        let pace = pace.transpose()?;
        let mut fields = vec!["moves", "cost", "optimality", "goal"];
        fields.extend(modulus.map(|_| "mod"));
        fields.extend(pace.iter().flat_map(|_| ["seconds", "years"]));
        fields.extend(self.by_disk.then_some("by_disk"));
        let reply = Reply { json: self.json, fields: &fields };
        let found = work.run(|budget| match modulus {
            _ if self.by_disk => {
                puzzle.solve(budget).map(|plan| (plan.count().clone(), plan.moves_by_disk()))
            }
            Some(modulus) => Ok((puzzle.count_mod(modulus, budget)?, Vec::new())),
            None => Ok((puzzle.count(budget)?, Vec::new())),
        });
        reply.with(found, |(count, by_disk)| {
            let text = |number: &UBig| {
                modulus.map_or_else(|| number.to_string(), |m| (number % m).to_string())
            };
            let time = pace.map(|pace| &count.moves * pace.as_nanos());
            if self.json {
                let mut object = json!({
                    "moves": text(&count.moves),
                    "cost": text(&count.cost),
                    "optimality": count.optimality,
                    "goal": count.goal,
                });
                if let Some(modulus) = modulus {
                    object["mod"] = modulus.to_string().into();
                }
                if let Some(time) = &time {
                    (object["seconds"], object["years"]) =
                        (text(&(time / SECOND)).into(), text(&(time / YEAR)).into());
                }
                if self.by_disk {
                    object["by_disk"] = by_disk.iter().map(text).collect();
                }
                print(object)?;
            } else {
                let mut lines: Vec<_> = (1..)
                    .zip(&by_disk)
                    .map(|(disk, moves)| {
                        say(Notice::DiskMoves { disk: Disk(disk), moves: text(moves) })
                    })
                    .collect();
                lines.extend(time.as_ref().map(in_words));
                print(if lines.is_empty() { text(&count.cost) } else { lines.join("\n") })?;
            }
            reply.qualify(&puzzle, &count, people());
            DONE
        })
    }
}
