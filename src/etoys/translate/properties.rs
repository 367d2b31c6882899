//! Reading and setting variables and built-in properties.

use super::values::quoted;
use super::{Receiver, Writer, getter_for};
use crate::base::Name;
use crate::etoys::survey::{Role, Send, Value, key_name};
use crate::model::{Assignment, Type};
use crate::tiles;

/// Etoys' name and ours, where the meaning is the same.
const ALIKE: &[(&str, &str)] = &[
    ("alpha", "alpha"),
    ("backgroundColor", "background_color"),
    ("blue", "blue"),
    ("borderColor", "border_color"),
    ("borderWidth", "border_width"),
    ("bottom", "bottom"),
    ("brightness", "brightness"),
    ("brightnessUnder", "brightness_under"),
    ("characters", "characters"),
    ("color", "color"),
    ("colorUnder", "color_under"),
    ("count", "item_count"),
    ("cursor", "cursor"),
    ("distance", "distance"),
    ("dotSize", "dot_size"),
    ("dropEnabled", "accepts_drops"),
    ("firstElement", "first_element"),
    ("forwardDirection", "forward_direction"),
    ("graphic", "graphic"),
    ("graphicAtCursor", "graphic_at_cursor"),
    ("green", "green"),
    ("hasPenTrails", "has_pen_trails"),
    ("heading", "heading"),
    ("headingTheta", "heading_theta"),
    ("height", "length"),
    ("holder", "holder"),
    ("hue", "hue"),
    ("isLocked", "locked"),
    ("isUnderMouse", "is_under_mouse"),
    ("label", "characters"),
    ("lastKeystroke", "last_key"),
    ("left", "left"),
    ("leftRight", "left_right"),
    ("length", "length"),
    ("lineIsCurved", "curved"),
    ("luminanceUnder", "luminance_under"),
    ("maxVal", "max_value"),
    ("minVal", "min_value"),
    ("numberAtCursor", "number_at_cursor"),
    ("numberOfPages", "page_count"),
    ("numericValue", "numeric_value"),
    ("obtrudes", "obtrudes"),
    ("pageNumber", "page_number"),
    ("pasteUpCursor", "cursor"),
    ("penColor", "pen_color"),
    ("penDown", "pen_down"),
    ("penSize", "pen_size"),
    ("pixelsPerPatch", "scale_factor"),
    ("radialGradientFill", "radial_fill"),
    ("red", "red"),
    ("right", "right"),
    ("roundedCorners", "rounded_corners"),
    ("saturation", "saturation"),
    ("saturationUnder", "saturation_under"),
    ("scaleFactor", "scale_factor"),
    ("secondColor", "second_color"),
    ("sectorAngle", "sector_angle"),
    ("theta", "theta"),
    ("timer", "timer"),
    ("top", "top"),
    ("trailStyle", "trail_style"),
    ("truncate", "whole_numbers"),
    ("turtleVisible", "visible"),
    ("upDown", "up_down"),
    ("useGradientFill", "gradient_fill"),
    ("valueAtCursor", "player_at_cursor"),
    ("width", "width"),
    ("x", "x"),
    ("xOnGraph", "x"),
    ("y", "y"),
    ("yOnGraph", "y"),
];

impl<'g> Writer<'_, '_, 'g> {
    /// The receiver's variable that a getter reads. If the receiver is not known, anybody's.
    fn variable(&self, of: &Receiver, getter: &str) -> Option<(Name, Type)> {
        let is_it =
            |name: &str| self.cast.graph.spend(1 + name.len() / 4) && getter_for(name) == getter;
        let mut troupes = match of.member {
            Some(id) => vec![self.cast.troupe(id)],
            None => self.cast.troupes().collect(),
        };
        let own = troupes.drain(..).flat_map(|it| &it.variables).find(|(name, _)| is_it(name));
        own.map(|(_, it)| (it.name.clone(), it.holds)).or_else(|| {
            let (name, value) = self.member(of)?.settings.iter().find(|(name, _)| is_it(name))?;
            Some((Name::new(name), if value.is_string() { Type::Text } else { Type::Number }))
        })
    }

