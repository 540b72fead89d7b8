//! From a linear recurrence to its closed form, or else to its rate of growth.

use super::algebra::{Root, largest_root, roots, weights};
use super::single::Single;
use super::system::NAMES;
use super::{Entry, Equation, Expr, Point, Section, Topic};
use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// whole + times·√radicand.
fn surd(whole: IBig, times: IBig, radicand: i64) -> Expr {
    Expr::linear([(whole, None), (times, Some(Expr::Root(radicand)))])
}

impl Root {
    /// The root, or both roots, written out.
    fn written(self) -> Vec<Expr> {
        match self {
            Root::Whole(root) => vec![Expr::number(root)],
            Root::Pair { sum, scale, radicand } => {
                let common = if sum % 2 == 0 && scale % 2 == 0 { 2 } else { 1 };
                let root =
                    |scale: i64| surd((sum / common).into(), (scale / common).into(), radicand);
                [scale, -scale].map(|scale| root(scale).over((2 / common).into())).into()
            }
        }
    }

    /// Sequences of so many terms, of which any multiples of its powers are made. For the roots α
    /// and β, the weights a and b stand for (a + b·√radicand)·α^m + (a - b·√radicand)·β^m.
    fn sequences(self, len: usize) -> Vec<Vec<RBig>> {
        let (x, y, radicand) = match self {
            Root::Whole(root) => {
                return vec![(0..len).map(|m| IBig::from(root).pow(m).into()).collect()];
            }
            Root::Pair { sum, scale, radicand } => {
                let half = |twice: i64| RBig::from_parts(twice.into(), 2u8.into());
                (half(sum), half(scale), RBig::from(radicand))
            }
        };
        let powers = std::iter::successors(Some((RBig::from(2), RBig::ZERO)), |(a, b)| {
            Some((a * &x + b * &y * &radicand, a * &y + b * &x))
        });
        let (whole, under): (_, Vec<_>) = powers.take(len).map(|(a, b)| (a, b * &radicand)).unzip();
        vec![whole, under]
    }

    /// Its terms in a closed form, for the weights of its sequences and a power of n.
    fn terms(self, weights: &[IBig], degree: usize, start: usize) -> Vec<(IBig, Option<Expr>)> {
        let of_n = match degree {
            0 => None,
            1 => Some(Expr::Letter('n')),
            _ => Some(Expr::Letter('n').pow(Expr::number(degree))),
        };
        let term = |(root, sign): (Expr, i8)| {
            let (times, factor) = match self {
                Root::Pair { radicand, .. } if !weights[1].is_zero() => {
                    (IBig::ONE, Some(surd(weights[0].clone(), &weights[1] * sign, radicand)))
                }
                _ => (weights[0].clone(), None),
            };
            let power = (self != Root::Whole(1)).then(|| root.pow(Expr::less('n', start)));
            let factors: Vec<Expr> = [factor, of_n.clone(), power].into_iter().flatten().collect();
            (times, (!factors.is_empty()).then_some(Expr::Product(factors)))
        };
        self.written().into_iter().zip([1, -1]).map(term).collect()
    }
}

/// The sum of multiples of powers of the `roots` that gives the `values` from `start` on.
fn closed_form(roots: &[Root], values: &[UBig], start: usize) -> Option<Expr> {
    // The constant is one more root 1, and it is written last.
    let mut roots = [roots, &[Root::Whole(1)]].concat();
    roots.sort_by_key(|&root| root == Root::Whole(1));
    let degree = |at: usize| roots[at + 1..].iter().filter(|&&other| other == roots[at]).count();
    let len = roots.iter().map(|root| root.written().len()).sum();
    let columns = (0..roots.len()).flat_map(|at| {
        let scaled = move |(n, term): (usize, RBig)| term * UBig::from(n).pow(degree(at));
        roots[at]
            .sequences(len)
            .into_iter()
            .map(move |terms| (start..).zip(terms).map(scaled).collect())
    });
    let target: Vec<RBig> =
        values[start..][..len].iter().map(|value| value.clone().into()).collect();
    let weights = weights(&columns.collect::<Vec<_>>(), &target)?;
    let divisor = weights
        .iter()
        .map(RBig::denominator)
        .fold(UBig::ONE, |all, next| &all * next / all.gcd(next));
    let mut weights = weights.iter().map(|weight| (weight * &divisor).trunc());
    let terms = roots.iter().enumerate().flat_map(|(at, root)| {
        let own: Vec<IBig> = weights.by_ref().take(root.written().len()).collect();
        root.terms(&own, degree(at), start)
    });
    Some(Expr::linear(terms).over(divisor.into()))
}

