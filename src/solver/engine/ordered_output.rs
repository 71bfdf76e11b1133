//! Gives out segments to threads, and publishes their answers in order.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard};

use crate::solver::printer::Printer;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::error::StreamError;

const NO_PANIC: &str = "no thread panics";

type StreamResult = Result<(), StreamError>;

pub struct OrderedOutput<'a, A, M> {
    schedule: Mutex<Schedule>,
    buffer_freed: Condvar,
    /// This has a lock of its own, so that a slow write holds up no other thread.
    output: Mutex<(&'a mut AnswerBuffer, &'a mut Printer<A, M>)>,
}

struct Schedule {
    untaken: Range<u64>,
    /// The segment to publish next.
    due: u64,
    /// There are only so many buffers, which bounds how far a thread runs ahead.
    free: Vec<AnswerBuffer>,
    submitted: BTreeMap<u64, (AnswerBuffer, StreamResult)>,
    outcome: StreamResult,
}

impl<'a, A: Write, M: Write> OrderedOutput<'a, A, M> {
    /// `whole` is the buffer of the whole input. The lines of `segments` are added to its count.
    pub fn new(
        segments: Range<u64>,
        threads: usize,
        whole: &'a mut AnswerBuffer,
        printer: &'a mut Printer<A, M>,
    ) -> OrderedOutput<'a, A, M> {
        let new_buffer = |_| AnswerBuffer::without_case_count(whole.name(), whole.format());
        OrderedOutput {
            schedule: Mutex::new(Schedule {
                due: segments.start,
                untaken: segments,
                free: (0..2 * threads).map(new_buffer).collect(),
                submitted: BTreeMap::new(),
                outcome: Ok(()),
            }),
            buffer_freed: Condvar::new(),
            output: Mutex::new((whole, printer)),
        }
    }

    /// The next segment to answer, and an empty buffer for it.
    pub fn next_segment(&self) -> Option<(u64, AnswerBuffer)> {
        let must_wait = |now: &mut Schedule| now.free.is_empty() && !now.untaken.is_empty();
        let mut schedule =
            self.buffer_freed.wait_while(self.schedule(), must_wait).expect(NO_PANIC);
        Some((schedule.untaken.next()?, schedule.free.pop()?))
    }

    /// Hands in a segment. Then this thread publishes any segments whose turn has come, also
    /// those of other threads, so that no thread has to wait for its turn.
    pub fn submit(&self, index: u64, answers: AnswerBuffer, outcome: StreamResult) {
        let mut schedule = self.schedule();
        schedule.submitted.insert(index, (answers, outcome));
        while let Some((mut answers, outcome)) = schedule.remove_due() {
            drop(schedule);
            let outcome = self.publish(&mut answers).and(outcome);
            schedule = self.schedule();
            schedule.free.push(answers);
            match outcome {
                Ok(()) => schedule.due += 1,
                Err(error) => schedule.stop(error),
            }
            self.buffer_freed.notify_all();
        }
    }

    pub fn outcome(self) -> StreamResult {
        self.schedule.into_inner().expect(NO_PANIC).outcome
    }

    fn publish(&self, answers: &mut AnswerBuffer) -> StreamResult {
        let (whole, printer) = &mut *self.output.lock().expect(NO_PANIC);
        whole.count_in(answers);
        printer.publish(answers).map_err(StreamError::Write)
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().expect(NO_PANIC)
    }
}

impl Schedule {
    fn stop(&mut self, error: StreamError) {
        self.untaken = 0..0;
        self.outcome = Err(error);
    }

    fn remove_due(&mut self) -> Option<(AnswerBuffer, StreamResult)> {
        self.submitted.remove(&self.due)
    }
}
