//! Dragging a player, and dropping it into a container.

use egui::{Key, Painter, Shape, Stroke};

use super::camera::{StageTransform, screen_point};
use super::paint_stage;
use super::render::screen_box;
use crate::base::{Bounds, Name, Point, message};
use crate::edit::containers::{self, Landing};
use crate::edit::players::{self, Kinship};
use crate::edit::{Gesture, GestureId};
use crate::model::{ConnectorEnd, Input, Kind, PlayerId, PortableValue, World};
use crate::scene;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::kit::tokens::{LANDING_GLOW, LIGHT};
use crate::ui::panels::view::Editor;

pub(super) struct PlayerDrag {
    player: Name,
    /// From the pointer to the player, in its playfield.
    offset: Point,
    /// From the player to the point of the stage that decides where it is dropped.
    aim: Point,
    gesture: GestureId,
    /// The parts bin that the player has just been copied from.
    bin: Option<Name>,
}

impl PlayerDrag {
    pub(super) fn begin(editor: &mut Editor<'_>, player: PlayerId, pressed_at: Point) -> Self {
        let (world, name) = (editor.world(), editor.world()[player].name.clone());
        // A locked player is not held, as that would keep its scripts from moving it.
        if !editor.refuse_if_locked(player) {
            editor.send(Request::Input(Input::Hold(Some(name.clone()))));
        }
        let offset = world[player].position
            - scene::field_point(world, world.playfield_of(player), pressed_at);
        let aim = pressed_at - scene::stage_position(world, player);
        Self { player: name, offset, aim, gesture: editor.new_gesture(), bin: None }
    }

    /// Begins a drag by the halo's handle. The pointer is beside the player, so the player's own
    /// position decides where it is dropped. Dragging a page moves its book.
    pub(super) fn by_handle(editor: &mut Editor<'_>, player: PlayerId, pressed_at: Point) -> Self {
        let book = editor.world()[player].container();
        let player = book.filter(|&id| editor.world()[id].kind == Kind::Book).unwrap_or(player);
        Self { aim: Point::ZERO, ..Self::begin(editor, player, pressed_at) }
    }

    /// Copies a player, and begins to drag the copy. One undo takes back both.
    pub(super) fn of_new_copy(
        editor: &mut Editor<'_>,
        original: PlayerId,
        kinship: Kinship,
        pressed_at: Point,
    ) -> Self {
        let (world, document) = (editor.world(), editor.document());
        let copying = players::copy(document, world, original, kinship, Point::ZERO);
        let field = containers::beside_row(world, original)
            .map_or(world.playfield_of(original), |it| it.container);
        Self::of_added(
            editor,
            containers::out_of_row(document, copying),
            original,
            field,
            pressed_at,
        )
    }

    /// Begins to drag a new sibling of a part out of its parts bin.
    pub(super) fn of_part(editor: &mut Editor<'_>, part: PlayerId, pressed_at: Point) -> Self {
        let (world, document) = (editor.world(), editor.document());
        let copying = players::copy(document, world, part, Kinship::Sibling, Point::ZERO);
        let (copying, field) =
            (containers::out_of_bin(document, copying), world.playfield_for_copies(part));
        Self {
            aim: pressed_at - scene::stage_position(world, part),
            bin: world[part].container().map(|bin| world[bin].name.clone()),
            ..Self::of_added(editor, copying, part, field, pressed_at)
        }
    }

    /// `copying` puts a copy into `field`, just over its original.
    fn of_added(
        editor: &mut Editor<'_>,
        (name, copying): (Name, Gesture),
        original: PlayerId,
        field: PlayerId,
        pressed_at: Point,
    ) -> Self {
        let (world, gesture) = (editor.world(), editor.new_gesture());
        editor.add_player((name.clone(), copying.part_of(Some(gesture))));
        editor.send(Request::Input(Input::Hold(Some(name.clone()))));
        let in_field = |point| scene::field_point(world, field, point);
        let offset = in_field(scene::stage_position(world, original)) - in_field(pressed_at);
        Self { player: name, offset, aim: Point::ZERO, gesture, bin: None }
    }

