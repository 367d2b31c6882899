//! Writes Etoys' tiles as script text that means what they meant there.
//!
//! Every name is written with its prefix (`me.`, `@`, `$`), so none can shadow another. Needless
//! prefixes are dropped when the text is parsed.

mod commands;
mod particles;
mod properties;
mod spelling;
mod tables;
mod values;
mod writer;

pub(super) use commands::{FOLLOW_SCRIPT, turn_page};
pub(super) use particles::{count_script, edge_script};
pub(super) use spelling::{notes, reference, text};
pub(super) use writer::Owner;

use super::analyze::{Action, Body, Morph, MorphTree, NodeId, Script, Statement};
use super::draft::Draft;
use crate::base::{excerpt, message};
use crate::present::tr;
use spelling::local;
use writer::{Receiver, Writer};

pub(super) fn script<'g>(
    tree: &MorphTree<'g>,
    draft: &mut Draft<'_>,
    owner: Owner,
    script: &Script<'g>,
) -> Vec<String> {
    let mut writer = Writer::new(tree, draft, owner);
    (writer.script, writer.parameter) = (script.name.clone(), script.parameter);
    match &script.body {
        Body::Tiles(statements) => writer.block(statements),
        Body::Smalltalk { source, statements } => {
            writer.block(statements.as_deref().unwrap_or_default());
            // Smalltalk becomes tiles whole or not at all, since it cannot be quoted in parts.
            if statements.is_some() && !writer.has_gap {
                return writer.lines;
            }
            writer.lines.clear();
            let player = &tree[owner.node()].name;
            writer.draft.report(message!("etoys-smalltalk", player = player, name = &script.name));
            writer.write_notes(&tr!("etoys-smalltalk-note"));
            writer.write_notes(source);
        }
    }
    writer.lines
}

/// The expression that a watcher shows, in the World's scope.
pub(super) fn watched(
    tree: &MorphTree<'_>,
    draft: &mut Draft<'_>,
    player: NodeId,
    getter: &str,
) -> Option<String> {
    let receiver = Receiver { text: reference(&tree[player].name), node: Some(player) };
    Writer::new(tree, draft, Owner::Player(MorphTree::WORLD)).get(&receiver, getter, &[])
}

impl<'g> Writer<'_, '_, 'g> {
    fn block(&mut self, statements: &[Statement<'g>]) {
        for statement in statements.iter().take_while(|_| self.tree.graph.spend(1)) {
            let start = self.lines.len();
            if self.statement(statement).is_none() {
                self.lines.truncate(start);
                match statement.tile {
                    Some(tile) => self.keep_as_notes(tile),
                    None => self.has_gap = true,
                }
            }
        }
    }

    fn statement(&mut self, statement: &Statement<'g>) -> Option<()> {
        if let Some(breed) = self.breed_to_loop_over(statement) {
            return self.for_each_particle(breed, |this| this.statement(statement));
        }
        match &statement.action {
            Action::Send(send) => self.command(send)?,
            Action::Assign(how, send) => self.assign(*how, send)?,
            Action::Test { condition, yes, no } => {
                let condition = self.value(condition)?;
                self.nested(format!("if {condition}:"), |this| this.block(yes));
                if !no.is_empty() {
                    self.nested("else:", |this| this.block(no));
                }
            }
            Action::Repeat { count, body } => {
                let count = self.value(count)?;
                self.nested(format!("repeat {count}:"), |this| this.block(body));
            }
            Action::While { condition, body } => {
                let condition = self.value(condition)?;
                self.nested(format!("while {condition}:"), |this| this.block(body));
            }
            Action::Declare(number) => self.write(format!("let {} = 0", local(*number))),
            Action::SetLocal(number, value) => {
                let value = self.value(value)?;
                self.write(format!("{} = {value}", local(*number)));
            }
            Action::Return(None) => self.write("return"),
            Action::Return(Some(value)) => {
                let value = self.value(value)?;
                self.write(format!("return {value}"));
            }
            Action::Unknown => return None,
        }
        Some(())
    }

    fn keep_as_notes(&mut self, tile: Morph<'g>) {
        let (player, wording) = (&self.tree[self.owner.node()].name, tile.wording());
        let line =
            message!("etoys-tile", player = player, name = &self.script, tile = excerpt(&wording));
        self.draft.report(line);
        self.write_notes(&tr!("etoys-tile-note", tile = wording));
    }
}
