//! JSON that is kept as it was written. A tree of values would take fifty times the memory of a long
//! list of moves, and would round long numbers.

use hanoi_core::{Error, Mistake, Result};
use serde::Deserializer as _;
use serde::de::{SeqAccess, Visitor};
use serde_bytes::ByteBuf;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// An object of JSON whose values have not been read yet.
#[derive(Clone, Debug)]
pub struct Record<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Record<'a> {
    /// Reads one object.
    pub fn parse(text: &'a str) -> Result<Record<'a>> {
        serde_json::from_str(text).map(Record).map_err(|error| {
            Error::Invalid(match error.is_data() {
                true => Mistake::NotAnObject,
                false => Mistake::NotJson { why: error.to_string().replace("line 1 ", "") },
            })
        })
    }

    /// The value of a key, or at a path of keys and indices such as `choices.0.text` or
    /// `choices[0].text`. A key that has dots in its own name comes first.
    pub fn get(&self, path: &str) -> Option<&'a RawValue> {
        self.0.get(path).copied().or_else(|| {
            let mut steps = path.split(['.', '[', ']']).filter(|step| !step.is_empty());
            let first = *self.0.get(steps.next()?)?;
            steps.try_fold(first, step_into)
        })
    }

    /// The value of a key, unless it is null. Data frames fill every missing key with null.
    pub fn given(&self, key: &str) -> Option<&'a RawValue> {
        self.get(key).filter(|value| value.get() != "null")
    }

    /// The value at a path, unless it is null, false or empty.
    pub(super) fn filled(&self, path: &str) -> Option<&'a RawValue> {
        self.get(path).filter(|value| is_filled(value))
    }

    /// The keys whose values are not null.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, value)| value.get() != "null").map(|(key, _)| &key[..])
    }

    /// The keys whose values are not null, false or empty.
    pub(super) fn filled_keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, value)| is_filled(value)).map(|(key, _)| &key[..])
    }

    /// The text of a string, or of any other value as it was written.
    pub fn text(value: &RawValue) -> String {
        string(value).unwrap_or_else(|| value.get().into())
    }

    /// `text` with null in the place of `NaN` and `Infinity`. Python writes those words into JSON.
    pub fn standard(text: &str) -> Cow<'_, str> {
        const WORDS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];
        if !WORDS[..2].iter().any(|word| text.contains(word)) {
            return text.into();
        }
        let (mut out, mut copied, mut in_string) = (String::new(), 0, false);
        let mut bytes = text.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' => drop(bytes.next()),
                b'N' | b'I' | b'-' if !in_string && at >= copied => {
                    if let Some(word) = WORDS.iter().find(|&word| text[at..].starts_with(word)) {
                        out.extend([&text[copied..at], "null"]);
                        copied = at + word.len();
                    }
                }
                _ => {}
            }
        }
        if copied == 0 { text.into() } else { (out + &text[copied..]).into() }
    }
}

fn is_filled(value: &RawValue) -> bool {
    !["null", "false", "\"\"", "[]", "{}"].contains(&value.get())
}

fn step_into<'a>(value: &'a RawValue, step: &str) -> Option<&'a RawValue> {
    if !value.get().starts_with('[') {
        return Record::parse(value.get()).ok()?.0.get(step).copied();
    }
    let (wanted, mut found) = (step.parse::<usize>().ok()?, None);
    for_each_item(value, |index, item| {
        found = found.or((index == wanted).then_some(item));
        Ok(())
    })
    .ok()?;
    found
}

/// The text of a value that is a string.
pub(super) fn string(value: &RawValue) -> Option<String> {
    // As bytes, a string may hold half of a surrogate pair, as a response that was cut short does.
    let text = value.get().starts_with('"').then(|| serde_json::from_str::<ByteBuf>(value.get()));
    let text = String::from_utf8(text?.ok()?.into_vec());
    Some(text.unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// Hands each item of a list to `take`, with its index, until that fails.
pub(super) fn for_each_item<'a>(
    list: &'a RawValue,
    take: impl FnMut(usize, &'a RawValue) -> Result<()>,
) -> Result<()> {
    struct Items<F>(F);

    impl<'a, F: FnMut(usize, &'a RawValue) -> Result<()>> Visitor<'a> for Items<F> {
        type Value = Result<()>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'a>>(
            mut self,
            mut items: A,
        ) -> std::result::Result<Result<()>, A::Error> {
            let (mut index, mut result) = (0, Ok(()));
            while let Some(item) = items.next_element()? {
                result = result.and_then(|()| self.0(index, item));
                index += 1;
            }
            Ok(result)
        }
    }

    let read = serde_json::Deserializer::from_str(list.get()).deserialize_seq(Items(take));
    read.map_err(|error| Error::Invalid(Mistake::NotJson { why: error.to_string() }))?
}
