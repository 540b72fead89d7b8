//! The options that several commands share.

use crate::input::{self, Files};
use crate::words::people;
use crate::work::Work;
use anyhow::{Result, ensure};
use bytesize::ByteSize;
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
    #[arg(long, value_name = "ORDER")]
    priority: Option<String>,
    #[arg(long, help_heading = "Search")]
    search: bool,
    #[arg(long, value_name = "SIZE", help_heading = "Search")]
    memory: Option<ByteSize>,
    #[command(flatten, next_help_heading = "Files")]
    pub files: Files,
}

#[derive(Args)]
pub struct RulesArgs {
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub pegs: Option<String>,
    #[arg(long)]
    pub rules: Option<String>,
}

impl PuzzleArgs {
    /// The puzzle, and what may be spent on it.
    pub fn open(&self) -> Result<(Puzzle, Work)> {
        let spec = Spec {
            start: self.files.inline_or_file(&self.start)?,
            from: self.from.clone(),
            to: self.to.as_deref().map(|to| self.files.inline_or_file(to)).transpose()?,
            pegs: self.rules.pegs.clone(),
            rules: self.rules.rules.clone(),
            priority: self.priority.clone(),
        };
        Ok((Puzzle::parse(&spec)?, Work::new(self.memory, self.search)))
    }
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
        work: Work,
    ) -> Result<Report> {
        shown(input::open(Some(path))?, &self.options(files)?, puzzle, work)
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
    work: Work,
) -> Result<Report> {
    let report = work.run(|budget| puzzle.verify_and_keep(moves, options, budget))?;
    ensure!(report.verdict != Verdict::Unreadable, report.headline(puzzle));
    Ok(report)
}
