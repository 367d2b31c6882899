//! The dialog that asks which players to import from another project.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::stage::{Textures, Thumbnail, preview};
use super::tiles::paint_switch;
use crate::edit::import_players;
use crate::model::{Kind, PlayerId, World};
use crate::present::tr;
use crate::ui::command::{Answered, Command};
use crate::ui::kit::art::Icon;
use crate::ui::kit::keys;
use crate::ui::kit::modal::{buttons, heading};
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, CHIP, LIGHT, plain, semibold, tokens};
use crate::ui::kit::widgets::{self, Emphasis, RowLayout};

pub(crate) struct PlayerPicker {
    title: String,
    /// The other project's world. It never changes, so its player ids stay valid.
    world: Arc<World>,
    offered: Vec<PlayerId>,
    chosen: Vec<PlayerId>,
    /// The other players that the chosen ones refer to.
    companions: Vec<PlayerId>,
    imports_companions: bool,
    portraits: BTreeMap<PlayerId, Thumbnail>,
    textures: Textures,
}

const COLUMNS: usize = 5;
const CELL_HEIGHT: f32 = 104.0;

impl PlayerPicker {
    /// `None` if the project has no player but the World.
    pub(crate) fn new(file: &str, world: World) -> Option<Self> {
        // Pages and embedded players are imported with their container.
        let is_top_level = |&id: &PlayerId| {
            let kind = world[id].container().map(|container| world[container].kind);
            kind.is_some_and(|kind| kind.is_playfield() && kind != Kind::Book)
        };
        let mut offered: Vec<_> = world.on_stage().filter(is_top_level).collect();
        offered.sort_by_key(|&id| {
            let has_scripts = world.scripts_of(id).next().is_some();
            (world.members(world[id].family)[0] != id, world[id].kind.is_lettered(), !has_scripts)
        });
        (!offered.is_empty()).then(|| Self {
            title: tr!("bring-title", file = file),
            world: Arc::new(world),
            offered,
            chosen: Vec::new(),
            companions: Vec::new(),
            imports_companions: true,
            portraits: BTreeMap::new(),
            textures: Textures::default(),
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Answered {
        heading(ui, &self.title);
        let rows = self.offered.len().div_ceil(COLUMNS);
        let height = (ui.content_rect().height() - 280.0).clamp(CELL_HEIGHT, 3.4 * CELL_HEIGHT);
        ScrollArea::vertical().max_height(height).show_rows(
            ui,
            CELL_HEIGHT,
            rows,
            |ui, visible| {
                for row in visible {
                    let mut rect = RowLayout(widgets::next_row(ui, CELL_HEIGHT));
                    let size = vec2(rect.0.width() / COLUMNS as f32, CELL_HEIGHT);
                    for index in row * COLUMNS..self.offered.len().min((row + 1) * COLUMNS) {
                        self.cell(
                            ui,
                            rect.left(size, 0.0).shrink2(vec2(3.0, 0.0)),
                            self.offered[index],
                        );
                    }
                }
            },
        );
        self.companions_switch(ui);

        let cancel = (tr!("cancel"), Emphasis::Outline, None);
        if self.chosen.is_empty() {
            return buttons(ui, [cancel]);
        }
        let imported =
            self.chosen.iter().chain(self.companions.iter().filter(|_| self.imports_companions));
        let players: Vec<_> = imported.map(|&id| self.world[id].name.clone()).collect();
        let label = tr!("bring-them", count = players.len());
        let bring = Command::ImportPlayers { from: self.world.clone(), players };
        buttons(ui, [(label, Emphasis::Primary, Some(bring)), cancel])
    }

    fn cell(&mut self, ui: &Ui, rect: Rect, id: PlayerId) {
        let (tokens, painter, name) = (tokens(ui), ui.painter(), &self.world[id].name);
        let (label, is_chosen) = (tr!("bring-one", name = name), self.chosen.contains(&id));
        let response = widgets::control(ui, rect, &label, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_chosen, &label));
        let is_imported = is_chosen || (self.imports_companions && self.companions.contains(&id));
        let fill =
            widgets::hover_fill(if is_imported { tokens.soft } else { tokens.panel }, &response);
        let edge = match is_chosen || response.has_focus() {
            true => Stroke::new(2.0, tokens.accent),
            false => Stroke::new(1.0, tokens.hairline),
        };
        painter.rect(rect, BUTTON_RADIUS, fill, edge, StrokeKind::Inside);

        let (well, caption) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 28.0);
        painter.rect_filled(well, BUTTON_RADIUS - 3.0, LIGHT.field);
        let portrait = self.portraits.entry(id).or_insert_with(|| preview::of(&self.world, id));
        portrait.paint(painter, well.shrink(6.0), &mut self.textures);
        widgets::centered_text(painter, caption, name, semibold(CHIP), tokens.ink);
        if is_imported {
            let center = rect.right_top() + vec2(-15.0, 15.0);
            painter.circle_filled(center, 10.0, tokens.accent);
            Icon::Check.paint(painter, center, 14.0, tokens.on_accent);
        }

        if response.clicked() {
            if !response.has_focus() {
                // Take the focus off Cancel, so that Enter imports.
                keys::drop_focus(ui);
            }
            self.chosen.retain(|&other| other != id);
            self.chosen.extend((!is_chosen).then_some(id));
            self.companions = import_players::companions(&self.world, &self.chosen);
        }
    }

    fn companions_switch(&mut self, ui: &mut Ui) {
        let (mut row, tokens) = (RowLayout(widgets::next_row(ui, 34.0)), tokens(ui));
        if self.companions.is_empty() {
            widgets::label(ui, row.0, &tr!("bring-hint"), plain(BODY), tokens.muted);
            return;
        }
        let names: Vec<_> =
            self.companions.iter().map(|&id| self.world[id].name.as_str()).collect();
        let (label, is_on) =
            (tr!("bring-companions", names = names.join(", ")), self.imports_companions);
        let response = widgets::control(ui, row.0, &label, Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &label));
        let word = if is_on { tr!("value-yes") } else { tr!("value-no") };
        paint_switch(ui.painter(), row.left(Vec2::new(58.0, 26.0), 10.0), is_on, &word);
        let ink = if response.has_focus() { tokens.accent } else { tokens.ink };
        widgets::text(ui.painter(), row.0, &label, plain(BODY), ink);
        self.imports_companions ^= response.clicked();
    }
}
