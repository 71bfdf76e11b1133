//! Answers a large regular file on several threads, with the output of one.
//!
//! The file is cut into segments of whole lines. Each thread takes the next
//! segment, reads and answers it alone, and submits the answers. They are
//! published in order, and only then are their line numbers known.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use crate::solver::engine::ordered_output::OrderedOutput;
use crate::solver::engine::segments::Segments;
use crate::solver::engine::Engine;
use crate::solver::printer::Printer;
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::decode::{detect_bom, Encoding, LONGEST_BOM};
use crate::solver::stream::error::{InputError, StreamError};
use crate::solver::stream::Pipeline;

/// A smaller file is done before a new thread has saved the time it takes to start.
const LARGE_FILE: u64 = 4 << 20;

/// Each thread holds memory, and more than this would only wait on the writing.
const MOST_THREADS: usize = 8;

/// A segment fits in one read. Its answers wait in memory, so it is smaller where they are
/// UVa 439's long sentences.
const SEGMENT_BYTES: u64 = 260_000;
const WORDED_SEGMENT_BYTES: u64 = 65_000;

const STACK_BYTES: usize = 256 << 10;

pub struct ParallelRun<'a> {
    pub segments: Segments<'a>,
    pub threads: usize,
}

impl<'a> ParallelRun<'a> {
    /// A run over the rest of `file`, if threads would help with it.
    pub fn new(
        mut file: &'a File,
        threads: usize,
        format: Format,
    ) -> io::Result<Option<ParallelRun<'a>>> {
        let metadata = file.metadata()?;
        if threads == 1 || !metadata.is_file() || metadata.len() < LARGE_FILE {
            return Ok(None);
        }
        let start = file.stream_position()?;
        let mut head = Vec::new();
        file.take(LONGEST_BOM as u64).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(start))?;
        let (encoding, bom_length) = detect_bom(&head);

        let threads = threads.min(cores()).min(MOST_THREADS);
        // Stdin may have been read part-way already.
        let is_rest_large = start + LARGE_FILE <= metadata.len();
        if threads == 1 || encoding != Encoding::Utf8 || !is_rest_large {
            return Ok(None);
        }
        let segment_bytes =
            if format == Format::Plain { SEGMENT_BYTES } else { WORDED_SEGMENT_BYTES };
        let segments =
            Segments::new(file, start + bom_length as u64..metadata.len(), segment_bytes);
        Ok(Some(ParallelRun { segments, threads }))
    }

    /// `pipeline` serves this thread, and `engine` the others.
    pub fn solve(
        &self,
        engine: Engine,
        pipeline: &mut Pipeline,
        answers: &mut AnswerBuffer,
        printer: &mut Printer<impl Write + Send, impl Write + Send>,
    ) -> Result<(), StreamError> {
        // Only the first line that is not skipped can be a case count. Until that line has been
        // seen, this thread works alone.
        let mut first = 0;
        while first < self.segments.count && answers.counter().awaits_case_count() {
            let segment = self.segments.open(first).map_err(InputError::Read)?;
            pipeline.solve(segment, answers, |answers| printer.publish(answers))?;
            first += 1;
        }

        let output = OrderedOutput::new(first..self.segments.count, self.threads, answers, printer);
        self.work_on_all_threads(engine, pipeline, &output);
        output.outcome()?;

        // This takes in what was appended meanwhile, and leaves stdin at its end.
        let rest = self.segments.rest().map_err(InputError::Read)?;
        pipeline.solve(rest, answers, |answers| printer.publish(answers))
    }

    fn work_on_all_threads(
        &self,
        engine: Engine,
        pipeline: &mut Pipeline,
        output: &OrderedOutput<impl Write + Send, impl Write + Send>,
    ) {
        thread::scope(|scope| {
            let (starting, all_started) = mpsc::channel::<()>();
            for _ in 1..self.threads {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let starting = starting.clone();
                let helper = move || {
                    drop(starting);
                    self.work(&mut Pipeline::new(&mut *engine.solver()), output);
                };
                // If a thread cannot start, the others take its segments.
                drop(builder.spawn_scoped(scope, helper));
            }
            // A new thread can sit queued behind this one for milliseconds.
            // Sleeping until all have started spreads them over the cores.
            drop(starting);
            all_started.recv().ok();
            self.work(pipeline, output);
        });
    }

    fn work(&self, pipeline: &mut Pipeline, output: &OrderedOutput<impl Write, impl Write>) {
        while let Some((index, mut answers)) = output.next_segment() {
            let outcome = match self.segments.open(index) {
                // The answers stay in their buffer until the segment's turn comes.
                Ok(segment) => pipeline.solve(segment, &mut answers, |_| Ok(())),
                Err(error) => Err(InputError::Read(error).into()),
            };
            output.submit(index, answers, outcome);
        }
    }
}

/// Finding this out reads several files, so a run that needs no threads should not ask.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}
