//! The switches that an interpreter insists on.

/// Perl refuses a file whose `#!` line has `-T`, `-t` or such as `-CS`, unless its own command line
/// has them too. It applies all other switches by itself.
pub fn of_perl(source: &str) -> Vec<String> {
    let first_line = source.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let command = first_line.trim_start().strip_prefix("#!").unwrap_or_default();
    let mut switches: Vec<String> = Vec::new();
    // Perl reads no further than an editor's note, as in `-w -*-CPerl-*-`.
    let words = command.split_whitespace().take_while(|word| !word.starts_with("-*"));
    for word in words.filter_map(|word| word.strip_prefix('-')) {
        // Switches may be joined, as in `-wT`, up to one that takes the rest of the word.
        let (joined, last) = word.split_at(word.find(['C', 'F', 'I', 'i']).unwrap_or(word.len()));
        let is_needed = last.starts_with('C') && last != "C";
        let needed = joined.matches(['T', 't']).chain(is_needed.then_some(last));
        switches.extend(needed.map(|switch| format!("-{switch}")));
    }
    switches
}
