//! The available languages, and each thread's current one.

use std::cell::Cell;
use std::sync::OnceLock;

/// Each language's folder in `assets/locales`, and its name for itself.
const LANGUAGES: &[(&str, &str)] = &[
    // The first is the fallback for a message that another lacks.
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt", "Português"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

thread_local! {
    /// Per thread, so that a file can be written in English while the window is in another
    /// language.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Restores the previous language when dropped.
#[must_use]
pub(crate) struct LanguageGuard(Language);

/// A lazily built value for each language.
pub(crate) struct PerLanguage<T>([OnceLock<T>; LANGUAGES.len()]);

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Region and encoding do not count: `es-MX` and `es_ES.UTF-8` are both Spanish.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()? {
            "C" | "POSIX" => Some(Self::ENGLISH),
            code => Self::all().find(|language| language.code().eq_ignore_ascii_case(code)),
        }
    }

    pub(crate) fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub(crate) fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// This thread's language, which is English by default.
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn set_current(self) {
        CURRENT.set(self);
    }

    pub(crate) fn set_scoped(self) -> LanguageGuard {
        LanguageGuard(CURRENT.replace(self))
    }
}

impl Drop for LanguageGuard {
    fn drop(&mut self) {
        self.0.set_current();
    }
}

impl<T> PerLanguage<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; LANGUAGES.len()])
    }

    pub(crate) fn get_or_init(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        self.0[language.0].get_or_init(make)
    }
}

/// Runs `work` in English. For text that goes into a file, which must not depend on the language.
pub(crate) fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let _english = Language::ENGLISH.set_scoped();
    work()
}
