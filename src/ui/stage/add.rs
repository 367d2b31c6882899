//! The things that can be put on the stage.

use egui::{Painter, Rect, Sense, Stroke, StrokeKind, Vec2, vec2};

use super::textures::color;
use crate::base::{Color, Name, Point};
use crate::edit::players::{self, Newcomer};
use crate::format;
use crate::model::{Document, Family, Kind, Look, Text, World};
use crate::present::tr;
use crate::present::wording::word_for;
use crate::scene;
use crate::ui::art::{Icon, STOCK, Stock};
use crate::ui::command::Command;
use crate::ui::file_picker::Purpose;
use crate::ui::popover::Flow;
use crate::ui::tokens::{BUTTON_RADIUS, CAPTION, plain, tokens};
use crate::ui::tour::Landmark;
use crate::ui::view::Editor;
use crate::ui::widgets;

#[derive(Clone, Copy)]
enum Thing {
    Picture(Stock),
    Shape(Kind),
}

const SHAPES: [Kind; 5] =
    [Kind::Rectangle, Kind::Ellipse, Kind::Text, Kind::Button, Kind::Playfield];

pub(crate) fn blank_project() -> Document {
    let mut world = players::empty_world(Name::new(&tr!("kind-world")));
    let root = world.root();
    let look = world[root].look_mut();
    (look.fence, look.color) = (true, Color::opaque(0xd9efc2));
    Document::starting_at(world)
}

pub(super) fn open(editor: &mut Editor<'_>, anchor: Rect) {
    const COLUMNS: usize = 7;
    const CELL: Vec2 = vec2(72.0, 76.0);
    let mut has_focus = false;
    editor.open_below(anchor, move |ui, editor, _| {
        let things: Vec<_> =
            STOCK.iter().map(|&it| Thing::Picture(it)).chain(SHAPES.map(Thing::Shape)).collect();
        let (_, grid) =
            ui.allocate_space(CELL * vec2(COLUMNS as f32, things.len().div_ceil(COLUMNS) as f32));
        for (index, thing) in things.into_iter().enumerate() {
            let rect = Rect::from_min_size(
                grid.min + CELL * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32),
                CELL,
            );
            let response = widgets::control(ui, rect, &thing.name(), Sense::click());
            if index == 0 {
                editor.mark(Landmark::FirstStock, rect);
                if !ui.is_sizing_pass() && !std::mem::replace(&mut has_focus, true) {
                    response.request_focus();
                }
            }
            ui.painter().rect_filled(
                rect,
                BUTTON_RADIUS,
                widgets::touched(tokens(ui).panel, &response),
            );
            let (picture, label) = rect.split_top_bottom_at_y(rect.bottom() - 24.0);
            thing.paint(
                ui.painter(),
                Rect::from_center_size(picture.center() + vec2(0.0, 3.0), Vec2::splat(44.0)),
            );
            widgets::centered_text(
                ui.painter(),
                label,
                &thing.name(),
                plain(CAPTION),
                tokens(ui).ink,
            );
            if response.clicked() {
                thing.add(editor);
                return Flow::Close;
            }
        }
        let (label, mut row) = (tr!("add-picture-file"), widgets::Row(widgets::next_row(ui, 34.0)));
        if widgets::Button::new(&label).icon(Icon::Open).left_in(ui, &mut row, 34.0).clicked() {
            editor.send(Command::ChooseFile(Purpose::Picture));
            return Flow::Close;
        }
        Flow::Stay
    });
}

impl Thing {
    fn name(self) -> String {
        match self {
            Self::Picture(stock) => word_for("stock", stock.word),
            Self::Shape(kind) => word_for("kind", kind.word()),
        }
    }

    fn paint(self, painter: &Painter, rect: Rect) {
        let (tokens, wide) = (tokens(painter.ctx()), rect.shrink2(vec2(0.0, 8.0)));
        match self {
            Self::Picture(stock) => stock.paint(painter, rect),
            Self::Shape(Kind::Text) => Icon::Text.paint(painter, rect.center(), 32.0, tokens.ink),
            Self::Shape(Kind::Ellipse) => {
                _ = painter.circle_filled(
                    rect.center(),
                    18.0,
                    color(Look::new(Kind::Ellipse).color),
                )
            }
            Self::Shape(Kind::Button) => {
                _ = painter.rect_filled(
                    wide.shrink2(vec2(0.0, 3.0)),
                    8.0,
                    color(Look::new(Kind::Button).background_color),
                )
            }
            Self::Shape(Kind::Playfield) => {
                _ = painter.rect(
                    wide,
                    0.0,
                    tokens.soft,
                    Stroke::new(1.5, tokens.field_edge),
                    StrokeKind::Inside,
                )
            }
            Self::Shape(kind) => _ = painter.rect_filled(wide, 0.0, color(Look::new(kind).color)),
        }
    }

    fn add(self, editor: &mut Editor<'_>) {
        let (kind, picture) = match self {
            Self::Picture(stock) => (
                Kind::Sketch,
                stock.bitmap().map(|it| (Name::new(stock.word), format::picture_from_bitmap(it))),
            ),
            Self::Shape(kind) => (kind, None),
        };
        let (newcomer, place) = (
            Newcomer { name: Name::new(&self.name()), kind, family: Family::default(), picture },
            free_place(editor.world(), Point::ZERO),
        );
        editor.add_player(players::add(editor.document(), newcomer, |player| {
            player.position = place;
            player.size = match kind {
                Kind::Sketch => player.size * (1.0 / f64::from(Stock::DENSITY)),
                Kind::Text => Point::new(240.0, 48.0),
                Kind::Button => Point::new(140.0, 48.0),
                Kind::Playfield => Point::new(280.0, 200.0),
                _ => Point::new(80.0, 80.0),
            };
            let look = player.look_mut();
            // A hairline is hard to see on a stage that is shown small.
            look.pen_size = 3.0;
            if kind.is_lettered() {
                (look.characters, look.font_size) =
                    (Text::new(self.name()).unwrap_or_default(), 24.0);
            } else if kind == Kind::Playfield {
                (look.color, look.border_width) = (Color::WHITE, 2.0);
            }
        }));
    }
}

/// The middle of the stage, or the first place around it where no player stands and `size` fits.
pub(super) fn free_place(world: &World, size: Point) -> Point {
    let stage = scene::field_bounds(world, world.root());
    let (middle, leeway) = (stage.center(), (stage.size() - size) * 0.5);
    let around = (0..16).map(|step| {
        let way =
            Point::toward(f64::from(step) * 45.0 + 90.0) * if step < 8 { 130.0 } else { 230.0 };
        let within = |way: f64, most: f64| way.min(most.max(0.0)).max(-most.max(0.0));
        middle + Point::new(within(way.x, leeway.x), within(way.y, leeway.y))
    });
    let is_free = |place: &Point| {
        world.contents(world.root()).all(|id| (world[id].position - *place).length() > 60.0)
    };
    let place = std::iter::once(middle).chain(around).find(is_free).unwrap_or(middle);
    Point::new(place.x.round(), place.y.round())
}
