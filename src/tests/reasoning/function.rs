//! What a function returns decides, unless it always returns the same.

use super::{function, right, Outcome, Run, FOR_EVER};

/// Tests a function under a made-up driver. It gives what it prints, and what it returns.
fn call(problem: &str, body: impl Fn(&mut Run, &str) -> (String, String)) -> Outcome {
    function(problem).run(|run| {
        run.seconds += 0.7;
        run.write("its own tests: 4\n\x1ffound loaded\x1e");
        for query in run.lines.clone() {
            let (printed, returned) = body(run, &query);
            if run.status != 0 {
                return;
            }
            run.write(&format!("{printed}\x1f{returned}\x1e"));
        }
    })
}

fn opposite(square: &str) -> String {
    (right(square) == "false").to_string()
}

#[test]
fn a_debug_print_changes_no_verdict() {
    let outcome = call("colour", |_, square| (opposite(square), right(square)));
    assert_eq!(outcome.report, "AC: right on 64 squares, which covers all that there are.\n");
    call("colour", |_, square| (right(square), opposite(square))).says(&["WA: wrong on 64 of 64"]);
    call("colour", |_, it| (right(it), it.to_uppercase())).says(&["not tested", "returned \"D3\""]);
}

#[test]
fn what_it_prints_is_read_if_it_always_returns_the_same() {
    for returned in ["1", "True", "None", ""] {
        call("colour", |_, square| (right(square), returned.into())).says(&["AC"]);
        call("colour", |_, it| (opposite(it), returned.into())).says(&["WA: wrong on 64 of 64"]);
        let ignores = call("colour", |_, _| ("true".into(), returned.into()));
        ignores.says(&["not tested", "For f(\"d3\"), the function printed \"true\""]);
    }
}

#[test]
fn a_call_that_fails_does_not_unsettle_how_the_others_are_read() {
    for failing in ["d4 e6", "f3 d5", "h1 g2"] {
        for (seconds, status, verdict) in [(0.0, 1, "RE"), (FOR_EVER, 0, "TLE")] {
            for prints_its_answer in [false, true] {
                let outcome = call("knight", |run, pair| {
                    if pair == failing {
                        (run.seconds, run.status) = (run.seconds + seconds, status);
                    }
                    match prints_its_answer {
                        true => (right(pair), "1".into()),
                        false => (format!("{pair} 9"), right(pair)),
                    }
                });
                let call = format!("f(\"{}\", \"{}\")", &failing[..2], &failing[3..]);
                assert_eq!(outcome.says(&[verdict, &call]).blamed, [failing]);
            }
        }
    }
}

#[test]
fn an_exception_in_every_call_or_while_loading_is_no_verdict() {
    let outcome = call("knight", |run, _| {
        (run.stderr, run.status) = ("takes 4 arguments".into(), 1);
        Default::default()
    });
    outcome.says(&["not tested", "f(\"d4\", \"e6\") fails", "takes 4 arguments", "must take"]);
    for (seconds, status) in [(0.0, 1), (FOR_EVER, 0)] {
        let test = function("knight");
        let outcome = test.run(|run| (run.seconds, run.status) = (seconds, status));
        assert!(outcome.says(&["not tested", "does not load"]).seconds <= 10.0);
    }
}

#[test]
fn a_slow_function_takes_little_longer_than_one_call_for_each_query() {
    for (problem, queries, per_call) in [("knight", 4096.0, 0.04), ("colour", 64.0, 2.0)] {
        for prints_its_answer in [false, true] {
            let outcome = call(problem, |run, query| {
                run.seconds += per_call;
                match prints_its_answer {
                    true => (right(query), String::new()),
                    false => (String::new(), right(query)),
                }
            });
            assert!(outcome.says(&["AC"]).seconds < 1.5 * queries * per_call, "{outcome:?}");
        }
    }
}

#[test]
fn a_function_is_tle_only_if_some_call_returns_in_time() {
    for (answered, said) in [("0", ["TLE", "f(\""]), ("none", ["not tested", "`--time-limit`"])] {
        let outcome = call("knight", |run, pair| {
            run.seconds += if right(pair) == answered { 0.0 } else { FOR_EVER };
            (String::new(), right(pair))
        });
        outcome.says(&said);
    }
}

#[test]
fn a_label_is_mentioned_only_if_a_call_prints_it() {
    let titled = call("colour", |_, it| (format!("Output: 1 or 0\n{}", right(it)), String::new()));
    titled.says(&["not tested", "Only what follows `Output:` was read"]);
    let returns = call("colour", |_, it| ("Output: 1".into(), it.into()));
    returns.says(&["not tested"]).never_says(&["Only what follows"]);
}
