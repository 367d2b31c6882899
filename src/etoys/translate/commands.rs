//! Tiles that do something.

use super::values::quoted;
use super::{Receiver, Writer, reference};
use crate::base::Name;
use crate::etoys::survey::{Member, Role, Send, Value};
use crate::model::Status;
use crate::present::tr;

/// Etoys' selector and our tile, where the arguments and the meaning are the same.
const ALIKE: &[(&str, &str)] = &[
    ("appendCharacters:", "append_characters"),
    ("appendString:", "append_characters"),
    ("clearTurtleTrails", "clear_pen_trails"),
    ("comeToFront", "come_to_front"),
    ("die", "erase"),
    ("erase", "erase"),
    ("flipLeftRight", "flip_left_right"),
    ("flipTopBottom", "flip_up_down"),
    ("flipUpDown", "flip_up_down"),
    ("forward:", "forward"),
    ("goBehind", "go_behind"),
    ("hide", "hide"),
    ("includeAtCursor:", "include_at_cursor"),
    ("liftAllPens", "lift_all_pens"),
    ("lowerAllPens", "lower_all_pens"),
    ("playSound:", "play_tone"),
    ("removeAll", "remove_all"),
    ("roundUpStrays", "round_up_strays"),
    ("sayNumber:", "say"),
    ("sayText:", "say"),
    ("show", "show"),
    ("shuffleContents", "shuffle_contents"),
    ("stamp", "stamp"),
    ("stopSayingOrThinking", "stop_saying"),
    ("stopSound", "stop_sound"),
    ("thinkNumber:", "think"),
    ("thinkText:", "think"),
    ("turn:", "turn"),
    ("wearCostumeOf:", "look_like"),
    ("wrap", "wrap"),
];

/// Those whose argument is the name of one of the receiver's scripts.
const ABOUT_A_SCRIPT: &[(&str, &str)] = &[
    ("doScript:", "do"),
    ("pauseAll:", "pause_all"),
    ("pauseScript:", "pause_script"),
    ("startAll:", "start_all"),
    ("startScript:", "start_script"),
    ("stopAll:", "stop_all"),
    ("stopScript:", "stop_script"),
    ("tellAllSiblings:", "tell_siblings"),
    ("tellSelfAndAllSiblings:", "tell_all"),
];

pub(super) fn is_about_a_script(selector: &str) -> bool {
    ours(ABOUT_A_SCRIPT, selector).is_some()
}

