//! Exact linear equations, and the roots of small polynomials.

use dashu_ratio::RBig;

/// The weights with which the `columns` add up to `target`, if there are any. The columns must be
/// independent.
pub(super) fn weights(columns: &[Vec<RBig>], target: &[RBig]) -> Option<Vec<RBig>> {
    let row = |at: usize| {
        columns.iter().map(|column| &column[at]).chain([&target[at]]).cloned().collect()
    };
    let (mut rows, unknowns): (Vec<Vec<RBig>>, _) =
        ((0..target.len()).map(row).collect(), columns.len());
    for column in 0..unknowns {
        let found = (column..rows.len()).find(|&at| !rows[at][column].is_zero())?;
        rows.swap(column, found);
        let pivot: Vec<RBig> =
            rows[column].iter().map(|cell| cell / &rows[column][column]).collect();
        for row in &mut rows {
            let times = row[column].clone();
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= &times * pivot);
        }
        rows[column] = pivot;
    }
    let (solved, rest) = rows.split_at(unknowns);
    let fits = rest.iter().all(|row| row[unknowns].is_zero());
    fits.then(|| solved.iter().map(|row| row[unknowns].clone()).collect())
}

/// A whole root, or the two real roots (sum ± scale·√radicand) / 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root {
    Whole(i64),
    Pair { sum: i64, scale: i64, radicand: i64 },
}

/// The quotient of two polynomials, if nothing remains. Both begin with their highest coefficient,
/// which is 1.
fn divided(polynomial: &[i64], divisor: &[i64]) -> Option<Vec<i64>> {
    let (mut work, len) = (polynomial.to_vec(), (polynomial.len() + 1).checked_sub(divisor.len())?);
    for at in 0..len {
        (1..divisor.len()).for_each(|place| work[at + place] -= work[at] * divisor[place]);
    }
    work.split_off(len).iter().all(|&rest| rest == 0).then_some(work)
}

/// The roots of a characteristic polynomial, each as often as it comes, if all are whole numbers or
/// real square roots. A disk at most triples a count, so no root lies farther from 0 than 3.
pub(super) fn roots(polynomial: &[i64]) -> Option<Vec<Root>> {
    let whole = [3, 2, -2, -3, 1, -1].map(|root| (vec![1, -root], Root::Whole(root)));
    let pair = |(sum, product): (i64, i64)| {
        let under = sum * sum - 4 * product;
        let scale = (1..=under).rfind(|scale| under % (scale * scale) == 0)?;
        Some((vec![1, -sum, product], Root::Pair { sum, scale, radicand: under / (scale * scale) }))
    };
    let pairs = (-6..=6).rev().flat_map(|sum| (-9..=9).map(move |product| (sum, product)));
    let (mut rest, mut found) = (polynomial.to_vec(), Vec::new());
    for (factor, root) in whole.into_iter().chain(pairs.filter_map(pair)) {
        while let Some(quotient) = divided(&rest, &factor) {
            rest = quotient;
            found.push(root);
        }
    }
    (rest.len() == 1).then_some(found)
}

/// The largest root of a characteristic polynomial. Newton's method comes down to it from above.
pub(super) fn largest_root(polynomial: &[i64]) -> f64 {
    (0..100).fold(4.0, |x: f64, _| {
        let horner =
            |(value, slope): (f64, f64), &next: &i64| (value * x + next as f64, slope * x + value);
        let (value, slope) = polynomial.iter().fold((0.0, 0.0), horner);
        if slope > 0.0 { x - value / slope } else { x }
    })
}
