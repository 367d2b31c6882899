//! `ticktoys check`.

use super::*;

#[test]
fn a_broken_tile_fails_with_its_place_and_text() {
    let folder = Folder::with_scripts(ticking("n += 1\nif n > 1:\n  forwad(5)"));
    let outcome = folder.run("check p.json").exits(1).prints("did you mean “forward”?");
    outcome.prints("p.json: World.s, line 3, “forwad(5)”").prints("1 broken tile, 0 warnings");
}

#[test]
fn advice_and_warnings_alone_do_not_fail() {
    let scripts =
        json!([{"name": "bye", "status": "closing", "evry": 2, "tiles": ["while true:"]}]);
    let outcome = Folder::with_scripts(scripts).run("check p.json").exits(0).prints("“evry”");
    outcome.prints("World.bye: it waits for “closing”").prints("nothing in this loop ends it");
}

#[test]
fn a_refused_file_does_not_stop_the_rest() {
    let folder = Folder::with_scripts(ticking("n += 1")).with("bad.json", "{");
    folder
        .run("check bad.json p.json")
        .exits(2)
        .prints_error("bad.json: line 1")
        .prints("p.json: ok");
}
