//! The thumbnails of recent files. A file may lie on a slow share, so it is read in the background.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::task::Poll;
use std::time::Duration;

use egui::Context;

use crate::base::Job;
use crate::model::Document;
use crate::platform::{self, Background};
use crate::ui::panels::stage::Thumbnail;

#[derive(Default)]
pub(super) struct Previews(BTreeMap<PathBuf, Preview>);

enum Preview {
    Reading(Background<Option<Document>>),
    /// Nothing if the file is large or does not open.
    Read(Option<Box<Thumbnail>>),
}

impl Previews {
    /// The first call for a file starts to read it.
    pub(super) fn get(&mut self, context: &Context, file: &Path) -> Option<&Thumbnail> {
        const POLL_INTERVAL: Duration = Duration::from_millis(50);
        let start = || Preview::Reading(platform::read_for_preview(file.to_owned()));
        let preview = self.0.entry(file.to_owned()).or_insert_with(start);
        if let Preview::Reading(job) = preview {
            match job.advance(&mut || true) {
                Poll::Ready(read) => {
                    *preview = Preview::Read(read.ok().flatten().map(Thumbnail::of).map(Box::new));
                }
                Poll::Pending => context.request_repaint_after(POLL_INTERVAL),
            }
        }
        match preview {
            Preview::Reading(_) => None,
            Preview::Read(thumbnail) => thumbnail.as_deref(),
        }
    }
}
