//! Lays out 8x8 marks as text, in colour where that is wanted.

use std::env;
use std::io::{self, IsTerminal};

use crate::chess::square::Square;

#[derive(Clone, Copy)]
pub enum Style {
    Plain,
    Coloured,
}

/// The values are ANSI codes. Colour only ever repeats what the marks say.
#[derive(Clone, Copy)]
pub enum Ink {
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

pub type Mark = (char, Ink);

impl Style {
    pub fn for_stdout() -> Style {
        let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        match io::stdout().is_terminal() && !refused {
            true => Style::Coloured,
            false => Style::Plain,
        }
    }

    pub fn paint(self, (symbol, ink): Mark) -> String {
        match self {
            Style::Plain => symbol.into(),
            Style::Coloured => format!("\x1b[{}m{symbol}\x1b[0m", ink as u8),
        }
    }

    /// A board as white sees it, with file and rank labels.
    pub fn board(self, mark: impl Fn(Square) -> Mark) -> String {
        let rank = |rank: u8| {
            let marks = (0..8).flat_map(|file| Square::new(file, rank)).map(&mark);
            self.row(&(rank + 1).to_string(), marks)
        };
        (0..8).rev().map(rank).collect::<String>() + "   a b c d e f g h\n"
    }

    /// Pixels from 0 to 63, in reading order.
    pub fn screen(self, mark: impl Fn(usize) -> Mark) -> String {
        (0..8).map(|row| self.row(" ", (row * 8..row * 8 + 8).map(&mark))).collect()
    }

    fn row(self, label: &str, marks: impl Iterator<Item = Mark>) -> String {
        let marks: Vec<String> = marks.map(|mark| self.paint(mark)).collect();
        format!("{label}  {}\n", marks.join(" "))
    }
}
