//! `Driver`'s helpers for the keyboard, the clipboard, files and assertions.

use std::path::Path;

use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Driver;
use crate::model::{Document, PortableValue, ScriptName, ScriptState};
use crate::simulator::{ConsoleLine, Simulator};

impl Driver {
    pub(super) fn document(&self) -> &Document {
        self.session().document()
    }

    /// The value of script text, read as the World.
    pub(super) fn value_of(&self, text: &str) -> PortableValue {
        Simulator::new(self.document().clone()).watch(text).unwrap()
    }

    #[track_caller]
    pub(super) fn assert_true(&self, text: &str) {
        assert_eq!(self.value_of(text), PortableValue::Boolean(true), "{text}");
    }

    pub(super) fn state_of(&self, player: &str, script: &str) -> ScriptState {
        let name = ScriptName { player: player.into(), script: script.into() };
        *self.world().state(self.world().require_script(&name).unwrap())
    }

    pub(super) fn printed(&self) -> Vec<&str> {
        let lines = self.session().journal().console.iter();
        lines
            .filter_map(
                |(_, it)| if let ConsoleLine::Printed(text) = it { Some(&**text) } else { None },
            )
            .collect()
    }

    /// The accessible name of everything in the window.
    pub(super) fn names_shown(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|it| it.accesskit_node());
        nodes.filter_map(|it| it.label().or(it.value())).collect()
    }

    pub(super) fn sees(&self, words: &str) -> bool {
        self.names_shown().iter().any(|name| name.contains(words))
    }

    #[track_caller]
    pub(super) fn assert_sees(&self, words: &str) {
        assert!(self.sees(words), "{words:?} is not among {:?}", self.names_shown());
    }

    /// The accessible name of the focused widget.
    pub(super) fn focus_name(&self) -> String {
        let focused = self.harness.query_all_by(|it| it.is_focused()).last();
        focused.and_then(|it| it.accesskit_node().label()).unwrap_or_default()
    }

    /// Presses `key` until the focused widget's name starts with `name`.
    #[track_caller]
    pub(super) fn move_focus_to(&mut self, key: Key, name: &str) {
        let mut passed = Vec::new();
        while !self.focus_name().starts_with(name) {
            passed.push(self.focus_name());
            assert!(passed.len() < 120, "{key:?} passes {passed:?} but not {name:?}");
            self.press(key);
        }
    }

    /// Picks from the menu that is open.
    #[track_caller]
    pub(super) fn choose_from_menu(&mut self, name: &str) {
        self.move_focus_to(Key::ArrowDown, name);
        self.press(Key::Enter);
    }

    pub(super) fn press_times(&mut self, key: Key, times: usize) {
        for _ in 0..times {
            self.press(key);
        }
    }

    pub(super) fn click_times(&mut self, name: &str, times: usize) {
        for _ in 0..times {
            self.click(name);
        }
    }

    pub(super) fn press_ctrl(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    pub(super) fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Sends `Copy` or `Cut`, and returns the text put on the clipboard.
    pub(super) fn copied_text(&mut self, event: Event) -> String {
        self.harness.event(event);
        self.harness.step();
        let commands = &self.harness.output().platform_output.commands;
        let [OutputCommand::CopyText(text)] = &commands.clone()[..] else { panic!("{commands:?}") };
        self.settle();
        text.clone()
    }

    pub(super) fn save_as(&mut self, file: &Path) {
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.enter(file.to_str().unwrap());
    }

    pub(super) fn open_file(&mut self, file: &Path) {
        self.press_ctrl(Key::O);
        self.enter(file.to_str().unwrap());
    }

    /// Types a line at the console.
    pub(super) fn run_typed(&mut self, line: &str) {
        self.click("Console tab");
        self.click("Type a line to run it, such as World.timer = 0");
        self.enter(line);
    }

    /// Renames the selected player.
    pub(super) fn rename_player(&mut self, old: &str, new: &str) {
        self.click(&format!("Rename {old}"));
        self.enter(new);
    }

    /// Runs frames until `condition` holds.
    #[track_caller]
    pub(super) fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) {
        let came = (0..2_000).any(|_| {
            self.harness.step();
            condition(self)
        });
        assert!(came, "it never came about");
    }
}
