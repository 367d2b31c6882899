//! Translates reads of, and assignments to, variables and built-in properties.

use super::spelling::quoted;
use super::tables::PROPERTIES;
use super::writer::{Receiver, Writer};
use crate::base::Name;
use crate::etoys::analyze::{MessageSend, Role, Value, getter_for, key_name};
use crate::model::{Assignment, Type};
use crate::tiles;

impl<'g> Writer<'_, '_, 'g> {
    /// The variable that a getter reads. For an unknown receiver, any family's variable will do.
    fn variable(&self, target: &Receiver, getter: &str) -> Option<(Name, Type)> {
        let matches_getter =
            |name: &str| self.tree.graph.spend(1 + name.len() / 4) && getter_for(name) == getter;
        let mut families = match target.node {
            Some(id) => vec![self.tree.family(id)],
            None => self.tree.families().collect(),
        };
        let own = families
            .drain(..)
            .flat_map(|family| &family.variables)
            .find(|(name, _)| matches_getter(name));
        own.map(|(_, variable)| (variable.name.clone(), variable.holds)).or_else(|| {
            let (name, value) =
                self.node(target)?.settings.iter().find(|(name, _)| matches_getter(name))?;
            Some((Name::new(name), if value.is_string() { Type::Text } else { Type::Number }))
        })
    }

