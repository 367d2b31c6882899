//! Files as people and their editors write them.

use super::*;
use crate::base::Color;
use crate::format::json::base64;

#[test]
fn other_spellings_give_the_same_project() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{CAR}");
    let mut variants: Vec<Vec<u8>> = vec![
        utf16(CAR, u16::to_le_bytes),
        utf16(CAR, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        CAR.replace('\n', "\r\n").into(),
        CAR.replace('\n', " // note\r").into(),
        CAR.replace("  ", "\t").into(),
    ];
    for (old, new) in [
        (r#""seed": 1,"#, r#"/* "seed": 2, */"#),
        (r#""r.r"]"#, r#""r.r",],"#),
        (r#""players""#, r#""PLAYERS""#),
        (r#""pen_down""#, r#""Pen_Down""#),
        (r#""palette""#, r#""Palette""#),
        (r#""ellipse""#, r#""Ellipse""#),
        (r#""ticking""#, r#""TICKING""#),
        (r#""type": "number""#, r#""Type": "Number""#),
        (r#""x": 700"#, r#""x": "700", "rotation_style": "Rotate""#),
        (r#""every": 1"#, r#""every": "1.0""#),
        (r#""ticktoys": 1"#, r#""ticktoys": "1""#),
        (r#""heading": 30"#, r#""heading": 390"#),
        ("#ffffff", "#FFF"),
        ("#ff0000", "#F00"),
        (
            r#"["forward(speed)", "turn(twice(Wheel.heading) / 6)"]"#,
            r#""forward( speed )\r\n\nturn(twice(Wheel.heading)/6)""#,
        ),
    ] {
        variants.push(edited(CAR, old, new).into());
    }
    let usual = open(CAR);
    for variant in variants {
        assert_same(&open(&variant), &usual);
        assert_eq!(write_project(&open(&variant)), write_project(&usual));
    }
}

#[test]
fn sizes_follow_from_the_picture_the_scale_and_the_sibling() {
    let text = edited(
        CAR,
        r#"{ "name": "Wheel","#,
        r#"{"name": "A", "width": 10, "scale_factor": 2}, {"name": "B", "sibling_of": "A", "scale_factor": 1},
           {"name": "C", "scale_factor": 3, "graphic": "car", "kind": "sketch"}, { "name": "Wheel","#,
    );
    let sizes = "[A.width, A.length, B.width, B.length, C.width, Car2.length]";
    assert_eq!(value(&open(text).present, sizes), "[10, 80, 5, 40, 9, 3]");
}

#[test]
fn a_player_may_name_one_that_comes_later() {
    let world = open(with_players(
        r#"{"name": "A", "in": "Box", "variables": {"next": {"script": "s", "of": "Box"}}},
           {"name": "B", "sibling_of": "A"},
           {"name": "Box", "scripts": [{"name": "s"}]},
           {"name": "C", "sibling_of": "A", "in": "World"}"#,
    ))
    .present;
    assert_eq!(value(&world, "[Box.contents, contents, C.next]"), "[[A, B], [Box, C], Box.s]");
}

#[test]
fn an_unknown_key_is_named_with_the_nearest_and_survives_saving() {
    let mut text = CAR.to_owned();
    for (old, key) in [
        (r#""title""#, "titel"),
        (r#""heading""#, "colour"),
        (r#""every""#, "staus"),
        (r#""type""#, "typo"),
        (r#""x": 300"#, "left"),
        (r#""status": "paused""#, "mood"),
        (r#""rows""#, "centre"),
    ] {
        text = edited(&text, old, &format!(r#""{key}": [1.5, {{"A": null}}], {old}"#));
    }
    text = edited(&text, r#""pictures""#, r#""state": {"tock": [1.5, {"A": null}]}, "pictures""#);
    let (document, warnings) = open_with_warnings(&text);
    assert_eq!(
        warnings,
        [
            "line 3, titel: the key “titel” is unknown; did you mean “title”?",
            "line 8, players[1].colour: the key “colour” is unknown; did you mean “color”?",
            "line 12, players[2].scripts[0].staus: the key “staus” is unknown; did you mean “status”?",
            "line 14, players[2].scripts[1].parameters[0].typo: the key “typo” is unknown; did you mean “type”?",
            "line 16, players[3].left: “left” follows from other things, so it has no effect here",
            "line 17, players[3].scripts[0].mood: the key “mood” is unknown",
            "line 19, state.tock: the key “tock” is unknown; did you mean “tick”?",
            "line 19, pictures.car.centre: the key “centre” is unknown; did you mean “center”?",
        ]
    );
    let saved = write_project(&reopened(&document));
    assert_eq!(saved.matches(r#"": [1.5, {"A": null}]"#).count(), warnings.len(), "{saved}");
}

#[test]
fn what_is_amiss_gets_one_warning() {
    for (players, warning, probe, expected) in [
        (
            r#"{"name": "A", "scale_factor": 50}"#,
            "50 is out of range, so 10 is used",
            "A.width",
            "400",
        ),
        (
            r#"{"name": "A", "graphic": "gone"}"#,
            "no picture called “gone”",
            "A.graphic",
            r#"picture("gone")"#,
        ),
        (r#"{"name": "A", "kind": "watcher", "watching": ["1 +"]}"#, "A watches “1 +”", "A.x", "0"),
        (
            r#"{"name": "A", "scripts": [{"name": "s", "status": "ticking", "parameters": [{"name": "n"}]}]}"#,
            "“s” has parameters",
            "status(A.s)",
            r#""normal""#,
        ),
        (
            r#"{"name": "A", "scripts": [{"name": "s", "tiles": ["", "turn(1)", "turn(  5", "  x = 1"]}]}"#,
            "A.s, line 2, “turn(  5”",
            "A.x",
            "0",
        ),
    ] {
        let (document, warnings) = open_with_warnings(with_players(players));
        assert!(matches!(&warnings[..], [only] if only.contains(warning)), "{warnings:?}");
        assert_eq!(value(&reopened(&document).present, probe), expected);
    }
}

#[test]
fn a_damaged_picture_names_its_wearers_and_is_kept() {
    let good = r##"{ "palette": { "r": "#ff0000" }, "rows": [".r.", "rrr", "r.r"] }"##;
    for damaged in [r#"{"png": "iVBORw0KGgo="}"#, r#"{"png": "%%"}"#, r#"{"rows": []}"#, "7"] {
        let (document, warnings) = open_with_warnings(edited(CAR, good, damaged));
        assert!(matches!(&warnings[..], [only] if only.contains("Car, Car2 show")), "{warnings:?}");
        let saved: serde_json::Value = write_project(&reopened(&document)).parse().unwrap();
        assert_eq!(saved["pictures"]["car"], damaged.parse::<serde_json::Value>().unwrap());
    }
}

#[test]
fn every_kind_of_png_is_read() {
    use png::{BitDepth, ColorType};

    for (color, depth, samples, expected) in [
        (ColorType::Grayscale, BitDepth::One, &[0x80][..], "#ffffff"),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0x11, 0x80], "#11111180"),
        (ColorType::Rgb, BitDepth::Sixteen, &[1, 1, 2, 2, 3, 3], "#010203"),
        (ColorType::Indexed, BitDepth::Eight, &[1], "#040506"),
    ] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
        }
        encoder.write_header().unwrap().write_image_data(samples).unwrap();
        let png = format!(r#""dot": {{"png": "{}"}}, "car": {{"#, base64::encode(bytes));
        let world = open(edited(CAR, r#""car": {"#, &png)).present;
        let texels = world.require_picture("dot").unwrap().bitmap.texels();
        assert_eq!(texels, [Color::parse(expected).unwrap()]);
    }
}

#[test]
fn a_key_that_no_keyboard_has_gets_a_warning() {
    let warnings = |key| {
        let input = format!(r#"[{{"tick": 1, "key_down": "{key}"}}]"#);
        crate::format::read_input(input.as_bytes()).unwrap().1.len()
    };
    assert_eq!(
        ["left.", "ｌｅｆｔ", "", "ArrowUp", "Left", "ñ", "home"].map(warnings),
        [1, 1, 1, 1, 0, 0, 0]
    );
}

#[test]
fn a_test_names_scripts_in_any_normal_form() {
    let test = r#"{"ticks": 1, "expect": [{"tick": 1, "ran": ["Mu\u0308ller.go"]}]}"#;
    let (test, _) = crate::format::read_test_alone(test.as_bytes()).unwrap();
    let expected = &test.expected[&1][0];
    assert!(matches!(expected, crate::format::Expectation::Ran(it) if it == &["Müller.go"]));
}

#[test]
fn an_unknown_key_that_cannot_be_kept_is_said_to_be_left_out() {
    let text =
        edited(&with_players(r#"{"name": "Car"}"#), "{", r#"{"state": {"timer": {"second": 1}},"#);
    let (_, warnings) = open_with_warnings(text);
    assert!(
        warnings[0].contains("“seconds”") && warnings[0].ends_with("left out)"),
        "{warnings:?}"
    );
}
