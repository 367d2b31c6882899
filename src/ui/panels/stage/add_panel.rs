//! The Add panel: the stock pictures and kinds of player that can be put on the stage.

use egui::{Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::catalogue::{self, Item, Usage};
use super::{Thumbnail, free_watcher_position, player_from_tiles, preview};
use crate::base::{Color, Name, Point};
use crate::edit::{Fragment, History, containers, players};
use crate::model::{Binding, Document, Expr, Kind, World};
use crate::present::layout::sentence;
use crate::present::{in_english, tr};
use crate::syntax::Scope;
use crate::tiles::Featured;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, CAPTION, CHIP, LIGHT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Flow, choose};
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;
use crate::{scene, tiles};

const CELL: Vec2 = vec2(68.0, 82.0);
const HEADING: f32 = 26.0;
const MOST_COLUMNS: usize = 14;

pub(crate) fn blank_project() -> Document {
    let mut world = players::empty_world(Name::new(&in_english(|| tr!("kind-world"))));
    let root = world.root();
    world[root].properties_mut().color = Color::opaque(0xd9efc2);
    Document::starting_at(world)
}

pub(super) fn open(editor: &mut Editor<'_>, anchor: Rect) {
    let with_previews =
        |items: Vec<Item>| items.into_iter().map(|item| (item, preview_of(item))).collect();
    let groups: Vec<(String, Vec<_>)> =
        catalogue::groups().map(|(heading, items)| (heading, with_previews(items))).collect();
    let mut has_focus = false;
    editor.open_below(anchor, move |ui, editor, _| {
        let room = ui.content_rect().size() - vec2(48.0, 130.0);
        let columns = ((room.x / CELL.x) as usize).clamp(1, MOST_COLUMNS);
        ui.set_width(columns as f32 * CELL.x);
        let mut chosen = None;
        ScrollArea::vertical().max_height(room.y).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            // Short groups share a row.
            let mut row = RowLayout(Rect::ZERO);
            for (heading, items) in &groups {
                if row.0.width() + 1.0 < items.len() as f32 * CELL.x {
                    let rows = items.len().div_ceil(columns) as f32;
                    row = RowLayout(widgets::next_row(ui, HEADING + rows * CELL.y));
                }
                let rect =
                    row.left([items.len().min(columns) as f32 * CELL.x, row.0.height()], 0.0);
                let title = rect.with_max_y(rect.top() + HEADING).shrink2(vec2(4.0, 0.0));
                widgets::label(ui, title, heading, semibold(CHIP), tokens(ui).muted);
                for (index, (item, preview)) in items.iter().enumerate() {
                    let place = CELL * vec2((index % columns) as f32, (index / columns) as f32);
                    let rect = Rect::from_min_size(rect.min + vec2(0.0, HEADING) + place, CELL);
                    let response = cell(ui, editor, rect, *item, preview.as_ref());
                    if index == 0 && *heading == groups[0].0 {
                        editor.mark(TourTarget::FirstStock, rect);
                        if !ui.is_sizing_pass() && !std::mem::replace(&mut has_focus, true) {
                            response.request_focus();
                        }
                    }
                    chosen = chosen.or(response.clicked().then_some((*item, rect)));
                }
            }
        });
        match chosen {
            Some((Item::Kind(Kind::Watcher), rect)) => ask_what_to_watch(editor, rect),
            Some((item, _)) => {
                let adding = item.add(editor.document(), Usage::Stage);
                editor.add_player(containers::onto_page(editor.document(), adding))
            }
            None => return file_buttons(ui, editor),
        }
        Flow::Close
    });
}

fn cell(
    ui: &Ui,
    editor: &mut Editor<'_>,
    rect: Rect,
    item: Item,
    preview: Option<&Thumbnail>,
) -> Response {
    let (label, painter) = (item.name(), ui.painter());
    // The accessible name must differ from that of the stock picture of a star.
    let name =
        if let Item::Kind(Kind::Star) = item { tr!("add-star-shape") } else { label.clone() };
    let response = widgets::control(ui, rect, &name, Sense::click());
    painter.rect_filled(rect, BUTTON_RADIUS, widgets::hover_fill(tokens(ui).panel, &response));
    let (well, caption) = rect.split_top_bottom_at_y(rect.bottom() - 20.0);
    // Dark outlines and letters need a light ground in both themes.
    let edge =
        Stroke::new(1.0, if response.hovered() { tokens(ui).accent } else { tokens(ui).hairline });
    painter.rect(well.shrink(3.0), BUTTON_RADIUS, LIGHT.field, edge, StrokeKind::Inside);
    match (item, preview) {
        (Item::Picture(stock), _) => stock.paint_at_most_life_size(painter, well.shrink(8.0)),
        (_, Some(preview)) => {
            preview.paint(painter, well.shrink2(vec2(8.0, 11.0)), &mut editor.view.stage.textures)
        }
        (_, None) => {}
    }
    widgets::centered_text(painter, caption, &label, plain(CAPTION), tokens(ui).ink);
    response
}

