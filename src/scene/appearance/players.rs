//! How each kind of player looks, as fills in its body space. Text is added by `present`.

use super::heat_map::HeatMap;
use super::{Fill, Gradient, Paint, PictureEffect, PicturePaint, Region, RoundedRect, controls};
use crate::base::Bounds;
use crate::model::{Kind, Outline, Player, PlayerId, Properties, World};

/// Visits a player's fills, from back to front.
pub(crate) fn each_fill<'w>(world: &'w World, id: PlayerId, visit: &mut impl FnMut(Fill<'w>)) {
    let (player, properties) = (&world[id], &*world[id].properties);
    let whole = Bounds::of_size(player.size);
    let shape = rounded_shape(player);
    let texture = |is_flipped| {
        let (picture, wear) = (world.picture_of(id)?, world.wear_of(id));
        let (size, effect) = (player.size, PictureEffect::of(properties));
        Some(Paint::Picture(PicturePaint { picture, wear, size, is_flipped, effect }))
    };
    match player.kind {
        Kind::Sketch if let Some(texture) = texture([false; 2]) => {
            return visit(Fill {
                region: Region::Interior(RoundedRect::new(whole, 0.0)),
                paint: texture,
            });
        }
        kind if let Some(outline) = kind.traits().outline => {
            return outlined(player, outline(player), visit);
        }
        Kind::Grid if let Some(map) = HeatMap::of(player) => {
            visit(Fill { region: Region::Interior(shape), paint: Paint::Heat(map) })
        }
        Kind::Slider => {
            for fill in controls::slider_fills(player, shape) {
                visit(fill);
            }
        }
        Kind::Joystick => {
            for fill in controls::joystick_fills(world, id, shape) {
                visit(fill);
            }
        }
        _ => visit(Fill { region: Region::Interior(shape), paint: interior_paint(player) }),
    }
    if player.kind.is_playfield()
        && let Some(background) =
            texture([properties.flipped_left_right, properties.flipped_up_down])
    {
        visit(Fill { region: Region::Interior(shape), paint: background });
    }
    if properties.border_width > 0.0 {
        let rim = Region::Border { of: shape, width: properties.border_width * player.scale };
        visit(Fill::solid(rim, properties.border_color));
    }
}

#[inline]
fn rounded_shape(player: &Player) -> RoundedRect {
    let whole = Bounds::of_size(player.size);
    match player.kind {
        Kind::Ellipse => RoundedRect::ellipse(whole),
        _ => RoundedRect::new(whole, corner_radius(player)),
    }
}

/// The edge of any player. That of a picture is its box.
pub(in crate::scene) fn outline_of(player: &Player) -> Outline {
    const STEPS: u32 = 45;
    match player.kind.traits().outline {
        Some(outline) => outline(player),
        None => Outline { path: rounded_shape(player).outline(STEPS), is_closed: true },
    }
}

/// The part of a box that its border leaves free.
pub(in crate::scene) fn inside_of_border(player: &Player) -> RoundedRect {
    rounded_shape(player).inset(player.properties.border_width * player.scale)
}

/// The radius of a box's corners, scale included.
fn corner_radius(player: &Player) -> f64 {
    if player.properties.rounded_corners { 12.0 * player.scale } else { 0.0 }
}

fn interior_paint(player: &Player) -> Paint<'static> {
    let Properties { color, background_color, second_color, gradient_fill, radial_fill, .. } =
        *player.properties;
    let from = if player.kind.is_lettered() { background_color } else { color };
    match gradient_fill || radial_fill {
        true => Paint::Gradient(Gradient {
            from,
            to: second_color,
            is_radial: radial_fill,
            size: player.size,
        }),
        false => Paint::Solid(from),
    }
}

/// A closed outline is filled, and its border lies along it. An open one is only a line.
fn outlined<'w>(
    player: &Player,
    Outline { mut path, is_closed }: Outline,
    visit: &mut impl FnMut(Fill<'w>),
) {
    const THINNEST_LINE: f64 = 2.0;
    let properties = &player.properties;
    if is_closed {
        visit(Fill { region: Region::Polygon(path.clone()), paint: interior_paint(player) });
        path.extend(path.first().copied());
    }
    let (width, color) = match properties.border_width {
        0.0 if is_closed => return,
        0.0 => (THINNEST_LINE, properties.color),
        width => (width, properties.border_color),
    };
    visit(Fill::solid(Region::Line { path, width: width * player.scale }, color));
}
