//! The Add panel: the stock pictures and kinds of player that can be put on the stage.

use egui::{Rect, Ui};

use super::catalogue::{self, Item, Usage};
use super::item_grid::{self, ItemGrid};
use super::{ask_for_words, costume_picker, free_watcher_position, player_from_tiles};
use crate::base::{Bounds, Color, Name, Point};
use crate::edit::{Fragment, containers, players};
use crate::model::{Binding, Document, Expr, Kind, World};
use crate::present::layout::sentence;
use crate::present::{in_english, tr};
use crate::syntax::Scope;
use crate::tiles::Featured;
use crate::ui::command::{Command, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::panels::menus::for_player;
use crate::ui::panels::popover::{Flow, choose};
use crate::ui::panels::view::Editor;
use crate::{scene, tiles};

pub(crate) fn blank_project() -> Document {
    let mut world = players::empty_world(Name::new(&in_english(|| tr!("kind-world"))));
    let root = world.root();
    world[root].properties_mut().color = Color::opaque(0xd9efc2);
    Document::starting_at(world)
}

pub(super) fn open(editor: &mut Editor<'_>, anchor: Rect) {
    let mut grid = ItemGrid::new(catalogue::picture_groups().chain(catalogue::kind_groups()));
    editor.open_below(anchor, move |ui, editor, _| {
        match grid.show(ui, editor) {
            Some((Item::Kind(Kind::Watcher), rect)) => ask_what_to_watch(editor, rect),
            Some((item, _)) => {
                let adding = item.add(editor.document(), Usage::Stage);
                let adding = containers::onto_page(editor.document(), adding);
                ask_for_words(editor, &adding);
                editor.add_player(adding)
            }
            None => return other_buttons(ui, editor, anchor),
        }
        Flow::Close
    });
}

fn other_buttons(ui: &mut Ui, editor: &mut Editor<'_>, anchor: Rect) -> Flow {
    let root = editor.world().root();
    let background = Purpose::Background(editor.world()[root].name.clone());
    let buttons = [
        (tr!("backdrop-choose"), Icon::Backdrop, None),
        (tr!("add-picture-file"), Icon::File, Some(Purpose::Picture)),
        (tr!("background-from-file"), Icon::Fit, Some(background)),
        (tr!("add-sound-file"), Icon::CatSound, Some(Purpose::Sound)),
        (tr!("bring-player"), Icon::Open, Some(Purpose::Players)),
    ];
    match item_grid::buttons(ui, buttons) {
        Some(Some(purpose)) => editor.send(Command::ChooseFile(purpose)),
        Some(None) => costume_picker::open(editor, anchor, root),
        None => return Flow::Stay,
    }
    Flow::Close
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
/// A page that lies in the middle takes the place of the stage.
pub(super) fn free_place(world: &World, size: Point) -> Point {
    let stage = scene::field_bounds(world, world.root());
    let page = scene::frontmost(world, stage.center(), &|id| containers::is_page(world, id))
        .map(|page| scene::field_bounds(world, page).mapped(scene::stage_from_field(world, page)));
    let room =
        page.filter(|page| page.size().x > size.x && page.size().y > size.y).unwrap_or(stage);
    let (middle, leeway) = (room.center(), (room.size() - size) * 0.5);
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
    let lettered = world.on_stage().filter(|&id| world[id].kind.is_lettered());
    let on_stage = |id| scene::stage_from_field(world, world.playfield_of(id));
    let words: Vec<_> = lettered
        .filter(|&id| scene::is_shown(world, id))
        .map(|id| scene::bounds(world, id).mapped(on_stage(id)))
        .collect();
    let covers_words =
        |place: &Point| words.iter().any(|it| it.intersects(Bounds::centered(*place, size)));
    let mut free = std::iter::once(middle).chain(around).filter(is_free);
    let place = free.clone().find(|it| !covers_words(it)).or_else(|| free.next()).unwrap_or(middle);
    Point::new(place.x.round(), place.y.round())
}
