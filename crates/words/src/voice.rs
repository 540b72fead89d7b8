//! From a message to its text.

use crate::language::Language;
use crate::text::is_wide;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::{Arc, LazyLock, OnceLock};

/// A value that can be put into words.
pub trait Worded {
    /// Its words. They are safe to print, and on one line.
    fn words(&self, voice: &Voice) -> String;
}

/// What a front end calls an option, such as `peg-names`, with a value if one is given. It is `None`
/// where the front end has no such option. The catalogues call it as `OPTION`.
pub type OptionNames = fn(name: &str, value: Option<&str>) -> Option<String>;

/// Fluent puts these around each value that it fills in.
const MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A language, the names of a front end's options, and the names of the pegs. It is cheap to clone.
#[derive(Clone)]
pub struct Voice {
    language: Language,
    bundle: Arc<FluentBundle<&'static FluentResource>>,
    pegs: Arc<[String]>,
}

impl std::fmt::Debug for Voice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Voice").field(&self.language).field(&self.pegs).finish()
    }
}

fn resource(language: Language) -> &'static FluentResource {
    static PARSED: [OnceLock<FluentResource>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    PARSED[language as usize].get_or_init(|| {
        FluentResource::try_new(language.catalogue().into()).expect("a sound catalogue")
    })
}

/// Text as a value of Fluent. A small number stays one, so that a message can choose by it.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<u8>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

fn text(value: &FluentValue) -> String {
    match value {
        FluentValue::Number(number) => number.as_string().into_owned(),
        FluentValue::String(text) => text.to_string(),
        _ => String::new(),
    }
}

/// A name with a word after it, such as the Chinese for "peg", unless the name has that word
/// already. The catalogues call it as `ENDING`.
fn ending(name: String, word: &str) -> String {
    if name.contains(word) { name } else { joined(&format!("{name}{} {word}", MARKS[1])) }
}

/// Removes the marks. Chinese has a space beside a Latin letter or a digit, but none between two of
/// its own characters. So a space next to a value also goes, if it comes to stand between two such.
fn joined(marked: &str) -> String {
    let mut out = String::with_capacity(marked.len());
    for piece in marked.split(MARKS) {
        let (before, after) = (out.strip_suffix(' '), piece.strip_prefix(' '));
        let (before, after) = (before.unwrap_or(&out), after.unwrap_or(piece));
        if before.ends_with(is_wide) && after.starts_with(is_wide) {
            out.truncate(before.len());
            out += after;
        } else {
            out += piece;
        }
    }
    out
}

impl Voice {
    /// The voice of a front end.
    pub fn new(language: Language, options: OptionNames) -> Voice {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        bundle.add_resource(resource(language)).expect("no message comes twice");
        let option = bundle.add_function("OPTION", move |arguments, _| {
            let (name, value) = (text(&arguments[0]), arguments.get(1).map(text));
            options(&name, value.as_deref()).unwrap_or("none".into()).into()
        });
        let ending = bundle
            .add_function("ENDING", |given, _| ending(text(&given[0]), &text(&given[1])).into());
        option.and(ending).expect("no message has the name of a function");
        Voice { language, bundle: bundle.into(), pegs: Arc::default() }
    }

    /// English, with each option called as its field is in Rust, such as `'pegs'`.
    pub fn plain() -> &'static Voice {
        static PLAIN: LazyLock<Voice> = LazyLock::new(|| {
            Voice::new(Language::English, |name, value| {
                let value = value.map_or(String::new(), |value| format!(": {value}"));
                (name != "all" && name != "tasks")
                    .then(|| format!("'{}{value}'", name.replace('-', "_")))
            })
        });
        &PLAIN
    }

    /// This voice with names for the pegs, from the left.
    pub fn naming(&self, pegs: &[String]) -> Voice {
        Voice { pegs: pegs.into(), ..self.clone() }
    }

    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The name of the peg at this place, if the pegs have names.
    pub fn peg(&self, place: usize) -> Option<&str> {
        self.pegs.get(place).map(String::as_str)
    }

    /// The text of a message without variables, if the catalogue has it.
    pub fn lookup(&self, id: &str) -> Option<String> {
        self.bundle.has_message(id).then(|| self.message(id, &[]))
    }

    /// The text of a message. [`messages!`](crate::messages) calls this with the right variables.
    ///
    /// # Panics
    /// If the catalogue lacks the message.
    pub fn message(&self, id: &str, variables: &[(&str, &dyn Worded)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("the catalogue lacks {id}"));
        let variables = variables.iter().map(|(name, given)| (*name, value(given.words(self))));
        let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let text = joined(&self.bundle.format_pattern(pattern, Some(&variables), &mut errors));
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}
