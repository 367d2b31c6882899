//! The panel in which a teacher makes a starter. Changes apply to the project at once.

use egui::{Frame, Id, Key, Modal, ScrollArea, Stroke, TextEdit, Ui, vec2};

use super::tests_page::TestsPage;
use super::tiles_page::TilesPage;
use super::{StarterCommand, locks_page};
use crate::base::limits;
use crate::edit::{GestureId, starter};
use crate::present::tr;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::bidi;
use crate::ui::kit::keys;
use crate::ui::kit::modal::{heading, is_in_front, paragraph, ring_if_focused};
use crate::ui::kit::tokens::{BODY, BUTTON_RADIUS, PANEL_RADIUS, plain, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::view::Editor;

#[derive(Default)]
pub(super) struct Panel {
    page: Page,
    tiles: TilesPage,
    tests: TestsPage,
    /// Groups the changes of one visit to a page into one undo step.
    gesture: Option<GestureId>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
enum Page {
    #[default]
    Instructions,
    Tiles,
    Locks,
    Tests,
}

pub(crate) fn show(editor: &mut Editor<'_>, title: &str) {
    let Some(mut panel) = editor.view.starter.panel.take() else { return };
    let (context, world) = (editor.context, editor.world());
    let old = world.starter().cloned().unwrap_or_default();
    let (mut new, room) = (old.clone(), context.content_rect().size());
    let frame = Frame::popup(&context.global_style()).corner_radius(PANEL_RADIUS).inner_margin(22);
    let shown = Modal::new(Id::unique("starter")).frame(frame).show(context, |ui| {
        if !is_in_front(ui) {
            keys::drop_focus(context);
            context.request_repaint();
        }
        ui.set_width((room.x - 80.0).min(900.0));
        heading(ui, &tr!("starter-title"));
        panel.tabs(ui);
        let around = if has_two_footer_rows(ui) { 300.0 } else { 250.0 };
        let rect = widgets::next_row(ui, (room.y - around).clamp(120.0, 440.0));
        let body = &mut widgets::region(ui, rect, panel.page);
        match panel.page {
            Page::Instructions => instructions(body, &mut new.instructions),
            Page::Tiles => panel.tiles.show(body, editor, &mut new),
            Page::Locks => locks_page::show(body, &editor.document().start, &mut new.locked),
            Page::Tests => panel.tests.show(body, editor, &mut new.tests),
        }
        footer(ui, editor, title)
    });
    if new != old {
        let id = *panel.gesture.get_or_insert_with(|| editor.new_gesture());
        editor.perform(starter::set(world, Some(new)).part_of(Some(id)));
    }
    // Escape first ends a drag, and then the editing of a goal.
    let escapes =
        context.input(|input| input.key_pressed(Key::Escape)) && editor.view.tile_drag.is_none();
    let stays = shown.inner && (!escapes || panel.tests.close_goal());
    editor.view.starter.panel = stays.then_some(panel);
    if escapes || !stays {
        context.request_repaint();
    }
}

impl Panel {
    fn tabs(&mut self, ui: &mut Ui) {
        let mut row = RowLayout(widgets::next_row(ui, 42.0));
        let pages = [
            (Page::Instructions, tr!("starter-page-instructions")),
            (Page::Tiles, tr!("starter-page-tiles")),
            (Page::Locks, tr!("starter-page-locks")),
            (Page::Tests, tr!("starter-page-tests")),
        ];
        let width = (row.0.width() - 18.0) / pages.len() as f32;
        for (page, label) in pages {
            let emphasis = if page == self.page { Emphasis::Primary } else { Emphasis::Outline };
            let button = Button::new(&label).text_size(BODY).emphasis(emphasis);
            if button.at(ui, row.left([width, 36.0], 6.0)).clicked() {
                (self.page, self.gesture) = (page, None);
                self.tests.close_goal();
            }
        }
    }
}

fn instructions(ui: &mut Ui, text: &mut String) {
    paragraph(ui, &tr!("starter-instructions-help"));
    let (tokens, name) = (tokens(ui), tr!("starter-instructions-field"));
    let frame = Frame::new()
        .fill(tokens.field)
        .stroke(Stroke::new(1.0, tokens.field_edge))
        .corner_radius(BUTTON_RADIUS)
        .inner_margin(10);
    let height = ui.available_height() - 8.0;
    let field = |text| {
        TextEdit::multiline(text)
            .frame(frame)
            .font(plain(BODY))
            .hint_text(&name)
            .char_limit(limits::INSTRUCTION_CHARACTERS)
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, height))
    };
    let id = ui.scope_id().with("instructions");
    let shown = ScrollArea::vertical().show(ui, |ui| bidi::show_field(ui, id, text, field));
    let response = shown.inner.response.response.accessible_name(&name);
    if is_in_front(ui) && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

fn has_two_footer_rows(ui: &Ui) -> bool {
    ui.available_width() < 800.0
}

/// Returns whether the panel stays open.
fn footer(ui: &mut Ui, editor: &mut Editor<'_>, title: &str) -> bool {
    let mut row = RowLayout(widgets::next_row(ui, 44.0));
    let has_starter = editor.world().starter().is_some();
    let is_clicked = |ui: &Ui, row: &mut RowLayout, button: Button<'_>| {
        let response = button.text_size(BODY).right_in(ui, row, 38.0);
        ring_if_focused(ui, &response);
        response.clicked()
    };
    let save = tr!("starter-save");
    if is_clicked(ui, &mut row, Button::new(&save).icon(Icon::Save).emphasis(Emphasis::Primary)) {
        let name = tr!("starter-file-name", name = title);
        editor.send(Command::Starter(StarterCommand::Save(name)));
    }
    if is_clicked(ui, &mut row, Button::new(&tr!("starter-try")).enabled(has_starter)) {
        editor.send(Command::Starter(StarterCommand::TryAsPupil));
    }
    if has_two_footer_rows(ui) {
        row = RowLayout(widgets::next_row(ui, 44.0));
    }
    let closes = is_clicked(ui, &mut row, Button::new(&tr!("close")));
    let label = tr!("starter-remove");
    let remove = Button::new(&label).text_size(BODY).emphasis(Emphasis::Danger);
    let removes = has_starter && remove.left_in(ui, &mut row, 38.0).clicked();
    if removes {
        editor.perform(starter::set(editor.world(), None));
    }
    !closes && !removes
}
