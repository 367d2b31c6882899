//! Describes egui's accessibility tree in the terms of ARIA, for `web/screen-reader.js` to mirror.

use std::collections::HashMap;

use egui::accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Context, Event};
use serde_json::{Map, Value, json};

use crate::present::{Language, tr};

/// What the page has been told, and what it has asked for since the last frame.
#[derive(Default)]
pub(super) struct ScreenReader {
    elements: Map<String, Value>,
    /// Whether there has been a frame since the page was last told.
    pub is_behind: bool,
    pub requests: Vec<Event>,
}

impl ScreenReader {
    /// The elements that are new or different since the last call, and the ids of those that are gone.
    pub(super) fn changes(&mut self, context: &Context, update: &TreeUpdate) -> Value {
        let tree = Tree {
            nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
            zoom: context.zoom_factor().into(),
        };
        let mut top = tree.children(egui::accesskit_root_id().accesskit_id());
        // What lies behind a modal dialog cannot be used.
        if context.memory(|memory| memory.top_modal_layer().is_some()) {
            top = &top[top.iter().position(|&id| tree.has_dialog(id)).unwrap_or(0)..];
        }
        let mut elements = Map::new();
        let top = tree.describe_all(top, &mut elements);
        let before = std::mem::replace(&mut self.elements, elements);
        let changed = self.elements.iter().filter(|(id, now)| before.get(*id) != Some(now));
        json!({
            "changed": Map::from_iter(changed.map(|(id, it)| (id.clone(), it.clone()))),
            "removed": Vec::from_iter(before.keys().filter(|it| !self.elements.contains_key(*it))),
            "top": top,
            "focus": element_id(update.focus),
            "caret": tree.caret(update.focus),
            "language": Language::current().code(),
            "switchName": tr!("screen-reader-support"),
        })
    }

    /// Does nothing for an action or an id that the page cannot have been given.
    pub(super) fn request(&mut self, action: &str, id: &str, value: Option<String>) {
        let action = match action {
            "click" => Action::Click,
            "focus" => Action::Focus,
            "setValue" => Action::SetValue,
            _ => return,
        };
        let Ok(id) = id.parse() else { return };
        self.requests.push(Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: value.map(|text| ActionData::Value(text.into())),
        }));
    }
}

/// A string, since a JavaScript number cannot hold 64 bits.
fn element_id(id: NodeId) -> String {
    id.0.to_string()
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    zoom: f64,
}

impl Tree<'_> {
    fn children(&self, id: NodeId) -> &[NodeId] {
        self.nodes.get(&id).map_or(&[], |node| node.children())
    }

    fn has_dialog(&self, id: NodeId) -> bool {
        self.nodes.get(&id).is_some_and(|node| node.role() == Role::Dialog)
            || self.children(id).iter().any(|&child| self.has_dialog(child))
    }

    /// The first label inside a node, which in a dialog is its heading.
    fn first_label(&self, node: &Node) -> Option<String> {
        node.children().iter().filter_map(|id| self.nodes.get(id)).find_map(|child| {
            match child.role() {
                Role::Label => child.value().map(str::to_owned),
                _ => self.first_label(child),
            }
        })
    }

    /// Adds an element for each node, and returns their ids. A node that only lays others out is
    /// replaced by its children.
    fn describe_all(&self, ids: &[NodeId], elements: &mut Map<String, Value>) -> Vec<String> {
        let mut described = Vec::new();
        for (id, node) in ids.iter().filter_map(|id| Some((*id, *self.nodes.get(id)?))) {
            let children = self.describe_all(node.children(), elements);
            match aria_role(node) {
                Some(role) => {
                    elements.insert(element_id(id), self.describe(node, role, &children));
                    described.push(element_id(id));
                }
                None => described.extend(children),
            }
        }
        described
    }

    fn describe(&self, node: &Node, role: &str, children: &[String]) -> Value {
        let name = node.label().map(str::to_owned).or_else(|| match node.role() {
            Role::Label => node.value().map(str::to_owned),
            Role::Dialog => self.first_label(node),
            _ => self.nodes.get(node.labelled_by().first()?)?.value().map(str::to_owned),
        });
        let bounds = node.bounds().map(|rect| {
            [rect.x0, rect.y0, rect.width(), rect.height()].map(|it| (it * self.zoom).round())
        });
        json!({
            "role": role,
            "name": name.unwrap_or_default(),
            "text": node.value().filter(|_| role == "textbox"),
            "bounds": bounds,
            "attributes": attributes(node, role),
            "isLive": node.live().is_some_and(|it| it != Live::Off),
            "takesFocus": node.supports_action(Action::Focus),
            "children": children,
        })
    }

    /// The line of text that the caret is in, and how many characters come before the caret.
    fn caret(&self, field: NodeId) -> Option<Value> {
        let at = self.nodes.get(&field)?.text_selection()?.focus;
        let line = self.nodes.get(&at.node)?.value()?;
        Some(json!({ "row": element_id(at.node), "line": line, "column": at.character_index }))
    }
}

fn aria_role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Button | Role::ColorWell | Role::ComboBox | Role::DisclosureTriangle => "button",
        Role::Canvas | Role::Image => "img",
        Role::CheckBox => "checkbox",
        Role::Dialog => "dialog",
        Role::Label => "paragraph",
        Role::Link => "link",
        Role::MultilineTextInput | Role::TextInput => "textbox",
        Role::ProgressIndicator => "progressbar",
        Role::RadioButton => "radio",
        Role::Slider => "slider",
        Role::SpinButton => "spinbutton",
        Role::Tooltip => "tooltip",
        _ if node.label().is_some() => "group",
        _ => return None,
    })
}

fn attributes(node: &Node, role: &str) -> Map<String, Value> {
    let toggled = node.toggled().map(|it| match it {
        Toggled::False => "false",
        Toggled::True => "true",
        Toggled::Mixed => "mixed",
    });
    let number = node.numeric_value();
    let value = node.value().filter(|_| !matches!(role, "paragraph" | "textbox"));
    let attributes = [
        (if role == "button" { "aria-pressed" } else { "aria-checked" }, json!(toggled)),
        ("aria-disabled", json!(node.is_disabled().then_some(true))),
        ("aria-valuenow", json!(number)),
        ("aria-valuemin", json!(node.min_numeric_value())),
        // Without a maximum, a browser holds the value below 100.
        ("aria-valuemax", json!(node.max_numeric_value().or(number.map(|it| it.max(100.0))))),
        // A button has no value in ARIA.
        (if number.is_some() { "aria-valuetext" } else { "aria-description" }, json!(value)),
        ("placeholder", json!(node.placeholder())),
        ("readonly", json!(node.is_read_only().then_some(true))),
    ];
    let given = attributes.into_iter().filter(|(_, value)| !value.is_null());
    given.map(|(name, value)| (name.to_owned(), value)).collect()
}
