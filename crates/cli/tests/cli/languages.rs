//! What changes with the language, and what never does.

use crate::*;
use unicode_width::UnicodeWidthStr;

fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
}

#[test]
fn the_option_decides_and_otherwise_the_locale() {
    for (line, [all, messages, lang], wanted) in [
        ("explain 1", ["", "", "zh_CN.UTF-8"], true),
        ("explain 1", ["", "zh_SG.utf8", "en_US.UTF-8"], true),
        ("explain 1", ["C", "zh_CN", "zh_CN.UTF-8"], false),
        ("explain 1", ["", "", "zh_CN.GBK"], false),
        ("explain 1", ["", "", "de_DE.UTF-8"], false),
        ("explain 1 --lang en", ["zh_CN.UTF-8", "", ""], false),
        ("--lang=zh explain 1", ["C", "", ""], true),
        ("explain --oops --lang zh", ["C", "", ""], true),
        ("explain -- --lang=zh", ["C", "", ""], false),
    ] {
        let ran = run(
            command(line).env("LC_ALL", all).env("LC_MESSAGES", messages).env("LANG", lang),
            "",
        );
        assert_eq!(is_chinese(&(ran.out + &ran.err)), wanted, "{line} {all} {messages} {lang}");
    }
    refused(&hanoi("count 3 --lang fr"), "one of en, zh");
}

