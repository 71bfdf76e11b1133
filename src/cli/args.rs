//! Turns arguments into a command, or says what is wrong with them.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::cli::answer::Options;
use crate::cli::bundle::Language;
use crate::engine::Engine;
use crate::query::answer::Format;
use crate::query::text::excerpt;

pub const HELP: &str = "\
chessq answers one chess question a line, told by the line's shape:
  wRa1       white pixels of that piece on that square
  FEN board  empty squares that no piece attacks
  d3         is the square light?
  g2 a8      fewest knight moves

chessq [OPTIONS] [FILE...]       answer each FILE in turn; none, or -, is stdin
  -q, --query LINE               answer LINE instead; may be repeated
      --format plain|uva439      uva439 words knight moves as that problem does
      --explain                  draw why each answer is what it is
      --threads N                use at most N threads
      --portable                 do without AVX2
  -h, --help    -V, --version
chessq check [--format F] PATH...           check folders, or NAME.in files
chessq check [--format F] INPUT EXPECTED    the second not named *.in
chessq bundle [--lang rust|c] [--format F]  print a one-file judge submission

Exit status: 0 all answered; 1 a bad line, or check found a difference;
2 wrong usage, an unreadable input, a failed write or a line over 65,536 bytes.
";

pub enum Command {
    Answer(Options),
    Check { paths: Vec<PathBuf>, format: Format },
    Bundle { language: Language, format: Format },
    Help,
    Version,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Answer,
    Check,
    Bundle,
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let mut arguments = arguments.peekable();
    let (mode, program) = match arguments.next_if(|first| first == "check" || first == "bundle") {
        Some(word) if word == "check" => (Mode::Check, "chessq check"),
        Some(_) => (Mode::Bundle, "chessq bundle"),
        None => (Mode::Answer, "chessq"),
    };
    let mut options = Options::default();
    let mut language = Language::Rust;

    while let Some(argument) = arguments.next() {
        if argument == "--" {
            options.paths.extend(arguments.by_ref().map(PathBuf::from));
            break;
        }
        let Some((flag, mut attached)) = split_flag(&argument) else {
            options.paths.push(argument.into());
            continue;
        };
        let mut value = || {
            let next = || Some(arguments.next()?.to_string_lossy().into_owned());
            attached.take().or_else(next).ok_or(format!("`{flag}` needs a value"))
        };
        match (flag.as_str(), mode) {
            ("-h" | "--help", _) => return Ok(Command::Help),
            ("-V" | "--version", _) => return Ok(Command::Version),
            ("--format", _) => options.format = choose(&flag, &value()?, FORMATS)?,
            ("--lang", Mode::Bundle) => language = choose(&flag, &value()?, LANGUAGES)?,
            ("-q" | "--query", Mode::Answer) => options.queries.push(value()?),
            ("--threads", Mode::Answer) => options.threads = thread_count(&value()?)?,
            ("--explain", Mode::Answer) => options.explain = true,
            ("--portable", Mode::Answer) => options.engine = Engine::Portable,
            _ => return Err(format!("`{program}` has no option {}", quoted(&flag))),
        }
        if attached.is_some() {
            return Err(format!("`{flag}` takes no value"));
        }
    }

    let format = options.format;
    match (mode, options.paths.first()) {
        (Mode::Answer, Some(_)) if !options.queries.is_empty() => {
            Err("give either `-q` or files, and quote a query that has blanks".into())
        }
        (Mode::Answer, _) => Ok(Command::Answer(options)),
        (Mode::Check, None) => Err("`chessq check` needs a folder or a file".into()),
        (Mode::Check, Some(_)) => Ok(Command::Check { paths: options.paths, format }),
        (Mode::Bundle, None) => Ok(Command::Bundle { language, format }),
        (Mode::Bundle, Some(_)) => Err("`chessq bundle` takes no file; it prints to stdout".into()),
    }
}

/// An option's name, and the value in `--name=value` or `-qvalue`.
fn split_flag(argument: &OsStr) -> Option<(String, Option<String>)> {
    let text = argument.to_string_lossy();
    let (flag, value) = match text.as_bytes() {
        [b'-', b'-', ..] => {
            text.split_once('=').map_or((&*text, None), |(flag, value)| (flag, Some(value)))
        }
        [b'-', b'q', _, ..] => ("-q", Some(&text[2..])),
        [b'-', _, ..] => (&*text, None),
        _ => return None,
    };
    Some((flag.into(), value.map(String::from)))
}

const FORMATS: [(&str, Format); 2] = [("plain", Format::Plain), ("uva439", Format::Uva439)];
const LANGUAGES: [(&str, Language); 2] = [("rust", Language::Rust), ("c", Language::C)];

fn choose<T: Copy>(flag: &str, value: &str, choices: [(&str, T); 2]) -> Result<T, String> {
    let [(one, _), (other, _)] = choices;
    let chosen = choices.iter().find(|(name, _)| *name == value);
    chosen
        .map(|&(_, choice)| choice)
        .ok_or_else(|| format!("`{flag}` takes `{one}` or `{other}`, not {}", quoted(value)))
}

fn thread_count(value: &str) -> Result<usize, String> {
    let count = value.parse().map(NonZeroUsize::get);
    count.map_err(|_| format!("`--threads` takes a number from 1 up, not {}", quoted(value)))
}

fn quoted(argument: &str) -> String {
    format!("`{}`", excerpt(argument.as_bytes(), 40))
}
