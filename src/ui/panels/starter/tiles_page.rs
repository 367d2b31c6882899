//! The page on which the teacher picks the tiles that pupils may use.

use std::collections::BTreeSet;

use egui::{ScrollArea, Ui};

use crate::model::{Starter, World};
use crate::present::layout::sentence;
use crate::present::palette;
use crate::present::tr;
use crate::present::wording::word_for;
use crate::syntax::{self, Construct, Scope, Tally};
use crate::tiles::Category;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct TilesPage {
    tiles_by_category: Vec<(Category, Vec<TileOption>)>,
    open: usize,
}

struct TileOption {
    name: &'static str,
    words: String,
    help: String,
}

impl TilesPage {
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor<'_>, starter: &mut Starter) {
        if self.tiles_by_category.is_empty() {
            self.tiles_by_category = tiles_by_category(editor);
        }
        presets(ui, editor.world(), &mut starter.tiles);
        paragraph(
            ui,
            &match &starter.tiles {
                Some(tiles) => tr!("starter-tiles-offered", count = tiles.len()),
                None => tr!("starter-tiles-all-offered"),
            },
        );
        let rect = ui.available_rect_before_wrap();
        let (rail, list) = rect.split_left_right_at_x(rect.left() + 200.0);
        ScrollArea::vertical().show(
            &mut widgets::region(ui, rail.with_max_x(rail.right() - 14.0), "rail"),
            |ui| {
                self.categories(ui, starter);
            },
        );
        if let Some((category, tiles)) = self.tiles_by_category.get(self.open) {
            category_tiles(&mut widgets::region(ui, list, category), *category, tiles, starter);
        }
    }

    fn categories(&mut self, ui: &mut Ui, starter: &Starter) {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, (category, tiles)) in self.tiles_by_category.iter().enumerate() {
            let name = word_for("category", category.word());
            let chosen = tiles.iter().filter(|tile| starter.offers(tile.name)).count();
            let label = tr!(
                "starter-tiles-category",
                category = name,
                chosen = chosen,
                count = tiles.len()
            );
            let emphasis = if index == self.open { Emphasis::Soft } else { Emphasis::Outline };
            let rect = widgets::next_row(ui, 32.0);
            if Button::new(&label).emphasis(emphasis).at(ui, rect).clicked() {
                self.open = index;
            }
        }
    }
}

fn tiles_by_category(editor: &Editor<'_>) -> Vec<(Category, Vec<TileOption>)> {
    let (world, me, empty) = (editor.world(), editor.selected(), tr!("construct-empty"));
    let list = |offer: palette::Offer| {
        let name = offer.tile?;
        let words = match name == Construct::Literal.word() {
            true => tr!("starter-tiles-plain-values"),
            false => {
                sentence(Scope::of_player(world, me), me, &offer.fragment).replace(&empty, "…")
            }
        };
        Some(TileOption { name, words, help: offer.help })
    };
    let category_tiles =
        |&it| (it, palette::every_tile(world, me, it).into_iter().filter_map(list).collect());
    Category::ALL.iter().map(category_tiles).filter(|it: &(_, Vec<_>)| !it.1.is_empty()).collect()
}

fn presets(ui: &mut Ui, world: &World, tiles: &mut Option<BTreeSet<String>>) {
    let mut row = RowLayout(widgets::next_row(ui, 34.0));
    let mut is_clicked = |label: String| Button::new(&label).left_in(ui, &mut row, 32.0).clicked();
    if is_clicked(tr!("starter-tiles-all")) {
        *tiles = None;
    }
    if is_clicked(tr!("starter-tiles-none")) {
        *tiles = Some(BTreeSet::new());
    }
    if is_clicked(tr!("starter-tiles-used")) {
        let used = Tally::of_families(world, world.definitions().families().map(|it| it.1));
        *tiles = Some(used.0.into_keys().map(str::to_owned).collect());
    }
}

fn category_tiles(ui: &mut Ui, category: Category, tiles: &[TileOption], starter: &mut Starter) {
    let has_all = tiles.iter().all(|tile| starter.offers(tile.name));
    let words =
        tr!("starter-tiles-whole-category", category = word_for("category", category.word()));
    let rect = widgets::next_row(ui, 28.0);
    if widgets::checkbox(ui, rect.with_max_x(rect.right() - 8.0), "", &words, has_all).clicked() {
        for tile in tiles {
            set_offered(starter, tile.name, !has_all);
        }
    }
    ui.separator();
    widgets::cells(ui, 2, tiles.len(), |ui, rect, index| {
        let TileOption { name, words, help } = &tiles[index];
        let is_offered = starter.offers(name);
        if widgets::checkbox(ui, rect, name, words, is_offered).on_hover_text(help).clicked() {
            set_offered(starter, name, !is_offered);
        }
    });
}

fn set_offered(starter: &mut Starter, name: &str, is_offered: bool) {
    let all = || syntax::tile_names().map(str::to_owned).collect();
    let tiles = starter.tiles.get_or_insert_with(all);
    _ = if is_offered { tiles.insert(name.to_owned()) } else { tiles.remove(name) };
}
