// The program: answers stdin as `chessq` does.

use std::{io, process};

use crate::query::answer::Format;
use crate::stream::decode::Decoder;
use crate::stream::report::Report;
use crate::stream::sheet::Sheet;
use crate::stream::Portable;

const FORMAT: Format = Format::Plain;

fn main() {
    let mut sheet = Sheet::new("<stdin>", FORMAT);
    let mut report = Report::new(io::stdout(), io::stderr());
    let outcome =
        crate::stream::solve(Decoder::new(io::stdin()), &mut Portable, &mut sheet, &mut report);
    let written = report.end_input(&sheet, outcome);
    process::exit(report.finish(written) as i32);
}
