//! Morphs become players that lie and look as they did.

use super::*;
use crate::base::Color;

pub(super) fn sketch(etoy: &Etoy, form: Oop) -> Oop {
    let morph = etoy.morph("SketchMorph", etoy.world, "Fish", [10, 20, 50, 40]);
    etoy.with(morph, &[("originalForm", form)])
}

pub(super) fn text(etoy: &Etoy, owner: Oop, name: &str, words: &str) -> Oop {
    let text = etoy.object("Text", &[("string", etoy.text(words))]);
    let morph = etoy.morph("TextMorph", owner, name, [200, 0, 400, 60]);
    etoy.with(morph, &[("text", text), ("textStyle", Oop::Nil)])
}

/// A book that is open at the second of its three pages.
pub(super) fn book(etoy: &Etoy) -> Oop {
    let book = etoy.morph("BookMorph", etoy.world, "Book", [200, 100, 400, 300]);
    etoy.morph("AlignmentMorph", book, "controls", [200, 100, 400, 130]);
    let pages = [("one", Oop::Nil), ("two", book), ("three", Oop::Nil)]
        .map(|(name, owner)| etoy.playfield(owner, name, [200, 130, 400, 300]));
    etoy.morph("EllipseMorph", pages[2], "Moon", [200, 280, 220, 300]);
    etoy.with(book, &[("pages", etoy.array(&pages)), ("currentPage", pages[1])])
}

#[test]
fn a_morph_is_placed_by_its_rotation_centre_from_the_bottom_left_of_its_playfield() {
    for is_big_endian in [false, true] {
        let mut etoy = Etoy::new();
        etoy.heap.is_big_endian = is_big_endian;
        let fish = sketch(&etoy, etoy.form([1, 1, 32], etoy.words("Bitmap", &[0xffff_0000])));
        etoy.set_property(fish, "rotationCenter", etoy.point(0.25, 1.0));
        let pond = etoy.playfield(etoy.world, "Größe 池", [100, 100, 200, 200]);
        etoy.morph("EllipseMorph", pond, "Egg", [110, 170, 130, 190]);
        Imported::whole(&etoy).holds(&[
            "[Fish.x, Fish.y, Fish.left, Fish.top, Fish.width, Fish.length] == [20, 260, 10, 280, 40, 20]",
            "[Egg.x, Egg.y, Egg.color, Egg.holder] == [20, 20, #00ff00, `Größe 池`]",
            "[width, length, fence] == [400, 300, true]",
            "Fish.element_number == 2",
        ]);
    }
}

#[test]
fn a_wrapper_gives_the_heading_and_the_scale() {
    let etoy = Etoy::new();
    let wrapper = etoy.morph("TransformationMorph", etoy.world, "Car", [0, 0, 1, 1]);
    etoy.morph("EllipseMorph", wrapper, "inner", [0, 0, 20, 40]);
    let transform = [
        ("angle", etoy.float(-std::f64::consts::FRAC_PI_2)),
        ("scale", Oop::Integer(2)),
        ("offset", etoy.point(-140.0, -80.0)),
    ];
    etoy.set(wrapper, "transform", etoy.object("MorphicTransform", &transform));
    // The middle (10, 20) is turned to (-20, 10), doubled, and moved to (100, 100).
    Imported::whole(&etoy)
        .holds(&["[Car.x, Car.y, Car.heading, Car.width, Car.length] == [100, 200, 90, 40, 80]"]);
}

#[test]
fn forms_of_every_depth_give_their_colours() {
    let (red, blue) = (Color::opaque(0xff0000), Color::opaque(0x0000ff));
    let cases: [(i32, &[u32], _); 7] = [
        (32, &[0xffff_0000, 0x0000_00ff], [red, blue]),
        (32, &[0xffff_0000, 0], [red, Color::CLEAR]),
        (16, &[0x001f_0001], [blue, Color::BLACK]),
        (-16, &[0x001f_7c00], [red, blue]),
        // In the cube, blue comes before green.
        (8, &[(40 + 6 * 5) << 24 | 4 << 16], [blue, red]),
        (4, &[0x2000_0000], [Color::WHITE, Color::CLEAR]),
        (1, &[0x4000_0000], [Color::WHITE, Color::BLACK]),
    ];
    for (depth, words, colors) in cases {
        for is_packed in [false, true] {
            let etoy = Etoy::new();
            let runs =
                words.iter().flat_map(|word| [&[1 << 2 | 2][..], &word.to_be_bytes()].concat());
            let packed: Vec<_> = [words.len() as u8].into_iter().chain(runs).collect();
            let bits = if is_packed {
                etoy.bytes("ByteArray", &packed)
            } else {
                etoy.words("Bitmap", words)
            };
            sketch(&etoy, etoy.form([2, 1, depth], bits));
            let imported = Imported::whole(&etoy);
            let (_, picture) =
                imported.simulator.world().definitions().pictures.iter().next().unwrap();
            assert_eq!(picture.bitmap.texels(), colors, "depth {depth}");
        }
    }
}