    fn built_in(&self, target: &Receiver, getter: &str) -> Option<&'static str> {
        match (getter, self.role(target)) {
            ("getCursor", Some(Role::Text)) => None,
            ("getColor", Some(Role::Button)) => Some("background_color"),
            ("getAngle", Some(Role::Sector)) => Some("sector_angle"),
            ("getAngle", Some(Role::Joystick)) => Some("angle"),
            // A few boolean getters have no "get" prefix.
            _ => PROPERTIES
                .iter()
                .find(|(name, _)| *name == getter || getter_for(name) == getter)
                .map(|&(_, ours)| ours),
        }
    }

    pub(super) fn read_property(&mut self, target: &Receiver, getter: &str) -> Option<String> {
        let who = &target.text;
        if let Some((name, _)) = self.variable(target, getter) {
            return Some(format!("{who}.{}", name.quoted()));
        }
        let letters = format!("{who}.$characters");
        Some(match (getter, self.role(target)) {
            ("getNewClone", _) => format!("{who}.$copy()"),
            ("getLocation", _) => format!("[$round({who}.$x), $round({who}.$y)]"),
            ("getHue", _) => format!("(180 - (540 - {who}.$hue) % 360)"),
            ("getIndexInOwner", _) => {
                self.element_number(target, &format!("{who}.$element_number"))
            }
            ("getMouseX" | "getMouseY", _) => self.mouse(target, getter == "getMouseX"),
            ("getKeyIsPressed", _) => format!("me.$key_is_down({who}.currentKey)"),
            ("getAmount", Some(Role::Joystick)) => format!("({who}.$amount * 4)"),
            ("getRadius", Some(Role::Sector)) => format!("({who}.$width / 2)"),
            ("getCount", Some(Role::Text)) => format!("$size({letters})"),
            ("getFirstCharacter", _) => format!("{letters}[1]"),
            ("getLastCharacter", _) => format!("{letters}[$size({letters})]"),
            ("getAllButFirstCharacter", _) => format!("$slice({letters}, 2, $size({letters}))"),
            _ => format!("{who}.${}", self.built_in(target, getter)?),
        })
    }

    fn counts_from_the_back(&self, element: &Receiver) -> bool {
        let container = self.node(element).and_then(|node| node.container);
        container.is_some_and(|container| !self.tree.keeps_element_numbers(container))
    }

    /// Converts an element number from Etoys' order to ours, or back.
    fn element_number(&self, element: &Receiver, number: &str) -> String {
        match self.counts_from_the_back(element) {
            true => format!("({}.$holder.$item_count + 1 - {number})", element.text),
            false => number.to_owned(),
        }
    }

    /// Etoys gives the pointer in the playfield's own coordinates, and we in its container's.
    fn mouse(&self, target: &Receiver, is_across: bool) -> String {
        let (who, (axis, edge)) =
            (&target.text, if is_across { ("x", "left") } else { ("y", "bottom") });
        match self.node(target).filter(|node| node.role.is_playfield() && node.role != Role::World)
        {
            Some(field) if field.morph.property("originAtCenter").is_true() => {
                format!("({who}.$mouse_{axis} - {who}.${axis})")
            }
            Some(_) => format!("({who}.$mouse_{axis} - {who}.${edge})"),
            None => format!("{who}.$mouse_{axis}"),
        }
    }

    pub(super) fn assign(&mut self, how: Assignment, send: &MessageSend<'g>) -> Option<()> {
        let target = self.receiver(&send.receiver)?;
        if let Some(done) = self.particle_assignment(&target, how, send) {
            return done;
        }
        let [value] = &send.arguments[..] else { return None };
        self.set(&target, &send.selector, how, value)
    }

    pub(super) fn set(
        &mut self,
        target: &Receiver,
        property: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<()> {
        let (who, getter, sign) = (&target.text, getter_for(property), how.word());
        if let Some((name, holds)) = self.variable(target, &getter) {
            let value = match (holds, value) {
                (Type::Text, Value::Text(key)) if property == "currentKey" => {
                    quoted(&key_name(key))
                }
                (Type::Text, _) => self.as_text(value)?,
                (Type::Script, _) => self.script_named(target, value)?,
                (Type::List, _) if how != Assignment::Set => return None,
                _ => self.value(value)?,
            };
            self.write(format!("{who}.{} {sign} {value}", name.quoted()));
            return Some(());
        }
        match (property, how, value) {
            ("indexInOwner", Assignment::Set, &Value::Number(1.0))
                if self.counts_from_the_back(target) =>
            {
                self.write(format!("{who}.$come_to_front()"))
            }
            ("indexInOwner", ..) => {
                let number = self.assigned_value(target, &getter, how, value)?;
                self.write(format!(
                    "{who}.$element_number = {}",
                    self.element_number(target, &number)
                ))
            }
            ("location", ..) => {
                let value = self.value(value)?;
                let place = self.bind_local("place", &value);
                self.write(format!("{who}.$x {sign} {place}[1]"));
                self.write(format!("{who}.$y {sign} {place}[2]"));
            }
            ("radius", ..) => {
                let radius = self.assigned_value(target, &getter, how, value)?;
                self.write(format!("{who}.$width = 2 * {radius}"));
                self.write(format!("{who}.$length = {who}.$width"));
            }
            ("rotationStyle", _, Value::Text(style)) => {
                self.write(format!("{who}.$rotation_style = {}", quoted(&style.replace(' ', "_"))))
            }
            // A text keeps two decimal places.
            ("numericValue", ..)
                if self.role(target) == Some(Role::Text)
                    && !matches!(value, Value::Number(n) if n.fract() == 0.0) =>
            {
                let number = self.assigned_value(target, &getter, how, value)?;
                self.write(format!("{who}.$numeric_value = $round({number} * 100) / 100"))
            }
            _ => return self.set_built_in(target, self.built_in(target, &getter)?, how, value),
        }
        Some(())
    }

    fn set_built_in(
        &mut self,
        target: &Receiver,
        name: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<()> {
        let (who, property) = (&target.text, tiles::get(tiles::named(name)?).property()?);
        if !property.is_writable() {
            return None;
        }
        let value =
            if property.holds == Type::Text { self.as_text(value) } else { self.value(value) }?;
        // Etoys resizes from the top left corner, and we about the rotation centre.
        let is_upright =
            self.node(target).is_none_or(|node| node.frame.turn == 0.0 && node.role != Role::World);
        let edge = match name {
            "length" if is_upright => Some("top"),
            "width" if is_upright => Some("left"),
            _ => None,
        };
        let kept = edge
            .map(|edge| (edge, self.bind_local(&format!("old_{edge}"), &format!("{who}.${edge}"))));
        self.write(format!("{who}.${name} {} {value}", how.word()));
        if let Some((edge, old)) = kept {
            self.write(format!("{who}.${edge} = {old}"));
        }
        Some(())
    }

    /// The expression for a property's value after an assignment, in Etoys' terms.
    pub(super) fn assigned_value(
        &mut self,
        target: &Receiver,
        getter: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<String> {
        let value = self.value(value)?;
        match how.operator() {
            Some(operator) => {
                Some(format!("({} {} {value})", self.get(target, getter, &[])?, operator.word()))
            }
            None => Some(value),
        }
    }
}
