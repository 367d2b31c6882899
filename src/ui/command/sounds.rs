//! Playing sounds, and adding one.

use crate::base::{Message, Name};
use crate::edit::sounds;
use crate::model::{Cue, Hush, Sound};
use crate::present::tr;
use crate::ui::app::{App, OpenProject};

impl App {
    /// Plays what this frame's ticks and commands asked for.
    pub(in crate::ui) fn play_sounds(&mut self) {
        let Some(project) = &mut self.project else { return };
        let (cues, world) = (project.workbench.cues.drain(), project.workbench.simulator.world());
        if self.preferences.is_muted || self.welcome.is_some() {
            self.speaker.play([Cue::Stop(Hush::Everything)], world);
        } else {
            self.speaker.play(cues, world);
        }
    }

    /// Gives the reason if it cannot be heard.
    pub(super) fn preview_sound(&mut self, name: Name) -> Option<String> {
        self.project.as_mut()?.workbench.cues.push(Cue::Preview(name));
        self.preferences.is_muted.then(|| tr!("sound-is-muted"))
    }
}

impl OpenProject {
    /// Gives the name that it gets.
    pub(super) fn add_sound(&mut self, name: &Name, sound: Sound) -> Result<Name, Message> {
        let (name, gesture) = sounds::add(self.workbench.simulator.world(), name, sound);
        self.workbench.simulator.perform(gesture)?;
        self.view.welcome_sound(&name);
        Ok(name)
    }
}
