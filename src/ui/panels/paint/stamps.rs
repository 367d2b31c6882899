//! The stamp, and the panel in which it is chosen.

use std::sync::Arc;

use egui::{
    Color32, CursorIcon, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, vec2,
};

use super::{PaintTool, PointerTool, pasting};
use crate::base::{Name, Point};
use crate::edit::painting::{Cutout, Painting};
use crate::format::foreign::shrunk;
use crate::model::{Kind, World};
use crate::present::tr;
use crate::present::wording::word_for;
use crate::ui::kit::stock::{STOCK, StockPicture};
use crate::ui::kit::tokens::{BUTTON_RADIUS, CHIP, LIGHT, semibold, tokens};
use crate::ui::kit::{bitmaps, widgets};
use crate::ui::panels::costumes::Thumbnails;
use crate::ui::panels::popover::Flow;
use crate::ui::panels::stage::{Viewport, pictures};
use crate::ui::panels::view::Editor;

pub(super) struct Stamp {
    cutout: Cutout,
    /// A stock picture is drawn anew at each size, so that it stays sharp.
    stock: Option<StockPicture>,
    preview: TextureHandle,
}

impl Stamp {
    fn cutout_for(&self, painting: &Painting, scale: f64) -> Cutout {
        /// More would only fill memory, on the canvas of a much shrunken sketch.
        const FINEST: f64 = 6.0;
        let density = (scale / painting.texel_size().x).min(FINEST);
        let drawn = self.stock.and_then(|stock| stock.bitmaps(density as f32).next());
        let bitmap = drawn.map_or_else(|| self.cutout.bitmap.clone(), Arc::new);
        Cutout { bitmap, size: self.cutout.size * scale }
    }
}

fn take_up(editor: &mut Editor<'_>, cutout: Cutout, stock: Option<StockPicture>) {
    const PREVIEW_SIDE: u32 = 512;
    let image = bitmaps::color_image(&shrunk(&cutout.bitmap, PREVIEW_SIDE));
    let preview = editor.context.load_texture("stamp", image, TextureOptions::LINEAR);
    editor.view.paint_tool.stamp = Some(Stamp { cutout, stock, preview });
    editor.view.paint_tool.select_tool(PointerTool::Stamp);
}

pub(super) fn use_selection(editor: &mut Editor<'_>) {
    let painting = editor.view.paint_tool.painting.as_ref();
    if let Some((cutout, _)) = painting.and_then(Painting::selected) {
        take_up(editor, cutout, None);
    }
}

fn use_stock(editor: &mut Editor<'_>, stock: StockPicture) {
    if let Some((bitmap, size)) = stock.bitmaps(StockPicture::DENSITY).next().zip(stock.size()) {
        let size = Point::new(size.x.into(), size.y.into());
        take_up(editor, Cutout { bitmap: Arc::new(bitmap), size }, Some(stock));
    }
}

fn use_own(editor: &mut Editor<'_>, name: &Name) {
    let (world, painting) = (editor.world(), editor.view.paint_tool.painting.as_ref());
    if let Some((picture, painting)) = world.definitions().pictures.get(name).zip(painting) {
        let size = pasting::fitted(painting, picture.size() * texel_side(world, name));
        take_up(editor, Cutout { bitmap: Arc::new(picture.bitmap.clone()), size }, None);
    }
}

/// How large the first sketch that has a picture shows one of its texels.
fn texel_side(world: &World, name: &Name) -> f64 {
    let mut sketches = world.on_stage().filter(|&id| world[id].kind == Kind::Sketch);
    let wearer = sketches.find(|&id| world[id].properties.pictures().any(|own| own == name));
    wearer.map_or(1.0, |id| pictures::texel_side(world, id))
}

pub(super) fn press(paint_tool: &PaintTool, painting: &mut Painting, on_stage: Point) {
    if let Some(stamp) = &paint_tool.stamp {
        painting.stamp(&stamp.cutout_for(painting, paint_tool.sizes.stamp_scale()), on_stage);
    }
}

