//! The puzzles that the page offers by name.

use crate::setup::Setup;

/// The name of every puzzle of plain disks.
pub(crate) const PLAIN: &str = "distinct";

/// Each name, with the options that make that puzzle. Without a start, it keeps its number of sizes.
fn all() -> [(&'static str, Setup); 7] {
    let none = Setup::default;
    let copies = || Setup { copies: "2".into(), ..none() };
    let between =
        |start: &str, goal: &str| Setup { start: start.into(), to: goal.into(), ..none() };
    [
        (PLAIN, none()),
        ("double", copies()),
        ("ordered", Setup { keep_order: "yes".into(), ..copies() }),
        ("bicolor", Setup { kind: "bicolor".into(), ..none() }),
        ("antwerp", Setup { kind: "antwerp".into(), ..none() }),
        ("london", Setup { heights: "3,2,1".into(), ..between("g,r/b/", "b/r/g") }),
        ("sorting", between("b,r/r,g/g,b", "r,r/g,g/b,b")),
    ]
}

/// The most sizes that a named puzzle takes over from the puzzle before it. More would be slow to solve.
const MOST_KEPT_SIZES: u64 = 8;

/// The sizes that it has otherwise.
pub(crate) const USUAL_SIZES: u64 = 3;

/// The puzzle with this name. It keeps the names of the pegs, and where it can also the rules and the number
/// of sizes of the `old` one.
pub(crate) fn chosen(name: &str, old: &Setup) -> Setup {
    let named = all().into_iter().find(|(known, _)| *known == name).unwrap_or_default().1;
    let sizes = old.start.parse().ok().filter(|sizes| (1..=MOST_KEPT_SIZES).contains(sizes));
    let start = match named.start.is_empty() {
        true => sizes.unwrap_or(USUAL_SIZES).to_string(),
        false => named.start.clone(),
    };
    let fresh = Setup { start, rules: "classic".into(), ..named };
    let (pegs, rules, names) = (old.pegs.clone(), old.rules.clone(), old.names.clone());
    let kept = Setup { pegs, rules, names, ..fresh.clone() };
    if kept.puzzle().is_ok() { kept } else { fresh }
}

/// The name of the puzzle of a setup, or `own`.
pub(crate) fn name_of(setup: &Setup) -> &'static str {
    let has_plain_disks =
        setup.puzzle().and_then(|it| it.start_position()).is_ok_and(|it| it.is_plain());
    let form = |setup: &Setup| {
        [&setup.copies, &setup.keep_order, &setup.kind, &setup.heights].map(String::clone)
    };
    let fits = |(name, named): &(&str, Setup)| match *name {
        PLAIN => has_plain_disks,
        _ => form(named) == form(setup) && (named.start.is_empty() || named.start == setup.start),
    };
    all().into_iter().find(fits).map_or("own", |(name, _)| name)
}

/// Whether a setup is that of a named puzzle which has its own start and goal.
pub(crate) fn is_fixed(setup: &Setup) -> bool {
    all().iter().any(|(_, named)| named.start == setup.start && named.to == setup.to)
}
