//! Dragging a slider or a joystick while the clock is stopped. While it runs, the engine does this.

use egui::Key;

use crate::base::{Name, Point, message};
use crate::edit::{Gesture, GestureId, players};
use crate::model::{Kind, PlayerId, PortableValue};
use crate::scene;
use crate::simulator::Request;
use crate::tiles::KnownTile;
use crate::ui::panels::view::Editor;

pub(super) struct ControlDrag {
    control: Name,
    gesture: GestureId,
    /// The pointer's position on the previous frame.
    last: Option<Point>,
}

impl ControlDrag {
    pub(super) fn begin(editor: &mut Editor<'_>, control: PlayerId, at: Point) -> Self {
        let (name, gesture) = (editor.world()[control].name.clone(), editor.new_gesture());
        editor.select(control);
        let mut drag = Self { control: name, gesture, last: None };
        drag.follow(editor, at);
        drag
    }

    pub(super) fn follow(&mut self, editor: &mut Editor<'_>, at: Point) {
        let (world, has_moved) = (editor.world(), self.last.replace(at) != Some(at));
        let Some(id) = world.player_named(&self.control).filter(|_| has_moved) else { return };
        if world[id].kind == Kind::Joystick {
            editor.send(Request::HoldJoystick(Some((self.control.clone(), at))));
        } else if let Some(value) = scene::controls::slider_value_at(world, id, at) {
            let name = message!("gesture-slide", name = &self.control);
            let gesture = players::set(
                world,
                id,
                name,
                &[(KnownTile::NumericValue, PortableValue::Number(value))],
            );
            let is_play =
                editor.view.stage.is_presenting || editor.session.is_locked(&self.control);
            editor.perform(Gesture { is_play, ..gesture }.part_of(Some(self.gesture)));
        }
    }

    /// Ends the drag. Escape restores a slider's value.
    pub(super) fn end(self, editor: &mut Editor<'_>) {
        if editor.context.input(|input| input.key_pressed(Key::Escape)) {
            editor.send(Request::Abort(self.gesture));
        }
        editor.send(Request::HoldJoystick(None));
    }
}
