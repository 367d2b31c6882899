//! "Link to a page", in a player's menu and under its halo.

use egui::Rect;

use crate::edit::{containers, links};
use crate::model::{Kind, PlayerId, World};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Choice, choose};
use crate::ui::panels::view::Editor;

fn can_be_linked(world: &World, id: PlayerId) -> bool {
    !matches!(world[id].kind, Kind::World | Kind::Book)
        && !containers::is_page(world, id)
        && world.has_a_book()
}

/// The words of the button under the halo, for the players that are likeliest to be links.
pub(super) fn button_label(world: &World, id: PlayerId) -> Option<String> {
    let kind = world[id].kind;
    let is_figure_on_a_page =
        !kind.is_lettered() && !kind.is_control() && world.pages_around(id).next().is_some();
    match links::link_of(world, id) {
        Some((_, page)) => Some(tr!("link-leads-to", page = page)),
        None => ((kind.has_characters() || is_figure_on_a_page) && can_be_linked(world, id))
            .then(|| tr!("link-to-page")),
    }
}

pub(crate) fn choice(editor: &Editor<'_>, anchor: Rect, id: PlayerId) -> Option<Choice> {
    let (world, open) =
        (editor.world(), move |editor: &mut Editor<'_>, id| choose_page(editor, anchor, id));
    can_be_linked(world, id)
        .then(|| for_player(tr!("link-to-page"), &world[id].name, open).icon(Icon::Arrow))
}

pub(super) fn choose_page(editor: &mut Editor<'_>, anchor: Rect, id: PlayerId) {
    const MOST_PAGES: usize = 500;
    let world = editor.world();
    let (name, link) = (&world[id].name, links::link_of(world, id));
    let books = world.on_stage().filter(|&book| world[book].kind == Kind::Book);
    let pages =
        books.flat_map(|book| world.contents(book).zip(1_usize..).map(move |it| (book, it)));
    let choice = |(book, (page, number)): (PlayerId, (PlayerId, usize))| {
        let page = world[page].name.clone();
        let is_current = link.is_some_and(|(_, current)| *current == page);
        for_player(page.to_string(), name, move |editor, id| {
            let world = editor.world();
            let stem = tr!("name-link-script");
            editor.attempt(
                world.require_player(&page).map(|page| links::set(world, id, page, &stem)),
            );
        })
        .detail(tr!("link-page-in", number = number, book = &world[book].name))
        .current(is_current)
    };
    let mut choices: Vec<_> = pages.take(MOST_PAGES).map(choice).collect();
    choices.extend(link.map(|_| {
        let remove = for_player(tr!("link-remove"), name, |editor, id| {
            if let Some((link, _)) = links::link_of(editor.world(), id) {
                editor.perform(links::remove(editor.world(), link));
            }
        });
        remove.icon(Icon::Close).after_separator()
    }));
    choose(editor, anchor, choices);
}
