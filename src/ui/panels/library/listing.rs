//! The library as it was last read, and the row that stands for one project.

use std::cell::OnceCell;
use std::rc::Rc;

use egui::{Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, vec2};

use super::thumbnail;
use crate::base::Message;
use crate::platform::library::{Deleted, Entry, Naming, is_same_name};
use crate::present::tr;
use crate::ui::command::{Command, Destination};
use crate::ui::kit::age::ago;
use crate::ui::kit::bitmaps;
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CAPTION, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};

pub(crate) const ROW_HEIGHT: f32 = 59.0;

#[derive(Default)]
pub(crate) struct Listing {
    /// Latest first.
    pub projects: Vec<Listed>,
    /// What Undo can bring back, oldest first.
    pub deleted: Vec<Rc<Deleted>>,
    /// Why the latest request failed.
    pub problem: Option<Message>,
}

pub(crate) struct Listed {
    pub entry: Entry,
    /// Made when the row first becomes visible.
    texture: OnceCell<Option<TextureHandle>>,
}

impl Listing {
    pub(crate) fn set_entries(&mut self, entries: Vec<Entry>) {
        let listed = |entry| Listed { entry, texture: OnceCell::new() };
        self.projects = entries.into_iter().map(listed).collect();
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.projects.iter().map(|it| &it.entry)
    }

    pub(crate) fn named(&self, name: &str, owner: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.naming.is_like(name, owner))
    }

    /// Each once, the one who saved last first.
    pub(super) fn owners(&self) -> Vec<&str> {
        let mut owners: Vec<&str> = Vec::new();
        for entry in self.entries().chain(self.deleted.iter().map(|it| &it.entry)) {
            if !owners.iter().any(|known| is_same_name(known, &entry.naming.owner)) {
                owners.push(&entry.naming.owner);
            }
        }
        owners
    }
}

/// Tells a project from another person's of the same name.
pub(super) fn full_name(Naming { name, owner }: &Naming) -> String {
    match owner.as_str() {
        "" => name.clone(),
        owner => tr!("library-name-and-owner", name = name.as_str(), owner = owner),
    }
}

impl Listed {
    /// A button with the project's picture, name, owner and age, which opens it.
    pub(crate) fn show(&self, ui: &Ui, rect: Rect) -> Option<Command> {
        let (tokens, painter, entry) = (tokens(ui), ui.painter(), &self.entry);
        let name = tr!("library-open-named", name = full_name(&entry.naming));
        let id = ui.scope_id().with(entry.id());
        let response = widgets::named_control(ui, rect, id, &name, Sense::click());
        if ui.is_rect_visible(rect) {
            let fill = if response.has_focus() { tokens.soft } else { tokens.panel };
            painter.rect_filled(rect, BUTTON_RADIUS, widgets::hover_fill(fill, &response));
            let mut row = RowLayout(rect.shrink2(vec2(8.0, 0.0)));
            self.paint_thumbnail(ui, row.left([68.0, 51.0], 12.0));
            let (upper, lower) = row.0.shrink2(vec2(0.0, 11.0)).split_top_bottom_at_fraction(0.52);
            widgets::text(painter, upper, &entry.naming.name, semibold(BODY), tokens.ink);
            let detail = match (entry.naming.owner.as_str(), ago(entry.latest.age())) {
                ("", when) => when,
                (owner, when) => format!("{owner} · {when}"),
            };
            widgets::text(painter, lower, &detail, plain(CAPTION), tokens.muted);
        }
        let destination = Destination::InLibrary { project: entry.id(), version: None };
        response.clicked().then_some(Command::Leave(destination))
    }

    fn paint_thumbnail(&self, ui: &Ui, room: Rect) {
        let load = || thumbnail::texture(ui.ctx(), &self.entry.thumbnail);
        let Some(texture) = self.texture.get_or_init(load) else { return };
        let rect = bitmaps::paint_fitted(ui.painter(), room, texture);
        let edge = Stroke::new(1.0, tokens(ui).hairline);
        ui.painter().rect_stroke(rect, 2.0, edge, StrokeKind::Outside);
    }
}
