//! The pupils' stages. One costs more than most marks do, so it is drawn only once it is in sight.

use std::collections::BTreeMap;
use std::ops::Range;
use std::task::Poll;

use egui::{ColorImage, Context, TextureHandle, TextureOptions};

use crate::base::{Job, ShouldYield};
use crate::format::foreign::shrunk;
use crate::model::Document;
use crate::platform::Background;
use crate::platform::class::PupilFile;
use crate::present::stage::Rasterizer;
use crate::simulator::Simulator;
use crate::ui::kit::bitmaps;

/// The longer side of a thumbnail, in texels.
const THUMBNAIL_SIDE: u32 = 128;

#[derive(Default)]
pub(crate) struct Thumbnails {
    /// By row. A file that cannot be opened has `None`.
    drawn: BTreeMap<usize, Option<TextureHandle>>,
    drawing: Option<(usize, Background<Option<ColorImage>>)>,
    pub(super) rows_in_sight: Range<usize>,
}

impl Thumbnails {
    pub(crate) fn of_row(&self, row: usize) -> Option<&TextureHandle> {
        self.drawn.get(&row)?.as_ref()
    }

    pub(super) fn first_missing(&self) -> Option<usize> {
        self.rows_in_sight.clone().find(|row| !self.drawn.contains_key(row))
    }

    /// Draws one at most, so that the table still scrolls. `files` has one for each row.
    pub(super) fn advance(
        &mut self,
        context: &Context,
        files: &[PupilFile],
        should_yield: ShouldYield<'_>,
    ) {
        self.drawing = self.drawing.take().or_else(|| {
            let row = self.first_missing()?;
            let file = files.get(row)?.clone();
            Some((row, Background::start(move || Some(thumbnail(file.open().ok()?.document)))))
        });
        let Some((row, job)) = &mut self.drawing else { return };
        context.request_repaint();
        if let Poll::Ready(image) = job.advance(should_yield) {
            let load = |image| context.load_texture("stage", image, TextureOptions::LINEAR);
            self.drawn.insert(*row, image.ok().flatten().map(load));
            self.drawing = None;
        }
    }
}

/// The stage as the pupil saved it.
fn thumbnail(document: Document) -> ColorImage {
    let stage = Simulator::new(document).picture(&mut Rasterizer::new());
    bitmaps::color_image(&shrunk(&stage, THUMBNAIL_SIDE))
}
