//! `--explain`: a drawing before each answer.

mod drawings;
mod grid;

pub use self::drawings::draw;
pub use self::grid::Style;

use crate::query::grammar::{self, Line};
use crate::stream::sheet::Sheet;
use crate::stream::{lines, Solver};

pub struct Explainer {
    style: Style,
    has_written: bool,
}

impl Explainer {
    pub fn for_stdout() -> Explainer {
        Explainer {
            style: Style::for_stdout(),
            has_written: false,
        }
    }
}

impl Solver for Explainer {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        let (line, rest) = lines::split_first(text);
        if let Line::Query(query) = grammar::parse(line) {
            if self.has_written {
                sheet.answers.push(b'\n');
            }
            sheet.answers.extend(draw(&query, self.style).bytes());
        }
        sheet.answer(line);
        self.has_written |= sheet.tally.answered > 0;
        rest
    }
}
