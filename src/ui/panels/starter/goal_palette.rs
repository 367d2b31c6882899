//! The tiles that a goal's condition is built from: those of any one player that give a value.

use egui::{CursorIcon, Id, Rect, ScrollArea, Sense, Ui, vec2};

use crate::base::Name;
use crate::edit::Fragment;
use crate::model::{Expr, PlayerId, Slot, World};
use crate::present::layout::{Layout, lay_out_folded};
use crate::present::{Language, palette, tr};
use crate::syntax::Scope;
use crate::tiles::Category;
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::paragraph;
use crate::ui::kit::widgets::{self, Button, Emphasis};
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::choose;
use crate::ui::panels::tiles::{self, TileDrag, measure};
use crate::ui::panels::time::in_world_scope;
use crate::ui::panels::time::test_picker::values_of;
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct GoalPalette {
    search: String,
    /// What `rows` were made for.
    key: Option<(Name, String, u32, Language)>,
    rows: Vec<Row>,
}

struct Row {
    tile: Fragment,
    layout: Layout,
}

impl GoalPalette {
    /// Shows the tiles of the selected player, and returns the one that was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, editor: &mut Editor<'_>) -> Option<Fragment> {
        let (world, player) = (editor.world(), editor.selected());
        player_menu(ui, editor, player);
        let (rect, name) = (widgets::next_row(ui, 32.0), tr!("goal-find-tile"));
        let id = Id::unique("goal tile search");
        widgets::text_field(ui, rect, id, &mut self.search, &name, Some(Icon::Search));

        let (query, width) = (self.search.trim(), ui.available_width() - 16.0);
        let key = (world[player].name.clone(), query.to_owned(), width as u32, Language::current());
        if self.key.as_ref() != Some(&key) {
            let row = |value| {
                let (scope, tile) = (Scope::of_player(world, world.root()), Fragment::Value(value));
                let layout = lay_out_folded(scope, world.root(), &tile, width, &measure(ui));
                Row { tile, layout }
            };
            self.rows = values(world, player, query).into_iter().map(row).collect();
            self.key = Some(key);
        }
        if self.rows.is_empty() {
            paragraph(ui, &tr!("find-nothing"));
        }
        let area = ScrollArea::vertical().id_salt((&world[player].name, query)).auto_shrink(false);
        let show_rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let clicked =
                self.rows.iter().enumerate().filter(|(at, row)| row.show(ui, editor, *at));
            clicked.last().map(|(_, row)| row.tile.clone())
        };
        area.show(ui, show_rows).inner
    }
}

impl Row {
    /// Returns whether it was clicked.
    fn show(&self, ui: &mut Ui, editor: &mut Editor<'_>, index: usize) -> bool {
        let Self { tile, layout } = self;
        let corner = widgets::next_row(ui, layout.height).min + vec2(2.0, 0.0);
        let rect = Rect::from_min_size(corner, vec2(layout.width, layout.height));
        tiles::paint(ui.painter(), corner, layout, None);
        let (id, name) =
            (ui.scope_id().with(index), tr!("goal-use-tile", tile = layout.sentence()));
        let response = widgets::named_control(ui, rect, id, &name, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if TileDrag::has_begun(&response) {
            let world = editor.world();
            let scope = Scope::of_player(world, world.root());
            editor.pick_up(TileDrag::new(editor, scope, world.root(), tile.clone(), rect));
        }
        response.clicked()
    }
}

fn player_menu(ui: &mut Ui, editor: &mut Editor<'_>, selected: PlayerId) {
    const MOST_PLAYERS: usize = 200;
    let (world, rect) = (editor.world(), widgets::next_row(ui, 32.0));
    let label = tr!("goal-tiles-of", name = &world[selected].name);
    if Button::new(&label).icon(Icon::Down).emphasis(Emphasis::Outline).at(ui, rect).clicked() {
        let choice = |id: PlayerId| {
            let name = &world[id].name;
            let choice = for_player(name.to_string(), name, |editor, id| editor.select(id));
            choice.current(id == selected).with_portrait(name.clone())
        };
        choose(editor, rect, world.on_stage().take(MOST_PLAYERS).map(choice).collect());
    }
}

/// The player's tiles that match `query`, or else those that goals most often need, as the World
/// names them.
fn values(world: &World, player: PlayerId, query: &str) -> Vec<Expr> {
    use Category::{Control, Looks, Math, Motion, Sensing, Variables};
    let (mut values, offers) = match query {
        "" => {
            let categories = [Sensing, Math, Variables, Motion, Looks, Control];
            let sections =
                categories.into_iter().flat_map(|it| palette::sections(world, player, it));
            (values_of(world, player).collect(), sections.flat_map(|it| it.offers).collect())
        }
        _ => (Vec::new(), palette::search(world, player, query)),
    };
    let scope = Scope::of_player(world, world.root());
    for offer in offers {
        let Fragment::Value(value) = &offer.fragment else { continue };
        let value = in_world_scope(world, player, value);
        if scope.gives(&value) != Slot::SCRIPT && !values.contains(&value) {
            values.push(value);
        }
    }
    values
}
