//! Lists the named controls for the browser test, which cannot see inside a canvas.

use egui::accesskit::{Node, TreeUpdate};
use egui::{Context, PlatformOutput};
use serde_json::{Value, json};

/// The latest accessibility tree. None is built until `list` or a screen reader needs it.
#[derive(Default)]
pub(super) struct Controls(Option<TreeUpdate>);

impl Controls {
    pub(super) fn capture(&mut self, output: &mut PlatformOutput) {
        self.0 = output.accesskit_update.take();
    }

    pub(super) fn tree(&self) -> Option<&TreeUpdate> {
        self.0.as_ref()
    }

    /// The controls of the last frame, in the page's pixels. The first call returns none.
    pub(super) fn list(&self, context: &Context) -> Value {
        if self.0.is_none() {
            context.enable_accesskit();
            context.request_repaint();
        }
        let zoom = f64::from(context.zoom_factor());
        let describe = |node: &Node| {
            let (name, rect) = (node.label().or(node.value())?, node.bounds()?);
            let [x, y, width, height] =
                [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| points * zoom);
            Some(json!({ "name": name, "x": x, "y": y, "width": width, "height": height }))
        };
        self.0.iter().flat_map(|tree| &tree.nodes).filter_map(|(_, node)| describe(node)).collect()
    }
}
