//! Limits that only a real file can reach.

use super::Folder;

#[test]
fn a_file_of_more_than_a_gibibyte_is_refused_unread() {
    let folder = Folder::new().with("p.json", "");
    std::fs::OpenOptions::new()
        .write(true)
        .open(folder.0.path().join("p.json"))
        .unwrap()
        .set_len((1 << 30) + 1)
        .unwrap();
    let err = folder.run("check p.json").exits(2).err;
    assert!(err.contains("p.json") && err.replace(',', "").contains("1024"), "{err}");
}

#[test]
#[ignore = "it reads a gibibyte"]
fn a_file_of_a_gibibyte_is_read() {
    let folder = Folder::new().with("p.json", "");
    std::fs::OpenOptions::new()
        .write(true)
        .open(folder.0.path().join("p.json"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    let err = folder.run("check p.json").exits(2).err;
    assert!(err.contains("p.json") && !err.replace(',', "").contains("1024"), "{err}");
}
