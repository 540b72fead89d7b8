use super::{DONE, Exit, Reply};
use crate::args::{self, PuzzleArgs, ReadArgs, SliceArgs};
use crate::error::{Result, bail};
use crate::output::{self, Still};
use crate::words::{Complaint, people};
use hanoi_core::{Budget, Plan, ReadOptions, Timeline, UBig, parse_number};
use hanoi_draw::{Picture, Scene};
use hanoi_page::Opening;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi draw 4 -o hanoi.gif
  hanoi draw 3 --tree --at 5 -o tree.png
  hanoi draw 3 --replay moves.txt -o attempt.html")]
pub struct Args {
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["skip", "limit", "steps", "graph"])]
    at: Option<String>,
    #[arg(long, group = "picture")]
    steps: bool,
    #[arg(long, group = "picture")]
    graph: bool,
    #[arg(long, group = "picture", conflicts_with_all = ["skip", "limit", "replay"])]
    tree: bool,
    #[arg(long, requires = "tree", conflicts_with_all = ["steps", "graph"])]
    #[arg(allow_negative_numbers = true)]
    depth: Option<String>,
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    slice: SliceArgs,
    #[command(flatten)]
    read: ReadArgs,
}

/// What is drawn, and in which format.
#[derive(Clone, Copy)]
enum Job {
    Text(Picture),
    Still(Picture, Still),
    Gif,
    Page,
}

impl Job {
    /// The picture whose limits it has. A page has none.
    fn picture(self) -> Option<Picture> {
        match self {
            Job::Text(picture) | Job::Still(picture, _) => Some(picture),
            Job::Gif => Some(Picture::Animation),
            Job::Page => None,
        }
    }
}

impl Args {
    /// The file's ending and the options decide. A still format without an option gets the sheet.
    fn job(&self) -> Result<Job> {
        let kinds = [
            (self.tree, Picture::Tree),
            (self.at.is_some(), Picture::Still),
            (self.steps, Picture::Steps),
            (self.graph, Picture::Graph),
        ];
        let kind = kinds.into_iter().find_map(|(chosen, kind)| chosen.then_some(kind));
        Ok(match (&output::ending(&self.output)[..], kind) {
            ("svg", None) => Job::Text(Picture::Animation),
            ("gif", None) => Job::Gif,
            ("html" | "htm", None) => Job::Page,
            ("dot" | "gv", None | Some(Picture::Graph)) => Job::Text(Picture::Dot),
            ("graphml", None | Some(Picture::Graph)) => Job::Text(Picture::GraphMl),
            ("gif" | "html" | "htm", _) => bail!(Complaint::StillsOnly),
            ("dot" | "gv" | "graphml", _) => bail!(Complaint::GraphOnly),
            _ => match Still::of(&self.output) {
                Some(format) => Job::Still(kind.unwrap_or(Picture::Steps), format),
                None => bail!(Complaint::UnknownEnding { name: self.output.display().to_string() }),
            },
        })
    }

    /// The page that opens at a scene, whose moves are those of a `plan` or of an `attempt`.
    fn page(&self, scene: &Scene, plan: Option<&Plan>, attempt: Option<&str>) -> Result<String> {
        let (puzzle, options) = (scene.timeline.puzzle, &self.read.options(self.puzzle.files)?);
        let (skip, limit, language) =
            (scene.skip.clone(), scene.limit.clone(), people().language());
        Ok(hanoi_page::file(&Opening { puzzle, plan, attempt, options, skip, limit, language })?)
    }

    pub fn run(self) -> Result<Exit> {
        let (job, replay) = (self.job()?, self.replay.as_deref());
        self.read.check_used(replay)?;
        self.puzzle.check_target(&self.output, replay)?;
        let (puzzle, allowance) = self.puzzle.open_named(replay, self.read.names()?.as_ref())?;
        let ((skip, limit), voice) = (self.slice.skip_and_limit()?, self.read.voice(&puzzle)?);
        let skip = self.at.as_deref().map_or(Ok(skip), |text| parse_number(text, "--at"))?;
        let depth = self.depth.as_deref().map(args::depth).transpose()?;
        let has_no_move = skip.is_zero() && (self.at.is_some() || limit == Some(UBig::ZERO));
        let shows_only_start = has_no_move && !self.tree && !matches!(job, Job::Page);
        job.picture().map(|picture| picture.check(&puzzle)).transpose()?;
        let slice = (skip.clone(), limit.clone());
        let solve = |budget: &Budget| match job.picture() {
            Some(picture) => picture.solve(&puzzle, (&slice.0, slice.1.as_ref()), budget),
            None => puzzle.solve(budget),
        };
        let draw = |mut scene: Scene, plan: Option<&Plan>, text: Option<&str>| {
            if skip > scene.timeline.last_step() {
                return Reply::WORDS.past_the_end(&scene.timeline.last_step());
            }
            (scene.skip, scene.limit, scene.depth) = (skip, limit, depth);
            (scene.names, scene.voice) =
                (self.read.options(self.puzzle.files)?.names, people().clone());
            let bytes = match job {
                Job::Text(picture) => scene.draw(picture)?.into(),
                Job::Still(picture, format) => format.bytes(scene.draw(picture)?)?,
                Job::Gif => output::gif(&scene)?,
                Job::Page => self.page(&scene, plan, text)?.into(),
            };
            output::save(Some(&self.output), bytes)?;
            DONE
        };
        match replay {
            // The page reads the attempt for itself, so it gets the text.
            Some(path) if matches!(job, Job::Page) => {
                let (text, options) =
                    (self.puzzle.files.text(Some(path))?, self.read.options(self.puzzle.files)?);
                let options = ReadOptions { encoding: Default::default(), ..options };
                let report = args::shown(text.as_bytes(), &options, &puzzle, allowance)?;
                let plan = allowance.run(|budget| puzzle.solve(&budget.optional())).ok();
                draw(Scene::new(Timeline::of_attempt(&puzzle, &report)), plan.as_ref(), Some(&text))
            }
            Some(path) => {
                let report = self.read.attempt(path, self.puzzle.files, &puzzle, allowance)?;
                draw(Scene::new(Timeline::of_attempt(&puzzle, &report)), None, None)
            }
            None if shows_only_start => draw(Scene::new(Timeline::of_start(&puzzle)), None, None),
            None => Reply::WORDS.with(allowance.run(solve), |plan| {
                draw(Scene::new(Timeline::of_plan(&puzzle, &plan)), Some(&plan), None)
                    .inspect(|_| Reply::WORDS.qualify(&puzzle, plan.count(), &voice))
            }),
        }
    }
}
