//! Hands out segments, and publishes their sheets in order.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard};

use crate::stream::report::Report;
use crate::stream::sheet::Sheet;
use crate::stream::stop::Stop;
use crate::stream::tally::Tally;

const NO_PANIC: &str = "no thread panics";

pub struct Turns<'a, A, M> {
    queue: Mutex<Queue>,
    sheet_freed: Condvar,
    /// Apart from the queue, so that a slow write holds up no other thread.
    output: Mutex<(&'a mut Tally, &'a mut Report<A, M>)>,
}

struct Queue {
    untaken: Range<u64>,
    /// The segment to publish next.
    due: u64,
    /// There are only so many sheets, which bounds how far a thread runs ahead.
    free: Vec<Sheet>,
    handed_in: BTreeMap<u64, (Sheet, Result<(), Stop>)>,
    outcome: Result<(), Stop>,
}

impl<'a, A: Write, M: Write> Turns<'a, A, M> {
    /// `whole` is the input's own sheet, whose tally goes on through `segments`.
    pub fn new(
        segments: Range<u64>,
        threads: usize,
        whole: &'a mut Sheet,
        report: &'a mut Report<A, M>,
    ) -> Turns<'a, A, M> {
        let free = (0..2 * threads).map(|_| Sheet::new(&whole.name, whole.format));
        Turns {
            queue: Mutex::new(Queue {
                due: segments.start,
                untaken: segments,
                free: free.collect(),
                handed_in: BTreeMap::new(),
                outcome: Ok(()),
            }),
            sheet_freed: Condvar::new(),
            output: Mutex::new((&mut whole.tally, report)),
        }
    }

    /// The next segment, and a blank sheet for it.
    pub fn take(&self) -> Option<(u64, Sheet)> {
        let must_wait = |queue: &mut Queue| queue.free.is_empty() && !queue.untaken.is_empty();
        let mut queue = self.sheet_freed.wait_while(self.queue(), must_wait).expect(NO_PANIC);
        let (index, mut sheet) = (queue.untaken.next()?, queue.free.pop()?);
        sheet.tally = Tally { no_case_count: true, ..Tally::default() };
        Some((index, sheet))
    }

    /// Whoever finds the due sheet publishes it, so no thread waits for its turn.
    pub fn hand_in(&self, index: u64, sheet: Sheet, outcome: Result<(), Stop>) {
        let mut queue = self.queue();
        queue.handed_in.insert(index, (sheet, outcome));
        while let Some((mut sheet, outcome)) = queue.remove_due() {
            drop(queue);
            let outcome = self.publish(&mut sheet).and(outcome);
            queue = self.queue();
            queue.free.push(sheet);
            match outcome {
                Ok(()) => queue.due += 1,
                Err(stop) => (queue.untaken, queue.outcome) = (0..0, Err(stop)),
            }
            self.sheet_freed.notify_all();
        }
    }

    pub fn outcome(self) -> Result<(), Stop> {
        self.queue.into_inner().expect(NO_PANIC).outcome
    }

    fn publish(&self, sheet: &mut Sheet) -> Result<(), Stop> {
        let (tally, report) = &mut *self.output.lock().expect(NO_PANIC);
        for fault in &mut sheet.faults {
            fault.line += tally.lines;
        }
        tally.add(sheet.tally.lines, sheet.tally.answered);
        report.publish(sheet).map_err(Stop::Write)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect(NO_PANIC)
    }
}

impl Queue {
    fn remove_due(&mut self) -> Option<(Sheet, Result<(), Stop>)> {
        self.handed_in.remove(&self.due)
    }
}
