#!/usr/bin/env bash
# Builds chessq, runs the Rust tests, and diffs the release binary's output
# against every expected file in testdata, on both paths.
#
# Arguments go to `cargo test`, to choose among the Rust tests.
# To test a build for another CPU, set CARGO_BUILD_TARGET, cargo's linker for it,
# and EMULATOR. The tests that start the program themselves are then left out.
set -u
cd "$(dirname "$0")" || exit 2

passed=0 failed=0 skipped=0
target=${CARGO_TARGET_DIR:-target}/${CARGO_BUILD_TARGET:-}
read -r -a emulator <<<"${EMULATOR:-}"
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "FAILED: $1"
    failed=$((failed + 1))
}

# Adds up one figure of cargo's "test result" lines.
sum_of() {
    sed -n "s/^test result:.* \([0-9][0-9]*\) $1;.*/\1/p" "$scratch/log" |
        awk '{ sum += $1 } END { print sum + 0 }'
}

run_rust_tests() {
    local test=(cargo test --quiet --no-fail-fast)
    if [ -n "${EMULATOR:-}" ]; then
        test+=(--lib --config "target.$CARGO_BUILD_TARGET.runner='$EMULATOR'")
    fi
    "${test[@]}" "$@" 2>&1 | tee "$scratch/log"
    local status=${PIPESTATUS[0]}
    # To cargo, a test that skips itself has passed. One test may say so several times.
    skipped=$(sed -n 's/^SKIPPED: .* (in \(.*\))$/\1/p' "$scratch/log" | sort -u | grep -c .)
    passed=$(($(sum_of passed) - skipped))
    failed=$(sum_of failed)
    if [ "$status" -ne 0 ] && [ "$failed" -eq 0 ]; then
        fail "cargo test"
    fi
}

# The folder says how to run a case: bad/ exits with 1, uva439/ and worded/ need a format.
# Messages must match NAME.err, or be absent if there is none.
matches() {
    local input=$1 status=0 messages=${1%.in}.err
    shift
    case $input in
    testdata/bad/*) status=1 ;;
    testdata/uva439/* | testdata/worded/*) set -- "$@" --format uva439 ;;
    esac
    [ -e "$messages" ] || messages=/dev/null

    ${EMULATOR:+"${emulator[@]}"} "$target/release/chessq" "$@" <"$input" >"$scratch/out" 2>"$scratch/err"
    local actual=$?
    [ "$actual" -eq "$status" ] || echo "exit status $actual, not $status"
    diff "${input%.in}.out" "$scratch/out" && diff "$messages" "$scratch/err" &&
        [ "$actual" -eq "$status" ]
}

run_cases() {
    local input path
    find testdata -name '*.in' | sort >"$scratch/cases"
    [ -s "$scratch/cases" ] || fail "no cases in testdata"
    while IFS= read -r input; do
        for path in "" --portable; do
            if matches "$input" ${path:+"$path"}; then
                passed=$((passed + 1))
            else
                fail "$input $path"
            fi
        done
    done <"$scratch/cases"
}

if cargo build --release --quiet; then
    run_rust_tests "$@"
    run_cases
else
    fail "cargo build"
fi

[ "$skipped" -eq 0 ] || echo "$skipped skipped: see SKIPPED above"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
