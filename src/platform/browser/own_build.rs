//! The script and the program that this page runs, from which a shared page is made.

use std::sync::OnceLock;

static OWN_BUILD: OnceLock<(String, Vec<u8>)> = OnceLock::new();

pub(crate) fn set_own_build(script: String, wasm: Vec<u8>) {
    _ = OWN_BUILD.set((script, wasm));
}

pub(crate) fn own_build() -> Option<(String, Vec<u8>)> {
    OWN_BUILD.get().cloned()
}
