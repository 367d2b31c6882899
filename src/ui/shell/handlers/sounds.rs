//! Playing sounds, and adding or recording one.

use egui::Context;

use crate::base::{Message, Name};
use crate::edit::sounds;
use crate::format::sound_from_clip;
use crate::model::{Clip, Cue, Preview, Sound, StopTarget};
use crate::present::tr;
use crate::simulator::Request;
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::{Dialog, Recorder};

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
        if self.preferences.is_muted && preview != Preview::Silence {
            self.notify(context, tr!("sound-is-muted"));
        }
        self.with_project(|project| project.session.request(Request::PreviewSound(preview)))
    }

    /// The project is paused, or its own sounds would be recorded too.
    pub(super) fn open_recorder(&mut self) -> Result<(), Message> {
        self.dialog = Some(Dialog::Recorder(Box::new(Recorder::new(self.desktop.microphone))));
        self.with_project(|project| {
            if project.session.clock().is_running() {
                project.session.request(Request::Pause)?;
            }
            project.session.request(Request::PreviewSound(Preview::Silence))
        })
    }

    pub(super) fn keep_recording(
        &mut self,
        context: &Context,
        name: &Name,
        clip: Clip,
    ) -> Result<(), Message> {
        if let Some(project) = &mut self.project {
            let name = project.add_sound(name, sound_from_clip(clip))?;
            self.notify(context, tr!("sound-added", name = &name));
        }
        Ok(())
    }
}

impl OpenProject {
    /// Returns the name that it gets.
    pub(super) fn add_sound(&mut self, name: &Name, sound: Sound) -> Result<Name, Message> {
        let (name, gesture) = sounds::add(self.session.world(), name, sound);
        self.session.perform(gesture.part_of(self.view.sound_gesture()))?;
        self.view.on_sound_added(&name);
        Ok(name)
    }
}
