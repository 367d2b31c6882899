//! `Driver`'s helpers for dragging tiles, and for reading what is painted.

use egui::epaint::RectShape;
use egui::{Event, Key, Modifiers, MouseWheelUnit, Pos2, Rect, Shape, TouchPhase, Vec2, vec2};
use egui_kittest::Harness;

use super::driver::Driver;
use crate::base::Point;
use crate::format;
use crate::model::Player;
use crate::present::aim::Aim;
use crate::scene;
use crate::ui::kit::glyph_atlas;
use crate::ui::panels::tiles::DropTarget;
use crate::ui::shell::app::{App, Desktop, OpenProject};

/// Where a tile is held, from its top left corner: clear of its grip, and above its first slot.
pub(super) const GRAB_OFFSET: Vec2 = vec2(14.0, 1.5);

/// A point just under a line.
pub(super) fn under(line: Rect) -> Pos2 {
    line.left_bottom() + vec2(40.0, 3.0)
}

impl Driver {
    /// In the editor, with these players in a World whose origin is in the middle.
    pub(super) fn with_centered_world(players: &str) -> Self {
        let json = format!(
            r#"{{"ticktoys": 1, "players": [{{"name": "World", "origin_at_center": true}}, {players}]}}"#
        );
        let builder = Harness::builder().with_size([1366.0, 768.0]).with_step_dt(1.0 / 60.0);
        let harness = builder.build_eframe(|it| {
            let mut app = App::new(&it.egui_ctx, Desktop::default());
            let document = format::read_project(json.as_bytes()).unwrap().document;
            (app.project, app.welcome) = (Some(OpenProject::new(document, None)), None);
            app
        });
        let mut driver = Self { harness };
        driver.settle();
        driver
    }