    pub(super) fn follow(&self, editor: &mut Editor<'_>, pointer: Point) {
        let world = editor.world();
        let Some(player) = world.player_named(&self.player) else { return };
        let target = scene::field_point(world, world.playfield_of(player), pointer) + self.offset;
        let target = Point::new(target.x.round(), target.y.round());
        if target != world[player].position {
            let mut values = vec![
                (KnownTile::X, PortableValue::Number(target.x)),
                (KnownTile::Y, PortableValue::Number(target.y)),
            ];
            // A connector that is dragged as a whole lets go of its players.
            let attached = ConnectorEnd::BOTH
                .into_iter()
                .filter(|&end| world.attached_to(player, end).is_some());
            values.extend(
                attached.map(|end| (KnownTile::attachment(end), PortableValue::Player(None))),
            );
            let gesture =
                players::set(world, player, message!("gesture-move", name = &self.player), &values);
            editor.perform(gesture.part_of(Some(self.gesture)));
        }
        editor.view.stage.landing = self.landing(world).filter(|_| !self.is_over_its_bin(world));
    }

    /// Drops the player. Escape puts it back, and so does a drop into the bin that it came from.
    pub(super) fn end(self, editor: &mut Editor<'_>) {
        let is_escaped = editor.context.input(|input| input.key_pressed(Key::Escape));
        if is_escaped || self.is_over_its_bin(editor.world()) {
            editor.send(Request::Abort(self.gesture));
        } else if let Some((player, landing)) = self.landing(editor.world()) {
            let gesture = containers::put_in(editor.world(), player, landing);
            editor.perform(gesture.part_of(Some(self.gesture)));
        }
        editor.send(Request::Input(Input::Hold(None)));
    }

    fn is_over_its_bin(&self, world: &World) -> bool {
        let bin = self.bin.as_ref().and_then(|name| world.player_named(name));
        bin.zip(world.player_named(&self.player)).is_some_and(|(bin, player)| {
            scene::is_under(world, bin, scene::stage_position(world, player) + self.aim)
        })
    }

    fn landing(&self, world: &World) -> Option<(PlayerId, Landing)> {
        let player = world.player_named(&self.player).filter(|&id| !world[id].is_erased())?;
        let aim = scene::stage_position(world, player) + self.aim;
        Some((player, containers::landing_at(world, player, aim)?))
    }
}

/// Highlights the container that the dragged player would go into, and its place in a holder's row.
pub(super) fn show_landing(painter: &Painter, editor: &mut Editor<'_>, transform: StageTransform) {
    let (world, stage) = (editor.world(), &mut editor.view.stage);
    // The halo's handle sets `landing` after the stage is painted, so a tick may have passed since.
    let is_there = |id: PlayerId| world.contains_player(id);
    let landing =
        stage.landing.take().filter(|(id, landing)| is_there(*id) && is_there(landing.container));
    let Some((player, Landing { container, index })) = landing else { return };
    let screen_from_unit = |id| transform.screen_from_stage * scene::stage_from_unit(world, id);

    // Until it is dropped the player may be hidden or cut off, so it is painted once more.
    let mut lifted = world.clone();
    for (inner, outer) in
        [player].into_iter().chain(world.ancestors(player)).zip(world.ancestors(player))
    {
        lifted[outer].properties_mut().clips_contents = false;
        if world[outer].kind != Kind::Book {
            lifted.put_into(outer, inner, None);
        }
    }
    let around = painter.with_clip_rect(screen_box(screen_from_unit(player)).expand(2.0));
    paint_stage(&around, editor, &lifted, transform);
    if container == world.root() {
        return;
    }

    let corners = Bounds { min: Point::ZERO, max: Point::new(1.0, 1.0) }.corners();
    let outline = corners.map(|corner| screen_point(screen_from_unit(container).apply(corner)));
    let (glow, edge) = (LANDING_GLOW, Stroke::new(3.0, LIGHT.accent));
    painter.add(Shape::convex_polygon(outline.into(), glow, edge));
    if let Some(index) = index {
        const HALF_GAP: f64 = 4.0;
        let room = scene::field_bounds(world, container);
        let before = world.contents(container).filter(|&id| id != player).take(index).last();
        let x = before.map_or(room.min.x, |id| scene::bounds(world, id).max.x) + HALF_GAP;
        let on_screen = |y| {
            transform.to_screen(scene::stage_from_field(world, container).apply(Point::new(x, y)))
        };
        let ends = [room.min.y + 2.0 * HALF_GAP, room.max.y - 2.0 * HALF_GAP].map(on_screen);
        painter.line_segment(ends, Stroke::new(4.0, LIGHT.accent));
    }
}
