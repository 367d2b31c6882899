//! The row of sizes, which are those of the chosen tool.

use egui::{Stroke, Ui};

use super::toolbox::radio_button;
use super::{PaintTool, PointerTool};
use crate::present::tr;
use crate::ui::kit::art::Icon;
use crate::ui::kit::tokens::{LIGHT, color32};
use crate::ui::kit::widgets::grid;

const COUNT: usize = 6;
/// In stage pixels.
const WIDTHS: [u32; COUNT] = [1, 3, 8, 16, 32, 64];
const FONT_SIZES: [u32; COUNT] = [16, 24, 36, 56, 84, 128];
const STAMP_PERCENTS: [u32; COUNT] = [25, 50, 100, 150, 200, 300];
/// How large each is shown on its button.
const DOTS: [f32; COUNT] = [3.0, 6.0, 11.0, 17.0, 25.0, 34.0];
const ICONS: [f32; COUNT] = [10.0, 14.0, 18.0, 23.0, 28.0, 34.0];

/// Each is an index.
pub(super) struct Sizes {
    width: usize,
    stamp: usize,
    font: usize,
}

impl Default for Sizes {
    fn default() -> Self {
        Self { width: 2, stamp: 2, font: 2 }
    }
}

impl Sizes {
    pub(super) fn width(&self) -> f64 {
        WIDTHS[self.width].into()
    }

    pub(super) fn font_size(&self) -> f64 {
        FONT_SIZES[self.font].into()
    }

    pub(super) fn stamp_scale(&self) -> f64 {
        f64::from(STAMP_PERCENTS[self.stamp]) / 100.0
    }
}

pub(super) fn show(ui: &mut Ui, paint_tool: &mut PaintTool) {
    let sizes = &mut paint_tool.sizes;
    for (index, cell) in grid(ui, COUNT, COUNT).into_iter().enumerate() {
        let (chosen, name, icon) = match paint_tool.pointer_tool {
            PointerTool::Stamp => (
                &mut sizes.stamp,
                tr!("paint-stamp-size", percent = STAMP_PERCENTS[index]),
                Some(Icon::Stamp),
            ),
            PointerTool::Words => (
                &mut sizes.font,
                tr!("paint-font-size", pixels = FONT_SIZES[index]),
                Some(Icon::Text),
            ),
            _ => (&mut sizes.width, tr!("paint-width", pixels = WIDTHS[index]), None),
        };
        if radio_button(ui, cell, &name, LIGHT.rail, *chosen == index).clicked() {
            *chosen = index;
        }
        if let Some(icon) = icon {
            icon.paint(ui.painter(), cell.center(), ICONS[index], LIGHT.ink);
        } else {
            let edge = Stroke::new(1.0, LIGHT.field_edge);
            ui.painter().circle(cell.center(), DOTS[index] * 0.42, color32(paint_tool.color), edge);
        }
    }
}
