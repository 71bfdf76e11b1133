//! Each problem's folder passes any right solution.

use std::fs;

use super::support::problems::{self, PROBLEMS};
use super::support::{assert_same_lines, inputs};

#[test]
fn cases_are_strictly_valid_and_agree_with_the_oracle() {
    for problem in PROBLEMS {
        let inputs = inputs(problem);
        assert!(inputs.len() > 1 && inputs.iter().any(|input| input.ends_with("sample.in")));
        for input in inputs {
            let expected = problems::solve(problem, &fs::read_to_string(&input).unwrap());
            assert_same_lines(&fs::read_to_string(input.with_extension("out")).unwrap(), &expected);
        }
    }
}
