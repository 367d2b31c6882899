//! `ticktoys export`: a project as a web page, or its scripts for a worksheet.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::console::{Console, Exit};
use super::shared_options::{bad_option, script_named};
use crate::base::{Message, message};
use crate::format::page;
use crate::model::{Document, ScriptRef, World};
use crate::platform::{self, Preferences, web_build};
use crate::present::value_text::signed;
use crate::present::worksheet;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  ticktoys export car.json  # writes car.html
  ticktoys export car.json -o play.html --web target/web
  ticktoys export car.json -o sheet.html --format worksheet
  ticktoys export car.json -o drive.svg --script Car.drive
  ticktoys export car.json --format text")]
pub(super) struct Options {
    /// A project
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The file to write [default: FILE ending in .html for a page, else standard output]
    #[arg(short, long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// What to make [default: as OUT ends in .html, .svg or .txt; with no OUT, html]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The browser version to put in a page, as a folder or zip [default: TICKTOYS_WEB, or the installed one]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    web: Option<PathBuf>,
    /// Only this script; may be repeated
    #[arg(long = "script", value_name = "PLAYER.SCRIPT")]
    scripts: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// One page that plays the project offline, and can edit it
    Html,
    /// Scripts as an HTML file that prints as pages
    Worksheet,
    /// Scripts as a picture of their tiles
    Svg,
    /// Scripts as text
    Text,
}

pub(super) fn run(options: &Options, console: &mut Console<'_>) -> Result<Exit, Message> {
    let format = options.format()?;
    let opened = platform::open_project(&options.file)?;
    console.warn(opened.warnings);
    let beside = (format == Format::Html).then(|| options.file.with_extension("html"));
    let output = options.output.as_ref().or(beside.as_ref());
    let contents = options.contents(format, &opened.document)?;
    match output {
        Some(path) => platform::save(path, contents.as_bytes())?,
        None => console.write(|out| out.write_all(contents.as_bytes())),
    }
    if let Some(path) = output.filter(|_| options.output.is_none()) {
        console.note(&message!("export-written", file = path.display().to_string()));
    }
    Ok(Exit::Success)
}

impl Options {
    /// An option that the format would ignore is refused.
    fn format(&self) -> Result<Format, Message> {
        let by_ending = || self.output.as_deref().map_or(Some(Format::Html), Format::of_file);
        match self.format.or_else(by_ending) {
            None => Err(message!("export-needs-format")),
            Some(Format::Html) if !self.scripts.is_empty() => Err(message!("export-whole-page")),
            Some(Format::Worksheet | Format::Svg | Format::Text) if self.web.is_some() => {
                Err(message!("export-web-unused"))
            }
            Some(format) => Ok(format),
        }
    }

    fn contents(&self, format: Format, document: &Document) -> Result<String, Message> {
        let world = &document.present;
        let title = match world.definitions().settings.title.as_str() {
            "" => self.file.file_stem().unwrap_or_default().to_string_lossy(),
            own => signed(own, world).into(),
        };
        Ok(match format {
            Format::Html => {
                let preferences = Preferences::default_file();
                let build = web_build::find(self.web.as_deref(), preferences.as_deref())?;
                page::write(&build, document, &title)
            }
            Format::Worksheet => worksheet::pages(world, &self.scripts(world)?, &title),
            Format::Svg => worksheet::picture(world, &self.scripts(world)?, &title),
            Format::Text => worksheet::text(world, &self.scripts(world)?),
        })
    }

    fn scripts(&self, world: &World) -> Result<Vec<ScriptRef>, Message> {
        if self.scripts.is_empty() {
            return worksheet::all_scripts(world)
                .map_err(|cause| platform::in_file(&self.file, cause));
        }
        let named = |text: &String| {
            script_named(world, text).map_err(|cause| bad_option("--script", text, cause))
        };
        self.scripts.iter().map(named).collect()
    }
}

impl Format {
    fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Html),
            "svg" => Some(Self::Svg),
            "txt" => Some(Self::Text),
            _ => None,
        }
    }
}
