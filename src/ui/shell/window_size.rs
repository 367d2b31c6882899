//! Remembers how large the person leaves the window.

use egui::{Context, ViewportCommand};

use crate::platform::WindowSize;

/// A size is stored once it has lasted this long, so that dragging an edge writes no files.
const SECONDS_TO_SETTLE: f64 = 0.5;

#[derive(Default)]
pub(super) struct SizeWatcher {
    /// The latest size, and since when the window has had it.
    latest: Option<(WindowSize, f64)>,
}

impl SizeWatcher {
    pub(super) fn update(&mut self, context: &Context, stored: &mut WindowSize) {
        let viewport = context.input(|input| input.viewport().clone());
        // A browser's tab is neither maximized nor restored.
        let Some(is_maximized) = viewport.maximized else { return };
        // On macOS egui is never told of a change, and a maximized window is only a large one.
        let is_maximized = is_maximized && !cfg!(target_os = "macos");
        if viewport.minimized == Some(true) || viewport.fullscreen == Some(true) {
            return;
        }
        let size = context.viewport_rect().size();
        // A size from a larger screen is cut to this one's, with no room for a title bar. And on X11
        // a window cannot be maximized until it is shown.
        let is_too_large = viewport.monitor_size.is_some_and(|it| size.y >= it.y);
        if self.latest.is_none() && (stored.is_maximized || is_too_large) {
            context.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let restored = match is_maximized {
            true => stored.restored,
            false => (size * context.zoom_factor()).round().into(),
        };
        let size = WindowSize { restored, is_maximized };
        self.latest.take_if(|(latest, _)| *latest != size);
        let (_, since) = *self.latest.get_or_insert((size, context.time()));
        if context.time() - since >= SECONDS_TO_SETTLE || viewport.close_requested() {
            *stored = size;
        } else if size != *stored {
            context.request_repaint_after_secs(SECONDS_TO_SETTLE as f32);
        }
    }
}
