//! Turns messages into sentences, through Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::{Language, PerLanguage};
use super::wording::words_on;
use crate::base::{Argument, Message};

type Bundle = FluentBundle<FluentResource>;

/// Each file in `assets/locales`, as its language's code and its text. The build script lists them.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language is parsed when it is first needed.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: PerLanguage<Bundle> = PerLanguage::new();
    BUNDLES.get_or_init(language, || {
        let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
        // Terminals and fonts show the isolating marks as boxes.
        bundle.set_use_isolating(false);
        for (_, source) in SOURCES.iter().filter(|(code, _)| *code == language.code()) {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

/// `tr!("undo", gesture = name)` is `say(&message!(…))`.
macro_rules! tr {
    ($($message:tt)+) => {
        $crate::present::say(&$crate::base::message!($($message)+))
    };
}

pub(crate) use tr;

/// A message in this thread's language.
pub(crate) fn say(message: &Message) -> String {
    say_key(message.key(), message.arguments()).unwrap_or_else(|| message.key().to_owned())
}

/// For a key that is built at run time. `tile-x.help` is an attribute of `tile-x`.
pub(crate) fn say_key(key: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
    let in_language = |language| format_in(bundle(language), key, arguments);
    in_language(Language::current()).or_else(|| in_language(Language::ENGLISH))
}

fn format_in(bundle: &Bundle, key: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
    let pattern = match key.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(key)?.value()?,
    };
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        match argument {
            Argument::Text(text) => values.set(*name, text.as_str()),
            Argument::Count(count) => values.set(*name, *count),
            Argument::Message(inner) => values.set(*name, say(inner)),
            Argument::Tile(tile) => values.set(*name, words_on(tile)),
        }
    }
    Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
}
