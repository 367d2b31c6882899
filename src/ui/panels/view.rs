//! The window's state for one open project. None of it is saved, or changes a run.

use std::collections::BTreeMap;

use egui::{Context, Rect};

use super::clipboard::CopiedTiles;
use super::costumes::Thumbnails;
use super::drawer::Drawer;
use super::paint::PaintTool;
use super::popover::Popover;
use super::scripts::ScriptCard;
use super::sounds::WaitingSlot;
use super::stage::Stage;
use super::starter::{StarterView, first_player};
use super::tiles::TileDrag;
use super::tour::TourTarget;
use super::viewer::Viewer;
use crate::base::{Message, Name};
use crate::edit::starter::rules;
use crate::edit::{Attempt, Gesture, GestureId};
use crate::model::{Document, Expr, FamilyId, PlayerId, ScriptId, ScriptName, ScriptRef, World};
use crate::present::offered::Offered;
use crate::present::say;
use crate::simulator::{Request, Session};
use crate::ui::command::Command;
use crate::ui::kit::widgets::capitalized;

#[derive(Default)]
pub(crate) struct View {
    /// The selected player's name, and its family, by which it is found again after a rename.
    selected: Option<(Name, FamilyId)>,
    /// The last player with scripts that was selected before it.
    previous: Option<(Name, FamilyId)>,
    pub copied_tiles: Option<CopiedTiles>,
    pub viewer: Viewer,
    pub costume_thumbnails: Thumbnails,
    pub cards: BTreeMap<ScriptKey, ScriptCard>,
    /// The script whose cursor was used last.
    pub last_script: Option<ScriptKey>,
    pub stage: Stage,
    pub paint_tool: PaintTool,
    pub drawer: Drawer,
    pub starter: StarterView,
    pub tile_drag: Option<TileDrag>,
    pub popover: Option<Popover>,
    pub sound_slot: Option<WaitingSlot>,
    /// A script to scroll to, and a line in it to highlight.
    pub reveal: Option<(ScriptName, Option<usize>)>,
    /// The literals that tiles were dropped on, by `Draft::signatures` and by the tile's text.
    pub covered_literals: Vec<(String, String, Expr)>,
    /// The rectangles that the tour can point at, collected on each frame.
    pub tour_targets: Vec<(TourTarget, Rect)>,
    /// The widgets that F6 cycles through after the viewer, collected on each frame.
    pub focus_stops: Vec<egui::Id>,
    /// Whether the keyboard was used more recently than the pointer. Focus rings show only then.
    pub uses_keyboard: bool,
    /// Whether the focused widget paints its own focus ring on this frame.
    pub draws_own_focus: bool,
    /// The tick and the tile index that stepping by tile last revealed.
    pub shown_tile: Option<(u64, u64)>,
    pub has_library: bool,
    /// Whether earlier windows have left unsaved work.
    pub has_leftovers: bool,
    last_gesture_id: u64,
}

/// Identifies one player's script, and stays valid across ticks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScriptKey {
    pub player: Name,
    pub script: ScriptId,
}

impl ScriptKey {
    pub(crate) fn of(world: &World, script: ScriptRef) -> Self {
        Self { player: world[script.player].name.clone(), script: script.script }
    }

    pub(crate) fn find(&self, world: &World) -> Option<ScriptRef> {
        let player = world.player_named(&self.player)?;
        let script = world.family_of(player).scripts.get(self.script.index())?;
        (!script.is_deleted).then_some(ScriptRef { player, script: self.script })
    }
}

/// What each pane is given: the project to read, the view to change, and a queue for commands.
pub(crate) struct Editor<'a> {
    pub context: &'a Context,
    pub session: &'a Session,
    pub view: &'a mut View,
    pub commands: &'a mut Vec<Command>,
}

