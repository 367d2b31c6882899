//! Limits that only a real file can reach.

use super::*;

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

/// 250,000 list items take 4 MB in memory. As a JSON tree they would take over 100 MB.
#[cfg(target_os = "linux")]
#[test]
fn long_lists_of_players_are_saved_and_opened_in_little_memory() {
    let copying = json!([{"name": "s", "status": "opening", "tiles": "repeat 499:\n  B.copy()"}]);
    let players = json!([
        {"name": "World", "scripts": copying},
        {"name": "B", "variables": {"l": []}, "scripts": ticking("l = within(B, 50)")},
    ]);
    let folder = Folder::new().with("p.json", json!({"ticktoys": 1, "players": players}));
    let run_in_40_megabytes = |arguments: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -d 40000 && exec \"$0\" {arguments}")]);
        Outcome::of(shell.arg(env!("CARGO_BIN_EXE_ticktoys")).current_dir(&folder.0)).exits(0)
    };
    run_in_40_megabytes("run p.json --ticks 2 --last --save s.json");
    run_in_40_megabytes("run s.json --ticks 0 --last --format csv --watch 'size(B500.l)'")
        .prints("2,499");
}
