//! Translations: messages, tile wordings and values in the current language.

pub(super) mod fluent;
pub(super) mod language;
pub(crate) mod value_text;
pub(crate) mod wording;
