//! The `chessq` program.

mod answer;
mod args;
mod bundle;
mod check;
mod explain;
mod files;
pub mod parallel;

use std::io::{self, Stderr, Write};
use std::process::ExitCode;

use crate::cli::args::Command;
use crate::stream::report::Report;

type Console = Report<Box<dyn Write + Send>, Stderr>;

/// The program's `main`. It is public for the binary alone, and no part of the library.
pub fn command_line() -> ExitCode {
    let mut console = Report::new(files::stdout(), io::stderr());
    let written = match args::parse(std::env::args_os().skip(1)) {
        Ok(Command::Answer(options)) => answer::run(&options, &mut console),
        Ok(Command::Check { paths, format }) => {
            return ExitCode::from(check::run(&paths, format, console) as u8)
        }
        Ok(Command::Bundle { language, format }) => {
            console.write(bundle::source(language, format).as_bytes())
        }
        Ok(Command::Help) => console.write(args::HELP.as_bytes()),
        Ok(Command::Version) => {
            console.write(concat!("chessq ", env!("CARGO_PKG_VERSION"), "\n").as_bytes())
        }
        Err(mistake) => {
            console.fail(&format!("{mistake}; see `chessq --help`"));
            Ok(())
        }
    };
    ExitCode::from(console.finish(written) as u8)
}
