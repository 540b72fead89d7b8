//! Any bytes get a report that is safe to print, and the fast path changes nothing.

#![no_main]

use hanoi_core::{Budget, Notation, PegNames, Puzzle, ReadOptions, Spec};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    let (start, pegs) =
        [("3", "3"), ("2", "3"), ("3,1/2/", "3"), ("2", "4")][usize::from(choice & 3)];
    let puzzle =
        Puzzle::parse(&Spec { start: start.into(), pegs: Some(pegs.into()), ..Spec::default() })
            .unwrap();
    let options = ReadOptions {
        notation: Notation::NAMED.get(usize::from(choice >> 3)).map(|named| named.1.clone()),
        names: (choice & 7 == 4 && choice >> 3 != 5).then(|| "x,7,右 é".parse().unwrap()),
        ..ReadOptions::default()
    };
    let budget =
        Budget { memory: 1 << 28, threads: 1, effort: hanoi_core::Effort::Quick, hook: None };
    let report = puzzle.verify(text, &options, &budget).unwrap();
    let words = report.describe(&puzzle, &PegNames::or_letters(None, puzzle.pegs()).unwrap());
    assert!(!words.contains(|c: char| c.is_control() && c != '\n'));

    // Lines that end in a lone carriage return never take the fast path.
    if !text.contains(&b'\r') && !matches!(text, [0xff | 0xfe, ..]) {
        let slow: Vec<u8> =
            text.iter().map(|&byte| if byte == b'\n' { b'\r' } else { byte }).collect();
        let slow = puzzle.verify(&slow[..], &options, &budget).unwrap();
        assert_eq!(
            (slow.verdict, slow.moves, slow.position, slow.notes),
            (report.verdict, report.moves, report.position, report.notes)
        );
    }
});
