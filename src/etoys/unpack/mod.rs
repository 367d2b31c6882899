//! From the bytes of a `.pr` file to a graph of Smalltalk objects. None of its code is run.

mod archive;
mod bytes;
mod error;
mod form;
mod graph;
mod object;
mod segment;
mod sound;
mod stream;

pub(super) use archive::Archive;
pub(crate) use archive::is_etoys;
pub(super) use form::Form;
pub(super) use graph::{Graph, ObjectId};
pub(super) use object::{Method, Object};
pub(super) use sound::{Recording, recording};

use crate::base::message;
use error::Unpacked;

/// Returns the file's objects, and the World among them.
pub(super) fn read(archive: &Archive<'_>, budget: usize) -> Unpacked<(Graph, ObjectId)> {
    let mut graph = Graph::new(budget);
    let segment_object = stream::read(&archive.stream()?, &mut graph)?;
    let roots = segment::read(segment_object, &mut graph)?;
    let project = graph.object(roots).slots().find(|root| root.class() == "Project");
    let world =
        project.map(|project| project.field("world")).filter(|world| world.has("submorphs"));
    let world = world.ok_or_else(|| message!("etoys-no-world"))?.id();
    Ok((graph, world))
}
