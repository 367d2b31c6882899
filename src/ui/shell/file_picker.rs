//! The built-in file picker, for a desktop whose own dialog is missing or hangs.

use std::ops::ControlFlow;
use std::path::PathBuf;

use egui::{ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::base::Message;
use crate::platform::browse::{self, FolderEntry, list_folder};
use crate::present::{say, tr};
use crate::ui::command::{Answered, Purpose};
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading};
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CHIP, FIELD_RADIUS, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, NameField, RowLayout};

#[derive(Clone)]
pub(crate) struct FilePicker {
    folder: PathBuf,
    listing: Result<Vec<FolderEntry>, Message>,
    /// A name in the folder, or a whole path.
    name: NameField,
    purpose: Purpose,
    /// The existing file that the user has been asked about replacing.
    asked_about: Option<PathBuf>,
}

impl FilePicker {
    pub(crate) fn new(folder: PathBuf, purpose: Purpose) -> Self {
        let listing = list_folder(&folder, |file| purpose.lists(file));
        let name = NameField::focused(purpose.new_name().unwrap_or_default());
        Self { folder, listing, name, purpose, asked_about: None }
    }

    fn is_for_saving(&self) -> bool {
        self.purpose.new_name().is_some()
    }

    /// Whether confirming chooses the folder that is listed.
    fn takes_folder(&self) -> bool {
        matches!(self.purpose, Purpose::Class(_)) && self.name.trimmed().is_empty()
    }

    /// The system's dialog has asked about replacing that very file, but not one with `.json` added.
    pub(crate) fn take_from_system(&mut self, path: PathBuf) -> Answered {
        self.name.text = path.display().to_string();
        self.asked_about = Some(path.clone());
        self.choose(path)
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Answered {
        let tokens = tokens(ui);
        heading(ui, &self.purpose.title());
        let mut row = RowLayout(widgets::next_row(ui, 32.0));
        let up = tr!("picker-up");
        let up = Button::icon_only(Icon::Up, &up)
            .emphasis(Emphasis::Outline)
            .enabled(self.folder.parent().is_some());
        let mut chosen = up
            .left_in(ui, &mut row, 32.0)
            .clicked()
            .then(|| self.folder.parent().map(ToOwned::to_owned))
            .flatten();
        widgets::label(ui, row.0, &self.folder.display().to_string(), plain(CHIP), tokens.muted);
        chosen = self.list(ui).or(chosen);

        let typing = self.name.show(ui, &tr!("picker-name"));
        if typing.is_changed {
            self.asked_about = None;
        }
        let cancel = (tr!("cancel"), Emphasis::Outline, false);
        let answers = match (&self.asked_about, self.is_for_saving()) {
            // Cancel takes the place of Save, so that a second click there loses nothing.
            (Some(_), _) => {
                widgets::banner(ui, tokens.fault, Icon::Warning, &tr!("picker-exists"), 0.0);
                [cancel, (tr!("picker-replace"), Emphasis::Danger, true)]
            }
            (None, true) => [(tr!("picker-save-here"), Emphasis::Primary, true), cancel],
            (None, false) if self.takes_folder() => {
                [(tr!("marking-this-folder"), Emphasis::Primary, true), cancel]
            }
            (None, false) => [(tr!("picker-open-it"), Emphasis::Primary, true), cancel],
        };
        let answer = buttons(ui, answers);
        let is_confirmed = typing.is_entered || answer == ControlFlow::Break(true);
        match chosen.or_else(|| {
            (is_confirmed && !self.name.trimmed().is_empty())
                .then(|| self.folder.join(self.name.trimmed()))
        }) {
            Some(path) => self.choose(path),
            None if is_confirmed && self.takes_folder() => {
                ControlFlow::Break(Some(self.purpose.command(self.folder.clone())))
            }
            None if is_confirmed => ControlFlow::Continue(()),
            None => answer.map_break(|_| None),
        }
    }

    /// Shows the listing, and returns the folder or file that was picked.
    fn list(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        const ROW: f32 = 30.0;
        let (tokens, rect) = (
            tokens(ui),
            widgets::next_row(ui, (ui.content_rect().height() - 340.0).clamp(90.0, 260.0)),
        );
        ui.painter().rect(
            rect,
            BUTTON_RADIUS,
            tokens.field,
            Stroke::new(1.0, tokens.hairline),
            StrokeKind::Inside,
        );
        let ui = &mut widgets::region(ui, rect.shrink(5.0), &self.folder);
        let listing = self
            .listing
            .as_ref()
            .inspect_err(|cause| {
                _ = widgets::banner(ui, tokens.fault, Icon::Warning, &say(cause), 0.0)
            })
            .ok()?;
        ui.spacing_mut().item_spacing.y = 0.0;
        let (mut picked, is_for_saving) = (None, self.is_for_saving());
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            listing.len(),
            |ui, visible| {
                for FolderEntry { name, is_folder } in &listing[visible] {
                    let rect = widgets::next_row(ui, ROW);
                    let response = widgets::control(ui, rect, name, Sense::click());
                    let fill = if *name == self.name.text || response.has_focus() {
                        tokens.soft
                    } else {
                        tokens.field
                    };
                    ui.painter().rect_filled(
                        rect,
                        FIELD_RADIUS,
                        widgets::hover_fill(fill, &response),
                    );
                    let mut row = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
                    if *is_folder { Icon::Folder } else { Icon::File }.paint(
                        ui.painter(),
                        row.left([18.0, 18.0], 8.0).center(),
                        18.0,
                        tokens.accent,
                    );
                    widgets::text(ui.painter(), row.0, name, plain(BODY), tokens.ink);
                    if response.clicked() && (*is_folder || !is_for_saving) {
                        picked = Some(self.folder.join(name));
                    } else if response.clicked() {
                        (self.name.text, self.asked_about) = (name.clone(), None);
                    }
                }
            },
        );
        picked
    }

    fn choose(&mut self, path: PathBuf) -> Answered {
        if browse::is_folder(&path) {
            if self.folder.join(self.name.trimmed()) == path {
                self.name.text.clear();
            }
            self.listing = list_folder(&path, |file| self.purpose.lists(file));
            (self.folder, self.asked_about) = (path, None);
            return ControlFlow::Continue(());
        }
        if !self.is_for_saving() {
            return ControlFlow::Break(Some(self.purpose.command(path)));
        }
        let path = self.purpose.with_ending(path);
        if browse::exists(&path) && self.asked_about.replace(path.clone()).as_ref() != Some(&path) {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(Some(self.purpose.command(path)))
    }
}
