//! A source file, which is built in a temporary folder. The file itself is only read.

use super::code::{java_names, tokens};
use super::languages::{HEADERS, Recipe, Toolchain};
use super::{Limits, Run, decoded};
use crate::error::Result;
use crate::words::Complaint;
use hanoi_core::{Encoding, excerpt};
use std::ffi::OsString;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

/// The most bytes of a source file.
const MOST_BYTES: u64 = 1 << 20;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), bytes: 1 << 20 };

#[derive(Clone)]
pub struct Source {
    toolchain: &'static Toolchain,
    /// The name of the file, without its folder.
    name: String,
    text: Vec<u8>,
    /// The function to call, with `{n}` for the number of disks, if the file is not run as a whole.
    call: Option<String>,
}

/// A program in its folder, which goes when this is dropped.
pub struct Built {
    folder: tempfile::TempDir,
    words: Vec<OsString>,
}

/// A program, or why there is none. Only [`Complaint::Build`] is the fault of the program's author.
pub type Build = Result<Built, Complaint>;

impl Built {
    pub fn run(&self, arguments: &[String], input: &str, limits: Limits) -> Result<Run> {
        let words = self.words.iter().cloned().chain(arguments.iter().map(OsString::from));
        super::run(&Vec::from_iter(words), Some(self.folder.path()), input, limits)
    }
}

/// The first error among a compiler's `messages`, with its place in the `copy` of the source.
fn first_error(messages: &str, copy: &str) -> String {
    let is_error = |line: &&str| {
        line.to_lowercase().contains("error:")
            || line.starts_with("error[")
            || line.contains("undefined")
    };
    let place =
        messages.lines().find_map(|line| line.find(copy).map(|at| line[at..].replace("\",", ",")));
    match (messages.lines().find(is_error), place) {
        (Some(error), _) if let Some(at) = error.find(copy) => error[at..].into(),
        (Some(error), Some(place)) if place.ends_with(|c: char| c.is_ascii_digit()) => {
            format!("{place}: {error}")
        }
        (Some(error), _) => error.into(),
        (None, place) => place.unwrap_or_else(|| messages.trim().into()),
    }
}

/// A call whose strings of one letter are characters, as most functions of C take their pegs.
fn with_characters(call: &str) -> String {
    let parts: Vec<&str> = call.split('"').collect();
    let are_letters = parts.iter().skip(1).step_by(2).all(|part| part.len() == 1);
    parts.join(if are_letters { "'" } else { "\"" })
}

impl Source {
    /// Reads a file whose ending is that of a `toolchain`.
    pub fn open(file: &Path, toolchain: &'static Toolchain, call: Option<&str>) -> Result<Source> {
        let mut text = Vec::new();
        crate::input::open(Some(file))?.take(MOST_BYTES + 1).read_to_end(&mut text)?;
        if text.len() as u64 > MOST_BYTES {
            let (name, most) = (crate::input::name(Some(file)), "1 MiB".into());
            return Err(Complaint::LargeFile { name, most }.into());
        }
        let name = super::name_of(file.file_name().unwrap_or_default());
        Ok(Source { toolchain, name, text, call: call.map(String::from) })
    }

    /// The places of the whole numbers in it.
    pub fn numbers(&self) -> Vec<Range<usize>> {
        let mut all = tokens(&self.text, self.toolchain.comment);
        all.retain(|at| self.text[at.clone()].iter().all(u8::is_ascii_digit));
        all
    }

    fn line_at(&self, at: usize) -> u64 {
        let ends = |end| memchr::memchr_iter(end, &self.text[..at]).count() as u64;
        ends(b'\n').max(ends(b'\r')) + 1
    }

    /// The number at a place, and its line.
    pub fn number(&self, place: Range<usize>) -> (u64, u64) {
        let line = self.line_at(place.start);
        (String::from_utf8_lossy(&self.text[place]).parse().unwrap_or(u64::MAX), line)
    }

    /// A copy with other `text` at a place.
    pub fn with(&self, place: Range<usize>, text: &str) -> Source {
        let mut copy = self.clone();
        copy.text.splice(place, text.bytes());
        copy
    }

