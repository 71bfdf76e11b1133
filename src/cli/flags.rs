//! Every flag, and what it sets. Each command lists the ones that it takes.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{is_separator, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use crate::solver::engine::Engine;
use crate::solver::query::answer::Format;
use crate::tools::layout::with_commas;
use crate::tools::problem::{self, Problem, SubmissionLanguage};

#[derive(Default)]
pub struct Options {
    pub queries: Vec<String>,
    pub format: Option<Format>,
    pub explain: bool,
    pub threads: Option<NonZeroUsize>,
    pub engine: Engine,
    pub language: Option<SubmissionLanguage>,
    pub seed: Option<u64>,
    /// As typed, since its range depends on the problem.
    pub count: Option<OsString>,
    pub time_limit: Option<Duration>,
    pub inputs: Vec<PathBuf>,
    pub as_arguments: bool,
    pub each: bool,
    pub is_loose: bool,
    pub function: Option<String>,
    pub save: Option<OsString>,
}

impl Options {
    /// What `--threads` allows, however many cores there are.
    pub fn most_threads(&self) -> usize {
        self.threads.map_or(usize::MAX, NonZeroUsize::get)
    }
}

pub struct Flag {
    pub names: &'static [&'static str],
    pub action: Action,
}

pub enum Action {
    Switch(fn(&mut Options)),
    /// Fails with what the flag takes, such as "a number from 1 up".
    Value(fn(&mut Options, &OsStr) -> Result<(), String>),
}

pub const QUERY: Flag = Flag {
    names: &["-q", "--query"],
    action: Action::Value(|options, value| {
        options.queries.push(value.to_string_lossy().into());
        Ok(())
    }),
};

pub const FORMAT: Flag = Flag {
    names: &["--format"],
    action: Action::Value(|options, value| {
        options.format = Some(match value.to_str().and_then(Problem::named) {
            Some(problem) => problem.format,
            None if value == "plain" => Format::Plain,
            None => return Err(format!("`plain` or a problem ({})", problem::all_names())),
        });
        Ok(())
    }),
};

pub const EXPLAIN: Flag =
    Flag { names: &["--explain"], action: Action::Switch(|options| options.explain = true) };

pub const THREADS: Flag = Flag {
    names: &["--threads"],
    action: Action::Value(|options, value| {
        options.threads = Some(parse(value).ok_or("a number from 1 up")?);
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
        options.language = Some(match value.to_str() {
            Some("rust") => SubmissionLanguage::Rust,
            Some("c") => SubmissionLanguage::C,
            _ => return Err("`rust` or `c`".into()),
        });
        Ok(())
    }),
};

pub const SEED: Flag = Flag {
    names: &["--seed"],
    action: Action::Value(|options, value| {
        options.seed = Some(whole_number(value, 0..=u64::MAX)?);
        Ok(())
    }),
};

pub const COUNT: Flag = Flag {
    names: &["--count"],
    action: Action::Value(|options, value| {
        options.count = Some(value.into());
        Ok(())
    }),
};

pub const TIME_LIMIT: Flag = Flag {
    names: &["--time-limit"],
    action: Action::Value(|options, value| match parse(value) {
        Some(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            options.time_limit = Some(Duration::from_secs_f64(seconds));
            Ok(())
        }
        _ => Err("seconds from 0.001 to 86,400".into()),
    }),
};

pub const ARGS: Flag =
    Flag { names: &["--args"], action: Action::Switch(|options| options.as_arguments = true) };

pub const EACH: Flag =
    Flag { names: &["--each"], action: Action::Switch(|options| options.each = true) };

pub const LOOSE: Flag =
    Flag { names: &["--loose"], action: Action::Switch(|options| options.is_loose = true) };

pub const FUNCTION: Flag = Flag {
    names: &["--function"],
    action: Action::Value(|options, value| {
        let name = value.to_str().filter(|name| !name.is_empty() && !name.starts_with('-'));
        options.function = Some(name.ok_or("the name of a function")?.into());
        Ok(())
    }),
};

pub const INPUT: Flag = Flag {
    names: &["--input"],
    action: Action::Value(|options, value| {
        options.inputs.push(value.into());
        Ok(())
    }),
};

pub const SAVE: Flag = Flag {
    names: &["--save"],
    action: Action::Value(|options, value| {
        let name = value.to_string_lossy();
        let is_folder = matches!(name.rsplit(is_separator).next(), Some("" | "." | ".."));
        // `--save -- ./mine` has left the name out.
        if is_folder || name.starts_with("--") {
            return Err("a name for the two files, such as `tests/bug`".into());
        }
        options.save = Some(value.into());
        Ok(())
    }),
};

pub fn whole_number(value: &OsStr, range: RangeInclusive<u64>) -> Result<u64, String> {
    match parse(value) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("a number from {} to {}", range.start(), with_commas(*range.end()))),
    }
}

fn parse<T: FromStr>(value: &OsStr) -> Option<T> {
    value.to_str()?.parse().ok()
}
