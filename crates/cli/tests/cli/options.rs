//! Every option acts or is refused by name, and all options spell numbers in the same way.

use crate::*;

#[test]
fn an_option_that_cannot_act_is_refused_by_name() {
    let priority = "--priority AB,BA,CA,BC,CB,AC";
    let mut cases = Vec::new();
    for option in ["--to B", "--search", priority] {
        cases.push(("explore 3".to_string(), option));
    }
    for option in ["--notation arrow", "--template {from}{to}", "--first-peg 0", "--ignore-disks"] {
        let commands = ["draw 3 -o a.svg", "draw 3 -o a.html", "play 3", "test --count"];
        cases.extend(commands.map(|command| (command.to_string(), option)));
    }
    cases.push(("test --count".into(), "--peg-names a,b,c"));
    cases.push(("verify 3 --peg-names 1,2,3".into(), "--first-peg 0"));
    cases.push(("test --peg-names 0,1,2".into(), "--first-peg 1"));
    for command in
        ["count 3", "solve 3", "at 3 1", "locate 1 1//", "explain 3", "draw 3 -o a.svg", "play 3"]
    {
        cases.push((format!("{command} {priority}"), "--search"));
        cases.push((command.into(), "--encoding gbk"));
    }
    cases.push((format!("test {priority}"), "--search"));
    let folder = Folder::with(&[]);
    for (command, option) in cases {
        let program = if command.starts_with("test") { "-- nothing" } else { "" };
        let ran = folder.hanoi(&format!("{command} {option} {program}"));
        refused(&ran, option.split(' ').next().unwrap());
    }
    assert_eq!(folder.files(), 0);
    let help = hanoi("explore --help").out;
    assert!(help.contains("--memory") && !help.contains("--to ") && !help.contains("--search"));
}

#[test]
fn every_option_takes_every_spelling_of_a_number() {
    let folder = Folder::with(&[]);
    for line in [
        "count N",
        "count 3 --pegs N",
        "count 3 --rules AB=N,BC,CA",
        "count 9 --mod N",
        "count 3 --time Nms",
        "count 64 --pegs 5 --search --memory NMiB",
        "count 64 --pegs 5 --search --memory N",
        "solve 8 --skip N --limit N",
        "explain 2 --depth N",
        "explain 8 --at N",
        "draw 2 --tree --depth N -o a.svg",
        "draw 8 --at N -o a.svg",
        "explore 2 --checkpoint saved --save-every Ns --json",
        "tasks --count N --seed N --disks 9 --distance N..N --memory NMiB",
        "test --count --disks N --timeout Ns -- nothing",
        "judge data hdu2064 tests --count N --seed N",
        "judge stress hdu2064 --runs N --seed N --timeout Ns -- nothing",
    ] {
        let result = |number: &str| {
            let ran = folder.hanoi(&line.replace('N', number));
            assert!(!ran.err.contains("--help") && !ran.err.contains("whole number"), "{ran:?}");
            (ran.code, ran.out, if ran.code == 0 { String::new() } else { ran.err })
        };
        let plain = result("100");
        for number in ["1_00", "1e2", "10^2", "2^7-28", "１００"] {
            assert_eq!(result(number), plain, "{line}: {number}");
        }
    }
    refused(&hanoi("count 3 --memory lots"), "write a size like");
    refused(&hanoi("judge stress hdu2064 --runs 0 -- nothing"), "--runs must be from 1");
}

#[test]
fn the_start_is_shown_without_a_search() {
    let (folder, hard) = (Folder::with(&[]), "60 --pegs 7 --rules adjacent --memory 1MiB");
    for line in ["draw --at 0 -o a.svg", "draw --limit 0 -o a.svg", "draw --limit 0 -o a.png"] {
        assert_eq!(folder.hanoi(&format!("{line} {hard}")).code, 0, "{line}");
    }
    assert_eq!(folder.read("a.svg").matches("class=\"disk\"").count(), 60);
    assert!(hanoi(&format!("at {hard} 0")).out.ends_with(",2,1//////\n"));
    refused(&folder.hanoi(&format!("draw --at 1 -o a.svg {hard}")), "memory");
}

#[test]
fn the_start_and_the_goal_take_names_unless_those_mean_another_peg() {
    for (options, moved, is_noted) in [
        ("left,middle,right --from Right --to middle", "right to middle", false),
        ("X,Y,Z --to Y", "X to Y", false),
        ("左,中,右 --from 中 --to A", "中 to 左", false),
        ("0,1,2 --from 0 --to 2", "0 to 1", true),
        ("C,B,A --from C --to A", "A to C", true),
        ("x,y,any --to any", "x to y", false),
    ] {
        let ran = hanoi(&format!("solve 1 --peg-names {options}"));
        assert_eq!(ran.out, format!("Move disk 1 from {moved}\n"));
        assert_eq!(ran.err.contains("keeps its usual meaning"), is_noted);
    }
    assert_eq!(fed("verify 1 --peg-names l,m,r --to m", "l->m").code, 0);
}

#[test]
fn a_time_may_have_chinese_units() {
    for (chinese, english) in
        [("1秒", "1s"), ("２５０毫秒", "250ms"), ("1小时30分钟", "90min"), ("2分", "2min")]
    {
        let [one, other] = [chinese, english].map(|time| hanoi(&format!("count 20 --time {time}")));
        assert_eq!((one.code, one.out), (0, other.out));
    }
}

#[test]
fn an_explanation_says_only_what_holds_for_its_goal() {
    let parity = "With one disk more";
    assert!(hanoi("explain 3").out.contains(parity));
    assert!(!hanoi("explain 3 --priority AB,BC,CA,BA,CB,AC").out.contains(parity));
    let rules = "--rules AB=5,BA,AC=9,CA,BC,CB";
    let text = hanoi(&format!("explain 3 {rules} --to any")).out;
    for peg in ["B", "C"] {
        let cost = hanoi(&format!("count 3 {rules} --to {peg}")).out;
        assert!(
            text.contains(&format!("ends on {peg}, the puzzle takes a cost of {}.", cost.trim()))
        );
    }
}

#[test]
fn long_lists_are_numbered_across_every_change_of_width() {
    let plain = hanoi("solve 17 --notation arrow").out;
    for skip in [0, 9_990] {
        let lines = plain.lines().zip(1..).skip(skip);
        let expected: String =
            lines.map(|(line, step)| format!("{step} {line} {step}\n")).collect();
        let line =
            format!("solve 17 --skip {skip} --template '{{step}} {{from}}->{{to}} {{step}}'");
        assert!(hanoi(&line).out == expected);
    }
}

#[test]
fn sections_are_chosen_by_name() {
    let ran = hanoi("explain 3 --rules adjacent --sections induction,idea,binary --json");
    let sections = ran.json()["sections"].clone();
    let names: Vec<_> = sections.as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["idea", "induction"]);
    assert!(ran.err.contains("no section 'binary'"));
    refused(&hanoi("explain 3 --sections proof"), "induction");
    refused(&hanoi("explain 3 --pegs 4 --code c"), "three pegs");
}
