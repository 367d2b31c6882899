//! The stage's zoom, pan and drawing, for a tool that handles the pointer itself.

use egui::{Id, Painter, Pos2, Response, Role, Sense, Ui, WidgetInfo};

use super::camera::StageTransform;
use super::screen::ScreenCanvas;
use super::{Stage, keys};
use crate::base::{Point, Transform};
use crate::model::{PlayerId, World};
use crate::present::stage::{Canvas, Displays, draw};
use crate::scene;
use crate::ui::panels::view::Editor;

pub(crate) struct Viewport {
    pub response: Response,
    transform: StageTransform,
}

impl Viewport {
    /// A viewport that fills `ui`, and zooms with the wheel and pinches as the stage does.
    pub(crate) fn new(ui: &Ui, editor: &mut Editor<'_>, id: Id, name: &str) -> Self {
        let (rect, world, stage) = (ui.max_rect(), editor.world(), &mut editor.view.stage);
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        stage.camera.follow_wheel(ui, &response, world);
        Self { response, transform: stage.camera.transform(world, rect) }
    }

    pub(crate) fn screen_from_stage(&self) -> Transform {
        self.transform.screen_from_stage
    }

    pub(crate) fn to_stage(&self, on_screen: Pos2) -> Point {
        self.transform.to_stage(on_screen)
    }

    /// Pans with a drag.
    pub(crate) fn follow_drag(&self, editor: &mut Editor<'_>) {
        if self.response.dragged() {
            editor.view.stage.camera.drag_by(self.transform, self.response.drag_delta());
        }
    }

    /// Forwards keys to the project.
    pub(crate) fn pass_keys(&self, editor: &mut Editor<'_>) {
        keys::forward(editor, &self.response);
    }

    /// Paints `world` with no white backing, so that its transparent parts stay transparent.
    pub(crate) fn paint_world(&self, painter: &Painter, editor: &mut Editor<'_>, world: &World) {
        let Stage { textures, reveals, .. } = &mut editor.view.stage;
        let displays = Displays {
            readings: editor.session.readings(),
            plots: editor.session.plots(),
            reveals,
            ghost: None,
        };
        let screen_from_stage = self.screen_from_stage();
        draw(world, displays, &mut ScreenCanvas::new(painter, textures, screen_from_stage));
        textures.evict_unused(painter.ctx());
    }

    /// Paints one player, without its contents.
    pub(crate) fn paint_player(
        &self,
        painter: &Painter,
        editor: &mut Editor<'_>,
        world: &World,
        id: PlayerId,
    ) {
        let textures = &mut editor.view.stage.textures;
        let mut screen = ScreenCanvas::new(painter, textures, self.screen_from_stage());
        scene::each_fill(world, id, &mut |fill| {
            screen.fill(&fill, scene::stage_from_body(world, id))
        });
    }
}

impl Stage {
    pub(crate) fn zoom_by(&mut self, factor: f64) {
        self.camera.zoom_by(factor);
    }
}
