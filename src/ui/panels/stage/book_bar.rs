//! The bar under the halo of a book or one of its pages.

use egui::{Rect, Response, Ui};

use super::catalogue::book_words;
use super::kind_handles::{BAR_BUTTON, bar};
use crate::edit::{Gesture, books, containers, players};
use crate::model::{Expr, Kind, Line, PlayerId};
use crate::present::tr;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{CHIP, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, RowLayout};
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, book: PlayerId, ring: Rect) {
    let world = editor.world();
    // A script may have turned away from the page that is selected.
    let selected = Some(editor.selected()).filter(|&id| world[id].container() == Some(book));
    let page = selected.or(world.open_page(book));
    let number = page.and_then(|page| world.element_index(page)).map_or(0, |index| index + 1);
    let count = world[book].item_count();
    let words = tr!("book-page-of", number = number, count = count);
    let width = widgets::text_width(ui.painter(), &words, semibold(CHIP)) + 2.0;
    let with_buttons = |count: f32| width + count * (BAR_BUTTON + 6.0);
    // In a narrow halo it would cover the handles. The menu has it too.
    let offers_revert = ring.width() > with_buttons(6.0);
    let mut row = bar(ui, ring, with_buttons(if offers_revert { 5.0 } else { 4.0 }));
    let button = |row: &mut RowLayout, icon, name: String, is_enabled| {
        let button = Button::icon_only(icon, &name).round().enabled(is_enabled);
        Some(button.left_in(ui, row, BAR_BUTTON)).filter(Response::clicked)
    };
    let turning = |number| Some(books::turn_to(world, book, number));

    if button(&mut row, Icon::Left, tr!("book-previous"), count > 1).is_some() {
        perform(editor, book, [None, turning(number - 1)]);
    }
    widgets::label(ui, row.left([width, BAR_BUTTON], 6.0), &words, semibold(CHIP), tokens(ui).ink);
    if button(&mut row, Icon::Right, tr!("book-next"), count > 1).is_some() {
        perform(editor, book, [None, turning(number + 1)]);
    }
    if offers_revert
        && button(&mut row, Icon::Reset, tr!("book-revert-page"), page.is_some()).is_some()
    {
        revert_page(editor, selected.unwrap_or(book));
    }
    if button(&mut row, Icon::Plus, tr!("book-add-page"), true).is_some() {
        let words = book_words(world[book].name.clone());
        let adding = books::add_page(editor.document(), book, page, &words);
        perform(editor, book, [Some(adding), turning(number + 1)]);
    }
    if let Some(response) = button(&mut row, Icon::Minus, tr!("book-delete-page"), count > 1)
        && let Some(page) = page
    {
        let name = &world[page].name;
        let deleting = for_player(tr!("book-delete-named", name = name), name, delete_page);
        let cancel = Choice::new(tr!("cancel"), |_| {});
        choose(editor, response.rect, vec![cancel, deleting.icon(Icon::Delete)]);
    }
}

/// The row in the menu of a book or a page.
pub(crate) fn revert_choice(editor: &Editor<'_>, id: PlayerId) -> Option<Choice> {
    let world = editor.world();
    (world[id].kind == Kind::Book || containers::is_page(world, id)).then(|| {
        for_player(tr!("book-revert-page"), &world[id].name, revert_page).icon(Icon::Reset)
    })
}

fn revert_page(editor: &mut Editor<'_>, book_or_page: PlayerId) {
    let reverting = Line::Command(Expr::call(KnownTile::RevertPage.of(Expr::Me), Vec::new()));
    let player = editor.world()[book_or_page].name.clone();
    editor.send(Request::RunLines { player, lines: vec![reverting] });
}

/// Deletes a page and turns to the next one, or else the previous one.
fn delete_page(editor: &mut Editor<'_>, page: PlayerId) {
    let world = editor.world();
    let Some((book, index)) = world[page].container().zip(world.element_index(page)) else {
        return;
    };
    let turning = books::turn_to(world, book, (index + 1).min(world[book].item_count() - 1));
    perform(editor, book, [Some(players::delete(world, page)), Some(turning)]);
}

/// Performs `parts` as one gesture, and selects the book, as the selected page may now be closed.
fn perform(editor: &mut Editor<'_>, book: PlayerId, parts: [Option<Gesture>; 2]) {
    let id = Some(editor.new_gesture());
    for part in parts.into_iter().flatten() {
        editor.perform(part.part_of(id));
    }
    editor.select(book);
}
