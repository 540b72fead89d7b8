//! Works out a printed formula, as someone who reads it would.

struct Reader<'a> {
    rest: &'a str,
    letters: Vec<(char, f64)>,
    count: &'a dyn Fn(char, &[f64]) -> f64,
}

/// The value of `text`, with these values for its letters. `count` gives those such as `T(3)`.
pub fn value(text: &str, letters: &[(char, f64)], count: &dyn Fn(char, &[f64]) -> f64) -> f64 {
    let text = text.replace(' ', "");
    let mut reader = Reader { rest: &text, letters: letters.into(), count };
    let value = reader.sum();
    assert_eq!(reader.rest, "", "{text}");
    value
}

impl Reader<'_> {
    fn take(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> f64 {
        let mut sum = if self.rest.starts_with('-') { 0.0 } else { self.product() };
        while let Some((_, sign)) = [("+", 1.0), ("-", -1.0)].iter().find(|sign| self.take(sign.0))
        {
            sum += sign * self.product();
        }
        sum
    }

    fn product(&mut self) -> f64 {
        let mut product = self.power();
        while let Some(sign) = ["·", "/"].into_iter().find(|sign| self.take(sign)) {
            product = if sign == "·" { product * self.power() } else { product / self.power() };
        }
        product
    }

    fn power(&mut self) -> f64 {
        let base = self.atom();
        if self.take("^") { base.powi(self.atom() as i32) } else { base }
    }

    fn list(&mut self) -> Vec<f64> {
        let mut items = vec![self.sum()];
        while self.take(",") {
            items.push(self.sum());
        }
        assert!(self.take(")"));
        items
    }

    fn atom(&mut self) -> f64 {
        let digits =
            self.rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(self.rest.len());
        if digits > 0 {
            let number;
            (number, self.rest) = self.rest.split_at(digits);
            number.parse().unwrap()
        } else if self.take("(") {
            self.list()[0]
        } else if self.take("√") {
            self.atom().sqrt()
        } else if self.take("min(") {
            self.list().into_iter().fold(f64::MAX, f64::min)
        } else if self.take("min{") {
            let (body, last) = self.rest.strip_suffix('}').unwrap().split_once(":1≤k≤").unwrap();
            self.rest = "";
            let at =
                |k| value(body, &[&[('k', f64::from(k))], &self.letters[..]].concat(), self.count);
            (1..=value(last, &self.letters, self.count) as u32).map(at).fold(f64::MAX, f64::min)
        } else {
            let letter = self.rest.chars().next().unwrap();
            self.rest = &self.rest[1..];
            match self.take("(") {
                true => (self.count)(letter, &self.list()),
                false => self.letters.iter().find(|known| known.0 == letter).unwrap().1,
            }
        }
    }
}
