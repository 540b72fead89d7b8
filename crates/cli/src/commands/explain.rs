use super::{DONE, Exit, Reply};
use crate::args::{self, NamesArgs, PuzzleArgs};
use crate::error::Result;
use crate::output::print;
use crate::words::{people, programs};
use hanoi_core::{Count, PegNames, Voice, Worded, parse_number};
use hanoi_explain::{Call, Explanation};
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi explain 4 --depth 2
  hanoi explain 3 --priority AB,BA,CA,BC,CB,AC
  hanoi explain 64 --at 1e18")]
pub struct Args {
    #[arg(long, default_value = "1", conflicts_with = "at", allow_negative_numbers = true)]
    depth: String,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<String>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    names: NamesArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn as_json(explanation: &Explanation, calls: &[Call], voice: &Voice) -> Value {
    let call = |call: &Call| {
        let (task, first, moves) =
            (call.task.words(voice), call.first.to_string(), call.moves.to_string());
        json!({"depth": call.depth, "task": task, "first": first, "moves": moves})
    };
    let law = explanation.law.as_ref().map(|law| {
        let equations = law.equations.iter().map(ToString::to_string);
        let (subject, equations) = (law.subject.words(voice), Value::from_iter(equations));
        json!({"subject": subject, "equations": equations, "values": law.values})
    });
    let Count { moves, cost, optimality, .. } = explanation.plan.count();
    json!({
        "moves": moves.to_string(),
        "cost": cost.to_string(),
        "optimality": optimality,
        "calls": Value::from_iter(calls.iter().map(call)),
        "law": law,
        "grounds": [explanation.ground.words(voice)],
        "sections": Value::from_iter(explanation.sections.iter().map(|section| section.json(voice))),
    })
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        let (puzzle, allowance) = self.puzzle.open(None)?;
        let at = self.at.map(|text| parse_number(&text, "--at")).transpose()?;
        let depth = args::depth(&self.depth)?;
        let speaker = if self.json { programs() } else { people() };
        let voice = PegNames::voice(self.names.get()?.as_ref(), puzzle.pegs(), speaker)?;
        let reply = Reply { json: self.json, fields: &["moves", "cost", "optimality", "calls"] };
        reply.with(
            allowance.run(|budget| Explanation::new(&puzzle, puzzle.solve(budget)?, budget)),
            |explanation| {
                let plan = &explanation.plan;
                let calls = match &at {
                    Some(step) => hanoi_explain::stack(plan, step),
                    None => Some(hanoi_explain::outline(plan, depth)?),
                };
                let Some(calls) = calls else { return reply.past_the_end(plan.len()) };
                match &at {
                    _ if self.json => print(as_json(&explanation, &calls, &voice))?,
                    Some(step) => print(explanation.describe_stack(&puzzle, step, &calls, &voice))?,
                    None => print(explanation.describe(&puzzle, &calls, &voice))?,
                }
                DONE
            },
        )
    }
}
