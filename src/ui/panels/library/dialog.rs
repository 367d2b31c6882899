//! The dialog that lists the projects by owner, with all that can be done to them.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use egui::{ScrollArea, Ui, vec2};

use super::listing::{Listed, full_name};
use super::naming::{NameForm, Wording};
use super::{Listing, ROW_HEIGHT};
use crate::platform::library::{Entry, ProjectId, Whose, is_same_name};
use crate::present::{say, tr};
use crate::ui::command::{Answered, Command, Destination, LibraryCommand};
use crate::ui::kit::age::ago;
use crate::ui::kit::art::Icon;
use crate::ui::kit::modal::{buttons, heading, paragraph, ring_if_focused};
use crate::ui::kit::tokens::{BODY, CHIP, TITLE, bold, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout, capitalized};

const BUTTON_HEIGHT: f32 = 32.0;

#[derive(Default)]
pub(crate) struct LibraryDialog {
    page: Page,
    /// The project whose buttons and earlier versions are shown.
    expanded: Option<ProjectId>,
}

#[derive(Default)]
enum Page {
    #[default]
    List,
    Renaming(ProjectId, NameForm),
    Clearing(Whose),
}

impl LibraryDialog {
    /// What is pushed to `commands` is done while the dialog stays open.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        commands: &mut Vec<Command>,
    ) -> Answered {
        let answer = match &mut self.page {
            Page::List => return self.show_list(ui, listing, commands),
            Page::Renaming(id, form) => ask_for_name(ui, listing, *id, form),
            Page::Clearing(whose) => confirm_clearing(ui, listing, whose, commands),
        };
        if let ControlFlow::Break(command) = answer {
            commands.extend(command);
            self.page = Page::List;
            ui.ctx().request_repaint();
        }
        ControlFlow::Continue(())
    }

    fn show_list(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        commands: &mut Vec<Command>,
    ) -> Answered {
        heading(ui, &tr!("library"));
        paragraph(
            ui,
            &if listing.projects.is_empty() { tr!("library-empty") } else { tr!("library-text") },
        );
        show_problem(ui, listing);
        let mut owners = listing.owners();
        owners.sort_by_key(|owner| (owner.is_empty(), owner.to_lowercase()));
        // Its height is fixed, so that no button moves under the pointer when a row comes or goes.
        let height = (ui.content_rect().height() - 250.0).clamp(120.0, 560.0);
        let list = widgets::next_row(ui, height);
        let groups = |ui: &mut Ui| {
            owners.iter().try_for_each(|owner| {
                ui.push_id(owner, |ui| self.show_group(ui, listing, owner, commands)).inner
            })
        };
        let region = &mut widgets::region(ui, list, "projects");
        ScrollArea::vertical().auto_shrink(false).show(region, groups).inner?;
        let answers = [
            (tr!("close"), Emphasis::Primary, Footer::Close),
            (tr!("library-download-all"), Emphasis::Outline, Footer::Download),
            (tr!("library-clear-all"), Emphasis::Danger, Footer::Clear),
        ];
        match buttons(ui, answers) {
            ControlFlow::Break(Footer::Close) => return ControlFlow::Break(None),
            ControlFlow::Break(Footer::Download) => {
                commands.push(LibraryCommand::DownloadAll(Whose::Everyone).into());
            }
            ControlFlow::Break(Footer::Clear) => self.page = Page::Clearing(Whose::Everyone),
            ControlFlow::Continue(()) => {}
        }
        ControlFlow::Continue(())
    }

    fn show_group(
        &mut self,
        ui: &mut Ui,
        listing: &Listing,
        owner: &str,
        commands: &mut Vec<Command>,
    ) -> Answered {
        let (mut row, shown) = (next_row(ui, 40.0), owner_or_nobody(owner));
        let name = tr!("library-clear-named", owner = shown.as_str());
        if click(ui, &mut row, Button::new(&tr!("library-clear")).named(&name)) {
            self.page = Page::Clearing(Whose::Owner(owner.to_owned()));
        }
        widgets::label(ui, row.0, &shown, bold(TITLE), tokens(ui).ink);
        // A deleted project keeps its place, so that a double click cannot hit the next one.
        let is_listed = |entry: &Entry| listing.entries().any(|it| it.id() == entry.id());
        let deleted = listing.deleted.iter().map(|it| &it.entry).filter(|it| !is_listed(it));
        let present = listing.projects.iter().map(|it| (&it.entry, Some(it)));
        let mut rows: Vec<_> = present.chain(deleted.map(|entry| (entry, None))).collect();
        rows.retain(|(entry, _)| is_same_name(&entry.naming.owner, owner));
        rows.sort_by_key(|(entry, _)| Reverse(entry.latest.saved_at));
        rows.into_iter().try_for_each(|(entry, listed)| {
            let show = |ui: &mut Ui| match listed {
                Some(listed) => self.show_project(ui, listed, commands),
                None => {
                    commands.extend(show_deleted(ui, entry));
                    ControlFlow::Continue(())
                }
            };
            ui.push_id(entry.id(), show).inner
        })
    }

    fn show_project(
        &mut self,
        ui: &mut Ui,
        listed: &Listed,
        commands: &mut Vec<Command>,
    ) -> Answered {
        let (entry, id, mut row) = (&listed.entry, listed.entry.id(), next_row(ui, ROW_HEIGHT));
        let is_expanded = self.expanded == Some(id);
        let (label, name) =
            (tr!("library-more"), tr!("library-more-named", name = full_name(&entry.naming)));
        let more = Button::new(&label).named(&name);
        let more = more.icon(if is_expanded { Icon::Up } else { Icon::Down });
        let more_rect = row.right(more.size(ui, BUTTON_HEIGHT), 6.0);
        if let Some(open) = listed.show(ui, row.0) {
            return ControlFlow::Break(Some(open));
        }
        let response = more.at(ui, more_rect);
        ring_if_focused(ui, &response);
        if response.clicked() {
            self.expanded = (!is_expanded).then_some(id);
        }
        if self.expanded != Some(id) {
            return ControlFlow::Continue(());
        }
        let top = ui.cursor().top();
        self.show_buttons(ui, entry, commands);
        let answer = show_earlier_versions(ui, entry);
        if response.clicked() {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top - ROW_HEIGHT), None);
        }
        answer
    }

    fn show_buttons(&mut self, ui: &mut Ui, entry: &Entry, commands: &mut Vec<Command>) {
        let (id, mut row) = (entry.id(), next_row(ui, 38.0));
        for (label, emphasis, command) in [
            (tr!("rename"), Emphasis::Outline, None),
            (tr!("duplicate"), Emphasis::Outline, Some(LibraryCommand::Duplicate(id))),
            (tr!("library-download"), Emphasis::Outline, Some(LibraryCommand::Download(id))),
            (tr!("delete"), Emphasis::Danger, Some(LibraryCommand::Delete(id))),
        ] {
            let name =
                tr!("library-do-to", action = label.as_str(), name = full_name(&entry.naming));
            let button = Button::new(&label).named(&name).emphasis(emphasis);
            let response = button.left_in(ui, &mut row, BUTTON_HEIGHT);
            ring_if_focused(ui, &response);
            match command {
                _ if !response.clicked() => {}
                Some(command) => commands.push(command.into()),
                None => self.page = Page::Renaming(id, NameForm::new(entry.naming.clone())),
            }
        }
    }
}

