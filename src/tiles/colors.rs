//! Colours, their parts, and how a shape is filled.

use super::tile::look_property;
use super::{Acting, Category::Looks, Tile};
use crate::base::{Color, limits};
use crate::model::{Kind, Outcome, Slot, Type, Value};

const PERCENTS: &[(Slot, &str)] =
    &[(Slot::NUMBER, "100"), (Slot::NUMBER, "50"), (Slot::NUMBER, "0")];
const SHADE: &[(Slot, &str)] = &[(Slot::NUMBER, "120"), (Slot::NUMBER, "80"), (Slot::NUMBER, "90")];
const SIDE: f64 = limits::SIDE as f64;

macro_rules! channel {
    ($name:ident) => {
        Looks
            .property(stringify!($name), Type::Number, |it, _| {
                Ok(Value::Number(Color::percent(it.look().color.$name)))
            })
            .written(|it, value| {
                recolor(
                    it,
                    Color { $name: Color::channel(value.as_number()?), ..it.player().look.color },
                )
            })
            .offered_to(is_drawn)
    };
}

macro_rules! shade {
    ($name:literal, $index:literal) => {
        Looks
            .property($name, Type::Number, |it, _| {
                Ok(Value::Number(it.look().color.to_hsb()[$index]))
            })
            .written(|it, value| reshade(it, $index, value.as_number()?))
            .offered_to(is_drawn)
    };
}

pub(super) const TILES: &[Tile] = &[
    look_property!(Looks, color: Color).offered_to(is_drawn),
    look_property!(Looks, border_color: Color).offered_to(is_drawn),
    look_property!(Looks, border_width: Number in 0.0, SIDE).offered_to(is_drawn),
    look_property!(Looks, rounded_corners: Boolean).offered_to(is_box),
    look_property!(Looks, gradient_fill: Boolean).offered_to(can_be_shaded),
    look_property!(Looks, radial_fill: Boolean).offered_to(can_be_shaded),
    look_property!(Looks, second_color: Color).offered_to(is_filled),
    channel!(red),
    channel!(green),
    channel!(blue),
    channel!(alpha),
    shade!("hue", 0),
    shade!("saturation", 1),
    shade!("brightness", 2),
    Looks.reporter("rgb", PERCENTS, Slot::COLOR, |_, args| {
        let [red, green, blue] = three_numbers(args)?.map(Color::channel);
        Ok(Value::Color(Color { red, green, blue, alpha: 255 }))
    }),
    Looks.reporter("hsb", SHADE, Slot::COLOR, |_, args| {
        let [hue, saturation, brightness] = three_numbers(args)?;
        Ok(Value::Color(Color::from_hsb(hue, saturation, brightness)))
    }),
];

/// Whether it is drawn from its colours rather than from a picture.
fn is_drawn(kind: Kind) -> bool {
    kind != Kind::Sketch
}

fn can_be_shaded(kind: Kind) -> bool {
    is_filled(kind) && kind != Kind::Grid
}

fn is_filled(kind: Kind) -> bool {
    is_drawn(kind) && !kind.is_control()
}

fn is_box(kind: Kind) -> bool {
    use Kind::{Ellipse, Polygon, Sector, Sketch, Star, World};
    !matches!(kind, World | Sketch | Ellipse | Polygon | Star | Sector)
}

fn recolor(it: &mut Acting<'_>, color: Color) -> Outcome {
    if it.player().look.color != color {
        it.world[it.me].look_mut().color = color;
    }
    Ok(())
}

/// Sets one of hue, saturation and brightness.
fn reshade(it: &mut Acting<'_>, part: usize, value: f64) -> Outcome {
    let old = it.player().look.color;
    let mut hsb = old.to_hsb();
    hsb[part] = value;
    recolor(it, Color { alpha: old.alpha, ..Color::from_hsb(hsb[0], hsb[1], hsb[2]) })
}

fn three_numbers(args: &[Value]) -> Outcome<[f64; 3]> {
    Ok([args[0].as_number()?, args[1].as_number()?, args[2].as_number()?])
}
