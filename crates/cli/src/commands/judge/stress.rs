use crate::allowance::Allowance;
use crate::commands::{DONE, Exit};
use crate::error::{Result, bail};
use crate::output::{self, check_target, note, print};
use crate::program::{self, Built, Failure, Limits, ProgramArgs, Run, Source, Toolchain, section};
use crate::words::{Complaint, Notice, say};
use crate::{interrupt, progress, quantities};
use hanoi_core::{Budget, parse_bounded};
use hanoi_judge::{Input, Outcome, Problem};
use hanoi_words::{Line, Shared};
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// After this long, a failing input is made no smaller.
const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// Inputs of up to this many bytes are kept, to tell which traps the program has got past.
const SHORT_INPUT: usize = 1 << 10;

#[derive(clap::Args)]
#[command(after_help = "
  hanoi judge stress hdu2064 solution.cpp
  hanoi judge stress uva10795 --runs 500 -o failing.in -- python3 solution.py")]
pub struct Args {
    id: String,
    #[arg(long, value_name = "N", default_value = "60", allow_negative_numbers = true)]
    runs: String,
    #[arg(long, default_value = "1", allow_negative_numbers = true)]
    seed: String,
    #[arg(long, value_name = "TIME", value_parser = quantities::time)]
    timeout: Option<Duration>,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramArgs,
}

/// An input on which the program goes wrong.
struct Failing {
    input: String,
    expected: String,
    run: Run,
    fault: Shared,
}

struct Tester<'a> {
    problem: &'a Problem,
    command: &'a [OsString],
    /// The program that takes the place of the command, if it has come as a source file.
    built: Option<Built>,
    timeout: Duration,
    budget: Budget<'a>,
    /// The short inputs on which the program has been right.
    passed: RefCell<Vec<String>>,
    /// The first line of the last right output whose spaces or line ends are not the judge's.
    odd_line: Cell<Option<u64>>,
}

/// The first line of a right `output` whose spaces or line end differ from those of the `expected` one.
/// Another right list with other words cannot be compared.
fn first_odd_line(expected: &str, output: &str) -> Option<u64> {
    let layout = |text: &str| {
        let mut marks: Vec<u8> = text.replace("\r\n", "\n").into_bytes();
        marks.iter_mut().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| *byte = b'x');
        marks.dedup_by(|next, last| *next == b'x' && *last == b'x');
        marks
    };
    let [wanted, found] = [expected, output].map(layout);
    let count = |marks: &[u8], mark| memchr::memchr_iter(mark, marks).count() as u64;
    let same = wanted.iter().zip(&found).take_while(|(one, other)| one == other).count();
    (wanted != found && count(&wanted, b'x') == count(&found, b'x'))
        .then(|| count(&found[..same], b'\n') + 1)
}

impl Tester<'_> {
    fn attempt(&self, input: &str) -> Result<Option<Failing>> {
        let expected = self.problem.expected(input, &self.budget)?;
        let limits = Limits { time: self.timeout, bytes: 4 * expected.len() as u64 + (1 << 20) };
        let run = match &self.built {
            Some(built) => built.run(&[], input, limits)?,
            None => program::run(self.command, None, input, limits)?,
        };
        let check =
            || self.problem.check(input, &String::from_utf8_lossy(&run.output), None, &self.budget);
        let fault = match run.failure {
            Some(failure) => Shared::new(failure.notice()),
            None => match check() {
                Outcome::Ok(_) => {
                    self.odd_line
                        .set(first_odd_line(&expected, &String::from_utf8_lossy(&run.output)));
                    self.passed
                        .borrow_mut()
                        .extend((input.len() <= SHORT_INPUT).then(|| input.into()));
                    return Ok(None);
                }
                outcome => Shared::new(outcome),
            },
        };
        Ok(Some(Failing { input: input.into(), expected, run, fault }))
    }

    /// The smallest failure that can be found from the `first`, which the `input` gave.
    fn shrink(&self, input: Input, seed: u64, first: Failing) -> Result<Failing> {
        let (began, latest, mut smallest) = (Instant::now(), RefCell::new(None), first);
        let progress = progress::task(Notice::Shrinking, None);
        // An error of `None` means that the time is up.
        let mut fails = |input: &str| -> Result<bool, Option<crate::error::Error>> {
            (began.elapsed() < SHRINKING_TIME).then(|| progress.inc(1)).ok_or(None)?;
            Ok(self.attempt(input)?.map(|failing| latest.replace(Some(failing))).is_some())
        };
        let mut found = || smallest = latest.take().expect("an input has just failed");
        let ended = self.problem.shrink(input, seed, &mut fails, &mut found);
        match ended {
            Err(Some(error)) => return Err(error),
            Err(None) => note(Notice::ShrunkInPart),
            Ok(()) => {}
        }
        Ok(smallest)
    }

    /// The known trap that explains a failure.
    fn trap(&self, Failing { input, run, .. }: &Failing) -> Result<Option<Shared>> {
        // A trap may lie in the very first input, and the sample shows whether the rest is right.
        let is_untried = self.passed.borrow().is_empty() && self.problem.sample.0 != input;
        if is_untried && !run.failure.is_some_and(Failure::is_time_out) {
            self.attempt(self.problem.sample.0)?;
        }
        let output = String::from_utf8_lossy(&run.output);
        Ok(self.problem.trap(input, &output, &self.passed.borrow(), &self.budget))
    }
}

