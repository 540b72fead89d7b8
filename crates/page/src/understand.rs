//! What helps to understand a solution: its program, its calls and its pictures.

use hanoi_core::{Plan, Puzzle, Timeline, UBig, Voice, Worded};
use hanoi_draw::{Caption, Picture, Scene};
use hanoi_explain::{Call, Calls, CodeLanguage, CodeLine, Outline, Program};
use serde_json::{Value, json};

/// Of a deep stack, so many of the outermost calls are shown, and so many of the innermost.
const SHOWN_CALLS: (usize, usize) = (3, 6);
const MOST_ROWS: usize = SHOWN_CALLS.0 + 1 + SHOWN_CALLS.1;

/// Past so many disks the dots of the graph can no longer be told apart.
const MOST_GRAPH_DISKS: usize = 5;

/// A picture of a scene, unless the scene is too large for it.
fn drawn(mut scene: Scene, picture: Picture, voice: &Voice) -> Option<String> {
    scene.voice = voice.clone();
    scene.draw(picture).ok()
}

pub(crate) fn graph(scene: Scene, voice: &Voice) -> Option<String> {
    (scene.timeline.puzzle.sizes() <= MOST_GRAPH_DISKS as u64)
        .then(|| drawn(scene, Picture::Graph, voice))?
}

/// The rows of the call stack at a step, from the outermost call. A row of a call has its first step.
fn stack(calls: &Calls, step: &UBig, voice: &Voice) -> Vec<Value> {
    let row = |call: &Call| {
        let text = match &call.invocation {
            Some(code) => {
                format!("{} · {}", code.words(voice), Caption::of_steps(call).words(voice))
            }
            None => call.frame(voice),
        };
        json!({"text": text, "first": call.first.to_string()})
    };
    match &calls.stack(step).unwrap_or_default()[..] {
        [] => vec![json!({"text": Outline::EmptyStack.words(voice)})],
        calls if calls.len() <= MOST_ROWS => calls.iter().map(row).collect(),
        calls => {
            let (outer, inner) = (&calls[..SHOWN_CALLS.0], &calls[calls.len() - SHOWN_CALLS.1..]);
            outer
                .iter()
                .map(row)
                .chain([json!({"text": "…"})])
                .chain(inner.iter().map(row))
                .collect()
        }
    }
}

/// The lines of a program in the language with this name. The one that makes the move of a step `runs`, and
/// those that have led to it are `waiting`.
fn program(program: &Program, language: &str, plan: &Plan, step: &UBig, voice: &Voice) -> Value {
    let language = CodeLanguage::named(language).unwrap_or(CodeLanguage::Python);
    let running = program.running(plan, step);
    let line = |CodeLine { text, statement }| {
        let mark = match statement {
            Some(own) if running.last() == Some(&own) => "runs",
            Some(own) if running.contains(&own) => "waiting",
            _ => "",
        };
        json!({"text": text, "mark": mark})
    };
    program.lines(language, voice).into_iter().map(line).collect()
}

/// All that follows a step of a plan. `language` names that of the program.
pub(crate) fn following(
    puzzle: &Puzzle,
    plan: &Plan,
    step: &UBig,
    language: &str,
    voice: &Voice,
) -> Value {
    let (calls, scene) = (Calls::new(puzzle, plan), Scene::new(Timeline::of_plan(puzzle, plan)));
    json!({
        "program": calls.program.as_ref().map(|own| program(own, language, plan, step, voice)),
        "stack": stack(&calls, step, voice),
        "deepest": MOST_ROWS.min(plan.start().sizes() + 1),
        "tree": drawn(Scene { skip: step.clone(), ..scene.clone() }, Picture::Tree, voice),
        "way": graph(Scene { limit: Some(step.clone()), ..scene }, voice),
    })
}
