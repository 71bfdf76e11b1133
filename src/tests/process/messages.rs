//! The messages kept in `testdata/bad`.

use std::fs;

use crate::support::assert_same_lines;
use crate::{chessq, inputs};

#[test]
fn bad_lines_get_their_expected_messages() {
    for input in inputs("bad") {
        let run = chessq(&[], fs::read(&input).unwrap());
        assert_same_lines(
            &run.stderr,
            &fs::read_to_string(input.with_extension("err")).unwrap(),
        );
        assert_eq!(run.status, 1);
    }
}
