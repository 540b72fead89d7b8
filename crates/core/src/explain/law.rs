//! The recurrence that a tower obeys, written out.

use crate::solve::{Answer, Method, Recurrence};
use crate::{Peg, Rules};

/// The equations for the solver of `answer`, the one for the answer itself first.
pub(super) fn equations(answer: &Answer) -> Vec<String> {
    let lines = |lines: &[&str]| lines.iter().map(|&line| line.into()).collect();
    match (
        answer.recurrence(),
        answer.method,
        answer.job.start.tower().zip(answer.job.goal.tower()),
    ) {
        (Some(recurrence), ..) => linear(&recurrence),
        (_, Method::ThreePegs, Some(ends)) => transfers(answer.job.rules, ends),
        (_, Method::FrameStewart(..), _) => lines(&[
            "T(n,p) = min over k = 1..n-1 of 2·T(k,p) + T(n-k,p-1)",
            "T(n,3) = 2^n - 1",
            "T(1,p) = 1",
        ]),
        (_, Method::Star { .. }, _) => {
            lines(&["T(n) = min over k = 1..n of 2·T(n-k) + 3^k - 1", "T(0) = 0"])
        }
        _ => Vec::new(),
    }
}

/// A sum of multiples, each of a term or, where that is empty, of one.
fn sum(terms: impl IntoIterator<Item = (i64, String)>) -> String {
    let term = |(times, term): (i64, String)| {
        let sign = if times < 0 { '-' } else { '+' };
        match times.abs() {
            times if term.is_empty() => format!(" {sign} {times}"),
            1 => format!(" {sign} {term}"),
            times => format!(" {sign} {times}·{term}"),
        }
    };
    let text: String = terms.into_iter().filter(|term| term.0 != 0).map(term).collect();
    text.strip_prefix(" + ").map_or_else(|| format!("0{text}"), String::from)
}

fn linear(recurrence: &Recurrence) -> Vec<String> {
    let earlier =
        (1..).zip(&recurrence.coefficients).map(|(back, &times)| (times, format!("T(n-{back})")));
    let mut rule = format!("T(n) = {}", sum(earlier.chain([(recurrence.constant, String::new())])));
    if let Some((scale, base, offset, divisor)) = recurrence.closed_form() {
        let power = match recurrence.first.len() - 1 {
            0 => format!("{base}^n"),
            delay => format!("{base}^(n-{delay})"),
        };
        let top = sum([(scale as i64, power), (-(offset as i64), String::new())]);
        rule += &if divisor == 1 { format!(" = {top}") } else { format!(" = ({top})/{divisor}") };
    }
    let first = recurrence.first.iter().enumerate().map(|(n, term)| format!("T({n}) = {term}"));
    [rule].into_iter().chain(first).collect()
}

/// One equation for each ordered pair of three pegs, named by them.
fn transfers(rules: &Rules, ends: (Peg, Peg)) -> Vec<String> {
    let mut pairs: Vec<(Peg, Peg)> =
        Peg::all(3).flat_map(|a| Peg::all(3).map(move |b| (a, b))).collect();
    pairs.retain(|(a, b)| a != b);
    pairs.sort_by_key(|&pair| pair != ends);
    let equation = |&(a, b): &(Peg, Peg)| {
        let c = a.third(b);
        let direct = rules.cost(a, b).map(|cost| format!("{a}{c}(n-1) + {cost} + {c}{b}(n-1)"));
        let detour = rules.cost(a, c).zip(rules.cost(c, b));
        let detour = detour.map(|(out, on)| format!("2·{a}{b}(n-1) + {b}{a}(n-1) + {out} + {on}"));
        match (direct, detour) {
            (Some(direct), Some(detour)) => format!("{a}{b}(n) = min({direct}, {detour})"),
            (direct, detour) => format!("{a}{b}(n) = {}", direct.or(detour).unwrap_or("∞".into())),
        }
    };
    let empty: String = pairs.iter().map(|(a, b)| format!("{a}{b}(0) = ")).collect();
    pairs.iter().map(equation).chain([empty + "0"]).collect()
}