fn preview_of(item: Item) -> Option<Thumbnail> {
    let Item::Kind(_) = item else { return None };
    let mut document = blank_project();
    let (name, gesture) = item.add(&document, Usage::Preview);
    History::default().perform(&mut document, gesture).ok()?;
    Some(preview::of(&document.present, document.present.player_named(&name)?))
}

fn file_buttons(ui: &mut Ui, editor: &mut Editor<'_>) -> Flow {
    let mut row = RowLayout(Rect::ZERO);
    let root = editor.world()[editor.world().root()].name.clone();
    for (label, icon, purpose) in [
        (tr!("add-picture-file"), Icon::File, Purpose::Picture),
        (tr!("background-from-file"), Icon::Fit, Purpose::Background(root)),
        (tr!("add-sound-file"), Icon::CatSound, Purpose::Sound),
        (tr!("bring-player"), Icon::Open, Purpose::Players),
    ] {
        let button = Button::new(&label).icon(icon).emphasis(Emphasis::Soft);
        if row.0.width() < button.size(ui, 34.0).x {
            row = RowLayout(widgets::next_row(ui, 38.0).shrink2(vec2(3.0, 0.0)));
        }
        if button.left_in(ui, &mut row, 34.0).clicked() {
            editor.send(Command::ChooseFile(purpose));
            return Flow::Close;
        }
    }
    Flow::Stay
}

/// Offers the selected player's variables and its commonest values. The viewer has all the others.
fn ask_what_to_watch(editor: &mut Editor<'_>, anchor: Rect) {
    let (world, owner) = (editor.world(), editor.selected());
    let variables = world
        .family_of(owner)
        .live_variables()
        .map(|(_, variable)| (variable.name.clone(), Binding::Own));
    let usual = Featured::Watchable
        .tiles(world[owner].kind)
        .map(|id| (tiles::get(id).name.into(), Binding::Builtin(id)));
    let choice = |(name, binding)| {
        let piece = Fragment::Value(Expr::member(Expr::Me, name, binding));
        let words =
            tr!("viewer-watch", tile = sentence(Scope::of_player(world, owner), owner, &piece));
        for_player(words, &world[owner].name, move |editor, owner| {
            match player_from_tiles(
                editor,
                owner,
                &piece,
                free_watcher_position(editor.world(), owner),
            ) {
                Ok((_, gesture)) => editor.perform(gesture),
                Err(cause) => editor.refuse(&cause),
            }
        })
        .icon(Icon::Eye)
    };
    choose(editor, anchor, variables.chain(usual).map(choice).collect());
}

/// The middle of the stage, or the first place around it where no player stands and `size` fits.
pub(super) fn free_place(world: &World, size: Point) -> Point {
    let stage = scene::field_bounds(world, world.root());
    let (middle, leeway) = (stage.center(), (stage.size() - size) * 0.5);
    let around = (0..16).map(|step| {
        let way =
            Point::toward(f64::from(step) * 45.0 + 90.0) * if step < 8 { 130.0 } else { 230.0 };
        let within = |way: f64, most: f64| way.min(most.max(0.0)).max(-most.max(0.0));
        middle + Point::new(within(way.x, leeway.x), within(way.y, leeway.y))
    });
    let is_free = |place: &Point| {
        // A player placed over a playfield would seem to be inside it.
        let is_field = |id| id != world.root() && world[id].kind.is_playfield();
        let field = scene::frontmost(world, *place, &is_field);
        let page = field.filter(|&id| containers::is_page(world, id));
        let mut others = world.contents(page.unwrap_or(world.root()));
        field == page
            && others.all(|id| (scene::stage_position(world, id) - *place).length() > 60.0)
    };
    let place = std::iter::once(middle).chain(around).find(is_free).unwrap_or(middle);
    Point::new(place.x.round(), place.y.round())
}
