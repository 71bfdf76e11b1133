//! A free solution that has to be stopped gets a verdict only if it ends on some queries.

use super::{command, right, source, Run, FOR_EVER, PRINTS_ON};

#[test]
fn a_loop_that_waits_for_a_q_is_not_tested() {
    let endings: [fn(&mut Run); 2] = [|run| run.seconds = FOR_EVER, |run| run.status = PRINTS_ON];
    for ending in endings {
        for test in [source("colour"), command("colour")] {
            let outcome = test.run(|run| {
                run.answer_lines(right);
                ending(run);
            });
            outcome.says(&["not tested: mine did not stop", "end of input", "`--time-limit`"]);
        }
    }
}

#[test]
fn a_flood_on_only_some_queries_is_wa() {
    // Only a square to itself ends, and its answer is how each flood starts.
    let outcome = source("knight").input(["a1 b3"]).run(|run| {
        run.print(0);
        if run.lines.iter().any(|pair| right(pair) != "0") {
            run.print("1\n2\n3");
            run.status = PRINTS_ON;
        }
    });
    outcome.says(&["WA: mine prints over 32,000,000 bytes"]);
}

#[test]
fn a_timeout_by_chance_earns_fixed_examples_no_verdict() {
    let outcome = source("knight").run(|run| {
        run.print("4\n3");
        run.seconds = if run.number == 0 { FOR_EVER } else { 0.0 };
    });
    outcome.says(&["not tested"]);
}