enum Footer {
    Close,
    Download,
    Clear,
}

/// Leaves room for the ring around a button, and for the scroll bar.
fn next_row(ui: &mut Ui, height: f32) -> RowLayout {
    let rect = widgets::next_row(ui, height).shrink2(vec2(4.0, 0.0));
    RowLayout(rect.with_max_x(rect.right() - 8.0))
}

/// Shows a button at the right of the row, and returns whether it was clicked.
fn click(ui: &Ui, row: &mut RowLayout, button: Button<'_>) -> bool {
    let response = button.right_in(ui, row, BUTTON_HEIGHT);
    ring_if_focused(ui, &response);
    response.clicked()
}

fn owner_or_nobody(owner: &str) -> String {
    if owner.is_empty() { tr!("library-nobody") } else { owner.to_owned() }
}

fn show_problem(ui: &mut Ui, listing: &Listing) {
    if let Some(problem) = &listing.problem {
        widgets::banner(ui, tokens(ui).fault, Icon::Warning, &capitalized(&say(problem)), 0.0);
    }
}

fn show_deleted(ui: &mut Ui, entry: &Entry) -> Option<Command> {
    let (mut row, name) = (next_row(ui, ROW_HEIGHT), full_name(&entry.naming));
    let (label, undo) = (tr!("undo"), tr!("library-undo-named", name = name));
    let is_undone = click(ui, &mut row, Button::new(&label).named(&undo).icon(Icon::Undo));
    let words = tr!("library-deleted", name = entry.naming.name.as_str());
    widgets::label(ui, row.0.shrink2(vec2(8.0, 0.0)), &words, plain(BODY), tokens(ui).muted);
    is_undone.then(|| LibraryCommand::UndoDelete(entry.id()).into())
}

