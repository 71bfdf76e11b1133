//! What all the runs so far have shown. It is a summary, so it does not grow with their number.

use std::rc::Rc;

use crate::stress::trial::Trial;
use crate::stress::{loose, Calling, Line, Reading, Stress};

#[derive(Default)]
pub struct Evidence {
    on_stdin: Seen,
    as_arguments: Seen,
    /// The stdout of each run that ended well.
    pub(super) outputs: Sameness<Vec<u8>>,
}

/// What the runs showed that got their queries on stdin, or those that got them as arguments.
#[derive(Default)]
pub struct Seen {
    /// The runs that were made to find out how the solution is called.
    pub probes: Vec<Rc<Trial>>,
    /// The last answer of each run of one query.
    pub lone_answers: Sameness<Option<f64>>,
    pub most_answers: usize,
    /// Some run printed something, to stdout or stderr.
    pub has_printed: bool,
    pub has_ended_badly: bool,
    pub has_timed_out_twice: bool,
    /// Of the runs that ended well, the one with the most queries.
    pub largest_finished: Option<Rc<Trial>>,
    /// The first run that passed, but wrote to stderr.
    pub noisy_run: Option<Rc<Trial>>,
    pub picked: Option<Picked>,
}

/// Whether a series of values has been the same throughout.
#[derive(Default)]
pub struct Sameness<T> {
    first: Option<T>,
    pub varies: bool,
}

/// An answer that was picked out of other words, in a run that passed.
#[derive(Clone)]
pub struct Picked {
    pub query: Line,
    pub output: Vec<u8>,
    pub word: String,
    /// Where the output also holds a different answer.
    pub rival: Option<usize>,
}

impl Evidence {
    pub(super) fn seen(&self, calling: Calling) -> &Seen {
        match calling {
            Calling::Stdin | Calling::Each => &self.on_stdin,
            Calling::Args => &self.as_arguments,
        }
    }

    pub(super) fn seen_mut(&mut self, calling: Calling) -> &mut Seen {
        match calling {
            Calling::Stdin | Calling::Each => &mut self.on_stdin,
            Calling::Args => &mut self.as_arguments,
        }
    }

    pub(super) fn note(&mut self, stress: &Stress, trial: &Rc<Trial>) {
        // A run that is asked nothing shows nothing about the answers.
        if trial.queries.is_empty() {
            return;
        }
        if trial.ended_well() {
            self.outputs.note(&trial.execution.stdout);
        }
        self.seen_mut(stress.calling).note(stress, trial);
    }
}

impl Seen {
    fn note(&mut self, stress: &Stress, trial: &Rc<Trial>) {
        let (stdout, stderr) = (&trial.execution.stdout, &trial.execution.stderr);
        if trial.queries.len() == 1 {
            self.lone_answers.note(&trial.last_answer());
        }
        self.most_answers = self.most_answers.max(trial.replies.len() + trial.surplus);
        self.has_printed |= !stdout.is_empty() || !stderr.is_empty();
        self.has_ended_badly |= !trial.ended_well();
        let largest = self.largest_finished.as_ref().map_or(0, |it| it.queries.len());
        if trial.ended_well() && trial.queries.len() > largest {
            self.largest_finished = Some(trial.clone());
        }
        if trial.fault.is_none() && !stderr.is_empty() {
            self.noisy_run.get_or_insert_with(|| trial.clone());
        }
        if trial.fault.is_none() && stress.reading != Reading::Exact {
            self.note_picked(stress, trial);
        }
    }

    /// Keeps the first one that has a rival, or else the first of all.
    fn note_picked(&mut self, stress: &Stress, trial: &Trial) {
        for (query, reply) in trial.queries.iter().zip(&trial.replies) {
            if self.picked.as_ref().is_some_and(|picked| picked.rival.is_some()) {
                return;
            }
            let text = trial.text_of(reply);
            let Some(word) = trial.word_of(reply) else { continue };
            let answers = loose::answers_in(text, stress.problem.kind);
            let rival = answers.filter(|other| other.value != word.value).last();
            let is_bare = reply.is_exact || text == word.text.as_bytes();
            if rival.is_some() || (self.picked.is_none() && !is_bare) {
                self.picked = Some(Picked {
                    query: query.clone(),
                    output: text.into(),
                    word: word.text.into(),
                    rival: rival.map(|rival| rival.start),
                });
            }
        }
    }
}

impl<T: Clone + PartialEq> Sameness<T> {
    fn note(&mut self, value: &T) {
        self.varies |= self.first.get_or_insert_with(|| value.clone()) != value;
    }
}
