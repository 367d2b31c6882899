//! When the selected player's halo is shown. It keeps out of the way of play, until the person
//! asks for it by selecting a player.

use egui::Ui;

use crate::base::{Name, Point};
use crate::edit::is_steering_wheel;
use crate::model::RestId;
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct HaloVisibility {
    /// Set until a player is next selected, or there is nothing left that the halo would cover.
    pub gives_way: bool,
    last_frame: Option<Seen>,
}

struct Seen {
    player: Name,
    position: Point,
    /// The tick on which the player last moved.
    moved_on: Option<u64>,
    has_bubble: bool,
    asker: Option<RestId>,
    is_running: bool,
    /// The tick that the person has rewound to.
    past_tick: Option<u64>,
}

impl Seen {
    fn is_quiet(&self) -> bool {
        !self.is_running && !self.has_bubble && self.asker.is_none() && self.past_tick.is_none()
    }
}

/// Call this on Run, and when the project is given a key or a press. A wheel is steered by its halo.
pub(super) fn give_way_to_play(editor: &mut Editor<'_>) {
    if !editor.view.stage.halo_visibility.gives_way
        && !is_steering_wheel(editor.world(), editor.selected())
    {
        editor.view.stage.halo_visibility.gives_way = true;
    }
}

/// Call this once on each frame.
pub(super) fn is_shown(ui: &Ui, editor: &mut Editor<'_>) -> bool {
    const STILL_TICKS: u64 = 3;
    let (world, player) = (editor.world(), &editor.world()[editor.selected()]);
    let is_running = editor.session.clock().is_running();
    let before = editor.view.stage.halo_visibility.last_frame.take();
    let before = before.filter(|it| it.player == player.name);
    let now = Seen {
        player: player.name.clone(),
        position: player.position,
        moved_on: before.as_ref().filter(|_| is_running).and_then(|it| {
            if it.position == player.position { it.moved_on } else { Some(world.tick) }
        }),
        has_bubble: !player.properties.bubble.is_empty(),
        asker: world.first_question().map(|(asker, _)| asker),
        is_running,
        past_tick: editor.session.is_in_the_past().then_some(world.tick),
    };
    if let Some(before) = before {
        let speaks_while_stopped = !is_running && now.has_bubble && !before.has_bubble;
        let asks = now.asker.is_some() && before.asker != now.asker;
        let rewinds = now.past_tick.is_some() && before.past_tick != now.past_tick;
        if now.is_quiet() && !before.is_quiet() {
            editor.view.stage.halo_visibility.gives_way = false;
        } else if rewinds || ((speaks_while_stopped || asks) && ui.dragged_id().is_none()) {
            editor.view.stage.halo_visibility.gives_way = true;
        }
    }

    // A finger cannot rest on the stage as a pointer does.
    let is_attended = ui.input(|input| input.has_touch_screen())
        || ui.rect_contains_pointer(ui.max_rect())
        || ui.dragged_id().is_some()
        || editor.view.uses_keyboard;
    let has_moved = now.moved_on.is_some_and(|tick| world.tick < tick + STILL_TICKS);
    let is_active = now.has_bubble || (has_moved && editor.session.has_work());
    let visibility = &mut editor.view.stage.halo_visibility;
    visibility.last_frame = Some(now);
    !visibility.gives_way && (is_attended || !is_running || !is_active)
}
