//! Opening Help, and adding the tiles of its cards.

use egui::Context;

use crate::base::Message;
use crate::model::Status;
use crate::present::tr;
use crate::ui::command::Destination;
use crate::ui::shell::app::{App, OpenProject};
use crate::ui::shell::dialogs::Dialog;
use crate::ui::shell::dialogs::help::{CARDS, Help};

impl App {
    pub(super) fn show_help(&mut self) {
        let player = self.project.as_ref().and_then(|OpenProject { session, view, .. }| {
            let (world, id) = (session.world(), view.selected_in(session.world()));
            (id != world.root()).then(|| world[id].name.clone())
        });
        self.dialog = Some(Dialog::Help(Box::new(Help::new(player))));
    }

    pub(super) fn add_help_card(&mut self, context: &Context, index: usize) -> Result<(), Message> {
        // The welcome screen has Help too.
        if self.project.is_none() {
            self.go_to(context, Destination::Blank);
        }
        self.welcome = None;
        let Some(OpenProject { session, view, .. }) = &mut self.project else { return Ok(()) };
        let card = &CARDS[index];
        let addition = card.add_to(session.document(), view.selected_in(session.world()))?;
        session.perform(addition.gesture)?;
        let (world, name) = (session.world(), addition.script.player.clone());
        view.select(world, world.require_player(&name)?);
        view.reveal = Some((addition.script, None));

        let has_opening = card.scripts.iter().any(|script| script.status == Status::Opening);
        let notice = if has_opening && world.tick > 0 {
            tr!("help-added-reset", name = &name)
        } else if session.clock().is_running() {
            tr!("help-added", name = &name)
        } else {
            tr!("help-added-run", name = &name)
        };
        self.notify(context, notice);
        Ok(())
    }
}
