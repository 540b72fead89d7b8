//! `hanoi test` and `hanoi judge stress` on source files. The tests that need other compilers than
//! that of Rust are ignored by default.

use crate::*;
use serde_json::{Value, json};

const RUST: &str = r#"
// It is week 7.
fn go(n: u32, a: char, b: char, c: char) {
    if n == 0 { return; }
    go(n - 1, a, c, b);
    println!("Move disk {n} from {a} to {c}");
    go(n - 1, b, a, c);
}
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    go(SIZE, 'A', 'B', 'C');
}
"#;

fn rust(size: &str) -> String {
    RUST.replace("SIZE", size)
}

/// The marks of each of some files, and how the run went.
fn marked(files: &[(&str, &str)], options: &str) -> (Vec<Value>, Ran) {
    let folder =
        Folder::with(&Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes()))));
    let names = shell_words::join(files.iter().map(|(name, _)| name));
    let ran = folder.hanoi(&format!("test --json {options} {names}"));
    assert_eq!(folder.files(), files.len());
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text));
    (ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), ran)
}

fn all_pass(files: &[(&str, &str)], options: &str) {
    let (marks, ran) = marked(files, options);
    assert_eq!((ran.code, marks.len()), (0, files.len()), "{}{}", ran.out, ran.err);
}

#[test]
fn sources_are_built_and_a_fixed_size_is_found_but_nothing_is_repaired() {
    let files = [
        ("README.txt", "These are the programs."),
        ("reads.rs", &rust("line.trim().parse().unwrap()")),
        ("fixed.RS", &rust("4")),
        ("one too few.rs", &rust("4").replace("n == 0", "n <= 1")),
        ("in words.rs", &rust(r#""abc".len() as u32"#)),
        ("broken.rs", &rust("4 4")),
    ];
    let (marks, ran) = marked(&files, "--disks 1..4");
    assert!(ran.code == 1 && ran.err.contains("skipped README.txt"), "{ran:?}");
    let causes =
        Value::from_iter(marks.iter().map(|marks| marks["first_failure"]["cause"].clone()));
    assert_eq!(causes, json!([null, null, "unfinished", "fixed-size", "build"]));
    assert_eq!(
        marks[1]["notes"],
        json!([
            "it does not take the size from its input, so the 4 on line 12 was changed to each size"
        ])
    );
    for (marks, detail) in
        marks[2..].iter().zip(["one disk too few", "solves 3 disks", "broken.rs:12"])
    {
        assert!(marks["first_failure"]["detail"].as_str().unwrap().contains(detail), "{marks}");
    }
}

#[cfg(unix)]
#[test]
fn a_missing_compiler_costs_no_mark_and_each_file_keeps_its_name() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::with(&[]);
    let names = [&b"\xd5\xc5.go"[..], b"\xc0\xee.go"].map(std::ffi::OsStr::from_bytes);
    names.iter().for_each(|name| std::fs::write(folder.path(".").join(name), "").unwrap());
    let mut test = command("test -o marks.csv");
    let ran = run(test.args(names).current_dir(folder.path(".")).env("PATH", ""), "");
    assert!(ran.code == 2 && ran.out.contains("no mark: go is needed"), "{ran:?}");
    let sheet = folder.read("marks.csv");
    let rows: Vec<&str> = sheet.lines().collect();
    assert!(
        rows[1].starts_with(r"\xd5\xc5.go,,10,,,no-compiler,")
            && rows[2].starts_with(r"\xc0\xee.go,,"),
        "{sheet}"
    );
}

#[test]
fn a_menu_gets_no_mark_until_it_is_answered_but_a_crash_is_a_fault() {
    let after_menu = r#"{ assert!(line.trim() == "s", "no such item"); line.clear();
        std::io::stdin().read_line(&mut line).unwrap(); line.trim().parse().unwrap() }"#;
    let asks_again = after_menu.replace(
        r#"assert!(line.trim() == "s", "no such item");"#,
        r#"while line.trim() != "s" { println!("s: solve"); line.clear();
            assert!(std::io::stdin().read_line(&mut line).unwrap() > 0); }"#,
    );
    let by_number = rust(&after_menu.replace(r#""s""#, r#""1""#));
    let files = [
        ("numbers.rs", &by_number[..]),
        ("letters.rs", &rust(&asks_again)),
        (
            "crashes.rs",
            &rust("line.trim().parse::<u32>().unwrap() / line.find('x').unwrap() as u32"),
        ),
    ];
    let (marks, ran) = marked(&files, "--disks 1..3");
    let gist = |marks: &Value| json!([marks["passed"], marks["first_failure"]["cause"]]);
    assert_eq!(
        (ran.code, Value::from_iter(marks.iter().map(gist))),
        (2, json!([[null, "more-input"], [null, "more-input"], [[], "crash"]]))
    );
    all_pass(&files[..1], "--disks 1..3 --input '1\\n{n}'");
}

#[test]
fn stress_builds_a_source_and_notes_a_layout_that_a_judge_may_refuse() {
    let source = r#"fn main() {
        for n in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace() {
            print!("{}END", 3u64.pow(n.parse().unwrap()) - 1);
        }
    }"#;
    for (end, has_note) in [("\\n", false), ("\\r\\n", false), (" \\n", true)] {
        let folder = Folder::with(&[("a.rs", source.replace("END", end).as_bytes())]);
        let ran = folder.hanoi("judge stress hdu2064 a.rs --runs 8");
        assert_eq!((ran.code, ran.err.contains("Presentation Error")), (0, has_note), "{ran:?}");
    }
    refused(&Folder::with(&[("a.rs", b"fn")]).hanoi("judge stress hdu2064 a.rs"), "does not build");
}

