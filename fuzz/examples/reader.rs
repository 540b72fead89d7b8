//! Any bytes get a report that is safe to print and keeps the promises of the reader.

#![no_main]

use hanoi_core::{
    Account, Budget, Effort, ListReport, Mend, Notation, Puzzle, ReadOptions, Report, Spec, Verdict,
};

const BUDGET: Budget = Budget { memory: 1 << 28, threads: 1, effort: Effort::Quick, hook: None };

fn puzzle(start: &str, pegs: &str, rules: &str) -> Puzzle {
    let (pegs, rules) = (Some(pegs.into()), Some(rules.into()));
    Puzzle::parse(&Spec { start: start.into(), pegs, rules, ..Spec::default() }).unwrap()
}

fn gist(report: &Report) -> (Verdict, u64, Option<u64>) {
    (report.verdict, report.moves, report.error.as_ref().map(|fault| fault.step))
}

/// One text under one set of options.
struct Case<'a> {
    text: &'a [u8],
    puzzle: Puzzle,
    options: ReadOptions,
}

impl Case<'_> {
    fn verify(&self, text: &[u8], options: &ReadOptions) -> Report {
        self.puzzle.verify(text, options, &BUDGET).unwrap()
    }

    fn lists(&self, puzzle: &Puzzle) -> Vec<ListReport> {
        puzzle.verify_all(self.text, &self.options, &BUDGET).unwrap()
    }

    /// Another start, goal and rules find the same lists, judge the same one, and ignore the same.
    fn is_blind(&self, other: &Puzzle) {
        let reading = |list: ListReport| (list.lines, list.scope, list.judged, list.report.ignored);
        let [one, other] = [&self.puzzle, other]
            .map(|puzzle| Vec::from_iter(self.lists(puzzle).into_iter().map(reading)));
        assert_eq!(one, other);
    }

    /// A move on a last line of its own is played or is listed as ignored, if it is in scope.
    fn loses_nothing(&self) {
        let text = [self.text, b"\nMove disk 1 from A to C"].concat();
        let line = text.iter().filter(|&&byte| byte == b'\n').count() as u64 + 1;
        let lists = self.puzzle.verify_all(&text[..], &self.options, &BUDGET).unwrap();
        let judged = lists.iter().find(|list| list.judged).unwrap();
        let lower = self.text.to_ascii_lowercase();
        let has_tag = [&b"think"[..], b"thought", b"reasoning", b"answer", b"channel"]
            .iter()
            .any(|tag| lower.windows(tag.len()).any(|bytes| bytes == *tag));
        if judged.report.verdict != Verdict::Unreadable
            && !has_tag
            && judged.report.ignored.len() < 100
        {
            assert!(
                judged.lines.is_some_and(|(_, last)| last == line)
                    || judged.report.ignored.contains(&line)
            );
        }
    }

    /// The options of a reading repeat it, and two numberings are refused only if they differ.
    fn has_one_verdict(&self, report: &Report) {
        let mut options = self.options.clone();
        for pair in report.read_options.chunks(2) {
            match &*pair[0] {
                "--notation" => options.notation = Some(pair[1].parse().unwrap()),
                "--template" => {
                    options.notation = Some(Notation::Template(pair[1].parse().unwrap()))
                }
                "--peg-names" => options.names = Some(pair[1].parse().unwrap()),
                _ => options.first_peg = Some(pair[1].parse().unwrap()),
            }
        }
        assert_eq!(gist(&self.verify(self.text, &options)), gist(report), "{options:?}");
        if matches!(report.read_as, Account::Numbering { .. }) {
            let with = |first| ReadOptions { first_peg: Some(first), ..options.clone() };
            let [zero, one] = [0, 1].map(|first| gist(&self.verify(self.text, &with(first))));
            assert!(zero != one || zero.0 == Verdict::Unreadable);
        }
    }

    /// Options that the second look suggests for the whole text make it a solution.
    fn suggests_what_works(&self, report: &Report) {
        let Account::Sighted { mend, .. } = &report.read_as else { return };
        let (template, names) = match mend {
            Mend::Names { names, whole: true } => (None, Some(names)),
            Mend::Template { template, whole: true } => (Some(template), None),
            Mend::Both { template, names, whole: true } => (Some(template), Some(names)),
            _ => return,
        };
        let options = ReadOptions {
            notation: template.map(|template| Notation::Template(template.parse().unwrap())),
            names: names.map(|names| names.parse().unwrap()),
            ..ReadOptions::default()
        };
        assert!(self.verify(self.text, &options).verdict.is_solution());
    }

    /// In a named notation nothing is ignored, and no other list stands beside the one.
    fn is_strict(&self, report: &Report) {
        assert!(
            report.ignored.is_empty() && !report.notes.contains(&hanoi_core::Note::SeveralLists)
        );
    }

    /// Lines that end in a lone carriage return never take the fast path.
    fn is_the_same_on_the_slow_path(&self, report: &Report) {
        let slow: Vec<u8> =
            self.text.iter().map(|&byte| if byte == b'\n' { b'\r' } else { byte }).collect();
        assert_eq!(&self.verify(&slow, &self.options), report);
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    // The fast path begins only after many lines, so now and then the first ones are repeated.
    let head = text.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
    let repeats = if choice & 0xc0 == 0xc0 && head < 100 { 300 } else { 0 };
    let text = &[&text[..head].repeat(repeats), text].concat();
    let (start, other_start, pegs) =
        [("3", "1/3/2", "3"), ("2", "/2/1", "3"), ("3,1/2/", "3", "3"), ("2", "1//2/", "4")]
            [usize::from(choice & 3)];
    let notation = Notation::NAMED.get(usize::from(choice >> 3 & 15)).map(|named| named.1.clone());
    let has_names = choice & 7 == 4 && notation != Some(Notation::Triples);
    let options = ReadOptions {
        notation,
        names: has_names.then(|| "x,7,右 é".parse().unwrap()),
        ..ReadOptions::default()
    };
    let case = Case { text, puzzle: puzzle(start, pegs, "classic"), options };

    let report = case.verify(text, &case.options);
    let words = report.describe(&case.puzzle, hanoi_core::Voice::plain());
    assert!(!words.contains(|c: char| c.is_control() && c != '\n'));
    case.is_blind(&puzzle(other_start, pegs, "cyclic"));
    case.has_one_verdict(&report);
    case.suggests_what_works(&report);
    if case.options.notation.is_some() {
        case.is_strict(&report);
    }
    if !text.contains(&b'\r') && !matches!(text[..], [0xff | 0xfe, ..]) {
        case.loses_nothing();
        case.is_the_same_on_the_slow_path(&report);
    }
});
