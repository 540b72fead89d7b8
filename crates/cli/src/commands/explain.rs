use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::output::print;
use anyhow::Result;
use hanoi_core::{Call, Explanation, Law, brief, counted, grouped, parse_number};
use serde_json::json;

/// Say why the answer is what it is: the parts of the solution, its recurrence and its proof
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi explain 4 --depth 2
  hanoi explain 3 --priority AB,BA,CA,BC,CB,AC
  hanoi explain 64 --at 1e18")]
pub struct Args {
    /// How many levels of the solution to unfold
    #[arg(long, default_value_t = 1, conflicts_with = "at")]
    depth: usize,
    /// Show the call stack at move K instead
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// Calls deeper than this are not indented, so that they stay on the screen.
const MOST_INDENTS: usize = 12;

/// One line a call, each with what `detail` says of it.
fn lines(calls: &[Call], detail: fn(&Call) -> String) -> String {
    let indented = calls.iter().all(|call| call.depth <= MOST_INDENTS);
    let line = |call: &Call| {
        let margin =
            if indented { "  ".repeat(call.depth + 1) } else { format!("{:5}  ", call.depth) };
        let detail = if call.moves.is_one() { String::new() } else { detail(call) };
        format!("\n{margin}{}{detail}", call.task)
    };
    calls.iter().map(line).collect()
}

fn law_in_words(law: &Law) -> String {
    let values: Vec<String> = law.values.iter().map(u64::to_string).collect();
    let equations: String =
        law.equations.iter().map(|equation| format!("\n  {equation}")).collect();
    format!("{}:{equations}\n  From n = 1: {}, ...", law.subject, values.join(", "))
}

/// Breaks a paragraph into lines that fit a terminal.
fn wrapped(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 80 => *line += &format!("{word} "),
            _ => lines.push(format!("{word} ")),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, work) = self.puzzle.open()?;
        let at = self.at.map(|text| parse_number(&text, "--at")).transpose()?;
        let reply = Reply { json: self.json, fields: &["calls"] };
        reply.with(work.run(|budget| puzzle.explain(budget)), |Explanation { plan, law, grounds }| {
            let count = plan.count();
            let calls = match &at {
                Some(step) => plan.stack(step),
                None => Some(plan.outline(self.depth)?),
            };
            let Some(calls) = calls else { return reply.past_the_end(plan.len()) };
            let cost = if puzzle.rules().has_costs() { format!(" at a cost of {}", brief(&count.cost)) } else { String::new() };
            let mut paragraphs = vec![format!("{puzzle}: {}{cost}.", counted(count.moves.clone(), "move"))];
            match &at {
                _ if self.json => {
                    let (moves, cost) = (count.moves.to_string(), count.cost.to_string());
                    paragraphs = vec![json!({"moves": moves, "cost": cost, "optimality": count.optimality, "calls": calls, "law": law, "grounds": grounds}).to_string()];
                }
                Some(step) if step.is_zero() => paragraphs.push("At step 0 no move has been made, and the stack is empty.".into()),
                Some(step) => {
                    let span = |call: &Call| format!(" (moves {} to {})", brief(&call.first), brief(&(&call.first + &call.moves - 1u8)));
                    paragraphs.push(format!("The call stack at move {}:{}", grouped(step), lines(&calls, span)));
                }
                None => {
                    let outline = lines(&calls, |call| format!(", {}", counted(call.moves.clone(), "move")));
                    paragraphs.extend((!calls.is_empty()).then(|| format!("The solution:{outline}")));
                    paragraphs.extend(law.as_ref().map(law_in_words));
                    paragraphs.push(grounds.iter().map(|ground| wrapped(ground)).collect::<Vec<_>>().join("\n"));
                }
            }
            print(paragraphs.join("\n\n"))?;
            DONE
        })
    }
}
