//! Morphs that have no kind of their own here keep their words and pictures.

use super::stage::text;
use super::*;

fn string(etoy: &Etoy, class: &'static str, owner: Oop, name: &str, words: &str) -> Oop {
    let fields = [("contents", etoy.text(words)), ("font", Oop::Nil)];
    etoy.with(etoy.morph(class, owner, name, [10, 10, 90, 30]), &fields)
}

fn dot(etoy: &Etoy) -> Oop {
    etoy.form([1, 1, 32], etoy.words("Bitmap", &[0xffff_0000]))
}

#[test]
fn a_buttons_letters_and_its_background_each_keep_their_own_colour() {
    let etoy = Etoy::new();
    let button = string(&etoy, "StringButtonMorph", etoy.world, "Go", "Go on");
    etoy.set(button, "actWhen", etoy.text("buttonUp"));
    let press = etoy.morph("ScriptableButton", etoy.world, "Press", [0, 40, 100, 70]);
    etoy.with(press, &[("actWhen", etoy.text("buttonUp")), ("font", Oop::Nil)]);
    let black = etoy.object("Color", &[("rgb", Oop::Integer(0))]);
    etoy.set(string(&etoy, "StringMorph", press, "label", "Press me"), "color", black);
    Imported::whole(&etoy).holds(&[
        "[Go.color, Go.background_color] == [#00ff00, #00000000]",
        "[Press.color, Press.background_color] == [#000000, #00ff00]",
    ]);
}

#[test]
fn a_scrolling_text_scrolls_from_one_end_to_the_other() {
    let etoy = Etoy::new();
    let pane = etoy.morph("GeeMailMorph", etoy.world, "Mail", [100, 100, 300, 200]);
    let scroller = etoy.morph("TransformMorph", pane, "scroller", [100, 100, 300, 200]);
    let shift = etoy.object("MorphicTransform", &[("offset", etoy.point(-100.0, -100.0))]);
    etoy.set(scroller, "transform", shift);
    etoy.set(pane, "scroller", scroller);
    text(&etoy, etoy.playfield(scroller, "Sheet", [0, 0, 200, 140]), "Letter", "Dear Alan");
    let down = "`Mail down`.press()";
    Imported::whole(&etoy)
        .holds(&[r#"Letter.characters == "Dear Alan""#, "Mail.clips_contents"])
        .holds(&["[Sheet.holder, Sheet.left, Sheet.top] == [Mail, 0, 100]"])
        .run("`Mail up`.press()")
        .holds(&["Sheet.top == 100"])
        .run(down)
        .holds(&["Sheet.top == 124"])
        .run(down)
        .holds(&["Sheet.bottom == 0"]);
}

#[test]
fn the_words_and_pictures_of_an_unknown_morph_survive_however_deep_they_lie() {
    let etoy = Etoy::new();
    let unknown = etoy.morph("WeatherMorph", etoy.world, "Weather", [0, 0, 200, 200]);
    let row = etoy.morph("DialMorph", unknown, "row", [0, 0, 200, 100]);
    string(&etoy, "StringMorph", row, "Today", "Rain");
    etoy.set(etoy.morph("ImageMorph", row, "Cloud", [100, 0, 140, 40]), "image", dot(&etoy));
    let mut imported = Imported::of(&etoy);
    imported.holds(&[
        r#"[Today.characters, Today.holder] == ["Rain", Weather]"#,
        "[Cloud.x, Cloud.y, Cloud.holder, Weather.item_count] == [120, 280, Weather, 2]",
    ]);
    assert!(matches!(&imported.report[..], [only] if only.contains("keeps its words")));
}

#[test]
fn a_collapsed_morph_opens_by_its_bar() {
    let etoy = Etoy::new();
    let bar = etoy.morph("CollapsedMorph", etoy.world, "Bar", [0, 0, 100, 24]);
    etoy.set(bar, "uncollapsedMorph", text(&etoy, Oop::Nil, "Hint", "Look up"));
    Imported::whole(&etoy).holds(&["not Hint.visible"]).run("Bar.press()").holds(&["Hint.visible"]);
}

#[test]
fn the_trash_can_erases_what_is_put_in_it() {
    let etoy = Etoy::new();
    etoy.set(etoy.morph("TrashCanMorph", etoy.world, "Trash", [0, 0, 70, 70]), "image", dot(&etoy));
    etoy.car(&[]);
    Imported::whole(&etoy)
        .holds(&["Trash.accepts_drops", "item_count == 2"])
        .run("Trash.include(Car)")
        .tick(1)
        .holds(&["[item_count, Trash.item_count] == [1, 0]"]);
}
