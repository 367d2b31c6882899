//! What the list says about one picture or sound.

use std::sync::Arc;

use serde_json::Value as Json;

use crate::base::Name;
use crate::edit::{MediaKind, MediaUse, User, media_uses};
use crate::model::{Document, Picture, ScriptName, Sound};
use crate::present::tr;
use crate::ui::panels::sounds;

pub(super) struct Entry {
    pub name: Name,
    pub content: Content,
    pub file_bytes: usize,
    /// The certain ones come first.
    pub uses: Vec<MediaUse>,
}

pub(super) enum Content {
    Picture(Arc<Picture>),
    Sound(Arc<Sound>),
}

impl Entry {
    /// The pictures and then the sounds, by name.
    pub(super) fn all(document: &Document) -> Vec<Self> {
        let definitions = document.present.definitions();
        let pictures = media_uses(document, MediaKind::Picture).into_iter().map(|(name, uses)| {
            let picture = &definitions.pictures[&name];
            (Content::Picture(picture.clone()), json_bytes(&picture.stored), name, uses)
        });
        let sounds = media_uses(document, MediaKind::Sound).into_iter().map(|(name, uses)| {
            let sound = &definitions.sounds[&name];
            (Content::Sound(sound.clone()), json_bytes(&sound.stored), name, uses)
        });
        let entry = |(content, file_bytes, name, uses)| Self {
            name,
            content,
            file_bytes,
            uses: Vec::from_iter(uses),
        };
        pictures.chain(sounds).map(entry).collect()
    }

    pub(super) fn kind(&self) -> MediaKind {
        match self.content {
            Content::Picture(_) => MediaKind::Picture,
            Content::Sound(_) => MediaKind::Sound,
        }
    }

    /// Whether it is kept only because of uses that are uncertain.
    pub(super) fn may_be_used(&self) -> bool {
        self.uses.first().is_some_and(|it| it.is_uncertain)
    }

    pub(super) fn size_text(&self) -> String {
        let extent = match &self.content {
            Content::Picture(it) => {
                tr!("media-pixels", width = it.bitmap.width(), height = it.bitmap.height())
            }
            Content::Sound(sound) => sounds::length_text(sound.seconds()),
        };
        format!("{extent} · {}", file_size(self.file_bytes))
    }
}

pub(super) fn file_size(bytes: usize) -> String {
    match bytes.div_ceil(1_000) {
        kilobytes @ ..1_000 => tr!("media-kilobytes", size = kilobytes),
        kilobytes => tr!("media-megabytes", size = (kilobytes as f64 / 100.0).round() / 10.0),
    }
}

/// The length of its text without spaces or escapes, found without copying megabytes of base64.
fn json_bytes(value: &Json) -> usize {
    match value {
        Json::String(text) => text.len() + 2,
        Json::Array(items) => 1 + items.iter().map(|it| json_bytes(it) + 1).sum::<usize>(),
        Json::Object(fields) => {
            1 + fields.iter().map(|(key, it)| key.len() + json_bytes(it) + 4).sum::<usize>()
        }
        other => other.to_string().len(),
    }
}

pub(super) fn use_text(MediaUse { is_uncertain, user }: &MediaUse) -> String {
    let text = match user {
        User::Wearer(player) => tr!("media-worn", player = player),
        User::Owner(player) => tr!("media-costume", player = player),
        User::AtStart(player) => tr!("media-at-start", player = player),
        User::Erased(player) => tr!("media-erased", player = player),
        User::UsualSound(player) => tr!("media-usual-sound", player = player),
        User::Variable { player, name } => tr!("media-variable", player = player, name = name),
        User::Rest => tr!("media-rest"),
        User::Script(ScriptName { player, script }, None) => format!("{player} {script}"),
        User::Script(ScriptName { player, script }, Some(line)) => {
            format!("{player} {script}, {}", tr!("line-number", line = *line))
        }
        User::Watcher(player) => player.to_string(),
        User::Test => tr!("media-test"),
    };
    if *is_uncertain { tr!("media-maybe", place = text) } else { text }
}
