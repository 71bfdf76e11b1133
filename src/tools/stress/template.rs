//! A program's *template* is what it prints whichever query is asked. What is left is the answer.
//!
//! Only the numbers and truth values that `loose` finds count as words. With many queries, the words
//! are taken by their places, so a case counter belongs to the template too:
//!
//! ```text
//! one query       Task 2   Case 1: 4                           Processed 1
//! another alone   Task 2   Case 1: 3                           Processed 1    the answer is third
//! three queries   Task 2   Case 1: 4   Case 2: 3   Case 3: 0   Processed 3    the step is two
//! ```

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::tools::stress::loose::Word;

#[derive(Clone)]
pub struct Template {
    /// How many words the output for one query has, the answer among them.
    pub length: usize,
    /// How often each word that stays the same comes in it.
    constants: HashMap<String, usize>,
    /// Some of those words could be taken for answers.
    pub looks_like_answers: bool,
    /// The places at which it has the answer. There is at least one.
    places: Vec<usize>,
    /// How many words each further query adds. `settle::several` measures it.
    pub step: usize,
}

impl Template {
    /// That of an answer with no other word.
    pub fn bare() -> Template {
        let (constants, places) = (HashMap::new(), vec![0]);
        Template { length: 1, constants, looks_like_answers: false, places, step: 1 }
    }

    /// Each of `outputs` is for one query. Gives `None` if no answer differs among them.
    pub fn of(outputs: &[Vec<Word>]) -> Option<Template> {
        // A faulty program may leave words out, so those of the commonest length are tried first.
        let of_length = |length: usize| outputs.iter().filter(|it| it.len() == length).collect();
        let mut groups: Vec<Vec<&Vec<Word>>> =
            outputs.iter().map(|it| of_length(it.len())).collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        groups.push(outputs.iter().collect());
        groups.iter().find_map(|group| Template::shared_by(group))
    }

    fn shared_by(outputs: &[&Vec<Word>]) -> Option<Template> {
        let length = outputs.iter().map(|words| words.len()).max()?;
        let (mut constants, mut places) = (HashMap::new(), Vec::new());
        let mut looks_like_answers = false;
        for place in 0..length {
            let words: Vec<&Word> = outputs.iter().filter_map(|words| words.get(place)).collect();
            let answers = words.iter().filter(|word| word.value.is_some()).count();
            if words.iter().filter(|word| word.text == words[0].text).count() == outputs.len() {
                *constants.entry(words[0].text.into()).or_default() += 1;
                looks_like_answers |= answers > 0;
            } else if 2 * answers > words.len() {
                // For `colour`, a rank is `1` now and then, but that does not make it an answer.
                places.push(place);
            }
        }
        let step = places.last()? - places[0] + 1;
        Some(Template { length, constants, looks_like_answers, places, step })
    }

    /// Whether `word` may belong to it in the output for two queries, where a counter reaches 2.
    pub fn has(&self, word: &Word) -> bool {
        let has = |text: &str| self.constants.contains_key(text);
        has(word.text) || (word.text == "2" && has("1"))
    }

    /// Takes the template out of the `words` for one query. Returns whether all of it was there.
    pub fn take_out_of(&self, words: &mut Vec<Word>) -> bool {
        let mut unseen = self.constants.clone();
        words.retain(|word| {
            let count = unseen.get_mut(word.text).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_none()
        });
        unseen.values().all(|&count| count == 0)
    }

    /// Where the output for many queries has the answer to the `nth`.
    pub fn places_of(&self, nth: usize) -> impl Iterator<Item = usize> + '_ {
        self.places.iter().map(move |place| place + nth * self.step)
    }

    /// How many queries are answered in the first `words` of an output.
    pub fn answers_within(&self, words: usize) -> usize {
        (words + self.step - 1).saturating_sub(self.places[0]) / self.step
    }
}
