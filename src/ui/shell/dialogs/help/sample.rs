//! A card acted out by its stock player, in a little project of its own.

use egui::{Painter, Rect, Stroke, StrokeKind, Ui, vec2};

use super::cards::{Card, Pose};
use crate::base::{Message, Point};
use crate::edit::History;
use crate::model::{Document, PlayerId, ScriptRef, Status, World};
use crate::present::layout::lay_out_script;
use crate::present::wording::word_for;
use crate::ui::kit::tokens::{CHIP, LIGHT, semibold, tokens};
use crate::ui::kit::widgets::{self, RowLayout};
use crate::ui::panels::stage::{Textures, Thumbnail, blank_project};
use crate::ui::panels::tiles;

const STAGE: Point = Point::new(360.0, 240.0);
/// A picture's height for each point of its width.
pub(super) const PICTURE_SHAPE: f32 = (STAGE.y / STAGE.x) as f32;

pub(super) struct Sample {
    pub world: World,
    pub player: PlayerId,
    picture: Thumbnail,
    pose: Pose,
    textures: Textures,
}

impl Sample {
    pub(super) fn of(card: &Card) -> Result<Self, Message> {
        let mut world = blank_project().present;
        let root = world.root();
        world[root].size = STAGE;
        let mut document = Document::starting_at(world);
        let addition = card.add_to(&document, root)?;
        History::default().perform(&mut document, addition.gesture)?;
        let world = document.present;
        let player = world.require_player(&addition.script.player)?;
        let picture = picture_of(world.clone(), player, card.pose);
        Ok(Self { world, player, picture, pose: card.pose, textures: Textures::default() })
    }

    pub(super) fn paint_picture(&mut self, painter: &Painter, rect: Rect) {
        self.picture.fill(painter, rect, &mut self.textures);
        let edge = Stroke::new(1.0, tokens(painter.ctx()).hairline);
        painter.rect_stroke(rect, 0.0, edge, StrokeKind::Inside);
        if let Pose::WithIcon(icon) = self.pose {
            let radius = rect.height() * 0.17;
            let center = rect.right_top() + vec2(-1.5, 1.5) * radius;
            painter.circle_filled(center, radius, LIGHT.panel);
            icon.paint(painter, center, radius * 1.3, LIGHT.accent);
        }
    }

    pub(super) fn show_scripts(&self, ui: &mut Ui) {
        for script in self.world.scripts_of(self.player) {
            self.show_script(ui, script);
        }
    }

    fn show_script(&self, ui: &mut Ui, script: ScriptRef) {
        let status = self.world.state(script).status;
        let (when, tint) = (word_for("when", status.word()), tokens(ui).status(status));
        let width = widgets::text_width(ui.painter(), &when, semibold(CHIP)) + 24.0;
        let pill = RowLayout(widgets::next_row(ui, 28.0)).left([width, 28.0], 0.0);
        ui.painter().rect_filled(pill, 14.0, tint.fill);
        widgets::centered_text(ui.painter(), pill, &when, semibold(CHIP), tint.text);
        widgets::describe(ui, pill, &when);

        let (definition, width) = (self.world.script(script), ui.available_width() - 12.0);
        let layout =
            lay_out_script(&self.world, self.player, definition, width, &tiles::measure(ui));
        let origin = widgets::next_row(ui, layout.height + 8.0).min;
        tiles::paint(ui.painter(), origin, &layout, None);
        for line in layout.items.iter().filter(|item| item.row.is_some()) {
            widgets::describe(ui, tiles::rect_of(line.area, origin), &line.sentence);
        }
    }
}

fn picture_of(mut world: World, player: PlayerId, pose: Pose) -> Thumbnail {
    // Nobody clicks in a picture, so each tick stands for a click.
    for script in world.scripts_with(Status::MouseUp) {
        world.set_status(script, Status::Ticking);
    }
    // This leaves room for a bubble.
    world[player].position.y -= STAGE.y / 8.0;
    world[player].pen_down = matches!(pose, Pose::WithPath(_));
    let ticks = match pose {
        Pose::AfterTicks(ticks) | Pose::WithPath(ticks) => ticks,
        Pose::WithIcon(_) => 0,
    };
    Thumbnail::after(Document::starting_at(world), ticks)
}