#[test]
fn what_people_read_has_no_english_sentence_in_chinese() {
    let commands = "count solve at locate verify explain draw play explore tasks grade judge man";
    let helps = commands
        .split(' ')
        .chain(["", "judge check", "judge stress"])
        .map(|name| format!("{name} --help"));
    let lines = [
        "count x",
        "count 3 --mod",
        "count 3 --rules adjacnt",
        "count 2000000",
        "coun",
        "count",
        "count @none",
        "count 3 --encoding x",
        "count 3 --mod 5 --time 1s",
        "count 3 --time 1s --by-disk",
        "count 9 --pegs 5 --to any",
        "explain 4 --rules cyclic",
        "explain 4 --at 6",
        "explain 5 --pegs 4",
        "explain 3 --priority AB,BC,CB,BA,CA,AC",
        "verify 3",
        "verify 3 --all",
        "verify 3 --notation csv",
        "play 3",
        "draw 3 -o x.doc",
        "explore 1",
        "judge list",
        "judge answer hdu2064",
        "judge stress hdu2064 -- ./none",
        "grade",
    ];
    for line in helps.chain(lines.map(String::from)) {
        let ran = fed(&format!("--lang zh {line}"), "A->B, A->C, A->C");
        let text = if line == "grade" { ran.err } else { ran.out + &ran.err };
        let prose =
            text.lines().filter(|line| !line.contains("hanoi ") || line.starts_with("hanoi:"));
        let mut words = prose.flat_map(|line| line.split([' ', ',', '.', ':']));
        let english = words.find(|word| {
            ["the", "a", "is", "of", "to", "and", "for", "not", "Usage", "Options", "Print"]
                .contains(word)
        });
        assert!(is_chinese(&text) && english.is_none(), "{line}: {text}");
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let folder = Folder::with(&[
        ("in", b"3\n"),
        ("out", b"25\n"),
        ("moves", b"A->B\nA->B\n"),
        ("prose", b"hello"),
    ]);
    let records =
        "{\"puzzle\":{\"start\":2},\"response\":\"1 2\"}\n{\"puzzle\":{\"start\":-1}}\nx\n";
    std::fs::write(folder.path("records"), records).unwrap();
    for (line, file) in [
        ("count 64", ""),
        ("count 3 --rules AB --json", ""),
        ("solve 3 --notation csv", ""),
        ("solve 3", ""),
        ("at 3 4", ""),
        ("at 3 9 --json", ""),
        ("explore 3", ""),
        ("explain 3 --rules cyclic --json", ""),
        ("verify 3 moves --json", ""),
        ("verify 3 prose --json --all", ""),
        ("tasks", ""),
        ("grade records --summary summary.csv", "summary.csv"),
        ("draw 2 --replay moves --graph -o graph.dot", "graph.dot"),
        ("judge list --json", ""),
        ("judge check hdu2064 in out", ""),
        ("judge check hdu2064 in none", ""),
        ("judge check hdu2064 none out", ""),
        ("judge check hdu2064 --oops", ""),
    ] {
        let [english, chinese] = ["en", "zh"].map(|language| {
            let ran = folder.hanoi(&format!("--lang {language} {line}"));
            let said = if line.starts_with("judge check") { ran.err } else { ran.out };
            (ran.code, said + &if file.is_empty() { String::new() } else { folder.read(file) })
        });
        assert!(
            english == chinese && !english.1.is_empty() && !is_chinese(&english.1),
            "{line}: {chinese:?}"
        );
    }
}

#[test]
fn the_names_of_the_pegs_reach_every_sentence() {
    let folder = Folder::with(&[("moves", "左->中\n左->中\n".as_bytes())]);
    for language in ["en", "zh"] {
        for (line, file) in [
            ("explain 3 --rules AB,BC=4,CA,AC", ""),
            ("explain 3 --priority AB,BA,CA,BC,CB,AC", ""),
            ("verify 3 moves", ""),
            ("solve 1 --to any", ""),
            ("draw 3 --replay moves -o moves.svg", "moves.svg"),
            ("draw 3 --tree --at 2 -o tree.svg", "tree.svg"),
            ("draw 2 --graph -o graph.svg", "graph.svg"),
        ] {
            let ran = folder.hanoi(&format!("{line} --peg-names 左,中,右 --lang {language}"));
            let text = if file.is_empty() { ran.out + &ran.err } else { folder.read(file) };
            let text = text
                .replace("A box", "")
                .replace("A line", "")
                .replace("A r", "")
                .replace("A double", "");
            let mut words = text.split(|c: char| !c.is_ascii_alphanumeric());
            assert!(
                text.contains('左') && !words.any(|word| ["A", "B", "C", "AB"].contains(&word)),
                "{line}: {text}"
            );
        }
    }
}

#[test]
fn wide_characters_line_up() {
    let report = fed("verify 2 --peg-names 左柱,中间的柱子,右 --lang zh", "左柱->右").out;
    let lines: Vec<&str> = report.lines().collect();
    let floor = lines.iter().position(|line| line.contains("---")).unwrap();
    let middle =
        |line: &str, text: &str| line[..line.rfind(text).unwrap()].width() + text.width() / 2;
    assert!(
        middle(lines[floor + 1], "右").abs_diff(middle(lines[floor - 1], "=1=")) <= 1,
        "{report}"
    );

    let summary = fed("grade --lang zh", r#"{"puzzle":{"start":1},"response":"A->C"}"#).err;
    let explanation = hanoi("explain 3 --priority AB,BC,CB,BA,CA,AC --lang zh").out;
    let table = explanation
        .lines()
        .filter(|line| line.starts_with("    ") && line.contains("到 C，") && !line.contains('把'));
    for mut widths in [summary.lines().collect(), table.collect::<Vec<_>>()]
        .map(|lines| Vec::from_iter(lines.iter().map(|line| line.width())))
    {
        assert!(widths.len() > 2);
        widths.dedup();
        assert_eq!(widths.len(), 1);
    }
    assert!(explanation.lines().all(|line| line.width() <= 80));
}

#[test]
fn a_name_that_has_the_word_for_a_peg_does_not_get_it_twice() {
    for (names, said) in [
        ("左、中、右", "停在中柱\n"),
        ("起始柱,辅助柱,目标柱", "停在辅助柱\n"),
        ("x,y,z", "停在 y 柱\n"),
    ] {
        assert!(
            hanoi(&format!("solve 1 --to any --lang zh --peg-names {names}")).err.ends_with(said)
        );
    }
}
