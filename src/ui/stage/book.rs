//! The bar under the halo of a book or one of its pages.

use egui::{Rect, Ui};

use super::handles::{BAR_BUTTON, bar};
use crate::base::Name;
use crate::edit::{Gesture, books, players};
use crate::model::PlayerId;
use crate::present::tr;
use crate::ui::art::Icon;
use crate::ui::tokens::{CHIP, semibold, tokens};
use crate::ui::view::Editor;
use crate::ui::widgets::{self, Button, Row};

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, book: PlayerId, ring: Rect) {
    let world = editor.world();
    let (number, count) = (books::open_number(world, book), world[book].item_count());
    let words = tr!("book-page-of", number = number, count = count);
    let width = widgets::text_width(ui.painter(), &words, semibold(CHIP)) + 2.0;
    let mut row = bar(ui, ring, width + 4.0 * (BAR_BUTTON + 6.0));
    let button = |row: &mut Row, icon, name: String, is_enabled| {
        let button = Button::icon_only(icon, &name).round().enabled(is_enabled);
        button.left_in(ui, row, BAR_BUTTON).clicked()
    };
    let turning = |number| Some(books::turn_to(world, book, number));

    if button(&mut row, Icon::Left, tr!("book-previous"), count > 1) {
        perform(editor, book, [None, turning(number - 1)]);
    }
    widgets::label(ui, row.left([width, BAR_BUTTON], 6.0), &words, semibold(CHIP), tokens(ui).ink);
    if button(&mut row, Icon::Right, tr!("book-next"), count > 1) {
        perform(editor, book, [None, turning(number + 1)]);
    }
    if button(&mut row, Icon::Plus, tr!("book-add-page"), true) {
        let adding = books::add_page(editor.document(), book, &Name::new(&tr!("name-page")));
        perform(editor, book, [Some(adding), turning(number + 1)]);
    }
    if button(&mut row, Icon::Minus, tr!("book-delete-page"), count > 1) {
        let deleting = world.open_page(book).map(|page| players::delete(world, page));
        perform(editor, book, [deleting, turning(number.min(count - 1))]);
    }
}

/// As one gesture. The page that was selected may be out of sight after it.
fn perform(editor: &mut Editor<'_>, book: PlayerId, parts: [Option<Gesture>; 2]) {
    let id = Some(editor.new_gesture());
    parts.into_iter().flatten().for_each(|part| editor.perform(part.part_of(id)));
    editor.select(book);
}
