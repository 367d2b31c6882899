use egui::{FontId, Key, TextEdit, pos2};
use egui_kittest::Harness;

use super::*;
use crate::platform::BuiltInFonts;
use crate::present::typeset::set_fallback_of_thread;
use crate::ui::kit::style;
use crate::ui::kit::tokens::plain;

/// Shows a field, and returns where it is.
fn field_with(text: &str) -> Harness<'static, (String, Option<Rect>)> {
    set_fallback_of_thread(Box::new(BuiltInFonts::default()));
    let mut is_installed = false;
    let show = move |ui: &mut egui::Ui, (text, rect): &mut (String, Option<Rect>)| {
        if !std::mem::replace(&mut is_installed, true) {
            return style::install(ui);
        }
        let field = |text| TextEdit::singleline(text).font(plain(20.0));
        let output = show_field(ui, egui::Id::unique("field"), text, field);
        output.response.response.clone().accessible_name("Name");
        *rect = Some(Rect::from_min_size(output.galley_pos, output.galley.size()));
    };
    let mut harness = Harness::new_ui_state(show, (text.to_owned(), None));
    harness.run_steps(3);
    harness
}

fn row_of(label: &str, font: FontId) -> VisualRow {
    let harness = field_with("");
    let layout = |fonts: &mut egui::epaint::FontsView<'_>| {
        fonts.layout_no_wrap(label.to_owned(), font, Color32::BLACK)
    };
    VisualRow::all(&harness.ctx.fonts_mut(layout), |color| color).remove(0).unwrap()
}

#[test]
fn a_label_has_its_words_in_the_order_of_reading() {
    // Each is a label, and the columns of some of its words from left to right.
    for (label, words) in [
        ("عبد الله!", [8..9, 4..8, 0..3]),
        ("عبد الله’s heading", [4..8, 0..3, 11..18]),
        ("Select דני כהן", [0..6, 11..14, 7..10]),
        ("قطة 12 بيضاء", [7..12, 4..6, 0..3]),
    ] {
        let row = row_of(label, plain(20.0));
        let extents = words.map(|word| row.extents(word)[0]);
        assert!(
            extents.array_windows().all(|[a, b]| a.span() > 0.0 && a.max <= b.min + 0.01),
            "{label}"
        );
    }
}

#[test]
fn script_text_keeps_its_own_order_around_an_arabic_name() {
    let row = row_of("نقاط += 1", FontId::monospace(14.0));
    let lefts = [0..4, 5..6, 6..7, 8..9].map(|part| row.extents(part)[0].min);
    assert!(lefts.is_sorted(), "{lefts:?}");
}

#[test]
fn a_field_is_clicked_and_walked_through_from_the_right() {
    let mut harness = field_with("אבגד");
    let rect = harness.state().1.unwrap();
    let pos = pos2(rect.right() - 1.0, rect.center().y);
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    harness.hover_at(pos);
    for pressed in [true, false] {
        harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    harness.run_steps(3);
    harness.key_press(Key::ArrowLeft);
    harness.event(egui::Event::Text("ש".to_owned()));
    harness.run_steps(3);
    assert_eq!(harness.state().0, "אשבגד");
    let has_glyphs = |shape: &Shape| match shape {
        Shape::Vec(parts) => {
            matches!(&parts[..], [_, Shape::Mesh(mesh)] if mesh.vertices.len() == 5 * 4)
        }
        _ => false,
    };
    assert!(harness.output().shapes.iter().any(|clipped| has_glyphs(&clipped.shape)));
}
