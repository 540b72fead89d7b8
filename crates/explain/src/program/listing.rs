//! A program as the lines of its source.

use super::choice::{Case, Choice};
use super::functions::Function;
use super::{Program, Route, Statement};
use crate::phrases::Comment;
use hanoi_core::Peg;
use hanoi_words::{Voice, Worded};

const PARAMETERS: [&str; 3] = ["source", "spare", "target"];

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLanguage {
    /// Python 3.
    Python,
    /// C, which is also C++ here.
    C,
    /// Java.
    Java,
}

impl CodeLanguage {
    /// Each language, with its name in options.
    pub const NAMED: [(&str, CodeLanguage); 3] =
        [("python", CodeLanguage::Python), ("c", CodeLanguage::C), ("java", CodeLanguage::Java)];

    /// The language with this name, in small or capital letters.
    pub fn named(name: &str) -> Option<CodeLanguage> {
        let found = CodeLanguage::NAMED.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, language)| language)
    }
}

/// A line of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// Its text, with its indentation.
    pub text: String,
    /// Its statement, if it is a call or a move of the solution.
    pub statement: Option<Statement>,
}

struct Listing<'a> {
    program: &'a Program,
    language: CodeLanguage,
    voice: &'a Voice,
    /// The names of the three pegs.
    names: Vec<String>,
    lines: Vec<CodeLine>,
    depth: usize,
}

