//! Translates value tiles.

use super::spelling::{local, quoted, reference};
use super::tables::{FUNCTIONS, look_up};
use super::writer::{Owner, Receiver, Writer};
use crate::base::number;
use crate::etoys::analyze::{MessageSend, Value, key_name};
use crate::etoys::draft::PictureOptions;

impl<'g> Writer<'_, '_, 'g> {
    /// The expression is parenthesized wherever precedence might require it.
    pub(super) fn value(&mut self, value: &Value<'g>) -> Option<String> {
        let written = match value {
            Value::Number(n) if *n < 0.0 => format!("({})", number::exact(*n)),
            Value::Number(n) => number::exact(*n + 0.0),
            Value::Boolean(flag) => flag.to_string(),
            Value::Text(text) => quoted(text),
            Value::Color(color) => color.to_string(),
            Value::Point(at) => format!("[{}, {}]", number::exact(at.x), number::exact(at.y)),
            Value::Picture(form) => {
                let owner = &self.tree[self.owner.node()].name;
                let picture = self.draft.picture(*form, owner, PictureOptions::default())?;
                format!("$picture({})", quoted(&picture))
            }
            Value::Me | Value::Player(_) => self.player(value)?,
            Value::Parameter => self.parameter?.word().to_owned(),
            Value::Local(number) => local(*number),
            Value::MouseIsDown(true) => "me.$mouse_is_down".to_owned(),
            Value::MouseIsDown(false) => "(not me.$mouse_is_down)".to_owned(),
            Value::Function(name, argument) => {
                look_up(FUNCTIONS, name)?.replace("{}", &self.value(argument)?)
            }
            Value::Binary(left, operator, right) => self.binary(left, operator, right)?,
            Value::Send(send) => self.value_send(send)?,
            Value::Unknown => return None,
        };
        self.tree.graph.spend(written.len()).then_some(written)
    }

    fn player(&self, value: &Value<'g>) -> Option<String> {
        let id = self.node_of(value)?;
        let particle = self.particles.iter().find(|(breed, _)| *breed == id);
        Some(match (particle, value, self.owner) {
            (Some((_, particle)), ..) => particle.clone(),
            (_, Value::Me, Owner::Player(_)) => "me".to_owned(),
            _ => reference(&self.tree[id].name),
        })
    }

    fn binary(&mut self, left: &Value<'g>, operator: &str, right: &Value<'g>) -> Option<String> {
        let is_point = |value: &Value<'g>| match value {
            Value::Send(send) => send.selector == "getLocation",
            other => matches!(other, Value::Point(_)),
        };
        let is_key = |operand: &Value<'g>| matches!(operand, Value::Send(operand) if operand.selector == "getLastKeystroke");
        let mut side = |own: &Value<'g>, other| match own {
            Value::Text(key) if is_key(other) => Some(quoted(&key_name(key))),
            _ => self.value(own),
        };
        let (a, b) = (side(left, right)?, side(right, left)?);
        Some(match operator {
            "=" => format!("({a} == {b})"),
            "~=" => format!("({a} != {b})"),
            _ if is_point(left) || is_point(right) => return None,
            "max:" => format!("$max({a}, {b})"),
            "min:" => format!("$min({a}, {b})"),
            "raisedTo:" => format!("$power({a}, {b})"),
            "," => format!("$join({a}, {b})"),
            "isDivisibleBy:" => format!("$divisible_by({a}, {b})"),
            "\\\\" => format!("({a} % {b})"),
            _ => format!("({a} {operator} {b})"),
        })
    }

    pub(super) fn receiver(&mut self, value: &Value<'g>) -> Option<Receiver> {
        let is_player = matches!(
            value,
            Value::Me | Value::Player(_) | Value::Parameter | Value::Local(_) | Value::Send(_)
        );
        Some(Receiver { text: self.value(value).filter(|_| is_player)?, node: self.node_of(value) })
    }

    fn value_send(&mut self, send: &MessageSend<'g>) -> Option<String> {
        let receiver = self.receiver(&send.receiver)?;
        match self.own_script(&receiver, &send.selector) {
            Some(script) => self.script_call(&receiver, &script, send),
            None => self.get(&receiver, &send.selector, &send.arguments),
        }
    }

    pub(super) fn get(
        &mut self,
        target: &Receiver,
        selector: &str,
        arguments: &[Value<'g>],
    ) -> Option<String> {
        if let Some(answer) = self.particle_getter(target, selector, arguments) {
            return answer;
        }
        if arguments.is_empty() {
            return self.read_property(target, selector);
        }
        let (who, arguments) = (&target.text, self.arguments(arguments)?);
        Some(match selector {
            "color:sees:" => format!("{who}.$color_sees({arguments})"),
            "seesColor:" | "isOverColor:" => format!("{who}.$is_over_color({arguments})"),
            "overlaps:" => format!("{who}.$overlaps({arguments})"),
            "overlapsAny:" | "touchesA:" => format!("{who}.$overlaps_any({arguments})"),
            "distanceToPlayer:" => format!("{who}.$distance_to({arguments})"),
            "bearingTo:" => format!("$round({who}.$bearing_to({arguments}))"),
            "bearingFrom:" => format!("$round({arguments}.$bearing_to({who}))"),
            _ => return None,
        })
    }

    pub(super) fn arguments(&mut self, values: &[Value<'g>]) -> Option<String> {
        let written: Option<Vec<_>> = values.iter().map(|value| self.value(value)).collect();
        Some(written?.join(", "))
    }

    /// Converts a value to text, for a slot where Etoys takes anything and we take only text.
    pub(super) fn as_text(&mut self, value: &Value<'g>) -> Option<String> {
        let written = self.value(value)?;
        let is_text = matches!(value, Value::Text(_))
            || matches!(value, Value::Send(send) if send.gives_text);
        Some(if is_text { written } else { format!("$join({written})") })
    }
}
