//! The commands that need both the open project's session and its view.

use crate::base::{Message, Name};
use crate::format;
use crate::present::tr;
use crate::simulator::Request;
use crate::ui::shell::app::OpenProject;

impl OpenProject {
    /// Returns the name of the gesture that it reversed, if it was one.
    pub(super) fn undo(&mut self) -> Result<Option<Message>, Message> {
        let Some(painting) = &mut self.view.paint_tool.painting else { return self.session.undo() };
        painting.undo();
        Ok(None)
    }

    pub(super) fn redo(&mut self) -> Result<Option<Message>, Message> {
        let Some(painting) = &mut self.view.paint_tool.painting else { return self.session.redo() };
        painting.redo();
        Ok(None)
    }

    pub(super) fn select(&mut self, name: Name) -> Result<(), Message> {
        let world = self.session.world();
        let Some(player) = world.player_named(&name) else { return Ok(()) };
        self.view.select(world, player);
        if world.is_on_closed_page(player) {
            self.session.request(Request::OpenPagesAround(name))?;
        }
        Ok(())
    }

    /// Commits the painting, selects its player, and closes the paint tool. On failure the tool
    /// stays open.
    pub(super) fn finish_painting(&mut self) -> Result<(), Message> {
        if let Some(painting) =
            self.view.paint_tool.painting.as_ref().filter(|painting| painting.has_work())
        {
            let (session, name) = (&mut self.session, Name::new(&tr!("name-sketch")));
            let (name, gesture) =
                painting.keep(session.document(), name, format::picture_from_painting)?;
            session.perform(gesture)?;
            self.view.select(session.world(), session.world().require_player(&name)?);
        }
        self.view.paint_tool.close();
        self.view.stage.fit();
        Ok(())
    }
}
