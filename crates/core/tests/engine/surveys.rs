use crate::oracle::*;
use hanoi_core::{
    Budget, Error, Excess, Levels, Peg, Position, Puzzle, Result, Rules, Store, Survey, Team,
};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};

/// A rank that is a thread, with a channel to and from each rank.
struct Rank {
    number: usize,
    to: Vec<Sender<Vec<u8>>>,
    from: Vec<Receiver<Vec<u8>>>,
}

impl Team for Rank {
    fn rank(&self) -> usize {
        self.number
    }

    fn ranks(&self) -> usize {
        self.to.len()
    }

    fn exchange(&self, parcels: Vec<Vec<u8>>) -> Result<Vec<Vec<u8>>> {
        self.to.iter().zip(parcels).for_each(|(to, parcel)| drop(to.send(parcel)));
        self.from.iter().map(|from| from.recv().map_err(|_| Error::Cancelled)).collect()
    }
}

type Part = VecDeque<Vec<u8>>;

/// Gives the records of an earlier save, and keeps those of each level.
struct Memory {
    earlier: Part,
    saves: Vec<(usize, Part)>,
    resumed: Option<usize>,
    asked: std::cell::Cell<usize>,
}

impl Store for Memory {
    fn read(&mut self) -> Result<Option<Vec<u8>>> {
        Ok(self.earlier.pop_front())
    }

    fn resumed(&mut self, level: usize) {
        self.resumed = Some(level);
    }

    fn is_due(&self) -> bool {
        (self.asked.replace(self.asked.get() + 1) + 2).is_power_of_two()
    }

    fn save(
        &mut self,
        level: usize,
        records: &mut dyn Iterator<Item = std::io::Result<Vec<u8>>>,
    ) -> Result<()> {
        self.saves.push((level, records.collect::<std::io::Result<_>>()?));
        Ok(())
    }
}

type Found = (Levels, Vec<Position>);

/// What a team finds from the `parts` of a save, and the store of each rank afterwards.
fn together(puzzle: &Puzzle, ranks: usize, parts: &[Part]) -> (Found, Vec<Memory>) {
    let mut team: Vec<_> =
        (0..ranks).map(|number| Rank { number, to: vec![], from: vec![] }).collect();
    for (sender, receiver) in (0..ranks).flat_map(|a| (0..ranks).map(move |b| (a, b))) {
        let (to, from) = channel();
        team[sender].to.push(to);
        team[receiver].from.push(from);
    }
    let search = |rank: Rank| {
        let earlier = parts.iter().skip(rank.number).step_by(ranks).flatten().cloned().collect();
        let mut store = Memory { earlier, saves: Vec::new(), resumed: None, asked: 0.into() };
        let survey = Survey { team: &rank, store: Some(&mut store), farthest: true };
        let found = puzzle.survey(survey, &Budget { threads: 1, ..Budget::default() }).unwrap();
        ((found.levels.clone(), found.farthest().collect()), store)
    };
    let (mut found, stores): (Vec<Found>, _) = std::thread::scope(|scope| {
        let threads: Vec<_> = team.into_iter().map(|rank| scope.spawn(|| search(rank))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).unzip()
    });
    (found.swap_remove(0), stores)
}

fn alone(puzzle: &Puzzle) -> Found {
    let found = puzzle.survey(Survey { farthest: true, ..Survey::default() }, &Budget::default());
    let found = found.unwrap();
    (found.levels.clone(), found.farthest().collect())
}

/// The width of each level and the last level, one position at a time.
fn plain(rules: &Rules, start: &Position) -> Found {
    let (pegs, arcs): (usize, Vec<_>) = (rules.pegs(), rules.arcs().collect());
    let weights: Vec<usize> = (0..start.disks()).map(|disk| pegs.pow(disk as u32)).collect();
    let places =
        |number: usize| weights.iter().map(|w| Peg((number / w % pegs) as u8)).collect::<Vec<_>>();
    let mut seen = vec![false; pegs.pow(start.disks() as u32)];
    let mut level =
        vec![start.places().iter().zip(&weights).map(|(peg, w)| peg.index() * w).sum::<usize>()];
    seen[level[0]] = true;
    let (mut widths, mut last) = (Vec::new(), Vec::new());
    while !level.is_empty() {
        widths.push(level.len() as u64);
        last = std::mem::take(&mut level);
        for &number in &last {
            let places = places(number);
            for &(from, to, _) in &arcs {
                let Some(disk) = movable(&places, from, to) else { continue };
                let next = number + to.index() * weights[disk] - from.index() * weights[disk];
                if !std::mem::replace(&mut seen[next], true) {
                    level.push(next);
                }
            }
        }
    }
    last.sort_unstable();
    let position = |number| Position::new(pegs, places(number)).unwrap();
    (Levels(widths), last.into_iter().map(position).collect())
}

