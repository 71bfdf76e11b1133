//! The table of languages. A new one is a row.

use std::path::Path;

use crate::stress::source::java;

/// Commands are words with spaces between them. A word in braces stands for one argument:
/// `{source}` for the source file, and `{program}` for what the build makes.
pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// Compiles the source file, or checks its syntax.
    pub build: &'static str,
    /// Each is added to `build` in turn, until the file builds.
    pub dialects: &'static [&'static str],
    pub run: &'static str,
    pub takes_sanitizers: bool,
    /// For a compiler that minds what the file is called. It is given the source text.
    pub names: Option<fn(&str) -> Names>,
}

pub struct Names {
    /// The name of a copy, which is built in place of the user's file.
    pub source: String,
    /// What `{program}` stands for, if that is not a file.
    pub program: Option<String>,
}

const USUAL: Language = Language {
    name: "",
    extensions: &[],
    build: "",
    dialects: &[""],
    run: "{program}",
    takes_sanitizers: false,
    names: None,
};

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        build: "cc -O1 -g -w -DONLINE_JUDGE -x c {source} -o {program} -lm",
        dialects: &["", "-std=gnu89"],
        takes_sanitizers: true,
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        build: "c++ -O1 -g -w -DONLINE_JUDGE -x c++ {source} -o {program}",
        dialects: &["", "-std=gnu++11", "-std=gnu++20"],
        takes_sanitizers: true,
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc -O -A warnings --crate-name main {source} -o {program}",
        dialects: &["--edition=2021", "--edition=2024", "--edition=2015"],
        ..USUAL
    },
    Language {
        name: "Go",
        extensions: &["go"],
        build: "go build -o {program} {source}",
        names: Some(|_| Names { source: "main.go".into(), program: None }),
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -nowarn -encoding UTF-8 -d . {source}",
        run: "java -cp . {program}",
        names: Some(java::names),
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: "python3 -X pycache_prefix=. -m py_compile {source}",
        run: "python3 -B {source}",
        ..USUAL
    },
    Language {
        name: "Perl",
        extensions: &["pl"],
        build: "perl -c {source}",
        run: "perl {source}",
        ..USUAL
    },
    Language {
        name: "Raku",
        extensions: &["raku", "p6"],
        build: "raku -c {source}",
        run: "raku {source}",
        ..USUAL
    },
    Language {
        name: "Ruby",
        extensions: &["rb"],
        build: "ruby -c {source}",
        run: "ruby {source}",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        build: "node --check {source}",
        run: "node {source}",
        ..USUAL
    },
    Language {
        name: "Lua",
        extensions: &["lua"],
        build: "luac -p {source}",
        run: "lua {source}",
        ..USUAL
    },
    Language {
        name: "PHP",
        extensions: &["php"],
        build: "php -l {source}",
        run: "php {source}",
        ..USUAL
    },
];

impl Language {
    /// Every language's name, as a list in words.
    pub fn all_names() -> String {
        LANGUAGES.iter().map(|language| language.name).collect::<Vec<&str>>().join(", ")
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
