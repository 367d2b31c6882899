//! Giving a player a card's scripts.

use super::cards::Card;
use crate::base::{Message, Name, message};
use crate::edit::{Edit, Gesture, History, containers, names, scripts};
use crate::model::{Document, Own, PlayerId, Script, ScriptName, ScriptRef, Type};
use crate::syntax::{self, Scope};
use crate::ui::panels::stage;

pub(crate) struct Addition {
    pub gesture: Gesture,
    /// The last of the new scripts.
    pub script: ScriptName,
}

/// Joins gestures into one. Each is made for the project as the earlier ones leave it.
struct Steps {
    document: Document,
    edits: Vec<Edit>,
}

impl Steps {
    fn perform(&mut self, gesture: Gesture) -> Result<(), Message> {
        self.edits.extend(gesture.edits.iter().cloned());
        History::default().perform(&mut self.document, gesture)
    }

    /// The player's number variable of that name, or else a new one.
    fn number_variable(&mut self, player: PlayerId, wanted: &str) -> Result<Name, Message> {
        let (world, wanted) = (&self.document.present, Name::new(wanted));
        let family = world.family_of(player);
        if matches!(family.own(&wanted), Some(Own::Variable(id)) if family[id].holds == Type::Number)
        {
            return Ok(wanted);
        }
        let name = wanted.or_numbered(|name| family.own(name).is_some());
        self.perform(names::add_variable(world, player, &name, Type::Number)?)?;
        Ok(name)
    }
}

impl Card {
    /// The World cannot move or speak, so for it the card adds its own player.
    pub(crate) fn add_to(
        &self,
        document: &Document,
        player: PlayerId,
    ) -> Result<Addition, Message> {
        let mut steps = Steps { document: document.clone(), edits: Vec::new() };
        let mut name = document.present[player].name.clone();
        if player == document.present.root()
            && let Some(adding) = stage::add_stock(document, self.stock)
        {
            let (newcomer, gesture) = containers::onto_page(document, adding);
            steps.perform(gesture)?;
            name = newcomer;
        }
        let player = steps.document.present.require_player(&name)?;
        let variable = self.variable.map(|it| steps.number_variable(player, it)).transpose()?;
        let mut last = None;
        for script in self.scripts {
            let world = &steps.document.present;
            let text = self.text_of(script, variable.as_deref().unwrap_or_default());
            let tiles = syntax::read_block(&mut Scope::of_player(world, player), &text);
            let (family, new) = (world[player].family, Script::new(Name::new(script.name), tiles));
            let added = ScriptRef { player, script: scripts::fresh(world, family, "").0 };
            steps.perform(scripts::add_copy(world, family, &new))?;
            let world = &steps.document.present;
            last = Some(world.script_name(added));
            steps.perform(scripts::set_state(world, added, |it| it.status = script.status)?)?;
        }
        let name = message!("gesture-add-card", card = self.title());
        let script = last.ok_or_else(|| message!("fault-no-script"))?;
        Ok(Addition { gesture: Gesture::new(name, steps.edits), script })
    }
}
