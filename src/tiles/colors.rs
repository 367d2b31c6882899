//! Colours, their parts, and how a shape is filled.

use super::{ActionContext, Category::Looks, Tile};
use crate::base::{Color, ColorPart, ColorParts, message};
use crate::model::{Kind, Outcome, Slot, Type, Value};

const PERCENTS: &[(Slot, &str)] =
    &[(Slot::NUMBER, "100"), (Slot::NUMBER, "50"), (Slot::NUMBER, "0")];
const SHADE: &[(Slot, &str)] = &[(Slot::NUMBER, "120"), (Slot::NUMBER, "80"), (Slot::NUMBER, "90")];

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
            .offered_to(Kind::is_drawn)
    };
}

pub(super) const TILES: &[Tile] = &[
    Looks
        .property("color", Type::Color, |cx, _| Ok(Value::Color(cx.properties().color)))
        .stored(|player, value, _| {
            let color = value.as_color()?;
            if player.properties.color != color {
                player.properties_mut().color = color;
            }
            Ok(())
        })
        .written(|cx, value| recolor(cx, value.as_color()?, None))
        .offered_to(Kind::is_drawn),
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
