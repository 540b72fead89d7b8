//! How the source files of each programming language are built and run.
//!
//! A command is words with spaces between them, and runs in the folder of the build. In it, `{file}`
//! is the copy of the source, `{program}` is the file that a compiler is to write, `{class}` is the
//! class of Java that has `main`, and `{call}` is the call of `--call`.

use std::path::Path;

/// One way to turn a source file into a running program.
pub struct Recipe {
    /// Builds the program or, where that is not needed, checks its syntax.
    pub build: &'static str,
    pub run: &'static str,
    /// The names and the texts of other files that the commands need.
    pub files: &'static [(&'static str, &'static str)],
}

pub struct Toolchain {
    /// The first ending is that of the copy.
    pub endings: &'static [&'static str],
    /// What begins a comment that runs to the end of its line.
    pub comment: &'static str,
    pub program: Recipe,
    /// The recipe for one function, if `--call` can test this language.
    pub function: Option<Recipe>,
}

const WINDOWS_HEADER: &str = include_str!("drivers/conio.h");

/// Headers that Visual Studio and Dev-C++ have. They are used only where the system lacks them.
pub const HEADERS: [(&str, &str); 5] = [
    ("conio.h", WINDOWS_HEADER),
    ("windows.h", WINDOWS_HEADER),
    ("Windows.h", WINDOWS_HEADER),
    ("stdafx.h", WINDOWS_HEADER),
    ("pch.h", WINDOWS_HEADER),
];

/// Nothing is optimised, because a function that forgets its `return` often works only so.
macro_rules! compile {
    ($compiler:literal, $more:literal) => {
        concat!(
            $compiler,
            " -o {program} -idirafter headers -Dscanf_s=scanf -Dprintf_s=printf ",
            $more,
            " -lm"
        )
    };
}

/// `tokenize` decodes the whole file as running it would, which compiling its bytes does not.
const CHECK_PYTHON: &str =
    "python3 -S -c compile(__import__('tokenize').open('main.py').read(),'main.py','exec')";

const NATIVE: &str = "{program}";

const NODE: Recipe = Recipe {
    build: "node --check {file}",
    run: "node --require ./whole.cjs {file}",
    files: &[("whole.cjs", include_str!("drivers/whole.cjs"))],
};

const TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        endings: &["py"],
        comment: "#",
        program: Recipe { build: CHECK_PYTHON, run: "python3 -X utf8 {file}", files: &[] },
        function: Some(Recipe {
            build: CHECK_PYTHON,
            run: "python3 -X utf8 call.py {file} {call}",
            files: &[("call.py", include_str!("drivers/call.py"))],
        }),
    },
    Toolchain {
        endings: &["c"],
        comment: "//",
        program: Recipe {
            build: compile!(
                "cc",
                "-std=gnu17 -w -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int {file}"
            ),
            run: NATIVE,
            files: &[],
        },
        function: Some(Recipe {
            build: compile!(
                "cc",
                "-std=gnu17 -Werror=int-conversion -Wno-implicit-function-declaration -Wno-implicit-int -DHANOI_CALL={call} call.c"
            ),
            run: NATIVE,
            files: &[("call.c", include_str!("drivers/call.c"))],
        }),
    },
    Toolchain {
        endings: &["cpp", "cc", "cxx", "c++"],
        comment: "//",
        program: Recipe {
            build: compile!("c++", "-std=gnu++2a -w -fpermissive {file}"),
            run: NATIVE,
            files: &[],
        },
        function: Some(Recipe {
            build: compile!("c++", "-std=gnu++2a -w -DHANOI_CALL={call} call.cpp"),
            run: NATIVE,
            files: &[("call.cpp", include_str!("drivers/call.cpp"))],
        }),
    },
    Toolchain {
        endings: &["java"],
        comment: "//",
        program: Recipe {
            build: "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none -d . {file}",
            run: "java -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . {class}",
            files: &[],
        },
        function: None,
    },
    Toolchain {
        endings: &["js", "cjs"],
        comment: "//",
        program: NODE,
        function: Some(Recipe {
            build: "node --check {file}",
            run: "node call.cjs {file} {call}",
            files: &[("call.cjs", include_str!("drivers/call.cjs"))],
        }),
    },
    Toolchain { endings: &["mjs"], comment: "//", program: NODE, function: None },
    Toolchain {
        endings: &["go"],
        comment: "//",
        program: Recipe { build: "go build -o {program} {file}", run: NATIVE, files: &[] },
        function: None,
    },
    Toolchain {
        endings: &["rs"],
        comment: "//",
        program: Recipe {
            build: "rustc --edition 2021 --cap-lints allow -o {program} {file}",
            run: NATIVE,
            files: &[],
        },
        function: None,
    },
];

impl Toolchain {
    /// The toolchain for a file with this name, if its ending is known.
    pub fn of(file: &Path) -> Option<&'static Toolchain> {
        let ending = file.extension()?;
        let has = |it: &&Toolchain| it.endings.iter().any(|own| ending.eq_ignore_ascii_case(own));
        TOOLCHAINS.iter().find(has)
    }
}
