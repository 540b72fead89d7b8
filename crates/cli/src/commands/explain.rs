use super::{DONE, Exit, Reply};
use crate::args::{self, NamesArgs, PuzzleArgs};
use crate::error::Result;
use crate::output::{note, print};
use crate::words::{Notice, people, programs};
use hanoi_core::{Count, PegNames, Puzzle, Voice, Worded, parse_number};
use hanoi_explain::{Call, Calls, CodeLanguage, Explanation, Program, Topic};
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(after_help = "
  hanoi explain 4 --depth 2
  hanoi explain 3 --rules cyclic --code python
  hanoi explain 64 --at 1e18")]
pub struct Args {
    #[arg(long, default_value = "1", conflicts_with = "at", allow_negative_numbers = true)]
    depth: String,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<String>,
    #[arg(long, value_name = "python|c|java", ignore_case = true)]
    #[arg(value_parser = CodeLanguage::NAMED.map(|(name, _)| name))]
    #[arg(conflicts_with_all = ["depth", "at", "sections", "json"])]
    code: Option<String>,
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = Topic::NAMES)]
    #[arg(conflicts_with = "at")]
    sections: Vec<String>,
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
        let code = call.invocation.as_ref().map(|call| call.words(voice));
        json!({"depth": call.depth, "task": task, "code": code, "first": first, "moves": moves})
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

fn print_program(puzzle: &Puzzle, language: CodeLanguage, voice: &Voice) -> Result<()> {
    let lines = Program::of(puzzle)?.lines(language, voice);
    print(lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n"))
}

impl Args {
    /// Keeps only the sections that were asked for, and says which of them this puzzle lacks.
    fn choose_sections(&self, explanation: &mut Explanation) {
        if self.sections.is_empty() {
            return;
        }
        explanation
            .sections
            .retain(|section| self.sections.iter().any(|name| name == section.topic.name()));
        for name in &self.sections {
            if !explanation.sections.iter().any(|section| section.topic.name() == name) {
                note(Notice::NoSection { name: name.clone() });
            }
        }
    }

    pub fn run(self) -> Result<Exit> {
        let names = self.names.get()?;
        let (puzzle, allowance) = self.puzzle.open_named(None, names.as_ref())?;
        let at = self.at.as_ref().map(|text| parse_number(text, "--at")).transpose()?;
        let depth = args::depth(&self.depth)?;
        let speaker = if self.json { programs() } else { people() };
        let voice = PegNames::voice(names.as_ref(), puzzle.pegs(), speaker)?;
        if let Some(language) = self.code.as_deref().and_then(CodeLanguage::named) {
            return print_program(&puzzle, language, &voice).and(DONE);
        }
        let reply = Reply { json: self.json, fields: &["moves", "cost", "optimality", "calls"] };
        reply.with(
            allowance.run(|budget| Explanation::new(&puzzle, puzzle.solve(budget)?, depth, budget)),
            |mut explanation| {
                self.choose_sections(&mut explanation);
                let calls = || Calls::new(&puzzle, &explanation.plan);
                match at.as_ref().map(|step| (step, calls().stack(step))) {
                    Some((_, None)) => return reply.past_the_end(explanation.plan.len()),
                    Some((_, Some(stack))) if self.json => {
                        print(as_json(&explanation, &stack, &voice))?
                    }
                    Some((step, Some(stack))) => {
                        print(explanation.describe_stack(&puzzle, step, &stack, &voice))?
                    }
                    None if self.json => {
                        print(as_json(&explanation, &calls().outline(depth)?, &voice))?
                    }
                    None => print(explanation.describe(&puzzle, &voice))?,
                }
                DONE
            },
        )
    }
}
