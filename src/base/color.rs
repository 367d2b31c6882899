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
        let (saturation, brightness) = (saturation.clamp(0.0, 100.0), brightness.clamp(0.0, 100.0));
        let channel = |offset: f64| {
            let sector = (offset + hue.rem_euclid(360.0) / 60.0) % 6.0;
            let dip = sector.min(4.0 - sector).clamp(0.0, 1.0);
            Self::channel(brightness * (1.0 - dip * saturation / 100.0))
        };
        Self { red: channel(5.0), green: channel(3.0), blue: channel(1.0), alpha: 255 }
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
    fn the_hue_circle_passes_red_green_and_blue() {
        for (hue, rgb) in [(0.0, 0xff0000), (60.0, 0xffff00), (120.0, 0x00ff00), (-120.0, 0x0000ff)]
        {
            assert_eq!(Color::from_hsb(hue, 100.0, 100.0), Color::opaque(rgb));
        }
    }
}
