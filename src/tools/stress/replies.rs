//! Cuts an output into replies, and marks each against the right answer to its query.

use std::ops::Range;

use crate::tools::problem::QueryKind;
use crate::tools::stress::function;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::run::Ending;
use crate::tools::stress::wording::Wording;

/// The part of an output that stands for one query: a line, a call, or all of it.
#[derive(Clone)]
pub struct Reply {
    pub span: Range<usize>,
    pub mark: Mark,
    pub picked: Option<Box<Picked>>,
}

/// An answer that was picked out of other words, and where its line is in the text that was read.
#[derive(Clone)]
pub struct Picked {
    pub word: String,
    pub line: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Right,
    Wrong,
    Missing,
    /// The right answer is there, but so are others, and nothing tells which is meant.
    Unclear,
}

/// The replies, and how many surplus answers follow them.
type Replies = (Vec<Reply>, usize);

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub kind: QueryKind,
    pub method: &'a Method,
}

impl Reader<'_> {
    /// `right` is the right output.
    pub fn cut(self, output: &str, ending: Ending, right: &str) -> Replies {
        let rights: Vec<f64> =
            loose::last_answers(right, self.kind).filter_map(|word| word.value).collect();
        let has_failed = !matches!(ending, Ending::Success);
        let Some(wording) = &self.method.wording else {
            return self.by_lines(if has_failed { whole_lines(output) } else { output }, &rights);
        };
        if self.method.reading.is_of_calls() {
            let reply = |(span, right): (Range<usize>, f64)| {
                let text = self.method.reading.part_of(&output[span.clone()]);
                Reply { span, ..self.to_one(text, right, wording, false) }
            };
            return (function::steps(output).skip(1).zip(rights).map(reply).collect(), 0);
        }
        let output = if ending.is_exit() { output } else { whole_lines(output) };
        match rights[..] {
            [right] => (vec![self.to_one(output, right, wording, has_failed)], 0),
            _ => self.to_many(output, &rights, wording),
        }
    }

    /// Takes the last answer in each line. With one run a query, only the last such line counts.
    fn by_lines(self, output: &str, rights: &[f64]) -> Replies {
        if self.method.calling != Calling::Stdin {
            let last = loose::last_answers(output, self.kind).last();
            let only = last.map(|word| self.reply(output, 0..output.len(), &[word], rights[0]));
            let is_loose = self.method.reading != Reading::Exact;
            if let Some(only) = only.filter(|only| is_loose || only.mark == Mark::Right) {
                return (vec![only], 0);
            }
        }
        let mut answers = loose::last_answers(output, self.kind);
        (self.in_order(output, answers.by_ref(), rights), answers.count())
    }

    /// Takes one of the `answers` for each query.
    fn in_order<'a>(
        self,
        output: &str,
        answers: impl Iterator<Item = Word<'a>>,
        rights: &[f64],
    ) -> Vec<Reply> {
        let reply =
            |(&right, word): (&f64, Word)| self.reply(output, word.line.clone(), &[word], right);
        rights.iter().zip(answers).map(reply).collect()
    }

    fn to_one(self, output: &str, right: f64, wording: &Wording, has_failed: bool) -> Reply {
        let mut words = loose::words(output, self.kind);
        let has_usual_length = words.len() == wording.length;
        let has_all_wording = wording.take_out_of(&mut words);
        let reply = self.reply(output, 0..output.len(), &words, right);
        // After a failure, unusual words may be those of an error message.
        let may_be_a_message = has_failed && !(has_usual_length && has_all_wording);
        let is_in_doubt = differ(&words) || !has_all_wording;
        let mark = match reply.mark {
            _ if may_be_a_message && words.iter().any(|word| word.value == Some(right)) => {
                Mark::Unclear
            }
            _ if may_be_a_message => Mark::Missing,
            Mark::Right => Mark::Right,
            _ if is_in_doubt && self.holds_in_order(output, &[right]) => Mark::Unclear,
            mark => mark,
        };
        Reply { mark, ..reply }
    }

    fn to_many(self, output: &str, rights: &[f64], wording: &Wording) -> Replies {
        let words = loose::words(output, self.kind);
        let answers = words.iter().filter(|word| word.value.is_some());
        if !wording.looks_like_answers && answers.clone().count() == rights.len() {
            return (self.in_order(output, answers.cloned(), rights), 0);
        }
        let after_front = (words.len() + wording.step).saturating_sub(wording.length);
        let mut has_usual_shape = after_front == rights.len() * wording.step;
        let mut replies: Vec<Reply> = Vec::new();
        for (nth, &right) in rights.iter().enumerate().take(after_front / wording.step) {
            let own: Vec<Word> = wording.places_of(nth).map(|place| words[place].clone()).collect();
            let reply = self.reply(output, own[0].line.clone(), &own, right);
            // Earlier queries cannot spoil the first answer, so if it is wrong, its place may be.
            has_usual_shape &= !differ(&own) && (nth > 0 || reply.mark == Mark::Right);
            replies.push(reply);
        }
        if !has_usual_shape && self.holds_in_order(output, rights) {
            let unclear = Reply { span: 0..output.len(), mark: Mark::Unclear, picked: None };
            return (vec![unclear; rights.len()], 0);
        }
        (replies, after_front.saturating_sub(rights.len() * wording.step))
    }

    /// `words` are those of `output[span]` that are no wording.
    fn reply(self, output: &str, span: Range<usize>, words: &[Word], right: f64) -> Reply {
        let first = words.iter().find(|word| word.value.is_some());
        let mark = match first {
            None => Mark::Missing,
            Some(word) if word.value == Some(right) && !differ(words) => Mark::Right,
            Some(_) => Mark::Wrong,
        };
        let is_picked = |word: &&Word| {
            self.method.reading != Reading::Exact && word.text != output[span.clone()].trim()
        };
        let picked = first
            .filter(is_picked)
            .filter(|_| !differ(words))
            .map(|it| Box::new(Picked { word: it.text.into(), line: it.line.clone() }));
        Reply { span, mark, picked }
    }

    /// If it does not, no way to read `output` would make it right.
    fn holds_in_order(self, output: &str, rights: &[f64]) -> bool {
        let mut printed = loose::all_words(output, self.kind);
        rights.iter().all(|&right| printed.any(|word| word.value == Some(right)))
    }

    /// How many calls, words or lines with an answer a piece of an output has. It may end anywhere.
    pub fn size_of(self, piece: &str) -> usize {
        match self.method.wording {
            _ if self.method.reading.is_of_calls() => function::steps(piece).count(),
            Some(_) => loose::words(piece, self.kind).len(),
            None => loose::last_answers(piece, self.kind).count(),
        }
    }

    /// About how many answers an output of that `size` has.
    pub fn answers_in(self, size: usize) -> usize {
        let wording = self.method.wording.as_ref().filter(|_| !self.method.reading.is_of_calls());
        wording.map_or(size, |wording| wording.answers_within(size))
    }
}

/// A run that fails may be cut off in the middle of a line.
fn whole_lines(output: &str) -> &str {
    &output[..output.rfind(['\n', '\r']).unwrap_or(0)]
}

/// Whether `words` hold two different answers.
fn differ(words: &[Word]) -> bool {
    let mut values = words.iter().filter_map(|word| word.value);
    values.next().is_some_and(|first| values.any(|other| other != first))
}
