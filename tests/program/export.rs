//! `ticktoys export`.

use std::io::read_to_string;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use serde_json::json;

use crate::{Folder, Outcome, project, ticking};

const SCRIPT: &str = concat!("start('", env!("TICKTOYS_STAMP"), "');");
const WASM: &str = concat!("\0asm, or near enough, with ", env!("TICKTOYS_STAMP"));
const SOUNDS: &str = "\0asm of the sounds";

fn with_web_build(folder: Folder) -> Folder {
    folder
        .with("site/ticktoys.js", SCRIPT)
        .with("site/ticktoys.wasm", WASM)
        .with("site/ticktoys-sounds.wasm", SOUNDS)
}

/// What a browser would unpack from that block of a page.
fn unpacked(page: &str, id: &str) -> String {
    let (_, rest) = page.split_once(&format!(r#"id="{id}">"#)).unwrap();
    let packed = STANDARD.decode(rest.split_once("</script>").unwrap().0).unwrap();
    read_to_string(GzDecoder::new(&packed[..])).unwrap()
}

#[test]
fn a_page_holds_the_web_build_and_the_project_whose_text_stays_text() {
    let words = "</title></script><script>alert('&amp;')</script><!--";
    let mut hostile = project(ticking(&format!("print(\"{words}\")")));
    hostile["title"] = format!("{words}\"\0\u{1b}").into();
    let folder = with_web_build(Folder::new().with("p.json", hostile));
    folder.run("export p.json --web site").exits(0).prints_error("wrote p.html");
    let page = folder.read("p.html");
    assert!(page.contains(
        "<title>&lt;/title&gt;&lt;/script&gt;&lt;script&gt;alert(&#39;&amp;amp;&#39;)\
         &lt;/script&gt;&lt;!--&quot;��</title>"
    ));
    // Three blocks of data, and the script.
    assert_eq!(["<script", "</script", " src="].map(|it| page.matches(it).count()), [4, 4, 0]);
    assert!(page.contains(&format!("<script>{SCRIPT}</script>")));
    assert_eq!(unpacked(&page, "ticktoys-wasm"), WASM);
    assert_eq!(unpacked(&page, "ticktoys-sounds"), SOUNDS);
    let folder = folder.with("back.json", unpacked(&page, "ticktoys-project"));
    folder.run("run back.json --ticks 1").exits(0).prints(words);
}

#[test]
fn a_web_build_of_other_sources_is_refused() {
    for file in ["site/ticktoys.js", "site/ticktoys.wasm"] {
        let folder = with_web_build(Folder::with_scripts(ticking("n += 1")))
            .with(file, "\0asm ticktoys-stamp-0123456789abcdef");
        folder.run("export p.json --web site").exits(2).prints_error("another release");
        assert!(!folder.0.path().join("p.html").exists());
    }
}

#[test]
fn the_web_build_is_the_named_one_and_a_bad_one_is_refused() {
    let folder = with_web_build(Folder::with_scripts(ticking("n += 1")));
    let run = |arguments| Outcome::of(folder.command(arguments).env("TICKTOYS_WEB", "site"));
    run("export p.json -o a.HTM").exits(0);
    assert!(folder.read("a.HTM").contains("<title>p</title>"));
    run("export p.json --web nowhere").exits(2).prints_error("nowhere");
    run("export p.json --web .").exits(2).prints_error("does not hold the browser version");
    run("export p.json --web p.json").exits(2).prints_error("no zip file");
    let folder = folder.with("site/ticktoys.wasm", "<html>Not found</html>");
    folder
        .run("export p.json --web site")
        .exits(2)
        .prints_error("ticktoys.wasm")
        .prints_error("damaged");
    assert!(!folder.0.path().join("p.html").exists());
}

#[test]
fn scripts_go_out_as_the_ending_or_the_format_says() {
    let folder = Folder::with_scripts(
        json!([{"name": "up", "tiles": "n += 1"}, {"name": "down", "tiles": "n -= 1"}]),
    );
    let (up, down) = ("World up: normal\n  n += 1\n", "World down: normal\n  n -= 1\n");
    assert_eq!(folder.run("export p.json --format text").exits(0).out, format!("{up}\n{down}"));
    assert_eq!(folder.run("export p.json -o s.txt --script World.down").exits(0).out, "");
    assert_eq!(folder.read("s.txt"), down);
    folder.run("export p.json -o s.svg").exits(0);
    assert!(folder.read("s.svg").contains(">increase by</text>"));
    folder.run("export p.json -o s.txt --format svg").exits(0);
    assert_eq!(folder.read("s.txt"), folder.read("s.svg"));
}

#[test]
fn what_cannot_be_exported_is_refused_and_the_project_is_kept() {
    let folder = with_web_build(Folder::with_scripts(ticking("n += 1")));
    let before = folder.read("p.json");
    let folder = folder.with("odd.html", &before).with("bare.json", project(json!([])));
    for (arguments, cause) in [
        ("p.json -o ./p.json --format text", "a project is there"),
        ("odd.html --web site", "a project is there"),
        ("p.json -o p.pdf", "--format"),
        ("p.json --script s", "the whole project"),
        ("p.json -o p.svg --web site", "--web"),
        ("p.json -o p.svg --script World.t", "--script “World.t”"),
        ("bare.json -o p.svg", "no scripts"),
    ] {
        folder.run(&format!("export {arguments}")).exits(2).prints_error(cause);
    }
    assert_eq!([folder.read("p.json"), folder.read("odd.html")], [before.as_str(); 2]);
}

#[test]
fn no_output_replaces_a_project_by_any_path() {
    let mut starter = project(json!([]));
    starter["starter"] = json!({"original": true});
    let folder = with_web_build(Folder::with_scripts(ticking("n += 1")))
        .with("class/starter.json", starter)
        .with("cut.png", r#"{"ticktoys": 1, "players": ["#)
        .with("old.pr", "'From etoys5.0");
    let at = |name| folder.0.path().join(name);
    std::fs::hard_link(at("p.json"), at("hard.png")).unwrap();
    let mut paths =
        vec!["p.json", "class/../p.json", "class/starter.json", "cut.png", "old.pr", "hard.png"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("class/starter.json", at("link.png")).unwrap();
        paths.push("link.png");
    }
    for path in paths {
        let before = folder.read(path);
        for command in [
            "run p.json --ticks 1 --png",
            "run p.json --ticks 1 --gif",
            "export p.json --format html --web site -o",
            "export p.json --format svg -o",
            "export p.json --format text -o",
        ] {
            let refused =
                folder.run(&format!("{command} {path}")).exits(2).prints_error("another name");
            assert_eq!([refused.out, folder.read(path)], ["", &before], "{command} {path}");
        }
    }
    folder.run("run p.json --ticks 1 --save new.json --png new.json").exits(2);
    folder.run("check new.json").exits(0);
    for _ in 0..2 {
        folder.run("run p.json --ticks 1 --png a.png --gif a.gif").exits(0);
        folder.run("export p.json --web site").exits(0);
    }
}

#[test]
fn a_page_starts_from_the_beginning_wherever_the_project_was_saved() {
    let folder = with_web_build(Folder::with_scripts(json!([
        {"name": "greet", "status": "opening", "tiles": "print(\"hello\")"},
        {"name": "count", "status": "ticking", "tiles": "n += 1"},
    ])));
    folder.run("run p.json --ticks 5 --save later.json").exits(0);
    folder.run("export later.json --web site").exits(0);
    let shared = unpacked(&folder.read("later.html"), "ticktoys-project");
    let folder = folder.with("back.json", shared);
    let first = &folder.run("run back.json --ticks 1 --watch n --format json").rows()[0];
    assert_eq!(
        [&first["tick"], &first["log"], &first["values"]],
        [&json!(1), &json!(["hello"]), &json!({"n": 1})]
    );
}
