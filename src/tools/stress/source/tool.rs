//! The commands that may build and run a language on this machine.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use crate::tools::stress::source::languages::Language;

#[derive(Clone)]
pub struct Tool {
    pub builder: Vec<OsString>,
    pub runner: Vec<OsString>,
}

impl Tool {
    /// The one that the language's variable names, or else its usual ones.
    pub fn candidates(language: &Language, current_folder: &Path) -> Vec<Tool> {
        let chosen = language.variable.and_then(env::var_os).unwrap_or_default();
        let mut words = words_of(chosen);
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

/// A tool may have several words, as in `ccache gcc`. But its path may have spaces too, so the
/// first word is the longest start that names a file.
fn words_of(tool: OsString) -> Vec<OsString> {
    let Some(text) = tool.to_str().map(str::trim) else { return vec![tool] };
    let is_file = |name: &str| {
        ["", env::consts::EXE_SUFFIX].iter().any(|end| Path::new(&format!("{name}{end}")).is_file())
    };
    let mut ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
    let (path, rest) = text.split_at(ends.rfind(|&end| is_file(&text[..end])).unwrap_or(0));
    let words = [path].into_iter().chain(rest.split_whitespace());
    words.filter(|word| !word.is_empty()).map(OsString::from).collect()
}
