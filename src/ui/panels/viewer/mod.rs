//! The selected player's tiles, with its live values.

mod categories;
mod events;
mod inspect;
mod readout;
mod row;
mod siblings;

pub(crate) use readout::type_number;

use std::rc::Rc;
use std::sync::Arc;

use egui::{Align2, Id, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::tiles::{DropTarget, measure};
use super::view::Editor;
use super::{costumes, menus, popover, sounds, stage};
use crate::base::{Message, Name, message};
use crate::edit::Fragment;
use crate::model::Status;
use crate::present::layout::{Layout, lay_out_folded};
use crate::present::palette::{self, Addable, Offer, Section};
use crate::present::{Language, say, tr};
use crate::syntax::Scope;
use crate::tiles::Category;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{
    CAPTION, CHIP, HEADING, PANEL_RADIUS, TITLE, bold, plain, semibold, tokens,
};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};

pub(crate) struct Viewer {
    pub category: Category,
    search: String,
    tile_list: Option<TileList>,
    /// The tiles whose slots have been changed here. They stay so in every category and search.
    adjusted: Vec<Adjusted>,
}

struct Adjusted {
    player: Name,
    offered: Fragment,
    now: Fragment,
}

/// The listed tiles, cached until `key` changes.
struct TileList {
    key: (Name, Category, String, u64, u32, Language),
    categories: Vec<Category>,
    /// The statuses that the search has found.
    statuses: Vec<Status>,
    /// Each section's title, what it adds, and how many rows it has.
    sections: Vec<(Message, Option<Addable>, usize)>,
    rows: Vec<(Arc<Offer>, Option<Rc<Layout>>)>,
}

impl Default for Viewer {
    fn default() -> Self {
        Self {
            category: Category::Basic,
            search: String::new(),
            tile_list: None,
            adjusted: Vec::new(),
        }
    }
}

impl Viewer {
    pub(crate) fn search_id() -> Id {
        Id::unique("tile search")
    }

    pub(crate) fn fragment(&self, row: usize) -> Option<&Fragment> {
        Some(&self.tile_list.as_ref()?.rows.get(row)?.0.fragment)
    }

    pub(crate) fn replace_fragment(&mut self, row: usize, fragment: Fragment) {
        let Some(TileList { key: (player, ..), rows, .. }) = &mut self.tile_list else { return };
        let Some((offer, layout)) = rows.get_mut(row) else { return };
        let before = std::mem::replace(&mut Arc::make_mut(offer).fragment, fragment.clone());
        *layout = None;
        match self.adjusted.iter_mut().find(|it| it.player == *player && it.now == before) {
            Some(adjusted) => adjusted.now = fragment,
            None => self.adjusted.push(Adjusted {
                player: player.clone(),
                offered: before,
                now: fragment,
            }),
        }
    }
}

pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>) {
    const HEADER: f32 = 116.0;
    let (rect, tokens) = (ui.max_rect(), tokens(ui));
    header(
        ui,
        editor,
        Rect::from_min_size(rect.min + vec2(12.0, 12.0), vec2(rect.width() - 24.0, 48.0)),
    );
    let search = Rect::from_min_size(rect.min + vec2(12.0, 70.0), vec2(rect.width() - 24.0, 34.0));
    widgets::text_field(
        ui,
        search,
        Viewer::search_id(),
        &mut editor.view.viewer.search,
        &tr!("find-tile"),
        Some(Icon::Search),
    );

    let (rail, list) = categories::split(rect.with_min_y(rect.top() + HEADER).shrink(1.0));
    ui.painter().hline(
        rect.x_range().shrink(1.0),
        rail.top() - 0.5,
        Stroke::new(1.0, tokens.hairline),
    );
    refresh_tile_list(editor, list.width());
    categories::show(&mut widgets::region(ui, rail, "rail"), &mut editor.view.viewer);
    let mut list_ui = widgets::region(ui, list, "offers");
    refresh_tile_list(editor, list.width());
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .id_salt((editor.view.viewer.category, &editor.view.viewer.search));
    area.show(&mut list_ui, |ui| offers(ui, editor));
    act_as_bin(ui, editor, rect);
}

