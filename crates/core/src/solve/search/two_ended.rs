//! Dijkstra's search from both ends of any [`Graph`], with a cheapest path and the number of them.
//!
//! It keeps each node in a hash map. The searches that have a loop of their own keep a position in one or
//! two bits, or a state of the tables in a few bytes, which a general graph cannot do.

use super::ways::Ways;
use crate::error::{Error, Result};
use crate::solve::meter::Meter;
use crate::solve::tuning::{STEP_WORK, WORK_PER_REPORT};
use dashu_int::UBig;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::hash::Hash;

/// An edge from one node of a graph.
pub(super) struct Edge<N> {
    pub node: N,
    pub cost: u32,
    /// How many steps between states it stands for.
    pub ways: u64,
}

/// States, and the steps between them in one direction. States that are equally far from both ends may
/// share a node.
pub(super) trait Graph {
    type State: Clone;
    type Node: Copy + Eq + Hash;

    fn node(&self, state: &Self::State) -> Self::Node;

    /// One of the states of a node.
    fn state(&self, node: Self::Node) -> Self::State;

    /// How many states a node has.
    fn weight(&self, node: Self::Node) -> UBig;

    /// Shows `visit` the edges that leave a node.
    fn edges(&self, node: Self::Node, visit: impl FnMut(Edge<Self::Node>));

    /// The states that are one step on, each with the cost of that step.
    fn steps(&self, state: &Self::State) -> Vec<(Self::State, u32)>;

    /// The highest cost of a step, if every step can be taken back.
    fn cost_of_return(&self) -> Option<u64>;
}

/// What one cost takes in the queue, beside its nodes.
const BUCKET_BYTES: usize = 128;

/// The bytes of a map. One that is nearly full is about to be held beside its larger successor.
fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    let is_full = map.len() + WORK_PER_REPORT as usize > map.capacity();
    map.capacity() * 8 / 7 * (size_of::<(K, V)>() + 1) * if is_full { 3 } else { 1 }
}

/// The search from one origin.
pub(super) struct Side<G: Graph, W> {
    pub graph: G,
    /// The nodes next to the settled ones, with the least cost so far and the ways that have it.
    open: FxHashMap<G::Node, (u64, W)>,
    /// The open nodes by their cost. One that has become cheaper since is passed over.
    queue: BTreeMap<u64, Vec<G::Node>>,
    queued: usize,
    settled: FxHashMap<G::Node, u64>,
    /// If every move can be taken back at no more than this cost, older nodes are forgotten: no
    /// move can lead to them any more.
    memory_span: Option<u64>,
    /// The settled nodes in their order, if they are to be forgotten.
    history: VecDeque<(G::Node, u64)>,
    /// The bytes that the open ways hold outside the map.
    outside: u64,
    reached: u64,
    work: u64,
}

impl<G: Graph, W: Ways> Side<G, W> {
    /// With `keep`, it forgets nothing, so that the path can be traced.
    pub(super) fn new(graph: G, origin: &G::State, keep: bool) -> Self {
        let node = graph.node(origin);
        Side {
            open: FxHashMap::from_iter([(node, (0, W::one()))]),
            queue: BTreeMap::from([(0, vec![node])]),
            queued: 1,
            settled: FxHashMap::default(),
            memory_span: graph.cost_of_return().filter(|_| !keep),
            graph,
            history: VecDeque::new(),
            outside: 0,
            reached: 0,
            work: 0,
        }
    }

    /// Every node that is cheaper than this has been settled; `None` once all have.
    fn reach(&self) -> Option<u64> {
        self.queue.keys().next().copied()
    }

    fn bytes(&self) -> u64 {
        let queue = self.queue.len() * BUCKET_BYTES + 2 * self.queued * size_of::<G::Node>();
        let history = self.history.capacity() * size_of::<(G::Node, u64)>();
        (map_bytes(&self.open) + map_bytes(&self.settled) + queue + history) as u64 + self.outside
    }

    fn settle(&mut self, node: G::Node, cost: u64, ways: &W) {
        self.reached += 1;
        self.settled.insert(node, cost);
        if let Some(span) = self.memory_span {
            self.history.push_back((node, cost));
            while let Some((old, _)) = self.history.pop_front_if(|old| old.1 + span < cost) {
                self.settled.remove(&old);
            }
        }
        self.graph.edges(node, |edge| {
            self.work += STEP_WORK;
            if self.settled.contains_key(&edge.node) {
                return;
            }
            let (cost, mut ways) = (cost + u64::from(edge.cost), ways.times(edge.ways));
            let entry = self.open.entry(edge.node);
            let known = match &entry {
                Entry::Occupied(known) => Some(known.get()),
                Entry::Vacant(_) => None,
            };
            match known {
                Some(known) if known.0 < cost => return,
                Some(known) if known.0 == cost => ways.add(&known.1),
                _ => {
                    self.queue.entry(cost).or_default().push(edge.node);
                    self.queued += 1;
                }
            }
            self.outside += ways.bytes();
            self.outside -= known.map_or(0, |known| known.1.bytes());
            entry.insert_entry((cost, ways));
        });
    }