#[test]
fn levels_and_farthest_positions_agree_with_a_plain_search() {
    let mut choices = Choices::seeded(5);
    let mut puzzles: Vec<Puzzle> = [
        "0",
        "2 pegs=4",
        "3 rules=BC",
        "12 rules=AB,BC,CD",
        "11",
        "10 rules=adjacent",
        "11 pegs=4",
        "11 pegs=4 rules=star from=B",
        "9 pegs=5 rules=star",
        "8 pegs=6 rules=cyclic",
        "3 pegs=30",
        "2 pegs=70",
        "4 pegs=13",
        "3 pegs=30 rules=star",
        "5 pegs=9 rules=star",
    ]
    .map(puzzle)
    .into();
    for (pegs, disks) in [(3, 10), (4, 5), (4, 11), (5, 6), (9, 4)] {
        let rules = choices.rules(pegs);
        puzzles.push(choices.puzzle_under(rules, disks));
    }
    // So many arcs, with no two pegs alike, take one position at a time.
    let arcs =
        all_arcs(16).filter(|_| choices.below(10) > 0).map(|(a, b)| (a, b, 1 + u32::from(a.0)));
    let rules = Rules::new(16, arcs).unwrap();
    puzzles.push(choices.puzzle_under(rules, 3));
    for puzzle in puzzles {
        let expected = plain(puzzle.rules(), &puzzle.start_position().unwrap());
        assert!(alone(&puzzle) == expected, "{puzzle}");
        assert_eq!(explore(&puzzle, &Budget::default()).unwrap(), expected.0);
    }
}

#[test]
fn any_team_goes_on_from_the_save_of_any_other() {
    for words in
        ["12 pegs=4", "9 pegs=5 rules=star", "7 pegs=6 rules=cyclic", "12 rules=AB,BC,CD", "3"]
    {
        let (puzzle, mut choices) = (puzzle(words), Choices::seeded(164));
        let expected = alone(&puzzle);
        for ranks in [1, 3] {
            let (found, stores) = together(&puzzle, ranks, &[]);
            assert!(found == expected, "{words} on {ranks}");
            assert_eq!(stores[0].saves.last().unwrap().0, expected.0.radius());
            for (save, &(level, _)) in stores[0].saves.iter().enumerate().rev().take(3) {
                let parts: Vec<_> =
                    stores.iter().map(|store| store.saves[save].1.clone()).collect();
                let (found, later) = together(&puzzle, 1 + choices.below(4), &parts);
                assert!(found == expected, "{words} from level {level}");
                assert!(later.iter().all(|store| store.resumed == Some(level)));
            }
        }
    }
}

#[test]
fn ranks_hold_about_equal_shares() {
    let (_, stores) = together(&puzzle("14,13,12,11,10,9,8,7,6,5,4/3/2/1"), 4, &[]);
    let chunks: Vec<_> = stores.iter().map(|store| store.saves.last().unwrap().1.len()).collect();
    assert!(chunks.iter().all(|chunks| (48..=80).contains(chunks)), "{chunks:?}");
}

#[test]
fn what_cannot_fit_is_refused_and_the_rest_starts() {
    let explore = |words, memory| explore(&puzzle(words), &Budget { memory, ..Budget::default() });
    // The list of 3^17 levels is too long by itself.
    assert!(matches!(explore("17 rules=adjacent", 512 << 20), Err(Error::TooLarge { .. })));
    assert!(matches!(explore("16 pegs=4", 4 << 20), Err(Error::TooLarge { .. })));
    assert!(matches!(explore("10000", 1 << 30), Err(Error::TooLarge { .. })));
    // One bit for each position would take 5 MiB, but a chunk that has been seen whole is let go.
    assert_eq!(explore("16", 3 << 20).unwrap().reachable(), 3u64.pow(16));
    // Three disks on a star of 100 pegs are few classes, but most of a million positions.
    let survey = Survey { farthest: true, ..Survey::default() };
    let listed = puzzle("3 pegs=100 rules=star")
        .survey(survey, &Budget { memory: 600, ..Budget::default() });
    assert!(matches!(listed, Err(Error::Limit(Excess::Farthest { .. }))));
}
