//! Formulas as trees, and how they are written.

use dashu_int::IBig;
use std::fmt;

/// A formula. It displays as in a textbook, such as `3·T(n-1) + 2`, in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    /// A whole number.
    Number(IBig),
    /// So many millionths, after rounding.
    Rounded(u64),
    /// A variable.
    Letter(char),
    /// A count at some arguments, such as `T(n-1)`.
    Call(char, Vec<Expr>),
    /// Terms that are added.
    Sum(Vec<Expr>),
    /// A term that is subtracted.
    Minus(Box<Expr>),
    /// Factors.
    Product(Vec<Expr>),
    /// A formula divided by a whole number.
    Quotient(Box<Expr>, IBig),
    /// A base and its exponent.
    Power(Box<[Expr; 2]>),
    /// A square root.
    Root(i64),
    /// The least of some formulas.
    Least(Vec<Expr>),
    /// The least of the first formula, for k from 1 to the second.
    LeastOver(Box<[Expr; 2]>),
}

impl Expr {
    pub(super) fn number(value: impl Into<IBig>) -> Expr {
        Expr::Number(value.into())
    }

    /// A letter minus a number, such as `n-1`.
    pub(super) fn less(letter: char, back: usize) -> Expr {
        Expr::linear([(1, Some(Expr::Letter(letter))), (-(back as i64), None)])
    }

    /// The count `name` for `back` disks fewer than n.
    pub(super) fn before(name: char, back: usize) -> Expr {
        Expr::Call(name, vec![Expr::less('n', back)])
    }

    /// The count `name` for so many disks.
    pub(super) fn at(name: char, disks: usize) -> Expr {
        Expr::Call(name, vec![Expr::number(disks)])
    }

    pub(super) fn pow(self, exponent: Expr) -> Expr {
        Expr::Power([self, exponent].into())
    }

    pub(super) fn over(self, divisor: IBig) -> Expr {
        if divisor.is_one() { self } else { Expr::Quotient(self.into(), divisor) }
    }

    pub(super) fn sum(mut terms: Vec<Expr>) -> Expr {
        if terms.len() > 1 { Expr::Sum(terms) } else { terms.pop().unwrap_or(Expr::number(0)) }
    }

    /// A sum of multiples, each of a formula or, without one, of 1. Those that are 0 are left out.
    pub(super) fn linear<T: Into<IBig>>(
        terms: impl IntoIterator<Item = (T, Option<Expr>)>,
    ) -> Expr {
        let term = |(times, of): (T, Option<Expr>)| {
            let times = times.into();
            let size = times.clone().max(-&times);
            let term = match of {
                None => Expr::Number(size),
                Some(of) if size.is_one() => of,
                Some(of) => Expr::Product(vec![Expr::Number(size), of]),
            };
            (!times.is_zero())
                .then(|| if times < IBig::ZERO { Expr::Minus(term.into()) } else { term })
        };
        Expr::sum(terms.into_iter().filter_map(term).collect())
    }

    /// This formula with each part for which `other` has a formula replaced by that.
    fn replaced(&self, other: &dyn Fn(&Expr) -> Option<Expr>) -> Expr {
        let one = |part: &Expr| part.replaced(other);
        let all = |parts: &[Expr]| parts.iter().map(one).collect();
        other(self).unwrap_or_else(|| match self {
            Expr::Number(_) | Expr::Rounded(_) | Expr::Letter(_) | Expr::Root(_) => self.clone(),
            Expr::Call(name, arguments) => Expr::Call(*name, all(arguments)),
            Expr::Sum(terms) => Expr::Sum(all(terms)),
            Expr::Minus(term) => Expr::Minus(one(term).into()),
            Expr::Product(factors) => Expr::Product(all(factors)),
            Expr::Quotient(top, divisor) => Expr::Quotient(one(top).into(), divisor.clone()),
            Expr::Power(parts) => Expr::Power(parts.each_ref().map(one).into()),
            Expr::Least(choices) => Expr::Least(all(choices)),
            Expr::LeastOver(parts) => Expr::LeastOver(parts.each_ref().map(one).into()),
        })
    }