impl Listing<'_> {
    fn is_python(&self) -> bool {
        self.language == CodeLanguage::Python
    }

    /// Whether the pegs have the type `char`, and not that of a string.
    fn has_letters(&self) -> bool {
        let is_letter =
            |name: &String| matches!(name.as_bytes(), [one] if one.is_ascii_alphanumeric());
        !self.is_python() && self.names.iter().all(is_letter)
    }

    /// A peg's name as a constant. Names have no control characters.
    fn constant(&self, peg: Peg) -> String {
        let name = self.names[peg.index()].replace('\\', r"\\").replace('"', "\\\"");
        match self.language {
            _ if self.has_letters() => format!("'{name}'"),
            // In C, two question marks may begin another character.
            CodeLanguage::C => format!("\"{}\"", name.replace('?', r"\?")),
            _ => format!("\"{name}\""),
        }
    }

    fn line(&mut self, text: &str) {
        let margin = if text.is_empty() { String::new() } else { "    ".repeat(self.depth) };
        self.lines.push(CodeLine { text: margin + text, statement: None });
    }

    fn statement(&mut self, text: &str, statement: Option<Statement>) {
        self.line(&format!("{text}{}", if self.is_python() { "" } else { ";" }));
        self.lines.last_mut().expect("it was just written").statement = statement;
    }

    fn comment(&mut self, comment: Comment) {
        let mark = if self.is_python() { "#" } else { "//" };
        self.line(&format!("{mark} {}", comment.words(self.voice)));
    }

    fn open(&mut self, head: &str) {
        self.line(&format!("{head}{}", if self.is_python() { ":" } else { " {" }));
        self.depth += 1;
    }

    fn open_if(&mut self, condition: &str) {
        let condition = if self.is_python() { condition.into() } else { format!("({condition})") };
        self.open(&format!("if {condition}"));
    }

    fn open_else(&mut self) {
        self.depth -= 1;
        self.open(if self.is_python() { "else" } else { "} else" });
    }

    fn close(&mut self) {
        self.depth -= 1;
        if !self.is_python() {
            self.line("}");
        }
    }

    /// Ends a function, and leaves the space that is usual after one.
    fn close_function(&mut self) {
        self.close();
        self.line("");
        if self.is_python() {
            self.line("");
        }
    }

    /// The head of a function that takes n and these pegs.
    fn head(&self, name: &str, pegs: &[&str]) -> String {
        let (keyword, number, peg) = match (self.language, self.has_letters()) {
            (CodeLanguage::Python, _) => ("def", "n", ""),
            (CodeLanguage::C, true) => ("void", "int n", "char "),
            (CodeLanguage::C, false) => ("void", "int n", "const char *"),
            (CodeLanguage::Java, true) => ("static void", "int n", "char "),
            (CodeLanguage::Java, false) => ("static void", "int n", "String "),
        };
        let pegs: String = pegs.iter().map(|name| format!(", {peg}{name}")).collect();
        format!("{keyword} {name}({number}{pegs})")
    }

    fn condition(&self, cases: &[Case]) -> String {
        let (and, or) = if self.is_python() { (" and ", " or ") } else { (" && ", " || ") };
        let is_peg = |parameter: &str, peg: Peg| match self.language {
            _ if self.is_python() || self.has_letters() => {
                format!("{parameter} == {}", self.constant(peg))
            }
            CodeLanguage::C => format!("strcmp({parameter}, {}) == 0", self.constant(peg)),
            _ => format!("{parameter}.equals({})", self.constant(peg)),
        };
        let written = |Case { ends, tests }: &Case| {
            let pegs =
                ends.iter().flat_map(|&(from, to)| [is_peg("source", from), is_peg("target", to)]);
            let all: Vec<String> = pegs.chain(tests.iter().cloned()).collect();
            if all.len() > 1 && cases.len() > 1 {
                format!("({})", all.join(and))
            } else {
                all.join(and)
            }
        };
        cases.iter().map(written).collect::<Vec<_>>().join(or)
    }

    /// Writes the `branch` for each thing that may be chosen.
    fn choice<T: Copy>(&mut self, choice: &Choice<T>, branch: impl Fn(&mut Self, T)) {
        let Some((cases, other)) = &choice.exception else { return branch(self, choice.usual) };
        self.open_if(&self.condition(cases));
        branch(self, *other);
        self.open_else();
        branch(self, choice.usual);
        self.close();
    }

    /// The function that prints a move, in the words of `hanoi solve`.
    fn printer(&mut self) {
        let peg = if self.has_letters() { "%c" } else { "%s" };
        let formatted = |function: &str, end: &str| {
            format!(r#"{function}("Move disk %d from {peg} to {peg}{end}", n, source, target)"#)
        };
        let print = match self.language {
            CodeLanguage::Python => r#"print(f"Move disk {n} from {source} to {target}")"#.into(),
            CodeLanguage::C => formatted("printf", r"\n"),
            CodeLanguage::Java => formatted("System.out.printf", "%n"),
        };
        self.open(&self.head("move", &["source", "target"]));
        self.statement(&print, None);
        self.close_function();
    }

    fn branch(&mut self, function: usize, route: Route) {
        let functions = &self.program.functions;
        for (place, &[from, to]) in route.statements().iter().enumerate() {
            let [from, spare, to] = [from, 3 - from - to, to].map(|peg| PARAMETERS[peg]);
            let text = match functions[function].callees[route as usize].get(place / 2) {
                _ if place % 2 == 1 => format!("move(n, {from}, {to})"),
                Some(&called) => {
                    format!("{}(n - 1, {from}, {spare}, {to})", functions[called].name)
                }
                None => continue,
            };
            self.statement(&text, Some(Statement::Within { function, route, place }));
        }
    }

    fn function(&mut self, place: usize, function: &Function) {
        self.comment(Comment::Transfer);
        match &function.route {
            Choice { exception: Some(_), .. } => self.comment(Comment::EitherRoute),
            Choice { usual: Route::Detour, .. } => self.comment(Comment::Detour),
            _ if self.program.functions.len() > 1 => self.comment(Comment::Direct),
            _ => {}
        }
        self.open(&self.head(function.name, &PARAMETERS));
        self.open_if("n == 0");
        self.statement("return", None);
        self.close();
        self.choice(&function.route, |listing, route| listing.branch(place, route));
        self.close_function();
    }

    /// The call that moves the whole tower.
    fn start(&mut self) {
        let program = self.program;
        self.choice(&program.target, |listing, target| {
            let source = program.source;
            let function = program.function_for((source, target)).expect("the plans begin with it");
            let pegs = [source, source.third(target), target].map(|peg| listing.constant(peg));
            let text = format!("{}(n, {})", program.functions[function].name, pegs.join(", "));
            listing.statement(&text, Some(Statement::Start(target)));
        });
    }

    fn functions(&mut self) {
        self.printer();
        for (place, function) in self.program.functions.iter().enumerate() {
            self.function(place, function);
        }
    }

    fn python(&mut self) {
        self.functions();
        self.statement("n = int(input())", None);
        self.start();
    }

    fn c(&mut self) {
        self.line("#include <stdio.h>");
        if !self.has_letters() {
            self.line("#include <string.h>");
        }
        self.line("");
        if let [_, second] = &self.program.functions[..] {
            self.statement(&self.head(second.name, &PARAMETERS), None);
            self.line("");
        }
        self.functions();
        self.open("int main(void)");
        self.statement("int n = 0", None);
        self.statement(r#"scanf("%d", &n)"#, None);
        self.start();
        self.statement("return 0", None);
        self.close();
    }

    fn java(&mut self) {
        self.line("import java.util.Scanner;");
        self.line("");
        // A class that is not public may stand in a file of any name.
        self.open("class Main");
        self.functions();
        self.open("public static void main(String[] args)");
        self.statement("int n = new Scanner(System.in).nextInt()", None);
        self.start();
        self.close();
        self.close();
    }
}

impl Program {
    /// Its source in a `language`. The `voice` gives the comments and the names of the pegs.
    pub fn lines(&self, language: CodeLanguage, voice: &Voice) -> Vec<CodeLine> {
        let names = Peg::all(3).map(|peg| peg.words(voice)).collect();
        let mut listing =
            Listing { program: self, language, voice, names, lines: Vec::new(), depth: 0 };
        match language {
            CodeLanguage::Python => listing.python(),
            CodeLanguage::C => listing.c(),
            CodeLanguage::Java => listing.java(),
        }
        listing.lines
    }
}
