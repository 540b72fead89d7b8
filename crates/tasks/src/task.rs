//! One task, as a record for a dataset and as a request to a provider of models.

use hanoi_core::{
    Budget, Error, Listing, Notation, Position, Puzzle, Result, invalid, prompt, share,
};
use hanoi_words::excerpt;
use serde::Serialize;
use serde_json::{Value, json};
use siphasher::sip::SipHasher24;

/// Anthropic takes no request without a limit of tokens. This is enough for about 3,000 moves.
const USUAL_TOKENS: u64 = 32_000;

/// One thread makes so many tasks at a time.
const SHARE: usize = 64;

/// One task. It serializes as a line of `hanoi tasks`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Task {
    id: String,
    question: String,
    /// The question again, in the form that trainers read.
    prompt: Vec<Message>,
    puzzle: Setup,
    shortest: String,
    answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Message {
    role: &'static str,
    content: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Setup {
    start: Position,
    goal: Position,
    pegs: usize,
    rules: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heights: Vec<u32>,
}

impl Setup {
    /// A name for this puzzle alone. Users join replies to tasks by it, so it must not change.
    fn id(&self) -> String {
        let text = serde_json::to_vec(self).expect("a puzzle is plain data");
        format!("hanoi-{}-{:016x}", self.start.disks(), SipHasher24::new().hash(&text))
    }
}

/// A provider of models that takes requests in batches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provider {
    /// OpenAI's Batch API, for chat completions.
    OpenAi,
    /// Anthropic's Message Batches API.
    Anthropic,
}

impl std::str::FromStr for Provider {
    type Err = Error;

    fn from_str(text: &str) -> Result<Provider> {
        match &text.to_lowercase()[..] {
            "openai" => Ok(Provider::OpenAi),
            "anthropic" => Ok(Provider::Anthropic),
            _ => invalid!(NotAProvider { text: excerpt(text) }),
        }
    }
}

impl Task {
    /// The task for a puzzle, with a proved answer.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Task> {
        puzzle.without_priority("tasks")?;
        let plan = puzzle.best_plan(true, budget)?;
        let mut answer = Vec::new();
        Listing::new(&plan, &Notation::Sentence, None, false)?.write(&mut answer)?;
        answer.pop();
        let start = plan.start().clone();
        let goal = plan.at(plan.len()).map_or_else(|| start.clone(), |(_, goal)| goal);
        let question = prompt::all_moves(puzzle, &start);
        let (rules, heights) = (puzzle.rules().to_string(), puzzle.rules().heights().into());
        let setup = Setup { start, goal, pegs: puzzle.pegs(), rules, heights };
        Ok(Task {
            id: setup.id(),
            prompt: vec![Message { role: "user", content: question.clone() }],
            question,
            puzzle: setup,
            shortest: plan.count().cost.to_string(),
            answer: String::from_utf8(answer).expect("a listing is text"),
        })
    }

    /// The task for each puzzle. Those that take no search are shared among the budget's threads.
    pub fn all(puzzles: &[Puzzle], budget: &Budget) -> Result<Vec<Task>> {
        let each = |puzzles: &[Puzzle], budget: &Budget| -> Result<Vec<Task>> {
            puzzles.iter().map(|puzzle| Task::new(puzzle, budget)).collect()
        };
        if puzzles.iter().any(Puzzle::may_take_search) {
            return each(puzzles, budget);
        }
        let Budget { memory, threads, effort, .. } = *budget;
        let quietly = |some| each(some, &Budget { memory, threads: 1, effort, hook: None });
        let mut tasks = Vec::with_capacity(puzzles.len());
        for made in share(threads, puzzles.chunks(SHARE), quietly, &|| budget.poll())? {
            tasks.extend(made?);
        }
        Ok(tasks)
    }

    /// The item of a provider's batch that asks `model` for this task, in so many tokens at most.
    pub fn request(&self, provider: Provider, model: &str, most_tokens: Option<u64>) -> Value {
        let mut body = json!({"model": model, "messages": self.prompt});
        match provider {
            Provider::OpenAi => {
                if let Some(tokens) = most_tokens {
                    body["max_completion_tokens"] = tokens.into();
                }
                let url = "/v1/chat/completions";
                json!({"custom_id": self.id, "method": "POST", "url": url, "body": body})
            }
            Provider::Anthropic => {
                body["max_tokens"] = most_tokens.unwrap_or(USUAL_TOKENS).into();
                json!({"custom_id": self.id, "params": body})
            }
        }
    }
}
