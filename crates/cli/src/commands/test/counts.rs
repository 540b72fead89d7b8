//! Judges programs that print the number of moves.

use super::marks::{Fault, Marks};
use super::phrases::{Cause, Flaw};
use super::printout::Printout;
use crate::error::Result;
use hanoi_core::{Budget, ReadOptions, Style, UBig, excerpt};
use hanoi_judge::{Printed, answers};

/// What is wrong with a `printed` count. `before` is the count of the size before, if that was right.
fn miscount(printed: Option<Printed>, right: &UBig, before: Option<&UBig>) -> Option<Fault> {
    let Some(printed) = printed else { return Some(Fault::new(Cause::NoCount, Flaw::NoCount)) };
    (!printed.is(right)).then(|| {
        let (slip, found) = (printed.slip(right, before), excerpt(printed.0));
        let right = excerpt(&right.to_string());
        match slip {
            Some(slip) => Fault::new(Cause::Overflow, Flaw::Spoiled { found, right, slip }),
            None => Fault::new(Cause::WrongCount, Flaw::WrongCount { found, right }),
        }
    })
}

/// An output without its list of moves, whose numbers could be taken for the count.
fn beside_list(printout: &Printout, budget: &Budget) -> Result<String> {
    let report = Style::new(&ReadOptions::default()).verify(
        &printout.size.puzzle,
        &printout.text,
        budget,
    )?;
    let is_beside =
        |line: &u64| report.lines.is_none_or(|(first, last)| !(first..=last).contains(line));
    let lines = (1..).zip(printout.text.lines()).filter(|(line, _)| is_beside(line));
    let beside = || lines.map(|(_, text)| text).collect::<Vec<_>>().join("\n");
    Ok(report.stated_total.map_or_else(beside, |total| total.to_string()))
}

/// Judges the counts of all the `printouts` together, since only that shows where the answer stands.
pub fn judge(printouts: &[Printout], also_lists: bool, budget: &Budget) -> Result<Marks> {
    let text =
        |it: &Printout| if also_lists { beside_list(it, budget) } else { Ok(it.text.clone()) };
    let texts = printouts.iter().map(text).collect::<Result<Vec<_>>>()?;
    let all = printouts.iter().zip(&texts).map(|(printout, text)| hanoi_judge::Printout {
        disks: printout.size.disks(),
        text,
        right: &printout.size.count.cost,
    });
    let (mut marks, mut before) = (Marks::default(), None);
    for (printout, found) in printouts.iter().zip(answers(&all.collect::<Vec<_>>())) {
        let right = &printout.size.count.cost;
        let fault = printout.fault(miscount(found, right, before));
        before = fault.is_none().then_some(right);
        match fault {
            None => marks.passed.push(printout.size.disks()),
            Some(_) if marks.fault.is_some() => {}
            Some(fault) => marks.fault = Some(fault.of_run(&printout.size.puzzle, &printout.run)),
        }
    }
    Ok(marks)
}