    /// The places that only compilers on Windows accept, in order, each with the standard text for it. Those
    /// compilers allow `void main` in C++, and have their own names for the integer of 64 bits and for its format.
    fn windows_words(&self) -> Vec<(Range<usize>, &'static str)> {
        let (ending, text) = (self.toolchain.endings[0], &self.text);
        if !["c", "cpp"].contains(&ending) {
            return Vec::new();
        }
        let tokens = tokens(text, self.toolchain.comment);
        let word = |at: &Range<usize>| &text[at.clone()];
        // A source may give that name a meaning of its own, for other compilers.
        let is_defined = tokens.windows(2).any(|two| {
            matches!([word(&two[0]), word(&two[1])], [b"define", b"__int64"] | [b"__int64", b";"])
        });
        let is_format =
            |at: &usize| text.get(at + 4).is_some_and(|letter| b"diux".contains(letter));
        let formats = memchr::memmem::find_iter(text, "%I64").filter(is_format);
        let formats = formats.map(|at| (at..at + 4, "%ll"));
        let words = tokens.windows(2).filter_map(|two| match [word(&two[0]), word(&two[1])] {
            [b"void", b"main"] if ending == "cpp" => Some((two[0].clone(), "int")),
            [b"__int64", _] if !is_defined => Some((two[0].clone(), "long long")),
            _ => None,
        });
        let mut changes = Vec::from_iter(formats.chain(words));
        changes.sort_by_key(|(place, _)| place.start);
        changes
    }

    /// The first line that only compilers on Windows accept.
    pub fn windows_line(&self) -> Option<u64> {
        self.windows_words().first().map(|(place, _)| self.line_at(place.start))
    }

    /// Its text as the compiler gets it.
    fn standard_text(&self) -> Vec<u8> {
        let (mut standard, mut done) = (Vec::new(), 0);
        for (place, new) in self.windows_words() {
            standard.extend(self.text[done..place.start].iter().chain(new.as_bytes()));
            done = place.end;
        }
        [&standard, &self.text[done..]].concat()
    }

    fn build_by(&self, recipe: &Recipe, call: &str) -> Result<Build> {
        let folder = tempfile::Builder::new().prefix("hanoi-").tempdir()?;
        let (copy, class) = match self.toolchain.endings[0] {
            "java" => java_names(&self.text),
            ending => (format!("main.{ending}"), String::new()),
        };
        std::fs::write(folder.path().join(&copy), self.standard_text())?;
        for (name, text) in recipe.files {
            std::fs::write(folder.path().join(name), text)?;
        }
        if recipe.build.contains("headers") {
            std::fs::create_dir(folder.path().join("headers"))?;
            for (name, text) in HEADERS {
                std::fs::write(folder.path().join("headers").join(name), text)?;
            }
        }
        let program = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let fill = |word: &str| match word {
            "{program}" => program.clone().into(),
            "{file}" => copy.clone().into(),
            "{class}" => class.clone().into(),
            word => OsString::from(word.replace("{call}", &call.replace("{n}", "hanoi_size"))),
        };
        let [build, words] =
            [recipe.build, recipe.run].map(|it| Vec::from_iter(it.split(' ').map(fill)));
        let run = match super::run(&build, Some(folder.path()), "", BUILD_LIMITS) {
            Err(crate::error::Error::Complaint(_)) => {
                return Ok(Err(Complaint::NoCompiler { program: build[0].display().to_string() }));
            }
            run => run?,
        };
        let Some(failure) = run.failure else { return Ok(Ok(Built { folder, words })) };
        let messages = String::from_utf8_lossy(&[run.errors, run.output].concat()).into_owned();
        let error = match first_error(&messages, &copy) {
            error if error.is_empty() => failure.notice().to_string(),
            error => error.replacen(&copy, &self.name, 1),
        };
        Ok(Err(Complaint::Build {
            error: excerpt(&error),
            lacks_main: messages.contains("`main'"),
        }))
    }

    fn build_as_it_is(&self) -> Result<Build> {
        let Some(call) = &self.call else { return self.build_by(&self.toolchain.program, "") };
        let Some(recipe) = &self.toolchain.function else { return Ok(Err(Complaint::NoCall)) };
        match self.build_by(recipe, call)? {
            Err(Complaint::Build { .. }) if with_characters(call) != *call => {
                self.build_by(recipe, &with_characters(call))
            }
            build => Ok(build),
        }
    }

    /// Builds it. Some compilers take only UTF-8, so a text in another `encoding` gets a second try.
    pub fn build(&self, encoding: Encoding) -> Result<Build> {
        let build = self.build_as_it_is()?;
        if !matches!(build, Err(Complaint::Build { .. })) {
            return Ok(build);
        }
        match decoded(&self.text, encoding) {
            Err(_) => Ok(Err(Complaint::SourceEncoding)),
            Ok(text) if text.as_bytes() == self.text => Ok(build),
            Ok(text) => Source { text: text.into(), ..self.clone() }.build_as_it_is(),
        }
    }
}
