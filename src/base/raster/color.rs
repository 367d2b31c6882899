//! The colour type, with parsing, blending and conversion to and from HSB.

use std::fmt;

/// An sRGB colour whose alpha is not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Color {
    pub(crate) const CLEAR: Self = Self { red: 0, green: 0, blue: 0, alpha: 0 };
    pub(crate) const BLACK: Self = Self::opaque(0x000000);
    pub(crate) const WHITE: Self = Self::opaque(0xffffff);

    pub(crate) const fn opaque(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { red, green, blue, alpha: 255 }
    }

    pub(crate) const fn from_bytes([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self { red, green, blue, alpha }
    }

    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        [self.red, self.green, self.blue, self.alpha]
    }

    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, in either letter case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars().map(|c| c.to_digit(16).map(|d| d as u8));
        let digits: Vec<u8> = digits.collect::<Option<_>>()?;
        let width = match digits.len() {
            3 | 4 => 1,
            6 | 8 => 2,
            _ => return None,
        };
        let mut bytes = [255; 4];
        for (byte, pair) in bytes.iter_mut().zip(digits.chunks(width)) {
            *byte = pair[0] * 16 + pair[width - 1];
        }
        Some(Self::from_bytes(bytes))
    }

    /// A channel from a percentage, which is clamped.
    pub(crate) fn channel(percent: f64) -> u8 {
        (percent.clamp(0.0, 100.0) * 255.0 / 100.0).round() as u8
    }

    /// Hue in degrees; saturation and brightness in percent, clamped.
    pub(crate) fn from_hsb(hue: f64, saturation: f64, brightness: f64) -> Self {
        let [red, green, blue] = rgb_from_hsb([hue, saturation, brightness]).map(Self::channel);
        Self { red, green, blue, alpha: 255 }
    }

    /// A channel as a percentage: a whole one wherever that gives the same channel, so that 50
    /// reads back as 50.
    pub(crate) fn percent(channel: u8) -> f64 {
        let exact = f64::from(channel) * 100.0 / 255.0;
        if Self::channel(exact.round()) == channel { exact.round() } else { exact }
    }

    /// What [`Self::from_hsb`] takes, in whole numbers wherever those give the same colour.
    pub(crate) fn to_hsb(self) -> [f64; 3] {
        let mut hsb = hsb_from_rgb([self.red, self.green, self.blue].map(f64::from), 255.0);
        for index in [2, 1, 0] {
            let mut rounder = hsb;
            rounder[index] = hsb[index].round() % 360.0;
            if Self::from_hsb(rounder[0], rounder[1], rounder[2]) == (Self { alpha: 255, ..self }) {
                hsb = rounder;
            }
        }
        hsb
    }

    /// Perceived lightness, in percent.
    pub(crate) fn luminance(self) -> f64 {
        let [red, green, blue] = [self.red, self.green, self.blue].map(f64::from);
        (299.0 * red + 587.0 * green + 114.0 * blue) / 2550.0
    }

    /// Whether both agree in the top 5 bits of red, green and blue.
    #[inline]
    pub(crate) fn matches(self, other: Self) -> bool {
        (u32::from_be_bytes(self.to_bytes()) ^ u32::from_be_bytes(other.to_bytes())) & 0xf8f8_f800
            == 0
    }

    /// Interpolates: this colour at a `share` of 0, and `other` at 1.
    pub(crate) fn toward(self, other: Self, share: f64) -> Self {
        let (from, to, share) = (self.to_bytes(), other.to_bytes(), share.clamp(0.0, 1.0));
        let mix = |at: usize| f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share;
        Self::from_bytes(std::array::from_fn(|at| (mix(at) + 0.5) as u8))
    }

    /// This colour painted on top of `below`.
    pub(crate) fn over(self, below: Self) -> Self {
        if self.alpha == 255 || below.alpha == 0 {
            return self;
        }
        let upper = u32::from(self.alpha) * 255;
        let lower = u32::from(below.alpha) * u32::from(255 - self.alpha);
        let total = upper + lower;
        let mix = |a: u8, b: u8| {
            ((u32::from(a) * upper + u32::from(b) * lower + total / 2) / total) as u8
        };
        Self {
            red: mix(self.red, below.red),
            green: mix(self.green, below.green),
            blue: mix(self.blue, below.blue),
            alpha: ((total + 127) / 255) as u8,
        }
    }
}

/// Red, green and blue in percent. Saturation and brightness are clamped.
pub(super) fn rgb_from_hsb([hue, saturation, brightness]: [f64; 3]) -> [f64; 3] {
    let (saturation, brightness) = (saturation.clamp(0.0, 100.0), brightness.clamp(0.0, 100.0));
    [5.0, 3.0, 1.0].map(|offset| {
        let sector = (offset + hue.rem_euclid(360.0) / 60.0) % 6.0;
        let dip = sector.min(4.0 - sector).clamp(0.0, 1.0);
        brightness * (1.0 - dip * saturation / 100.0)
    })
}

/// Each channel is from 0 to `full`. A grey has hue 0, and black has saturation 0.
pub(super) fn hsb_from_rgb([red, green, blue]: [f64; 3], full: f64) -> [f64; 3] {
    let highest = red.max(green).max(blue);
    let spread = highest - red.min(green).min(blue);
    let brightness = highest * 100.0 / full;
    let sector = match highest {
        _ if spread == 0.0 => return [0.0, 0.0, brightness],
        _ if highest == red => (green - blue) / spread,
        _ if highest == green => (blue - red) / spread + 2.0,
        _ => (red - green) / spread + 4.0,
    };
    [(sector * 60.0).rem_euclid(360.0), spread * 100.0 / highest, brightness]
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)?;
        if self.alpha == 255 { Ok(()) } else { write!(f, "{:02x}", self.alpha) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_short_and_long_forms_and_writes_the_long_one() {
        assert_eq!(Color::parse("#F00").unwrap().to_string(), "#ff0000");
        assert_eq!(Color::parse("#ff880080").unwrap().to_string(), "#ff880080");
        for text in ["ff0000", "#ff000", "#gg0000", "#é00"] {
            assert_eq!(Color::parse(text), None, "{text}");
        }
    }

    #[test]
    fn hue_saturation_and_brightness_give_their_colour_back() {
        for color in (0..1 << 24).step_by(4_099).map(Color::opaque) {
            let [hue, saturation, brightness] = color.to_hsb();
            assert_eq!(Color::from_hsb(hue, saturation, brightness), color);
        }
        assert_eq!(Color::from_hsb(200.0, 50.0, 90.0).to_hsb(), [200.0, 50.0, 90.0]);
    }

    #[test]
    fn the_hue_circle_passes_red_green_and_blue() {
        for (hue, rgb) in [(0.0, 0xff0000), (60.0, 0xffff00), (120.0, 0x00ff00), (-120.0, 0x0000ff)]
        {
            assert_eq!(Color::from_hsb(hue, 100.0, 100.0), Color::opaque(rgb));
        }
    }
}