impl Args {
    /// The program, if the arguments are a source file.
    fn build(&self, command: &[OsString]) -> Result<Option<Built>> {
        match self.program.sources()[..] {
            _ if !command.is_empty() => Ok(None),
            [file] if let Some(toolchain) = Toolchain::of(file) => {
                let source = Source::open(file, toolchain, None)?;
                if let Some(line) = source.windows_line() {
                    note(Notice::OnlyOnWindows { line: Line(line) });
                }
                Ok(Some(source.build(Default::default())??))
            }
            _ => bail!(Complaint::OneSource),
        }
    }

    pub fn run(self) -> Result<Exit> {
        let (problem, command) = (hanoi_judge::find(&self.id)?, &self.program.command(false)?[..]);
        let runs = parse_bounded(&self.runs, "--runs", 1..=u32::MAX.into())? as u32;
        let seed = parse_bounded(&self.seed, "--seed", 0..=u64::MAX)?;
        let programs = program::files(command)
            .into_iter()
            .chain(self.program.sources().into_iter().map(PathBuf::from));
        self.output.as_deref().map(|path| check_target(path, programs)).transpose()?;
        let timeout = self.timeout.unwrap_or(2 * problem.time_limit());
        let budget = Allowance::new(None, false).quiet();
        // The folder of a build is removed also after Ctrl-C.
        let _deferred = command.is_empty().then(interrupt::defer);
        let (built, (passed, odd_line), mut layout) =
            (self.build(command)?, Default::default(), None);
        let tester = Tester { problem, command, built, timeout, budget, passed, odd_line };
        let progress = progress::task(Notice::Testing, Some(runs.into()));
        for (number, input) in (1..=runs).zip(problem.trials(seed)) {
            let Some(first) = tester.attempt(&input.text)? else {
                layout = layout.or(tester
                    .odd_line
                    .get()
                    .map(|line| Notice::Layout { number, line: Line(line) }));
                progress.inc(1);
                continue;
            };
            let text = first.input.clone();
            let failing = tester.shrink(input, seed, first)?;
            let trap = tester.trap(&failing)?.map(|trap| format!("\n{}", say(trap)));
            let Failing { input, expected, run, fault } = failing;
            let headline = match input == text {
                true => Notice::Fails { number, fault },
                false => Notice::FailsSmaller { number, fault },
            };
            let parts = [
                say(headline),
                section(Notice::Input, input.as_bytes()),
                section(Notice::Expected, expected.as_bytes()),
                run.sections(),
                trap.unwrap_or_default(),
            ];
            print(parts.concat())?;
            if let Some(path) = &self.output {
                output::save(Some(path), input)?;
            }
            return Ok(Exit(1));
        }
        print(say(Notice::Passes { runs }))?;
        layout.into_iter().for_each(note);
        DONE
    }
}