const C_FUNCTION: &str = r#"#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n > 1) hanoi(n - 1, a, c, b);
    printf("%c->%c\n", a, c);
    if (n > 1) hanoi(n - 1, b, a, c);
}
"#;

const PYTHON_FUNCTION: &str = "def hanoi(n, a, b, c):
    return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c) if n else []
";

const JAVA: &str = r#"package edu.week3;
// public class Old {
class Helper { static int n = 3; }
public final class Towers {
    static void go(int n, String a, String b, String c) {
        if (n == 0) return;
        go(n - 1, a, c, b);
        System.out.println("从" + a + "移到" + c);
        go(n - 1, b, a, c);
    }
    public static void main(String[] args) { go(Helper.n, "A", "B", "C"); }
}"#;

const GO: &str = r#"package main
import "fmt"
func move(n int, a, b, c string) {
    if n > 0 { move(n-1, a, c, b); fmt.Println(a, "->", c); move(n-1, b, a, c) }
}
func main() { var n int; fmt.Scan(&n); move(n, "A", "B", "C") }"#;

const JS_FUNCTION: &str = "const hanoi = (n, from, via, to) =>
  n ? [...hanoi(n - 1, from, to, via), { from, to }, ...hanoi(n - 1, via, from, to)] : [];
";

#[test]
#[ignore = "needs the compilers"]
fn every_language_is_built_with_its_students_habits() {
    let main = r#"void main() { int n; scanf_s("%d", &n); hanoi(n, 'A', 'B', 'C'); printf("%d moves", (int)pow(2, n) - 1); getch(); }"#;
    let visual =
        format!("#include \"stdafx.h\"\n#include <conio.h>\n#include <math.h>\n{C_FUNCTION}{main}");
    let python = |size| {
        format!(
            "{PYTHON_FUNCTION}for move in hanoi({size}, *'ABC'):  # it's 1 of 2\n    print(*move)\n    input()\n"
        )
    };
    all_pass(
        &[
            ("a.c", &visual),
            ("a.cpp", &visual),
            ("random.py", &python("int(input('n? '))")),
            ("argument.py", &format!("import sys\n{}", python("int(sys.argv[1])"))),
            ("fixed.py", &python("5")),
            ("20240017.java", &format!("\u{feff}{JAVA}")),
            ("total.py", &format!("{}print('Total moves:', 2**3 - 1)", python("3"))),
            ("array.js", &format!("{JS_FUNCTION}console.log(hanoi(3, 1, 2, 3));")),
            ("a.go", GO),
            (
                "a.js",
                &format!(
                    "{JS_FUNCTION}for (const m of hanoi(3, 1, 2, 3)) console.log(m.from, m.to);"
                ),
            ),
        ],
        "--disks 1..7",
    );
}

#[test]
#[ignore = "needs the compilers"]
fn the_long_integers_of_windows_are_understood() {
    let counts = r#"#include <stdio.h>
        int main() { __int64 n, t = 0; scanf("%I64d", &n); while (n--) t = 2 * t + 1; printf("%I64d", t); }"#;
    let own = format!("typedef long long __int64;\n{counts}");
    all_pass(&[("a.c", counts), ("a.cpp", counts), ("own.c", &own)], "--count --disks 30..40");

    // A judge on Linux would not run it so, and the stress test says that.
    let cases = r#"#include <stdio.h>
        int main() { long long n, t; while (scanf("%lld", &n) == 1) {
            for (t = 0; n--;) t = 3 * t + 2; printf("FORMAT\n", t); } }"#;
    for (format, has_note) in [("%lld", false), ("%I64d", true)] {
        let folder = Folder::with(&[("a.c", cases.replace("FORMAT", format).as_bytes())]);
        let ran = folder.hanoi("judge stress hdu2064 a.c --runs 4");
        assert_eq!((ran.code, ran.err.contains("line 3 has")), (0, has_note), "{ran:?}");
    }
}

