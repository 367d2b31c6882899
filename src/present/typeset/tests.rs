//! These use only the fonts that are built in, and so pass on any machine.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::*;
use crate::base::{Color, Point};
use crate::model::Style;
use crate::platform::BuiltInFonts;

const RED: Color = Color::opaque(0xff0000);

fn formatted(text: &str) -> FormattedText<'_> {
    FormattedText::plain(text, RED, Fonts::Machine)
}

fn use_built_in_fonts() {
    set_fallback_of_thread(Box::new(BuiltInFonts::default()));
}

/// Which glyphs a line has, from left to right.
fn glyphs_of(line: &Line) -> Vec<usize> {
    line.glyphs.iter().map(|placed| Arc::as_ptr(&placed.glyph).addr()).collect()
}

/// The glyph of each character on its own.
fn one_by_one(text: &str) -> Vec<usize> {
    text.chars().flat_map(|c| glyphs_of(&formatted(&c.to_string()).whole_line())).collect()
}

#[test]
fn lines_are_in_the_order_in_which_they_are_read() {
    use_built_in_fonts();
    for (text, from_the_left) in [
        ("אבג", "גבא"),
        ("אב גד!", "!דג בא"),
        ("Hi אב גד!", "Hi דג בא!"),
        ("אב 12 (גד) ok", "ok (דג) 12 בא"),
    ] {
        assert_eq!(glyphs_of(&formatted(text).whole_line()), one_by_one(from_the_left), "{text}");
    }
    // A wrapped line goes the way that its paragraph does.
    let text = "go\nאב ok!";
    assert_eq!(glyphs_of(&formatted(text).line(8..text.len(), text.len())), one_by_one("!ok"));
}

/// Unicode also has a code for each form of each Arabic letter.
const MUHAMMAD_FROM_THE_LEFT: &str = "\u{feaa}\u{fee4}\u{fea4}\u{fee3}";

#[test]
fn arabic_letters_join_even_across_colours() {
    use_built_in_fonts();
    let mut text = formatted("محمد");
    assert_eq!(glyphs_of(&text.whole_line()), one_by_one(MUHAMMAD_FROM_THE_LEFT));
    let black = Format::on_stage(Style::PLAIN, Color::BLACK);
    text.formats = vec![(0..4, black), (4..8, text.formats[0].1)];
    let line = text.whole_line();
    assert_eq!(glyphs_of(&line), one_by_one(MUHAMMAD_FROM_THE_LEFT));
    let colors = Vec::from_iter(line.glyphs.iter().map(|glyph| glyph.color));
    assert_eq!(colors, [RED, RED, Color::BLACK, Color::BLACK]);
}

#[test]
fn revealed_letters_appear_where_they_will_stay() {
    use_built_in_fonts();
    let text = formatted("محمد");
    let (whole, half) = (text.whole_line(), text.line(0..8, 4));
    assert_eq!(glyphs_of(&half), glyphs_of(&whole)[2..]);
    assert_eq!(half.width, whole.width);
    for (early, late) in half.glyphs.iter().zip(&whole.glyphs[2..]) {
        assert!((early.at - late.at).length() < 1e-9);
    }
}

#[test]
fn lines_break_where_unicode_allows_and_inside_words_that_are_too_long() {
    for (text, wanted) in [
        ("take the lamp\n\ngo", &["take the", "lamp", "", "go"][..]),
        ("a well-known\r\ncat", &["a well-", "known", "cat"]),
        ("go 10\u{a0}metre", &["go", "10\u{a0}metre"]),
        // A full stop may not begin a line.
        ("我的车车车车车车。好", &["我的车车车车车", "车。好"]),
        ("abcdefge\u{301}i", &["abcdefg", "e\u{301}i"]),
    ] {
        let lines = wrap(text, 8.0, |part| text[part].chars().count() as f64);
        assert_eq!(Vec::from_iter(lines.into_iter().map(|line| &text[line])), wanted);
    }
}

#[test]
fn a_machine_with_no_fonts_draws_each_script_and_not_boxes() {
    use_built_in_fonts();
    let texts = ["ع", "ش", "א", "क", "ख", "ก", "ข", "猫", "狗", "한", "🐱", "🐶"];
    let pictures = texts.map(|text| text_bitmap(text, 32.0, RED).unwrap());
    for (index, picture) in pictures.iter().enumerate() {
        assert!(picture.texels().contains(&RED), "{}", texts[index]);
        assert!(pictures[..index].iter().all(|other| other.texels() != picture.texels()));
    }
}

#[test]
fn a_bitmap_has_a_row_for_each_line_and_a_clear_ground() {
    let picture = text_bitmap("H\nH", 40.0, RED).unwrap();
    assert_eq!((picture.height(), picture.get(0, 0).alpha), (100, 0));
    let (upper, lower) = picture.texels().split_at(picture.texels().len() / 2);
    assert!(upper == lower && upper.contains(&RED));
    assert!(text_bitmap(" \n", 40.0, RED).is_none());
}

#[test]
fn bold_is_wider_italic_leans_and_an_underline_spans_the_words() {
    let line = |style| {
        FormattedText::uniform("I I", Format::on_stage(style, RED), Fonts::Portable).whole_line()
    };
    let stem = |style| line(style).glyphs[0].bounds().size();
    let plain = stem(Style::PLAIN);
    assert!(stem(Style { bold: true, ..Style::PLAIN }).x > 1.3 * plain.x);
    assert!(stem(Style { italic: true, ..Style::PLAIN }).x > plain.x + 0.1);
    assert!((stem(Style { scale: 2.0, ..Style::PLAIN }) - plain * 2.0).length() < 1e-9);
    let underlined = line(Style { underline: true, ..Style::PLAIN });
    let [(bounds, _)] = underlined.underlines[..] else { panic!("not one underline") };
    assert!(bounds.contains(Point::new(underlined.width * 0.99, -0.15)) && bounds.min.x == 0.0);
}

#[test]
fn the_machine_is_asked_once_for_a_word_and_never_for_what_inter_has() {
    struct Counting(Rc<Cell<usize>>);
    impl FallbackFonts for Counting {
        fn shape(&mut self, _: &str, _: Shaping) -> Shaped {
            self.0.set(self.0.get() + 1);
            Shaped::default()
        }
    }
    let count = Rc::new(Cell::new(0));
    set_fallback_of_thread(Box::new(Counting(count.clone())));
    formatted("Größe: 5 € “да” λ").whole_line();
    assert_eq!(count.get(), 0);
    for score in 0..100 {
        formatted(&format!("得分 {score}")).whole_line();
    }
    assert_eq!(count.get(), 1);
}
