//! `--explain`: a drawing before each answer.

mod drawings;
mod grid;

pub use self::drawings::draw;
pub use self::grid::Style;

use crate::query::grammar::Line;
use crate::stream::sheet::Sheet;
use crate::stream::{lines, Solver};

pub struct Explainer {
    style: Style,
    has_written: bool,
}

impl Explainer {
    pub fn for_stdout() -> Explainer {
        Explainer { style: Style::for_stdout(), has_written: false }
    }
}

impl Solver for Explainer {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        let (line, rest) = lines::split_first(text);
        let parsed = sheet.tally.read(line);
        if parsed == Line::Silent {
            return rest;
        }
        if self.has_written {
            sheet.answers.push(b'\n');
        }
        self.has_written = true;
        if let Line::Query(query) = parsed {
            sheet.answers.extend(draw(&query, self.style).bytes());
        }
        sheet.record(line, parsed);
        rest
    }
}
