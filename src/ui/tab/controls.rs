//! Where each named control is. A canvas tells a browser nothing, so its test asks here.

use egui::accesskit::{Node, TreeUpdate};
use egui::{Context, PlatformOutput};
use serde_json::{Value, json};

/// Costs nothing until it is first asked.
#[derive(Default)]
pub(super) struct Controls(Option<TreeUpdate>);

impl Controls {
    pub(super) fn keep(&mut self, output: &mut PlatformOutput) {
        self.0 = output.accesskit_update.take();
    }

    /// Those of the last frame, in the page's pixels. The first answer is empty.
    pub(super) fn list(&self, context: &Context) -> Value {
        if self.0.is_none() {
            context.enable_accesskit();
            context.request_repaint();
        }
        let zoom = f64::from(context.zoom_factor());
        let describe = |node: &Node| {
            let (name, rect) = (node.label().or(node.value())?, node.bounds()?);
            let [x, y, width, height] =
                [rect.x0, rect.y0, rect.width(), rect.height()].map(|it| it * zoom);
            Some(json!({ "name": name, "x": x, "y": y, "width": width, "height": height }))
        };
        self.0.iter().flat_map(|it| &it.nodes).filter_map(|(_, node)| describe(node)).collect()
    }
}