fn header(ui: &mut Ui, editor: &mut Editor<'_>, rect: Rect) {
    let (world, player, tokens) = (editor.world(), editor.selected(), tokens(ui));
    let mut row = RowLayout(rect);
    let portrait = row.left([48.0, 48.0], 12.0);
    ui.painter().rect_filled(portrait, 12.0, tokens.soft);
    stage::paint_portrait(ui.painter(), editor, player, portrait.shrink(5.0));
    let (top, hint) = row.0.split_top_bottom_at_y(rect.top() + 28.0);
    let mut row = RowLayout(top);
    let more = Button::icon_only(Icon::More, &tr!("player-menu", name = &world[player].name))
        .right_in(ui, &mut row, 28.0);
    if more.clicked() {
        menus::player(editor, more.rect, player);
    }

    let count = world.sibling_count(player);
    if player != world.root() && !world[player].is_erased() {
        siblings::field(ui, editor, &mut row, count);
    }
    let name = widgets::text(ui.painter(), row.0, &world[player].name, bold(HEADING), tokens.ink);
    if widgets::control(ui, name, &tr!("rename-it", name = &world[player].name), Sense::click())
        .on_hover_text(tr!("rename"))
        .clicked()
    {
        menus::rename_player(editor, name, player);
    }
    let hint_text = match count {
        _ if world[player].is_erased() => tr!("viewer-in-trash"),
        _ if editor.session.is_locked(&world[player].name) => {
            tr!("starter-viewer-locked")
        }
        _ if world.starter().is_some_and(|it| it.locked.contains(&world[player].name)) => {
            tr!("starter-locked-for-pupils")
        }
        ..=1 => tr!("viewer-hint"),
        count => tr!("viewer-siblings", count = count),
    };
    widgets::text(
        ui.painter(),
        hint.with_max_y(hint.top() + 16.0),
        &hint_text,
        plain(CAPTION),
        tokens.muted,
    );
}

fn refresh_tile_list(editor: &mut Editor<'_>, width: f32) {
    let (world, player) = (editor.world(), editor.selected());
    let offered = editor.offered(player);
    let Viewer { category, search, tile_list, adjusted } = &mut editor.view.viewer;
    if tile_list.as_ref().is_some_and(|list| list.key.0 != world[player].name) {
        search.clear();
    }
    let key = (
        world[player].name.clone(),
        *category,
        search.clone(),
        editor.session.names_revision(),
        width as u32,
        Language::current(),
    );
    if tile_list.as_ref().is_some_and(|tile_list| tile_list.key == key) {
        return;
    }
    let categories = offered.categories();
    if !categories.contains(category) {
        *category = Category::Basic;
    }
    let statuses = palette::search_statuses(search.trim());
    let mut sections = match search.trim() {
        "" => offered.sections(*category),
        query => {
            let offers = offered.search(query);
            vec![Section {
                title: message!("section-found", count = offers.len()),
                offers,
                adds: None,
            }]
        }
    };
    if !statuses.is_empty() {
        sections.retain(|section| !section.offers.is_empty());
    }
    adjusted.retain(|it| it.now.names_only_players_of(world));
    for offer in sections.iter_mut().flat_map(|section| &mut section.offers) {
        let is_its = |it: &&Adjusted| it.player == key.0 && it.offered == offer.fragment;
        if let Some(Adjusted { now, .. }) = adjusted.iter().find(is_its) {
            offer.fragment = now.clone();
        }
    }
    *tile_list = Some(TileList {
        key,
        statuses,
        categories,
        sections: sections.iter().map(|it| (it.title.clone(), it.adds, it.offers.len())).collect(),
        rows: sections
            .into_iter()
            .flat_map(|section| section.offers)
            .map(|offer| (Arc::new(offer), None))
            .collect(),
    });
}