#[test]
#[ignore = "needs the compilers"]
fn a_function_is_called_and_what_it_returns_counts_as_printed() {
    let pairs = "#include <vector>\nusing namespace std;\nvector<pair<char, char>> all;
        vector<pair<char, char>> hanoi(int n, char a, char b, char c) {
            if (n) { hanoi(n - 1, a, c, b); all.push_back({a, c}); hanoi(n - 1, b, a, c); }
            return all;
        }
        int main() { return 1; }";
    let strings = C_FUNCTION.replace("char ", "const char *").replace("%c", "%s");
    all_pass(
        &[
            ("a.py", &format!("{PYTHON_FUNCTION}print(hanoi(2, 1, 2, 3))\n")),
            ("a.js", &format!("{JS_FUNCTION}console.log(hanoi(2, 1, 2, 3));")),
            ("a.c", C_FUNCTION),
            ("strings.c", &strings),
            ("a.cpp", C_FUNCTION),
            ("pairs.cpp", pairs),
        ],
        r#"--disks 1..5 --call 'hanoi({n}, "A", "B", "C")'"#,
    );
    let counts = "unsigned long long f(int n) { return n ? 2 * f(n - 1) + 1 : 0; }";
    let script = "function f(n) { return 2n ** BigInt(n) - 1n; }";
    all_pass(
        &[
            ("a.py", "def f(n): return 2**n - 1"),
            ("a.js", script),
            ("a.c", counts),
            ("a.cpp", counts),
        ],
        "--count --call 'f({n})'",
    );
    let (marks, ran) = marked(&[("a.go", GO)], "--call 'f({n})'");
    assert_eq!((ran.code, &marks[0]["first_failure"]["cause"]), (2, &json!("no-call")));
}

#[test]
#[ignore = "needs the compilers"]
fn a_file_that_does_not_build_gets_the_first_error_with_its_line() {
    let files = [
        ("x.py", "\nprint 'A', 'C'\n"),
        ("x.c", "int main() {\n return 0 }"),
        ("x.cpp", "int main() {\n cout << 1; }"),
        ("x.java", "class X {\n int a = ; }"),
        ("x.js", "\nlet = = 1;"),
        ("x.go", "package main\nfunc main() { a := 1 }"),
    ];
    let (marks, ran) = marked(&files, "");
    assert_eq!((ran.code, marks.len()), (1, files.len()));
    for (marks, (name, _)) in marks.iter().zip(files) {
        let detail = marks["first_failure"]["detail"].as_str().unwrap();
        let has_place =
            detail.contains(&format!("{name}:2")) || detail.contains(&format!("{name}, line 2"));
        assert!(marks["first_failure"]["cause"] == "build" && has_place, "{marks}");
    }
    let (marks, _) = marked(&[("x.c", C_FUNCTION)], "");
    assert!(marks[0]["first_failure"]["detail"].as_str().unwrap().contains("--call"), "{marks:?}");
}

#[test]
#[ignore = "needs the compilers"]
fn a_source_in_another_encoding_gets_its_mark_once_that_is_named() {
    let source = [
        b"# \xb5\xdd\xb9\xe9\n",
        PYTHON_FUNCTION.as_bytes(),
        b"print(hanoi(int(input()), 1, 2, 3))",
    ]
    .concat();
    let folder = Folder::with(&[("a.py", &source)]);
    let ran = folder.hanoi("test a.py");
    assert!(ran.code == 2 && ran.out.contains("--encoding gbk"), "{ran:?}");
    assert_eq!(folder.hanoi("test a.py --encoding gbk").code, 0);
}

#[test]
#[ignore = "needs the compilers"]
fn a_fixed_count_is_tested_through_its_number() {
    let (marks, ran) = marked(&[("a.py", "n = 10\nprint('Moves:', 2**n - 1)")], "--count");
    assert_eq!(
        (ran.code, &marks[0]["notes"][0]),
        (
            0,
            &json!(
                "it does not take the size from its input, so the 10 on line 1 was changed to each size"
            )
        )
    );
}

#[test]
#[ignore = "needs the compilers"]
fn the_programs_of_explain_pass_as_homework() {
    for options in [
        "",
        "--rules adjacent --lang zh",
        "--rules cyclic",
        "--rules AB,AC=50,BA,BC,CA,CB --to C",
        "--priority AB,BC,CB,BA,CA,AC",
        r#"--rules AB,BC,CA,AC --peg-names '左??/,a"%s,b\u0022\' --lang zh"#,
    ] {
        let code = ["python", "c", "java"]
            .map(|name| hanoi(&format!("explain 3 --code {name} {options}")).out);
        let files =
            [("a.py", &*code[0]), ("b.c", &code[1]), ("c.cpp", &code[1]), ("d.java", &code[2])];
        all_pass(&files, &format!("--disks 1..7 {options}"));
    }
}