    /// The number k, if this is n-k. For n alone it is 0.
    fn back(&self) -> Option<usize> {
        match self {
            Expr::Letter('n') => Some(0),
            Expr::Sum(terms) => match &terms[..] {
                [Expr::Letter('n'), Expr::Minus(less)] if let Expr::Number(less) = &**less => {
                    less.try_into().ok()
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// This formula with a number in the place of n.
    pub(super) fn for_disks(&self, disks: usize) -> Expr {
        self.replaced(&|part| Some(Expr::number(IBig::from(disks) - part.back()?)))
    }

    /// This formula for so many disks fewer than n.
    pub(super) fn for_fewer(&self, fewer: usize) -> Expr {
        self.replaced(&|part| Some(Expr::less('n', part.back()? + fewer)))
    }

    /// This formula with each count replaced by its own formula, where `formula_of` has one for its name.
    pub(super) fn with_formulas<'a>(&self, formula_of: &dyn Fn(char) -> Option<&'a Expr>) -> Expr {
        self.replaced(&|part| match part {
            Expr::Call(name, arguments) => Some(formula_of(*name)?.for_fewer(arguments[0].back()?)),
            _ => None,
        })
    }

    /// How tightly it holds together: a sum least, then a product, then a power.
    fn strength(&self) -> u8 {
        match self {
            Expr::Sum(_) | Expr::Minus(_) => 0,
            Expr::Number(number) if *number < IBig::ZERO => 0,
            Expr::Product(_) | Expr::Quotient(..) => 1,
            Expr::Power(_) | Expr::Root(_) => 2,
            _ => 3,
        }
    }

    /// Its text, in brackets unless it is as strong as `least`. An index has no `space`.
    fn text(&self, least: u8, space: &str) -> String {
        let all = |items: &[Expr], least, space, between| {
            items.iter().map(|item| item.text(least, space)).collect::<Vec<_>>().join(between)
        };
        let text = match self {
            Expr::Number(number) => number.to_string(),
            Expr::Rounded(millionths) => format!("{:.6}", *millionths as f64 / 1e6),
            Expr::Letter(letter) => letter.to_string(),
            Expr::Call(name, arguments) => format!("{name}({})", all(arguments, 0, "", ",")),
            Expr::Sum(terms) => {
                let later = terms[1..].iter().map(|term| match term {
                    Expr::Minus(term) => format!("{space}-{space}{}", term.text(1, space)),
                    term => format!("{space}+{space}{}", term.text(1, space)),
                });
                terms[0].text(0, space) + &later.collect::<String>()
            }
            Expr::Minus(term) => format!("-{}", term.text(1, space)),
            Expr::Product(factors) => all(factors, 1, space, "·"),
            Expr::Quotient(top, divisor) => format!("{}/{divisor}", top.text(1, space)),
            Expr::Power(parts) => format!("{}^{}", parts[0].text(3, space), parts[1].text(3, "")),
            Expr::Root(number) => format!("√{number}"),
            Expr::Least(choices) => format!("min({})", all(choices, 0, space, ", ")),
            Expr::LeastOver(parts) => {
                format!("min{{{} : 1 ≤ k ≤ {}}}", parts[0].text(0, space), parts[1].text(0, ""))
            }
        };
        if self.strength() < least { format!("({text})") } else { text }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(0, " "))
    }
}

hanoi_words::worded_as_displayed!(Expr);

/// Formulas that are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// The formulas. There are at least two.
    pub sides: Vec<Expr>,
    /// The least n for which it holds.
    pub from: usize,
    /// The last n for which it is known to hold, if it is not proved for all.
    pub until: Option<usize>,
}

impl Equation {
    /// A side that repeats the one before it is left out.
    pub(super) fn new(sides: impl IntoIterator<Item = Expr>) -> Equation {
        let mut sides = Vec::from_iter(sides);
        sides.dedup();
        Equation { sides, from: 0, until: None }
    }

    pub(super) fn from(self, from: usize) -> Equation {
        Equation { from, ..self }
    }

    /// The first side, and then each other with its sign. The last has the range of n.
    pub(super) fn pieces(&self) -> Vec<String> {
        let signed = |side: &Expr| match side {
            Expr::Rounded(_) => format!("≈ {side}"),
            _ => format!("= {side}"),
        };
        let mut pieces = vec![self.sides[0].to_string()];
        pieces.extend(self.sides[1..].iter().map(signed));
        let last = pieces.len() - 1;
        pieces[last] += &match (self.from, self.until) {
            (from, Some(until)) => format!("   ({from} ≤ n ≤ {until})"),
            (0 | 1, None) => String::new(),
            (from, None) => format!("   (n ≥ {from})"),
        };
        pieces
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pieces().join(" "))
    }
}
