// Answers four chess questions, one a line, just as the `chessq` program does.
// Language to pick: Rust 1.56 or later, in any edition.
//
// The modules below `main` are that program's own source files, less their comments.

// Only the full program uses all that is in them.
#![allow(dead_code)]

use std::{io, process};

use crate::printer::Printer;
use crate::query::answer::Format;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::decode::Decoder;
use crate::stream::{GrammarSolver, Pipeline};

const FORMAT: Format = Format::Plain;

fn main() {
    let mut answers = AnswerBuffer::new("<stdin>", FORMAT);
    let mut printer = Printer::new(io::stdout(), io::stderr());
    let input = Decoder::new(io::stdin());
    let outcome = Pipeline::new(&mut GrammarSolver)
        .solve(input, &mut answers, |answers| printer.publish(answers));
    let written = printer.end_input(&answers, outcome);
    process::exit(printer.finish(written) as i32);
}
