//! The replay page. Everything that it shows is computed here; its script only displays it.

use super::{Caption, Control, Slice, Source, said, svg};
use crate::plan::{PartId, Walk};
use crate::{Plan, Worded};
use serde_json::json;

/// A call in words, and the index of its caller.
type Frame = (String, Option<usize>);

/// The calls under way during the slice, and for each move the innermost call.
fn calls(plan: &Plan, slice: &Slice) -> (Vec<Frame>, Vec<Option<usize>>) {
    let mut walk = Walk::after(plan, &slice.scene.skip);
    let (mut calls, mut innermost) = (Vec::new(), Vec::new());
    let mut open: Vec<(PartId, Option<usize>)> = Vec::new();
    for _ in &slice.moves {
        walk.next(plan, 0);
        let same = open
            .iter()
            .zip(walk.open_parts())
            .take_while(|(before, now)| before.0 == now.0)
            .count();
        open.truncate(same);
        for &(id, _) in &walk.open_parts()[same..] {
            let caller = open.last().and_then(|call| call.1);
            let call = plan.purpose(id).map(|task| {
                let call = Caption::Call { task, moves: plan.part(id).len.clone() };
                calls.push((call.words(&slice.voice), caller));
                calls.len() - 1
            });
            open.push((id, call.or(caller)));
        }
        innermost.push(open.last().and_then(|call| call.1));
    }
    (calls, innermost)
}

/// One line of the move list. A line with a remark has a class.
fn row(slice: &Slice, view: usize) -> String {
    let lines = slice.captions(view);
    let class = match lines.get(1) {
        None => "",
        Some(Caption::Illegal { .. }) => r#" class="illegal""#,
        Some(_) => r#" class="waste""#,
    };
    let remark =
        lines.get(1).map(|remark| format!("<strong>{}</strong>", said(remark, &slice.voice)));
    format!("<li{class}>{}{}</li>\n", said(&lines[0], &slice.voice), remark.unwrap_or_default())
}

pub(super) fn page(slice: &Slice) -> String {
    let (stage, puzzle, voice) = (&slice.stage, slice.scene.puzzle, &slice.voice);
    let label = |control: Control| said(&control, voice);
    let ((calls, innermost), summary, side) = match slice.scene.source {
        Source::Plan(plan) => {
            let (count, rules) = (plan.count().clone(), puzzle.rules());
            let (size, optimality) = (rules.size(count.moves, count.cost), count.optimality);
            let summary =
                said(&Caption::Size { size, optimality, priced: rules.has_costs() }, voice);
            (
                calls(plan, slice),
                summary,
                format!(r#"<h2>{}</h2><ol id="stack"></ol>"#, label(Control::Stack)),
            )
        }
        Source::Attempt(report) => {
            let remarks = report.remarks(puzzle);
            let remarks: String =
                remarks.iter().map(|remark| format!("<p>{}</p>", said(remark, voice))).collect();
            let side = format!("<h2>{}</h2><div>{remarks}</div>", label(Control::Report));
            (Default::default(), said(&report.headline(puzzle), voice), side)
        }
    };
    let (resting, landings) = stage.points(&slice.start, &slice.moves);
    let moves = slice.moves.iter().zip(landings).enumerate().map(|(index, (mv, to))| {
        json!({"disk": mv.disk.index(), "to": to, "call": innermost.get(index)})
    });
    let moves: Vec<_> = moves.collect();
    let words =
        [Control::Play, Control::Pause, Control::EmptyStack].map(|control| control.words(voice));
    let data = json!({
        "lift": stage.lift,
        "resting": resting,
        "moves": moves,
        "calls": calls,
        "words": {"play": words[0], "pause": words[1], "emptyStack": words[2]},
    });
    let refusal = slice.fault.map_or(String::new(), |fault| stage.refusal(fault.pegs));
    format!(
        include_str!("page.html"),
        language = voice.language().code(),
        title = said(&Caption::Title { puzzle: puzzle.title() }, voice),
        heading = label(Control::Heading),
        puzzle = said(&puzzle.title(), voice),
        summary = summary,
        picture = svg::document(
            slice,
            (stage.width, stage.height),
            &(stage.backdrop() + &stage.disks(&slice.start) + &refusal)
        ),
        step = label(Control::Step),
        first = label(Control::First),
        back = label(Control::Back),
        next = label(Control::Next),
        last = label(Control::Last),
        speed = label(Control::Speed),
        keys = label(Control::Keys),
        moves = label(Control::Moves),
        side = side,
        rows = (0..slice.views()).map(|view| row(slice, view)).collect::<String>(),
        data = data.to_string().replace('<', "\\u003c"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}
