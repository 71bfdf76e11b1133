//! Sorts a command's words into flags and operands, or says what is wrong with them.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::cli::flags::{Action, Options};
use crate::cli::Command;
use crate::solver::query::text::excerpt;
use crate::tools::problem::{self, Problem};

pub enum Request {
    Run(Box<Arguments>),
    Help,
    Version,
}

#[derive(Default)]
pub struct Arguments {
    pub options: Options,
    pub operands: Vec<OsString>,
    /// How many of the operands came after `--`.
    pub operands_after_dashes: usize,
}

pub fn parse(command: &Command, words: &[OsString]) -> Result<Request, String> {
    let mut arguments = Arguments::default();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if word == "--" {
            arguments.operands_after_dashes = words.len();
            arguments.operands.extend(words.cloned());
            break;
        }
        let Some((name, attached)) = split_flag(word) else {
            arguments.operands.push(word.clone());
            continue;
        };
        let flag = match name.as_str() {
            "-h" | "--help" => return Ok(Request::Help),
            "-V" | "--version" => return Ok(Request::Version),
            name => command.flags.iter().find(|flag| flag.names.contains(&name)),
        };
        let Some(flag) = flag else {
            // Such as `-draft.py`.
            if Path::new(word).is_file() {
                arguments.operands.push(word.clone());
                continue;
            }
            return Err(format!("`{}` has no option {}", command.full_name(), quoted(&name)));
        };
        match flag.action {
            Action::Switch(_) if attached.is_some() => {
                return Err(format!("`{name}` takes no value"))
            }
            Action::Switch(set) => set(&mut arguments.options),
            Action::Value(set) => {
                let value = attached.or_else(|| words.next().cloned());
                let value = value.ok_or(format!("`{name}` needs a value"))?;
                set(&mut arguments.options, &value)
                    .map_err(|wanted| wrong_value(&name, &wanted, &value))?;
            }
        }
    }
    Ok(Request::Run(Box::new(arguments)))
}

/// An option's name, and the value in `--name=value` or `-qvalue`.
fn split_flag(word: &OsStr) -> Option<(String, Option<OsString>)> {
    let text = word.to_string_lossy();
    let (name, value_start) = match (text.as_bytes(), text.split_once('=')) {
        ([b'-', b'-', ..], Some((name, _))) if name.is_ascii() => (name, Some(name.len() + 1)),
        ([b'-', b'q', _, ..], _) => ("-q", Some(2)),
        ([b'-', _, ..], _) => (&*text, None),
        _ => return None,
    };
    Some((name.into(), value_start.map(|start| after_ascii(word, start))))
}

/// `word` without its first `count` characters, which are ASCII. The rest need not be Unicode.
#[cfg(unix)]
fn after_ascii(word: &OsStr, count: usize) -> OsString {
    use std::os::unix::ffi::OsStrExt;
    OsStr::from_bytes(&word.as_bytes()[count..]).into()
}

#[cfg(windows)]
fn after_ascii(word: &OsStr, count: usize) -> OsString {
    use std::os::windows::ffi::{OsStrExt, OsStringExt};
    OsString::from_wide(&word.encode_wide().skip(count).collect::<Vec<u16>>())
}

/// The problem that an operand names.
pub fn problem(operand: Option<&OsString>) -> Result<&'static Problem, String> {
    let choice = || format!("choose from {}", problem::all_names());
    let name = operand.ok_or_else(|| format!("a problem is needed: {}", choice()))?;
    let name = name.to_string_lossy();
    Problem::named(&name).ok_or_else(|| format!("unknown problem {}: {}", quoted(&name), choice()))
}

pub fn wrong_value(flag: &str, wanted: &str, value: &OsStr) -> String {
    format!("`{flag}` takes {wanted}, not {}", quoted(&value.to_string_lossy()))
}

pub fn quoted(word: &str) -> String {
    format!("`{}`", excerpt(word.as_bytes(), 40))
}
