//! The recorder's pictures of sound: a level meter, and a waveform with a handle at each end.

use egui::{
    Color32, CursorIcon, EventFilter, Key, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::take::{BLOCKS_PER_SECOND, Take, loudest};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{BUTTON_RADIUS, tokens};
use crate::ui::kit::widgets;

/// Also the margin at each side of the waveform.
const HANDLE_WIDTH: f32 = 28.0;
const BAR_PITCH: f32 = 4.0;

/// The ear hears a square root as about even.
fn height_of(peak: f32) -> f32 {
    peak.sqrt()
}

/// Paints the background, and returns the area of the bars.
pub(super) fn well(ui: &Ui, rect: Rect) -> Rect {
    let area = rect.shrink2(vec2(HANDLE_WIDTH, 10.0));
    ui.painter().rect_filled(rect, BUTTON_RADIUS, tokens(ui).rail);
    ui.painter().hline(area.x_range(), area.center().y, Stroke::new(1.0, tokens(ui).hairline));
    area
}

fn bar_count(area: Rect) -> usize {
    (area.width() / BAR_PITCH).max(1.0) as usize
}

fn bar(ui: &Ui, area: Rect, index: usize, peak: f32, color: Color32) {
    let center = pos2(area.left() + (index as f32 + 0.5) * BAR_PITCH, area.center().y);
    let size = vec2(BAR_PITCH - 1.0, (area.height() * height_of(peak)).max(2.0));
    ui.painter().rect_filled(Rect::from_center_size(center, size), 1.5, color);
}

/// The last few seconds, while the take grows.
pub(super) fn live(ui: &Ui, area: Rect, take: &Take) {
    let bars = take.peaks().chunks(BLOCKS_PER_SECOND / 20);
    let passed = bars.len().saturating_sub(bar_count(area));
    for (index, peaks) in bars.skip(passed).enumerate() {
        bar(ui, area, index, loudest(peaks), tokens(ui).fault.text);
    }
}

/// How loud the last tenth of a second was.
pub(super) fn level_meter(ui: &Ui, rect: Rect, take: Option<&Take>) {
    const LIGHTS: usize = 16;
    let latest = take.and_then(|take| take.peaks().rchunks(BLOCKS_PER_SECOND / 10).next());
    let (level, tokens) = (height_of(latest.map_or(0.0, loudest)), tokens(ui));
    let pitch = rect.width() / LIGHTS as f32;
    for light in 0..LIGHTS {
        let color = match LIGHTS - light {
            _ if light as f32 + 0.5 > level * LIGHTS as f32 => tokens.hairline,
            1 => tokens.fault.text,
            _ => tokens.accent,
        };
        let corner = rect.min + vec2(light as f32 * pitch, 0.0);
        let size = vec2(pitch - 2.0, rect.height());
        ui.painter().rect_filled(Rect::from_min_size(corner, size), 2.0, color);
    }
    widgets::describe(ui, rect, &tr!("recorder-level", percent = f64::from(level * 100.0).round()));
}

/// The whole take. `played` is how many seconds of the kept part have been played back.
pub(super) fn trimmer(ui: &Ui, area: Rect, take: &mut Take, played: Option<f64>) {
    let (blocks, tokens) = (take.peaks().len(), tokens(ui));
    let scale = Scale { area, blocks };
    if let Some(block) = scale.handle(ui, &tr!("recorder-start"), take.kept().start, Side::Start) {
        take.set_start(block);
    }
    if let Some(block) = scale.handle(ui, &tr!("recorder-end"), take.kept().end, Side::End) {
        take.set_end(block);
    }
    let (kept, bars) = (take.kept(), bar_count(area));
    for index in 0..bars {
        let first = index * blocks / bars;
        let peaks = &take.peaks()[first..((index + 1) * blocks / bars).max(first + 1)];
        let color = if kept.contains(&first) { tokens.accent } else { tokens.disabled };
        bar(ui, area, index, loudest(peaks), color);
    }
    scale.paint_handle(ui, kept.start, Side::Start);
    scale.paint_handle(ui, kept.end, Side::End);
    if let Some(seconds) = played {
        let x = scale.x_of(kept.start + (seconds * BLOCKS_PER_SECOND as f64) as usize);
        ui.painter().vline(x, area.y_range(), Stroke::new(2.0, tokens.ink));
    }
}

#[derive(Clone, Copy)]
enum Side {
    Start,
    End,
}

/// Places a take's blocks across an area.
struct Scale {
    area: Rect,
    blocks: usize,
}

impl Scale {
    fn x_of(&self, block: usize) -> f32 {
        self.area.left() + self.area.width() * block as f32 / self.blocks as f32
    }

    /// From the cut to the middle of its handle. Both handles lie outside the kept part, so they
    /// never cover each other.
    fn offset(side: Side) -> f32 {
        match side {
            Side::Start => -HANDLE_WIDTH / 2.0,
            Side::End => HANDLE_WIDTH / 2.0,
        }
    }

    fn handle_rect(&self, block: usize, side: Side) -> Rect {
        let center = pos2(self.x_of(block) + Self::offset(side), self.area.center().y);
        Rect::from_center_size(center, vec2(HANDLE_WIDTH, self.area.height()))
    }

    /// Returns the block that a drag or an arrow key moves it to.
    fn handle(&self, ui: &Ui, name: &str, block: usize, side: Side) -> Option<usize> {
        let rect = self.handle_rect(block, side);
        let response = widgets::control(ui, rect, name, Sense::drag())
            .on_hover_cursor(CursorIcon::ResizeColumn);
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = (pointer.x - Self::offset(side) - self.area.left()) / self.area.width();
            return Some((share * self.blocks as f32).round() as usize);
        }
        if !response.has_focus() {
            return None;
        }
        let ring = Stroke::new(2.0, tokens(ui).accent);
        ui.painter().rect_stroke(rect, 6.0, ring, egui::StrokeKind::Outside);
        let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let steps = |key| ui.input(|input| input.num_presses(key)) * self.blocks.div_ceil(100);
        Some((block + steps(Key::ArrowRight)).saturating_sub(steps(Key::ArrowLeft)))
    }

    fn paint_handle(&self, ui: &Ui, block: usize, side: Side) {
        let (tokens, painter) = (tokens(ui), ui.painter());
        let center = self.handle_rect(block, side).center() - vec2(Self::offset(side) * 0.3, 0.0);
        painter.vline(self.x_of(block), self.area.y_range(), Stroke::new(2.0, tokens.ink));
        painter.rect_filled(Rect::from_center_size(center, vec2(20.0, 44.0)), 5.0, tokens.ink);
        Icon::Grip.paint(painter, center, 16.0, tokens.panel);
    }
}
