//! The questions that the page asks, and what is remembered between them.

use crate::edit::{Change, Changed};
use crate::phrases::{Label, Narration};
use crate::play::{self, Gesture, Record};
use crate::setting::setting;
use crate::setup::{Setup, given};
use crate::{phrases, understand, watch};
use hanoi_core::{
    Budget, Count, Effort, Error, Game, Known, Language, Method, Notation, Optimality, PegNames,
    Plan, Progress, Puzzle, ReadOptions, Report, Result, Timeline, Verdict, Voice, Worded,
};
use hanoi_draw::{Caption, Scene};
use hanoi_explain::Explanation;
use hanoi_words::Shared;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The most memory for a search. A browser on a phone can still give this much.
const MEMORY: u64 = 512 << 20;

/// A plan that the command had to search for.
#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    pub setup: Setup,
    pub moves: String,
    pub method: Method,
    pub proved: bool,
}

/// A text to check, and the options for reading it. An option that is not given is empty.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Attempt {
    pub text: String,
    pub notation: String,
    pub template: String,
    pub first_peg: String,
    pub ignore_disks: String,
}

/// The player's own moves, and the name of the language in which the program is shown.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Follow {
    record: Record,
    code: String,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    /// Sets the language, and gives the labels in it.
    Words {
        lang: String,
    },
    /// Sets the puzzle.
    Open {
        setup: Setup,
        found: Option<Box<Found>>,
    },
    Edit {
        setup: Setup,
        change: Change,
    },
    Play {
        record: Record,
        action: Gesture,
    },
    Standing {
        record: Record,
    },
    /// A long search for the best solution, and for the way on from these moves.
    Search {
        record: Record,
    },
    /// The size of the solution, unless that takes a long search.
    Count,
    Solve,
    Explain,
    /// `search` allows long searches for the distances on the attempt's way.
    Check {
        attempt: Attempt,
        #[serde(default)]
        search: bool,
    },
    /// A step of the solution. With `follow` come its program, its calls and its pictures.
    Watch {
        step: String,
        listed: String,
        follow: Option<Follow>,
    },
    /// A step of the attempt that was last checked.
    Replay {
        step: String,
        listed: String,
    },
}

/// Answers the questions of a page. It keeps what took work, until the puzzle changes.
pub struct Engine {
    language: Language,
    setup: Setup,
    puzzle: Puzzle,
    plan: Option<Plan>,
    game: Option<Game>,
    report: Option<Report>,
}

impl Default for Engine {
    /// An engine for the puzzle without disks.
    fn default() -> Engine {
        Engine::new("0".parse().expect("a number of disks"), Language::English)
    }
}

impl Attempt {
    fn options(&self, names: Option<PegNames>) -> Result<ReadOptions> {
        let notation =
            Notation::chosen(given(&self.notation).as_deref(), given(&self.template).as_deref())?;
        let (first_peg, ignore_disks) =
            (self.first_peg.parse().ok(), !self.ignore_disks.is_empty());
        Ok(ReadOptions { notation, names, first_peg, ignore_disks, ..ReadOptions::default() })
    }
}

impl Engine {
    fn new(puzzle: Puzzle, language: Language) -> Engine {
        let setup = Setup::of(&puzzle, String::new());
        Engine { language, setup, puzzle, plan: None, game: None, report: None }
    }

    /// The answer to a question, both as JSON. A refusal is `{"refusal": words}`. During a search
    /// `is_due` is asked often, and whenever it says yes, `tell` gets the progress as JSON.
    pub fn answer(
        &mut self,
        question: &str,
        is_due: &dyn Fn() -> bool,
        tell: &dyn Fn(&str),
    ) -> String {
        let voice = phrases::voice(self.language);
        let hook = |Progress { depth, positions, .. }| {
            if positions > 0 && is_due() {
                tell(&json!({"progress": Narration::Searching { distance: depth, positions }.words(voice)}).to_string());
            }
            true
        };
        let budget =
            Budget { memory: MEMORY, threads: 1, effort: Effort::Needed, hook: Some(&hook) };
        let answer = match serde_json::from_str(question) {
            Ok(question) => self.ask(question, &budget).map_err(|error| error.words(voice)),
            Err(error) => Err(error.to_string()),
        };
        answer.unwrap_or_else(|refusal| json!({"refusal": refusal})).to_string()
    }

