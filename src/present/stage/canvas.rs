//! What the window and the exported picture implement, so that the stage can be drawn on them.

use std::sync::Arc;

use crate::base::{Bounds, Chunk, Color, Transform};
use crate::present::typeset::PlacedGlyph;
use crate::scene::{Clip, Fill, Region, RoundedRect, Sprite};

/// Something to draw on. Each transform maps local coordinates, with y up, to the stage.
pub(crate) trait Canvas {
    fn can_show(&self, on_stage: Bounds) -> bool;
    fn fill(&mut self, fill: &Fill<'_>, stage_from_local: Transform);
    fn solid(&mut self, region: Region, color: Color, stage_from_local: Transform) {
        self.fill(&Fill::solid(region, color), stage_from_local);
    }
    /// A fast path for a plain player. If it returns false, the player is drawn as fills.
    fn sprite(&mut self, _sprite: Sprite<'_>, _stage_from_unit: Transform) -> bool {
        false
    }
    /// Until the matching `end_clip`, only what is within the clip shows. Clips nest.
    fn begin_clip(&mut self, _clip: Clip) {}
    fn end_clip(&mut self) {}
    /// A chunk of pen trail, which fills the unit square.
    fn chunk(&mut self, chunk: &Arc<Chunk>, stage_from_unit: Transform, opacity: f32);
    fn glyphs(&mut self, glyphs: &[PlacedGlyph], stage_from_line: Transform);
}

/// A filled shape with a thin edge.
pub(super) fn draw_edged(
    shape: RoundedRect,
    [fill, edge]: [Color; 2],
    width: f64,
    map: Transform,
    canvas: &mut impl Canvas,
) {
    canvas.solid(Region::Interior(shape), fill, map);
    canvas.solid(Region::Border { of: shape, width }, edge, map);
}
