//! What a file is being chosen for, which decides what is listed and what is done with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sanitise_file_name::{Options, sanitise_with_options};

use super::{ClassCommand, Command, Destination, Share, StarterCommand};
use crate::base::Name;
use crate::platform;
use crate::platform::browse::{ClassSource, DialogKind};
use crate::present::tr;

#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Open,
    Save {
        name: String,
        then: Option<Destination>,
    },
    Export(Export),
    /// A test to run on the open project.
    Test,
    AttachedTest,
    Starter {
        name: String,
    },
    Picture,
    Sound,
    /// A picture for the background of the named playfield.
    Background(Name),
    /// A picture or an animation, to be added to the named player's costumes.
    Costume(Name),
    /// A project to bring players from.
    Players,
    /// The zip of the browser version, to share a page with.
    WebBuild,
    /// The work that a class has handed in.
    Class(ClassSource),
}

/// A file that is ready to be written.
#[derive(Clone, Debug)]
pub(crate) struct Export {
    name: String,
    /// Includes the dot.
    ending: &'static str,
    pub contents: Arc<[u8]>,
}

impl Export {
    pub(crate) fn new(title: &str, ending: &'static str, contents: impl Into<Vec<u8>>) -> Self {
        Self { name: file_name(title, ending), ending, contents: contents.into().into() }
    }
}

/// A file name for `title` that is valid on every system.
pub(crate) fn file_name(title: &str, ending: &str) -> String {
    let options = Options {
        replace_with: None,
        length_limit: Options::DEFAULT.length_limit - ending.len(),
        extension_cleverness: false,
        ..Options::DEFAULT
    };
    sanitise_with_options(title, &options) + ending
}

impl Purpose {
    pub(crate) fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Export(Export { ending: ".csv", .. }) => &["csv"],
            Self::Export(Export { ending: ".gif", .. }) => &["gif"],
            Self::Export(Export { ending: ".html", .. }) => &["html"],
            Self::Export(Export { ending: ".png", .. }) => &["png"],
            Self::Export(Export { ending: ".svg", .. }) => &["svg"],
            Self::Export(Export { ending: ".txt", .. }) => &["txt"],
            Self::Class(_) => &["json", "zip"],
            Self::Open | Self::Players => &["json", "pr", "bak"],
            Self::Save { .. } | Self::Test | Self::Export(_) => &["json"],
            Self::AttachedTest | Self::Starter { .. } => &["json"],
            // Where HEIC or AVIF cannot be read, choosing one explains how to convert it.
            Self::Picture | Self::Background(_) | Self::Costume(_) => &[
                "png", "jpg", "jpeg", "jfif", "gif", "svg", "svgz", "webp", "bmp", "heic", "heif",
                "avif",
            ],
            Self::WebBuild => &["zip"],
            Self::Sound => &[
                "wav", "mp3", "ogg", "oga", "opus", "m4a", "aac", "flac", "aif", "aiff", "weba",
                "webm",
            ],
        }
    }

    /// Tests and projects are both `.json`, and are not listed together.
    pub(crate) fn lists(&self, file: &Path) -> bool {
        let is_for_a_test = matches!(self, Self::Test | Self::AttachedTest)
            || matches!(self, Self::Export(export) if platform::is_test(export.name.as_ref()));
        let extension = file.extension().unwrap_or_default();
        self.extensions().iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
            && platform::is_test(file) == is_for_a_test
    }

    /// The path to write to, given the one that was typed.
    pub(crate) fn with_ending(&self, mut path: PathBuf) -> PathBuf {
        let ending = if let Self::Export(export) = self { export.ending } else { ".json" };
        if !path.to_string_lossy().to_lowercase().ends_with(ending) {
            // So that `car.json` becomes `car.test.json`.
            if path.extension().is_some_and(|typed| Path::new(ending).extension() == Some(typed)) {
                path.set_extension("");
            }
            path.as_mut_os_string().push(ending);
        }
        path
    }

    pub(crate) fn dialog_kind(&self) -> DialogKind {
        match self {
            Self::Open => DialogKind::Project,
            Self::Class(source) => DialogKind::Class(*source),
            _ => self.new_name().map_or(DialogKind::File, DialogKind::NewFile),
        }
    }

    /// The name to offer, for a file that is to be written.
    pub(crate) fn new_name(&self) -> Option<String> {
        if let Self::Save { name, .. }
        | Self::Starter { name }
        | Self::Export(Export { name, .. }) = self
        {
            Some(name.clone())
        } else {
            None
        }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::Open => tr!("picker-open"),
            Self::Class(_) => tr!("marking-picker"),
            Self::Players => tr!("picker-players"),
            Self::Save { .. } => tr!("picker-save"),
            Self::Export(_) => tr!("picker-export"),
            Self::Test | Self::AttachedTest => tr!("picker-test"),
            Self::Starter { .. } => tr!("starter-picker-save"),
            Self::Picture | Self::Costume(_) => tr!("picker-picture"),
            Self::WebBuild => tr!("web-build-picker"),
            Self::Sound => tr!("picker-sound"),
            Self::Background(name) => tr!("picker-background", name = name),
        }
    }

    pub(crate) fn command(&self, path: PathBuf) -> Command {
        match self.clone() {
            Self::Open => Command::Leave(Destination::File(path)),
            Self::Class(_) => Command::Class(ClassCommand::Mark(vec![path])),
            Self::Players => Command::ChoosePlayers(path),
            Self::Save { then, .. } => Command::SaveTo { path, then },
            Self::Export(export) => Command::Write(path, export),
            Self::WebBuild => Command::Share(Share::PageWith(path)),
            Self::Test => Command::CheckWithTest(path),
            Self::AttachedTest => Command::Starter(StarterCommand::AttachTest(path)),
            Self::Starter { .. } => Command::Starter(StarterCommand::SaveTo(path)),
            Self::Picture | Self::Sound => Command::Import(path),
            Self::Background(playfield) => Command::ImportBackground { path, playfield },
            Self::Costume(player) => Command::ImportCostume { path, player },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_and_projects_are_listed_apart_also_when_downloaded_twice() {
        let files = ["car.json", "car (1).json", "car.test.json", "Car.TEST (12).json", "car.png"];
        let listed = |purpose: Purpose| files.map(|file| purpose.lists(file.as_ref()));
        assert_eq!(listed(Purpose::Open), [true, true, false, false, false]);
        assert_eq!(listed(Purpose::Test), [false, false, true, true, false]);
    }

    #[test]
    fn a_title_becomes_a_name_that_every_system_accepts() {
        assert_eq!(file_name("What: a car?", ".json"), "What a car.json");
        assert_ne!(file_name("Con", ".json"), "Con.json", "Windows reserves it for a device");
        assert!(file_name(&"車".repeat(100), ".test.json").len() <= 255);
    }

    #[test]
    fn a_typed_name_gets_its_ending_once() {
        let purpose = Purpose::Export(Export::new("Car", ".test.json", ""));
        for typed in ["car", "car.json", "car.test.json"] {
            assert_eq!(purpose.with_ending(typed.into()), Path::new("car.test.json"));
        }
    }
}
