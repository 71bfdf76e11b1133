//! What the words given to `chessq stress` mean, and which of them cannot go together.

use std::path::Path;

use crate::cli::arguments::Arguments;
use crate::cli::files;
use crate::cli::flags::Options;
use crate::tools::problem::Problem;
use crate::tools::stress::method::Calling;
use crate::tools::stress::source::Language;

pub fn check(problem: &Problem, arguments: &Arguments) -> Result<(), String> {
    let options = &arguments.options;
    if arguments.operands.len() < 2 {
        let example = format!("`chessq stress {} mine.cpp`", problem.name());
        return Err(format!("a source file or a command is needed, as in {example}"));
    }
    check_operands(arguments)?;
    if options.as_arguments && options.each {
        return Err("give `--args` or `--each`, but not both".into());
    }
    if options.function.is_some() {
        check_function(problem, arguments)?;
    }
    Ok(())
}

/// A command needs no `--`. But a source file or a sample, with more words after it, is none.
fn check_operands(arguments: &Arguments) -> Result<(), String> {
    let [_, first, second, ..] = &arguments.operands[..] else { return Ok(()) };
    let (first, second) = (Path::new(first), Path::new(second));
    let is_before_dashes = arguments.operands.len() - 1 > arguments.operands_after_dashes;
    let is_data = first.is_file() && !files::is_program(first);
    if is_before_dashes && (is_data || Language::of(first).is_some()) {
        return Err(format!(
            "`chessq stress` takes one source file or `-- COMMAND`, but got both {} and {}. \
            `--input` takes one file or one folder, and may be repeated",
            files::name(first),
            files::name(second)
        ));
    }
    Ok(())
}

/// A lone operand after the problem, with no `--` before it and a known extension.
pub fn source_file(arguments: &Arguments) -> Option<(&Path, &'static Language)> {
    match &arguments.operands[..] {
        [_, file] if arguments.operands_after_dashes == 0 => {
            Some((Path::new(file), Language::of(Path::new(file))?))
        }
        _ => None,
    }
}

fn check_function(problem: &Problem, arguments: &Arguments) -> Result<(), String> {
    let has_driver = |language: &Language| language.driver.is_some();
    let languages = Language::names(has_driver);
    Err(match source_file(arguments) {
        _ if problem.is_judged => format!(
            "`--function` is not for {}, since its judge runs a whole program",
            problem.name()
        ),
        _ if given_calling(&arguments.options).is_some() => {
            "`--function` makes all its calls in one run, so leave out `--args` and `--each`".into()
        }
        Some((_, language)) if has_driver(language) => return Ok(()),
        _ => format!(
            "`--function` can load only a source file, given with no `--`, in one of: {languages}"
        ),
    })
}

pub fn given_calling(options: &Options) -> Option<Calling> {
    options.as_arguments.then_some(Calling::Args).or(options.each.then_some(Calling::Each))
}
