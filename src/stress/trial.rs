//! One run of the program on one input, and its verdict.

use std::io;
use std::time::Duration;

use crate::engine::Engine;
use crate::problem::Problem;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::Pipeline;
use crate::stress::program::{Ending, Execution};
use crate::stress::Stress;
use crate::verdict::{judge, Judgement, Source, Verdict};

pub struct Trial {
    pub queries: Vec<String>,
    pub execution: Execution,
    /// Of what was printed, however the run ended.
    pub judgement: Judgement,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RunVerdict {
    /// The output decides: AC, WA or PE.
    Output(Verdict),
    RuntimeError,
    TimeLimitExceeded,
}

pub const ACCEPTED: RunVerdict = RunVerdict::Output(Verdict::Accepted);
pub const WRONG_ANSWER: RunVerdict = RunVerdict::Output(Verdict::WrongAnswer);

impl Trial {
    pub fn run(stress: &Stress, queries: &[String], limit: Duration) -> io::Result<Trial> {
        let problem = stress.generator.problem;
        let input = problem.input(queries);
        let execution = if stress.as_arguments {
            let words: Vec<&str> = queries.iter().flat_map(|query| query.split(' ')).collect();
            stress.program.run(&words, String::new(), limit)?
        } else {
            stress.program.run(&[], input.clone(), limit)?
        };
        let judgement = judge(
            Source { name: "the input".into(), reader: input.as_bytes(), may_be_endless: false },
            Source {
                name: stress.program.name(),
                reader: &execution.stdout[..],
                may_be_endless: false,
            },
            Some(problem.format),
        );
        let judgement = judgement.expect("the input is valid, and memory can be read");
        Ok(Trial { queries: queries.to_vec(), execution, judgement })
    }

    pub fn verdict(&self) -> RunVerdict {
        match self.execution.ending {
            Ending::Exited(status) if status.success() => {
                RunVerdict::Output(self.judgement.verdict())
            }
            Ending::Exited(_) => RunVerdict::RuntimeError,
            Ending::TimedOut | Ending::PipesHeld => RunVerdict::TimeLimitExceeded,
            Ending::Flooded => WRONG_ANSWER,
        }
    }

    pub fn right_output(&self, problem: &Problem) -> String {
        let mut answers = AnswerBuffer::new("the input", problem.format);
        let input = problem.input(&self.queries);
        Pipeline::new(&mut *Engine::Fastest.solver())
            .solve(input.as_bytes(), &mut answers, |_| Ok(()))
            .expect("the input is valid, and memory can be read");
        String::from_utf8_lossy(answers.text()).into_owned()
    }
}
