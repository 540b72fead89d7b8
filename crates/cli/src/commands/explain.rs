use super::{DONE, Exit, Reply};
use crate::args::PuzzleArgs;
use crate::output::print;
use anyhow::Result;
use hanoi_core::{Call, Count, Explanation, Law, UBig, brief, counted, parse_number};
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
        let reply = Reply { json: self.json, fields: &["moves", "cost", "optimality", "calls"] };
        reply.with(work.run(|budget| puzzle.explain(budget)), |explanation| {
            let Explanation { plan, law, grounds } = &explanation;
            let calls = match &at {
                Some(step) => plan.stack(step),
                None => Some(plan.outline(self.depth)?),
            };
            let Some(calls) = calls else { return reply.past_the_end(plan.len()) };
            let Count { moves, cost, optimality, .. } = plan.count();
            if self.json {
                print(json!({
                    "moves": moves.to_string(),
                    "cost": cost.to_string(),
                    "optimality": optimality,
                    "calls": calls,
                    "law": law,
                    "grounds": grounds,
                }))?;
                return DONE;
            }
            let cost = puzzle.rules().has_costs().then(|| format!(" at a cost of {}", brief(cost)));
            let size = counted(moves.clone(), "move") + &cost.unwrap_or_default();
            let body = match &at {
                Some(step) => stack_in_words(step, &calls),
                None => reasons(&explanation, &calls),
            };
            print(format_args!("{puzzle}: {size}.\n\n{body}"))?;
            DONE
        })
    }
}

fn stack_in_words(step: &UBig, calls: &[Call]) -> String {
    let span = |call: &Call| {
        let last = &call.first + &call.moves - 1u8;
        format!(" (moves {} to {})", brief(&call.first), brief(&last))
    };
    match calls {
        [] => "At step 0 no move has been made, and the stack is empty.".into(),
        _ => format!("The call stack at move {}:{}", brief(step), lines(calls, span)),
    }
}

fn reasons(explanation: &Explanation, calls: &[Call]) -> String {
    let outline = lines(calls, |call| format!(", {}", counted(call.moves.clone(), "move")));
    let outline = (!calls.is_empty()).then(|| format!("The solution:{outline}"));
    let grounds: Vec<String> = explanation.grounds.iter().map(|ground| wrapped(ground)).collect();
    let paragraphs =
        [outline, explanation.law.as_ref().map(law_in_words), Some(grounds.join("\n"))];
    paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}
