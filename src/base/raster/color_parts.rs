//! A colour's parts without rounding, so that small changes to one add up.

use super::color::{Color, hsb_from_rgb, rgb_from_hsb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColorPart {
    Red,
    Green,
    Blue,
    Alpha,
    Hue,
    Saturation,
    Brightness,
}

/// One number for each [`ColorPart`], in that order: the hue in degrees and the others in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColorParts([f64; ColorParts::COUNT]);

impl ColorPart {
    const ALL: [Self; ColorParts::COUNT] = {
        use ColorPart::{Alpha, Blue, Brightness, Green, Hue, Red, Saturation};
        [Red, Green, Blue, Alpha, Hue, Saturation, Brightness]
    };

    fn within_range(self, value: f64) -> f64 {
        // Adding zero turns -0 into 0.
        0.0 + match self {
            // `rem_euclid` rounds a tiny negative number up to 360.
            Self::Hue => value.rem_euclid(360.0) % 360.0,
            _ => value.clamp(0.0, 100.0),
        }
    }
}

impl ColorParts {
    pub(crate) const COUNT: usize = 7;

    /// Each number is brought into its part's range.
    pub(crate) fn new(numbers: [f64; Self::COUNT]) -> Self {
        Self(ColorPart::ALL.map(|part| part.within_range(numbers[part as usize])))
    }

    pub(crate) fn of(color: Color) -> Self {
        let [red, green, blue, alpha] = color.to_bytes().map(Color::percent);
        let [hue, saturation, brightness] = color.to_hsb();
        Self([red, green, blue, alpha, hue, saturation, brightness])
    }

    pub(crate) fn numbers(self) -> [f64; Self::COUNT] {
        self.0
    }

    pub(crate) fn color(self) -> Color {
        let [red, green, blue, alpha, ..] = self.0;
        Color::from_bytes([red, green, blue, alpha].map(Color::channel))
    }

    pub(crate) fn get(self, part: ColorPart) -> f64 {
        self.0[part as usize]
    }

    /// Sets one part, and works out those that follow from it.
    pub(crate) fn with(mut self, part: ColorPart, value: f64) -> Self {
        self.0[part as usize] = part.within_range(value);
        let [red, green, blue, alpha, hue, saturation, brightness] = self.0;
        match part {
            ColorPart::Alpha => self,
            ColorPart::Red | ColorPart::Green | ColorPart::Blue => {
                // A grey has no hue of its own and black no saturation, so those stay.
                let [hue, saturation, brightness] = match hsb_from_rgb([red, green, blue], 100.0) {
                    [_, _, 0.0] => [hue, saturation, 0.0],
                    [_, 0.0, brightness] => [hue, 0.0, brightness],
                    hsb => hsb,
                };
                Self::new([red, green, blue, alpha, hue, saturation, brightness])
            }
            ColorPart::Hue | ColorPart::Saturation | ColorPart::Brightness => {
                let [red, green, blue] = rgb_from_hsb([hue, saturation, brightness]);
                Self::new([red, green, blue, alpha, hue, saturation, brightness])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_a_part_to_what_it_is_keeps_the_colour() {
        for color in (0..1 << 24).step_by(4_099).map(Color::opaque) {
            let parts = ColorParts::of(color);
            for part in ColorPart::ALL {
                assert_eq!(parts.with(part, parts.get(part)).color(), color, "{part:?}");
            }
        }
    }
}