    fn voice(&self) -> Result<Voice> {
        PegNames::voice(
            self.setup.names()?.as_ref(),
            self.puzzle.pegs(),
            phrases::voice(self.language),
        )
    }

    fn open(&mut self, setup: Setup, found: Option<Found>, budget: &Budget) -> Result<Value> {
        let puzzle = setup.puzzle()?;
        if puzzle != self.puzzle {
            *self = Engine::new(puzzle, self.language);
        }
        self.setup = setup.following(&self.puzzle);
        let fits = |found: &Found| {
            self.plan.is_none() && found.setup.puzzle().is_ok_and(|other| other == self.puzzle)
        };
        if let Some(found) = found.filter(fits) {
            let optimality =
                if found.proved { Optimality::Proved } else { Optimality::Conjectured };
            self.plan = Some(self.puzzle.recall(
                play::read(&found.moves),
                found.method,
                optimality,
                budget,
            )?);
        }
        Ok(
            json!({"setup": self.setup, "setting": setting(&self.puzzle, &self.setup, &self.voice()?)?}),
        )
    }

    fn plan(&mut self, budget: &Budget) -> Result<&Plan> {
        if self.plan.is_none() {
            // The game can now learn from the plan what it may not have found by itself.
            self.plan = Some(self.puzzle.solve(budget)?);
            self.game.take_if(|game| game.plan().is_none());
        }
        Ok(self.plan.as_ref().expect("it was just made"))
    }

    /// The game at its start.
    fn game(&mut self, budget: &Budget) -> Result<&Game> {
        let game = match (self.game.take(), &self.plan) {
            (Some(game), _) => game,
            (None, Some(plan)) if self.puzzle.may_take_search() => {
                Game::knowing(self.puzzle.clone(), plan.clone())?
            }
            (None, _) => Game::new(self.puzzle.clone(), &budget.optional())?,
        };
        Ok(self.game.insert(game))
    }

    /// Makes the long search for a game, and keeps what that finds even if a part of it fails.
    fn search(&mut self, record: &Record, budget: &Budget) -> Result<Value> {
        let was_unknown = *self.game(budget)?.best() == Known::Unknown;
        let mut game = record.played_on(self.game(budget)?);
        let outcome = game.search(&Budget { effort: Effort::Prove, ..*budget });
        game.restart();
        game.forget_undone();
        // Without a formula, that plan is the one that solving the puzzle gives.
        if was_unknown && self.plan.is_none() {
            self.plan = game.plan().cloned();
        }
        self.game = Some(game);
        outcome.map_err(|error| Narration::SearchFailed { why: Shared::new(error) })?;
        Ok(json!({}))
    }

    /// The size of a solution, and how far that can be trusted.
    fn size(&self, count: Count) -> Caption {
        let (rules, optimality) = (self.puzzle.rules(), count.optimality);
        Caption::Size {
            size: rules.size(count.moves, count.cost),
            optimality,
            priced: rules.has_costs(),
        }
    }

    fn count(&self, budget: &Budget) -> Result<Narration> {
        let known = self.plan.as_ref().map(|plan| Ok(plan.count().clone()));
        match known.unwrap_or_else(|| self.puzzle.count(&budget.optional())) {
            Ok(count) => Ok(Narration::Answer { size: Shared::new(self.size(count)) }),
            Err(Error::NoSolution) => Ok(Narration::Unsolvable),
            Err(error) if error.is_search_limit() => Ok(Narration::Uncounted),
            Err(error) => Err(error),
        }
    }

