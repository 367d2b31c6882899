//! Tiles that give a value.

use super::{Receiver, Speaker, Writer, reference, text};
use crate::base::number;
use crate::etoys::draft::Showing;
use crate::etoys::survey::{Send, Value, key_name};

/// Etoys' functions. Each `_` is the argument.
const FUNCTIONS: &[(&str, &str)] = &[
    ("abs", "$abs(_)"),
    ("arcTan", "$radians($atan(_))"),
    ("cos", "$cos($degrees(_))"),
    ("cubeRoot", "($sign(_) * $power($abs(_), 1 / 3))"),
    ("cubed", "$power(_, 3)"),
    ("degreeArcTan", "$atan(_)"),
    ("degreeCos", "$cos(_)"),
    ("degreeSin", "$sin(_)"),
    ("degreeTan", "$tan(_)"),
    ("degreesToRadians", "$radians(_)"),
    ("exp", "$exp(_)"),
    ("grouped", "_"),
    ("negated", "(-_)"),
    ("radiansToDegrees", "$degrees(_)"),
    ("random", "$random(_)"),
    ("rounded", "$round(_)"),
    ("safeFactorial", "$factorial($truncate(_))"),
    ("safeLn", "$ln(_)"),
    ("safeLog", "$log(_)"),
    ("safeSquareRoot", "$sqrt(_)"),
    ("sign", "$sign(_)"),
    ("sin", "$sin($degrees(_))"),
    ("squared", "$power(_, 2)"),
    ("tan", "$tan($degrees(_))"),
    ("truncated", "$truncate(_)"),
];

pub(super) fn quoted(etoys: &str) -> String {
    serde_json::Value::from(text(etoys)).to_string()
}

impl<'g> Writer<'_, '_, 'g> {
    /// It has brackets wherever it might need them.
    pub(super) fn value(&mut self, value: &Value<'g>) -> Option<String> {
        let written = match value {
            Value::Number(it) if *it < 0.0 => format!("({})", number::exact(*it)),
            Value::Number(it) => number::exact(*it + 0.0),
            Value::Boolean(it) => it.to_string(),
            Value::Text(it) => quoted(it),
            Value::Color(it) => it.to_string(),
            Value::Point(it) => format!("[{}, {}]", number::exact(it.x), number::exact(it.y)),
            Value::Picture(form) => {
                let owner = &self.cast[self.speaker.owner()].name;
                format!(
                    "$picture({})",
                    quoted(&self.draft.picture(*form, owner, Showing::default())?)
                )
            }
            Value::Me | Value::Player(_) => self.player(value)?,
            Value::Parameter => self.parameter?.word().to_owned(),
            Value::MouseIsDown(true) => "me.$mouse_is_down".to_owned(),
            Value::MouseIsDown(false) => "(not me.$mouse_is_down)".to_owned(),
            Value::Function(name, argument) => {
                let (_, pattern) = FUNCTIONS.iter().find(|(known, _)| known == name)?;
                pattern.replace('_', &self.value(argument)?)
            }
            Value::Binary(left, operator, right) => self.binary(left, operator, right)?,
            Value::Send(send) => self.question(send)?,
            Value::Unknown => return None,
        };
        self.cast.graph.spend(written.len()).then_some(written)
    }

    fn player(&self, value: &Value<'g>) -> Option<String> {
        let id = self.known(value)?;
        let particle = self.particles.iter().find(|(breed, _)| *breed == id);
        Some(match (particle, value, self.speaker) {
            (Some((_, particle)), ..) => particle.clone(),
            (_, Value::Me, Speaker::Player(_)) => "me".to_owned(),
            _ => reference(&self.cast[id].name),
        })
    }

    fn binary(&mut self, left: &Value<'g>, operator: &str, right: &Value<'g>) -> Option<String> {
        let is_point = |it: &Value<'g>| match it {
            Value::Send(send) => send.selector == "getLocation",
            other => matches!(other, Value::Point(_)),
        };
        let is_key =
            |it: &Value<'g>| matches!(it, Value::Send(it) if it.selector == "getLastKeystroke");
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
            "isDivisibleBy:" => format!("$divisible_by({a}, {b})"),
            "\\\\" => format!("({a} % {b})"),
            _ => format!("({a} {operator} {b})"),
        })
    }

    fn question(&mut self, send: &Send<'g>) -> Option<String> {
        let receiver = self.receiver(&send.receiver)?;
        self.get(&receiver, send.selector, &send.arguments)
    }

    pub(super) fn get(
        &mut self,
        of: &Receiver,
        selector: &str,
        arguments: &[Value<'g>],
    ) -> Option<String> {
        if let Some(answer) = self.ask_particles(of, selector, arguments) {
            return answer;
        }
        if arguments.is_empty() {
            return self.read_property(of, selector);
        }
        let (who, arguments) = (&of.text, self.arguments(arguments)?);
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
        let written: Option<Vec<_>> = values.iter().map(|it| self.value(it)).collect();
        Some(written?.join(", "))
    }

    /// For a slot that takes only texts, where Etoys takes anything.
    pub(super) fn as_text(&mut self, value: &Value<'g>) -> Option<String> {
        let written = self.value(value)?;
        let is_text =
            matches!(value, Value::Text(_)) || matches!(value, Value::Send(it) if it.gives_text);
        Some(if is_text { written } else { format!("$join({written})") })
    }
}