fn offers(ui: &mut Ui, editor: &mut Editor<'_>) {
    let Some(sections) =
        editor.view.viewer.tile_list.as_ref().map(|tile_list| tile_list.sections.clone())
    else {
        return;
    };
    let (world, player) = (editor.world(), editor.selected());
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.add_space(2.0);
    let Viewer { category, search, .. } = &editor.view.viewer;
    // A low list needs its room for the first tiles.
    let has_room = ui.clip_rect().height() >= 300.0;
    if (*category == Category::Looks || (*category == Category::Basic && has_room))
        && search.trim().is_empty()
    {
        costumes::show_strip(ui, editor);
    }
    let statuses = editor.view.viewer.tile_list.as_ref().map(|list| list.statuses.clone());
    if let Some(statuses) = statuses.filter(|statuses| !statuses.is_empty()) {
        heading(ui, editor, &tr!("section-events"), None);
        events::show(ui, editor, &statuses);
    }
    let mut rows = 0..0;
    for (title, adds, count) in sections {
        heading(ui, editor, &say(&title), adds);
        if adds == Some(Addable::Sound) {
            sounds::list(ui, editor);
        }
        rows = rows.end..rows.end + count;
        for index in rows.clone() {
            let Some((offer, layout)) =
                editor.view.viewer.tile_list.as_mut().and_then(|list| list.rows.get_mut(index))
            else {
                continue;
            };
            let width = ui.available_width() - row::margins(world, player, offer);
            let lay_out = || {
                lay_out_folded(
                    Scope::of_player(world, player),
                    player,
                    &offer.fragment,
                    width,
                    &measure(ui),
                )
                .into()
            };
            let (offer, layout) = (offer.clone(), layout.get_or_insert_with(lay_out).clone());
            ui.push_id(index, |ui| row::show(ui, editor, index, &offer, &layout));
        }
    }
    ui.add_space(8.0);
}

fn heading(ui: &mut Ui, editor: &mut Editor<'_>, title: &str, adds: Option<Addable>) {
    let tokens = tokens(ui);
    let mut row =
        RowLayout(widgets::next_row(ui, 24.0).shrink2(vec2(11.0, 0.0)).translate(vec2(0.0, 3.0)));
    if let Some(adds) = adds {
        let (label, name) = match adds {
            Addable::Variable => (tr!("add-variable-short"), tr!("add-variable")),
            Addable::SharedVariable => (tr!("add-variable-short"), tr!("add-shared-variable")),
            Addable::Script => (tr!("add-script-short"), tr!("add-script-to-viewer")),
            Addable::Sound => (tr!("add-sound-short"), tr!("add-sound")),
        };
        let button = Button::new(&label)
            .named(&name)
            .icon(Icon::Plus)
            .text_size(CAPTION)
            .emphasis(Emphasis::Soft)
            .round();
        let response = button.right_in(ui, &mut row, 22.0);
        match adds {
            _ if !response.clicked() => {}
            Addable::Variable => popover::new_variable(editor, response.rect, editor.selected()),
            Addable::SharedVariable => {
                popover::new_variable(editor, response.rect, editor.world().root())
            }
            Addable::Script => menus::new_script(editor, editor.selected()),
            Addable::Sound => sounds::ask_for_sound(editor),
        }
    }
    let taken = widgets::label(ui, row.0, title, semibold(CAPTION), tokens.muted);
    if taken.right() + 8.0 < row.0.right() {
        ui.painter().hline(
            taken.right() + 8.0..=row.0.right(),
            row.0.center().y,
            Stroke::new(1.0, tokens.hairline),
        );
    }
}

/// Makes the viewer a drop target that deletes tiles dragged from a script, and warns of that.
fn act_as_bin(ui: &Ui, editor: &mut Editor<'_>, rect: Rect) {
    let Some(drag) =
        editor.view.tile_drag.as_mut().filter(|it| it.origin.is_some() && it.is_active())
    else {
        return;
    };
    let (tokens, painter, is_over) = (tokens(ui), ui.painter(), drag.is_over(ui, rect));
    if is_over {
        drag.drop_target = DropTarget::Bin;
        painter.rect(
            rect,
            PANEL_RADIUS,
            tokens.fault.fill.gamma_multiply(0.92),
            Stroke::new(2.0, tokens.fault.text),
            StrokeKind::Inside,
        );
    }
    let bin = Align2::CENTER_BOTTOM
        .align_size_within_rect(vec2(rect.width() - 48.0, 52.0), rect.shrink(16.0));
    let bin = if is_over {
        Rect::from_center_size(rect.center_top() + vec2(0.0, 58.0), bin.size())
    } else {
        bin
    };
    painter.rect(
        bin,
        26.0,
        tokens.fault.fill,
        Stroke::new(1.0, tokens.fault.text),
        StrokeKind::Inside,
    );
    let words = if is_over { tr!("bin-warning") } else { tr!("bin-hint") };
    let mut row = RowLayout(bin.shrink2(vec2(22.0, 0.0)));
    Icon::Delete.paint(
        painter,
        row.left(Vec2::splat(22.0), 10.0).center(),
        22.0,
        tokens.fault.text,
    );
    widgets::label(
        ui,
        row.0,
        &words,
        semibold(if is_over { TITLE } else { CHIP }),
        tokens.fault.text,
    );
}
