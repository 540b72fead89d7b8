//! Checks each catalogue against all that the crates can say.

use super::{Complaint, Notice, Usage, flag, help};
use crate::commands::test::phrases::{Flaw, Mark, Observation};
use clap::CommandFactory;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use hanoi_core::*;
use hanoi_draw::{Caption, Sheet};
use hanoi_explain::{Cell, Comment, Leg, Outline, Point, Purpose, Span, Topic, Way};
use hanoi_judge::{Expected, Finding, Slip, Trap};
use hanoi_page::{Aspect, Label, Narration};
use std::collections::{BTreeMap, BTreeSet};

macro_rules! signatures {
    ($($name:ty),*) => { [$(<$name>::SIGNATURES),*].concat() };
}

fn signatures() -> Vec<hanoi_words::Signature> {
    let errors = signatures!(Mistake, Excess, Capacity, Subject, Hint, Failure);
    let reports = signatures!(Account, Advice, Detail, Headline, Lines, Mend, Remark, Written);
    let reasons = signatures!(Cell, Comment, Leg, Outline, Point, Purpose, Span, Topic, Way);
    let shown = signatures!(
        Instruction,
        Objection,
        Phrase,
        Title,
        Caption,
        Sheet,
        Aspect,
        Label,
        Narration
    );
    let judge = signatures!(Expected, Finding, Slip, Trap, Flaw, Mark, Observation);
    [errors, reports, reasons, shown, judge, signatures!(Complaint, Notice, Play, Usage)].concat()
}

type Catalogue = BTreeMap<&'static str, Pattern<&'static str>>;

fn parsed(language: Language) -> Catalogue {
    let entries = fluent_syntax::parser::parse(language.catalogue()).unwrap().body.into_iter();
    let message = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.unwrap())),
        _ => None,
    };
    entries.filter_map(message).collect()
}

/// The variables, as `$name`, and the options, as `--name`, in any branch of a message.
fn used(pattern: &Pattern<&str>, catalogue: &Catalogue) -> BTreeSet<String> {
    fn inline(part: &InlineExpression<&str>, catalogue: &Catalogue) -> BTreeSet<String> {
        match part {
            InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
            InlineExpression::MessageReference { id, .. } => used(&catalogue[id.name], catalogue),
            InlineExpression::FunctionReference { id, arguments } => {
                let option = match &arguments.positional[0] {
                    InlineExpression::StringLiteral { value } if id.name == "OPTION" => {
                        Some(format!("--{value}"))
                    }
                    _ => None,
                };
                arguments
                    .positional
                    .iter()
                    .flat_map(|part| inline(part, catalogue))
                    .chain(option)
                    .collect()
            }
            _ => BTreeSet::new(),
        }
    }
    let of = |element: &PatternElement<&str>| match element {
        PatternElement::Placeable { expression: Expression::Inline(part) } => {
            inline(part, catalogue)
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let branches = variants.iter().flat_map(|variant| used(&variant.value, catalogue));
            branches.chain(inline(selector, catalogue)).collect()
        }
        PatternElement::TextElement { .. } => BTreeSet::new(),
    };
    pattern.elements.iter().flat_map(of).collect()
}

fn options(command: &clap::Command) -> BTreeSet<String> {
    let own = command.get_arguments().filter_map(|arg| flag(arg.get_long()?, None));
    own.chain(command.get_subcommands().flat_map(options)).collect()
}

#[test]
fn every_catalogue_has_every_message_with_its_variables() {
    let (english, options) =
        (parsed(Language::English), options(&crate::Cli::<crate::Described>::command()));
    for language in Language::ALL {
        let catalogue = parsed(language);
        assert!(catalogue.keys().eq(english.keys()), "{language:?}");
        for (id, fields) in signatures() {
            let pattern = catalogue.get(id).unwrap_or_else(|| panic!("{language:?} lacks {id}"));
            let (mut found, mut wanted) = (used(pattern, &catalogue), BTreeSet::new());
            found.retain(|name| !options.contains(name));
            wanted.extend(fields.iter().map(|field| format!("${field}")));
            // The kind of a system's error only chooses a translation.
            wanted.retain(|name| {
                (language, id, &name[..]) != (Language::English, "Failure-System", "$kind")
            });
            assert_eq!(found, wanted, "{language:?}: {id}");
        }
    }
    let declared: BTreeSet<&str> = signatures().iter().map(|(id, _)| *id).collect();
    let is_of_enum = |id: &&&str| id.starts_with(char::is_uppercase);
    assert!(english.keys().filter(is_of_enum).eq(&declared));
}

#[test]
fn every_command_option_and_problem_is_described_in_every_language() {
    for language in Language::ALL {
        let voice = Voice::new(language, flag);
        help::with_help(crate::Cli::<crate::Described>::command(), &voice).debug_assert();
        for problem in hanoi_judge::problems() {
            assert!(!problem.title(&voice).is_empty() && !problem.limits(&voice).is_empty());
            assert!(!problem.input(&voice).is_empty() && !problem.output(&voice).is_empty());
        }
    }
}
