//! What is remembered about the person rather than about a project.
#![allow(clippy::disallowed_methods, reason = "files belong here")]

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::base::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub is_dark: bool,
    pub is_muted: bool,
    pub zoom: f32,
    /// Latest first.
    pub recent: Vec<PathBuf>,
}

impl Preferences {
    const RECENT_FILES: usize = 8;

    /// In the system's usual folder for settings, if it has one.
    pub(crate) fn usual_file() -> Option<PathBuf> {
        Some(own_folder("XDG_CONFIG_HOME", ".config")?.join("preferences.json"))
    }

    /// Whatever cannot be read has its default: none of it is a person's work.
    pub(crate) fn load(file: Option<&Path>) -> Self {
        let stored: Value = file
            .and_then(|it| serde_json::from_slice(&std::fs::read(it).ok()?).ok())
            .unwrap_or_default();
        let recent = stored["recent"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Self {
            is_dark: stored["dark"].as_bool().unwrap_or(false),
            is_muted: stored["muted"].as_bool().unwrap_or(false),
            zoom: stored["zoom"].as_f64().map_or(1.0, |zoom| zoom.clamp(0.5, 3.0) as f32),
            recent: recent.take(Self::RECENT_FILES).map(PathBuf::from).collect(),
        }
    }

    pub(crate) fn save(&self, file: &Path) -> Result<(), Message> {
        let recent: Vec<_> = self.recent.iter().filter_map(|path| path.to_str()).collect();
        let stored = json!({
            "dark": self.is_dark, "muted": self.is_muted, "zoom": self.zoom, "recent": recent
        });
        file.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|it| super::explain(&it))?;
        super::save(file, format!("{stored:#}\n").as_bytes())
    }

    pub(crate) fn remember(&mut self, project: &Path) {
        let project = std::path::absolute(project).unwrap_or_else(|_| project.to_owned());
        self.recent.retain(|other| *other != project);
        self.recent.insert(0, project);
        self.recent.truncate(Self::RECENT_FILES);
    }
}

/// Ours among the person's folders of one kind, given how Linux finds that kind.
pub(super) fn own_folder(variable: &str, below_home: &str) -> Option<PathBuf> {
    let folder =
        |variable| std::env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    let below_home =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { below_home };
    let parent = folder(variable)
        .or_else(|| folder("APPDATA"))
        .or_else(|| Some(folder("HOME")?.join(below_home)));
    Some(parent?.join("ticktoys"))
}