/// For T(n) = a·T(n-1) + c: the number that, once added, leaves a geometric sequence.
fn shifted(single: &Single, ratio: i64, values: &[UBig]) -> Vec<Entry> {
    let shift = RBig::from(single.constant.clone()) / RBig::from(ratio - 1);
    let fraction = |value: &RBig| {
        Expr::number(value.numerator().clone()).over(value.denominator().clone().into())
    };
    let size = fraction(&(&shift * shift.signum()));
    let plus = |term: Expr| {
        Expr::linear([(IBig::ONE, Some(term)), (shift.signum().trunc(), Some(size.clone()))])
    };
    let [now, before] = [0, 1].map(|back| plus(Expr::before(NAMES[0], back)));
    let (mut entries, start) = (Vec::new(), single.from - 1);
    if !shift.is_zero() {
        entries.push(Point::AddToBoth { amount: fraction(&shift) }.into());
        entries.push(single.holding([now.clone(), Expr::linear([(ratio, Some(before))])], 0));
    }
    let first = [plus(Expr::at(NAMES[0], start)), fraction(&(&shift + &values[start]))];
    entries.push(Point::Geometric { term: now, ratio: Expr::number(ratio) }.into());
    entries.push(Equation::new(first).into());
    entries
}

/// The characteristic equation, and its `roots` if they can be written down.
fn characteristic(single: &Single, roots: Option<&[Root]>, values: &[UBig]) -> Vec<Entry> {
    let (order, name) = (single.times.len(), Expr::before(NAMES[0], 0));
    let power = |exponent: usize| match exponent {
        0 => None,
        1 => Some(Expr::Letter('x')),
        _ => Some(Expr::Letter('x').pow(Expr::number(exponent))),
    };
    let lower = single.times.iter().zip((0..order).rev()).map(|(&times, at)| (times, power(at)));
    let equation = Equation::new([Expr::linear([(1, power(order))]), Expr::linear(lower)]);
    let mut entries = vec![Point::Characteristic { name: name.clone() }.into(), equation.into()];
    let Some(roots) = roots else { return entries };
    let is = |root| Equation::new([Expr::Letter('x'), root]).into();
    entries.push(Point::Roots.into());
    entries.extend(roots.iter().flat_map(|root| root.written()).map(is));
    let repeated = roots.windows(2).any(|two| two[0] == two[1])
        || roots.contains(&Root::Whole(1)) && !single.constant.is_zero();
    entries.push(Point::Combine { name, repeated }.into());
    let first =
        |n: usize| Equation::new([Expr::at(NAMES[0], n), Expr::number(values[n].clone())]).into();
    entries.extend((single.from - order..single.from).map(first));
    entries
}

/// The way from a recurrence, which the `values` obey, to what can be said of all its terms.
pub(super) fn section(single: &Single, values: &[UBig]) -> Section {
    let polynomial: Vec<i64> =
        [1].into_iter().chain(single.times.iter().map(|times| -times)).collect();
    let (roots, order) = (roots(&polynomial), single.times.len());
    let mut entries = match single.times[..] {
        [ratio] => shifted(single, ratio, values),
        _ => characteristic(single, roots.as_deref(), values),
    };
    match roots.and_then(|roots| closed_form(&roots, values, single.from - order)) {
        Some(formula) => {
            entries.push(single.holding([Expr::before(NAMES[0], 0), formula], order));
            Section { topic: Topic::Formula, entries }
        }
        None => {
            let rate = Expr::Rounded((largest_root(&polynomial) * 1e6).round() as u64);
            entries.extend([Point::Rate.into(), Equation::new([Expr::Letter('x'), rate]).into()]);
            Section { topic: Topic::Growth, entries }
        }
    }
}
