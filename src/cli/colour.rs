//! Whether stdout gets colour.

use std::env;
use std::io::{self, IsTerminal};

use crate::tools::explain::Style;

pub fn stdout_style() -> Style {
    let variable =
        |name: &str| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    match io::stdout().is_terminal() && terminal_takes_colour(cfg!(windows), variable) {
        true => Style::Coloured,
        false => Style::Plain,
    }
}

/// `variable` reads the environment, and is empty for what is not set.
pub fn terminal_takes_colour(is_windows: bool, variable: impl Fn(&str) -> String) -> bool {
    let is_set = |name: &str| !variable(name).is_empty();
    // A plain Windows console prints escapes as text. Those that obey them say so.
    let obeys_escapes = !is_windows
        || ["WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON"].into_iter().any(is_set)
        || variable("ConEmuANSI") == "ON";
    obeys_escapes && !is_set("NO_COLOR") && variable("TERM") != "dumb"
}
