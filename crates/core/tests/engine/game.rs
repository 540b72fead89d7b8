use crate::oracle::*;
use hanoi_core::{Budget, Game, Known, Peg, Puzzle, ReadOptions, Reason, Spec};

fn game(start: &str, rules: &str) -> Game {
    let spec = Spec { start: start.into(), rules: Some(rules.into()), ..Spec::default() };
    Game::new(Puzzle::parse(&spec).unwrap(), &Budget::default()).unwrap()
}

#[test]
fn a_random_walk_keeps_the_true_distance_and_can_be_undone() {
    let mut cases = Cases(12);
    for rules in ["classic", "cyclic", "AB=3,BC,CA=2,CB", "AB,BC,CD,DA,BD=2", "AB,BA,BC"] {
        cases.check(1, |choices| {
            let mut game = game("3", rules);
            let (rules, mut seen) = (game.puzzle().rules().clone(), Vec::new());
            let goal = vec![Peg(rules.pegs() as u8 - 1); 3];
            for _ in 0..60 {
                let least = dijkstra(&rules, &game.position().places()).get(&goal).copied();
                let expected = least.map_or(Known::Never, |cost| Known::Is(cost.into()));
                assert_eq!(game.distance(&Budget::default()).unwrap(), expected);
                assert_eq!(game.is_solved(), least == Some(0));
                let moves: Vec<_> = game.board().legal_moves().collect();
                let Some(&(mv, price)) = moves.get(choices.below(moves.len())) else { break };
                seen.push((game.position().clone(), game.cost()));
                assert_eq!(game.play(mv.from, mv.to, Some(mv.disk)), Ok(mv));
                assert_eq!(game.cost(), seen[seen.len() - 1].1 + u64::from(price));
            }
            for (position, cost) in seen.into_iter().rev() {
                assert!(game.undo().is_some());
                assert_eq!((game.position(), game.cost()), (&position, cost));
                assert_eq!(game.board().position(), position);
            }
            assert_eq!(game.undo(), None);
        });
    }
}

#[test]
fn text_means_the_same_pegs_wherever_the_disks_are() {
    let (mut game, options) = (game("2", "classic"), ReadOptions::default());
    for (text, position) in [
        ("<think>A->C?</think> I will move disk 1 from A to B.", "2/1/"),
        ("2 3", "2//1"),
        ("Move disk 2 from source to helper", "/2/1"),
        ("Move disk 1 to B", "/2,1/"),
    ] {
        let (from, to, disk) = game.read(text, &options).unwrap();
        game.play(from, to, disk).unwrap();
        assert_eq!(game.position().to_string(), position);
    }
    assert!(game.question().contains("Peg A: empty\nPeg B: 2, 1\nPeg C: empty\n"));
    let (from, to, disk) = game.read("Move disk 2 from B to C", &options).unwrap();
    assert_eq!(game.play(from, to, disk).unwrap_err().reason, Reason::WrongDisk);
    for (text, cause) in [("B->A\nB->C", "2 moves"), ("I give up", "no move"), ("", "no move")] {
        assert!(game.read(text, &options).unwrap_err().to_string().contains(cause), "{text}");
    }
    assert!(game.read("B->A", &ReadOptions { strict: true, ..options }).is_err());
    assert_eq!(game.made().len(), 4);
}
