//! Every flag, and what it sets. Each command lists the ones that it takes.

use std::num::NonZeroUsize;

use crate::engine::Engine;
use crate::problem::Language;
use crate::query::answer::Format;

#[derive(Default)]
pub struct Options {
    pub queries: Vec<String>,
    pub format: Option<Format>,
    pub explain: bool,
    pub threads: Option<NonZeroUsize>,
    pub engine: Engine,
    pub language: Option<Language>,
}

pub struct Flag {
    pub names: &'static [&'static str],
    pub action: Action,
}

pub enum Action {
    Switch(fn(&mut Options)),
    /// Fails with what the flag takes, such as "a number from 1 up".
    Value(fn(&mut Options, &str) -> Result<(), String>),
}

pub const QUERY: Flag = Flag {
    names: &["-q", "--query"],
    action: Action::Value(|options, value| {
        options.queries.push(value.into());
        Ok(())
    }),
};

pub const FORMAT: Flag = Flag {
    names: &["--format"],
    action: Action::Value(|options, value| {
        let formats = [("plain", Format::Plain), ("uva439", Format::Uva439)];
        options.format = Some(choose(value, formats)?);
        Ok(())
    }),
};

pub const EXPLAIN: Flag =
    Flag { names: &["--explain"], action: Action::Switch(|options| options.explain = true) };

pub const THREADS: Flag = Flag {
    names: &["--threads"],
    action: Action::Value(|options, value| {
        options.threads = Some(value.parse().map_err(|_| "a number from 1 up")?);
        Ok(())
    }),
};

pub const PORTABLE: Flag = Flag {
    names: &["--portable"],
    action: Action::Switch(|options| options.engine = Engine::Portable),
};

pub const LANGUAGE: Flag = Flag {
    names: &["--lang"],
    action: Action::Value(|options, value| {
        options.language = Some(choose(value, [("rust", Language::Rust), ("c", Language::C)])?);
        Ok(())
    }),
};

fn choose<T: Copy>(value: &str, choices: [(&str, T); 2]) -> Result<T, String> {
    match choices.iter().find(|(name, _)| *name == value) {
        Some(&(_, choice)) => Ok(choice),
        None => Err(format!("`{}` or `{}`", choices[0].0, choices[1].0)),
    }
}
