//! The recursion tree: each call above the calls that it makes.

use super::ink::{INK, MARK, colours_of, round, text_width};
use super::{Caption, Slice, svg};
use hanoi_core::{Peg, Plan, Result, invalid, too_much};
use hanoi_explain::{Call, Calls, Purpose, Span};
use hanoi_words::Worded;
use maud::{Markup, html};

/// The most calls that stand side by side.
const MOST_LEAVES: usize = 256;

/// Without a depth, the tree is as deep as fits this width, which can still be read on a slide.
const SLIDE_WIDTH: f64 = 2200.0;

/// The least width, which leaves room for the captions.
const NARROWEST: f64 = 720.0;

const TEXT: f64 = 15.0;
const BOX: f64 = 68.0;
const LEVEL: f64 = 106.0;
const GAP: f64 = 10.0;

struct Node {
    call: Call,
    parent: Option<usize>,
    lines: [String; 3],
    width: f64,
    /// The width that it and the calls under it take, and that of those calls alone.
    room: (f64, f64),
    /// Its middle.
    x: f64,
}

/// A call's code or else its disks, their pegs, and its steps.
fn lines(call: &Call, slice: &Slice) -> [String; 3] {
    let (voice, none) = (&slice.voice, None::<Peg>);
    let (disks, from, to) = match call.task.clone() {
        Purpose::Single { step } => {
            (Some(Span::One { disk: step.disk }), Some(step.from), Some(step.to))
        }
        Purpose::Transfer { disks, from, to } => (Some(disks), Some(from), Some(to)),
        Purpose::Reorder { disks, peg } => (Some(disks), Some(peg), Some(peg)),
        Purpose::Gather { disks, to } => (Some(disks), none, Some(to)),
        Purpose::Spread { disks, from } => (Some(disks), Some(from), none),
        Purpose::Rearrange { disks } | Purpose::Divide { disks, .. } => (Some(disks), none, none),
        Purpose::Rest => (None, none, none),
    };
    let peg = |peg: Option<Peg>| peg.map_or("…".into(), |peg| peg.words(voice));
    let what = match (&call.invocation, disks) {
        (Some(invocation), _) => invocation.words(voice),
        (None, Some(disks)) => disks.words(voice),
        (None, None) => call.task.words(voice),
    };
    [what, format!("{} → {}", peg(from), peg(to)), Caption::of_steps(call).words(voice)]
}

fn node(call: Call, parent: Option<usize>, slice: &Slice) -> Node {
    let lines = lines(&call, slice);
    let width = round(lines.iter().map(|line| text_width(line, TEXT)).fold(0.0, f64::max) + 18.0);
    Node { call, parent, lines, width, room: (0.0, 0.0), x: 0.0 }
}

/// Gives each call a place above the middle of its own calls, and returns the width of all.
fn laid_out(calls: Vec<Call>, slice: &Slice) -> (Vec<Node>, f64) {
    let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::new());
    for call in calls {
        open.truncate(call.depth);
        nodes.push(node(call, open.last().copied(), slice));
        open.push(nodes.len() - 1);
    }
    for index in (0..nodes.len()).rev() {
        let room = nodes[index].room.1.max(nodes[index].width + GAP);
        nodes[index].room.0 = room;
        if let Some(parent) = nodes[index].parent {
            nodes[parent].room.1 += room;
        }
    }
    let width = nodes.first().map_or(0.0, |root| root.room.0 + 2.0 * GAP).max(NARROWEST);
    // For each call, where the next of its own calls begins.
    let mut next: Vec<f64> = Vec::new();
    for node in &mut nodes {
        node.x = round(node.parent.map_or(width / 2.0, |parent| {
            next[parent] += node.room.0;
            next[parent] - node.room.0 / 2.0
        }));
        next.push(node.x - node.room.1 / 2.0);
    }
    (nodes, width)
}

