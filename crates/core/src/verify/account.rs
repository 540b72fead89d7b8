//! The account of a reading: how a list was understood or why it was not, in words and as options.

use super::attempt::{Attempt, Outcome};
use super::binding::Binding;
use super::describe::line_range;
use super::replay::Replay;
use super::{Context, Note, Report, Verdict};
use crate::{Notation, Peg, ReadOptions, Result, counted, excerpt};
use hanoi_read::{Doubt, Form, Label, List, Name, Obstacle};

type Spellings = [(Label, String)];

fn quoted(Doubt { line, text }: &Doubt) -> String {
    format!("'{}' on line {line}", excerpt(text))
}

/// The advice for pegs whose names are not known.
fn name_the_pegs(spellings: &Spellings) -> String {
    let names: Vec<String> = spellings.iter().map(|(_, spelling)| excerpt(spelling)).collect();
    format!("put the names in order from left to right in --peg-names {}", names.join(","))
}

fn why(obstacle: &Obstacle, spellings: &Spellings, options: &ReadOptions) -> String {
    match obstacle {
        Obstacle::Bytes(line) => options.encoding.objection(*line),
        Obstacle::Mismatch(doubt) if options.strict => format!(
            "{} is not in the notation that the prompt asks for, and the reading is strict",
            quoted(doubt)
        ),
        Obstacle::Mismatch(Doubt { line, text }) => format!(
            "line {line} does not match the notation: '{}'; fix it, or leave out --notation and \
             --template",
            excerpt(text)
        ),
        Obstacle::NoMoves => {
            "the text holds no move outside its comments and examples; write each \
             like 'A->C', or give the names of the pegs with --peg-names or the wording with \
             --template"
                .into()
        }
        Obstacle::OnlyThinking => "the text has thinking and no answer after it; the thinking is \
             never judged, but 'hanoi verify --all' reports on its lists"
            .into(),
        Obstacle::Broken(doubt) => format!(
            "{} stands among the moves but is not one move; fix it, or start it with // if it is \
             a remark",
            quoted(doubt)
        ),
        Obstacle::Aside(doubt) => format!(
            "{} may be a move or a remark; start it with // if it is a remark, or write it like \
             the other moves",
            quoted(doubt)
        ),
        Obstacle::Correction(doubt) => format!(
            "{} may take back earlier moves, and it is not clear which; start with // each line \
             that is not to count",
            quoted(doubt)
        ),
        Obstacle::OutOfOrder(doubt) => format!(
            "{} is not the next step; write the moves in their order, one a row",
            quoted(doubt)
        ),
        Obstacle::Stranger(doubt) => {
            format!(
                "{} has a peg whose name is not known; {}",
                quoted(doubt),
                name_the_pegs(spellings)
            )
        }
        Obstacle::Scattered => "a few lines look like moves, but they do not form one list; write \
             every move in the same way, like 'A->C', or give the wording with --template"
            .into(),
    }
}

/// The list's own names for the pegs, from the left, if it uses them all, they are of one kind, and
/// they are not numbers or A, B, C.
fn own_names(spellings: &Spellings, binding: &Binding, context: &Context) -> Option<String> {
    let is_own = |(label, _): &(Label, String)| match label.name() {
        Name::Letter(letter) => binding.peg(*label) != Peg(letter),
        name => !matches!(name, Name::Number(_)),
    };
    let kind = |(label, _): &(Label, String)| std::mem::discriminant(&label.name());
    let are_alike = spellings.windows(2).all(|two| kind(&two[0]) == kind(&two[1]));
    let name = |peg| spellings.iter().find(|(label, _)| binding.peg(*label) == peg);
    let names: Vec<&str> =
        Peg::all(context.puzzle.pegs()).map(|peg| Some(&*name(peg)?.1)).collect::<Option<_>>()?;
    let are_all = spellings.len() == names.len() && context.options.names.is_none();
    (are_all && are_alike && spellings.iter().any(is_own)).then(|| names.join(","))
}

