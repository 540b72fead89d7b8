//! Programs with the faults that `hanoi judge stress` must catch. The test compiles this file.

/// The moves that gather these disks on `peg`, or that spread them from there.
fn gather(places: &[u64], peg: u64) -> u64 {
    match places.split_last() {
        None => 0,
        Some((&largest, rest)) if largest == peg => gather(rest, peg),
        Some((&largest, rest)) => gather(rest, 6 - largest - peg) + (1 << rest.len()),
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u64>().unwrap());
    match std::env::args().nth(1).unwrap().as_str() {
        "float" => numbers.for_each(|disks| println!("{}", 3f64.powi(disks as i32) as u64 - 1)),
        "once" => {
            for case in 1.. {
                let disks = numbers.next().unwrap() as usize;
                if disks == 0 {
                    break;
                }
                let places: Vec<u64> = numbers.by_ref().take(2 * disks).collect();
                let (start, goal) = places.split_at(disks);
                let moves = (0..disks).rfind(|&disk| start[disk] != goal[disk]).map_or(0, |disk| {
                    let spare = 6 - start[disk] - goal[disk];
                    gather(&start[..disk], spare) + 1 + gather(&goal[..disk], spare)
                });
                println!("Case {case}: {moves}");
            }
        }
        "flood" => loop {
            println!("{}", "2 ".repeat(1000));
        },
        "endless" => {
            let mut child = std::process::Command::new(std::env::current_exe().unwrap());
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            child.arg("lock").status().unwrap();
        }
        "lock" => {
            let file = std::fs::File::create("lock").unwrap();
            file.lock().unwrap();
            loop {
                std::thread::park();
            }
        }
        _ => panic!("a crash"),
    }
}
