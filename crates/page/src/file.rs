//! The page as one file.

use crate::engine::{Attempt, Found};
use crate::phrases::Label;
use crate::setup::Setup;
use crate::{phrases, play};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use hanoi_core::{
    Budget, Effort, Language, Notation, Optimality, PegNames, Plan, Puzzle, ReadOptions, Result,
    Timeline, UBig, Worded,
};
use hanoi_draw::{Caption, Scene};
use maud::html;
use serde_json::{Value, json};

macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../web/", $name, ".js")))),*] };
}

/// The scripts, which import each other by these names.
const MODULES: [(&str, &str); 18] = modules![
    "address",
    "board",
    "check",
    "choose",
    "derivation",
    "dom",
    "engine",
    "form",
    "hands",
    "list",
    "main",
    "picture",
    "play",
    "player",
    "search",
    "tasks",
    "understand",
    "watch"
];

/// A longer solution would make the file too large, so the page works it out again.
const CARRIED_MOVES: u32 = 200_000;

/// What a page shows when it is opened without an address of its own.
pub struct Opening<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// Its solution. The page carries it if it took a long search.
    pub plan: Option<&'a Plan>,
    /// Someone's moves, which the page carries and checks.
    pub attempt: Option<&'a str>,
    /// How to read those moves, and what the pegs are called.
    pub options: &'a ReadOptions,
    /// The step at which it opens.
    pub skip: UBig,
    /// After so many more moves, playing pauses.
    pub limit: Option<UBig>,
    /// The language.
    pub language: Language,
}

impl Opening<'_> {
    /// The plan, if a short search would not find it again and it is not too long to carry.
    fn found(&self, setup: &Setup) -> Option<Found> {
        let quick = Budget { effort: Effort::Quick, threads: 1, ..Budget::default() };
        let plan = self
            .plan
            .filter(|plan| *plan.len() <= CARRIED_MOVES.into())
            .filter(|plan| self.puzzle.count(&quick).ok().as_ref() != Some(plan.count()))?;
        let proved = plan.count().optimality == Optimality::Proved;
        Some(Found {
            setup: setup.clone(),
            moves: play::written(plan.moves()),
            method: plan.count().method,
            proved,
        })
    }

    /// The page's first state, with the keys of its address.
    fn state(&self, setup: &Setup) -> Value {
        let options = self.options;
        let attempt = Attempt {
            text: self.attempt.unwrap_or_default().into(),
            notation: options.notation.as_ref().and_then(Notation::name).unwrap_or_default().into(),
            template: if let Some(Notation::Template(own)) = &options.notation {
                own.to_string()
            } else {
                String::new()
            },
            first_peg: options.first_peg.map(|number| number.to_string()).unwrap_or_default(),
            ignore_disks: if options.ignore_disks { "yes" } else { "" }.into(),
        };
        let (tab, key) = if self.attempt.is_some() { ("check", "spot") } else { ("watch", "step") };
        let until =
            self.limit.as_ref().map(|limit| (&self.skip + limit).to_string()).unwrap_or_default();
        let step = if self.skip.is_zero() { String::new() } else { self.skip.to_string() };
        let view = json!({"lang": self.language.code(), "tab": tab, key: step, "until": until});
        let parts = [json!(setup), json!(attempt), view];
        parts
            .iter()
            .filter_map(Value::as_object)
            .flatten()
            .map(|(key, value)| (key, value.clone()))
            .collect()
    }
}

/// JSON as it must be written to stay inside a script element.
fn inline(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// The whole page.
pub fn file(opening: &Opening) -> Result<String> {
    let (puzzle, names) = (opening.puzzle, opening.options.names.as_ref());
    let voice = PegNames::voice(names, puzzle.pegs(), phrases::voice(opening.language))?;
    let listed = names.map(|names| names.as_slice().join(","));
    let setup = Setup::of(puzzle, listed.unwrap_or_default());
    let mut start = Scene::new(Timeline::of_start(puzzle));
    start.voice = voice.clone();
    let module = |(name, text): (&'static str, &str)| {
        (name, format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(text)))
    };
    let data = json!({
        "state": opening.state(&setup),
        "found": opening.found(&setup),
        "worker": include_str!("../web/worker.js"),
        "engine": BASE64_STANDARD.encode(include_bytes!("../engine.wasm.gz")),
    });
    let text = |message: &dyn Worded| html! { (message.words(&voice)) }.into_string();
    Ok(format!(
        include_str!("../web/page.html"),
        language = opening.language.code(),
        title = text(&Caption::Title { puzzle: puzzle.title() }),
        still = start.draw(hanoi_draw::Picture::Still)?,
        no_scripts = text(&Label::NoScripts),
        no_engine = text(&Label::NoEngine),
        notations = html! { @for (name, _) in Notation::NAMED { option { (name) } } }.into_string(),
        style = include_str!("../web/page.css"),
        imports = inline(&json!({"imports": Value::from_iter(MODULES.map(module))})),
        data = inline(&data),
    ))
}
