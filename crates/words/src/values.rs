//! What a message can hold.

use crate::text::{grouped, printable};
use crate::voice::{Voice, Worded};
use crate::worded_as_displayed;
use dashu_int::UBig;
use std::fmt::Debug;
use std::sync::Arc;

impl Worded for str {
    fn words(&self, _: &Voice) -> String {
        printable(self)
    }
}

impl Worded for String {
    fn words(&self, _: &Voice) -> String {
        printable(self)
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn words(&self, voice: &Voice) -> String {
        T::words(self, voice)
    }
}

impl<T: Worded + ?Sized> Worded for Box<T> {
    fn words(&self, voice: &Voice) -> String {
        T::words(self, voice)
    }
}

/// `None` has no words.
impl<T: Worded> Worded for Option<T> {
    fn words(&self, voice: &Voice) -> String {
        self.as_ref().map_or(String::new(), |value| value.words(voice))
    }
}

worded_as_displayed!(bool, u8);

macro_rules! worded_with_commas {
    ($($type:ty),*) => {$(
        impl Worded for $type {
            fn words(&self, _: &Voice) -> String {
                grouped(self)
            }
        }
    )*};
}
worded_with_commas!(u32, u64, usize);

/// Up to 30 digits in full, and beyond that such as "about 1.23e45".
impl Worded for UBig {
    fn words(&self, voice: &Voice) -> String {
        let digits = self.to_string();
        if digits.len() <= 30 {
            return grouped(&digits);
        }
        // Rounding the first three digits may carry into a fourth.
        let first = ((digits[..4].parse::<u32>().unwrap_or(0) + 5) / 10).to_string();
        let number = format!("{}.{}e{}", &first[..1], &first[1..3], digits.len() + first.len() - 4);
        voice.message("about", &[("number", &number)])
    }
}

/// The number of a line. Unlike a count, it has no commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub u64);

impl Worded for Line {
    fn words(&self, _: &Voice) -> String {
        self.0.to_string()
    }
}

fn joined(items: &[impl Worded], between: &str, voice: &Voice) -> String {
    let items: Vec<String> = items.iter().map(|item| item.words(voice)).collect();
    items.join(&voice.message(between, &[]))
}

/// A list of names or numbers.
impl<T: Worded> Worded for Vec<T> {
    fn words(&self, voice: &Voice) -> String {
        joined(self, "between-items", voice)
    }
}

/// The parts of one sentence. Chinese has another comma between these than between names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clauses<T>(pub Vec<T>);

impl<T: Worded> Worded for Clauses<T> {
    fn words(&self, voice: &Voice) -> String {
        joined(&self.0, "between-clauses", voice)
    }
}

/// A message of any type, such as the cause within an error. Two are equal if their words are.
#[derive(Clone)]
pub struct Shared(Arc<dyn Worded + Send + Sync>);

impl Shared {
    /// Keeps a message, to be worded later.
    pub fn new(message: impl Worded + Send + Sync + 'static) -> Shared {
        Shared(Arc::new(message))
    }
}

impl Worded for Shared {
    fn words(&self, voice: &Voice) -> String {
        self.0.words(voice)
    }
}

impl Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.words(Voice::plain()).fmt(f)
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        self.words(Voice::plain()) == other.words(Voice::plain())
    }
}

impl Eq for Shared {}
