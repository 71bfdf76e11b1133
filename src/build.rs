//! Tells the crate whether this compiler can build the AVX-512 back end.

use std::env;
use std::process::Command;

/// The first Rust to have the AVX-512 intrinsics is 1.89.
const FIRST_WITH_AVX512: u32 = 89;

/// An older Cargo than 1.80 warns about the `rustc-check-cfg` line.
const FIRST_TO_CHECK_CFG: u32 = 80;

fn main() {
    println!("cargo:rerun-if-changed=src/build.rs");
    let minor = minor_version().unwrap_or(0);
    if minor >= FIRST_TO_CHECK_CFG {
        println!("cargo:rustc-check-cfg=cfg(avx512)");
    }
    let is_x86_64 = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64");
    if is_x86_64 && minor >= FIRST_WITH_AVX512 {
        println!("cargo:rustc-cfg=avx512");
    }
}

/// The 89 in `rustc 1.89.0`.
fn minor_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    String::from_utf8(output.stdout).ok()?.split('.').nth(1)?.parse().ok()
}
