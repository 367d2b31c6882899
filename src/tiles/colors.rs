//! Colours, their parts, and how a shape is filled.

use super::tile::stored_property;
use super::{ActionContext, Category::Looks, Tile};
use crate::base::{Color, ColorPart, ColorParts, limits, message};
use crate::model::{Kind, Outcome, Slot, Type, Value};

const PERCENTS: &[(Slot, &str)] =
    &[(Slot::NUMBER, "100"), (Slot::NUMBER, "50"), (Slot::NUMBER, "0")];
const SHADE: &[(Slot, &str)] = &[(Slot::NUMBER, "120"), (Slot::NUMBER, "80"), (Slot::NUMBER, "90")];
const SIDE: f64 = limits::SIDE as f64;

macro_rules! part {
    ($name:literal, $part:ident) => {
        Looks
            .property($name, Type::Number, |cx, _| {
                Ok(Value::Number(cx.properties().exact_color().get(ColorPart::$part)))
            })
            .written(|cx, value| {
                let parts =
                    cx.player().properties.exact_color().with(ColorPart::$part, value.as_number()?);
                recolor(cx, parts.color(), Some(parts))
            })
            .offered_to(is_drawn)
    };
}

pub(super) const TILES: &[Tile] = &[
    stored_property!(Looks, color: Color)
        .written(|cx, value| recolor(cx, value.as_color()?, None))
        .offered_to(is_drawn),
    Looks
        .property("color_parts", Type::List, |cx, _| {
            Value::list(
                cx.properties()
                    .color_parts
                    .iter()
                    .flat_map(|parts| parts.numbers())
                    .map(Value::Number),
            )
        })
        .stored(|player, value, _| {
            read_parts(value).map(|parts| player.properties_mut().color_parts = parts)
        })
        .written(|cx, value| {
            let parts = read_parts(value)?;
            recolor(cx, parts.map_or(cx.player().properties.color, ColorParts::color), parts)
        })
        .offered_to(|_| false),
    stored_property!(Looks, border_color: Color).offered_to(is_drawn),
    stored_property!(Looks, border_width: Number in 0.0, SIDE).offered_to(is_drawn),
    stored_property!(Looks, rounded_corners: Boolean).offered_to(is_box),
    stored_property!(Looks, gradient_fill: Boolean).offered_to(can_be_shaded),
    stored_property!(Looks, radial_fill: Boolean).offered_to(can_be_shaded),
    stored_property!(Looks, second_color: Color).offered_to(is_filled),
    part!("red", Red),
    part!("green", Green),
    part!("blue", Blue),
    part!("alpha", Alpha),
    part!("hue", Hue),
    part!("saturation", Saturation),
    part!("brightness", Brightness),
    Looks.reporter("rgb", PERCENTS, Slot::COLOR, |_, args| {
        let [red, green, blue] = three_numbers(args)?.map(Color::channel);
        Ok(Value::Color(Color { red, green, blue, alpha: 255 }))
    }),
    Looks.reporter("hsb", SHADE, Slot::COLOR, |_, args| {
        let [hue, saturation, brightness] = three_numbers(args)?;
        Ok(Value::Color(Color::from_hsb(hue, saturation, brightness)))
    }),
];

/// Whether a kind is drawn from its colours rather than from a picture.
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
    kind.traits().is_box
}

fn recolor(cx: &mut ActionContext<'_>, color: Color, parts: Option<ColorParts>) -> Outcome {
    let old = &cx.player().properties;
    if (old.color, old.color_parts) != (color, parts) {
        let properties = cx.world[cx.me].properties_mut();
        (properties.color, properties.color_parts) = (color, parts);
    }
    Ok(())
}

fn read_parts(list: &Value) -> Outcome<Option<ColorParts>> {
    match list.as_list()?.items() {
        [] => Ok(None),
        items if items.len() == ColorParts::COUNT => {
            let mut numbers = [0.0; ColorParts::COUNT];
            for (number, item) in numbers.iter_mut().zip(items) {
                *number = item.as_number()?;
            }
            Ok(Some(ColorParts::new(numbers)))
        }
        _ => Err(message!("fault-color-parts", count = ColorParts::COUNT).into()),
    }
}

fn three_numbers(args: &[Value]) -> Outcome<[f64; 3]> {
    Ok([args[0].as_number()?, args[1].as_number()?, args[2].as_number()?])
}
