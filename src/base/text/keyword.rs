//! Enums that are written as words in files and scripts.

use super::message::{Message, excerpt, message};

/// An enum that [`keyword_enum`] has declared.
pub(crate) trait Keyword: Copy + 'static {
    const WORDS: &'static [&'static str];

    fn word(self) -> &'static str;
    fn parse(word: &str) -> Result<Self, Message>;
}

/// Why `word` is refused where one of `choices` is wanted.
pub(crate) fn not_one_of(word: &str, choices: &[&str]) -> Message {
    message!("fault-not-one-of", given = excerpt(word), choices = choices.join(", "))
}

/// Declares an enum whose variants each have a permanent word in files and scripts.
macro_rules! keyword_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$inner:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum $name {
            $($(#[$inner])* $variant,)+
        }

        #[allow(dead_code, reason = "few enums need every one of these")]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
            pub(crate) const WORDS: &[&str] = &[$($word),+];

            pub(crate) const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            pub(crate) fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.word() == word)
            }
        }

        impl $crate::base::Keyword for $name {
            const WORDS: &'static [&'static str] = Self::WORDS;

            fn word(self) -> &'static str {
                self.word()
            }

            fn parse(word: &str) -> Result<Self, $crate::base::Message> {
                Self::from_word(word).ok_or_else(|| $crate::base::not_one_of(word, Self::WORDS))
            }
        }
    };
}

pub(crate) use keyword_enum;
