//! Puts the transfers of a program into one function or two.

use super::Route;
use super::choice::{Choice, cover};
use hanoi_core::Peg;

/// The source and the target of a transfer.
type Ends = (Peg, Peg);

/// The name of a function that makes all the transfers. Two are called by their routes.
const ONLY_NAME: &str = "hanoi";

/// The places of the parameters for the pegs.
const SOURCE: usize = 0;
const SPARE: usize = 1;
const TARGET: usize = 2;

impl Route {
    /// The two parameters between which each statement moves disks. Calls and moves take turns.
    pub(super) fn statements(self) -> &'static [[usize; 2]] {
        match self {
            Route::Direct => &[[SOURCE, SPARE], [SOURCE, TARGET], [SPARE, TARGET]],
            Route::Detour => &[
                [SOURCE, TARGET],
                [SOURCE, SPARE],
                [TARGET, SOURCE],
                [SPARE, TARGET],
                [SOURCE, TARGET],
            ],
        }
    }
}

/// One function of a program.
#[derive(Clone, Debug)]
pub(super) struct Function {
    pub name: &'static str,
    /// The transfers that it makes.
    pub transfers: Vec<Ends>,
    pub route: Choice<Route>,
    /// For each route, the function of each of its calls. A route that only one disk takes has no calls.
    pub callees: [Vec<usize>; 2],
}

/// Each transfer that occurs, with its route for 1, 2, 3, ... disks where it occurs with so many.
pub(super) struct Routes {
    most_disks: usize,
    transfers: Vec<(Ends, Vec<Option<Route>>)>,
}

impl Routes {
    pub(super) fn new(most_disks: u32) -> Routes {
        Routes { most_disks: most_disks as usize, transfers: Vec::new() }
    }

    fn place_of(&self, ends: Ends) -> Option<usize> {
        self.transfers.iter().position(|(own, _)| *own == ends)
    }

    /// Notes that a transfer of so many disks occurs, and takes this route.
    pub(super) fn note(&mut self, ends: Ends, disks: u32, route: Route) {
        let place = self.place_of(ends).unwrap_or_else(|| {
            self.transfers.push((ends, vec![None; self.most_disks]));
            self.transfers.len() - 1
        });
        self.transfers[place].1[disks as usize - 1] = Some(route);
    }

    /// The groups of the transfers that a transfer calls on a route.
    fn callees(&self, (source, target): Ends, route: Route, groups: &[usize]) -> Vec<usize> {
        let pegs = [source, source.third(target), target];
        let group = |&[from, to]: &[usize; 2]| {
            groups[self.place_of((pegs[from], pegs[to])).expect("its plan has this part")]
        };
        route.statements().iter().step_by(2).map(group).collect()
    }

    /// The function for one of the `groups`, unless its transfers differ in a route or in what they call.
    fn function(&self, group: usize, groups: &[usize]) -> Option<Function> {
        let mut transfers = Vec::new();
        let (mut routes, mut callees) = (vec![None; self.most_disks], [Vec::new(), Vec::new()]);
        for ((ends, own), _) in self.transfers.iter().zip(groups).filter(|(_, own)| **own == group)
        {
            transfers.push(*ends);
            for (shared, own) in routes.iter_mut().zip(own) {
                if own.is_some_and(|own| *shared.get_or_insert(own) != own) {
                    return None;
                }
            }
            for route in [Route::Direct, Route::Detour] {
                if own[1..].contains(&Some(route)) {
                    let (called, shared) =
                        (self.callees(*ends, route, groups), &mut callees[route as usize]);
                    if !shared.is_empty() && *shared != called {
                        return None;
                    }
                    *shared = called;
                }
            }
        }
        let route = Choice::of(&routes);
        let name = match route.usual {
            _ if !groups.contains(&1) => ONLY_NAME,
            Route::Direct => "direct",
            Route::Detour => "detour",
        };
        Some(Function { name, transfers, route, callees })
    }

    /// One function for all the transfers, which looks at its pegs to choose the route.
    fn by_pegs(&self) -> Function {
        let cases = self.transfers.iter().flat_map(|(ends, routes)| {
            let is_detour = routes.iter().map(|route| route.map(|route| route == Route::Detour));
            cover(Some(*ends), &Vec::from_iter(is_detour))
        });
        Function {
            name: ONLY_NAME,
            transfers: self.transfers.iter().map(|(ends, _)| *ends).collect(),
            route: Choice {
                usual: Route::Direct,
                exception: Some((cases.collect(), Route::Detour)),
            },
            callees: [vec![0; 2], vec![0; 3]],
        }
    }

    /// The functions that make all the transfers. Where one or two can do that without a look at their
    /// pegs, they are taken. The first transfer is always in the first function.
    pub(super) fn functions(&self) -> Vec<Function> {
        // Each bit of `second` says whether a transfer is in the second function.
        let functions = |second: usize| -> Option<Vec<Function>> {
            let groups: Vec<usize> = (0..self.transfers.len()).map(|at| second >> at & 1).collect();
            (0..=usize::from(second > 0)).map(|group| self.function(group, &groups)).collect()
        };
        let mut all = (0..1 << self.transfers.len()).step_by(2).filter_map(functions);
        let found = all.find(|found| !matches!(&found[..], [one, other] if one.name == other.name));
        found.unwrap_or_else(|| vec![self.by_pegs()])
    }
}
