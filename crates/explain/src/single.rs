//! From the coupled counts to one recurrence for the first of them.

use super::algebra::weights;
use super::system::{HORIZON, NAMES, Row, System};
use super::{Entry, Equation, Expr, Point};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use hanoi_core::linear_law;

/// So many of the last values are fitted. Six counts whose routes alternate obey a recurrence of
/// order 13 at most, which twice as many values determine. The rest confirm it.
const FITTED: usize = 60;

/// T(n) = times\[0\]·T(n-1) + times\[1\]·T(n-2) + ... + constant.
pub(super) struct Single {
    pub times: Vec<i64>,
    pub constant: IBig,
    /// The least n for which it holds.
    pub from: usize,
    /// The last n for which it was checked, if it is not proved for all.
    pub until: Option<usize>,
}

/// Multiples of T(n-1), T(n-2), ...
fn earlier(times: &[i64]) -> impl Iterator<Item = (IBig, Option<Expr>)> {
    (1..).zip(times).map(|(back, &times)| (times.into(), Some(Expr::before(NAMES[0], back))))
}

impl Single {
    /// It reaches back as far as `values` obey it.
    fn new(mut times: Vec<i64>, values: &[UBig], until: Option<usize>) -> Single {
        while times.pop_if(|last| *last == 0).is_some() {}
        let rest = |n: usize| {
            let terms = times.iter().zip(values[..n].iter().rev());
            IBig::from(values[n].clone())
                - terms.map(|(&by, value)| IBig::from(by) * value).sum::<IBig>()
        };
        let constant = rest(HORIZON);
        let from = (times.len()..=HORIZON).rev().take_while(|&n| rest(n) == constant).last();
        Single { from: from.unwrap_or(HORIZON), times, constant, until }
    }

    /// An equation that holds wherever this recurrence does, less `back` disks.
    pub(super) fn holding(&self, sides: [Expr; 2], back: usize) -> Entry {
        Equation { until: self.until, ..Equation::new(sides).from(self.from - back) }.into()
    }

    pub(super) fn right_side(&self) -> Expr {
        Expr::linear(earlier(&self.times).chain([(self.constant.clone(), None)]))
    }

    fn equation(&self) -> Entry {
        self.holding([Expr::before(NAMES[0], 0), self.right_side()], 0)
    }
}

/// T(n) as multiples of its own earlier values, of the other counts as far back as the last of
/// those, and a constant.
#[derive(Clone)]
struct Unfolded {
    own: Vec<i64>,
    others: Vec<i64>,
    constant: i64,
}

impl Unfolded {
    /// The same with the other counts replaced by their `rows`, and that replacement written out.
    fn next(&self, rows: &[Row]) -> (Unfolded, Expr) {
        let sum = |part: &dyn Fn(&Row) -> i64| -> i64 {
            self.others.iter().zip(&rows[1..]).map(|(times, row)| times * part(row)).sum()
        };
        let next = Unfolded {
            own: self.own.iter().copied().chain([sum(&|row| row.times[0])]).collect(),
            others: (1..rows.len()).map(|name| sum(&|row| row.times[name])).collect(),
            constant: self.constant + sum(&|row| row.constant),
        };
        let written = |row: &Row| row.formula().for_fewer(self.own.len());
        let replaced = self.with(rows[1..].iter().map(written));
        (next, replaced)
    }

    /// Its formula, with these in the place of the other counts.
    fn with(&self, others: impl Iterator<Item = Expr>) -> Expr {
        let others =
            self.others.iter().zip(others).map(|(&times, other)| (times.into(), Some(other)));
        Expr::linear(earlier(&self.own).chain(others).chain([(self.constant.into(), None)]))
    }

    fn formula(&self) -> Expr {
        self.with(NAMES[1..].iter().map(|&name| Expr::before(name, self.own.len())))
    }

    /// The multiples of the `lines` before it whose other counts add up to its own, if there are any.
    /// They are whole numbers, as they are those of a minimal polynomial.
    fn depends_on(&self, lines: &[Unfolded]) -> Option<Vec<i64>> {
        let others = |line: &Unfolded| line.others.iter().map(|&times| RBig::from(times)).collect();
        let columns: Vec<Vec<RBig>> = lines.iter().map(others).collect();
        weights(&columns, &others(self))?
            .iter()
            .map(|weight| weight.trunc().try_into().ok())
            .collect()
    }
}

/// Replaces the other counts until they vanish, or repeat so that earlier lines cancel them.
fn eliminate(system: &System, rows: &[Row]) -> (Vec<Entry>, Single) {
    let (own, others) = (vec![rows[0].times[0]], rows[0].times[1..].to_vec());
    let (mut last, mut lines) = (Unfolded { own, others, constant: rows[0].constant }, Vec::new());
    let mut entries = vec![Point::Substitute { name: Expr::before(NAMES[0], 0) }.into()];
    let multiples = loop {
        if let Some(multiples) = last.depends_on(&lines) {
            break multiples;
        }
        let (next, replaced) = last.next(rows);
        lines.push(std::mem::replace(&mut last, next));
        let sides = [Expr::before(NAMES[0], 0), replaced, last.formula()];
        entries.push(Equation::new(sides).from(system.from + lines.len()).into());
    };
    let (mut left, mut right) = (vec![0; last.own.len()], last);
    for (line, multiple) in lines.iter().zip(&multiples) {
        let shift = right.own.len() - line.own.len();
        left[shift - 1] = -multiple;
        right.own[shift..]
            .iter_mut()
            .zip(&line.own)
            .for_each(|(times, own)| *times -= multiple * own);
        right.constant -= multiple * line.constant;
    }
    let times = right.own.iter().zip(&left).map(|(right, left)| right - left).collect();
    let single = Single::new(times, system.values(), None);
    if multiples.iter().any(|&multiple| multiple != 0) {
        let own = (IBig::ONE, Some(Expr::before(NAMES[0], 0)));
        let sides =
            [Expr::linear([own].into_iter().chain(earlier(&left))), right.with([].into_iter())];
        let cancelled = Equation::new(sides).from(system.from + lines.len());
        entries.extend([Point::Cancel.into(), cancelled.into(), single.equation()]);
    }
    (if lines.is_empty() { Vec::new() } else { entries }, single)
}

/// The recurrence of the first count alone, and how it comes about. Where costs give a choice of
/// routes, it can only be fitted to the values, and there may be none.
pub(super) fn single(system: &System) -> Option<(Vec<Entry>, Single)> {
    if let Some(rows) = system.rows() {
        return Some(eliminate(system, &rows));
    }
    let times = linear_law(&system.values()[HORIZON - FITTED..]);
    let single = Some(times).filter(|times| 4 * times.len() < FITTED)?;
    let single = Single::new(single, system.values(), Some(HORIZON));
    let point = Point::Fitted { from: single.from as u64, until: HORIZON as u64 };
    Some((vec![point.into(), single.equation()], single))
}
