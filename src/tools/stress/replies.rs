//! Cuts an output into replies, and marks each against the right answer to its query.
//!
//! ```text
//! no template, as at a judge        by_lines   a reply is a line
//! a free program, given one query   to_one     the reply is all of the output
//! a function                        to_one     a reply is one call
//! a free program, given many        to_many    a reply is found by its place
//! ```
//!
//! A *word* here is a number or a truth value. All other text is ignored.

use std::ops::Range;

use crate::tools::problem::QueryKind;
use crate::tools::stress::function;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::{Calling, Method};
use crate::tools::stress::run::Ending;
use crate::tools::stress::template::Template;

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
    /// The right answer is there, but it may not be meant as the answer.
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
        let Some(template) = self.method.template() else {
            return self.by_lines(if has_failed { whole_lines(output) } else { output }, &rights);
        };
        if self.method.is_function() {
            let reply = |(span, right): (Range<usize>, f64)| {
                let text = self.method.part_of(&output[span.clone()]);
                Reply { span, ..self.to_one(text, right, template, false) }
            };
            return (function::steps(output).skip(1).zip(rights).map(reply).collect(), 0);
        }
        let output = if ending.is_exit() { output } else { whole_lines(output) };
        match rights[..] {
            [right] => (vec![self.to_one(output, right, template, has_failed)], 0),
            _ => self.to_many(output, &rights, template),
        }
    }

    /// Takes the last answer in each line. With one run a query, only the last such line counts.
    /// But a wrong output that should be exact is cut into lines all the same, to count the surplus.
    fn by_lines(self, output: &str, rights: &[f64]) -> Replies {
        if self.method.calling() != Calling::Stdin {
            let last = loose::last_answers(output, self.kind).last();
            let only = last.map(|word| self.reply(output, 0..output.len(), &[word], rights[0]));
            let is_loose = !self.method.is_exact();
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

    /// Takes the template's words out, wherever they stand. The answer is what is left. For the
    /// template `Task 2`, and a right answer of 4:
    ///
    /// ```text
    /// output                        left   mark
    /// Task 2: 4                     4      Right
    /// Task 2: 5                     5      Wrong
    /// Task 2: no route                     Missing
    /// Task 2: 4 in 0.3 s            4 0.3  Unclear: either could be meant
    /// Error in line 7, and a crash  7      Missing: the 7 is no answer
    /// ```
    fn to_one(self, output: &str, right: f64, template: &Template, has_failed: bool) -> Reply {
        let mut words = loose::words(output, self.kind);
        let has_usual_length = words.len() == template.length;
        let has_whole_template = template.take_out_of(&mut words);
        let reply = self.reply(output, 0..output.len(), &words, right);
        let may_be_an_error_message = has_failed && !(has_usual_length && has_whole_template);
        let is_right_answer_left = words.iter().any(|word| word.value == Some(right));
        // If part of the template is missing, the answer may have been taken out in its place.
        let is_in_doubt = differ(&words) || !has_whole_template;
        let mark = match reply.mark {
            _ if may_be_an_error_message && is_right_answer_left => Mark::Unclear,
            _ if may_be_an_error_message => Mark::Missing,
            Mark::Right => Mark::Right,
            _ if is_in_doubt && self.has_all_in_order(output, &[right]) => Mark::Unclear,
            mark => mark,
        };
        Reply { mark, ..reply }
    }

    /// Finds each answer by its place among the words. Here one query gives the four numbers of
    /// `Task 2  Case 1: 4  Done 1`, and each further query adds a step of two:
    ///
    /// ```text
    /// output   Task 2   Case 1: 4   Case 2: 3   Case 3: 0   Done 3
    /// place         0        1  2        3  4        5  6        7
    /// answers                   4           3           0
    /// ```
    ///
    /// An output may not fit these places. If the right answers are still all in it, and in order,
    /// nobody can tell whether it is wrong, so every reply is `Unclear`.
    fn to_many(self, output: &str, rights: &[f64], template: &Template) -> Replies {
        let words = loose::words(output, self.kind);
        let answers = words.iter().filter(|word| word.value.is_some());
        // Places are not needed if there is just one answer for each query.
        if !template.looks_like_answers && answers.clone().count() == rights.len() {
            return (self.in_order(output, answers.cloned(), rights), 0);
        }
        // Above, that is 6: all but the words of the title and the closing line.
        let words_in_steps = (words.len() + template.step).saturating_sub(template.length);
        let words_due = rights.len() * template.step;
        let mut fits = words_in_steps == words_due;
        let mut replies: Vec<Reply> = Vec::new();
        for (nth, &right) in rights.iter().enumerate().take(words_in_steps / template.step) {
            let own: Vec<Word> =
                template.places_of(nth).map(|place| words[place].clone()).collect();
            let reply = self.reply(output, own[0].line.clone(), &own, right);
            // A first answer that seems wrong may mean that the places are off.
            fits &= !differ(&own) && (nth > 0 || reply.mark == Mark::Right);
            replies.push(reply);
        }
        if !fits && self.has_all_in_order(output, rights) {
            let unclear = Reply { span: 0..output.len(), mark: Mark::Unclear, picked: None };
            return (vec![unclear; rights.len()], 0);
        }
        (replies, words_in_steps.saturating_sub(words_due))
    }

    /// `words` are those of `output[span]` that may be its answer.
    fn reply(self, output: &str, span: Range<usize>, words: &[Word], right: f64) -> Reply {
        let first = words.iter().find(|word| word.value.is_some());
        let mark = match first {
            None => Mark::Missing,
            Some(word) if word.value == Some(right) && !differ(words) => Mark::Right,
            Some(_) => Mark::Wrong,
        };
        let is_picked =
            |word: &&Word| !self.method.is_exact() && word.text != output[span.clone()].trim();
        let picked = first
            .filter(is_picked)
            .filter(|_| !differ(words))
            .map(|it| Box::new(Picked { word: it.text.into(), line: it.line.clone() }));
        Reply { span, mark, picked }
    }

    /// Whether the `rights` stand somewhere in `output`, in order. If not, it is wrong however it is read.
    fn has_all_in_order(self, output: &str, rights: &[f64]) -> bool {
        let mut printed = loose::all_words(output, self.kind);
        rights.iter().all(|&right| printed.any(|word| word.value == Some(right)))
    }

    /// How many calls, words or lines with an answer a piece of an output has. It may end anywhere.
    pub fn size_of(self, piece: &str) -> usize {
        match self.method.template() {
            _ if self.method.is_function() => function::steps(piece).count(),
            Some(_) => loose::words(piece, self.kind).len(),
            None => loose::last_answers(piece, self.kind).count(),
        }
    }

    /// About how many answers an output of that `size` has.
    pub fn answers_in(self, size: usize) -> usize {
        let template = self.method.template().filter(|_| !self.method.is_function());
        template.map_or(size, |template| template.answers_within(size))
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
