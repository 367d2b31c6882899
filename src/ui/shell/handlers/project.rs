//! The commands that need both the open project's session and its view.

use crate::base::{Message, Name};
use crate::format;
use crate::model::{FamilyId, PlayerId};
use crate::present::tr;
use crate::simulator::Request;
use crate::ui::shell::app::OpenProject;

/// Each pinned player's name, and what identifies that player through a rename.
pub(super) type Pinned = Vec<(Name, PlayerId, FamilyId)>;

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

    pub(super) fn identify_pinned(&self) -> Pinned {
        let world = self.session.world();
        let identify =
            |name: &Name| world.player_named(name).map(|id| (name.clone(), id, world[id].family));
        self.view.pinned.iter().filter_map(identify).collect()
    }

    /// Keeps players pinned that a command has renamed, as an undo can.
    pub(super) fn rename_pinned(&mut self, before: Pinned) {
        let world = self.session.world();
        for (old, id, family) in before {
            if let Some(name) = self.view.pinned.iter_mut().find(|name| **name == old)
                && world.player_named(&old).is_none()
                && world.members(family).contains(&id)
            {
                *name = world[id].name.clone();
            }
        }
    }
}