impl<'a> Editor<'a> {
    pub(crate) fn world(&self) -> &'a World {
        self.session.world()
    }

    pub(crate) fn document(&self) -> &'a Document {
        self.session.document()
    }

    /// The tiles of a player that the starter, if any, lets this user take.
    pub(crate) fn offered(&self, me: PlayerId) -> Offered<'a> {
        Offered { world: self.world(), me, starter: self.session.rules() }
    }

    /// Returns true, and shows a notice, if the player is locked. Call it before starting an edit.
    pub(crate) fn refuse_if_locked(&mut self, player: PlayerId) -> bool {
        let (world, starter) = (self.world(), self.session.rules());
        let check = |starter| rules::check_free(starter, world, &world[player].name).err();
        starter.and_then(check).inspect(|cause| self.refuse(cause)).is_some()
    }

    pub(crate) fn selected(&self) -> PlayerId {
        self.view.selected_in(self.world())
    }

    pub(crate) fn select(&mut self, player: PlayerId) {
        self.view.select(self.session.world(), player);
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(crate) fn perform(&mut self, gesture: Gesture) {
        self.send(Request::Perform(gesture));
    }

    /// Performs a gesture, or shows why it was refused.
    pub(crate) fn attempt(&mut self, attempt: Attempt) {
        match attempt {
            Ok(gesture) => self.perform(gesture),
            Err(cause) => self.refuse(&cause),
        }
    }

    /// Performs a gesture that adds a player, and selects the newcomer.
    pub(crate) fn add_player(&mut self, (name, gesture): (Name, Gesture)) {
        self.perform(gesture);
        self.send(Command::Select(name));
    }

    pub(crate) fn refuse(&mut self, cause: &Message) {
        self.send(Command::Notice(capitalized(&say(cause))));
    }

    pub(crate) fn new_gesture(&mut self) -> GestureId {
        self.view.last_gesture_id += 1;
        GestureId(self.view.last_gesture_id)
    }

    /// The id of the drag that `response` is in.
    pub(crate) fn drag_gesture(&mut self, response: &egui::Response) -> GestureId {
        if response.drag_started() {
            self.new_gesture()
        } else {
            GestureId(self.view.last_gesture_id)
        }
    }

    /// Selects a script's player, scrolls to the script, and highlights a line of it.
    pub(crate) fn reveal(&mut self, script: ScriptName, line: Option<usize>) {
        self.send(Command::Select(script.player.clone()));
        self.view.reveal = Some((script, line));
    }

    pub(crate) fn pick_up(&mut self, drag: TileDrag) {
        // While egui thinks that a widget is being dragged, the wheel scrolls nothing.
        self.context.stop_dragging();
        self.context.request_repaint();
        self.view.tile_drag = Some(drag);
    }

    pub(crate) fn mark(&mut self, target: TourTarget, rect: Rect) {
        self.view.tour_targets.push((target, rect));
    }
}

impl View {
    pub(crate) fn begin_frame(&mut self, context: &Context) {
        self.tour_targets.clear();
        self.focus_stops.clear();
        self.draws_own_focus = false;
        if let Some(drag) = &mut self.tile_drag {
            drag.begin_frame();
        }
        context.input(|input| {
            let moves_focus =
                [egui::Key::Tab, egui::Key::F6].into_iter().any(|key| input.key_pressed(key))
                    || input.events.iter().any(is_focus_request);
            self.uses_keyboard =
                (self.uses_keyboard || moves_focus) && !input.pointer.any_pressed();
        });
    }

    pub(crate) fn select(&mut self, world: &World, player: PlayerId) {
        self.stage.shows_center &= self.selected_in(world) == player;
        let has_scripts = world.scripts_of(self.selected_in(world)).next().is_some();
        let before = self.selected.replace((world[player].name.clone(), world[player].family));
        if has_scripts {
            self.previous = before;
        }
        self.stage.show_halo();
    }

    pub(crate) fn selected_in(&self, world: &World) -> PlayerId {
        find_again(world, &self.selected).unwrap_or(world.root())
    }

    /// The player whose scripts stay open while the selected one has none, so that the tiles of a
    /// wheel or a slider can be dragged straight into them.
    pub(crate) fn kept_open_in(&self, world: &World) -> Option<PlayerId> {
        let has_scripts = |id| world.scripts_of(id).next().is_some();
        find_again(world, &self.previous).filter(|&id| {
            has_scripts(id) && !world[id].is_erased() && !has_scripts(self.selected_in(world))
        })
    }

    /// The view of a newly opened project, with its first scripted player selected.
    pub(crate) fn of(world: &World) -> Self {
        let mut view = Self::default();
        let is_worth_showing = |&id: &PlayerId| {
            world[id].kind != crate::model::Kind::Button
                && crate::scene::is_shown(world, id)
                && world.scripts_of(id).next().is_some()
        };
        let first = first_player(world).or_else(|| world.on_stage().find(is_worth_showing));
        view.select(world, first.unwrap_or(world.root()));
        view
    }
}

/// The player of that name, or else the first of its family, as after a rename.
fn find_again(world: &World, player: &Option<(Name, FamilyId)>) -> Option<PlayerId> {
    let (name, family) = player.as_ref()?;
    let first_sibling = || world.members(*family).first().copied();
    world
        .player_named(name)
        .or_else(|| (family.index() < world.definitions().families().len()).then(first_sibling)?)
}

/// Whether a screen reader moves the focus.
fn is_focus_request(event: &egui::Event) -> bool {
    matches!(event, egui::Event::AccessKitActionRequest(it) if it.action == egui::accesskit::Action::Focus)
}
