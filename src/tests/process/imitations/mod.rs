//! Other systems, each imitated by a small C library that is preloaded.

mod macos;
mod nfs;
mod usb_stick;

use crate::compilers::works;
use crate::support::Scratch;
use crate::{shell, Run};

/// Runs `script` in an empty folder. Gives `None` if the `library` cannot be built here.
fn preloaded(library: &str, script: &str) -> Option<Run> {
    let scratch = Scratch::new();
    scratch.write("library.c", library);
    let set_up = "cc -shared -fPIC -w library.c -o library.so -ldl
        export LD_PRELOAD=$PWD/library.so; mkdir work; cd work";
    works(&scratch, "cc").then(|| shell(&scratch.0, &format!("{set_up}; {script}")))
}
