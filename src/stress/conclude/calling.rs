//! How a program takes its queries. That shows in its answers, since the rest of its output,
//! such as a time or a route, may change from run to run.

use std::rc::Rc;

use crate::problem::generate::{Generator, DEFAULT_SEED};
use crate::stress::trial::Trial;
use crate::stress::{Calling, Line, Stress};

/// So many queries are asked before a program is said to ignore them.
const PROBES: usize = 12;
/// One way of calling has won once it has had so many more right answers than the other.
const CLEAR_LEAD: usize = 3;

impl Calling {
    /// A way to call the program that it reacts to.
    ///
    /// Stdin comes first, even if the program is right only in another way. Otherwise one that
    /// goes wrong on its second line would pass.
    pub(super) fn find(stress: &Stress) -> Result<Option<Calling>, String> {
        if stress.called(Calling::Stdin).reacts()? {
            return Ok(Some(Calling::Stdin));
        }
        let [each, args] = [Calling::Each, Calling::Args].map(|calling| stress.called(calling));
        let leader = || {
            let reacting = [each, args].into_iter().filter(Stress::answers_follow_queries);
            reacting.max_by_key(Stress::right_probes)
        };
        for count in 1..=PROBES {
            each.probe(count)?;
            args.probe(count)?;
            let fewest_right = each.right_probes().min(args.right_probes());
            if leader().is_some_and(|it| it.right_probes() >= fewest_right + CLEAR_LEAD) {
                break;
            }
        }
        Ok(leader().map(|leader| leader.calling))
    }

    /// The best way to test a program whose author has not said.
    pub fn choose(stress: &Stress) -> Result<Calling, String> {
        if let Some(calling) = Calling::find(stress)? {
            return Ok(calling);
        }
        // It is wrong in any case, and its answers show nothing. Its report is of most use
        // if it gets its queries where they make any difference at all.
        let without = stress.called(Calling::Args).ask(&[])?;
        for calling in [Calling::Args, Calling::Each] {
            let with = stress.called(calling).probe(1)?;
            let makes_a_difference = match (with.ended_well(), without.ended_well()) {
                (true, true) => with.execution.stdout != without.execution.stdout,
                (false, false) => with.execution.stderr != without.execution.stderr,
                (true, false) => true,
                // A crash may only mean that it takes its arguments for something else.
                (false, true) => with.was_stopped(),
            };
            if makes_a_difference {
                return Ok(calling);
            }
        }
        Ok(Calling::Stdin)
    }
}

impl Stress<'_> {
    /// Whether the program takes in the queries when it is called in this way.
    pub(super) fn reacts(&self) -> Result<bool, String> {
        if self.calling == Calling::Stdin {
            return self.reads_later_lines();
        }
        for count in 1..=PROBES {
            if !self.answers_follow_queries() {
                self.probe(count)?;
            }
        }
        Ok(self.answers_follow_queries())
    }

    fn reads_later_lines(&self) -> Result<bool, String> {
        let one = self.called(Calling::Each).probe(1)?;
        let has_answered_them = || self.seen().most_answers >= one.answer_lines() + PROBES - 1;
        if has_answered_them() || one.was_stopped() {
            return Ok(has_answered_them());
        }
        let many = self.ask(&self.probe_queries())?;
        // It may run its answers together, or word the later ones as no answer.
        let more = many.execution.stdout.strip_prefix(&one.execution.stdout[..]);
        if has_answered_them() || more.is_some_and(|more| !more.is_empty()) || many.was_stopped() {
            return Ok(true);
        }
        // A crash on the later lines may have lost their answers. Or the program insists on
        // exactly one line, as a free problem allows. Then it also refuses an empty input.
        let later_lines_crash = one.ended_well() && !many.ended_well();
        Ok(later_lines_crash
            && (self.problem.is_judged || self.called(Calling::Args).ask(&[])?.ended_well()))
    }

    /// Whether the answer changes with the query, and not by itself.
    fn answers_follow_queries(&self) -> bool {
        self.seen().lone_answers.varies && !self.repeat_differs_in(Trial::last_answer)
    }

    /// Whether the two runs of the first probe differ in this way.
    pub(super) fn repeat_differs_in<T: PartialEq>(&self, aspect: fn(&Trial) -> T) -> bool {
        matches!(&self.seen().probes[..], [once, again, ..] if aspect(once) != aspect(again))
    }

    pub(super) fn right_probes(&self) -> usize {
        self.seen().probes.iter().filter(|probe| probe.has_right_answers()).count()
    }

    /// Makes sure that the first `count` probes have been asked, each alone, and returns the
    /// first. A run that had to be stopped ends the series, since those are costly.
    fn probe(&self, count: usize) -> Result<Rc<Trial>, String> {
        let asked = || self.seen().probes.len();
        while asked() < count && !self.seen().probes.iter().any(|probe| probe.was_stopped()) {
            let trial = self.ask_one(&self.probe_queries()[asked()])?;
            self.seen_mut().probes.push(trial);
        }
        Ok(self.seen().probes[0].clone())
    }

    /// Queries with many different answers. The first comes twice.
    fn probe_queries(&self) -> Vec<Line> {
        let examples = self.problem.kind.examples();
        let drawn = Generator { problem: self.problem, seed: DEFAULT_SEED, count: PROBES as u64 };
        let known = [examples[0]].into_iter().chain(examples).map(Line::from);
        let others = drawn.queries().filter(|query| !examples.contains(&&**query));
        known.chain(others.map(Line::from)).take(PROBES).collect()
    }
}
