//! The table of languages. A new one is a row.

use std::path::Path;

use crate::tools::stress::source::names::{self, Names};
use crate::tools::stress::source::switches;

/// Commands are words with spaces between them. In them, `{builder}` and `{runner}` stand for
/// the tool, `{source}` for the source file, and `{program}` for what the build makes.
pub struct Language {
    pub name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The usual names of its tool. In `javac/java`, the first builds and the second runs.
    pub(super) tools: &'static [&'static str],
    /// If this environment variable is set, it names the tool.
    pub(super) variable: Option<&'static str>,
    /// The tool is tried on this first.
    pub(super) empty_program: &'static str,
    /// Compiles the source file, or checks its syntax.
    pub(super) build: &'static str,
    /// Added to `build`, to keep warnings out of a CE.
    pub(super) quiet: &'static str,
    /// Added to `build`, to let old habits pass.
    pub(super) lenience: &'static str,
    /// Each is added to `build` in turn, until the file builds.
    pub(super) dialects: &'static [&'static str],
    /// Added to `build`, if it can, to try a dialect quickly.
    pub(super) syntax_only: Option<&'static str>,
    pub(super) run: &'static str,
    /// Environment variables that add options to the tool. A judge has none, so they are taken away.
    pub(super) unset: &'static [&'static str],
    pub(super) takes_sanitizers: bool,
    /// For a compiler that minds what the file is called. It is given the source text.
    pub(super) names: Option<fn(&str) -> Names>,
    /// A folder to put a copy in, so that the tool looks for its settings in no folder above.
    pub(super) fence: &'static str,
    /// What `{switches}` stands for. It is given the source text.
    pub(super) switches: fn(&str) -> Vec<String>,
    /// It is `None` if UVa does not have the language.
    pub(super) at_uva: Option<UvaRule>,
    /// For `--function`: the driver's file name, and its text.
    pub driver: Option<(&'static str, &'static str)>,
}

/// How UVa takes a language.
pub struct UvaRule {
    /// The file must pass one of these commands. In them, `{build}` stands for `build` and `lenience`.
    pub commands: &'static [&'static str],
    /// A file that the commands need: its name, and its text.
    pub script: Option<(&'static str, &'static str)>,
    /// A compiler of today only warns of some things that UVa's refuses. These words show them.
    pub refusals: &'static [&'static str],
    /// The cause, and how to mend it.
    pub advice: &'static str,
    /// If the program must then exit with 0, how to mend it.
    pub on_exit_status: Option<&'static str>,
    /// If the program must have a certain name: that name, and how to mend it.
    pub program: Option<(&'static str, &'static str)>,
}

const USUAL_RULE: UvaRule = UvaRule {
    commands: &[],
    script: None,
    refusals: &[],
    advice: "",
    on_exit_status: None,
    program: None,
};

