//! Changes to the text of an XML document, whose tree can only be read.

use std::ops::Range;

use resvg::usvg::roxmltree::Node;

#[derive(Default)]
pub(super) struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub(super) fn replace(&mut self, node: Node<'_, '_>, markup: String) {
        self.0.push((node.range(), markup));
    }

    /// `value` must need no escaping.
    pub(super) fn set(&mut self, element: Node<'_, '_>, name: &str, value: impl ToString) {
        let value = value.to_string();
        self.0.push(match element.attribute_node(name) {
            Some(attribute) => (attribute.range_value(), value),
            None => {
                let is_after_name = |it: char| it.is_whitespace() || it == '/' || it == '>';
                let end = element.range().start + markup(element).find(is_after_name).unwrap_or(0);
                (end..end, format!(r#" {name}="{value}""#))
            }
        });
    }

    /// An edit inside something that is replaced has no effect.
    pub(super) fn apply_to(mut self, text: &str) -> String {
        self.0.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (String::new(), 0);
        for (range, new) in &self.0 {
            if let Some(kept) = text.get(done..range.start) {
                edited.extend([kept, new]);
                done = range.end;
            }
        }
        edited + text.get(done..).unwrap_or_default()
    }
}

/// A node as it is written.
pub(super) fn markup<'input>(node: Node<'_, 'input>) -> &'input str {
    node.document().input_text().get(node.range()).unwrap_or_default()
}
