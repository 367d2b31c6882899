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
    pub window: WindowSize,
}

/// How large the window was left, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WindowSize {
    /// Its inner width and height while it is not maximized.
    pub restored: [f32; 2],
    pub is_maximized: bool,
}

impl WindowSize {
    pub(crate) const LEAST: [f32; 2] = [600.0, 520.0];
    /// Only the system knows how much of the screen is free, so the first window is maximized.
    /// Restored, it fits a 1366 by 768 screen with a title bar and a task bar.
    const FIRST: Self = Self { restored: [1280.0, 650.0], is_maximized: true };

    fn read(stored: &Value) -> Option<Self> {
        let side =
            |key: &str, least: f32| Some((stored[key].as_f64()? as f32).clamp(least, 16_000.0));
        Some(Self {
            restored: [side("width", Self::LEAST[0])?, side("height", Self::LEAST[1])?],
            is_maximized: stored["maximized"].as_bool()?,
        })
    }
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
            window: WindowSize::read(&stored["window"]).unwrap_or(WindowSize::FIRST),
        }
    }

    pub(crate) fn save(&self, file: &Path) -> Result<(), Message> {
        let recent: Vec<_> = self.recent.iter().filter_map(|path| path.to_str()).collect();
        let WindowSize { restored: [width, height], is_maximized } = self.window;
        let stored = json!({
            "dark": self.is_dark, "muted": self.is_muted, "zoom": self.zoom, "recent": recent,
            "language": self.language.map(Language::code),
            "window": { "width": width, "height": height, "maximized": is_maximized },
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