/// Shows the stamp faintly at the pointer.
pub(super) fn show_cursor(
    ui: &Ui,
    paint_tool: &PaintTool,
    painting: &Painting,
    viewport: &Viewport,
) {
    let response = viewport.response.clone().on_hover_and_drag_cursor(CursorIcon::Crosshair);
    let at = response.hover_pos().filter(|_| !painting.is_mid_stroke());
    if let Some((at, stamp)) = at.zip(paint_tool.stamp.as_ref()) {
        let zoom = viewport.screen_from_stage().x_axis.length();
        let size = stamp.cutout.size * paint_tool.sizes.stamp_scale() * zoom;
        let rect = Rect::from_center_size(at, vec2(size.x as f32, size.y as f32));
        ui.painter().image(
            stamp.preview.id(),
            rect,
            bitmaps::WHOLE,
            Color32::WHITE.gamma_multiply(0.5),
        );
    }
}

/// Offers the project's pictures and the stock. If none is chosen, the last stamp stays.
pub(super) fn choose(editor: &mut Editor<'_>, anchor: Rect) {
    if editor.view.paint_tool.stamp.is_some() {
        editor.view.paint_tool.select_tool(PointerTool::Stamp);
    }
    let mut thumbnails = Thumbnails::default();
    editor.open_below(anchor, move |ui, editor, _| {
        let room = ui.content_rect().size() - vec2(48.0, 200.0);
        ui.set_width(room.x.min(12.0 * CELL));
        thumbnails.begin_frame();
        let area = ScrollArea::vertical().max_height(room.y.min(7.5 * CELL));
        area.show(ui, |ui| groups(ui, editor, &mut thumbnails)).inner
    });
}

const CELL: f32 = 62.0;

fn groups(ui: &mut Ui, editor: &mut Editor<'_>, thumbnails: &mut Thumbnails) -> Flow {
    let (own, mut flow) = (&editor.world().definitions().pictures, Flow::Stay);
    for ((name, picture), rect) in own.iter().zip(group(ui, &tr!("paint-own-stamps"), own.len())) {
        if cell(ui, rect, "own", name).clicked() {
            use_own(editor, name);
            flow = Flow::Close;
        }
        thumbnails.paint(ui.painter(), rect.shrink(7.0), picture);
    }
    for (word, all) in STOCK {
        for (&stock, rect) in all.iter().zip(group(ui, &word_for("group", word), all.len())) {
            if cell(ui, rect, stock.word, &word_for("stock", stock.word)).clicked() {
                use_stock(editor, stock);
                flow = Flow::Close;
            }
            stock.paint_at_most_life_size(ui.painter(), rect.shrink(7.0));
        }
    }
    flow
}

/// Shows a heading, and returns the cells under it.
fn group(ui: &mut Ui, heading: &str, count: usize) -> Vec<Rect> {
    if count > 0 {
        let rect = widgets::next_row(ui, 20.0).shrink2(vec2(4.0, 0.0));
        widgets::label(ui, rect, heading, semibold(CHIP), tokens(ui).muted);
    }
    widgets::grid(ui, ((ui.available_width() / CELL).round() as usize).max(1), count)
}

/// `salt` tells apart two pictures of one name.
fn cell(ui: &Ui, rect: Rect, salt: &str, name: &str) -> Response {
    let (id, label) = (ui.scope_id().with((salt, name)), tr!("paint-stamp-of", name = name));
    let response = widgets::named_control(ui, rect, id, &label, Sense::click());
    let edge = if response.hovered() { tokens(ui).accent } else { tokens(ui).hairline };
    // Dark outlines need a light ground in both themes.
    let (well, edge) = (rect.shrink(2.0), Stroke::new(1.0, edge));
    ui.painter().rect(well, BUTTON_RADIUS, LIGHT.field, edge, StrokeKind::Inside);
    response.on_hover_text(name)
}
