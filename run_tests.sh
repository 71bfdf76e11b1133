#!/usr/bin/env bash
# Builds chessq, and diffs its output against the expected files, with and without --portable.
#
#   ./run_tests.sh           the cases in testdata, and then the quick Rust tests
#   ./run_tests.sh --all     the same, and the slow Rust tests too
#   ./run_tests.sh PATH...   only those NAME.in files, or the cases in those folders
#
# To run cases on a build for another CPU, set CARGO_BUILD_TARGET, cargo's linker for it, and EMULATOR.
set -u
root=$(CDPATH='' cd -- "$(dirname "$0")" && pwd) || exit 2
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

stop() {
    echo "run_tests.sh: $1" >&2
    exit 2
}

# As in `chessq check`, names within a folder that start with a dot are passed over.
list_cases() {
    if [ -d "$1" ]; then
        find -H "$1" -mindepth 1 -name '.*' -prune -o -name '*.in' ! -type d -print0 | sort -z
    elif [[ -e $1 && $1 == *.in ]]; then
        printf '%s\0' "$1"
    fi
}

# The folder says how to run a case: bad/ exits with 1, uva439/ and worded/ need a format.
# Messages must match NAME.err, or be absent if there is none.
matches() {
    local input=$1 status=0 expected=${1%.in}.out messages=${1%.in}.err
    shift
    case $(CDPATH='' cd -- "$(dirname "$input")" && pwd) in
    */bad | */testdata/bad/*) status=1 ;;
    */uva439 | */testdata/uva439/* | */worded | */testdata/worded/*) set -- "$@" --format uva439 ;;
    esac
    [ -e "$messages" ] || messages=/dev/null
    if [ ! -e "$expected" ]; then
        printf 'there is no expected file %q\n' "$expected"
        return 1
    fi

    "${chessq[@]}" "$@" <"$input" >"$scratch/out" 2>"$scratch/err"
    local actual=$?
    [ "$actual" -eq "$status" ] || echo "exit status $actual, not $status"
    diff "$expected" "$scratch/out" && diff "$messages" "$scratch/err" && [ "$actual" -eq "$status" ]
}

run_cases() {
    local input flag
    while IFS= read -r -d '' input; do
        for flag in "" --portable; do
            if ! matches "$input" ${flag:+"$flag"} >"$scratch/report" 2>&1; then
                printf 'FAILED: %q%s\n' "$input" "${flag:+ $flag}"
                cat -v "$scratch/report"
                failed=$((failed + 1))
                continue 2
            fi
        done
        passed=$((passed + 1))
    done <"$scratch/cases"
}

# Adds up one figure of cargo's "test result" lines.
sum_of() {
    sed -n "s/^test result:.* \([0-9][0-9]*\) $1;.*/\1/p" "$scratch/log" |
        awk '{ sum += $1 } END { print sum + 0 }'
}

run_rust_tests() {
    # Many tests only wait for a time limit, so there are more threads than cores.
    export RUST_TEST_THREADS=${RUST_TEST_THREADS:-$((4 * $(getconf _NPROCESSORS_ONLN || echo 2)))}
    cargo test --quiet --no-fail-fast -- "$@" 2>&1 | tee "$scratch/log"
    local status=${PIPESTATUS[0]} skipped
    # To cargo, a test that skips itself has passed. One test may say so several times.
    skipped=$(sed -n 's/^SKIPPED: .* (in \(.*\))$/\1/p' "$scratch/log" | sort -u | grep -c .)
    passed=$((passed + $(sum_of passed) - skipped))
    failed=$((failed + $(sum_of failed)))
    if [ "$status" -ne 0 ] && [ "$(sum_of failed)" -eq 0 ]; then
        echo "FAILED: cargo test"
        failed=$((failed + 1))
    fi
    [ "$skipped" -eq 0 ] || echo "$skipped skipped: see SKIPPED above"
    [ "$(sum_of ignored)" -eq 0 ] || echo "$(sum_of ignored) slow tests were left out: --all runs them"
}

case $* in
"") rust_tests=quick ;;
--all) rust_tests=all ;;
*) rust_tests=none ;;
esac
if [ "$rust_tests" != none ]; then
    cd "$root" || exit 2
    set -- testdata
fi

for path in "$@"; do
    [[ $path != -* ]] || stop "give either --all or paths; the top of this script explains"
    list_cases "$path" >"$scratch/found"
    [ -s "$scratch/found" ] || stop "$(printf %q "$path"): no case; name a NAME.in, or a folder that has some"
    cat "$scratch/found" >>"$scratch/cases"
done

target=$(cd "$root" && cargo build --release --quiet && cd "${CARGO_TARGET_DIR:-target}" && pwd) ||
    stop "chessq does not build"
read -r -a chessq <<<"${EMULATOR:-}"
chessq+=("$target/${CARGO_BUILD_TARGET:-}/release/chessq")

run_cases
[ "$rust_tests" = none ] || echo "cases: $passed passed, $failed failed"
case $rust_tests in
quick) run_rust_tests ;;
all) run_rust_tests --include-ignored ;;
esac
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
