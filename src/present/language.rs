//! The languages, and which of them a thread speaks.

use std::cell::Cell;
use std::sync::OnceLock;

/// Each one's folder in `assets/locales`, and what it calls itself.
const LANGUAGES: &[(&str, &str)] = &[
    // The first stands in wherever another has no wording.
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

thread_local! {
    /// For each thread, so that one file can be written in English while the window is not.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// Goes back to the earlier language when it is dropped.
#[must_use]
pub(crate) struct Interlude(Language);

/// Something that is made for each language when it is first needed.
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
            code => Self::all().find(|it| it.code().eq_ignore_ascii_case(code)),
        }
    }

    pub(crate) fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub(crate) fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// This thread's, which is English until it is told otherwise.
    pub(crate) fn spoken() -> Self {
        SPOKEN.get()
    }

    pub(crate) fn speak(self) {
        SPOKEN.set(self);
    }

    pub(crate) fn speak_for_now(self) -> Interlude {
        Interlude(SPOKEN.replace(self))
    }
}

impl Drop for Interlude {
    fn drop(&mut self) {
        self.0.speak();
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

/// For words that go into a file, which must be the same in every language.
pub(crate) fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let _english = Language::ENGLISH.speak_for_now();
    work()
}
