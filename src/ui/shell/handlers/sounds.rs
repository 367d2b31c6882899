//! Playing sounds, and adding one.

use egui::Context;

use crate::base::{Message, Name};
use crate::edit::sounds;
use crate::model::{Cue, Preview, Sound, StopTarget};
use crate::present::tr;
use crate::simulator::Request;
use crate::ui::shell::app::{App, OpenProject};

impl App {
    /// Plays what this frame's ticks and commands asked for.
    pub(in crate::ui) fn play_sounds(&mut self) {
        let Some(project) = &mut self.project else { return };
        let (cues, world) = (project.session.take_cues(), project.session.world());
        if self.preferences.is_muted || self.welcome.is_some() {
            self.speaker.play([Cue::Stop(StopTarget::Everything)], world);
        } else {
            self.speaker.play(cues, world);
        }
    }

    pub(super) fn preview_sound(
        &mut self,
        context: &Context,
        preview: Preview,
    ) -> Result<(), Message> {
        if self.preferences.is_muted {
            self.notify(context, tr!("sound-is-muted"));
        }
        self.with_project(|project| project.session.request(Request::PreviewSound(preview)))
    }
}

impl OpenProject {
    /// Returns the name that it gets.
    pub(super) fn add_sound(&mut self, name: &Name, sound: Sound) -> Result<Name, Message> {
        let (name, gesture) = sounds::add(self.session.world(), name, sound);
        self.session.perform(gesture)?;
        self.view.on_sound_added(&name);
        Ok(name)
    }
}
