//! A picture's tint and transparency.

use crate::base::Color;
use crate::model::Properties;

/// What a player does to the colours of its picture.
///
/// A tinted texel is the sum of two products: the texel times the white in the tint, and the
/// texel's grey times the rest of the tint. So white changes nothing, and blue turns an orange cat
/// blue where plain multiplying would turn it black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PictureEffect {
    /// Red, green and blue.
    pub tint: [u8; 3],
    pub opacity: u8,
}

impl PictureEffect {
    pub(crate) const NONE: Self = Self { tint: [255; 3], opacity: 255 };

    #[inline]
    pub(crate) fn of(properties: &Properties) -> Self {
        if properties.tint == Color::WHITE && properties.transparency == 0.0 {
            return Self::NONE;
        }
        let Color { red, green, blue, .. } = properties.tint.over(Color::WHITE);
        Self { tint: [red, green, blue], opacity: Color::channel(100.0 - properties.transparency) }
    }

    pub(crate) fn is_tinted(self) -> bool {
        self.tint != Self::NONE.tint
    }

    /// What a texel is multiplied by, and what its grey is multiplied by in each channel.
    #[inline]
    pub(crate) fn factors(self) -> (u8, [u8; 3]) {
        let [red, green, blue] = self.tint;
        let white = red.min(green).min(blue);
        (white, self.tint.map(|channel| channel - white))
    }

    /// Half way between a texel's luminance and its brightness, so that a strong colour stays
    /// strong when it is tinted.
    pub(crate) fn grey_of(texel: Color) -> u8 {
        let [red, green, blue] = [texel.red, texel.green, texel.blue].map(u32::from);
        ((299 * red + 587 * green + 114 * blue + 1000 * red.max(green).max(blue) + 1000) / 2000)
            as u8
    }

    /// The texel's alpha is left as it is.
    pub(crate) fn tinted(self, texel: Color) -> Color {
        let ((white, rest), grey) = (self.factors(), u32::from(Self::grey_of(texel)));
        let mix = |own: u8, rest: u8| {
            ((u32::from(own) * u32::from(white) + grey * u32::from(rest) + 127) / 255) as u8
        };
        Color {
            red: mix(texel.red, rest[0]),
            green: mix(texel.green, rest[1]),
            blue: mix(texel.blue, rest[2]),
            ..texel
        }
    }
}
