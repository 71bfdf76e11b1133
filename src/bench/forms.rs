//! What a file costs when every line has an unusual form.

use std::fs;
use std::io;
use std::path::Path;

use crate::choice::Choice;
use crate::measure::{run_in_turn, write_input, Trial};
use crate::throughput::Programs;
use crate::workloads::FORMS;

const ROUNDS: usize = 15;

pub fn report(programs: &Programs, choice: &Choice, folder: &Path) -> io::Result<()> {
    let chosen = FORMS.iter().filter(|form| choice.has_row("forms", form.name));
    for (index, form) in chosen.enumerate() {
        if index == 0 {
            println!("\nMedians of {ROUNDS} rounds, for the same number of queries.\n");
            println!("every line               / clean   / portable");
        }
        let clean = form.clean.file(folder)?;
        let text: String =
            fs::read_to_string(&clean)?.lines().map(|line| (form.rewrite)(line) + "\n").collect();
        let input = write_input(folder, "form", &text)?;
        let answers = programs.one_thread.output(&input)?;
        assert!(programs.portable.output(&input)? == answers, "both paths agree");

        let mut trials = [
            Trial::new(&programs.one_thread, &input),
            Trial::new(&programs.one_thread, &clean),
            Trial::new(&programs.portable, &input),
        ];
        run_in_turn(&mut trials, ROUNDS)?;
        let [own, clean, portable] = &trials;
        println!("{:<22}{:>10.2}{:>13.2}", form.name, own.cpu_over(clean), own.cpu_over(portable));
    }
    Ok(())
}
