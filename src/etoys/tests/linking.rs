//! Connectors, recorded paths, parts bins, and what leads to a page or puts one back.

use super::*;

#[test]
fn a_connector_follows_the_morph_at_its_end() {
    let etoy = Etoy::new();
    let egg = etoy.morph("RectangleMorph", etoy.world, "Egg", [200, 80, 240, 120]);
    let line = etoy.morph("NCLineMorph", Oop::Nil, "line", [0, 0, 1, 1]);
    let ends = etoy.array(&[etoy.point(20.0, 100.0), etoy.point(200.0, 100.0)]);
    etoy.with(line, &[("vertices", ends), ("arrows", etoy.text("back"))]);
    let constraints = [&[][..], &[egg]]
        .map(|inputs| etoy.object("NCLineEndConstraintMorph", &[("inputs", etoy.array(inputs))]));
    let arrow = etoy.morph("NCAAConnectorMorph", etoy.world, "Arrow", [20, 90, 200, 110]);
    etoy.with(arrow, &[("line", line), ("constraints", etoy.array(&constraints))]);
    Imported::whole(&etoy).run("Egg.x += 50").holds(&[
        "[Arrow.start_x, Arrow.start_y, Arrow.end_x, Arrow.end_y] == [20, 200, 250, 200]",
        "[Arrow.start_player, Arrow.start_arrow, Arrow.end_arrow] == [nobody, true, false]",
    ]);
}

#[test]
fn a_recorded_path_is_followed_while_the_script_goes_on() {
    let etoy = Etoy::new();
    let bee = etoy.morph("EllipseMorph", etoy.world, "Bee", [0, 0, 20, 20]);
    let points = [(10.0, 10.0), (50.0, 10.0), (50.0, 90.0)].map(|(x, y)| etoy.point(x, y));
    etoy.set_property(bee, "pathPoints", etoy.array(&points));
    let bee = etoy.player(bee, &[]);
    let tiles = [etoy.tell(bee, "followPath", &[]), etoy.tell(bee, "turn:", &[etoy.number(5.0)])];
    etoy.script(bee, "fly", &tiles);
    Imported::whole(&etoy)
        .run("Bee.fly()")
        .holds(&["[Bee.x, Bee.heading] == [10, 5]"])
        .tick(2)
        .holds(&["[Bee.x, Bee.y, Bee.heading] == [50, 210, 5]"]);
}

#[test]
fn a_playfield_keeps_its_clipping_and_stays_a_parts_bin() {
    let etoy = Etoy::new();
    let bin = etoy.playfield(etoy.world, "Bin", [0, 0, 100, 100]);
    etoy.set_property(etoy.with(bin, &[("isPartsBin", TRUE)]), "clipSubmorphs", TRUE);
    etoy.playfield(etoy.world, "Plain", [100, 0, 200, 100]);
    Imported::whole(&etoy).holds(&[
        "[Bin.parts_bin, Bin.clips_contents, Plain.parts_bin, Plain.clips_contents] == [true, true, false, false]",
    ]);
}

#[test]
fn bookmarks_thumbnails_and_linked_words_lead_to_their_pages() {
    let etoy = Etoy::new();
    let book = stage::book(&etoy);
    let page = etoy.playfield(Oop::Nil, "last", [200, 130, 400, 300]);
    etoy.push(etoy.get(book, "pages"), page);
    let action = [
        ("actWhen", etoy.text("buttonUp")),
        ("target", book),
        ("actionSelector", etoy.text("goToPageMorph:fromBookmark:")),
        ("arguments", etoy.array(&[page])),
    ];
    etoy.with(etoy.morph("SimpleButtonMorph", etoy.world, "Mark", [0, 200, 60, 230]), &action);
    let fish = stage::sketch(&etoy, etoy.form([1, 1, 32], etoy.words("Bitmap", &[0xffff_0000])));
    etoy.with(fish, &[("flipOnClick", TRUE), ("page", page)]);
    let link = etoy.object("TextSqkPageLink", &[("url", etoy.text("three"))]);
    let runs =
        [("runs", etoy.array(&[Oop::Integer(2)])), ("values", etoy.array(&[etoy.array(&[link])]))];
    let words = etoy.get(stage::text(&etoy, etoy.world, "Words", "On"), "text");
    etoy.set(words, "runs", etoy.object("RunArray", &runs));

    let mut imported = Imported::whole(&etoy);
    for (line, number) in [("Mark.press()", 4), ("Words.link()", 3), ("Fish.link()", 4)] {
        imported.run(line).holds(&[&format!("Book.page_number == {number}")]);
    }
}

#[test]
fn a_page_is_reverted_to_how_it_was_in_the_file() {
    let etoy = Etoy::new();
    let book = etoy.player(stage::book(&etoy), &[]);
    for selector in ["revertPage", "revertAllPages"] {
        etoy.script(book, selector.trim_start_matches("revert"), &[etoy.tell(book, selector, &[])]);
    }
    Imported::whole(&etoy)
        .run("Moon.x = 99\nBook.Page()")
        .holds(&["Moon.x == 99"])
        .run("Book.AllPages()")
        .holds(&["Moon.x == 10"]);
}