    /// With a Car that has a number `speed`, a list `rolls` and these tiles in `go`, and a Wheel.
    pub(super) fn with_go(tiles: &[&str]) -> Self {
        Self::with_centered_world(&format!(
            r#"{{"name": "Car", "variables": {{"speed": 3, "rolls": [4, 5]}},
                "scripts": [{{"name": "go", "tiles": {}}}]}},
               {{"name": "Wheel", "x": 200, "y": -100, "width": 80, "length": 80}}"#,
            serde_json::json!(tiles)
        ))
    }

    pub(super) fn go_script(&self) -> Vec<String> {
        self.script("Car", "go")
    }

    /// Makes the window so tall that no script needs scrolling.
    pub(super) fn tall(mut self) -> Self {
        self.harness.set_size(vec2(1366.0, 1500.0));
        self.settle();
        self
    }

    /// Everything with that name in the scripts' pane, in reading order.
    pub(super) fn tiles(&self, name: &str) -> Vec<Rect> {
        let pane = self.find("Find a tile").right()..self.find("Stage").left();
        let mut rects = self.all(name);
        rects.retain(|it| pane.contains(&it.left()));
        rects.sort_by(|a, b| a.top().total_cmp(&b.top()));
        rects
    }

    #[track_caller]
    pub(super) fn tile(&self, name: &str) -> Rect {
        let Some(&rect) = self.tiles(name).first() else { panic!("no script has {name:?}") };
        rect
    }

    pub(super) fn click_tile(&mut self, name: &str) {
        self.click_at(self.tile(name).center());
    }

    /// The viewer's tile of that name, searched for by `word` unless it is in sight.
    pub(super) fn viewer_tile(&mut self, word: &str, name: &str) -> Rect {
        let in_sight = |this: &Self| {
            let (right, bottom) = (this.find("Find a tile").right(), this.find("Stage").bottom());
            this.all(name).into_iter().find(|it| it.left() < right && it.top() < bottom)
        };
        in_sight(self).unwrap_or_else(|| {
            self.click("Basic");
            self.click("Find a tile");
            self.type_text(word);
            in_sight(self).unwrap_or_else(|| panic!("{word:?} does not find {name:?}"))
        })
    }

    /// Drags a tile from the viewer.
    pub(super) fn drag_from_viewer(&mut self, word: &str, name: &str, to: Pos2) {
        let tile = self.viewer_tile(word, name);
        self.drag_tile(tile, to);
    }

    /// Drags a tile from the viewer onto the first thing in a script that is called `place`.
    pub(super) fn drag_from_viewer_to(&mut self, word: &str, name: &str, place: &str) {
        self.drag_from_viewer(word, name, self.tile(place).center());
    }

    pub(super) fn start_tile_drag(&mut self, tile: Rect, to: Pos2) {
        self.carry(tile.min + GRAB_OFFSET, to);
    }

    pub(super) fn drag_tile(&mut self, tile: Rect, to: Pos2) {
        self.start_tile_drag(tile, to);
        self.let_go(to);
    }

    pub(super) fn drag_to_bin(&mut self, tile: Rect) {
        self.drag_tile(tile, self.find("Find a tile").center());
    }

    /// Presses Escape in the middle of a drag, and then lets go.
    pub(super) fn cancel_drag(&mut self, at: Pos2) {
        self.press(Key::Escape);
        self.let_go(at);
    }

    /// Where the dragged tiles would be dropped in a script.
    pub(super) fn aim(&self) -> Option<Aim> {
        match &self.project().view.tile_drag.as_ref()?.drop_target {
            DropTarget::Script(_, aim) => aim.clone().ok(),
            _ => None,
        }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.project().view.tile_drag.as_ref().is_some_and(|it| it.is_active())
    }

    pub(super) fn last_notice(&self) -> &str {
        self.harness.state().notice.as_ref().map_or("", |(text, _)| text)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.session().history().next_undo().is_some()
    }

    pub(super) fn undo_times(&mut self, times: usize) {
        for _ in 0..times {
            self.undo();
        }
    }

    pub(super) fn undo(&mut self) {
        self.press_with(Modifiers::COMMAND, Key::Z);
    }

    pub(super) fn file_text(&self) -> String {
        format::write_project(self.session().document())
    }

    /// Replaces the project with the result of saving and reopening it.
    pub(super) fn save_and_open(&mut self) {
        let opened = format::read_project(self.file_text().as_bytes()).unwrap();
        assert_eq!(opened.warnings, []);
        self.harness.state_mut().project = Some(OpenProject::new(opened.document, None));
        self.settle();
    }

    pub(super) fn turn_wheel(&mut self, points: Vec2, modifiers: Modifiers) {
        let (unit, phase) = (MouseWheelUnit::Point, TouchPhase::Move);
        let source = egui::MouseWheelSource::Unknown;
        self.harness.event(Event::MouseWheel { unit, delta: points, phase, modifiers, source });
        self.harness.run_steps(20);
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|it| &it.shape)
    }

    /// Where those words are painted, from back to front. Tiles have no names during a drag.
    pub(super) fn painted(&self, words: &str) -> Vec<Pos2> {
        let place = |shape: &Shape| match shape {
            Shape::Text(text) if text.galley.text() == words => Some(text.pos),
            Shape::Mesh(mesh) if glyph_atlas::shows(&self.harness.ctx, mesh, words) => {
                Some(mesh.calc_bounds().min)
            }
            _ => None,
        };
        self.shapes().filter_map(place).collect()
    }

    pub(super) fn painted_boxes(&self) -> impl Iterator<Item = &RectShape> {
        self.shapes().filter_map(|it| if let Shape::Rect(rect) = it { Some(rect) } else { None })
    }

    pub(super) fn on_stage(&self, name: &str) -> &Player {
        &self.world()[self.world().player_named(name).unwrap()]
    }

    pub(super) fn selected_name(&self) -> &str {
        &self.world()[self.project().view.selected_in(self.world())].name
    }

    /// Where a point of the stage is on the screen, while the whole stage is shown.
    pub(super) fn to_screen(&self, x: f64, y: f64) -> Pos2 {
        let (view, stage) =
            (self.find("Stage"), scene::field_bounds(self.world(), self.world().root()));
        let (size, offset) = (stage.size(), Point::new(x, y) - stage.center());
        let scale = (view.width() / size.x as f32).min(view.height() / size.y as f32);
        view.center() + vec2(offset.x as f32, -offset.y as f32) * scale
    }

    /// Lets the clock run for at least one tick.
    pub(super) fn wait_for_a_tick(&mut self) {
        let tick = self.world().tick;
        let has_ticked = (0..60).any(|_| {
            self.harness.step();
            self.world().tick > tick
        });
        assert!(has_ticked, "the clock stands still");
    }
}
