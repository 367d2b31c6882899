//! Present mode: only the stage, as large as fits.

mod screen_keys;
pub(crate) mod used_keys;

use egui::{Key, Modifiers, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::camera::Camera;
use super::render::screen_box;
use super::{Stage, answer_field, input, keys, paint_stage, speech};
use crate::present::tr;
use crate::scene;
use crate::ui::command::Command;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{DARK, tokens};
use crate::ui::kit::widgets::{self, Button, Emphasis, RowLayout};
use crate::ui::panels::actions::Action;
use crate::ui::panels::popover;
use crate::ui::panels::tour::TourTarget;
use crate::ui::panels::view::Editor;

/// `has_keys` is false while a dialog is open.
pub(crate) fn show(ui: &mut Ui, editor: &mut Editor<'_>, has_keys: bool) {
    popover::show(editor);
    if has_keys {
        take_shortcuts(editor);
    }
    let (window, world) = (ui.content_rect(), editor.world());
    let transform = Camera::default().transform(world, window);
    let rect =
        screen_box(transform.screen_from_stage * scene::stage_from_unit(world, world.root()));
    ui.painter().rect_filled(window, 0.0, DARK.app);

    let stage = &mut widgets::region(ui, rect, "stage");
    let response = stage.interact(rect, Stage::id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("stage")));
    input::pointer(editor, &response, transform);
    keys::forward(editor, &response);
    speech::announce(stage, world, &paint_stage(stage.painter(), editor, world, transform));
    // In the editor it leaves room on its left for a button.
    answer_field::show(stage, editor, rect.with_max_x(rect.right() - 38.0));
    screen_keys::show(ui, editor, window);
    controls(ui, editor, window, rect);
}

fn take_shortcuts(editor: &mut Editor<'_>) {
    let pressed = |key| editor.context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    if pressed(Key::Escape) || pressed(Key::F9) {
        editor.send(Command::Present(false));
    } else if let Some(action) = Action::take_pressed(editor) {
        action.run_by_shortcut(editor);
    }
}

/// In the corner, and faint where they cover a running project.
fn controls(ui: &mut Ui, editor: &mut Editor<'_>, window: Rect, stage: Rect) {
    const SIDE: f32 = 34.0;
    let (open, back) = (tr!("present-open-editor"), tr!("present-leave"));
    let leave = match editor.view.stage.is_shared_page {
        true => Button::new(&open).emphasis(Emphasis::Soft).round(),
        false => Button::icon_only(Icon::Close, &back).emphasis(Emphasis::NameKind).round(),
    };
    let size = leave.size(ui, SIDE) + vec2(2.0 * SIDE + 16.0, 8.0);
    let rect = Rect::from_min_size(window.right_top() + vec2(-size.x - 10.0, 10.0), size);
    let (is_running, tokens) = (editor.session.can_pause(), tokens(ui));
    let ui = &mut widgets::region(ui, rect, "presenting");
    if is_running && rect.intersects(stage) && !ui.rect_contains_pointer(rect) {
        ui.set_opacity(0.45);
    }
    ui.painter().rect(
        rect,
        SIDE,
        tokens.panel,
        Stroke::new(1.0, tokens.hairline),
        StrokeKind::Inside,
    );
    editor.mark(TourTarget::Run, rect);
    let mut row = RowLayout(rect.shrink(4.0));
    let mut is_clicked = |icon, name: String, emphasis| {
        let button = Button::icon_only(icon, &name).emphasis(emphasis).round();
        button.at(ui, row.left(Vec2::splat(SIDE), 4.0)).clicked()
    };
    let (icon, name) =
        if is_running { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("run")) };
    if is_clicked(icon, name, Emphasis::Primary) {
        Action::RunOrPause.run(editor, rect);
    }
    if is_clicked(Icon::Reset, tr!("reset"), Emphasis::NameKind) {
        Action::Reset.run(editor, rect);
    }
    if leave.at(ui, row.0).clicked() {
        editor.send(Command::Present(false));
    }
}

impl Stage {
    pub(crate) fn set_presenting(&mut self, is_presenting: bool) {
        self.is_presenting = is_presenting;
        self.is_shared_page &= is_presenting;
        self.fit();
    }
}
