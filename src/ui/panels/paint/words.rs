//! Words that are typed into the painting.
//!
//! The painting shows them as they will be kept. A field with clear letters lies over them, for
//! the caret, input methods and a tablet's keyboard.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Frame, Id, Pos2, Rect, TextBuffer, TextEdit, TextFormat, Ui, UiBuilder, Vec2};

use super::{PaintTool, pasting};
use crate::base::{Bounds, Color, Point, limits};
use crate::edit::painting::{Cutout, Painting};
use crate::present::tr;
use crate::present::typeset::{LINE_HEIGHT, text_bitmap};
use crate::ui::kit::tokens::{LIGHT, semibold};
use crate::ui::panels::stage::{Viewport, screen_point};

/// All of them are drawn again at each key.
const MOST_CHARACTERS: usize = 500;

pub(super) struct Words {
    text: String,
    /// Where the first line was begun on the stage, at half its height.
    start: Point,
    /// The text, font size and colour that the painting has.
    drawn: (String, f64, Color),
    /// Their top left and their font size, after they were fitted onto the canvas.
    placed: Option<(Point, f64)>,
    field: Rect,
}

/// A press beside some words ends them. Any other begins new ones.
pub(super) fn press(
    paint_tool: &mut PaintTool,
    painting: &mut Painting,
    viewport: &Viewport,
    at: Pos2,
) {
    match &paint_tool.words {
        Some(words) if words.field.contains(at) => {}
        Some(_) if painting.has_selection() => painting.release(),
        _ => {
            let start = viewport.to_stage(at);
            painting.begin_words(start);
            let (text, drawn) = Default::default();
            paint_tool.words =
                Some(Words { text, start, drawn, placed: None, field: Rect::NOTHING });
            paint_tool.recent.note(paint_tool.color);
        }
    }
}

/// `may_focus` is false while a menu or a dialog is open.
pub(super) fn take_typing(
    ui: &mut Ui,
    paint_tool: &mut PaintTool,
    painting: &mut Painting,
    viewport: &Viewport,
    may_focus: bool,
) {
    paint_tool.words.take_if(|_| !painting.is_writing());
    let Some(words) = &mut paint_tool.words else { return };
    let (font_size, color) = (paint_tool.sizes.font_size(), paint_tool.color);
    let id = Id::unique("painted words");
    if may_focus && ui.memory(|it| it.focused().is_none_or(|it| it == viewport.response.id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.request_repaint();
    }
    words.show_field(ui, id, viewport, font_size);
    let wanted = (words.text.clone(), font_size, color);
    if wanted != words.drawn {
        words.drawn = wanted;
        words.draw(painting);
        ui.request_repaint();
    }
}

impl Words {
    fn top_left(&self, font_size: f64) -> Point {
        self.start + Point::new(0.0, font_size * LINE_HEIGHT / 2.0)
    }

    fn show_field(&mut self, ui: &mut Ui, id: Id, viewport: &Viewport, font_size: f64) {
        /// Larger letters would not fit egui's font texture.
        const LARGEST: f64 = 256.0;
        let (corner, font_size) = self.placed.unwrap_or((self.top_left(font_size), font_size));
        let screen_from_stage = viewport.screen_from_stage();
        let size =
            (font_size * screen_from_stage.x_axis.length()).clamp(4.0, LARGEST).round() as f32;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            let mut format = TextFormat::simple(semibold(size), Color32::TRANSPARENT);
            format.line_height = Some(size * LINE_HEIGHT as f32);
            ui.painter().layout_job(LayoutJob::single_section(text.as_str().to_owned(), format))
        };
        let width = layouter(ui, &self.text, 0.0).size().x + size / 2.0;
        let room =
            Rect::from_min_size(screen_point(screen_from_stage.apply(corner)), Vec2::splat(width));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
        ui.visuals_mut().text_cursor.stroke.color = LIGHT.ink;
        let selection = &mut ui.visuals_mut().selection;
        selection.bg_fill = LIGHT.accent.gamma_multiply(0.3);
        selection.stroke.color = Color32::TRANSPARENT;
        let field = TextEdit::multiline(&mut self.text)
            .id(id)
            .frame(Frame::NONE)
            .font(semibold(size))
            .layouter(&mut layouter)
            .char_limit(MOST_CHARACTERS)
            .desired_rows(1)
            .desired_width(width);
        self.field = ui.add(field).accessible_name(tr!("paint-words-field")).rect;
    }

    /// Words that would run off the canvas are moved back onto it, and made smaller if need be.
    fn draw(&mut self, painting: &mut Painting) {
        let (_, font_size, _) = self.drawn;
        let Some(Cutout { bitmap, size: natural }) = self.cutout(painting.texel_size()) else {
            self.placed = None;
            return painting.set_words(None);
        };
        let size = pasting::fitted(painting, natural);
        let room = Bounds::of_size(painting.size()).mapped(painting.stage_from_canvas());
        let wanted = self.top_left(font_size);
        let corner = Point::new(
            wanted.x.min(room.max.x - size.x).max(room.min.x),
            wanted.y.max(room.min.y + size.y).min(room.max.y),
        );
        self.placed = Some((corner, font_size * size.x / natural.x));
        let center = corner + Point::new(size.x, -size.y) * 0.5;
        painting.set_words(Some((Cutout { bitmap, size }, center)));
    }

    /// As fine as the canvas, or coarser if the largest picture would cut some of it off.
    fn cutout(&self, texel: Point) -> Option<Cutout> {
        let (text, font_size, color) = &self.drawn;
        let mut side = texel.x.min(texel.y);
        loop {
            let bitmap = text_bitmap(text, font_size / side, *color)?;
            if bitmap.width().max(bitmap.height()) < limits::SIDE {
                let size = Point::new(bitmap.width().into(), bitmap.height().into()) * side;
                return Some(Cutout { bitmap: Arc::new(bitmap), size });
            }
            side *= 2.0;
        }
    }
}
