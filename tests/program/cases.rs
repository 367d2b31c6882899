//! Every test file in the repository passes.

use super::*;

fn assert_all_pass(folder: &str) {
    let mut command = Folder::new().command("test");
    command.current_dir(env!("CARGO_MANIFEST_DIR")).arg(folder);
    Outcome::of(&mut command).exits(0).prints(" passed, 0 failed\n");
}

#[test]
fn the_cases_pass() {
    assert_all_pass("tests/cases");
}

#[test]
fn the_examples_pass() {
    assert_all_pass("projects");
}