fn ours(table: &[(&str, &'static str)], selector: &str) -> Option<&'static str> {
    table.iter().find(|(etoys, _)| *etoys == selector).map(|(_, ours)| *ours)
}

pub(crate) fn turn_page(
    book: &str,
    member: Option<&Member<'_>>,
    selector: &str,
) -> Option<Vec<String>> {
    let stops = member.is_some_and(|it| it.morph.property("dontWrapAtEnd").is_true());
    let (tile, end) = match selector {
        "nextPage" => ("next_page", format!("{book}.$page_count")),
        "previousPage" => ("previous_page", "1".to_owned()),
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
    pub(super) fn command(&mut self, send: &Send<'g>) -> Option<()> {
        let (selector, of) = (send.selector, self.receiver(&send.receiver)?);
        let who = &of.text;
        if let Some(script) = self.own_script(&of, selector) {
            let arguments = self.arguments(&send.arguments)?;
            self.write(format!("{who}.{}({arguments})", script.quoted()));
        } else if let Some(done) = self.tell_particles(&of, send) {
            done?;
        } else if let Some(tile) = ours(ALIKE, selector) {
            let arguments = self.arguments(&send.arguments)?;
            self.write(format!("{who}.${tile}({arguments})"));
        } else if let Some(lines) = turn_page(who, self.member(&of), selector) {
            lines.into_iter().for_each(|line| self.write(line));
        } else {
            match &send.arguments[..] {
                [] => self.plain_command(&of, selector)?,
                [argument] => self.command_with(&of, selector, argument)?,
                _ => return None,
            }
        }
        Some(())
    }

    /// If the receiver is not known, anybody's script.
    fn own_script(&self, of: &Receiver, selector: &str) -> Option<Name> {
        let script = match of.member {
            Some(id) => self.cast.troupe(id).scripts.get(selector),
            None => self.cast.troupes().find_map(|it| it.scripts.get(selector)),
        };
        script.map(|it| it.name.clone())
    }

    pub(super) fn script_named(&mut self, of: &Receiver, name: &Value<'g>) -> Option<String> {
        let Value::Text(selector) = name else { return self.value(name) };
        // A breed has the status, even where the line is about one particle.
        let owner =
            self.member(of).filter(|it| it.role == Role::Breed).map(|it| reference(&it.name));
        let script = self.own_script(of, selector)?;
        Some(format!("{}.{}", owner.as_ref().unwrap_or(&of.text), script.quoted()))
    }

    fn plain_command(&mut self, of: &Receiver, selector: &str) -> Option<()> {
        let who = &of.text;
        match selector {
            "emptyScript" => {}
            "stampAndErase" => {
                ["stamp", "erase"].iter().for_each(|it| self.write(format!("{who}.${it}()")))
            }
            "clearOwnersPenTrails" => {
                let is_inner_field =
                    self.role(of).is_some_and(|it| it.is_playfield() && it != Role::World);
                let holder = if is_inner_field { ".$holder" } else { "" };
                self.write(format!("{who}{holder}.$clear_pen_trails()"))
            }
            "unhideHiddenObjects" => {
                self.nested(format!("for each in {who}.$contents:"), |it| it.write("each.$show()"))
            }
            "fire" => {
                let id = of.member?;
                let scripts = self.cast.troupe(id).scripts.values();
                for status in [Status::MouseDown, Status::MouseUp] {
                    for script in scripts
                        .clone()
                        .filter(|it| it.running_on(self.cast[id].morph).status() == Some(status))
                    {
                        self.write(format!("{who}.{}()", script.name.quoted()));
                    }
                }
                if self.role(of) == Some(Role::Button) {
                    self.write(format!("{who}.{}()", self.cast.press_script(id).quoted()));
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn command_with(&mut self, of: &Receiver, selector: &str, argument: &Value<'g>) -> Option<()> {
        let who = &of.text;
        match (selector, argument) {
            (_, Value::Text(name))
                if is_about_a_script(selector) && self.own_script(of, name).is_none() =>
            {
                self.write_notes(&tr!("etoys-no-such-script-note", name = *name))
            }
            _ if let Some(tile) = ours(ABOUT_A_SCRIPT, selector) => {
                let script = self.script_named(of, argument)?;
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
                return self.command_with_text(of, selector, &argument);
            }
        }
        Some(())
    }

    fn command_with_text(&mut self, of: &Receiver, selector: &str, argument: &str) -> Option<()> {
        let who = &of.text;
        match selector {
            "beep:" => self.write(format!("{who}.$make_sound({argument})")),
            "bounce:" => {
                self.nested(format!("if {who}.$obtrudes:"), |it| {
                    it.write(format!("{who}.$make_sound({argument})"))
                });
                self.write(format!("{who}.$bounce()"));
            }
            "turnToward:" | "moveToward:" => {
                let has_speed = of
                    .member
                    .is_some_and(|id| self.cast.troupe(id).variables.contains_key("speed"));
                let speed = if has_speed { format!("{who}.speed") } else { "5".to_owned() };
                self.nested(format!("if not {who}.$overlaps({argument}):"), |it| {
                    it.write(format!("{who}.$heading = $round({who}.$bearing_to({argument}))"));
                    if selector == "moveToward:" {
                        it.write(format!(
                            "{who}.$forward($min({who}.$distance_to({argument}), {speed}))"
                        ));
                    }
                });
            }
            "append:" | "include:" | "prepend:" => {
                let keeps_numbers = of.member.is_none_or(|id| self.cast.keeps_element_numbers(id));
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
            "goto:" => self.write(format!("{who}.$page_number = {argument}.$element_number")),
            "trailStyleForAllPens:" => self.nested(format!("for each in {who}.$contents:"), |it| {
                it.write(format!("each.$trail_style = {argument}"))
            }),
            _ => return None,
        }
        Some(())
    }

    /// Calls each script that waits for an event of the project's own.
    fn trigger(&mut self, event: &str) {
        let cast = self.cast;
        for id in cast.ids().take_while(|_| cast.graph.spend(1)) {
            for script in cast.troupe(id).scripts.values().take_while(|_| cast.graph.spend(1)) {
                if script.running_on(cast[id].morph).trigger == event {
                    self.write(format!("{}.{}()", reference(&cast[id].name), script.name.quoted()));
                }
            }
        }
    }
}