    /// Settles the cheapest open nodes, and shows each to `visit` with its cost and its ways. The
    /// caller holds `held` bytes.
    pub(super) fn advance(
        &mut self,
        held: u64,
        meter: &mut Meter,
        mut visit: impl FnMut(&G, G::Node, u64, &W),
    ) -> Result<bool> {
        let Some((cost, nodes)) = self.queue.pop_first() else { return Ok(false) };
        for &node in &nodes {
            let Some((_, ways)) = self.open.remove(&node) else { continue };
            self.outside -= ways.bytes();
            visit(&self.graph, node, cost, &ways);
            self.settle(node, cost, &ways);
            meter.progress.positions += 1;
            if self.work >= WORK_PER_REPORT {
                meter.charge(std::mem::take(&mut self.work), held + self.bytes())?;
            }
        }
        self.queued -= nodes.len();
        Ok(true)
    }

    /// The states that lead back from `here`, which has this `cost`, to the origin. `back` is the graph
    /// of the other direction.
    fn trace(&self, back: &G, mut here: G::State, mut cost: u64) -> Vec<G::State> {
        let mut states = Vec::new();
        while cost > 0 {
            let step = back.steps(&here).into_iter().find_map(|(before, price)| {
                let earlier = *self.settled.get(&self.graph.node(&before))?;
                (earlier + u64::from(price) == cost).then_some((before, earlier))
            });
            (here, cost) = step.expect("a step led here");
            states.push(here.clone());
        }
        states
    }
}

/// The cheapest ways that have been found, and a node on one of them with its cost from each end.
struct Meeting<N, W> {
    ways: W,
    node: N,
    costs: [u64; 2],
}

/// The cheapest ways between two states.
pub(super) struct Cheapest<S, W> {
    pub cost: u64,
    pub ways: W,
    /// The states of one of them, with both ends, if a path was asked for.
    pub path: Vec<S>,
}

/// Searches between two `ends` in different nodes, for a way that costs no more than `within`. The
/// `graphs` are the forward and the backward one.
///
/// Each way is counted once: when the last of its nodes is settled by either side. That node is
/// then open on the other side.
pub(super) fn search<G: Graph, W: Ways>(
    [forward, backward]: [G; 2],
    ends: [&G::State; 2],
    within: u64,
    wants_path: bool,
    meter: &mut Meter,
) -> Result<Cheapest<G::State, W>> {
    let mut sides: [Side<G, W>; 2] =
        [Side::new(forward, ends[0], wants_path), Side::new(backward, ends[1], wants_path)];
    let (mut best, mut most) = (None::<Meeting<G::Node, W>>, within);
    while let [Some(forward), Some(backward)] = sides.each_ref().map(Side::reach)
        && forward + backward + u64::from(!W::COUNTS && best.is_some()) <= most
    {
        meter.progress.depth = forward + backward;
        let turn = usize::from(sides[1].reached < sides[0].reached);
        let [side, other] = sides.get_disjoint_mut([turn, 1 - turn]).expect("they differ");
        side.advance(other.bytes(), meter, |graph, node, cost, ways| {
            let Some((rest, more)) = other.open.get(&node).filter(|open| cost + open.0 <= most)
            else {
                return;
            };
            let ways = ways.through(more, || graph.weight(node));
            match &mut best {
                Some(best) if cost + rest == most => best.ways.add(&ways),
                _ => {
                    let costs = if turn == 0 { [cost, *rest] } else { [*rest, cost] };
                    (best, most) = (Some(Meeting { ways, node, costs }), cost + rest);
                }
            }
        })?;
    }
    let Meeting { ways, node, costs } = best.ok_or(Error::NoSolution)?;
    let mut path = Vec::new();
    if wants_path {
        let ([forward, backward], middle) = (&sides, sides[0].graph.state(node));
        path = forward.trace(&backward.graph, middle.clone(), costs[0]);
        path.reverse();
        path.push(middle.clone());
        path.extend(backward.trace(&forward.graph, middle, costs[1]));
    }
    Ok(Cheapest { cost: most, ways, path })
}
