//! The options that several commands share.

use crate::allowance::Allowance;
use crate::error::{Result, ensure};
use crate::input::{self, Files};
use crate::output;
use crate::quantities;
use crate::words::{Complaint, Notice, people};
use clap::Args;
use hanoi_core::{
    Notation, PegNames, Puzzle, ReadOptions, Report, Spec, UBig, Verdict, Voice, parse_number,
};
use std::io::Read;
use std::path::Path;

/// The options that name a puzzle.
#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    #[arg(allow_negative_numbers = true, help_heading = None)]
    start: String,
    #[arg(long, value_name = "PEG", allow_negative_numbers = true)]
    from: Option<String>,
    #[arg(long, value_name = "GOAL", allow_negative_numbers = true)]
    to: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "ORDER", conflicts_with = "search")]
    priority: Option<String>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten, next_help_heading = "Files")]
    pub files: Files,
}

/// The options that say what pegs and disks a puzzle has, and how they may move.
#[derive(Args, Clone)]
pub struct RulesArgs {
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pegs: Option<String>,
    #[arg(long)]
    rules: Option<String>,
    #[arg(long, value_name = "H", allow_negative_numbers = true)]
    heights: Option<String>,
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    copies: Option<String>,
    #[arg(long)]
    keep_order: bool,
    #[arg(long, value_name = "bicolor|antwerp")]
    kind: Option<String>,
}

impl RulesArgs {
    /// A puzzle with these options, and no others.
    pub fn spec(&self) -> Spec {
        let RulesArgs { pegs, rules, heights, copies, keep_order, kind } = self.clone();
        Spec { pegs, rules, heights, copies, keep_order, kind, ..Spec::default() }
    }
}

/// What a search may do.
#[derive(Args)]
pub struct SearchArgs {
    #[arg(long, help_heading = "Search")]
    search: bool,
    #[arg(long, value_name = "SIZE", help_heading = "Search", value_parser = quantities::bytes)]
    memory: Option<u64>,
}

impl SearchArgs {
    pub fn allowance(&self) -> Allowance {
        Allowance::new(self.memory, self.search)
    }
}

/// The name of the first of some options that has been given.
fn first_given<const N: usize>(options: [(&str, bool); N]) -> Option<String> {
    options.into_iter().find_map(|(name, is_given)| is_given.then(|| name.into()))
}

/// `spec`, in which the start and the goal may be given by one of the `names`.
pub fn with_names(mut spec: Spec, names: Option<&PegNames>) -> Spec {
    let Some(names) = names else { return spec };
    for text in spec.from.iter_mut().chain(&mut spec.to) {
        if let Some(peg) = names.overruled(text) {
            let name = names.as_slice()[peg.index()].clone();
            output::note(Notice::KeepsMeaning { text: text.clone(), name });
        }
        *text = names.resolved(text);
    }
    spec
}

impl PuzzleArgs {
    /// The puzzle, and what may be spent on it. The command may also read one `other` file.
    pub fn open(&self, other: Option<&Path>) -> Result<(Puzzle, Allowance)> {
        self.open_named(other, None)
    }

    /// The same for a command that takes `names` for the pegs.
    pub fn open_named(
        &self,
        other: Option<&Path>,
        names: Option<&PegNames>,
    ) -> Result<(Puzzle, Allowance)> {
        Ok((Puzzle::parse(&with_names(self.spec(other)?, names))?, self.search.allowance()))
    }

    /// The files that the command reads: those after an `@`, and the `other`.
    fn inputs<'a>(&'a self, other: Option<&'a Path>) -> impl Iterator<Item = &'a Path> {
        let positions = [&self.start].into_iter().chain(&self.to);
        positions.filter_map(|position| input::named_file(position)).chain(other)
    }

    /// Refuses an output file that cannot be written, or that the command also reads.
    pub fn check_target(&self, target: &Path, other: Option<&Path>) -> Result<()> {
        output::check_target(target, self.inputs(other))
    }

    /// The first option that is only of use on the way to a goal.
    pub fn goal_option(&self) -> Option<String> {
        first_given([
            ("--to", self.to.is_some()),
            ("--priority", self.priority.is_some()),
            ("--search", self.search.search),
        ])
    }

