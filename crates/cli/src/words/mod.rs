//! The language that the command speaks, and what it can say. The words are in `command.ftl`.

#[cfg(test)]
mod catalogues;
pub mod help;
mod phrases;
pub mod usage;

pub use phrases::{Complaint, Notice, Usage};

use hanoi_core::{Language, Voice, Worded};
use std::ffi::OsString;
use std::sync::{LazyLock, OnceLock};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// An option with its value, as it can be pasted into a shell.
fn flag(name: &str, value: Option<&str>) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || ",._".contains(c);
    Some(match value {
        None => format!("--{name}"),
        Some(value) if value.chars().all(is_plain) => format!("--{name} {value}"),
        Some(value) => format!("--{name} '{}'", value.replace('\'', r"'\''")),
    })
}

/// The voice for what programs read, which is the same in every language.
pub fn programs() -> &'static Voice {
    static PROGRAMS: LazyLock<Voice> = LazyLock::new(|| Voice::new(Language::English, flag));
    &PROGRAMS
}

/// The voice for people.
pub fn people() -> &'static Voice {
    static PEOPLE: LazyLock<Voice> =
        LazyLock::new(|| Voice::new(LANGUAGE.get().copied().unwrap_or_default(), flag));
    &PEOPLE
}

/// A message as people are to read it.
pub fn say(message: impl Worded) -> String {
    message.words(people())
}

/// The language of the locale, by the variables of POSIX or else by the system's settings. All text
/// is written as UTF-8, so a locale with another encoding gets English.
fn of_locale() -> Option<Language> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let locale = locale.or_else(sys_locale::get_locale)?;
    let is_other = |(_, encoding): (&str, &str)| !encoding.to_lowercase().starts_with("utf");
    Language::of_tag(&locale).filter(|_| !locale.split_once('.').is_some_and(is_other))
}

/// Settles the language before the arguments are parsed, since their help and their errors need it.
/// Returns the other arguments.
pub fn choose(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let (mut language, mut others) = (None, Vec::new());
    while let Some(argument) = arguments.next().filter(|argument| argument != "--") {
        match argument.to_str().and_then(|text| text.strip_prefix("--lang")) {
            Some("") => language = arguments.next().and_then(|tag| Language::of_tag(tag.to_str()?)),
            Some(rest) if let Some(tag) = rest.strip_prefix('=') => {
                language = Language::of_tag(tag)
            }
            _ => others.push(argument),
        }
    }
    LANGUAGE.get_or_init(|| language.or_else(of_locale).unwrap_or_default());
    others
}
