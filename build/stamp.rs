//! Stamps a build with a hash of the sources that write, read and play a project.

use std::fs;
use std::hash::Hasher;
use std::path::Path;

use siphasher::sip::SipHasher;

use crate::{Result, list};

/// The front ends are left out, so that work on them does not outdate a web build.
const SOURCES: [&str; 13] = [
    "src/audio",
    "src/base",
    "src/edit",
    "src/engine",
    "src/format",
    "src/keys",
    "src/model",
    "src/present",
    "src/scene",
    "src/simulator",
    "src/syntax",
    "src/tiles",
    "web/index.html",
];

/// Sets `TICKTOYS_STAMP`, which is the same on every system and with every compiler.
pub(crate) fn generate() -> Result<()> {
    let mut hasher = SipHasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        hash(Path::new(source), &mut hasher)?;
    }
    println!("cargo::rustc-env=TICKTOYS_STAMP=ticktoys-stamp-{:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut SipHasher) -> Result<()> {
    if path.is_dir() {
        for (name, inner) in list(path)? {
            if name != "tests" && name != "tests.rs" {
                hash(&inner, hasher)?;
            }
        }
    } else if path.extension().is_some_and(|ending| ending == "rs" || ending == "html") {
        // A checkout on Windows may have other line ends.
        hasher.write(fs::read_to_string(path)?.replace('\r', "").as_bytes());
    }
    Ok(())
}
