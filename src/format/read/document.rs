//! Reads a whole project: its version, its worlds and its starter.

use super::{starter, worlds};
use crate::base::{Message, message};
use crate::format::Read;
use crate::format::json::{Fields, Node, parse};
use crate::keys::{VERSION, project, standalone_test};
use crate::model::Document;

/// Like [`read_project`](crate::format::read_project), but without warnings about broken tiles.
pub(crate) fn read_document(bytes: &[u8]) -> Result<(Document, Vec<Message>), Message> {
    parse(bytes, read_document_at)
}

pub(super) fn read_document_at(node: Node<'_>) -> Read<Document> {
    let fields = check_version(node)?;
    let mut document = worlds::read(&fields, None)?;
    if let Some(node) = fields.get(project::STARTER).and_then(Node::non_null) {
        document.set_starter(starter::read_starter(node, &document.start)?);
    }
    Ok(document)
}

/// Must run first: in a newer format, any other key may mean something new.
fn check_version(node: Node<'_>) -> Read<Fields<'_>> {
    let fields = node.is_object().then(|| node.fields()).transpose()?;
    let is_test =
        fields.as_ref().is_some_and(|fields| fields.get(standalone_test::PROJECT).is_some());
    let Some((version, fields)) =
        fields.and_then(|fields| Some((fields.get(project::TICKTOYS)?, fields)))
    else {
        let cause = if is_test { message!("file-is-a-test") } else { message!("file-no-project") };
        return Err(node.error(cause));
    };
    let given = version.number()?;
    if given > VERSION as f64 {
        return Err(version.error(message!("file-newer", given = given, known = VERSION)));
    }
    version.whole(1..=VERSION).and(Ok(fields))
}