/// The report on a text or a list that has no single reading.
pub(super) fn unreadable(why: String, context: &Context) -> Result<Report> {
    Ok(Report {
        verdict: Verdict::Unreadable,
        read_as: why,
        read_options: Vec::new(),
        ..empty(context)?
    })
}

pub(super) fn obstructed(obstacle: &Obstacle, context: &Context) -> Result<Report> {
    unreadable(why(obstacle, &[], context.options), context)
}

/// The report on no moves at all.
pub(super) fn empty(context: &Context) -> Result<Report> {
    let report = Replay::new(context, Binding::plain(context)).report(context)?;
    Ok(Report { read_as: "no moves".into(), read_options: context.options.arguments(), ..report })
}

/// The report on a list. Every line in scope has `form`, if there is one.
pub(super) fn of_list(
    list: List<Attempt>,
    form: Option<Form>,
    context: &Context,
) -> Result<Report> {
    let (options, spellings) = (context.options, &list.spellings[..]);
    let refuse = |why| unreadable(why, context);
    if !options.allows(spellings, context.puzzle.pegs()) {
        return refuse(
            "the pegs do not have the names that the prompt gives them, and the reading is strict"
                .into(),
        );
    }
    let (mut report, binding, is_one_of_several) = match (list.listener.outcome()?, &list.doubt) {
        // A doubt that comes after an illegal move changes nothing.
        (Outcome::Agreed(report, binding, several), doubt)
            if doubt.is_none() || report.error.is_some() =>
        {
            (*report, binding, several)
        }
        (_, Some(doubt)) => return refuse(why(doubt, spellings, options)),
        (Outcome::Disagreed(both), _) if both[0].1.first_peg != both[1].1.first_peg => {
            let [from_one, from_zero] = both.map(|(report, _)| {
                format!("{} after {}", report.verdict, counted(report.moves, "legal move"))
            });
            return refuse(format!(
                "the pegs may be numbered from 0 or from 1, and the list is {from_zero} one way \
                 and {from_one} the other; say which with --first-peg 0|1"
            ));
        }
        (Outcome::Leap(line), _) => {
            return refuse(format!(
                "the position on line {line} is not one move from the one before it, or from the \
                 start; print every position with the pegs in the same order, or print the moves"
            ));
        }
        _ => {
            return refuse(format!(
                "it is not clear which pegs the list on line {} means; {}, or say how many pegs \
                 there are with --pegs",
                list.lines.0,
                name_the_pegs(spellings)
            ));
        }
    };
    let is_numbered = spellings.iter().any(|(label, _)| matches!(label.name(), Name::Number(_)));
    let (first_peg, names) = (binding.first_peg, own_names(spellings, &binding, context));
    let kind = if list.bracketed { "a bracketed list of " } else { "" };
    let count = counted(list.len, if list.of_positions { "position" } else { "move" });
    let details = [
        Some(format!("{kind}{count} on {}", line_range(list.lines))),
        (!list.of_positions).then(|| match list.names_disks && !options.ignore_disks {
            true if list.disks_from_zero => "with their disks counted from 0".into(),
            true => "with their disks".into(),
            false => "by pegs alone".into(),
        }),
        is_numbered.then(|| format!("pegs numbered from {first_peg} (so {first_peg} is A)")),
        names.as_ref().map(|names| {
            format!("with the pegs {} from left to right", excerpt(&names.replace(',', ", ")))
        }),
        is_one_of_several
            .then(|| "though another naming of the pegs gives the same verdict".into()),
        Some(format!("beginning '{}'", excerpt(&list.opening))),
    ];
    report.read_as = details.into_iter().flatten().collect::<Vec<String>>().join(", ");
    let same = ReadOptions {
        notation: options.exact_notation().cloned().or_else(|| form.map(Notation::of_form)),
        names: options.names.clone().or_else(|| names?.parse().ok()),
        first_peg: if is_numbered { Some(first_peg) } else { options.first_peg },
        ..*options
    };
    report.read_options = same.arguments();
    let notes = [(Note::Abridged, list.abridged), (Note::CutOff, list.cut_off)];
    report.notes.extend(notes.into_iter().filter_map(|(note, holds)| holds.then_some(note)));
    Ok(report)
}
