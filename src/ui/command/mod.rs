//! Everything that a panel can ask for, as data. `shell::handlers` carries it out.

mod file_purpose;
mod library;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use file_purpose::{Export, Purpose, file_name};
pub(crate) use library::{LibraryCommand, SaveKind};

use crate::base::{Message, Name};
use crate::model::{Clip, Document, Preview, ScriptName, World};
use crate::platform::library::ProjectId;
use crate::platform::recovery::Leftover;
use crate::present::Language;
use crate::simulator::Request;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// For the open project's session.
    Session(Request),
    /// In the painting, if one is open.
    Undo,
    Redo,
    Select(Name),
    KeepPainting,
    PreviewSound(Preview),
    OpenRecorder,
    KeepRecording(Name, Clip),
    ChooseTestValues,
    CheckWithTest(PathBuf),
    Share(Share),
    Starter(StarterCommand),
    Class(ClassCommand),
    /// Shows only the stage, or the editor again.
    Present(bool),

    /// To the project's file if it has one, and else as `SaveAs`. Each goes on to `then`.
    Save {
        then: Option<Destination>,
    },
    SaveAs {
        then: Option<Destination>,
    },
    SaveTo {
        path: PathBuf,
        then: Option<Destination>,
    },
    /// Even if the file has changed on the disk.
    Overwrite {
        path: PathBuf,
        then: Option<Destination>,
    },
    Write(PathBuf, Export),
    ChooseFile(Purpose),
    /// Brings a file into the project, whatever it holds. A project is opened instead.
    Import(PathBuf),
    ImportBackground {
        path: PathBuf,
        playfield: Name,
    },
    ImportCostume {
        path: PathBuf,
        player: Name,
    },
    /// Asks which players of that project to import.
    ChoosePlayers(PathBuf),
    ImportPlayers {
        from: Arc<World>,
        players: Vec<Name>,
    },
    /// Asks first if there is unsaved work.
    Leave(Destination),
    GoTo(Destination),

    Library(LibraryCommand),
    /// Offers the unsaved work of earlier windows again.
    OfferRecovery,
    ShowWelcome(bool),
    ShowHelp,
    /// Gives the selected player the tiles of the help card with this index.
    AddHelpCard(usize),
    Mute(bool),
    /// `None` is the system's.
    SetLanguage(Option<Language>),
    Notice(String),
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Session(request)
    }
}

/// What takes the place of the open project.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    Blank,
    Tour,
    Example(usize),
    File(PathBuf),
    /// Without a version, the latest.
    InLibrary {
        project: ProjectId,
        version: Option<u64>,
    },
    Recovered(Box<Recovered>),
    /// From the table of a class's marks.
    Pupil {
        row: usize,
        test: usize,
    },
    /// The one with which that class is being marked.
    Starter,
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) enum Share {
    Page,
    /// With the browser version in this zip, which is kept for later pages.
    PageWith(PathBuf),
    Recording,
    Picture,
    Worksheet,
    ScriptsAsPicture,
    ScriptsAsText,
    ScriptAsPicture(ScriptName),
}

#[derive(Clone, Debug)]
pub(crate) enum StarterCommand {
    OpenPanel,
    TryAsPupil,
    AttachTest(PathBuf),
    /// Gives the test with this index the input of the present run.
    PlayRunInGoal(usize),
    AskPupilsName,
    NamePupil(String),
    /// With the name to suggest for the file, without its ending.
    Save(String),
    /// Runs the tests, warns of any that need no work, and asks for a file with this name.
    SaveNamed(String),
    SaveTo(PathBuf),
    Check,
    StopChecking,
}

#[derive(Clone, Debug)]
pub(crate) enum ClassCommand {
    ShowTable,
    /// Loose files are added to the table. A folder or a zip begins it anew.
    Mark(Vec<PathBuf>),
    /// The marks are kept.
    ShowStarter,
    Close,
}

#[derive(Clone, Debug)]
pub(crate) struct Recovered {
    pub leftover: Leftover,
    pub document: Document,
    pub warnings: Vec<Message>,
    /// How many other records the dialog listed.
    pub others: usize,
}

/// Whether a dialog has been answered, and with what.
pub(crate) type Answered = ControlFlow<Option<Command>>;
