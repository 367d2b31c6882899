//! Turns messages into sentences, through Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::base::{Argument, Message};

const ENGLISH: &[&str] = &[
    include_str!("../../assets/locales/en/adding.ftl"),
    include_str!("../../assets/locales/en/batches.ftl"),
    include_str!("../../assets/locales/en/commands.ftl"),
    include_str!("../../assets/locales/en/constructs.ftl"),
    include_str!("../../assets/locales/en/editor.ftl"),
    include_str!("../../assets/locales/en/etoys.ftl"),
    include_str!("../../assets/locales/en/examples.ftl"),
    include_str!("../../assets/locales/en/faults.ftl"),
    include_str!("../../assets/locales/en/files.ftl"),
    include_str!("../../assets/locales/en/grids.ftl"),
    include_str!("../../assets/locales/en/painting.ftl"),
    include_str!("../../assets/locales/en/recovery.ftl"),
    include_str!("../../assets/locales/en/reference.ftl"),
    include_str!("../../assets/locales/en/sharing.ftl"),
    include_str!("../../assets/locales/en/sound.ftl"),
    include_str!("../../assets/locales/en/starters.ftl"),
    include_str!("../../assets/locales/en/tiles.ftl"),
    include_str!("../../assets/locales/en/time.ftl"),
    include_str!("../../assets/locales/en/trace.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // Terminals and fonts show the isolating marks as boxes.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
});

/// `tr!("undo", gesture = name)` is `say(&message!(…))`.
macro_rules! tr {
    ($($message:tt)+) => {
        $crate::present::say(&$crate::base::message!($($message)+))
    };
}

pub(crate) use tr;

pub(crate) fn say(message: &Message) -> String {
    say_key(message.key(), message.arguments()).unwrap_or_else(|| message.key().to_owned())
}

/// For a key that is put together while running. `tile-x.help` is an attribute of `tile-x`.
pub(crate) fn say_key(key: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
    let pattern = match key.split_once('.') {
        Some((id, attribute)) => BUNDLE.get_message(id)?.get_attribute(attribute)?.value(),
        None => BUNDLE.get_message(key)?.value()?,
    };
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, argument) in arguments {
        match argument {
            Argument::Text(text) => values.set(*name, text.as_str()),
            Argument::Count(count) => values.set(*name, *count),
            Argument::Message(inner) => values.set(*name, say(inner)),
        }
    }
    Some(BUNDLE.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
}
