//! The handles at the ends of a connector, which attach them to players.

use egui::{Rect, Response, Stroke, StrokeKind, Ui};

use super::camera::StageTransform;
use super::halo::{dragged, perform_drag_step};
use super::input::{is_in_box, shown_from_the_front};
use super::kind_handles::grip;
use super::render::screen_box;
use super::switches;
use crate::base::{Point, message};
use crate::edit::{Gesture, containers, players};
use crate::model::{ConnectorEnd, Kind, PlayerId, PortableValue, World};
use crate::present::tr;
use crate::scene;
use crate::tiles::KnownTile;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{LANDING_GLOW, LIGHT};
use crate::ui::panels::popover::choose;
use crate::ui::panels::view::Editor;

pub(super) fn show(ui: &Ui, editor: &mut Editor<'_>, id: PlayerId, transform: StageTransform) {
    let world = editor.world();
    let stage_from_field = scene::stage_from_field(world, world.playfield_of(id));
    let names = [tr!("connector-start"), tr!("connector-end")];
    for (end, name) in ConnectorEnd::BOTH.into_iter().zip(names) {
        let at = transform.to_screen(stage_from_field.apply(world[id].ends()[end as usize]));
        let response = grip(ui, at, 6.0, &name);
        if let Some(player) = world.attached_to(id, end) {
            ui.painter().circle_filled(at, 3.0, LIGHT.ink);
            highlight(ui, &response, world, player, transform);
        }
        let step = dragged(&response, transform).and_then(|(_, at)| move_end(world, id, end, at));
        perform_drag_step(editor, &response, step);
    }
}

fn highlight(ui: &Ui, grip: &Response, world: &World, player: PlayerId, transform: StageTransform) {
    if grip.dragged() || grip.hovered() {
        let around =
            screen_box(transform.screen_from_stage * scene::stage_from_unit(world, player));
        let edge = Stroke::new(3.0, LIGHT.accent);
        ui.painter().rect(around, 4.0, LANDING_GLOW, edge, StrokeKind::Outside);
    }
}

/// Attaches an end to the player at a point of the stage, or else moves it there. `None` if that
/// would change nothing.
fn move_end(world: &World, id: PlayerId, end: ConnectorEnd, at: Point) -> Option<Gesture> {
    let (name, attached) =
        (message!("gesture-move-end", name = &world[id].name), world.attached_to(id, end));
    if let Some(player) = player_to_attach(world, id, at) {
        let value = PortableValue::Player(Some(world[player].name.clone()));
        return (attached != Some(player))
            .then(|| players::set(world, id, name, &[(KnownTile::attachment(end), value)]));
    }
    let Point { x, y } = scene::field_point(world, world.playfield_of(id), at);
    let target = Point::new(x.round(), y.round());
    let [x_tile, y_tile] = match end {
        ConnectorEnd::Start => [KnownTile::StartX, KnownTile::StartY],
        ConnectorEnd::End => [KnownTile::EndX, KnownTile::EndY],
    };
    let values =
        [(x_tile, target.x), (y_tile, target.y)].map(|(tile, n)| (tile, PortableValue::Number(n)));
    let has_moved = (world[id].ends()[end as usize] - target).length() > 0.1;
    (has_moved || attached.is_some()).then(|| players::set(world, id, name, &values))
}

/// What the connector lies on is passed over, and so is scenery that is locked.
fn player_to_attach(world: &World, connector: PlayerId, at: Point) -> Option<PlayerId> {
    let is_inside = |inner, outer| world.ancestors(inner).any(|id| id == outer);
    shown_from_the_front(world).find(|&id| {
        world.can_attach_to(id)
            && is_in_box(world, id, at)
            && !world[id].properties.locked
            && world[id].kind != Kind::Book
            && !containers::is_page(world, id)
            && !is_inside(connector, id)
            && !is_inside(id, connector)
    })
}

pub(super) fn choose_arrowheads(editor: &mut Editor<'_>, anchor: Rect, id: PlayerId) {
    let rows = [
        (tr!("connector-start-arrow"), KnownTile::StartArrow, Icon::Left),
        (tr!("connector-end-arrow"), KnownTile::EndArrow, Icon::Right),
    ];
    let choices =
        rows.map(|(label, tile, icon)| switches::choice(editor, id, label, tile).icon(icon));
    choose(editor, anchor, choices.into());
}
