//! Translates command tiles.

use super::spelling::{quoted, reference};
use super::tables::{COMMANDS, SCRIPT_COMMANDS, is_about_a_script, look_up};
use super::writer::{Receiver, Writer};
use crate::base::Name;
use crate::etoys::analyze::{MessageSend, Node, Role, Value};
use crate::model::Status;
use crate::present::tr;

/// The script of a recorded path that moves its player along it.
pub(crate) const FOLLOW_SCRIPT: &str = "follow";

pub(crate) fn turn_page(
    book: &str,
    node: Option<&Node<'_>>,
    selector: &str,
) -> Option<Vec<String>> {
    let stops = node.is_some_and(|node| node.morph.property("dontWrapAtEnd").is_true());
    let (tile, end) = match selector {
        "nextPage" => ("next_page", format!("{book}.$page_count")),
        "previousPage" => ("previous_page", "1".to_owned()),
        "revertPage" => return Some(vec![format!("{book}.$revert_page()")]),
        "revertAllPages" => {
            return Some(vec![
                format!("for each in {book}.$contents:"),
                "  each.$revert_page()".into(),
            ]);
        }
        "firstPage" => return Some(vec![format!("{book}.$page_number = 1")]),
        "lastPage" => return Some(vec![format!("{book}.$page_number = {book}.$page_count")]),
        _ => return None,
    };
    Some(match stops {
        true => vec![format!("if {book}.$page_number != {end}:"), format!("  {book}.${tile}()")],
        false => vec![format!("{book}.${tile}()")],
    })
}

impl<'g> Writer<'_, '_, 'g> {
    pub(super) fn command(&mut self, send: &MessageSend<'g>) -> Option<()> {
        let (selector, target) = (&*send.selector, self.receiver(&send.receiver)?);
        let who = &target.text;
        if let Some(script) = self.own_script(&target, selector) {
            let call = self.script_call(&target, &script, send)?;
            self.write(call);
        } else if let Some(done) = self.particle_command(&target, send) {
            done?;
        } else if let Some(tile) = look_up(COMMANDS, selector) {
            let arguments = self.arguments(&send.arguments)?;
            self.write(format!("{who}.${tile}({arguments})"));
        } else if let Some(lines) = turn_page(who, self.node(&target), selector) {
            for line in lines {
                self.write(line);
            }
        } else {
            match &send.arguments[..] {
                [] => self.plain_command(&target, selector)?,
                [argument] => self.command_with(&target, selector, argument)?,
                _ => return None,
            }
        }
        Some(())
    }

    /// Our name for the receiver's script. For an unknown receiver, any family's script will do.
    pub(super) fn own_script(&self, target: &Receiver, selector: &str) -> Option<Name> {
        let script = match target.node {
            Some(id) => self.tree.family(id).scripts.get(selector),
            None => self.tree.families().find_map(|family| family.scripts.get(selector)),
        };
        script.map(|script| script.name.clone())
    }

    pub(super) fn script_call(
        &mut self,
        target: &Receiver,
        script: &Name,
        send: &MessageSend<'g>,
    ) -> Option<String> {
        Some(format!("{}.{}({})", target.text, script.quoted(), self.arguments(&send.arguments)?))
    }

    pub(super) fn script_named(&mut self, target: &Receiver, name: &Value<'g>) -> Option<String> {
        let Value::Text(selector) = name else { return self.value(name) };
        // The status belongs to the breed, even where the line is about one particle.
        let owner = self
            .node(target)
            .filter(|node| node.role == Role::Breed)
            .map(|breed| reference(&breed.name));
        let script = self.own_script(target, selector)?;
        Some(format!("{}.{}", owner.as_ref().unwrap_or(&target.text), script.quoted()))
    }

