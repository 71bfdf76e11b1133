//! The switches that an interpreter insists on.

/// Perl refuses a file whose `#!` line has `-T`, `-t` or `-C`, unless its own command line has them
/// too. It applies all other switches by itself.
pub fn of_perl(source: &str) -> Vec<String> {
    let first_line = source.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let command = first_line.trim_start().strip_prefix("#!").unwrap_or_default();
    let mut switches: Vec<String> = Vec::new();
    for word in command.split_whitespace().filter_map(|word| word.strip_prefix('-')) {
        // Switches may be joined, as in `-wT`, up to one that takes the rest of the word.
        let (joined, last) = word.split_at(word.find(['C', 'F', 'I', 'i']).unwrap_or(word.len()));
        let needed = joined.matches(['T', 't']).chain(last.starts_with('C').then_some(last));
        switches.extend(needed.map(|switch| format!("-{switch}")));
    }
    switches
}
