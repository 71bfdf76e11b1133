//! Which terminals get colour.

use crate::cli::colour::terminal_takes_colour;

#[test]
fn a_windows_console_gets_colour_only_if_it_says_that_it_obeys_escapes() {
    for (is_windows, environment, expected) in [
        (false, "", true),
        (true, "", false),
        (true, "WT_SESSION=1", true),
        (true, "TERM=xterm", true),
        (true, "ConEmuANSI=OFF", false),
        (true, "TERM=dumb", false),
        (true, "WT_SESSION=1 NO_COLOR=1", false),
    ] {
        let variable = |name: &str| {
            let mut settings = environment.split(' ').filter_map(|setting| setting.split_once('='));
            settings.find(|setting| setting.0 == name).map_or("", |setting| setting.1).to_string()
        };
        assert_eq!(terminal_takes_colour(is_windows, variable), expected, "{environment}");
    }
}
