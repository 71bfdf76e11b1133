//! Looks for cliffs: what a file costs when every line has an unusual form.

use std::fs;
use std::io;
use std::path::Path;

use crate::measure::{run_in_turn, write_input, Trial};
use crate::row::Programs;
use crate::workloads::FORMS;

const ROUNDS: usize = 15;

/// The clean workloads must be in `folder` already.
pub fn report(programs: &Programs, folder: &Path) -> io::Result<()> {
    println!("\nBest of {ROUNDS}, for the same number of queries.\n");
    println!("every line               / clean   / portable");
    for form in FORMS {
        let clean = folder.join(form.clean.name);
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
        let [own, clean, portable] = trials.map(|trial| trial.best.cpu);
        println!("{:<22}{:>10.2}{:>13.2}", form.name, own / clean, own / portable);
    }
    Ok(())
}
