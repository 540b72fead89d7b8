//! Recovers the moves. Each entry of a table that the solution uses becomes a shared part.

use super::cost::Cost;
use super::finish::Path;
use super::grow::{Leg, end, routes};
use super::series::Series;
use super::table::{Demands, SOURCE, TARGET, Table};
use crate::pieces::Peg;
use crate::plan::{Piece, Plan, Recipe};
use crate::puzzle::{Layout, Places, Position};
use crate::solve::Job;

/// The way of the smallest `disks` disks between two nodes of their table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Entry {
    disks: usize,
    from: usize,
    to: usize,
}

/// Where a node of the last of the `tables` puts the disks.
fn layout(tables: &[Table<i128>], node: usize) -> Layout {
    let nodes = tables[1..].iter().rev().scan(node, |node, table| {
        let found = table.nodes[*node];
        *node = found.parent;
        Some(found.peg)
    });
    let mut places: Vec<Peg> = nodes.collect();
    places.reverse();
    Position::from(Places::new(4, places)).into()
}

/// The cheapest way between two nodes of `table` that frees each move of `route` in turn: its cost
/// with those moves, and its node for each move. `None` if there is no such way.
fn cheapest(
    table: &Table<i128>,
    from: usize,
    route: &[Leg],
    to: usize,
) -> Option<(i128, Vec<usize>)> {
    let mut ways = vec![(0, vec![from])];
    let classes = route.iter().map(|&(class, _, cost)| (table.class(class), i128::from(cost)));
    for (class, own) in classes.chain([(to..to + 1, 0)]) {
        let extend = |next: usize| {
            let longer = ways.iter().map(|(cost, nodes): &(i128, Vec<usize>)| {
                (cost.plus(table.costs[nodes[nodes.len() - 1]][next]), nodes)
            });
            let (cost, nodes) = longer.min_by_key(|way| way.0)?;
            Some((cost.finite()? + own, [nodes, &[next][..]].concat()))
        };
        ways = class.filter_map(extend).collect();
    }
    ways.pop().map(|(cost, nodes)| (cost, nodes[1..=route.len()].into()))
}

/// The pieces of a way between two nodes of the table for `disks` disks, on which a larger disk
/// moves at each of the nodes in `stops`.
fn weave(
    Entry { disks, mut from, to }: Entry,
    stops: impl Iterator<Item = (usize, Piece<Option<Entry>>)>,
) -> Vec<Piece<Option<Entry>>> {
    let mut pieces = Vec::new();
    for (node, mv) in stops {
        pieces.extend([Piece::Part(Some(Entry { disks, from, to: node })), mv]);
        from = node;
    }
    pieces.push(Piece::Part(Some(Entry { disks, from, to })));
    pieces
}

/// Finds again how [`grow`](super::grow::grow) came to the cost of an entry.
fn expand(tables: &[Table<i128>], demands: &Demands, entry: Entry) -> Vec<Piece<Option<Entry>>> {
    let cost = tables[entry.disks].costs[entry.from][entry.to];
    if cost == 0 {
        return Vec::new();
    }
    let [from, to] = [entry.from, entry.to].map(|node| tables[entry.disks].nodes[node]);
    let (smaller, routes) = (&tables[entry.disks - 1], routes(demands, from.peg));
    let (route, (_, nodes)) = routes
        .iter()
        .filter(|route| end(from.peg, route) == to.peg)
        .filter_map(|route| Some((route, cheapest(smaller, from.parent, route, to.parent)?)))
        .find(|(_, way)| way.0 == cost)
        .expect("some route gave the entry its cost");
    let moves = (0..route.len())
        .map(|leg| Piece::moving(entry.disks as u32, end(from.peg, &route[..leg]), route[leg].1));
    let inner = Entry { disks: entry.disks - 1, from: from.parent, to: to.parent };
    weave(inner, nodes.into_iter().zip(moves))
}

/// The plan for a `path` that finishes the last table of `series`. `start` and `goal` are those of
/// the whole puzzle.
pub(super) fn plan(
    job: &Job,
    series: &Series,
    path: &Path,
    (start, goal): (Position, Option<Peg>),
) -> Plan {
    let (tables, demands, small) = (&series.tables, &series.demands, series.disks());
    let recipe = |entry: Option<Entry>| match entry {
        Some(entry) => {
            let [from, to] =
                [entry.from, entry.to].map(|node| layout(&tables[..=entry.disks], node));
            let to = Some(to).filter(|to| entry.to != TARGET || to.tower().is_some());
            let pieces = expand(tables, demands, entry);
            Recipe { disks: 1..=entry.disks as u32, from: from.tower(), to, pieces }
        }
        None => {
            let stops = path.moves.iter().map(|&(node, mv)| {
                (node, Piece::moving((small + mv.disk + 1) as u32, mv.from, mv.to))
            });
            let pieces = weave(Entry { disks: small, from: SOURCE, to: TARGET }, stops);
            let (from, to) = (job.start.tower(), job.goal.tower().map(Layout::Tower));
            Recipe { disks: 1..=job.disks as u32, from, to, pieces }
        }
    };
    Plan::cheapest(start, path.cost.unsigned_abs().into(), goal, None, recipe)
}