    pub fn spec(&self, other: Option<&Path>) -> Result<Spec> {
        let reads_files = self.inputs(other).next().is_some();
        ensure!(reads_files || !self.files.has_encoding(), Complaint::NoFileToDecode);
        Ok(Spec {
            start: self.files.position_text(&self.start)?,
            from: self.from.clone(),
            to: self.to.as_deref().map(|to| self.files.position_text(to)).transpose()?,
            priority: self.priority.clone(),
            ..self.rules.spec()
        })
    }
}

/// Reads the levels of `--depth`.
pub fn depth(text: &str) -> Result<usize> {
    Ok(parse_number(text, "--depth")?.try_into().unwrap_or(usize::MAX))
}

/// A part of the solution.
#[derive(Args)]
#[command(next_help_heading = "Slice")]
pub struct SliceArgs {
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    skip: Option<String>,
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    limit: Option<String>,
}

impl SliceArgs {
    pub fn skip_and_limit(&self) -> Result<(UBig, Option<UBig>)> {
        let skip = parse_number(self.skip.as_deref().unwrap_or("0"), "--skip")?;
        Ok((skip, self.limit.as_deref().map(|text| parse_number(text, "--limit")).transpose()?))
    }
}

/// How moves are worded, for writing and for reading.
#[derive(Args)]
#[command(next_help_heading = "Notation")]
pub struct NotationArgs {
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    #[arg(long, conflicts_with = "notation", allow_hyphen_values = true)]
    template: Option<String>,
    #[command(flatten)]
    pub names: NamesArgs,
}

/// The user's names for the pegs.
#[derive(Args)]
pub struct NamesArgs {
    #[arg(long, value_name = "NAMES")]
    peg_names: Option<String>,
}

impl NamesArgs {
    pub fn get(&self) -> Result<Option<PegNames>> {
        Ok(self.peg_names.as_deref().map(str::parse).transpose()?)
    }

    /// The voice for people, with these names for the pegs of `puzzle`.
    pub fn voice(&self, puzzle: &Puzzle) -> Result<Voice> {
        Ok(PegNames::voice(self.get()?.as_ref(), puzzle.pegs(), people())?)
    }
}

impl NotationArgs {
    pub fn notation(&self) -> Result<Option<Notation>> {
        Ok(Notation::chosen(self.notation.as_deref(), self.template.as_deref())?)
    }
}

/// How to read someone's moves.
#[derive(Args)]
pub struct ReadArgs {
    #[command(flatten)]
    notation: NotationArgs,
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    first_peg: Option<u8>,
    #[arg(long)]
    ignore_disks: bool,
}

impl ReadArgs {
    /// Refuses the options for reading a list, if there is no list to `replay`.
    pub fn check_used(&self, replay: Option<&Path>) -> Result<()> {
        let given = first_given([
            ("--notation", self.notation.notation.is_some()),
            ("--template", self.notation.template.is_some()),
            ("--first-peg", self.first_peg.is_some()),
            ("--ignore-disks", self.ignore_disks),
        ]);
        let unused = given.filter(|_| replay.is_none());
        unused.map_or(Ok(()), |option| Err(Complaint::NoReplay { option }.into()))
    }

    pub fn options(&self, files: Files) -> Result<ReadOptions> {
        let (notation, names) = (self.notation.notation()?, self.notation.names.get()?);
        Ok(ReadOptions {
            notation,
            names,
            first_peg: self.first_peg,
            ignore_disks: self.ignore_disks,
            encoding: files.encoding(),
            strict: false,
        })
    }

    /// The report on the list in a file that is to be shown move by move.
    pub fn attempt(
        &self,
        path: &Path,
        files: Files,
        puzzle: &Puzzle,
        allowance: Allowance,
    ) -> Result<Report> {
        shown(input::open(Some(path))?, &self.options(files)?, puzzle, allowance)
    }

    pub fn names(&self) -> Result<Option<PegNames>> {
        self.notation.names.get()
    }

    pub fn voice(&self, puzzle: &Puzzle) -> Result<Voice> {
        self.notation.names.voice(puzzle)
    }
}

/// The report on a list that is to be shown move by move, and so has to be readable.
pub fn shown(
    moves: impl Read,
    options: &ReadOptions,
    puzzle: &Puzzle,
    allowance: Allowance,
) -> Result<Report> {
    let report = allowance.run(|budget| puzzle.verify_and_keep(moves, options, budget))?;
    ensure!(report.verdict != Verdict::Unreadable, report.headline(puzzle));
    Ok(report)
}
