//! Answers a large regular file on several threads, with the output of one.
//!
//! The file is cut into segments of whole lines. Each thread takes the next
//! segment, reads and answers it alone, and hands in the sheet. Sheets are
//! published in order, and only then learn their line numbers.

pub mod segments;
mod turns;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use crate::cli::parallel::segments::Segments;
use crate::cli::parallel::turns::Turns;
use crate::engine::Engine;
use crate::query::answer::Format;
use crate::stream::blocks::Blocks;
use crate::stream::decode::{sniff, Encoding, LONGEST_MARK};
use crate::stream::report::Report;
use crate::stream::sheet::Sheet;
use crate::stream::stop::Stop;
use crate::stream::{self, Solver};

/// A smaller file is done before a thread has paid for itself.
const LARGE_FILE: u64 = 4 << 20;

/// Each thread holds memory, and more than this would only wait on the writing.
const MOST_THREADS: usize = 8;

const STACK_BYTES: usize = 256 << 10;

pub struct Plan<'a> {
    pub segments: Segments<'a>,
    pub threads: usize,
}

impl<'a> Plan<'a> {
    /// A plan for the rest of `file`, if threads would help with it.
    pub fn new(mut file: &'a File, threads: usize, format: Format) -> io::Result<Option<Plan<'a>>> {
        let metadata = file.metadata()?;
        if threads == 1 || !metadata.is_file() || metadata.len() < LARGE_FILE {
            return Ok(None);
        }
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = threads.min(cores).min(MOST_THREADS);
        let start = file.stream_position()?;
        let mut head = Vec::new();
        file.take(LONGEST_MARK as u64).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(start))?;

        let (encoding, mark_length) = sniff(&head);
        let bytes = start + mark_length as u64..metadata.len();
        // A segment is one read. Its answers wait in memory, and UVa 439's are long.
        let segment_bytes = match format {
            Format::Plain => 260_000,
            Format::Uva439 => 65_000,
        };
        let helps = threads > 1 && encoding == Encoding::Utf8 && start + LARGE_FILE <= bytes.end;
        Ok(helps.then(|| Plan { segments: Segments::new(file, bytes, segment_bytes), threads }))
    }

    pub fn solve(
        &self,
        engine: Engine,
        solver: &mut dyn Solver,
        sheet: &mut Sheet,
        report: &mut Report<impl Write + Send, impl Write + Send>,
    ) -> Result<(), Stop> {
        let segments = &self.segments;
        // Until it is known whether there is a case count, order matters.
        let mut first = 0;
        while first < segments.count && sheet.tally.awaits_case_count() {
            stream::solve(segments.open(first).map_err(Stop::Read)?, solver, sheet, report)?;
            first += 1;
        }

        let turns = Turns::new(first..segments.count, self.threads, sheet, report);
        thread::scope(|scope| {
            let (starting, all_started) = mpsc::channel::<()>();
            for _ in 1..self.threads {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let (starting, turns) = (starting.clone(), &turns);
                let helper = move || {
                    drop(starting);
                    self.work(&mut *engine.solver(), turns);
                };
                // Work is taken, not dealt, so a missing thread is not missed.
                drop(builder.spawn_scoped(scope, helper));
            }
            // A new thread can sit queued behind this one for milliseconds.
            // Sleeping until all have started spreads them over the cores.
            drop(starting);
            all_started.recv().ok();
            self.work(solver, &turns);
        });
        turns.outcome()?;

        // This takes in what was appended meanwhile, and leaves stdin at its end.
        stream::solve(segments.rest().map_err(Stop::Read)?, solver, sheet, report)
    }

    fn work(&self, solver: &mut dyn Solver, turns: &Turns<impl Write, impl Write>) {
        let mut blocks = Blocks::new();
        while let Some((index, mut sheet)) = turns.take() {
            blocks.restart();
            let outcome = self.fill(index, &mut blocks, solver, &mut sheet);
            turns.hand_in(index, sheet, outcome);
        }
    }

    fn fill(
        &self,
        index: u64,
        blocks: &mut Blocks,
        solver: &mut dyn Solver,
        sheet: &mut Sheet,
    ) -> Result<(), Stop> {
        let mut segment = self.segments.open(index).map_err(Stop::Read)?;
        while let Some(mut text) = blocks.next(&mut segment)? {
            while !text.is_empty() {
                text = solver.advance(text, sheet);
            }
        }
        Ok(())
    }
}
