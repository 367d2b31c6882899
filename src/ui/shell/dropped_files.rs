//! Files that are dropped on the window. A browser takes a moment to hand over their contents.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Context, DroppedFileHandle};

pub(crate) struct DroppedFiles {
    sender: Sender<Vec<PathBuf>>,
    ready: Receiver<Vec<PathBuf>>,
}

impl DroppedFiles {
    pub(crate) fn new() -> Self {
        let (sender, ready) = mpsc::channel();
        Self { sender, ready }
    }

    /// The files that are ready to open, projects first.
    pub(crate) fn take(&self, context: &Context) -> Vec<PathBuf> {
        let files = context.input(|input| input.raw.dropped_files.clone());
        if !files.is_empty() {
            let (sender, context) = (self.sender.clone(), context.clone());
            fetch(&files, move |paths| {
                sender.send(paths).map_or((), |()| context.request_repaint())
            });
        }
        let mut paths: Vec<_> = self.ready.try_iter().flatten().collect();
        // What is dropped along with a project goes into that project.
        paths.sort_by_key(|path| {
            path.extension()
                .is_none_or(|ending| ending != "json" && ending != "pr" && ending != "bak")
        });
        paths
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn fetch(files: &[DroppedFileHandle], when_ready: impl FnOnce(Vec<PathBuf>)) {
    when_ready(files.iter().map(|file| file.path().to_owned()).collect());
}

#[cfg(target_arch = "wasm32")]
fn fetch(files: &[DroppedFileHandle], when_ready: impl FnOnce(Vec<PathBuf>) + 'static) {
    let files = files.iter().filter_map(|file| file.web_file().cloned());
    crate::platform::browser::fetch_files(files.collect(), when_ready);
}
