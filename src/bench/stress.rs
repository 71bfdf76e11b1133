//! `chessq stress` on solutions that take one query a run, beside the same runs under `xargs`.

use std::path::Path;
use std::{fs, io, thread};

use crate::chessq;
use crate::measure::{run_in_turn, Program, Trial};

const ROUNDS: usize = 3;

/// Each row's name, its file's name and text, and the same work by hand. `$1` is the file, `$2`
/// the number of cores, and `$3` a file of all the pairs.
const ROWS: [(&str, &str, &str, &str); 2] = [
    (
        "Python",
        "mine.py",
        include_str!("knight_by_arguments.py"),
        r#"xargs -P "$2" -n 2 python3 -B "$1" < "$3""#,
    ),
    (
        "C, with sanitizers",
        "mine.c",
        include_str!("knight_by_arguments.c"),
        r#"cc -O2 "$1" -o "$1.plain" &
        cc -O1 -g -fsanitize=address,undefined "$1" -o "$1.sanitized"; wait
        xargs -P "$2" -n 2 "$1.plain" < "$3"
        ASAN_OPTIONS=detect_leaks=0 xargs -P "$2" -n 2 "$1.sanitized" < "$3""#,
    ),
];

pub fn report(folder: &Path) -> io::Result<()> {
    let cores = thread::available_parallelism()?.to_string();
    let pairs = folder.join("all pairs");
    fs::write(&pairs, "")?;
    fs::write(&pairs, chessq(&["gen", "knight"]).output(&pairs)?)?;
    println!("\nMedians of {ROUNDS} rounds, in wall time on {cores} cores.\n");
    println!("stress knight on       / xargs");
    for (name, file, source, script) in ROWS {
        let file = folder.join(file);
        fs::write(&file, source)?;
        let (file, pairs_path) = (file.to_string_lossy(), pairs.to_string_lossy());
        let stress = chessq(&["stress", "knight", &file]);
        let by_hand = Program::new(["sh", "-c", script, "sh", &file, &cores, &pairs_path]);
        assert!(stress.output(&pairs)?.starts_with(b"AC: right on 4,096"), "{name} is AC");
        assert!(by_hand.output(&pairs)?.len() >= 4096 * "0\n".len(), "{name} runs by hand");

        let mut trials = [Trial::new(&stress, &pairs), Trial::new(&by_hand, &pairs)];
        run_in_turn(&mut trials, ROUNDS)?;
        println!("{name:<20}{:>10.2}", trials[0].wall_over(&trials[1]));
    }
    Ok(())
}