    fn check(
        &mut self,
        attempt: &Attempt,
        search: bool,
        voice: &Voice,
        budget: &Budget,
    ) -> Result<Value> {
        let options = attempt.options(self.setup.names()?)?;
        let effort = if search { Effort::Prove } else { budget.effort };
        let report = self.game(budget)?.check(
            attempt.text.as_bytes(),
            &options,
            &Budget { effort, ..*budget },
        )?;
        let is_read = report.verdict != Verdict::Unreadable;
        let remarks = if is_read { report.remarks(&self.puzzle) } else { Vec::new() };
        let answer = json!({
            "verdict": report.verdict,
            "headline": report.headline(&self.puzzle).words(voice),
            "remarks": Value::from_iter(remarks.iter().map(|remark| remark.words(voice))),
            "waste": report.first_waste.as_ref().map(|waste| waste.step),
            "fault": report.error.as_ref().map(|fault| fault.step),
            "moves": report.moves,
            "unknown": !report.unknown.is_empty(),
        });
        self.report = is_read.then_some(report);
        Ok(answer)
    }

    fn watch(
        &mut self,
        step: &str,
        listed: &str,
        follow: Option<Follow>,
        budget: &Budget,
    ) -> Result<Value> {
        let (step, voice, puzzle) = (watch::read_step(step)?, &self.voice()?, self.puzzle.clone());
        let mut frame =
            watch::frame(&Timeline::of_plan(&puzzle, self.plan(budget)?), &step, listed, voice)?;
        if let Some(Follow { record, code }) = follow {
            let own = (puzzle.pegs() == 3 && puzzle.disk_set().is_distinct())
                .then(|| self.game(budget).map(|fresh| record.played_on(fresh)));
            let (own, plan) =
                (own.transpose()?.filter(|game| !game.made().is_empty()), self.plan(budget)?);
            frame["following"] = understand::following(&puzzle, plan, &step, &code, voice);
            frame["following"]["ownWay"] = own
                .and_then(|game| understand::graph(Scene::new(Timeline::of_game(&game)), voice))
                .into();
        }
        Ok(frame)
    }

    fn ask(&mut self, question: Question, budget: &Budget) -> Result<Value> {
        let voice = &self.voice()?;
        // A short search soon ends by itself. It shows no progress, so nobody cancels it and a move with it.
        let short = &Budget { hook: None, ..budget.optional() };
        match question {
            Question::Words { lang } => {
                self.language = Language::of_tag(&lang).unwrap_or_default();
                let voice = phrases::voice(self.language);
                let label = |(id, _): &(&'static str, _)| {
                    (id.trim_start_matches("Label-"), voice.message(id, &[]))
                };
                Ok(
                    json!({"lang": self.language.code(), "labels": Value::from_iter(Label::SIGNATURES.iter().map(label))}),
                )
            }
            Question::Open { setup, found } => self.open(setup, found.map(|found| *found), budget),
            Question::Edit { setup, change } => {
                let refused = |error| Narration::NotTaken { why: Shared::new(error) };
                let Changed { setup, remark } = change.apply(&setup).map_err(refused)?;
                let undoable = matches!(remark, Some(Narration::AlsoChanged { .. }));
                Ok(json!({"setup": setup, "words": remark.words(voice), "undoable": undoable}))
            }
            Question::Play { record, action } => {
                play::turn(record.played_on(self.game(short)?), action, voice, short)
            }
            Question::Standing { record } => {
                play::standing(&record.played_on(self.game(short)?), voice, short)
            }
            Question::Search { record } => self.search(&record, budget),
            Question::Count => Ok(json!({"summary": self.count(budget)?.words(voice)})),
            Question::Solve => {
                let count = self.plan(budget)?.count().clone();
                Ok(
                    json!({"cost": count.cost.to_string(), "summary": self.size(count).words(voice)}),
                )
            }
            Question::Explain => {
                let plan = self.plan(budget)?.clone();
                let sections = Explanation::new(&self.puzzle, plan, 1, budget)?.sections;
                Ok(
                    json!({"sections": Value::from_iter(sections.iter().map(|section| section.json(voice)))}),
                )
            }
            Question::Check { attempt, search } => self.check(&attempt, search, voice, budget),
            Question::Watch { step, listed, follow } => self.watch(&step, &listed, follow, budget),
            Question::Replay { step, listed } => match &self.report {
                Some(report) => watch::frame(
                    &Timeline::of_attempt(&self.puzzle, report),
                    &watch::read_step(&step)?,
                    &listed,
                    voice,
                ),
                None => Ok(json!({"refusal": Label::PasteFirst.words(voice)})),
            },
        }
    }
}
