#!/usr/bin/env bash
# Builds chessq, and diffs its output against the expected files, with and without --portable.
#
#   ./run_tests.sh           the cases in testdata, and then the quick Rust tests
#   ./run_tests.sh --all     the same, and the slow Rust tests too
#   ./run_tests.sh PATH...   only those NAME.in files, or the cases in those folders
#
# To run cases on a build for another CPU, set CARGO_BUILD_TARGET, cargo's linker for it, and EMULATOR.
set -u -o pipefail
unset CDPATH
root=$(cd -- "$(dirname "$0")" && pwd) || exit 2
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

stop() {
    echo "run_tests.sh: $1" >&2
    exit 2
}

# Adds what `chessq check` would find to `cases`. It follows links, but enters each real folder once.
find_cases() {
    local entry
    if [ -d "$1" ]; then
        [[ -r $1 && -x $1 ]] || stop "$(printf %q "$1"): cannot read this folder"
        for entry in "${folders[@]}"; do
            [[ ! $1 -ef $entry ]] || return
        done
        folders+=("$1")
        for entry in "${1%/}"/*; do
            find_cases "$entry"
        done
    elif [[ $1 == *.[iI][nN] ]]; then
        cases+=("$1")
    fi
}

has_cases() {
    local folders=("") cases=()
    [ -e "$1" ] && find_cases "$1"
    [ "${#cases[@]}" -gt 0 ]
}

belongs_to_a_named_input() {
    local file=${1#./}
    [[ -e $file && $named == *$'\n'"${file%.*}".[iI][nN]$'\n'* ]] &&
        grep -qixE 'out|ans|err|desc|hint' <<<"${file##*.}"
}

# Prints a file as chessq would write it: in UTF-8 with no byte-order mark, and with LF line ends.
# The line end that `echo` adds is dropped again, so a missing last one stays missing.
plain_text() (
    export LC_ALL=C
    case $(od -An -N2 -tx1 <"$1") in
    *ff*fe* | *fe*ff*) iconv -f UTF-16 -t UTF-8 <"$1" && echo ;;
    *) cat <"$1" && echo ;;
    esac | awk 'NR == 1 { sub(/^\357\273\277/, "") }
        { printf "%s%s", end, $0; end = ($0 ~ /\r$/) ? "" : "\n" }' | tr '\r' '\n'
)

# The expected file says how to run a case: in which wording, and whether a line is bad.
# Messages must match NAME.err, if there is one.
matches() {
    local input=$1 expected=$scratch/expected messages=${1%.*}.err status=0
    plain_text "$2" >"$expected" || return
    shift 2
    ! grep -q '^To get from' "$expected" || set -- "$@" --format uva439
    ! grep -qx error "$expected" || status=1

    "${chessq[@]}" "$@" <"$input" >"$scratch/out" 2>"$scratch/err"
    local actual=$?
    [ ! -s "$scratch/out" ] || has_answered=true
    [ "$actual" -eq "$status" ] || echo "exit status $actual, not $status"
    diff "$expected" "$scratch/out" && [ "$actual" -eq "$status" ] || return
    [ ! -e "$messages" ] || plain_text "$messages" | diff - "$scratch/err"
}

# Each NAME.out and NAME.ans must match, whatever the letter case of its extension.
passes() {
    local file flag compared=
    for file in "${1%.*}".{{o,O}{u,U}{t,T},{a,A}{n,N}{s,S}}; do
        [[ (-e $file || -L $file) && ! $file -ef $compared ]] || continue
        compared=$file
        for flag in "" --portable; do
            matches "$1" "$file" ${flag:+"$flag"} >"$scratch/report" 2>&1 && continue
            printf 'FAILED: %q%s against %q\n' "$1" "${flag:+ $flag}" "$file"
            cat -v "$scratch/report"
            return 1
        done
    done
    [ -z "$compared" ] || return 0
    printf 'FAILED: %q\nthere is no expected file %q\n' "$1" "${1%.*}.out"
    return 1
}

run_cases() {
    local input has_answered=false
    for input in "${cases[@]}"; do
        if passes "$input"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
    done
    [ "$failed" -gt 0 ] || "$has_answered" || stop "no input has a query, so no answer was compared"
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

# Bash 3.2 takes an empty array for an unset one, so `folders` starts with a name that none has.
folders=("") cases=()
named=$'\n'$(printf '%s\n' "${@#./}")$'\n'
for path in "$@"; do
    [[ $path != -* ]] || stop "give either --all or paths; the top of this script explains"
    belongs_to_a_named_input "$path" || has_cases "$path" ||
        stop "$(printf %q "$path"): no case; name a NAME.in, or a folder that has some"
    find_cases "$path"
done

# Only cargo knows where its settings put the program.
program=$(cd "$root" && cargo build --release --quiet --message-format=json-render-diagnostics |
    sed -nE 's/.*"executable":"(([^"\\]|\\.)*)".*/\1/p' | sed 's/\\\(.\)/\1/g') ||
    stop "chessq does not build"
read -r -a chessq <<<"${EMULATOR:-}"
chessq+=("$program")

run_cases
[ "$rust_tests" = none ] || echo "cases: $passed passed, $failed failed"
case $rust_tests in
quick) run_rust_tests ;;
all) run_rust_tests --include-ignored ;;
esac
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
