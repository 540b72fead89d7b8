//! The choice among the goals of `--to any`.

use super::Answer;
use crate::limits::{self, check_disks};
use crate::number::Modulus;
use crate::{Budget, Capacity, Count, Disk, Error, Layout, Optimality, Peg, Puzzle, Result};

impl Puzzle {
    /// The cheapest tower, and of equally cheap ones the leftmost. Residues cannot be compared,
    /// so this counts exactly.
    pub(super) fn cheapest_tower(
        &self,
        except: Option<Peg>,
        prove: bool,
        budget: &Budget,
    ) -> Result<Answer<'_>> {
        check_disks(self.disks(), limits::FORMULA_DISKS, Capacity::AnyTower)?;
        let mut pegs: Vec<Peg> = Peg::all(self.pegs()).filter(|&peg| Some(peg) != except).collect();
        // The peg under the largest disk is likely the nearest, and bounds the other searches.
        let under_largest = self.start().peg_of(Disk(self.disks() as u32));
        pegs.sort_by_key(|&peg| peg != under_largest);
        let is_empty = |peg| match self.start() {
            Layout::Tower(tower) => peg != *tower,
            Layout::Spread(position) => !position.places().contains(&peg),
        };
        // Of empty pegs that the rules treat alike, the leftmost stands for all.
        let has_twin = |peg: Peg| {
            let alike = |other| {
                is_empty(other) && Some(other) != except && self.rules().treats_alike(peg, other)
            };
            is_empty(peg) && Peg::all(peg.index()).any(alike)
        };
        let (mut best, mut conjectured): (Option<Answer>, _) = (None, false);
        // The least that any search proved before it ran out of memory.
        let mut stopped: Option<u64> = None;
        for peg in pegs.into_iter().filter(|&peg| !has_twin(peg)) {
            let within = best.as_ref().map(|best| &best.count.cost);
            match self.answer_for(&Layout::Tower(peg), Modulus(None), prove, within, budget) {
                Ok(next) => {
                    conjectured |= next.count.optimality == Optimality::Conjectured;
                    let rank = |count: &Count| (count.cost.clone(), count.goal);
                    best = best.into_iter().chain([next]).min_by_key(|answer| rank(&answer.count));
                }
                Err(Error::NoSolution) => {}
                Err(Error::OutOfMemory { bound, .. }) => {
                    stopped = Some(bound.min(stopped.unwrap_or(bound)));
                }
                Err(error) => return Err(error),
            }
        }
        if let Some(bound) = stopped
            && best.as_ref().is_none_or(|best| best.count.cost >= bound.into())
        {
            let bound = if conjectured { 1 } else { bound };
            return Err(Error::OutOfMemory { limit: budget.memory, bound });
        }
        let mut best = best.ok_or(Error::NoSolution)?;
        if conjectured && !best.count.cost.is_zero() {
            best.count.optimality = Optimality::Conjectured;
        }
        Ok(best)
    }
}
