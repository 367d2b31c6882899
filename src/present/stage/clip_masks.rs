//! The masks by which an exported picture cuts off what sticks out of playfields.

use std::ops::Range;

use resvg::tiny_skia::{FillRule, Mask, Path, Transform};

/// A mask for each depth of nesting. Each is as large as the picture, so it is kept from one clip to
/// the next, and only the part that was filled is cleared.
#[derive(Default)]
pub(super) struct ClipMasks {
    masks: Vec<Option<Mask>>,
    /// For each clip in force, the columns and rows that its mask may cover.
    filled: Vec<[Range<usize>; 2]>,
}

impl ClipMasks {
    pub(super) fn current(&self) -> Option<&Mask> {
        self.masks[self.filled.len().checked_sub(1)?].as_ref()
    }

    /// `outline` is in the texels of a picture of that `size`. Without one, nothing shows.
    pub(super) fn begin(&mut self, outline: Option<Path>, size @ [width, height]: [u32; 2]) {
        let depth = self.filled.len();
        if self.masks.len() == depth {
            self.masks.push(Mask::new(width, height));
        }
        let area = outline.as_ref().map_or([0..0, 0..0], |outline| area_of(outline, size));
        let (outer, own) = self.masks.split_at_mut(depth);
        if let (Some(mask), Some(outline)) = (&mut own[0], outline) {
            mask.fill_path(&outline, FillRule::Winding, true, Transform::identity());
            if let Some(Some(outer)) = outer.last() {
                for span in spans(area.clone(), width) {
                    let pairs = mask.data_mut()[span.clone()].iter_mut().zip(&outer.data()[span]);
                    pairs.for_each(|(own, &outer)| *own = outer.min(*own));
                }
            }
        }
        self.filled.push(area);
    }

    pub(super) fn end(&mut self) {
        if let Some(area) = self.filled.pop()
            && let Some(mask) = &mut self.masks[self.filled.len()]
        {
            for span in spans(area, mask.width()) {
                mask.data_mut()[span].fill(0);
            }
        }
    }
}

/// With a margin for the smooth edge.
fn area_of(outline: &Path, [width, height]: [u32; 2]) -> [Range<usize>; 2] {
    let within = |from: f32, to: f32, side: u32| {
        let edge = |at: f32| (at as usize).min(side as usize);
        edge(from - 1.0)..edge(to + 2.0)
    };
    let bounds = outline.bounds();
    [within(bounds.left(), bounds.right(), width), within(bounds.top(), bounds.bottom(), height)]
}

fn spans([columns, rows]: [Range<usize>; 2], width: u32) -> impl Iterator<Item = Range<usize>> {
    let start = move |row: usize| row * width as usize;
    rows.map(move |row| start(row) + columns.start..start(row) + columns.end)
}