    fn plain_command(&mut self, target: &Receiver, selector: &str) -> Option<()> {
        let who = &target.text;
        match selector {
            "emptyScript" => {}
            "followPath" => {
                let path = reference(self.tree.paths.get(&target.node?)?);
                self.write(format!("$do({path}.{FOLLOW_SCRIPT})"));
            }
            "stampAndErase" => {
                self.write(format!("{who}.$stamp()"));
                self.write(format!("{who}.$erase()"));
            }
            "clearOwnersPenTrails" => {
                let is_inner_field = self
                    .role(target)
                    .is_some_and(|role| role.is_playfield() && role != Role::World);
                let holder = if is_inner_field { ".$holder" } else { "" };
                self.write(format!("{who}{holder}.$clear_pen_trails()"))
            }
            "unhideHiddenObjects" => self
                .nested(format!("for each in {who}.$contents:"), |this| this.write("each.$show()")),
            "fire" => {
                let id = target.node?;
                let scripts = self.tree.family(id).scripts.values();
                for status in [Status::MouseDown, Status::MouseUp] {
                    for script in scripts.clone().filter(|script| {
                        script.schedule_on(self.tree[id].morph).status() == Some(status)
                    }) {
                        self.write(format!("{who}.{}()", script.name.quoted()));
                    }
                }
                if self.role(target) == Some(Role::Button) {
                    self.write(format!("{who}.{}()", self.tree.press_script(id).quoted()));
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn command_with(
        &mut self,
        target: &Receiver,
        selector: &str,
        argument: &Value<'g>,
    ) -> Option<()> {
        let who = &target.text;
        match (selector, argument) {
            (_, Value::Text(name))
                if is_about_a_script(selector) && self.own_script(target, name).is_none() =>
            {
                self.write_notes(&tr!("etoys-no-such-script-note", name = *name))
            }
            _ if let Some(tile) = look_up(SCRIPT_COMMANDS, selector) => {
                let script = self.script_named(target, argument)?;
                self.write(format!("${tile}({script})"))
            }
            ("tellAllContents:", Value::Text(name)) => {
                self.write(format!("{who}.$tell_contents({})", quoted(name)))
            }
            ("triggerCustomEvent:", Value::Text(event)) => self.trigger(event),
            ("doMenuItem:", Value::Text("send to back")) => {
                self.write(format!("{who}.$go_behind()"))
            }
            ("doMenuItem:", Value::Text("bring to front")) => {
                self.write(format!("{who}.$come_to_front()"))
            }
            ("bounce:", Value::Text("silence")) => self.write(format!("{who}.$bounce()")),
            _ => {
                let argument = self.value(argument)?;
                return self.command_with_text(target, selector, &argument);
            }
        }
        Some(())
    }

    fn command_with_text(
        &mut self,
        target: &Receiver,
        selector: &str,
        argument: &str,
    ) -> Option<()> {
        let who = &target.text;
        match selector {
            "beep:" => self.write(format!("{who}.$make_sound({argument})")),
            "bounce:" => {
                self.nested(format!("if {who}.$obtrudes:"), |this| {
                    this.write(format!("{who}.$make_sound({argument})"))
                });
                self.write(format!("{who}.$bounce()"));
            }
            "turnToward:" | "moveToward:" => {
                let has_speed = target
                    .node
                    .is_some_and(|id| self.tree.family(id).variables.contains_key("speed"));
                let speed = if has_speed { format!("{who}.speed") } else { "5".to_owned() };
                self.nested(format!("if not {who}.$overlaps({argument}):"), |this| {
                    this.write(format!("{who}.$heading = $round({who}.$bearing_to({argument}))"));
                    if selector == "moveToward:" {
                        this.write(format!(
                            "{who}.$forward($min({who}.$distance_to({argument}), {speed}))"
                        ));
                    }
                });
            }
            "append:" | "include:" | "prepend:" => {
                let keeps_numbers =
                    target.node.is_none_or(|id| self.tree.keeps_element_numbers(id));
                let tile = if keeps_numbers == (selector == "prepend:") {
                    "include_first"
                } else {
                    "include"
                };
                self.write(format!("{who}.${tile}({argument})"))
            }
            "goToRightOf:" => {
                self.write(format!("{argument}.$holder.$include({who})"));
                self.write(format!("{who}.$left = {argument}.$right"));
                self.write(format!("{who}.$top += ({argument}.$top + {argument}.$bottom - {who}.$top - {who}.$bottom) / 2"));
            }
            "goto:" => self.write(format!("$go_to_page({argument})")),
            "trailStyleForAllPens:" => self
                .nested(format!("for each in {who}.$contents:"), |this| {
                    this.write(format!("each.$trail_style = {argument}"))
                }),
            _ => return None,
        }
        Some(())
    }

    /// Writes a call to each script that waits for a custom event.
    fn trigger(&mut self, event: &str) {
        let tree = self.tree;
        for id in tree.ids().take_while(|_| tree.graph.spend(1)) {
            for script in tree.family(id).scripts.values().take_while(|_| tree.graph.spend(1)) {
                if script.schedule_on(tree[id].morph).trigger == event {
                    self.write(format!("{}.{}()", reference(&tree[id].name), script.name.quoted()));
                }
            }
        }
    }
}
