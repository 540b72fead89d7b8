//! The proof by induction that formulas obey their recurrences.

use super::{Entry, Equation, Expr, Point, Section, Topic};
use dashu_int::UBig;

/// A count whose formula is to be proved.
pub(super) struct Claim {
    pub name: char,
    /// The right side of its recurrence.
    pub recurrence: Expr,
    pub formula: Expr,
    /// The values from which the recurrence starts.
    pub first: Vec<UBig>,
}

/// The check of each formula for the values before `from`.
fn base(claims: &[Claim], from: usize) -> Vec<Entry> {
    let mut entries = vec![Point::BaseCase.into()];
    for Claim { name, formula, first, .. } in claims {
        for (disks, value) in (from - first.len()..).zip(first) {
            let sides =
                [Expr::at(*name, disks), formula.for_disks(disks), Expr::number(value.clone())];
            entries.push(Equation::new(sides).into());
        }
    }
    entries
}

/// The proof for counts whose recurrences reach back one disk, and hold from `from` disks on.
pub(super) fn by_substitution(claims: &[Claim], from: usize) -> Section {
    let formula_of = |name: char| claims.iter().find(|it| it.name == name).map(|it| &it.formula);
    let mut entries = base(claims, from);
    entries.push(Point::Step { counts: claims.len() }.into());
    for Claim { name, recurrence, formula, .. } in claims {
        let sides = [
            Expr::before(*name, 0),
            recurrence.clone(),
            recurrence.with_formulas(&formula_of),
            formula.clone(),
        ];
        entries.push(Equation::new(sides).from(from).into());
    }
    entries.push(Point::Induced { counts: claims.len(), first: from - 1 }.into());
    Section::new(Topic::Induction, entries)
}

/// The proof for a count whose recurrence reaches back further. The formula is a sum of multiples of some
/// parts, and each of the `parts` says that one of them obeys the recurrence.
pub(super) fn by_parts(claim: Claim, from: usize, parts: Vec<Equation>) -> Section {
    let order = claim.first.len();
    let mut entries = base(&[claim], from);
    entries.push(Point::StepByParts { order }.into());
    entries.extend(parts.into_iter().map(|part| part.from(from).into()));
    entries.push(Point::SumObeys.into());
    entries.push(Point::Induced { counts: 1, first: from - order }.into());
    Section::new(Topic::Induction, entries)
}
