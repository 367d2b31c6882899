//! The notes of a piano, by their names in script text.

use std::fmt;

use crate::base::{Message, excerpt, message};

/// A note from C1 to C8, as its MIDI number. Middle C is C4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Note(u8);

impl Note {
    pub(crate) const LOWEST: Self = Self(24);
    pub(crate) const MIDDLE_C: Self = Self(60);
    pub(crate) const HIGHEST: Self = Self(108);
    const PITCH_CLASSES: [&str; 12] =
        ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// Reads a letter in either case, perhaps a sharp or a flat, and an octave.
    pub(crate) fn parse(name: &str) -> Result<Self, Message> {
        let read = || {
            let mut characters = name.chars();
            let (letter, octave) = (characters.next()?, characters.next_back()?.to_digit(10)?);
            let natural =
                "C D EF G A B".find(letter.to_ascii_uppercase()).filter(|_| letter != ' ')?;
            let accidental = match characters.as_str() {
                "" => 0,
                "#" | "♯" => 1,
                "b" | "♭" => -1,
                _ => return None,
            };
            Self::MIDDLE_C.shifted((octave as i32 - 4) * 12 + natural as i32 + accidental)
        };
        read().ok_or_else(|| message!("fault-not-a-note", name = excerpt(name)))
    }

    /// The note within a tenth of a semitone of that pitch, if there is one.
    pub(crate) fn near(hertz: f64) -> Option<Self> {
        Self::all().find(|note| (hertz / note.hertz() - 1.0).abs() < 0.006)
    }

    /// `None` beyond the ends of the keyboard.
    pub(crate) fn shifted(self, semitones: i32) -> Option<Self> {
        let note = Self(u8::try_from(i32::from(self.0) + semitones).ok()?);
        (Self::LOWEST..=Self::HIGHEST).contains(&note).then_some(note)
    }

    /// In equal temperament, with A4 at 440.
    pub(crate) fn hertz(self) -> f64 {
        440.0 * libm::exp2((f64::from(self.0) - 69.0) / 12.0)
    }

    pub(crate) fn octave(self) -> u8 {
        self.0 / 12 - 1
    }

    /// Its name without its octave.
    pub(crate) fn pitch_class(self) -> &'static str {
        Self::PITCH_CLASSES[usize::from(self.0 % 12)]
    }

    pub(crate) fn is_sharp(self) -> bool {
        self.pitch_class().ends_with('#')
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.pitch_class(), self.octave())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_pitch() {
        for (name, hertz) in
            [("A4", 440.0), ("a1", 55.0), ("C4", 261.63), ("Bb3", 233.08), ("F♯5", 739.99)]
        {
            let note = Note::parse(name).unwrap();
            assert!((note.hertz() - hertz).abs() < 0.005, "{name}");
            assert_eq!(Note::near(hertz.round()), Some(note));
        }
        assert_eq!(Note::parse("Cb4").unwrap().to_string(), "B3");
        assert!(Note::all().all(|note| Note::parse(&note.to_string()).ok() == Some(note)));
        assert_eq!(Note::near(450.0), None);
    }

    #[test]
    fn anything_else_is_refused() {
        for name in ["", "C", "4", " 4", "H4", "C44", "C##4", "B0", "C#8", "é4", "440"] {
            assert!(Note::parse(name).is_err(), "{name}");
        }
    }
}
