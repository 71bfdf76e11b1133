//! The commands that may build and run a language on this machine.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::stress::source::languages::Language;

#[derive(Clone)]
pub struct Tool {
    pub builder: Vec<OsString>,
    pub runner: Vec<OsString>,
}

impl Tool {
    /// The one that the language's variable names, or else its usual ones.
    pub fn candidates(language: &Language, current_folder: &Path) -> Vec<Tool> {
        let chosen = language.variable.and_then(|name| env::var(name).ok()).unwrap_or_default();
        // It may have several words, as in `ccache gcc`.
        let mut words: Vec<OsString> = chosen.split_whitespace().map(OsString::from).collect();
        let Some(command) = words.first_mut() else {
            return language.tools.iter().map(|names| Tool::named(names)).collect();
        };
        // Builds run in another folder.
        if Path::new(command).components().count() > 1 {
            *command = current_folder.join(&command).into();
        }
        vec![Tool { builder: words.clone(), runner: words }]
    }

    fn named(names: &str) -> Tool {
        let (builder, runner) = names.split_once('/').unwrap_or((names, names));
        Tool { builder: vec![builder.into()], runner: vec![runner.into()] }
    }
}
