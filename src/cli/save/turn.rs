//! Makes the saves into one folder take turns. Rust 1.70 cannot lock a file.
//!
//! A save makes a *claim*, which is a hidden folder, and only then looks for other claims. So of
//! two saves, at least one sees the other. A save that sees one withdraws, and tries again later.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{io, process, thread};

use crate::cli::cases::sorted_entries;
use crate::stress::run::Scratch;

const CLAIM: &str = ".chessq-turn-";

/// A turn lasts only for a few renames. An older claim was left behind, as by a power cut.
const LONGEST_TURN: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// The turn ends when the claim is dropped, or when `chessq` ends.
pub fn wait_for(folder: &Path) -> io::Result<Scratch> {
    // Two saves that pause alike would meet again.
    let mut pause = Duration::from_millis(1 + u64::from(process::id() % 16));
    loop {
        let claim = Scratch::inside(folder, CLAIM)?;
        let now = claim.folder().metadata()?.modified()?;
        if sorted_entries(folder)?.iter().filter(|entry| is_live_claim(entry, now)).count() <= 1 {
            return Ok(claim);
        }
        drop(claim);
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

/// `now` is by the file system's clock, which may differ from this machine's.
fn is_live_claim(entry: &Path, now: SystemTime) -> bool {
    let is_recent = |made: SystemTime| (now - LONGEST_TURN..now + LONGEST_TURN).contains(&made);
    entry.file_name().unwrap_or_default().to_string_lossy().starts_with(CLAIM)
        && entry.metadata().and_then(|claim| claim.modified()).is_ok_and(is_recent)
}
