//! From a linear recurrence to its closed form, or else to its rate of growth.

use super::algebra::{Root, largest_root, roots, weights};
use super::induction::{self, Claim};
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

/// A root times a power of n, with the weights of its sequences in a closed form.
struct Summand {
    root: Root,
    degree: usize,
    weights: Vec<RBig>,
}

/// The multiples of powers of the `roots` whose sum gives the `values` from `start` on.
fn summands(roots: &[Root], values: &[UBig], start: usize) -> Option<Vec<Summand>> {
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
    let mut weights = weights(&columns.collect::<Vec<_>>(), &target)?.into_iter();
    let summand = |(at, &root): (usize, &Root)| {
        let weights = weights.by_ref().take(root.written().len()).collect();
        Summand { root, degree: degree(at), weights }
    };
    let all = roots.iter().enumerate().map(summand);
    Some(all.filter(|summand| !summand.weights.iter().all(RBig::is_zero)).collect())
}

/// The sum of some summands, over one divisor.
fn sum(summands: &[Summand], start: usize) -> Expr {
    let divisors = summands.iter().flat_map(|summand| &summand.weights).map(RBig::denominator);
    let divisor = divisors.fold(UBig::ONE, |all, next| &all * next / all.gcd(next));
    let terms = summands.iter().flat_map(|Summand { root, degree, weights }| {
        let whole: Vec<IBig> = weights.iter().map(|weight| (weight * &divisor).trunc()).collect();
        root.terms(&whole, *degree, start)
    });
    Expr::linear(terms).over(divisor.into())
}

/// For each power in a closed form, the equation that says that it obeys the recurrence without its
/// constant. The last says that the rest of the form obeys it with the constant.
fn parts(single: &Single, summands: &[Summand], start: usize) -> Vec<Equation> {
    let obeys = |part: Expr, constant: &IBig| {
        let earlier =
            (1..).zip(&single.times).map(|(back, &by)| (by.into(), Some(part.for_fewer(back))));
        Equation::new([part.clone(), Expr::linear(earlier.chain([(constant.clone(), None)]))])
    };
    let (powers, rest) =
        summands.split_at(summands.partition_point(|it| it.root != Root::Whole(1)));
    let powers =
        powers.iter().flat_map(|it| it.root.terms(&[IBig::ONE, IBig::ZERO], it.degree, start));
    let powers = powers.filter_map(|(_, power)| Some(obeys(power?, &IBig::ZERO)));
    powers.chain((!rest.is_empty()).then(|| obeys(sum(rest, start), &single.constant))).collect()
}

/// The formula of `values` that are a multiple of a power and a constant from `start` on, if they are.
pub(super) fn simple(values: &[UBig], start: usize) -> Option<Expr> {
    let fits = |ratio: &u8| {
        let rest = |two: &[UBig]| IBig::from(two[1].clone()) - &two[0] * *ratio;
        values[start..].windows(2).all(|two| rest(two) == rest(&values[start..]))
    };
    // A disk at most triples a count.
    let ratio = [2, 3].into_iter().find(fits)?;
    Some(sum(&summands(&[Root::Whole(ratio.into())], values, start)?, start))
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

/// The way from a recurrence, which the `values` obey, to what can be said of all its terms. A formula
/// comes with its proof, unless the recurrence has none.
pub(super) fn sections(single: &Single, values: &[UBig]) -> Vec<Section> {
    let polynomial: Vec<i64> =
        [1].into_iter().chain(single.times.iter().map(|times| -times)).collect();
    let (roots, order) = (roots(&polynomial), single.times.len());
    let mut entries = match single.times[..] {
        [ratio] => shifted(single, ratio, values),
        _ => characteristic(single, roots.as_deref(), values),
    };
    let start = single.from - order;
    let Some(summands) = roots.and_then(|roots| summands(&roots, values, start)) else {
        let rate = Expr::Rounded((largest_root(&polynomial) * 1e6).round() as u64);
        entries.extend([Point::Rate.into(), Equation::new([Expr::Letter('x'), rate]).into()]);
        return vec![Section::new(Topic::Growth, entries)];
    };
    let (name, formula) = (NAMES[0], sum(&summands, start));
    entries.push(single.holding([Expr::before(name, 0), formula.clone()], order));
    let mut sections = vec![Section::new(Topic::Formula, entries)];
    if single.until.is_none() {
        let first = values[start..single.from].into();
        let claim = Claim { name, recurrence: single.right_side(), formula, first };
        sections.push(match order {
            1 => induction::by_substitution(&[claim], single.from),
            _ => induction::by_parts(claim, single.from, parts(single, &summands, start)),
        });
    }
    sections
}
