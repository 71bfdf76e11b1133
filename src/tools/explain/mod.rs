//! Drawings that show why an answer is what it is.

mod drawings;
mod grid;

pub use self::grid::Style;

use crate::solver::query::diagnose::diagnose;
use crate::solver::query::grammar::{self, Line};
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::{lines, Solver};
use crate::tools::explain::drawings::draw;

/// Why `line` has the answer that it has: a drawing, or the cause of its `error`.
pub fn reason(line: &[u8], style: Style) -> String {
    match grammar::parse(line) {
        Line::Query(query) => draw(&query, style),
        _ => {
            let error = diagnose(line);
            format!("column {}: {error}\n", error.column())
        }
    }
}

/// Puts a drawing before each answer, and an empty line between answers.
pub struct Explainer {
    style: Style,
    has_written: bool,
}

impl Explainer {
    pub fn new(style: Style) -> Explainer {
        Explainer { style, has_written: false }
    }

    fn write_preface(&mut self, line: &Line, output: &mut Vec<u8>) {
        if *line == Line::Silent {
            return;
        }
        if self.has_written {
            output.push(b'\n');
        }
        self.has_written = true;
        if let Line::Query(query) = line {
            output.extend(draw(query, self.style).bytes());
        }
    }
}

impl Solver for Explainer {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let (line, rest) = lines::split_first(text);
        answers.answer_with_preface(line, |parsed, output| self.write_preface(parsed, output));
        rest
    }
}
