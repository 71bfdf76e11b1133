//! `--input PATH`: reads a user's files, in any form, as valid lines for one problem.

use std::path::{Path, PathBuf};

use crate::cli::files::{self, Input};
use crate::cli::folders::Walker;
use crate::cli::StdPrinter;
use crate::solver::query::diagnose::diagnose;
use crate::solver::query::grammar::Line;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::line_buffer::{LineBuffer, LINE_LIMIT};
use crate::solver::stream::line_counter::LineCounter;
use crate::solver::stream::lines;
use crate::tools::layout::with_commas;
use crate::tools::problem::{valid, Problem, QueryKind};
use crate::tools::stress::plan::QueryFile;

/// All the queries are held in memory, and a file may be endless.
const MOST_QUERIES: u64 = 10_000_000;

/// Each path is a file, or a folder of cases. As in `check`, a file with no query is passed over if
/// another has one. Fails with a message that names the place.
pub fn read_all(
    paths: &[PathBuf],
    problem: &Problem,
    printer: &mut StdPrinter,
) -> Result<Vec<QueryFile>, String> {
    let mut walker = Walker::default();
    for path in paths {
        if files::is_stdin(path) || !path.is_dir() {
            walker.found.push(Ok(path.clone()));
        } else if !walker.walk(path) {
            return Err(format!("{}: there is no `.in` file in it", files::name(path)));
        }
    }
    let (mut all, mut room) = (Vec::new(), MOST_QUERIES);
    for path in walker.found {
        let path = path?;
        let mut file = read(&path, problem, room, printer)?;
        let is_given_alone = matches!(paths, [given] if *given == path);
        file.name = (!is_given_alone).then(|| files::name(&path));
        room -= file.queries.len() as u64;
        all.extend((!file.queries.is_empty()).then_some(file));
    }
    if all.is_empty() {
        return Err(format!("{}: there is no query in it", files::name(&paths[0])));
    }
    Ok(all)
}

/// The file may have at most `room` queries. It gets a warning if its case count is wrong.
fn read(
    path: &Path,
    problem: &Problem,
    room: u64,
    printer: &mut StdPrinter,
) -> Result<QueryFile, String> {
    let name = files::name(path);
    let mut input = Decoder::new(Input::open(path).map_err(|it| files::unreadable(path, it))?);
    let mut buffer = LineBuffer::with_line_limit(LINE_LIMIT);
    let mut counter = LineCounter::new();
    // One text is the smallest way to hold them, until they are known not to be too many.
    let mut queries = String::new();
    // Valid input has nothing but queries, and perhaps a count on its first line.
    let (mut header, mut is_tidied) = (Vec::new(), false);
    while let Some(mut text) =
        buffer.next_block(&mut input).map_err(|error| error.message(&name, counter.lines()))?
    {
        while !text.is_empty() {
            let (line, rest) = lines::split_first(text);
            text = rest;
            match counter.read(line) {
                Line::Silent if counter.lines() == 1 => header = [line, b"\n"].concat(),
                Line::Silent => is_tidied = true,
                Line::Query(_) if counter.answered() > room => {
                    return Err(format!(
                        "{name}:{}:1: `--input` takes at most {} queries in all, so test these in parts",
                        counter.lines(),
                        with_commas(MOST_QUERIES)
                    ))
                }
                Line::Query(query) if QueryKind::of(&query) == problem.kind => {
                    let valid = valid::line(&query);
                    is_tidied |= valid.as_bytes() != line;
                    queries.extend([&valid, "\n"]);
                }
                Line::Query(query) => {
                    return Err(format!(
                        "{name}:{}:1: this is a {}, but {} asks about a {}",
                        counter.lines(),
                        QueryKind::of(&query).noun(),
                        problem.name(),
                        problem.kind.noun()
                    ))
                }
                Line::Bad => {
                    let error = diagnose(line);
                    return Err(format!("{name}:{}:{}: {error}", counter.lines(), error.column()));
                }
            }
        }
    }
    let in_first_run = counter.answered().min(problem.case_count_limit.unwrap_or(u64::MAX));
    is_tidied |= input.bom().is_some() || header != problem.header(in_first_run).as_bytes();
    counter.warning(&name).iter().for_each(|warning| printer.say(warning));
    Ok(QueryFile { name: None, queries: queries.lines().map(Into::into).collect(), is_tidied })
}