#[test]
fn a_book_has_all_its_pages_and_buttons_that_turn_them() {
    let etoy = Etoy::new();
    book(&etoy);
    Imported::whole(&etoy)
        .holds(&["[Book.page_number, Book.contents] == [2, [one, two, three]]"])
        .holds(&["[Moon.holder, Moon.x, Moon.y] == [three, 10, 10]"])
        .run("`Book nextPage`.press()")
        .holds(&["Book.page_number == 3"]);
}

#[test]
fn a_holder_keeps_its_element_numbers() {
    let etoy = Etoy::new();
    let holder = etoy.playfield(etoy.world, "Frames", [0, 0, 200, 60]);
    etoy.with(holder, &[("indicateCursor", TRUE), ("cursor", Oop::Integer(2))]);
    for name in ["A", "B", "C"] {
        etoy.morph("EllipseMorph", holder, name, [0, 0, 20, 20]);
    }
    Imported::whole(&etoy).holds(&["Frames.contents == [A, B, C]", "Frames.player_at_cursor == B"]);
}

#[test]
fn a_flap_opens_by_its_tab() {
    let etoy = Etoy::new();
    let flap = etoy.playfield(Oop::Nil, "Help", [0, 0, 0, 300]);
    text(&etoy, flap, "Words", "one\rtwo");
    let tab = etoy.morph("FlapTab", etoy.world, "About", [0, 100, 30, 200]);
    etoy.with(tab, &[("referent", flap), ("edgeToAdhereTo", etoy.text("left"))]);
    Imported::whole(&etoy)
        .holds(&["not Help.visible", r#"[Words.holder, Words.characters] == [Help, "one\ntwo"]"#])
        .run("About.press()")
        .holds(&["Help.visible"]);
}

#[test]
fn controls_and_sounds_are_carried_over() {
    let etoy = Etoy::new();
    let car = etoy.car(&[("laps", "Number", Oop::Integer(3))]);
    etoy.script(car, "lap", &[etoy.assign(car, "laps", "Incr:", etoy.number(1.0))]);
    let action = [
        ("actWhen", etoy.text("buttonUp")),
        ("target", car.oop),
        ("actionSelector", etoy.text("runScript:")),
        ("arguments", etoy.array(&[etoy.text("lap")])),
    ];
    etoy.with(etoy.morph("ScriptActivationButton", etoy.world, "Lap", [0, 0, 80, 30]), &action);
    let range =
        [("minVal", Oop::Integer(10)), ("maxVal", Oop::Integer(30)), ("value", etoy.float(0.25))];
    etoy.with(etoy.morph("SimpleSliderMorph", etoy.world, "Gas", [0, 40, 80, 60]), &range);
    let watched = [("player", car.oop), ("variableName", etoy.text("laps"))];
    etoy.with(etoy.morph("WatcherWrapper", etoy.world, "Count", [0, 70, 80, 90]), &watched);
    let sound = etoy.array(&[etoy.words("SoundBuffer", &[0xffff_0001]), Oop::Integer(11_025)]);
    etoy.set_property(etoy.world, "soundAdditions", etoy.dictionary(&[("vroom", sound)]));

    let mut imported = Imported::whole(&etoy);
    imported.run("Lap.press()").holds(&["Car.laps == 4", "Gas.numeric_value == 15"]);
    assert_eq!(imported.script("Lap", "press")["status"], "mouse_up");
    assert_eq!(imported.saved()["players"][1]["watching"], json!(["Car.laps"]));
    let (name, sound) = imported.simulator.world().definitions().sounds.iter().next().unwrap();
    assert_eq!(name.as_str(), "vroom");
    assert!(matches!(&sound.audio, Some(crate::model::Audio::Clip(it)) if *it.samples == [1, -1]));
}

#[test]
fn what_we_lack_stays_in_sight_and_is_reported() {
    let etoy = Etoy::new();
    etoy.morph("DrGDrawable", etoy.world, "Figure", [0, 0, 200, 200]);
    sketch(&etoy, etoy.form([2, 2, 7], Oop::Nil));
    let mut imported = Imported::of(&etoy);
    imported.holds(&[
        r#"contains(Figure.characters, "DrGeo")"#,
        r#"contains(Fish.characters, "no picture")"#,
    ]);
    assert!(imported.report[0].contains("“Fish”") && imported.report[1].contains("“Figure”"));
}
