//! The user's settings and recent files.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::host::{files, settings};
use crate::base::Message;
use crate::present::Language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub is_dark: bool,
    pub is_muted: bool,
    pub zoom: f32,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Latest first.
    pub recent: Vec<PathBuf>,
}

impl Preferences {
    const RECENT_FILES: usize = 8;

    /// `None` if the system has no folder for settings.
    pub(crate) fn default_file() -> Option<PathBuf> {
        Some(settings::folder()?.join("preferences.json"))
    }

    /// A setting that cannot be read silently gets its default, since no work is lost by that.
    pub(crate) fn load(file: Option<&Path>) -> Self {
        let stored: Value = file
            .and_then(|file| serde_json::from_slice(&settings::read(file)?).ok())
            .unwrap_or_default();
        let recent = stored["recent"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Self {
            is_dark: stored["dark"].as_bool().unwrap_or(false),
            is_muted: stored["muted"].as_bool().unwrap_or(false),
            zoom: stored["zoom"].as_f64().map_or(1.0, |zoom| zoom.clamp(0.5, 3.0) as f32),
            language: stored["language"].as_str().and_then(Language::of_locale),
            recent: recent.take(Self::RECENT_FILES).map(PathBuf::from).collect(),
        }
    }

    pub(crate) fn save(&self, file: &Path) -> Result<(), Message> {
        let recent: Vec<_> = self.recent.iter().filter_map(|path| path.to_str()).collect();
        let stored = json!({
            "dark": self.is_dark, "muted": self.is_muted, "zoom": self.zoom, "recent": recent,
            "language": self.language.map(Language::code),
        });
        settings::write(file, &format!("{stored:#}\n"))
    }

    pub(crate) fn remember(&mut self, project: &Path) {
        let Some(project) = files::reopenable_path(project) else { return };
        self.recent.retain(|other| *other != project);
        self.recent.insert(0, project);
        self.recent.truncate(Self::RECENT_FILES);
    }
}