    fn built_in(&self, of: &Receiver, getter: &str) -> Option<&'static str> {
        match (getter, self.role(of)) {
            ("getCursor", Some(Role::Text)) => None,
            ("getColor", Some(Role::Button)) => Some("background_color"),
            ("getAngle", Some(Role::Sector)) => Some("sector_angle"),
            ("getAngle", Some(Role::Joystick)) => Some("angle"),
            // A few tests have no "get".
            _ => ALIKE
                .iter()
                .find(|(it, _)| *it == getter || getter_for(it) == getter)
                .map(|it| it.1),
        }
    }

    pub(super) fn read_property(&mut self, of: &Receiver, getter: &str) -> Option<String> {
        let who = &of.text;
        if let Some((name, _)) = self.variable(of, getter) {
            return Some(format!("{who}.{}", name.quoted()));
        }
        let letters = format!("{who}.$characters");
        Some(match (getter, self.role(of)) {
            ("getNewClone", _) => format!("{who}.$copy()"),
            ("getLocation", _) => format!("[$round({who}.$x), $round({who}.$y)]"),
            ("getHue", _) => format!("(180 - (540 - {who}.$hue) % 360)"),
            ("getIndexInOwner", _) => self.element_number(of, &format!("{who}.$element_number")),
            ("getMouseX" | "getMouseY", _) => self.mouse(of, getter == "getMouseX"),
            ("getKeyIsPressed", _) => format!("me.$key_is_down({who}.currentKey)"),
            ("getAmount", Some(Role::Joystick)) => format!("({who}.$amount * 4)"),
            ("getRadius", Some(Role::Sector)) => format!("({who}.$width / 2)"),
            ("getCount", Some(Role::Text)) => format!("$size({letters})"),
            ("getFirstCharacter", _) => format!("{letters}[1]"),
            ("getLastCharacter", _) => format!("{letters}[$size({letters})]"),
            ("getAllButFirstCharacter", _) => format!("$slice({letters}, 2, $size({letters}))"),
            _ => format!("{who}.${}", self.built_in(of, getter)?),
        })
    }

    fn counts_from_the_back(&self, element: &Receiver) -> bool {
        let container = self.member(element).and_then(|it| it.container);
        container.is_some_and(|it| !self.cast.keeps_element_numbers(it))
    }

    /// From Etoys' number to ours, or the other way.
    fn element_number(&self, element: &Receiver, number: &str) -> String {
        match self.counts_from_the_back(element) {
            true => format!("({}.$holder.$item_count + 1 - {number})", element.text),
            false => number.to_owned(),
        }
    }

    /// Etoys gives the pointer in the playfield's own coordinates, and we in those around it.
    fn mouse(&self, of: &Receiver, is_across: bool) -> String {
        let (who, (axis, edge)) =
            (&of.text, if is_across { ("x", "left") } else { ("y", "bottom") });
        match self.member(of).filter(|it| it.role.is_playfield() && it.role != Role::World) {
            Some(field) if field.morph.property("originAtCenter").is_true() => {
                format!("({who}.$mouse_{axis} - {who}.${axis})")
            }
            Some(_) => format!("({who}.$mouse_{axis} - {who}.${edge})"),
            None => format!("{who}.$mouse_{axis}"),
        }
    }

    pub(super) fn assign(&mut self, how: Assignment, send: &Send<'g>) -> Option<()> {
        let of = self.receiver(&send.receiver)?;
        if let Some(done) = self.assign_for_particles(&of, how, send) {
            return done;
        }
        let [value] = &send.arguments[..] else { return None };
        self.set(&of, send.selector, how, value)
    }

    pub(super) fn set(
        &mut self,
        of: &Receiver,
        property: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<()> {
        let (who, getter, sign) = (&of.text, getter_for(property), how.word());
        if let Some((name, holds)) = self.variable(of, &getter) {
            let value = match (holds, value) {
                (Type::Text, Value::Text(key)) if property == "currentKey" => {
                    quoted(&key_name(key))
                }
                (Type::Text, _) => self.as_text(value)?,
                (Type::Script, _) => self.script_named(of, value)?,
                (Type::List, _) if how != Assignment::Set => return None,
                _ => self.value(value)?,
            };
            self.write(format!("{who}.{} {sign} {value}", name.quoted()));
            return Some(());
        }
        match (property, how, value) {
            ("indexInOwner", Assignment::Set, &Value::Number(1.0))
                if self.counts_from_the_back(of) =>
            {
                self.write(format!("{who}.$come_to_front()"))
            }
            ("indexInOwner", ..) => {
                let number = self.result(of, &getter, how, value)?;
                self.write(format!("{who}.$element_number = {}", self.element_number(of, &number)))
            }
            ("location", ..) => {
                let value = self.value(value)?;
                let place = self.remember("place", &value);
                self.write(format!("{who}.$x {sign} {place}[1]"));
                self.write(format!("{who}.$y {sign} {place}[2]"));
            }
            ("radius", ..) => {
                let radius = self.result(of, &getter, how, value)?;
                self.write(format!("{who}.$width = 2 * {radius}"));
                self.write(format!("{who}.$length = {who}.$width"));
            }
            ("rotationStyle", _, Value::Text(style)) => {
                self.write(format!("{who}.$rotation_style = {}", quoted(&style.replace(' ', "_"))))
            }
            // A text keeps two decimal places.
            ("numericValue", ..)
                if self.role(of) == Some(Role::Text)
                    && !matches!(value, Value::Number(it) if it.fract() == 0.0) =>
            {
                let number = self.result(of, &getter, how, value)?;
                self.write(format!("{who}.$numeric_value = $round({number} * 100) / 100"))
            }
            _ => return self.set_built_in(of, self.built_in(of, &getter)?, how, value),
        }
        Some(())
    }

    fn set_built_in(
        &mut self,
        of: &Receiver,
        name: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<()> {
        let (who, property) = (&of.text, tiles::get(tiles::named(name)?).property()?);
        if !property.is_writable() {
            return None;
        }
        let value =
            if property.holds == Type::Text { self.as_text(value) } else { self.value(value) }?;
        // Etoys resizes from the top left corner, and we about the rotation centre.
        let is_upright =
            self.member(of).is_none_or(|it| it.frame.turn == 0.0 && it.role != Role::World);
        let edge = match name {
            "length" if is_upright => Some("top"),
            "width" if is_upright => Some("left"),
            _ => None,
        };
        let kept = edge
            .map(|edge| (edge, self.remember(&format!("old_{edge}"), &format!("{who}.${edge}"))));
        self.write(format!("{who}.${name} {} {value}", how.word()));
        kept.into_iter().for_each(|(edge, old)| self.write(format!("{who}.${edge} = {old}")));
        Some(())
    }

    /// What a property is to become, in Etoys' terms.
    pub(super) fn result(
        &mut self,
        of: &Receiver,
        getter: &str,
        how: Assignment,
        value: &Value<'g>,
    ) -> Option<String> {
        let value = self.value(value)?;
        match how.operator() {
            Some(operator) => {
                Some(format!("({} {} {value})", self.get(of, getter, &[])?, operator.word()))
            }
            None => Some(value),
        }
    }
}
