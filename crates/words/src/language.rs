//! The languages, and their catalogues.

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English, which is also the language of all that programs read.
    #[default]
    English,
    /// Chinese, in simplified characters.
    Chinese,
}

macro_rules! files {
    ($folder:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../", $folder, "/", $file, ".ftl"))),*)
    };
}

/// The page has to be small, so its engine leaves out what only the command says.
macro_rules! catalogue {
    ($folder:literal) => {
        concat!(
            files!($folder: "errors", "explain", "game", "page", "pictures", "puzzle", "report"),
            cfg_select! {
                target_family = "wasm" => "",
                _ => files!($folder: "command", "help", "judge"),
            }
        )
    };
}

impl Language {
    /// Every language.
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// Its code, such as `zh`.
    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh",
        }
    }

    /// The language of a code, a tag such as `zh-Hans`, or a locale such as `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Language> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its catalogue, in the syntax of Fluent.
    pub fn catalogue(self) -> &'static str {
        match self {
            Language::English => catalogue!("en"),
            Language::Chinese => catalogue!("zh"),
        }
    }
}
