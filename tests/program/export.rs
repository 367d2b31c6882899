use std::io::read_to_string;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use serde_json::json;

use crate::{Folder, Outcome, project, ticking};

const WASM: &str = "\0asm, or near enough";

fn with_web_build(folder: Folder) -> Folder {
    folder.with("site/ticktoys.js", "start();").with("site/ticktoys.wasm", WASM)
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
    folder.run("export p.json --web site").exits(0).notes("wrote p.html");
    let page = folder.read("p.html");
    assert!(page.contains(
        "<title>&lt;/title&gt;&lt;/script&gt;&lt;script&gt;alert(&#39;&amp;amp;&#39;)\
         &lt;/script&gt;&lt;!--&quot;��</title>"
    ));
    assert_eq!(["<script", "</script", " src="].map(|it| page.matches(it).count()), [3, 3, 0]);
    assert!(page.contains("<script>start();</script>"));
    assert_eq!(unpacked(&page, "ticktoys-wasm"), WASM);
    let folder = folder.with("back.json", unpacked(&page, "ticktoys-project"));
    folder.run("run back.json --ticks 1").exits(0).prints(words);
}

#[test]
fn the_web_build_is_the_named_one_and_a_bad_one_is_refused() {
    let folder = with_web_build(Folder::with_scripts(ticking("n += 1")));
    let run = |arguments| Outcome::of(folder.command(arguments).env("TICKTOYS_WEB", "site"));
    run("export p.json -o a.HTM").exits(0);
    assert!(folder.read("a.HTM").contains("<title>p</title>"));
    run("export p.json --web nowhere").exits(2).notes("nowhere").notes("web/build.sh");
    let folder = folder.with("site/ticktoys.wasm", "<html>Not found</html>");
    folder.run("export p.json --web site").exits(2).notes("ticktoys.wasm").notes("damaged");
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
        ("p.json -o ./p.json --format text", "the project itself"),
        ("odd.html --web site", "the project itself"),
        ("p.json -o p.pdf", "--format"),
        ("p.json --script s", "the whole project"),
        ("p.json -o p.svg --web site", "--web"),
        ("p.json -o p.svg --script World.t", "--script “World.t”"),
        ("bare.json -o p.svg", "no scripts"),
    ] {
        folder.run(&format!("export {arguments}")).exits(2).notes(cause);
    }
    assert_eq!([folder.read("p.json"), folder.read("odd.html")], [before.as_str(); 2]);
}
