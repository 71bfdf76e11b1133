//! The project's own cases of each problem pass any right solution.

use std::fs;

use super::support::assert_same_lines;
use super::support::own_cases::inputs;
use super::support::problems::{self, PROBLEMS};

#[test]
fn cases_are_strictly_valid_and_agree_with_the_oracle() {
    for problem in PROBLEMS {
        let inputs = inputs(problem);
        assert!(inputs.len() > 1 && inputs.iter().any(|input| input.ends_with("sample.in")));
        for input in inputs {
            // This shows if the test fails.
            println!("{} must be strictly valid input for {problem}", input.display());
            let expected = problems::solve(problem, &fs::read_to_string(&input).unwrap());
            assert_same_lines(&fs::read_to_string(input.with_extension("out")).unwrap(), &expected);
        }
    }
}