const USUAL: Language = Language {
    name: "",
    extensions: &[],
    tools: &[],
    variable: None,
    empty_program: "",
    build: "",
    quiet: "",
    lenience: "",
    dialects: &[""],
    syntax_only: None,
    run: "{runner} {source}",
    unset: &[],
    takes_sanitizers: false,
    names: None,
    fence: "",
    switches: |_| Vec::new(),
    at_uva: None,
    driver: None,
};

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["cc", "gcc", "clang"],
        variable: Some("CC"),
        empty_program: "int main(void) { return 0; }\n",
        build: "{builder} -O2 -DONLINE_JUDGE -x c {source} -o {program} -lm",
        quiet: "-w",
        lenience: "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
            -Wno-incompatible-pointer-types -Wno-return-type -fpermissive",
        // The strict ones leave names such as `index` and `getline` free.
        dialects: &["-std=gnu17", "-std=gnu2x", "-std=c11", "-std=gnu89", "-std=c89"],
        syntax_only: Some("-fsyntax-only"),
        run: "{program}",
        takes_sanitizers: true,
        at_uva: Some(UvaRule {
            commands: &["{build} -ansi -pedantic"],
            refusals: &["// comments are not allowed", "for loop is a C99-specific feature"],
            advice: "Its C is `-ansi`, which has no `//` comments and no `for (int`. Mend these:",
            on_exit_status: Some("End `main` with `return 0;`."),
            ..USUAL_RULE
        }),
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["c++", "g++", "clang++"],
        variable: Some("CXX"),
        empty_program: "int main() {}\n",
        build: "{builder} -O2 -DONLINE_JUDGE -x c++ {source} -o {program}",
        quiet: "-w",
        lenience: "-Wno-narrowing",
        dialects: &[
            "-std=gnu++17",
            "-std=gnu++11",
            "-std=gnu++98",
            "-std=gnu++14",
            "-std=gnu++20",
            "-std=gnu++2b",
        ],
        syntax_only: Some("-fsyntax-only"),
        run: "{program}",
        takes_sanitizers: true,
        at_uva: Some(UvaRule {
            commands: &[
                // GCC refuses narrowing only of a constant. The last flag keeps clang from refusing more.
                "{build} -std=c++11 -fsyntax-only -Wnarrowing -Wno-error=c++11-compat",
                "{build} -std=gnu++98 -fsyntax-only",
            ],
            refusals: &[
                // GCC names the flag that it needs. The others are clang's.
                "-std=gnu++17",
                "-std=gnu++2",
                "[-Wc++17-extensions]",
                "[-Wc++20-extensions]",
                "'auto' type specifier is a C++11 extension",
                "constant expression evaluates to",
            ],
            advice: "It has only C++11 and GNU C++98. Mend these:",
            ..USUAL_RULE
        }),
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        empty_program: "fn main() {}",
        build: "{builder} -O -A warnings --crate-name main {source} -o {program}",
        dialects: &["--edition=2021", "--edition=2024", "--edition=2015"],
        run: "{program}",
        ..USUAL
    },
    Language {
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        empty_program: "package main; func main() {}",
        // Without the mode, a package other than `main` would build, into a library.
        build: "{builder} build -buildmode=exe -o {program} {source}",
        run: "{program}",
        names: Some(|_| Names { source: "main.go".into(), program: None }),
        unset: &["GOFLAGS", "GOOS", "GOARCH"],
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac/java"],
        empty_program: "class EmptyProgram { public static void main(String[] words) {} }",
        build: "{builder} -nowarn -d . {source}",
        dialects: &["-encoding UTF-8", "-encoding ISO-8859-1"],
        // It runs in a lane, just below its classes. An absolute path would be cut at a colon.
        run: "{runner} -DONLINE_JUDGE=true -cp .. {program}",
        names: Some(names::of_java),
        unset: &["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS"],
        at_uva: Some(UvaRule {
            commands: &[
                "{build} --release 8 -encoding UTF-8",
                "{build} --release 8 -encoding ISO-8859-1",
            ],
            advice: "It has Java 8. Write types in place of `var`, `Arrays.asList` in place of \
                `List.of`, and classes in place of records. Mend these:",
            program: Some((
                "Main",
                "It starts Java in the class `Main`, outside any package. \
                Put `main` in a class of that name, and have no `package` line.",
            )),
            ..USUAL_RULE
        }),
        ..USUAL
    },
    Language {
        name: "Python 3",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        build: "{builder} -X pycache_prefix=. -m py_compile {source}",
        run: "{runner} -B {source}",
        unset: &["PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONWARNINGS"],
        at_uva: Some(UvaRule {
            commands: &["{runner} -B python35.py {source}"],
            script: Some(("python35.py", include_str!("python35.py"))),
            advice: "It has Python 3.5. Rewrite this, with `\"{}\".format(x)` for an f-string:",
            ..USUAL_RULE
        }),
        driver: Some(("driver.py", include_str!("../function/driver.py"))),
        ..USUAL
    },
    Language {
        name: "Perl",
        extensions: &["pl"],
        tools: &["perl"],
        unset: &["PERL5OPT"],
        driver: Some(("driver.pl", include_str!("../function/driver.pl"))),
        build: "{builder} {switches} -c {source}",
        run: "{runner} {switches} {source}",
        switches: switches::of_perl,
        ..USUAL
    },
    Language {
        name: "Raku",
        extensions: &["raku", "p6"],
        tools: &["raku", "rakudo", "perl6"],
        unset: &["RAKUDO_OPT"],
        driver: Some(("driver.raku", include_str!("../function/driver.raku"))),
        build: "{builder} -c {source}",
        ..USUAL
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        tools: &["ruby"],
        unset: &["RUBYOPT"],
        build: "{builder} -c {source}",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &["node", "nodejs"],
        unset: &["NODE_OPTIONS"],
        fence: "node_modules",
        driver: Some(("driver.cjs", include_str!("../function/driver.cjs"))),
        build: "{builder} --check {source}",
        ..USUAL
    },
    Language {
        name: "Lua",
        extensions: &["lua"],
        tools: &["luac/lua", "luac5.4/lua5.4", "luac5.3/lua5.3"],
        build: "{builder} -p {source}",
        ..USUAL
    },
    Language {
        name: "PHP",
        extensions: &["php"],
        tools: &["php"],
        build: "{builder} -l {source}",
        ..USUAL
    },
];

impl Language {
    /// The names of the languages that `is_listed` picks, as a list in words.
    pub fn names(is_listed: fn(&Language) -> bool) -> String {
        let listed = LANGUAGES.iter().filter(|language| is_listed(language));
        listed.map(|language| language.name).collect::<Vec<&str>>().join(", ")
    }

    /// The extension may be in any letter case, except that `.C` means C++.
    pub fn of(file: &Path) -> Option<&'static Language> {
        let find = |extension: &str| {
            LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
        };
        let extension = file.extension()?.to_str()?;
        find(extension).or_else(|| find(&extension.to_lowercase()))
    }
}