fn show_earlier_versions(ui: &mut Ui, entry: &Entry) -> Answered {
    for version in entry.earlier.iter().rev() {
        let (mut row, number) = (next_row(ui, 36.0), version.id.number);
        let name = tr!("library-open-version", number = number);
        if click(ui, &mut row, Button::new(&tr!("open")).named(&name)) {
            let destination = Destination::InLibrary { project: entry.id(), version: Some(number) };
            return ControlFlow::Break(Some(Command::Leave(destination)));
        }
        Icon::Clock.paint(
            ui.painter(),
            row.left([32.0, 16.0], 2.0).center(),
            16.0,
            tokens(ui).muted,
        );
        let words = tr!("library-version", number = number, when = ago(version.age()));
        widgets::label(ui, row.0, &words, plain(CHIP), tokens(ui).muted);
    }
    ControlFlow::Continue(())
}

fn ask_for_name(ui: &mut Ui, listing: &Listing, id: ProjectId, form: &mut NameForm) -> Answered {
    heading(ui, &tr!("rename-project"));
    let wording = Wording {
        button: tr!("rename"),
        warning_if_taken: tr!("library-taken"),
        button_if_taken: tr!("rename"),
    };
    match form.show(ui, listing, wording) {
        ControlFlow::Break(Some(naming))
            if listing.named(&naming.name, &naming.owner).is_some_and(|it| it.id() != id) =>
        {
            form.taken = Some(naming);
            ui.ctx().request_repaint();
            ControlFlow::Continue(())
        }
        other => other.map_break(|naming| Some(LibraryCommand::Rename(id, naming?).into())),
    }
}

fn confirm_clearing(
    ui: &mut Ui,
    listing: &Listing,
    whose: &Whose,
    commands: &mut Vec<Command>,
) -> Answered {
    let title = match whose {
        Whose::Everyone => tr!("library-clear-all-title"),
        Whose::Owner(owner) => tr!("library-clear-title", owner = owner_or_nobody(owner)),
    };
    heading(ui, &title);
    let count = listing.entries().filter(|it| whose.includes(&it.naming.owner)).count();
    paragraph(ui, &tr!("library-clear-text", count = count));
    show_problem(ui, listing);
    let answers = [
        (tr!("library-download-first"), Emphasis::Primary, Footer::Download),
        (tr!("cancel"), Emphasis::Outline, Footer::Close),
        (tr!("library-clear-now"), Emphasis::Danger, Footer::Clear),
    ];
    match buttons(ui, answers) {
        ControlFlow::Break(Footer::Close) => return ControlFlow::Break(None),
        ControlFlow::Break(Footer::Clear) => {
            return ControlFlow::Break(Some(LibraryCommand::Clear(whose.clone()).into()));
        }
        ControlFlow::Break(Footer::Download) => {
            commands.push(LibraryCommand::DownloadAll(whose.clone()).into());
        }
        ControlFlow::Continue(()) => {}
    }
    ControlFlow::Continue(())
}
