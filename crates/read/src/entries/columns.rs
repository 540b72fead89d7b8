//! Which slots of a shape are the pegs, the disk and the step.
//!
//! Cues decide first. The rest is decided by the columns that the slots form over many records of
//! the shape, so that one line is never read differently from its neighbours.

use crate::phrases::Phrase;
use crate::phrases::cues::Cue;
use crate::terms::Options;
use crate::terms::claim::Label;
use crate::tokens::words::Word;
use crate::tokens::{Kind, Token};

/// A record with more slots than this is no move, unless cues say so.
const MOST_COLUMNS: usize = 8;

/// The indexes of slots.
#[derive(Clone, Copy)]
pub(crate) struct Roles {
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    pub disks_from_zero: bool,
}

/// Some records of one shape.
pub(crate) struct Sample<'a> {
    pub rows: Vec<&'a Phrase>,
    /// For each, whether anything but a record of this shape comes right before it.
    pub after_gap: Vec<bool>,
    pub in_series: bool,
    pub options: &'a Options,
}

impl Sample<'_> {
    pub(crate) fn roles(&self) -> Option<Roles> {
        let slots = &self.rows[0].slots;
        let (from, to) = self.pegs()?;
        let numbers =
            (0..slots.len()).filter(|&at| Some(at) != from && at != to && self.is_numeric(at));
        let cued = |cue| numbers.clone().filter(move |&at| slots[at].cue == cue);
        let is_step = |&at: &usize| match self.is_bracketed_triple() {
            true => self.counts_past_disks(at),
            false => self.is_step(at),
        };
        let step = cued(Cue::Step).chain(cued(Cue::None)).find(is_step);
        // In a bare triple the number that is not a peg is the disk, whatever it is.
        let is_disk = |&at: &usize| {
            Some(at) != step
                && !self.counts_copies(at)
                && (self.is_triple() || from.is_none() && self.has_columns() || self.fits_disks(at))
        };
        let disk = cued(Cue::Disk)
            .next_back()
            .or_else(|| cued(Cue::None).rev().chain(cued(Cue::From)).find(is_disk));
        let times = |number: usize| {
            disk.map_or(0, |at| self.numbers(at).filter(|&disk| disk as usize == number).count())
        };
        let disks_from_zero = times(0) >= times(1).max(1) && times(self.options.largest()) == 0;
        (from.or(disk).is_some() && self.knows_pegs(from.unwrap_or(to), to)).then_some(Roles {
            from,
            to,
            disk,
            step,
            disks_from_zero,
        })
    }

    /// Whether it has enough rows to show columns. One is all that a puzzle of one disk can have.
    pub(crate) fn has_columns(&self) -> bool {
        let row = self.rows[0];
        self.rows.len() > 1
            || self.options.disks == 1 && row.slots.len() <= 4 && !row.is_bracketed()
    }

    fn column(&self, at: usize) -> impl Iterator<Item = Kind> {
        self.rows.iter().map(move |row| row.slots[at].kind)
    }

    fn numbers(&self, at: usize) -> impl Iterator<Item = u32> + Clone {
        self.rows.iter().filter_map(move |row| row.slots[at].number())
    }

    fn is_numeric(&self, at: usize) -> bool {
        self.numbers(at).count() == self.rows.len()
    }

    fn is_constant(&self, at: usize) -> bool {
        self.column(at).all(|kind| kind == self.rows[0].slots[at].kind)
    }

    /// The token after a slot, in the first row.
    fn after(&self, at: usize) -> Option<&Token> {
        self.rows[0].tokens.get(self.rows[0].slots[at].at + 1)
    }

    /// Whether a number says which of several equal disks moves, as in "第2个小盘". That is not its size.
    fn counts_copies(&self, at: usize) -> bool {
        !self.options.sizes.is_empty()
            && self.after(at).and_then(Token::word) == Some(Word::Counter)
    }

    fn is_triple(&self) -> bool {
        let row = self.rows[0];
        row.slots.len() == 3 && row.link.is_none() && !row.is_worded()
    }

    /// Whether it looks like `[disk, from, to]`, whose disks may count up as steps do.
    fn is_bracketed_triple(&self) -> bool {
        let row = self.rows[0];
        let is_in_bracket =
            row.tokens[..row.slots[0].at].last().is_some_and(|last| last.kind == Kind::Open(b'['))
                && self.after(0).is_some_and(|next| next.kind != Kind::Close(b'['));
        self.is_triple() && (self.in_series || is_in_bracket)
    }

    /// Whether a column counts the rows from 0 or 1, and there are too many for it to be the disk.
    fn counts_past_disks(&self, at: usize) -> bool {
        let rows = self.rows.len() as u32;
        self.rows.len() > self.options.largest()
            && (self.numbers(at).eq(0..rows) || self.numbers(at).eq(1..=rows))
    }

    /// In how many rows two columns are not two different pegs, numbered from 0 or from 1.
    fn misfits(&self, (from, to): (usize, usize)) -> usize {
        let with_first = |first: u32| {
            let is_peg = |kind| match kind {
                Kind::Number(_) if self.options.mixes_labels() => self.options.is_in_range(kind),
                Kind::Number(number) => (first..first + self.options.pegs as u32).contains(&number),
                _ => true,
            };
            self.column(from)
                .zip(self.column(to))
                .filter(|&(from, to)| from == to || !is_peg(from) || !is_peg(to))
                .count()
        };
        with_first(0).min(with_first(1))
    }

    /// The columns of the source and the target.
    fn pegs(&self) -> Option<(Option<usize>, usize)> {
        let (row, rows) = (self.rows[0], self.rows.len());
        let Some(link) = row.link else {
            let (from, to) = (row.slots.len() <= MOST_COLUMNS).then(|| self.uncued_pegs())??;
            // The source may come last, after its cue.
            let is_backward = row.slots[to].cue == Cue::From && row.slots[from].cue != Cue::From;
            return Some(if is_backward { (Some(to), from) } else { (Some(from), to) });
        };
        let from = match link.from {
            // A number without a cue is the source only if it passes for a peg: "Move 1 to 3".
            Some(from) if row.slots[from].cue != Cue::From && self.is_numeric(from) => {
                Some(from).filter(|&from| 4 * self.misfits((from, link.to)) <= rows + 2)
            }
            // On three pegs a disk soon goes to the peg with its own number. In "Move disk 1 to 3",
            // a number that never does is the source.
            None if self.options.pegs == 3 && rows >= 4 && self.is_numeric(link.to) => {
                link.to.checked_sub(1).filter(|&from| self.misfits((from, link.to)) == 0)
            }
            from => from,
        };
        Some((from, link.to))
    }

    /// The two columns of letters or names, or else two columns of numbers that fit the pegs.
    fn uncued_pegs(&self) -> Option<(usize, usize)> {
        let slots = &self.rows[0].slots;
        let free: Vec<usize> = (0..slots.len()).filter(|&at| slots[at].may_be_peg()).collect();
        let (numbers, mut labels): (Vec<usize>, Vec<usize>) =
            free.iter().partition(|&&at| self.numbers(at).count() > 0);
        // A letter that never changes is a word, if a word follows it or its case is not the pegs'.
        let is_small = |at: usize| matches!(slots[at].kind, Kind::Letter(b'a'..=b'z'));
        let is_word = |at: usize, last: usize| {
            self.is_constant(at)
                && (self.after(at).is_some_and(|next| next.word().is_some())
                    || is_small(at) != is_small(last))
        };
        while let [_, _, .., last] = labels[..]
            && let Some(word) = labels.iter().position(|&at| is_word(at, last))
        {
            labels.remove(word);
        }
        match labels[..] {
            [from, to] => Some((from, to)),
            _ if self.options.mixes_labels() => self.best_pair(&free),
            [] => self.best_pair(&numbers),
            [word] if self.is_constant(word) => self.best_pair(&numbers),
            _ => None,
        }
    }

    /// The last two of some columns, unless they often fail as pegs and another two never do.
    fn best_pair(&self, columns: &[usize]) -> Option<(usize, usize)> {
        let neighbours = columns.windows(2).rev().map(|two| (two[0], two[1]));
        let mut pairs = neighbours.chain(columns.windows(3).map(|three| (three[0], three[2])));
        let last = pairs.next()?;
        let better = pairs.find(|&pair| self.misfits(pair) == 0).filter(|_| self.misfits(last) > 1);
        better.or(Some(last)).filter(|&pair| 2 * self.misfits(pair) <= self.rows.len())
    }

    /// Whether a column counts up, and starts again only after a gap. One that cannot be the disk
    /// may also slip now and then.
    fn is_step(&self, at: usize) -> bool {
        let (slots, pairs) = (&self.rows[0].slots, self.rows.len() - 1);
        if pairs == 0 {
            let is_marked = self
                .after(at)
                .is_some_and(|next| next.is_punctuation() && next.kind != Kind::Comma);
            return slots[at].cue == Cue::Step || at == 0 && is_marked;
        }
        let rises = || self.numbers(at).zip(self.numbers(at).skip(1)).map(|(one, next)| one < next);
        let gaps = || self.after_gap[1..].iter().copied();
        let gaps_are_rare = 2 * gaps().filter(|&gap| gap).count() <= self.rows.len();
        let (up, fitting) = (
            rises().filter(|&up| up).count(),
            rises().zip(gaps()).filter(|&(up, gap)| up || gap && gaps_are_rare).count(),
        );
        let cannot_be_disk = slots[at].cue == Cue::Step
            || slots.iter().any(|slot| slot.cue == Cue::Disk)
            || self.numbers(at).any(|number| number as usize > self.options.largest());
        if cannot_be_disk {
            up > 0 && 3 * fitting >= 2 * pairs
        } else {
            let has_stop = self.after(at).is_some_and(|next| next.kind == Kind::Stop);
            fitting == pairs && 2 * up + usize::from(has_stop) > pairs
        }
    }

    /// Whether a column changes, and mostly stays among the disks.
    fn fits_disks(&self, at: usize) -> bool {
        let fitting =
            self.numbers(at).filter(|&disk| disk as usize <= self.options.largest()).count();
        !self.is_constant(at) && 2 * fitting >= self.rows.len()
    }

    /// Whether some row has known pegs, or else a few unknown words take turns as pegs do.
    fn knows_pegs(&self, from: usize, to: usize) -> bool {
        let mut words: Vec<Kind> = Vec::new();
        for kind in self.column(from).chain(self.column(to)) {
            words.extend((!words.contains(&kind)).then_some(kind));
        }
        let is_known = |(from, to)| !self.options.labels([from, to]).contains(&Label::UNKNOWN);
        self.column(from).zip(self.column(to)).any(is_known)
            || (3..=self.options.pegs).contains(&words.len())
    }
}
