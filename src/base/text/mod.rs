//! Characters, names, keywords and untranslated messages.

pub(crate) mod characters;
pub(super) mod keyword;
pub(super) mod message;
pub(crate) mod message_keys;
pub(super) mod name;
