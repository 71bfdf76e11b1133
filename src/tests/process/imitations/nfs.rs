//! A home folder on NFS.

use super::preloaded;

#[test]
fn a_save_leaves_no_lock() {
    // The second save finds its case there already, and the third finds a program in its way.
    let script = "save() { sh -c 'SAVER=$$ exec chessq gen colour --save x'; echo $(ls -A); }
        save; save; echo '#!' > x.out; save";
    let Some(run) = preloaded(include_str!("nfs.c"), script) else { return };
    assert_eq!(run.stdout, "x.in x.out\n".repeat(3), "{run:?}");
    assert_eq!(run.stderr.matches("wrote x.in and x.out").count(), 2, "{run:?}");
}
