//! Finds the user's language.

use crate::base::{Message, excerpt, message};
use crate::present::Language;

const VARIABLE: &str = "TICKTOYS_LANGUAGE";

/// The first of the system's languages, or the browser's, that Ticktoys speaks.
pub(crate) fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// The language that `TICKTOYS_LANGUAGE` names, or else the system's.
pub(crate) fn asked_language() -> Result<Language, Message> {
    let Some(asked) = std::env::var_os(VARIABLE).filter(|value| !value.is_empty()) else {
        return Ok(system_language());
    };
    let asked = asked.to_string_lossy();
    Language::of_locale(&asked).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        let (given, choices) = (excerpt(&asked), codes.join(", "));
        message!("language-unknown", variable = VARIABLE, given = given, choices = choices)
    })
}
