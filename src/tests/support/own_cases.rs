//! The project's own cases. Users put theirs beside them, so no Rust test may list `testdata`.

use std::path::{Path, PathBuf};

use super::ROOT;

/// Each folder of `testdata`, and the names of its cases.
const OWN_CASES: [(&str, &str); 10] = [
    (".", "mixed"),
    (
        "bad",
        "boards boards-beside-comments comments-and-joins files-joined-by-cat likely-causes \
        pasted-with-context short-lines two-boards-on-a-line typos utf16-without-mark \
        wrong-case-count",
    ),
    ("colour", "corners every-square sample"),
    (
        "forms",
        "blanks-and-comments boards-as-pasted boards-in-comments boards-with-notes case-count \
        dos-end-mark epd-with-nuls joined-files mixed-line-ends old-mac powershell-utf16 \
        squares-as-typed utf16-big-endian windows-notepad",
    ),
    ("knight", "edges every-offset sample"),
    ("nakanj", "edges every-offset most-cases sample"),
    ("pixels", "corners every-sprite sample"),
    ("uva10284", "blockers edges lone-pieces longest-lines sample"),
    ("uva439", "edges every-offset sample"),
    ("worded", "knights mixed"),
];

/// Each `NAME.in` in that folder.
pub fn inputs(folder: &str) -> Vec<PathBuf> {
    let (_, names) = OWN_CASES.iter().find(|(own, _)| *own == folder).unwrap();
    let folder = Path::new(ROOT).join("testdata").join(folder);
    names.split(' ').map(|name| folder.join(format!("{name}.in"))).collect()
}

pub fn all_inputs() -> Vec<PathBuf> {
    OWN_CASES.iter().flat_map(|(folder, _)| inputs(folder)).collect()
}
