//! What a person does after `cargo install`.

use super::{Folder, Outcome};

#[test]
fn the_desktop_entry_names_this_program_and_an_icon_that_is_there() {
    let folder = Folder::new();
    Outcome::of(folder.command("desktop-entry").env("XDG_DATA_HOME", folder.0.path())).exits(0);
    let entry = folder.read("applications/ticktoys.desktop");
    assert!(entry.contains("/ticktoys\" %f\nIcon=ticktoys\n"), "{entry}");
    assert!(folder.read("icons/hicolor/scalable/apps/ticktoys.svg").starts_with("<svg"));
}
