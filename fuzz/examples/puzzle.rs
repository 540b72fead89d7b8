//! Any text is either a puzzle whose plan is legal, or one printable line of error.

#![no_main]

use hanoi_core::{Board, Budget, Effort, Puzzle, Rules, Spec, Template};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let start = lines.next().unwrap_or_default().into();
    let [from, to, pegs, rules, priority] =
        [0; 5].map(|_| lines.next().filter(|line| !line.is_empty()).map(String::from));
    let _ = text.parse::<Template>();
    let puzzle = match Puzzle::parse(&Spec { start, from, to, pegs, rules, priority }) {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert_eq!(
        &Rules::parse(&puzzle.rules().to_string(), Some(puzzle.pegs())).unwrap(),
        puzzle.rules()
    );
    if puzzle.disks() > 5 || puzzle.pegs() > 6 {
        return;
    }
    let Ok(plan) =
        puzzle.solve(&Budget { memory: 1 << 28, threads: 1, effort: Effort::Quick, hook: None })
    else {
        return;
    };
    let mut board = Board::new(puzzle.rules(), plan.start());
    assert!(plan.moves().all(|mv| board.play(mv.from, mv.to, Some(mv.disk)).is_ok()));
    assert!(puzzle.is_goal(&board.position()));
});