/// The tree to the scene's depth or, without one, to the last depth that fits a slide.
fn unfolded(plan: &Plan, slice: &Slice) -> Result<(Vec<Node>, f64)> {
    let calls = Calls::new(slice.scene.timeline.puzzle, plan);
    let to = |depth| Ok(laid_out(calls.outline(depth)?, slice));
    let mut tree = to(slice.scene.depth.unwrap_or(1))?;
    for depth in (2..).take_while(|_| slice.scene.depth.is_none()) {
        match to(depth) {
            Ok(deeper) if deeper.1 <= SLIDE_WIDTH && deeper.0.len() > tree.0.len() => tree = deeper,
            Ok(_) | Err::<_, hanoi_core::Error>(_) => break,
        }
    }
    if tree.0.iter().filter(|node| node.room.1 == 0.0).count() > MOST_LEAVES {
        too_much!(Tree { most: MOST_LEAVES });
    }
    Ok(tree)
}

impl Node {
    fn top(&self) -> f64 {
        GAP + LEVEL * self.call.depth as f64
    }

    /// Its box, and the line to its caller. A single move has the colour of its disk.
    fn draw(&self, caller: Option<&Node>, is_marked: bool, dashes: Option<&str>) -> Markup {
        let (x, y, width) = (self.x, self.top(), self.width);
        let (stroke, thickness) = if is_marked { (MARK, 4.0) } else { (INK, 1.2) };
        let ((fill, ink), corner) = match self.call.task {
            Purpose::Single { step } => (colours_of(step.disk), 18),
            _ => (("none", INK), 2),
        };
        let styles = [(20.0, TEXT, 400), (40.0, TEXT, 700), (58.0, TEXT - 1.0, 400)];
        html! {
            g.call.marked[is_marked] data-step=(self.call.first) {
                @if let Some(caller) = caller {
                    path d=(format!("M{} {}L{x} {y}", caller.x, caller.top() + BOX))
                        stroke=(stroke) stroke-width=(thickness) stroke-dasharray=[dashes] {}
                }
                rect x=(round(x - width / 2.0)) y=(y) width=(width) height=(BOX) rx=(corner)
                    fill=(fill) stroke=(stroke) stroke-width=(thickness) {}
                @for (line, (down, size, weight)) in self.lines.iter().zip(styles) {
                    text x=(x) y=(y + down) font-size=(size) font-weight=(weight) fill=(ink) { (line) }
                }
            }
            "\n"
        }
    }
}

/// The tree of a scene's plan. The calls under way at the step `skip` are marked.
pub(super) fn tree(slice: &Slice) -> Result<String> {
    let Some(plan) = slice.scene.timeline.plan() else { invalid!(TreeOfAttempt) };
    let ((nodes, width), step) = (unfolded(plan, slice)?, &slice.scene.skip);
    let is_marked = |node: &Node| node.call.first <= *step && *step <= node.call.last();
    let drawn = |node: &Node| node.draw(node.parent.map(|at| &nodes[at]), is_marked(node), None);
    let mut parts: Vec<Markup> = nodes.iter().map(drawn).collect();
    let mut bottom = nodes.iter().map(Node::top).fold(0.0, f64::max) + BOX;
    let mut captions = vec![Caption::Tree];
    if let Some((Some(played), _)) = plan.at(step) {
        captions.push(Caption::Marked { step: step.clone(), played });
        // A move that lies deeper than the tree hangs under the last call on its way.
        if let Some(last) =
            nodes.iter().rfind(|node| is_marked(node)).filter(|last| !last.call.moves.is_one())
        {
            let (depth, task) = (last.call.depth + 1, Purpose::Single { step: played });
            let mut leaf = node(
                Call { depth, task, invocation: None, first: step.clone(), moves: 1u8.into() },
                None,
                slice,
            );
            leaf.x = round(last.x.max(leaf.width / 2.0 + GAP).min(width - leaf.width / 2.0 - GAP));
            parts.push(leaf.draw(Some(last), true, Some("4 6")));
            bottom = bottom.max(leaf.top() + BOX);
        }
    }
    parts.push(svg::captions(slice, &captions, (width, bottom + 2.0 * GAP)));
    let body = html! { @for part in parts { (part) } };
    Ok(svg::document(slice, (width, bottom + 2.0 * GAP + svg::room_for(captions.len())), body))
}
