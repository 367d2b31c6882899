//! Bold, italics, sizes and colours in words that are typed in place, and what fonts may not change.

use egui::{Key, Modifiers};

use super::driver::Driver;
use crate::edit::tests::moment::Moment;
use crate::platform::BuiltInFonts;
use crate::present::typeset::{FallbackFonts, Shaped, Shaping, set_fallback_of_thread};

/// The words are open, and all selected.
fn editing(keys: &str) -> Driver {
    let mut person = Driver::with_centered_world(&format!(
        r#"{{"name": "Sign", "kind": "text", "width": 120, "length": 38, "font_size": 20, {keys}}}"#
    ));
    for _ in 0..2 {
        person.click_at(person.to_screen(0.0, 0.0));
    }
    person
}

impl Driver {
    fn select_last(&mut self, characters: usize) {
        self.press(Key::End);
        for _ in 0..characters {
            self.press_with(Modifiers::SHIFT, Key::ArrowLeft);
        }
    }
}

#[test]
fn selected_words_are_styled_from_the_bar_and_the_box_grows_until_undo() {
    let mut person = editing(r#""characters": "A big cat""#);
    let before = Moment::of(person.document());
    person.select_last(3);
    person.click_each(&["Bold", "Larger", "Larger", "Color", "#e8352b"]);
    person.press(Key::Home);
    person.type_text("Oh! ");
    person.click("Done");
    person.assert_true(r#"Sign.characters == "Oh! A big cat""#);
    person.assert_true(r#"Sign.styles == [[11, 13, "bold", 1.563, #e8352b]]"#);
    // A line of 1.25 times 1.563 times 20, and margins of 6.
    person.assert_true("Sign.length == 52 and Sign.width > 150");
    person.undo();
    before.assert_is(person.document(), "undoing the styles");
}

#[test]
fn what_all_the_words_share_is_the_players_own() {
    let mut person = editing(r#""characters": "Stop now""#);
    person.press_ctrl(Key::B);
    person.click_each(&["Italic", "Larger", "Color", "#2f6bff", "Done"]);
    person.assert_true(
        "[Sign.bold, Sign.italic, Sign.font_size, Sign.styles] == [true, true, 25, []]",
    );
    person.assert_true("Sign.color == #2f6bff");

    person.click("Change the words");
    person.select_last(4);
    person.press_ctrl(Key::B);
    person.click("Done");
    person
        .assert_true(r#"[Sign.bold, Sign.italic, Sign.styles] == [false, true, [[1, 4, "bold"]]]"#);
}

#[test]
fn a_key_with_nothing_selected_styles_what_is_typed_next() {
    set_fallback_of_thread(Box::new(BuiltInFonts::default()));
    let mut person = editing(r#""characters": "", "bold": true"#);
    person.type_text("🐱 is ");
    person.press_ctrl(Key::I);
    person.type_text("very");
    person.press_ctrl(Key::I);
    person.type_text(" soft");
    person.click("Done");
    person.assert_true(r#"Sign.bold and Sign.styles == [[6, 9, "italic"]]"#);
}

/// A machine on which every character that Inter lacks has this width.
struct Wide(f64);

impl FallbackFonts for Wide {
    fn shape(&mut self, text: &str, shaping: Shaping) -> Shaped {
        let width = self.0 * text.chars().count() as f64;
        Shaped { width, ..BuiltInFonts::default().shape(text, shaping) }
    }
}

#[test]
fn files_traces_and_sensing_are_the_same_whatever_fonts_the_machine_has() {
    let [narrow, wide] = [0.2, 3.0].map(|width| {
        set_fallback_of_thread(Box::new(Wide(width)));
        let mut person = editing(r#""characters": "Hi""#);
        person.type_text("你好 مرحبا يا صديقي 🐱🐱🐱🐱");
        person.click("Done");
        person.assert_true("Sign.width > 200");
        person.run_typed(r#"Sign.say("你好")"#);
        person.run_typed("print([Sign.right, Sign.obtrudes, Sign.is_over_color(World.color)])");
        assert_eq!(person.printed().len(), 1);
        (person.file_text(), person.printed().concat())
    });
    assert_eq!(narrow, wide);
}
