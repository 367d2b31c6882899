//! A person at the window.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::format;
use crate::model::{ScriptName, World};
use crate::simulator::Session;
use crate::syntax::{self, Scope};
use crate::ui::shell::app::{App, Desktop, OpenProject};

pub(super) struct Driver {
    pub harness: Harness<'static, App>,
}

impl Driver {
    /// At the welcome screen.
    pub(super) fn start() -> Self {
        Self::start_on(Desktop::default())
    }

    pub(super) fn start_on(desktop: Desktop) -> Self {
        Self::with_app(|context| App::new(context, desktop))
    }

    pub(super) fn with_app(make_app: impl FnOnce(&egui::Context) -> App) -> Self {
        let builder = Harness::builder().with_size([1366.0, 768.0]).with_step_dt(1.0 / 60.0);
        // Not every machine has a font for every name that a test types.
        let builder = builder.allow_missing_glyphs();
        let mut driver =
            Self { harness: builder.build_eframe(|creation| make_app(&creation.egui_ctx)) };
        driver.settle();
        driver
    }

    /// In the editor, with a project of these players after the World.
    pub(super) fn with_players(players: &str) -> Self {
        let json = format!(r#"{{"ticktoys": 1, "players": [{{"name": "World"}}, {players}]}}"#);
        Self::with_project(&json)
    }

    /// In the editor, with the project of that text.
    pub(super) fn with_project(json: &str) -> Self {
        // The welcome screen is never shown, since each of its frames opens an example, slowly.
        Self::with_app(|context| {
            let mut app = App::new(context, Desktop::default());
            let document = format::read_project(json.as_bytes()).unwrap().document;
            (app.project, app.welcome) = (Some(OpenProject::new(document, None)), None);
            app
        })
    }

    pub(super) fn project(&self) -> &OpenProject {
        self.harness.state().project.as_ref().unwrap()
    }

    pub(super) fn session(&self) -> &Session {
        &self.project().session
    }

    pub(super) fn world(&self) -> &World {
        self.session().world()
    }

    /// A script's tiles, as text.
    pub(super) fn script(&self, player: &str, script: &str) -> Vec<String> {
        let world = self.world();
        let script = world
            .require_script(&ScriptName { player: player.into(), script: script.into() })
            .unwrap();
        let mut scope = Scope::of_script(world, world[script.player].family, world.script(script));
        syntax::write_block(&mut scope, &world.script(script).tiles)
    }

    /// Enough frames for a command to be done and its result shown.
    pub(super) fn settle(&mut self) {
        let waits_for_a_thread = |app: &App| {
            app.project.as_ref().is_some_and(|project| project.saves.is_busy())
                || app.long_work.as_ref().is_some_and(|work| work.job.progress().is_none())
        };
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            let was_waiting = waits_for_a_thread(self.harness.state());
            self.harness.step();
            let is_quiet = !was_waiting && !waits_for_a_thread(self.harness.state());
            quiet_frames = if is_quiet { quiet_frames + 1 } else { 0 };
        }
    }

    /// The window paints at every chance, so a long tick takes as many frames on any machine.
    pub(super) fn on_a_slow_machine(mut self) -> Self {
        self.harness.state_mut().seconds_of_ticks = 0.0;
        self
    }

    /// Everything with that name, from left to right and then from top to bottom.
    pub(super) fn all(&self, name: &str) -> Vec<Rect> {
        let mut rects: Vec<_> =
            self.harness.query_all_by_label(name).map(|node| node.rect()).collect();
        rects.sort_by(|a, b| a.left().total_cmp(&b.left()).then(a.top().total_cmp(&b.top())));
        rects
    }

    /// The leftmost thing with that name, which for a tile is the one in the viewer.
    pub(super) fn find(&self, name: &str) -> Rect {
        *self.all(name).first().unwrap_or_else(|| panic!("nothing is called {name:?}"))
    }

    /// The rightmost thing with that name, which for a tile is one in a script.
    pub(super) fn find_last(&self, name: &str) -> Rect {
        *self.all(name).last().unwrap_or_else(|| panic!("nothing is called {name:?}"))
    }

    pub(super) fn move_to(&mut self, at: Pos2) {
        self.harness.hover_at(at);
        self.harness.run_steps(2);
    }

    pub(super) fn button(&mut self, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.harness.step();
    }

    pub(super) fn click_at(&mut self, at: Pos2) {
        self.move_to(at);
        self.button(at, true);
        self.button(at, false);
        self.settle();
    }

    /// A player that has no chip in the strip is selected through All players.
    pub(super) fn click(&mut self, name: &str) {
        if name.starts_with("Select ") && self.all(name).is_empty() {
            self.click("All players");
        }
        self.click_at(self.find(name).center());
    }

    /// Presses a button under Zoom and fence that many times.
    pub(super) fn use_stage_tool(&mut self, name: &str, times: usize) {
        self.click("Zoom and fence");
        self.click_times(name, times);
        self.press(Key::Escape);
    }

    /// Presses at `from` and moves to `to`, without letting go.
    pub(super) fn carry(&mut self, from: Pos2, to: Pos2) {
        self.move_to(from);
        self.button(from, true);
        self.move_to(from + vec2(8.0, 0.0));
        self.move_to(to);
    }

    pub(super) fn let_go(&mut self, at: Pos2) {
        self.button(at, false);
        self.settle();
    }

    /// Drags a tile, which it holds by its first word.
    pub(super) fn drag(&mut self, tile: Rect, to: Pos2) {
        self.carry(tile.left_top() + vec2(18.0, 13.0), to);
        self.let_go(to);
    }

    pub(super) fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub(super) fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub(super) fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Types into the field that has the keyboard, and presses Enter.
    pub(super) fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.press(Key::Enter);
    }
}
