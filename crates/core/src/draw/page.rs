//! The replay page. Everything that it shows is computed here; its script only displays it.

use super::{Slice, Source, escape, svg};
use crate::plan::{PartId, Walk};
use crate::{Plan, Report, UBig, counted};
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
            let call = plan.purpose(id).map(|purpose| {
                calls.push((
                    format!("{purpose} ({})", counted(plan.part(id).len.clone(), "move")),
                    caller,
                ));
                calls.len() - 1
            });
            open.push((id, call.or(caller)));
        }
        innermost.push(open.last().and_then(|call| call.1));
    }
    (calls, innermost)
}

/// One line of the move list, with its class and a remark if it is marked.
fn row(text: &str, mark: Option<(&str, String)>) -> String {
    let (class, remark) = mark.map_or_else(Default::default, |(class, remark)| {
        (format!(r#" class="{class}""#), format!("<strong>{}</strong>", escape(&remark)))
    });
    format!("<li{class}>{}{remark}</li>\n", escape(text))
}

fn rows(slice: &Slice, report: Option<&Report>) -> String {
    let is_step = |shown: usize, step: u64| &slice.scene.skip + shown == UBig::from(step);
    let waste = |shown| {
        let waste =
            report?.first_waste.as_ref().filter(|waste| shown > 0 && is_step(shown, waste.step))?;
        let better = waste.advice(|mv| slice.words(mv));
        Some(("waste", format!("First wasted move: {better}")))
    };
    let fault = report
        .and_then(|report| report.error.as_ref())
        .filter(|fault| is_step(slice.moves.len() + 1, fault.step));
    let fault = fault.map(|fault| {
        row(
            &format!("Move {}, line {}: {}", fault.step, fault.line, fault.text),
            Some(("illegal", format!("Illegal: {}", fault.objection))),
        )
    });
    (0..=slice.moves.len())
        .map(|shown| row(&slice.caption(shown), waste(shown)))
        .chain(fault)
        .collect()
}

pub(super) fn page(slice: &Slice) -> String {
    let (stage, puzzle) = (&slice.stage, slice.scene.puzzle);
    let (report, (calls, innermost), summary, side) = match slice.scene.source {
        Source::Plan(plan) => {
            let summary =
                format!("{} ({})", counted(plan.len().clone(), "move"), plan.count().optimality);
            (None, calls(plan, slice), summary, r#"<h2>Call stack</h2><ol id="stack"></ol>"#.into())
        }
        Source::Attempt(report) => {
            let remarks: String = report
                .remarks(puzzle)
                .iter()
                .map(|remark| format!("<p>{}</p>", escape(remark)))
                .collect();
            (
                Some(report),
                Default::default(),
                report.headline(puzzle),
                format!("<h2>Report</h2><div>{remarks}</div>"),
            )
        }
    };
    let (resting, landings) = stage.points(&slice.start, &slice.moves);
    let moves = slice.moves.iter().zip(landings).enumerate().map(|(index, (mv, to))| {
        json!({"disk": mv.disk.index(), "to": to, "call": innermost.get(index)})
    });
    let moves: Vec<_> = moves.collect();
    let data = json!({"lift": stage.lift, "resting": resting, "moves": moves, "calls": calls});
    format!(
        include_str!("page.html"),
        title = escape(&puzzle.to_string()),
        summary = escape(&summary),
        picture = svg::document(
            slice,
            (stage.width, stage.height),
            &(stage.backdrop() + &stage.disks(&slice.start))
        ),
        side = side,
        rows = rows(slice, report),
        data = data.to_string().replace('<', "\\u003c"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
    )
}
