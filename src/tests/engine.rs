//! Which path answers. All paths give the same answers, so no other test would notice if
//! the vectors were switched off.

use super::support::oracle;
use crate::solver::engine::{Engine, OnDemand, PORTABLE};
use crate::solver::fast;
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::Solver;

/// Every CPU with VBMI2 also has the other parts of AVX-512 that the back end uses.
fn back_ends_that_must_run() -> Vec<&'static str> {
    let back_ends = [
        #[cfg(avx512)]
        ("AVX-512", is_x86_feature_detected!("avx512vbmi2")),
        #[cfg(target_arch = "x86_64")]
        ("AVX2", is_x86_feature_detected!("avx2")),
        ("NEON", cfg!(target_arch = "aarch64")),
    ];
    back_ends.into_iter().filter(|&(_, must_run)| must_run).map(|(name, _)| name).collect()
}

fn fastest_path() -> &'static str {
    back_ends_that_must_run().first().unwrap_or(&PORTABLE)
}

/// Answers `texts` one after another. Gives, for each, the share of its bytes that `path` took.
fn shares<const N: usize>(engine: Engine, path: &str, texts: [&str; N]) -> [f64; N] {
    let mut solver = OnDemand::new(engine);
    texts.map(|whole| {
        let mut answers = AnswerBuffer::new("in", Format::Plain);
        let (mut text, mut taken) = (whole.as_bytes(), 0);
        while !text.is_empty() {
            let rest = solver.advance(text, &mut answers);
            if solver.latest_path() == Some(path) {
                taken += text.len() - rest.len();
            }
            text = rest;
        }
        taken as f64 / whole.len() as f64
    })
}

#[test]
fn every_back_end_that_this_cpu_has_is_found_fastest_first() {
    let found: Vec<&str> = fast::solvers().map(|solver| solver.name()).collect();
    assert_eq!(found, back_ends_that_must_run());
}

/// `.ci/test-avx512` fails if this is skipped.
#[test]
#[cfg(target_arch = "x86_64")]
fn avx512_is_among_the_back_ends_tested() {
    if !back_ends_that_must_run().contains(&"AVX-512") {
        return super::support::skip("AVX-512 needs Rust 1.89, and its CPU or `.ci/test-avx512`");
    }
    assert!(super::vector_solvers().any(|only| only.solver.name() == "AVX-512"));
}

#[test]
fn ordinary_lines_take_the_fastest_path_unless_the_portable_one_is_asked_for() {
    let (ordinary, _) = oracle::texts(&oracle::mixed(1, 20_000));
    assert_eq!(shares(Engine::default(), fastest_path(), [&ordinary]), [1.0]);
    assert_eq!(shares(Engine::Portable, PORTABLE, [&ordinary]), [1.0]);
}

#[test]
fn the_fastest_path_is_left_for_odd_lines_and_taken_again_after_them() {
    let (ordinary, _) = oracle::texts(&oracle::mixed(2, 20_000));
    let odd = "\"g2, a8\"\n".repeat(10_000);
    let [_, during, _] = shares(Engine::default(), PORTABLE, [&ordinary, &odd, &ordinary]);
    assert!(during > 0.0);

    // However long the odd lines go on, the pause after them lasts a few megabytes at most.
    let [long_odd, pause] = [(&odd, 20 << 20), (&ordinary, 5 << 20)]
        .map(|(text, bytes)| text.repeat(bytes / text.len()));
    let texts = [&long_odd, &pause, &ordinary, &odd, &ordinary].map(String::as_str);
    let [_, _, after_many, _, after_few] = shares(Engine::default(), fastest_path(), texts);
    assert_eq!(after_many, 1.0);
    // The long pause is then forgotten, so a few more odd lines cause only a short one.
    assert!(after_few > 0.5, "{after_few}");
}
