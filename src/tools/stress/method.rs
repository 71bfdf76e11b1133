//! How a solution is called, and how its answers are read.

use crate::tools::stress::function::Step;
use crate::tools::stress::template::Template;

#[derive(Clone)]
pub enum Method {
    Program(Calling, Reading),
    /// A driver gets many queries, and calls the function for each.
    Function(Calls),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calling {
    /// Many queries in a run, on stdin.
    Stdin,
    /// One run a query, on stdin.
    Each,
    /// One run a query, as arguments.
    Args,
}

#[derive(Clone)]
pub enum Reading {
    /// The output must be in the problem's own format.
    Exact,
    /// The last answer in each line counts. That is `--loose` at a judge, or until it is settled.
    LastInLine,
    /// The answers are what is left beside the program's constant words.
    Beside(Template),
}

#[derive(Clone)]
pub struct Calls {
    pub name: String,
    pub answer: AnswerIs,
    pub template: Template,
    /// The function's file calls `exit` while it loads.
    pub exits_while_loading: bool,
}

#[derive(Clone, Copy)]
pub enum AnswerIs {
    Returned,
    Printed,
}

impl Method {
    /// For the function `name`, before anything is settled.
    pub fn of_function(name: &str) -> Method {
        let (answer, template) = (AnswerIs::Returned, Template::bare());
        Method::Function(Calls { name: name.into(), answer, template, exits_while_loading: false })
    }

    pub fn calling(&self) -> Calling {
        match self {
            Method::Program(calling, _) => *calling,
            Method::Function(_) => Calling::Stdin,
        }
    }

    pub fn template(&self) -> Option<&Template> {
        match self {
            Method::Program(_, Reading::Exact | Reading::LastInLine) => None,
            Method::Program(_, Reading::Beside(template)) => Some(template),
            Method::Function(calls) => Some(&calls.template),
        }
    }

    pub fn is_exact(&self) -> bool {
        matches!(self, Method::Program(_, Reading::Exact))
    }

    pub fn is_function(&self) -> bool {
        matches!(self, Method::Function(_))
    }

    /// The part of a reply that its answer is read from.
    pub fn part_of<'a>(&self, reply: &'a str) -> &'a str {
        match self {
            Method::Program(..) => reply,
            Method::Function(calls) => calls.answer.part_of(reply),
        }
    }
}

impl AnswerIs {
    pub fn part_of(self, call: &str) -> &str {
        match self {
            AnswerIs::Returned => Step::of(call).returned,
            AnswerIs::Printed => Step::of(call).printed,
        }
    }
}
