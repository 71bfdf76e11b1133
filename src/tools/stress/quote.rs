//! Makes a program's name and output short, and safe for a terminal.

use std::ffi::OsString;
use std::iter;
use std::path::Path;

use crate::solver::query::text::escaped;
use crate::tools::layout::quoted_line;

const LONGEST_COMMAND: usize = 70;
const LONGEST_MESSAGE: usize = 200;

/// So many lines of stdout are shown, and then its last.
pub const FIRST_LINES: usize = 3;

/// Enough to pass the library frames of a stack trace, and reach the user's own.
const FIRST_MESSAGES: usize = 10;
const LAST_MESSAGES: usize = 5;

pub fn path(path: &Path) -> String {
    both_ends(&path.to_string_lossy(), LONGEST_MESSAGE)
}

/// A long command loses its folders first, so that a script keeps its name.
pub fn command(words: &[OsString]) -> String {
    let is_long = words.iter().map(|word| word.len() + 1).sum::<usize>() > LONGEST_COMMAND;
    let shown = words.iter().map(|word| match Path::new(word).file_name() {
        Some(name) if is_long && Path::new(word).exists() => name.to_string_lossy(),
        _ => word.to_string_lossy(),
    });
    both_ends(&shown.collect::<Vec<_>>().join(" "), LONGEST_COMMAND)
}

/// The lines of stdout, one after the other. A long one keeps its first lines and its last.
pub fn output(stdout: &[u8]) -> String {
    if stdout.is_empty() {
        return "nothing".into();
    }
    let lines = stdout.split_inclusive(|&byte| byte == b'\n').map(|line| match line {
        [text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text => text,
    });
    let mut lines = lines.peekable();
    let mut parts = iter::from_fn(|| match lines.next()? {
        [] => Some(match iter::from_fn(|| lines.next_if(|next| next.is_empty())).count() {
            0 => "an empty line".into(),
            _ => "empty lines".into(),
        }),
        line => Some(quoted_line(line)),
    });
    let mut shown: Vec<String> = parts.by_ref().take(FIRST_LINES).collect();
    match (parts.next(), parts.last()) {
        (Some(_), Some(last)) => shown.extend(["more lines".into(), last]),
        (last, _) => shown.extend(last),
    }
    shown.join(", then ")
}

/// The first lines of a compiler's or a program's messages.
pub fn first_messages(text: &[u8]) -> String {
    messages(text, |_, _| false)
}

/// The lines at both ends, since C, Java and Node put the error first and Python puts it
/// last. The first line that names `source_file` is kept too, wherever it is.
pub fn stack_trace(text: &[u8], source_file: &str) -> String {
    let mut is_named = false;
    messages(text, |line, lines_after| {
        let is_first_to_name = !is_named && line.contains(source_file);
        is_named |= is_first_to_name;
        is_first_to_name || lines_after < LAST_MESSAGES
    })
}

/// Keeps the first lines, and those that `also_keep` picks, given how many lines follow.
fn messages(text: &[u8], mut also_keep: impl FnMut(&str, usize) -> bool) -> String {
    let text = plain_text(text).replace('\t', "    ");
    // AddressSanitizer ends with a dump of memory and its legend, which would hide its summary.
    let lines = text.lines().take_while(|line| !line.starts_with("Shadow bytes around"));
    let lines: Vec<&str> = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut shown = String::new();
    for (index, line) in lines.iter().enumerate() {
        if also_keep(line, lines.len() - index - 1) || index < FIRST_MESSAGES {
            shown += &(both_ends(line, LONGEST_MESSAGE) + "\n");
        } else if !shown.ends_with("\n...\n") {
            shown += "...\n";
        }
    }
    shown
}

/// `text` without codes such as `ESC [ 31 m`, which some programs print even into a pipe.
pub fn plain_text(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut pieces = text.split('\x1b');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_parameter = |c: char| ('0'..='?').contains(&c);
        let code = piece.strip_prefix(['[', '(']).map(|code| code.trim_start_matches(is_parameter));
        match code.and_then(|code| code.strip_prefix(|c: char| c.is_ascii_alphabetic())) {
            Some(rest) => plain += rest,
            None => plain.extend(["\x1b", piece]),
        }
    }
    plain
}

/// At most `limit` characters of `text`, with those that do not print escaped. The middle
/// is what goes, since a file's name and line number tend to come last.
fn both_ends(text: &str, limit: usize) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    if characters.len() > limit {
        characters.splice(limit / 2..characters.len() - limit / 2, ['.'; 3]);
    }
    escaped(String::from_iter(characters).as_bytes())
}
