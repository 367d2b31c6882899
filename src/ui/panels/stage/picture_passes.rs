//! Draws a picture's tint and transparency with vertex colours, so that one texture serves them all.

use egui::{Color32, Rect, pos2};

use crate::base::{Point, Transform};
use crate::scene::PictureEffect;

/// What a picture's texture holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PictureLayout {
    Plain,
    /// The picture, and under it its grey. That is upside down, so that filtering across the seam
    /// finds the same shapes on both sides.
    WithGrey,
}

/// One drawing of a part of the texture, multiplied by a colour.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// Its `min` is the picture's top left.
    pub uv: Rect,
    pub color: Color32,
}

impl PictureLayout {
    #[inline]
    pub(super) fn needed_for(effect: PictureEffect) -> Self {
        if effect.is_tinted() { Self::WithGrey } else { Self::Plain }
    }

    /// The pass for the picture, and for a tint another that adds its grey.
    #[inline]
    pub(super) fn passes(self, effect: PictureEffect) -> (Pass, Option<Pass>) {
        let rows = |top, bottom| Rect::from_min_max(pos2(0.0, top), pos2(1.0, bottom));
        if self == Self::Plain {
            let color = Color32::from_rgba_premultiplied(
                effect.opacity,
                effect.opacity,
                effect.opacity,
                effect.opacity,
            );
            return (Pass { uv: rows(0.0, 1.0), color }, None);
        }
        let faded =
            |factor: u8| ((u16::from(factor) * u16::from(effect.opacity) + 127) / 255) as u8;
        let (white, rest) = effect.factors();
        let (white, [red, green, blue]) = (faded(white), rest.map(faded));
        let color = Color32::from_rgba_premultiplied(white, white, white, effect.opacity);
        let grey = Pass { uv: rows(1.0, 0.5), color: Color32::from_rgb_additive(red, green, blue) };
        (Pass { uv: rows(0.0, 0.5), color }, (rest != [0; 3]).then_some(grey))
    }
}

impl Pass {
    /// From the unit square of the picture, with y down.
    pub(super) fn uv_from_unit(self) -> Transform {
        let (Rect { min, .. }, size) = (self.uv, self.uv.size());
        Transform::new(
            Point::new(min.x.into(), min.y.into()),
            Point::new(size.x.into(), size.y.into()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Color;

    #[test]
    fn the_passes_blend_to_the_colour_that_sensing_finds() {
        let (texel, below) = (Color::opaque(0xf7902d), Color::opaque(0x2080c0));
        let grey = [PictureEffect::grey_of(texel); 3];
        for tint in [[255; 3], [0, 0, 255], [255, 170, 90], [60; 3]] {
            for opacity in [255, 102, 0] {
                let effect = PictureEffect { tint, opacity };
                let (first, second) = PictureLayout::needed_for(effect).passes(effect);
                let wanted = Color { alpha: opacity, ..effect.tinted(texel) }.over(below);
                for channel in 0..3 {
                    let blend = |below: f64, source: u8, Pass { color, .. }| {
                        let share = |byte: u8| f64::from(byte) / 255.0;
                        f64::from(source) * share(color[channel]) + below * (1.0 - share(color.a()))
                    };
                    let shown =
                        blend(below.to_bytes()[channel].into(), texel.to_bytes()[channel], first);
                    let shown = second.map_or(shown, |pass| blend(shown, grey[channel], pass));
                    let error = shown - f64::from(wanted.to_bytes()[channel]);
                    assert!(error.abs() < 1.5, "{effect:?} is off by {error}");
                }
            }
        }
    }
}
