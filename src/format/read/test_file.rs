//! Reads a test file together with its project.

use super::document;
use crate::base::Message;
use crate::format::Read;
use crate::format::json::{Fields, parse};
use crate::format::test_plan::{Test, read_plan, test_fields};
use crate::keys::standalone_test;
use crate::model::Document;

#[derive(Debug)]
pub(crate) enum TestedProject {
    /// Relative to the test file's folder.
    Path(String),
    Inline(Box<Document>),
}

/// Reads a test file. Also returns its warnings.
pub(crate) fn read_test(bytes: &[u8]) -> Result<((TestedProject, Test), Vec<Message>), Message> {
    parse(bytes, |node| {
        let fields = test_fields(node)?;
        Ok((read_tested(&fields)?, read_plan(&fields, standalone_test::PROJECT)?))
    })
}

fn read_tested(fields: &Fields<'_>) -> Read<TestedProject> {
    let node = fields.require(standalone_test::PROJECT)?;
    Ok(match node.is_string() {
        // A path that was typed on Windows works everywhere.
        true => TestedProject::Path(node.string()?.replace('\\', "/")),
        false => TestedProject::Inline(Box::new(document::read_document_at(node)?)),
    })
}
