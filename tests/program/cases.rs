//! A test for each file in `tests/cases` and `projects`, such as `cases::limits::steps`.

use super::*;

fn check(path: &str) {
    let mut command = Folder::new().command("test");
    command.current_dir(env!("CARGO_MANIFEST_DIR")).arg(path);
    Outcome::of(&mut command).exits(0).prints("1 passed, 0 failed\n");
}

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

mod examples {
    use super::check;

    include!(concat!(env!("OUT_DIR"), "/examples.rs"));
}
